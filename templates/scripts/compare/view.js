// Any two runs, of one machine or of two, as a table of ratios.

import { findTimeline, loadTimeline, summary } from "../app/data.js";
import { changeState, currentRoute, namedUrl, urlWith } from "../app/route.js";
import { GLYPHS } from "../benchmark/events.js";
import { metricLabel } from "../benchmark/series.js";
import { button, controlId, labelledMenu, searchBox, segments } from "../widgets/controls.js";
import { h, svg } from "../widgets/dom.js";
import { formatNumber, matcher, naturalOrder } from "../widgets/format.js";
import { diffLink, emptyNotice, pageHeading } from "../widgets/parts.js";
import { extent } from "../widgets/plot.js";
import { dataTable } from "../widgets/table.js";
import { comparisonMarkdown, copyButton } from "./markdown.js";
import {
  chosenSides,
  compareSides,
  distanceOf,
  formatMargin,
  formatRatio,
  formatSide,
  runAt,
  runMenu,
} from "./pair.js";
/** @import { StateChanges } from "../app/route.js" */
/** @import { Page } from "../app/start.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Column } from "../widgets/table.js" */
/** @import { Comparison, Side } from "./pair.js" */

const VERDICTS = ["regression", "improvement", "inconclusive", "new", "missing", "unchanged"];
/** The largest ratio fills its bar, within these limits. */
const SHORTEST_BAR = Math.log(1.25);
const LONGEST_BAR = Math.log(4);

/** @type {Map<string, (a: Comparison, b: Comparison) => number>} */
const ROW_ORDERS = new Map([
  ["name", (a, b) => naturalOrder(a.benchmark.name, b.benchmark.name)],
  ["base", (a, b) => (b.before ?? 0) - (a.before ?? 0)],
  ["head", (a, b) => (b.after ?? 0) - (a.after ?? 0)],
  ["ratio", (a, b) => (b.ratio ?? 1) - (a.ratio ?? 1)],
  ["margin", (a, b) => b.margin - a.margin],
  ["verdict", worstFirst],
]);

/** @param {Comparison} a @param {Comparison} b */
function worstFirst(a, b) {
  return VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || distanceOf(b) - distanceOf(a);
}

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function comparePage(state) {
  const ofHead = findTimeline(state.get("suite"), state.get("machine"));
  const apart = state.has("base-suite") || state.has("base-machine");
  const baseSuite = state.get("base-suite") ?? ofHead.suite;
  const ofBase = apart ? findTimeline(baseSuite, state.get("base-machine")) : ofHead;
  const timelines = await Promise.all([loadTimeline(ofBase), loadTimeline(ofHead)]);
  if (summary().timelines.length === 1 && timelines[0].runs.length === 1) {
    const notice = emptyNotice("There is only one run", "Measure another commit or machine.");
    return { title: "Compare", content: [pageHeading([], "Compare"), notice] };
  }
  const { base, head } = chosenSides(state, ...timelines);
  const rows = await compareSides(base, head);

  const results = h("div", { class: "comparison" });
  const showRows = () => results.replaceChildren(comparisonTable(shownRows(rows), base, head));
  showRows();
  /** @type {Choice[]} */
  const counts = VERDICTS.flatMap((verdict) => {
    const count = rows.filter((row) => row.verdict === verdict).length;
    return count ? [[verdict, `${metricLabel(verdict)} ${formatNumber(count, 1)}`]] : [];
  });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    searchBox("Search benchmarks", showRows),
    segments(
      "Verdict",
      "verdict",
      [["", `All ${formatNumber(rows.length, 1)}`], ...counts],
      state.get("verdict") ?? "",
    ),
    h("span", { class: "spacer" }),
    copyButton(() => comparisonMarkdown(shownRows(rows), base, head)),
  );
  const explained = "A ratio above 1 is worse. A difference within the margin is taken for noise.";
  const diff = diffLink("Diff between the commits", runAt(base).commit, runAt(head));
  return {
    title: "Compare",
    content: [
      pageHeading([], "Compare"),
      sidePickers(base, head),
      toolbar,
      results,
      h("p", { class: "footnote" }, explained, " ", diff),
    ],
  };
}

/** @param {Side} base @param {Side} head */
function sidePickers(base, head) {
  const apart = base.timeline.file !== head.timeline.file;
  /** @param {TimelineSummary} timeline */
  const asBase = ({ suite, machine }) => ({ "base-suite": suite, "base-machine": machine });
  /** @param {TimelineSummary} timeline */
  const asHead = ({ suite, machine }) => ({ suite, machine });
  const swapped = {
    ...(apart ? { ...asBase(head.timeline), ...asHead(base.timeline) } : {}),
    base: runAt(head).key,
    head: runAt(base).key,
  };
  return h(
    "div",
    { class: "panel sides" },
    h(
      "div",
      {},
      timelineMenu("Base in", base, (timeline) => ({ ...asBase(timeline), base: null })),
      runMenu("Base", "base", base),
    ),
    button("⇄", () => changeState(swapped), { id: "swap", "aria-label": "Swap base and head" }),
    h(
      "div",
      {},
      timelineMenu("Head in", head, (timeline) => ({
        ...asHead(timeline),
        head: null,
        base: null,
      })),
      runMenu("Head", "head", head),
    ),
  );
}

/** @param {string} label @param {Side} side @param {(chosen: TimelineSummary) => StateChanges} state */
function timelineMenu(label, side, state) {
  const { timelines } = summary();
  /** @type {Choice[]} */
  const choices = timelines.map((listed, i) => [String(i), listed.label]);
  const chosen = String(timelines.findIndex((listed) => listed.file === side.timeline.file));
  const choose = (/** @type {string} */ i) => changeState(state(timelines[Number(i)]));
  return timelines.length > 1 && labelledMenu(label, choices, chosen, choose);
}

/** @param {Comparison[]} rows */
function shownRows(rows) {
  const { state } = currentRoute();
  const [found, verdict] = [matcher(state.get("q")), state.get("verdict")];
  const shown = rows
    .filter(
      (row) => (!verdict || row.verdict === verdict) && found(row.benchmark.name.toLowerCase()),
    )
    .sort(ROW_ORDERS.get(state.get("sort") ?? "") ?? worstFirst);
  return state.has("reverse") ? shown.reverse() : shown;
}

/** @param {Comparison[]} rows @param {Side} base @param {Side} head */
function comparisonTable(rows, base, head) {
  if (rows.length === 0) {
    const everything = h("a", { href: urlWith({ q: null, verdict: null }) }, "Show them all");
    return emptyNotice("No benchmark matches", everything);
  }
  /** @param {Comparison} row */
  const link = ({ benchmark, after }) => {
    const side = after === null ? base : head;
    const href = namedUrl("benchmark", side.timeline, benchmark.name, { run: runAt(side).key });
    return h("a", { href, title: benchmark.name }, benchmark.short);
  };
  const fullBar = Math.min(LONGEST_BAR, extent([SHORTEST_BAR, ...rows.map(distanceOf)])[1]);
  /** @type {Column<Comparison>[]} */
  const columns = [
    { ...sortable("Benchmark", "name"), cell: link, style: "wide" },
    {
      ...sortable("Base", "base"),
      cell: (row) => formatSide(row, "before"),
      style: "number muted",
    },
    { ...sortable("Head", "head"), cell: (row) => formatSide(row, "after"), style: "number" },
    { ...sortable("Ratio", "ratio"), cell: formatRatio, style: "number" },
    {
      ...sortable("Margin", "margin"),
      cell: (row) => `±${formatMargin(row)}`,
      style: "number muted margin",
    },
    { title: "better · worse", cell: (row) => ratioBar(row, fullBar), style: "bars" },
    { ...sortable("Verdict", "verdict"), cell: verdictLabel },
  ];
  return dataTable("Comparison", columns, rows);
}

/** A column's title, which sorts by it and then reverses. @param {string} text @param {string} key */
function sortable(text, key) {
  const { state } = currentRoute();
  const [active, reversed] = [(state.get("sort") ?? "verdict") === key, state.has("reverse")];
  const sort = () => changeState({ sort: key, reverse: active && !reversed ? "1" : null });
  const direction = (key === "name") === reversed ? "descending" : "ascending";
  const title = button(text, sort, { id: controlId(`sort ${key}`), class: "plain" });
  return { title, sorted: active ? direction : undefined };
}

/** @param {Comparison} row */
function verdictLabel({ verdict, reason }) {
  const style = verdict in GLYPHS ? `effect ${verdict}` : "muted";
  return h("span", { class: style }, reason ? `${verdict}: ${reason}` : verdict);
}

/** The ratio as a bar from the middle, over the margin. @param {Comparison} row @param {number} full */
function ratioBar({ ratio, margin, verdict }, full) {
  if (ratio === null) return null;
  const length = (/** @type {number} */ factor) =>
    50 * Math.max(-1, Math.min(1, Math.log(factor) / full));
  const noise = length(1 + margin);
  return svg(
    "svg",
    { class: "bar", viewBox: "-50 0 100 12", "aria-hidden": "true" },
    svg("path", { class: "margin", d: `M${-noise} 0H${noise}V12H${-noise}z` }),
    svg("path", { class: verdict, d: `M0 3H${length(ratio)}V9H0z` }),
  );
}
