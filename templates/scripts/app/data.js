// Loads data on demand. Script tags do it, since `fetch` is refused on file://.

import { element, h } from "../widgets/dom.js";
import { loadFailure, notFound, staleData } from "./errors.js";

/** @typedef {ListedBenchmark & {timeline: Listing, position: number, changes: Change[]}} Benchmark */
/** A suite on a machine. @typedef {Omit<ListedTimeline, "benchmarks"> & {benchmarks: Benchmark[]}} Listing */
/** The same, once its runs are loaded. @typedef {Listing & TimelineIndex} Timeline */
/** @typedef {Omit<SiteIndex, "timelines"> & {timelines: Listing[]}} Site */

/** @type {Site | undefined} */
let loadedSite;
/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();
/** @type {WeakMap<Element, {version: string, data: unknown}>} */
const delivered = new WeakMap();

window.benchtrailData = (version, data) => {
  if (document.currentScript) delivered.set(document.currentScript, { version, data });
};

/** The list of timelines, benchmarks and findings. Every view starts once it is loaded. */
export function site() {
  return /** @type {Site} */ (loadedSite);
}

/** It may be of a later build than the page, since it names all the other files itself. */
export async function loadSite() {
  const url = element("site-index").getAttribute("href") ?? "";
  await loadOnce(url, (script) => (loadedSite = linked(contentOf(script, url).data)));
}

/** Give each benchmark its timeline and its changes. @param {any} index @returns {Site} */
function linked(index) {
  /** @type {Site} */
  const { timelines, commits } = index;
  for (const timeline of timelines) {
    timeline.benchmarks.forEach((benchmark, position) =>
      Object.assign(benchmark, { timeline, position, changes: [] }),
    );
  }
  for (const { timeline, changes } of commits.flatMap((commit) => commit.findings)) {
    const { benchmarks } = timelines[timeline];
    for (const change of changes) benchmarks[change.benchmark].changes.push(change);
  }
  return index;
}

/** Links outlive a rename, if the settings have an alias for it. @param {string} name */
export function currentName(name) {
  const aliases = new Map(Object.entries(site().aliases));
  const [family] = name.split("[");
  return aliases.get(name) ?? (aliases.get(family) ?? family) + name.slice(family.length);
}

/** @param {string} url @returns {Promise<HTMLScriptElement>} */
function runScript(url) {
  return new Promise((resolve, reject) => {
    const script = h("script", { src: url });
    script.addEventListener("load", () => resolve(script));
    script.addEventListener("error", () => reject(loadFailure(url)));
    document.head.append(script);
  });
}

/** A success is remembered; a failure is tried again the next time.
 * @param {string} url @param {(script: HTMLScriptElement) => unknown} read */
export function loadOnce(url, read) {
  const load = loads.get(url) ?? runScript(url).then(read);
  loads.set(url, load);
  load.catch(() => loads.delete(url));
  return load;
}

/** @param {HTMLScriptElement} script @param {string} url */
function contentOf(script, url) {
  const file = delivered.get(script);
  if (!file) throw loadFailure(url);
  return file;
}

/** @param {string} url @returns {Promise<any>} */
function loadData(url) {
  return loadOnce(url, (script) => {
    const { version, data } = contentOf(script, url);
    if (!url.endsWith(`?v=${version}`)) throw staleData();
    return data;
  });
}

/** One item of a list that is stored in several files.
 * @param {Chunk[]} chunks @param {number} position @returns {Promise<any>} */
export async function loadItem(chunks, position) {
  const chunk = chunks.findLast(({ first }) => first <= position);
  return chunk && (await loadData(chunk.file))[position - chunk.first];
}

/** @param {Listing} listing @returns {Promise<Timeline>} */
export async function loadTimeline(listing) {
  return Object.assign(listing, await loadData(listing.file));
}

/** The timeline that a URL means. What the URL leaves out may be anything.
 * @param {string | null} suite @param {string | null} machine */
export function findTimeline(suite, machine, among = site().timelines) {
  const ofSuite = among.filter((listing) => suite === null || listing.suite === suite);
  const found =
    ofSuite.find((listing) => listing.machine === machine) ?? (machine ? undefined : ofSuite[0]);
  if (!found) throw notFound([suite, machine].filter(Boolean).join(" · ") || "A run");
  return found;
}

/** Whether the URL's `suite` and `machine` let a timeline through.
 * @param {URLSearchParams} state @param {Listing} timeline */
export function fitsTimeline(state, timeline) {
  const keys = /** @type {const} */ (["suite", "machine"]);
  return keys.every((key) => !state.get(key) || state.get(key) === timeline[key]);
}

export function allBenchmarks() {
  return site().timelines.flatMap((timeline) => timeline.benchmarks);
}

/** The position of the run that a key, a tag or the start of a commit id names, or -1.
 * @param {Run[]} runs @param {string | null} key */
export function findRun(runs, key) {
  if (!key) return -1;
  const named = runs.findIndex(
    (run) => run.key === key || run.tags?.some(({ name }) => name === key),
  );
  if (named >= 0) return named;
  const start = key.toLowerCase();
  return runs.findIndex((run) => run.commit.startsWith(start) && !run.key.includes("~"));
}

/** What holds at a run, of things that are listed where they change.
 * @template {{run: number}} Item @param {Item[] | undefined} items @param {number} run */
export function inForceAt(items, run) {
  return items?.findLast((item) => item.run <= run);
}
