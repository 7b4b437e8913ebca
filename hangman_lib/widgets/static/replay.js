// Draws a learner's own game: what it printed, and what was typed.

function turn({ shown, typed }) {
  return element("span", {}, shown, ...(typed == null ? [] : [element("kbd", {}, typed || " "), "\n"]));
}

export default board("replay", ({ root, send, setup, message, actions }) => {
  const { texts } = setup;
  const screen = element("div", { class: "hl-screen", tabindex: 0, role: "group", "aria-label": texts.screen });
  const [place, advice] = [element("code"), element("div")];
  const problem = element("div", { class: "hl-problem" }, place, advice);
  const keys = keyboard(send, setup);
  const line = field(send, texts.input, texts.send);
  root.append(screen, problem, message, keys.node, element("div", { class: "hl-footer" }, line.node, actions));

  // Without letter keys, typing anywhere on the board is typing in the field.
  function redirect(event) {
    const typing = (event.key.length === 1 || isComposing(event)) && event.key !== " " && !belongsToPage(event);
    if (!typing || !keys.node.hidden || event.target === line.input) return;
    event.stopImmediatePropagation();
    line.input.focus({ preventScroll: true });
  }
  root.addEventListener("keydown", redirect, { capture: true });

  function draw(view) {
    screen.replaceChildren(...view.turns.map(turn));
    problem.hidden = !view.problem;
    const [where, what] = view.problem ?? ["", ""];
    place.textContent = where;
    advice.replaceChildren(...what.split("`").map((part, n) => (n % 2 ? element("code", {}, part) : part)));
    keys.node.hidden = !view.letter_keys;
    keys.draw(view.keys);
    // The first drawing comes before the board is on the page, when there is nothing yet to scroll.
    requestAnimationFrame(() => (screen.scrollTop = screen.scrollHeight));
  }
  return { draw, fieldInUse: () => (keys.node.hidden ? line.input : null) };
});
