// One run of a family as a chart: a metric against size, with a line for each row of the grid.

import { follow } from "../app/keys.js";
import { metricLabel, ratesOf } from "../benchmark/series.js";
import { h } from "../widgets/dom.js";
import { cutShort, formatValue } from "../widgets/format.js";
import { DASHES, pen } from "../widgets/legend.js";
import { extent, LINE_COLOURS, plotAxis, plotText, valueAxis } from "../widgets/plot.js";
/** @import { Trace } from "../benchmark/figure.js" */
/** @import { Comparison } from "../compare/pair.js" */
/** @import { Pen } from "../widgets/legend.js" */
/** @import { Figure } from "../widgets/plot.js" */
/** @import { Dimension, Grid } from "./grid.js" */

/** @typedef {{name: string, label: string, unit: Unit, better: Direction}} Metric */

/** An axis that spans more than this factor is logarithmic, unless it shows a declared rate. */
const WIDE_SPAN = 20;
const MOST_TICKS = 24;
/** Sizes that are nearer than this share of the axis, as 4095 and 4096 are, can't be told apart. */
const LEAST_GAP = 0.025;
const EITHER_OPERATION = "TFLOP/s or TOP/s";

/** Where work is declared, first the rate that limits the largest member.
 * @param {Comparison[]} members @returns {Metric[]} */
export function familyMetrics(members) {
  const bySize = [...members].sort((a, b) => (a.after ?? 0) - (b.after ?? 0));
  const { metric, unit, better } = bySize[Math.floor(bySize.length / 2)].benchmark;
  const main = { name: metric, label: metricLabel(metric), unit, better };
  /** @type {Map<string, Metric>} */
  const rates = new Map();
  for (const rate of bySize.toReversed().flatMap(({ benchmark }) => ratesOf(benchmark))) {
    const mixed = rates.has(rate.name) && rates.get(rate.name)?.label !== rate.label;
    const either = { label: EITHER_OPERATION, unit: { ...rate.unit, name: EITHER_OPERATION } };
    if (rate.name !== main.name) rates.set(rate.name, mixed ? { ...rate, ...either } : rate);
  }
  const declared = [...rates.values()].filter((rate) => rate.name !== "rate");
  return [...declared, main, ...[...rates.values()].filter((rate) => rate.name === "rate")];
}

/** A member's value in the head run. @param {Comparison} member @param {Metric} metric */
export function valueIn({ benchmark, after }, metric) {
  const rate = ratesOf(benchmark).find(({ name }) => name === metric.name);
  if (rate) return after ? rate.amount / after : null;
  return benchmark.unit.base === metric.unit.base ? after : null;
}

/** The unit that suits this member best. @param {Comparison} member @param {Metric} metric */
export function unitIn({ benchmark }, metric) {
  return ratesOf(benchmark).find(({ name }) => name === metric.name)?.unit ?? benchmark.unit;
}

/** The dimension with the most values picks a row's colour, and the others its dash.
 * @param {Grid} grid @returns {Pen[]} */
export function rowPens({ rows, down }) {
  const sizes = down.map(({ values }) => values.length);
  const chief = sizes.indexOf(Math.max(...sizes));
  const others = rows.map(({ values }) => values.filter((_, i) => i !== chief).join("\0"));
  const dashes = [...new Set(others)];
  const byDimension = down.length > 1 && dashes.length <= Object.keys(DASHES).length;
  return rows.map(({ values }, i) =>
    byDimension
      ? pen(down[chief].values.indexOf(values[chief]), dashes.indexOf(others[i]))
      : pen(i, Math.floor(i / LINE_COLOURS)),
  );
}

/**
 * @param {Grid} grid
 * @param {Dimension} across
 * @param {Metric} metric
 * @param {(member: Comparison) => string} urlOf
 * @returns {Figure}
 */
export function sweepFigure(grid, across, metric, urlOf) {
  const cells = grid.rows.flatMap((row) => row.cells);
  const values = cells.map((member) => (member ? valueIn(member, metric) : null));
  const spacing = spacingOf(across);
  const xs = grid.columns.map((column, i) => (spacing === "even" ? i : Number(column)));
  const pens = rowPens(grid);
  const lines = grid.rows.map((_, row) =>
    xs.map((_, column) => row * xs.length + column).filter((cell) => values[cell] !== null),
  );
  const y = (/** @type {number} */ cell) => (values[cell] ?? 0) / metric.unit.scale;
  /** @type {Trace[]} */
  const traces = lines.map((line, row) => ({
    type: "scatter",
    mode: across.numeric ? "lines+markers" : "markers",
    hoverinfo: "none",
    cliponaxis: false,
    x: line.map((cell) => xs[cell % xs.length] + (across.numeric ? 0 : dodge(row, lines.length))),
    y: line.map(y),
    customdata: line,
    line: { color: pens[row].colour, dash: pens[row].dash, width: 1.5 },
    marker: { symbol: pens[row].symbol, size: across.numeric ? 7 : 9 },
  }));
  const declared = ["flops", "bandwidth", "peak"].includes(metric.name);
  const log = !declared && isWide(lines.flat().map(y));
  const memberAt = (/** @type {number} */ cell) => /** @type {Comparison} */ (cells[cell]);
  return {
    label: `${metric.label} against ${across.label}. The table has the values.`,
    traces,
    layout: {
      xaxis: acrossAxis(across, xs, spacing),
      yaxis: { ...valueAxis(metric, log), rangemode: "tozero" },
      hovermode: "closest",
      dragmode: false,
    },
    preview: lines[0].map((cell) => [cell, y(cell)]),
    describe: (cell) => [
      h("p", {}, h("strong", {}, formatValue(values[cell] ?? 0, unitIn(memberAt(cell), metric)))),
      h("p", { class: "message" }, memberAt(cell).benchmark.short),
    ],
    choose: (cell) => follow(urlOf(memberAt(cell))),
  };
}

/** Sets a category's markers side by side. @param {number} row @param {number} rows */
function dodge(row, rows) {
  return (row - (rows - 1) / 2) * Math.min(0.06, 0.6 / rows);
}

/** @param {number[]} numbers */
function isWide(numbers) {
  const [low, high] = extent(numbers);
  return low > 0 && high > WIDE_SPAN * low;
}

/** @param {Dimension} across @returns {"even" | "linear" | "log"} */
function spacingOf({ values, numeric }) {
  if (!numeric) return "even";
  const sizes = values.map(Number);
  const [low, high] = extent(sizes);
  const log = isWide(sizes) || (sizes.length > 2 && low > 0 && high >= 4 * low);
  const places = log ? sizes.map(Math.log) : sizes;
  const least = LEAST_GAP * (places[places.length - 1] - places[0]);
  const crowded = places.some((place, i) => i > 0 && place - places[i - 1] < least);
  if (crowded && sizes.length <= MOST_TICKS) return "even";
  return log ? "log" : "linear";
}

/** @param {Dimension} across @param {number[]} xs @param {"even" | "linear" | "log"} spacing */
function acrossAxis({ label, values, numeric }, xs, spacing) {
  const ticktext = values.map((value) => plotText(cutShort(value, 28)));
  const remark = numeric && spacing === "even" ? " (not to scale)" : "";
  return plotAxis({
    title: { text: plotText(cutShort(label, 60) + remark), standoff: 8 },
    type: spacing === "log" ? "log" : "linear",
    showgrid: numeric,
    ticks: "outside",
    tickcolor: "transparent",
    ...(spacing === "even" ? { range: [-0.5, xs.length - 0.5] } : {}),
    ...(numeric && xs.length > MOST_TICKS ? {} : { tickvals: xs, ticktext }),
  });
}
