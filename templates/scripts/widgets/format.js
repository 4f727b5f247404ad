// Numbers and times as text. The locale is fixed, to agree with the prerendered page.

import { h } from "./dom.js";

/** @type {Map<number, Intl.NumberFormat>} */
const numberFormats = new Map();

/** So many significant digits, or every whole digit if that is more. @param {number} number */
export function formatNumber(number, digits = 4) {
  const size = Math.abs(number);
  if (size >= 1e15 || (size < 1e-6 && size > 0)) return number.toExponential(digits - 1);
  const decimals = size ? Math.max(0, digits - 1 - Math.floor(Math.log10(size))) : 0;
  const format =
    numberFormats.get(decimals) ??
    new Intl.NumberFormat("en", {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  numberFormats.set(decimals, format);
  return format.format(number);
}

/** @param {number} value In base units. @param {Unit} unit */
export function formatValue(value, unit, digits = 4) {
  const count = unit.scale === 1 && unit.base !== "s" && Number.isInteger(value);
  const number = formatNumber(value / unit.scale, count ? 1 : digits);
  return `${number}${unit.name === "%" || unit.name === "×" ? "" : " "}${unit.name}`.trim();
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

/** Add how long ago it was to a `<time>`, and keep that true. @param {HTMLElement | null} time */
export function showAge(time) {
  if (!(time instanceof HTMLTimeElement) || Date.now() < Date.parse(time.dateTime)) return;
  const label = h("strong");
  const update = () => {
    const age = (Date.now() - Date.parse(time.dateTime)) / 1000;
    const [unit, seconds] = AGE_UNITS.find(([, size]) => age >= 2 * size) ?? [];
    label.textContent = seconds ? `${Math.floor(age / seconds)} ${unit}s ago` : "just now";
  };
  update();
  setInterval(update, 60_000);
  time.before(label, " ");
}

/** Whether every word of a search occurs in a lower-case text. @param {string | null} search */
export function matcher(search) {
  const words = (search ?? "").toLowerCase().split(/\s+/);
  return (/** @type {string} */ text) => words.every((word) => text.includes(word));
}

/** Orders `n=64` before `n=128`. @type {Intl.Collator | undefined} */
let collator;

/** @param {string} a @param {string} b */
export function naturalOrder(a, b) {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(a, b);
}
