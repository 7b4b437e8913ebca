// Draws the Herdle board.

const LENGTH = 5;

function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
}

/** Call `onChange` when the date changes. A timer set for midnight would run late after the computer has slept. */
function watchDate(onChange, signal) {
  let known = String(today());
  function look() {
    if (known === String(today())) return;
    known = String(today());
    onChange();
  }
  const timer = setInterval(look, 10_000);
  document.addEventListener("visibilitychange", look, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** On the page with no code, statistics are kept here. Python is told of them at first, and if another tab plays. */
function browserStorage(onChange) {
  const name = "hangman_lib.herdle";
  let known, latest;
  addEventListener("storage", (event) => event.key === name && onChange());
  function news() {
    if (!document.body.dataset.voila) return {};
    try {
      const kept = localStorage.getItem(name) ?? "";
      return kept === known ? {} : { kept: (known = kept) };
    } catch {
      return { kept: null };
    }
  }
  function keep(text) {
    if (!text || text === latest) return;
    latest = text;
    try {
      localStorage.setItem(name, text);
      known = text;
    } catch {
      // A full store keeps what it had, and this visit goes on without it.
    }
  }
  return { news, keep };
}

function tileRow() {
  const row = element("div", { class: "hl-row", role: "img" });
  resize(row, LENGTH, (place) => element("span", { class: "hl-tile", style: `--place: ${place}` }));
  return row;
}

function drawRow(row, number, { word, marks = [] }, setup) {
  const { states, attempt, empty_attempt } = setup.texts;
  [...row.children].forEach((tile, place) => {
    tile.textContent = face(word[place] ?? "", setup);
    tile.dataset.state = marks[place] ?? (word[place] ? "typed" : "");
  });
  const letters = [...word].map((letter, place) => `${capital(letter, setup)} ${states[marks[place]] ?? ""}`.trim());
  row.setAttribute("aria-label", filled(word ? attempt : empty_attempt, { number, letters: letters.join(", ") }));
}

function legendEntry(state, name) {
  return element("span", {}, element("i", { "data-state": state, "aria-hidden": true }), name);
}

export default board("herdle", ({ root, send, setup, message, actions, signal }) => {
  const { texts } = setup;
  const title = element("b");
  const legend = element("div", { class: "hl-legend" });
  const grid = element("div", { class: "hl-grid" });
  const keys = keyboard(send, setup, true);
  const results = element("div", { class: "hl-results", role: "group", "aria-label": texts.statistics });
  const notice = element("div", { class: "hl-small hl-notice", role: "status" });
  const heading = element("div", { class: "hl-heading hl-small" }, title, legend);
  root.append(heading, grid, message, keys.node, results, actions, notice);

  const storage = browserStorage(() => root.isConnected && send({}));
  watchDate(() => send({}), signal);

  function draw(view, refused) {
    storage.keep(view.to_keep);
    const rows = resize(grid, view.attempts, tileRow);
    const shown = [...view.rows, { word: view.typed }];
    rows.forEach((row, index) => {
      drawRow(row, index + 1, shown[index] ?? { word: "" }, setup);
      row.classList.toggle("hl-winner", view.outcome === "won" && index === view.rows.length - 1);
    });
    title.textContent = view.title;
    legend.replaceChildren(...view.legend.map((state) => legendEntry(state, texts.states[state])));
    keys.draw(view.keys);
    keys.node.hidden = Boolean(view.results);
    drawResults(results, view.results, texts);
    if (notice.textContent !== (view.notice ?? "")) notice.textContent = view.notice;
    if (refused) shake(rows[view.rows.length]);
  }
  return { draw, about: () => ({ today: today(), ...storage.news() }) };
});
