"""What holds for each view: over HTTP and from disk, in both themes, and on a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_gen.site.urls import benchmark_url
from tests.site.awkward import SPILLS_AT
from tests.site.firefox import FIREFOX, firefox
from tests.site.histories import build, go, plot
from tests.support.histories import entry, sha

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIEWS = {
    "#overview?machine=H100&open=scale&open=softmax": "#summary .sparkline",
    benchmark_url("", "Benchmark", "H100", "norm") + f"&run={sha(SPILLS_AT)}": "#kernels mark",
    "#family?name=softmax&metric=speedup&base=v1.0": ".heat",
    "#changes": "#view .findings",
    "#compare?base-machine=A100": ".comparison td",
    "#compare?show=speedups": ".speedups",
    "#compare?show=roofline&base=v1.0": ".roofline",
    "#nonsense": "[role=alert]",
}


_AWAIT_VIEW = """(async () => {
  location.hash = %s;
  const has = (selector) => document.querySelector(selector);
  for (let tries = 0; tries < 600; tries++) {
    if (has(%s) && (!has(".chart") || has(".chart .main-svg .trace"))) return true;
    await new Promise((later) => setTimeout(later, 50));
  }
  return false;
})()"""


def tour(page):
    for fragment, sign in VIEWS.items():
        go(page, fragment)
        expect(page.locator(sign).first).to_be_visible()
        if page.locator(".chart").count():
            assert plot(page)["data"]
        yield fragment


@pytest.mark.skipif(not AXE.exists(), reason="`npm install` brings axe-core")
@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 390)])
def test_every_view_fits_the_screen_and_has_no_serious_axe_finding(visit, awkward, theme, width):
    screen = {"viewport": {"width": width, "height": 800}, "has_touch": width < 600}
    page = visit((awkward / "index.html").as_uri(), color_scheme=theme, **screen)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for fragment in tour(page):
        expect(page.locator("main[aria-busy]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, fragment
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], fragment


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_every_view_opens_in_firefox(awkward, tmp_path):
    with firefox(tmp_path) as tab:
        tab.open((awkward / "index.html").as_uri())
        for fragment, sign in VIEWS.items():
            assert tab.evaluate(_AWAIT_VIEW % (json.dumps(fragment), json.dumps(sign))), fragment
        assert tab.errors == []


def test_the_first_view_loads_the_index_and_nothing_else(visit, served):
    page = visit(served)
    expect(page.locator(".card svg").first).to_be_visible()
    loaded = sorted(
        re.sub(r"(-\w+\.js)?\?.*", "", url.removeprefix(served)) for url in page.requested
    )
    assert loaded == ["", "benchtrail-site/app.js", "benchtrail-site/site"]


def test_the_summarys_line_is_in_the_page_before_any_script_has_run(visit, tmp_path):
    def numbers(line):
        return [float(number) for number in re.findall(r"[\d.]+", line.get_attribute("d"))]

    entries = [entry(n, {"a": 10 + n} | ({"b": 40 - n} if n > 3 else {})) for n in range(12)]
    url = build(tmp_path, entries).as_uri()
    early = visit(url, java_script_enabled=False).locator("#preview .line")
    assert numbers(early) == pytest.approx(numbers(visit(url).locator("#summary .line")), abs=0.2)


def test_a_chosen_theme_lasts(visit, served):
    page = visit(served, color_scheme="light")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.keyboard.press("t")
    page.reload()
    expect(page.locator("body")).not_to_have_css("background-color", light)
