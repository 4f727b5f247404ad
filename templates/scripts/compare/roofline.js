// "How far from the hardware's limit?": operations per second against operations per byte.

import { benchmarkUrl, follow } from "../app/route.js";
import { themeColour } from "../app/theme.js";
import { leastTimes, operationsUnit } from "../metrics/rates.js";
import { breakable, dotted, h } from "../widgets/dom.js";
import { counted, formatNumber, formatShare, formatValue } from "../widgets/format.js";
import { legend, pen, swatch } from "../widgets/legend.js";
import { extent, groupBy, highestFirst } from "../widgets/lists.js";
import { plotAxis, plotText, showFigure, valueAxis } from "../widgets/plot.js";
import { dataTable } from "../widgets/table.js";
import { isChange, mainRow } from "./pair.js";
import { runAt } from "./sides.js";
/** @import { Child } from "../widgets/dom.js" */
/** @import { Figure, Trace } from "../widgets/plot.js" */
/** @import { Column } from "../widgets/table.js" */
/** @import { Pair, Reading } from "./pair.js" */

/**
 * A benchmark that declares both its operations and its bytes, in one run.
 * @typedef {object} Placement
 * @property {Work} work
 * @property {number} seconds
 * @property {number} intensity Operations per byte.
 * @property {number} rate Operations per second.
 * @property {number} least The seconds that it would take at the roof, or 0 if that is unknown.
 */
/** @typedef {{pair: Pair, now: Placement, old: Placement | null}} RoofCase */

const MOST_TO_GAIN = 12;
const TERA = 1e12;

/** @param {Reading | undefined} reading @param {number | null} seconds @returns {Placement | null} */
function placementOf(reading, seconds) {
  const work = reading?.work;
  if (!(work?.flops && work.bytes && seconds && seconds > 0)) return null;
  const { computing, moving } = leastTimes(work);
  const least = Math.max(computing, moving);
  return { work, seconds, intensity: work.flops / work.bytes, rate: work.flops / seconds, least };
}

/** @param {Pair[]} pairs @returns {RoofCase[]} */
export function roofCases(pairs) {
  return pairs.flatMap((pair) => {
    const row = mainRow(pair);
    const now = row?.unit === "s" && placementOf(pair.now, row.after);
    if (!now) return [];
    return [{ pair, now, old: row.beforeUnit === "s" ? placementOf(pair.old, row.before) : null }];
  });
}

/** @param {Pair[]} pairs @returns {{content: Child[], shown?: () => unknown}} */
export function rooflineSection(pairs) {
  const cases = roofCases(pairs);
  if (cases.length === 0) return { content: [] };
  const byType = [...groupBy(cases, ({ now }) => now.work.dtype ?? "no dtype")];
  const types = highestFirst(byType, ([, own]) => own[0].now.work.peakFlops ?? 0);
  const keys = types.map(([dtype, own], i) => {
    const { work } = own[0].now;
    const roof = work.peakFlops ? ` · ${formatValue(work.peakFlops, operationsUnit(work), 3)}` : "";
    return [swatch(pen(i, 0)), dtype + roof];
  });
  const bandwidth = cases.find(({ now }) => now.work.peakBandwidth)?.now.work.peakBandwidth;
  const keyList = legend([
    ...keys,
    [bandwidth ? `memory · ${formatValue(bandwidth, "B/s", 3)}` : "The card's peaks are unknown"],
    cases.some(hasMoved) && [h("span", { class: "key side" }), "at the base, if it changed"],
  ]);
  const frame = h("div", { class: "chart" });
  const figure = h("div", { class: "panel figure" }, frame, keyList);
  return {
    content: [h("div", { class: "roofline" }, figure, gainsTable(cases))],
    shown: () =>
      showFigure(
        frame,
        rooflineFigure(
          cases,
          types.map(([, own]) => own),
        ),
      ),
  };
}

/** @param {RoofCase} each */
function hasMoved({ pair, old, now }) {
  return old !== null && (isChange(mainRow(pair)) || old.intensity !== now.intensity);
}

/** @param {RoofCase} each */
function caseUrl({ pair }) {
  return benchmarkUrl(pair.benchmark, { metric: "flops", run: runAt(pair.head).key });
}

/** @param {RoofCase[]} cases @param {RoofCase[][]} types The same, by dtype. @returns {Figure} */
function rooflineFigure(cases, types) {
  const numbers = new Map(cases.map((each, i) => [each, i]));
  const ridges = cases.flatMap(({ now }) => ridgeOf(now.work) ?? []);
  const [least, most] = extent([...cases.map(({ now }) => now.intensity), ...ridges]);
  const [left, right] = [least / 2, most * 2];
  const traces = types.flatMap((own, i) => {
    const { colour: color, symbol } = pen(i, 0);
    const moved = own.filter(hasMoved);
    /** @param {(Placement | null)[]} placements @param {Trace} style @returns {Trace} */
    const trace = (placements, style) => ({
      type: "scatter",
      hoverinfo: "skip",
      x: placements.map((each) => each && each.intensity),
      y: placements.map((each) => each && each.rate / TERA),
      ...style,
    });
    const hollow = { symbol, size: 6, color: themeColour("surface"), line: { color, width: 1 } };
    return [
      trace(
        moved.flatMap(({ old, now }) => [old, now, null]),
        { mode: "lines", line: { color, width: 1 }, opacity: 0.6 },
      ),
      trace(
        moved.map(({ old }) => old),
        { mode: "markers", marker: hollow },
      ),
      trace(
        own.map(({ now }) => now),
        {
          mode: "markers",
          hoverinfo: "none",
          customdata: own.map((each) => numbers.get(each) ?? 0),
          marker: { symbol, size: 8, color, opacity: 0.85 },
        },
      ),
    ];
  });
  const units = [...new Set(cases.map(({ now }) => `T${operationsUnit(now.work)}`))].sort();
  const works = cases.map(({ now }) => now.work);
  const roofs = [
    ...groupBy(
      works.filter(({ peakFlops }) => peakFlops),
      ({ peakFlops }) => peakFlops,
    ).values(),
  ];
  const rates = [
    ...cases.map(({ now }) => now.rate),
    ...roofs.map(([work]) => work.peakFlops ?? 0),
  ];
  return {
    label: `Roofline of ${counted(cases.length, "benchmark")}. The table has the values.`,
    traces: [
      ...roofs.map(([work]) => computeRoof(work, left, right)),
      memoryRoof(cases, left, right),
      ...traces,
    ].filter((trace) => trace.x?.length),
    layout: {
      xaxis: plotAxis({
        title: { text: "Operations per byte", standoff: 8 },
        type: "log",
        range: [left, right].map(Math.log10),
        ...logTicks([left, right]),
      }),
      yaxis: { ...valueAxis(units.join(" or "), "higher", true), ...logTicks(extent(rates)) },
      annotations: roofs.map((sharing) => roofLabel(sharing, left)),
      hovermode: "closest",
      dragmode: false,
    },
    preview: [],
    describe: (number) => describeCase(cases[number]),
    choose: (number) => follow(caseUrl(cases[number])),
  };
}

/** Powers of ten, with 2 and 5 between them where there are few. @param {number[]} range */
function logTicks([low, high]) {
  return { dtick: high > 100 * low ? 1 : "D2", tickformat: ",~g", minorloglabels: "complete" };
}

/** The intensity from which arithmetic limits a call, and no longer memory. @param {Work} work */
function ridgeOf({ peakFlops, peakBandwidth }) {
  return peakFlops && peakBandwidth ? peakFlops / peakBandwidth : null;
}

/** @param {number[]} x @param {number[]} rates @returns {Trace} */
function roofTrace(x, rates) {
  const [y, color] = [rates.map((rate) => rate / TERA), themeColour("muted")];
  return { type: "scatter", mode: "lines", hoverinfo: "skip", x, y, line: { color, width: 1.5 } };
}

/** @param {Work} work @param {number} left @param {number} right */
function computeRoof(work, left, right) {
  const { peakFlops = 0 } = work;
  return roofTrace([ridgeOf(work) ?? left, right], [peakFlops, peakFlops]);
}

/** Names the dtypes that share a roof, where it starts.
 * @param {Work[]} sharing @param {number} left @returns {Partial<Plotly.Annotations>} */
function roofLabel(sharing, left) {
  const ridge = ridgeOf(sharing[0]);
  return {
    text: plotText([...new Set(sharing.flatMap(({ dtype }) => dtype ?? []))].join(", ") || " "),
    x: Math.log10(ridge ?? left),
    y: Math.log10((sharing[0].peakFlops ?? 0) / TERA),
    xanchor: ridge ? "right" : "left",
    xshift: ridge ? -8 : 0,
    yshift: ridge ? 3 : 9,
    showarrow: false,
  };
}

/** The slope that all dtypes share, up to the highest of their roofs.
 * @param {RoofCase[]} cases @param {number} left @param {number} right */
function memoryRoof(cases, left, right) {
  const works = cases.map(({ now }) => now.work).filter((work) => work.peakBandwidth);
  const [work] = highestFirst(works, (each) => each.peakFlops ?? 0);
  const x = work ? [left, ridgeOf(work) ?? right] : [];
  return roofTrace(
    x,
    x.map((intensity) => intensity * (work.peakBandwidth ?? 0)),
  );
}

/** @param {RoofCase} each @returns {Child[]} */
function describeCase({ pair, now, old }) {
  const rate = (/** @type {Placement} */ each) =>
    formatValue(each.rate, operationsUnit(each.work), 3);
  const facts = [
    now.least > 0 && `${formatShare(now.least / now.seconds)} of its roof`,
    `${formatNumber(now.intensity, 3)} per byte`,
    old && `${rate(old)} at the base`,
  ];
  return [
    h("p", {}, h("strong", {}, rate(now))),
    h("p", { class: "message" }, pair.benchmark.short),
    h("p", { class: "muted" }, dotted(facts)),
  ];
}

/** The cases that would save the most time by reaching their roof. @param {RoofCase[]} cases */
function gainsTable(cases) {
  const gain = (/** @type {RoofCase} */ { now }) => Math.max(0, now.seconds - now.least);
  /** @param {RoofCase} each */
  const limit = ({ now }) => (leastTimes(now.work).moving === now.least ? "memory" : "compute");
  /** @type {Column<RoofCase>[]} */
  const columns = [
    {
      title: "Most time to gain",
      cell: (each) => h("a", { href: caseUrl(each) }, breakable(each.pair.benchmark.short)),
      style: "wide",
    },
    { title: "Gain", cell: (each) => formatValue(gain(each), "s", 3), style: "number" },
    {
      title: "Of its roof",
      cell: ({ now }) => formatShare(now.least / now.seconds),
      style: "number",
    },
    { title: "Roof", cell: limit, style: "muted" },
  ];
  const known = highestFirst(
    cases.filter(({ now }) => now.least > 0),
    gain,
  );
  return known.length > 0 && dataTable("Most time to gain", columns, known, MOST_TO_GAIN);
}
