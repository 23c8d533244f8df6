"""Resolve an action into events, by the closed set of effects."""

from collections.abc import Callable, Sequence
from typing import Any

from app.rules.engine.advantage import attack_edge
from app.rules.engine.damage import deal, end_on, lose_concentration, restore
from app.rules.engine.events import Acted, Afflicted, Healed, Relieved, Spent, Swung, Unaffected
from app.rules.engine.rolls import d20, fire, saving_throw
from app.rules.engine.state import Affliction, Battle, Combatant, Scene, Steps
from app.rules.schema.actions import (
    Action,
    Apply,
    Attack,
    Cost,
    Cure,
    Damage,
    Effect,
    Heal,
    Moment,
    Paid,
    Save,
    Special,
)


def resolve(action: Action, scene: Scene) -> Steps:
    """Take an action. Blows left over when a foe falls go to the next one."""
    actor, battle = scene.actor, scene.battle
    yield Acted(actor, action, scene.target)
    if action.concentration:
        yield from lose_concentration(battle, actor)
    scene.held = action.concentration
    for place, target in enumerate(caught(action, battle, scene.target)):
        for effect in action.effects:
            if action.aim == "foe" and not target.hp and action.targets == 1:
                target = next(iter(battle.foes_of(actor)), target)
            if not (place and effect.on_self) and _can_go_on(actor, battle):
                yield from unfold((effect,), scene.between(actor, target))
    if actor.afflictions and action.aim == "foe":
        yield from end_on("hostility", actor)


def caught(action: Action, battle: Battle, aim: Combatant) -> list[Combatant]:
    """List those whom an action reaches: the one aimed at, and others of that side."""
    if action.targets == 1:
        return [aim]
    others = [other for other in battle.sides[aim.side] if other is not aim and other.hp]
    return [aim, *others][: action.targets]


def unfold(effects: Sequence[Effect], scene: Scene) -> Steps:
    """Resolve effects that happen together: all their damage as one blow, and then the rest."""
    target = scene.target
    damages, others = [], []
    for effect in effects:
        if (effect.only or effect.never) and not target.stance.admits(effect):
            if len(effects) == 1 and not effect.on_self:
                yield Unaffected(target)
        elif isinstance(effect, Damage):
            damages.append(effect)
        else:
            others.append(effect)
    if damages and target.hp:
        yield from deal(damages, scene)
    for effect in others:
        if effect.on_self:
            yield from _RESOLVERS[type(effect)](effect, scene.between(scene.actor, scene.actor))
        elif target.hp or (target.side == scene.actor.side and not target.dead):
            yield from _RESOLVERS[type(effect)](effect, scene)


def _can_go_on(actor: Combatant, battle: Battle) -> bool:
    return bool(actor.hp and actor.stance.can_act and not battle.outcome)


def _attack(attack: Attack, outer: Scene) -> Steps:
    actor, target, battle = outer.actor, outer.target, outer.battle
    if attack.ammunition:
        if not actor.left.get(attack.ammunition):
            return
        yield Spent(actor, Cost(attack.ammunition))
    scene = outer if outer.attack is None and outer.save is None else outer.between(actor, target)
    scene.attack = attack
    for guard in _guards("aimed at", scene):
        yield from fire("aimed at", guard, scene)
    now = battle.situation(actor, target, battle.round)
    scene.edge = attack_edge(attack, actor.stance, target.stance, now, scene.hindered)
    scene.roll = roll = d20(scene, actor, attack.bonus, scene.edge, actor.stance.attack_die)
    scene.armor_class = target.stance.armor_class
    for guard in _guards("struck", scene):
        if lands(scene):
            yield from fire("struck", guard, scene)
    hit = lands(scene)
    scene.critical = hit and _is_critical(attack, roll.natural, actor, target)
    yield Swung(actor, target, attack, roll, scene.armor_class, hit, scene.critical)
    yield from _follow_through(attack, scene, hit)


def _follow_through(attack: Attack, scene: Scene, hit: bool) -> Steps:
    actor, target = scene.actor, scene.target
    if hit and "hit" in actor.stance.triggers:
        yield from fire("hit", actor, scene)
    if actor.afflictions or target.afflictions:
        yield from end_on("attack", actor)
        yield from end_on("attacked", target)
        yield from end_on("hit", actor) if hit else ()
    if hit:
        yield from unfold(attack.on_hit + scene.riders, scene)
    if "was attacked" in target.stance.triggers:
        yield from fire("was attacked", target, scene)
    if "has attacked" in actor.stance.triggers:
        yield from fire("has attacked", actor, scene)


def lands(scene: Scene) -> bool:
    """Say whether the attack roll hits, as things stand."""
    roll = scene.roll
    if roll is None or scene.foiled or roll.natural == 1:
        return False
    return roll.natural >= scene.actor.stance.lowest_critical or roll.total >= scene.armor_class


def _is_critical(attack: Attack, natural: int, actor: Combatant, target: Combatant) -> bool:
    helpless = not attack.ranged and "helpless" in target.stance.states
    keen = natural >= actor.stance.lowest_critical
    return (helpless or keen) and "never critically hit" not in target.stance.states


def _guards(moment: Moment, scene: Scene) -> list[Combatant]:
    side = scene.battle.sides[scene.target.side]
    return [ally for ally in side if moment in ally.stance.triggers and ally.hp]


def _save(save: Save, outer: Scene) -> Steps:
    scene = outer.between(outer.actor, outer.target)
    scene.save = save
    yield (saved := saving_throw(scene, scene.target, save))
    if not saved.made:
        yield from unfold(save.on_fail, scene)
    elif save.half:
        scene.halved = True
        yield from unfold([effect for effect in save.on_fail if isinstance(effect, Damage)], scene)


def _heal(heal: Heal, scene: Scene) -> Steps:
    target, (number, sides, bonus) = scene.target, heal.dice
    faces = scene.chance.dice(number, sides)
    amount = max(0, sum(faces) + bonus)
    if heal.temporary:
        yield Healed(target, sides, faces, amount, max(amount, target.temporary_hp), temporary=True)
    else:
        yield restore(target, amount, sides, faces)


def _apply(apply: Apply, scene: Scene) -> Steps:
    target, save = scene.target, scene.save
    if target.stance.shrugs_off(apply.condition) or not target.hp:
        yield Unaffected(target)
        return
    escape = (save.ability, save.dc, save.magic) if save and apply.repeat else None
    timing = apply.rounds, apply.lingers, scene.held
    yield Afflicted(target, Affliction(apply.condition, scene.actor.place, *timing, escape))
    if not target.stance.can_act or "no spells" in target.stance.states:
        yield from lose_concentration(scene.battle, target)


def _cure(cure: Cure, scene: Scene) -> Steps:
    for affliction in scene.target.afflictions:
        condition = affliction.condition
        if condition.name in cure.conditions or condition.counts_as in cure.conditions:
            yield Relieved(scene.target, affliction)


def _paid(paid: Paid, scene: Scene) -> Steps:
    applied = [effect for save in paid.effects if isinstance(save, Save) for effect in save.on_fail]
    held = scene.target.stance.conditions
    needless = any(isinstance(it, Apply) and it.condition.name in held for it in applied)
    if scene.actor.can_pay([paid.cost]) and not needless:
        yield Spent(scene.actor, paid.cost, paid.name)
        # It shares the hit's dice, but is no second hit for the target to answer or withstand.
        sequel = scene.between(scene.actor, scene.target)
        sequel.critical = scene.critical
        yield from unfold(paid.effects, sequel)


def _special(special: Special, scene: Scene) -> Steps:
    return scene.mechanics.specials[special.mechanic](special, scene)


_RESOLVERS: dict[type[Effect], Callable[[Any, Scene], Steps]] = {
    Attack: _attack,
    Save: _save,
    Heal: _heal,
    Apply: _apply,
    Cure: _cure,
    Paid: _paid,
    Special: _special,
}
