"""Turn the rules' events into sentences for players. Nothing here does I/O."""
