// Pieces that several views show.

import { summary } from "../app/data.js";
import { viewUrl } from "../app/route.js";
import { dotted, h } from "./dom.js";
import { shortId } from "./format.js";
/** @import { Child } from "./dom.js" */

/** @param {Child[]} crumbs @param {string} title @param {Child} aside */
export function pageHeading(crumbs, title, aside = null) {
  return h(
    "div",
    { class: "page-heading" },
    h("div", {}, h("p", { class: "crumbs" }, dotted(crumbs)), h("h1", {}, title)),
    aside,
  );
}

/** @param {string} title @param {Child} remark @param {Child} action */
export function heading(title, remark = null, action = null) {
  return h("div", { class: "heading" }, h("h2", {}, title), remark && h("p", {}, remark), action);
}

/** @param {TimelineSummary} timeline */
export function timelineLink({ suite, machine, label }) {
  const filters = summary().timelines.length > 1 ? { suite, machine } : {};
  return h("a", { href: viewUrl("overview", filters) }, label);
}

/** @param {{commit: string, url: string}} run */
export function commitLink({ commit, url }) {
  const id = h("code", {}, shortId(commit));
  return url ? h("a", { href: url }, id) : id;
}

/** A link to the diff from an earlier commit, on forges whose commit URLs tell where that is.
 * @param {string} text @param {string} earlier @param {{commit: string, url: string}} run */
export function diffLink(text, earlier, { commit, url }) {
  const project = /^(.+?)\/(?:pull\/\d+\/commits|commit)\/\w+$/.exec(url)?.[1];
  const range = [earlier, commit].map(encodeURIComponent).join("...");
  if (!project || earlier === commit) return null;
  return h("a", { href: `${project}/compare/${range}` }, text);
}

/** @param {string} text @param {string | null} title */
export function tag(text, title = null) {
  return h("span", { class: "tag", title }, text);
}

/** @param {Change} change */
export function isPast({ undone, note }) {
  return undone || note !== null;
}

/** @param {Change} change */
export function effectLabel(change) {
  const past = isPast(change) ? " past" : "";
  return h("span", { class: `effect ${change.kind} ${change.shape}${past}` }, change.effect);
}

/** @param {Change} change @returns {Child[]} */
export function changeTags({
  shape,
  previousCommit,
  undone,
  note,
  advisory,
  doubtful,
  environment,
}) {
  return [
    shape !== "step" && tag(shape === "drift" ? `drift since ${shortId(previousCommit)}` : shape),
    undone && tag("undone"),
    note !== null && tag(note ? `acknowledged: ${note}` : "acknowledged"),
    advisory && tag("advisory"),
    doubtful && tag("doubtful"),
    ...environment.map((text) => tag(text)),
  ];
}

/** @param {Change} change */
export function levelsLabel({ before, after }) {
  return h("span", { class: "levels" }, `${before} → ${after}`);
}

/** Terms and their descriptions; a term with none is left out.
 * @param {string} style @param {[string, Child | Child[]][]} facts */
export function factList(style, facts) {
  const given = facts.filter(([, description]) => description);
  const pairs = given.map(([term, text]) => h("div", {}, h("dt", {}, term), h("dd", {}, text)));
  return h("dl", { class: style }, pairs);
}

/** @param {string} title @param {...Child} advice */
export function emptyNotice(title, ...advice) {
  return h("div", { class: "notice" }, h("h2", {}, title), h("p", {}, advice));
}
