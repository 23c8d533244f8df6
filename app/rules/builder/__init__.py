"""Making and changing a character: creation, choices, levelling and respec."""
