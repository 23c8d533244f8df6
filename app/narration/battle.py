"""Narrate a round of a battle. A roll and the damage that follows it share one line."""

from collections.abc import Callable, Sequence
from typing import Any

from app.narration import battle_phrases as phrases
from app.narration.grammar import capfirst, pluralize
from app.narration.log import LogLine, Tone, level_up_line, log_line, pick_phrase
from app.narration.rolls import format_damage, format_roll, list_dice
from app.rules.adventure.fights import LevelGained
from app.rules.core.events import Died, Drawn
from app.rules.core.fight import FOES, PARTY, Event, Fighter
from app.rules.engine import events
from app.rules.engine.state import Combatant

# A miss by this much or less is a near miss.
NEAR_MISS_MARGIN = 2
# The end of a lesser condition gets no line, and shows only on the fighter's card.
MIN_NARRATED_WORTH = 0.35


def narrate_round(
    round_events: list[Event], round_number: int, *, mortal: bool = True
) -> list[LogLine]:
    """Return a round's log lines. Unless ``mortal``, the hero is beaten instead of killed."""
    narrator = _Narrator(round_number, mortal)
    for event in round_events:
        if handler := _HANDLERS.get(type(event)):
            handler(narrator, event)
    return narrator.lines


def _subject(fighter: Fighter) -> str:
    """Return a name to start a sentence with. The hero's name stays as it was typed."""
    is_hero = isinstance(fighter, Combatant) and fighter.is_hero
    return fighter.name if is_hero else capfirst(fighter.name)


def _tone(fighter: Fighter, *, benefits: bool) -> Tone:
    return "good" if (fighter.side == PARTY) == benefits else "bad"


class _Narrator:
    """Builds a round's lines, with a method for each kind of event."""

    def __init__(self, round_number: int, mortal: bool) -> None:
        self._mortal = mortal
        self.lines: list[LogLine] = []
        self._round = round_number
        self._sources = ["", ""]  # the weapon, spell or trait that each side is now using
        self._saved_against = ""  # the condition that the latest save was against
        # The latest hit or save, which damage may still join: its line, target and opening words.
        self._pending: tuple[LogLine, Combatant, str] | None = None

    def _add_line(
        self, tone: Tone, text: str, sums: str = "", dice: Sequence[tuple[int, int]] = ()
    ) -> LogLine:
        self.lines.append(log_line(tone, text, sums, dice))
        return self.lines[-1]

    def _phrase(self, choices: tuple[str, ...], actor: Fighter, target: Fighter) -> str:
        names = {"a": actor.name, "A": _subject(actor), "v": target.name, "V": _subject(target)}
        source = self._sources[actor.side]
        return pick_phrase(choices, self._round + len(self.lines)).format(w=source, **names)

    def _set_source(self, source: str, actor: Fighter) -> None:
        short = source.partition(",")[0].partition(" (")[0]
        self._sources[actor.side], self._pending = phrases.SINGULAR.get(short, short), None

    def initiative_rolled(self, event: events.InitiativeRolled) -> None:
        sums = ", ".join(f"{who.name} {format_roll(roll)}" for who, roll in event.rolls)
        dice = [die for _, roll in event.rolls for die in list_dice(roll)]
        text = f"{_subject(event.rolls[0][0])} is quickest off the mark."
        self._add_line("plain", text, f"Initiative: {sums}", dice)

    def action_taken(self, event: events.ActionTaken) -> None:
        action, who = event.action, _subject(event.actor)
        self._set_source(action.name, event.actor)
        whom = (
            f" on {event.target.name}"
            if action.aim == "ally" and event.target is not event.actor
            else ""
        )
        if action.time == "legendary":
            self._add_line("plain", f"{who} takes a legendary action: {action.name}{whom}.")
        elif action.kind == "spell":
            self._add_line("plain", f"{who} casts {action.name}{whom}.")
        elif action.kind == "basic" and not action.costs:
            # A free bonus action is narrated by the roll that follows it.
            if action.time == "action":
                self._add_line("plain", f"{who} chooses to {action.name}.")
        elif action.kind != "weapon" or action.costs:
            self._add_line("plain", f"{who} uses {action.name}{whom}.")

    def triggered(self, event: events.Triggered) -> None:
        trigger = event.trigger
        if trigger.effects and trigger.on not in ("hit", "about to be hit"):
            self._set_source(trigger.name, event.actor)
        sums = ""
        text = f"{_subject(event.actor)}'s {trigger.name} comes into play."
        self._add_line(_tone(event.actor, benefits=True), text, sums)

    def uses_spent(self, event: events.UsesSpent) -> None:
        who = _subject(event.actor)
        if event.name and event.cost.uses > 0:
            self._set_source(event.name, event.actor)
            self._add_line("plain", f"{who} pours power into the blow: {event.name}!")
        elif event.name:
            self._add_line(
                _tone(event.actor, benefits=True), f"{who}'s {event.name} is ready again."
            )

    def attack_rolled(self, event: events.AttackRolled) -> None:
        self._set_source(event.attack.name, event.actor)
        verdict = "a critical hit" if event.critical else "a hit" if event.hit else "a miss"
        sums = f"{format_roll(event.roll)} against AC {event.armor_class}: {verdict}"
        if event.hit:
            text = self._phrase(("{A}'s {w} catches {v}.",), event.actor, event.target)
            line = self._add_line(
                _tone(event.actor, benefits=True), text, sums, list_dice(event.roll)
            )
            prefix = f"{pick_phrase(phrases.CRITICAL, self._round)} " if event.critical else ""
            self._pending = line, event.target, prefix
            return
        near = event.armor_class - event.roll.total <= NEAR_MISS_MARGIN
        misses = (
            phrases.FUMBLES
            if event.roll.natural == 1
            else phrases.NEAR_MISSES
            if near
            else phrases.MISSES
        )
        self._add_line(
            "miss", self._phrase(misses, event.actor, event.target), sums, list_dice(event.roll)
        )

    def save_rolled(self, event: events.SaveRolled) -> None:
        rolled = format_roll(event.roll) if event.roll else "no roll allowed,"
        verdict = "saved" if event.made else "failed"
        sums = f"{event.ability} save {rolled} against DC {event.dc}: {verdict}"
        text = phrases.SAVES.get(event.reason, phrases.SAVES["other" if event.reason else ""])[
            event.made
        ]
        threat = event.reason or self._sources[FOES if event.target.side == PARTY else PARTY]
        text = text.format(V=_subject(event.target), w=threat)
        self._saved_against = event.reason if event.made else ""
        dice = list_dice(event.roll) if event.roll else []
        line = self._add_line(_tone(event.target, benefits=event.made), text, sums, dice)
        if not event.reason:
            self._pending = line, event.target, "The worst is avoided. " if event.made else ""

    def damage_taken(self, event: events.DamageTaken) -> None:
        target, pending = event.target, self._pending
        line, _, prefix = (
            pending
            if pending and pending[1] is target
            else (self._add_line("plain", ""), target, "")
        )
        self._pending = None
        line["tone"] = _tone(target, benefits=False) if event.total else "miss"
        line["text"] = (
            prefix + self._damage_text(event)
            if event.total
            else self._phrase(("{A}'s {w} does {v} no harm.",), event.actor, target)
        )
        line["dice"] += [
            (rolled.sides, face) for rolled in event.damage_rolls for face in rolled.faces
        ]
        left = pluralize(event.hp, "hit point") + (
            f" and {event.temporary_hp} temporary" if event.temporary_hp else ""
        )
        rolls = ", ".join(map(format_damage, event.damage_rolls))
        damage = f"{rolls}: {event.total} damage, {left} left"
        line["sums"] = f"{line['sums']}. {damage}".removeprefix(". ")

    def _damage_text(self, event: events.DamageTaken) -> str:
        # An own row's damage may have no type, and no weapon to take one from.
        damage_type = event.damage_rolls[0].damage_type or "force"
        text = self._phrase(phrases.BLOWS[damage_type], event.actor, event.target)
        if 0 < event.hp <= event.target.max_hp / 4:
            return f"{text} {self._phrase(phrases.FAILING, event.actor, event.target)}"
        return text

    def healed(self, event: events.Healed) -> None:
        who, dice = _subject(event.target), [(event.sides, face) for face in event.faces]
        if event.temporary:
            text = f"{who} gains {pluralize(event.amount, 'temporary hit point')}."
        else:
            text = f"{who} regains {pluralize(event.amount, 'hit point')}."
        self._add_line(_tone(event.target, benefits=True), text, f"{event.after} now", dice)

    def condition_applied(self, event: events.ConditionApplied) -> None:
        name, target = event.active.condition.name, event.target
        if name.endswith(phrases.ADJECTIVE_ENDINGS):
            text = f"{_subject(target)} is {name}."
        else:
            opening = f"{name.capitalize()} takes effect for "
            text = f"{opening}{target.name}."
            if self.lines and self.lines[-1]["text"].startswith(opening):
                # What reaches several allies at once, as an aura does, gets one line.
                text = f"{self.lines.pop()['text'].removesuffix('.')}, {target.name}."
        self._add_line("plain", text, event.active.condition.summary)

    def condition_ended(self, event: events.ConditionEnded) -> None:
        condition, target = event.active.condition, event.target
        if not target.hp or condition.name == self._saved_against:
            return
        if condition.form:
            self._add_line("plain", f"Fur and claw fall away, and there stands {target.name}.")
        elif condition.worth >= MIN_NARRATED_WORTH and not condition.unseen:
            if condition.name.endswith(phrases.ADJECTIVE_ENDINGS):
                self._add_line("plain", f"{_subject(target)} is no longer {condition.name}.")
            else:
                self._add_line("plain", f"{condition.name.capitalize()} ends for {target.name}.")

    def order_failed(self, event: events.OrderFailed) -> None:
        if event.actor.is_hero:
            self._add_line("miss", f"{event.actor.name}'s plan comes to nothing: {event.order}.")

    def unaffected(self, event: events.Unaffected) -> None:
        self._add_line("miss", f"{_subject(event.target)} is not affected.")

    def turn_lost(self, event: events.TurnLost) -> None:
        text = f"{_subject(event.actor)} is {event.condition.name}, and loses the turn."
        self._add_line(_tone(event.actor, benefits=False), text)

    def stealth_rolled(self, event: events.StealthRolled) -> None:
        hidden = event.roll.total >= event.dc
        text = "melts into the shadows" if hidden else "tries to hide, and fools nobody"
        sums = f"Stealth {format_roll(event.roll)} against Perception {event.dc}"
        self._add_line("plain", f"{_subject(event.actor)} {text}.", sums, list_dice(event.roll))

    def percentile_rolled(self, event: events.PercentileRolled) -> None:
        answered = event.roll <= event.needed
        text = f"{_subject(event.actor)} is {'answered' if answered else 'met with silence'}."
        sums = f"d100 {event.roll}, needing {event.needed} or less"
        self._add_line(_tone(event.actor, benefits=answered), text, sums)

    def dropped(self, event: events.Dropped) -> None:
        fate = "falls, and the floor is warm and wet. Dying." if event.dying else "is knocked out."
        if "petrified" in event.target.stats.condition_names:
            fate = "will make a fine ornament."
        self._add_line("bad", f"{_subject(event.target)} {fate}")

    def hurt_while_dying(self, event: events.HurtWhileDying) -> None:
        made, failed = event.saves
        text = f"{_subject(event.target)} is being digested."
        self._add_line("bad", text, f"Death saves: {made} made, {failed} failed")

    def strength_drained(self, event: events.StrengthDrained) -> None:
        text = f"{_subject(event.target)} loses {event.amount} Strength."
        self._add_line(_tone(event.target, benefits=False), text)

    def heads_changed(self, event: events.HeadsChanged) -> None:
        change = f"sprouts {event.change} new heads" if event.change > 0 else "loses a head"
        text = f"{_subject(event.target)} {change}."
        self._add_line(_tone(event.target, benefits=event.change > 0), text)

    def revived(self, event: events.Revived) -> None:
        text = f"{_subject(event.target)} draws breath again."
        self._add_line(_tone(event.target, benefits=True), text, f"{event.hp} now")

    def stabilized(self, event: events.Stabilized) -> None:
        self._add_line("good", f"{_subject(event.target)} is senseless, but stable.")

    def dismissed(self, event: events.Dismissed) -> None:
        text = f"{_subject(event.target)} is out of the fight."
        self._add_line(_tone(event.target, benefits=False), text)

    def spell_checked(self, event: events.SpellChecked) -> None:
        spell, roll = event.spell.partition(" (")[0], event.roll
        text = f"The {spell} {'unravels' if event.broken else 'holds'}."
        sums = f"Spellcasting check {format_roll(roll)} against DC {event.dc}" if roll else ""
        tone = _tone(event.actor, benefits=event.broken)
        self._add_line(tone, text, sums, list_dice(roll) if roll else [])

    def maximum_changed(self, event: events.MaximumChanged) -> None:
        verb = "rises" if event.change > 0 else "falls"
        text = f"{_subject(event.target)}'s hit point maximum {verb} by {abs(event.change)}."
        self._add_line(_tone(event.target, benefits=event.change > 0), text)

    def death_save_rolled(self, event: events.DeathSaveRolled) -> None:
        who = _subject(event.actor)
        if event.roll.natural == 20:
            text = f"{who}'s eyes snap open."
        elif event.saves.stable:
            text = f"{who} is senseless, but stable."
        else:
            text = f"{who} hangs between this world and the next."
        made, failed = event.saves
        sums = f"Death save {format_roll(event.roll)}: {made} made, {failed} failed"
        self._add_line("plain", text, sums, list_dice(event.roll))

    def died(self, event: Died) -> None:
        victim = event.victim
        kinds = victim.profile.creature_types if isinstance(victim, Combatant) else frozenset()
        deaths = next(texts for kind, texts in phrases.DEATHS.items() if kind in kinds or not kind)
        if victim.side == PARTY:
            deaths = phrases.HERO_DEAD if self._mortal else phrases.HERO_BEATEN
        self._add_line("death", self._phrase(deaths, victim, victim))

    def fled(self, event: events.Fled) -> None:
        self._add_line("plain", f"{_subject(event.actor)} runs, and does not look back.")

    def drawn(self, event: Drawn) -> None:
        self._add_line("plain", "Both sides stand gasping, too tired to go on. It is a draw.")

    def level_gained(self, event: LevelGained) -> None:
        self.lines.append(level_up_line(event))


# Any other event is bookkeeping, and gets no line.
_HANDLERS: dict[type[Event], Callable[[_Narrator, Any], None]] = {
    events.InitiativeRolled: _Narrator.initiative_rolled,
    events.ActionTaken: _Narrator.action_taken,
    events.Triggered: _Narrator.triggered,
    events.UsesSpent: _Narrator.uses_spent,
    events.AttackRolled: _Narrator.attack_rolled,
    events.SaveRolled: _Narrator.save_rolled,
    events.DamageTaken: _Narrator.damage_taken,
    events.Healed: _Narrator.healed,
    events.ConditionApplied: _Narrator.condition_applied,
    events.ConditionEnded: _Narrator.condition_ended,
    events.OrderFailed: _Narrator.order_failed,
    events.Unaffected: _Narrator.unaffected,
    events.TurnLost: _Narrator.turn_lost,
    events.StealthRolled: _Narrator.stealth_rolled,
    events.PercentileRolled: _Narrator.percentile_rolled,
    events.Dropped: _Narrator.dropped,
    events.HurtWhileDying: _Narrator.hurt_while_dying,
    events.StrengthDrained: _Narrator.strength_drained,
    events.HeadsChanged: _Narrator.heads_changed,
    events.Revived: _Narrator.revived,
    events.Stabilized: _Narrator.stabilized,
    events.Dismissed: _Narrator.dismissed,
    events.SpellChecked: _Narrator.spell_checked,
    events.MaximumChanged: _Narrator.maximum_changed,
    events.DeathSaveRolled: _Narrator.death_save_rolled,
    Died: _Narrator.died,
    events.Fled: _Narrator.fled,
    Drawn: _Narrator.drawn,
    LevelGained: _Narrator.level_gained,
}
