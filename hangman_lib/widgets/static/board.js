// What every board shares. Python puts this file and those that it needs in front of the board's own.

const TIME_TO_READ = 2000;

/**
 * Make an anywidget. Its texts and letters are Python's, in `setup`.
 * `build` fills the root, and returns `draw`, which is given each view. It may also return
 * `foresee`, which is given each move before Python has it, `about`, which tells Python of this browser,
 * and `fieldInUse`, which gives the field that typing belongs in, if there is one.
 */
function board(name, build) {
  function render({ model, el }) {
    const setup = model.get("setup");
    const named = { role: "group", "aria-label": setup.texts.board, lang: setup.language };
    const root = element("div", { class: `hl-board hl-${name}`, tabindex: 0, ...named });
    const closing = new AbortController();
    const message = messageLine();
    const actions = actionBar(send);
    const silence = silenceNotice(root, closing.signal);
    const parts = { root, send, setup, message: message.node, actions: actions.node, signal: closing.signal };
    const { draw, foresee, about = () => ({}), fieldInUse = () => null } = build(parts);
    const python = link(model, about, (isSilent) => silence.draw(isSilent ? silenceAdvice(setup.texts) : ""));
    let newsTime;

    /** Only the browser knows how long a result has been on show, so it decides when Enter means a new game. */
    function isResultRead() {
      return root.dataset.outcome && !python.isBehind() && performance.now() - newsTime >= TIME_TO_READ;
    }
    function send(move) {
      python.send(move.key === "Enter" && isResultRead() ? { action: "New game" } : move);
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
        const isNews = message.draw(view.message);
        if (isNews) newsTime = performance.now();
        draw(view, isNews && view.message.tone === "refused", python.isBehind());
      });
    }

    listenForKeys(root, send);
    routeShortcuts(root, closing.signal);
    attractKeys(root, send, fieldInUse, closing.signal);
    ignoreStrayDoubleTaps(root, closing.signal);
    model.on("change:view", redraw);
    root.prepend(silence.node);
    el.append(root);
    redraw();
    python.send();
    return () => [model.off("change:view", redraw), python.close(), closing.abort()];
  }
  const initialize = ({ model }) => void setTimeout(() => showWhatCameLate(model.widget_manager), 1000);
  return { initialize, render };
}
