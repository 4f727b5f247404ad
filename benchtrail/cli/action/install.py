"""A script with no dependencies: install benchtrail apart from the job's Python, and print the
interpreter that has it."""

import hashlib
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]

# These speak of the job's project. Pip's settings for indexes and proxies are kept.
_THE_JOBS_OWN = (
    "INPUT_",  # The token is among these.
    "PYTHON",
    "PIP_BUILD_CONSTRAINT",
    "PIP_CONSTRAINT",
    "PIP_NO_BINARY",
    "PIP_NO_BUILD_ISOLATION",
    "PIP_NO_DEPS",
    "PIP_PREFIX",
    "PIP_PYTHON",
    "PIP_REQUIRE",
    "PIP_ROOT",
    "PIP_TARGET",
)


def environment() -> Path:
    """The same for each use of one version in a job."""
    version = hashlib.sha256(os.fsencode(SOURCE)).hexdigest()[:12]
    return Path(os.environ["RUNNER_TEMP"], f"benchtrail-{version}")


def main() -> None:
    home = environment()
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (home / "installed").exists():
        install = "install", "--quiet", "--disable-pip-version-check", "--no-user", "--no-compile"
        if find_spec("ensurepip"):
            _run(sys.executable, "-m", "venv", "--clear", home)
            _run(python, "-m", "pip", *install, SOURCE)
        else:  # Debian packages it apart, so the system's pip fills the environment.
            _run(sys.executable, "-m", "venv", "--clear", "--without-pip", home)
            _run(sys.executable, "-m", "pip", "--python", python, *install, SOURCE)
        (home / "installed").touch()
    sys.stdout.buffer.write(os.fsencode(python))


def _run(python: Path | str, *arguments: Path | str) -> None:
    env = {name: value for name, value in os.environ.items() if not name.startswith(_THE_JOBS_OWN)}
    command = [python, "-I", *arguments]
    if subprocess.run(command, env=env, cwd=env["RUNNER_TEMP"], stdout=sys.stderr).returncode:
        problem = "benchtrail could not be installed. Check that the runner can reach PyPI."
        print(f"::error::{problem}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
