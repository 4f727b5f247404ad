// A family at a glance: its sweep in one run, and its change between two.

import { currentName, findTimeline, loadTimeline } from "../app/data.js";
import { changeState, namedUrl } from "../app/route.js";
import { absence } from "../app/trouble.js";
import { chosenSides, compareSides, runAt, runMenu } from "../compare/pair.js";
import { timelinesWithFamily } from "../overview/cards.js";
import { labelledMenu, segments } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { counted } from "../widgets/format.js";
import { legend, swatch } from "../widgets/legend.js";
import { emptyNotice, heading, pageHeading, timelineLink } from "../widgets/parts.js";
import { showFigure } from "../widgets/plot.js";
import { dimensionsOf, gridOf, parameterOf } from "./grid.js";
import { heatMap } from "./heat.js";
import { familyMetrics, rowPens, sweepFigure } from "./sweep.js";
/** @import { Page } from "../app/start.js" */
/** @import { Comparison, Side } from "../compare/pair.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Dimension } from "./grid.js" */
/** @import { Metric } from "./sweep.js" */

const HEAT_KEY = "A ratio above 1 is worse. Marked ones exceed the noise; “?” is inconclusive.";

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function familyPage(state) {
  const family = currentName(state.get("name") ?? "");
  const having = timelinesWithFamily(family);
  const among = having.length > 0 ? having : undefined; // A family of one has no heading.
  const listed = findTimeline(state.get("suite"), state.get("machine"), among);
  const timeline = await loadTimeline(listed);
  const any = timeline.benchmarks.find((benchmark) => benchmark.family === family);
  if (!any) throw absence(family || "This family");
  const { base, head } = chosenSides(state, timeline, timeline);
  const rows = await compareSides(base, head);
  const members = rows.filter((row) => row.benchmark.family === family);
  const dimensions = dimensionsOf(members);
  const chosen = members.filter((member) =>
    dimensions.every(({ key }) =>
      [null, parameterOf(member, key)].includes(state.get(`only.${key}`)),
    ),
  );

  const title = any.shortFamily;
  const top = [
    pageHeading([timelineLink(timeline), any.home, counted(members.length, "benchmark")], title),
    h(
      "div",
      { class: "panel sides" },
      runMenu("Base", "base", base),
      h("span", { class: "arrow" }, "→"),
      runMenu("Head", "head", head),
    ),
  ];
  if (chosen.length === 0) {
    const again = h("a", { href: namedUrl("family", timeline, family) }, "Start over");
    const advice = "Neither run measured such a member of this family. Choose other runs. ";
    return { title, content: [...top, emptyNotice("Nothing to show", advice, again)] };
  }
  const sections = familySections(state, chosen, dimensions, head);
  return { title, content: [...top, ...sections.content], shown: sections.shown };
}

/**
 * @param {URLSearchParams} state
 * @param {Comparison[]} members
 * @param {Dimension[]} dimensions
 * @param {Side} head
 */
function familySections(state, members, dimensions, head) {
  const grid = gridOf(members, state.get("x"));
  const { across } = grid;
  const metrics = familyMetrics(members);
  const metric = metrics.find(({ name }) => name === state.get("metric")) ?? metrics[0];
  /** @param {Comparison} member */
  const urlOf = ({ benchmark }) =>
    namedUrl("benchmark", head.timeline, benchmark.name, { run: runAt(head).key });
  const frame = h("div", { class: "chart sweep" });
  const pens = rowPens(grid);
  const keys =
    grid.rows.length > 1 && legend(grid.rows.map((row, i) => [swatch(pens[i]), row.label]));
  return {
    content: [
      familyToolbar(state, dimensions, across, metrics, metric),
      across && h("div", { class: "panel figure" }, frame, keys),
      h("section", {}, heading("Change from base to head", HEAT_KEY), heatMap(grid, metric, urlOf)),
    ],
    shown: () => across && showFigure(frame, sweepFigure(grid, across, metric, urlOf)),
  };
}

/**
 * @param {URLSearchParams} state
 * @param {Dimension[]} dimensions
 * @param {Dimension | undefined} across
 * @param {Metric[]} metrics
 * @param {Metric} metric
 */
function familyToolbar(state, dimensions, across, metrics, metric) {
  /** @type {Choice[]} */
  const names = metrics.map(({ name, label }) => [name, label]);
  /** @type {Choice[]} */
  const axes = dimensions.map(({ key, label }) => [key, label]);
  const filters = dimensions
    .filter((dimension) => dimension.key !== across?.key)
    .map(({ key, label, values }) => {
      /** @type {Choice[]} */
      const choices = [
        ["", "all"],
        ...values.map((value) => /** @type {Choice} */ ([value, value])),
      ];
      const choose = (/** @type {string} */ value) =>
        changeState({ [`only.${key}`]: value || null });
      return labelledMenu(label, choices, state.get(`only.${key}`) ?? "", choose);
    });
  const chooseAxis = (/** @type {string} */ key) => changeState({ x: key, [`only.${key}`]: null });
  return h(
    "div",
    { class: "toolbar" },
    metrics.length > 1 && segments("Metric", "metric", names, metric.name),
    h("span", { class: "spacer" }),
    filters,
    across && axes.length > 1 && labelledMenu("Across", axes, across.key, chooseAxis),
  );
}
