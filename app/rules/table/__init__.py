"""Play at a real table: rolls, casting, and the effects that last on a hero."""
