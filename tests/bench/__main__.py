"""``make bench``: the table of speeds, each beside its yardstick in the same run."""

import platform
import sys

from tests.bench import pages

parts = [pages]
print(f"Python {platform.python_version()}\n")
if sys.version_info >= (3, 12):
    from tests.bench import engine

    parts.insert(0, engine)
else:
    print("The rules' two rows are left out: their yardsticks need Python 3.12 or later.\n")

print("| Work | Ours | Beside | Ratio | Target |\n|---|---|---|---|---|")
for part in parts:
    for row in part.rows():
        print(f"| {' | '.join(row)} |", flush=True)
