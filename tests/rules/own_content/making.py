"""Make own rows as the forms do, and heroes who have them."""

from app.rules.builder.choices import answer
from app.rules.builder.creation import complete, quick_character
from app.rules.content import SRD
from app.rules.encounters.lineup import lineup_of
from app.rules.own_content.effects import add_effect, with_fields
from app.rules.own_content.library import with_row
from app.rules.own_content.rows import blank_row, kind_of
from app.rules.sheet.additions import ADDED_SPELLS
from app.rules.sheet.gear import add_item, equip
from tests.rules.characters import classic


def made(kind, name, *effects, of="", compendium=SRD, **fields):
    """Return the compendium with a row that has these plain fields and (kind, values) effects."""
    row = with_fields(compendium, blank_row(compendium, kind, name, of), fields)
    for effect, values in effects:
        row = add_effect(compendium, row, effect, values)
    return with_row(compendium, row)


def hero_in(compendium, class_name="fighter", level=1, gear=(), choices=None, **keys):
    """Return a human with 10 in every score that is not given, and this gear equipped."""
    given = {"Inventory": list(gear), "Equipped": list(gear), **keys}
    character = complete(compendium, classic("human", class_name, level, **given))
    if choices:
        answer(compendium, character, choices)
    return character


def battle_in(compendium, character, *foes):
    """Return a battle in round 2, when the sides have met."""
    battle = lineup_of(compendium, character, None, foes).to_battle("Aka")
    battle.round = 2
    return battle


def holding(compendium, row, level):
    """Return a quick character, of level 4 or more, who has a row and can use it."""
    kind = kind_of(row)
    race = row.name if kind == "race" else "elf"
    class_name = {"class": row.name, "subclass": "fighter"}.get(kind, "paladin")
    character = quick_character(compendium, "Aka", race, class_name, level)
    if kind in ("subrace", "subclass", "background", "feat"):
        answer(compendium, character, {"level 4 improvement" if kind == "feat" else kind: row.name})
    elif kind == "spell":
        character["Choices"][ADDED_SPELLS] = [row.name]
    elif kind == "item":
        add_item(compendium, character, row.name)
        if row.equippable:
            equip(compendium, character, row.name)
    return character
