"""Effect kinds that give scores, proficiencies and feats, outright or by a choice."""

from collections.abc import Iterable, Mapping, Sequence

from app.rules.core.character import ABILITIES, Ability
from app.rules.core.refusal import Refusal
from app.rules.own_content.effects.fields import Field, Values, flag, number, one, several
from app.rules.own_content.effects.kind import FEATURES, EffectKind, Subject, fixed, gives
from app.rules.schema.compendium import Compendium
from app.rules.schema.features import ExpertiseChoice, Feature, ProficiencyChoice, ScoreChoice

SCORES, TRAINING = "Ability scores and feats", "Proficiencies"
ARMOR = {
    "light armor": "Light armour",
    "medium armor": "Medium armour",
    "heavy armor": "Heavy armour",
    "shields": "Shields",
}
WEAPON_GROUPS = ("simple weapons", "martial weapons")
_ALL_IF_NONE = "Leave them all unticked to allow any."


def base_weapons(compendium: Compendium) -> list[str]:
    """Return the kinds of weapon that there are."""
    return sorted({item.weapon.base for item in compendium.items.values() if item.weapon})


def skill_summaries(compendium: Compendium, names: Iterable[str]) -> dict[str, str]:
    """Return the named skills, or else all of them, as the options of a choice."""
    skills = [compendium.skills[name] for name in names or compendium.skills]
    return {skill.name: f"{skill.ability}. {skill.summary}" for skill in skills}


def _score_choice(subject: Subject, values: Values) -> Feature:
    bonus, abilities = values["bonus"], values["among"] or ABILITIES
    _check_count(values["count"], abilities)
    options = tuple(_raised(ability, bonus, save=values["save"]) for ability in abilities)
    explanation = f"Each score that you pick rises by {bonus}."
    key = subject.choice_key("scores")
    return gives(choices=(ScoreChoice(key, explanation, values["count"], options=options),))


def _raised(ability: Ability, bonus: int, *, save: bool) -> Feature:
    return Feature(
        f"{ability} +{bonus}{' with its save' * save}",
        f"{ability} rises by {bonus}{', and you are proficient in its saves' * save}.",
        bonuses={ability: bonus},
        proficiencies=(f"{ability} saves",) * save,
        repeatable=True,
    )


def _check_count(count: int, options: Sequence[str] | Mapping[str, str]) -> None:
    if count > len(options):
        raise Refusal(f"Tick at least {count} to choose from.", "among")


def _feat(subject: Subject, _values: Values) -> Feature:
    key = subject.choice_key("feat")
    return gives(choices=(ScoreChoice(key, "Take one feat.", table="feats", optional=True),))


def _proficient(_subject: Subject, values: Values) -> Feature:
    return gives(proficiencies=values["of"])


def _pick(subject: Subject, noun: str, count: int, among: Mapping[str, str]) -> Feature:
    _check_count(count, among)
    explanation = "You are proficient in what you pick."
    return gives(choices=(ProficiencyChoice(subject.choice_key(noun), explanation, count, among),))


def _skill_choice_fields(subject: Subject) -> Sequence[Field]:
    among = several("among", "Choose from", list(subject.compendium.skills), hint=_ALL_IF_NONE)
    return number("count", "How many", 1, 6, 1), among


def _skill_choice(subject: Subject, values: Values) -> Feature:
    among = skill_summaries(subject.compendium, values["among"])
    return _pick(subject, "skills", values["count"], among)


def _language_or_tool_choice(subject: Subject, values: Values) -> Feature:
    compendium, noun = subject.compendium, values["of"]
    among = dict.fromkeys(compendium.languages, "A language.") if "languages" in noun else {}
    among |= dict.fromkeys(compendium.tools, "A tool.") if "tools" in noun else {}
    return _pick(subject, noun, values["count"], among)


def _expertise(subject: Subject, values: Values) -> Feature:
    among = skill_summaries(subject.compendium, values["among"])
    _check_count(values["count"], among)
    explanation = "Your proficiency bonus counts twice for what you pick."
    choice = ExpertiseChoice(subject.choice_key("expertise"), explanation, values["count"], among)
    return gives(choices=(choice,))


def _ticks(label: str, options: Iterable[str]) -> Sequence[Field]:
    return (several("of", label, options, required=True),)


KINDS = (
    EffectKind(
        "score",
        "Raise an ability score",
        SCORES,
        FEATURES,
        fixed(one("ability", "Score", ABILITIES), number("bonus", "Rises by", -4, 4, 1)),
        lambda _subject, values: gives(bonuses={values["ability"]: values["bonus"]}),
        permanent=True,
    ),
    EffectKind(
        "score choice",
        "Raise ability scores of your choice",
        SCORES,
        FEATURES,
        fixed(
            number("count", "How many scores", 1, 6, 1),
            number("bonus", "Each rises by", 1, 2, 1),
            flag("save", "You also become proficient in its saving throws"),
            several("among", "Choose from", ABILITIES, hint=_ALL_IF_NONE, advanced=True),
        ),
        _score_choice,
    ),
    EffectKind(
        "feat",
        "A feat of your choice",
        SCORES,
        tuple(kind for kind in FEATURES if kind != "feat"),
        fixed(),
        _feat,
    ),
    EffectKind(
        "skills",
        "Proficiency in skills",
        TRAINING,
        FEATURES,
        lambda subject: _ticks("Skills", list(subject.compendium.skills)),
        _proficient,
    ),
    EffectKind(
        "skill choice",
        "Skills of your choice",
        TRAINING,
        FEATURES,
        _skill_choice_fields,
        _skill_choice,
    ),
    EffectKind(
        "expertise",
        "Expertise in skills",
        TRAINING,
        FEATURES,
        _skill_choice_fields,
        _expertise,
        hint="Your proficiency bonus counts twice, for skills in which you are proficient.",
    ),
    EffectKind(
        "save proficiency",
        "Proficiency in saving throws",
        TRAINING,
        FEATURES,
        fixed(*_ticks("Saves", [f"{ability} saves" for ability in ABILITIES])),
        _proficient,
    ),
    EffectKind(
        "armor",
        "Proficiency with armour or shields",
        TRAINING,
        FEATURES,
        fixed(*_ticks("Armour", ARMOR)),
        _proficient,
    ),
    EffectKind(
        "weapons",
        "Proficiency with weapons",
        TRAINING,
        FEATURES,
        lambda subject: _ticks("Weapons", (*WEAPON_GROUPS, *base_weapons(subject.compendium))),
        _proficient,
    ),
    EffectKind(
        "languages",
        "Languages",
        TRAINING,
        FEATURES,
        lambda subject: _ticks("Languages", list(subject.compendium.languages)),
        _proficient,
    ),
    EffectKind(
        "tools",
        "Proficiency with tools",
        TRAINING,
        FEATURES,
        lambda subject: _ticks("Tools", list(subject.compendium.tools)),
        _proficient,
    ),
    EffectKind(
        "language or tool choice",
        "Languages or tools of your choice",
        TRAINING,
        FEATURES,
        fixed(
            one("of", "Choose from", ("languages", "tools", "languages or tools")),
            number("count", "How many", 1, 6, 1),
        ),
        _language_or_tool_choice,
    ),
)
