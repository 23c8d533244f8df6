"""Special effects of actions, each beside the appraisal by which the tactics price it."""

from app.rules.core.dice import Dice
from app.rules.engine.advantage import edge_on
from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.ai.valuation import Outlook
from app.rules.engine.damage import fall, restore
from app.rules.engine.effects import unfold
from app.rules.engine.events import Checked, Fled, Spent, Thwarted, Unaffected
from app.rules.engine.rolls import d20
from app.rules.engine.state import REACTION, Combatant, Scene, Steps
from app.rules.schema.actions import Apply, Cost, Heal, Special

# The share of a round's damage that striking unseen adds.
HIDING_GAIN = 0.4
POOR_ROLL = 0.9


def hide(special: Special, scene: Scene) -> Steps:
    """Hide, on a Stealth check against the sharpest foe's passive Perception."""
    actor = scene.actor
    dc = _sharpest(scene.battle.foes_of(actor))
    edge = edge_on(actor.stance, "checks", "stealth")
    roll = d20(scene, actor, actor.stance.profile.stealth, edge)
    yield Checked(actor, roll, dc)
    if roll.total >= dc:
        yield from unfold(special.effects, scene)


def hiding_worth(special: Special, outlook: Outlook, actor: Combatant) -> float:
    """Price hiding by what the next attack gains."""
    if actor.stance.unseen:
        return 0.0
    chance = (21 + actor.stance.profile.stealth - _sharpest(outlook.foes)) / 20
    return min(1.0, chance) * HIDING_GAIN * outlook.strength(actor)


def flee(special: Special, scene: Scene) -> Steps:
    """Run. Once the ranks have closed, each foe who can see it coming gets a parting blow."""
    actor = scene.actor
    clear = scene.battle.round == 1 or actor.stance.unseen or "disengaged" in actor.stance.states
    for foe in [] if clear else scene.battle.foes_of(actor):
        attack = foe.stance.strike(melee=True)
        able = foe.stance.can_act and "no reactions" not in foe.stance.states
        if attack and able and REACTION not in foe.used and actor.hp:
            yield from unfold((attack,), scene.between(foe, actor))
    if actor.hp and actor.stance.can_act and "held" not in actor.stance.states:
        yield Fled(actor)
    elif actor.hp:
        yield Thwarted(actor, special.mechanic)


def overwhelm(special: Special, scene: Scene) -> Steps:
    """Roll a number of hit points, and affect the weakest foes whose own add up to no more."""
    victims = _overwhelmed(
        special, scene.battle.foes_of(scene.actor), scene.chance.roll(special.dice)
    )
    for foe in victims:
        yield from unfold(special.effects, scene.between(scene.actor, foe))
    if not victims:
        yield Unaffected(scene.target)


def overwhelming_worth(special: Special, outlook: Outlook, _target: Combatant) -> float:
    """Price it on a poorish roll, since a roll that falls short does nothing at all."""
    return sum(
        outlook.condition(effect, foe, late=False)
        for foe in _overwhelmed(special, outlook.foes, int(special.dice.average * POOR_ROLL))
        for effect in _applied(special)
    )


def destroy(special: Special, scene: Scene) -> Steps:
    """Destroy a creature of challenge up to half the special's number."""
    if _destructible(special, scene.target):
        yield from fall(scene)


def destroying_worth(special: Special, outlook: Outlook, target: Combatant) -> float:
    """Price it as the damage that it saves dealing."""
    return target.hp * _destructible(special, target)


def preserve(special: Special, scene: Scene) -> Steps:
    """Heal, but to no more than half the maximum."""
    yield restore(scene.target, _preserved(special, scene.target))


def preserving_worth(special: Special, outlook: Outlook, target: Combatant) -> float:
    """Price it as the healing that it comes to."""
    return outlook.healing(Heal(Dice(0, 0, _preserved(special, target))), target)


def stock(special: Special, scene: Scene) -> Steps:
    """Fill a pool up to the special's number."""
    missing = special.dice.bonus - scene.actor.left.get(special.pool, 0)
    yield Spent(scene.actor, Cost(special.pool, -missing))


def stocking_worth(special: Special, outlook: Outlook, actor: Combatant) -> float:
    """Price a new use as half a round's damage, if there is time to use it."""
    wanted = not actor.left.get(special.pool) and outlook.rounds_to_win > 2
    return outlook.strength(actor) / 2 * wanted


def _sharpest(foes: list[Combatant]) -> int:
    return max((foe.stance.profile.perception for foe in foes), default=0)


def _applied(special: Special) -> list[Apply]:
    return [effect for effect in special.effects if isinstance(effect, Apply)]


def _overwhelmed(special: Special, foes: list[Combatant], hit_points: int) -> list[Combatant]:
    victims = []
    for foe in sorted(foes, key=lambda foe: foe.hp):
        open_to = (
            foe.stance.admits(it) and not foe.stance.shrugs_off(it.condition)
            for it in _applied(special)
        )
        if foe.stance.can_act and all(open_to) and foe.hp <= hit_points:
            victims.append(foe)
            hit_points -= foe.hp
    return victims


def _destructible(special: Special, target: Combatant) -> bool:
    challenge = target.profile.challenge
    return challenge is not None and challenge <= special.dice.bonus / 2


def _preserved(special: Special, target: Combatant) -> int:
    return max(0, min(special.dice.bonus, target.max_hp // 2 - target.hp))


SPECIALS = {
    mechanic.__name__: mechanic for mechanic in (hide, flee, overwhelm, destroy, preserve, stock)
}
APPRAISALS: dict[str, Appraisal] = {
    "hide": hiding_worth,
    "overwhelm": overwhelming_worth,
    "destroy": destroying_worth,
    "preserve": preserving_worth,
    "stock": stocking_worth,
}
