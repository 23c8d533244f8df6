"""Reads what an attack or a saving throw does, from the sentences that books usually use.

Each sentence is read from its start, and only as far as it follows a known wording. So damage that
hangs on an unknown "if" is never played as though it were certain.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from app.formats.stat_block.notation import (
    ABILITY,
    AMOUNT,
    DAMAGE_TYPE,
    ability_of,
    dice_of,
    pattern,
)
from app.rules.schema.actions import DAY, MINUTE, Apply, Condition, Damage, Effect, Save, Special
from app.rules.schema.damage_types import DAMAGE_TYPES
from app.rules.schema.monsters import CREATURE_TYPES, SIZES
from app.rules.schema.spells import stated_rounds
from app.rules.schema.traversal import rewritten

_CONDITIONS = {
    "paralysed": "paralyzed",
    "unconscious": "asleep",
    **{name: name for name in ("blinded", "charmed", "frightened", "grappled", "incapacitated")},
    **{name: name for name in ("paralyzed", "poisoned", "prone", "restrained", "stunned")},
}
_CONDITION = f"(?:{'|'.join(_CONDITIONS)})"
_TARGET = r"(?:it|(?:the|a|that|each) (?:target|creature))"
_JOINER = rf"[, ]{{0,2}}(?:(?:and|plus) )?(?:{_TARGET} )?"
_DAMAGE = pattern(
    rf"{_JOINER}(?:takes? |taking )?(?:an extra )?(?P<amount>{AMOUNT}) (?P<type>{DAMAGE_TYPE})"
    rf"(?: or {DAMAGE_TYPE})? damage(?! (?:at the|for e|each|every|per |when|if ))"
)
_AFFLICTION = pattern(
    rf"{_JOINER}(?:(?:be|is|becomes?|falls?|ha(?:s|ve) the) )?"
    r"(?:(?:also|magically|knocked) ){0,2}"
    rf"(?P<name>{_CONDITION})(?: condition)?(?: \(escape DC (?P<escape>\d{{1,2}})\))?"
    r"(?: (?P<lasts>for \d{1,2} (?:round|minute|hour|day)s?"
    r"|until the (?:start|end) of [\w' -]{1,40}? next turn|until (?:the|this) grapple ends))?"
)
# What is passed over to reach the rest of a sentence. The first is a choice that the table makes.
_TWO_HANDS = pattern(
    rf",? (?:or )?(?P<amount>{AMOUNT}) \w{{4,11}} damage (?:if|when) (?:used|wielded) "
    r"(?:with|in) two hands(?: to make a melee attack)?"
)
_ASIDE = pattern(
    rf"{_JOINER}(?:(?:be|is) )?(?:deafened|(?:pushed|pulled|flung) [\w ]{{1,60}}?)(?= and )"
)
_GUARD = pattern(
    r"if the target is (?:an? )?(?:(?P<size>\w{4,10}) or smaller ?)?"
    r"(?:creature|(?P<only>humanoid))?"
    r"(?: other than (?P<spared>[\w ]{1,40}))?, "
)
_SAVE = pattern(
    rf"(?:must (?:then )?(?:succeed on|make(?: on)?)|makes) an? DC ?(?P<dc>\d{{1,2}}) "
    rf"(?P<ability>{ABILITY}) sav(?:e|ing throw)(?P<magic> against this magic)?"
    r"(?: against (?:disease|poison))?(?: or\b|,)?"
)
_SAVE_2024 = pattern(rf"(?P<ability>{ABILITY}) saving throw: DC (?P<dc>\d{{1,2}})(?P<magic>)")
_FAILURE = pattern(r"on a fail(?:ed save|ure),|failure:")
_ON_FAILURE = pattern(r" on a fail(?:ed save|ure)")
_HALF = pattern(
    r"(?:,? (?:or|and) |success: |(?:on a success(?:ful save)?|if the saving throw is successful), "
    rf"{_TARGET} takes )(?:only )?half (?:as much |the )?(?:\w{{4,11}} )?damage(?: only)?"
    r"(?: on a success(?:ful (?:one|save))?)?(?: and isn't [\w ]{1,40})?"
)
_REPEAT = pattern(r"repeats? the sav(?:e|ing throw) (?:at the end of|on) each of its turns")
_HELD = pattern(r"until (?:this|the) grapple ends, the (?:target|creature) is restrained")
_WORSE = pattern(r"damage|blinded|advantage|automatically")
_ESCAPE = pattern(r"DC (\d{1,2}) Strength(?: \(Athletics\))? check")
_DRAIN = pattern(
    rf"{_TARGET}(?:'s| must succeed on a DC (?P<dc>\d{{1,2}}) Constitution saving throw or"
    r"(?: have)? its) hit point maximum (?:is )?reduced by an amount equal to the damage taken"
)
_SUBJECT = pattern(rf"[, ]{{0,2}}(?:and )?{_TARGET} ")


@dataclass
class Prose:
    """The effects in some sentences, and the sentences that they do not wholly stand for."""

    conditions: Mapping[str, Condition]
    effects: list[Effect] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # understood, but only of use at a table

    def read_hit(self, sentences: Sequence[str]) -> None:
        """Read what follows "Hit:"."""
        first, *others = sentences
        effects, rest = self._outcome(first)
        self.effects += effects
        self._keep(self._rider(rest))
        self._read_on(others)

    def read_save(self, sentences: Sequence[str]) -> str:
        """Read an action that forces a save, and return the words that say whom it catches."""
        for at, sentence in enumerate(sentences):
            if save := _SAVE.search(sentence) or _SAVE_2024.match(sentence):
                rest = self._save(sentence[save.start() :]) or ""
                is_2024 = save.re is _SAVE_2024  # which says whom it catches after the DC
                self._keep("" if is_2024 else rest)
                self._read_on(sentences[at + 1 :])
                return " ".join((*sentences[:at], sentence[: None if is_2024 else save.start()]))
        return ""

    def _read_on(self, sentences: Sequence[str]) -> None:
        for sentence in sentences:
            rest = self._sequel(sentence)
            self._keep(self._rider(sentence) if rest is None else rest)
        if escape := _ESCAPE.search(" ".join(sentences)):
            self.effects = [_escapable(effect, int(escape[1])) for effect in self.effects]
        for save in [it for it in self.effects if isinstance(it, Save) and not it.on_fail]:
            self.effects.remove(save)
            self.unread.insert(0, f"A DC {save.dc} {save.ability} save.")

    def _keep(self, rest: str) -> None:
        """Keep a sentence, or what is left of one."""
        if rest := rest.strip(" .,"):
            self.unread.append(f"{rest}." if rest[0].isupper() else f"…{rest}.")

    def _rider(self, text: str) -> str:
        """Read something more that a hit does, and return the text that is left."""
        guard = _GUARD.match(text)
        rest = text[guard.end() :] if guard else text
        if drain := _DRAIN.match(rest):
            saves = (Save("Constitution", (), dc=int(drain["dc"])),) if drain["dc"] else ()
            self.effects.append(Special("drain_maximum", effects=saves, on_fallen=True))
            return rest[drain.end() :]
        subject = _SUBJECT.match(rest)
        if not subject:
            return text
        before = len(self.effects)
        if (left := self._save(rest[subject.end() :])) is None:
            effects, left = self._outcome(rest)
            self.effects += effects
        added = self.effects[before:]
        if left.strip(" .") and all(isinstance(it, Save) and not it.on_fail for it in added):
            del self.effects[before:]
            return text
        if guard:
            limits = _limits(guard["size"] or "", guard["only"] or "", guard["spared"] or "")
            self.effects[before:] = [replace(each, **limits) for each in added]
        return left

    def _save(self, text: str) -> str | None:
        """Read a save at the start of the text, and return what is left, or else None."""
        save = _SAVE.match(text) or _SAVE_2024.match(text)
        if not save:
            return None
        on_fail, rest = self._outcome(text[save.end() :])
        rest = _ON_FAILURE.sub("", rest, count=1)
        half = _HALF.match(rest)
        ability, dc, magic = ability_of(save["ability"]), int(save["dc"]), bool(save["magic"])
        self.effects.append(Save(ability, on_fail, dc=dc, half=bool(half), magic=magic))
        return rest[half.end() :] if half else rest

    def _sequel(self, sentence: str) -> str | None:
        """Read a sentence that says more of the latest save. Return what is left, or else None."""
        if _HELD.match(sentence) and self._restrain(self.effects):
            # Unless it adds to that, the rest only says that the limb is in use.
            return sentence if _WORSE.search(sentence) else ""
        save = self.effects[-1] if self.effects else None
        if not isinstance(save, Save):
            return None
        if (failure := _FAILURE.match(sentence)) and not save.on_fail:
            on_fail, rest = self._outcome(sentence[failure.end() :])
            save, rest = replace(save, on_fail=on_fail), rest if on_fail else sentence
        elif half := _HALF.match(sentence):
            save, rest = replace(save, half=True), sentence[half.end() :]
        elif _REPEAT.search(sentence) and save.on_fail:
            rest = ""
        else:
            return None
        if _REPEAT.search(sentence):
            save = replace(save, on_fail=rewritten(save.on_fail, _repeated))
        self.effects[-1] = save
        return rest

    def _restrain(self, effects: list[Effect]) -> bool:
        """Make a grapple among the effects restrain too. Return whether there was one."""
        for at, effect in enumerate(effects):
            if isinstance(effect, Apply) and effect.escape_dc:
                effects[at] = replace(effect, condition=self.conditions["restrained"])
                return True
        return False

    def _outcome(self, text: str) -> tuple[tuple[Effect, ...], str]:
        """Read damage and conditions from the start of the text, and return what is left too."""
        effects: list[Effect] = []
        at = 0
        while True:
            if step := _DAMAGE.match(text, at):
                damage_type = next(it for it in DAMAGE_TYPES if it == step["type"].lower())
                effects.append(Damage(dice_of(step["amount"]), damage_type))
            elif step := _AFFLICTION.match(text, at):
                if not ("grapple" in (step["lasts"] or "") and self._restrain(effects)):
                    effects.append(self._affliction(step["name"], step["lasts"], step["escape"]))
            elif step := _TWO_HANDS.match(text, at):
                self.asides.append(f"In two hands: {step['amount']}.")
            elif step := _ASIDE.match(text, at):
                self._keep(step[0])
            else:
                return tuple(effects), text[at:]
            at = step.end()

    def _affliction(self, name: str, lasts: str | None, escape: str | None) -> Effect:
        lasts = (lasts or "").lower()
        applied = Apply(self.conditions[_CONDITIONS[name.lower()]])
        if escape:
            return _escapable(applied, int(escape))
        if "next turn" in lasts:
            return replace(applied, rounds=1, lingers="the end" in lasts)
        return replace(applied, rounds=min(stated_rounds(lasts) or MINUTE, DAY))


def _repeated(effect: Effect) -> Effect:
    is_lasting = isinstance(effect, Apply) and effect.condition.name != "prone"
    return replace(effect, repeat=True) if is_lasting else effect


def _escapable(effect: Effect, dc: int) -> Effect:
    """Return a hold as one that lasts until its victim breaks free."""
    if isinstance(effect, Apply) and effect.condition.has_state("held"):
        return replace(effect, rounds=DAY, repeat=True, escape_dc=dc)
    return effect


def _limits(largest: str, only: str, spared: str) -> dict[str, tuple[str, ...]]:
    """Return an effect's ``only`` and ``never``, from the words that say whom it can affect."""
    sizes: Sequence[str] = SIZES
    larger = sizes[sizes.index(largest.lower()) + 1 :] if largest.lower() in sizes else ()
    types = [name for name in (*CREATURE_TYPES, "elf") if name in spared.lower()]
    return {"only": (only.lower(),) if only else (), "never": (*larger, *types)}
