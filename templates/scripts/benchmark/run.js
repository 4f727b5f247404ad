// One run of a benchmark: in a tooltip, and pinned beside the chart.

import { changeState, viewUrl } from "../app/route.js";
import { signButton } from "../widgets/controls.js";
import { byId, dotted, h } from "../widgets/dom.js";
import {
  formatDay,
  formatDifference,
  formatNumber,
  formatTime,
  formatValue,
  shortId,
} from "../widgets/format.js";
import { swatch } from "../widgets/legend.js";
import { commitLink, diffLink, effectLabel, factList, heading } from "../widgets/parts.js";
import { happeningsAt } from "./events.js";
/** @import { Child } from "../widgets/dom.js" */
/** @import { Chart } from "./chart.js" */
/** @import { Line } from "./lines.js" */
/** @import { Point } from "./series.js" */

/** @param {Chart} chart @param {number} slot @returns {Child[]} */
export function describeSlot(chart, slot) {
  const run = chart.axis.runs[slot];
  const found = chart.points.map((points) => points.find((point) => point.slot === slot));
  const values = chart.lines.map((line, i) => {
    const point = found[i];
    const name = chart.lines.length > 1 && h("small", {}, swatch(line.pen), ` ${line.label}`);
    return point && h("p", {}, name, valueLabel(point, chart.series.unit));
  });
  return [
    ...values,
    h("p", { class: "message" }, run.subject),
    h("p", { class: "muted" }, dotted([shortId(run.commit), run.author, formatDay(run.time)])),
    found[0] && remarksOn(chart.own, found[0]),
  ];
}

/** @param {Point} point @param {Unit} unit @returns {Child[]} */
function valueLabel(point, unit) {
  const difference = differenceOf(point);
  return [
    h("strong", {}, formatValue(point.value, unit)),
    difference && h("span", { class: "muted" }, ` ${difference} from the run before`),
  ];
}

/** @param {Point} point */
export function differenceOf({ previous, value }) {
  return previous ? formatDifference(previous.value, value) : "";
}

/** @param {Point} point @param {Unit} unit */
export function spreadOf({ repeated, low, high, spread }, unit) {
  if (repeated) return `${formatNumber(low / unit.scale)} to ${formatValue(high, unit)}`;
  return spread === null ? "" : `± ${formatValue(spread, unit, 2)}`;
}

/** Why a run is off the main line or doubtful. @param {Line} line @param {Point} point */
export function cautionsOn({ timeline, doubts }, { run }) {
  const { side } = timeline.runs[run];
  const doubted = (doubts[run] ?? []).map((doubt) => `Doubtful: ${doubt}`);
  return side ? [`Side run: ${side}`, ...doubted] : doubted;
}

/** @param {Line} line @param {Point} point */
function remarksOn(line, point) {
  const happenings = happeningsAt(line, point.run);
  const step = happenings.some(({ change }) => change && change.shape !== "drift");
  const unsure = step && line.timeline.runs[point.run].followsUnmeasured;
  const remarks = [
    ...happenings.map(({ text, change }) =>
      h("li", {}, change ? effectLabel({ ...change, effect: text }) : text),
    ),
    ...(unsure ? [h("li", { class: "muted" }, "The cause may be an unmeasured commit")] : []),
    ...cautionsOn(line, point).map((text) => h("li", {}, text)),
  ];
  return remarks.length > 0 && h("ul", { class: "remarks" }, remarks);
}

/** @param {Chart} chart @param {Point} point */
export function runPanel(chart, point) {
  const { timeline, series } = chart.own;
  const run = timeline.runs[point.run];
  const earlier = point.previous && timeline.runs[point.previous.run];
  return h(
    "section",
    { class: "panel run", "aria-live": "polite" },
    heading(chart.pinned ? "Pinned run" : "Newest run", null, pinButtons(chart, point)),
    h("p", { class: "reading" }, valueLabel(point, series.unit)),
    remarksOn(chart.own, point),
    h("p", { class: "message" }, run.subject),
    factList("facts-list", [
      ["Commit", commitLink(run)],
      ["Author", run.author],
      ["Date", formatTime(run.time).slice(0, 16)],
      [point.repeated ? "Repeats" : "Spread", spreadOf(point, series.unit)],
    ]),
    earlier && linksSince(earlier, run, timeline),
    environmentOf(timeline.runs, point.run),
  );
}

/** @param {Chart} chart @param {Point} point */
function pinButtons(chart, point) {
  const { points } = chart.series;
  return h(
    "div",
    { class: "segments" },
    signButton("←", "Earlier run", () => chart.movePin(-1), point === points[0]),
    signButton("→", "Later run", () => chart.movePin(1), point === points.at(-1)),
    chart.pinned && signButton("×", "Unpin", () => changeState({ run: null })),
  );
}

/** @param {Run} earlier @param {Run} run @param {Timeline} timeline */
function linksSince(earlier, run, { suite, machine }) {
  const compare = viewUrl("compare", { suite, machine, base: earlier.key, head: run.key });
  return h(
    "p",
    { class: "actions" },
    diffLink(`Diff since ${shortId(earlier.commit)}`, earlier.commit, run),
    h("a", { href: compare }, "Compare all benchmarks"),
  );
}

/** @param {Run[]} runs @param {number} position */
function environmentOf(runs, position) {
  const given = runs.slice(0, position + 1).findLast((run) => run.environment);
  const facts = Object.entries(given?.environment ?? {});
  const title = h("summary", {}, "Environment");
  // It stays open while the reader steps from run to run.
  const attributes = { id: "environment", open: byId("environment")?.hasAttribute("open") };
  return facts.length > 0 && h("details", attributes, title, factList("facts-list", facts));
}
