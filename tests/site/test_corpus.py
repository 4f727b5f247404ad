import gzip

from playwright.sync_api import expect

from site_gen.history.load import OnDisk, load_history
from site_gen.settings import Settings
from site_gen.site.build import build_site
from tests.site.histories import plot


def site_of(packed, out):
    out.mkdir()
    (out / "data.js").write_bytes(gzip.decompress(packed.read_bytes()))
    return build_site(load_history(OnDisk(out / "data.js")), Settings(), out).page.as_uri()


def test_mpact_shows_twelve_charts_and_the_three_slow_runs(visit, corpus, tmp_path):
    page = visit(site_of(corpus / "histories/mpact-compiler.js.gz", tmp_path / "site"))
    expect(page.locator(".card svg")).to_have_count(12)
    card = page.locator(".card", has_text="test_sddmm_dense")
    assert card.locator(".beyond").get_attribute("d").count("M") == 3
    card.click()
    chart = plot(page)
    hoverable = (trace for trace in chart["data"] if trace["hoverinfo"] == "none")
    slow = [y for trace in hoverable for y in trace["y"] if y > 150]
    assert len(slow) == 3
    assert max(slow) < chart["layout"]["yaxis"]["range"][1]
