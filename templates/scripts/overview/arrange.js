// Puts the cards that are to be shown in order: in their sections, or in one ranked list.

import { all, dotted, element, h } from "../widgets/dom.js";
import { naturalOrder } from "../widgets/format.js";
import { allCards } from "./cards.js";
/** @import { Card } from "./cards.js" */

/** @type {Map<string, (a: Card, b: Card) => number>} */
const CARD_ORDERS = new Map([
  ["worst", (a, b) => b.ratio - a.ratio],
  ["best", (a, b) => a.ratio - b.ratio],
  ["recent", (a, b) => b.changed - a.changed || b.ratio - a.ratio],
  ["noise", (a, b) => b.noise - a.noise],
  ["name", (a, b) => naturalOrder(a.name, b.name)],
]);

/** @param {Card[]} cards @param {string} sort @returns {Card[]} The cards, as they are shown. */
export function arrangeCards(cards, sort) {
  const order = CARD_ORDERS.get(sort);
  const shown = new Set(cards);
  const wereRanked = element("ranked").hasChildNodes();
  for (const card of allCards()) {
    if (wereRanked) card.home.append(card.link);
    if (card.link.hidden === shown.has(card)) card.link.hidden = !shown.has(card);
  }
  element("cards").hidden = Boolean(order);
  if (!order) {
    fitClusters();
    return cards;
  }
  const ranked = [...cards].sort(order);
  for (const card of ranked) element("ranked").append(withContext(card));
  return ranked;
}

/** A cluster is as wide as its cards need, so that small ones share a row. */
function fitClusters() {
  for (const cluster of all(".cluster")) {
    const count = cluster.querySelectorAll(".card:not([hidden])").length;
    cluster.hidden = count === 0;
    cluster.style.setProperty("--cards", String(count));
  }
}

/** Away from its headings, a card has to name its family and suite. @param {Card} card */
function withContext({ link, home, timeline }) {
  if (!link.querySelector(".context")) {
    const family = home.querySelector("h3 a")?.textContent;
    link.prepend(h("span", { class: "context" }, dotted([family, timeline.where])));
  }
  return link;
}
