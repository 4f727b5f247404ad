// Keyboard shortcuts. A page adds its own through `Page.keys`.

import { all, element } from "../widgets/dom.js";
import { notePlace } from "./route.js";
import { shownPage, showRoute } from "./start.js";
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

/** @param {KeyboardEvent} event */
export function handleKey(event) {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (typing && event.key === "Escape") element("main").focus({ preventScroll: true });
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const scrolling = event.target instanceof Element && event.target.matches(".scrolls");
  if (scrolling && event.key.startsWith("Arrow")) return;
  const action = shownPage?.keys?.[event.key] ?? KEYS[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** @param {string | undefined} url */
export function follow(url) {
  notePlace();
  if (url) location.hash = url;
}

async function focusSearch() {
  const visibleBox = () => all("input[type=search]").find((box) => box.offsetParent);
  if (!visibleBox()) {
    notePlace();
    history.pushState(null, "", "#overview");
    await showRoute();
  }
  const box = visibleBox();
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}
