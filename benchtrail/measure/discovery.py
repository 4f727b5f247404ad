"""Which benchmarks to run, and the pytest arguments that name them alike from any folder."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from site_gen.errors import BenchtrailError
from site_gen.plain_text import some_of

PYTEST_SETTINGS = (
    *("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini"),
    *("pyproject.toml", "tox.ini", "setup.cfg"),
)

_PACKAGE = Path(__file__).resolve().parents[1]
_TAKES_A_VALUE = {
    *("-c", "-k", "-m", "-o", "-p", "--basetemp", "--confcutdir", "--deselect"),
    *("--ignore", "--ignore-glob", "--rootdir", "--benchmark-storage"),
}
_USES_THE_FIXTURE = re.compile(rb"[(,]\s*(gpu_)?benchmark\s*[,:)]")


@dataclass(frozen=True)
class Benchmarks:
    description: str
    paths: tuple[Path, ...]
    """Absolute files and folders."""
    arguments: tuple[str, ...]
    """For pytest. What lies in the checkout is named relatively, so they fit a worktree too."""
    ours: Path | None
    """For the bundled suites, or the same in a checkout of benchtrail: the folder above them."""


def choose_benchmarks(
    words: Sequence[str], configured: Sequence[str], checkout: Path | None, *, bundled: bool = False
) -> Benchmarks:
    """The paths among pytest's arguments, else the settings', else `bench/`, else our suites."""
    options, targets = split_arguments(words)
    own = (checkout or Path.cwd()) / "bench"
    if targets and bundled:
        raise BenchtrailError(
            f"--bundled was given with the path {targets[0]}", hint="Leave one out, or use -k."
        )
    if targets:
        return _benchmarks("{}", options, targets, checkout)
    if configured and not bundled:
        return _benchmarks("{} (from the settings)", options, configured, checkout)
    if not bundled and _holds_benchmarks(own):
        return _benchmarks("{}", options, [str(own)], checkout)
    root = _PACKAGE.parent if _is_ours(_PACKAGE.parent) else _PACKAGE / "bundled"
    return _benchmarks("the bundled suites", options, [str(root / "bench")], checkout)


def split_arguments(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """pytest's options with their values, and its paths. Only pytest knows every option, so a
    word after an unknown one is a path only if it looks like one."""
    options: list[str] = []
    targets: list[str] = []
    for before, word in zip(("", *words), words, strict=False):
        file = word.partition("::")[0]
        may_be_value = before.startswith("-") and "=" not in before
        looks_like_path = file.endswith(".py") or (file and os.path.isdir(file))  # noqa: PTH112
        is_value = before in _TAKES_A_VALUE or (may_be_value and not looks_like_path)
        (options if word.startswith("-") or is_value else targets).append(word)
    return options, targets


def existing_paths(names: Sequence[str]) -> tuple[Path, ...]:
    if missing := [name for name in names if not Path(name).exists()]:
        raise BenchtrailError(
            f"{missing[0]}: there is no such file or folder of benchmarks",
            hint="Check the path, on the command line or as `paths` in the settings.",
        )
    return tuple(Path(name).resolve() for name in names)


def _benchmarks(
    description: str, options: list[str], targets: Sequence[str], checkout: Path | None
) -> Benchmarks:
    split = [target.partition("::") for target in targets]
    paths = existing_paths([file for file, _, _ in split])

    def spell(path: Path) -> str:
        return os.path.relpath(path) if path.is_relative_to(checkout or Path.cwd()) else str(path)

    named = [spell(path) + "".join(test) for path, (_, *test) in zip(paths, split, strict=True)]
    common = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    roots = (above for above in common.parents if common.is_relative_to(above / "bench"))
    ours = next(filter(_is_ours, roots), None)
    setup = ["-c", spell(ours / "bench/pytest.ini"), "-p", "no:cacheprovider"] if ours else []
    if rootdir := ours or _rootdir(common, checkout):
        setup.append(f"--rootdir={spell(rootdir)}")
    arguments = (*setup, *named, *options)
    shown = [name + os.sep * path.is_dir() for name, path in zip(named, paths, strict=True)]
    return Benchmarks(description.format(some_of(shown)), paths, arguments, ours)


def _rootdir(folder: Path, checkout: Path | None) -> Path | None:
    """Where names start from, if pytest's own choice would depend on the current folder."""
    for above in (folder, *folder.parents):
        if above == checkout:
            return checkout
        if any((above / name).is_file() for name in PYTEST_SETTINGS):
            return None
    return Path.cwd() if folder.is_relative_to(Path.cwd()) else folder


def _is_ours(root: Path) -> bool:
    return all(
        (root / name).exists() for name in ("bench/pytest.ini", "bench/sweeps", "kernels/cublas.py")
    )


def _holds_benchmarks(folder: Path) -> bool:
    return any(_USES_THE_FIXTURE.search(file.read_bytes()) for file in folder.rglob("*.py"))
