"""The object behind the `gpu_benchmark` fixture."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

import pytest

from benchtrail.plugin.replay import replay
from benchtrail.plugin.session import PytestSession
from benchtrail.timing.benchmark import Benchmark
from benchtrail.timing.methods import Options
from benchtrail.timing.session import NoGpuError
from site_gen.metrics import as_json

T = TypeVar("T")


class GpuBenchmark(Benchmark):
    """A `Benchmark` that hands its result to pytest-benchmark's fixture."""

    def __init__(self, fixture: Any, session: PytestSession, options: Options) -> None:
        super().__init__(fixture.name, session, options)
        self._fixture = fixture
        self._measured = session.measured

    def params(self, **axes: object) -> Self:
        """Name the benchmark's axes, in place of pytest's own parameters."""
        self._fixture.params = super().params(**axes).axes
        return self

    def withdraw(self) -> None:
        """Keep the time out of the results, because the test's check of the call did not pass."""
        if self.result:
            self._fixture.has_error = True
            self._measured.remove(self)

    def _measure(self, call: Callable[[], T]) -> T:
        if self._fixture.disabled:
            return self._only_call(call)
        try:
            value = super()._measure(call)
        except NoGpuError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        assert self.result
        replay(self._fixture, self.result.timing.samples)
        self._measured.append(self)
        return value

    def _only_call(self, call: Callable[[], T]) -> T:
        replay(self._fixture, [0.0])  # Tells pytest-benchmark that its fixture was used.
        set_up = self._options.setup or (lambda: None)
        for rival in self.rivals.values():  # The test may check against what they write.
            set_up()
            rival()
        set_up()
        return call()

    def _changed(self) -> None:
        if self.result:
            self._fixture.extra_info["benchtrail"] = as_json(self.info())
