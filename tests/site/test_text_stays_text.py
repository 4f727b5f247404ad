from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from site_gen.history.load import History
from site_gen.metrics import Kernel, Profile
from site_gen.model import Details, Measurement, Person, Quantity, pack_profile
from site_gen.settings import Acknowledgement, Settings
from site_gen.site.build import build_site
from tests.site.histories import go, plot, point_at, with_commit
from tests.support.histories import entry, sha


def markup(field):
    return f"<i>{field}</i>&amp;\"'</script>%{{x}}"


def measurements(number):
    details = Details(
        method=markup(f"method{number // 4 == 0}"),
        reference=markup("reference"),
        metrics={markup("metric"): Quantity(1, "B"), "speedup": Quantity(1, "x")},
        doubts=(markup("doubt"),),
        notes={markup("key"): markup("tuning")},
        profile=pack_profile(Profile((Kernel(markup("kernel"), time=1e-3),))),
    )
    return [
        Measurement(
            f"{markup('family')}[{markup('kind')}{kind}-{markup('size')}{size}]",
            1 if number < 14 else 2,
            "<i>u</i>",
            details=details,
        )
        for kind in "ab"
        for size in "cd"
    ]


@pytest.fixture
def site(tmp_path):
    entries = [
        with_commit(
            entry(
                number,
                measurements(number),
                suite=markup("suite"),
                machine=markup(machine),
                environment={"<i>k</i>": markup(number < 14)},
            ),
            id=f"<i>{number}</i>" if machine == "first" else sha(number),
            message=markup("message") + "\x00\x1b",
            author=Person(name=markup("author")),
            url="javascript:void(0)//commit/1",
        )
        for number in range(24)
        for machine in ("first", "second")
    ]
    settings = Settings(
        title=markup("title"), acknowledged=(Acknowledgement(sha(14), markup("note")),)
    )
    history = History("data.js", "javascript:void(0)", tuple(entries))
    return build_site(history, settings, tmp_path).page


def check(page, *fields):
    for field in fields:
        expect(page.locator("body")).to_contain_text(markup(field))
    assert page.locator("i, tspan[style*=italic], [href^=javascript]").count() == 0


def test_markup_in_every_field_is_shown_as_text_in_every_view(visit, site):
    page = visit(site.as_uri())
    assert page.title() == markup("title")
    check(page, "title", "suite", "first", "family", "kind", "message", "author")

    page.locator(".card").first.click()
    point_at(page, 0.6)
    check(page, "family", "message", "author", "doubt", "methodFalse", "kernel", "key", "tuning")
    expect(page.get_by_label("Metric")).to_contain_text("<i>metric</i>")
    expect(page.get_by_label("Metric")).to_contain_text("over <i>reference</i>")
    expect(page.locator(".ytitle")).to_contain_text("<i>u</i>")
    expect(page.locator(".xtick").last).to_contain_text("<i>23<")
    expect(page.locator(".annotation").last).to_contain_text("<i>k</i>")

    page.get_by_text("Family of 4").click()
    expect(page.locator(".heat")).to_be_visible()
    plot(page)
    expect(page.locator(".xtick text").first).to_contain_text("<i>")
    check(page, "family", "kind", "size")

    go(page, "#changes")
    check(page, "note", "message", "methodTrue")
    go(page, "#compare")
    expect(page.locator(".comparison")).to_be_visible()
    check(page, "family", "second")
    go(page, "#benchmark?name=<i>linked</i>")
    expect(page.get_by_role("alert")).to_contain_text("<i>linked</i>")


def test_markup_stays_text_in_the_feed(site):
    feed = ElementTree.parse(site.parent / "benchtrail-site/feed.xml").getroot()
    text = "".join(feed.itertext())
    assert all(markup(field) in text for field in ("title", "family", "message", "author", "suite"))
    assert not [element for element in feed.iter() if element.tag.endswith("}i")]
