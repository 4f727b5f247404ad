"""Why a benchmark changed: two profiles in, their differences out, the largest effect first.

A field that either profile lacks is unknown, and never counts as a difference. The sentences are
in `site_gen/report/wording/causes.py`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from site_gen.metrics import Copy, Kernel, Profile

WAIT_SECONDS = 1e-5
"""What ranks a wait for the device, since a profile has no time for it: about one round trip of an
empty kernel."""

LEAST_TIME_CHANGE = 0.05
"""The share by which an unaltered kernel's time must move to be worth naming."""

MINOR_EFFECT = 0.05
"""A difference with less than this share of the largest effect is left out."""

RESOURCES = ("stack", "registers", "shared", "block", "grid")
"""The fields of a kernel that tell how it was compiled and launched."""


class Kind(Enum):
    NEW = auto()
    GONE = auto()
    REPLACED = auto()
    LAUNCHES = auto()
    """It is launched another number of times."""
    RESOURCES = auto()
    CODE = auto()
    """Its machine code differs, and nothing else does."""
    TIME = auto()
    """Only its time differs."""


@dataclass(frozen=True)
class KernelDifference:
    kind: Kind
    before: tuple[Kernel, ...]
    after: tuple[Kernel, ...]
    """The rows that differ, the longest first. All have one name, unless they are `NEW`, `GONE` or
    `REPLACED`."""

    @property
    def effect(self) -> float:
        return abs((total_time(self.after) or 0) - (total_time(self.before) or 0))

    @property
    def resources(self) -> list[str]:
        """The `RESOURCES` that differ between the longest row of each side."""
        if not (self.before and self.after):
            return []
        old, new = self.before[0], self.after[0]
        return [name for name in RESOURCES if _differ(getattr(old, name), getattr(new, name))]

    @property
    def spills_more(self) -> bool:
        return "stack" in self.resources and (self.after[0].stack or 0) > (
            self.before[0].stack or 0
        )


@dataclass(frozen=True)
class CopyDifference:
    before: Copy | None
    after: Copy | None

    @property
    def effect(self) -> float:
        old, new = (copy.time or 0 if copy else 0 for copy in (self.before, self.after))
        return abs(new - old)


@dataclass(frozen=True)
class WaitDifference:
    before: float
    after: float

    @property
    def effect(self) -> float:
        return abs(self.after - self.before) * WAIT_SECONDS


@dataclass(frozen=True)
class NoteDifference:
    key: str
    before: str
    after: str


Measured = KernelDifference | CopyDifference | WaitDifference
Difference = Measured | NoteDifference


@dataclass(frozen=True)
class Explanation:
    differences: tuple[Difference, ...] = ()
    """The largest effect first."""
    same_code: bool | None = None
    """True if both profiles are complete and agree in all but their times, false if they differ."""
    cut: bool = False
    """Either profile leaves out some kernels."""


def explain(
    before: Profile | None,
    after: Profile | None,
    notes_before: Mapping[str, str],
    notes_after: Mapping[str, str],
) -> Explanation:
    """What differs between two measurements of one benchmark."""
    notes = [
        NoteDifference(key, notes_before[key], text)
        for key, text in notes_after.items()
        if notes_before.get(key, text) != text
    ]
    if before is None or after is None:
        return Explanation(tuple(notes))
    found: list[Measured] = [*_kernel_differences(before, after), *_copy_differences(before, after)]
    if before.syncs is not None and after.syncs is not None and before.syncs != after.syncs:
        found.append(WaitDifference(before.syncs, after.syncs))
    cut = bool(before.cut or after.cut)
    if all(isinstance(each, KernelDifference) and each.kind is Kind.TIME for each in found):
        if _complete(before, after):
            return Explanation(tuple(notes), same_code=True)
        return Explanation(_ranked(found, notes), cut=cut)
    return Explanation(_ranked(found, notes), same_code=False, cut=cut)


def total_time(kernels: Iterable[Kernel]) -> float | None:
    """Seconds, or None if any is unknown."""
    return _total(kernel.time for kernel in kernels)


def total_calls(kernels: Iterable[Kernel]) -> float | None:
    """Launches, or None if any count is unknown."""
    return _total(kernel.calls for kernel in kernels)


def _total(values: Iterable[float | None]) -> float | None:
    total = 0.0
    for value in values:
        if value is None:
            return None
        total += value
    return total


def _differ(old: object, new: object) -> bool:
    return old is not None and new is not None and old != new


def _ranked(found: list[Measured], notes: list[NoteDifference]) -> tuple[Difference, ...]:
    found = sorted(found, key=lambda each: -each.effect)
    # An effect of zero is an unknown one: the profile gives no times.
    found = [each for each in found if not 0 < each.effect < MINOR_EFFECT * found[0].effect]
    # A note has no time of its own. It leads where it may be what chose another kernel or launch.
    first = found[0] if found else None
    chosen = (
        isinstance(first, KernelDifference)
        and first.kind in (Kind.REPLACED, Kind.RESOURCES, Kind.CODE, Kind.TIME)
        and not first.spills_more
    )
    place = 0 if chosen else 1
    return (*found[:place], *notes, *found[place:])


def _complete(before: Profile, after: Profile) -> bool:
    """Whether every kernel's code is known, and neither side tells what the other doesn't."""
    return (
        not (before.cut or after.cut)
        and bool(before.kernels)
        and all(kernel.code for kernel in before.kernels)
        and _launch_counts(before.kernels) == _launch_counts(after.kernels)
        and before.syncs == after.syncs
    )


def _identity(kernel: Kernel) -> tuple[object, ...]:
    return kernel.name, kernel.code, *(getattr(kernel, name) for name in RESOURCES)


def _launch_counts(kernels: Iterable[Kernel]) -> dict[tuple[object, ...], float]:
    counts: dict[tuple[object, ...], float] = defaultdict(float)
    for kernel in kernels:
        counts[_identity(kernel)] += kernel.calls or 1
    return dict(counts)


def _longest_first(kernels: Iterable[Kernel]) -> tuple[Kernel, ...]:
    return tuple(sorted(kernels, key=lambda kernel: -(kernel.time or 0)))


def _by_name(profile: Profile) -> dict[str, list[Kernel]]:
    rows = defaultdict(list)
    for kernel in _longest_first(profile.kernels):
        rows[kernel.name].append(kernel)
    return dict(rows)


def _kernel_differences(before: Profile, after: Profile) -> Iterator[KernelDifference]:
    old, new = _by_name(before), _by_name(after)
    # What a cut profile lacks may only have been left out of it.
    gone = () if after.cut else _longest_first(k for k in before.kernels if k.name not in new)
    added = () if before.cut else _longest_first(k for k in after.kernels if k.name not in old)
    if gone or added:
        kind = Kind.REPLACED if gone and added else Kind.NEW if added else Kind.GONE
        yield KernelDifference(kind, gone, added)
    for name in old:
        if name in new and (found := _compare_rows(old[name], new[name], before.cut + after.cut)):
            yield found


def _compare_rows(
    old: Sequence[Kernel], new: Sequence[Kernel], cut: int
) -> KernelDifference | None:
    """How one kernel differs. It has a row for each shape that it is launched in."""
    old_counts, new_counts = _launch_counts(old), _launch_counts(new)
    only_old = tuple(k for k in old if old_counts[_identity(k)] > new_counts.get(_identity(k), 0))
    only_new = tuple(k for k in new if new_counts[_identity(k)] > old_counts.get(_identity(k), 0))
    # In a cut profile, some of the kernel's shapes may be among the rows left out.
    countable = not cut or old_counts.keys() == new_counts.keys()
    if countable and _differ(total_calls(old), total_calls(new)):
        return KernelDifference(Kind.LAUNCHES, tuple(old), tuple(new))
    if only_old and only_new:
        altered = KernelDifference(Kind.RESOURCES, only_old, only_new)
        if altered.resources:
            return altered
        if _differ(only_old[0].code, only_new[0].code):
            return KernelDifference(Kind.CODE, only_old, only_new)
    timed = KernelDifference(Kind.TIME, tuple(old), tuple(new))
    earlier, later = total_time(old), total_time(new)
    if countable and earlier and later and timed.effect > LEAST_TIME_CHANGE * earlier:
        return timed
    return None


def _copies_by_kind(profile: Profile) -> dict[str, Copy]:
    rows = defaultdict(list)
    for copy in profile.copies:
        rows[copy.kind].append(copy)
    return {
        kind: Copy(
            kind,
            calls=_total(copy.calls for copy in copies),
            bytes=_total(copy.bytes for copy in copies),
            time=_total(copy.time for copy in copies),
        )
        for kind, copies in rows.items()
    }


def _copy_differences(before: Profile, after: Profile) -> Iterator[CopyDifference]:
    old, new = _copies_by_kind(before), _copies_by_kind(after)
    for kind in old | new:
        earlier, later = old.get(kind), new.get(kind)
        if (
            earlier is None
            or later is None
            or _differ(earlier.calls, later.calls)
            or _differ(earlier.bytes, later.bytes)
        ):
            yield CopyDifference(earlier, later)
