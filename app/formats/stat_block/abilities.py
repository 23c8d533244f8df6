"""Gives a monster its traits and actions. What is not understood is kept, as words."""

from dataclasses import replace as with_changes
from typing import Any

from msgspec.structs import replace

from app.formats.stat_block.actions import limited, read_action, uses_of
from app.formats.stat_block.layout import Entry
from app.formats.stat_block.notation import pattern
from app.formats.stat_block.routines import Routine, named_in, read_routines
from app.formats.stat_block.spellcasting import with_spellcasting
from app.formats.stat_block.traits import known_trait
from app.rules.own_content.battle_checks import battle_problem
from app.rules.own_content.effects.harm import usual_conditions
from app.rules.own_content.references import parts_of
from app.rules.schema.actions import LEGENDARY_POOL, Action, Cost, Trait
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import USUAL_LEGENDARY_USES, Monster
from app.rules.schema.row import MAX_NAME_LENGTH, MAX_TEXT_LENGTH

_ACTION_SECTIONS = ("action", "bonus", "legendary")
_LEGENDARY_USES = pattern(r"(\d) legendary actions|legendary action uses: (\d)")
_OFFERS_CHOICE = pattern(r"uses one of the following")
_USES_ANOTHER = pattern(r"\b(?:makes (?:one|an?) |uses )([^.]{1,120})\.$")
_NOT_AN_ATTACK = pattern(r"\bcheck\b")


class Abilities:
    """Reads a monster's entries into it, and adds to ``unread`` what is not understood."""

    def __init__(self, monster: Monster, compendium: Compendium, unread: list[str]) -> None:
        self._monster = monster
        self._compendium = compendium
        self._unread = unread
        self._actions: dict[str, Action] = {}
        self._traits: list[Trait] = []
        self._pools: dict[str, int] = {}

    def read(self, entries: list[Entry]) -> Monster:
        """Return the monster with these abilities."""
        # These name other actions, so they are read after them.
        later = [it for it in entries if it.name == "multiattack" or it.section == "legendary"]
        choice: Entry | None = None
        for entry in (it for it in entries if it not in later):
            if entry.note and _OFFERS_CHOICE.search(entry.text):
                choice = entry
            elif not self._read_choice(entry, choice):
                self._read_entry(entry)
        for entry in later:
            self._read_entry(entry)
        actions = sorted(self._actions.values(), key=lambda it: "multiattack" not in it.name)
        uses = USUAL_LEGENDARY_USES * any(entry.section == "legendary" for entry in entries)
        return replace(
            self._monster,
            actions=tuple(actions),
            traits=tuple(self._traits),
            pools=self._pools,
            legendary_uses=self._monster.legendary_uses or uses,
        )

    def _read_entry(self, entry: Entry) -> None:
        if not entry.name:
            self._read_opening(entry)
        elif not (
            self._read_spells(entry)
            or self._read_multiattack(entry)
            or self._read_action(entry)
            or self._read_reference(entry)
            or self._read_trait(entry)
        ):
            self._keep_as_words(entry)

    def _read_opening(self, entry: Entry) -> None:
        if entry.section == "description":
            self._monster = replace(self._monster, summary=entry.text[:MAX_TEXT_LENGTH])
        elif entry.section == "legendary" and (uses := _LEGENDARY_USES.search(entry.text)):
            self._monster = replace(self._monster, legendary_uses=int(uses[1] or uses[2]))
        else:
            is_usual = entry.section in (*_ACTION_SECTIONS, "trait", "reaction")
            self._keep_as_words(with_changes(entry, name="note" if is_usual else entry.section))

    def _read_spells(self, entry: Entry) -> bool:
        if "spellcasting" not in entry.name:
            return False
        caster = with_spellcasting(self._monster, entry, self._compendium, self._unread)
        self._monster = caster or self._monster
        return bool(caster)

    def _read_choice(self, entry: Entry, choice: Entry | None) -> bool:
        """Read one of several breaths, which share the recharge of the first."""
        noun = choice.name.split()[0] if choice else ""
        if not choice or entry.note or entry.name.split()[-1:] != [noun]:
            return False
        noted = with_changes(entry, note=choice.note)
        shared = [Cost(name) for name, it in self._actions.items() if it.recharge and noun in name]
        is_read = self._read_action(entry, shared[0]) if shared else self._read_action(noted)
        return is_read or self._keep_as_words(noted)

    def _read_action(self, entry: Entry, *costs: Cost) -> bool:
        conditions = usual_conditions(self._compendium.base)
        read = read_action(entry, conditions) if entry.section in _ACTION_SECTIONS else None
        return bool(read and self._add(replace(read.action, costs=costs), entry, read.unread))

    def _read_multiattack(self, entry: Entry) -> bool:
        if entry.name != "multiattack":
            return False
        routines, unread = read_routines(entry.sentences, self._plain_actions())
        distinct = {tuple(action.name for action in routine): routine for routine in routines}
        if not distinct:
            return False
        unread = [sentence for sentence in unread if not self._read_opener(sentence)]
        added = [
            self._add(_joined(routine, number, unread), entry, unread * (number == 0))
            for number, routine in enumerate(distinct.values())
        ]
        return any(added)

    def _read_opener(self, sentence: str) -> bool:
        """Read "It can use its Frightful Presence", which then takes only its bonus action."""
        opener = pattern(r"[\w' -]{1,40}? (?:can use|uses) ([\w' -]{1,50}?)(?: if it can)?\.$")
        named = opener.match(sentence)
        actions = named_in(named[1], self._plain_actions()) if named else []
        if len(actions) != 1 or actions[0].kind == "weapon" or actions[0].aim != "foe":
            return False
        self._actions[actions[0].name] = replace(actions[0], time="bonus", needs="attack")
        return True

    def _plain_actions(self) -> dict[str, Action]:
        return {name: action for name, action in self._actions.items() if action.time == "action"}

    def _read_reference(self, entry: Entry) -> bool:
        """Read "It makes a tail attack", or "It uses its Dreadful Glare"."""
        used = _USES_ANOTHER.search(entry.text) if entry.section in _ACTION_SECTIONS[1:] else None
        if not used or _NOT_AN_ATTACK.search(used[1]) or pattern(r"\bif\b").search(entry.text):
            return False
        named = [it for it in named_in(used[1], self._plain_actions()) if not it.recharge]
        if not named:
            return False
        is_whole = len(entry.sentences) == 1 and not pattern(r" (?:or|and) ").search(entry.text)
        unread = [] if is_whole else entry.sentences
        return self._add(
            replace(named[0], name=entry.name, details=" ".join(unread)), entry, unread
        )

    def _add(self, action: Action, entry: Entry, unread: list[str]) -> bool:
        """Add an action under a name of its own, unless it is more than a battle can play."""
        names = (action.name, f"{action.name} ({entry.section})")
        name = next((it for it in names if it not in self._actions), "")
        action = replace(action, name=name, details=action.details[:MAX_TEXT_LENGTH])
        action = limited(action, entry)
        if not 0 < len(name) <= MAX_NAME_LENGTH or any(map(battle_problem, parts_of(action))):
            return False
        self._actions[name] = action
        if uses := uses_of(entry):
            self._pools[name] = uses
        if unread:
            self._unread.append(
                f"{entry.name.capitalize()} is played without: “{' '.join(unread)}”"
            )
        return True

    def _read_trait(self, entry: Entry) -> bool:
        trait = known_trait(entry, self._compendium)
        if not trait or any(trait.name == other.name for other in self._traits):
            return False
        self._traits.append(replace(trait, **_words_of(entry, trait.name)))
        costs = (part for part in parts_of(trait) if isinstance(part, Cost))
        self._pools |= {it.pool: uses_of(entry) or 1 for it in costs if it.pool != LEGENDARY_POOL}
        if not (trait.played or trait.noncombat):
            self._report_unplayed(entry)
        return True

    def _keep_as_words(self, entry: Entry) -> bool:
        self._traits.append(Trait(**_words_of(entry, entry.name)))
        self._report_unplayed(entry)
        return True

    def _report_unplayed(self, entry: Entry) -> None:
        self._unread.append(f"{entry.name.capitalize()} is kept as words, and is not played.")


def _words_of(entry: Entry, name: str) -> dict[str, Any]:
    """Return the fields of a trait that hold what was pasted."""
    is_listed = entry.section in (*_ACTION_SECTIONS, "reaction")
    summary = f"({entry.note}) {entry.text}" if entry.note else entry.text
    return {
        "name": name[:MAX_NAME_LENGTH],
        "summary": summary[:MAX_TEXT_LENGTH],
        "details": "",
        "listed_as": entry.section if is_listed else "trait",
    }


def _joined(routine: Routine, number: int, unread: list[str]) -> Action:
    name = f"multiattack {number + 1}" if number else "multiattack"
    attacks = tuple(attack for action in routine for attack in action.effects)
    return Action(name, attacks, kind="weapon", details="" if number else " ".join(unread))
