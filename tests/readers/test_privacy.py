import json

import pytest

from site_gen.readers.privacy import redacted


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("HF_TOKEN=abc123 python run.py", "HF_TOKEN=… python run.py"),
        ("db --password hunter2 --tokens 128", "db --password … --tokens 128"),
        ("curl -u ann:pw -H 'Authorization: Bearer abc'", "curl -u … -H 'Authorization: Bearer …'"),
        ("get https://ann:pw@db.corp:5432/x?sig=abc&n=1", "get https://…/x?sig=…&n=1"),
        ("ssh ann@gpu7 true", "ssh … true"),
        ("/home/ann/bin/sort --in=/mnt/acme/a.txt", "…/sort --in=…/a.txt"),
        ("ls /Users/ann", "ls …"),
        (r"C:\Users\ann\sort.exe", r"…\sort.exe"),
        ("use ghp_" + "A1" * 18, "use …"),
    ],
)
def test_secrets_hosts_and_folders_are_hidden(text, kept):
    assert redacted(text) == kept
    assert redacted(once := redacted(text, distinct=True), distinct=True) == once


@pytest.mark.parametrize(
    "text",
    ["/usr/bin/sort a/b.txt >/dev/null", "max_tokens=8 num_token=4 tokenizer=bpe", "GB/s a/b/c"],
)
def test_other_text_is_left_alone(text):
    assert redacted(text) == text


def test_commands_that_differ_only_in_a_folder_stay_apart(read):
    commands = [f"API_KEY=s3cret /home/ann/{build}/run" for build in ("old", "new")]
    rows = [
        {"command": each, "mean": 1, "parameters": {"db_password": "s3cret"}} for each in commands
    ]
    results = read(json.dumps({"results": rows}))
    assert len({each.name for each in results.measurements}) == 2
    assert "s3cret" not in repr(results.measurements) and "/ann" not in repr(results.measurements)


def test_reasons_parameters_and_notes_are_redacted(read):
    private = "/home/ann/x http://u:s3cret@db.corp/"
    rows = [
        {"name": "a", "value": 1, "unit": "s", "params": {"p": private}, "notes": {"n": private}},
        {"name": "b", "failed": private},
    ]
    results = read(json.dumps(rows))
    assert not any(
        word in repr((results.measurements, results.failed)) for word in ("/ann", "s3cret", "corp")
    )
