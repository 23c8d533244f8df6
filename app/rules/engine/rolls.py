"""The d20, damage dice, and the firing of triggers."""

from app.rules.core.dice import Chance
from app.rules.engine.advantage import ADVANTAGE, occasion_holds, save_edge
from app.rules.engine.events import Harm, Saved
from app.rules.engine.state import REACTION, Combatant, Roll, Scene, Steps
from app.rules.schema.actions import Damage, Moment, Save, Trigger


def d20(scene: Scene, roller: Combatant, bonus: int, edge: int = 0, extra_sides: int = 0) -> Roll:
    """Roll a d20, twice with an edge, and then any die that is added or taken away."""
    chance = scene.chance
    shown = faces = [chance.die(20), chance.die(20)] if edge else [chance.die(20)]
    for trigger in roller.stance.triggers.get("roll", ()):
        faces = scene.mechanics.rolls[trigger.mechanic](faces, chance)
        shown = shown + [new for old, new in zip(shown, faces, strict=False) if new != old]
    natural = (max(faces) if edge == ADVANTAGE else min(faces)) if edge else faces[0]
    if not extra_sides:
        return Roll(shown, natural, edge, bonus)
    extra = chance.die(abs(extra_sides))
    return Roll(shown, natural, edge, bonus, abs(extra_sides), extra if extra_sides > 0 else -extra)


def saving_throw(scene: Scene, target: Combatant, save: Save, reason: str = "") -> Saved:
    """Roll a saving throw."""
    stance = target.stance
    if f"{save.ability} saves" in stance.fails:
        return Saved(target, save.ability, None, save.dc, False, reason)
    roll = d20(scene, target, stance.saves[save.ability], save_edge(save, stance), stance.save_die)
    return Saved(target, save.ability, roll, save.dc, roll.total >= save.dc, reason)


def roll_harm(damage: Damage, weapon: Damage, scene: Scene) -> Harm:
    """Roll damage. A critical hit doubles the dice but not the bonus, and nothing goes below 0."""
    kind, magic = (damage.kind, damage.magic) if damage.kind else (weapon.kind, weapon.magic)
    number, sides, bonus = damage.dice
    if scene.critical:
        number += number + damage.critical_dice
    faces = scene.chance.dice(number, sides)
    if damage.reroll:
        _reroll_low(faces, damage, scene.chance)
    rolled = max(0, sum(faces) + bonus) // (2 if scene.halved else 1)
    return Harm(kind, sides, faces, bonus, scene.target.stance.suffers(rolled, kind, magic))


def fire(moment: Moment, owner: Combatant, scene: Scene) -> Steps:
    """Give each of the owner's triggers for this moment its chance."""
    for trigger in owner.stance.triggers.get(moment, ()):
        if (
            (owner.hp or moment == "death")
            and _ready(trigger, owner)
            and _due(trigger, owner, scene)
        ):
            yield from scene.mechanics.triggers[trigger.mechanic](trigger, owner, scene)


def _reroll_low(faces: list[int], damage: Damage, chance: Chance) -> None:
    low = sorted((face, place) for place, face in enumerate(faces) if face <= damage.reroll)
    for _, place in low[: damage.most_rerolls]:
        faces[place] = chance.die(damage.dice.sides)


def _ready(trigger: Trigger, owner: Combatant) -> bool:
    if (trigger.once and trigger.name in owner.used) or (
        trigger.reaction and REACTION in owner.used
    ):
        return False
    return owner.can_pay(trigger.costs)


def _due(trigger: Trigger, owner: Combatant, scene: Scene) -> bool:
    actor, target, battle = scene.actor, scene.target, scene.battle
    if owner is not actor and owner is not target and not trigger.allies:
        return False
    if not (trigger.when and scene.attack):
        return not trigger.when
    now = battle.situation(actor, target, battle.round)
    return occasion_holds(trigger, scene.attack, scene.edge, actor.stance, target.stance, now)
