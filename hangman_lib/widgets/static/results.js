// Draws Herdle's statistics and the grid to share.

function distribution({ wins, wins_label, latest }) {
  const bars = wins.map((count, index) => {
    const bar = element("span", { class: "hl-bar", "data-latest": index + 1 === latest }, String(count));
    bar.style.width = `${(100 * count) / Math.max(1, ...wins)}%`;
    return element("div", {}, element("span", {}, String(index + 1)), element("span", {}, bar));
  });
  return element("div", { class: "hl-bars", role: "img", "aria-label": wins_label }, ...bars);
}

function shareGrid(text, texts) {
  const grid = element("div", { class: "hl-share-text" }, text);
  const copy = button(texts.copy, { class: "hl-button", "aria-live": "polite" }, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = texts.copied;
    } catch {
      // A page on plain http, or in a frame, has no clipboard.
      getSelection().selectAllChildren(grid);
      copy.textContent = document.execCommand("copy") ? texts.copied : texts.selected;
    }
  });
  return element("div", { class: "hl-share" }, grid, copy);
}

function drawResults(node, results, texts) {
  node.hidden = !results;
  if (!results) return;
  const figures = results.figures.map(([label, value]) =>
    element("div", { class: "hl-count" }, element("b", {}, String(value)), element("span", {}, label)),
  );
  const numbers = element("div", {}, element("div", { class: "hl-counts" }, ...figures), distribution(results));
  node.replaceChildren(numbers, results.share ? shareGrid(results.share, texts) : "");
}
