// Any two runs, of one machine or of two: their verdicts, speed-ups or roofline.

import { findTimeline, loadTimeline, site } from "../app/data.js";
import { currentRoute } from "../app/route.js";
import { searchBox, segments, toggle } from "../widgets/controls.js";
import { h, nodes } from "../widgets/dom.js";
import { cutShort, matcher } from "../widgets/format.js";
import { diffLink, emptyNotice, pageHeading } from "../widgets/parts.js";
import { chosenSides } from "./choice.js";
import { compareSides } from "./pair.js";
import { roofCases, rooflineSection } from "./roofline.js";
import { runAt, sidePickers, sidesIn } from "./sides.js";
import { speedupsByRival, speedupSections } from "./speedups.js";
import { noMatch, verdictsSection } from "./table.js";
/** @import { Listing } from "../app/data.js" */
/** @import { Page } from "../main.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { Pair } from "./pair.js" */
/** @import { Sides } from "./sides.js" */

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function comparePage(state) {
  const title = "Compare";
  const ofHead = findTimeline(state.get("suite"), state.get("machine"));
  const apart = state.has("base-suite") || state.has("base-machine");
  const baseSuite = state.get("base-suite") ?? ofHead.suite;
  const ofBase = apart ? findTimeline(baseSuite, state.get("base-machine")) : ofHead;
  const timelines = await Promise.all([loadTimeline(ofBase), loadTimeline(ofHead)]);
  if (site().timelines.length === 1 && timelines[0].runs.length === 1 && !state.has("show")) {
    const notice = emptyNotice("There is only one run", "Measure another commit or machine.");
    return { title, content: [pageHeading([], title), notice] };
  }
  const chosen = await chosenSides(state, ...timelines, neededFor(state.get("show"), ofHead));
  const siblings = site().timelines.filter(
    (other) => ofBase === ofHead && other !== ofHead && other.machine === ofHead.machine,
  );
  const spanned = state.has("suites") ? await Promise.all(siblings.map(loadTimeline)) : [];
  const further = spanned.map((timeline) => sidesIn(chosen, timeline, state));
  const leftOut = spanned.filter((_, i) => !further[i]).map(({ suite }) => suite);
  const sides = [chosen, ...further.filter((each) => each !== null)];
  const pairs = (await Promise.all(sides.map(compareSides))).flat();

  /** @type {(Choice | false)[]} */
  const possible = [
    ["", "Verdicts"],
    speedupsByRival(pairs).size > 0 && ["speedups", "Speed-ups"],
    roofCases(pairs).length > 0 && ["roofline", "Roofline"],
  ];
  const parts = possible.filter((part) => part !== false);
  const show = parts.find(([key]) => key === state.get("show"))?.[0] ?? "";
  const results = h("div", { class: "results" });
  const drawResults = () => {
    const { content, shown } = resultsOf(show, pairs, sides);
    results.replaceChildren(...nodes(content.length > 0 ? content : [noMatch()]));
    shown?.();
  };
  const toolbar = h(
    "div",
    { class: "toolbar" },
    searchBox("Search benchmarks", drawResults),
    parts.length > 1 && segments("Show", "show", parts, show),
    siblings.length > 0 && toggle("All suites", "suites"),
    h("span", { class: "spacer" }),
    diffLink("Files changed", runAt(chosen.base).commit, runAt(chosen.head)),
  );
  const unmeasured = `Left out, as they did not measure both commits: ${cutShort(leftOut.join(", "), 400)}.`;
  const note = leftOut.length > 0 && h("p", { class: "footnote" }, unmeasured);
  return {
    title,
    content: [pageHeading([], title), sidePickers(chosen), toolbar, results, note],
    shown: drawResults,
  };
}

/** The benchmarks without which a part is empty. @param {string | null} show @param {Listing} timeline */
function neededFor(show, { benchmarks }) {
  if (show === "roofline") return benchmarks.filter(({ work }) => work?.flops && work.bytes);
  return show === "speedups" ? benchmarks.filter(({ speedups }) => speedups) : [];
}

/** @param {string} show @param {Pair[]} pairs @param {Sides[]} sides
 * @returns {{content: Child[], shown?: () => unknown}} */
function resultsOf(show, pairs, sides) {
  const found = matcher(currentRoute().state.get("q"));
  const matching = pairs.filter(({ benchmark: { name, timeline } }) =>
    found(name, sides.length > 1 ? timeline.suite : ""),
  );
  if (show === "roofline") return rooflineSection(matching);
  return { content: show ? speedupSections(matching) : verdictsSection(matching, sides) };
}
