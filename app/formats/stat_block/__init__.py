"""Reads a monster's stat block, as books, PDFs and Markdown lay it out."""

from app.formats.stat_block.reader import MAX_LENGTH, Reading, read_stat_block

__all__ = ["MAX_LENGTH", "Reading", "read_stat_block"]
