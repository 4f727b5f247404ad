// Plotly: loaded once, when the first chart is opened, with an SVG in its place until then.

import { loadOnce, site } from "../app/data.js";
import { errorNotice } from "../app/errors.js";
import { redraw } from "../app/route.js";
import { themeColour } from "../app/theme.js";
import { nodes, svg, withAttributes } from "./dom.js";
import { cutShort } from "./format.js";
import { extent } from "./lists.js";
/** @import { Child } from "./dom.js" */

/** @typedef {Partial<Plotly.PlotData>} Trace */

/**
 * @typedef {object} Figure
 * @property {string} label What the chart shows, for those who can't see it.
 * @property {Partial<Plotly.PlotData>[]} traces A point's `customdata` is passed to the callbacks.
 * @property {Partial<Plotly.Layout>} layout
 * @property {number[][]} preview The main line, as [x, y].
 * @property {(point: number) => Child[]} describe
 * @property {(point: number) => void} choose
 * @property {(range: (string | number)[] | null) => void} [zoom]
 * @property {boolean} [zoomed] A double-click would reset the zoom.
 */

export const LINE_COLOURS = 8;
export const PLOT_MARGIN = { l: 56, r: 30, t: 16, b: 42 };
const PREVIEW_SIZE = 1000;
/** Plotly takes two clicks within this time for a double-click. */
const DOUBLE_CLICK_MS = 300;

/** One element serves every chart: Plotly redraws much faster than it sets up. */
const plotted = document.createElement("div");
const tooltip = document.createElement("div");
/** @type {Figure | undefined} */
let shownFigure;

/** @param {HTMLElement} frame @param {Figure} figure */
export async function showFigure(frame, figure) {
  shownFigure = figure;
  withAttributes(tooltip, { class: "tooltip", hidden: true });
  withAttributes(plotted, { role: "img", "aria-label": figure.label });
  const preview = previewOf(figure);
  if (!("Plotly" in window)) {
    frame.append(preview);
    try {
      await loadOnce(site().plotly, () => null);
    } catch (error) {
      frame.append(errorNotice(error));
      return;
    }
    if (figure !== shownFigure || !frame.isConnected) return;
  }
  frame.replaceChildren(plotted, tooltip);
  const fresh = !("on" in plotted);
  const size = { width: frame.clientWidth, height: frame.clientHeight };
  const config = { displayModeBar: false, doubleClick: /** @type {const} */ (false) };
  const drawing = Plotly.react(
    plotted,
    figure.traces,
    { ...baseLayout(), ...figure.layout, ...size },
    { ...config, showTips: false },
  );
  if (fresh) listenTo(await drawing);
}

/** @param {Plotly.PlotlyHTMLElement} plot */
function listenTo(plot) {
  plot.on("plotly_hover", ({ points, event }) => showTooltip(Number(points[0].customdata), event));
  plot.on("plotly_unhover", () => (tooltip.hidden = true));
  let pendingClick = 0;
  plot.on("plotly_click", ({ points }) => {
    const figure = shownFigure;
    const choose = () => figure === shownFigure && figure?.choose(Number(points[0].customdata));
    clearTimeout(pendingClick);
    // The first half of a double-click must not move the pin.
    if (figure?.zoomed) pendingClick = setTimeout(choose, DOUBLE_CLICK_MS);
    else choose();
  });
  plot.on("plotly_doubleclick", () => {
    const figure = shownFigure;
    if (!figure?.zoomed) return;
    shownFigure = undefined; // Plotly reports the second click too.
    figure.zoom?.(null);
  });
  plot.on("plotly_relayout", ({ "xaxis.range[0]": from, "xaxis.range[1]": to }) => {
    if (from !== undefined && to !== undefined) shownFigure?.zoom?.([from, to]);
  });
  addEventListener("resize", () => {
    const [frame, { width, height }] = [plot.parentElement, plot.layout];
    const fits = frame?.clientWidth === width && frame?.clientHeight === height;
    if (plot.isConnected && !fits) redraw();
  });
}

/** @param {number} point @param {MouseEvent} pointer */
function showTooltip(point, pointer) {
  const gap = 16;
  const frame = plotted.getBoundingClientRect();
  tooltip.replaceChildren(...nodes(shownFigure?.describe(point) ?? []));
  tooltip.hidden = false;
  const [x, y] = [pointer.clientX - frame.left, pointer.clientY - frame.top];
  const left = x > frame.width / 2 ? x - tooltip.offsetWidth - gap : x + gap;
  tooltip.style.left = `${Math.max(0, Math.min(left, frame.width - tooltip.offsetWidth))}px`;
  tooltip.style.top = `${Math.max(0, Math.min(y + gap, frame.height - tooltip.offsetHeight))}px`;
}

/** @param {Figure} figure */
function previewOf({ preview, label }) {
  const [xs, ys] = [0, 1].map((axis) => {
    const [low, high] = extent(preview.map((point) => point[axis]));
    return preview.map((point) => (high > low ? (point[axis] - low) / (high - low) : 0.5));
  });
  const points = xs.map((x, i) => [x, 1 - ys[i]].map((at) => Math.round(at * PREVIEW_SIZE)));
  const box = { viewBox: `0 0 ${PREVIEW_SIZE} ${PREVIEW_SIZE}`, preserveAspectRatio: "none" };
  const line = svg("polyline", { points: points.join(" ") });
  return svg("svg", { class: "preview", role: "img", "aria-label": label, ...box }, line);
}

/** @returns {Partial<Plotly.Layout>} */
function baseLayout() {
  const family = getComputedStyle(document.body).fontFamily;
  return {
    font: { family, size: 11, color: themeColour("muted") },
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    margin: PLOT_MARGIN,
    showlegend: false,
    hoverdistance: -1,
  };
}

/** @param {Partial<Plotly.LayoutAxis>} particulars @returns {Partial<Plotly.LayoutAxis>} */
export function plotAxis(particulars) {
  const gridcolor = themeColour("grid");
  return { gridcolor, zeroline: false, automargin: true, fixedrange: true, ...particulars };
}

/** @param {string} label @param {Direction | null} better @param {boolean} log */
export function valueAxis(label, better, log) {
  const text = plotText(cutShort(label, 44) + (better ? ` · ${better} is better` : ""));
  return plotAxis({
    title: { text, standoff: 10 },
    type: log ? "log" : "linear",
    tickformat: ",",
    ticks: "outside",
    tickcolor: "transparent",
  });
}

/** The line across a chart of speed-ups. @returns {Partial<Plotly.Shape>} */
export function lineAtOne() {
  const line = { color: themeColour("ink"), width: 1, dash: /** @type {const} */ ("dash") };
  return { type: "line", xref: "paper", x0: 0, x1: 1, y0: 1, y1: 1, line, opacity: 0.6 };
}

/** Plotly reads its labels as HTML. @param {string} text */
export function plotText(text) {
  return text.replace(/[&<>]/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** @param {number} position */
export function lineColour(position) {
  return themeColour(`series-${position % LINE_COLOURS}`);
}
