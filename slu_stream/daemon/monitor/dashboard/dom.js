// Building and updating the page. Text from the worker only ever becomes text nodes.
export const $ = (id) => document.getElementById(id);

const SVG = new Set(["svg", "path", "rect"]);

/** `name` is a tag with its classes, as in "td.quiet". Children that are false or null are left out. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [key, value] of Object.entries({ class: classes.join(" "), ...attributes })) {
    if (value !== "" && value != null) node.setAttribute(key, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

/**
 * Make a node's children like these, and touch only what differs. So a selection and the focus stay, and a
 * live region speaks only of news. A child with `data-key` keeps its node when others come and go.
 */
export function patch(parent, ...children) {
  const wanted = [...h("div", {}, ...children).childNodes];
  const keyOf = (node) => node.dataset?.key;
  const keys = new Set(wanted.map(keyOf));
  [...parent.childNodes].filter((node) => keyOf(node) && !keys.has(keyOf(node))).forEach((node) => node.remove());
  wanted.forEach((fresh, place) => {
    const there = parent.childNodes[place];
    const old = keyOf(fresh) ? [...parent.childNodes].find((node) => keyOf(node) === keyOf(fresh)) : there;
    const fits = old?.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh);
    if (!fits || old !== there) parent.insertBefore(fits ? old : fresh, there ?? null);
    if (fits && !old.isEqualNode(fresh)) update(old, fresh);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return;
  }
  old.getAttributeNames().filter((name) => !fresh.hasAttribute(name)).forEach((name) => old.removeAttribute(name));
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, ...fresh.childNodes);
}

/** A row whose first cell names it. A cell is its content, or a finished `td`. */
export function row(key, name, ...cells) {
  const rest = cells.map((cell) => (cell?.nodeName === "TD" ? cell : h("td", {}, cell)));
  return h("tr", { "data-key": key }, h("th", { scope: "row" }, name), rest);
}

export const head = (...names) => h("thead", {}, h("tr", {}, names.map((name) => h("th", { scope: "col" }, name))));

/** The content of a table, or a remark if it has no rows. */
export const table = (names, rows, empty) =>
  rows.length ? [head(...names), h("tbody", {}, rows)] : [h("caption", {}, empty)];

/** A share from 0 to 1, for the eye alone: its figure stands beside it. */
export const bar = (share, colour) =>
  h(`svg.bar.${colour}`, { "aria-hidden": true }, h("rect", { width: `${Math.max(100 * share, 1.5).toFixed(1)}%`, height: "100%", rx: 2 }));
