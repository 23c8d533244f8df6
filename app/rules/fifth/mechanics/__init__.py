"""What the closed set of effects cannot say: small functions that rows call on by name."""

from app.rules.fifth.engine.state import Mechanics
from app.rules.fifth.engine.tactics import Tactics
from app.rules.fifth.engine.turns import FifthRules
from app.rules.fifth.mechanics import specials, triggers

RULES = FifthRules(
    Mechanics(triggers.ROLLS, triggers.TRIGGERS, specials.SPECIALS), Tactics(specials.APPRAISALS)
)
