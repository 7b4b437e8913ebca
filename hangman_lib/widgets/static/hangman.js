// Draws the Hangman board.

function figure(label) {
  const value = element("b");
  return { value, node: element("div", { class: "hl-count" }, value, element("span", {}, label)) };
}

function drawSlots(node, slots) {
  resize(node, slots.length, () => element("span", { class: "hl-slot" })).forEach((slot, index) => {
    const { letter, missed } = slots[index];
    slot.textContent = letter;
    slot.dataset.state = missed ? "missed" : letter ? "found" : "";
  });
  node.style.setProperty("--letters", Math.min(slots.length, 15));
  node.setAttribute("aria-label", `The word: ${slots.map(({ letter }) => letter || "blank").join(", ")}`);
}

export default board("hangman", "Hangman. Type a letter to guess it.", ({ root, send, message, actions }) => {
  const drawing = picture();
  const [left, score] = [figure("Guesses left"), figure("Score")];
  const pips = element("div", { class: "hl-pips" });
  const rule = element("div", { class: "hl-small" });
  const slots = element("div", { class: "hl-word", role: "img" });
  const keys = keyboard(send);
  const secret = field(send, "Secret word", "Start", "password");
  const counts = element("div", { class: "hl-counts" }, left.node, score.node);
  const stage = element("div", { class: "hl-stage" }, drawing.node, element("div", {}, counts, pips, rule));
  secret.node.hidden = true;
  root.append(stage, slots, message, keys.node, secret.node, actions);

  function ask(asking) {
    const opening = asking && secret.node.hidden;
    keys.node.hidden = asking;
    secret.node.hidden = !asking;
    if (opening) secret.input.focus({ preventScroll: true });
    if (!asking) secret.input.value = "";
  }
  root.addEventListener("focus", () => secret.node.hidden || secret.input.focus({ preventScroll: true }));

  // The field opens and closes at once, as the next key may come before Python's answer.
  function foresee(move) {
    if (move.action === "Friend’s word") ask(true);
    if (move.action === "Cancel" || /^[a-z]+$/i.test(move.text?.trim() ?? "")) ask(false);
  }

  function draw(view, refused, isBehind) {
    drawing.draw(view.picture, view.parts);
    left.value.textContent = view.left;
    score.value.textContent = view.score;
    rule.textContent = view.rule;
    resize(pips, view.budget, () => element("i")).forEach((pip, n) => pip.classList.toggle("spent", n >= view.left));
    drawSlots(slots, view.slots);
    keys.draw(view.keys);
    if (!isBehind) ask(Boolean(view.asking));
    if (refused) shake(message);
  }
  return { draw, foresee };
});
