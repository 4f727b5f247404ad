// The rates that follow from a benchmark's time and the work that it declares.

import { highestFirst } from "../widgets/lists.js";
/** @import { Benchmark } from "../app/data.js" */

/** `amount` over the time. @typedef {{name: string, label: string, unit: string, amount: number}} Rate */

/** The least seconds that a call's arithmetic and its memory traffic could each take, or 0.
 * @param {Work | undefined} work */
export function leastTimes({
  flops = 0,
  bytes = 0,
  peakFlops = Infinity,
  peakBandwidth = Infinity,
} = {}) {
  return { computing: flops / peakFlops, moving: bytes / peakBandwidth };
}

/** Integer operations are no FLOPs. @param {Work | undefined} work */
export function operationsUnit(work) {
  return /^u?int/.test(work?.dtype ?? "") ? "OP/s" : "FLOP/s";
}

/** The one that the device limits first, and calls per second last.
 * @param {Work | undefined} work @returns {Rate[]} */
export function ratesOf(work) {
  const { computing, moving } = leastTimes(work);
  const unit = operationsUnit(work);
  const declared = [
    { name: "flops", label: `T${unit}`, unit, amount: work?.flops ?? 0 },
    { name: "bandwidth", label: "GB/s", unit: "B/s", amount: work?.bytes ?? 0 },
  ];
  return [
    ...(moving > computing && computing > 0 ? declared.reverse() : declared),
    { name: "peak", label: "Share of peak", unit: "%", amount: 100 * Math.max(computing, moving) },
    { name: "rate", label: "Rate", unit: "calls/s", amount: 1 },
  ].filter(({ amount }) => amount > 0 && amount < Infinity);
}

/** @param {Work | undefined} work @param {string | undefined} name */
export function rateNamed(work, name) {
  return ratesOf(work).find((rate) => rate.name === name);
}

/** The name of the rate by which to compare a family's members: the one that limits the largest.
 * @param {Benchmark[]} family */
export function leadingRate(family) {
  const declaring = family.filter(({ work, unit }) => work && unit === "s");
  const rates = ratesOf(highestFirst(declaring, ({ work }) => work?.bytes ?? 0)[0]?.work);
  return rates.length > 1 ? rates[0].name : undefined;
}

/** An axis' title: `Time (µs)`, or `GFLOP/s` where the label is itself a unit.
 * @param {string} label @param {Unit} unit */
export function axisLabel(label, { name }) {
  if (/^T(FL)?OP\/s$|^GB\/s$/.test(label)) return name;
  return name && name !== label ? `${label} (${name})` : label;
}
