"""Set up a battle, and play one action or turn of it with known dice."""

from app.rules.adventure.town import fresh_hireling
from app.rules.builder.choices import answer
from app.rules.builder.creation import complete, quick_character
from app.rules.content import SRD
from app.rules.encounters.lineup import Lineup, lineup_of, party_hero
from app.rules.engine.effects import resolve_action, resolve_effects
from app.rules.engine.mechanics import RULES
from app.rules.engine.orders import aimed_at
from app.rules.engine.rolls import fire_triggers
from app.rules.engine.state import EffectContext
from tests.scripted import classic_character, scripted


def plain(**changes):
    """Return a character with scores of 10 and 20 hit points, and everything equipped."""
    character = classic_character(HP=[20, 20]) | changes
    return complete(SRD, {"Equipped": character["Inventory"], **character})


def quick(class_name, level=1, race="human", **choices):
    character = quick_character(SRD, "Aka", race, class_name, level)
    if choices:
        answer(SRD, character, {key.replace("_", " "): picks for key, picks in choices.items()})
    return character


def battle_of(character, *foes, hireling="", round_number=2):
    """Return a battle, by default in round 2, when the sides have met."""
    ally = fresh_hireling(SRD, hireling) if hireling else None
    battle = lineup_of(SRD, character, ally, foes).to_battle("Aka")
    battle.round = round_number
    return battle


def party_battle(characters, *foes, targeting="spread", round_number=2, compendium=SRD):
    """Return a battle of several heroes, who are named after their classes."""
    party = tuple(party_hero(compendium, character) for character in characters)
    lineup = Lineup(party, compendium, foes, targeting)
    battle = lineup.to_battle(*(character["Class"] for character in characters))
    battle.round = round_number
    return battle


def apply_events(battle, steps):
    events = []
    for event in steps:
        event.apply(battle)
        events.append(event)
    return events


def context_of(battle, roller, actor, target):
    return EffectContext(battle, roller, RULES.mechanics, actor, target)


def act(battle, name, *faces, by=0, on=None):
    """Take the named action with exactly these dice, and return the events."""
    actor, roller = battle.fighters[by], scripted(*faces)
    action = {**actor.stats.actions, **actor.stats.bonus_actions}[name]
    target = battle.foes_of(actor)[0] if on is None else battle.fighters[on]
    aim = aimed_at(action, actor, target, actor if on is None else target)
    events = apply_events(battle, resolve_action(action, context_of(battle, roller, actor, aim)))
    assert roller.source.faces == [], "some dice were not rolled"
    return events


def suffer(battle, effect, *faces, by=-1, on=0):
    """Resolve one effect with exactly these dice, by default from the first foe on the hero."""
    target, roller = battle.fighters[on], scripted(*faces)
    actor = battle.sides[1][0] if by < 0 else battle.fighters[by]
    events = apply_events(
        battle, resolve_effects((effect,), context_of(battle, roller, actor, target))
    )
    assert roller.source.faces == [], "some dice were not rolled"
    return events


def fire(battle, time, *faces, of=0):
    """Fire one fighter's triggers for a time, with these dice."""
    owner = battle.fighters[of]
    context = context_of(battle, scripted(*faces), owner, owner)
    return apply_events(battle, fire_triggers(time, owner, context))


def turn(battle, *faces, of=0):
    """Play one fighter's whole turn with these dice."""
    return apply_events(battle, RULES.take_turn(battle, battle.fighters[of], scripted(*faces)))


def first(events, kind):
    return next(event for event in events if isinstance(event, kind))


def hp_lost(fighter):
    return fighter.max_hp - fighter.hp
