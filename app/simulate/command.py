"""The command itself: its options, and the playing of its fights."""

import sys
from collections.abc import Iterator
from contextlib import closing

import click

from app.config import MAX_ESTIMATE_PROCESSES
from app.estimates import Plan, seeded_roller
from app.estimates.orders import order_for
from app.estimates.pool import Pool
from app.estimates.processes import usable_cores
from app.estimates.studies import running_totals
from app.rules.core.refusal import Refusal
from app.rules.encounters.lineup import party_hero
from app.rules.lab.report import Report
from app.rules.lab.study import Encounter, Study
from app.simulate import answer
from app.simulate.arguments import read_foes, read_party


@click.command()
@click.argument("hero")
@click.argument("monsters", metavar="MONSTER...", nargs=-1, required=True)
@click.option("--ally", "allies", metavar="HERO", multiple=True, help="One more of the party.")
@click.option(
    "--workers",
    type=click.IntRange(min=1),
    help="Processes to play on, which never changes the result.  [default: one for each core]",
)
@click.option("--fights", default=2000, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same fights.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    hero: str,
    monsters: tuple[str, ...],
    allies: tuple[str, ...],
    workers: int | None,
    fights: int,
    seed: int,
    as_json: bool,
) -> None:
    """Play a party against some monsters many times, by the suggested tactics.

    A HERO is a hero file, or a stand-in such as cleric:7. A MONSTER is a name from the bestiary or
    the path of a stat block, and may have a count, as in kobold:6.
    """
    try:
        heroes = read_party((hero, *allies))
        compendium, foes = read_foes(heroes[0].compendium, monsters)
        party = tuple(party_hero(*each) for each in heroes)
        study = Study(party, compendium, (Encounter(tuple(foes)),), seeded_roller)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from refusal
    report = _play(study, Plan(fights, seed), workers or usable_cores())
    write = answer.as_json if as_json else answer.as_text
    click.echo(write(study, [each.character["Name"] for each in heroes], report))


def _play(study: Study, plan: Plan, workers: int) -> Report:
    workers = min(workers, plan.batches, MAX_ESTIMATE_PROCESSES)
    reports = running_totals(study, plan) if workers == 1 else _on_a_pool(study, plan, workers)
    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=plan.fights, label="Fighting", hidden=hidden, file=sys.stderr
    ) as bar:
        for report in reports:
            bar.update(report.fights - bar.pos)
    return report


def _on_a_pool(study: Study, plan: Plan, workers: int) -> Iterator[Report]:
    with closing(Pool(workers, low_priority=False, cpu_seconds=0)) as pool:
        for status in pool.follow(order_for(study, plan)):
            if status.failure:
                raise click.ClickException(f"The fights could not be played. {status.failure}")
            if status.total:
                yield status.total
