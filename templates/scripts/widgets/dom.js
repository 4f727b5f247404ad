// Building elements. Strings become text nodes, so nothing from a history is ever parsed as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const made = withAttributes(document.createElement(tag), attributes);
  for (const child of nodes(children.flat())) made.append(child);
  return made;
}

/** @param {string} tag @param {Attributes} attributes @param {...Element} children */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  made.append(...children);
  return withAttributes(made, attributes);
}

/** @template {Element} Made @param {Made} made @param {Attributes} attributes */
export function withAttributes(made, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    made.setAttribute(name, value === true ? "" : String(value));
  }
  return made;
}

/** @param {Child[]} children */
export function nodes(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/** @param {Child[]} children @returns {Child[]} */
export function dotted(children) {
  return nodes(children).flatMap((child, i) => (i ? [" · ", child] : [child]));
}

/** Lets a long name wrap between its words. @param {string} name @returns {Child[]} */
export function breakable(name) {
  const words = name.split(/(?<=[_/:])(?=\w)|(?<=[a-z]{3})(?=[A-Z][a-z]{2})/);
  return words.flatMap((word, i) => (i ? [h("wbr"), word] : [word]));
}

/** @param {string} id */
export function byId(id) {
  return document.getElementById(id);
}

/** An element that the page is sure to have. @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (byId(id));
}

/** @param {string} selector @param {ParentNode} within */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}
