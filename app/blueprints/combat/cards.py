"""How the combatants of a battle are laid out on its page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.narration.grammar import capfirst
from app.narration.intents import IntentLabel, describe_intent
from app.rules.core.fight import FOES
from app.rules.engine.orders import takes_orders
from app.rules.engine.state import Battle, Combatant
from app.rules.schema.actions import Action

# A side with more than this many is a crowd, whose cards are small.
MAX_PORTRAITS = 4
# In a crowd, this many of one kind are a pack, who share a picture.
MIN_PACK = 4


class Card(NamedTuple):
    """A combatant as the page shows them."""

    fighter: Combatant
    name: str
    state: str  # the armour class of one who stands, and otherwise what became of them
    change: int  # in hit points, over the last round
    intent: IntentLabel | None  # of a foe who stands
    trick: Action | None  # the move that they have announced


class Group(NamedTuple):
    """Cards that are shown together."""

    cards: list[Card]
    kind: str = ""  # of a pack


class Side(NamedTuple):
    """One side's cards. Only a crowd of foes has more than one group."""

    groups: list[Group]
    fallen: list[Card]  # foes who are only named
    size: str  # "lone", "few" or "crowd"
    has_ranks: bool

    @property
    def tricksters(self) -> list[Card]:
        """List those who have announced a move."""
        return [card for group in self.groups for card in group.cards if card.trick]


def side_of(battle: Battle, side: int, changes: Mapping[int, int]) -> Side:
    """Lay out a side, the front rank first. A foe who has just fallen stays for one round."""
    cards = [_card(battle, it, changes.get(it.index, 0)) for it in battle.sides[side]]
    if len(cards) == 1:
        return Side([Group(cards)], [], "lone", has_ranks=False)
    fallen = []
    if side == FOES:
        roomy = sum(bool(card.fighter.hp or card.change) for card in cards) <= MAX_PORTRAITS
        fallen = [card for card in cards if not (card.fighter.hp or (roomy and card.change))]
        cards = [card for card in cards if card not in fallen]
    if side == FOES or len(cards) > 2:
        cards.sort(key=lambda card: card.fighter.stats.profile.back_rank)
    size = "lone" if len(cards) == 1 else "few" if len(cards) <= MAX_PORTRAITS else "crowd"
    groups = _packs(cards) if side == FOES and size == "crowd" else [Group(cards)]
    ranks = {card.fighter.stats.profile.back_rank for card in cards}
    return Side(groups, fallen, size, has_ranks=len(ranks) > 1)


def _heading(fighter: Combatant) -> str:
    """Return a combatant's name as a heading. Only a proper name keeps its article."""
    if fighter.is_hero:
        return fighter.name
    bare = fighter.name.removeprefix("the ")
    return capfirst(fighter.name if bare[:1].isupper() else bare)


def _card(battle: Battle, fighter: Combatant, change: int) -> Card:
    is_threat = fighter.side == FOES and fighter.hp > 0 and not battle.outcome
    return Card(
        fighter,
        _heading(fighter),
        _state(fighter),
        change,
        intent=describe_intent(battle, fighter) if is_threat else None,
        trick=_trick(battle, fighter) if is_threat else None,
    )


def _trick(battle: Battle, foe: Combatant) -> Action | None:
    trick = foe.announced_action()
    return trick if trick and takes_orders(foe, battle) else None


def _state(fighter: Combatant) -> str:
    if fighter.hp:
        return f"AC {fighter.stats.armor_class}"
    if fighter.side == FOES:
        return "beaten"
    if fighter.dead or fighter.out:
        return "dead" if fighter.dead else "out"
    saves = fighter.death_saves
    return "stable" if saves.stable else f"dying: {saves.successes} saved, {saves.failures} failed"


def _packs(cards: Sequence[Card]) -> list[Group]:
    """Group the kinds that are numerous. All the other foes come first, together."""
    kinds: dict[str, list[Card]] = {}
    for card in cards:
        kinds.setdefault(card.fighter.profile.kind, []).append(card)
    packs = [Group(alike, kind) for kind, alike in kinds.items() if len(alike) >= MIN_PACK]
    others = [card for card in cards if len(kinds[card.fighter.profile.kind]) < MIN_PACK]
    return [Group(others), *packs]
