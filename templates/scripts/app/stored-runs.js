// Another tool may go on adding runs to data.js without building the site again, as
// github-action-benchmark does once a project has gone back to it. The page then says so, and
// draws the runs straight from that file.

import { dotted, element, h } from "../widgets/dom.js";
import { counted, formatDay, formatNumber, shortId } from "../widgets/format.js";
import { groupBy } from "../widgets/lists.js";
import { heading, pageHeading } from "../widgets/parts.js";
import { sparkline } from "../widgets/sparkline.js";
import { fillGradually } from "../widgets/table.js";
import { loadOnce, site } from "./data.js";
/** @import { Page } from "../main.js" */

/**
 * @typedef {{name: string, value: number | null, unit: string}} StoredBench
 * @typedef {{commit: {id: string, url: string}, date: number, benches: StoredBench[]}} StoredEntry
 * @typedef {{lastUpdate: number, entries: Record<string, StoredEntry[]>}} StoredHistory
 */

const HISTORY_FILE = "data.js";
/** The check waits so long, to stay out of the first view's way. */
const CHECK_AFTER_MS = 500;

export function watchForNewerRuns() {
  // Without a network, the page stays as it is.
  setTimeout(() => announceNewerRuns().catch(() => null), CHECK_AFTER_MS);
}

async function announceNewerRuns() {
  const { historyBytes, recorded } = site();
  if (!historyBytes || !location.protocol.startsWith("http")) return;
  // A request for a range is answered without compression, so with the file's own size.
  const { ok, headers } = await fetch(HISTORY_FILE, {
    method: "HEAD",
    headers: { Range: "bytes=0-0" },
    cache: "no-store",
  });
  const size = headers.get("Content-Range")?.split("/")[1] ?? headers.get("Content-Length");
  if (!ok || !size || Number(size) === historyBytes) return;
  const entries = Object.values((await loadHistory()).entries).flat();
  const newer = entries.filter((entry) => Math.floor(entry.date / 1000) > recorded).length;
  if (!newer) return;
  const text = `This dashboard lacks ${counted(newer, "newer run")} of ${HISTORY_FILE}. `;
  const link = h("a", { href: "#stored" }, "Show the runs as they are stored");
  element("view").before(h("p", { class: "panel banner", role: "status" }, text, link));
}

/** @returns {Promise<StoredHistory>} */
function loadHistory() {
  const read = () => Reflect.get(window, "BENCHMARK_DATA");
  return /** @type {Promise<StoredHistory>} */ (loadOnce(HISTORY_FILE, read));
}

/** @returns {Promise<Page>} */
export async function storedRunsPage() {
  const suites = Object.entries((await loadHistory()).entries).map(([suite, entries]) => {
    const cards = h("div", { class: "cards" });
    const more = fillGradually(`stored ${suite}`, cards, storedSeries(entries), storedCard, 48);
    return h("section", {}, heading(suite, counted(entries.length, "run")), cards, more);
  });
  const advice =
    "Nothing here is judged. For the full dashboard, run benchtrail build. For " +
    "github-action-benchmark's own page, delete index.html: its next run writes one.";
  const title = "Stored runs";
  const note = h("p", { class: "footnote" }, advice);
  return { title, content: [pageHeading([], title), note, ...suites] };
}

/** @typedef {StoredBench & {value: number, entry: StoredEntry}} StoredPoint */

/** The points of each name and unit. @param {StoredEntry[]} entries */
function storedSeries(entries) {
  const points = entries.flatMap((entry) => entry.benches.map((bench) => ({ ...bench, entry })));
  const measured = /** @type {StoredPoint[]} */ (points.filter((p) => Number.isFinite(p.value)));
  return [...groupBy(measured, ({ name, unit }) => `${name}\0${unit}`).values()];
}

/** @param {StoredPoint[]} points */
function storedCard(points) {
  const { name, value, unit, entry } = points[points.length - 1];
  const newest = dotted([shortId(entry.commit.id), formatDay(entry.date / 1000)]);
  return h(
    "div",
    { class: "card" },
    h("span", { class: "name" }, name),
    h("span", { class: "value" }, `${formatNumber(value)} ${unit}`),
    sparkline(points.map((point, run) => ({ run, value: point.value }))),
    h("span", { class: "last" }, newest),
  );
}
