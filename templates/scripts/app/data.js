// Loads data on demand. Script tags do it, since `fetch` is refused on file://.

import { element, h } from "../widgets/dom.js";
import { absence, loadFailure, staleness } from "./trouble.js";

/** @type {Summary | undefined} */
let pageSummary;
/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();
/** @type {WeakMap<Element, {version: string, data: unknown}>} */
const delivered = new WeakMap();

window.benchtrailData = (version, data) => {
  if (document.currentScript) delivered.set(document.currentScript, { version, data });
};

/** @returns {Summary} */
export function summary() {
  return (pageSummary ??= JSON.parse(element("summary").textContent ?? ""));
}

/** Links outlive a rename, if the settings have an alias for it. @param {string} name */
export function currentName(name) {
  const aliases = new Map(Object.entries(summary().aliases));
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

/** @param {string} url @returns {Promise<any>} */
export function loadData(url) {
  return loadOnce(url, (script) => {
    const file = delivered.get(script);
    if (!file) throw loadFailure(url);
    if (!url.endsWith(`?v=${file.version}`)) throw staleness();
    return file.data;
  });
}

/** @param {TimelineSummary} listed @returns {Promise<Timeline>} */
export async function loadTimeline(listed) {
  return { ...listed, ...(await loadData(listed.file)) };
}

/** The timeline that a URL means. What the URL leaves out may be anything.
 * @param {string | null} suite @param {string | null} machine */
export function findTimeline(suite, machine, among = summary().timelines) {
  const ofSuite = among.filter((listed) => suite === null || listed.suite === suite);
  const found =
    ofSuite.find((listed) => listed.machine === machine) ?? (machine ? undefined : ofSuite[0]);
  if (!found) throw absence([suite, machine].filter(Boolean).join(" · ") || "A run");
  return found;
}

/** @param {Timeline} timeline @param {Benchmark} benchmark @returns {Promise<StoredBenchmark>} */
export async function loadBenchmark(timeline, benchmark) {
  const position = timeline.benchmarks.indexOf(benchmark);
  const size = timeline.benchmarksPerFile;
  return (await loadData(timeline.seriesFiles[Math.floor(position / size)]))[position % size];
}

/** @typedef {{benchmark: Benchmark, value: number | null, doubtful: boolean}} Reading */

/** Every benchmark's main value in one run, by name.
 * @param {Timeline} timeline @param {number} run @returns {Promise<Map<string, Reading>>} */
export async function loadReadings(timeline, run) {
  const size = timeline.runsPerBlock;
  /** @type {Block} */
  const block = await loadData(timeline.blockFiles[Math.floor(run / size)]);
  const values = block.values[run % size];
  const doubtful = new Set(block.doubtful[run % size]);
  return new Map(
    timeline.benchmarks.map((benchmark, i) => [
      benchmark.name,
      { benchmark, value: values[i], doubtful: doubtful.has(i) },
    ]),
  );
}

/** The position of the run that a key or a commit id names, or -1.
 * @param {Run[]} runs @param {string | null} key */
export function findRun(runs, key) {
  if (!key) return -1;
  const exact = runs.findIndex((run) => run.key === key);
  if (exact >= 0) return exact;
  return runs.findIndex((run) => run.commit.startsWith(key) && !run.key.includes("~"));
}
