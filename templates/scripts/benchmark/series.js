// A benchmark's series: the stored ones, and the rates that follow from its time.

import { inForceAt } from "../app/data.js";
import { rateNamed, ratesOf } from "../metrics/rates.js";
import { metricLabel } from "../metrics/speedups.js";
/** @import { Benchmark, Timeline } from "../app/data.js" */
/** @import { Rate } from "../metrics/rates.js" */

/**
 * @typedef {object} Point
 * @property {number} run
 * @property {number} value
 * @property {number | null} spread A standard deviation.
 * @property {number} low The least and greatest repeat, else the value less and plus its spread.
 * @property {number} high
 * @property {boolean} repeated
 * @property {boolean} side
 * @property {Point} [previous] On the main line, with no break between.
 */

/** @typedef {Omit<StoredSeries, "points" | "side"> & {label: string, points: Point[]}} Series */

/** The main metric, its rates, then the further metrics.
 * @param {Benchmark} benchmark @param {StoredBenchmark} stored @returns {Series[]} */
export function seriesOf({ timeline, position, work }, stored) {
  const [main, ...further] = stored.metrics.map(readSeries);
  if (!main) return [];
  const { works } = /** @type {Timeline} */ (timeline).details[position];
  const rates = main.unit === "s" ? ratesOf(work) : [];
  return [main, ...rates.map((rate) => asRate(main, rate, works)), ...further];
}

/** @param {StoredSeries} stored @returns {Series} */
function readSeries(stored) {
  const points = [...readPoints(stored.points, false), ...readPoints(stored.side, true)];
  points.sort((a, b) => a.run - b.run);
  return { ...stored, label: metricLabel(stored), points: linkPoints(points, stored.breaks) };
}

/** @param {StoredPoints | undefined} stored @param {boolean} side @returns {Point[]} */
export function readPoints(stored, side) {
  if (!stored) return [];
  let run = stored.first;
  return stored.values.map((value, i) => {
    const spread = stored.spread?.[i] ?? null;
    const [least, greatest] = [stored.low?.[i] ?? value, stored.high?.[i] ?? value];
    const repeated = least < greatest;
    const low = repeated ? least : value - (spread ?? 0);
    const high = repeated ? greatest : value + (spread ?? 0);
    if (i) run += stored.gaps?.[i - 1] ?? 1;
    return { run, value, spread, low, high, repeated, side };
  });
}

/** @param {Point} point */
export function hasSpread({ side, low, high }) {
  return !side && low < high;
}

/** @param {Point[]} points @param {Mark[]} breaks */
export function linkPoints(points, breaks = []) {
  const broken = new Set(breaks.map((mark) => mark.run));
  /** @type {Point | undefined} */
  let previous;
  for (const point of points) {
    point.previous = broken.has(point.run) ? undefined : previous;
    if (!point.side) previous = point;
  }
  return points;
}

/** The work that a run declared. One that declared none is given the nearest before it, or the first.
 * @param {DeclaredWork[] | undefined} works @param {number} run */
export function workAt(works, run) {
  return (inForceAt(works, run) ?? works?.[0])?.work;
}

/** @param {Series} time @param {Rate} rate @param {DeclaredWork[] | undefined} works @returns {Series} */
function asRate(time, { name, label, unit }, works) {
  const amountAt = (/** @type {number} */ run) => rateNamed(workAt(works, run), name)?.amount ?? 0;
  const points = time.points.flatMap((point) => {
    const amount = amountAt(point.run);
    if (!(point.value > 0 && amount)) return [];
    const value = amount / point.value;
    const spread = point.spread === null ? null : (value * point.spread) / point.value;
    const exact = point.repeated && point.low > 0;
    const low = exact ? amount / point.high : value - (spread ?? 0);
    const high = exact ? amount / point.low : value + (spread ?? 0);
    return [{ ...point, value, spread, low, high }];
  });
  /** Neither a level nor a change of the time tells of the rate if the work changed too.
   * @param {number} from @param {number} to */
  const sameWork = (from, to) => amountAt(from) > 0 && amountAt(from) === amountAt(to);
  return {
    ...time,
    name,
    label,
    unit,
    main: false,
    better: time.better && (time.better === "lower" ? "higher" : "lower"),
    points: linkPoints(points, time.breaks),
    levels: time.levels
      ?.filter(([from, to, first, last]) => first > 0 && last > 0 && sameWork(from, to))
      .map(([from, to, first, last]) => [from, to, amountAt(from) / first, amountAt(to) / last]),
    changes: time.changes?.filter(({ previousRun, run }) => sameWork(previousRun, run)),
  };
}
