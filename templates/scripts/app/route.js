// All state is in the URL's fragment: `#view?key=value`.

import { all, element } from "../widgets/dom.js";
import { showRoute } from "./start.js";

/** @typedef {Record<string, string | string[] | null | undefined>} StateChanges */

export function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view: view || "overview", state: new URLSearchParams(query) };
}

/**
 * A link to a view. Null removes a key.
 * @param {string} view
 * @param {StateChanges} changes
 */
export function viewUrl(view, changes, state = new URLSearchParams()) {
  for (const [key, value] of Object.entries(changes)) {
    if (typeof value === "string") {
      state.set(key, value);
    } else {
      state.delete(key);
      for (const each of value ?? []) state.append(key, each);
    }
  }
  const query = state.toString().replaceAll("+", "%20");
  return query ? `#${view}?${query}` : `#${view}`;
}

/**
 * @param {"benchmark" | "family"} view
 * @param {{suite: string, machine: string | null}} timeline
 * @param {string} name
 * @param {StateChanges} more
 */
export function namedUrl(view, { suite, machine }, name, more = {}) {
  return viewUrl(view, { suite, machine, name, ...more });
}

/** A link to this view in another state. @param {StateChanges} changes */
export function urlWith(changes) {
  const { view, state } = currentRoute();
  return viewUrl(view, changes, state);
}

/** Note a new state in the URL. `replace` is for steps too small for Back to stop at.
 * @param {StateChanges} changes */
export function noteState(changes, { replace = false } = {}) {
  notePlace();
  history[replace ? "replaceState" : "pushState"](history.state, "", urlWith(changes));
}

/** @param {StateChanges} changes */
export function changeState(changes, { replace = false } = {}) {
  noteState(changes, { replace });
  showRoute();
}

/** One search is one step for Back, however many letters it has. @param {string} text */
export function noteSearch(text) {
  noteState({ q: text || null }, { replace: currentRoute().state.has("q") && text !== "" });
}

/** Back returns to this place: as far down, and with the focus on the same link. */
export function notePlace() {
  const link = document.activeElement?.getAttribute("href");
  const noted = history.state ?? {};
  if (noted.scroll === scrollY && noted.link === link) return;
  history.replaceState({ scroll: scrollY, link }, "");
}

export function returnToPlace() {
  const { scroll = 0, link } = history.state ?? {};
  const followed = link && all(`main a[href="${CSS.escape(link)}"]`).find((a) => a.offsetParent);
  (followed || element("main")).focus({ preventScroll: true });
  scrollTo(0, scroll);
}
