// One benchmark: its chart, a pinned run, its changes and its values.

import { currentName, findTimeline, loadBenchmark, loadTimeline } from "../app/data.js";
import { follow } from "../app/keys.js";
import { namedUrl, urlWith } from "../app/route.js";
import { absence } from "../app/trouble.js";
import { allCards, timelinesWith } from "../overview/cards.js";
import { listedCards } from "../overview/view.js";
import { button, flip, segments, signButton, toggle } from "../widgets/controls.js";
import { all, dotted, h } from "../widgets/dom.js";
import {
  counted,
  cutShort,
  formatDay,
  formatNumber,
  formatShare,
  formatValue,
  shortId,
} from "../widgets/format.js";
import { legend, pen, swatch } from "../widgets/legend.js";
import {
  changeTags,
  commitLink,
  diffLink,
  effectLabel,
  factList,
  heading,
  levelsLabel,
  pageHeading,
  tag,
  timelineLink,
} from "../widgets/parts.js";
import { showFigure } from "../widgets/plot.js";
import { FEWEST_ZOOMED } from "./axis.js";
import { Chart } from "./chart.js";
import { benchmarkFigure } from "./figure.js";
import {
  findBenchmark,
  flipOverlay,
  isOverlaid,
  loadOverlay,
  overlayMenu,
  possibleOverlays,
} from "./lines.js";
import { runPanel } from "./run.js";
import { hasSpread, seriesOf } from "./series.js";
import { valuesSection } from "./values.js";
/** @import { Page } from "../app/start.js" */
/** @import { Card } from "../overview/cards.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Line, Overlay } from "./lines.js" */
/** @import { Series } from "./series.js" */

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function benchmarkPage(state) {
  const name = currentName(state.get("name") ?? "");
  const having = timelinesWith(name);
  if (having.length === 0) throw absence(name || "This benchmark");
  const listed = findTimeline(state.get("suite"), state.get("machine"), having);
  const timeline = await loadTimeline(listed);
  const benchmark = findBenchmark(timeline, name);
  const stored = await loadBenchmark(timeline, benchmark);
  const metrics = seriesOf(benchmark, stored);
  const series = metrics.find((each) => each.name === state.get("metric")) ?? metrics[0];
  const overlays = possibleOverlays(timeline, benchmark);
  const others = overlays.filter(isOverlaid).map((each, i) => loadOverlay(each, series, i + 1));
  const label = dotted([benchmark.variant || benchmark.short, timeline.machine]).join("");
  const own = { label, timeline, series, doubts: stored.doubts, pen: pen(0, 0) };
  const chart = new Chart([own, ...(await Promise.all(others))], state);

  const frame = h("div", { class: "chart" });
  const figure = h("div", { class: "panel figure" }, frame, chartLegend(chart));
  return {
    title: benchmark.short,
    content: [
      benchmarkHeading(timeline, benchmark, series),
      chartToolbar(chart, metrics, overlays),
      h("div", { class: "beside" }, figure, chart.current && runPanel(chart, chart.current)),
      seriesChanges(chart.own),
      valuesSection(chart, benchmark),
    ],
    shown: () => showFigure(frame, benchmarkFigure(chart, benchmark.short, frame.clientWidth)),
    keys: {
      ArrowLeft: () => chart.movePin(-1),
      ArrowRight: () => chart.movePin(1),
      "+": () => chart.zoomBy(1),
      "-": () => chart.zoomBy(-1),
      0: () => chart.axis.zoomToRange(null),
      l: () => flip("log"),
      j: () => follow(neighbourOf(listed, name, 1)),
      k: () => follow(neighbourOf(listed, name, -1)),
    },
  };
}

/** @param {Timeline} timeline @param {Benchmark} benchmark @param {Series} series */
function benchmarkHeading(timeline, { home, short, family, retired }, series) {
  const members = timeline.benchmarks.filter(
    (each) => each.family === family && !each.retired,
  ).length;
  const familyUrl = namedUrl("family", timeline, family);
  const crumbs = [
    timelineLink(timeline),
    home,
    members > 1 && h("a", { href: familyUrl }, `Family of ${members}`),
    retired && tag("retired"),
  ];
  const level = series.levels.at(-1)?.[3];
  const noise = series.noise === null ? "unknown" : `±${formatShare(series.noise)}`;
  const facts = factList("figures", [
    ["Level", level !== undefined && formatValue(level, series.unit, 3)],
    ["Noise", [noise, ...series.labels.map((label) => tag(label))]],
    ["Runs", formatNumber(series.points.length, 1)],
    ["Statistic", series.statistic !== "value" && series.statistic],
    ["Timing", series.method !== "host" && series.method],
  ]);
  return pageHeading(crumbs, short, facts);
}

/** @param {Chart} chart @param {Series[]} metrics @param {Overlay[]} overlays */
function chartToolbar(chart, metrics, overlays) {
  const { axis, series } = chart;
  /** @type {Choice[]} */
  const names = metrics.map(({ name, label }) => [name, cutShort(label, 32)]);
  /** @type {Choice[]} */
  const axes = [
    ["commit", "Commits"],
    ["date", "Dates"],
  ];
  return h(
    "div",
    { class: "toolbar" },
    metrics.length > 1 && segments("Metric", "metric", names, series.name),
    overlayMenu(overlays),
    h("span", { class: "spacer" }),
    chart.outliers > 0 && toggle(`Fit ${counted(chart.outliers, "outlier")}`, "outliers"),
    toggle("Log", "log", { disabled: !chart.positive }),
    segments("Horizontal axis", "x", axes, axis.byDate ? "date" : "commit"),
    h(
      "div",
      { class: "segments", role: "group", "aria-label": "Zoom" },
      signButton("+", "Zoom in", () => chart.zoomBy(1), axis.last - axis.first <= FEWEST_ZOOMED),
      signButton("−", "Zoom out", () => chart.zoomBy(-1), !axis.zoomed),
      signButton("All", "All runs", () => axis.zoomToRange(null), !axis.zoomed),
    ),
  );
}

/** @param {Chart} chart */
function chartLegend(chart) {
  const { lines, series, own } = chart;
  const [points] = chart.points;
  /** @param {string} style @param {string} text */
  const key = (style, text) => [h("span", { class: `key ${style}` }), text];
  const named = lines.map(({ label, pen, overlay }) => [
    swatch(pen),
    lines.length > 1 ? label : "measured",
    overlay &&
      button("×", () => flipOverlay(overlay), { class: "plain", "aria-label": `Remove ${label}` }),
  ]);
  const hint = series.points.length > 1 ? "Drag to zoom, click to pin" : "One run so far";
  return legend([
    ...named,
    points.length > 1 && chart.spreadFits() && key("band", "spread"),
    series.levels.some(([from, to]) => to > from) && key("level", "fitted level"),
    points.some((point) => point.side) && key("side", "side run"),
    points.some((point) => point.run in own.doubts) && key("doubt", "doubtful"),
    !chart.spreadFits() && points.some(hasSpread) && ["The spread exceeds the scale"],
    [h("span", { class: "hint" }, hint)],
  ]);
}

/** @param {Line} line */
function seriesChanges({ series, timeline }) {
  const items = [...series.changes].reverse().map((change) => {
    const run = timeline.runs[change.run];
    const diff = diffLink("diff", change.previousCommit, run);
    const pin = h("a", { href: urlWith({ run: run.key }) }, run.subject || shortId(run.commit));
    pin.addEventListener("click", () => all(".chart")[0].scrollIntoView({ block: "nearest" }));
    return h(
      "li",
      { class: "story" },
      effectLabel(change),
      h("span", { class: "what" }, pin, changeTags(change)),
      levelsLabel(change),
      h("span", { class: "muted" }, dotted([formatDay(run.time), commitLink(run), diff])),
    );
  });
  const list = h("ul", { class: "panel stories" }, items);
  return items.length > 0 && h("section", {}, heading("Changes"), list);
}

/** The card so many places on in the overview, as that was last filtered.
 * @param {TimelineSummary} timeline @param {string} name @param {number} steps */
function neighbourOf(timeline, name, steps) {
  const isThis = (/** @type {Card} */ card) => card.timeline === timeline && card.name === name;
  const cards = listedCards.some(isThis) ? listedCards : allCards();
  return cards[cards.findIndex(isThis) + steps]?.url;
}
