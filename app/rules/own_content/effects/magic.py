"""Effect kinds that give spells, and those that only a magic item can have."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from app.rules.core.character import ABILITIES, MAX_SCORE
from app.rules.core.dice import NO_DICE
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.costs import charges_spent, price_fields
from app.rules.own_content.effects.fields import (
    Field,
    Values,
    dice,
    flag,
    labelled,
    names,
    number,
    one,
)
from app.rules.own_content.effects.kind import (
    CLASSES,
    FEATURES,
    FEATURES_AND_ITEMS,
    EffectKind,
    Subject,
    bonus_fields,
    fixed,
    gives,
)
from app.rules.own_content.effects.numbers import SPELLS
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import Trigger
from app.rules.schema.casting import casting_feature
from app.rules.schema.characters import Subclass
from app.rules.schema.features import CastingRule, Feature, Spellcasting, SpellChoice, SpellGrant
from app.rules.schema.items import MAX_CHARGES, Charges, Item, ItemSpell, ScoreChange

ITEMS = "Magic items"
SPELL_LEVELS = {str(level): f"Level {level}" if level else "Cantrip" for level in range(10)}
_MENTAL = ("Intelligence", "Wisdom", "Charisma")
_PROGRESSIONS = {
    "full": "Full, as a wizard's",
    "half": "Half, as a paladin's",
    "third": "One third, from level 3",
    "pact": "Pact magic, as a warlock's",
}
_CASTINGS = {
    "prepared": ("With slots, and always prepared", CastingRule(always_prepared=True)),
    "long": ("Once for each long rest, with no slot", CastingRule("pool")),
    "short": ("Once for each short rest, with no slot", CastingRule("pool", rest="short")),
    "at will": ("At will", CastingRule("at will")),
    "ritual": ("Only as a ritual", CastingRule("ritual")),
}


def _casts(subject: Subject) -> bool:
    """Return whether the row, or the class of a subclass, has spellcasting."""
    row = subject.row
    parent = subject.compendium.classes.get(row.of) if isinstance(row, Subclass) else None
    return any(isinstance(part, Spellcasting) for part in parts_of((row, parent)))


def _lists(subject: Subject) -> dict[str, str]:
    """Return the classes that have spells, as options."""
    listed = {name for spell in subject.compendium.spells.values() for name in spell.classes}
    return {**labelled(sorted(listed | {"wizard"})), "any": "Any class"}


def _spells_field(subject: Subject, label: str = "Spells") -> Field:
    return names("spells", label, list(subject.compendium.spells), required=True)


def _spellcasting_fields(subject: Subject) -> Sequence[Field]:
    usual = "third" if isinstance(subject.row, Subclass) else "full"
    lists = {**_lists(subject), "": "Only spells that you give to this class"}
    return [
        one("progression", "Spell slots", _PROGRESSIONS, usual),
        one("ability", "Cast with", _MENTAL),
        one("list", "Spell list", lists, "wizard"),
        flag("prepared", "Spells are prepared each day, not known by heart"),
    ]


def _spellcasting(subject: Subject, values: Values) -> Feature:
    if _casts(subject):
        raise Refusal(f"A {subject.class_name} casts spells already.")
    return casting_feature(
        values["progression"],
        values["ability"],
        of=subject.class_name,
        spell_list=values["list"],
        prepared=values["prepared"],
    )


def _casting_fields(subject: Subject) -> list[Field]:
    casts = _casts(subject)
    ways = {key: label for key, (label, _) in _CASTINGS.items()}
    abilities = {**({"": "Your class's ability"} if casts else {}), **labelled(_MENTAL)}
    hint = "Cantrips are always cast at will."
    return [
        one("how", "How they are cast", ways, "prepared" if casts else "long", hint=hint),
        one("ability", "Cast with", {**abilities, "Constitution": "Constitution"}),
    ]


def _casting(values: Values) -> CastingRule:
    return replace(_CASTINGS[values["how"]][1], ability=values["ability"] or None)


def _granted(_subject: Subject, values: Values) -> Feature:
    return gives(grants=(SpellGrant({1: values["spells"]}, _casting(values)),))


def _spell_choice_fields(subject: Subject) -> Sequence[Field]:
    return [
        number("count", "How many", 1, 6, 1),
        one("spell_level", "Spell level", SPELL_LEVELS),
        one("list", "From the list of", _lists(subject), "wizard"),
        *_casting_fields(subject),
    ]


def _spell_choice(subject: Subject, values: Values) -> Feature:
    level = int(values["spell_level"])
    # The builder bars a cantrip that is known already only if it is cast in the same way.
    casting = _casting(values) if level else CastingRule(ability=values["ability"] or None)
    choice = SpellChoice(
        subject.choice_key("spells" if level else "cantrips"),
        "You learn what you pick.",
        values["count"],
        source=values["list"],
        level=level,
        castings=(casting,),
    )
    return gives(choices=(choice,))


def _cantrip_damage_fields(subject: Subject) -> Sequence[Field]:
    spells = subject.compendium.spells.values()
    cantrips = [spell.name for spell in spells if spell.actions and not spell.level]
    return [names("spells", "Cantrips", cantrips, required=True), *bonus_fields(0)]


def _cantrip_damage(subject: Subject, values: Values) -> Feature:
    plus = subject.amount(values["bonus"], values["plus"])
    trigger = Trigger(subject.name, "prepare", "add_damage", plus=plus, names=values["spells"])
    return gives(triggers=(trigger,))


def _charges(subject: Subject, values: Values) -> Item:
    regain = None if values["regain"] == NO_DICE else values["regain"]
    charges = Charges(values["charges"], NO_DICE if values["never"] else regain)
    return replace(cast(Item, subject.row), charges=charges)


def _item_spell_fields(subject: Subject) -> Sequence[Field]:
    return [
        _spells_field(subject),
        *price_fields(subject),
        flag("upcasts", "Each extra charge raises the spell's level by 1"),
        number("dc", "DC", 0, 30, 0, hint="0 means your own."),
    ]


def _item_spells(subject: Subject, values: Values) -> Item:
    item = cast(Item, subject.row)
    cost = charges_spent(item, values)
    upcasts = values["upcasts"] and bool(cost)
    added = (ItemSpell(name, cost, dc=values["dc"], upcasts=upcasts) for name in values["spells"])
    kept = (spell for spell in item.spells if spell.spell not in values["spells"])
    return replace(item, spells=(*kept, *added))


def _item_score(subject: Subject, values: Values) -> Item:
    item = cast(Item, subject.row)
    change = ScoreChange(
        values["ability"], values.get("score", 0), values.get("bonus", 0), values.get("limit", 20)
    )
    return replace(item, scores=(*item.scores, change))


KINDS = (
    EffectKind(
        "spellcasting", "Spellcasting", SPELLS, CLASSES, _spellcasting_fields, _spellcasting
    ),
    EffectKind(
        "spells",
        "Spells that you are given",
        SPELLS,
        FEATURES,
        lambda subject: [_spells_field(subject), *_casting_fields(subject)],
        _granted,
    ),
    EffectKind(
        "spell choice",
        "Spells of your choice",
        SPELLS,
        FEATURES,
        _spell_choice_fields,
        _spell_choice,
    ),
    EffectKind(
        "spell list",
        "More spells on your class's list",
        SPELLS,
        FEATURES,
        lambda subject: [_spells_field(subject)],
        lambda _subject, values: gives(spell_list=values["spells"]),
        hint="You can then learn or prepare them, like any others.",
    ),
    EffectKind(
        "cantrip damage",
        "A bonus to the damage of cantrips",
        SPELLS,
        FEATURES_AND_ITEMS,
        _cantrip_damage_fields,
        _cantrip_damage,
        named=True,
    ),
    EffectKind(
        "charges",
        "Charges",
        ITEMS,
        ("item",),
        fixed(
            number("charges", "Charges", 1, MAX_CHARGES, 7),
            dice("regain", "Back after a long rest", hint="Such as 1d6+1. Leave it empty for all."),
            flag("never", "They never come back"),
        ),
        _charges,
    ),
    EffectKind(
        "item spells", "Spells that it casts", ITEMS, ("item",), _item_spell_fields, _item_spells
    ),
    EffectKind(
        "set score",
        "Set an ability score",
        ITEMS,
        ("item",),
        fixed(one("ability", "Score", ABILITIES), number("score", "Becomes", 1, MAX_SCORE, 19)),
        _item_score,
        hint="It works while the item is equipped, and never lowers a score.",
    ),
    EffectKind(
        "item score",
        "Raise an ability score",
        ITEMS,
        ("item",),
        fixed(
            one("ability", "Score", ABILITIES),
            number("bonus", "Rises by", 1, 10, 2),
            number("limit", "To at most", 1, MAX_SCORE, 20),
        ),
        _item_score,
        hint="It works while the item is equipped.",
    ),
)
