// What every board shares. Python puts this file in front of the board's own.

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** Make an element. Strings among the children become text, never markup. */
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function button(label, attributes, onClick) {
  const node = element("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", onClick);
  return node;
}

/** Grow or shrink a list of children. Those that stay keep their focus and their animation. */
function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return [...parent.children];
}

function keyboard(send, withEnter = false) {
  const keys = new Map();
  // Out of the tab order: whoever has a Tab key has the letters too.
  const key = (name, label, attributes) =>
    button(label, { class: "hl-key", tabindex: -1, "data-key": name, ...attributes }, () => send({ key: name }));
  const rows = KEY_ROWS.map((letters) => {
    for (const letter of letters) keys.set(letter, key(letter, letter));
    return element("div", {}, ...[...letters].map((letter) => keys.get(letter)));
  });
  if (withEnter) {
    rows[2].prepend(key("Enter", "Enter", { class: "hl-key hl-wide" }));
    rows[2].append(key("Backspace", "\u232b", { class: "hl-key hl-wide", "aria-label": "Backspace" }));
  }
  const node = element("div", { class: "hl-keyboard", role: "group", "aria-label": "Keyboard" }, ...rows);
  function draw(states) {
    for (const [letter, keyNode] of keys) {
      keyNode.dataset.state = states[letter] ?? "";
      keyNode.setAttribute("aria-label", [letter.toUpperCase(), states[letter]].filter(Boolean).join(", "));
    }
  }
  return { node, draw };
}

/** A line to type in. Its text goes to Python as a message, and so is never part of the widget's state. */
function field(send, label, verb, type = "text") {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = element("input", { type, "aria-label": label, placeholder: label, ...plain });
  function submit() {
    send({ text: input.value });
    input.value = "";
    input.focus({ preventScroll: true });
  }
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit());
  return { input, node: element("div", { class: "hl-field" }, input, button(verb, { class: "hl-button" }, submit)) };
}

function messageLine() {
  const shown = element("span");
  const spoken = element("span", { class: "hl-unseen" });
  const node = element("div", { class: "hl-message", role: "status" }, shown, spoken);
  let number;
  /** Return whether the message is news. */
  function draw(message) {
    if (message.number === number) return false;
    number = message.number;
    node.dataset.tone = message.tone;
    shown.textContent = message.text;
    spoken.textContent = ` ${message.spoken}`;
    return true;
  }
  return { node, draw };
}

function actionBar(send) {
  const node = element("div", { class: "hl-actions" });
  const make = () => button("", { class: "hl-button" }, (event) => send({ action: event.target.textContent }));
  function draw(actions) {
    resize(node, actions.length, make).forEach((child, index) => {
      child.textContent = child.dataset.action = actions[index].label;
      child.disabled = !actions[index].enabled;
    });
  }
  return { node, draw };
}

function shake(node) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  node?.animate({ translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, 320);
}

function listenForKeys(root, send) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    event.stopPropagation();
    const activates = event.target.matches("button") && ["Enter", " "].includes(event.key);
    const wanted = event.key.length === 1 || ["Enter", "Backspace"].includes(event.key);
    if (event.target.matches("input") || activates || !wanted) return;
    event.preventDefault();
    if (!event.repeat || event.key === "Backspace") send({ key: event.key });
  });
  // A clicked button must not keep the focus, or Enter would press it again.
  root.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button")) return;
    event.preventDefault();
    root.focus({ preventScroll: true });
  });
}

/** Make an anywidget. `build` fills the root, and returns the function that draws a view. */
function board(name, label, build) {
  function render({ model, el }) {
    const send = (move) => model.send(move);
    const root = element("div", { class: `hl-board hl-${name}`, tabindex: 0, role: "group", "aria-label": label });
    root.dataset.lmSuppressShortcuts = "true";
    const message = messageLine();
    const actions = actionBar(send);
    const draw = build({ root, send, message: message.node, actions: actions.node });
    function redraw() {
      const view = model.get("view");
      if (!view.message) return;
      const focused = root.contains(document.activeElement) && document.activeElement;
      root.dataset.outcome = view.outcome;
      actions.draw(view.actions);
      draw(view, message.draw(view.message) && view.message.tone === "refused");
      // If the focused control has gone, the next key must still come here and not to the notebook.
      const lost = focused && (!focused.offsetParent || focused.disabled);
      if (lost && [focused, document.body].includes(document.activeElement)) root.focus({ preventScroll: true });
    }
    const takeFocus = () => root.offsetParent && root.focus({ preventScroll: true });
    listenForKeys(root, send);
    model.on("change:view", redraw);
    model.on("msg:custom", takeFocus);
    el.append(root);
    redraw();
    return () => {
      model.off("change:view", redraw);
      model.off("msg:custom", takeFocus);
    };
  }
  return { render };
}
