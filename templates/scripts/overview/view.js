// The overview is prerendered. This filters and orders what is already there.

import { summary } from "../app/data.js";
import { follow } from "../app/keys.js";
import { currentRoute, noteSearch, noteState, urlWith } from "../app/route.js";
import { all, byId, element, h } from "../widgets/dom.js";
import { counted, matcher } from "../widgets/format.js";
import { arrangeCards } from "./arrange.js";
import { allCards } from "./cards.js";
import { showTrends } from "./trends.js";
/** @import { Page } from "../app/start.js" */
/** @import { Card } from "./cards.js" */

const ABOUT_CHANGES = ["regressed", "improved", "unconfirmed"];

/** What the overview last showed, in order: `j` and `k` step through it. @type {Card[]} */
export let listedCards = [];
let filtersStarted = false;
/** The page comes unfiltered. */
let appliedFilters = "";

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function overviewPage(state) {
  const filters = byId("filters");
  if (filters && !filtersStarted) startFilters(filters);
  return { title: "", content: [], shown: () => filters && showOverview(filters, state) };
}

/** @param {HTMLElement} filters */
function startFilters(filters) {
  filtersStarted = true;
  filters.addEventListener("input", ({ target }) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (name === "q") noteSearch(value);
    else noteState({ [name]: (type === "checkbox" ? checked && "1" : value) || null });
    showOverview(filters, currentRoute().state);
    scrollTo(0, 0);
  });
  all("[name=q]", filters)[0].addEventListener("keydown", ({ key }) => {
    if (key === "Enter") follow(listedCards[0]?.url);
  });
}

/** @param {HTMLElement} filters @param {URLSearchParams} state */
function showOverview(filters, state) {
  if (state.toString() === appliedFilters) return;
  appliedFilters = state.toString();
  for (const control of /** @type {HTMLInputElement[]} */ (all("[name]", filters))) {
    const value = state.get(control.name) ?? "";
    if (control.type === "checkbox") control.checked = Boolean(value);
    else if (control.value !== value) control.value = value;
  }
  const range = state.get("range") ?? "";
  const period = Object.hasOwn(summary().periods, range) ? summary().periods[range] : undefined;
  const fitting = allCards().filter(cardFilter(state, period?.since ?? 0));
  const shown = fitting.filter((card) => state.has("retired") || !isRetired(card));
  listedCards = arrangeCards(shown, state.get("sort") ?? "");
  showLately(shown, period?.since ?? 0);
  showCounts(shown.length, fitting.length - shown.length);
  showTrends(period?.file);
}

/** @param {Card} card */
function isRetired(card) {
  return card.statuses.includes("retired");
}

/** @param {URLSearchParams} state @param {number} since @returns {(card: Card) => boolean} */
function cardFilter(state, since) {
  const [found, status] = [matcher(state.get("q")), state.get("status")];
  /** @param {Card} card */
  const hasStatus = (card) => {
    if (status === "steady") return card.changed < since;
    if (status && ABOUT_CHANGES.includes(status) && card.changed < since) return false;
    return !status || card.statuses.includes(status);
  };
  return (card) =>
    fitsTimeline(state, card.timeline) && card.time >= since && hasStatus(card) && found(card.text);
}

/** @param {URLSearchParams} state @param {{suite: string, machine: string | null}} timeline */
export function fitsTimeline(state, timeline) {
  const keys = /** @type {const} */ (["suite", "machine"]);
  return keys.every((key) => !state.get(key) || state.get(key) === timeline[key]);
}

/** @param {Card[]} shown @param {number} since */
function showLately(shown, since) {
  const urls = new Set(shown.map((card) => card.url));
  element("lately").hidden = shown.length === 0;
  for (const news of all("#lately .news")) {
    const stories = all("[data-cards]", news);
    for (const story of stories) {
      story.hidden = !story.dataset.cards?.split(" ").some((url) => urls.has(url));
    }
    news.hidden = Number(news.dataset.time) < since || stories.every((story) => story.hidden);
  }
  element("tally").hidden = all("#lately li[hidden]").length > 0;
}

/** @param {number} shown @param {number} retired */
function showCounts(shown, retired) {
  element("count").textContent = counted(shown, "benchmark");
  element("no-match").hidden = shown > 0;
  const link = h("a", { href: urlWith({ retired: "1" }) }, `Show ${retired} retired that match.`);
  element("retired-match").replaceChildren(retired ? link : "");
}
