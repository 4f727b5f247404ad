// What a benchmark's chart draws: its own series, and those that are laid over it.

import { allBenchmarks, loadItem, loadTimeline } from "../app/data.js";
import { changeState, currentRoute } from "../app/route.js";
import { actionMenu } from "../widgets/controls.js";
import { nodes } from "../widgets/dom.js";
import { cutShort } from "../widgets/format.js";
import { pen } from "../widgets/legend.js";
import { linkPoints, seriesOf } from "./series.js";
/** @import { Benchmark, Timeline } from "../app/data.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Pen } from "../widgets/legend.js" */
/** @import { Series } from "./series.js" */

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {Timeline} timeline
 * @property {Series} series
 * @property {StoredBenchmark} stored
 * @property {Pen} pen
 * @property {Overlay} [overlay]
 */

/** Another series that could be drawn; `key=value` in the URL asks for it.
 * @typedef {{key: string, value: string, label: string, benchmark: Benchmark}} Overlay */

const BRANCH_KEY = "with-branch";

/** @param {Benchmark} benchmark @param {Line} own @returns {Overlay[]} */
export function possibleOverlays(benchmark, { timeline, series }) {
  const sameNamed = allBenchmarks().filter(
    (other) => other.name === benchmark.name && other !== benchmark,
  );
  const machines = sameNamed
    .filter((other) => other.timeline.suite === timeline.suite)
    .map((other) => {
      const value = other.timeline.machine ?? "";
      return { key: "with-machine", value, label: value || "No machine", benchmark: other };
    });
  const suites = sameNamed
    .filter((other) => other.timeline.machine === timeline.machine)
    .map((other) => {
      const { suite, label } = other.timeline;
      return { key: "with-suite", value: suite, label, benchmark: other };
    });
  const branchNames = new Set(series.points.flatMap(({ run }) => timeline.runs[run].branch ?? []));
  const branches = [...branchNames].map((value) => {
    return { key: BRANCH_KEY, value, label: `Branch ${value}`, benchmark };
  });
  const relatives = timeline.benchmarks
    .filter((other) => other.family === benchmark.family && other !== benchmark)
    .map((other) => {
      const label = other.variant || other.short;
      return { key: "with", value: other.name, label, benchmark: other };
    });
  return [...machines, ...suites, ...branches, ...relatives];
}

/** @param {Benchmark} benchmark */
export async function loadBenchmark(benchmark) {
  const timeline = await loadTimeline(benchmark.timeline);
  /** @type {StoredBenchmark} */
  const stored = await loadItem(timeline.seriesFiles, benchmark.position);
  return { timeline, stored, metrics: seriesOf(benchmark, stored) };
}

/** The same metric of another series. It has no points if that one lacks the metric.
 * @param {Overlay} overlay @param {Series} like @param {number} position @returns {Promise<Line>} */
export async function loadOverlay(overlay, like, position) {
  const { timeline, stored, metrics } = await loadBenchmark(overlay.benchmark);
  const line = { timeline, stored, overlay, pen: pen(position, position) };
  if (overlay.key === BRANCH_KEY) {
    return { ...line, label: overlay.label, series: onBranch(like, timeline, overlay.value) };
  }
  const sameNamed = metrics.filter((each) => (like.main ? each.main : each.name === like.name));
  const series = sameNamed.find(({ unit, name }) => unit === like.unit || name === "flops");
  if (!series) {
    const why = sameNamed[0] ? `measured in ${sameNamed[0].unit || "no unit"}` : "not measured";
    const empty = { ...like, points: [], breaks: [], levels: [] };
    return { ...line, label: `${overlay.label} (${why})`, series: empty };
  }
  const [method, ownMethod] = [series, like].map(({ methods }) => methods?.at(-1)?.text ?? "host");
  const differences = nodes([
    series.unit !== like.unit && series.label,
    series.rival !== like.rival && `over ${series.rival}`,
    method !== ownMethod && `timed by ${method}`,
  ]);
  const label = overlay.label + (differences.length > 0 ? ` (${differences.join(", ")})` : "");
  return { ...line, label, series };
}

/** A branch's side runs, as a line of their own.
 * @param {Series} series @param {Timeline} timeline @param {string} branch @returns {Series} */
function onBranch(series, { runs }, branch) {
  const points = series.points
    .filter(({ run }) => runs[run].branch === branch)
    .map((point) => ({ ...point, side: false }));
  return { ...series, points: linkPoints(points), breaks: [], levels: [] };
}

/** @param {Overlay} overlay */
export function isOverlaid({ key, value }) {
  return currentRoute().state.getAll(key).includes(value);
}

/** @param {Overlay} overlay */
export function flipOverlay(overlay) {
  const { key, value } = overlay;
  const others = currentRoute()
    .state.getAll(key)
    .filter((other) => other !== value);
  changeState({ [key]: isOverlaid(overlay) ? others : [...others, value] });
}

/** @param {Overlay[]} overlays */
export function overlayMenu(overlays) {
  const offered = overlays.filter((overlay) => !isOverlaid(overlay));
  /** @type {Choice[]} */
  const choices = offered.map(({ label }, i) => [String(i), cutShort(label, 80)]);
  const choose = (/** @type {string} */ i) => i && flipOverlay(offered[Number(i)]);
  return offered.length > 0 && actionMenu("Overlay", [["", "Overlay…"], ...choices], "", choose);
}
