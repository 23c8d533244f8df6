"""The set-up that a request is about, with everyone in it found."""

from collections import Counter
from dataclasses import dataclass, replace

from flask import request, session
from werkzeug.datastructures import MultiDict

from app.blueprints.lab import addresses
from app.blueprints.lab.addresses import Arguments
from app.blueprints.lab.members import IN_LINK, Finder, Member, ally
from app.estimates import seeded_roller
from app.narration.grammar import join_with_and
from app.narration.lab import describe_foes
from app.rules.core.caching import BUDGET, cached
from app.rules.core.character import CURRENT
from app.rules.core.levels import level_of
from app.rules.core.refusal import Refusal
from app.rules.encounters.matchmaking import even_match
from app.rules.lab.setup import EXAMPLE, Setup
from app.rules.lab.study import Encounter, Study
from app.rules.schema.compendium import Compendium
from app.storage.lab_links import LabLinks, Link
from app.storage.sessions import player_session
from app.web.compendium import current_compendium
from app.web.heroes import roster

LAST_SETUP = "lab"
WITHDRAWN = "That link has been withdrawn, or was not copied whole."
_COMPENDIUM_BYTES = 100_000


@dataclass(frozen=True)
class Matchup:
    """A set-up, without whatever could not be found. ``faults`` says what that was."""

    setup: Setup
    members: list[Member]
    compendium: Compendium  # that the monsters are from
    link: Link | None
    finder: Finder
    faults: list[str]

    @property
    def names(self) -> list[str]:
        """Return the party's names, with numbers to tell namesakes apart."""
        names = [member.name for member in self.members]
        return [
            f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
            for place, name in enumerate(names)
        ]

    @property
    def party_phrase(self) -> str:
        """Return the party as a phrase, such as "Aka and 3 stand-ins of level 7"."""
        named = [member.name for member in self.members if member.hero]
        levels = Counter(level for _, level in self.setup.stand_ins)
        lone = {level: name for name, level in self.setup.stand_ins if levels[level] == 1}
        groups = [
            f"a level {level} {lone[level]}" if count == 1 else f"{count} heroes of level {level}"
            for level, count in levels.items()
        ]
        return join_with_and([*named, *groups, *filter(None, [describe_foes(self.setup.allies)])])

    @property
    def title(self) -> str:
        """Return who is fighting whom."""
        foes = ", then ".join(describe_foes(each.foes) for each in self.setup.encounters)
        return f"{self.party_phrase} against {foes}"

    @property
    def usual_level(self) -> int:
        """Return the level to offer for a new stand-in."""
        levels = [level_of(member.character) for member in self.members if member.character]
        return max(levels, key=levels.count, default=1)

    @property
    def obstacle(self) -> str:
        """Return why there can be no answer yet, or ""."""
        characters = [member.character for member in self.members if member.character]
        if not characters:
            return "Add a hero or some stand-ins to the party."
        for character in characters:
            if not character["HP"][CURRENT]:
                return f"{character['Name']} has no hit points. Rest the party, or leave them out."
        for number, encounter in enumerate(self.setup.encounters, start=1):
            if not encounter.foes:
                is_day = len(self.setup.encounters) > 1
                return f"Add a monster to encounter {number}." if is_day else "Add a monster."
        return ""

    def study(self) -> Study:
        """Return what to play. Raise Refusal if anything is missing."""
        if reason := next(iter(self.faults), self.obstacle):
            raise Refusal(reason)
        party, setup = tuple(member.fighter for member in self.members), self.setup
        return Study(party, self.compendium, setup.encounters, seeded_roller, setup.targeting)


def requested_matchup() -> Matchup:
    """Return the matchup in the address or the form. A side that it lacks is as it last was."""
    given = MultiDict(request.form if request.method == "POST" else request.args)
    if "who" not in given or "monster" not in given:
        earlier = session.get(LAST_SETUP) or addresses.query_of(_first_setup())
        given = addresses.filled_in(given, addresses.parse_query(earlier))
    return matchup_from(given)


def matchup_from(arguments: Arguments) -> Matchup:
    """Return the matchup in some arguments."""
    token = arguments.get("link", "")
    link = LabLinks(player_session()).find(token)
    compendium = _laid_over(current_compendium(), link.compendium) if link else current_compendium()
    setup, faults = addresses.read_setup(compendium, arguments)
    finder, members = Finder(link, is_rested=setup.rested), []
    for key in setup.who:
        try:
            members.append(finder.member(key))
        except Refusal as refusal:
            faults.append(str(refusal))
    who = tuple(member.key for member in members)
    members += [ally(compendium, kind) for kind in setup.allies]
    setup = replace(setup, who=who, link=token if link and _draws_on(link, setup) else "")
    faults = [WITHDRAWN] if faults and token and not link else list(dict.fromkeys(faults))
    return Matchup(setup, members, compendium, link, finder, faults)


def _first_setup() -> Setup:
    """Return the example, or for a player with a hero in play, that hero in an even match."""
    if not (hero := roster().current):
        return EXAMPLE
    foes = even_match(hero.compendium, hero.character)
    return Setup(who=(hero.adventure["id"],), encounters=(Encounter(foes),))


def _draws_on(link: Link, setup: Setup) -> bool:
    has_its_heroes = any(key.startswith(IN_LINK) for key in setup.who)
    return has_its_heroes or any(
        link.compendium.monsters.get(kind) in link.compendium.own for kind in setup.kinds
    )


@cached(max_entries=32)
def _laid_over(ours: Compendium, links: Compendium) -> Compendium:
    """Return the player's compendium with a link's own rows, which win over the player's."""
    if not (ours.own and links.own):
        return links if links.own else ours
    BUDGET.spend(_COMPENDIUM_BYTES)
    return ours.with_rows(links.own)
