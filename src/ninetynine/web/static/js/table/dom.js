// Small helpers for building the page. Strings always become text, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes true sets an empty one; false and null set none
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  fill(node, children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  fill(node, children);
  return node;
}

/**
 * @param {Element} node
 * @param {Record<string, unknown>} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value == null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Builds a node's children again only if `facts` changed, so that focus and animations last.
 * @param {Element} node
 * @param {unknown} facts
 * @param {() => Child[]} build
 * @returns {boolean} whether they changed
 */
export function refill(node, facts, build) {
  const signature = JSON.stringify(facts);
  if (drawn.get(node) === signature) return false;
  drawn.set(node, signature);
  const focused = node.contains(document.activeElement) && document.activeElement?.id;
  fill(node, build());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return true;
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} name one of those in room_icons.html */
export function icon(name) {
  const drawing = svg("use", { href: `#i-${name}` });
  return svg("svg", { class: `icon ${name}`, "aria-hidden": "true" }, drawing);
}

/** @param {string} text for screen readers alone */
export function spoken(text) {
  return h("span", { class: "sr-only" }, text);
}

/** @param {...Child} children for eyes alone */
export function shown(...children) {
  return h("span", { class: "shown", "aria-hidden": "true" }, ...children);
}

/**
 * @param {Record<string, unknown>} attributes
 * @param {(event: MouseEvent) => unknown} act
 * @param {...Child} children
 */
export function button(attributes, act, ...children) {
  const node = h("button", { type: "button", class: "button", ...attributes }, ...children);
  node.addEventListener("click", act);
  return node;
}

/**
 * Ignores the second tap of a double tap, which would land on whatever the first one brought up.
 * @param {() => unknown} act
 * @returns {(event: MouseEvent) => unknown}
 */
export function singleTap(act) {
  return (event) => event.detail > 1 || act();
}
