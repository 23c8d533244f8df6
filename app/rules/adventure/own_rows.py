"""Carrying a change to own rows into a hero, with their fight, and into a half-built hero."""

from collections.abc import Set
from copy import deepcopy
from typing import Any, cast

from app.rules.adventure.arena import rival_of
from app.rules.adventure.fights import fighting_character
from app.rules.adventure.hero import Adventure, Hero, SavedFight
from app.rules.builder import draft as drafts
from app.rules.core.character import Character, ClassicCharacter
from app.rules.own_content.references import RowKey
from app.rules.own_content.refitting import fit_gear_and_uses, refit, stand_in_class
from app.rules.own_content.renaming import Renames, rename_answers, rename_in
from app.rules.own_content.rows import key_of, rows_used_by
from app.rules.schema.compendium import Compendium


def uses_any(hero: Hero, keys: Set[RowKey]) -> bool:
    """Return whether a hero uses any of these own rows, or has a keepsake of such a name."""
    used = map(key_of, rows_used_by(hero.compendium, hero.character))
    keepsakes = (("item", name.lower()) for name in hero.character["Inventory"])
    return not keys.isdisjoint((*used, *keepsakes))


def rename_for(character: Character, adventure: Adventure | None, renames: Renames) -> None:
    """Make a character and their adventure call renamed rows by their new names."""
    if renames and adventure:
        _rename_in_adventure(Hero(renames.before, character, adventure), renames)
    rename_in(character, renames)


def carry_change(hero: Hero, renames: Renames, after: Compendium, keys: Set[RowKey]) -> list[str]:
    """Fit a hero to a compendium in which these rows changed, and return what changed in them."""
    is_affected = uses_any(hero, keys)
    rename_for(hero.character, hero.adventure, renames)
    before, adventure, fight = renames.after, hero.adventure, hero.adventure["fight"]
    _forget_missing(adventure, before, after)
    if not is_affected:
        return []
    stand_in = deepcopy(fighting_character(hero, fight)) if fight else None
    notes = refit(before, after, hero.character, imported="imported" in adventure["marks"])
    if fight and stand_in and fight["practice_state"]:
        refitted = fighting_character(hero, fight)
        fit_gear_and_uses(before, after, stand_in, refitted)
        _keep_practice_state(fight, refitted)
    return notes


def carry_into_draft(draft: drafts.Draft, renames: Renames, after: Compendium) -> None:
    """Fit a half-built hero to changed rows. Its answers are repaired whenever it is shown."""
    if renames:
        old = drafts.character_from(renames.before, draft)
        draft["choices"] = rename_answers(draft["choices"], old, renames)
    draft["race"] = renames.name("race", draft["race"])
    draft["class_name"] = renames.name("class", draft["class_name"])
    if further := draft.get("further"):
        draft["further"] = {renames.name("class", name): level for name, level in further.items()}
    drafts.drop_missing_rows(after, draft)


def _rename_in_adventure(hero: Hero, renames: Renames) -> None:
    adventure, fight = hero.adventure, hero.adventure["fight"]
    for rival in _duellists(adventure):
        rival["Race"] = renames.name("race", rival["Race"])
        rival["Class"] = renames.name("class", rival["Class"])
    if "sold" in adventure:
        adventure["sold"] = [renames.name("item", name) for name in adventure["sold"]]
    if fight and fight["practice_state"]:
        stand_in = fighting_character(hero, fight)
        rename_in(stand_in, renames)
        _keep_practice_state(fight, stand_in)
    for fighter in fight["state"].get("fighters", ()) if fight else ():
        # A snapshot drops a condition that nobody can cause, so each is there under both names.
        conditions = fighter["conditions"]
        relabelled = [[renames.label(name), *rest] for name, *rest in conditions]
        conditions += [condition for condition in relabelled if condition not in conditions]


def _forget_missing(adventure: Adventure, before: Compendium, after: Compendium) -> None:
    for rival in _duellists(adventure):
        if rival["Race"] not in after.races:
            rival["Race"] = drafts.new_draft()["race"]
        if rival["Class"] not in after.classes:
            rival["Class"] = stand_in_class(before, rival["Class"], [])
    if "sold" in adventure:
        adventure["sold"] = [name for name in adventure["sold"] if name in after.items]


def _duellists(adventure: Adventure) -> list[ClassicCharacter]:
    """Return the opponent in the latest duel, who may be another of the player's heroes."""
    fight = adventure["fight"]
    return [rival_of(fight)] if fight and fight["rules"] == "classic" else []


def _keep_practice_state(fight: SavedFight, stand_in: Character) -> None:
    values = cast(dict[str, Any], stand_in)
    fight["practice_state"] = {key: values[key] for key in fight["practice_state"]}
