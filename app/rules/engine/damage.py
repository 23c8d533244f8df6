"""Damage, and all that follows from it: broken spells, falling and dying."""

from collections.abc import Sequence

from app.rules.core.events import Died
from app.rules.core.fight import FOES
from app.rules.engine.events import DEATH_SAVES, DeathSaved, Fell, Healed, Relieved, Wounded
from app.rules.engine.rolls import d20, fire, roll_harm, saving_throw
from app.rules.engine.state import Battle, Combatant, Scene, Steps
from app.rules.schema.actions import Damage, Ending, Save

LEAST_CONCENTRATION_DC = 10
DEATH_SAVE_DC = 10


def deal(damages: Sequence[Damage], scene: Scene) -> Steps:
    """Roll the damage of one blow together, and land it."""
    target, triggers = scene.target, scene.target.stance.triggers
    harms = [roll_harm(damage, damages[0], scene) for damage in damages]
    scene.damage = sum([harm.suffered for harm in harms])
    if scene.attack and "harmed" in triggers:
        yield from fire("harmed", target, scene)
    through = max(0, scene.damage - target.temporary_hp)
    if through >= target.hp and "drop" in triggers and through - target.hp < target.max_hp:
        scene.kinds = tuple(harm.kind for harm in harms)
        yield from fire("drop", target, scene)
    excess = through - target.hp
    left = max(0, target.temporary_hp - scene.damage), max(int(scene.spared), -excess)
    yield Wounded(scene.actor, target, harms, scene.damage, *left)
    if damages[0].drains:
        yield restore(scene.actor, scene.damage // 2)
    if not target.hp:
        yield from fall(scene, outright=excess >= target.max_hp)
    elif scene.damage:
        yield from _reel(scene)


def restore(target: Combatant, amount: int, sides: int = 0, faces: Sequence[int] = ()) -> Healed:
    """Heal, up to the maximum and unless something forbids it."""
    gain = 0 if "no healing" in target.stance.states else min(amount, target.max_hp - target.hp)
    return Healed(target, sides, list(faces), max(0, gain), target.hp + max(0, gain))


def fall(scene: Scene, *, outright: bool = False) -> Steps:
    """Drop the target. Foes die; the hero is dying unless killed outright; a hireling is out."""
    target, killer = scene.target, scene.actor
    is_hero = target.place == 0
    dies = target.side == FOES or (is_hero and outright)
    # What a death sets off comes first, since the death itself may end the fight.
    if dies and "death" in target.stance.triggers:
        yield from fire("death", target, scene.between(killer, target))
    yield Died(target, killer) if dies else Fell(target, dying=is_hero)
    for bearer, affliction in scene.battle.caused_by(target):
        if affliction.held or "source falls" in affliction.condition.ends_on:
            yield Relieved(bearer, affliction)
    for affliction in target.afflictions:
        if not affliction.condition.lasting:
            yield Relieved(target, affliction)
    if "kill" in killer.stance.triggers and killer.hp:
        yield from fire("kill", killer, scene)


def death_save(scene: Scene) -> Steps:
    """Roll for the life of the dying actor."""
    hero = scene.actor
    roll = d20(scene, hero, 0, 0, hero.stance.save_die)
    made = roll.total >= DEATH_SAVE_DC and roll.natural > 1
    failures = hero.failures + (0 if made else 2 if roll.natural == 1 else 1)
    successes = hero.successes + (made and roll.natural < 20)
    yield DeathSaved(hero, roll, successes, min(DEATH_SAVES, failures))
    if roll.natural == 20:
        yield Healed(hero, 0, [], 1, 1)
    elif failures >= DEATH_SAVES:
        yield Died(hero, None)


def end_on(ending: Ending, bearer: Combatant) -> Steps:
    """End the bearer's conditions that this brings to an end."""
    for affliction in bearer.afflictions:
        if ending in affliction.condition.ends_on:
            yield Relieved(bearer, affliction)


def lose_concentration(battle: Battle, caster: Combatant) -> Steps:
    """End whatever the caster is concentrating on."""
    for bearer, affliction in battle.caused_by(caster):
        if affliction.held:
            yield Relieved(bearer, affliction)


def is_concentrating(battle: Battle, caster: Combatant) -> bool:
    """Say whether the caster is holding a spell."""
    for bearer in battle.fighters:
        for affliction in bearer.afflictions:
            if affliction.held and affliction.source == caster.place:
                return True
    return False


def _reel(scene: Scene) -> Steps:
    target = scene.target
    if target.afflictions:
        yield from end_on("damage", target)
        if not target.temporary_hp:
            yield from end_on("ward breaks", target)
    if is_concentrating(scene.battle, target):
        save = Save("Constitution", (), max(LEAST_CONCENTRATION_DC, scene.damage // 2))
        yield (saved := saving_throw(scene, target, save, "concentration"))
        if not saved.made:
            yield from lose_concentration(scene.battle, target)
    if scene.attack and "hurt" in target.stance.triggers:
        yield from fire("hurt", target, scene)
