"""A D&D Beyond character's race, classes, background and feats, with their effects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.formats.other_tools.beyond import shapes
from app.formats.other_tools.beyond.modifiers import ABILITY_BY_ID, add_modifier
from app.formats.other_tools.outline import Casting, ClassEntry, Entry, RaceEntry
from app.formats.other_tools.wording import own_name
from app.rules.schema.amounts import Sum
from app.rules.schema.casting import Progression
from app.rules.schema.features import CastingRule, Rest, Uses

_SMALL = 3
_SHORT_REST = 1
_PROGRESSION_BY_DIVISOR: dict[int, Progression] = {2: "half", 3: "third"}
# Traits that only state a figure, which our rows have a field for.
_FIGURES = {
    *("ability score improvement", "ability score increase", "ability score increases", "age"),
    *("alignment", "creature type", "equipment", "feat", "hit points", "languages"),
    *("proficiencies", "size", "skills", "speed", "spellcasting"),
}
# D&D Beyond files some things that are not feats among them, under tags such as "__INITIAL_ASI".
_NOT_A_FEAT = "__"


class _Owner(NamedTuple):
    """The entry that takes a component's effects, and the class that it comes from."""

    entry: Entry
    class_entry: ClassEntry | None = None
    reached: bool = True  # the character has the level for it


class Features:
    """The entries of one character.

    The file lists effects apart from what gives them, by origin and the id of a component.
    """

    def __init__(self, character: shapes.Character) -> None:
        self._owners: dict[tuple[str, int], _Owner] = {}
        self.options: list[Entry] = []
        self.active: list[tuple[shapes.Modifier, ClassEntry | None]] = []
        self.race = self._race(character.race)
        first_to_last = sorted(character.classes, key=lambda taken: not taken.is_starting_class)
        self.classes = [self._class(taken) for taken in first_to_last]
        self.background = _background(character.background)
        self.feats = list(self._feats(character.feats))
        self.unowned = Entry("")
        self._defaults = {"race": self.race, "background": self.background or self.unowned}
        for origin in ("race", "class", "background", "feat"):
            self._add_options(origin, character.options.get(origin, ()))
            self._add_modifiers(origin, character.modifiers.get(origin, ()))
            self._add_uses(origin, character.actions.get(origin, ()))
            self._add_spells(origin, character.spells.get(origin, ()))

    def _owner(self, origin: str, component_id: int) -> _Owner:
        default = _Owner(self._defaults.get(origin, self.unowned))
        return self._owners.get((origin, component_id), default)

    def _race(self, race: shapes.Race) -> RaceEntry:
        speeds = race.weight_speeds.normal
        entry = RaceEntry(
            race.full_name, race.description, small=race.size_id == _SMALL, speed=speeds.walk
        )
        entry.unread += [
            f"{way} speed" for way in ("fly", "swim", "climb", "burrow") if getattr(speeds, way)
        ]
        for trait in race.racial_traits:
            self._owners["race", trait.definition.id] = _Owner(_add_part(entry, trait.definition))
        return entry

    def _class(self, taken: shapes.CharacterClass) -> ClassEntry:
        definition, subclass = taken.definition, taken.subclass_definition
        entry = ClassEntry(
            definition.name,
            definition.description,
            level=taken.level,
            hit_die=definition.hit_dice,
            hit_dice_spent=taken.hit_dice_used,
            casting=_casting(definition, definition.spell_rules),
        )
        features = {feature.id: (feature, entry) for feature in definition.class_features}
        if subclass:
            entry.subclass = ClassEntry(subclass.name, subclass.description)
            if not entry.casting:
                entry.subclass.casting = _casting(subclass, shapes.SpellRules(3))
            # A subclass lists its class's features as well as its own.
            features = {f.id: (f, entry.subclass) for f in subclass.class_features} | features
        for held in taken.class_features:
            features.setdefault(held.definition.id, (held.definition, entry))
        for feature, parent in features.values():
            reached = feature.required_level <= taken.level
            self._owners["class", feature.id] = _Owner(_add_part(parent, feature), entry, reached)
        return entry

    def _feats(self, feats: Iterable[shapes.Held]) -> Iterator[Entry]:
        for definition in (feat.definition for feat in feats):
            hidden = any(tag.tag_name.startswith(_NOT_A_FEAT) for tag in definition.categories)
            if not hidden and definition.name.lower() not in _FIGURES:
                entry = Entry(definition.name, definition.description)
                self._owners["feat", definition.id] = _Owner(entry)
                yield entry

    def _add_options(self, origin: str, options: Iterable[shapes.Held]) -> None:
        """Make each option a part of what offers it. A class's own may answer our choices."""
        # Finding the owners first keeps options from nesting in each other without end.
        for option, owner in [(each, self._owner(origin, each.component_id)) for each in options]:
            if not owner.reached:
                continue
            entry = Entry(option.definition.name, option.definition.description)
            subclass = owner.class_entry and owner.class_entry.subclass
            if origin == "class" and not (subclass and owner.entry in subclass.walk()):
                self.options.append(entry)
            elif not any(entry.name == part.name for part in owner.entry.parts):
                owner.entry.parts.append(entry)
            self._owners.setdefault((origin, option.definition.id), owner._replace(entry=entry))

    def _add_modifiers(self, origin: str, modifiers: Iterable[shapes.Modifier]) -> None:
        for modifier in modifiers:
            entry, class_entry, reached = self._owner(origin, modifier.component_id)
            later_class = class_entry is not None and class_entry is not self.classes[0]
            if reached and (modifier.available_to_multiclass or not later_class):
                add_modifier(entry, modifier, own_name(class_entry.name) if class_entry else "")
                self.active.append((modifier, class_entry))

    def _add_uses(self, origin: str, actions: Iterable[shapes.Action]) -> None:
        for action in actions:
            entry = self._owner(origin, action.component_id).entry
            if (limit := action.limited_use) and action.name and not entry.uses:
                entry.uses = _uses(own_name(action.name), limit)

    def _add_spells(self, origin: str, spells: Iterable[shapes.Spell]) -> None:
        for spell in spells:
            entry = self._owner(origin, spell.component_id).entry
            entry.spells[spell.definition.name] = _casting_rule(spell)


def _add_part(parent: Entry, definition: shapes.Definition) -> Entry:
    """Add a trait or a feature to its parent, and return whichever is to take its effects."""
    if definition.name.lower() in _FIGURES or not definition.name:
        return parent
    part = Entry(definition.name, definition.description, level=definition.required_level)
    parent.parts.append(part)
    return part


def _background(background: shapes.Background) -> Entry | None:
    if background.has_custom_background:
        custom = background.custom_background
        return Entry(custom.name or "custom", custom.description)
    definition = background.definition
    feature = Entry(definition.feature_name, definition.feature_description)
    html = definition.short_description or definition.description
    entry = Entry(definition.name, html, parts=[feature] if feature.name else [])
    return entry if entry.name else None


def _casting(definition: shapes.ClassDefinition, rules: shapes.SpellRules) -> Casting | None:
    if not (definition.can_cast_spells and definition.spell_casting_ability_id):
        return None
    return Casting(
        _PROGRESSION_BY_DIVISOR.get(rules.multi_class_spell_slot_divisor, "full"),
        ABILITY_BY_ID[definition.spell_casting_ability_id],
        prepared=bool(definition.spell_prepare_type),
    )


def _uses(pool: str, limit: shapes.LimitedUse) -> Uses | None:
    ability = ABILITY_BY_ID.get(limit.stat_modifier_uses_id)
    if not (ability or limit.use_proficiency_bonus):
        return Uses(pool, limit.max_uses, _rest(limit)) if limit.max_uses > 0 else None
    size = Sum(
        base=limit.max_uses,
        abilities=(ability,) if ability else (),
        proficiency=int(limit.use_proficiency_bonus),
        at_least=1,
    )
    return Uses(pool, size, _rest(limit))


def _rest(limit: shapes.LimitedUse | None) -> Rest:
    return "short" if limit and limit.reset_type in (_SHORT_REST, "Short Rest") else "long"


def _casting_rule(spell: shapes.Spell) -> CastingRule:
    ability, rest = ABILITY_BY_ID.get(spell.spell_casting_ability_id), _rest(spell.limited_use)
    if spell.limited_use:
        return CastingRule("slot and pool" if spell.uses_spell_slot else "pool", ability, rest=rest)
    if spell.uses_spell_slot:
        return CastingRule("slot", ability, always_prepared=True)
    return CastingRule("ritual" if spell.cast_only_as_ritual else "at will", ability)
