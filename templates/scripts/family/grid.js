// A family's members laid out by their parameters: one runs across, and the others make rows.

import { dotted } from "../widgets/dom.js";
import { naturalOrder } from "../widgets/format.js";
import { groupBy } from "../widgets/lists.js";
/** @import { Timeline } from "../app/data.js" */
/** @import { Pair } from "../compare/pair.js" */

/** @typedef {{key: string, label: string, values: string[], numeric: boolean}} Dimension */
/** @typedef {{label: string, values: string[], cells: (Pair | undefined)[]}} GridRow */
/** A column is named by its value, then by those of the parameters that go with it.
 * @typedef {{across?: Dimension, down: Dimension[], columns: string[][], rows: GridRow[]}} Grid */

/** Names that fill less of their grid than this are a hierarchy, not a sweep. */
const LEAST_FILLED = 0.4;
const ABSENT = "–";

const MULTIPLES = "kmgt";

/** @param {Pair} member @param {string} key */
export function parameterOf({ benchmark: { timeline, position } }, key) {
  const { params = {} } = /** @type {Timeline} */ (timeline).details[position];
  return Object.hasOwn(params, key) ? String(params[key]) : ABSENT;
}

/** A number, or a size such as `4KB` or `16M`; else NaN. @param {string} value */
export function sizeOf(value) {
  const [, number, prefix, unit] = /^([\d.]+) ?([kmgt]?)(i?b|i)?$/i.exec(value) ?? [];
  if (!number) return value.trim() ? Number(value) : NaN;
  const power = prefix ? 1 + MULTIPLES.indexOf(prefix.toLowerCase()) : 0;
  return Number(number) * (unit ? 1024 : 1000) ** power;
}

/** The parameters that vary. @param {Pair[]} members @returns {Dimension[]} */
export function dimensionsOf(members) {
  const keys = new Set(
    members.flatMap(({ benchmark: { timeline, position } }) =>
      Object.keys(/** @type {Timeline} */ (timeline).details[position].params ?? {}),
    ),
  );
  return [...keys]
    .map((key) => {
      const values = [...new Set(members.map((member) => parameterOf(member, key)))];
      const numeric = values.every((value) => Number.isFinite(sizeOf(value)));
      if (numeric) values.sort((a, b) => sizeOf(a) - sizeOf(b));
      else if (values.some((value) => /^\d/.test(value))) values.sort(naturalOrder);
      return {
        key,
        label: key.replace(/^arg(\d+)$/, "parameter $1").replace(/^argument(?=\d+$)/, "$& "),
        values,
        numeric,
      };
    })
    .filter((dimension) => dimension.values.length > 1);
}

/** A size, if there is one: the number with the most values. @param {Dimension[]} dimensions */
function likeliestAcross(dimensions) {
  const order = (/** @type {Dimension} */ a, /** @type {Dimension} */ b) =>
    Number(b.numeric) - Number(a.numeric) || b.values.length - a.values.length;
  return [...dimensions].sort(order).at(0);
}

/** @param {Pair[]} members @param {string | null} chosen A key to run across. @returns {Grid} */
export function gridOf(members, chosen) {
  const dimensions = dimensionsOf(members);
  const across = dimensions.find(({ key }) => key === chosen) ?? likeliestAcross(dimensions);
  if (!across) return listOf(members);
  const others = dimensions.filter((dimension) => dimension !== across);
  const along = others.filter((dimension) => followsFrom(members, dimension, across));
  const down = others.filter((dimension) => !along.includes(dimension));
  const rows = [...groupBy(members, (member) => valuesOf(member, down).join("\0")).values()].map(
    (own) => {
      const values = valuesOf(own[0], down);
      const words = dotted(values.map((value, i) => describeValue(down[i], value)));
      const byValue = new Map(own.map((member) => [parameterOf(member, across.key), member]));
      const label = words.join("") || (down.length > 0 ? "default" : "Result");
      return { label, values, cells: across.values.map((value) => byValue.get(value)) };
    },
  );
  const placed = rows.flatMap((row) => row.cells).filter(Boolean).length;
  const sweep =
    across.numeric || chosen || placed >= LEAST_FILLED * rows.length * across.values.length;
  if (placed < members.length || !sweep) return listOf(members);
  const equal = along.filter(({ key }) =>
    members.every((each) => parameterOf(each, key) === parameterOf(each, across.key)),
  );
  const unequal = along.filter((dimension) => !equal.includes(dimension));
  const columns = across.values.map((value) => {
    const member = /** @type {Pair} */ (
      members.find((each) => parameterOf(each, across.key) === value)
    );
    return [
      value,
      ...valuesOf(member, unequal)
        .map((each, i) => describeValue(unequal[i], each))
        .filter(Boolean),
    ];
  });
  const label = [across, ...equal].map((dimension) => dimension.label).join(" = ");
  return { across: { ...across, label }, down, columns, rows: rows.sort(rowOrder(down)) };
}

/** @param {Pair} member @param {Dimension[]} dimensions */
function valuesOf(member, dimensions) {
  return dimensions.map(({ key }) => parameterOf(member, key));
}

/** @param {Dimension} dimension @param {string} value */
function describeValue({ key, label }, value) {
  if (value === ABSENT) return "";
  return key === label && /^([\d.]+|true|false)$/i.test(value) ? `${key} ${value}` : value;
}

/** Whether each value of `other` goes with just one of `dimension`, as in m = n = k.
 * @param {Pair[]} members @param {Dimension} dimension @param {Dimension} other */
function followsFrom(members, dimension, other) {
  const pairs = new Set(members.map((member) => valuesOf(member, [other, dimension]).join("\0")));
  return pairs.size === other.values.length;
}

/** @param {Dimension[]} down @returns {(a: GridRow, b: GridRow) => number} */
function rowOrder(down) {
  return (a, b) =>
    down
      .map(({ values }, i) => values.indexOf(a.values[i]) - values.indexOf(b.values[i]))
      .find(Boolean) ?? 0;
}

/** A row for each member. @param {Pair[]} members @returns {Grid} */
function listOf(members) {
  const rows = members.map((member) => {
    const label = member.benchmark.variant || member.benchmark.short;
    return { label, values: [], cells: [member] };
  });
  return { down: [], columns: [["Change"]], rows };
}
