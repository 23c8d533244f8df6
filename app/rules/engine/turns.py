"""The fifth-edition rules, as the fight loop plays them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from app.rules.core.dice import Chance
from app.rules.core.events import Drawn, Ordered
from app.rules.core.fight import FOES, Fight
from app.rules.engine.advantage import edge_on
from app.rules.engine.ai.tactics import Tactics, aimed_at, most_pressing
from app.rules.engine.damage import death_save, end_on
from app.rules.engine.effects import resolve
from app.rules.engine.events import (
    LostTurn,
    Planned,
    Relieved,
    RolledInitiative,
    Spent,
    Thwarted,
    TurnBegan,
)
from app.rules.engine.orders import is_possible, is_volley
from app.rules.engine.rolls import d20, fire, saving_throw
from app.rules.engine.state import Affliction, Battle, Combatant, Mechanics, Orders, Scene, Steps
from app.rules.schema.actions import Action, Apply, Cost, Save

DRAW_ROUND = 50


@dataclass(frozen=True)
class FifthRules:
    """Plays rounds with the mechanics and the tactics that it is handed."""

    mechanics: Mechanics
    tactics: Tactics

    def open_round(self, fight: Fight[Combatant], chance: Chance) -> Steps:
        """Settle the order. In the first round those who shoot go before those who charge."""
        battle = cast(Battle, fight)
        if battle.round >= DRAW_ROUND:
            yield Drawn()
            return
        # The hero plans as the round opens, in a simulation just as on the page.
        for actor in battle.fighters if battle.round == 1 else battle.fighters[:1]:
            if actor.orders is None and actor.hp and battle.foes_of(actor):
                yield Planned(actor, self._plan(battle, actor, chance))
        if battle.round == 1:
            yield self._initiative(battle, chance)
            yield Ordered(sorted(battle.order, key=lambda actor: not _shoots(actor)))
        elif battle.round == 2:
            yield Ordered(sorted(battle.fighters, key=lambda actor: actor.rank))

    def take_turn(self, fight: Fight[Combatant], fighter: Combatant, chance: Chance) -> Steps:
        """Play one turn: its start, an action and a bonus action, and its end."""
        battle = cast(Battle, fight)
        scene = Scene(battle, chance, self.mechanics, fighter, fighter)
        caused = battle.caused_by(fighter)
        stance = fighter.stance
        if caused or fighter.used or stance.borne or stance.recharging or "turn" in stance.triggers:
            yield from _begin_turn(scene, caused)
        if fighter.hp and not battle.outcome:
            yield from self._act(scene)
        elif not (fighter.out or battle.outcome):
            yield from death_save(scene)
        if fighter.orders:
            yield Planned(fighter, None)
        if (caused or fighter.afflictions) and not battle.outcome:
            yield from _end_turn(scene)

    def _initiative(self, battle: Battle, chance: Chance) -> RolledInitiative:
        scene = Scene(battle, chance, self.mechanics, battle.fighters[0], battle.fighters[0])
        rolls = [
            (it, d20(scene, it, it.profile.initiative, edge_on(it.stance, "initiative")))
            for it in battle.fighters
        ]
        # The sort is stable, so the party wins a tie.
        return RolledInitiative(sorted(rolls, key=lambda rolled: -rolled[1].total))

    def _plan(self, battle: Battle, actor: Combatant, chance: Chance) -> Orders:
        foes = battle.foes_of(actor)
        # Monsters go for anyone who is standing.
        target = chance.pick(foes) if actor.side == FOES and len(foes) > 1 else None
        return self.tactics.plan(battle, actor, battle.round, target)

    def _act(self, scene: Scene) -> Steps:
        battle, actor = scene.battle, scene.actor
        if not actor.stance.can_act:
            causes = (it for it in actor.stance.borne if it.brings("incapacitated"))
            yield LostTurn(actor, next(causes))
            return
        if not battle.foes_of(actor):
            return
        orders = actor.orders
        if orders and not _still_possible(orders, actor, battle):
            yield Thwarted(actor, orders.action)
            orders = None
        orders = orders or self._plan(battle, actor, scene.chance)
        bonus = actor.stance.bonus_actions.get(orders.bonus)
        if orders.bonus and not (bonus and bonus.last):
            yield from _carry_out(orders.bonus, actor.stance.bonus_actions, orders, scene)
        if orders.action:
            yield from _carry_out(orders.action, actor.stance.actions, orders, scene)
        if bonus and bonus.last:
            yield from _carry_out(orders.bonus, actor.stance.bonus_actions, orders, scene)


def _shoots(actor: Combatant) -> bool:
    return actor.orders is not None and is_volley(actor.stance.actions.get(actor.orders.action))


def _still_possible(orders: Orders, actor: Combatant, battle: Battle) -> bool:
    action = actor.stance.actions.get(orders.action)
    return is_possible(action, actor, battle, battle.round) if action else not orders.action


def _carry_out(name: str, among: Mapping[str, Action], orders: Orders, scene: Scene) -> Steps:
    battle, actor, action = scene.battle, scene.actor, among.get(name)
    if battle.outcome or not (actor.hp and actor.stance.can_act):
        return iter(())
    if action is None or not is_possible(action, actor, battle, battle.round):
        return iter((Thwarted(actor, name),))
    target, friend = battle.fighters[orders.target], battle.fighters[orders.friend]
    if not target.hp and (foes := battle.foes_of(actor)):
        target = most_pressing(foes, actor)
    aim = aimed_at(action, actor, target, friend)
    if aim is target and not aim.hp:
        return iter(())
    return resolve(action, scene.between(actor, aim))


def _begin_turn(scene: Scene, caused: list[tuple[Combatant, Affliction]]) -> Steps:
    actor = scene.actor
    # Regeneration needs to know what has hurt it, which the new turn forgets.
    scene.kinds = tuple(actor.used)
    yield TurnBegan(actor, caused)
    for bearer, affliction in caused:
        if affliction.rounds <= 0 and not affliction.lingers:
            yield Relieved(bearer, affliction)
    if actor.hp:
        yield from end_on("turn", actor)
        for action in actor.stance.recharging:
            if not actor.left[action.name] and scene.chance.die(6) >= action.recharge:
                yield Spent(actor, Cost(action.name, -1), action.name)
        yield from fire("turn", actor, scene)


def _end_turn(scene: Scene) -> Steps:
    actor = scene.actor
    for bearer, affliction in scene.battle.caused_by(actor):
        if affliction.rounds <= 0:
            yield Relieved(bearer, affliction)
    for affliction in actor.afflictions:
        if affliction.escape:
            ability, dc, magic = affliction.escape
            save = Save(ability, (Apply(affliction.condition),), dc, magic=magic)
            yield (saved := saving_throw(scene, actor, save, affliction.condition.name))
            if saved.made:
                yield Relieved(actor, affliction)
