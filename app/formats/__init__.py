"""Bytes to plain values: hero files, word lists and old saves. Internal."""
