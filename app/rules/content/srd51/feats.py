"""The SRD's one feat."""

from app.rules.content.srd51.actions import save_or_condition
from app.rules.content.srd51.conditions import RESTRAINED
from app.rules.schema.actions import Action
from app.rules.schema.amounts import Sum
from app.rules.schema.characters import Feat

GRAPPLER = Feat(
    "grappler",
    "A feat: you attack with advantage whoever you grapple, and can try to pin them.",
    details="Pinning takes your action and another grapple check against a creature that you have "
    "grappled: your Athletics against its Athletics or Acrobatics. If you win, both of you are "
    "restrained for as long as the grapple lasts. The feat does nothing while your Strength is "
    "below 13.",
    needs_scores={"Strength": 13},
    actions=(
        Action(
            "pin",
            (save_or_condition("Strength", RESTRAINED, repeat=True),),
            dc=Sum(base=8, abilities=("Strength",), proficiency=1),
        ),
    ),
)

FEATS = (GRAPPLER,)
