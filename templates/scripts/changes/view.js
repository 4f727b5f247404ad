// Every change, by commit, the newest first.

import { loadData, summary } from "../app/data.js";
import { changeState, currentRoute, urlWith, viewUrl } from "../app/route.js";
import { metricLabel } from "../benchmark/series.js";
import { fitsTimeline } from "../overview/view.js";
import { menu, searchBox, segments } from "../widgets/controls.js";
import { dotted, h } from "../widgets/dom.js";
import { counted, formatDay, matcher, naturalOrder, shortId } from "../widgets/format.js";
import {
  changeTags,
  commitLink,
  diffLink,
  effectLabel,
  emptyNotice,
  levelsLabel,
  pageHeading,
  tag,
} from "../widgets/parts.js";
import { fillGradually } from "../widgets/table.js";
/** @import { Page } from "../app/start.js" */
/** @import { Choice } from "../widgets/controls.js" */
/** @import { Child } from "../widgets/dom.js" */

const FIRST_COMMITS = 40;
const FIRST_STORIES = 8;

/** @type {Map<string, (story: Story) => boolean>} */
const STORY_FILTERS = new Map([
  ["regressions", (story) => story.kind === "regression"],
  ["improvements", (story) => story.kind === "improvement"],
  ["standing", (story) => story.stands],
  ["undone", (story) => story.undone],
  ["acknowledged", (story) => story.note !== null],
]);

/** @param {URLSearchParams} state @returns {Promise<Page>} */
export async function changesPage(state) {
  /** @type {News[]} */
  const allNews = await loadData(summary().news);
  const results = h("div");
  const count = h("p", { class: "count", role: "status" });
  const showNews = () => {
    const shown = filteredNews(allNews, currentRoute().state);
    count.textContent = counted(shown.length, "commit");
    results.replaceChildren(...newsList(shown, allNews.length > 0));
  };
  showNews();
  /** @type {Choice[]} */
  const kinds = [...STORY_FILTERS.keys()].map((key) => [key, metricLabel(key)]);
  const commit = state.get("commit");
  const toolbar = h(
    "div",
    { class: "toolbar" },
    searchBox("Search benchmarks and commits", showNews),
    nameMenu("suite", state),
    nameMenu("machine", state),
    segments("Show", "show", [["", "All"], ...kinds], state.get("show") ?? ""),
    commit && h("a", { href: urlWith({ commit: null }) }, "Show all commits"),
    count,
  );
  const title = commit ? `Changes at ${shortId(commit)}` : "Changes";
  return { title, content: [pageHeading([], title), allNews.length > 0 && toolbar, results] };
}

/** @param {"suite" | "machine"} key @param {URLSearchParams} state */
function nameMenu(key, state) {
  const names = [...new Set(summary().timelines.map((listed) => listed[key] ?? ""))];
  /** @type {Choice[]} */
  const choices = names
    .filter(Boolean)
    .sort(naturalOrder)
    .map((name) => [name, name]);
  const choose = (/** @type {string} */ name) => changeState({ [key]: name || null });
  const everything = /** @type {Choice} */ (["", `All ${key}s`]);
  const chosen = state.get(key) ?? "";
  return names.length > 1 && menu(metricLabel(key), [everything, ...choices], chosen, choose);
}

/** @param {News[]} allNews @param {URLSearchParams} state @returns {News[]} */
function filteredNews(allNews, state) {
  const [found, kind] = [matcher(state.get("q")), STORY_FILTERS.get(state.get("show") ?? "")];
  return allNews
    .filter((news) => news.commit.startsWith(state.get("commit") ?? ""))
    .map((news) => {
      /** @param {Finding} finding @param {string[]} names */
      const fits = (finding, names) => {
        const texts = [news.commit, news.subject, news.author, finding.suite, finding.machine];
        return fitsTimeline(state, finding) && found([...texts, ...names].join(" ").toLowerCase());
      };
      const stories = news.stories.filter(
        (story) =>
          (kind?.(story) ?? true) &&
          fits(
            story,
            story.members.map(({ name }) => name),
          ),
      );
      const breaks = news.breaks.filter((each) => !kind && fits(each, each.names));
      return { ...news, stories, breaks };
    })
    .filter((news) => news.stories.length + news.breaks.length > 0);
}

/** @param {News[]} shown @param {boolean} anyAtAll */
function newsList(shown, anyAtAll) {
  if (!anyAtAll) {
    const why =
      "A change is a lasting step in a series, and takes a few runs on each side to show.";
    return [emptyNotice("No changes so far", why)];
  }
  if (shown.length === 0) {
    return [emptyNotice("No change matches", h("a", { href: "#changes" }, "Clear the filters"))];
  }
  const list = h("ol");
  const stories = shown.length === 1 ? 25 * FIRST_STORIES : FIRST_STORIES;
  const more = fillGradually(list, shown, (news) => newsItem(news, stories), FIRST_COMMITS);
  return [h("div", { class: "panel" }, list, more)];
}

/** @param {News} news @param {number} first How many of its findings to show at first. */
function newsItem(news, first) {
  const href = viewUrl("changes", { commit: news.commit.slice(0, 12) });
  const earlier = news.stories.find((story) => story.shape !== "drift")?.previousCommit;
  const diff = earlier && diffLink("diff", earlier, news);
  const list = h("ul");
  /** @param {Story | Breaks} finding */
  const draw = (finding) =>
    h("li", {}, "members" in finding ? storyRow(finding) : breakRow(finding));
  const more = fillGradually(list, [...news.stories, ...news.breaks], draw, first);
  return h(
    "li",
    { class: "news" },
    h(
      "div",
      { class: "commit" },
      h("a", { class: "subject", href, title: news.subject }, news.subject || shortId(news.commit)),
      h("p", {}, dotted([suspects(news), formatDay(news.time), news.author, diff])),
    ),
    h("div", {}, list, more),
  );
}

/** @param {News} news */
function suspects(news) {
  const since = news.unmeasuredSince && h("code", {}, shortId(news.unmeasuredSince));
  return h("span", {}, commitLink(news), since && [" or an unmeasured commit since ", since]);
}

/** @param {Finding} finding @param {Child[]} tags */
function subjectLabel({ subject, where }, tags) {
  const place = !subject.includes(where) && h("small", {}, where);
  return h("span", { class: "what" }, h("span", {}, subject), tags, place);
}

/** One link, or a row that opens into a link for each member. @param {Story} story */
function storyRow(story) {
  const undone = story.undone ? 0 : story.members.filter((member) => member.undone).length;
  const tags = [...changeTags(story), undone > 0 && tag(`${undone} undone`)];
  const row = [effectLabel(story), subjectLabel(story, tags)];
  if (story.members.length === 1) {
    return h("a", { class: "story", href: story.members[0].url }, row, levelsLabel(story));
  }
  const count = h("span", { class: "levels" }, counted(story.members.length, "benchmark"));
  const members = story.members.map((member) => {
    const what = h("span", { class: "what" }, member.short, changeTags(member));
    return h(
      "a",
      { class: "story", href: member.url },
      effectLabel(member),
      what,
      levelsLabel(member),
    );
  });
  const heat = h("a", { class: "story onward", href: story.familyUrl }, "The whole family →");
  return h("details", {}, h("summary", { class: "story" }, row, count), members, heat);
}

/** @param {Breaks} breaks */
function breakRow(breaks) {
  const label = h("span", { class: "effect break" }, "break");
  return h(
    "a",
    { class: "story", href: breaks.url },
    label,
    subjectLabel(breaks, [tag(breaks.text)]),
  );
}
