// Long lists and tables, shown a part at a time.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { formatNumber } from "./format.js";
/** @import { Child } from "./dom.js" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {Child} title
 * @property {(row: Row) => Child | Child[]} cell
 * @property {string} [style]
 * @property {string} [sorted] A value of `aria-sort`.
 */

/**
 * Fill `parent` with the first items, and return a button that adds more.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 * @param {number} first
 */
export function fillGradually(parent, items, draw, first) {
  const more = button("", () => add(4 * first), { class: "more" });
  /** @param {number} count */
  function add(count) {
    const shown = parent.childElementCount;
    parent.append(...items.slice(shown, shown + count).map(draw));
    const left = items.length - parent.childElementCount;
    more.textContent = `Show more (${formatNumber(left, 1)} left)`;
    more.hidden = left === 0;
  }
  add(first);
  return more;
}

/** @template Row @param {string} label @param {Column<Row>[]} columns @param {Row[]} rows */
export function dataTable(label, columns, rows, first = 100) {
  const titles = columns.map(({ title, style, sorted }) =>
    h("th", { scope: "col", class: style, "aria-sort": sorted }, title),
  );
  /** @param {Row} row */
  const draw = (row) =>
    h("tr", {}, ...columns.map(({ cell, style }) => h("td", { class: style }, cell(row))));
  const body = h("tbody");
  const more = fillGradually(body, rows, draw, first);
  const table = h("table", {}, h("thead", {}, h("tr", {}, titles)), body);
  return h("div", { class: "panel" }, scrollable(label, table), more);
}

/** The keyboard can scroll it too. @param {string} label @param {Element} content */
export function scrollable(label, content) {
  return h("div", { class: "scrolls", role: "region", "aria-label": label, tabindex: 0 }, content);
}
