// A benchmark's series: the stored ones, and the rates that follow from its time.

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

/** A rate is `amount` over the time.
 * @typedef {{name: string, label: string, unit: Unit, better: Direction, amount: number}} Rate */

/** @param {Benchmark} benchmark @param {StoredBenchmark} stored @returns {Series[]} */
export function seriesOf(benchmark, stored) {
  const [main, ...further] = stored.metrics.map((series) => readSeries(benchmark, series));
  return [main, ...ratesOf(benchmark).map((rate) => asRate(main, rate)), ...further];
}

/** @param {Benchmark} benchmark @param {StoredSeries} stored @returns {Series} */
function readSeries({ reference }, stored) {
  const points = [...readPoints(stored.points, false), ...readPoints(stored.side, true)];
  points.sort((a, b) => a.run - b.run);
  const ratio = stored.name === "speedup";
  return {
    ...stored,
    label: ratio ? `Speed-up over ${reference ?? "reference"}` : metricLabel(stored.name),
    unit: ratio ? { ...stored.unit, name: "×" } : stored.unit,
    points: linkPoints(points, stored.breaks),
  };
}

/** @param {string} name */
export function metricLabel(name) {
  const text = name.replace(/^(wall|launch)$/, "$1 time");
  return /^[a-z ]+$/.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
}

/** @param {StoredPoints} stored @param {boolean} side @returns {Point[]} */
function readPoints(stored, side) {
  let run = 0;
  return stored.values.map((value, i) => {
    const spread = stored.spread?.[i] ?? null;
    const [least, greatest] = [stored.low?.[i] ?? value, stored.high?.[i] ?? value];
    const repeated = least < greatest;
    const low = repeated ? least : value - (spread ?? 0);
    const high = repeated ? greatest : value + (spread ?? 0);
    return { run: (run += stored.gaps[i]), value, spread, low, high, repeated, side };
  });
}

/** @param {Point} point */
export function hasSpread({ side, low, high }) {
  return !side && low < high;
}

/** @param {Point[]} points @param {Mark[]} breaks */
function linkPoints(points, breaks) {
  const broken = new Set(breaks.map((mark) => mark.run));
  /** @type {Point | undefined} */
  let previous;
  for (const point of points) {
    point.previous = broken.has(point.run) ? undefined : previous;
    if (!point.side) previous = point;
  }
  return points;
}

/** @param {Benchmark} benchmark @returns {Rate[]} */
export function ratesOf({ rates, better }) {
  return rates.map((rate) => ({
    ...rate,
    unit: { base: rate.unit, scale: 1, name: rate.unit },
    better: better === "lower" ? "higher" : "lower",
  }));
}

/** @param {Series} time @param {Rate} rate @returns {Series} */
function asRate(time, { amount, ...metric }) {
  const points = time.points
    .filter((point) => point.value > 0)
    .map((point) => {
      const value = amount / point.value;
      const spread = point.spread === null ? null : (value * point.spread) / point.value;
      const exact = point.repeated && point.low > 0;
      const low = exact ? amount / point.high : value - (spread ?? 0);
      const high = exact ? amount / point.low : value + (spread ?? 0);
      return { ...point, value, spread, low, high };
    });
  return {
    ...time,
    ...metric,
    points: linkPoints(points, time.breaks),
    levels: time.levels
      .filter(([, , first, last]) => first > 0 && last > 0)
      .map(([from, to, first, last]) => [from, to, amount / first, amount / last]),
  };
}
