// A comparison as Markdown, for an issue or a pull request.

import { button } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { shortId } from "../widgets/format.js";
import { extent } from "../widgets/plot.js";
import { formatMargin, formatRatio, formatSide, runAt } from "./pair.js";
/** @import { Comparison, Side } from "./pair.js" */

/** @type {Record<string, string>} */
const VERDICT_MARKS = { regression: "❌", improvement: "✅" };

/** @param {Comparison[]} rows @param {Side} base @param {Side} head */
export function comparisonMarkdown(rows, base, head) {
  const named = (/** @type {Side} */ side) =>
    `${codeSpan(shortId(runAt(side).commit))} in ${codeSpan(side.timeline.label)}`;
  const lines = rows.map((row) => {
    const ratio = row.ratio === null ? "" : `${formatRatio(row)} (${formatMargin(row)})`;
    const values = [formatSide(row, "before"), formatSide(row, "after")].map(markdownValue);
    const verdict = `${VERDICT_MARKS[row.verdict] ?? ""} ${row.verdict}`.trim();
    const cells = [codeSpan(row.benchmark.name), ...values, ratio, verdict];
    return `| ${cells.map((cell) => cell.replace(/\\*\|/g, "\\|")).join(" | ")} |`;
  });
  return [
    `Benchmark results for ${named(head)} (comparing to ${named(base)}):`,
    "",
    "| Benchmark | Base | Head | Ratio (margin) | Verdict |",
    "|---|--:|--:|--:|---|",
    ...lines,
    "",
  ].join("\n");
}

/** A unit is the user's text, so an unusual one is fenced. @param {string} text */
function markdownValue(text) {
  return /^[-\d.,e+]*( ?[\p{L}/%]*)$/u.test(text) ? text : codeSpan(text);
}

/** @param {string} text */
function codeSpan(text) {
  const [, longest] = extent([0, ...(text.match(/`+/g) ?? []).map((ticks) => ticks.length)]);
  const [fence, padding] = ["`".repeat(longest + 1), longest ? " " : ""];
  return fence + padding + text.replace(/\s+/g, " ") + padding + fence;
}

/** @param {() => string} text */
export function copyButton(text) {
  const copy = button("Copy as Markdown", async () => {
    try {
      await navigator.clipboard.writeText(text());
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = "Copy as Markdown"), 1500);
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      const box = h("textarea", { readonly: true, "aria-label": "Markdown to copy" }, text());
      copy.replaceWith(box);
      box.select();
    }
  });
  return copy;
}
