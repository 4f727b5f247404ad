// Two runs, chosen in the URL, and each benchmark's move from one to the other.

import { findRun, loadReadings } from "../app/data.js";
import { changeState } from "../app/route.js";
import { absence } from "../app/trouble.js";
import { labelledMenu } from "../widgets/controls.js";
import { cutShort, formatDay, formatNumber, formatValue, shortId } from "../widgets/format.js";
import { extent } from "../widgets/plot.js";
/** @import { Reading } from "../app/data.js" */
/** @import { Choice } from "../widgets/controls.js" */

/** @typedef {{timeline: Timeline, run: number}} Side */

/**
 * @typedef {object} Comparison
 * @property {Benchmark} benchmark
 * @property {number | null} before
 * @property {number | null} after
 * @property {number | null} ratio Above 1 is worse.
 * @property {number} margin The share up to which a difference is noise.
 * @property {"regression" | "improvement" | "unchanged" | "inconclusive" | "new" | "missing"} verdict
 * @property {string} [reason] Why it is inconclusive.
 */

const NOISE_DEVIATIONS = 3;
const LEAST_MARGIN = 0.01;
/** Two runs of the same code differ by so much now and then, however quiet the series is. */
const LEAST_TIME_MARGIN = 0.02;
const MARGIN_WITHOUT_NOISE = 0.05;

/** By default the head is the newest run on the main line. The base is the one before it, or on
 * another timeline the same commit.
 * @param {URLSearchParams} state @param {Timeline} ofBase @param {Timeline} ofHead */
export function chosenSides(state, ofBase, ofHead) {
  const onMainLine = (/** @type {Run} */ run) => !run.side;
  const head = chosenRun(ofHead, state.get("head")) ?? ofHead.runs.findLastIndex(onMainLine);
  const same = ofBase.file === ofHead.file;
  const twin = same ? -1 : findRun(ofBase.runs, ofHead.runs[head].key);
  const earlier = (same ? ofBase.runs.slice(0, head) : ofBase.runs).findLastIndex(onMainLine);
  const base = chosenRun(ofBase, state.get("base")) ?? (twin < 0 ? Math.max(0, earlier) : twin);
  return { base: { timeline: ofBase, run: base }, head: { timeline: ofHead, run: head } };
}

/** @param {Timeline} timeline @param {string | null} key */
function chosenRun(timeline, key) {
  const run = findRun(timeline.runs, key);
  if (key && run < 0) throw absence(`A run of ${key} in ${timeline.label}`);
  return key ? run : undefined;
}

/** @param {Side} side */
export function runAt({ timeline, run }) {
  return timeline.runs[run];
}

/** @param {string} label @param {"base" | "head"} key @param {Side} side */
export function runMenu(label, key, side) {
  /** @type {Choice[]} */
  const choices = side.timeline.runs.map((run) => {
    const what = (run.side ? `(${run.side}) ` : "") + cutShort(run.subject, 60);
    return [run.key, `${formatDay(run.time)} · ${shortId(run.commit)} · ${what}`];
  });
  const choose = (/** @type {string} */ value) => changeState({ [key]: value });
  return labelledMenu(label, choices.reverse(), runAt(side).key, choose);
}

/** Every benchmark that either run measured. A first run has no other to stand against.
 * @param {Side} base @param {Side} head */
export async function compareSides(base, head) {
  const first = head.run === 0 && runAt(base) === runAt(head);
  const [before, after] = await Promise.all(
    [base, head].map(({ timeline, run }) => loadReadings(timeline, run)),
  );
  const names = new Set([...after.keys(), ...before.keys()]);
  return [...names]
    .map((name) => judge(first ? undefined : before.get(name), after.get(name), base, head))
    .filter((row) => row.before !== null || row.after !== null);
}

/**
 * @param {Reading | undefined} old
 * @param {Reading | undefined} now
 * @param {Side} base
 * @param {Side} head
 * @returns {Comparison}
 */
function judge(old, now, base, head) {
  const { benchmark } = /** @type {Reading} */ (now ?? old);
  const [before, after] = [old?.value ?? null, now?.value ?? null];
  const margin = marginOf(old?.benchmark ?? benchmark, benchmark);
  const row = { benchmark, before, after, margin, ratio: null };
  if (!old || before === null) return { ...row, verdict: "new" };
  if (!now || after === null) return { ...row, verdict: "missing" };
  if (old.benchmark.unit.base !== benchmark.unit.base) {
    return { ...row, before: null, verdict: "inconclusive", reason: "another unit" };
  }
  const weighed =
    benchmark.better === "lower" ? weigh(after, before, margin) : weigh(before, after, margin);
  const reason = reasonToDoubt(old, now, base, head);
  return { ...row, ...weighed, ...(reason && { verdict: "inconclusive", reason }) };
}

/** It is a regression if `top` is the greater.
 * @param {number} top @param {number} bottom @param {number} margin
 * @returns {Pick<Comparison, "ratio" | "verdict">} */
function weigh(top, bottom, margin) {
  if (top === bottom) return { ratio: 1, verdict: "unchanged" };
  const ratio = top > 0 && bottom > 0 ? top / bottom : null;
  const moved = Math.abs(top - bottom) > margin * Math.min(Math.abs(top), Math.abs(bottom));
  if (!moved) return { ratio, verdict: "unchanged" };
  return { ratio, verdict: top > bottom ? "regression" : "improvement" };
}

/** Each run has its own noise, so their ratio has that of both.
 * @param {Benchmark} old @param {Benchmark} now */
function marginOf(old, now) {
  const [first, second] = [old.noise ?? now.noise, now.noise ?? old.noise];
  if (first === null || second === null) return now.tolerance ?? MARGIN_WITHOUT_NOISE;
  const least = /(^|\/)s$/.test(now.unit.base) ? LEAST_TIME_MARGIN : LEAST_MARGIN;
  return Math.max(now.tolerance ?? least, NOISE_DEVIATIONS * Math.hypot(first, second));
}

/** @param {Reading} old @param {Reading} now @param {Side} base @param {Side} head */
function reasonToDoubt(old, now, base, head) {
  const [first, last] = extent([base.run, head.run]);
  const unlike =
    base.timeline.file === head.timeline.file
      ? now.benchmark.breaks.some(({ run }) => first < run && run <= last)
      : old.benchmark.method !== now.benchmark.method;
  if (unlike) return "another timing method";
  return old.doubtful || now.doubtful ? "a doubtful measurement" : undefined;
}

/** How far a ratio is from 1, alike for half and for twice. @param {Comparison} row */
export function distanceOf({ ratio }) {
  return Math.abs(Math.log(ratio ?? 1));
}

/** @param {Comparison} row */
export function formatRatio({ ratio }) {
  return ratio === null ? "" : formatNumber(ratio, ratio < 1 ? 2 : 3);
}

/** @param {Comparison} row */
export function formatMargin({ margin }) {
  return `${Math.ceil(100 * margin - 1e-9)}%`;
}

/** @param {Comparison} row @param {"before" | "after"} which */
export function formatSide(row, which) {
  const value = row[which];
  return value === null ? "" : formatValue(value, row.benchmark.unit);
}
