"""Gather a player's whole save for a backup, and put one back."""

from collections.abc import Iterator, Mapping, Sequence

from flask import current_app

from app.blueprints.saves.session_parts import PART_CHECKS, restore_session
from app.formats.backup import Backup, SavedHero, SavedList, SavedParty, write_backup
from app.formats.saves import DRAFT
from app.narration.grammar import pluralize
from app.rules.adventure.hero import Hero
from app.rules.adventure.own_rows import carry_into_draft, rename_for
from app.rules.adventure.roster import missing_heroes
from app.rules.own_content.refitting import refit
from app.rules.own_content.rows import own_rows, rows_used_by
from app.storage.backups import ListBackups
from app.storage.class_lists import ClassLists
from app.storage.parties import Parties
from app.storage.party_backups import PartyBackups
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
        or Parties(session).own()
    )


def backup_files() -> Iterator[bytes]:
    """Yield the files of the player's backup, reading the save as it goes."""
    session, current = player_session(), roster().current
    parties = _party_backups()
    heroes = (
        SavedHero(
            hero.character,
            hero.adventure,
            is_current=hero == current,
            sharing=parties.saved_sharing(hero.adventure["id"]),
        )
        for hero in roster()
    )
    return write_backup(
        {key: session[key] for key in PART_CHECKS if key in session},
        heroes,
        _list_backups().saved(),
        own_rows(session.compendium),
        parties.saved_parties(),
    )


def restore_backup(backup: Backup) -> str:
    """Add whatever the player does not have, replacing nothing, and return a report."""
    if backup.lists or backup.parties or any(saved.sharing for saved in backup.heroes):
        # Another browser may be restoring the same code or link.
        player_session().relock_for_merge()
    rows_report = backup.rows and _restore_rows(backup)
    restore_session(player_session(), backup.session)
    parts = ", ".join(PART_CHECKS[key].name for key in backup.session)
    party_codes, parties_report = _restore_parties(backup.parties)
    report = (
        backup.heroes and _restore_heroes(backup.heroes, party_codes),
        rows_report,
        parties_report,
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


def _restore_heroes(backup: list[SavedHero], party_codes: Mapping[str, str]) -> str:
    missing = missing_heroes(backup, roster())
    originals = {hero.adventure["joined"] for hero in roster()}
    # The first is put in play if nobody is. The roster's order is by ``joined``.
    missing.sort(key=lambda saved: not saved.is_current)
    roster().add_many(heroes := [_hero_from(saved) for saved in missing])
    links = sum(
        _party_backups().restore_sharing(hero.adventure["id"], saved.sharing, party_codes)
        for hero, saved in zip(heroes, missing, strict=True)
        # An older self of a hero who is still here must not reopen a link that they withdrew.
        if saved.sharing and hero.adventure["joined"] not in originals
    )
    report = _count("Heroes", len(missing), len(backup))
    return report + (f" Shared links that work again: {links}." if links else "")


def _restore_parties(backup: Sequence[SavedParty]) -> tuple[dict[str, str], str]:
    """Add the parties that are missing. Return their codes by their signed codes, and a report."""
    if not backup:
        return {}, ""
    parties = _party_backups()
    had = {party.code for party in Parties(player_session()).own()}
    codes = parties.restore_parties(backup, new_roller())
    added = set(codes.values()) - had
    report = _count("Parties", len(added), len(backup))
    if changed := added - set(map(parties.old_code, backup)):
        report += f" With a new code: {len(changed)}."
    return codes, report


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


def _party_backups() -> PartyBackups:
    return PartyBackups(player_session(), current_app.config["SECRET_KEY"])


def _list_backups() -> ListBackups:
    return ListBackups(player_session(), current_app.config["SECRET_KEY"])
