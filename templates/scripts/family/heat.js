// The change of every member between two runs, as a table that is coloured by it.

import { GLYPHS } from "../benchmark/events.js";
import { distanceOf, formatMargin, formatRatio, formatSide } from "../compare/pair.js";
import { h } from "../widgets/dom.js";
import { formatValue } from "../widgets/format.js";
import { scrollable } from "../widgets/table.js";
import { unitIn, valueIn } from "./sweep.js";
/** @import { Comparison } from "../compare/pair.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Metric } from "./sweep.js" */

/** A cell's colour is at its strongest from this ratio on. */
const HOTTEST = 1.5;

/** @param {Grid} grid @param {Metric} metric @param {(member: Comparison) => string} urlOf */
export function heatMap({ across, columns, rows }, metric, urlOf) {
  /** @param {Comparison | undefined} member */
  const cell = (member) => (member ? heatCell(member, metric, urlOf(member)) : h("td"));
  if (!across) {
    const tiles = rows.map(({ label, cells: [member] }) =>
      h("li", {}, member && heatLink(member, metric, urlOf(member), h("span", {}, label))),
    );
    return h("ul", { class: "panel heat tiles" }, tiles);
  }
  const titles = [across.label, ...columns].map((title) => h("th", { scope: "col" }, title));
  const body = rows.map(({ label, cells }) =>
    h("tr", {}, h("th", { scope: "row" }, label), cells.map(cell)),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, body));
  return h("div", { class: "panel heat" }, scrollable("Change by parameter", table));
}

/** @param {Comparison} member @param {Metric} metric @param {string} href */
function heatCell(member, metric, href) {
  return h("td", {}, heatLink(member, metric, href));
}

/** @param {Comparison} member @param {Metric} metric @param {string} href @param {Child} label */
function heatLink(member, metric, href, label = null) {
  const { benchmark, ratio, verdict, reason } = member;
  const heat = Math.min(1, distanceOf(member) / Math.log(HOTTEST));
  const value = valueIn(member, metric);
  const moved = `${formatSide(member, "before")} → ${formatSide(member, "after")}`;
  const title = `${benchmark.short}\n${moved}\n${reason ?? verdict}, margin ${formatMargin(member)}`;
  const figure = ratio === null ? verdict : `${formatRatio(member)}${reason ? "?" : ""}`;
  return h(
    "a",
    { href, title, class: verdict, style: `--heat: ${heat.toFixed(2)}` },
    label,
    h("span", { class: verdict in GLYPHS ? `effect ${verdict}` : null }, figure),
    h("small", {}, value !== null && formatValue(value, unitIn(member, metric), 3)),
  );
}
