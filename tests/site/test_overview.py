import re

from playwright.sync_api import expect

from site_gen.metrics import Work
from site_gen.model import Details, Measurement
from tests.site.awkward import FAILS_FROM
from tests.site.histories import BENCHMARKS, SLOWER_AT, build, go
from tests.support.histories import entry, sha


def names(page):
    return page.locator(".card:visible .name")


def test_it_opens_with_what_still_stands_the_worst_first(show, served):
    page = show(served)
    lately = page.locator("#lately")
    worst = lately.locator(".findings").first
    expect(worst).to_contain_text(f"Commit {SLOWER_AT}")
    expect(worst).to_contain_text(sha(SLOWER_AT)[:7])
    expect(worst.locator(".finding").first).to_contain_text(re.compile(r"2\d% slower.*fp16", re.S))
    expect(lately).not_to_contain_text("accepted")
    expect(lately.locator(".finding .effect.regression")).to_have_count(2)  # One for each machine.
    expect(page.locator("#tally")).to_contain_text("2 regressions")

    worst.locator(".finding").first.click()
    expect(page.locator(".run")).to_contain_text(f"Commit {SLOWER_AT}")


def test_search_and_filters_are_in_the_url_and_back_undoes_them(show, served):
    page = show(served)
    expect(names(page)).to_have_count(2 * BENCHMARKS)
    page.keyboard.press("/")
    page.keyboard.type("GEMM 1024")
    page.get_by_label("Machine").select_option("A100")
    page.get_by_label("Status").select_option("regressed")
    expect(names(page)).to_have_text(["fp16-1024"])
    expect(page.locator("#tally")).to_have_text("1 regression")
    assert page.url.endswith("#overview?q=GEMM%201024&machine=A100&status=regressed")

    page.reload()
    expect(names(page)).to_have_text(["fp16-1024"])
    page.go_back()
    expect(names(page)).to_have_text(["fp16-1024", "fp32-1024"])
    page.go_back()
    page.go_back()
    expect(names(page)).to_have_count(2 * BENCHMARKS)
    expect(page.get_by_label("Search benchmarks")).to_have_value("")


def test_sorting_ranks_the_cards_and_returns_them_to_their_families(show, served):
    page = show(served + "#overview?machine=H100")
    expect(names(page)).to_have_count(BENCHMARKS)
    grouped = names(page).all_text_contents()
    page.get_by_label("Order").select_option("worst")
    expect(names(page).first).to_contain_text("test_gemm[fp16-")
    page.get_by_label("Order").select_option("")
    expect(names(page)).to_have_text(grouped)


def test_a_time_range_redraws_the_trends_and_limits_the_changes(show, served):
    page = show(served + "#overview?machine=H100&q=copy")
    marks = page.locator(".card:visible .sparkline .improvement")
    expect(marks).to_have_count(1)
    page.get_by_label("Time range").select_option("7d")
    expect(marks).to_have_count(0)
    expect(page.get_by_text("No recent change fits")).to_be_visible()
    page.go_back()
    expect(marks).to_have_count(1)


def test_a_retired_benchmark_is_hidden_until_asked_for(show, served):
    page = show(served)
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


def test_back_returns_the_focus_to_the_card_that_was_opened(show, served):
    page = show(served)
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


def test_a_family_is_one_row_that_ranks_and_reads_by_its_worst_member(view):
    page = view("overview", suite="Benchmark", retired="1")
    expect(page.locator("#lately .finding").first).to_contain_text(
        re.compile(r"registers|3\.0× slower")
    )
    page = view("overview", q="scale")
    row = page.locator(".groups summary")
    expect(row).to_contain_text(re.compile(r"scale.*up to 3\.0× slower.*256 and 2 more · 20"))
    row.press("Enter")
    expect(names(page)).to_have_count(0)
    page.reload()
    expect(row).to_be_visible()
    expect(names(page)).to_have_count(0)


def test_a_search_gives_the_figure_of_the_benchmark_that_it_finds(view):
    page = view("overview", q="scale[128]")
    expect(page.locator("#lately .finding .effect")).to_have_text(re.compile(r"(9\.\d|10)% slower"))
    page.locator("#lately .finding").click()
    expect(page.locator("h1")).to_have_text("scale[128]")


def test_a_benchmark_is_filed_by_what_still_stands_and_not_by_a_remark(view):
    page = view("overview", status="regressed", sort="worst")
    expect(names(page).nth(1)).to_have_text("partly mended")
    expect(page.locator(".card .effect.improvement")).to_have_count(0)
    assert "graphed" not in names(page).all_text_contents()
    page = view("overview", q="graphed")
    expect(page.locator("#lately .finding .effect")).to_have_text(["3.0× faster"])


def test_a_failing_benchmark_and_a_silent_machine_are_shown(view):
    page = view("overview", machine=None)
    expect(page.locator("#failures .finding")).to_have_text(
        re.compile(f"fails.*crash.*illegal memory access.*since {sha(FAILS_FROM)[:7]}")
    )
    expect(page.locator("#summary li").first).to_contain_text(re.compile("A100.*stopped reporting"))


def test_a_tag_is_a_range(view):
    page = view("overview", suite="Benchmark", q="gemm", range="v1.0")
    expect(page.locator(".sentence")).to_contain_text("25% faster than v1.0")
    expect(page.get_by_role("heading", name="Changed since v1.0")).to_be_visible()
    page.get_by_label("Time range").select_option("v1.1")
    expect(page.locator(".sentence")).to_contain_text("As fast as v1.1")
    page.get_by_text("All changes").click()
    expect(page).to_have_url(re.compile("#changes.q=gemm&suite=Benchmark&machine=H100&range=v1.1"))


def test_a_large_jump_in_the_newest_run_is_on_top_and_zero_to_some_is_the_largest(visit, tmp_path):
    def measured(n):
        jumping = [Measurement(f"jump{k}", 1.3 if n == 29 else 1, "ms") for k in range(3)]
        small = Measurement("small", 5.2 if n >= 20 else 5, "ms")
        return entry(n, [small, Measurement("spills", 512 * (n >= 15), "B"), *jumping])

    page = visit(build(tmp_path, map(measured, range(30))).as_uri() + "#overview?sort=worst")
    expect(names(page)).to_have_text(["jump0", "jump1", "jump2", "spills", "small"])
    expect(page.locator("#lately .finding")).to_contain_text(
        [*["unconfirmed"] * 3, "spills", "small"]
    )
    page.locator("#tally").get_by_text("3 unconfirmed").click()
    expect(page.locator("#view a.finding")).to_have_count(3)


def test_adding_a_slow_benchmark_and_retiring_a_fast_one_leaves_the_summary_flat(visit, tmp_path):
    def measured(n):
        return entry(
            n, {"kept": 5} | ({"slow": 900} if n >= 50 else {}) | ({"fast": 0.01} if n < 90 else {})
        )

    page = visit(build(tmp_path, map(measured, range(150))).as_uri())
    expect(page.locator(".sentence")).to_have_text(
        "As fast as in the first run; no regression stands"
    )
    line = page.locator("#summary .line").get_attribute("d")
    assert len(set(re.findall(r" ([\d.]+)", line))) == 1


def test_a_card_has_the_rate_that_limits_the_largest_of_its_family(visit, tmp_path):
    def measured(name, flops, moved):
        work = Work(flops=flops, bytes=moved, peak_flops=1e14, peak_bandwidth=1e12)
        return Measurement(name, 1, "ms", details=Details(work=work))

    gemm = [measured("gemm[small]", 1e6, 1e6), measured("gemm[large]", 5e10, 1e7)]
    page = visit(build(tmp_path, [entry(1, [*gemm, measured("axpy", 1e8, 8e8)])]).as_uri())
    expect(page.locator(".value small")).to_have_text(["1.00 GFLOP/s", "50.0 TFLOP/s", "800 GB/s"])


def test_a_sparkline_shows_a_step_despite_a_spike_and_a_quiet_series_looks_flat(view):
    def heights(name):
        line = view("overview", q=name).locator(".card .line").get_attribute("d")
        return [float(y) for y in re.findall(r" ([\d.]+)", line)]

    spiked, quiet = heights("spike"), heights("collide")
    assert spiked[15] < spiked[-1] < spiked[0] - 25
    assert max(quiet) - min(quiet) < 5
