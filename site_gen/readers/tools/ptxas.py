"""What `ptxas -v` prints of each kernel, from a whole build log."""

import re
from collections import defaultdict, deque

from site_gen.plain_text import counted
from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tools.kernel_resources import REGISTERS, SHARED, STACK, Resources, add_kernels

_MESSAGE = re.compile(
    r"Compiling entry function '(?P<entry>[^'\n]++)' for '(?P<arch>\w++)'"
    r"|Function properties for (?P<function>[\w$.]++)"
    r"|(?<!\d)(?P<stack>\d{1,12}) bytes stack frame, (?P<stores>\d{1,12}) bytes spill stores, "
    r"(?P<loads>\d{1,12}) bytes spill loads"
    r"|info +: Used (?P<registers>\d{1,6}) registers(?P<rest>(?:, [\w \[\]+]++)*+)"
)
_JOB = re.compile(r"\d++>|#\d++ ")  # MSBuild and Docker number the jobs whose lines they mix.
_SHARED = re.compile(r"(?<!\d)(\d{1,12}) bytes smem")
_CUMULATIVE_STACK = re.compile(r"(?<!\d)(\d{1,12}) bytes cumulative stack")
_MOST_JOBS = 256
_MIXED = "the build log mixes its lines with another kernel's"


class _Job:
    """Pairs figures with kernels. A line that names none goes to the one that waits longest."""

    def __init__(self, kernels: list[Resources]) -> None:
        self._kernels = kernels
        self._unfinished: deque[Resources] = deque(maxlen=_MOST_JOBS)
        self._named: set[Resources] = set()
        self._awaiting_frame: deque[Resources] = deque(maxlen=_MOST_JOBS)
        self.mixed: list[list[Resources]] = []
        """Groups of functions whose stack lines could each be another's."""
        self.guessed_registers = 0

    def take(self, message: re.Match[str]) -> None:
        if message["entry"]:
            self._kernels.append(Resources(message["entry"], message["arch"]))
            self._unfinished.append(self._kernels[-1])
        elif message["function"]:
            self._name(message["function"])
        elif message["stack"] and self._awaiting_frame:
            if len(self._awaiting_frame) > 1:
                self.mixed.append(list(self._awaiting_frame))
            sizes = map(int, message.group("stack", "stores", "loads"))
            figures = zip((STACK, "spill stores", "spill loads"), sizes, strict=True)
            self._awaiting_frame.popleft().figures.update(figures)
        elif message["registers"] and self._unfinished:
            self._finish(int(message["registers"]), message["rest"])

    def _name(self, symbol: str) -> None:
        """A device function has a stack line of its own, which is no kernel's."""
        fitting = [k for k in self._unfinished if k.symbol == symbol and k not in self._named]
        if len({kernel.arch for kernel in fitting}) > 1:
            self.mixed.append(fitting)
        self._awaiting_frame.append(fitting[0] if fitting else Resources(symbol))
        self._named.add(self._awaiting_frame[-1])

    def _finish(self, registers: int, rest: str) -> None:
        stack, shared = (
            int(m[1]) if (m := p.search(rest)) else 0 for p in (_CUMULATIVE_STACK, _SHARED)
        )
        ready = [kernel for kernel in self._unfinished if STACK in kernel.figures]
        fitting = [kernel for kernel in ready if kernel.figures[STACK] == stack] or ready
        self.guessed_registers += len(fitting) > 1
        kernel = (fitting or self._unfinished)[0]
        self._unfinished.remove(kernel)
        kernel.figures |= {REGISTERS: registers, SHARED: shared}
        if len(ready) <= 1:  # It covers the device functions that the kernel calls.
            kernel.figures[STACK] = max(stack, kernel.figures.get(STACK, 0))


def read(file: ResultsFile, found: Collector) -> None:
    kernels: list[Resources] = []
    jobs: dict[str, _Job] = defaultdict(lambda: _Job(kernels))
    for line in file.lines():
        if "ptxas" in line.text or "stack frame" in line.text:
            job = _JOB.match(line.text)
            for message in _MESSAGE.finditer(line.text):
                jobs[job[0] if job else ""].take(message)
    for group in (group for job in jobs.values() for group in job.mixed):
        if len({(k.figures.get(STACK), k.figures.get("spill stores")) for k in group}) > 1:
            for kernel in group:
                kernel.doubt = _MIXED
    doubtful = sum(bool(kernel.doubt) for kernel in kernels)
    if unsure := max(doubtful, sum(job.guessed_registers for job in jobs.values())):
        found.warnings["mixed lines"] = (
            f"warning: {file.source}: parallel jobs mixed their lines, so the figures of "
            f"{counted(unsure, 'kernel')} are paired by their order alone. Keep each job's output "
            "together, as Ninja and `make --output-sync` do."
        )
    add_kernels(kernels, found)
