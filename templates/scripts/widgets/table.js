// Long lists and tables, shown a part at a time.

import { recall, remember } from "../app/route.js";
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
 * @param {string} name Under which Back finds how many were shown.
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 * @param {number} first
 */
export function fillGradually(name, parent, items, draw, first) {
  const key = `shown ${name}`;
  const more = button("", showMore, { class: "more" });
  let shown = 0;
  /** @param {number} count */
  function show(count) {
    const added = items.slice(shown, count).map(draw);
    parent.append(...added);
    shown += added.length;
    more.textContent = `Show more (${formatNumber(items.length - shown, 1)} left)`;
    more.hidden = shown === items.length;
    return added;
  }
  function showMore() {
    const [next] = show(shown + 4 * first);
    remember({ [key]: shown });
    const control = next.matches("a") ? next : (next.querySelector("a, summary") ?? parent);
    if (control === parent) parent.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (control).focus({ preventScroll: true });
  }
  show(Math.max(first, recall(key) ?? 0));
  return more;
}

/** @template Row @param {string} label @param {(Column<Row> | false)[]} possible @param {Row[]} rows */
export function dataTable(label, possible, rows, first = 100) {
  const columns = possible.filter((column) => column !== false);
  const titles = columns.map(({ title, style, sorted }) =>
    h("th", { scope: "col", class: style, "aria-sort": sorted }, title),
  );
  /** @param {Row} row */
  const draw = (row) =>
    h(
      "tr",
      {},
      ...columns.map(({ title, cell, style }) =>
        h("td", { class: style, "data-title": typeof title === "string" && title }, cell(row)),
      ),
    );
  const body = h("tbody");
  const more = fillGradually(label, body, rows, draw, first);
  const table = h("table", {}, h("thead", {}, h("tr", {}, titles)), body);
  return h("div", { class: "panel" }, scrollable(label, table), more);
}

/** The keyboard can scroll it too. @param {string} label @param {Element} content */
export function scrollable(label, content) {
  return h("div", { class: "scrolls", role: "region", "aria-label": label, tabindex: 0 }, content);
}
