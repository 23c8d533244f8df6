"""Fitting a character to own rows that have been edited or deleted."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from app.rules.builder.choices import fill_in, fill_in_as_given
from app.rules.builder.draft import new_draft
from app.rules.builder.options import AS_GIVEN
from app.rules.builder.scores import level_face, shift_scores
from app.rules.core.character import ABILITIES, MAXIMUM, Ability, Character, shift_hit_points
from app.rules.core.levels import class_by_level
from app.rules.own_content.renaming import LISTED_KINDS
from app.rules.own_content.rows import find_row
from app.rules.schema.characters import Feat
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature, FeatureChoice
from app.rules.sheet.additions import LATER_FEATS, LEFT_OPEN
from app.rules.sheet.build import Build, stored_picks, variables_of
from app.rules.sheet.gear import compatible
from app.rules.sheet.item_bonuses import hit_points_by_item
from app.rules.sheet.sheet import sheet_of

MAX_NAMES_IN_NOTE = 8


def refit(
    before: Compendium, after: Compendium, character: Character, *, imported: bool = False
) -> list[str]:
    """Make a character legal under changed rows, and return a phrase for each thing that changed.

    Scores and hit points move by the change in the bonuses that they include. Those that were
    rolled or ``imported`` do not include the bonuses of the race and class.
    """
    old = deepcopy(character)
    _replace_missing(before, after, character)
    # Which answers are legal depends on the scores, so they are repaired with the new ones.
    trial = deepcopy(character)
    shift_scores(trial, _bonus_changes(before, old, after, trial, imported))
    (fill_in if _is_built(character) else fill_in_as_given)(after, trial)
    character["Choices"] = trial["Choices"]
    shift_scores(character, _bonus_changes(before, old, after, character, imported))
    gained = _hit_points(after, character, imported) - _hit_points(before, old, imported)
    shift_hit_points(character, gained)
    fit_gear_and_uses(before, after, old, character)
    from_items = hit_points_by_item(after, character).total()
    shift_hit_points(character, from_items - hit_points_by_item(before, old).total())
    return list(_notes(after, before, old, character))


def fit_gear_and_uses(
    before: Compendium, after: Compendium, old: Character, character: Character
) -> None:
    """Unequip what can no longer be equipped, and spend no more of a pool than it now holds."""
    # A keepsake becomes the item of its name.
    character["Inventory"] = [
        name.lower() if name.lower() in after.items else name for name in character["Inventory"]
    ]
    character["Equipped"] = compatible(after, character["Inventory"], character["Equipped"])
    sizes = dict.fromkeys(sheet_of(before, old).pools, 0)
    for name, count in Counter(character["Inventory"]).items():
        sizes[name] = count * after.items[name].bundle if name in after.items else 0
    sizes |= {name: pool.size for name, pool in sheet_of(after, character).pools.items()}
    spent = {pool: min(uses, sizes.get(pool, uses)) for pool, uses in character["Spent"].items()}
    character["Spent"] = {pool: uses for pool, uses in spent.items() if uses > 0}


def stand_in_class(before: Compendium, name: str, held: list[str]) -> str:
    """Return the SRD class to take a deleted one's place: one with the nearest hit die."""
    classes, sides = before.base.classes, before.classes[name].hit_die
    return min(classes, key=lambda other: (other in held, abs(classes[other].hit_die - sides)))


def _replace_missing(before: Compendium, after: Compendium, character: Character) -> None:
    if character["Race"] not in after.races:
        character["Race"] = new_draft()["race"]
    classes = class_by_level(character)
    for name in set(classes) - after.classes.keys():
        stand_in = stand_in_class(before, name, classes)
        classes = [stand_in if held == name else held for held in classes]
    character["Class"], character["ClassByLevel"] = classes[0], classes
    for level, name in enumerate(classes, start=1):
        if faces := character["Rolls"].get("HP" if level == 1 else f"HP {level}"):
            faces[0] = min(faces[0], after.classes[name].hit_die)
    character["Companions"] = [
        companion | {"damage": min(companion["damage"], monster.hit_points)}
        for companion in character["Companions"]
        if (monster := after.monsters.get(companion["kind"]))
    ]
    for key, kind in LISTED_KINDS.items():
        if kept := [name for name in stored_picks(character, key) if find_row(after, kind, name)]:
            character["Choices"][key] = kept
        else:
            character["Choices"].pop(key, None)


def _is_built(character: Character) -> bool:
    return character["Made"] in ("quick", "guided")


def _included(compendium: Compendium, character: Character, imported: bool) -> list[Feature]:
    """Return the features whose bonuses are included in the scores and the hit points."""
    build, built = Build(compendium, character), _is_built(character)
    # Before any choice is taken, the only feats are those that were added on the sheet.
    later = stored_picks(character, LATER_FEATS)
    added = {
        gain.path[:2]
        for feature, gain in build.gains
        if isinstance(feature, Feat) and (not imported or feature.name in later)
    }
    features = [
        feature
        for feature, gain in build.gains
        if built or (gain.origin == "background" and gain.path[:2] in added)
    ]
    for choice in build.open_choices():
        count = len(build.gains)
        build.take(choice, stored_picks(character, choice.key))
        came_with_file = isinstance(choice, FeatureChoice) and choice.table not in ("", "feats")
        as_given = imported and not built and came_with_file
        if not as_given and choice.key not in stored_picks(character, AS_GIVEN):
            features += build.features[count:]
    return features


def _bonuses(compendium: Compendium, character: Character, imported: bool) -> Counter[Ability]:
    bonuses = Counter(compendium.races[character["Race"]].bonuses if _is_built(character) else {})
    for feature in _included(compendium, character, imported):
        bonuses.update(feature.bonuses)
    return bonuses


def _bonus_changes(
    before: Compendium, old: Character, after: Compendium, new: Character, imported: bool
) -> Counter[Ability]:
    changes = _bonuses(after, new, imported)
    changes.subtract(_bonuses(before, old, imported))
    return changes


def _hit_points(compendium: Compendium, character: Character, imported: bool) -> int:
    """Return the hit points that come from rows: those of features, and of hit dice."""
    variables = variables_of(compendium, character)
    levels = range(1, variables.level + 1) if _is_built(character) else ()
    return sum(level_face(compendium, character, level) for level in levels) + sum(
        variables.evaluate(bonus.value)
        for feature in _included(compendium, character, imported)
        for bonus in feature.modifiers
        if bonus.stat == "hit points"
    )


def _notes(after: Compendium, before: Compendium, old: Character, new: Character) -> Iterator[str]:
    values = [
        ("race", old["Race"], new["Race"]),
        *dict.fromkeys(
            ("class", was, now)
            for was, now in zip(class_by_level(old), class_by_level(new), strict=True)
        ),
        *((ability, old[ability], new[ability]) for ability in ABILITIES),
        ("hit point maximum", old["HP"][MAXIMUM], new["HP"][MAXIMUM]),
    ]
    yield from (f"{what} {was} is now {now}" for what, was, now in values if was != now)
    lists = {
        "lost": _picks(old) - _picks(new),
        "now has": _picks(new) - _picks(old),
        "no longer equipped:": {*old["Equipped"]} - {*new["Equipped"]},
        "now a keepsake:": {*new["Inventory"]} & before.items.keys() - after.items.keys(),
    }
    for what, names in lists.items():
        shown, more = sorted(names)[:MAX_NAMES_IN_NOTE], len(names) - MAX_NAMES_IN_NOTE
        if shown:
            yield f"{what} {', '.join(shown)}" + (f" and {more} more" if more > 0 else "")


def _picks(character: Character) -> set[str]:
    keys = character["Choices"].keys() - {AS_GIVEN, LEFT_OPEN}
    companions = {companion["name"] for companion in character["Companions"]}
    return companions | {pick for key in keys for pick in stored_picks(character, key)}
