"""How a combatant chooses its orders: forecasts, their valuation, and the tactics."""
