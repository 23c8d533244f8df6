"""Items that call a creature. Nobody joins a battle, so the creature is a sustained attack."""

from msgspec.structs import replace

from app.rules.content.srd51.monsters import MONSTERS
from app.rules.schema.actions import HOUR, Action, Apply, Attack, Condition, Cost, Damage, Trigger

# No more than this many can get at the foe.
MAX_SUMMONED = 8
# A summoning that deals this much damage when all its attacks hit doubles a hero's strength.
DOUBLING_DAMAGE = 25


def summoning(item: str, creature: str, count: int = 1) -> Action:
    """Return the action that spends an item's charge, for a monster's attacks on each turn."""
    effects = MONSTERS[creature].actions[0].effects
    attacks = [_damage_only(effect, creature) for effect in effects if isinstance(effect, Attack)]
    return sustained_attack(item, creature, *attacks * min(count, MAX_SUMMONED))


def sustained_attack(item: str, attacker: str, *attacks: Attack) -> Action:
    """Return the action that spends an item's charge, for attacks as each later turn starts."""
    name = f"summoned {attacker}"
    damages = (effect for attack in attacks for effect in attack.on_hit)
    damage = sum(effect.dice.average for effect in damages if isinstance(effect, Damage))
    present = Condition(
        name,
        "It attacks as each of its summoner's turns starts.",
        triggers=(Trigger(name, on="turn", mechanic="strike_one", effects=attacks),),
        worth=round(damage / DOUBLING_DAMAGE, 2),
    )
    return Action(item, (Apply(present, HOUR),), aim="self", costs=(Cost(item),), kind="item")


def _damage_only(attack: Attack, creature: str) -> Attack:
    damages = tuple(effect for effect in attack.on_hit if isinstance(effect, Damage))
    # As a spell attack, it gains nothing from the summoner's weapon features.
    return replace(attack, name=creature, on_hit=damages, spell=True, bonus=0, plus=attack.bonus)
