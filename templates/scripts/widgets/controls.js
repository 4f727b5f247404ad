// Controls. Each has an id, by which it keeps the focus when its view is drawn again.

import { site } from "../app/data.js";
import { changeState, currentRoute, noteState } from "../app/route.js";
import { h } from "./dom.js";
import { capitalized } from "./format.js";
/** @import { Attributes } from "./dom.js" */

/** @typedef {[value: string, text: string]} Choice */

/** @param {string} text @param {() => void} action @param {Attributes} attributes */
export function button(text, action, attributes = {}) {
  const made = h("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", action);
  return made;
}

/** A button that shows a sign, and is named by its title.
 * @param {string} sign @param {string} title @param {() => void} action */
export function signButton(sign, title, action, disabled = false) {
  return button(sign, action, { id: controlId(title), "aria-label": title, title, disabled });
}

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  const options = choices.map(([value, text]) => new Option(text, value, false, value === chosen));
  const made = h("select", { id: controlId(label), "aria-label": label }, options);
  made.addEventListener("change", () => choose(made.value));
  return made;
}

/** A menu whose choice is an action. Arrow keys only move through it, and Enter acts.
 * @param {Parameters<typeof menu>} parts */
export function actionMenu(...[label, choices, chosen, choose]) {
  let browsing = false;
  const made = menu(label, choices, chosen, (value) => browsing || choose(value));
  made.addEventListener("keydown", (event) => {
    browsing = event.key !== "Enter";
    setTimeout(() => (browsing = false));
    if (browsing || made.value === chosen) return;
    event.preventDefault();
    choose(made.value);
  });
  return made;
}

/** A menu for a key of the URL, whose first choice leaves no key. A value that it lacks is added,
 * so that a filter is always in view. @param {string} label @param {string} key @param {Choice[]} choices */
export function stateMenu(label, key, choices) {
  const chosen = currentRoute().state.get(key) ?? "";
  const known = choices.some(([value]) => value === chosen);
  const choose = (/** @type {string} */ value) => changeState({ [key]: value || null });
  return menu(label, known ? choices : [...choices, [chosen, chosen]], chosen, choose);
}

/** Left out where there is nothing to choose. @param {"suite" | "machine"} key */
export function timelineFilter(key) {
  const names = [...new Set(site().timelines.map((timeline) => timeline[key] ?? ""))];
  const sorted = names.filter(Boolean).sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  const needed = names.length > 1 || currentRoute().state.has(key);
  return needed && stateMenu(capitalized(key), key, [["", `All ${key}s`], ...sorted.map(asChoice)]);
}

/** @param {string} text @returns {Choice} */
export function asChoice(text) {
  return [text, text];
}

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** A menu with its label in view. @param {Parameters<typeof menu>} parts */
export function labelledMenu(...parts) {
  return labelled(parts[0], menu(...parts));
}

/** Buttons side by side, one of them pressed. The first is the default, and leaves no key
 * unless `namesFirst`.
 * @param {string} label @param {string} key @param {Choice[]} choices @param {string} chosen */
export function segments(label, key, choices, chosen, namesFirst = false) {
  const buttons = choices.map(([value, text], i) =>
    button(text, () => changeState({ [key]: i || namesFirst ? value : null }), {
      id: controlId(`${label} ${value}`),
      "aria-pressed": String(value === chosen),
    }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": label }, buttons);
}

/** A switch for a key that is `1` or absent. @param {string} text @param {string} key */
export function toggle(text, key, attributes = {}) {
  return button(text, () => flip(key), {
    id: controlId(key),
    "aria-pressed": String(currentRoute().state.has(key)),
    ...attributes,
  });
}

/** @param {string} key */
export function flip(key) {
  changeState({ [key]: currentRoute().state.has(key) ? null : "1" });
}

/** It stays in place while `searched` redraws the results.
 * @param {string} label @param {() => void} searched */
export function searchBox(label, searched) {
  const value = currentRoute().state.get("q");
  const attributes = { id: "search", placeholder: label, "aria-label": label, value };
  const box = h("input", {
    type: "search",
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
  });
  box.addEventListener("input", () => {
    noteState({ q: box.value || null }, box.value ? "search" : undefined);
    searched();
  });
  return h("label", { class: "search" }, box, h("kbd", { "aria-hidden": "true" }, "/"));
}

/** @param {string} label */
export function controlId(label) {
  return `control-${encodeURIComponent(label)}`;
}
