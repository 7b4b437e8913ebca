// Brings typing to a board. None of it waits for Python, so a slow link loses no key.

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

/** Among the three games, give the keyboard to the one on show. Return a function that stops this. */
function attractKeys(root, send) {
  const stop = new AbortController();
  const listen = (type, listener) => addEventListener(type, listener, { capture: true, signal: stop.signal });
  const isOurs = (node) => root.closest(".hl-arcade")?.contains(node);
  const focus = () => root.offsetParent && root.focus({ preventScroll: true });
  let byKeyboard = false;

  listen("pointerdown", () => (byKeyboard = false));
  listen("keydown", (event) => {
    byKeyboard = true;
    const { target, key } = event;
    const onControl = isOurs(target) && !root.contains(target) && !target.matches("[type=number]");
    if (!root.offsetParent || !(onControl || target.matches("body[data-voila]"))) return;
    if (onControl) target.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys
    if (!/^[a-z?]$/i.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    focus();
    if (document.activeElement !== root) return; // it went on to a field, which gets the letter
    event.preventDefault();
    send({ key });
  });
  // On its way up, a click has already changed the game on show.
  const chosen = ({ target }) => isOurs(target) && target.closest(".hl-chooser") && focus();
  addEventListener("click", chosen, { signal: stop.signal });
  listen("change", ({ target }) => {
    if (!byKeyboard && isOurs(target) && target.matches("select, [type=checkbox]")) focus();
  });

  const arrival = new ResizeObserver(() => {
    if (!root.offsetParent) return;
    arrival.disconnect();
    const active = document.activeElement;
    const isFree = active === document.body || root.closest(".jp-Notebook")?.contains(active);
    const isInUse = active.closest(".hl-arcade, input") || (active.isContentEditable && active.textContent);
    if (root.closest(".hl-arcade") && isFree && !isInUse) focus();
  });
  arrival.observe(root);
  return () => [stop.abort(), arrival.disconnect()];
}
