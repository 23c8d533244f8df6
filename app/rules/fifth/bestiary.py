"""Finding monsters: by a name as it is typed, or to suit a hero."""

from difflib import get_close_matches

from app.rules.character import MAXIMUM, Character
from app.rules.content.monsters import MONSTERS
from app.rules.fifth.levelling import level_of
from app.rules.refusal import Refusal

# From each level on, a fight that a lone hero may well win or lose, so that gear can tip it.
FITTING_FOES = {
    1: ("orc",),
    2: ("bugbear",),
    3: ("ogre",),
    5: ("owlbear",),
    7: ("hill giant",),
    10: ("owlbear", "owlbear"),
    14: ("hill giant", "hill giant"),
}
# An unoutfitted classic hero would lose to an orc whatever they bought.
FRAIL, FOE_FOR_THE_FRAIL = 6, ("kobold",)


def monster_called(text: str) -> str:
    """Find a monster by its name, or refuse with the nearest ones."""
    name = " ".join(text.lower().replace("-", " ").replace("_", " ").split())
    known = {monster.replace("-", " "): monster for monster in MONSTERS}
    if name in known:
        return known[name]
    near = get_close_matches(name, MONSTERS, n=3)
    advice = f"Did you mean {' or '.join(near)}?" if near else "The bestiary lists them all."
    raise Refusal(f"There is no monster called “{text[:40]}”. {advice}", "monster")


def fitting_foes(character: Character) -> tuple[str, ...]:
    """Give the foes against whom the merchant measures a cart."""
    if character["HP"][MAXIMUM] < FRAIL:
        return FOE_FOR_THE_FRAIL
    return FITTING_FOES[max(level for level in FITTING_FOES if level <= level_of(character))]
