"""``make bench``: the table of speeds, each beside its yardstick in the same run."""

import platform

from tests.bench import engine, pages

print(f"Python {platform.python_version()}\n")
print("| Work | Ours | Beside | Ratio | Target |\n|---|---|---|---|---|")
for part in (engine, pages):
    for row in part.rows():
        print(f"| {' | '.join(row)} |", flush=True)
