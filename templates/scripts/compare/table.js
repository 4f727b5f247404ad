// The verdicts on two runs, as a table of ratios.

import { changeState, currentRoute, urlWith } from "../app/route.js";
import { button, controlId, segments, toggle } from "../widgets/controls.js";
import { h, svg } from "../widgets/dom.js";
import { capitalized, formatNumber, naturalOrder } from "../widgets/format.js";
import { extent } from "../widgets/lists.js";
import { emptyNotice } from "../widgets/parts.js";
import { dataTable } from "../widgets/table.js";
import { comparisonMarkdown, copyButton } from "./markdown.js";
import {
  distanceOf,
  formatSide,
  isChange,
  mainRow,
  printedRatio,
  rowUrl,
  VERDICTS,
  worstFirst,
} from "./pair.js";
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { Column } from "../widgets/table.js" */
/** @import { Comparison, Pair } from "./pair.js" */
/** @import { Sides } from "./sides.js" */

/** The largest ratio fills its bar, within these limits. */
const SHORTEST_BAR = Math.log(1.25);
const LONGEST_BAR = Math.log(4);

/** @type {Map<string, (a: Comparison, b: Comparison) => number>} */
const ROW_ORDERS = new Map([
  ["name", (a, b) => naturalOrder(a.pair.benchmark.name, b.pair.benchmark.name)],
  ["base", (a, b) => (b.before ?? 0) - (a.before ?? 0)],
  ["head", (a, b) => (b.after ?? 0) - (a.after ?? 0)],
  ["ratio", (a, b) => (b.ratio ?? 1) - (a.ratio ?? 1)],
  ["margin", (a, b) => (b.margin ?? 0) - (a.margin ?? 0)],
  ["verdict", worstFirst],
]);

/** The table, under the buttons that filter it. @param {Pair[]} pairs @param {Sides[]} sides @returns {Child[]} */
export function verdictsSection(pairs, sides) {
  const { state } = currentRoute();
  const every = pairs.flatMap(judgedRows);
  const rows = state.has("metrics") ? every : pairs.flatMap(notableRows);
  const chosen = state.get("verdict") ?? "";
  /** @type {Choice[]} */
  const counts = [...new Set([...VERDICTS, chosen])].flatMap((verdict) => {
    const count = rows.filter((row) => row.verdict === verdict).length;
    const offered = count > 0 || (verdict && verdict === chosen);
    return offered ? [[verdict, `${capitalized(verdict)} ${formatNumber(count, 1)}`]] : [];
  });
  const shown = rows.filter((row) => !chosen || row.verdict === chosen);
  shown.sort(ROW_ORDERS.get(state.get("sort") ?? "") ?? worstFirst);
  if (state.has("reverse")) shown.reverse();
  const toolbar = h(
    "div",
    { class: "toolbar flush" },
    segments(
      "Verdict",
      "verdict",
      [["", `All ${formatNumber(rows.length, 1)}`], ...counts],
      chosen,
    ),
    (state.has("metrics") || every.length > rows.length) && toggle("All metrics", "metrics"),
    h("span", { class: "spacer" }),
    copyButton(() => comparisonMarkdown(shown, sides[0])),
  );
  const table = shown.length > 0 ? comparisonTable(shown, sides.length > 1) : noMatch();
  const explained = "A ratio above 1 is worse. One within the margin is taken for noise.";
  return [
    toolbar,
    h("div", { class: "comparison" }, table),
    h("p", { class: "footnote" }, explained),
  ];
}

export function noMatch() {
  const everything = h("a", { href: urlWith({ q: null, verdict: null }) }, "Show them all");
  return emptyNotice("No benchmark matches", everything);
}

/** Further metrics come and go with the main one, and have no rows of their own then. @param {Pair} pair */
function judgedRows(pair) {
  const main = mainRow(pair);
  if (main && (main.before === null || main.after === null)) return [main];
  return pair.rows.filter((row) => row === main || row.metric.margin !== undefined);
}

/** The main metric, and any other that changed, unless it is advisory and only follows that one.
 * @param {Pair} pair */
function notableRows(pair) {
  const main = mainRow(pair);
  return judgedRows(pair).filter(
    (row) =>
      row === main || (isChange(row) && !(row.metric.advisory && row.verdict === main?.verdict)),
  );
}

/** @param {Comparison[]} rows @param {boolean} severalSuites */
function comparisonTable(rows, severalSuites) {
  /** @param {Comparison} row */
  const name = (row) => {
    const { benchmark } = row.pair;
    return [
      h("a", { href: rowUrl(row), title: benchmark.name }, benchmark.short),
      !row.metric.main && h("span", { class: "tag metric" }, row.metric.name),
      severalSuites && h("small", {}, benchmark.timeline.suite),
    ];
  };
  const fullBar = Math.min(LONGEST_BAR, extent([SHORTEST_BAR, ...rows.map(distanceOf)])[1]);
  /** @type {Column<Comparison>[]} */
  const columns = [
    { ...sortable("Benchmark", "name"), cell: name, style: "wide" },
    {
      ...sortable("Base", "base"),
      cell: (row) => formatSide(row, "before"),
      style: "number muted",
    },
    { ...sortable("Head", "head"), cell: (row) => formatSide(row, "after"), style: "number" },
    { ...sortable("Ratio", "ratio"), cell: (row) => printedRatio(row).ratio, style: "number" },
    {
      ...sortable("Margin", "margin"),
      cell: (row) => printedRatio(row).margin,
      style: "number muted margin",
    },
    { title: "better · worse", cell: (row) => ratioBar(row, fullBar), style: "bars" },
    { ...sortable("Verdict", "verdict"), cell: verdictLabel, style: "verdict" },
  ];
  return dataTable("Comparison", columns, rows);
}

/** A column's title, which sorts by it and then reverses. @param {string} text @param {string} key */
function sortable(text, key) {
  const { state } = currentRoute();
  const [active, reversed] = [(state.get("sort") ?? "verdict") === key, state.has("reverse")];
  const sort = () => changeState({ sort: key, reverse: active && !reversed ? "1" : null });
  const direction = (key === "name") === reversed ? "descending" : "ascending";
  const title = button(text, sort, { id: controlId(`sort ${key}`), class: "plain" });
  return { title, sorted: active ? direction : undefined };
}

/** @param {Comparison} row */
function verdictLabel(row) {
  const { verdict, reason, metric } = row;
  const style = isChange(row) ? `effect ${verdict}${metric.advisory ? " past" : ""}` : "muted";
  const remark = reason ?? (metric.advisory && isChange(row) && "advisory");
  return [h("span", { class: style }, verdict), remark && h("small", {}, `: ${remark}`)];
}

/** The ratio as a bar from the middle, over the margin. @param {Comparison} row @param {number} full */
function ratioBar({ ratio, margin, verdict }, full) {
  if (ratio === null) return null;
  const length = (/** @type {number} */ factor) =>
    50 * Math.max(-1, Math.min(1, Math.log(factor) / full));
  const noise = length(1 + (margin ?? 0));
  return svg(
    "svg",
    { class: "bar", viewBox: "-50 0 100 12", "aria-hidden": "true" },
    svg("path", { class: "margin", d: `M${-noise} 0H${noise}V12H${-noise}z` }),
    svg("path", { class: verdict, d: `M0 3H${length(ratio)}V9H0z` }),
  );
}
