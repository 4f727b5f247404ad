// The two runs of a comparison, and the menus that choose them.

import { findRun, site } from "../app/data.js";
import { changeState, currentRoute } from "../app/route.js";
import { button, labelledMenu } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { cutShort, formatDay, shortId } from "../widgets/format.js";
import { tagText } from "../widgets/parts.js";
/** @import { Listing, Timeline } from "../app/data.js" */
/** @import { StateChanges } from "../app/route.js" */
/** @import { Choice } from "../widgets/controls.js" */

/** @typedef {{timeline: Timeline, run: number}} Side */
/** @typedef {{base: Side, head: Side}} Sides */

/** The same two commits in another suite, if it measured both.
 * @param {Sides} sides @param {Timeline} timeline @param {URLSearchParams} state @returns {Sides | null} */
export function sidesIn(sides, timeline, state) {
  const [base, head] = /** @type {const} */ (["base", "head"]).map((which) => {
    const named = findRun(timeline.runs, state.get(which));
    return { timeline, run: named < 0 ? findRun(timeline.runs, runAt(sides[which]).key) : named };
  });
  return base.run < 0 || head.run < 0 ? null : { base, head };
}

/** @param {Side} side */
export function runAt({ timeline, run }) {
  return timeline.runs[run];
}

/** Tags come first, then every run, the newest first.
 * @param {string} label @param {"base" | "head"} key @param {Side} side */
export function runMenu(label, key, side) {
  const runs = side.timeline.runs.toReversed();
  const where = (/** @type {Run} */ run) => `${formatDay(run.time)} · ${shortId(run.commit)}`;
  /** @type {Choice[]} */
  const tags = runs.flatMap((run) =>
    (run.tags ?? [])
      .toReversed()
      .map((each) => /** @type {Choice} */ ([each.name, `⚑ ${tagText(each)} · ${where(run)}`])),
  );
  /** @type {Choice[]} */
  const commits = runs.map((run) => {
    const what = (run.side ? `(${run.side}) ` : "") + cutShort(run.subject, 60);
    return [run.key, `${where(run)} · ${what}`];
  });
  const tagged = runAt(side).tags?.find(({ name }) => name === currentRoute().state.get(key));
  const choose = (/** @type {string} */ value) => changeState({ [key]: value });
  return labelledMenu(label, [...tags, ...commits], tagged?.name ?? runAt(side).key, choose);
}

/** Choosing on one side leaves the other as it is. @param {Sides} sides */
export function sidePickers({ base, head }) {
  /** @param {Listing} timeline */
  const asBase = ({ suite, machine }) => ({ "base-suite": suite, "base-machine": machine });
  /** @param {Listing} timeline */
  const asHead = ({ suite, machine }) => ({ suite, machine });
  const { state } = currentRoute();
  const [baseKey, headKey] = [
    state.get("base") ?? runAt(base).key,
    state.get("head") ?? runAt(head).key,
  ];
  const apart = base.timeline !== head.timeline;
  const swapped = {
    ...(apart && { ...asBase(head.timeline), ...asHead(base.timeline) }),
    base: headKey,
    head: baseKey,
  };
  const baseIn = timelineMenu("Base in", base, (chosen) => ({ ...asBase(chosen), base: null }));
  const headIn = timelineMenu("Head in", head, (chosen) => ({
    ...asHead(chosen),
    ...asBase(base.timeline),
    base: baseKey,
    head: null,
  }));
  return h(
    "div",
    { class: "panel sides" },
    h("div", {}, baseIn, runMenu("Base", "base", base)),
    button("⇄", () => changeState(swapped), { id: "swap", "aria-label": "Swap base and head" }),
    h("div", {}, headIn, runMenu("Head", "head", head)),
  );
}

/** @param {string} label @param {Side} side @param {(chosen: Listing) => StateChanges} state */
function timelineMenu(label, side, state) {
  const { timelines } = site();
  /** @type {Choice[]} */
  const choices = timelines.map((listing, i) => [String(i), listing.label]);
  const chosen = String(timelines.indexOf(side.timeline));
  const choose = (/** @type {string} */ i) => changeState(state(timelines[Number(i)]));
  return timelines.length > 1 && labelledMenu(label, choices, chosen, choose);
}
