"""Print the speed table of docs/figures.md. Each figure is measured beside its baseline."""

import argparse
import os
import platform
import sys

from tests.bench import estimates, pages
from tests.bench.ratios import MIN_TURNS
from tests.bench.table import print_table

PARTS = ("rules", "pages", "estimates", "roster", "sheet")
HEADINGS = ("Work", "Ours", "Baseline", "Ratio", "Target", "On PostgreSQL")


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all of them")
    parser.add_argument("--turns", type=int, default=MIN_TURNS, help="more narrow the intervals")
    arguments = parser.parse_args()
    if arguments.turns < MIN_TURNS:
        parser.error(f"--turns must be at least {MIN_TURNS}")
    return arguments


def rows(parts, turns, postgres_server):
    if "rules" in parts and sys.version_info >= (3, 12):
        from tests.bench import engine

        yield from engine.rows()
    if "pages" in parts:
        yield from pages.page_rows(turns, postgres_server)
    if "estimates" in parts:
        yield from estimates.rows()
    if "roster" in parts:
        yield from pages.roster_rows(turns)
    if "sheet" in parts:
        yield from pages.sheet_rows(turns)


def main():
    arguments, postgres_server = parse_arguments(), os.environ.get("TEST_POSTGRES_URL")
    parts = [arguments.part] if arguments.part else PARTS
    print(f"Python {platform.python_version()} on {os.cpu_count()} cores.\n")
    print_table(HEADINGS, rows(parts, arguments.turns, postgres_server))
    if "rules" in parts and sys.version_info < (3, 12):
        print("The rules were left out: their baselines need Python 3.12 or later.")
    if "pages" in parts and not postgres_server:
        print("PostgreSQL was left out: TEST_POSTGRES_URL is not set.")


if __name__ == "__main__":
    main()
