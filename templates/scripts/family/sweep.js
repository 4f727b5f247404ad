// One run of a family as a chart: a metric against size, with a line for each row of the grid.

import { follow } from "../app/route.js";
import { themeColour } from "../app/theme.js";
import { axisLabel } from "../metrics/rates.js";
import { h } from "../widgets/dom.js";
import { counted, cutShort, formatValue, readableUnit } from "../widgets/format.js";
import { DASHES, legend, pen, swatch } from "../widgets/legend.js";
import { extent } from "../widgets/lists.js";
import { LINE_COLOURS, lineAtOne, plotAxis, plotText, valueAxis } from "../widgets/plot.js";
import { sizeOf } from "./grid.js";
import { memberUrl } from "./metrics.js";
/** @import { Pair } from "../compare/pair.js" */
/** @import { Pen } from "../widgets/legend.js" */
/** @import { Figure, Trace } from "../widgets/plot.js" */
/** @import { Dimension, Grid, GridRow } from "./grid.js" */
/** @import { FamilyMetric } from "./metrics.js" */

/** An axis that spans more than this factor is logarithmic, unless it shows a declared rate. */
const WIDE_SPAN = 20;
const MOST_TICKS = 24;
/** More lines than so many can't be told apart. The heat map has all rows. */
const MOST_LINES = 24;
/** Sizes that are nearer than this share of the axis, as 4095 and 4096 are, can't be told apart. */
const LEAST_GAP = 0.025;
/** A speed-up's axis has room on both sides of 1. Plotly takes a list, unlike its types. @type {any} */
const AROUND_ONE = [0.95, 1.05];

/** The dimension with the most values picks a row's colour, and the others its dash.
 * @param {Grid} grid @returns {Pen[]} */
function rowPens({ rows, down }) {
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

/** The rows that get a line. @param {Grid} grid @returns {Grid} */
function drawnPart(grid) {
  return { ...grid, rows: grid.rows.slice(0, MOST_LINES) };
}

/** @param {Grid} whole @param {FamilyMetric} metric */
export function sweepLegend(whole, metric) {
  const grid = drawnPart(whole);
  const further = whole.rows.length - grid.rows.length;
  const pens = rowPens(grid);
  const members = grid.rows.flatMap(({ cells }) => cells.filter((member) => member !== undefined));
  const lacking = members.filter((member) => member.now && !metric.read(member)).length;
  const drawn = (/** @type {GridRow} */ { cells }) =>
    cells.some((member) => member && metric.read(member));
  return legend([
    ...grid.rows.map(
      (row, i) => grid.rows.length > 1 && drawn(row) && [swatch(pens[i]), row.label],
    ),
    members.some(({ now }) => now?.doubt) && [h("span", { class: "key doubt" }), "doubtful"],
    further > 0 && [
      h("strong", {}, `${counted(further, "more line")}: narrow them with the menus`),
    ],
    lacking > 0 && [`Not drawn: ${counted(lacking, "member")} without this metric`],
  ]);
}

/** @param {Grid} whole @param {Dimension} across @param {FamilyMetric} metric @returns {Figure} */
export function sweepFigure(whole, across, metric) {
  const grid = drawnPart(whole);
  const cells = grid.rows.flatMap((row) => row.cells);
  const values = cells.map((member) => (member ? metric.read(member) : null));
  const known = values.filter((value) => value !== null);
  const [, largest] = extent(known.map(({ value }) => value));
  const units = [...new Set(known.map(({ unit }) => unit))].sort();
  const [unit, ...otherUnits] = units.map((base) => readableUnit(largest, base));
  const spacing = spacingOf(across);
  const xs = across.values.map((value, i) => (spacing === "even" ? i : sizeOf(value)));
  const pens = rowPens(grid);
  const lines = grid.rows.map((_, row) =>
    xs.map((_, column) => row * xs.length + column).filter((cell) => values[cell] !== null),
  );
  const y = (/** @type {number} */ cell) => (values[cell]?.value ?? 0) / unit.scale;
  /** @param {number} cell */
  const x = (cell) =>
    xs[cell % xs.length] + (across.numeric ? 0 : dodge(Math.floor(cell / xs.length), lines.length));
  /** @type {Trace[]} */
  const traces = lines.map((line, row) => ({
    type: "scatter",
    mode: across.numeric ? "lines+markers" : "markers",
    hoverinfo: "none",
    cliponaxis: false,
    x: line.map(x),
    y: line.map(y),
    customdata: line,
    line: { color: pens[row].colour, dash: pens[row].dash, width: 1.5 },
    marker: { symbol: pens[row].symbol, size: across.numeric ? 7 : 9 },
  }));
  const doubtful = lines.flat().filter((cell) => cells[cell]?.now?.doubt);
  const marker = { symbol: "x-thin", size: 10, line: { color: themeColour("ink"), width: 1.25 } };
  if (doubtful.length > 0) {
    traces.push({
      type: "scatter",
      mode: "markers",
      hoverinfo: "skip",
      x: doubtful.map(x),
      y: doubtful.map(y),
      marker,
    });
  }
  const log = !metric.declared && !metric.rival && isWide(lines.flat().map(y));
  const title =
    otherUnits.length > 0
      ? [unit, ...otherUnits].map(({ name }) => name).join(" or ")
      : unit && axisLabel(metric.label, unit);
  const memberAt = (/** @type {number} */ cell) => /** @type {Pair} */ (cells[cell]);
  return {
    label: `${metric.label} against ${across.label}. The table has the values.`,
    traces,
    layout: {
      xaxis: acrossAxis(across, grid.columns, xs, spacing),
      yaxis: {
        ...valueAxis(title ?? metric.label, metric.better, log),
        ...(metric.rival ? { autorangeoptions: { include: AROUND_ONE } } : { rangemode: "tozero" }),
        ...(log && { dtick: "D2" }),
      },
      shapes: metric.rival ? [lineAtOne()] : [],
      hovermode: "closest",
      dragmode: false,
    },
    preview: lines[0].map((cell) => [cell, y(cell)]),
    describe: (cell) => [
      h(
        "p",
        {},
        h("strong", {}, values[cell] && formatValue(values[cell].value, values[cell].unit)),
      ),
      h("p", { class: "message" }, memberAt(cell).benchmark.short),
      doubtful.includes(cell) && h("p", {}, `Doubtful: ${memberAt(cell).now?.doubt?.text}`),
    ],
    choose: (cell) => follow(memberUrl(memberAt(cell), metric)),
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
  const sizes = values.map(sizeOf);
  const [low, high] = extent(sizes);
  const log = isWide(sizes) || (sizes.length > 2 && low > 0 && high >= 4 * low);
  const places = log ? sizes.map(Math.log) : sizes;
  const least = LEAST_GAP * (places[places.length - 1] - places[0]);
  const crowded = places.some((place, i) => i > 0 && place - places[i - 1] < least);
  if (crowded && sizes.length <= MOST_TICKS) return "even";
  return log ? "log" : "linear";
}

/** @param {Dimension} across @param {string[][]} columns @param {number[]} xs
 * @param {"even" | "linear" | "log"} spacing */
function acrossAxis({ label, numeric }, columns, xs, spacing) {
  const ticktext = columns.map((texts) =>
    texts.map((text) => plotText(cutShort(text, 28))).join("<br>"),
  );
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
