"""Rendering for the lab's set-up, its answer and its replays."""

from collections import Counter
from functools import partial
from typing import Any, NamedTuple

from flask import render_template, request

from app.blueprints.lab.addresses import address_of, arguments_of
from app.blueprints.lab.forms import AllyForm, MonstersForm, StandInsForm
from app.blueprints.lab.matchup import Matchup
from app.blueprints.lab.members import followers_of, key_of
from app.estimates import Progress
from app.narration.battle import narrate_round
from app.narration.grammar import capfirst
from app.narration.lab import as_percent, describe_foes, verdict
from app.narration.log import LogLine
from app.rules.core.events import Event
from app.rules.core.fight import FOES, PARTY
from app.rules.engine.state import Battle
from app.rules.lab import charts
from app.rules.lab.rating import DIFFICULTIES, played_difficulty, rating
from app.rules.lab.report import Report, Who
from app.rules.lab.setup import EXAMPLE
from app.rules.lab.study import MAX_ENCOUNTERS, Study
from app.rules.lab.tally import slot_pools
from app.rules.lab.unplayed import not_played
from app.web.compendium import current_compendium
from app.web.forms import form_for
from app.web.heroes import roster
from app.web.moves import Problem


class Standing(NamedTuple):
    """How one of the party stands after a round."""

    name: str
    hp: int
    max_hp: int
    dead: bool


class Round(NamedTuple):
    """One round of a replay, and how things stand after it."""

    lines: list[LogLine]
    party: list[Standing]
    foes_left: int


def render_setup(matchup: Matchup) -> str:
    """Render the set-up, with the link that its answer is fetched from."""
    setup = matchup.setup
    last_encounter = len(setup.encounters) - 1
    return render_template(
        "lab/show.html",
        **_common(matchup),
        **_faults(matchup),
        groups=[Counter(encounter.foes) for encounter in setup.encounters],
        candidates=[each for each in _candidates(matchup) if each[0] not in setup.who],
        parties=[
            (party.name, {key_of(member): member.name for member in members})
            for party, members in matchup.finder.parties.items()
            if members
        ],
        own_bestiary=current_compendium().monsters,
        is_example=setup == EXAMPLE,
        example_url=address_of(EXAMPLE),
        can_add_encounter=len(setup.encounters) < MAX_ENCOUNTERS,
        open_part=request.values.get("open", ""),
        monsters_form=form_for(MonstersForm, encounter=last_encounter),
        stand_ins_form=form_for(StandInsForm, level=matchup.usual_level),
        ally_form=form_for(AllyForm),
    )


def render_answer(matchup: Matchup, study: Study, reports: list[Report], progress: Progress) -> str:
    """Render what the fights so far come to."""
    (report,), names = reports, matchup.names
    party = [member.to_combatant(place, "") for place, member in enumerate(study.party)]

    def name_of(who: Who | None) -> str:
        return names[who] if isinstance(who, int) else capfirst(who or "lingering effects")

    return render_template(
        "lab/numbers.html",
        **_common(matchup),
        report=report,
        progress=progress,
        verdict=verdict(report),
        chance=as_percent,
        name_of=name_of,
        party=party,
        slots=[sum(member.profile.pools[pool] for pool in slot_pools(member)) for member in party],
        parts=report.encounters or (report,),
        ratings=[rating(study.party, study.compendium, each.foes) for each in study.encounters],
        played_difficulty=played_difficulty,
        difficulties=DIFFICULTIES,
        round_bars=charts.round_bars(report),
        hp_bars=charts.hp_bars(report),
        slot_bars=charts.slot_bars(report),
        dealers=[charts.dealers(report, side) for side in (PARTY, FOES)],
        not_played=not_played(study),
    )


def render_replay(matchup: Matchup, study: Study, seed: int) -> str:
    """Play one fight or day again, and render it blow by blow."""
    logs: list[list[Round]] = []

    def watch(battle: Battle, events: list[Event]) -> None:
        if battle.round == 1:
            logs.append([])
        party = [Standing(it.name, it.hp, it.max_hp, it.dead) for it in battle.sides[PARTY]]
        foes_left = sum(not foe.out for foe in battle.sides[FOES])
        logs[-1].append(Round(narrate_round(events, battle.round), party, foes_left))

    outcomes = [played.battle.outcome for played in study.replay(seed, matchup.names, watch)]
    fights = list(zip(study.encounters, logs, outcomes, strict=False))
    return render_template("lab/replay.html", **_common(matchup), fights=fights)


def render_sharing(matchup: Matchup, **context: Any) -> str:
    """Render the page that gives a set-up's link."""
    return render_template("lab/share.html", **_common(matchup), **_faults(matchup), **context)


def _common(matchup: Matchup) -> dict[str, Any]:
    return {
        "matchup": matchup,
        "setup": matchup.setup,
        "arguments": arguments_of(matchup.setup),
        "address": partial(address_of, matchup.setup),
        "describe_foes": describe_foes,
    }


def _faults(matchup: Matchup) -> dict[str, Any]:
    """Return an address's faults as the page's problems. A refused form has its own."""
    return {"problems": list(map(Problem, matchup.faults))} if request.method != "POST" else {}


def _candidates(matchup: Matchup) -> list[tuple[str, str]]:
    """Return the keys and names of the roster's heroes, and of the party's followers."""
    current = roster().current
    found = [(current.adventure["id"], current.name)] if current else []
    found += [(summary.id, summary.name) for summary in roster().summaries()]
    for member in matchup.members:
        if member.hero and member.character:
            followers = followers_of(member.key, member.hero, is_rested=True)
            found += [(each.key, f"{each.name} (with {member.name})") for each in followers]
    return found
