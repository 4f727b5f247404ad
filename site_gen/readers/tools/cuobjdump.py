"""The output of `cuobjdump --dump-resource-usage`."""

import re

from site_gen.readers.collector import Collector
from site_gen.readers.source import ResultsFile
from site_gen.readers.tools.kernel_resources import REGISTERS, SHARED, STACK, Resources, add_kernels

_ARCH = re.compile(r"arch = (\w++)")
_FUNCTION = re.compile(r"Function (.+):")
_FIGURE = re.compile(r"\b(REG|STACK|SHARED|LOCAL):(\d{1,12})")
_METRICS = {"REG": REGISTERS, "STACK": STACK, "SHARED": SHARED, "LOCAL": "local memory"}


def read(file: ResultsFile, found: Collector) -> None:
    kernels, arch, symbol = [], "", ""
    for line in file.lines():
        if named := _ARCH.fullmatch(line.text):
            arch = named[1]
        elif function := _FUNCTION.fullmatch(line.text):
            symbol = function[1]
        elif symbol and line.text.startswith("REG:"):
            figures = {_METRICS[key]: int(value) for key, value in _FIGURE.findall(line.text)}
            if figures.get(REGISTERS) != 0:  # A device function under `-rdc` has none of its own.
                kernels.append(Resources(symbol, arch, figures))
            symbol = ""
    add_kernels(kernels, found)
