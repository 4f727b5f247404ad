// The bundle's entry point. Shows the view that the URL names, and again whenever the URL changes.

import { loadSite } from "./app/data.js";
import { errorNotice, PageError } from "./app/errors.js";
import { handleKey } from "./app/keys.js";
import { currentRoute, notePlace, returnToPlace } from "./app/route.js";
import { storedRunsPage, watchForNewerRuns } from "./app/stored-runs.js";
import { startTheme } from "./app/theme.js";
import { benchmarkPage } from "./benchmark/view.js";
import { changesPage } from "./changes/view.js";
import { comparePage } from "./compare/view.js";
import { familyPage } from "./family/view.js";
import { overviewPage } from "./overview/view.js";
import { all, byId, element, nodes } from "./widgets/dom.js";
import { showAge } from "./widgets/format.js";
/** @import { Child } from "./widgets/dom.js" */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {Child[]} content
 * @property {() => unknown} [shown] Called once the content is in the document.
 * @property {Record<string, () => void>} [keys]
 */

/** @type {Record<string, (state: URLSearchParams) => Promise<Page>>} */
const VIEWS = {
  overview: overviewPage,
  benchmark: benchmarkPage,
  family: familyPage,
  changes: changesPage,
  compare: comparePage,
  stored: storedRunsPage,
};

/** A view that takes longer than this shows that it is loading. */
const BUSY_AFTER_MS = 150;

let requests = 0;
let shownPlace = "";
/** @type {Page | undefined} */
let shownPage;

history.scrollRestoration = "manual";
addEventListener("hashchange", showRoute);
addEventListener("click", notePlace, { capture: true });
addEventListener("pagehide", notePlace);
addEventListener("keydown", (event) => handleKey(event, shownPage?.keys));
startTheme();
showAge(byId("last-run"));
afterFirstPaint().then(showRoute).then(watchForNewerRuns);

/** The page's own preview is not kept waiting for the whole overview. */
async function afterFirstPaint() {
  if (document.hidden || document.documentElement.matches(".linked")) return;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}

async function showRoute() {
  const request = ++requests;
  const { view, state } = currentRoute();
  const busy = setTimeout(() => element("main").setAttribute("aria-busy", "true"), BUSY_AFTER_MS);
  const page = await makePage(view, state).catch((error) => ({
    title: "Not shown",
    content: [errorNotice(error, "h1")],
  }));
  clearTimeout(busy);
  if (request !== requests) return;
  element("main").removeAttribute("aria-busy");
  showPage(page, view, `${view} ${state.get("name")} ${state.get("commit")}`);
}

/** @param {string} view @param {URLSearchParams} state */
async function makePage(view, state) {
  await loadSite();
  if (Object.hasOwn(VIEWS, view)) return VIEWS[view](state);
  throw new PageError("There is no such view", "The link may be cut short or mistyped.");
}

/**
 * @param {Page} page
 * @param {string} view
 * @param {string} place While this stays the same, so do the focus and the scroll position.
 */
function showPage(page, view, place) {
  const focused = document.activeElement?.id;
  document.title = [page.title, element("title").textContent].filter(Boolean).join(" · ");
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
