"""A Foundry actor's race, classes, background and features, with their effects."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from app.formats.other_tools.foundry import shapes
from app.formats.other_tools.foundry.effects import add_change, changes_of
from app.formats.other_tools.foundry.fields import ABILITY_BY_KEY, amount, source_of, type_of, whole
from app.formats.other_tools.outline import Casting, ClassEntry, Entry, RaceEntry
from app.formats.other_tools.wording import own_name
from app.rules.schema.casting import Progression
from app.rules.schema.features import Uses
from app.rules.schema.modifiers import Modifier

_PROGRESSIONS: dict[str, Progression] = {
    "full": "full",
    "half": "half",
    "artificer": "half",
    "third": "third",
    "pact": "pact",
}


class Features:
    """The entries of one actor. In the file, every feature is an item of the type "feat"."""

    def __init__(self, actor: shapes.Actor) -> None:
        self._items = actor.items
        self._givers: dict[str, tuple[Entry, int]] = {}  # by the id of what they gave, and when
        self.race = self._race(actor.system)
        self.background = self._background(actor.system.details)
        original = actor.system.details.original_class
        self.class_items = sorted(self._of_type("class"), key=lambda item: item.id != original)
        self.classes = [self._class(item) for item in self.class_items]
        self.feats: list[Entry] = []
        self.options: list[Entry] = []
        self.from_srd: list[Entry] = []
        subclasses = (entry.subclass for entry in self.classes)
        self._parents = [*filter(None, (*subclasses, self.race, self.background)), *self.classes]
        for item in self._of_type("feat"):
            self._place(item)

    def entries(self) -> Iterator[Entry]:
        """Yield every entry and each of its parts."""
        for entry in (*self._parents, *self.feats, *self.options, *self.from_srd):
            yield from entry.walk()

    def _of_type(self, item_type: str) -> list[shapes.Item]:
        return [item for item in self._items if item.type == item_type]

    def _race(self, actor: shapes.ActorSystem) -> RaceEntry:
        item = next(iter(self._of_type("race")), shapes.Item(name=actor.details.race))
        movement = item.system.movement if item.id else actor.attributes.movement
        entry = RaceEntry(
            item.name, small=actor.traits.size == "sm", speed=whole(movement.walk) or 30
        )
        self._describe(entry, item)
        if darkvision := item.system.senses.darkvision or actor.attributes.senses.darkvision:
            entry.modifiers.append(Modifier("darkvision", darkvision))
        ways = ("fly", "swim", "climb", "burrow")
        entry.unread += [f"{way} speed" for way in ways if whole(getattr(movement, way))]
        return entry

    def _background(self, details: shapes.Details) -> Entry | None:
        item = next(iter(self._of_type("background")), shapes.Item(name=details.background))
        entry = Entry(item.name)
        self._describe(entry, item)
        return entry if entry.name else None

    def _class(self, item: shapes.Item) -> ClassEntry:
        system = item.system
        entry = ClassEntry(
            item.name,
            level=system.levels,
            hit_die=whole((system.hd.denomination or system.hit_dice).removeprefix("d")) or 8,
            hit_dice_spent=system.hd.spent or system.hit_dice_used,
            casting=_casting(system),
        )
        self._describe(entry, item)
        identifier = system.identifier or own_name(item.name).replace(" ", "-")
        own = (s for s in self._of_type("subclass") if s.system.class_identifier == identifier)
        subclass = next(own, shapes.Item(name=system.subclass))
        if subclass.name:
            # An older file has the casting of a subclass on its class.
            entry.subclass = ClassEntry(
                subclass.name, casting=_casting(subclass.system) or entry.casting
            )
            self._describe(entry.subclass, subclass)
        return entry

    def _describe(self, entry: Entry, item: shapes.Item) -> None:
        """Give an entry an item's text and effects, and note the items that it granted."""
        entry.html = item.system.description.value
        for change in changes_of(item):
            add_change(entry, change)
        for advancement in advancements_of(item):
            # What a class only offered is an option, which may be from any book.
            if advancement.type == "ItemGrant" or item.type == "subclass":
                given = dict.fromkeys(_added_ids(advancement.value), (entry, advancement.level))
                self._givers |= given

    def _place(self, item: shapes.Item) -> None:
        entry, kind = Entry(item.name, uses=_uses(item)), type_of(item.system)
        self._describe(entry, item)
        parent, level = self._givers.get(item.id, (self._parent_of(item), 1))
        if kind == "feat":
            self.feats.append(entry)
        elif parent:
            entry.level = max(1, level)
            parent.parts.append(entry)
        elif "SRD" in source_of(item.system).book:
            self.from_srd.append(entry)
        else:
            self.options.append(entry)

    def _parent_of(self, item: shapes.Item) -> Entry | None:
        """Return what a feature belongs to, by its type or by requirements such as "Bard 3"."""
        by_type = {"race": self.race, "background": self.background}.get(type_of(item.system))
        needed = own_name(item.system.requirements).rstrip(" 0123456789")
        named = (parent for parent in self._parents if needed and needed in own_name(parent.name))
        return by_type or next(named, None)


def advancements_of(item: shapes.Item) -> Iterable[shapes.Advancement]:
    """Return an item's advancements, which newer files key by id."""
    listed = item.system.advancement
    return listed.values() if isinstance(listed, dict) else listed


def _added_ids(value: Mapping[str, Any] | Sequence[Any]) -> Iterator[str]:
    """Yield the ids of the items that an advancement added. A choice groups them by level."""
    added = value.get("added") if isinstance(value, Mapping) else None
    for key, entry in added.items() if isinstance(added, dict) else ():
        yield from entry if isinstance(entry, dict) else (key,)


def _casting(system: shapes.ItemSystem) -> Casting | None:
    casting = system.spellcasting
    if isinstance(casting, str) or casting.progression not in _PROGRESSIONS:
        return None
    ability = ABILITY_BY_KEY.get(casting.ability)
    prepared = casting.progression == "artificer"
    return Casting(_PROGRESSIONS[casting.progression], ability, prepared) if ability else None


def _uses(item: shapes.Item) -> Uses | None:
    uses = item.system.uses
    periods = [r.period for r in uses.recovery if isinstance(r, shapes.Recovery)]
    size = amount(uses.max)
    short = "sr" in (*periods, uses.per)
    return Uses(own_name(item.name), size, "short" if short else "long") if size else None
