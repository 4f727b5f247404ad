// A series as a table, and as CSV.

import { button } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { counted, cutShort, formatDay, formatValue } from "../widgets/format.js";
import { commitLink, effectLabel, heading, tag } from "../widgets/parts.js";
import { dataTable } from "../widgets/table.js";
import { cautionsOn, differenceOf, spreadOf } from "./run.js";
/** @import { Column } from "../widgets/table.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Line } from "./lines.js" */
/** @import { Point } from "./series.js" */

const FIRST_VALUES = 25;

/** The runs that are in view, the newest first. @param {Chart} chart @param {Benchmark} benchmark */
export function valuesSection(chart, benchmark) {
  const { timeline, series } = chart.own;
  const points = [...chart.points[0]].sort((a, b) => b.run - a.run);
  const changes = new Map(series.changes.map((change) => [change.run, change]));
  const runOf = (/** @type {Point} */ point) => timeline.runs[point.run];
  /** @param {Point} point */
  const message = (point) => {
    const change = changes.get(point.run);
    const cautions = cautionsOn(chart.own, point).map((text) => tag(cutShort(text, 40), text));
    return [change && effectLabel(change), ...cautions, runOf(point).subject];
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
  const save = button("Download CSV", () => downloadCsv(chart.own, benchmark));
  return h(
    "section",
    {},
    heading("Values", counted(points.length, "run") + (chart.axis.zoomed ? " in view" : ""), save),
    dataTable(
      "Values",
      columns.filter((column) => column !== false),
      points,
      FIRST_VALUES,
    ),
  );
}

/** Every run, in base units. @param {Line} line @param {Benchmark} benchmark */
function downloadCsv({ timeline, series }, benchmark) {
  const titles = "benchmark,metric,commit,date,value,spread,unit,main_line,author,message";
  const rows = series.points.map(({ run, value, spread, side }) => {
    const { commit, time, author, subject } = timeline.runs[run];
    const date = new Date(1000 * time).toISOString();
    const measured = [value, spread, series.unit.base, !side];
    return [benchmark.name, series.name, commit, date, ...measured, author, subject].map(csvCell);
  });
  const file = new Blob([[titles, ...rows, ""].join("\r\n")], { type: "text/csv" });
  const name = `${benchmark.short}-${series.name}`.replace(/[^\w.-]+/g, "_").slice(-120);
  const link = h("a", { href: URL.createObjectURL(file), download: `${name}.csv` });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A spreadsheet must not take text for a formula. @param {string | number | boolean | null} cell */
function csvCell(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  return `"${cell.replace(/^(?=[\t\r]|\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}
