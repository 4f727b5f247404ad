// What happened along a series: changes, breaks and new environments, as lines across the chart.

/** @typedef {{run: number, text: string, label: string, colour: string, dash: Plotly.Dash}} Happening */

const GLYPHS = { regression: "◆◇", improvement: "●○" };
const LABEL_ROWS = 2;
const LABEL_HEIGHT = 15;
const LETTER_WIDTH = 6.2;
/** More than so many would hide the series. A run's tooltip still names its own. */
const MOST_ENVIRONMENT_LINES = 20;

/** @param {Line} line @returns {Happening[]} */
function changeHappenings({ series }) {
  return series.changes.map(({ run, kind, shape, effect }) => {
    const sure = shape !== "unconfirmed";
    const text = shape === "step" ? effect : `${effect} (${shape})`;
    const label = `${GLYPHS[kind][sure ? 0 : 1]} ${text}`;
    return { run, text, label, colour: kind, dash: sure ? "solid" : "dash" };
  });
}

/** @param {Line} line @returns {Happening[]} */
function breakHappenings({ series }) {
  return series.breaks.map(({ run, text }) => {
    return { run, text: `Break: ${text}`, label: cutShort(text, 40), colour: "ink", dash: "dash" };
  });
}

/** @param {Line} line @returns {Happening[]} */
function environmentHappenings({ timeline }) {
  return timeline.environmentChanges.map(({ run, text }) => {
    return { run, text, label: cutShort(text, 32), colour: "muted", dash: "dot" };
  });
}

/** @param {Line} line @param {number} run */
function happeningsAt(line, run) {
  const kinds = [changeHappenings, breakHappenings, environmentHappenings];
  return kinds.flatMap((kind) => kind(line)).filter((happening) => happening.run === run);
}

/** @param {Chart} chart @param {number} width @returns {Partial<Plotly.Layout>} */
function eventLayout({ axis, own }, width) {
  const inView = (/** @type {Happening} */ { run }) => axis.shows(axis.slotOf(own, run));
  const environments = environmentHappenings(own).filter(inView);
  const happenings = [
    ...changeHappenings(own).filter(inView).reverse(),
    ...breakHappenings(own).filter(inView),
    ...(environments.length > MOST_ENVIRONMENT_LINES ? [] : environments),
  ];
  const [left, right] = axis.range();
  const place = labelPlacer(width - PLOT_MARGIN.l - PLOT_MARGIN.r);
  /** @type {Partial<Plotly.Shape>[]} */
  const shapes = [];
  /** @type {Partial<Plotly.Annotations>[]} */
  const annotations = [];
  for (const { run, label, colour, dash } of happenings) {
    const slot = axis.slotOf(own, run);
    const [x, color] = [axis.x(slot), themeColour(colour)];
    const line = { color, dash, width: 1 };
    shapes.push({ type: "line", layer: "below", yref: "paper", x0: x, x1: x, y0: 0, y1: 1, line });
    const spot = place((axis.position(slot) - left) / (right - left), label);
    const text = plotText(spot ? label : "");
    if (spot) annotations.push({ x, text, font: { color }, ...spot });
  }
  return { shapes, annotations, margin: { ...PLOT_MARGIN, t: 8 + LABEL_ROWS * LABEL_HEIGHT } };
}

/** Gives each label a place above the chart, or none if it would cover an earlier one.
 * @param {number} width */
function labelPlacer(width) {
  /** @type {number[][][]} */
  const rows = Array.from({ length: LABEL_ROWS }, () => []);
  /** @param {number} share @param {string} label @returns {Partial<Plotly.Annotations> | null} */
  return (share, label) => {
    const size = LETTER_WIDTH * label.length + 8;
    const start = Math.min(share * width - 6, width - size);
    const row = rows.findIndex((taken) => taken.every(([a, b]) => b < start || start + size < a));
    if (row < 0) return null;
    rows[row].push([start, start + size]);
    const shift = { xshift: start - share * width, yshift: row * LABEL_HEIGHT };
    return { yref: "paper", y: 1, xanchor: "left", yanchor: "bottom", showarrow: false, ...shift };
  };
}
