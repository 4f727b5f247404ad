"""Generated histories with planted findings, and ways to look at their sites."""

import json
import random

from msgspec.structs import replace
from playwright.sync_api import expect

from site_gen.history.load import History, OnDisk, load_history
from site_gen.metrics import Work
from site_gen.model import Details, Measurement, Person, Quantity
from site_gen.settings import Acknowledgement, Settings, load_settings
from site_gen.site.build import build_site
from tests.support.histories import START, entry, sha

RUNS = 40
SLOWER_AT, FASTER_AT, DRIVER_AT, PULL_REQUEST_AT = 30, 15, 15, 36
GEMM = "bench/test_blas.py::test_gemm"
SLOWED = f"{GEMM}[fp16-1024]"
BENCHMARKS = 11
"""On each machine, without the retired one."""


def build(out, entries, settings=None, **options):
    history = History("data.js", "https://example.org/acme/kernels", tuple(entries))
    return build_site(history, settings or Settings(), out, **options).page


def build_folder(folder):
    """Build beside the folder's data.js, with its settings."""
    return build_site(load_history(OnDisk(folder / "data.js")), load_settings(folder), folder).page


def site_index(page):
    [file] = page.parent.glob("*/site-*.js")
    return json.loads(file.read_text(encoding="utf-8").partition(",")[2].removesuffix(");\n"))


def table(region):
    """The text of each cell of a table's body, with every row shown."""
    expect(region.locator("tbody tr").first).to_be_visible()
    return region.evaluate("""region => {
      for (let more; (more = region.querySelector(".more:not([hidden])")); ) more.click();
      return [...region.querySelectorAll("tbody tr")].map((row) =>
        [...row.cells].map((cell) => cell.textContent));
    }""")


def measured_lines(page):
    return [trace for trace in plot(page)["data"] if trace["mode"] == "lines+markers"]


def kernel_history():
    """Forty days on two machines, the second half as fast."""
    noise = random.Random(1)
    entries = [
        _kernel_run(number, machine, factor, noise)
        for number in range(1, RUNS + 1)
        for machine, factor in (("H100", 1), ("A100", 2))
    ]
    known = Acknowledgement(sha(20), "more accurate", match="accepted")
    return entries, Settings(acknowledged=(known,), aliases={"old_copy": "copy"})


def _kernel_run(number, machine, factor, noise):
    def measured(name, seconds, **more):
        seconds *= factor * noise.gauss(1, 0.004)
        details = Details(median=seconds, spread=seconds / 100, unit="s", **more)
        return Measurement(name, 1 / seconds, "iter/sec", details=details)

    measurements = [
        measured(
            f"{GEMM}[{dtype}-{n}]",
            2 * n**3 / peak * 2 * (1.25 if dtype == "fp16" and number >= SLOWER_AT else 1),
            params={"dtype": dtype, "n": n},
            work=Work(flops=2 * n**3, dtype=dtype, peak_flops=peak),
            reference="cuBLAS",
            metrics={"memory": Quantity(2**20, "B"), "speedup": Quantity(0.8, "x")},
        )
        for dtype, peak in (("fp32", 50e12), ("fp16", 800e12))
        for n in (512, 1024, 2048)
    ]
    measurements += [
        measured("copy", 1e-5 if number < FASTER_AT else 5e-6),
        measured("mended", 2e-3 if 10 <= number < 22 else 1e-3),
        measured("accepted", 1e-3 if number < 20 else 3e-3),
        measured("spiky", 1.0 if number == 7 else 1e-3, doubts=("throttled",) * (number == RUNS)),
        measured("retimed", 1e-3, method="host" if number < 25 else "events"),
    ]
    measurements += [measured("gone", 1e-3)] * (number < 12)
    made = entry(
        number,
        measurements,
        machine=machine,
        tool="pytest",
        committed=START + 86_400 * number,
        environment={"driver": "550" if number < DRIVER_AT else "570"},
        pull_request=7 if number == PULL_REQUEST_AT else None,
    )
    return with_commit(made, author=Person(name="Ada Test"))


def with_commit(made, **fields):
    return replace(made, provenance=replace(made.provenance, commit=replace(made.commit, **fields)))


def go(page, fragment):
    page.evaluate("fragment => { location.hash = fragment }", fragment)


def plot(page):
    """The chart's traces and layout, once Plotly has drawn it."""
    expect(page.locator(".chart .main-svg").first).to_be_visible()
    return page.locator(".js-plotly-plot").evaluate("({data, layout}) => ({data, layout})")


def point_at(page, share):
    """Hover over the chart, so far along it, and return the place."""
    plot(page)
    box = page.locator(".nsewdrag").bounding_box()
    place = box["x"] + share * box["width"], box["y"] + box["height"] / 2
    page.mouse.move(place[0] - 1, place[1])
    page.mouse.move(*place)
    expect(page.locator(".tooltip")).to_be_visible()
    return place
