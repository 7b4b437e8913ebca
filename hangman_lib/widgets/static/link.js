// Carries moves to Python, and notices when it does not answer.

const PATIENCE = 4000;

function silenceAdvice(texts) {
  return document.body.dataset.voila ? texts.disconnected : texts.silent;
}

/** anywidget 0.11 drops every message, for good, to a widget that took over two seconds to load. */
async function getPastAnywidget(model) {
  const whole = await model.widget_manager?.get_model?.(model.get("address"));
  const plain = whole && Object.getPrototypeOf(Object.getPrototypeOf(whole))._handle_comm_msg;
  if (plain) whole.comm?.on_msg(plain.bind(whole));
}

/** After a reload, JupyterLab waits two seconds for a widget, and says "model not found" of one that comes just then. */
async function showWhatCameLate(manager) {
  for (const { outputs } of manager?.context?.model?.cells ?? []) {
    for (let index = 0; index < outputs?.length; index++) {
      const output = outputs.get(index);
      const id = output.data["application/vnd.jupyter.widget-view+json"]?.model_id;
      const views = id && manager.has_model?.(id) && (await manager.get_model(id)).views;
      if (views && !Object.keys(views).length) output.setData({});
    }
  }
}

/**
 * Voilà asks to end its kernel when the page is left, and is refused unless it can repeat the `_xsrf` cookie.
 * Its own server never sets one. Any random value serves, since only a page of this site can read it.
 */
function letVoilaEndItsKernel() {
  const page = document.body.dataset;
  if (!page.voila || /\b_xsrf=/.test(document.cookie)) return;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `_xsrf=${token}; path=${page.baseUrl.replace(/voila\/$/, "")}; SameSite=Lax`;
}

/** `about` gives what Python should know of this browser, and `onSilence` is told whether Python is silent. */
function link(model, about, onSilence) {
  const page = Math.random().toString(36).slice(2);
  let [sent, heard] = [0, 0];
  let timer;

  function wait() {
    timer ??= setTimeout(() => onSilence(true), PATIENCE);
  }
  function send(move = {}) {
    wait();
    try {
      model.send({ ...move, name: `${page} ${++sent}`, browser: about() });
    } catch {
      onSilence(true);
    }
  }
  function hear(view) {
    const [from, number] = view.heard.split(" ");
    if (from !== page || Number(number) === heard) return;
    heard = Number(number);
    timer = void clearTimeout(timer);
    onSilence(false);
    if (heard < sent) wait();
  }

  letVoilaEndItsKernel();
  const ask = () => send();
  const askAgain = setTimeout(() => heard || getPastAnywidget(model).then(ask), 1000);
  const kernel = model.widget_manager?.kernel;
  const onStatus = (_, status) => ["restarting", "autorestarting", "dead"].includes(status) && ask();
  kernel?.statusChanged?.connect(onStatus);
  kernel?.connectionStatusChanged?.connect(ask);
  model.on("comm_live_update", ask);
  function close() {
    [timer, askAgain].forEach(clearTimeout);
    kernel?.statusChanged?.disconnect(onStatus);
    kernel?.connectionStatusChanged?.disconnect(ask);
    model.off("comm_live_update", ask);
  }
  return { send, hear, close, isBehind: () => heard < sent };
}
