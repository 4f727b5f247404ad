// Ranges that end at the newest run: the last so many days, or all since a tag.

import { menu } from "../widgets/controls.js";
import { site } from "./data.js";
import { changeState, currentRoute } from "./route.js";
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Listing } from "./data.js" */

/** The range of "Changed lately", which is in no menu: site_gen/site/ranges.py. */
export const LATELY = "lately";

/** @param {URLSearchParams} state */
export function chosenRange(state) {
  return site().ranges.find(({ key }) => key === state.get("range"));
}

/** The run that a range starts from; it holds the runs after it. -1 if it holds them all.
 * @param {Listing} timeline @param {string | undefined} key */
export function rangeStart({ rangeStarts }, key) {
  return key && Object.hasOwn(rangeStarts, key) ? rangeStarts[key] : -1;
}

export function rangeMenu() {
  const { ranges } = site();
  /** @type {Choice[]} */
  const choices = ranges.map(({ key, label }) => [key, label]);
  // A link may name a range that this history is too short for. It leaves nothing out.
  const chosen = chosenRange(currentRoute().state)?.key ?? "";
  const choose = (/** @type {string} */ key) => changeState({ range: key || null });
  return ranges.length > 0 && menu("Time range", [["", "All time"], ...choices], chosen, choose);
}
