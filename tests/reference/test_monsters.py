"""Every figure of every stat block agrees with the reference data, less its errata.

Each check yields what it compares: a label, our figure and theirs. One test runs it on all the
monsters, so a failure lists every disagreement of its kind.
"""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest

from app.rules.content import SRD
from app.rules.core.character import ABILITIES
from app.rules.encounters.bestiary import monster_called
from app.rules.encounters.profiles import profile_of_monster
from app.rules.schema.actions import LEGENDARY_POOL, Apply, Attack, Damage, Heal, Save, Special
from app.rules.schema.damage_types import DAMAGE_TYPES
from tests.reference import monster_errata as errata
from tests.reference.stat_blocks import (
    FIGURE,
    Block,
    actions_of,
    attacks_of,
    blocks_of,
    corrected,
    effects_by_name,
    moves_named,
    moves_of,
    notes_of,
    place_of,
    plain_name,
)

TIMES = {1: "once|1", 2: "twice|2", 3: "three|thrice|3", 4: "four|4"}
LEGENDARY_USES = 3


class Reference(NamedTuple):
    """What the reference says of one row. A shapechanger has an entry for each form."""

    entry: dict  # of the form that fights
    other_forms: list[dict]
    blocks: list[Block]

    def text(self, name):
        return " ".join(block.text for block in self.blocks if block.name == name)

    def text_around(self, name):
        """Return a block's text, with that of the blocks that it names or that name it."""
        own = self.text(name).lower()
        linked = (it for it in self.blocks if it.name in own or name in it.text.lower())
        return " ".join([self.text(name), *(block.text for block in linked)])


@pytest.fixture(scope="module")
def entries(srd):
    return {entry["name"].lower(): entry for entry in srd("Monsters")}


@pytest.fixture(scope="module")
def references(entries):
    forms = defaultdict(list)
    for name, entry in entries.items():
        if monster := monster_called(SRD, name):
            forms[monster.name].append(corrected(entry))
    for listed in forms.values():
        listed.sort(key=lambda entry: not re.search("(Hybrid|Vampire) Form", entry["name"]))
    return {
        name: Reference(listed[0], listed[1:], [it for form in listed for it in blocks_of(form)])
        for name, listed in forms.items()
    }


def head(monster, reference):
    for entry in (reference.entry, *reference.other_forms):
        yield "size", monster.size, entry["size"].lower()
        yield "type", monster.creature_type, entry["type"].split()[0]
        yield "subtype", monster.subtype.split(",")[0], entry.get("subtype", "").split(",")[0]
        yield "alignment", monster.alignment, entry["alignment"]
        yield "challenge", monster.challenge, entry["challenge_rating"]
        yield "XP", monster.xp, entry["xp"]
        yield "proficiency", monster.proficiency, entry["proficiency_bonus"]
        yield "hit dice", str(monster.hit_dice), entry["hit_points_roll"]
        yield "hit points", monster.hit_points, entry["hit_points"]
        yield "scores", monster.scores, tuple(entry[ability.lower()] for ability in ABILITIES)


def armor(monster, reference):
    """Mage armor is cast before a fight, and barkskin during one."""
    listed = reference.entry["armor_class"]
    worn = [it for it in listed if it.get("spell", {}).get("name") != "Barkskin"]
    yield "armor class", monster.armor_class, max(it["value"] for it in worn)
    yield "has armor", bool(monster.armor), any(it["type"] != "dex" for it in listed)
    for piece in (piece for it in listed for piece in it.get("armor", [])):
        yield piece["name"], piece["name"].lower().removesuffix(" armor") in monster.armor, True
    others = [it for it in listed if it["type"] in ("spell", "condition")]
    for it in others + [form["armor_class"][0] for form in reference.other_forms]:
        yield "another AC", str(it["value"]) in f"{monster.armor_class} {monster.armor}", True


def speeds(monster, reference):
    found = re.findall(r"([a-z]*) ?(\d+) ft", monster.speed)
    ours = {way or "walk": f"{feet} ft." for way, feet in found}
    ours |= {"hover": True} if "hover" in monster.speed else {}
    theirs = {way: far for way, far in reference.entry["speed"].items() if far}
    yield "speed", ours, {"walk": "0 ft."} | theirs
    for far in (far for form in reference.other_forms for far in form["speed"].values()):
        yield f"{far} in another form", far[:-1] in monster.speed + notes_of(monster), True


def senses_and_languages(monster, reference):
    senses = dict(reference.entry["senses"])
    passive = senses.pop("passive_perception")
    theirs = {sense: far.split()[0] for sense, far in senses.items()}
    ours = dict(re.findall(r"(\w+(?:sight|vision|sense)) (\d+) ft", monster.senses))
    yield "senses", ours, theirs
    yield "blind", "blind beyond" in monster.senses, "blind beyond" in str(senses)
    yield "passive Perception", profile_of_monster(SRD, monster.name).perception, passive
    terms = re.compile(r"[A-Z]\w+|\d+|\b(?:all|any|one|two|four|six|telepathy|understands)\b")
    languages = [set(terms.findall(it)) for it in (monster.languages, reference.entry["languages"])]
    yield "languages", *languages


def saves_and_skills(monster, reference):
    ours = {f"saving throw {name[:3].lower()}": bonus for name, bonus in monster.saves.items()}
    listed = {it["proficiency"]["index"]: it["value"] for it in reference.entry["proficiencies"]}
    theirs = {name.removeprefix("skill-").replace("-", " "): it for name, it in listed.items()}
    theirs |= errata.MISSING_SKILLS.get(monster.name, {})
    yield "bonuses", ours | dict(monster.skills), theirs


def defences(monster, reference):
    """A defence that is not by type of damage, such as one against spells, is a trait."""

    def kinds(field):
        return [
            f"nonmagical {kind}" if "nonmagical" in text else kind
            for text in reference.entry[field]
            for kind in DAMAGE_TYPES
            if kind in text and "wielded by" not in text
        ]

    conditions = {condition["index"] for condition in reference.entry["condition_immunities"]}
    conditions |= {"deafened"} if monster.name in errata.DEAF_ALREADY else set()
    yield "resistances", sorted(monster.resistances), sorted(kinds("damage_resistances"))
    yield "vulnerable", sorted(monster.vulnerabilities), sorted(kinds("damage_vulnerabilities"))
    yield "immune", sorted(monster.immunities), sorted({*kinds("damage_immunities"), *conditions})


def named_parts(monster, reference):
    rows = (*monster.traits, *moves_of(monster), *attacks_of(monster))
    ours = {plain_name(row.name) for row in rows}
    for block in reference.blocks:
        if block.name != "multiattack" and "spellcasting" not in block.fields:
            yield block.name, block.name in ours, True


def attack_rolls(monster, reference):
    attacks = attacks_of(monster)
    for attack in attacks:
        name = plain_name(attack.name)
        text = reference.text(name)
        yield f"{name} {attack.bonus:+}", f"{attack.bonus:+} to hit" in text, True
        yield f"{name} kind", ("Ranged" if attack.ranged else "Melee") in text, True
        yield f"{name} is a spell", attack.spell, "Spell Attack" in text
        far = re.search(r"range[d]? (\d+(?:/\d+)?)", text.replace(" ft./", "/"))
        yield f"{name} range", attack.range, far[1] if far else ""
        if not attack.ranged:
            yield f"{name} reach {attack.reach}", f"reach {attack.reach} ft" in text, True
    played = {plain_name(attack.name) for attack in attacks}
    for block in reference.blocks:
        if bonus := re.search(r"Attack: ([+-]\d+) to hit", block.text):
            shown = block.name in played or bonus[1] in notes_of(monster, block.name)
            yield f"{block.name} is an attack", shown, True


def played_figures(effects):
    figures = {f"DC {effect.dc}" for effect in effects if isinstance(effect, Save)}
    figures |= {f"DC {it.escape_dc}" for it in effects if isinstance(it, Apply) and it.escape_dc}
    rolled = (it for it in effects if isinstance(it, Damage | Heal | Special) and it.dice.number)
    return figures | {str(effect.dice) for effect in rolled}


def dice_and_dcs(monster, reference):
    """Each one is played or else printed, and none is played that the reference lacks."""
    by_name, printed = effects_by_name(monster), set(FIGURE.findall(notes_of(monster)))
    for name in {block.name for block in reference.blocks if "spellcasting" not in block.fields}:
        ours, theirs = played_figures(by_name[name]), set(FIGURE.findall(reference.text(name)))
        if name == "multiattack" or "included in the attack" in reference.text(name):
            ours = set()
            theirs -= played_figures([it for effects in by_name.values() for it in effects])
        allowed = set(FIGURE.findall(reference.text_around(name)))
        allowed |= errata.DERIVED.get((monster.name, name), set())
        yield f"{name} lacks", theirs - ours - printed, set()
        yield f"{name} adds", ours - allowed, set()


def kinds_of_damage_and_save(monster, reference):
    for name, effects in effects_by_name(monster).items():
        if name == "multiattack" or not reference.text(name):
            continue
        text, derived = reference.text_around(name), errata.DERIVED.get((monster.name, name), ())
        for effect in effects:
            if isinstance(effect, Damage) and str(effect.dice) not in derived:
                # Damage with no type is the weapon's, and blood loss is "hit points".
                kind = rf"(\w+ or )?{effect.damage_type}|damage|hit points"
                found = re.search(rf"\b{re.escape(str(effect.dice))}\)? ({kind})", text)
                yield f"{name} {effect.dice} {effect.damage_type}", bool(found), True
            if isinstance(effect, Save) and f"DC {effect.dc}" not in derived:
                escape = effect.ability == "Strength" and f"escape DC {effect.dc}" in text
                found = escape or f"DC {effect.dc} {effect.ability}" in text
                yield f"{name} DC {effect.dc} {effect.ability}", found, True
        halves = any(isinstance(effect, Save) and effect.half for effect in effects)
        if any(isinstance(effect, Save) for effect in effects):
            said = re.search("half (as much|the)", text if halves else reference.text(name))
            yield f"{name} halves", halves, bool(said)


def recharges_and_uses(monster, reference):
    for block in reference.blocks:
        if block.section == "legendary_actions" or "spellcasting" in block.fields:
            continue
        usage, moves = block.fields.get("usage", {}), moves_named(monster, block.name)
        lowest, times = usage.get("min_value", 0), usage.get("times", int("rest_types" in usage))
        notes = notes_of(monster, block.name).lower()
        if moves:
            # A dragon's second breath is paid for from the pool of its first.
            pools = {cost.pool for move in moves for cost in move.costs}
            shared = [*moves, *(it for it in monster.actions if it.name in pools)]
            yield f"{block.name} recharge", max(getattr(it, "recharge", 0) for it in shared), lowest
        elif lowest:
            yield f"{block.name} recharge", bool(re.search(rf"recharg\D*{lowest}", notes)), True
        if times and moves:
            pools = {monster.pools.get(cost.pool) for move in moves for cost in move.costs}
            yield f"{block.name} uses", pools, {times}
        elif times:
            yield f"{block.name} uses", bool(re.search(TIMES[times], notes)), True


def multiattacks(monster, reference):
    def counted(steps):
        counts = Counter()
        for name, count in steps:
            counts[plain_name(name).removesuffix("s")] += count
        return counts

    def allowed_by(fields):
        options = fields.get("action_options", {}).get("from", {}).get("options", [])
        for steps in [option.get("items", [option]) for option in options] or [fields["actions"]]:
            rolled = (it for it in steps if it["type"] in ("melee", "ranged"))
            yield counted((step["action_name"], int(step["count"])) for step in rolled)

    rolls = [
        counted((it.name, 1) for it in action.effects if isinstance(it, Attack))
        for action in actions_of(monster)
        if action.time == "action"
    ]
    if monster.name in errata.ROUTINES:
        allowed = [counted(steps.items()) for steps in errata.ROUTINES[monster.name]]
    else:
        blocks = [block for block in reference.blocks if block.name == "multiattack"]
        allowed = [steps for block in blocks for steps in allowed_by(block.fields)]
    yield "not allowed", [it for it in rolls if it.total() > 1 and it not in allowed], []
    most = [max([1, *(it.total() for it in listed)]) for listed in (rolls, allowed)]
    yield "most attacks", *most


def legendary_actions(monster, reference):
    blocks = [block for block in reference.blocks if block.section == "legendary_actions"]
    played = {plain_name(it.name): it for it in actions_of(monster) if it.time == "legendary"}
    listed = {plain_name(it.name) for it in monster.traits if it.listed_as == "legendary"}
    yield "uses", monster.legendary_uses, LEGENDARY_USES if blocks else 0
    yield "names", {*played, *listed}, {block.name for block in blocks}
    for block in blocks:
        stated = re.search(r"Costs (\d)", block.fields["name"])
        cost = int(stated[1]) if stated else 1
        if action := played.get(block.name):
            paid = sum(it.uses for it in action.costs if it.pool == LEGENDARY_POOL)
            yield f"{block.name} cost", paid, cost
        elif stated:
            words = " ".join([notes_of(monster, block.name), *(it.name for it in monster.traits)])
            yield f"{block.name} cost", bool(re.search(rf"[Cc]osts {cost}", words)), True


def spellcasting(monster, reference):
    traits = reference.entry.get("special_abilities", [])
    casting = [trait["spellcasting"] for trait in traits if "spellcasting" in trait]
    ours = monster.caster
    yield "casts", bool(ours), bool(casting)
    if not (ours and casting):
        return
    uses = dict.fromkeys(ours.spells, "slots") | dict.fromkeys(ours.at_will, "at will")
    slots = {str(level): count for level, count in enumerate(ours.slots, 1) if count}
    if len(ours.spells) == sum(ours.slots) == 1:  # which is one casting a day
        uses[ours.spells[0]], slots = 1, {}
    theirs = {
        spell["name"].lower(): usage.get("times", usage["type"])
        for block in casting
        for spell in block["spells"]
        for usage in [spell.get("usage", {"type": "slots" if "slots" in block else 1})]
    }
    yield "spells", uses | dict(ours.per_day), theirs
    block = casting[-1]
    yield "slots", slots, {level: count for level, count in block.get("slots", {}).items() if count}
    yield "ability", ours.ability[:3].lower(), block["ability"]["index"]
    yield "level", ours.level, block.get("level", ours.level)
    yield "DC", ours.dc, block.get("dc", ours.dc)
    yield "attack", ours.attack, block.get("modifier", ours.dc - 8)


def own_words(monster, reference):
    """No note borrows six words in a row."""
    texts = [reference.entry.get("desc", ""), *(block.text for block in reference.blocks)]
    theirs = " ".join(re.findall(r"\w+", " ".join(texts).lower()))
    notes = [monster.summary, *(row.summary for row in monster.traits)]
    for note in notes + [row.details for row in (*monster.traits, *actions_of(monster))]:
        words = re.findall(r"[a-z]+", note.lower())
        runs = [" ".join(words[start : start + 6]) for start in range(len(words) - 5)]
        yield "borrowed", [run for run in runs if run in theirs], []


CHECKS = (
    *(head, armor, speeds, senses_and_languages, saves_and_skills, defences, named_parts),
    *(attack_rolls, dice_and_dcs, kinds_of_damage_and_save, recharges_and_uses, multiattacks),
    *(legendary_actions, spellcasting, own_words),
)


@pytest.mark.parametrize("check", CHECKS)
def test_every_monster_agrees_with_the_reference(check, references):
    faults = [
        f"{name}: {label}: ours is {ours}, theirs is {theirs}"
        for name, reference in references.items()
        for label, ours, theirs in check(SRD.monsters[name], reference)
        if ours != theirs
    ]
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_every_entry_is_found_by_its_name_and_every_row_has_an_entry(entries, references):
    assert len(entries) == 334
    assert [name for name in entries if not monster_called(SRD, name)] == []
    assert set(references) == set(SRD.bestiary)


def test_the_errata_are_still_faults_of_the_reference(entries):
    for (name, path), (wrong, _) in errata.FIELDS.items():
        table, key = place_of(entries[name], path)
        assert table.get(key) == wrong, (name, path)
    for name, (wrong, _) in errata.WORDS.items():
        actions = entries[name]["actions"] + entries[name].get("legendary_actions", [])
        assert any(wrong in action["desc"] for action in actions), name
