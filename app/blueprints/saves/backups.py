"""Gather a player's whole save for a backup, and put one back."""

from collections.abc import Iterator

from flask import current_app

from app.blueprints.saves.session_parts import PART_CHECKS, restore_session
from app.formats.backup import Backup, SavedHero, SavedList, write_backup
from app.formats.saves import DRAFT
from app.narration.log import pluralize
from app.rules.adventure.hero import Hero
from app.rules.adventure.own_rows import carry_into_draft, rename_for
from app.rules.adventure.roster import missing_heroes
from app.rules.own_content.refitting import refit
from app.rules.own_content.rows import own_rows, rows_used_by
from app.storage.backups import ListBackups
from app.storage.class_lists import ClassLists
from app.storage.sessions import player_session
from app.web.compendium import current_compendium
from app.web.heroes import new_hero, new_roller, roster
from app.web.keys import new_key
from app.web.own_content import add_rows


def has_saves() -> bool:
    """Return whether a backup would hold anything."""
    session = player_session()
    return bool(
        session.compendium.own
        or PART_CHECKS.keys() & session
        or roster().count()
        or ClassLists(session).editable()
    )


def backup_files() -> Iterator[bytes]:
    """Yield the files of the player's backup, reading the save as it goes."""
    session, current = player_session(), roster().current
    return write_backup(
        {key: session[key] for key in PART_CHECKS if key in session},
        (SavedHero(hero.character, hero.adventure, hero == current) for hero in roster()),
        _list_backups().saved(),
        own_rows(session.compendium),
    )


def restore_backup(backup: Backup) -> str:
    """Add whatever the player does not have, replacing nothing, and return a report."""
    if backup.lists:
        # Another browser may be restoring a list with the same code.
        player_session().relock_for_merge()
    rows_report = backup.rows and _restore_rows(backup)
    restore_session(player_session(), backup.session)
    parts = ", ".join(PART_CHECKS[key].name for key in backup.session)
    report = (
        backup.heroes and _restore_heroes(backup.heroes),
        rows_report,
        backup.lists and _restore_lists(backup.lists),
        parts and f"Merged with what was here: {parts}.",
        backup.left_out and f"Damaged, and left out: {'; '.join(backup.left_out)}.",
    )
    return " ".join(sentence for sentence in report if isinstance(sentence, str) and sentence)


def _restore_rows(backup: Backup) -> str:
    """Add the backup's own rows, and fit its heroes to the player's whole set."""
    had = len(current_compendium().own)
    renames = add_rows(backup.rows)
    compendium = current_compendium()
    for saved in backup.heroes if had else ():
        rename_for(saved.character, saved.adventure, renames)
        if rows_used_by(compendium, saved.character):
            refit(compendium, compendium, saved.character)
    if DRAFT in backup.session:
        carry_into_draft(backup.session[DRAFT], renames, compendium)
    report = _count("Entries of your own", len(compendium.own) - had, len(backup.rows))
    names = ", ".join(renames.values())
    return report + (f" These differ from yours, so have new names: {names}." if names else "")


def _restore_heroes(backup: list[SavedHero]) -> str:
    missing = missing_heroes(backup, roster())
    # The first is put in play if nobody is. The roster's order is by ``joined``.
    roster().add_many(map(_hero_from, sorted(missing, key=lambda saved: not saved.is_current)))
    return _count("Heroes", len(missing), len(backup))


def _hero_from(saved: SavedHero) -> Hero:
    hero = new_hero(saved.character)
    if saved.adventure:
        # The id is new, since the original may still be on somebody's roster.
        hero.adventure.update(saved.adventure | {"id": hero.adventure["id"]})
    return hero


def _restore_lists(backup: list[SavedList]) -> str:
    lists = _list_backups()
    kept_code = [lists.restore(saved, new_key(), new_roller()) for saved in lists.missing(backup)]
    report = _count("Class lists", len(kept_code), len(backup))
    if changed := kept_code.count(False):
        report += f" {pluralize(changed, 'list')} had to take a new code: see the word games."
    return report


def _count(what: str, restored: int, total: int) -> str:
    here = total - restored
    return f"{what} restored: {restored}." + (f" Already here: {here}." if here else "")


def _list_backups() -> ListBackups:
    return ListBackups(player_session(), current_app.config["SECRET_KEY"])
