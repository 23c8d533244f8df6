"""A whole party's practice battle. It is played on copies, so it changes no hero."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

import msgspec

from app.rules.adventure.battles import orders_from
from app.rules.core.character import Character
from app.rules.core.events import Event
from app.rules.core.fight import Outcome, play_round
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import Lineup, PartyCreature, PartyMember, party_hero
from app.rules.encounters.saved_lineup import SavedLineup, load_lineup, save_lineup
from app.rules.encounters.snapshot import Snapshot, restore_fighters, snapshot_of
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import takes_orders
from app.rules.engine.state import Battle, Combatant, Orders, Targeting
from app.rules.own_content.rows import own_rows, rows_used_by, with_dependencies
from app.rules.schema.compendium import Compendium

# The practice is stored in the session, which every request reads.
MAX_LINEUP_BYTES = 400_000


class Member(NamedTuple):
    """One of the party: a hero's character, or else a creature of some kind."""

    name: str
    compendium: Compendium
    character: Character | None
    kind: str = ""


class Practice(TypedDict):
    """A practice battle, as it is saved between rounds."""

    lineup: SavedLineup
    names: list[str]
    fighters: list[Snapshot]
    orders: dict[str, tuple[str, str, int, int]]  # for the next round, by the hero's index
    round: int
    outcome: Outcome
    log: list[Any]  # narrated lines, only ever displayed


def start(
    compendium: Compendium, members: Sequence[Member], foes: Sequence[str], targeting: Targeting
) -> Practice:
    """Return a practice that has not begun. It keeps a copy of each own row that it needs."""
    party = tuple(map(_party_member, members))
    lineup = save_lineup(Lineup(party, _with_only(compendium, foes), tuple(foes), targeting))
    if len(msgspec.json.encode(lineup)) > MAX_LINEUP_BYTES:
        raise Refusal("This party has too much content of its own to be fought round by round.")
    names = [member.name for member in members]
    return Practice(lineup=lineup, names=names, fighters=[], orders={}, round=0, outcome="", log=[])


def restart(practice: Practice) -> None:
    """Put everyone back as they were before the first round."""
    practice.update({"fighters": [], "orders": {}, "round": 0, "outcome": "", "log": []})


def lineup_in(base: Compendium, practice: Practice) -> Lineup:
    """Return who takes part in a practice."""
    return load_lineup(base, practice["lineup"])


def battle_of(base: Compendium, practice: Practice) -> Battle:
    """Return a practice as a Battle. Changes to it are not saved."""
    lineup = lineup_in(base, practice)
    battle = lineup.to_battle(*practice["names"])
    restore_fighters(lineup, battle, practice["fighters"])
    battle.round, battle.outcome = practice["round"], practice["outcome"]
    for index, orders in practice["orders"].items():
        battle.fighters[int(index)].orders = Orders(*orders)
    return RULES.announce(battle)


def commandable(battle: Battle) -> list[Combatant]:
    """Return the heroes who can be given orders for the next round."""
    return [] if battle.outcome else [hero for hero in battle.heroes if takes_orders(hero, battle)]


def give_orders(
    base: Compendium, practice: Practice, index: int, chosen: Mapping[str, Any]
) -> None:
    """Store a hero's orders for the next round. The tactics fill in any that were not chosen."""
    battle = battle_of(base, practice)
    hero = next((hero for hero in commandable(battle) if hero.index == index), None)
    if hero is None:
        raise Refusal("That hero can take no orders this round.")
    practice["orders"][str(index)] = orders_from(battle, hero, chosen)[:]


def play(
    base: Compendium, practice: Practice, roller: Roller, *, to_the_end: bool = False
) -> list[list[Event]]:
    """Play a round, or all that are left. Return the events of each."""
    if practice["outcome"]:
        raise Refusal("This fight is over.")
    battle = battle_of(base, practice)
    rounds = list(_rounds(battle, roller, to_the_end))
    practice["fighters"] = [snapshot_of(fighter) for fighter in battle.fighters]
    practice.update({"orders": {}, "round": battle.round, "outcome": battle.outcome})
    return rounds


def _rounds(battle: Battle, roller: Roller, to_the_end: bool) -> Iterator[list[Event]]:
    yield play_round(battle, RULES, roller)
    while to_the_end and not battle.outcome:
        yield play_round(battle, RULES, roller)


def _party_member(member: Member) -> PartyMember:
    compendium = member.compendium
    if member.character is None:
        hp = compendium.monsters[member.kind].hit_points
        return PartyCreature(_with_only(compendium, [member.kind]), member.kind, hp)
    used = rows_used_by(compendium, member.character)
    return party_hero(
        compendium.base.with_rows(used) if used else compendium.base, member.character
    )


def _with_only(compendium: Compendium, kinds: Sequence[str]) -> Compendium:
    """Return the base, with just those own rows that these monsters need."""
    monsters = [compendium.monsters.get(kind) for kind in kinds]
    used = with_dependencies(compendium, [row for row in own_rows(compendium) if row in monsters])
    return compendium.base.with_rows(used) if used else compendium.base
