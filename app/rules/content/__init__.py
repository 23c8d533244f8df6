"""Rows only: races, classes, features, spells, equipment and monsters, with SRD 5.1 figures."""
