// A chart as Plotly's traces.

import { themeColour } from "../app/theme.js";
import { axisLabel } from "../metrics/rates.js";
import { counted, readableUnit } from "../widgets/format.js";
import { lineAtOne, valueAxis } from "../widgets/plot.js";
import { eventLayout } from "./events.js";
import { describeSlot } from "./run.js";
/** @import { Figure, Trace } from "../widgets/plot.js" */
/** @import { Chart, PlacedPoint } from "./chart.js" */
/** @import { Line } from "./lines.js" */
/** @import { Point } from "./series.js" */

/** Markers are what makes a long series slow. */
const MOST_MARKERS = 200;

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
  const events = eventLayout(chart, width);
  if (series.rival && !chart.log) events.shapes?.push(lineAtOne());
  return {
    label: `${series.label} of ${name} over ${counted(own.length, "run")}. The table has the values.`,
    traces: traces.filter((trace) => trace.x?.length),
    layout: {
      xaxis: axis.layout(width),
      yaxis: { ...valueAxis(valueTitle(chart), series.better, chart.log), range: chart.range },
      ...events,
      hovermode: "x",
      // On a touch screen, dragging has to scroll the page.
      dragmode: matchMedia("(pointer: coarse)").matches ? false : "zoom",
    },
    preview: own.map(({ slot, value }) => [axis.position(slot), chart.clamped(value)]),
    describe: (slot) => describeSlot(chart, slot),
    choose: (slot) => chart.pin(series.points.find((p) => axis.slotOf(chart.own, p.run) === slot)),
    zoom: (range) => axis.zoomToRange(range),
    zoomed: axis.zoomed,
  };
}

/** It must be true of every line. @param {Chart} chart */
function valueTitle({ lines, series, unit }) {
  if (lines.some((line) => line.series.rival !== series.rival)) return "Speed-up (×)";
  const other = lines.find((line) => line.series.unit !== series.unit)?.series.unit;
  return (
    axisLabel(series.label, unit) + (other ? ` or ${readableUnit(unit.scale, other).name}` : "")
  );
}

/** Whether a run of the main line before this point lacks the series.
 * @param {Line} line @param {Point} point */
export function followsGap({ timeline }, { run, previous, side }) {
  if (side || !previous || timeline.runs[run].side) return false;
  return timeline.runs.slice(previous.run + 1, run).some((between) => !between.side);
}

/** @param {Line} line @param {Point} point */
export function isDoubtful({ stored }, { run }) {
  return Boolean(stored.doubts?.[run]);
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
  const apart = (/** @type {Point} */ point) => !point.previous || followsGap(line, point);
  const broken = main.flatMap((point, i) => (i && apart(point) ? [null, point] : [point]));
  const gaps = main.flatMap((point, i) =>
    i && followsGap(line, point) ? [main[i - 1], point, null] : [],
  );
  const sparse = main.length <= MOST_MARKERS;
  const hollow = { color: themeColour("surface"), line: { color: colour, width: 1.5 } };
  return [
    pointTrace(chart, gaps, {
      mode: "lines",
      hoverinfo: "skip",
      line: { color: colour, dash: "dot", width: 1 },
    }),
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
  const levels = (chart.series.levels ?? []).filter(([from, to]) => to > from);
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
  const [own, every] = [chart.points[0], chart.points.flat()];
  const color = themeColour("ink");
  /** @param {PlacedPoint[]} points @param {string} symbol @param {number} size */
  const flags = (points, symbol, size) => {
    const within = points
      .slice(-MOST_MARKERS)
      .map((point) => ({ ...point, value: chart.clamped(point.value) }));
    const marker = { symbol, size, color, line: { color, width: 1.25 } };
    return pointTrace(chart, within, { marker, hoverinfo: "skip", cliponaxis: false });
  };
  const doubtful = chart.lines.flatMap((line, i) =>
    chart.points[i].filter((point) => isDoubtful(line, point)),
  );
  const pinned = own.filter((point) => point.run === chart.pinned?.run);
  const above = every.filter((point) => point.value > chart.clamped(point.value));
  const below = every.filter((point) => point.value < chart.clamped(point.value));
  return [
    flags(doubtful, "x-thin", 7),
    flags(above, "triangle-up-open", 7),
    flags(below, "triangle-down-open", 7),
    flags(pinned, "circle-open", 13),
  ];
}
