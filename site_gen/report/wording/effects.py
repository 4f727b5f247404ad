"""The words for a change, shared by the reports and the site. None of them is escaped."""

from site_gen.analysis.detect.findings import Change, Group
from site_gen.units import BYTES, SECONDS, format_pair, format_value

# From where a figure would round to 10%, to 100% and to 10×.
_WHOLE_PERCENT_FROM, _TIMES_FROM, _WHOLE_TIMES_FROM = 0.0995, 1.995, 9.95


def effect(change: Change) -> str:
    """`18% slower`, `memory 2.0× larger`, `allocs/op up from 0 allocs to 3 allocs`."""
    metric = "" if change.main else f"{change.metric} "
    if change.ratio is None:
        before, after = level_figures(change)
        way = "up" if change.after > change.before else "down"
        return f"{metric}{way} from {before} to {after}"
    return f"{metric}{_amount(change)} {_adjective(change)}"


def level_figures(change: Change) -> tuple[str, str]:
    """The two levels, with enough digits that the change's percentage follows from them."""
    before, after, unit = change.before, change.after, change.unit
    if change.ratio is None:
        return format_value(before, unit), format_value(after, unit)
    multiple = _multiple(change)
    decimals = 1 if multiple >= _TIMES_FROM else 3 if abs(multiple - 1) < _WHOLE_PERCENT_FROM else 2
    if after < before and multiple > 1:
        return format_pair(after, before, unit, decimals)[::-1]
    return format_pair(before, after, unit, decimals)


def _multiple(change: Change) -> float:
    """Speeds and large changes compare by their factor, as in "25% faster"; other amounts as a
    multiple of the old one, as in "20% smaller"."""
    factor = max(change.before / change.after, change.after / change.before)
    return factor if factor >= _TIMES_FROM or _is_speed(change) else change.after / change.before


def _amount(change: Change) -> str:
    """`2.5%`, `18%`, `2.0×` or `12×`, for a change that has a ratio."""
    multiple = _multiple(change)
    if multiple >= _TIMES_FROM:
        return f"{multiple:.1f}×" if multiple < _WHOLE_TIMES_FROM else f"{multiple:,.0f}×"
    share = abs(multiple - 1)
    return f"{share:.1%}" if share < _WHOLE_PERCENT_FROM else f"{share:.0%}"


def _is_speed(change: Change) -> bool:
    """A time or a rate, unless its direction says that slow is good."""
    rose_for_worse = (change.after > change.before) == (change.kind == "regression")
    return change.unit == SECONDS if rose_for_worse else change.unit.endswith(f"/{SECONDS}")


def _adjective(change: Change) -> str:
    if _is_speed(change):
        return "slower" if change.kind == "regression" else "faster"
    fell, rose = ("smaller", "larger") if change.unit == BYTES else ("lower", "higher")
    return rose if change.after > change.before else fell


def summary(group: Group) -> str:
    """`9 of 12 test_gemm (fp16), up to 18% slower`."""
    return f"{subject(group)}, {group_effect(group)}"


def group_effect(group: Group) -> str:
    """That of the member that changed most: `up to 18% slower` if others changed less."""
    most, least = effect(group.lead), effect(group.changes[-1])
    if most == least or group.lead.ratio is None:
        return most
    metric = "" if group.lead.main else f"{group.lead.metric} "
    return f"{metric}up to {most.removeprefix(metric)}"


def subject(group: Group) -> str:
    """`9 of 12 test_gemm (fp16)`: the parameters that all the changed members share are named."""
    changes, family = group.changes, group.relatives
    if len(changes) == 1:
        return changes[0].benchmark
    changed = sorted({family.positions[change.benchmark] for change in changes})
    first, *others = (family.members[position] for position in changed)
    peers = family.measured_around(changes[0].run)
    peers[changed] = True
    shared = []
    for key, value in first.params.items():
        if any(other.params.get(key) != value for other in others):
            continue
        if (peers & ~family.with_param(key, value)).any():
            peers &= family.with_param(key, value)
            unnamed = key.startswith("arg") or (isinstance(value, str) and len(value) > 1)
            shared.append(_bare(str(value)) if unnamed else f"{key}={value}")
    count = f"{len(changed):,} of {peers.sum():,}"
    if len(changed) == peers.sum():
        count = "both" if len(changed) == 2 else f"all {len(changed):,}"
    test = first.family.rpartition(".py::")[2]
    return f"{count} {test} ({', '.join(shared)})" if shared else f"{count} {test}"


def _bare(value: str) -> str:
    """Without brackets of its own, since it is put in some."""
    bracketed = value.startswith("(") and value.endswith(")") and "," not in value
    return value[1:-1] if bracketed else value
