"""What holds for each view: over HTTP and from disk, in both themes, and on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_gen.site.urls import benchmark_url, view_url
from tests.site.histories import GEMM, SLOWED, go, plot
from tests.support.histories import sha

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIEWS = {
    "#overview": ".card",
    benchmark_url("", "Benchmark", "H100", SLOWED): ".run",
    view_url("", "family", name=GEMM, base=sha(5)): ".heat",
    "#changes": "#view .news",
    "#compare?base-machine=A100": ".comparison td",
    "#nonsense": "[role=alert]",
}


def tour(page):
    for fragment, sign in VIEWS.items():
        go(page, fragment)
        expect(page.locator(sign).first).to_be_visible()
        if page.locator(".chart").count():
            assert plot(page)["data"]
        yield fragment


def test_every_view_opens_from_disk_and_fits_a_phone(visit, kernels):
    page = visit(kernels.as_uri(), viewport={"width": 390, "height": 800}, has_touch=True)
    for fragment in tour(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, fragment


@pytest.mark.skipif(not AXE.exists(), reason="`npm install` brings axe-core")
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_view_opens_under_a_sub_path_with_no_serious_axe_finding(visit, served, theme):
    page = visit(served, color_scheme=theme)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for fragment in tour(page):
        expect(page.locator("main[aria-busy]")).to_have_count(0)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], fragment


def test_the_first_view_needs_no_data_no_plotly_and_no_script(visit, served):
    page = visit(served)
    assert [url.removeprefix(served).partition("?")[0] for url in page.requested] == [
        "",
        "benchtrail-site/app.js",
    ]
    expect(visit(served, java_script_enabled=False).locator(".card svg").first).to_be_visible()


def test_a_chosen_theme_lasts(visit, served):
    page = visit(served, color_scheme="light")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.keyboard.press("t")
    page.reload()
    expect(page.locator("body")).not_to_have_css("background-color", light)
