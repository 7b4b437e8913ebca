// Keeps the second half of a double tap or click from whatever has taken the place of a board's button.

const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };

function buttonAt({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest("button");
}

function ignoreStrayDoubleTaps(root, signal) {
  let pressed, isByMouse;

  function isSecondHalf(event) {
    const { click } = pressed;
    const distance = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
    // Every browser counts a mouse's clicks, but not a finger's.
    const isSoon = event.detail > 1 || (!isByMouse && event.timeStamp - click.timeStamp < DOUBLE_TAP.milliseconds);
    return isSoon && distance < DOUBLE_TAP.pixels;
  }
  function isReplaced() {
    return buttonAt(pressed.click) !== pressed.node || pressed.node.textContent !== pressed.label;
  }
  function filter(event) {
    if (pressed && isSecondHalf(event) && isReplaced()) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const node = buttonAt(event);
      pressed = root.contains(node ?? null) && { click: event, node, label: node.textContent };
    }
  }
  // On the window, since a board that shrinks brings its options, or the next cell, under the pointer.
  const listen = (type, listener) => addEventListener(type, listener, { capture: true, signal });
  listen("pointerdown", (event) => (isByMouse = event.pointerType === "mouse"));
  for (const type of ["mousedown", "click", "dblclick"]) listen(type, filter);
}
