// Steps through a recorded run. All of the learner's text is set as text, and never as HTML.
if (!customElements.get("hangman-stepper")) {
  const PAGE = `<style>
    :host { display: block; max-width: 58em; margin: .6em 0; line-height: 1.45; color: inherit }
    section { border: 1px solid #8886; border-radius: 6px; padding: .6em .9em }
    :focus-visible { outline: 2px solid #388bfd; outline-offset: 1px }
    .controls { display: flex; flex-wrap: wrap; gap: .4em; align-items: center; margin: .5em 0 }
    button { font: inherit; color: inherit; background: #8882; border: 1px solid #8888; border-radius: 4px; padding: .3em .8em; cursor: pointer }
    button[aria-disabled=true] { opacity: .5; cursor: default }
    input { flex: 1 1 8em; accent-color: #388bfd }
    .sides { display: flex; flex-wrap: wrap; gap: .8em }
    .code { flex: 3 1 22em } .state { flex: 2 1 14em; min-width: 0 }
    .code, pre, table, .call { font-family: monospace }
    .code, pre { position: relative; min-width: 0; overflow: auto; background: #8881; border-radius: 4px; padding: .3em 0 }
    .code { font-size: .92em; max-height: 24em; align-self: flex-start }
    .code div { white-space: pre-wrap; overflow-wrap: anywhere; padding-left: 14ch; text-indent: -14ch }
    .code div::before { content: "  " attr(data-number) "  " }
    .code .next { background: #388bfd44; font-weight: 600 } .code .next::before { content: "▶ " attr(data-number) "  " }
    .code .last:not(.next) { background: #8883 }
    pre { max-height: 9em; min-height: 1.4em; margin: 0; padding: .3em .5em; white-space: pre-wrap; overflow-wrap: anywhere }
    kbd { background: #388bfd44; border-radius: 3px; padding: 0 .3em; font: inherit }
    table { border-collapse: collapse; width: 100%; margin-bottom: .5em }
    caption, .label { text-align: left; font-weight: 600; font-family: sans-serif }
    th, td { text-align: left; vertical-align: top; font-weight: 400; padding: .1em .4em; border-top: 1px solid #8884 }
    th { width: 1%; white-space: nowrap } td { overflow-wrap: anywhere; white-space: pre-wrap }
    .changed { background: #e0aa2e44 } .changed td::after { content: "  ◀ " attr(data-new); font-family: sans-serif; font-size: .8em }
    p { margin: .4em 0 } .status { min-height: 2.9em }
  </style>
  <section data-label="about" tabindex="0">
    <b data-text="heading"></b> <span class="call"></span>
    <div class="controls">
      <button data-text="start"></button> <button>◀ <span data-text="back"></span></button>
      <button><span data-text="next"></span> ▶</button> <button data-text="end"></button>
      <input type="range" min="0" data-label="slider">
    </div>
    <p class="status" role="status"></p>
    <div class="sides">
      <div class="code" role="group" data-label="code" tabindex="0"></div>
      <div class="state"><div class="frames"></div>
        <div class="label" data-text="output"></div><pre role="group" data-label="output" tabindex="0"></pre></div>
    </div>
    <p class="note"></p>
  </section>`;

  const make = (tag, text = "") => Object.assign(document.createElement(tag), { textContent: text });
  const printable = (text) => text.replace(/\x1b(\[[0-9;?]*[A-Za-z]|c)|[\x00-\x08\x0b-\x1f]/g, "");

  customElements.define("hangman-stepper", class extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      this.run = JSON.parse(this.dataset.run);
      if (!this.run.texts) return; // saved by an earlier version, and its own text says to run the cell again
      this.attachShadow({ mode: "open" }).innerHTML = PAGE;
      for (const node of this.shadowRoot.querySelectorAll("[data-text]")) node.textContent = this.say(node.dataset.text);
      for (const node of this.shadowRoot.querySelectorAll("[data-label]")) node.setAttribute("aria-label", this.say(node.dataset.label));
      this.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take the arrow keys
      const end = this.run.steps.length;
      const moves = [() => 0, () => this.at - 1, () => this.at + 1, () => end];
      this.buttons = [...this.shadowRoot.querySelectorAll("button")];
      this.buttons.forEach((button, n) => (button.onclick = () => this.go(moves[n]())));
      Object.assign(this.part("input"), { max: end, oninput: (event) => this.go(Number(event.target.value)) });
      this.part("section").onkeydown = (event) => {
        const move = moves[["Home", "ArrowLeft", "ArrowRight", "End"].indexOf(event.key)];
        if (move || ["Enter", " "].includes(event.key)) event.stopPropagation();
        if (move) event.preventDefault(), this.go(move());
      };
      this.part(".call").textContent = this.run.title;
      this.part(".note").textContent = this.run.note;
      this.go(this.run.start);
      // A notebook may attach its output before it is on show, when nothing can be scrolled.
      new ResizeObserver(() => this.scrollToNow()).observe(this.part(".code"));
    }

    part(selector) {
      return this.shadowRoot.querySelector(selector);
    }

    say(name, blanks = {}) {
      return this.run.texts[name].replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
    }

    go(wanted) {
      const { steps } = this.run;
      this.at = Math.max(0, Math.min(wanted, steps.length));
      const isOver = this.at === steps.length;
      const step = steps[this.at - isOver];
      const before = steps[this.at - 1];
      this.drawCode(step, before, isOver);
      const changes = this.drawFrames(step, before);
      this.drawOutput(isOver ? { turn: this.run.screens.length - 1, printed: Infinity } : step);
      const code = this.run.files[step.file][step.line - 1]?.trim();
      const name = step.frames.at(-1)?.[0];
      const running = code?.startsWith(`def ${name}(`) ? this.say("called", { name }) : this.say("runs", { line: step.line, code });
      const next = step.returned === null ? running : this.say("returns", { name, value: step.returned });
      const place = this.say("place", { step: this.at + 1, steps: steps.length + 1 });
      this.part(".status").textContent = [`${place}.`, ...changes, isOver ? this.run.ending : next].join(" ");
      Object.assign(this.part("input"), { value: this.at, ariaValueText: place });
      this.buttons.forEach((button, n) => (button.ariaDisabled = String(n < 2 ? !this.at : isOver)));
      this.scrollToNow();
    }

    drawCode(step, before, isOver) {
      const lines = this.run.files[step.file];
      this.part(".code").replaceChildren(...lines.map((text, index) => {
        const line = make("div", text);
        line.dataset.number = String(index + 1).padStart(String(lines.length).length);
        line.classList.toggle("last", before?.file === step.file && before.line === index + 1);
        if (!isOver && step.line === index + 1) Object.assign(line, { className: "next", ariaCurrent: "step" });
        return line;
      }));
    }

    drawFrames(step, before) {
      const changes = [];
      this.part(".frames").replaceChildren(...step.frames.map(([name, variables], depth) => {
        const table = make("table");
        table.append(make("caption", this.say(name ? "inside" : "outside", { name })));
        const earlier = before?.frames[depth]?.[0] === name ? before.frames[depth][1] : {};
        for (const [variable, value] of Object.entries(variables)) {
          const row = table.insertRow();
          row.append(Object.assign(make("th", variable), { scope: "row" }), make("td", value));
          row.lastChild.dataset.new = this.say("new");
          row.classList.toggle("changed", Boolean(before) && earlier[variable] !== value);
          if (row.className) changes.push(this.say("changed", { name: variable, value }));
        }
        return table;
      }));
      return changes.slice(0, 3);
    }

    drawOutput({ turn, printed }) {
      const { screens, inputs } = this.run;
      const earlier = screens.slice(0, turn).flatMap((screen, n) => [printable(screen), make("kbd", inputs[n]), "\n"]);
      this.part("pre").replaceChildren(...earlier, printable(screens[turn].slice(0, printed)));
    }

    scrollToNow() {
      const [code, output, line] = [".code", "pre", ".next, .last"].map((selector) => this.part(selector));
      const now = this.part(".next") ?? line;
      const top = now ? now.offsetTop - code.scrollTop : 0;
      if (top < 0 || top > code.clientHeight - 40) code.scrollTop = now.offsetTop - code.clientHeight / 3;
      output.scrollTop = output.scrollHeight;
    }
  });
}
