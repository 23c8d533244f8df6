"""Rolling whatever the player names: a figure on the sheet, or typed dice."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import partial

from app.rules.core.character import ABILITIES, Character
from app.rules.core.notation import DiceTerm, Notation, parse_notation
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.schema.actions import Attack, Ending
from app.rules.schema.compendium import Compendium
from app.rules.sheet import tracking
from app.rules.sheet.breakdown import Term
from app.rules.sheet.sheet import Sheet
from app.rules.table.attacks import roll_weapon, roll_weapon_damage, weapon_blows
from app.rules.table.d20_rolls import Tester, roll_check, roll_plain_save, roll_save
from app.rules.table.effect_rolls import Blow, roll_attack
from app.rules.table.effects import end_on
from app.rules.table.now import active_effects, sheet_now, stats_now
from app.rules.table.rolls import MODES, TableRoll, dice_part, flat_parts, new_roll

# A way to roll something, and the endings that the roll brings about.
Figure = tuple[Callable[[], TableRoll], tuple[Ending, ...]]

_ATTACKING: tuple[Ending, ...] = ("attack", "hostility")
_SYNONYMS = {ability[:3].lower(): ability.lower() for ability in ABILITIES} | {
    "saving": "save",
    "throw": "",
    "check": "",
}
_PLAIN_D20 = DiceTerm(sign=1, number=1, sides=20, keep=1)


def roll_named(
    compendium: Compendium, character: Character, name: str, mode: int, roller: Roller
) -> TableRoll:
    """Roll a figure or dice, named in any letter case, and use up what the roll uses.

    ``mode`` is the ADVANTAGE or DISADVANTAGE that the player asks for.
    """
    sheet = sheet_now(compendium, character)
    tester = Tester(stats_now(compendium, character), roller, mode, sheet)
    figures = {_key(title): figure for title, figure in _figures(character, sheet, tester)}
    if figure := figures.get(_key(name)) or figures.get(_spelt_out(name)):
        make_roll, endings = figure
        roll = make_roll()
        roll["notes"] += _end_effects(compendium, character, endings if roll["d20"] else ())
        if roll["damage"]:
            lasting = active_effects(compendium, character)
            used = (it.effect.name for it in lasting if "hit" in it.condition.ends_on)
            roll["notes"] += [f"If it hits, end {effect}." for effect in used]
        return roll
    if notation := parse_notation(name):
        return roll_notation(name.lower(), notation, mode, roller)
    raise Refusal(_unknown(name, sheet, list(figures)), "roll")


def roll_death_save(
    compendium: Compendium, character: Character, roller: Roller
) -> tuple[TableRoll, int]:
    """Roll a death save and mark it on the character. Return the record and the face."""
    sheet = sheet_now(compendium, character)
    tester = Tester(stats_now(compendium, character), roller, sheet=sheet)
    roll, face = roll_plain_save("death save", tester)
    tracking.death_save(character, face, roll["total"] - face)
    roll["notes"] += _end_effects(compendium, character, ("save",))
    return roll, face


def roll_notation(title: str, notation: Notation, mode: int, roller: Roller) -> TableRoll:
    """Roll typed dice. ``mode`` applies to the first plain d20, and nothing of the hero's does."""
    terms = list(notation.dice)
    applies = bool(mode) and _PLAIN_D20 in terms
    if applies:
        terms[terms.index(_PLAIN_D20)] = _PLAIN_D20._replace(number=2, highest=mode > 0)
    parts = []
    for term in terms:
        faces, dropped = term.roll(roller)
        parts.append(dice_part(term.sides, faces, dropped=dropped, sign=term.sign))
    roll = new_roll(title, [*parts, *flat_parts([Term(notation.bonus, "")])])
    d20s = (part for part in parts if part["sides"] == 20 and len(part["faces"]) == 1)
    roll["d20"] = next((part["faces"] + part["dropped"] for part in d20s), [])
    roll["mode"] = MODES[mode if applies else 0]
    if mode and not applies:
        roll["notes"].append(f"{MODES[mode].capitalize()} applies only to a single d20.")
    return roll


def _figures(character: Character, sheet: Sheet, tester: Tester) -> Iterator[tuple[str, Figure]]:
    """Yield all that can be rolled, by name. Of two with one name, the later counts."""
    for name, blow in weapon_blows(sheet, tester.stats).items():
        attack = partial(roll_weapon, name, blow, sheet.compendium, character, tester)
        yield name, (attack, _ATTACKING)
        yield f"{name} damage", (partial(roll_weapon_damage, name, blow, tester), ())
    for name, blow in _spell_attacks(sheet, tester):
        yield name, (partial(roll_attack, name, blow, tester), _ATTACKING)
    checks = [(f"{ability} check", ability, "") for ability in ABILITIES]
    checks += [(name, skill.ability, name) for name, skill in sheet.compendium.skills.items()]
    checks += [("initiative", "Dexterity", "initiative")]
    checks += [
        (f"{ability} {name}", ability, name)
        for name in (*sheet.compendium.skills, *sheet.training["tools"])
        for ability in ABILITIES
    ]
    for title, ability, name in checks:
        check = partial(roll_check, title, sheet, tester, ability, name)
        yield title.removesuffix(" check"), (check, ("check",))
    for ability in ABILITIES:
        title = f"{ability} save"
        yield title, (partial(roll_save, title, sheet, tester, ability), ("save",))


def _spell_attacks(sheet: Sheet, tester: Tester) -> Iterator[tuple[str, Blow]]:
    """Yield a bare spell attack for each class, and the attack of each spell that is free."""
    for index, (class_name, casting) in enumerate(sheet.casting.items()):
        bonus, terms = casting.attack_bonus
        blow = Blow(Attack("spell attack", (), bonus, ranged=True, spell=True), terms)
        yield f"{class_name} spell attack", blow
        if not index:
            yield "spell attack", blow
    for action in (*tester.stats.actions.values(), *tester.stats.bonus_actions.values()):
        if action.kind == "spell" and not action.costs:
            attacks = [effect for effect in action.effects if isinstance(effect, Attack)]
            yield from ((action.name, Blow(attack)) for attack in attacks[:1])


def _end_effects(
    compendium: Compendium, character: Character, endings: tuple[Ending, ...]
) -> list[str]:
    return [f"That ends {effect}." for effect in end_on(compendium, character, endings)]


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


def _spelt_out(name: str) -> str:
    """Return a name such as "dex saving throw" as the sheet has it."""
    return " ".join(filter(None, (_SYNONYMS.get(word, word) for word in _key(name).split())))


def _unknown(name: str, sheet: Sheet, figures: list[str]) -> str:
    if any(castable.spell.name == _key(name) for castable in sheet.spells):
        return f"Cast {_key(name)} from your spells, which rolls its dice."
    item = sheet.compendium.items.get(_key(name))
    if item and item.weapon:
        return f"To attack with a weapon, equip it first: {item.name} is not in hand."
    if close := get_close_matches(_key(name), figures, n=1, cutoff=0.75):
        return f"There is nothing of that name to roll. Did you mean {close[0]}?"
    return "Name a skill, an ability, a save or an attack, or type dice such as 2d6+3."
