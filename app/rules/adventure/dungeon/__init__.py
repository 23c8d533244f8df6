"""The dungeon: five floors, three doors at each step, and a dragon who owes for the beer.

`run` is what is saved. `doors` deals and prices the doors, and `journey` moves the hero through
them. `trials`, `locks` and `halts` play the rooms that are not fights, and pay through `spoils`.
"""
