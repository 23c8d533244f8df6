"""The shapes of the rows in ``content``, which the engine reads without knowing any of them.

Rows compare and hash by identity, which makes them cheap keys for a cache.
"""
