// Keyboard shortcuts.

import { byId, element } from "../widgets/dom.js";
import { currentRoute, follow, notePlace, redraw } from "./route.js";
import { switchTheme } from "./theme.js";

/** @type {Record<string, () => void>} */
const KEYS = {
  "/": focusSearch,
  "?": () => element("keys").togglePopover(),
  o: () => follow("#overview"),
  c: () => follow("#changes"),
  d: () => follow("#compare"),
  t: switchTheme,
};

/** @param {KeyboardEvent} event @param {Record<string, () => void>} ofView The view's own keys. */
export function handleKey(event, ofView = {}) {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (typing && event.key === "Escape") element("main").focus({ preventScroll: true });
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const scrolling = event.target instanceof Element && event.target.matches(".scrolls");
  if (scrolling && event.key.startsWith("Arrow")) return;
  const action = ofView[event.key] ?? KEYS[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** In a view that has no search, go to the overview's. */
function focusSearch() {
  const box = byId("search");
  if (box instanceof HTMLInputElement) {
    box.focus();
    box.select();
  } else if (currentRoute().view !== "overview") {
    const drawn = new MutationObserver(() => {
      drawn.disconnect();
      focusSearch();
    });
    drawn.observe(element("view"), { childList: true });
    notePlace();
    history.pushState(null, "", "#overview");
    redraw();
  }
}
