// What every board shares. Python puts this file and those that it needs in front of the board's own.

/**
 * Make an anywidget. `build` fills the root, and returns `draw`, which is given each view. It may also return
 * `foresee`, which is given each move before Python has it, and `about`, which tells Python of this browser.
 */
function board(name, label, build) {
  function render({ model, el }) {
    const root = element("div", { class: `hl-board hl-${name}`, tabindex: 0, role: "group", "aria-label": label });
    root.dataset.lmSuppressShortcuts = "true";
    const message = messageLine();
    const actions = actionBar(send);
    const silence = element("div", { class: "hl-silence", role: "alert" });
    const { draw, foresee, about = () => ({}) } = build({ root, send, message: message.node, actions: actions.node });
    const python = link(model, about, (isSilent) => (silence.textContent = isSilent ? silenceAdvice() : ""));

    function send(move) {
      python.send(move);
      keepingFocus(() => foresee?.(move));
    }
    /** If the focused control goes, the next key must still come here and not to the notebook. */
    function keepingFocus(change) {
      const focused = root.contains(document.activeElement) && document.activeElement;
      change();
      const lost = focused && (!focused.offsetParent || focused.disabled);
      if (lost && [focused, document.body].includes(document.activeElement)) root.focus({ preventScroll: true });
    }
    function redraw() {
      const view = model.get("view");
      if (!view.message) return;
      python.hear(view);
      keepingFocus(() => {
        root.dataset.outcome = view.outcome;
        actions.draw(view.actions);
        draw(view, message.draw(view.message) && view.message.tone === "refused", python.isBehind());
      });
    }

    listenForKeys(root, send);
    const release = attractKeys(root, send);
    model.on("change:view", redraw);
    root.prepend(silence);
    el.append(root);
    redraw();
    python.send();
    return () => [model.off("change:view", redraw), python.close(), release()];
  }
  const initialize = ({ model }) => void setTimeout(() => showWhatCameLate(model.widget_manager), 1000);
  return { initialize, render };
}
