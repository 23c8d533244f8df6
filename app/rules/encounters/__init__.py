"""Characters and monsters in the engine: profiles, lineups, snapshots and simulation."""
