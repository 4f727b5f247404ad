import json
import random
import shutil
import struct
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_gen.javascript import spell_number, stringify


@pytest.mark.parametrize(
    "text",
    ["0", "12", "-0.5", "0.000001", "1e-7", "1.5e-7", "10000000000000000", "1e+21", "5e-324"],
)
def test_numbers_at_the_edges_of_each_notation(text):
    assert spell_number(float(text)) == text


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_spelled_number_reads_back_exactly(value):
    assert float(spell_number(value)) == value


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_node_spells_random_values_the_same():
    rng = random.Random(0)
    numbers = [struct.unpack("d", rng.randbytes(8))[0] for _ in range(3000)]
    numbers += [
        round(rng.random(), rng.randrange(9)) * 10.0 ** rng.randint(-9, 23) for _ in range(3000)
    ]
    value = {"numbers": [*numbers, -0.0], "text": 'µ "\\ \n\x01\x7f\u2028 😀', "empty": [{}, []]}
    script = f"process.stdout.write(JSON.stringify({json.dumps(value)}, null, 2))"

    spelled = subprocess.run(["node"], input=script.encode(), capture_output=True, check=True)
    assert stringify(value, depth=0) == spelled.stdout.decode()
