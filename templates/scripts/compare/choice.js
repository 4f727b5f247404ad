// The two runs that a URL chooses. Where it names none, runs of only a few benchmarks are passed over.

import { findRun } from "../app/data.js";
import { notFound } from "../app/errors.js";
import { loadReadings } from "./pair.js";
/** @import { Benchmark, Timeline } from "../app/data.js" */
/** @import { Sides } from "./sides.js" */

/** So many runs are searched for one that fits, which bounds the files to load. */
const MOST_RUNS_SEARCHED = 30;

/**
 * By default the head is the newest run on the main line that measured what is needed. The base is
 * the last one before it that measured the same, or on another timeline the same commit.
 * @param {URLSearchParams} state @param {Timeline} ofBase @param {Timeline} ofHead
 * @param {Benchmark[]} needed Without these, the view would be empty.
 * @param {Benchmark[]} compared The base is chosen for those of these that the head measured.
 * @returns {Promise<Sides>}
 */
export async function chosenSides(state, ofBase, ofHead, needed, compared = ofHead.benchmarks) {
  const active = needed.filter(({ retired }) => !retired);
  const run = namedRun(ofHead, state.get("head")) ?? (await lastRunOf(active, ofHead));
  const head = { timeline: ofHead, run };
  const same = ofBase === ofHead;
  let base =
    namedRun(ofBase, state.get("base")) ?? (same ? -1 : findRun(ofBase.runs, ofHead.runs[run].key));
  if (base < 0) {
    const measured = await loadReadings(head);
    const shared = compared.filter(({ name }) => measured.has(name));
    base = await lastRunOf(shared, ofBase, same ? run : undefined);
  }
  return { base: { timeline: ofBase, run: base }, head };
}

/** @param {Timeline} timeline @param {string | null} key */
function namedRun(timeline, key) {
  const run = findRun(timeline.runs, key);
  if (key && run < 0) throw notFound(`A run of ${key} in ${timeline.label}`);
  return key ? run : undefined;
}

/** The last main-line run before `end` that has at least half of them, else simply the last.
 * @param {Benchmark[]} wanted @param {Timeline} timeline @param {number} [end] */
async function lastRunOf(wanted, timeline, end) {
  const mainLine = timeline.runs.slice(0, end).flatMap(({ side }, run) => (side ? [] : [run]));
  for (const run of mainLine.slice(-MOST_RUNS_SEARCHED).reverse()) {
    const measured = await loadReadings({ timeline, run });
    if (2 * wanted.filter(({ name }) => measured.has(name)).length >= wanted.length) return run;
  }
  return mainLine.at(-1) ?? 0;
}
