// One benchmark: its chart, a pinned run with its kernels, its changes and its values.

import { allBenchmarks, currentName, findRun, findTimeline } from "../app/data.js";
import { errorNotice, notFound } from "../app/errors.js";
import { familyUrl, follow, urlWith } from "../app/route.js";
import {
  changeTags,
  effectLabel,
  explanation,
  filesLink,
  levelsLabel,
} from "../changes/findings.js";
import { failureLabel } from "../overview/cards.js";
import { neighbourOf } from "../overview/view.js";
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
import { commitLink, factList, heading, pageHeading, tag, timelineLink } from "../widgets/parts.js";
import { showFigure } from "../widgets/plot.js";
import { FEWEST_ZOOMED } from "./axis.js";
import { Chart } from "./chart.js";
import { benchmarkFigure, followsGap, isDoubtful } from "./figure.js";
import { kernelsSection } from "./kernels.js";
import {
  flipOverlay,
  isOverlaid,
  loadBenchmark,
  loadOverlay,
  overlayMenu,
  possibleOverlays,
} from "./lines.js";
import { runPanel } from "./run.js";
import { hasSpread } from "./series.js";
import { valuesSection } from "./values.js";
/** @import { Benchmark } from "../app/data.js" */
/** @import { Page } from "../main.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Line, Overlay } from "./lines.js" */
/** @import { Series } from "./series.js" */

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function benchmarkPage(state) {
  const benchmark = findBenchmark(state);
  const { timeline, stored, metrics } = await loadBenchmark(benchmark);
  const title = benchmark.short;
  if (metrics.length === 0) {
    return { title, content: [benchmarkHeading(benchmark), failureBanner(benchmark)] };
  }
  const series = chosenSeries(metrics, state, findRun(timeline.runs, state.get("run")));
  const label = dotted([benchmark.variant || benchmark.short, timeline.machine]).join("");
  const own = { label, timeline, series, stored, pen: pen(0, 0) };
  const overlays = possibleOverlays(benchmark, own);
  const others = overlays.filter(isOverlaid).map((each, i) => loadOverlay(each, series, i + 1));
  const chart = new Chart([own, ...(await Promise.all(others))], state);
  const kernels =
    chart.current && (await kernelsSection(benchmark, own, chart.current).catch(errorNotice));

  const frame = h("div", { class: "chart" });
  const figure = h("div", { class: "panel figure" }, frame, chartLegend(chart));
  return {
    title,
    content: [
      benchmarkHeading(benchmark, series),
      failureBanner(benchmark),
      !chart.pinned && absentRunBanner(own, state.get("run")),
      chartToolbar(chart, metrics, overlays),
      h("div", { class: "beside" }, figure, chart.current && runPanel(chart, chart.current)),
      kernels,
      seriesChanges(chart),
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
      j: () => follow(neighbourOf(benchmark, 1)),
      k: () => follow(neighbourOf(benchmark, -1)),
    },
  };
}

/** @param {URLSearchParams} state */
function findBenchmark(state) {
  const name = currentName(state.get("name") ?? "");
  const exact = allBenchmarks().filter((benchmark) => benchmark.name === name);
  const named = exact.length > 0 ? exact : allBenchmarks().filter(({ short }) => short === name);
  if (named.length === 0) throw notFound(name || "This benchmark");
  const timelines = named.map(({ timeline }) => timeline);
  return named[
    timelines.indexOf(findTimeline(state.get("suite"), state.get("machine"), timelines))
  ];
}

/** The metric that the URL names. Without one, the main metric in the unit of the pinned run.
 * @param {Series[]} metrics @param {URLSearchParams} state @param {number} pinned */
function chosenSeries(metrics, state, pinned) {
  const named = metrics.find(({ name }) => name === state.get("metric"));
  const holding = metrics.find(
    ({ main, points }) => main && points.some(({ run }) => run === pinned),
  );
  return named ?? holding ?? metrics[0];
}

/** @param {Benchmark} benchmark @param {Series} [series] */
function benchmarkHeading(benchmark, series) {
  const { timeline, home, short, family, retired } = benchmark;
  const members = timeline.benchmarks.filter((each) => each.family === family && !each.retired);
  const crumbs = [
    timelineLink(timeline),
    home,
    members.length > 1 && h("a", { href: familyUrl(benchmark) }, `Family of ${members.length}`),
    retired && tag("retired"),
  ];
  return pageHeading(crumbs, short, series && seriesFacts(series));
}

/** @param {Series} series */
function seriesFacts({ levels, noise, labels = [], unit, points, statistic, methods }) {
  const level = levels?.at(-1)?.[3];
  const noiseText = noise === undefined ? "unknown" : `±${formatShare(noise)}`;
  const method = methods?.at(-1)?.text;
  return factList("figures", [
    ["Level", level !== undefined && formatValue(level, unit, 3)],
    ["Noise", [noiseText, ...labels.map((label) => tag(label))]],
    ["Runs", formatNumber(points.length, 1)],
    ["Statistic", statistic !== "value" && statistic],
    ["Timing", method !== "host" && method],
  ]);
}

/** @param {Benchmark} benchmark */
function failureBanner({ failure }) {
  if (!failure) return null;
  const since = [" since ", commitLink(failure.since), ` (${formatDay(failure.since.time)}): `];
  return h("p", { class: "panel banner" }, failureLabel(), since, failure.reason);
}

/** For a link that pins a run which the series lacks. @param {Line} line @param {string | null} key */
function absentRunBanner({ timeline, stored }, key) {
  if (!key) return null;
  const run = findRun(timeline.runs, key);
  const reason = stored.failures?.[run];
  let text = `${key} is no run of ${timeline.label}`;
  if (run >= 0) {
    const id = shortId(timeline.runs[run].commit);
    text =
      reason === undefined ? `This was not measured at ${id}` : `This failed at ${id}: ${reason}`;
  }
  return h("p", { class: "panel banner", role: "status" }, `${text}. The newest run is shown.`);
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
  // A pinned run may be in another unit than the first, which must then be asked for by name.
  const namesFirst = metrics.filter(({ main }) => main).length > 1;
  return h(
    "div",
    { class: "toolbar" },
    metrics.length > 1 && segments("Metric", "metric", names, series.name, namesFirst),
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
    Boolean(series.levels?.some(([from, to]) => to > from)) && key("level", "fitted level"),
    points.some((point) => followsGap(own, point)) && key("gap", "not measured"),
    points.some((point) => point.side) && key("side", "side run"),
    lines.some((line, i) => chart.points[i].some((p) => isDoubtful(line, p))) &&
      key("doubt", "doubtful"),
    !chart.spreadFits() && points.some(hasSpread) && ["The spread exceeds the scale"],
    [h("span", { class: "hint" }, hint)],
  ]);
}

/** @param {Chart} chart */
function seriesChanges(chart) {
  const { series, timeline } = chart.own;
  const items = (series.changes ?? []).toReversed().map((change) => {
    const run = timeline.runs[change.run];
    const subject = change.byEnvironment ? change.environment?.join(", ") : run.subject;
    const href = urlWith(chart.pinning(change.run));
    const pin = h("a", { href }, subject || shortId(run.commit));
    pin.addEventListener("click", () => all(".chart")[0].scrollIntoView({ block: "nearest" }));
    const where = [
      formatDay(run.time),
      !change.byEnvironment && commitLink(run),
      filesLink(change, run),
    ];
    return h(
      "li",
      { class: "finding" },
      effectLabel(change),
      h("span", { class: "what" }, pin, changeTags(change), explanation(change)),
      levelsLabel(change),
      h("span", { class: "muted" }, dotted(where)),
    );
  });
  const list = h("ul", { class: "panel finding-list" }, items);
  return items.length > 0 && h("section", {}, heading("Changes"), list);
}
