"""A set-up as the arguments of an address. Forms carry the same ones as hidden fields."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlencode

from flask import url_for
from werkzeug.datastructures import MultiDict

from app.rules.core.refusal import Refusal
from app.rules.encounters.bestiary import monster_called
from app.rules.encounters.lineup import MAX_FOES, MAX_PARTY
from app.rules.lab.setup import MAX_SEED, Setup
from app.rules.lab.study import MAX_ENCOUNTERS, Encounter
from app.rules.schema.compendium import Compendium

Arguments = MultiDict[str, str]

MONSTER_KEYS = ("monster", *(f"monster{number}" for number in range(2, MAX_ENCOUNTERS + 1)))
PARTY_KEYS = ("who", "hireling", "rested")
FOE_KEYS = (*MONSTER_KEYS, "rest", "gang")
KEYS = (*PARTY_KEYS, *FOE_KEYS, "seed", "link")
# gunicorn refuses a request line of more than 4,094 bytes.
MAX_QUERY_LENGTH = 3000
MAX_VALUE_LENGTH = 200


def arguments_of(setup: Setup) -> list[tuple[str, str]]:
    """Return a set-up's arguments. An empty side is a blank value, or it would be filled in."""
    arguments = [("who", key) for key in setup.who or ("",)]
    arguments += [("hireling", kind) for kind in setup.allies]
    for number, (key, encounter) in enumerate(zip(MONSTER_KEYS, setup.encounters, strict=False), 1):
        groups = [f"{kind}:{count}" for kind, count in Counter(encounter.foes).items()]
        arguments += [(key, group) for group in groups or ("",)]
        arguments += [("rest", str(number))] * encounter.rest_before
    flags = {"rested": setup.rested, "gang": setup.targeting == "weakest"}
    arguments += [(key, "1") for key, is_set in flags.items() if is_set]
    return [*arguments, ("seed", str(setup.seed)), *[("link", setup.link)] * bool(setup.link)]


def query_of(setup: Setup) -> str:
    """Return a set-up as a query string."""
    return urlencode(arguments_of(setup), safe=":")


def parse_query(query: str) -> Arguments:
    """Return the arguments in a query string."""
    return MultiDict(parse_qsl(query, keep_blank_values=True))


def address_of(setup: Setup, endpoint: str = "lab.show", **more: object) -> str:
    """Return the address of one of the lab's pages for a set-up."""
    return "&".join(filter(None, (f"{url_for(endpoint)}?{query_of(setup)}", urlencode(more))))


def filled_in(given: Arguments, earlier: Arguments) -> Arguments:
    """Return the given arguments, with an earlier set-up's for a side that they do not name."""
    keys = [*PARTY_KEYS * ("who" not in given), *FOE_KEYS * ("monster" not in given)]
    arguments = given.copy()
    for key in (*keys, "seed", "link") if keys else ():
        if key not in given and key in earlier:
            arguments.setlist(key, earlier.getlist(key))
    return arguments


def read_setup(compendium: Compendium, arguments: Arguments) -> tuple[Setup, list[str]]:
    """Return the set-up in some arguments, and why any part of them was left out."""
    reader = _Reader(compendium, arguments)
    return reader.read(), list(dict.fromkeys(reader.faults))


class _Reader:
    """Builds a set-up one argument at a time, and passes over those that are refused."""

    def __init__(self, compendium: Compendium, arguments: Arguments) -> None:
        self._compendium, self._arguments = compendium, arguments
        self.faults: list[str] = []

    def read(self) -> Setup:
        numbers = [number for number, key in enumerate(MONSTER_KEYS, 1) if key in self._arguments]
        rests = self._values("rest", MAX_ENCOUNTERS)
        later = (Encounter((), str(number) in rests) for number in range(2, max([1, *numbers]) + 1))
        setup = Setup(
            encounters=(Encounter(()), *later),
            targeting="weakest" if self._arguments.get("gang") else "spread",
            rested=bool(self._arguments.get("rested")),
            seed=self._seed(),
            link=self._arguments.get("link", "")[:MAX_VALUE_LENGTH],
        )
        for key in self._values("who", MAX_PARTY):
            with self._noting_refusal():
                setup = setup.with_members([key])
        for name in self._values("hireling", MAX_PARTY):
            with self._noting_refusal():
                setup = setup.with_ally(self._kind(name))
        for index, key in enumerate(MONSTER_KEYS):
            for group in self._values(key, MAX_FOES):
                with self._noting_refusal():
                    setup = setup.with_foes(index, *self._group(group))
        return setup

    def _values(self, key: str, limit: int) -> list[str]:
        """Return a key's values. One past the limit is kept, for the set-up to refuse."""
        values = [value for value in self._arguments.getlist(key) if value]
        return [value[:MAX_VALUE_LENGTH] for value in values[: limit + 1]]

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.faults.append(str(refusal))

    def _group(self, text: str) -> tuple[str, int]:
        name, _, count = text.rpartition(":")
        if name and count.isdecimal() and text not in self._compendium.monsters:
            return self._kind(name), int(count)
        return self._kind(text), 1

    def _kind(self, name: str) -> str:
        if monster := monster_called(self._compendium, name):
            return monster.name
        raise Refusal(f"Your bestiary has no monster called “{name[:40]}”.")

    def _seed(self) -> int:
        text = self._arguments.get("seed") or str(Setup.seed)
        if text.isdecimal() and len(text) <= len(str(MAX_SEED)):
            return int(text)
        self.faults.append(f"A seed is a whole number from 0 to {MAX_SEED:,}.")
        return Setup.seed
