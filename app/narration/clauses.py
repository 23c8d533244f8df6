"""Join the clauses of a story, so that it repeats names as little as a speaker would."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.narration.grammar import join_with_and
from app.narration.wording import fill, is_nameless, name_of, names_of, sentence
from app.rules.engine.state import Combatant

# A clause has no capital or full stop until ``paragraph`` gives it them.
Clauses = Iterator[str]

_IT = "it"
_BRACKETS = re.compile(r" \([^)]*\)")
_STOPS = tuple('.!?"”')


class Aside(NamedTuple):
    """A phrase, with its {v}, and its {w} or {state}."""

    phrase: str
    who: Combatant
    source: str = ""


def together(asides: Iterable[Aside]) -> Clauses:
    """Fill in some asides, with one clause for all those of whom the same is said."""
    subjects: dict[tuple[str, str], dict[Combatant, None]] = {}
    for phrase, who, source in asides:
        subjects.setdefault((phrase, source), {})[who] = None
    sources: dict[tuple[str, tuple[Combatant, ...]], list[str]] = {}
    for (phrase, source), whom in subjects.items():
        shared = ("[" in phrase and "{v_s}" not in phrase) or "{v" not in phrase
        for group in [tuple(whom)] if shared else ((it,) for it in whom):
            sources.setdefault((phrase, group), []).append(source)
    for (phrase, group), things in sources.items():
        for thing in [join_with_and(things)] if phrase.endswith("{w}") else things:
            yield fill(phrase, victims=group, source=thing, state=thing)


def about(target: Combatant, phrase: str, *, just_named: bool) -> str:
    """Fill in a phrase about one creature, who is "it" if nameless and just spoken of."""
    if just_named and is_nameless(target):
        return fill(phrase.replace("{v}", "{w}"), source=_IT)
    return fill(phrase, victims=[target])


def after(opening: str, clauses: list[str], fighters: Sequence[Combatant]) -> list[str]:
    """Return an opening and what followed, with the first clause joined on if that reads well."""
    if not (opening and clauses) or ", " in opening or not _is_simple(clauses[0], but_for=", "):
        return [opening, *clauses]
    first, *rest = clauses
    subject = _subject(first, fighters)
    if subject and subject == _subject(opening, fighters):
        return [f"{opening}, and{first.removeprefix(subject)}", *rest]
    if subject and opening.endswith(f" {subject}"):
        return [f"{opening}, who{first.removeprefix(subject)}", *rest]
    return [f"{opening}, and {first}", *rest]


def without_repeats(clauses: list[str], victims: list[Combatant]) -> list[str]:
    """Say "both" or "all of them" where a list of every victim would come a second time."""
    names, pronoun = f"{names_of(victims)} ", "both " if len(victims) == 2 else "all of them "
    listing = [index for index, clause in enumerate(clauses) if clause.startswith(names)]
    repeated = listing[1:] if len(victims) > 1 else []
    return [
        pronoun + clause.removeprefix(names) if index in repeated else clause
        for index, clause in enumerate(clauses)
    ]


def paragraph(clauses: Iterable[str], fighters: Sequence[Combatant]) -> str:
    """Return clauses as sentences. Two short ones about the same fighter share a sentence."""
    told: list[str] = []
    nameless = [it.name for it in fighters if is_nameless(it)]
    for clause in filter(None, clauses):
        last = told[-1] if told else ""
        if clause == last and not _BRACKETS.search(clause):
            continue
        subject = _subject(last, fighters) if _is_simple(last) and _is_simple(clause) else ""
        if subject and subject == _subject(clause, fighters):
            told[-1] += f", and{clause.removeprefix(subject)}"
        elif nameless == [subject := _subject(clause, fighters)] and _is_about(last, subject):
            told.append(f"{_IT}{clause.removeprefix(subject)}")
        else:
            told.append(clause)
    return " ".join(sentence(it if it.endswith(_STOPS) else f"{it}.") for it in told)


def _subject(clause: str, fighters: Iterable[Combatant]) -> str:
    """Return the name with which a clause begins, or "" if it is none of theirs."""
    names = (_IT, *map(name_of, fighters))
    return max((name for name in names if clause.startswith(f"{name} ")), default="")


def _is_about(clause: str, name: str) -> bool:
    """Return whether "it" would be taken for this name in the next sentence."""
    return clause.startswith(f"{_IT} ") or (name in clause and f" {_IT} " not in clause)


def _is_simple(clause: str, but_for: str = "") -> bool:
    """Return whether a clause has one part only, and is not a sentence already."""
    bare = _BRACKETS.sub("", clause)
    joints = (joint for joint in (", ", " and ") if joint != but_for)
    return not (bare.endswith(_STOPS) or any(joint in bare for joint in joints))
