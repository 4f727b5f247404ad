// Pieces that several views show.

import { site } from "../app/data.js";
import { viewUrl } from "../app/route.js";
import { dotted, h, nodes } from "./dom.js";
import { shortId } from "./format.js";
/** @import { Listing } from "../app/data.js" */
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

/** @param {Listing} timeline */
export function timelineLink({ suite, machine, label }) {
  const filters = site().timelines.length > 1 ? { suite, machine } : {};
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

/** A tag on a commit that was not measured belongs to the run before it. @param {Tag} tag */
export function tagText({ name, later }) {
  return later ? `${name} (on a later commit)` : name;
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

/** A row that opens. Its content is made only then.
 * @param {Child[]} cells @param {boolean} open @param {() => Child[]} content */
export function disclosure(cells, open, content) {
  const made = h("details", { open }, h("summary", { class: "finding" }, cells));
  const fill = () => made.open && made.childElementCount === 1 && made.append(...nodes(content()));
  made.addEventListener("toggle", fill);
  fill();
  return made;
}
