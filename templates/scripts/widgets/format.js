// Numbers and times as text, in English whatever the browser's locale.

import { site } from "../app/data.js";
import { h } from "./dom.js";

/** So many significant digits, or every whole digit if that is more. `Intl` would take longer to
 * start than the first view takes to draw. @param {number} number */
export function formatNumber(number, digits = 4) {
  const size = Math.abs(number);
  if (size >= 1e15 || (size < 1e-4 && size > 0)) return number.toExponential(digits - 1);
  const decimals = size ? Math.max(0, digits - 1 - Math.floor(Math.log10(size))) : 0;
  const [whole, ...fraction] = number.toFixed(decimals).split(".");
  return [whole.replace(/\B(?=(\d{3})+$)/g, ","), ...fraction].join(".");
}

/** The multiple of a base unit in which a person would write a value.
 * @param {number} value @param {string} base @returns {Unit} */
export function readableUnit(value, base) {
  const { units } = site();
  const choices = Object.hasOwn(units, base) ? units[base] : [{ scale: 1, name: base }];
  const size = Math.abs(value) * 1.0005 || 1; // What rounds up to 1,000 takes the next unit.
  return choices.findLast(({ scale }) => scale <= size) ?? choices[0];
}

/** `12.30 µs` @param {number} value @param {string} base Its unit. */
export function formatValue(value, base, digits = 4) {
  const { scale, name } = readableUnit(value, base);
  const count = scale === 1 && !["s", "×", "%"].includes(base) && Number.isInteger(value);
  const number = formatNumber(value / scale, count ? 1 : digits);
  return `${number}${name === "%" || name === "×" ? "" : " "}${name}`.trim();
}

/** `4.2%`, `25%` or `3.0×`, as findings word it. @param {number} factor At least 1. */
export function formatFactor(factor) {
  if (factor >= 1.995) return `${formatNumber(factor, 2)}×`;
  return `${(100 * (factor - 1)).toFixed(factor < 1.0995 ? 1 : 0)}%`;
}

/** @param {string} text */
export function capitalized(text) {
  return /^[a-z ]+$/.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
}

/** 0.012 is `1.2%`. @param {number} share */
export function formatShare(share) {
  const percent = Math.abs(100 * share);
  return `${percent < 99.95 ? percent.toFixed(1) : formatNumber(percent, 1)}%`;
}

/** `+1.2%`, or nothing where there is no such figure. @param {number} from @param {number} to */
export function formatDifference(from, to) {
  const share = to === from ? 0 : (to - from) / Math.abs(from);
  if (!Number.isFinite(share)) return "";
  const size = formatShare(share);
  return size === "0.0%" ? size : (share < 0 ? "−" : "+") + size;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${formatNumber(count, 1)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `2024-06-20 16:43:26` @param {number} seconds */
export function formatTime(seconds) {
  return new Date(1000 * seconds).toISOString().slice(0, 19).replace("T", " ");
}

/** @param {number} seconds */
export function formatDay(seconds) {
  return formatTime(seconds).slice(0, 10);
}

/** @param {string} commit */
export function shortId(commit) {
  return /^0+$/.test(commit) ? "unversioned" : commit.slice(0, 7);
}

/** @param {string} text @param {number} most */
export function cutShort(text, most) {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const AGE_UNITS = [
  ["year", 31_557_600],
  ["month", 2_629_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** `3 hours ago` @param {number} time In epoch seconds. */
function formatAge(time) {
  const age = Date.now() / 1000 - time;
  const [unit, seconds] = AGE_UNITS.find(([, size]) => age >= 2 * size) ?? [];
  return seconds ? `${Math.floor(age / seconds)} ${unit}s ago` : "just now";
}

/** Add how long ago it was to a `<time>`, and keep that true. @param {HTMLElement | null} time */
export function showAge(time) {
  if (!(time instanceof HTMLTimeElement) || Date.now() < Date.parse(time.dateTime)) return;
  const label = h("strong");
  const update = () => (label.textContent = formatAge(Date.parse(time.dateTime) / 1000));
  update();
  setInterval(update, 60_000);
  time.before(label, " ");
}

/** Whether every word of a search occurs in some texts. @param {string | null} search */
export function matcher(search) {
  const words = (search ?? "").toLowerCase().match(/\S+/g) ?? [];
  return (/** @type {(string | null | undefined)[]} */ ...texts) => {
    const text = words.length > 0 ? texts.join(" ").toLowerCase() : "";
    return words.every((word) => text.includes(word));
  };
}

/** Orders `n=64` before `n=128`. @type {Intl.Collator | undefined} */
let collator;

/** @param {string} a @param {string} b */
export function naturalOrder(a, b) {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(a, b);
}
