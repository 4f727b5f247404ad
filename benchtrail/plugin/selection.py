"""`--benchtrail-shard` and `--benchtrail-only`: run a part of the collected tests."""

import json
from argparse import ArgumentTypeError
from pathlib import Path
from typing import NamedTuple

import pytest


class Shard(NamedTuple):
    number: int  # From 1.
    total: int


def parse_shard(text: str) -> Shard:
    number, _, total = text.partition("/")
    if not (number.isdecimal() and total.isdecimal() and 1 <= int(number) <= int(total)):
        raise ArgumentTypeError(f"{text!r} is no shard: give I/N with I from 1 to N, such as 2/3")
    return Shard(int(number), int(total))


def read_names(path: str) -> frozenset[str]:
    try:
        names = json.loads(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        raise ArgumentTypeError(f"cannot read {path}: {error}") from error
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise ArgumentTypeError(f"{path} must hold a JSON list of benchmarks' full names")
    return frozenset(names)


class Selection:
    """The hooks behind both flags, registered only when one is given."""

    def __init__(self, names: frozenset[str] | None, shard: Shard | None) -> None:
        self._names = names
        self._shard = shard or Shard(1, 1)
        self._other_shards_have_tests = False

    @pytest.hookimpl(trylast=True)  # After -k and -m, so that shards are even.
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> None:
        wanted = [item for item in items if self._names is None or item.nodeid in self._names]
        # By name, so that shards agree even if a plugin shuffles the tests.
        wanted.sort(key=lambda item: item.nodeid)
        kept = set(wanted[self._shard.number - 1 :: self._shard.total])
        self._other_shards_have_tests = len(kept) < len(wanted)
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self._other_shards_have_tests:
            session.exitstatus = pytest.ExitCode.OK
