// What a benchmark's chart draws: its own series, and those that are laid over it.

import { loadBenchmark, loadTimeline } from "../app/data.js";
import { changeState, currentRoute } from "../app/route.js";
import { absence } from "../app/trouble.js";
import { timelinesWith } from "../overview/cards.js";
import { menu } from "../widgets/controls.js";
import { cutShort } from "../widgets/format.js";
import { pen } from "../widgets/legend.js";
import { seriesOf } from "./series.js";
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Pen } from "../widgets/legend.js" */
/** @import { Series } from "./series.js" */

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {Timeline} timeline
 * @property {Series} series
 * @property {StoredBenchmark["doubts"]} doubts
 * @property {Pen} pen
 * @property {Overlay} [overlay]
 */

/** Another series that could be drawn; `key=value` in the URL asks for it.
 * @typedef {{key: string, value: string, label: string, listed: TimelineSummary, name: string}} Overlay */

/** @param {Timeline} timeline @param {Benchmark} benchmark @returns {Overlay[]} */
export function possibleOverlays(timeline, { name, family }) {
  const others = timelinesWith(name).filter((listed) => listed.file !== timeline.file);
  const machines = others
    .filter((listed) => listed.suite === timeline.suite)
    .map((listed) => {
      const value = listed.machine ?? "";
      return { key: "with-machine", value, label: value || "No machine", listed, name };
    });
  const suites = others
    .filter((listed) => listed.suite !== timeline.suite && listed.machine === timeline.machine)
    .map((listed) => ({
      key: "with-suite",
      value: listed.suite,
      label: listed.label,
      listed,
      name,
    }));
  const relatives = timeline.benchmarks
    .filter((other) => other.family === family && other.name !== name)
    .map((other) => {
      const label = other.variant || other.short;
      return { key: "with", value: other.name, label, listed: timeline, name: other.name };
    });
  return [...machines, ...suites, ...relatives];
}

/** The same metric of another series. It has no points if that one lacks the metric.
 * @param {Overlay} overlay @param {Series} like @param {number} position @returns {Promise<Line>} */
export async function loadOverlay(overlay, like, position) {
  const timeline = await loadTimeline(overlay.listed);
  const benchmark = findBenchmark(timeline, overlay.name);
  const stored = await loadBenchmark(timeline, benchmark);
  const found = seriesOf(benchmark, stored).find(
    ({ name, unit }) => name === like.name && (unit.base === like.unit.base || name === "flops"),
  );
  return {
    label: found ? overlay.label : `${overlay.label} (not measured)`,
    timeline,
    series: found ?? { ...like, points: [] },
    doubts: stored.doubts,
    pen: pen(position, position),
    overlay,
  };
}

/** @param {Timeline} timeline @param {string} name */
export function findBenchmark(timeline, name) {
  const found = timeline.benchmarks.find((benchmark) => benchmark.name === name);
  if (!found) throw absence(name || "This benchmark");
  return found;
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
  return offered.length > 0 && menu("Overlay", [["", "Overlay…"], ...choices], "", choose);
}
