"""What the closed set of effects cannot say: small functions that rows call on by name."""

from app.rules.engine.ai.tactics import Tactics
from app.rules.engine.mechanics import specials, triggers
from app.rules.engine.state import Mechanics
from app.rules.engine.turns import BattleRules

RULES = BattleRules(Mechanics(triggers.TRIGGERS, specials.SPECIALS), Tactics(specials.APPRAISALS))
