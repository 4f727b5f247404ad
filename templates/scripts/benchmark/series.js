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
function seriesOf(benchmark, stored) {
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
function metricLabel(name) {
  return /^[a-z ]+$/.test(name) ? name[0].toUpperCase() + name.slice(1) : name;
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

/** Declared work first, and calls per second last. @param {Benchmark} benchmark @returns {Rate[]} */
function ratesOf({ unit, work, better }) {
  if (unit.base !== "s") return [];
  const { flops = 0, bytes = 0, dtype = "", peak_flops, peak_bandwidth } = work ?? {};
  const compute = dtype.startsWith("int") ? "TOP/s" : "TFLOP/s";
  // The time that the card needs at its peak, for whichever limit is the tighter.
  const least = Math.max(flops / (peak_flops ?? Infinity), bytes / (peak_bandwidth ?? Infinity));
  /** @type {[string, string, string, number][]} */
  const rates = [
    ["flops", compute, compute, flops / 1e12],
    ["bandwidth", "GB/s", "GB/s", bytes / 1e9],
    ["peak", "Share of peak", "%", 100 * least],
    ["rate", "Rate", "calls/s", 1],
  ];
  return rates
    .filter(([, , , amount]) => amount > 0 && Number.isFinite(amount))
    .map(([name, label, base, amount]) => ({
      name,
      label,
      amount,
      unit: { base, scale: 1, name: base },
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
