"""Our rows are compared with the SRD as JSON (5e-bits/5e-database), from the folder SRD_DIR."""

import json
import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def srd():
    """Return a function that loads one table of the reference data: ``srd("Spells")``."""
    folder = os.environ.get("SRD_DIR")
    if not folder:
        pytest.skip("No SRD data. Set SRD_DIR to the 5e-SRD-*.json folder of 5e-bits/5e-database")
    return lambda table: json.loads(Path(folder, f"5e-SRD-{table}.json").read_text("utf-8"))
