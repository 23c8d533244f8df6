"""Tell a round of a fifth-edition fight. A roll and the damage that follows it make one line."""

from collections.abc import Sequence
from functools import singledispatchmethod

from app.narration import battle_phrases as phrases
from app.narration.log import (
    LogLine,
    Tone,
    capfirst,
    level_up_line,
    log_line,
    pick_phrase,
    pluralize,
)
from app.narration.rolls import format_damage, format_roll, list_dice
from app.rules.adventure.fights import LevelGained
from app.rules.core.events import Died, Drawn
from app.rules.core.fight import FOES, PARTY, Event, Fighter
from app.rules.engine import events as happened
from app.rules.engine.state import Combatant

NEAR = 2
# The end of a slighter condition is left to the fighter's card.
WORTH_TELLING = 0.35


def narrate_round(events: list[Event], round_number: int, *, mortal: bool = True) -> list[LogLine]:
    """Turn a round's events into lines. Unless the fight is ``mortal``, the hero is only beaten."""
    teller = _Teller(round_number, mortal)
    tell = teller.tell  # Python builds this dispatcher anew at each look-up.
    for event in events:
        tell(event)
    return teller.lines


def _opening(fighter: Fighter) -> str:
    """Start a sentence with someone. The hero's name stays as it was typed."""
    is_hero = isinstance(fighter, Combatant) and fighter.index == 0
    return fighter.name if is_hero else capfirst(fighter.name)


def _tone(fighter: Fighter, *, fortunate: bool) -> Tone:
    return "good" if (fighter.side == PARTY) == fortunate else "bad"


class _Teller:
    # Slots rule out weak references. Given one, Python 3.13.0's singledispatchmethod caches every
    # teller for ever, and with it the whole fight.
    __slots__ = ("_means", "_mortal", "_open", "_round", "_shaken_off", "lines")

    def __init__(self, round_number: int, mortal: bool) -> None:
        self._mortal = mortal
        self.lines: list[LogLine] = []
        self._round = round_number
        self._means = ["", ""]  # the weapon, spell or trait that each side is now using
        self._shaken_off = ""  # the condition that the latest save was against
        # The line of a hit or a save that damage may still join, its target, and how it opens.
        self._open: tuple[LogLine, Combatant, str] | None = None

    def _say(
        self, tone: Tone, text: str, sums: str = "", dice: Sequence[tuple[int, int]] = ()
    ) -> LogLine:
        self.lines.append(log_line(tone, text, sums, dice))
        return self.lines[-1]

    def _word(self, choices: tuple[str, ...], actor: Fighter, target: Fighter) -> str:
        names = {"a": actor.name, "A": _opening(actor), "v": target.name, "V": _opening(target)}
        means = self._means[actor.side]
        return pick_phrase(choices, self._round + len(self.lines)).format(w=means, **names)

    def _turn_to(self, means: str, actor: Fighter) -> None:
        short = means.partition(",")[0].partition(" (")[0]
        self._means[actor.side], self._open = phrases.SINGULAR.get(short, short), None

    @singledispatchmethod
    def tell(self, event: Event) -> None:
        """Tell one event. Bookkeeping goes untold."""

    @tell.register
    def _(self, event: happened.InitiativeRolled) -> None:
        sums = ", ".join(f"{who.name} {format_roll(roll)}" for who, roll in event.rolls)
        dice = [die for _, roll in event.rolls for die in list_dice(roll)]
        text = f"{_opening(event.rolls[0][0])} is quickest off the mark."
        self._say("plain", text, f"Initiative: {sums}", dice)

    @tell.register
    def _(self, event: happened.ActionTaken) -> None:
        action, who = event.action, _opening(event.actor)
        self._turn_to(action.name, event.actor)
        whom = (
            f" on {event.target.name}"
            if action.aim == "ally" and event.target is not event.actor
            else ""
        )
        if action.kind == "spell":
            self._say("plain", f"{who} casts {action.name}{whom}.")
        elif action.kind == "basic" and not action.costs:
            # A free bonus move is told by the roll that follows it.
            if action.time == "action":
                self._say("plain", f"{who} chooses to {action.name}.")
        elif action.kind != "weapon" or action.costs:
            self._say("plain", f"{who} uses {action.name}{whom}.")

    @tell.register
    def _(self, event: happened.Triggered) -> None:
        trigger = event.trigger
        if trigger.effects and trigger.on not in ("hit", "struck"):
            self._turn_to(trigger.name, event.actor)
        sums = phrases.TRIGGER_SUMS.get(trigger.on, "").format(event.amount) if event.amount else ""
        text = f"{_opening(event.actor)}'s {trigger.name} comes into play."
        self._say(_tone(event.actor, fortunate=True), text, sums)

    @tell.register
    def _(self, event: happened.UsesSpent) -> None:
        who = _opening(event.actor)
        if event.name and event.cost.uses > 0:
            self._turn_to(event.name, event.actor)
            self._say("plain", f"{who} pours power into the blow: {event.name}!")
        elif event.name:
            self._say(_tone(event.actor, fortunate=True), f"{who}'s {event.name} is ready again.")

    @tell.register
    def _(self, event: happened.AttackRolled) -> None:
        self._turn_to(event.attack.name, event.actor)
        verdict = "a critical hit" if event.critical else "a hit" if event.hit else "a miss"
        sums = f"{format_roll(event.roll)} against AC {event.armor_class}: {verdict}"
        if event.hit:
            text = self._word(("{A}'s {w} catches {v}.",), event.actor, event.target)
            told = self._say(_tone(event.actor, fortunate=True), text, sums, list_dice(event.roll))
            cry = f"{pick_phrase(phrases.CRITICAL, self._round)} " if event.critical else ""
            self._open = told, event.target, cry
            return
        near = event.armor_class - event.roll.total <= NEAR
        misses = (
            phrases.FUMBLES
            if event.roll.natural == 1
            else phrases.NEAR_MISSES
            if near
            else phrases.MISSES
        )
        self._say(
            "miss", self._word(misses, event.actor, event.target), sums, list_dice(event.roll)
        )

    @tell.register
    def _(self, event: happened.SaveRolled) -> None:
        rolled = format_roll(event.roll) if event.roll else "no roll allowed,"
        verdict = "saved" if event.made else "failed"
        sums = f"{event.ability} save {rolled} against DC {event.dc}: {verdict}"
        text = phrases.SAVES.get(event.reason, phrases.SAVES["other" if event.reason else ""])[
            event.made
        ]
        threat = event.reason or self._means[FOES if event.target.side == PARTY else PARTY]
        text = text.format(V=_opening(event.target), w=threat)
        self._shaken_off = event.reason if event.made else ""
        dice = list_dice(event.roll) if event.roll else []
        told = self._say(_tone(event.target, fortunate=event.made), text, sums, dice)
        if not event.reason:
            self._open = told, event.target, "The worst is avoided. " if event.made else ""

    @tell.register
    def _(self, event: happened.DamageTaken) -> None:
        target, opened = event.target, self._open
        told, _, cry = (
            opened if opened and opened[1] is target else (self._say("plain", ""), target, "")
        )
        self._open = None
        told["tone"] = _tone(target, fortunate=False) if event.total else "miss"
        told["text"] = (
            cry + self._blow(event)
            if event.total
            else self._word(("{A}'s {w} does {v} no harm.",), event.actor, target)
        )
        told["dice"] += [
            (rolled.sides, face) for rolled in event.damage_rolls for face in rolled.faces
        ]
        left = pluralize(event.hp, "hit point") + (
            f" and {event.temporary_hp} temporary" if event.temporary_hp else ""
        )
        rolls = ", ".join(map(format_damage, event.damage_rolls))
        damage = f"{rolls}: {event.total} damage, {left} left"
        told["sums"] = f"{told['sums']}. {damage}".removeprefix(". ")

    def _blow(self, event: happened.DamageTaken) -> str:
        text = self._word(
            phrases.BLOWS[event.damage_rolls[0].damage_type], event.actor, event.target
        )
        if 0 < event.hp <= event.target.max_hp / 4:
            return f"{text} {self._word(phrases.FAILING, event.actor, event.target)}"
        return text

    @tell.register
    def _(self, event: happened.Healed) -> None:
        who, dice = _opening(event.target), [(event.sides, face) for face in event.faces]
        if event.temporary:
            text = f"{who} gains {pluralize(event.amount, 'temporary hit point')}."
        else:
            text = f"{who} regains {pluralize(event.amount, 'hit point')}."
        self._say(_tone(event.target, fortunate=True), text, f"{event.after} now", dice)

    @tell.register
    def _(self, event: happened.ConditionApplied) -> None:
        name, target = event.active.condition.name, event.target
        if name.endswith(phrases.ADJECTIVE_ENDINGS):
            text = f"{_opening(target)} is {name}."
        else:
            text = f"{name.capitalize()} takes effect for {target.name}."
        self._say("plain", text, event.active.condition.summary)

    @tell.register
    def _(self, event: happened.ConditionEnded) -> None:
        condition, target = event.active.condition, event.target
        if not target.hp or condition.name == self._shaken_off:
            return
        if condition.form:
            self._say("plain", f"Fur and claw fall away, and there stands {target.name}.")
        elif condition.worth >= WORTH_TELLING and not condition.unseen:
            if condition.name.endswith(phrases.ADJECTIVE_ENDINGS):
                self._say("plain", f"{_opening(target)} is no longer {condition.name}.")
            else:
                self._say("plain", f"{condition.name.capitalize()} ends for {target.name}.")

    @tell.register
    def _(self, event: happened.OrderFailed) -> None:
        if event.actor.index == 0:
            self._say("miss", f"{event.actor.name}'s plan comes to nothing: {event.order}.")

    @tell.register
    def _(self, event: happened.Unaffected) -> None:
        self._say("miss", f"{_opening(event.target)} is not affected.")

    @tell.register
    def _(self, event: happened.TurnLost) -> None:
        text = f"{_opening(event.actor)} is {event.condition.name}, and loses the turn."
        self._say(_tone(event.actor, fortunate=False), text)

    @tell.register
    def _(self, event: happened.StealthRolled) -> None:
        hidden = event.roll.total >= event.dc
        text = "melts into the shadows" if hidden else "tries to hide, and fools nobody"
        sums = f"Stealth {format_roll(event.roll)} against Perception {event.dc}"
        self._say("plain", f"{_opening(event.actor)} {text}.", sums, list_dice(event.roll))

    @tell.register
    def _(self, event: happened.Dropped) -> None:
        fate = "falls, and the floor is warm and wet. Dying." if event.dying else "is knocked out."
        self._say("bad", f"{_opening(event.target)} {fate}")

    @tell.register
    def _(self, event: happened.DeathSaveRolled) -> None:
        who = _opening(event.actor)
        if event.roll.natural == 20:
            text = f"{who}'s eyes snap open."
        elif event.successes >= happened.DEATH_SAVES:
            text = f"{who} is senseless, but stable."
        else:
            text = f"{who} hangs between this world and the next."
        sums = (
            f"Death save {format_roll(event.roll)}: {event.successes} made, {event.failures} failed"
        )
        self._say("plain", text, sums, list_dice(event.roll))

    @tell.register
    def _(self, event: Died) -> None:
        victim = event.victim
        kinds = victim.profile.creature_types if isinstance(victim, Combatant) else frozenset()
        deaths = next(texts for kind, texts in phrases.DEATHS.items() if kind in kinds or not kind)
        if victim.side == PARTY:
            deaths = phrases.HERO_DEAD if self._mortal else phrases.HERO_BEATEN
        self._say("death", self._word(deaths, victim, victim))

    @tell.register
    def _(self, event: happened.Fled) -> None:
        self._say("plain", f"{_opening(event.actor)} runs, and does not look back.")

    @tell.register
    def _(self, event: Drawn) -> None:
        self._say("plain", "Both sides stand gasping, too tired to go on. It is a draw.")

    @tell.register
    def _(self, event: LevelGained) -> None:
        self.lines.append(level_up_line(event))
