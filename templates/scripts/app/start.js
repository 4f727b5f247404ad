// Shows the view that the URL names, and again whenever the URL changes.

import { benchmarkPage } from "../benchmark/view.js";
import { changesPage } from "../changes/view.js";
import { comparePage } from "../compare/view.js";
import { familyPage } from "../family/view.js";
import { overviewPage } from "../overview/view.js";
import { all, byId, element, nodes } from "../widgets/dom.js";
import { showAge } from "../widgets/format.js";
import { summary } from "./data.js";
import { handleKey } from "./keys.js";
import { currentRoute, notePlace, returnToPlace } from "./route.js";
import { startTheme } from "./theme.js";
import { Trouble, troubleNotice } from "./trouble.js";
/** @import { Child } from "../widgets/dom.js" */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {Child[]} content
 * @property {() => void} [shown] Called once the content is in the document.
 * @property {Record<string, () => void>} [keys]
 */

/** @type {Record<string, (state: URLSearchParams) => Promise<Page>>} */
const VIEWS = {
  overview: overviewPage,
  benchmark: benchmarkPage,
  family: familyPage,
  changes: changesPage,
  compare: comparePage,
};

const PATIENCE_MS = 150;

let requests = 0;
let shownPlace = "";
/** @type {Page | undefined} */
export let shownPage;

export function start() {
  history.scrollRestoration = "manual";
  addEventListener("hashchange", showRoute);
  addEventListener("click", notePlace, { capture: true });
  addEventListener("pagehide", notePlace);
  addEventListener("keydown", handleKey);
  startTheme();
  showAge(byId("last-run"));
  showRoute();
}

export async function showRoute() {
  const request = ++requests;
  const { view, state } = currentRoute();
  const waiting = setTimeout(() => element("main").setAttribute("aria-busy", "true"), PATIENCE_MS);
  const page = await (Object.hasOwn(VIEWS, view) ? VIEWS[view] : unknownPage)(state).catch(
    (error) => ({ title: "Not shown", content: [troubleNotice(error, "h1")] }),
  );
  clearTimeout(waiting);
  if (request !== requests) return;
  element("main").removeAttribute("aria-busy");
  showPage(page, view, `${view} ${state.get("name")} ${state.get("commit")}`);
}

/** @returns {Promise<Page>} */
async function unknownPage() {
  throw new Trouble("There is no such view", "The link may be cut short or mistyped.");
}

/**
 * @param {Page} page
 * @param {string} view
 * @param {string} place While this stays the same, so do the focus and the scroll position.
 */
function showPage(page, view, place) {
  const focused = document.activeElement?.id;
  document.documentElement.dataset.view = view;
  document.title = [page.title, summary().title].filter(Boolean).join(" · ");
  for (const tab of all("nav [data-view]")) {
    tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  }
  element("view").replaceChildren(...nodes(page.content));
  shownPage = page;
  page.shown?.();
  if (place === shownPlace) {
    if (focused) byId(focused)?.focus({ preventScroll: true });
  } else if (shownPlace || history.state) {
    returnToPlace();
  }
  shownPlace = place;
}
