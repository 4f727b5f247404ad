// The change of every member between two runs, as a table that is coloured by it.

import { distanceOf, formatSide, isChange, mainRow, printedRatio } from "../compare/pair.js";
import { h, nodes } from "../widgets/dom.js";
import { formatValue } from "../widgets/format.js";
import { scrollable } from "../widgets/table.js";
import { memberUrl } from "./metrics.js";
/** @import { Comparison, Pair } from "../compare/pair.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { Grid } from "./grid.js" */
/** @import { FamilyMetric } from "./metrics.js" */

/** A cell's colour is at its strongest from this ratio on. */
const HOTTEST = 1.5;

/** @param {Grid} grid @param {FamilyMetric} metric
 * @param {boolean} compared Whether the base has any member. Else the cells hold only values. */
export function heatMap({ across, down, columns, rows }, metric, compared) {
  if (!across) {
    const tiles = rows.map(({ label, cells: [member] }) =>
      h("li", {}, member && heatLink(member, metric, compared, h("span", {}, label))),
    );
    return h("ul", { class: "panel heat tiles" }, tiles);
  }
  const axes = [
    h("span", {}, `${across.label} →`),
    down.length > 0 && h("span", {}, `${down.map(({ label }) => label).join(" · ")} ↓`),
  ];
  const titles = columns.map(([value, ...more]) =>
    h(
      "th",
      { scope: "col" },
      value,
      more.map((text) => h("small", {}, text)),
    ),
  );
  /** @param {Pair | undefined} member */
  const cell = (member) => h("td", {}, member && heatLink(member, metric, compared));
  const body = rows.map(({ label, cells }) =>
    h("tr", {}, h("th", { scope: "row" }, label), cells.map(cell)),
  );
  const head = h(
    "thead",
    {},
    h("tr", {}, h("th", { scope: "col", class: "corner" }, axes), titles),
  );
  const table = h("table", {}, head, h("tbody", {}, body));
  return h("div", { class: "panel heat" }, scrollable("Change by parameter", table));
}

/** From 0 to 1. A change that has no ratio, as one from zero, is the hottest. @param {Comparison} row */
function heatOf(row) {
  return isChange(row) && row.ratio === null ? 1 : Math.min(1, distanceOf(row) / Math.log(HOTTEST));
}

/** @param {Pair} member @param {FamilyMetric} metric @param {boolean} compared @param {Child} label */
function heatLink(member, metric, compared, label = null) {
  const found = metric.read(member);
  // A metric that is only charted, such as a script's own GB/s, goes by the main one's verdict.
  const judged = found?.row.metric.margin === undefined ? undefined : found.row;
  const row = judged ?? mainRow(member) ?? member.rows[0];
  const { verdict, reason } = row;
  const { ratio, margin } = printedRatio(row);
  const moved = `${formatSide(row, "before")} → ${formatSide(row, "after")}`;
  const title = nodes([
    member.benchmark.short,
    moved,
    reason ?? verdict,
    margin && `margin ${margin}`,
  ]);
  const figure = member.now?.failure === undefined ? compared && (ratio || verdict) : "fails";
  return h(
    "a",
    {
      href: memberUrl(member, metric),
      title: title.join("\n"),
      class: verdict,
      style: `--heat: ${heatOf(row).toFixed(2)}`,
    },
    label,
    h("span", { class: isChange(row) && `effect ${verdict}` }, figure, ratio && reason && "?"),
    h(
      compared ? "small" : "strong",
      {},
      found ? formatValue(found.value, found.unit, 3) : formatSide(row, "after", 3),
    ),
  );
}
