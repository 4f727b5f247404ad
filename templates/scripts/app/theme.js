// The theme is the system's until the reader chooses one. early.js applies a stored choice.

import { element, h } from "../widgets/dom.js";
import { redraw } from "./route.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function startTheme() {
  element("theme").addEventListener("click", switchTheme);
  systemIsDark.addEventListener("change", redraw);
}

export function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : systemIsDark.matches;
  dataset.theme = dark ? "light" : "dark";
  try {
    localStorage.setItem("benchtrail-theme", dataset.theme);
  } catch {
    // Storage is blocked: the choice lasts for this visit.
  }
  redraw(); // Plotly can't follow CSS variables.
}

/** @type {Map<string, string>} */
const themeColours = new Map();

/** A colour of styles/1-theme.css, as Plotly reads it. @param {string} name */
export function themeColour(name) {
  const key = `${document.documentElement.dataset.theme} ${systemIsDark.matches} ${name}`;
  let colour = themeColours.get(key);
  if (!colour) {
    const probe = document.head.appendChild(h("meta", { style: `color: var(--${name})` }));
    themeColours.set(key, (colour = getComputedStyle(probe).color));
    probe.remove();
  }
  return colour;
}
