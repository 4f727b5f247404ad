// Series at a timeline's sampled runs, which is all that the overview loads of them.

import { sparkline } from "../widgets/sparkline.js";
/** @import { Benchmark, Listing } from "../app/data.js" */
/** @import { SparkPoint } from "../widgets/sparkline.js" */

/** One unit of a `Samples` step, as a difference of logarithms: site_gen/site/samples.py. */
const LOG_STEP = 0.0005;

/** A series' points from run `since` on.
 * @param {Listing} timeline @param {Samples | undefined} samples @returns {SparkPoint[]} */
function sampledPoints(timeline, samples, since = 0) {
  if (!samples) return [];
  let sum = 0;
  const points = samples.steps.map((step, i) => ({
    run: timeline.sampledRuns[samples.first + i],
    value: samples.plain ? step : Math.exp(LOG_STEP * (sum += step)),
    broken: samples.breaks?.includes(i),
  }));
  return points.filter(({ run }) => run >= since);
}

/** A benchmark's sparkline. @param {Benchmark} benchmark @param {Change | undefined} lead */
export function benchmarkSparkline(benchmark, lead, since = 0) {
  const { timeline, samples, side = [], changes, lastRun } = benchmark;
  const points = sampledPoints(timeline, samples, since);
  // Samples go on past the last measurement, for the geometric mean's sake.
  const end = points.findIndex(({ run }) => run >= lastRun);
  return sparkline(end < 0 ? points : points.slice(0, end + 1), {
    side: side.filter(({ run }) => run >= since),
    changes: changes.filter((change) => change === lead || change.main),
    lead,
  });
}

/**
 * The geometric mean of some series, as a multiple of its first value. It is chained: each step is
 * the mean step of the series that span it, so one that begins, ends or breaks doesn't move it.
 * @param {Listing} timeline
 * @param {{samples?: Samples, better: Direction | null}[]} series
 * @returns {SparkPoint[]} Higher is better.
 */
export function chainedMean({ sampledRuns }, series) {
  const [sums, counts] = [0, 1].map(() => new Float64Array(sampledRuns.length));
  let [first, last] = [Infinity, -1];
  for (const { samples, better } of series) {
    if (!samples || samples.plain || !better) continue;
    const { steps, breaks } = samples;
    first = Math.min(first, samples.first);
    last = Math.max(last, samples.first + steps.length - 1);
    for (let i = 1; i < steps.length; i++) {
      if (breaks?.includes(i)) continue;
      sums[samples.first + i] += better === "higher" ? steps[i] : -steps[i];
      counts[samples.first + i] += 1;
    }
  }
  let sum = 0;
  return sampledRuns.slice(first, last + 1).map((run, i) => {
    sum += sums[first + i] / (counts[first + i] || 1);
    return { run, value: Math.exp(LOG_STEP * sum) };
  });
}
