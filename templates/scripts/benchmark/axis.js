// The horizontal axis: the runs of every line in one order, and the part that is zoomed to.

import { findRun } from "../app/data.js";
import { changeState, redraw } from "../app/route.js";
import { themeColour } from "../app/theme.js";
import { formatDay, formatTime, shortId } from "../widgets/format.js";
import { extent } from "../widgets/lists.js";
import { plotAxis, plotText } from "../widgets/plot.js";
/** @import { StateChanges } from "../app/route.js" */
/** @import { Line } from "./lines.js" */

const ZOOM_STEP = 2;
export const FEWEST_ZOOMED = 4;

export class RunAxis {
  /** @param {Line[]} lines @param {URLSearchParams} state */
  constructor(lines, state) {
    this.byDate = state.get("x") === "date";
    /** A slot is a position in these. */
    this.runs = lines.map((line) => line.timeline.runs).reduce(mergeRuns);
    if (this.byDate) this.runs = this.runs.toSorted((a, b) => a.time - b.time);
    this.slots = new Map(this.runs.map((run, slot) => [run.key, slot]));
    const used = lines.flatMap((line) => line.series.points.map((p) => this.slotOf(line, p.run)));
    this.whole = used.length ? extent(used) : [0, 0];
    const [from, to] = ["from", "to"].map((key) => findRun(this.runs, state.get(key)));
    const ends = [from < 0 ? this.whole[0] : from, to < 0 ? this.whole[1] : to];
    this.first = Math.min(...ends);
    this.last = Math.max(...ends);
    this.zoomed = from >= 0 || to >= 0;
  }

  /** @param {Line} line @param {number} run */
  slotOf(line, run) {
    return this.slots.get(line.timeline.runs[run].key) ?? 0;
  }

  /** @param {number} slot */
  shows(slot) {
    return this.first <= slot && slot <= this.last;
  }

  /** @param {number} slot */
  position(slot) {
    return this.byDate ? this.runs[slot].time : slot;
  }

  /** A position as Plotly takes it. It reads a date without a zone as it stands.
   * @param {number} position */
  plotted(position) {
    return this.byDate ? formatTime(position) : position;
  }

  /** @param {number} slot */
  x(slot) {
    return this.plotted(this.position(slot));
  }

  shownSlots() {
    return Array.from({ length: this.last - this.first + 1 }, (_, i) => this.first + i);
  }

  /** The positions at the edges. */
  range() {
    const [low, high] = extent(this.shownSlots().map((slot) => this.position(slot)));
    const margin = (high - low) / 60 || (this.byDate ? 3600 : 1);
    return [low - margin, high + margin];
  }

  /** @param {number} width In pixels. */
  layout(width) {
    const stride = Math.ceil((this.last - this.first + 1) / Math.max(2, Math.floor(width / 100)));
    const ticks = this.shownSlots().filter((slot) => (this.last - slot) % stride === 0);
    const days = ticks.map((slot) => formatDay(this.runs[slot].time));
    const ticktext = ticks.map((slot, i) => {
      const id = plotText(shortId(this.runs[slot].commit));
      return days[i] === days[i - 1] ? id : `${id}<br>${days[i]}`;
    });
    return plotAxis({
      ...(this.byDate ? { type: "date" } : { type: "linear", tickvals: ticks, ticktext }),
      range: this.range().map((position) => this.plotted(position)),
      fixedrange: false,
      showgrid: false,
      tickangle: 0,
      ticks: "outside",
      tickcolor: themeColour("border"),
      linecolor: themeColour("border"),
      showspikes: true,
      spikemode: "across",
      spikedash: "solid",
      spikethickness: -2, // Plotly adds a halo of 2, in the colour of the page.
      spikecolor: themeColour("faint"),
    });
  }

  /** @param {(string | number)[] | null} range As Plotly gives it; null for all. */
  zoomToRange(range) {
    if (!range) return this.zoomTo(this.whole[0], this.whole[1]);
    const [low, high] = range.map((x) =>
      this.byDate ? Date.parse(`${x}Z`.replace(" ", "T")) / 1000 : Number(x),
    );
    const within = this.runs
      .map((_, slot) => slot)
      .filter((slot) => low <= this.position(slot) && this.position(slot) <= high);
    if (within.length < 2) return redraw();
    return this.zoomTo(within[0], within[within.length - 1]);
  }

  /** @param {number} steps Positive to zoom in. @param {number} centre A slot. */
  zoomBy(steps, centre) {
    const [start, end] = this.whole;
    const span = Math.max(FEWEST_ZOOMED, Math.round((this.last - this.first) / ZOOM_STEP ** steps));
    const around = this.shows(centre) ? centre : (this.first + this.last) / 2;
    const first = Math.max(start, Math.min(Math.round(around - span / 2), end - span));
    this.zoomTo(first, first + span);
  }

  /** @param {number} first @param {number} last */
  zoomTo(first, last) {
    changeState(this.stateOf(first, last));
  }

  /** The state in which the view has moved just far enough to show a slot. @param {number} slot */
  reaching(slot) {
    const shift = Math.min(0, slot - this.first) + Math.max(0, slot - this.last);
    return shift ? this.stateOf(this.first + shift, this.last + shift) : {};
  }

  /** An open end stays open, so that a bookmark takes in later runs.
   * @param {number} first @param {number} last @returns {StateChanges} */
  stateOf(first, last) {
    const from = first > this.whole[0] ? this.runs[first].key : null;
    return { from, to: last < this.whole[1] ? this.runs[last].key : null };
  }
}

/** `runs`, with those of `others` that it lacks put in by time.
 * @param {Run[]} runs @param {Run[]} others */
function mergeRuns(runs, others) {
  const known = new Set(runs.map((run) => run.key));
  const waiting = others.filter((run) => !known.has(run.key));
  const merged = [];
  let next = 0;
  for (const run of runs) {
    while (next < waiting.length && waiting[next].time < run.time) merged.push(waiting[next++]);
    merged.push(run);
  }
  return merged.concat(waiting.slice(next));
}
