"""Events to sentences. Pure, and internal."""
