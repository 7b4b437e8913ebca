// Draws the Herdle board.

const LENGTH = 5;

function tileRow() {
  const row = element("div", { class: "hl-row", role: "img" });
  resize(row, LENGTH, (place) => element("span", { class: "hl-tile", style: `--place: ${place}` }));
  return row;
}

function drawRow(row, number, { word, marks = [] }) {
  [...row.children].forEach((tile, place) => {
    tile.textContent = word[place] ?? "";
    tile.dataset.state = marks[place] ?? (word[place] ? "typed" : "");
  });
  const letters = [...word].map((letter, place) => `${letter.toUpperCase()} ${marks[place] ?? ""}`.trim());
  row.setAttribute("aria-label", `Attempt ${number}: ${letters.join(", ") || "empty"}`);
}

function legendEntry(state) {
  return element("span", {}, element("i", { "data-state": state, "aria-hidden": true }), state);
}

export default board("herdle", "Herdle. Type a word and press Enter.", ({ root, send, message, actions }) => {
  const title = element("b");
  const legend = element("div", { class: "hl-legend" });
  const grid = element("div", { class: "hl-grid" });
  const keys = keyboard(send, true);
  const results = element("div", { class: "hl-results", role: "group", "aria-label": "Statistics" });
  const notice = element("div", { class: "hl-small hl-notice", role: "status" });
  const heading = element("div", { class: "hl-heading hl-small" }, title, legend);
  root.append(heading, grid, message, keys.node, results, actions, notice);

  return (view, refused) => {
    const rows = resize(grid, view.attempts, tileRow);
    const shown = [...view.rows, { word: view.typed }];
    rows.forEach((row, index) => {
      drawRow(row, index + 1, shown[index] ?? { word: "" });
      row.classList.toggle("hl-winner", view.outcome === "won" && index === view.rows.length - 1);
    });
    title.textContent = view.title;
    legend.replaceChildren(...view.legend.map(legendEntry));
    keys.draw(view.keys);
    keys.node.hidden = Boolean(view.results);
    drawResults(results, view.results);
    if (notice.textContent !== (view.notice ?? "")) notice.textContent = view.notice;
    if (refused) shake(rows[view.rows.length]);
  };
});
