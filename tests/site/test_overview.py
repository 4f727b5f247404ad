import re

from playwright.sync_api import expect

from tests.site.histories import BENCHMARKS, SLOWER_AT, go
from tests.support.histories import sha


def names(page):
    return page.locator(".card:visible .name")


def test_it_opens_with_what_still_stands_the_worst_first(visit, served):
    page = visit(served)
    lately = page.locator("#lately")
    worst = lately.locator(".news").first
    expect(worst).to_contain_text(f"Commit {SLOWER_AT}")
    expect(worst).to_contain_text(sha(SLOWER_AT)[:7])
    expect(worst.locator(".story").first).to_contain_text(re.compile(r"2\d% slower.*fp16", re.S))
    expect(lately).not_to_contain_text("accepted")
    expect(lately.locator(".story .effect.regression")).to_have_count(2)  # One for each machine.
    expect(page.locator("#tally")).to_contain_text("2 regressions")

    worst.locator(".story").first.click()
    expect(page.locator(".run")).to_contain_text(f"Commit {SLOWER_AT}")


def test_search_and_filters_are_in_the_url_and_back_undoes_them(visit, served):
    page = visit(served)
    expect(names(page)).to_have_count(2 * BENCHMARKS)
    page.keyboard.press("/")
    page.keyboard.type("GEMM 1024")
    page.get_by_label("Machine").select_option("A100")
    page.get_by_label("Status").select_option("regressed")
    expect(names(page)).to_have_text(["fp16-1024"])
    expect(page.locator("#tally")).to_be_hidden()
    assert page.url.endswith("#overview?q=GEMM%201024&machine=A100&status=regressed")

    page.reload()
    expect(names(page)).to_have_text(["fp16-1024"])
    page.go_back()
    expect(names(page)).to_have_text(["fp32-1024", "fp16-1024"])
    page.go_back()
    page.go_back()
    expect(names(page)).to_have_count(2 * BENCHMARKS)
    expect(page.get_by_label("Search benchmarks")).to_have_value("")


def test_sorting_ranks_the_cards_and_returns_them_to_their_families(visit, served):
    page = visit(served + "#overview?machine=H100")
    expect(names(page)).to_have_count(BENCHMARKS)
    grouped = names(page).all_text_contents()
    page.get_by_label("Order").select_option("worst")
    expect(names(page).first).to_have_text("accepted")
    page.get_by_label("Order").select_option("")
    expect(names(page)).to_have_text(grouped)


def test_a_time_range_redraws_the_trends_and_limits_the_changes(visit, served):
    page = visit(served + "#overview?machine=H100&q=copy")
    marks = page.locator(".card:visible .trend .improvement")
    expect(marks).to_have_count(1)
    page.get_by_label("Time range").select_option("7d")
    expect(marks).to_have_count(0)
    expect(page.get_by_text("No recent change fits")).to_be_visible()
    page.go_back()
    expect(marks).to_have_count(1)


def test_a_retired_benchmark_is_hidden_until_asked_for(visit, served):
    page = visit(served)
    go(page, "#overview?q=gone")
    expect(page.get_by_text("No benchmark matches")).to_be_visible()
    page.get_by_text("Show 2 retired that match").click()
    expect(names(page)).to_have_text(["gone", "gone"])


def test_back_returns_to_the_same_place_in_the_list(visit, served):
    page = visit(served, viewport={"width": 800, "height": 400})
    card = page.locator(".card:visible").last
    card.scroll_into_view_if_needed()
    page.get_by_role("link", name="Compare").dispatch_event("click")
    expect(page.get_by_role("heading", name="Compare")).to_be_in_viewport()
    page.go_back()
    expect(card).to_be_in_viewport()


def test_back_returns_the_focus_to_the_card_that_was_opened(visit, served):
    page = visit(served)
    card = page.locator(".card", has_text="mended").last
    card.press("Enter")
    expect(page.locator("#view h1")).to_have_text("mended")
    page.go_back()
    expect(card).to_be_focused()


def test_the_age_of_the_last_run_keeps_up_with_the_clock(visit, served):
    page = visit(served)
    page.clock.install(time=page.locator("#last-run").get_attribute("datetime"))
    page.reload()
    expect(page.locator(".last-run")).to_contain_text("just now")
    page.clock.fast_forward("03:00:00")
    expect(page.locator(".last-run")).to_contain_text("3 hours ago")
