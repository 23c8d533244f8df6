"""Group a round's events as a story tells them: by whose turn it was, by deed, and by victim."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from app.narration.battle_phrases import NOUNS
from app.narration.sums import SECOND_TRIES
from app.narration.wording import bare_name, is_nameless
from app.rules.adventure.fights import LevelGained
from app.rules.adventure.suggestions import can_be_dodged
from app.rules.core.events import Died, Drawn, Event
from app.rules.engine import events
from app.rules.engine.state import Combatant
from app.rules.schema.actions import Action, Apply, Attack, Condition, Trigger

# When more foes than this do nothing but attack, those who act in a row are told together.
MAX_FOES_TOLD_SINGLY = 3
# What fires at these times shows in the event that it changes.
_TOLD_WITH_THE_BLOW = ("about to be hit", "about to miss", "about to take damage")
_REPLIES = ("failed save", "spell aimed")
# These have no effects of their own to show that they strike someone.
_STRIKING_MECHANICS = ("extra_attack", "attack_another", "share_damage", "transfer_damage")
_DODGING = "dodging"
_OPPORTUNITY_ATTACK = "opportunity attack"

Fall = Died | events.Dropped | events.Dismissed


@dataclass
class Outcome:
    """All that one deed did to one creature."""

    target: Combatant
    attacks: list[events.AttackRolled] = field(default_factory=list)
    wounds: list[events.DamageTaken] = field(default_factory=list)
    heals: list[events.Healed] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    riders: list[str] = field(default_factory=list)  # what added to the hits, as a smite does
    saved: bool | None = None
    unaffected: bool = False
    dodging: bool = False  # it was dodging an announced move
    fall: Fall | None = None

    @property
    def hits(self) -> list[events.AttackRolled]:
        """Return the attacks that hit."""
        return [attack for attack in self.attacks if attack.hit]

    @property
    def damage(self) -> int:
        """Return the damage that got through."""
        return sum(wound.total for wound in self.wounds)

    @property
    def critical(self) -> bool:
        """Return whether any hit was a critical one."""
        return any(attack.critical for attack in self.hits)

    @property
    def dismissed(self) -> bool:
        """Return whether the creature was sent out of the battle."""
        return isinstance(self.fall, events.Dismissed)


@dataclass
class Deed:
    """An action, or a trigger that strikes someone. A bare attack has neither."""

    actor: Combatant
    action: Action | None = None
    trigger: Trigger | None = None
    aim: Combatant | None = None
    replies: list[Event] = field(default_factory=list)  # what its victims tried, to escape it
    outcomes: dict[Combatant, Outcome] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """Return the bare name of its action or trigger."""
        row = self.action or self.trigger
        return bare_name(row.name) if row else ""

    @property
    def noun(self) -> str:
        """Return what it strikes with."""
        return NOUNS.get(self.name, self.name)

    @property
    def may_attack(self) -> bool:
        """Return whether an attack roll can be a part of it."""
        effects = self.trigger.effects if self.trigger else ()
        return not effects or any(isinstance(effect, Attack) for effect in effects)

    def on(self, target: Combatant) -> Outcome:
        """Return what it has done to a creature."""
        return self.outcomes.setdefault(target, Outcome(target))


@dataclass
class Crowd:
    """The plain attacks of several nameless foes, one after another."""

    deeds: list[Deed]

    @property
    def attackers(self) -> list[Combatant]:
        """Return those in the crowd."""
        return list(dict.fromkeys(deed.actor for deed in self.deeds))

    @property
    def outcomes(self) -> list[Outcome]:
        """Return what they did between them to each victim."""
        totals: dict[Combatant, Outcome] = {}
        for outcome in (outcome for deed in self.deeds for outcome in deed.outcomes.values()):
            total = totals.setdefault(outcome.target, Outcome(outcome.target))
            total.attacks += outcome.attacks
            total.wounds += outcome.wounds
            total.conditions += outcome.conditions
            total.fall = outcome.fall or total.fall
        return list(totals.values())


@dataclass
class Passage:
    """One turn, or a crowd's turns. ``parts`` has its deeds, and the events that are in none."""

    owner: Combatant | None
    parts: list[Deed | Crowd | Event] = field(default_factory=list)
    happened: list[Event] = field(default_factory=list)

    @property
    def fighters(self) -> list[Combatant]:
        """Return those who act in it or are acted on."""
        named = (getattr(it, role, None) for it in self.happened for role in ("actor", "target"))
        return list(dict.fromkeys(filter(None, named)))


def announcement(event: events.OrdersSet) -> Action | None:
    """Return the announced move that some orders are for, if they are for one."""
    action = event.actor.stats.actions.get(event.orders.action) if event.orders else None
    return action if action and action.announced else None


def passages_of(round_events: Iterable[Event]) -> list[Passage]:
    """Return a round's passages, in order."""
    grouper = _Grouper()
    for event in round_events:
        grouper.add(event)
    return list(_with_crowds([passage for passage in grouper.passages if passage.happened]))


class _Grouper:
    def __init__(self) -> None:
        self.passages = [Passage(None)]
        self._deeds: list[Deed] = []  # those of this passage, with the latest to act last
        self._latest: Outcome | None = None  # of the latest attack or save
        self._implied: set[str] = set()  # conditions that the story has as good as told
        self._dodging: set[Combatant] = set()

    def add(self, event: Event) -> None:
        self._turn_page(event)
        if isinstance(event, events.OrdersSet) and not announcement(event):
            return
        self.passages[-1].happened.append(event)
        if not (self._begins_deed(event) or self._joins_deed(event) or self._alters_deed(event)):
            self.passages[-1].parts.append(event)

    def _turn_page(self, event: Event) -> None:
        """Start a passage if the event belongs to another turn than the last did."""
        owner: Combatant | None
        match event:
            case events.ActionTaken() | events.TurnLost() | events.DeathSaveRolled():
                owner = event.actor
            case events.TurnBegan() | events.Spoiled(broken=False) | events.OrderFailed():
                owner = event.actor
            case events.OrdersSet(orders=None):
                owner = event.actor
            case events.Triggered() if event.trigger.name == _OPPORTUNITY_ATTACK:
                owner = event.actor
            case Drawn() | LevelGained() | events.OrdersSet() | events.Intercepted():
                owner = None
            case events.DiceRolled() if event.name.endswith(" recharge"):
                owner = None
            case _:
                return
        latest = self.passages[-1]
        if latest.happened and isinstance(latest.happened[-1], events.Intercepted):
            latest.owner = owner  # A guard steps in just before the action is taken.
        elif owner is not latest.owner:
            self.passages.append(Passage(owner))
            self._deeds, self._latest, self._implied = [], None, set()

    def _begins_deed(self, event: Event) -> bool:
        if isinstance(event, events.ActionTaken):
            # A bonus attack is told with the attacks before it.
            armed = [it for it in self._deeds if it.action and it.action.kind == "weapon"]
            more = armed[-1] if armed and event.action.kind == "weapon" else None
            self._open(more or Deed(event.actor, action=event.action, aim=event.target))
        elif isinstance(event, events.Triggered) and _strikes(event.trigger):
            key = event.actor, event.trigger.name
            again = (it for it in self._deeds if it.trigger and (it.actor, it.trigger.name) == key)
            self._open(next(again, None) or Deed(event.actor, trigger=event.trigger))
        else:
            return False
        return True

    def _joins_deed(self, event: Event) -> bool:
        match event:
            case events.AttackRolled():
                deeds = [it for it in self._deeds if it.actor is event.actor and it.may_attack]
                self._latest = self._open(deeds[-1] if deeds else Deed(event.actor)).on(
                    event.target
                )
                self._latest.attacks.append(event)
            case events.DamageTaken():
                deed = self._deed_by(event.actor.index) or Deed(event.actor)
                hurt = self._open(deed).on(event.target)
                hurt.wounds.append(event)
                hurt.dodging = event.target in self._dodging and _is_dodgeable(deed.action)
            case events.SaveRolled(reason="") if outcome := self._outcome_from_foe(event.target):
                self._latest, outcome.saved = outcome, event.made
            case events.Unaffected() if outcome := self._outcome_from_foe(event.target):
                outcome.unaffected = True
            case events.ConditionApplied():
                return self._takes_condition(event)
            case events.Healed() if self._deeds and _is_aid(self._deeds[-1], event.target):
                self._deeds[-1].on(event.target).heals.append(event)
            case Died() | events.Dropped() | events.Dismissed():
                return self._takes_fall(event)
            case _:
                return False
        return True

    def _alters_deed(self, event: Event) -> bool:
        match event:
            case events.UsesSpent() if event.name and event.cost.uses > 0 and self._latest:
                self._latest.riders.append(event.name)
                return True
            case events.Triggered():
                return self._takes_trigger(event.trigger) or self._takes_reply(event)
            case events.SpellChecked():
                return self._takes_reply(event)
        return False

    def _takes_trigger(self, trigger: Trigger) -> bool:
        if trigger.on in _TOLD_WITH_THE_BLOW:
            self._implied |= {it.condition.name for it in trigger.effects if isinstance(it, Apply)}
            return True
        if trigger.on == "hit" and self._latest:
            self._latest.riders.append(trigger.name)
            return True
        if trigger.on == "failed save" and trigger.mechanic not in SECOND_TRIES and self._latest:
            self._latest.saved = True
        return False

    def _takes_reply(self, event: events.Triggered | events.SpellChecked) -> bool:
        deed = self._deeds[-1] if self._deeds else None
        is_reply = isinstance(event, events.SpellChecked) or event.trigger.on in _REPLIES
        if not (is_reply and deed and deed.actor.side != event.actor.side):
            return False
        deed.replies.append(event)
        return True

    def _takes_condition(self, event: events.ConditionApplied) -> bool:
        condition = event.active.condition
        if condition.name == _DODGING:
            self._dodging.add(event.target)
        if condition.name in self._implied:
            return True
        if deed := self._deed_by(event.active.source):
            deed.on(event.target).conditions.append(condition)
        return deed is not None

    def _takes_fall(self, event: Fall) -> bool:
        victim = event.victim if isinstance(event, Died) else event.target
        if not isinstance(victim, Combatant) or self._has_fought_on(victim):
            return False
        wounded = (it.outcomes[victim] for it in reversed(self._deeds) if victim in it.outcomes)
        outcome = next(wounded, None)
        if outcome and not outcome.fall:
            outcome.fall = event
        return bool(outcome and outcome.fall is event)

    def _has_fought_on(self, victim: Combatant) -> bool:
        """Return whether someone struck back or stayed up, which is told before their fall."""
        saves = (it for it in self.passages[-1].parts if isinstance(it, events.SaveRolled))
        stayed_up = any(it.target is victim and it.made for it in saves)
        return stayed_up or self._deed_by(victim.index) is not None

    def _open(self, deed: Deed) -> Deed:
        """Make a deed the latest to act. A new one also takes its place in the story."""
        others = [other for other in self._deeds if other is not deed]
        if len(others) == len(self._deeds):
            self.passages[-1].parts.append(deed)
        self._deeds = [*others, deed]
        return deed

    def _deed_by(self, index: int) -> Deed | None:
        return next((deed for deed in reversed(self._deeds) if deed.actor.index == index), None)

    def _outcome_from_foe(self, target: Combatant) -> Outcome | None:
        hostile = (deed for deed in reversed(self._deeds) if deed.actor.side != target.side)
        deed = next(hostile, None)
        return deed.on(target) if deed else None


def _strikes(trigger: Trigger) -> bool:
    """Return whether a trigger is a deed of its own, done to someone else."""
    if trigger.mechanic in _STRIKING_MECHANICS or trigger.name == _OPPORTUNITY_ATTACK:
        return True
    outward = any(not effect.on_self for effect in trigger.effects)
    return outward and trigger.on not in ("hit", *_TOLD_WITH_THE_BLOW)


def _is_dodgeable(action: Action | None) -> bool:
    return bool(action and action.announced and can_be_dodged(action))


def _is_aid(deed: Deed, target: Combatant) -> bool:
    return deed.actor.side == target.side and bool(deed.action and deed.action.aim != "foe")


def _with_crowds(passages: list[Passage]) -> Iterator[Passage]:
    """Join each run of turns in which one of many foes only attacked, or did nothing."""
    plain = [passage.owner for passage in passages if passage.owner and _is_plain(passage)]
    kinds = Counter(owner.profile.kind for owner in set(plain))
    crowded = len(plain) > MAX_FOES_TOLD_SINGLY

    def blends_in(passage: Passage) -> bool:
        if not passage.owner or not is_nameless(passage.owner):
            return False
        idle = not any(isinstance(part, Deed) for part in passage.parts)
        return idle or (crowded and kinds[passage.owner.profile.kind] > 1 and _is_plain(passage))

    for blended, run in groupby(passages, blends_in):
        turns = list(run)
        yield from [_joined(turns)] if blended else turns


def _is_plain(passage: Passage) -> bool:
    deeds = [part for part in passage.parts if isinstance(part, Deed)]
    return bool(deeds and passage.owner and is_nameless(passage.owner)) and all(
        deed.actor is passage.owner
        and not deed.trigger
        and not (deed.action and deed.action.kind != "weapon")
        and all(outcome.attacks for outcome in deed.outcomes.values())
        for deed in deeds
    )


def _joined(run: list[Passage]) -> Passage:
    parts = [part for passage in run for part in passage.parts]
    deeds = [part for part in parts if isinstance(part, Deed)]
    if len({deed.actor for deed in deeds}) > 1:
        parts = [Crowd(deeds), *(part for part in parts if not isinstance(part, Deed))]
    return Passage(run[0].owner, parts, [event for passage in run for event in passage.happened])
