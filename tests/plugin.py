"""What holds for every run of pytest. pyproject.toml loads this first, and lists the markers."""

import os
import sys
import tempfile
from collections import Counter

import pytest

# platformdirs reads the first on Linux and macOS, and the second on Windows.
DATA_FOLDER_SETTINGS = ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
FOLDER_MARKERS = {"browser": "chromium", "reference": "srd", "servers": "server"}
NOT_QUICK = {"chromium", "postgresql", "server", "slow", "srd", "wamerican"}
LEFT_OUT = (
    "Left out: PostgreSQL, Chromium, real servers, reference data and slow sweeps. "
    "`make test-all` runs everything."
)


def pytest_configure(config):
    """Keep the tests, and the servers that they start, away from the user's own saved games."""
    folder, environment = tempfile.TemporaryDirectory(prefix="tavern-"), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(environment.undo)
    for name in DATA_FOLDER_SETTINGS:
        environment.setenv(name, folder.name)
    for name in ("DATABASE_URL", "SECRET_KEY", "DYNO"):
        environment.delenv(name, raising=False)


def pytest_itemcollected(item):
    """Mark a test with what its folder and fixtures need, and as quick if it needs nothing."""
    for folder, marker in FOLDER_MARKERS.items():
        if item.path.is_relative_to(item.config.rootpath / "tests" / folder):
            item.add_marker(marker)
    if "postgres_url" in item.fixturenames:
        item.add_marker("postgresql")
    if NOT_QUICK.isdisjoint(marker.name for marker in item.iter_markers()):
        item.add_marker("quick")


def pytest_runtest_setup(item):
    if item.get_closest_marker("server") and sys.platform == "win32":
        pytest.skip("Real servers need Linux or macOS.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def pytest_report_teststatus(report):
    """Print no "s" for a skipped test, since one missing program skips hundreds."""
    return ("skipped", "", "SKIPPED") if _is_skip(report) else None


def pytest_terminal_summary(terminalreporter, config):
    """Say what did not run, in one line for each reason."""
    reasons = Counter(map(_skip_reason, terminalreporter.stats.get("skipped", [])))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"Skipped {count}: {reason}", yellow=True)
    if config.getoption("markexpr") == "quick":
        terminalreporter.line(LEFT_OUT)


def _fail_if_skipped_in_ci(report):
    """In CI everything is installed, so a skip is a failure."""
    if os.environ.get("CI") and _is_skip(report):
        report.outcome, report.longrepr = "failed", f"CI may not skip. {_skip_reason(report)}"
    return report


def _is_skip(report):
    return report.skipped and not hasattr(report, "wasxfail")


def _skip_reason(report):
    _path, _line, message = report.longrepr
    return message.removeprefix("Skipped: ")
