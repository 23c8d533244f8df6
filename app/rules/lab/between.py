"""What happens to the party between the encounters of a day."""

from dataclasses import replace

from app.rules.builder.creation import with_defaults
from app.rules.core.character import Character, missing_hit_points
from app.rules.core.roller import Roller
from app.rules.encounters.lineup import PartyCreature, PartyHero, PartyMember, party_hero
from app.rules.encounters.snapshot import spent_by
from app.rules.engine.state import Combatant
from app.rules.sheet.cache import cached_sheet
from app.rules.sheet.rests import hit_dice_left, short_rest
from app.rules.sheet.sheet import Sheet


def after_battle(member: PartyMember, fighter: Combatant) -> PartyMember:
    """Return a survivor with their wounds and spent uses. The fallen wake with 1 hit point."""
    spent = tuple(spent_by(fighter).items())
    if isinstance(member, PartyCreature):
        return replace(member, hp=_within(fighter.hp, fighter.profile.max_hp), spent=spent)
    maximum, stats = member.hp[0], fighter.stats
    in_a_form = any(condition.form for condition in stats.conditions)
    lasting = member.build.compendium.lasting_conditions
    return replace(
        member,
        hp=(maximum, _within(fighter.hp, maximum), 0 if in_a_form else fighter.temporary_hp),
        spent=spent,
        supplies=tuple((name, fighter.uses_left[name]) for name, _ in member.supplies),
        lasting=tuple(name for name in lasting if name in stats.condition_names),
    )


def after_short_rest(member: PartyMember, roller: Roller) -> PartyMember:
    """Return a member after a short rest. A companion has no hit dice here, and gains nothing."""
    if isinstance(member, PartyCreature):
        return member
    sheet, character = cached_sheet(member.build), _character_of(member)
    short_rest(sheet.compendium, character, _dice_needed(character, sheet), roller, sheet=sheet)
    return replace(party_hero(sheet.compendium, character), supplies=member.supplies)


def _within(hp: int, maximum: int) -> int:
    return max(1, min(hp, maximum))


def _character_of(hero: PartyHero) -> Character:
    maximum, current, temporary = hero.hp
    character = with_defaults(hero.build.character())
    character["Name"], character["HP"], character["TemporaryHP"] = "", [maximum, current], temporary
    character["Spent"], character["Conditions"] = dict(hero.spent), list(hero.lasting)
    return character


def _dice_needed(character: Character, sheet: Sheet) -> int:
    """Return how many hit dice to spend: none of which more than half would go to waste."""
    largest = max(dice.sides for dice in sheet.hit_dice.values())
    average = max(1, (largest + 1) / 2 + sheet.variables.modifiers["Constitution"])
    left = sum(hit_dice_left(character, sheet).values())
    return min(left, round(missing_hit_points(character) / average))
