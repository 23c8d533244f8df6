"""The game master's lab: what an encounter, or a day of them, does to a party."""
