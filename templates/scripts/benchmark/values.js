// A series as a table, and as CSV.

import { inForceAt } from "../app/data.js";
import { effectLabel } from "../changes/findings.js";
import { button } from "../widgets/controls.js";
import { h, nodes } from "../widgets/dom.js";
import { counted, cutShort, formatDay, formatValue } from "../widgets/format.js";
import { commitLink, heading, tag, tagText } from "../widgets/parts.js";
import { dataTable } from "../widgets/table.js";
import { cautionsOn, differenceOf, spreadOf } from "./run.js";
/** @import { Benchmark } from "../app/data.js" */
/** @import { Column } from "../widgets/table.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Line } from "./lines.js" */
/** @import { Point } from "./series.js" */

const FIRST_VALUES = 25;

/** The runs that are in view, the newest first. @param {Chart} chart @param {Benchmark} benchmark */
export function valuesSection(chart, benchmark) {
  const { timeline, series } = chart.own;
  const points = chart.points[0].toSorted((a, b) => b.run - a.run);
  const changes = new Map(series.changes?.map((change) => [change.run, change]));
  const runOf = (/** @type {Point} */ point) => timeline.runs[point.run];
  /** @param {Point} point */
  const message = (point) => {
    const change = changes.get(point.run);
    const cautions = cautionsOn(chart.own, point).map((text) => tag(cutShort(text, 60), text));
    const tags = (runOf(point).tags ?? []).map((each) => tag(tagText(each)));
    return [change && effectLabel(change), ...tags, ...cautions, runOf(point).subject];
  };
  /** @type {(Column<Point> | false)[]} */
  const columns = [
    { title: "Commit", cell: (point) => commitLink(runOf(point)) },
    { title: "Date", cell: (point) => formatDay(runOf(point).time), style: "muted" },
    { title: series.label, cell: ({ value }) => formatValue(value, series.unit), style: "number" },
    { title: "Difference", cell: differenceOf, style: "number muted" },
    points.some((point) => point.spread !== null) && {
      title: "Spread",
      cell: (point) => spreadOf(point, series.unit),
      style: "number muted",
    },
    { title: "Message", cell: message, style: "wide" },
    { title: "Author", cell: (point) => runOf(point).author, style: "muted" },
  ];
  const save = button("Download CSV", () => downloadCsv(chart.own, benchmark, points.toReversed()));
  return h(
    "section",
    { id: "values" },
    heading("Values", counted(points.length, "run") + (chart.axis.zoomed ? " in view" : ""), save),
    dataTable("Values", columns, points, FIRST_VALUES),
  );
}

/** In base units, under the column names of `benchtrail export`.
 * @param {Line} line @param {Benchmark} benchmark @param {Point[]} points */
function downloadCsv({ timeline, series, stored }, benchmark, points) {
  const { suite, machine } = timeline;
  const rows = points.map(({ run, value, spread, side }) => {
    const { commit, recorded, author, subject } = timeline.runs[run];
    return {
      suite,
      machine,
      benchmark: benchmark.name,
      metric: series.name,
      commit,
      date: new Date(recorded).toISOString().replace("Z", "+00:00"),
      value,
      unit: series.unit === "×" ? "x" : series.unit,
      main_line: !side,
      statistic: series.statistic,
      spread,
      method: inForceAt(series.methods, run)?.text ?? null,
      doubts: stored.doubts?.[run]?.join("; ") ?? null,
      author,
      message: subject,
    };
  });
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(csvCell))];
  const file = new Blob([[...lines, ""].join("\r\n")], { type: "text/csv" });
  const parts = nodes([benchmark.short.slice(-120), series.name, timeline.where]);
  const name = parts
    .join("-")
    .replace(/[^\w.-]+/g, "_")
    .slice(0, 200);
  const link = h("a", { href: URL.createObjectURL(file), download: `${name}.csv` });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A spreadsheet must not take text for a formula. @param {string | number | boolean | null} cell */
function csvCell(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  return `"${cell.replace(/^(?=[\t\r]|\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}
