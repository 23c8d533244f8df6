"""Small functions for what the standard effects cannot express. Rows refer to them by name.

Those names are stored in players' own rows, so the keys that register them must never change.
"""

from app.rules.engine.ai.tactics import Tactics
from app.rules.engine.mechanics import specials, triggers
from app.rules.engine.state import Mechanics
from app.rules.engine.turns import BattleRules

RULES = BattleRules(Mechanics(triggers.TRIGGERS, specials.SPECIALS), Tactics(specials.APPRAISALS))
