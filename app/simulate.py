"""``tavern simulate``: the fight lab in a terminal."""

import json
import random
import sys
from typing import BinaryIO

import click

from app.formats.other_tools import import_from_any_tool
from app.formats.text import Unreadable
from app.rules.content import SRD
from app.rules.core.character import CURRENT
from app.rules.core.dice import FastRoller
from app.rules.core.refusal import Refusal
from app.rules.encounters.bestiary import find_monster
from app.rules.encounters.lineup import Lineup, lineup_of
from app.rules.encounters.simulation import Estimate, estimate, simulate_fights

MIN_FIGHTS_FOR_PROGRESS_BAR = 5000
BAR_WIDTH = 40


@click.command()
@click.argument("hero_file", metavar="HERO.json", type=click.File("rb"))
@click.argument("monsters", metavar="MONSTER...", nargs=-1, required=True)
@click.option("--fights", default=2000, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same fights.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    hero_file: BinaryIO, monsters: tuple[str, ...], fights: int, seed: int, as_json: bool
) -> None:
    """Play a hero alone against one to four monsters, by the suggested tactics."""
    try:
        lineup = _read_lineup(hero_file.read(), monsters)
    except (Refusal, Unreadable) as error:
        raise click.ClickException(str(error)) from error
    played = simulate_fights(lineup, fights, FastRoller(random.Random(seed).random))
    hidden = fights < MIN_FIGHTS_FOR_PROGRESS_BAR
    with click.progressbar(
        played, fights, "Fighting", hidden, file=sys.stderr, update_min_steps=100
    ) as bar:
        result = estimate(bar)
    click.echo(_as_json(result) if as_json else _as_text(result, lineup))


def _read_lineup(data: bytes, monsters: tuple[str, ...]) -> Lineup:
    imported = import_from_any_tool(SRD, data)
    character = imported.character
    for remark in imported.remarks if imported.stated else ():
        click.echo(remark, err=True)
    if character["HP"][CURRENT] == 0:
        raise Refusal(f"{character['Name']} has no hit points left to fight with.")
    return lineup_of(
        imported.compendium, character, None, [find_monster(SRD, name) for name in monsters]
    )


def _as_json(result: Estimate) -> str:
    figures = {
        "win": result.win,
        "margin": result.margin,
        "fights": result.fights,
        "rounds": result.rounds,
    }
    return json.dumps({name: round(value, 4) for name, value in figures.items()})


def _as_text(result: Estimate, lineup: Lineup) -> str:
    lines = [
        f"Wins {result.win:.1%} ± {result.margin:.1%} of {result.fights:,} fights, "
        f"in {result.rounds:.1f} rounds on average.",
        "Hit points left:",
    ]
    for band in result.bands(lineup.to_battle().heroes[0].max_hp):
        lines.append(f"{band.label:>10} {band.share:4.0%} {'#' * round(band.share * BAR_WIDTH)}")
    return "\n".join(lines)
