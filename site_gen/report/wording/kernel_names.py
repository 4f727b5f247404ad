"""Kernel names short enough for a sentence. A C++ template's may run to thousands of characters."""

import re
from collections import defaultdict
from collections.abc import Iterable

from site_gen.demangle import demangle, without_namespaces
from site_gen.plain_text import clipped

LONGEST_NAME = 64
"""Characters. cuBLAS and cuDNN spell a kernel's tiles in about as many."""
_LONGEST_ARGUMENTS = 28
"""Characters of template arguments that are shown whole."""
_LONGEST_SYMBOL = 4096
"""Characters that are read of a name."""

_CPP_NAME = re.compile(r"(?:void )?(?P<function>\w+)(?:<(?P<arguments>.*)|\(.*)", re.DOTALL)
# Template arguments that say nothing of what a kernel computes: types, and PyTorch's wrappers.
_GENERIC = re.compile(
    r"bool|char|double|float|int|long|short|signed|unsigned|void|const|true|false|lambda|operator"
    r"|array|tuple|\w+_t|_*(nv_)?(half|bfloat16)|gpu_kernel_impl\w*|\w*(Unary|Binary)Functor"
    r"|ReduceOp|TensorIterator\w*",
    re.IGNORECASE,
)


def short_kernel_names(names: Iterable[str]) -> dict[str, str]:
    """A short form of each name, such as `elementwise_kernel<direct_copy_kernel_cuda>`. Names that
    would read the same are given by the part in which they differ."""
    plain = {name: without_namespaces(demangle(name[:_LONGEST_SYMBOL])) for name in names}
    alike = defaultdict(list)
    for name, text in plain.items():
        alike[_shortened(text)].append(name)
    shorts: dict[str, str] = {}
    for short, group in alike.items():
        texts = [plain[name] for name in group]
        if len(set(texts)) < len(texts):  # They differ in a namespace, or far along.
            texts = [demangle(name) for name in group]
        shorts.update(zip(group, _told_apart(texts) if group[1:] else [short], strict=True))
    return shorts


def _shortened(name: str) -> str:
    if not (parts := _CPP_NAME.fullmatch(name)):
        return clipped(name, LONGEST_NAME)
    if parts["arguments"] is None:
        return clipped(parts["function"], LONGEST_NAME)
    arguments = re.sub(r">(\([^()]*\))?$", "", parts["arguments"])
    if len(arguments) > _LONGEST_ARGUMENTS:
        words = re.findall(r"\b[A-Za-z_]\w*…?", re.sub(r"….*", "…", arguments))
        arguments = next((word for word in words if not _GENERIC.fullmatch(word)), "…")
    return f"{clipped(parts['function'], LONGEST_NAME)}<{clipped(arguments, LONGEST_NAME)}>"


def _told_apart(names: list[str]) -> list[str]:
    """Each name's start, and then its text from the first word in which they differ."""
    tokens = [re.findall(r"[^\W_]+|.", name.removeprefix("void "), re.DOTALL) for name in names]
    shared = 0
    for column in zip(*tokens, strict=False):
        if len(set(column)) > 1:
            break
        shared += 1
    half = LONGEST_NAME // 2
    start = clipped("".join(tokens[0][:shared]), half)
    return [start + clipped("".join(each[shared:]), half) for each in tokens]
