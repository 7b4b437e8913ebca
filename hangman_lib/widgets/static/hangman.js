// Draws the Hangman board.

function figure(label) {
  const value = element("b");
  return { value, node: element("div", { class: "hl-count" }, value, element("span", {}, label)) };
}

function drawSlots(node, slots, setup) {
  resize(node, slots.length, () => element("span", { class: "hl-slot" })).forEach((slot, index) => {
    const { letter, missed } = slots[index];
    slot.textContent = face(letter, setup);
    slot.dataset.state = missed ? "missed" : letter ? "found" : "";
  });
  node.style.setProperty("--letters", Math.min(slots.length, 15));
}

export default board("hangman", ({ root, send, setup, message, actions }) => {
  const { texts } = setup;
  const drawing = picture();
  const [left, score] = [figure(texts.left), figure(texts.score)];
  const pips = element("div", { class: "hl-pips" });
  const rule = element("div", { class: "hl-small" });
  const slots = element("div", { class: "hl-word", role: "img" });
  const keys = keyboard(send, setup);
  // A Mac allows no accents or other keyboards in a password, so there CSS hides the word.
  const secret = field(send, texts.secret, texts.start, setup.is_a_to_z ? "password" : "text");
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
    const word = setup.is_a_to_z ? /^[a-z]+$/i : /^[\p{L}\p{M}]+$/u;
    if (move.action === "Cancel" || word.test(move.text?.trim() ?? "")) ask(false);
  }

  function draw(view, refused, isBehind) {
    drawing.draw(view.picture, view.parts, view.picture_label);
    left.value.textContent = view.left;
    score.value.textContent = view.score;
    rule.textContent = view.rule;
    resize(pips, view.budget, () => element("i")).forEach((pip, n) => pip.classList.toggle("spent", n >= view.left));
    drawSlots(slots, view.slots, setup);
    slots.setAttribute("aria-label", view.word_label);
    keys.draw(view.keys);
    if (!isBehind) ask(Boolean(view.asking));
    if (refused) shake(message);
  }
  return { draw, foresee };
});
