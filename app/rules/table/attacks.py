"""A hero's weapon attacks at the table: the shot, the roll, and what is added to the hit."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.rules.core.character import Character
from app.rules.core.refusal import Refusal
from app.rules.core.roller import Roller
from app.rules.encounters.profiles import attack_effect
from app.rules.engine.stats import EffectiveStats
from app.rules.schema.actions import Attack, Damage, Paid
from app.rules.schema.compendium import Compendium
from app.rules.sheet import gear, tracking
from app.rules.sheet.breakdown import Term
from app.rules.sheet.sheet import Sheet
from app.rules.sheet.weapons import WeaponAttack
from app.rules.table.d20_rolls import Tester
from app.rules.table.damage_rolls import Rider, add_rider, critical_part
from app.rules.table.effect_rolls import Blow, roll_attack
from app.rules.table.hits import Offer, offers_for
from app.rules.table.now import sheet_now, stats_now
from app.rules.table.rolls import ADVANTAGE_OF, Hit, TableRoll, explained, new_roll

# The dice cannot tell that a hit is critical if the target is paralysed, or the d20 was real.
CRITICAL = Offer("make it critical", Rider("", ()), proviso="doubles the dice")


def weapon_blows(sheet: Sheet, stats: EffectiveStats) -> dict[str, Blow]:
    """Return the sheet's attacks and the other ways to attack, by name."""
    listed = {
        f"off-hand {row.name}" if row.off_hand else row.name: _listed_blow(row, sheet)
        for row in sheet.attacks
    }
    return listed | other_blows(sheet, stats)


def other_blows(sheet: Sheet, stats: EffectiveStats) -> dict[str, Blow]:
    """Return the free attacks with no line on the sheet, such as throws and trades of accuracy."""
    rows = {row.name: row for row in sheet.attacks if not row.off_hand}
    return {
        name: _variant_blow(name, attack, rows[attack.name])
        if attack.name in rows
        else Blow(attack)
        for name, attack in _free_attacks(stats)
        if attack.thrown or attack.traded or attack.name not in rows
    }


def roll_weapon(
    name: str, blow: Blow, compendium: Compendium, character: Character, tester: Tester
) -> TableRoll:
    """Roll one of ``weapon_blows``. A shot uses its ammunition."""
    notes = _shoot(compendium, character, blow.attack.ammunition)
    roll = roll_attack(name, blow, tester)
    roll["notes"] += notes
    return _with_hit(roll, name)


def roll_weapon_damage(name: str, blow: Blow, tester: Tester) -> TableRoll:
    """Roll only the damage of one of ``weapon_blows``, as after a hit with a real d20."""
    roll = new_roll(f"{name} damage")
    for rider in blow.riders(tester.stats):
        add_rider(roll, rider, tester.roller)
    return _with_hit(roll, name)


def open_offers(compendium: Compendium, character: Character, roll: TableRoll) -> list[Offer]:
    """Return what can still be added to a roll's hit, and paid for."""
    if "hit" not in roll:
        return []
    sheet, stats = sheet_now(compendium, character), stats_now(compendium, character)
    blow = weapon_blows(sheet, stats).get(roll["hit"]["attack"])
    if not blow:
        return []
    offers = offers_for(blow.attack, stats, ADVANTAGE_OF[roll["mode"]])
    used = {offer.rider.reason for offer in offers if offer.name in roll["hit"]["taken"]}
    left = [it for it in offers if it.rider.reason not in used and _can_pay(it, character, sheet)]
    has_dice = any(part["faces"] for harm in roll["damage"] for part in harm["parts"])
    return [*left, CRITICAL] if has_dice and roll["verdict"] != "critical hit" else left


def take_offer(
    compendium: Compendium, character: Character, roll: TableRoll, name: str, roller: Roller
) -> None:
    """Pay for one of a roll's open offers, and add its dice to the roll."""
    offer = next((it for it in open_offers(compendium, character, roll) if it.name == name), None)
    if not offer:
        raise Refusal("That can no longer be added to this hit.")
    if offer is CRITICAL:
        _make_critical(compendium, character, roll, roller)
        return
    for cost in offer.costs:
        tracking.spend_use(compendium, character, cost.pool, cost.uses)
        roll["notes"].append(f"Spent: {cost.uses} × {cost.pool}.")
    add_rider(roll, offer.rider, roller, critical=roll["verdict"] == "critical hit")
    roll["hit"]["taken"].append(name)


def _make_critical(
    compendium: Compendium, character: Character, roll: TableRoll, roller: Roller
) -> None:
    hit, stats = roll["hit"], stats_now(compendium, character)
    blow = weapon_blows(sheet_now(compendium, character), stats)[hit["attack"]]
    offers = offers_for(blow.attack, stats, ADVANTAGE_OF[roll["mode"]])
    for rider in (*blow.riders(stats), *(it.rider for it in offers if it.name in hit["taken"])):
        add_rider(roll, critical_part(rider), roller)
    roll["verdict"] = "critical hit"


def _with_hit(roll: TableRoll, attack: str) -> TableRoll:
    if roll["damage"]:
        roll["hit"] = Hit(attack=attack, taken=[])
    return roll


def _can_pay(offer: Offer, character: Character, sheet: Sheet) -> bool:
    return all(
        cost.pool in sheet.pools
        and tracking.uses_left(sheet.compendium, character, cost.pool, sheet) >= cost.uses
        for cost in offer.costs
    )


def _free_attacks(stats: EffectiveStats) -> Iterator[tuple[str, Attack]]:
    """Yield the attacks of each action that is nothing but attacks, and costs at most a shot."""
    for action in (*stats.actions.values(), *stats.bonus_actions.values()):
        attacks = [effect for effect in action.effects if isinstance(effect, Attack)]
        is_paid = action.costs or any(isinstance(it, Paid) for one in attacks for it in one.on_hit)
        # A spell that strikes again is rolled by casting, which knows its level.
        is_spell = action.kind == "spell" or (action.needs and any(it.spell for it in attacks))
        if not is_spell and not is_paid and len(attacks) == len(action.effects):
            for attack in attacks:
                yield action.name if attack.name in action.name else attack.name, attack


def _listed_blow(row: WeaponAttack, sheet: Sheet) -> Blow:
    attack = attack_effect(row, sheet)
    # A battle has no distances, so there a lance is always too close. Here it need not be.
    if not attack.ranged:
        attack = replace(attack, disadvantage=row.unwieldy)
    return Blow(attack, row.bonus.terms, _damage_terms(row))


def _variant_blow(name: str, attack: Attack, row: WeaponAttack) -> Blow:
    """Return a variant of an attack on the sheet, with its own name on whatever differs."""
    variant, first = name.removeprefix(f"{attack.name}, "), attack.on_hit[0]
    bonus = first.dice.bonus if isinstance(first, Damage) else 0
    to_damage = explained(bonus, _damage_terms(row), variant)
    return Blow(attack, explained(attack.bonus, row.bonus.terms, variant), to_damage)


def _damage_terms(row: WeaponAttack) -> list[Term]:
    return [Term(row.damage.bonus - row.damage_bonus.value, row.name), *row.damage_bonus.terms]


def _shoot(compendium: Compendium, character: Character, ammunition: str) -> list[str]:
    if not ammunition:
        return []
    left = gear.ammunition_left(compendium, character, ammunition)
    if not left:
        raise Refusal(f"There is no {ammunition} left to shoot. Add some to your gear.")
    gear.spend_ammunition(compendium, character, ammunition)
    return [f"Shot one {ammunition}: {left - 1 or 'none'} left."]
