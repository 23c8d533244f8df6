"""The classic game: rolled characters, random names, the duel and its exact odds."""
