// How a benchmark stands: the change that it is known by, and the filters and orders that follow.

import { fitsTimeline, site } from "../app/data.js";
import { chosenRange, rangeStart } from "../app/ranges.js";
import { matcher, naturalOrder } from "../widgets/format.js";
import { extent, highestFirst } from "../widgets/lists.js";
/** @import { Benchmark } from "../app/data.js" */

/** A benchmark that passed the filters. `lead` is its most severe change that stands in the range.
 * @typedef {{benchmark: Benchmark, since: number, changes: Change[], lead?: Change}} Standing */

/** A share of the level. */
const NOISY = 0.05;
/** Above that of any change. */
export const FAILURE_SEVERITY = 100;

/** @type {Map<string, (standing: Standing) => unknown>} */
export const STATUSES = new Map();
STATUSES.set("regressed", ({ changes }) => changes.some((each) => isStanding(each, "regression")))
  .set("improved", ({ changes, lead }) => {
    return lead?.kind === "improvement" && changes.some((each) => isStanding(each, "improvement"));
  })
  .set("unconfirmed", ({ changes }) => changes.some(({ shape }) => shape === "unconfirmed"))
  .set("failing", ({ benchmark }) => benchmark.failure)
  .set("steady", ({ benchmark, changes }) => changes.length === 0 && !benchmark.failure)
  .set("noisy", ({ benchmark }) => benchmark.labels || (benchmark.noise ?? 0) >= NOISY)
  .set("doubtful", ({ benchmark }) => benchmark.doubts);

/** @type {Map<string, (shown: Standing[]) => Standing[]>} */
export const CARD_ORDERS = new Map([
  ["worst", (shown) => highestFirst(shown, badness)],
  ["best", (shown) => highestFirst(shown, (each) => -badness(each))],
  ["recent", (shown) => highestFirst(highestFirst(shown, badness), lastChangeTime)],
  ["noise", (shown) => highestFirst(shown, ({ benchmark }) => benchmark.noise ?? 0)],
  ["name", (shown) => shown.toSorted((a, b) => naturalOrder(a.benchmark.name, b.benchmark.name))],
]);

/** @param {Change} change @param {Change["kind"]} kind */
function isStanding(change, kind) {
  return change.stands && change.kind === kind && change.shape !== "unconfirmed";
}

/** The benchmarks that the URL's filters let through, the retired among them.
 * @param {URLSearchParams} state @returns {Standing[]} */
export function filteredBenchmarks(state) {
  const [found, status] = [matcher(state.get("q")), STATUSES.get(state.get("status") ?? "")];
  const range = chosenRange(state)?.key;
  return site()
    .timelines.filter((timeline) => fitsTimeline(state, timeline))
    .flatMap((timeline) => {
      const since = rangeStart(timeline, range);
      return timeline.benchmarks
        .filter(
          (each) => (each.lastRun > since || each.failure) && found(each.name, timeline.label),
        )
        .map((benchmark) => standingOf(benchmark, since));
    })
    .filter((standing) => !status || status(standing));
}

/** @param {Benchmark} benchmark @param {number} since @returns {Standing} */
function standingOf(benchmark, since) {
  const changes = benchmark.changes.filter((change) => change.run > since && !change.remark);
  const standing = changes.filter((change) => change.stands);
  return { benchmark, since, changes, lead: highestFirst(standing, (each) => each.severity)[0] };
}

/** @param {Standing} standing */
export function severity({ benchmark, lead }) {
  return benchmark.failure ? FAILURE_SEVERITY : (lead?.severity ?? 0);
}

/** The severity, negative for an improvement. @param {Standing} standing */
export function badness(standing) {
  const better = standing.lead?.kind === "improvement" && !standing.benchmark.failure;
  return better ? -severity(standing) : severity(standing);
}

/** @param {Standing} standing */
function lastChangeTime({ changes }) {
  return extent([0, ...changes.map(({ time }) => time)])[1];
}
