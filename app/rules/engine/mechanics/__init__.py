"""Small functions for what the standard effects cannot express. Rows refer to them by name.

Those names are stored in players' own rows, so the keys that register them must never change.
"""

from app.rules.engine.ai.tactics import Tactics
from app.rules.engine.mechanics import (
    feature_specials,
    features,
    monsters,
    shoving,
    specials,
    spells,
    triggers,
)
from app.rules.engine.state import Mechanics
from app.rules.engine.turns import BattleRules

TRIGGERS = triggers.TRIGGERS | features.TRIGGERS | monsters.TRIGGERS | spells.TRIGGERS
SPECIALS = specials.SPECIALS | feature_specials.SPECIALS | monsters.SPECIALS | spells.SPECIALS
APPRAISALS = (
    specials.APPRAISALS | feature_specials.APPRAISALS | monsters.APPRAISALS | spells.APPRAISALS
)
SPECIALS |= shoving.SPECIALS
APPRAISALS |= shoving.APPRAISALS
TIMES = features.TIMES | monsters.TIMES | spells.TIMES
TACTICS = Tactics(APPRAISALS)
RULES = BattleRules(Mechanics(TRIGGERS, SPECIALS), TACTICS)
