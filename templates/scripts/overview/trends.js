// Swaps the cards' trends for those of a time range, and back.

import { loadData } from "../app/data.js";
import { troubleNotice } from "../app/trouble.js";
import { all, element, svg } from "../widgets/dom.js";
import { allCards } from "./cards.js";

/** Each card's prerendered paths, once they are swapped out. @type {Element[][] | undefined} */
let wholeTrends;
/** @type {string | undefined} */
let wantedTrends;

/** @param {string | undefined} file None for all time. */
export async function showTrends(file) {
  if (file === wantedTrends) return;
  wantedTrends = file;
  element("trouble").replaceChildren();
  const charts = allCards().map((card) => all(".trend", card.link)[0]);
  wholeTrends ??= charts.map((chart) => [...chart.children]);
  try {
    /** @type {Element[][]} */
    const paths = file ? (await loadData(file)).map(trendPaths) : wholeTrends;
    if (file === wantedTrends) charts.forEach((chart, i) => chart.replaceChildren(...paths[i]));
  } catch (error) {
    element("trouble").replaceChildren(troubleNotice(error));
  }
}

/** As partials/trend.html draws them. @param {Trend} trend */
function trendPaths({ stretch, line, marks }) {
  return [
    svg("path", { class: "line", transform: `matrix(${stretch} 0 0 1 4 0)`, d: line }),
    ...Object.entries(marks).map(([style, d]) => svg("path", { class: style, d })),
  ];
}
