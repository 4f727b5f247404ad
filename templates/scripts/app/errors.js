// What to tell the reader when a view can't be shown.

import { button } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";

export class PageError extends Error {
  /** @param {string} title @param {string} advice */
  constructor(title, advice, { reload = false } = {}) {
    super(title);
    this.advice = advice;
    this.reload = reload;
  }
}

/** @param {string} url */
export function loadFailure(url) {
  return new PageError(
    "A file of this dashboard failed to load",
    `Check the connection, and that ${url.split("?")[0]} was published along with this page.`,
    { reload: true },
  );
}

export function staleData() {
  return new PageError(
    "The data is newer than this page",
    "A run was published since the page was loaded. If reloading doesn't help, the host is " +
      "still serving files of both builds, which on GitHub Pages lasts up to ten minutes.",
    { reload: true },
  );
}

/** @param {string} what */
export function notFound(what) {
  return new PageError(
    `${what} is not in this dashboard`,
    "It may have been renamed, or be newer than this page.",
    { reload: true },
  );
}

/** @param {unknown} error @param {"h1" | "h2"} heading */
export function errorNotice(error, heading = "h2") {
  if (!(error instanceof PageError)) reportError(error);
  const shown =
    error instanceof PageError ? error : new PageError("This view has a fault", String(error));
  return h(
    "div",
    { class: "notice", role: "alert" },
    h(heading, {}, shown.message),
    h("p", {}, shown.advice),
    h(
      "p",
      { class: "actions" },
      shown.reload && button("Reload", () => location.reload()),
      h("a", { href: "#overview" }, "Overview"),
    ),
  );
}
