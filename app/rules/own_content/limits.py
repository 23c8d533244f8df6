"""The most that own rows may hold. Each limit is well above anything in the SRD."""

# In all of one player's rows.
MAX_OWN_ROWS = 500
MAX_TOTAL_BYTES = 1_500_000
MAX_TOTAL_VALUES = 60_000
# One hero may hold every feat, spell and item at once, so these bound the cost of a round.
MAX_TOTAL_ACTIONS = 300
MAX_TOTAL_TRIGGERS = 100
MAX_TOTAL_TRIGGER_DICE = 600
MAX_TOTAL_TRIGGER_EFFECTS = 250
MAX_TOTAL_PREPARATIONS = 40
MAX_TOTAL_CHAINS = 20
# A hero file has room for these and the SRD's.
MAX_TOTAL_CHOICES = 240

# In one row.
MAX_ROW_BYTES = 150_000
MAX_DEPTH = 30
MAX_ROW_TRIGGERS = 30
MAX_ROW_CHOICES = 40

# In one action or trigger, at the highest level and with the highest scores.
MAX_EFFECTS = 50
MAX_DICE = 300
MAX_ATTACKS = 12

# In one choice, and in one benefit of a short rest.
MAX_PICKS = 100
MAX_REST_BENEFIT = 100
