// The parts that boards are made of.

function filled(text, blanks) {
  return text.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}

function capital(letter, setup) {
  return setup.capitals[letter] ?? letter.toUpperCase();
}

/** A letter as it is drawn. CSS makes the capitals of English, but would make SS of ß and drop Greek's accents. */
function face(letter, setup) {
  return setup.is_a_to_z && /^en\b/.test(setup.language) ? letter : capital(letter, setup);
}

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

function keyboard(send, setup, withEnter = false) {
  const { texts, keyboard: layout } = setup;
  const keys = new Map();
  // Out of the tab order: whoever has a Tab key has the letters too.
  const key = (name, label, attributes) =>
    button(label, { class: "hl-key", tabindex: -1, "data-key": name, ...attributes }, () => send({ key: name }));
  const rows = layout.map((letters) => {
    for (const letter of letters) keys.set(letter, key(letter, face(letter, setup)));
    return element("div", {}, ...[...letters].map((letter) => keys.get(letter)));
  });
  if (withEnter) {
    rows.at(-1).prepend(key("Enter", texts.enter, { class: "hl-key hl-wide" }));
    rows.at(-1).append(key("Backspace", "\u232b", { class: "hl-key hl-wide", "aria-label": texts.backspace }));
  }
  const node = element("div", { class: "hl-keyboard", role: "group", "aria-label": texts.keyboard }, ...rows);
  const widths = [10, ...layout.map((letters) => letters.length), layout.at(-1).length + (withEnter ? 3 : 0)];
  node.style.setProperty("--across", Math.max(...widths));
  function draw(states) {
    for (const [letter, keyNode] of keys) {
      keyNode.dataset.state = states[letter] ?? "";
      const said = [capital(letter, setup), texts.states[states[letter]]];
      keyNode.setAttribute("aria-label", said.filter(Boolean).join(", "));
    }
  }
  return { node, draw };
}

/** A line to type in. Its text goes to Python as a message, and so is never part of the widget's state. */
function field(send, label, verb, type = "text") {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = element("input", { type, "aria-label": label, placeholder: label, ...plain });
  function submit() {
    const text = input.value;
    input.value = "";
    input.focus({ preventScroll: true });
    send({ text });
  }
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && !event.repeat && !belongsToPage(event)) submit();
  });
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

/** A notice that floats over the part of the board that is on screen. A phone shows only a part. */
function silenceNotice(root, signal) {
  const node = element("div", { class: "hl-silence", role: "alert" });
  // `position: sticky` would hold to the notebook's output area, which does not scroll.
  const observer = new IntersectionObserver((entries) => {
    const { intersectionRect: seen, boundingClientRect: whole } = entries.at(-1);
    node.style.top = `${Math.max(0, Math.min(seen.top - whole.top, whole.height - node.offsetHeight))}px`;
  });
  function place() {
    observer.disconnect();
    if (node.textContent) observer.observe(root);
  }
  addEventListener("scroll", place, { capture: true, signal });
  function draw(text) {
    node.textContent = text;
    place();
  }
  return { node, draw };
}

function actionBar(send) {
  const node = element("div", { class: "hl-actions" });
  const make = () => button("", { class: "hl-button" }, ({ target }) => send({ action: target.dataset.action }));
  function draw(actions) {
    resize(node, actions.length, make).forEach((child, index) => {
      child.textContent = actions[index].label;
      child.dataset.action = actions[index].name;
      child.disabled = !actions[index].enabled;
    });
  }
  return { node, draw };
}

function shake(node) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  node?.animate({ translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, 320);
}
