// A family's members laid out by their parameters: one runs across, and the others make rows.

import { dotted } from "../widgets/dom.js";
import { naturalOrder } from "../widgets/format.js";
/** @import { Comparison } from "../compare/pair.js" */

/** @typedef {{key: string, label: string, values: string[], numeric: boolean}} Dimension */
/** @typedef {{label: string, values: string[], cells: (Comparison | undefined)[]}} GridRow */
/** @typedef {{across?: Dimension, down: Dimension[], columns: string[], rows: GridRow[]}} Grid */

/** Names that fill less of their grid than this are a hierarchy, not a sweep. */
const LEAST_FILLED = 0.4;
const ABSENT = "–";

/** @param {Comparison} member @param {string} key */
export function parameterOf({ benchmark }, key) {
  return Object.hasOwn(benchmark.params, key) ? String(benchmark.params[key]) : ABSENT;
}

/** The parameters that vary. @param {Comparison[]} members @returns {Dimension[]} */
export function dimensionsOf(members) {
  const keys = new Set(members.flatMap(({ benchmark }) => Object.keys(benchmark.params)));
  return [...keys]
    .map((key) => {
      const values = [...new Set(members.map((member) => parameterOf(member, key)))];
      const numeric = values.every((value) => value !== "" && Number.isFinite(Number(value)));
      if (numeric) values.sort((a, b) => Number(a) - Number(b));
      else if (values.some((value) => /^\d/.test(value))) values.sort(naturalOrder);
      return { key, label: key.replace(/^arg(\d+)$/, "parameter $1"), values, numeric };
    })
    .filter((dimension) => dimension.values.length > 1);
}

/** A size, if there is one: the number with the most values. @param {Dimension[]} dimensions */
function likeliestAcross(dimensions) {
  const order = (/** @type {Dimension} */ a, /** @type {Dimension} */ b) =>
    Number(b.numeric) - Number(a.numeric) || b.values.length - a.values.length;
  return [...dimensions].sort(order).at(0);
}

/** @param {Comparison[]} members @param {string | null} chosen A key to run across. @returns {Grid} */
export function gridOf(members, chosen) {
  const dimensions = dimensionsOf(members);
  const across = dimensions.find(({ key }) => key === chosen) ?? likeliestAcross(dimensions);
  if (!across) return listOf(members);
  const down = tellingApart(members, across, dimensions);
  const columns = across.values;
  /** @type {Map<string, GridRow>} */
  const rows = new Map();
  for (const member of members) {
    const values = down.map(({ key }) => parameterOf(member, key));
    const words = dotted(values.map((value, i) => describeValue(down[i], value)));
    const label = words.join("") || (down.length > 0 ? "default" : "Ratio");
    const key = values.join("\0");
    const row = rows.get(key) ?? { label, values, cells: columns.map(() => undefined) };
    row.cells[columns.indexOf(parameterOf(member, across.key))] = member;
    rows.set(key, row);
  }
  const placed = [...rows.values()].flatMap((row) => row.cells).filter(Boolean).length;
  const sweep = across.numeric || chosen || placed >= LEAST_FILLED * rows.size * columns.length;
  if (placed < members.length || !sweep) return listOf(members);
  return { across, down, columns, rows: [...rows.values()].sort(rowOrder(down)) };
}

/** @param {Dimension} dimension @param {string} value */
function describeValue({ key, label }, value) {
  if (value === ABSENT) return "";
  return key === label && /^([\d.]+|true|false)$/i.test(value) ? `${key} ${value}` : value;
}

/** The dimensions that rows need. One that follows from the others, as in m = n = k, is left out.
 * @param {Comparison[]} members @param {Dimension} across @param {Dimension[]} dimensions */
function tellingApart(members, across, dimensions) {
  /** @param {Dimension[]} some */
  const distinct = (some) =>
    new Set(members.map((member) => some.map(({ key }) => parameterOf(member, key)).join("\0")))
      .size;
  const most = distinct(dimensions);
  let needed = dimensions.filter((dimension) => dimension !== across);
  for (const dimension of [...needed].reverse()) {
    const without = needed.filter((other) => other !== dimension);
    if (distinct([across, ...without]) === most) needed = without;
  }
  return needed;
}

/** @param {Dimension[]} down @returns {(a: GridRow, b: GridRow) => number} */
function rowOrder(down) {
  return (a, b) =>
    down
      .map(({ values }, i) => values.indexOf(a.values[i]) - values.indexOf(b.values[i]))
      .find(Boolean) ?? 0;
}

/** A row for each member. @param {Comparison[]} members @returns {Grid} */
function listOf(members) {
  const rows = members.map((member) => {
    const label = member.benchmark.variant || member.benchmark.short;
    return { label, values: [], cells: [member] };
  });
  return { down: [], columns: ["Change"], rows };
}
