// A chart's key. Lines differ in dash or symbol as well as in colour.

import { h, svg } from "./dom.js";
import { LINE_COLOURS, lineColour } from "./plot.js";
/** @import { Child } from "./dom.js" */

/** @typedef {{colour: string, dash: Plotly.Dash, symbol: string}} Pen */

/** @type {Record<string, string>} */
export const DASHES = { solid: "", dash: "6 3", dot: "2 3", dashdot: "6 2 2 2" };

/** By Plotly's names. @type {Record<string, string>} */
const SYMBOLS = {
  circle: "m-3 0a3 3 0 1 0 0-.01z",
  square: "m-3-3h6v6h-6z",
  diamond: "m0-4l4 4-4 4-4-4z",
  "triangle-up": "m0-4l4 7h-8z",
  "triangle-down": "m0 4l4-7h-8z",
  cross: "m-1-4h2v3h3v2h-3v3h-2v-3h-3v-2h3z",
  hourglass: "m-3-3h6l-6 6h6z",
  bowtie: "m-3-3v6l6-6v6z",
};

/** @param {number} kind Picks the colour and the symbol. @param {number} dash @returns {Pen} */
export function pen(kind, dash) {
  const [dashes, symbols] = [Object.keys(DASHES), Object.keys(SYMBOLS)];
  return {
    colour: lineColour(kind),
    dash: /** @type {Plotly.Dash} */ (dashes[dash % dashes.length]),
    symbol: symbols[(kind + Math.floor(kind / LINE_COLOURS)) % symbols.length],
  };
}

/** @param {Pen} pen */
export function swatch({ colour, dash, symbol }) {
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 28 10", "aria-hidden": "true" },
    svg("path", { d: "M0 5h28", stroke: colour, "stroke-dasharray": DASHES[dash] || null }),
    svg("path", { d: `M14 5${SYMBOLS[symbol]}`, fill: colour }),
  );
}

/** @param {(Child[] | false)[]} entries */
export function legend(entries) {
  return h("ul", { class: "legend" }, ...entries.map((entry) => entry && h("li", {}, entry)));
}
