// Speed-ups over a rival: a reference, or the family member that the settings name as baseline.

import { capitalized } from "../widgets/format.js";
import { geometricMean, groupBy } from "../widgets/lists.js";
/** @import { Benchmark } from "../app/data.js" */

/** @param {number[]} speedups */
export function tallyOf(speedups) {
  return {
    mean: geometricMean(speedups),
    won: speedups.filter((speedup) => speedup > 1).length,
    lost: speedups.filter((speedup) => speedup < 1).length,
  };
}

/** The newest speed-ups of some benchmarks, by rival. @param {Benchmark[]} benchmarks */
export function speedupTallies(benchmarks) {
  const speedups = benchmarks.flatMap((benchmark) => benchmark.speedups ?? []);
  const current = speedups.filter(({ value }) => value > 0);
  return [...groupBy(current, ({ rival }) => rival)].map(([rival, cases]) => ({
    rival,
    ...tallyOf(cases.map(({ value }) => value)),
  }));
}

/** What a metric's button and axis say. @param {{name: string, rival?: string, label?: string}} metric */
export function metricLabel({ name, rival, label }) {
  return rival ? `Speed-up over ${rival}` : capitalized(label ?? name);
}
