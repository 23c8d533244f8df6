"""Markdown tables, ready to paste into the docs."""

from typing import NamedTuple


class SpeedRow(NamedTuple):
    work: str
    ours: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""
    on_postgres: str = ""


def print_table(headings, rows):
    """Print each row as soon as it is measured."""
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
