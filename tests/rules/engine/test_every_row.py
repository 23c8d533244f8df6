"""Every spell, feature, item and monster goes through the engine, and its story is proofread."""

from dataclasses import replace
from functools import partial

import pytest
from msgspec import structs

from app.narration.actions import describe_action, summarize_action
from app.rules.content import SRD
from app.rules.core.fight import play_round
from app.rules.engine.binding import Owner, slot_casts
from app.rules.engine.effects import resolve_action
from app.rules.engine.mechanics import RULES
from app.rules.engine.mechanics.variants import prepare
from app.rules.engine.orders import aimed_at
from app.rules.schema.actions import Attack
from app.rules.schema.compendium import feature_options
from app.rules.schema.features import FeatureChoice
from tests.narration.proofreading import proofread, recording
from tests.rules.engine.staging import apply_events, battle_of, context_of, plain, quick
from tests.scripted import seeded

FIGHTER = quick("fighter", 5)
PLAYED_SPELLS = [spell for spell in SRD.spells.values() if spell.played]
# These would matter in a fight and are not played. docs/features-in-fights.md gives the reasons.
UNPLAYED_FEATURES = {"blindsense"}


def features_in(features, level=1):
    for row in features:
        feature = structs.replace(row, level=max(level, row.level))
        yield feature
        yield from features_in(feature.features, feature.level)
        for choice in feature.choices:
            if isinstance(choice, FeatureChoice):
                yield from features_in(feature_options(SRD, choice).values(), feature.level)


FEATURES = {
    (source.name, feature.name): feature
    for source in (*SRD.races.values(), *SRD.classes.values())
    for feature in features_in(source.features)
}


def with_rows(character, actions, triggers):
    """Start a battle whose hero has these extra rows, and plenty of uses to pay for them."""
    battle = battle_of(character, "zombie", "bugbear", "ogre", hireling="guard", round_number=0)
    hero = battle.fighters[0]
    known = prepare([*hero.profile.actions, *actions], triggers, hero.profile.pools)
    waiting = [trigger for trigger in triggers if trigger.on != "prepare"]
    hero.profile = replace(hero.profile, actions=tuple(known), triggers=tuple(waiting))
    hero.uses_left |= {cost.pool: 99 for row in (*known, *waiting) for cost in row.costs}
    hero.refresh_stats()
    return battle, known[len(known) - len(actions) :] if not triggers else known[-3:]


def set_up_spell(spell):
    character = quick("wizard", 5)
    owner = Owner(battle_of(character, "rat").fighters[0].profile.owner.variables, 14, 6)
    castings = slot_casts(spell, owner, [f"slot {max(1, spell.level)}"])
    actions = [action for casting in castings for action in casting.actions()]
    return with_rows(
        character, actions, [row for casting in castings for row in casting.triggers()]
    )


def set_up_trait(trait, source):
    level = max(5, getattr(trait, "level", 1))
    character = quick(source if source in SRD.classes else "fighter", level)
    owner = battle_of(character, "rat").fighters[0].profile.owner
    actions = [owner.action(action) for action in trait.actions]
    return with_rows(character, actions, [owner.trigger(trigger) for trigger in trait.triggers])


def set_up_weapon(item):
    inventory = [item.name, *filter(None, [item.weapon.ammunition])]
    battle = battle_of(plain(Inventory=inventory, Equipped=[item.name]), "bugbear", round_number=0)
    return battle, [
        action for action in battle.fighters[0].profile.actions if item.name in action.name
    ]


def set_up_item_spells(item):
    battle = battle_of(plain(Inventory=[item.name], Equipped=[item.name]), "bugbear")
    actions = battle.fighters[0].profile.actions
    return battle, [action for action in actions if action.name.endswith(f"from the {item.name}")]


def set_up_monster(monster):
    battle = battle_of(FIGHTER, monster.name, "rat", hireling="guard", round_number=0)
    # Each action is fought out, so skip a spell's higher slots and a multiattack's own attacks.
    actions = battle.fighters[2].profile.actions
    combined = {
        it.name
        for row in actions
        if len(row.effects) > 1
        for it in row.effects
        if isinstance(it, Attack)
    }
    lowest = {(row.name.partition(" (level")[0], row.time): row for row in reversed(actions)}
    return battle, [
        row for row in lowest.values() if len(row.effects) > 1 or row.name not in combined
    ]


# One kind stands for each magic weapon that comes in kinds.
WEAPONS = {row.kind_of or row.name: row for row in SRD.items.values() if row.weapon}
ARMED_MONSTERS = [monster for monster in SRD.monsters.values() if monster.actions]
ROWS = {
    **{f"spell {row.name}": (set_up_spell, 0, row) for row in PLAYED_SPELLS},
    **{
        f"{source} {name}": (set_up_trait, 0, feature, source)
        for (source, name), feature in FEATURES.items()
        if feature.actions or feature.triggers
    },
    **{
        f"item {row.name}": (set_up_trait, 0, row.trait, "")
        for row in SRD.items.values()
        if row.trait and (row.trait.actions or row.trait.triggers)
    },
    **{f"weapon {row.name}": (set_up_weapon, 0, row) for row in WEAPONS.values()},
    **{
        f"spells of {row.name}": (set_up_item_spells, 0, row)
        for row in SRD.items.values()
        if any(SRD.spells[cast.spell].played for cast in row.spells)
    },
    **{f"monster {row.name}": (set_up_monster, 2, row) for row in ARMED_MONSTERS},
}


@pytest.mark.slow
@pytest.mark.parametrize("row", ROWS)
def test_a_row_can_be_described_taken_told_and_fought_out(row):
    set_up, index, *arguments = ROWS[row]
    _, actions = set_up(*arguments)
    assert actions
    for seed, action in enumerate(actions):
        battle, _ = set_up(*arguments)
        roller, actor = recording(seeded(seed)), battle.fighters[index]
        target = aimed_at(action, actor, battle.foes_of(actor)[-1], actor)
        assert "None" not in describe_action(action)
        summarize_action(action, actor.stats, target.stats, battle.situation(actor, target, 1))
        steps = resolve_action(action, context_of(battle, roller, actor, target))
        proofread(battle, roller, partial(apply_events, battle, steps))
        while not battle.outcome:
            proofread(battle, roller, partial(play_round, battle, RULES, roller))


def test_there_are_enough_spells_and_monsters_and_every_caster_has_choices_at_each_level():
    assert len(PLAYED_SPELLS) >= 45
    assert len(SRD.monsters) >= 60
    for class_name in ("bard", "cleric", "druid", "sorcerer", "warlock", "wizard"):
        for level in (1, 2, 3):
            choices = [
                spell
                for spell in PLAYED_SPELLS
                if spell.level == level and class_name in spell.classes
            ]
            assert len(choices) >= 2, (class_name, level)


def test_every_feature_is_played_or_has_no_part_in_a_fight():
    left_out = {name for (_, name), row in FEATURES.items() if not (row.played or row.noncombat)}
    assert left_out == UNPLAYED_FEATURES
    assert [name for name, row in FEATURES.items() if row.played and row.noncombat] == []
