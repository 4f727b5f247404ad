"""What of a test's parameters, groups, extra_info and machine is stored, and so published."""

import json

import pytest

from site_gen.model import Declared


@pytest.fixture
def details(read):
    def details(**fields):
        benchmark = {"fullname": "test", "stats": {"ops": 1}, **fields}
        return read(json.dumps({"benchmarks": [benchmark]}), "pytest").measurements[0].details

    return details


@pytest.mark.parametrize(
    "value",
    [
        "https://bob:swordfish@models.invalid/m",
        "UNSERIALIZABLE[PosixPath('/srv/customers/acme/w.bin')]",
        "customers/acme/w.bin",
        "swordfish",
        "48151623",
        "float32 swordfish",
        ["swordfish", 1],
        [[2, 3], {"password": "swordfish"}],
        {"password": "swordfish"},
        "UNSERIALIZABLE[Config(password='swordfish')]",
        "UNSERIALIZABLE[<class 'acme.SecretModel'>]",
        "UNSERIALIZABLE[b'swordfish']",
    ],
)
def test_what_the_id_hides_goes_by_the_id(details, value):
    assert details(params={"source": value, "n": 8}, param="remote-8").params == {
        "source": "remote",
        "n": 8,
    }


@pytest.mark.parametrize(
    ("value", "stored"),
    [
        (4096, 4096),
        (0.5, 0.5),
        (True, True),
        ([1024, 4096], "1024×4096"),
        ("64x64", "64x64"),
        ("bf16", "bf16"),
        ("UNSERIALIZABLE[torch.float8_e4m3fn]", "torch.float8_e4m3fn"),
        ("UNSERIALIZABLE[<class 'numpy.float32'>]", "numpy.float32"),
        ("UNSERIALIZABLE[<class 'jax.numpy.bfloat16'>]", "jax.numpy.bfloat16"),
        ("UNSERIALIZABLE[dtype('int8')]", "dtype('int8')"),
        ("UNSERIALIZABLE[triton.language.float16]", "triton.language.float16"),
        ([[2, 3], [3, 4], "UNSERIALIZABLE[torch.half]"], "2×3, 3×4, torch.half"),
        ([8, 0.5], "8, 0.5"),
    ],
)
def test_numbers_shapes_and_dtypes_are_stored_whatever_the_id(details, value, stored):
    assert details(params={"case": value}, param="case0").params == {"case": stored}


@pytest.mark.parametrize(("value", "test_id"), [("flash-attn", "8-flash-attn"), ("é", "8-\\xe9")])
def test_a_text_that_the_id_shows_is_stored(details, value, test_id):
    assert details(params={"n": 8, "name": value}, param=test_id).params == {"n": 8, "name": value}


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("from https://bob:swordfish@models.invalid/m", "swordfish"),
        ("from /srv/customers/acme/w.bin", "acme"),
        ("on trainbox-17.corp.invalid", "trainbox"),
        ("on trainbox-17.corp.invalid", "corp"),
    ],
)
def test_no_other_text_carries_a_secret_a_folder_or_the_host(read, text, private):
    ours = {
        "metrics": {f"time {text}": [1, "s"]},
        "declared": {f"time {text}": {"better": "higher"}},
        "reference": text,
        "params": {"source": text},
        "notes": {"source": text, f"about {text}": "x"},
        "doubts": [text],
    }
    extra = {"benchtrail": ours, "source": text, f"size {text}": 1}
    environment = {"cache": text, "hf_token": private}
    report = {
        "machine_info": {"node": "trainbox-17", "benchtrail": {"environment": environment}},
        "benchmarks": [{"fullname": "t", "stats": {"ops": 1}, "group": text, "extra_info": extra}],
        "benchtrail": {"failed": {"u": text}},
    }
    results = read(json.dumps(report), "pytest")
    assert private not in repr(results)
    (kept,) = results.measurements
    assert len(kept.details.metrics) == 2 and set(kept.details.declared) < set(kept.details.metrics)


def test_only_declarations_that_say_something_new_are_stored(details):
    usual = {"better": "lower", "source": "host", "role": "advisory"}
    ours = {
        "metrics": {"wall": [1, "s"], "launch": [1, "s"]},
        "declared": {"wall": usual, "launch": usual | {"role": "gate"}, "absent": usual},
    }
    declared = details(extra_info={"benchtrail": ours}).declared
    assert declared == {"launch": Declared("lower", "host", "gate")}
