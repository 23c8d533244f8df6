"""Which drawing each monster wears, and in which colour."""

COLOURS: dict[str, str] = {}
WEARERS: dict[str, dict[str, str]] = {}
KINDRED: dict[str, str] = {}
