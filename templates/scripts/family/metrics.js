// What a family's sweep and heat map can show, and each member's value of it.

import { benchmarkUrl } from "../app/route.js";
import { mainRow } from "../compare/pair.js";
import { runAt } from "../compare/sides.js";
import { rateNamed, ratesOf } from "../metrics/rates.js";
import { metricLabel } from "../metrics/speedups.js";
import { groupBy, highestFirst } from "../widgets/lists.js";
/** @import { Comparison, Pair } from "../compare/pair.js" */
/** @import { Rate } from "../metrics/rates.js" */

/**
 * @typedef {object} FamilyMetric
 * @property {string} name
 * @property {string} label
 * @property {Direction | null} better
 * @property {boolean} [declared] It is a rate of the declared work.
 * @property {string} [rival]
 * @property {(member: Pair) => MemberValue | null} read
 */
/** In the head run. `row` judges it, and `name` is that of the metric on the member's own chart.
 * @typedef {{value: number, unit: string, row: Comparison, name: string | null}} MemberValue */

/** Where work is declared, first the rate that limits the largest member.
 * @param {Pair[]} members @returns {FamilyMetric[]} */
export function familyMetrics(members) {
  const timed = members.filter((member) => mainRow(member)?.unit === "s");
  const largestFirst = highestFirst(timed, (member) => mainRow(member)?.after ?? 0);
  const declared = largestFirst.flatMap((member) => ratesOf(member.now?.work));
  const rates = [...groupBy(declared, ({ name }) => name).values()].map(rateMetric);
  const rows = members.flatMap((member) => member.rows).filter(({ after }) => after !== null);
  const alike = groupBy(rows, ({ metric, unit }) => `${metric.name}\0${unit}\0${metric.rival}`);
  const stored = highestFirst([...alike.values()], (each) =>
    each[0].metric.main ? each.length : 0,
  );
  const names = new Set(rates.map(({ name }) => name));
  const metrics = stored.map(([row]) => {
    const name = names.has(row.metric.name)
      ? `${row.metric.name} in ${row.metric.rival ?? row.unit}`
      : row.metric.name;
    names.add(name);
    const sameNamed = stored.filter(([other]) => other.metric.name === row.metric.name).length;
    return storedMetric(row, name, sameNamed > 1);
  });
  const mains = stored.filter(([row]) => row.metric.main).length;
  return [
    ...rates.filter((rate) => rate.declared),
    ...metrics.slice(0, mains),
    ...rates.filter((rate) => !rate.declared),
    ...metrics.slice(mains),
  ];
}

/** @param {Rate[]} rates Of one name. @returns {FamilyMetric} */
function rateMetric(rates) {
  const { name } = rates[0];
  return {
    name,
    label: [...new Set(rates.map(({ label }) => label))].sort().join(" or "),
    better: "higher",
    declared: name !== "rate",
    read: (member) => {
      const [row, rate] = [mainRow(member), rateNamed(member.now?.work, name)];
      if (!(rate && row?.after && row.unit === "s")) return null;
      return { value: rate.amount / row.after, unit: rate.unit, row, name };
    },
  };
}

/** @param {Comparison} like @param {string} name @param {boolean} namesUnit @returns {FamilyMetric} */
function storedMetric({ metric, unit, better }, name, namesUnit) {
  return {
    name,
    label: metricLabel(metric) + (namesUnit && !metric.rival ? ` in ${unit || "no unit"}` : ""),
    better,
    rival: metric.rival,
    read: ({ rows }) => {
      const row = rows.find(
        (each) =>
          each.metric.name === metric.name &&
          each.unit === unit &&
          each.metric.rival === metric.rival,
      );
      if (!row || row.after === null) return null;
      return {
        value: row.after,
        unit,
        row,
        name: metric.main ? null : (metric.key ?? metric.name),
      };
    },
  };
}

/** A member's own chart, of the same metric and with the head pinned.
 * @param {Pair} member @param {FamilyMetric} metric */
export function memberUrl(member, metric) {
  const side = member.now ? member.head : member.base;
  return benchmarkUrl(member.benchmark, {
    metric: metric.read(member)?.name,
    run: runAt(side).key,
  });
}
