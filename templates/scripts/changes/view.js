// Every change, by commit.

import { fitsTimeline, site } from "../app/data.js";
import { chosenRange, rangeMenu, rangeStart } from "../app/ranges.js";
import { benchmarkUrl, currentRoute, urlWith } from "../app/route.js";
import { searchBox, segments, stateMenu, timelineFilter } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { capitalized, counted, matcher, shortId } from "../widgets/format.js";
import { emptyNotice, pageHeading, tag } from "../widgets/parts.js";
import { fillGradually } from "../widgets/table.js";
import {
  commitItem,
  filteredCommits,
  findingRow,
  subjectLabel,
  worstCommitsFirst,
} from "./findings.js";
/** @import { Listing } from "../app/data.js" */
/** @import { Page } from "../main.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { ShownCommit, ShownFinding } from "./findings.js" */

const FIRST_COMMITS = 40;
const FIRST_FINDINGS = 8;

/** @type {Map<string, (change: Change) => unknown>} */
const CHANGE_FILTERS = new Map([
  ["regressions", (change) => change.kind === "regression"],
  ["improvements", (change) => change.kind === "improvement"],
  ["standing", (/** @type {Change} */ change) => /** @type {unknown} */ (change.stands)],
  ["unconfirmed", (change) => change.shape === "unconfirmed"],
  ["undone", (change) => change.undone],
  ["acknowledged", (change) => change.note !== undefined],
]);

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function changesPage(state) {
  const commit = state.get("commit");
  const title = commit ? `Changes at ${shortId(commit.toLowerCase())}` : "Changes";
  if (site().commits.length === 0) {
    const why =
      "A change is a lasting step in a series, and takes a few runs on each side to show.";
    return { title, content: [pageHeading([], title), emptyNotice("No changes so far", why)] };
  }
  const results = h("div");
  const count = h("p", { class: "count", role: "status" });
  const showCommits = () => {
    const shown = shownCommits(currentRoute().state);
    count.textContent = counted(shown.length, "commit");
    results.replaceChildren(commitList(shown));
  };
  showCommits();
  /** @type {Choice[]} */
  const kinds = [...CHANGE_FILTERS.keys()].map((key) => [key, capitalized(key)]);
  const toolbar = h(
    "div",
    { class: "toolbar" },
    searchBox("Search benchmarks, commits and notes", showCommits),
    timelineFilter("suite"),
    timelineFilter("machine"),
    rangeMenu(),
    stateMenu("Order", "sort", [
      ["", "Newest first"],
      ["worst", "Worst first"],
    ]),
    segments("Show", "show", [["", "All"], ...kinds], state.get("show") ?? ""),
    commit && h("a", { href: urlWith({ commit: null }) }, "Show all commits"),
    count,
  );
  return { title, content: [pageHeading([], title), toolbar, results] };
}

/** @param {URLSearchParams} state */
function shownCommits(state) {
  const [found, kind] = [matcher(state.get("q")), CHANGE_FILTERS.get(state.get("show") ?? "")];
  const commit = (state.get("commit") ?? "").toLowerCase();
  const range = chosenRange(state)?.key;
  /** @param {CommitFindings} at @param {Listing} timeline @param {number} run
   * @param {(string | undefined)[]} texts */
  const fits = (at, timeline, run, texts) =>
    at.commit.startsWith(commit) &&
    fitsTimeline(state, timeline) &&
    run > rangeStart(timeline, range) &&
    found(at.commit, at.subject, at.author, at.environment, timeline.label, texts.join(" "));
  const commits = filteredCommits(({ change, benchmark }, at) => {
    const texts = [benchmark.name, change.note, ...(change.why ?? [])];
    return Boolean(!kind || kind(change)) && fits(at, benchmark.timeline, change.run, texts);
  });
  for (const shown of kind ? [] : commits) {
    shown.breaks = shown.at.breaks.filter(({ timeline: position, run, benchmarks, text }) => {
      const timeline = site().timelines[position];
      const names = benchmarks.map((each) => timeline.benchmarks[each].name);
      return fits(shown.at, timeline, run, [text, ...names]);
    });
  }
  const left = commits.filter(({ findings, breaks }) => findings.length + breaks.length > 0);
  return state.get("sort") === "worst" ? worstCommitsFirst(left) : left;
}

/** @param {ShownCommit[]} commits */
function commitList(commits) {
  if (commits.length === 0) {
    return emptyNotice("No change matches", h("a", { href: "#changes" }, "Clear the filters"));
  }
  const first = commits.length === 1 ? 25 * FIRST_FINDINGS : FIRST_FINDINGS;
  /** @param {ShownFinding | BreakGroup} each */
  const drawRow = (each) => h("li", {}, "members" in each ? findingRow(each) : breakRow(each));
  /** @param {ShownCommit} commit */
  const drawCommit = (commit) => {
    const [rows, items] = [h("ul"), [...commit.findings, ...commit.breaks]];
    return commitItem(commit, [rows, fillGradually(commit.at.commit, rows, items, drawRow, first)]);
  };
  const list = h("ol");
  const more = fillGradually("commits", list, commits, drawCommit, FIRST_COMMITS);
  return h("div", { class: "panel" }, list, more);
}

/** @param {BreakGroup} group */
function breakRow({ timeline: position, benchmarks, text }) {
  const timeline = site().timelines[position];
  const first = timeline.benchmarks[benchmarks[0]];
  const subject = benchmarks.length > 1 ? counted(benchmarks.length, "benchmark") : first.short;
  return h(
    "a",
    { class: "finding", href: benchmarkUrl(first) },
    h("span", { class: "effect break" }, "break"),
    subjectLabel(subject, timeline, [tag(text)]),
  );
}
