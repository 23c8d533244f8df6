"""Check a round's narration from its text alone, against the events and the dice that were cast."""

import re
from collections import Counter

from app.narration.battle import narrate_round
from app.narration.log import hit_point_changes
from app.rules.core.roller import Roller
from app.rules.engine import events

NUMBER = r"−?\d+"
DICE = r"(\d*)d(\d+) \(([^)]*)\)"
TERM = rf"(?:\d*d\d+ \([^)]*\)|{NUMBER}(?: \([^)]*\))?)"
EQUATION = re.compile(rf"(?<=: )({TERM}(?: [+−] {TERM})*) = ({NUMBER})")
STEPS = {
    "halved": lambda amount: amount // 2,
    "doubled": lambda amount: amount * 2,
    "cut": lambda _amount: 0,
    "raised": lambda amount: max(0, amount),
}
BAD_GRAMMAR = re.compile(
    r"[{}\[\]|\0]|None|  | [.,]|\.\.|\( |^\W"
    r"|\b[Aa] (?!uni|one\b)[aeiou]|\b[Aa]n [^aeiouh]|\b[Tt]he (?:the|a|an)\b|\b(\w+) \1\b"
    r"|(?<![su])s's|wolfs|[^aeiou]ys\b|\b1 (?:\w+ )?hit points|\bone (?:hits|tries)|\bone times"
    r"|'s? (?:claws|talons|tusks|horns|hooves|tentacles|teeth|coils|beaks) (?:is|\w+[^s]s)\b"
    r"|'s? (?:assassinate|biting|constrict|smother|terrify|engulf|multiattack)\b"
    r"|\b(?:uses|comes into play)\b"
)


class Recorder:
    """A source that keeps every die of another as (sides, face)."""

    def __init__(self, source):
        self.source, self.choice, self.rolled = source, source.choice, []

    def randint(self, low, sides):
        self.rolled.append((sides, self.source.randint(low, sides)))
        return self.rolled[-1][1]


def recording(roller):
    return Roller(Recorder(roller.source))


def proofread(battle, roller, play):
    """Call ``play`` for some events, check all that is said of them, and return the lines."""
    before, roller.source.rolled = [fighter.hp for fighter in battle.fighters], []
    happened = play()
    lines = narrate_round(happened, battle.round)
    sums = [row for line in lines for row in line["sums"].splitlines()]
    for row in sums:
        check_arithmetic(row)
    check_against_events(sums, happened)
    assert not Counter(roller.source.rolled) - Counter(dice_shown(sums)), sums
    changes = {it.index: it.hp - hp for it, hp in zip(battle.fighters, before, strict=True)}
    assert hit_point_changes(lines) == {index: hp for index, hp in changes.items() if hp}
    story = " ".join(line["text"] for line in lines)
    told = sum(numbers(" ".join(re.findall(r"((?:\d+(?:, | and )?)+) damage", story))))
    assert told == sum(it.total for it in every(happened, events.DamageTaken)), story
    check_grammar(story, happened, [hero.name for hero in battle.heroes])
    return lines


def check_arithmetic(row):
    """Work out a line's sum, and see that its verdict follows."""
    equations = EQUATION.findall(row)
    assert len(equations) == row.count(" = "), row
    for terms, total in equations:
        assert evaluate(terms) == number(total), row
    if against := re.search(rf"= ({NUMBER}) against (?:AC|DC|Perception) (\d+): (.*)", row):
        total, needed, verdict = against.groups()
        succeeds = verdict.startswith(("a hit", "a critical hit", "saved", "hidden", "broken"))
        assert succeeds == (number(total) >= int(needed)) or ", because of " in verdict, row
    if "because of the natural" in row:
        assert re.search(r"a miss, .* natural 1$|hit, .* natural (18|19|20)$", row), row


def evaluate(terms):
    def value_of_dice(match):
        count, sides, faces = int(match[1] or 1), int(match[2]), faces_in(match[3])
        assert len(faces) == count, terms
        assert all(1 <= face <= sides for face in faces), terms
        check_choice_of_d20(match[3])
        return str(sum(faces))

    bare = re.sub(r" \([^)]*\)", "", re.sub(DICE, value_of_dice, terms))
    return sum(map(int, re.findall(r"[+-]?\d+", bare.replace("−", "-").replace(" ", ""))))


def faces_in(brackets):
    return [int(face) for face in brackets.partition(",")[0].split(" + ")]


def check_choice_of_d20(brackets):
    if ", of " in brackets:
        faces = numbers(brackets.partition(", of ")[2])
        if "lucky" in brackets:
            faces.remove(1)
        assert faces_in(brackets) == [max(faces) if "with advantage" in brackets else min(faces)]


def dice_shown(sums):
    for row in sums:
        for _, sides, brackets in re.findall(DICE, row):
            faces = numbers(brackets.partition(", of ")[2]) or faces_in(brackets)
            rerolled = re.search(r"after rerolling ((?:\d+(?:, | and )?)+)", row)
            yield from ((int(sides), it) for it in faces + numbers(rerolled[1] if rerolled else ""))


def check_against_events(sums, happened):
    text = "\n".join(sums)
    attacks = re.findall(rf"= ({NUMBER}) against AC (\d+): a (miss)?", text)
    assert [(number(total), int(ac), not miss) for total, ac, miss in attacks] == [
        (it.roll.total, it.armor_class, it.hit) for it in every(happened, events.AttackRolled)
    ]
    saves = re.findall(r"against DC (\d+): (saved|failed)", text)
    assert [(int(dc), verdict == "saved") for dc, verdict in saves] == [
        (it.dc, it.made) for it in every(happened, events.SaveRolled)
    ]
    wounds = every(happened, events.DamageTaken)
    damage = [damage_in(row) for row in sums if row.startswith("Damage: ")]
    assert damage == [roll.suffered for wound in wounds for roll in wound.damage_rolls]
    assert [number(it) for it in re.findall(rf"Damage in all: .* = ({NUMBER})", text)] == [
        wound.total
        for wound in wounds
        if len(wound.damage_rolls) > 1
        or wound.total != wound.damage_rolls[0].suffered
        or wound.adjustments
    ]
    healed = [numbers(row)[-1] for row in sums if row.startswith("Healing: ")]
    assert healed == [it.amount for it in every(happened, events.Healed) if not it.temporary]
    tallies = re.findall(r"'s? hit points: \d+ [+−] \d+ = .*?(\d+)$", text, re.MULTILINE)
    assert list(map(int, tallies)) == list(hit_points_after(happened)), text


def hit_points_after(happened):
    for event in happened:
        if isinstance(event, events.DamageTaken) and event.total > event.temporary_hp_before:
            yield event.hp
        elif isinstance(event, events.Healed) and event.amount and not event.temporary:
            yield event.after
        elif isinstance(event, events.Revived | events.StruckDown):
            yield event.hp if isinstance(event, events.Revived) else 0


def damage_in(row):
    """Follow a line of damage from its roll through each halving, and return what is left."""
    amount = number(re.search(rf"(?:= |^Damage: )({NUMBER})(?![\dd])", row)[1])
    for step, result in re.findall(r", (\w+) to (\d+) ", row):
        amount = STEPS[step](amount)
        assert amount == int(result), row
    return amount


def check_grammar(story, happened, heroes):
    assert not BAD_GRAMMAR.search(story), (BAD_GRAMMAR.search(story)[0], story)
    assert story.endswith(tuple('.!?"”')), story
    for start in re.findall(r"(?:^|[.!] )([a-z].{0,40})", story):
        assert start.startswith(tuple(heroes)), story
    for name in heroes:
        assert name[0].isupper() or name.capitalize() not in story, story
    for applied in every(happened, events.ConditionApplied):
        if not applied.active.condition.adjective:
            name = re.escape(applied.active.condition.name)
            assert not re.search(rf"\b(is|are) (no longer )?{name}\b", story), story


def every(happened, kind):
    return [event for event in happened if isinstance(event, kind)]


def number(text):
    return int(text.replace("−", "-"))


def numbers(text):
    return [int(found) for found in re.findall(r"\d+", text)]
