"""Mechanics that wait for a moment of the fight. Each decides whether it is worth firing."""

from app.rules.core.dice import Chance
from app.rules.engine.ai.tactics import most_pressing
from app.rules.engine.damage import restore
from app.rules.engine.effects import lands, unfold
from app.rules.engine.events import Triggered
from app.rules.engine.rolls import saving_throw
from app.rules.engine.state import Combatant, Scene, Steps
from app.rules.schema.actions import Save, Trigger

FORTITUDE_DC = 5
# The lowest d20 that sends a blow at an image, by the number of images left.
DECOY_ROLLS = {1: 11, 2: 8, 3: 6}


def luck(faces: list[int], chance: Chance) -> list[int]:
    """Reroll a 1. Of two, only one is rerolled."""
    if 1 not in faces:
        return faces
    place = faces.index(1)
    return [*faces[:place], chance.die(20), *faces[place + 1 :]]


def effects(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Run the trigger's effects: with the blow on a hit, and otherwise on the other party."""
    yield Triggered(owner, trigger)
    if trigger.on == "hit":
        scene.riders += trigger.effects
        return
    if all(effect.on_self for effect in trigger.effects):
        others = [owner]
    elif trigger.on == "turn":
        others = scene.battle.foes_of(owner)
    else:
        others = [scene.target if owner is scene.actor else scene.actor]
    for other in others:
        yield from unfold(trigger.effects, _aside(scene, owner, other))


def suffer(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Take the effects of a condition, from whoever caused it."""
    cause = next(it for it in owner.afflictions if it.condition.name == trigger.name)
    source = scene.battle.fighters[cause.source]
    yield Triggered(source, trigger)
    yield from unfold(trigger.effects, _aside(scene, source, owner))


def strike(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Make one more weapon attack: at the attacker, or else at the most pressing foe."""
    attack, foes = owner.stance.strike(melee=True), scene.battle.foes_of(owner)
    target = most_pressing(foes, owner) if foes and owner is scene.actor else scene.actor
    if attack and target in foes and owner.stance.can_act:
        yield Triggered(owner, trigger)
        yield from unfold((attack,), _aside(scene, owner, target))


def sweep(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Make the same attack again, on another foe."""
    others = [foe for foe in scene.battle.foes_of(owner) if foe is not scene.target]
    if scene.attack and others:
        yield Triggered(owner, trigger)
        yield from unfold((scene.attack,), _aside(scene, owner, most_pressing(others, owner)))


def protect(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Give disadvantage to an attack on an ally."""
    if owner is not scene.target:
        yield Triggered(owner, trigger)
        scene.hindered = True


def ward(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Raise armour class against a hit, but only when that turns it into a miss."""
    scene.armor_class += trigger.dice.bonus
    if lands(scene):
        scene.armor_class -= trigger.dice.bonus
        return
    yield Triggered(owner, trigger, trigger.dice.bonus)
    yield from unfold(trigger.effects, _aside(scene, owner, owner))


def jeer(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Take a die off an attack roll, when that has at least an even chance to spoil it."""
    roll, sides = scene.roll, trigger.dice.bonus
    if roll and roll.natural < 20 and roll.total - scene.armor_class < sides / 2:
        cut = scene.chance.die(sides)
        yield Triggered(owner, trigger, cut)
        roll.bonus -= cut


def decoy(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Let an image take the hit."""
    images = min(owner.left[trigger.costs[0].pool], max(DECOY_ROLLS))
    if scene.chance.die(20) >= DECOY_ROLLS[images]:
        yield Triggered(owner, trigger)
        scene.foiled = True


def halve(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Take half of an attack's damage."""
    if scene.damage > 1:
        yield Triggered(owner, trigger, scene.damage - scene.damage // 2)
        scene.damage //= 2


def deflect(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Take a roll off an attack's damage."""
    caught = max(0, min(scene.damage, scene.chance.roll(trigger.dice)))
    yield Triggered(owner, trigger, caught)
    scene.damage -= caught


def endure(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Stay up at 1 hit point, unless the blow is larger than the trigger allows."""
    if not 0 < trigger.dice.bonus < scene.damage:
        yield Triggered(owner, trigger)
        scene.spared = True


def fortitude(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Stay up at 1 hit point on a save, unless the blow is critical or of a fatal kind."""
    if not scene.critical and set(trigger.kinds).isdisjoint(scene.kinds):
        save = Save("Constitution", (), FORTITUDE_DC + scene.damage)
        yield (saved := saving_throw(scene, owner, save, trigger.name))
        scene.spared = saved.made


def regenerate(trigger: Trigger, owner: Combatant, scene: Scene) -> Steps:
    """Heal, unless burned since the last turn by a kind of damage that stops it."""
    if owner.hp < owner.max_hp and set(trigger.kinds).isdisjoint(scene.kinds):
        yield Triggered(owner, trigger)
        yield restore(owner, trigger.dice.bonus)


def _aside(scene: Scene, actor: Combatant, target: Combatant) -> Scene:
    """Start a scene that owes nothing to the spell being cast in this one."""
    aside = scene.between(actor, target)
    aside.held = False
    return aside


ROLLS = {"luck": luck}
TRIGGERS = {
    mechanic.__name__: mechanic
    for mechanic in (
        *(effects, suffer, strike, sweep, protect, ward, jeer, decoy),
        *(halve, deflect, endure, fortitude, regenerate),
    )
}
