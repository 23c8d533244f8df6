"""Two promises that every run of pytest keeps. pyproject.toml loads this before any test."""

import os
import tempfile

import pytest

# platformdirs reads the first on Linux and macOS, and the second on Windows.
DATA_FOLDER_SETTINGS = ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


def pytest_configure(config):
    """Keep the tests, and the servers that they start, away from the user's own saved games."""
    folder, environment = tempfile.TemporaryDirectory(prefix="tavern-"), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(environment.undo)
    for name in DATA_FOLDER_SETTINGS:
        environment.setenv(name, folder.name)
    for name in ("DATABASE_URL", "SECRET_KEY", "DYNO"):
        environment.delenv(name, raising=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _unskipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _unskipped((yield))


def _unskipped(report):
    """In CI everything is installed, so a skip is a failure."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI may not skip. {report.longrepr[2]}"
    return report
