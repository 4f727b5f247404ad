"""hipcc's remarks under `-Rpass-analysis=kernel-resource-usage`, from a whole build log."""

import re
from collections import Counter

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tools.kernel_resources import (
    OCCUPANCY,
    REGISTERS,
    SHARED,
    STACK,
    Resources,
    add_kernels,
)

_FLAG = "[-Rpass-analysis=kernel-resource-usage]"
_METRICS = {
    "VGPRs": REGISTERS,
    "SGPRs": "SGPRs",
    "TotalSGPRs": "SGPRs",
    "AGPRs": "AGPRs",
    "ScratchSize": STACK,
    "Occupancy": OCCUPANCY,
    "SGPRs Spill": "spilled SGPRs",
    "VGPRs Spill": "spilled VGPRs",
    "LDS Size": SHARED,
}
_REMARK = re.compile(
    rf"(?<!\S)(?:Function Name: (?P<symbol>\S++)"
    rf"|(?P<metric>{'|'.join(_METRICS)})(?: \[[\w/]++\])?: (?P<value>\d{{1,12}})) ?$"
)
_OFFLOAD_ARCH = re.compile(r"--(?:offload-arch|amdgpu-target)=((?:gfx[\w:+-]++,?)++)")


def read(file: ResultsFile, found: Collector) -> None:
    functions: list[tuple[str, Resources]] = []
    current: dict[str, Resources] = {}  # By source position, which keeps parallel jobs apart.
    for line in file.lines():
        text, flagged, _ = line.text.partition(_FLAG)
        if not (flagged and (remark := _REMARK.search(text))):
            continue
        place = text[: remark.start()].replace("remark:", "").strip().rpartition(" ")[2]
        if remark["symbol"]:
            current[place] = Resources(remark["symbol"])
            functions.append((place, current[place]))
        elif place in current:
            current[place].figures[_METRICS[remark["metric"]]] = int(remark["value"])
    # Device functions get remarks too, but have no occupancy.
    kernels = [(place, each) for place, each in functions if each.figures.get(OCCUPANCY)]
    _tell_architectures_apart(kernels, file.text)
    add_kernels((kernel for _, kernel in kernels), found)


def _tell_architectures_apart(kernels: list[tuple[str, Resources]], log: str) -> None:
    """No remark names its architecture, but clang compiles for them in alphabetical order."""
    archs = sorted({a for listed in _OFFLOAD_ARCH.findall(log) for a in listed.split(",") if a})
    totals = Counter((place, kernel.symbol) for place, kernel in kernels)
    seen: Counter[tuple[str, str]] = Counter()
    for place, kernel in kernels:
        key = place, kernel.symbol
        if archs and totals[key] % len(archs) == 0:
            kernel.variant = archs[seen[key] % len(archs)]
        elif seen[key]:
            kernel.variant = f"#{seen[key] + 1}"
        seen[key] += 1
