// The two pictures of Hangman. Each has 11 parts, and a part gets the class "spent" when its miss is made.

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const FRAME = ["M22 186H150", "M52 186V16", "M52 16H138", "M52 52L88 16", "M138 16V44"];
const FIGURE = [
  "M138 44a17 17 0 0 0 0 34a17 17 0 0 0 0-34",
  "M138 78V124",
  "M138 90L116 112",
  "M138 90L160 112",
  "M138 124L120 158",
  "M138 124L156 158",
];

function gallows() {
  const lines = [...FRAME, ...FIGURE];
  const kind = (index) => (index < FRAME.length ? "hl-frame" : "hl-figure");
  const parts = lines.map((d, index) => shape("path", { d, pathLength: 1, class: `hl-stroke ${kind(index)}` }));
  return { parts, shapes: [shape("path", { d: lines.join(""), class: "hl-outline" }), ...parts] };
}

function flower() {
  const parts = Array.from({ length: 11 }, () => shape("ellipse", { cy: -41, rx: 11, ry: 22, class: "hl-petal" }));
  const turned = parts.map((petal, index) => shape("g", { transform: `rotate(${(index * 360) / 11})` }, petal));
  const eyes = [-7, 7].map((cx) => shape("circle", { cx, cy: -4, r: 2.2, class: "hl-eye" }));
  const heart = shape("circle", { r: 22, class: "hl-heart" });
  const mouth = shape("path", { d: "M-8 6Q0 14 8 6", class: "hl-mouth" });
  const shapes = [
    shape("path", { d: "M100 80Q94 140 100 190M66 190H134", class: "hl-stem" }),
    shape("path", { d: "M99 176Q104 146 140 148Q132 178 99 176M97 168Q92 144 62 146Q68 170 97 168", class: "hl-leaf" }),
    shape("g", { transform: "translate(100 70)" }, ...turned, heart, ...eyes, mouth),
  ];
  return { parts, shapes };
}

function picture() {
  const node = shape("svg", { viewBox: "0 0 200 200", role: "img", class: "hl-picture" });
  let parts = [];
  function draw(name, spent, label) {
    if (node.dataset.name !== name) {
      const made = { gallows, flower }[name]();
      node.dataset.name = name;
      node.replaceChildren(...made.shapes);
      parts = made.parts;
    }
    parts.forEach((part, index) => part.classList.toggle("spent", index < spent));
    node.setAttribute("aria-label", label);
  }
  return { node, draw };
}
