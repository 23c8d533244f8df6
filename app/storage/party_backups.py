"""Shared links and parties as a backup holds them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from itsdangerous import BadSignature, Signer

from app.formats.backup import SavedParty, SavedSharing
from app.rules.adventure.sharing import MAX_RESTORED_PARTIES
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.storage.parties import Parties, Party
from app.storage.sessions import PlayerSession
from app.storage.shares import Shares


class PartyBackups:
    """One player's links and parties. Restore them only while the session holds the global lock.

    Each gets its token or code back, if that is free. Both are signed, or an edited backup could
    probe for parties, or take over a link that was withdrawn.
    """

    def __init__(self, session: PlayerSession, secret: str | bytes) -> None:
        self._parties, self._shares = Parties(session), Shares(session)
        self._codes = Signer(secret, salt="party code")
        self._tokens = Signer(secret, salt="share token")

    def saved_parties(self) -> list[SavedParty]:
        """Return the parties that the player runs, with the links of other players' heroes."""
        return [
            SavedParty(_sign(self._codes, party.code), party.name, self._guests(party))
            for party in self._parties.own()
        ]

    def saved_sharing(self, hero_id: str) -> SavedSharing | None:
        """Return a hero's link and parties, if they have any."""
        token = self._shares.token_of(hero_id)
        codes = [
            _sign(self._codes, membership.party.code)
            for membership in self._parties.memberships()
            if membership.hero_id == hero_id
        ]
        signed_token = _sign(self._tokens, token) if token else ""
        return SavedSharing(signed_token, codes) if token or codes else None

    def restore_parties(self, backup: Sequence[SavedParty], roller: Roller) -> dict[str, str]:
        """Add the parties that the player lacks. Return each one's code, by its signed old code."""
        unmatched = {party.code: party.name for party in self._parties.own()}
        codes = {}
        # Those that are here under their own codes go first, so that no namesake takes their place.
        for saved in sorted(backup, key=lambda saved: self.old_code(saved) not in unmatched):
            namesakes = (code for code, name in unmatched.items() if name == saved.name)
            old_code = self.old_code(saved)
            twin = old_code if old_code in unmatched else next(namesakes, "")
            unmatched.pop(twin, None)
            codes[saved.signed_code] = twin or self._restore_party(saved, roller)
        return codes

    def restore_sharing(self, hero_id: str, saved: SavedSharing, own: Mapping[str, str]) -> bool:
        """Give a restored hero their link and parties, and return whether the link works again.

        ``own`` is what ``restore_parties`` returned.
        """
        token = _unsign(self._tokens, saved.signed_token)
        is_shared = bool(token) and not self._shares.find(token)
        if is_shared:
            self._shares.share(hero_id, token)
        for signed_code in saved.parties:
            if signed_code in own:
                self._add_if_possible(own[signed_code], hero_id)
            elif is_shared:
                self._add_if_possible(_unsign(self._codes, signed_code), hero_id)
        return is_shared

    def old_code(self, saved: SavedParty) -> str:
        """Return the code that a party had, or "" if this tavern did not sign it."""
        return _unsign(self._codes, saved.signed_code)

    def _guests(self, party: Party) -> list[str]:
        members = self._parties.members(party.code)
        return [member.token for member in members if member.token and not member.is_own]

    def _restore_party(self, saved: SavedParty, roller: Roller) -> str:
        code = self._parties.add(saved.name, roller, self.old_code(saved), MAX_RESTORED_PARTIES)
        for token in saved.guests:
            if share := self._shares.find(token, lock=True):
                self._add_if_possible(code, share.hero_id)
        return code

    def _add_if_possible(self, code: str, hero_id: str) -> None:
        # The party may have filled up or been deleted since the backup was made.
        with suppress(Refusal):
            self._parties.add_member(code, hero_id)


def _sign(signer: Signer, text: str) -> str:
    return signer.sign(text).decode()


def _unsign(signer: Signer, signed: str) -> str:
    try:
        return signer.unsign(signed).decode()
    except BadSignature:
        return ""
