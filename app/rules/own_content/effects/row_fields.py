"""The plain fields of each kind of row, such as a race's speed or a spell's level."""

from collections.abc import Callable, Iterable
from dataclasses import replace as with_changes
from typing import Any, NamedTuple, TypeVar, cast

from msgspec.structs import replace

from app.rules.core.character import ABILITIES
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.castings import retimed
from app.rules.own_content.effects.detail_fields import detail_fields, with_details
from app.rules.own_content.effects.fields import (
    Field,
    Values,
    flag,
    labelled,
    long_text,
    number,
    one,
    read_values,
    several,
    text,
)
from app.rules.own_content.effects.item_fields import item_fields, with_item_fields
from app.rules.own_content.effects.listing import described
from app.rules.own_content.effects.magic import SPELL_LEVELS
from app.rules.own_content.effects.monster_fields import monster_fields, with_monster_fields
from app.rules.own_content.effects.training import (
    ARMOR,
    WEAPON_GROUPS,
    base_weapons,
    skill_summaries,
)
from app.rules.own_content.rows import OwnRow, kind_of
from app.rules.schema.characters import CharacterClass, OptionRow, Race
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import Feature, FeatureChoice
from app.rules.schema.items import Item
from app.rules.schema.spells import Spell

R = TypeVar("R", bound=OwnRow)

MIN_MULTICLASS_SCORE = 13
SCHOOLS = (
    *("abjuration", "conjuration", "divination", "enchantment"),
    *("evocation", "illusion", "necromancy", "transmutation"),
)
CASTING_TIMES = ("1 action", "1 bonus action", "1 reaction", "1 minute", "10 minutes", "1 hour")
_TIME_HINT = "In a fight here, anything but a bonus action takes your action."
_HIT_DICE = {str(sides): f"d{sides}" for sides in (4, 6, 8, 10, 12)}


def fields_of(compendium: Compendium, row: OwnRow) -> list[Field]:
    """Return a row's plain fields, other than its name. Each one's default is its present value."""
    description = long_text("description", "Description", default=_summary(row))
    plain = _FORMS.get(kind_of(row), _NO_FORM).fields(compendium, row)
    return [*plain, description, *detail_fields(row)]


def with_fields(compendium: Compendium, row: R, values: Values) -> R:
    """Return the row with new values for some plain fields. Raise Refusal if one is bad."""
    read = read_values(fields_of(compendium, row), values)
    row = with_details(row, {field.key: read.pop(field.key) for field in detail_fields(row)})
    if not isinstance(row, Item):
        row = replace(row, summary=read.pop("description"))
    changed = _FORMS.get(kind_of(row), _NO_FORM).apply(compendium, row, read)
    return cast(R, described(changed, changed) if isinstance(changed, OptionRow) else changed)


def _summary(row: OwnRow) -> str:
    if isinstance(row, Item):
        return row.trait.summary if row.trait else ""
    return row.summary


def _ticked(field: Field, held: Iterable[str]) -> Field:
    return with_changes(field, default=tuple(name for name in held if name in field.options))


def _race_fields(compendium: Compendium, race: Race) -> list[Field]:
    languages = several("languages", "Languages", list(compendium.languages), advanced=True)
    return [
        one("size", "Size", ("medium", "small"), race.size),
        number("speed", "Speed in feet", 0, 120, race.speed),
        _ticked(languages, race.languages),
    ]


def _class_fields(compendium: Compendium, row: CharacterClass) -> list[Field]:
    weapons = (*WEAPON_GROUPS, *base_weapons(compendium))
    skills = several("skills", "Skills to choose from", list(compendium.skills), advanced=True)
    count = row.skills.count if isinstance(row.skills.count, int) else 2
    subclass_level = next((each.level for each in row.features if _offers_subclass(each)), 0)
    needs = several(
        "needs", f"Multiclassing needs {MIN_MULTICLASS_SCORE} in", ABILITIES, advanced=True
    )
    return [
        one("hit_die", "Hit die", _HIT_DICE, str(row.hit_die)),
        one("main", "Most useful score", ABILITIES, next(iter(row.priorities), "")),
        _ticked(several("saves", "Saving throws", ABILITIES, hint="Tick two."), row.saves),
        _ticked(several("armor", "Armour", ARMOR), row.proficiencies),
        _ticked(several("weapons", "Weapons", weapons, advanced=True), row.proficiencies),
        number("skill_count", "How many skills", 0, 6, count, advanced=True),
        _ticked(skills, row.skills.among),
        _ticked(needs, _needed_scores(row)),
        *[number("subclass_level", "Subclass at level", 1, 20, subclass_level)]
        * bool(subclass_level),
    ]


def _with_class_fields(
    compendium: Compendium, row: CharacterClass, values: Values
) -> CharacterClass:
    if len(values["saves"]) != len(row.saves):
        raise Refusal("Saving throws: tick exactly two.", "saves")
    offered = {*ARMOR, *WEAPON_GROUPS, *base_weapons(compendium)}
    others = (name for name in row.proficiencies if name not in offered)
    among = skill_summaries(compendium, values["skills"])
    features = [
        replace(each, level=values["subclass_level"]) if _offers_subclass(each) else each
        for each in row.features
    ]
    if set(values["needs"]) != set(_needed_scores(row)):
        needs = dict.fromkeys(values["needs"], MIN_MULTICLASS_SCORE)
        row = replace(row, multiclass_scores=(needs,) if needs else ())
    hit_die: Any = int(values["hit_die"])
    return replace(
        row,
        hit_die=hit_die,
        saves=values["saves"],
        priorities=tuple(dict.fromkeys((values["main"], *row.priorities))),
        proficiencies=(*values["armor"], *values["weapons"], *others),
        skills=replace(row.skills, count=values["skill_count"], among=among),
        features=tuple(features),
    )


def _needed_scores(row: CharacterClass) -> Iterable[str]:
    return row.multiclass_scores[0] if row.multiclass_scores else ()


def _offers_subclass(feature: Feature) -> bool:
    choices = (choice for choice in feature.choices if isinstance(choice, FeatureChoice))
    return any(choice.table == "subclasses" for choice in choices)


def _spell_fields(compendium: Compendium, spell: Spell) -> list[Field]:
    times = dict.fromkeys(filter(None, (*CASTING_TIMES, spell.casting_time)))
    schools = {"": "Not given", **labelled(filter(None, (*SCHOOLS, spell.school)))}
    classes = list(dict.fromkeys((*compendium.classes, *spell.classes)))
    return [
        one("level", "Level", SPELL_LEVELS, str(spell.level)),
        _ticked(several("classes", "On the lists of", classes), spell.classes),
        one("casting_time", "Casting time", list(times), spell.casting_time, hint=_TIME_HINT),
        flag("concentration", "Needs concentration", spell.concentration),
        text("duration", "Duration", spell.duration, hint="Such as 1 minute or 8 hours."),
        text("range", "Range", spell.range, hint="Such as self, touch or 60 feet.", advanced=True),
        one("school", "School", schools, spell.school, advanced=True),
        text("components", "Components", spell.components, hint="Such as V, S.", advanced=True),
        flag("ritual", "Can be cast as a ritual", spell.ritual, advanced=True),
    ]


def _with_spell_fields(_compendium: Compendium, spell: Spell, values: Values) -> Spell:
    return retimed(replace(spell, **{**values, "level": int(values["level"])}), spell)


def _as_named(_compendium: Compendium, row: Any, values: Values) -> Any:
    return replace(row, **values)


class _Form(NamedTuple):
    fields: Callable[[Compendium, Any], list[Field]]
    apply: Callable[[Compendium, Any, Values], OwnRow]


_NO_FORM = _Form(lambda _compendium, _row: [], _as_named)
_FORMS = {
    "race": _Form(_race_fields, _as_named),
    "class": _Form(_class_fields, _with_class_fields),
    "spell": _Form(_spell_fields, _with_spell_fields),
    "item": _Form(item_fields, with_item_fields),
    "companion": _Form(monster_fields, with_monster_fields),
}
