"""Turn an outline into the hero file's keys, own rows, and remarks on what did not fit."""

from collections.abc import Iterator
from typing import Any

from app.formats.hero_file import Converted
from app.formats.other_tools.answers import Holdings, ListedSpell, answer_choices
from app.formats.other_tools.figures import Figures
from app.formats.other_tools.inventory import inventory_of
from app.formats.other_tools.matching import Names
from app.formats.other_tools.outline import Entry, Outline
from app.formats.other_tools.own_rows import OwnRows
from app.formats.other_tools.own_spells import spell_named
from app.formats.other_tools.wording import listing, own_name
from app.formats.text import Unreadable
from app.rules.builder.class_levels import with_class_levels
from app.rules.builder.creation import with_defaults
from app.rules.core.character import Character
from app.rules.core.levels import MAX_LEVEL
from app.rules.schema.compendium import Compendium
from app.rules.schema.spells import Spell
from app.rules.sheet.additions import ADDED_FEATS, ADDED_SPELLS, store_names
from app.rules.sheet.build import Build, stored_picks
from app.rules.sheet.gear import compatible
from app.rules.sheet.item_bonuses import hit_points_by_item

MAX_OPTIONS = 500
MAX_SPELLS = 2000
WORDS_ONLY = (
    "Whatever your own entries say only in words changes no number, until you add it as an effect."
)
NOTICE_OF_2024 = (
    "This character was made under the 2024 rules, and ours are the 2014 ones. Their classes and "
    "spells work here as they did in 2014, so check the sheet and its scores against your own."
)


def convert(srd: Compendium, outline: Outline) -> Converted:
    """Return a character as the hero file's reader takes them, or raise Unreadable."""
    _check(outline)
    rows, figures = OwnRows(srd), Figures(outline)
    fields = figures.basics() | _named_rows(rows, outline)
    spells = list(_spells(rows, outline, list(fields["Classes"])))
    gear = inventory_of(rows, outline.items)
    fields |= {"Inventory": gear.names, "Equipped": gear.equipped, "Spent": gear.spent}
    compendium, holdings = rows.checked(), _holdings(rows, outline, fields, spells)
    draft = _draft(compendium, fields)
    build = answer_choices(compendium, draft, holdings)
    store_names(draft, ADDED_FEATS, ())  # the key "Feats" has them
    fields |= figures.health(compendium, hit_points_by_item(compendium, draft).total())
    fields["Choices"] = draft["Choices"]
    fields["Skills"] = [name for name in holdings.proficiencies if name in srd.skills]
    remarks = [NOTICE_OF_2024] if outline.rules_2024 else []
    remarks += _keep_options(rows, outline, build, fields["Feats"])
    remarks += _keep_training(rows, outline, build, holdings)
    remarks += [*figures.remarks(), *gear.remarks, *_remarks_on_rows(rows, outline, build, spells)]
    return Converted(fields, list(rows.rows.values()), remarks)


def _check(outline: Outline) -> None:
    if (
        len(outline.answers) + len(outline.options) > MAX_OPTIONS
        or len(outline.spells) > MAX_SPELLS
    ):
        raise Unreadable("This file holds more options or spells than any character does.")
    names = [own_name(entry.name) for entry in outline.classes]
    if not all((own_name(outline.race.name), *names)):
        raise Unreadable("This character's race or class has no name.")
    if len(set(names)) < len(names):
        raise Unreadable("This character has the same class twice. Keep one.")
    if outline.level > MAX_LEVEL:
        raise Unreadable(f"This character is level {outline.level}, and ours go to {MAX_LEVEL}.")


def _named_rows(rows: OwnRows, outline: Outline) -> dict[str, Any]:
    classes = {rows.character_class(entry): entry for entry in outline.classes}
    fields = {
        "Race": rows.race(outline.race),
        "Class": next(iter(classes)),
        "Classes": {name: entry.level for name, entry in classes.items()},
        "Subclasses": {
            name: rows.subclass(entry.subclass, name)
            for name, entry in classes.items()
            if entry.subclass and own_name(entry.subclass.name)
        },
    }
    if outline.background and own_name(outline.background.name):
        fields["Background"] = rows.background(outline.background)
    feats = [rows.feat(entry) for entry in outline.feats if own_name(entry.name)]
    # An older Foundry file does not say which features are feats.
    feats += filter(None, (rows.srd_name("feat", name) for name in outline.answers))
    return fields | {"Feats": list(dict.fromkeys(feats))}


def _spells(rows: OwnRows, outline: Outline, classes: list[str]) -> Iterator[ListedSpell]:
    ours = dict(zip((entry.name for entry in outline.classes), classes, strict=False))
    for entry in outline.spells:
        if own_name(entry.name):
            class_name = ours.get(entry.class_name, "")
            name = spell_named(rows, entry, [class_name] if class_name else classes)
            yield ListedSpell(name, entry.prepared, class_name)


def _holdings(
    rows: OwnRows, outline: Outline, fields: dict[str, Any], spells: list[ListedSpell]
) -> Holdings:
    return Holdings(
        rows=[fields["Race"], *fields["Subclasses"].values(), fields.get("Background", "")],
        options=list(_option_names(rows, outline)),
        proficiencies=rows.proficiencies.known(outline.proficiencies),
        expertise=rows.proficiencies.known(outline.expertise),
        spells=spells,
    )


def _option_names(rows: OwnRows, outline: Outline) -> Iterator[str]:
    """Yield every name that may answer a choice, the surest first."""
    yield from (entry.name for entry in outline.options)
    yield from (part.name for entry in rows.from_srd for part in entry.walk())
    yield from dict.fromkeys(outline.answers)


def _draft(compendium: Compendium, fields: dict[str, Any]) -> Character:
    """Return a character with the classes and the feats, who has yet to make any choice."""
    subrace = compendium.subraces.get(fields["Race"])
    partial = fields | {"Race": subrace.of} if subrace else fields
    levelled = with_class_levels(compendium, partial, fields["Classes"])
    draft = with_defaults(levelled | {"HP": [1, 1]})
    draft["Equipped"] = compatible(compendium, draft["Inventory"], draft["Equipped"])
    store_names(draft, ADDED_FEATS, fields["Feats"])
    return draft


def _held_names(build: Build) -> Names:
    picks = (pick for picks in build.picks.values() for pick in picks)
    return Names((*(feature.name for feature in build.features), *build.picks, *picks))


def _keep_options(rows: OwnRows, outline: Outline, build: Build, feats: list[str]) -> list[str]:
    """Add each option that no choice took to the feats, which are the one free-standing row."""
    held = _held_names(build)
    spare = [entry for entry in outline.options if own_name(entry.name)]
    names = [rows.feat(entry) for entry in spare if not held.find(entry.name)]
    feats += [name for name in dict.fromkeys(names) if name not in feats]
    rows.checked()
    return listing("Options that fit none of our choices, kept as feats of your own", names)


def _keep_training(rows: OwnRows, outline: Outline, build: Build, holdings: Holdings) -> list[str]:
    """Find a row for the proficiencies that nothing gives. Skills need none."""
    held = {*build.proficiencies, *rows.srd.skills}
    held |= {
        item.weapon.base
        for item in rows.srd.stock
        if item.weapon and f"{item.weapon.training} weapons" in held
    }
    spare = [name for name in holdings.proficiencies if name not in held]
    host = rows.add_training(spare) if spare else ""
    lost = [name for name in outline.proficiencies if not rows.proficiencies.find(name)]
    lost += [] if host else spare
    lost += [f"expertise in {name}" for name in holdings.expertise if name not in build.expertise]
    return [
        *listing(f"Proficiencies with no other source, given by {host}", spare if host else ()),
        *listing("Proficiencies and languages that have no place here", map(own_name, lost)),
    ]


def _remarks_on_rows(
    rows: OwnRows, outline: Outline, build: Build, spells: list[ListedSpell]
) -> list[str]:
    held = {*build.spellbook, *stored_picks(build.character, ADDED_SPELLS)}
    held |= {known.spell for known in build.spells}
    own_spells = [row for row in rows.rows.values() if isinstance(row, Spell)]
    return [
        *listing("Not carried over", outline.left_out),
        *listing("Features that our version lacks", _missing_features(rows, outline, build)),
        *listing(
            "Not prepared, so not on the sheet", (s.name for s in spells if s.name not in held)
        ),
        *listing("Effects that we could not read, so add them by hand", rows.unread),
        *listing(
            "Spells that only roll their damage or healing in a fight",
            (spell.name for spell in own_spells if spell.played),
        ),
        *listing(
            "Spells with no effect in a fight yet", (s.name for s in own_spells if not s.played)
        ),
        *([WORDS_ONLY] if rows.rows else []),
        *listing("Descriptions that were cut short", rows.cut_short),
        *listing("Assumed, so please check", rows.guesses),
    ]


def _missing_features(rows: OwnRows, outline: Outline, build: Build) -> Iterator[str]:
    """Yield the features that the file gives an SRD race or class, and that the SRD does not."""
    held = _held_names(build)
    levels: dict[Entry | None, int] = {}
    for entry in outline.classes:
        levels |= dict.fromkeys((entry, entry.subclass), entry.level)
    for parent in rows.from_srd:
        for part in parent.parts:
            if part.level <= levels.get(parent, outline.level) and not held.find(part.name):
                yield own_name(part.name)
