// What a view shows is in the URL's fragment, `#view?key=value`. Where the reader was in it is in
// the browser's history entry.

import { all, element } from "../widgets/dom.js";
/** @import { Benchmark, Listing } from "./data.js" */

/** @typedef {Record<string, string | string[] | null | undefined>} StateChanges */

export function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view: view || "overview", state: new URLSearchParams(query) };
}

/** A link to a view. Null removes a key. @param {string} view @param {StateChanges} changes */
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

/** @param {string} view @param {Listing} timeline @param {StateChanges} more */
export function timelineUrl(view, { suite, machine }, more = {}) {
  return viewUrl(view, { suite, machine, ...more });
}

/** @param {Benchmark} benchmark @param {StateChanges} more */
export function benchmarkUrl({ timeline, name }, more = {}) {
  return timelineUrl("benchmark", timeline, { name, ...more });
}

/** @param {Benchmark} member @param {StateChanges} more */
export function familyUrl({ timeline, family }, more = {}) {
  return timelineUrl("family", timeline, { name: family, ...more });
}

/** A link to this view in another state. @param {StateChanges} changes */
export function urlWith(changes) {
  const { view, state } = currentRoute();
  return viewUrl(view, changes, state);
}

/** Note a new state in the URL. For Back, changes in a row of the same `gesture` are one step.
 * @param {StateChanges} changes @param {string} [gesture] */
export function noteState(changes, gesture) {
  notePlace();
  const continued = gesture && recall("gesture") === gesture;
  const noted = { ...history.state, gesture };
  history[continued ? "replaceState" : "pushState"](noted, "", urlWith(changes));
}

/** Note a new state in the URL, with no step for Back. @param {StateChanges} changes */
export function amendState(changes) {
  history.replaceState(history.state, "", urlWith(changes));
}

/** @param {StateChanges} changes @param {string} [gesture] */
export function changeState(changes, gesture) {
  noteState(changes, gesture);
  redraw();
}

/** Draw the view that the URL names again. */
export function redraw() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string | undefined} url */
export function follow(url) {
  notePlace();
  if (url) location.hash = url;
}

/** Keep values for when Back returns here. @param {Record<string, unknown>} values */
export function remember(values) {
  const known = Object.entries(values).every(([key, value]) => recall(key) === value);
  if (!known) history.replaceState({ ...history.state, ...values }, "");
}

/** @param {string} key @returns {any} */
export function recall(key) {
  return history.state?.[key];
}

/** Back returns to this place: as far down, and with the focus on the same link. */
export function notePlace() {
  remember({ scroll: scrollY, link: document.activeElement?.getAttribute("href") });
}

export function returnToPlace() {
  const link = recall("link");
  const followed = link && all(`main a[href="${CSS.escape(link)}"]`).find((a) => a.offsetParent);
  (followed || element("main")).focus({ preventScroll: true });
  scrollTo(0, recall("scroll") ?? 0);
}
