"""A player's own races, classes, spells and the like, which are laid over the SRD."""
