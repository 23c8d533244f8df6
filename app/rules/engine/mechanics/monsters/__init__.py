"""The mechanics of monsters, a file for each kind."""

from app.rules.engine.ai.tactics import Appraisal
from app.rules.engine.mechanics.monsters import (
    afflictions,
    auras,
    bodies,
    control,
    hunting,
    swallowing,
)
from app.rules.schema.actions import TriggerTime

TRIGGERS = {
    "aura": auras.aura,
    "close_aura": auras.close_aura,
    "gaze": auras.gaze,
    "worsen": afflictions.worsen,
    "consume_life": afflictions.consume_life,
    "digest": swallowing.digest,
    "regurgitate": swallowing.regurgitate,
    "save_again": control.save_again,
    "turn_on_friends": control.turn_on_friends,
    "ride_host": control.ride_host,
    "thin_out": bodies.thin_out,
    "absorb": bodies.absorb,
    "lie_felled": bodies.lie_felled,
    "parry_each_turn": bodies.parry_each_turn,
    "ignore_spell": bodies.ignore_spell,
    "reflect_spell": bodies.reflect_spell,
    "lose_head": bodies.lose_head,
    "ready_heads": bodies.ready_heads,
    "regrow_heads": bodies.regrow_heads,
    "recoil": bodies.recoil,
    "transfer_damage": bodies.transfer_damage,
    "strike_first": hunting.strike_first,
    "attack_next": hunting.attack_next,
}
# When each of those makes sense. At another time it might set itself off without end.
TIMES: dict[str, tuple[TriggerTime, ...]] = {
    **dict.fromkeys(("aura", "close_aura"), ("turn", "death")),
    **dict.fromkeys(("gaze", "digest", "turn_on_friends", "ride_host", "ready_heads"), ("turn",)),
    **dict.fromkeys(("worsen", "regrow_heads"), ("turn ends",)),
    **dict.fromkeys(("regurgitate", "save_again", "absorb", "lose_head"), ("struck",)),
    **dict.fromkeys(("ignore_spell", "reflect_spell"), ("spell aimed",)),
    **dict.fromkeys(("consume_life", "attack_next"), ("kill",)),
    "recoil": ("struck",),
    "transfer_damage": ("about to take damage",),
    "strike_first": ("turn",),
    "thin_out": ("hit",),
    "lie_felled": ("drop",),
    "parry_each_turn": ("about to be hit",),
}
SPECIALS = {
    "until_saved": auras.until_saved,
    "once_each": auras.once_each,
    "if_failed_badly": afflictions.if_failed_badly,
    "drain_maximum": afflictions.drain_maximum,
    "drink_blood": afflictions.drink_blood,
    "drain_strength": afflictions.drain_strength,
    "petrify": afflictions.petrify,
    "slay_weakened": afflictions.slay_weakened,
    "swallow": swallowing.swallow,
    "at_another": hunting.at_another,
}
APPRAISALS: dict[str, Appraisal] = {
    "until_saved": auras.unless_immune_worth,
    "once_each": auras.unless_immune_worth,
    "if_failed_badly": afflictions.if_failed_badly_worth,
    "drain_maximum": afflictions.drain_worth,
    "drink_blood": afflictions.drink_blood_worth,
    "drain_strength": afflictions.drain_worth,
    "petrify": afflictions.petrify_worth,
    "slay_weakened": afflictions.slay_weakened_worth,
    "swallow": swallowing.swallow_worth,
    "at_another": hunting.at_another_worth,
}
