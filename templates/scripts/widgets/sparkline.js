// A series as a small chart, in a box of 200 by 48.

import { svg } from "./dom.js";
import { extent, median, runningMedian } from "./lists.js";

/** @typedef {{run: number, value: number, broken?: boolean}} SparkPoint */

const [LEFT, WIDTH] = [4, 192];
/** Where the scale ends. Outliers reach past it, to the edges of the box. */
const [TOP, BOTTOM, TOP_EDGE, BOTTOM_EDGE] = [12, 43, 2, 47];
/** Points that are nearer than so many pixels are thinned. */
const LEAST_STEP = 2;
/** So many median distances from its neighbours make a point an outlier. */
const OUTLIER_DISTANCES = 8;
/** The scale covers at least this share of the level, so that a flat series looks flat. */
const LEAST_SHARE = 0.1;
const MARKS = {
  regression: "m0-3.6l3.6 3.6-3.6 3.6-3.6-3.6z",
  improvement: "m-3 0a3 3 0 1 0 0-.01z",
};

/**
 * @param {SparkPoint[]} points
 * @param {object} more
 * @param {SparkPoint[]} [more.side] Runs off the main line.
 * @param {Change[]} [more.changes]
 * @param {Change} [more.lead] The one of them that stands out.
 * @param {SparkPoint} [more.reference] A level to draw, from its run on.
 * @param {number[]} [more.ticks] Runs to mark along the bottom.
 */
export function sparkline(points, { side = [], changes = [], lead, reference, ticks = [] } = {}) {
  const [first, last] = extent([...points, ...side].map(({ run }) => run));
  const scaled = (points.length > 0 ? points : side).map(({ value }) => value);
  // A step in the last run or two would otherwise pass for an outlier.
  const stepped = lead?.main ? points.find(({ run }) => run >= lead.run) : undefined;
  const needed = reference ? [reference, points.at(-1)] : [stepped];
  const [low, high] = scaleOf(
    scaled,
    needed.flatMap((point) => point?.value ?? []),
  );
  const x = (/** @type {number} */ run) =>
    Math.round(10 * (LEFT + WIDTH * (last > first ? (run - first) / (last - first) : 0.5))) / 10;
  const y = (/** @type {number} */ value) => {
    const height = BOTTOM - ((value - low) / (high - low) || 0) * (BOTTOM - TOP);
    return Math.round(10 * Math.min(Math.max(height, TOP_EDGE), BOTTOM_EDGE)) / 10;
  };
  const inView = (/** @type {number} */ run) => first <= run && run <= last;
  const step = (/** @type {number} */ i) => Math.floor(x(points[i].run) / LEAST_STEP);
  const line = points
    .filter((point, i) => !i || point.broken || i === points.length - 1 || step(i) < step(i + 1))
    .map((point, i) => `${i && !point.broken ? "L" : "M"}${x(point.run)} ${y(point.value)}`);
  const marks = changes
    .filter(({ run }) => inView(run))
    .map((change) => {
      const { kind, shape, run } = change;
      const mark = `M${x(run)} 5${MARKS[kind]}`;
      if (change !== lead) return [`${kind} earlier`, mark];
      return [`${kind} ${shape}`, `M${x(run)} 9V48${mark}`];
    });
  const newest = points.at(-1);
  const paths = [
    ["reference", reference && `M${x(reference.run)} ${y(reference.value)}H${LEFT + WIDTH}`],
    ["tick", ticks.map((run) => (inView(run) ? `M${x(run)} 44v4` : "")).join("")],
    ["line", line.join("")],
    ...marks,
    ...sideMarks(side.map((point) => [x(point.run), y(point.value)])),
    ["latest", newest && `M${x(newest.run)} ${y(newest.value)}h0`],
  ];
  return svg(
    "svg",
    {
      class: "sparkline",
      viewBox: "0 0 200 48",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    ...paths.filter(([, d]) => d).map(([style, d]) => svg("path", { class: style, d })),
  );
}

/** The values at the bottom and the top, leaving out outliers.
 * @param {number[]} values @param {number[]} needed These are on the scale in any case. */
function scaleOf(values, needed) {
  const levels = runningMedian(values);
  const distances = values.map((value, i) => Math.abs(value - levels[i]));
  const usual = OUTLIER_DISTANCES * median(distances);
  const kept = values.map((value, i) => (distances[i] <= usual ? value : levels[i]));
  const [low, high] = extent([...kept, ...needed]);
  const middle = low / 2 + high / 2;
  const reach = Math.max(high / 2 - low / 2, (LEAST_SHARE / 2) * Math.abs(middle)) || 1;
  return [middle - reach, middle + reach];
}

/** Hollow dots. No line leads to them, so an arrow shows that one is off the scale.
 * @param {number[][]} places */
function sideMarks(places) {
  let [dots, arrows] = ["", ""];
  for (const [x, y] of places) {
    const tail = y === TOP_EDGE ? TOP : y === BOTTOM_EDGE ? BOTTOM - 4 : y;
    dots += `M${x} ${tail}h0`;
    if (tail !== y) arrows += `M${x} ${tail}${y < tail ? "v-10m-3 3l3-3 3 3" : "v8m-3-3l3 3 3-3"}`;
  }
  return [
    ["beyond", arrows],
    ["side", dots],
    ["hollow", dots],
  ];
}
