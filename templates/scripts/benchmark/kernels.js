// What one call did on the GPU in a run, beside the run before, with the differences marked.

import { loadItem } from "../app/data.js";
import { breakable, h } from "../widgets/dom.js";
import { counted, formatNumber, formatShare, formatValue, shortId } from "../widgets/format.js";
import { highestFirst } from "../widgets/lists.js";
import { factList, heading } from "../widgets/parts.js";
import { dataTable } from "../widgets/table.js";
/** @import { Benchmark } from "../app/data.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { Column } from "../widgets/table.js" */
/** @import { Line } from "./lines.js" */
/** @import { Point } from "./series.js" */

/** A kernel or a kind of copy, in the two runs. @typedef {{old?: ProfileRow, now?: ProfileRow}} RowPair */

/** @type {[string, (row: ProfileRow) => string | undefined][]} */
const KERNEL_FIELDS = [
  ["Launches", ({ calls }) => calls?.toString()],
  ["Grid", ({ grid }) => grid && formatShape(grid)],
  ["Block", ({ block }) => block && formatShape(block)],
  ["Registers", ({ registers }) => registers?.toString()],
  ["Stack", ({ stack }) => formatBytes(stack)],
  ["Shared", ({ shared }) => formatBytes(shared)],
  ["Copied", ({ bytes }) => formatBytes(bytes)],
  ["Code", ({ code }) => code?.slice(0, 8)],
];

/** @param {number[]} sizes */
function formatShape(sizes) {
  return sizes.join("×").replace(/(×1)+$/, "");
}

/** @param {number | undefined} bytes */
function formatBytes(bytes) {
  return bytes === undefined ? undefined : `${formatNumber(bytes, 1)} B`;
}

/** Nothing for a run without a profile. @param {Benchmark} benchmark @param {Line} line @param {Point} point */
export async function kernelsSection(benchmark, { timeline, stored, series }, point) {
  if (!stored.profiled) return null;
  const earlier = series.points.findLast(({ run, side }) => run < point.run && !side)?.run;
  /** @param {number | undefined} run @returns {Promise<RunProfile | undefined>} */
  const load = async (run) =>
    run === undefined ? run : (await loadItem(timeline.profileFiles, run))?.[benchmark.position];
  const [now, old] = await Promise.all([load(point.run), load(earlier)]);
  if (!now) return null;
  const id = (/** @type {number} */ run) => shortId(timeline.runs[run].commit);
  const beside =
    old && earlier !== undefined ? `, beside ${id(earlier)}. Differences are marked.` : "";
  const pairs = pairedRows(old?.rows ?? [], now.rows ?? []);
  return h(
    "section",
    { id: "kernels" },
    heading(pairs.length > 0 ? "Kernels" : "Notes", `One call at ${id(point.run)}${beside}`),
    pairs.length > 0 && dataTable("Kernels", kernelColumns(pairs, old, now), pairs, 12),
    profileFacts(old, now),
  );
}

/** Rows of one name are paired by their launch shape if that stayed, else in order.
 * @param {ProfileRow[]} before @param {ProfileRow[]} after @returns {RowPair[]} */
function pairedRows(before, after) {
  const left = new Set(before);
  /** @type {RowPair[]} */
  const pairs = after.map((now) => ({ now }));
  /** @type {((row: ProfileRow) => string)[]} */
  const keys = [({ name, grid, block }) => `${name} ${grid} ${block}`, ({ name }) => name];
  for (const key of keys) {
    for (const pair of pairs.filter(({ old }) => !old)) {
      pair.old = [...left].find((old) => pair.now && key(old) === key(pair.now));
      if (pair.old) left.delete(pair.old);
    }
  }
  pairs.push(...[...left].map((old) => ({ old })));
  return highestFirst(pairs, ({ old, now }) => Math.max(old?.time ?? 0, now?.time ?? 0));
}

/** @param {RowPair[]} pairs @param {RunProfile | undefined} before @param {RunProfile} after
 * @returns {(Column<RowPair> | false)[]} */
function kernelColumns(pairs, before, after) {
  const total = pairs.reduce((sum, { now }) => sum + (now?.time ?? 0), 0);
  /** @param {RowPair} pair */
  const name = ({ old, now }) => {
    const row = /** @type {ProfileRow} */ (now ?? old);
    // What a cut profile lacks may only have been left out of it.
    const isNew = !old && before?.rows && !before.cut;
    const state = now ? isNew && "new" : !after.cut && "gone";
    return [h("span", { title: row.name }, breakable(row.short)), state && h("mark", {}, state)];
  };
  /** @param {RowPair} pair */
  const share = ({ now }) => {
    if (!now?.time) return null;
    const bar = h("span", { class: "share", style: `--share: ${now.time / total}` });
    return [bar, formatShare(now.time / total)];
  };
  const time = (/** @type {ProfileRow | undefined} */ row) =>
    row?.time === undefined ? "" : formatValue(row.time, "s", 3);
  const fields = KERNEL_FIELDS.filter(([, read]) =>
    pairs.some(({ old, now }) => (now && read(now)) ?? (old && read(old))),
  );
  return [
    { title: "Kernel", cell: name, style: "wide" },
    pairs.length > 1 && { title: "Share", cell: share },
    Boolean(before?.rows) && {
      title: "Time before",
      cell: ({ old }) => time(old),
      style: "number muted",
    },
    { title: "Time", cell: ({ now }) => time(now), style: "number" },
    ...fields.map(([title, read]) => ({
      title,
      cell: (/** @type {RowPair} */ { old, now }) => compared(old && read(old), now && read(now)),
      style: "number",
    })),
  ];
}

/** What either run doesn't tell is no difference.
 * @param {string | undefined} old @param {string | undefined} now */
function compared(old, now) {
  if (now === undefined) return old && h("span", { class: "muted" }, old);
  return old === undefined || old === now ? now : h("mark", {}, `${old} → ${now}`);
}

/** @param {RunProfile | undefined} old @param {RunProfile} now */
function profileFacts(old, now) {
  const earlierNotes = new Map(Object.entries(old?.notes ?? {}));
  /** @type {[string, Child][]} */
  const notes = Object.entries(now.notes ?? {}).map(([key, text]) => [
    key,
    compared(earlierNotes.get(key), text),
  ]);
  return factList("facts-list footnote", [
    [
      "Waits for the device",
      now.syncs !== undefined && compared(old?.syncs?.toString(), String(now.syncs)),
    ],
    ["Left out", now.cut ? counted(now.cut, "kernel") : null],
    ...notes,
  ]);
}
