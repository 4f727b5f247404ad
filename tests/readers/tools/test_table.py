import csv
import io
import random
from pathlib import Path

import pytest

from site_gen.model import Quantity
from site_gen.readers import TableOptions, read_results
from site_gen.readers.tables.columns import Kind, classify
from tests.support.gate import gate


def values(results):
    return {each.name: (each.value, each.unit) for each in results.measurements}


def saved(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


def test_a_long_table(read, samples):
    results = read((samples / "table.csv").read_bytes())
    assert values(results) == {
        "gemm[dtype=fp16, M=1024]": (12.53, "us"),
        "gemm[dtype=fp16, M=8192]": (1650.75, "us"),
    }
    details = results.measurements[0].details
    assert (details.spread, details.metrics) == (0.21, {"tflops": Quantity(171.42, "TFLOP/s")})
    assert details.params == {"dtype": "fp16", "M": 1024, "op": "gemm"}
    assert results.failed == {"gemm[dtype=fp16, M=65536]": "status is OOM"}
    assert results.machine == "NVIDIA H100"
    (line,) = results.warnings.values()
    assert "median_us in us, lower is better; tflops in TFLOP/s, higher is better" in line


def test_a_wide_markdown_table(read, samples):
    results = read((samples / "table.md").read_bytes())
    assert values(results) == {
        "table[seq_len=1024, provider=Flash]": (0.215, "ms"),
        "table[seq_len=1024, provider=Naive]": (1.205, "ms"),
        "table[seq_len=16384, provider=Flash]": (21.875, "ms"),
    }
    assert results.measurements[0].details.metrics == {"speedup (of the row)": Quantity(5.6, "x")}
    assert results.failed == {"table[seq_len=16384, provider=Naive]": "OOM"}


@pytest.mark.parametrize(
    ("name", "unit"),
    {
        "us": "us",
        "time (µs)": "us",
        "mean_microseconds": "us",
        "Latency [ms]": "ms",
        "elapsedMs": "ms",
        "time_s": "s",
        "throughput_Mpts_s": "Mpts/s",
        "rows_s": "",
        "us1": "us",
        "ms_per_token": "ms",
        "tokens_per_ms": "tokens/ms",
        "tok/s": "tok/s",
        "t/s": "tok/s",
        "TFLOPs": "TFLOP/s",
        "gflop_s": "GFLOP/s",
        "bw_gbps": "GB/s",
        "link (Gb/s)": "Gbit/s",
        "GiB/s": "GiB/s",
        "tb_per_sec": "TB/s",
        "peak_mem_mb": "MB",
        "Triton (time (ms))": "ms",
        "time": "",
        "step_time_ms": "ms",
        "block_sparse_ms": "ms",
        "warmup_time_s": "s",
        "bandwidth_gb": "",
    }.items(),
)
def test_a_name_that_gives_a_unit_or_a_measure_is_a_result(name, unit):
    assert classify(name)[:2] == (Kind.RESULT, unit)


@pytest.mark.parametrize(
    "name",
    [
        *("s", "B", "H", "max_seq_len", "timeout_ms", "size_bytes", "time_steps", "top_k"),
        *("num_warps", "timeout_s", "time_limit_s", "block_bytes", "mem_fraction_static"),
    ],
)
def test_other_names_are_parameters(name):
    assert classify(name).kind is Kind.PARAMETER


@pytest.mark.parametrize(
    ("table", "options", "expected"),
    [
        ("n,time,bw\n-,ms,GB/s\n4,1.5,9.5", {}, {"table[n=4]": (1.5, "ms")}),
        ("n;us\n65 536;1,5", {}, {"table[n=65536]": (1.5, "us")}),
        ("pass,% of peak,ms\nfwd,91.5,1.5", {}, {"table[pass=fwd]": (1.5, "ms")}),
        ("run,run_id,ms\ntuned,a7,1.5", {}, {"table[run=tuned]": (1.5, "ms")}),
        ("op,GBs,tflops\na,2.5,\nb,,9.5", {}, {"a": (2.5, "GB/s"), "b": (9.5, "TFLOP/s")}),
        ("bytes,time_us\n64,1.5", {}, {"table[bytes=64]": (1.5, "us")}),
        ("n,time,bw\n4,1.5,9.5", {"unit": "ms"}, {"table[n=4]": (1.5, "ms")}),
        ("n,cost\n4,1.5", {"unit": "ms"}, {"table[n=4]": (1.5, "ms")}),
        ("n,cost\n4,15", {"values": ("cost=us",)}, {"table[n=4]": (15, "us")}),
        ("n,score\n4,15", {"unit": "points:higher"}, {"table[n=4]": (15, "points")}),
        ("name,value,unit\na,2,ms\nb,3,GB/s", {}, {"a": (2, "ms"), "b": (3, "GB/s")}),
        ("name,time\na,2.5 ms\nb,900 us", {}, {"a": (2.5, "ms"), "b": (900, "us")}),
        ('n,us\n"1,024","1,250.5"', {}, {"table[n=1024]": (1250.5, "us")}),
        ("n;us\n1.024;1.250,5", {}, {"table[n=1024]": (1250.5, "us")}),
        ("op,n,us\nmean,4,1.5\nmean,,1.5", {}, {"mean[n=4]": (1.5, "us")}),
        ("date\tn\tus\n2026-01-31 12:00:00\t4\t1.5", {}, {"table[n=4]": (1.5, "us")}),
        ("Our latency, nightly\nop,time\na,1.5", {"unit": "ms"}, {"a": (1.5, "ms")}),
        ("n,jit_ms,time_ms\n4,9.5,1.5", {}, {"table[n=4]": (1.5, "ms")}),
        ("Name,Calls,TotalDurationNs,AverageNs,Percentage\nk,10,50,5,9.5", {}, {"k": (5, "ns")}),
        ("n,gpu_ms,gflops\n4,1.5,9.5", {}, {"table[n=4, provider=gpu]": (1.5, "ms")}),
        ("n,ms,ours / cuBLAS\n4,1.5,64%", {}, {"table[n=4]": (1.5, "ms")}),
        ("n,ts,ms\n4,16,1.5", {}, {"table[n=4, ts=16]": (1.5, "ms")}),
        ("n,ts,ms\n4,1767225600,1.5", {}, {"table[n=4]": (1.5, "ms")}),
        ("n,block_m,kernelName1,us\n4,32,k7,1.5", {}, {"table[n=4]": (1.5, "us")}),
        ('shape,ms\n"128,256",1.5', {}, {"table[shape=128,256]": (1.5, "ms")}),
        ("n,ms\n4,1.5\nAverage,1.5", {}, {"table[n=4]": (1.5, "ms")}),
        ("n,eps2,ms\n4,0.03125,1.5", {}, {"table[eps2=0.03125, n=4]": (1.5, "ms")}),
        (
            "|op|ms|\n|-|-|\n|a|**1.5** 🏆|\n|b|~2.5 (1.7x)|",
            {},
            {"a": (1.5, "ms"), "b": (2.5, "ms")},
        ),
        (
            "name,value,unit\na,2,\nb,3,GB/s",
            {"unit": "us"},
            {"a": (2, "us"), "b": (3, "GB/s")},
        ),
        (
            "op,metric,value\na,time,2\na,tflops,3",
            {"unit": "us"},
            {"a[metric=time]": (2, "us"), "a[metric=tflops]": (3, "TFLOP/s")},
        ),
        (
            "n,a,b,speedup\n4,1.5,4.5,3.0",
            {"unit": "us"},
            {"table[n=4, provider=a]": (1.5, "us"), "table[n=4, provider=b]": (4.5, "us")},
        ),
        ("n,a,b,speedup\n4,1.5,4.5,3.0", {}, {"table[n=4]": (3, "x")}),
        (
            "n,a,b\n4.0,1.5,2.5",
            {"unit": "us"},
            {"results[n=4, provider=a]": (1.5, "us"), "results[n=4, provider=b]": (2.5, "us")},
        ),
    ],
)
def test_what_is_read(read, table, options, expected):
    assert values(read(table, table=TableOptions(**options))) == expected


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("n,y,kind\n4,1.5,ms\n8,2.5,ms", "which columns are results"),
        ("n,tok/s\n4,1.2k", "results:2: '1.2k' under tok/s is not a number"),
        ("n,us\n4,1.5\n8,10-12", "results:3: '10-12' under us is not a number"),
        (",Triton,Torch\nn,ms,ms\n4,1.5,2.5", "several columns of results are called ms"),
        ("n,us\n", "no row under it"),
        ("n,time\n4,1.5", "Add --value time --unit UNIT"),
        ("V,Liger,Hugging Face\n4,1.5,2.5", "Add --value Liger --value 'Hugging Face' --unit UNIT"),
        ("n,accuracy (%)\n4,91.5", "--unit %:higher"),
        ('n,us\n4,"1,250"', "results:2: '1,250' is ambiguous"),
        ("n;us\n4;1,5\n8;2.5", "results:2: '1,5' has a decimal comma"),
        ("n,us\n4,1.5\n8,2,5", "results:3: 3 cells under a header of 2"),
        ("m,n,us\n4,4,1.5\n8,8", "results:3: 2 cells under a header of 3"),
        ('n,us\n4,1.5\n"8,2.5\n9,3.5\n', "results:3: a quotation mark is never closed"),
    ],
)
def test_what_is_refused(refusal, table, message):
    assert message in refusal(table)


@pytest.mark.parametrize(
    ("table", "passed", "failed"),
    [
        ("op,ms\nmem_copy,OOM\na,1.5\nb,CUDA error\nc,2.5", "ac", ["mem_copy", "b"]),
        ("op,ms,error\na,1.5,1e-5\nb,,timeout after 10 sec\nc,2.5,0", "ac", ["b"]),
        ("op,ms,status\na,1.5,no errors\nb,1.5,WRONG\nc,1.5,PASS (error 1e-5)", "ac", ["b"]),
        ("op,time,unit\na,1.5,ms\nb,OOM,ms\nc,2.5,ms", "ac", ["b"]),
        ("op,ms,failed\na,1.5,0.0\nb,1.5,1.0", "a", ["b"]),
        ("op,tflops\na,12.5\nb,0", "a", ["b"]),
    ],
)
def test_which_rows_failed(read, table, passed, failed):
    results = read(table)
    assert (list(values(results)), list(results.failed)) == (list(passed), failed)


def test_a_measurement_with_an_unknown_name_does_not_hide_a_regression(read):
    old, new = "n,foo,ms\n4,0.731,10.25", "n,foo,ms\n4,0.244,30.25"
    assert gate(old, new) == {"table[n=4]": "regression"}
    assert "foo is left out of the names" in repr(read(old).warnings)


def test_a_parameter_that_looks_measured_still_tells_rows_apart():
    table = "n,load,ms\n4,0.333,10.25\n4,0.667,{}"
    assert sorted(gate(table.format(90.25), table.format(190.25)).values()) == [
        "regression",
        "unchanged",
    ]


def test_tables_under_other_headings_stay_apart():
    table = "|n|us|\n|-|-|\n|4|{}|\n"
    page = f"# Run of {{}}\n## a\n### fwd\n{table}\n## b\n### fwd\n{table}\n**bwd**:\n\n{table}"
    old, new = (
        page.format("2026-01-30", 10.25, 50.25, 90.25),
        page.format("2026-01-31", 30.25, 50.25, 90.25),
    )
    assert list(gate(old, new).values()).count("unchanged") == 2
    assert gate(old, new)["table[n=4] [part0 Run of / a / fwd]"] == "regression"


def test_a_header_in_another_letter_case_continues_its_series():
    old = "M,batch_size,Ours (ms),Ours (TFLOPS)\n4,2,10.25,90.25\n8,2,10.25,90.25"
    new = "m,Batch Size,OURS (MS),OURS (TFLOPS)\n4,2,10.25,30.25\n8,2,OOM,"
    name = "table[batch_size=2, M={}, provider=Ours]".format
    assert gate(old, new) == {
        name(4): "unchanged",
        (name(4), "Ours (TFLOPS)"): "regression",
        name(8): "regression",
    }


def test_names_that_differ_in_case_within_a_run_stay_apart():
    table = "trans,us\nN,10.25\nn,{}"
    assert gate(table.format(50.25), table.format(150.25)) == {
        "table[trans=N]": "unchanged",
        "table[trans=n]": "regression",
    }


def test_a_spreadsheets_copy_is_read_alike(read, samples):
    rows = list(csv.reader((samples / "table.csv").read_text().splitlines()))
    clean, blank = read(saved(rows)), [""] * 10
    commas = [[c.replace("1650.", "1 650.").replace(".", ",") for c in row] for row in rows]
    for content in (
        saved(commas, delimiter=";").encode("utf-8-sig"),
        saved(rows, delimiter="\t").encode("utf-16"),
        saved([["Nightly, time (us)", *blank[1:]], blank, *rows[:2], blank, *rows[2:], blank]),
        saved([*rows[:2], rows[0], *rows[2:]], quoting=csv.QUOTE_ALL),
    ):
        assert read(content).measurements == clean.measurements


@pytest.mark.parametrize("seed", range(20))
def test_the_order_of_rows_and_columns_changes_nothing(read, seed):
    rng = random.Random(seed)
    results = rng.choice(
        [["mean_us", "median_us", "tflops"], ["a_ms", "b_ms", "a_tflops"], ["A (GB/s)", "B (GB/s)"]]
    )
    keys = rng.sample(["M", "N", "dtype", "op", "backend"], rng.randint(1, 4))
    rows = [
        [*(rng.randint(1, 3) for _ in keys), *(round(rng.uniform(1, 99), 4) for _ in results)]
        for _ in range(12)
    ]

    def series(order, rows):
        table = [[row[at] for at in order] for row in [keys + results, *rows]]
        return sorted(map(repr, read(saved(table)).measurements))

    columns = range(len(rows[0]))
    assert series(columns, rows) == series(rng.sample(columns, len(columns)), rng.sample(rows, 12))


def test_a_name_stays_when_a_later_file_gains_a_row_or_a_tuner_chooses_anew():
    old = "M,dtype,best_config,us\n64,fp16,BLOCK=32,10.25\n"
    new = "M,dtype,best_config,us\n64,fp16,BLOCK=64,30.25\n64,bf16,BLOCK=64,10.25\n"
    assert gate(old, new) == {
        "table[dtype=fp16, M=64]": "regression",
        "table[dtype=bf16, M=64]": "new",
    }


def test_each_gpu_is_a_machine_and_nothing_private_is_kept():
    Path("t.csv").write_text(
        "gpu,host,weights,api_key,command,ms\n"
        "A100,node7,/home/ann/w.pt,s3cret,run --fast,2.5\nH100,node8,/home/ann/w.pt,s3cret,run,1.5"
    )
    read = read_results([Path("t.csv")])
    assert [(r.machine, *values(r)) for r in read] == [
        (gpu, "table[weights=…/w.pt]") for gpu in ("A100", "H100")
    ]
    stored = repr([results.measurements for results in read])
    assert not any(word in stored for word in ("node7", "/ann", "s3cret", "--fast"))


def test_tables_in_two_files_of_a_run_stay_apart(cli):
    for side, slower in (("old", 1), ("new", 3)):
        Path(side).mkdir()
        Path(side, "norm.csv").write_text("n,best_config,us\n4,a,90.25\n")
        Path(side, "softmax-2026-01-31.csv").write_text(
            f"n,best_config,us\n4,{side},{10.25 * slower}\n"
        )
    done = cli("compare", "new", "--against", "old", "--fail-on", "regression", status=1)
    assert "table[n=4] [softmax]" in done.stdout


def test_flags_and_settings_name_the_results(cli):
    Path("old.csv").write_text("N,Triton,Torch\n4.000000,10.250000,20.500000\n")
    Path("new.csv").write_text("N,Triton,Torch\n4.000000,30.750000,20.500000\n")
    compare = ("compare", "new.csv", "--against", "old.csv", "--fail-on", "regression")
    assert "--value Triton --value Torch --unit" in cli(*compare, status=2).stderr
    assert "no such column" in cli(*compare, "--value", "Tritn", status=2).stderr
    cli(*compare, "--unit", "us", status=1)
    Path("benchtrail.toml").write_text('unit = "us"')
    cli(*compare, status=1)
    cli(*compare, "--unit", "GB/s")
    assert "Torch, Triton in us, lower" in cli("record", "old.csv", "--commit", "a" * 40).stderr
