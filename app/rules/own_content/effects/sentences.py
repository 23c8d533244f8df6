"""The parts of a row, in a player's words."""

from collections.abc import Iterable, Mapping

from app.rules.core.character import ABILITIES, Ability
from app.rules.core.dice import NO_DICE
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cost,
    Cure,
    Damage,
    Effect,
    Heal,
    Paid,
    Save,
    Special,
    Trigger,
)
from app.rules.schema.amounts import Amount, ByLevel, Sum
from app.rules.schema.damage_types import DAMAGE_TYPES, NONMAGICAL
from app.rules.schema.features import (
    UNLIMITED,
    Choice,
    ExpertiseChoice,
    FeatureChoice,
    ProficiencyChoice,
    ScoreChoice,
    SpellChoice,
    SpellGrant,
    Uses,
)
from app.rules.schema.modifiers import Modifier, When

MAX_OPTIONS_NAMED = 6
MAX_STEPS_NAMED = 4

# ``bonus`` is the value with its sign.
_STATS = {
    "armor class": "{bonus} to armour class",
    "unarmored armor class": "armour class is {value}",
    "least armor class": "armour class is at least {value}",
    "speed": "{bonus} feet of speed",
    "darkvision": "darkvision to {value} feet",
    "least speed": "your speed is at least {value} feet",
    "extra darkvision": "{bonus} feet of darkvision",
    "proficiency bonus": "{bonus} to your proficiency bonus",
    "spell save DC": "{bonus} to your spell save DC",
    "adjustment": "{bonus} to {of}",
    "initiative": "{bonus} to initiative",
    "hit points": "{bonus} to your hit point maximum",
    "saves": "{bonus} to {of} saves",
    "checks": "{bonus} to {of} checks",
    "untrained checks": "{bonus} to {of} checks in which you are not proficient",
    "weapon attack": "{bonus} to hit on {of} attacks",
    "weapon damage": "{bonus} to the damage of {of} attacks",
    "spell attack": "{bonus} to spell attacks",
    "attacks": "you make {value} attacks with one action",
    "martial arts": "martial arts, with a die whose sides are {value}",
    "natural weapon": "your unarmed strike deals 1d{value} {of} damage",
    "weapon ability": "you may use {of} to hit and for damage",
    "off-hand ability": "a second weapon adds your ability modifier to its damage",
    "critical range": "critical hits come on {value} more of the d20's faces",
    "critical dice": "{bonus} weapon dice on a melee critical hit",
    "damage reroll": "reroll two-handed damage dice that show {value} or less",
    "attack die": "a die on attack rolls ({bonus} at most)",
    "save die": "a die on saves ({bonus} at most)",
    "check die": "a die on checks ({bonus} at most)",
    "speed percent": "your speed is {value}% of what it was",
    "imbued weapon": "a {of} deals 1d{value}, and may use your spellcasting ability",
    "least trained d20": "a proficient check's d20 counts as at least {value}",
    "score as least check": "your {of} checks total at least your score",
    "lucky": "reroll a 1 on a d20",
    "advantage": "advantage on {of}",
    "disadvantage": "disadvantage on {of}",
    "resistance": "resistance to {of} damage",
    "vulnerability": "vulnerability to {of} damage",
    "fails": "fails {of}",
    "state": "{of}",
}
ROLL_WORDS = {
    "saves against charmed": "saves against being charmed",
    "saves against frightened": "saves against being frightened",
    "mental saves against magic": "Intelligence, Wisdom and Charisma saves against magic",
    "attacks beside an ally": "attacks while an ally is with you",
    "melee attacks against": "melee attacks against you",
    "ranged attacks against": "ranged attacks against you",
    "seen attacks against": "attacks against you by those you can see",
}
_UNNARROWED = {"weapon attack": "weapon", "weapon damage": "weapon"}
WHEN: dict[When, str] = {
    "armored": "in armour",
    "unarmored": "without armour",
    "unarmored, no shield": "without armour or a shield",
    "no heavy armor": "without heavy armour",
    "armor too heavy": "in armour that is too heavy for you",
    "ranged": "with a ranged weapon",
    "melee": "with a melee weapon",
    "one hand": "with a melee weapon in one hand and no other",
    "not two-handed": "with a weapon that is not two-handed",
    "strength melee": "in melee, with Strength",
}
_HITS = {
    "": "a hit",
    "melee": "a melee hit",
    "melee weapon": "a melee weapon hit",
    "heavy melee": "a heavy melee weapon hit",
    "ranged": "a ranged weapon hit",
    "sneak attack": "a finesse or ranged hit, with advantage or beside an ally",
    "ally": "a weapon hit beside an ally",
    "wounded": "a weapon hit on a wounded foe",
    "charge": "a melee hit in the first round",
}
# ``bonus`` is the trigger's dice and what it adds to them.
_MECHANICS = {
    "add_bonus_attacks": "attacks as a bonus action: {bonus}",
    "add_damage": "add {bonus} to the damage of {names}",
    "raise_armor_class": "add {bonus} to armour class against a hit",
    "reduce_damage": "take {bonus} less damage from a hit",
    "halve_damage": "halve the damage of a hit",
    "survive": "drop to 1 hit point instead of 0",
    "trade_accuracy": "you may take {bonus} to hit, to add {effects} on {hit}",
    "pay_on_hit": "on {hit}, you may add {effects}",
    "spend_slot_on_hit": "spend a spell slot on a melee weapon hit for {effects}, or more",
}
_ROWS = {
    "subraces": "subrace",
    "subclasses": "subclass",
    "backgrounds": "background",
    "feats": "feat",
}
# A choice's key says what kind of proficiency it offers.
_PROFICIENCIES = ("skill", "language", "tool", "instrument")
_CASTINGS = {
    "slot": "",
    "at will": ", at will",
    "pool": ", once for each {rest} rest",
    "slot and pool": ", with a slot, once for each {rest} rest",
    "ritual": ", as a ritual",
}


def sentence(words: str) -> str:
    """Return words with a capital, single spaces and a full stop."""
    words = " ".join(words.split())
    return f"{words[:1].upper()}{words[1:].removesuffix('.')}."


def _phrase(text: str) -> str:
    return f"{text[:1].lower()}{text[1:].removesuffix('.')}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Return words as a list in prose.

    >>> listed(["acid", "cold", "fire"])
    'acid, cold and fire'
    """
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def amount_words(amount: Amount) -> str:
    """Return an amount in words.

    >>> amount_words(Sum(base=13, abilities=("Dexterity",))), amount_words(Sum(level=2))
    ('13 + your Dexterity modifier', '2 for each level')
    """
    if isinstance(amount, ByLevel):
        steps = [f"{value} from level {level}" for level, value in sorted(amount.steps.items())]
        return ", ".join(steps) if len(steps) <= MAX_STEPS_NAMED else f"{steps[0]}, to {steps[-1]}"
    if not isinstance(amount, Sum):
        return str(amount)
    terms = [str(amount.base)] if amount.base else []
    terms += [f"your {ability} modifier" for ability in amount.abilities]
    terms += _multiple(amount.proficiency, "proficiency bonus", "{:g} times your {}")
    terms += _multiple(amount.level, f"{amount.of} level".strip(), "{:g} for each {}")
    return " + ".join(terms) or "0"


def _multiple(share: float, noun: str, pattern: str) -> list[str]:
    usual = {1.0: f"your {noun}", 0.5: f"half your {noun}", 1 / 3: f"a third of your {noun}"}
    return [usual.get(share, pattern.format(share, noun))] if share else []


def modifier_words(modifier: Modifier) -> str:
    """Return a modifier in words."""
    match modifier:
        case Modifier(stat="critical range", value=int(faces)):
            return f"a roll of {20 - faces} or more is a critical hit"
        case Modifier(stat="immunity"):
            return immunity_words(modifier.of)
    value = amount_words(modifier.value)
    bonus = value if value[0] == "-" else f"+{value}" if value[0].isdigit() else f"add {value}"
    of = ROLL_WORDS.get(modifier.of, modifier.of) or _UNNARROWED.get(modifier.stat, "all")
    words = _STATS[modifier.stat].format(value=value, bonus=bonus, of=of)
    return f"{words} {WHEN[modifier.when]}" if modifier.when else words


def immunity_words(name: str) -> str:
    """Return immunity to a type of damage, or to a condition, in words."""
    is_damage = name in (*DAMAGE_TYPES, *NONMAGICAL)
    return f"immunity to {name} damage" if is_damage else f"you cannot be {name}"


def bonuses_words(bonuses: Mapping[Ability, int]) -> str:
    """Return bonuses to ability scores in words."""
    return listed(f"{bonus:+} {ability}" for ability, bonus in bonuses.items())


def uses_words(uses: Uses) -> str:
    """Return a pool of uses in words."""
    size = "no limit" if uses.size == UNLIMITED else amount_words(uses.size)
    return f"uses of {uses.pool} for each {uses.rest} rest: {size}"


def choice_words(choice: Choice) -> str:
    """Return a choice in words."""
    count = amount_words(choice.count)
    match choice:
        case SpellChoice():
            noun = {None: "spells", 0: "cantrips"}.get(choice.level, f"level {choice.level} spells")
            source = "" if choice.source == "own" else f" from the {choice.source} list"
            source = source.replace("the any", "any")
            return f"{noun} {'prepared' if choice.prepared else 'of your choice'}{source}: {count}"
        case FeatureChoice(table="") if words := _score_choice_words(choice):
            return words
        case FeatureChoice(table="") if len(choice.options) <= MAX_OPTIONS_NAMED:
            return f"choose {count} of {listed(option.name for option in choice.options)}"
        case FeatureChoice(options=()) if choice.table:
            return f"{_counted(count, _ROWS[choice.table])} of your choice"
        case ScoreChoice(table="feats"):
            return "higher ability scores, or a feat"
        case ExpertiseChoice():
            return f"expertise in {_among(choice, count, 'skill')}"
        case ProficiencyChoice():
            nouns = [noun for noun in _PROFICIENCIES if noun in choice.key]
            return f"proficiency in {_among(choice, count, *nouns or ['thing'])}"
    return f"choose {count} for {choice.key}"


def _score_choice_words(choice: FeatureChoice) -> str:
    """Return a choice in words if each option raises a score by the same amount, or else ""."""
    raises = {tuple(option.bonuses.values()) for option in choice.options}
    if len(raises) != 1 or len(bonuses := raises.pop()) != 1:
        return ""
    count = amount_words(choice.count)
    scores = f"{_counted(count, 'ability score')} of your choice"
    if len(choice.options) < len(ABILITIES):
        scores = f"{count} of {listed(name for each in choice.options for name in each.bonuses)}"
    saves = ", with proficiency in its saves" if choice.options[0].proficiencies else ""
    return f"{bonuses[0]:+} to {scores}{saves}"


def _among(choice: Choice, count: str, *nouns: str) -> str:
    if len(choice.among) <= MAX_OPTIONS_NAMED:
        return f"{count} of {listed(choice.among)}"
    return f"{_counted(count, *nouns)} of your choice"


def _counted(count: str, *nouns: str) -> str:
    return f"{count} {listed((noun if count == '1' else f'{noun}s' for noun in nouns), 'or')}"


def grant_words(grant: SpellGrant) -> str:
    """Return granted spells in words."""
    casting = grant.casting
    spells = "; ".join(
        listed(names) + (f" from level {level}" if level > 1 else "")
        for level, names in grant.spells.items()
    )
    verb = "always prepared:" if casting.always_prepared else "you can cast"
    ability = f", with {casting.ability}" if casting.ability else ""
    return f"{verb} {spells}{_CASTINGS[casting.how].format(rest=casting.rest)}{ability}"


def action_words(action: Action) -> str:
    """Return an action in words."""
    time = "an action" if action.time == "action" else f"a {action.time} action"
    return f"{action.name}, as {time}{_cost_words(action.costs)}: {outcome_words(action)}"


def outcome_words(action: Action) -> str:
    """Return what an action does, and to how many."""
    match action.effects:
        case (Apply(condition=lasting),) if lasting.name == action.name:
            return f"while it lasts: {_phrase(lasting.summary)}"
    times = "" if action.repeats == 1 else f" (times: {amount_words(action.repeats)})"
    targets = f", for up to {action.targets} targets" if action.targets > 1 else ""
    return f"{_effects_words(action.effects)}{times}{targets}"


def trigger_words(trigger: Trigger) -> str:
    """Return a trigger in words. One with a rare mechanic is only named."""
    effects = _effects_words(trigger.effects)
    hit = _HITS.get(trigger.when, "a weapon hit")
    if trigger.mechanic in _MECHANICS:
        terms = [str(trigger.dice)] * any(trigger.dice)
        terms += [amount_words(trigger.plus)] if trigger.plus else []
        words = _MECHANICS[trigger.mechanic].format(
            bonus=" + ".join(terms), effects=effects, hit=hit, names=listed(trigger.names)
        )
    elif (trigger.mechanic, trigger.on) == ("effects", "hit"):
        words = f"on {hit}, add {effects}"
    else:
        words = f"{trigger.name}: {effects}" if effects else f"{trigger.name}, in battles"
    limits = ", once a round" * trigger.once + ", as a reaction" * trigger.reaction
    return f"{words}{limits}{_cost_words(trigger.costs)}"


def _cost_words(costs: Iterable[Cost]) -> str:
    return "".join(
        f", for {cost.uses} {'use' if cost.uses == 1 else 'uses'} of {cost.pool}" for cost in costs
    )


def _effects_words(effects: Iterable[Effect]) -> str:
    return ", and ".join(map(effect_words, effects))


def effect_words(effect: Effect) -> str:
    """Return one step of an action in words."""
    match effect:
        case Attack():
            reach = f"{'ranged' if effect.ranged else 'melee'}{' spell' * effect.spell}"
            bonus = f" at {effect.bonus:+}" if effect.bonus else ""
            return f"a {reach} attack{bonus} for {_effects_words(effect.on_hit)}"
        case Save():
            dc = f" (DC {effect.dc})" if effect.dc else ""
            half = ", with half damage on a success" * effect.half
            return f"{effect.ability} save{dc} or {_effects_words(effect.on_fail)}{half}"
        case Damage():
            return _rolled_words(effect, f"{effect.damage_type} damage".strip())
        case Heal():
            return _rolled_words(effect, "temporary hit points" if effect.temporary else "healing")
        case Apply():
            return f"{effect.condition.name} ({_phrase(effect.condition.summary)})"
        case Cure():
            return f"an end to being {listed(effect.conditions, 'or')}"
        case Paid():
            return _effects_words(effect.effects)
        case Special():
            return _effects_words(effect.effects) or "an effect of its own"


def _rolled_words(effect: Damage | Heal, noun: str) -> str:
    terms = [str(effect.dice)] if effect.dice != NO_DICE or not effect.plus else []
    terms += [amount_words(effect.plus)] if effect.plus else []
    words = f"{' + '.join(terms)} {noun}"
    if effect.only:
        words += f" ({listed(effect.only, 'or')} only)"
    if effect.number:
        words += f" (dice: {amount_words(effect.number)})"
    if effect.per_slot != NO_DICE:
        words += f" ({effect.per_slot} more for each higher slot)"
    return words
