"""Name those in a battle, and fill in the phrases of its story."""

import re
from collections import Counter
from collections.abc import Sequence

from app.narration import battle_phrases as phrases
from app.narration.grammar import capfirst, in_words, is_plural, join_with_and, plural, possessive
from app.narration.log import pick_phrase
from app.rules.core.fight import FOES
from app.rules.engine.state import Combatant
from app.rules.schema.actions import Attack

# Stands before a hero's name until the sentence is finished, so that it is never capitalised.
_AS_TYPED = "\0"
_AGREEMENT = re.compile(r"\[(\w*)\|(\w*)\]")
# How far the choice of phrases moves on with each round.
_STRIDE = 3


def as_typed(name: str) -> str:
    """Return a hero's name, marked so that ``sentence`` leaves it alone."""
    return _AS_TYPED + name


def name_of(fighter: Combatant) -> str:
    """Return a name for use in ``sentence``."""
    return as_typed(fighter.name) if fighter.is_hero else fighter.name


def is_nameless(fighter: Combatant) -> bool:
    """Return whether it is a foe who is known only by its kind, and so may be called "it"."""
    return fighter.side == FOES and fighter.profile.kind in fighter.name


def names_of(fighters: Sequence[Combatant]) -> str:
    """Return a list of names, in which nameless foes of one kind are counted: "three orcs"."""
    if len(fighters) < 2:
        return "".join(map(name_of, fighters))
    kinds = Counter(fighter.profile.kind for fighter in fighters if is_nameless(fighter))
    names = []
    for fighter in fighters:
        count = kinds[fighter.profile.kind] if is_nameless(fighter) else 1
        many = f"{in_words(count)} {plural(fighter.profile.kind)}"
        names.append(many if count > 1 else name_of(fighter))
    return join_with_and(list(dict.fromkeys(names)))


def sentence(text: str) -> str:
    """Return the text with a capital first letter, unless that is in a hero's name."""
    return capfirst(text).replace(_AS_TYPED, "")


def bare_name(name: str) -> str:
    """Return an action's name without its slot, its variant or where it comes from.

    >>> [bare_name(name) for name in ("fireball (level 4), careful spell", "moonbeam again")]
    ['fireball', 'moonbeam']
    """
    short = name.partition(",")[0].partition(" (")[0].partition(" from the ")[0]
    return short.removesuffix(" again")


def noun_for(attack: Attack) -> str:
    """Return what an attack strikes with: a bow's is an arrow."""
    name = bare_name(attack.name)
    missiles = (missile for ending, missile in phrases.MISSILES.items() if name.endswith(ending))
    return attack.ammunition * attack.ranged or next(missiles, phrases.NOUNS.get(name, name))


def fill(
    phrase: str,
    actors: Sequence[Combatant] = (),
    victims: Sequence[Combatant] = (),
    source: str = "",
    **others: str,
) -> str:
    """Fill in a phrase, as ``battle_phrases`` describes."""
    names = {"a": names_of(actors), "v": names_of(victims), "w": source}
    several = {"a": len(actors) > 1, "v": len(victims) > 1, "w": _are_several(source)}

    def agree(verb: re.Match[str]) -> str:
        subject = re.findall(r"\{([avw])\}", phrase[: verb.start()])[-1]
        return verb[2 if several[subject] else 1]

    owners = {"a_s": possessive(names["a"]), "v_s": possessive(names["v"])}
    return _AGREEMENT.sub(agree, phrase).format(**names, **owners, **others)


def _are_several(source: str) -> bool:
    return " and " in source or is_plural(source)


class Voice:
    """Deals out phrases in turn, so that a round repeats none until it has used them all.

    Rounds at consecutive ``position``s start at different phrases. Unless ``mortal``, a hero is
    beaten instead of killed.
    """

    def __init__(self, position: int, *, mortal: bool) -> None:
        self.mortal = mortal
        self._start = position * _STRIDE
        self._dealt: Counter[tuple[str, ...]] = Counter()

    def pick(self, choices: tuple[str, ...], *, led: bool = False) -> str:
        """Return the next of some phrases. After words such as "in reply", the actor leads."""
        if led:
            choices = tuple(it for it in choices if it.startswith("{a")) or choices
        self._dealt[choices] += 1
        start = self._start if len(choices) % _STRIDE else self._start // _STRIDE
        return pick_phrase(choices, start + self._dealt[choices])
