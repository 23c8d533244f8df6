"""The daily delve: one floor of the dungeon, with one hero and one set of doors for everyone.

``plan`` is what a date decides. ``delve`` begins and ends one, and between those it is an ordinary
run. ``record`` is what the player keeps.
"""
