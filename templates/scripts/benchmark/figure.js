// A chart as Plotly's traces.

import { themeColour } from "../app/theme.js";
import { counted } from "../widgets/format.js";
import { valueAxis } from "../widgets/plot.js";
import { eventLayout } from "./events.js";
import { describeSlot } from "./run.js";
/** @import { Figure } from "../widgets/plot.js" */
/** @import { Chart, PlacedPoint } from "./chart.js" */
/** @import { Line } from "./lines.js" */

/** Markers are what makes a long series slow. */
const MOST_MARKERS = 200;

/** @typedef {Partial<Plotly.PlotData>} Trace */

/** @param {Chart} chart @param {string} name @param {number} width @returns {Figure} */
export function benchmarkFigure(chart, name, width) {
  const { axis, series } = chart;
  const own = chart.points[0];
  const traces = [
    ...spreadTraces(chart),
    ...chart.lines.flatMap((line, i) => lineTraces(chart, line, chart.points[i])),
    levelTrace(chart),
    ...flagTraces(chart),
  ];
  return {
    label: `${series.label} of ${name} over ${counted(own.length, "run")}. The table has the values.`,
    traces: traces.filter((trace) => trace.x?.length),
    layout: {
      xaxis: axis.layout(width),
      yaxis: { ...valueAxis(series, chart.log), range: chart.range },
      ...eventLayout(chart, width),
      hovermode: "x",
      // On a touch screen, dragging has to scroll the page.
      dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom",
    },
    preview: own.map(({ slot, value }) => [axis.position(slot), chart.clamped(value)]),
    describe: (slot) => describeSlot(chart, slot),
    choose: (slot) => chart.pin(series.points.find((p) => axis.slotOf(chart.own, p.run) === slot)),
    zoom: (range) => axis.zoomToRange(range),
  };
}

/** Points that can be hovered; a null leaves a gap in a line.
 * @param {Chart} chart @param {(PlacedPoint | null)[]} points @param {Trace} style @returns {Trace} */
function pointTrace(chart, points, style) {
  return {
    type: "scatter",
    mode: "markers",
    hoverinfo: "none",
    x: points.map((point) => point && chart.axis.x(point.slot)),
    y: points.map((point) => point && chart.y(point.value)),
    customdata: points.map((point) => point && point.slot),
    ...style,
  };
}

/** @param {Chart} chart @param {Line} line @param {PlacedPoint[]} points @returns {Trace[]} */
function lineTraces(chart, line, points) {
  const { colour, dash, symbol } = line.pen;
  const main = points.filter((point) => !point.side);
  const broken = main.flatMap((point, i) => (i && !point.previous ? [null, point] : [point]));
  const sparse = main.length <= MOST_MARKERS;
  const hollow = { color: themeColour("surface"), line: { color: colour, width: 1.5 } };
  return [
    pointTrace(chart, broken, {
      mode: sparse ? "lines+markers" : "lines",
      line: { color: colour, dash, width: sparse ? 1.5 : 1 },
      marker: { symbol, size: main.length > 60 ? 4 : 6 },
    }),
    pointTrace(chart, points.filter((point) => point.side).slice(-MOST_MARKERS), {
      marker: { symbol, size: 7, ...hollow },
    }),
  ];
}

/** A band around the benchmark's own line. @param {Chart} chart @returns {Trace[]} */
function spreadTraces(chart) {
  if (!chart.spreadFits()) return [];
  const main = chart.points[0].filter((point) => !point.side);
  const floor = chart.log ? chart.clamped(0) / 10 : -Infinity;
  const lows = main.map((point) => ({ ...point, value: Math.max(point.low, floor) }));
  const highs = main.map((point) => ({ ...point, value: point.high }));
  /** @type {Trace} */
  const edge = { mode: "lines", hoverinfo: "skip", line: { width: 0 } };
  return [
    pointTrace(chart, lows, edge),
    pointTrace(chart, highs, { ...edge, fill: "tonexty", fillcolor: themeColour("band") }),
  ];
}

/** @param {Chart} chart @returns {Trace} */
function levelTrace(chart) {
  const levels = chart.series.levels.filter(([from, to]) => to > from);
  const x = (/** @type {number} */ run) => chart.axis.x(chart.axis.slotOf(chart.own, run));
  return {
    type: "scatter",
    mode: "lines",
    hoverinfo: "skip",
    x: levels.flatMap(([from, to]) => [x(from), x(to), null]),
    y: levels.flatMap(([, , first, last]) => [chart.y(first), chart.y(last), null]),
    line: { color: themeColour("level"), width: 1.25 },
    opacity: 0.75,
  };
}

/** Doubtful points, those off the scale, and the pinned one. @param {Chart} chart */
function flagTraces(chart) {
  const own = chart.points[0];
  const color = themeColour("ink");
  /** @param {PlacedPoint[]} points @param {string} symbol @param {number} size */
  const flags = (points, symbol, size) => {
    const within = points
      .slice(-MOST_MARKERS)
      .map((point) => ({ ...point, value: chart.clamped(point.value) }));
    const marker = { symbol, size, color, line: { color, width: 1.25 } };
    return pointTrace(chart, within, { marker, hoverinfo: "skip", cliponaxis: false });
  };
  const doubtful = own.filter((point) => point.run in chart.own.doubts);
  const pinned = own.filter((point) => point.run === chart.pinned?.run);
  const above = own.filter((point) => point.value > chart.clamped(point.value));
  const below = own.filter((point) => point.value < chart.clamped(point.value));
  return [
    flags(doubtful, "x-thin", 7),
    flags(above, "triangle-up-open", 7),
    flags(below, "triangle-down-open", 7),
    flags(pinned, "circle-open", 13),
  ];
}
