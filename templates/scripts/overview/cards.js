// The prerendered cards, read once. They are also the index of all benchmarks.

import { summary } from "../app/data.js";
import { all } from "../widgets/dom.js";

/**
 * @typedef {object} Card
 * @property {HTMLElement} link
 * @property {HTMLElement} home Its section.
 * @property {TimelineSummary} timeline
 * @property {string} url
 * @property {string} name
 * @property {string} text What a search looks through.
 * @property {string[]} statuses
 * @property {number} time Of its newest run.
 * @property {number} changed The time of its last change, or -1.
 * @property {number} ratio Of that change, or 1.
 * @property {number} noise
 */

/** @type {Card[] | undefined} */
let readCards;

/** In the order of the page. */
export function allCards() {
  return (readCards ??= all(".deck").flatMap((deck, i) =>
    all(".card", deck).map((link) => readCard(link, summary().timelines[i])),
  ));
}

/** @param {HTMLElement} link @param {TimelineSummary} timeline @returns {Card} */
function readCard(link, timeline) {
  const { status = "", time, changed = -1, ratio = 1, noise = 0 } = link.dataset;
  const url = link.getAttribute("href") ?? "";
  const name = nameIn(link);
  return {
    link,
    home: /** @type {HTMLElement} */ (link.parentElement),
    timeline,
    url,
    name,
    text: `${name} ${timeline.label}`.toLowerCase(),
    statuses: status.split(" "),
    time: Number(time ?? 0),
    changed: Number(changed),
    ratio: Number(ratio || 1),
    noise: Number(noise),
  };
}

/** The name that a prerendered link ends with. @param {HTMLElement} link */
function nameIn(link) {
  const url = link.getAttribute("href") ?? "";
  return decodeURIComponent(url.slice(url.lastIndexOf("=") + 1));
}

/** The timelines that have a family of this name. @param {string} name */
export function timelinesWithFamily(name) {
  const isIt = (/** @type {HTMLElement} */ link) => nameIn(link) === name;
  const decks = all(".deck");
  return summary().timelines.filter((_, i) => all("h3 a", decks[i]).some(isIt));
}

/** The timelines that have a benchmark of this name. @param {string} name */
export function timelinesWith(name) {
  return allCards()
    .filter((card) => card.name === name)
    .map((card) => card.timeline);
}
