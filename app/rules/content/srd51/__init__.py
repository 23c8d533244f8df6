"""The rows of the System Reference Document 5.1."""
