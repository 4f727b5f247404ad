// "Do we beat the competition?": for each rival, the cases won and lost, and how the mean has moved.

import { currentRoute, familyUrl } from "../app/route.js";
import { chainedMean } from "../metrics/samples.js";
import { tallyOf } from "../metrics/speedups.js";
import { h } from "../widgets/dom.js";
import { counted, formatDifference, formatNumber, formatValue } from "../widgets/format.js";
import { geometricMean, groupBy, highestFirst } from "../widgets/lists.js";
import { factList, heading } from "../widgets/parts.js";
import { sparkline } from "../widgets/sparkline.js";
import { dataTable } from "../widgets/table.js";
import { formatSide, rowUrl } from "./pair.js";
import { runAt } from "./sides.js";
/** @import { Column } from "../widgets/table.js" */
/** @import { Comparison, Pair } from "./pair.js" */

const WORST_LOSSES = 5;

/** The speed-ups that the head run has, by rival. @param {Pair[]} pairs */
export function speedupsByRival(pairs) {
  const rows = pairs
    .flatMap((pair) => pair.rows)
    .filter(({ metric, after }) => metric.rival && (after ?? 0) > 0);
  return groupBy(rows, ({ metric }) => metric.rival ?? "");
}

/** @param {Pair[]} pairs @returns {HTMLElement[]} */
export function speedupSections(pairs) {
  return [...speedupsByRival(pairs)].map(([rival, rows]) => {
    const families = [...groupBy(rows, ({ pair }) => familyUrl(pair.benchmark)).values()];
    const lost = highestFirst(
      rows.filter((row) => speedupOf(row) < 1),
      (row) => -speedupOf(row),
    );
    const tables = [
      currentRoute().view !== "family" && familiesTable(families, rival),
      lost.length > 0 && lossesTable(lost, rival),
    ];
    return h(
      "section",
      { class: "speedups" },
      heading(`Speed-up over ${rival}`, "Above 1 is a win."),
      h("div", { class: "panel standing" }, speedupFacts(rows), meanTrend(rows, rival)),
      h("div", { class: "abreast" }, tables),
    );
  });
}

/** @param {Comparison} row */
function speedupOf({ after }) {
  return after ?? 1;
}

/** @param {Comparison[]} rows */
function speedupFacts(rows) {
  const { mean, won, lost } = tallyOf(rows.map(speedupOf));
  const inBoth = rows.filter(({ before }) => (before ?? 0) > 0);
  const [before, after] = [inBoth.map((row) => row.before ?? 1), inBoth.map(speedupOf)].map(
    geometricMean,
  );
  const cases =
    inBoth.length < rows.length ? `, in the ${counted(inBoth.length, "case")} of both` : "";
  return factList("figures", [
    ["Geometric mean", formatValue(mean, "×", 3)],
    ["Won", formatNumber(won, 1)],
    ["Lost", formatNumber(lost, 1)],
    [
      `From base to head${cases}`,
      inBoth.length > 0 && `${formatValue(before, "×", 3)} → ${formatValue(after, "×", 3)}`,
    ],
  ]);
}

/** The chained mean over all runs, for cases of one timeline. @param {Comparison[]} rows @param {string} rival */
function meanTrend(rows, rival) {
  const benchmarks = rows.map(({ pair }) => pair.benchmark);
  const { timeline } = benchmarks[0];
  if (benchmarks.some((benchmark) => benchmark.timeline !== timeline)) return null;
  const speedups = benchmarks
    .flatMap((each) => each.speedups ?? [])
    .filter((each) => each.rival === rival);
  const points = chainedMean(
    timeline,
    speedups.map(({ samples }) => ({ samples, better: "higher" })),
  );
  if (points.length < 2) return null;
  const caption = `Over all runs: ${formatDifference(1, points[points.length - 1].value)}`;
  return h("figure", {}, sparkline(points, { reference: points[0] }), h("figcaption", {}, caption));
}

/** @param {Comparison[][]} families @param {string} rival */
function familiesTable(families, rival) {
  const tallies = families.map((rows) => ({ row: rows[0], ...tallyOf(rows.map(speedupOf)) }));
  /** @param {Comparison} row */
  const link = ({ pair: { benchmark, base, head, old }, metric }) => {
    const runs = {
      base: old && base.timeline === head.timeline ? runAt(base).key : null,
      head: runAt(head).key,
    };
    return h("a", { href: familyUrl(benchmark, { ...runs, metric: metric.name }) }, "By size →");
  };
  /** @type {Column<(typeof tallies)[0]>[]} */
  const columns = [
    { title: "Family", cell: ({ row }) => row.pair.benchmark.shortFamily, style: "wide" },
    { title: "Mean", cell: ({ mean }) => formatValue(mean, "×", 3), style: "number" },
    { title: "Won", cell: ({ won }) => formatNumber(won, 1), style: "number muted" },
    { title: "Lost", cell: ({ lost }) => formatNumber(lost, 1), style: "number muted" },
    { title: "Chart", cell: ({ row }) => link(row) },
  ];
  return dataTable(
    `Families against ${rival}`,
    columns,
    highestFirst(tallies, ({ mean }) => -mean),
    10,
  );
}

/** @param {Comparison[]} lost @param {string} rival */
function lossesTable(lost, rival) {
  /** @type {(Column<Comparison> | false)[]} */
  const columns = [
    {
      title: "Worst losses",
      cell: (row) => h("a", { href: rowUrl(row) }, row.pair.benchmark.short),
      style: "wide",
    },
    lost.some(({ before }) => before !== null) && {
      title: "Base",
      cell: (row) => formatSide(row, "before", 3),
      style: "number muted",
    },
    { title: "Head", cell: (row) => formatSide(row, "after", 3), style: "number" },
  ];
  return dataTable(`Losses against ${rival}`, columns, lost, WORST_LOSSES);
}
