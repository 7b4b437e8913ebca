// Brings typing to a board. None of it waits for Python, so a slow link loses no key.

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];

/** The whole output that holds a board: its options, and the blank space beside them. */
function surroundings(root) {
  return root.closest(".jp-OutputArea-child") ?? root.closest(".hl-arcade") ?? root;
}

/** Whether the focus is where running the board's cell leaves it: on that cell or the next, outside its editor. */
function isJustRun(root, focused) {
  const cell = root.closest(".jp-Notebook .jp-Cell");
  return Boolean(cell) && [cell, cell.nextElementSibling].includes(focused);
}

/** An accent that waits for its letter, or a key that an input method has taken. */
function isComposing(event) {
  return event.isComposing || ["Dead", "Process"].includes(event.key);
}

function belongsToPage(event) {
  if (isComposing(event) && !event.metaKey) return false; // a Mac types its accents with Alt
  // AltGr types a character, but Windows may report it as Ctrl and Alt.
  const isAltGr = event.ctrlKey && event.altKey && event.getModifierState("AltGraph");
  return event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGr);
}

/** Tell JupyterLab, ahead of each key on the board or its options, whether it may take that key as a shortcut. */
function routeShortcuts(root, signal) {
  function route(event) {
    const { target, key } = event;
    if (!surroundings(root).contains(target)) return;
    const isFieldsUndo = target.matches(".hl-field input") && /^z$/i.test(key); // JupyterLab would undo the cell's code
    target.toggleAttribute("data-lm-suppress-shortcuts", isFieldsUndo || !belongsToPage(event));
  }
  addEventListener("keydown", route, { capture: true, signal });
}

function listenForKeys(root, send) {
  root.addEventListener("keydown", (event) => {
    if (belongsToPage(event) || event.key === "Tab") return;
    event.stopPropagation();
    if (event.repeat && event.key === "Enter") event.preventDefault(); // or it would press a button again and again
    const activates = event.target.matches("button") && ["Enter", " "].includes(event.key);
    const wanted = event.key.length === 1 || ["Enter", "Backspace"].includes(event.key);
    if (event.target.matches("input") || activates || !wanted || isComposing(event)) return;
    event.preventDefault();
    if (event.target.matches("button")) root.focus({ preventScroll: true }); // or the word's Enter would press it
    if (!event.repeat || event.key === "Backspace") send({ key: event.key });
  });
  // A clicked button must not keep the focus, or Enter would press it again.
  root.addEventListener("mousedown", (event) => {
    if (!event.target.closest("button")) return;
    event.preventDefault();
    root.focus({ preventScroll: true });
  });
}

/** Give the keyboard to the board on show, from whatever is around it. `fieldInUse` gives a field that wants it. */
function attractKeys(root, send, fieldInUse, signal) {
  const listen = (type, listener) => addEventListener(type, listener, { capture: true, signal });
  const isOurs = (node) => surroundings(root).contains(node);
  const focus = () => root.offsetParent && root.focus({ preventScroll: true });
  const expectKeys = (isExpected) => root.classList.toggle("hl-expecting", isExpected);
  let byKeyboard = false;

  listen("pointerdown", () => {
    byKeyboard = false;
    expectKeys(false);
  });
  listen("focusin", ({ target }) => isJustRun(root, target) || expectKeys(false));
  listen("keydown", (event) => {
    byKeyboard = true;
    const { target, key } = event;
    if (MODIFIERS.includes(key)) return;
    const isExpected = root.matches(".hl-expecting") && isJustRun(root, document.activeElement);
    expectKeys(false);
    const onControl = isOurs(target) && !root.contains(target) && !target.matches("[type=number]");
    if (!root.offsetParent || !(isExpected || onControl || target.matches("body[data-voila]"))) return;
    if (!(/^\S$/u.test(key) || isComposing(event)) || belongsToPage(event)) return;
    event.stopPropagation();
    focus();
    fieldInUse()?.focus({ preventScroll: true });
    if (isExpected) root.scrollIntoView({ block: "nearest" });
    if (document.activeElement !== root) return; // it went on to a field, which gets the letter
    if (isComposing(event)) return; // the letter that it makes comes as the next key
    event.preventDefault();
    send({ key });
  });
  // On its way up, a click has already changed the game on show. One on blank space has selected the cell.
  function clicked({ target }) {
    const active = document.activeElement;
    const isOnControl = isOurs(active) && active.matches("select, input, .hl-board *");
    if (isOurs(target) && (target.closest(".hl-chooser") || !isOnControl)) focus();
  }
  addEventListener("click", clicked, { signal });
  listen("change", ({ target }) => {
    if (!byKeyboard && isOurs(target) && target.matches("select, [type=checkbox]")) focus();
  });

  const arrival = new ResizeObserver(() => {
    if (!root.offsetParent) return;
    arrival.disconnect();
    root.closest(".hl-arcade")?.setAttribute("lang", root.lang); // ipywidgets cannot say it
    if (document.body.dataset.voila) document.documentElement.lang = root.lang; // nor can Voilà
    const active = document.activeElement;
    const isFree = active === document.body || root.closest(".jp-Notebook")?.contains(active);
    const isInUse = active.closest(".hl-arcade, input") || (active.isContentEditable && active.textContent);
    if (root.closest(".hl-arcade") && isFree && !isInUse) focus();
    // A lesson's board leaves the focus alone until a guess is typed, so that Shift+Enter goes on down the lesson.
    else if (!root.closest(".hl-arcade")) expectKeys(isJustRun(root, active));
  });
  arrival.observe(root);
  signal.addEventListener("abort", () => arrival.disconnect());
}
