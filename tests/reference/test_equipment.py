import pytest

from app.rules.content import SRD
from app.rules.core.money import CP, GP, SP

COINS = {"cp": CP, "sp": SP, "gp": GP}
SOLD = {item.name: item for item in SRD.stock}
# The classic shop's own three, and the potion, which the reference lists with no price.
NOT_IN_THE_TABLES = {"sword", "chalice of becoming", "orb of discovery", "potion of healing"}


@pytest.fixture(scope="module")
def tables(srd):
    rows = srd("Equipment")
    return {
        row["name"].lower(): row
        for row in rows
        if row["equipment_category"]["index"] != "mounts-and-vehicles"
    }


def price(row):
    return row["cost"]["quantity"] * COINS[row["cost"]["unit"]]


def test_the_merchant_stocks_everything_that_has_a_price(tables):
    assert SOLD.keys() - NOT_IN_THE_TABLES == {name for name, row in tables.items() if price(row)}
    assert SOLD["potion of healing"].price == 50 * GP


def test_prices_weights_and_bundles_agree(tables):
    shared = [
        (SOLD[name], row)
        for name, row in tables.items()
        if name in SOLD and not row.get("contents")
    ]
    ours = {item.name: (item.price, item.weight, item.bundle) for item, _ in shared}
    assert ours == {
        item.name: (price(row), row.get("weight", 0), row.get("quantity", 1))
        for item, row in shared
    }


def test_a_pack_holds_the_reference_contents_and_weighs_as_much(tables):
    for name, row in tables.items():
        if contents := tuple(
            (entry["item"]["name"].lower(), entry["quantity"]) for entry in row.get("contents", ())
        ):
            weight = sum(tables[part].get("weight", 0) * count for part, count in contents)
            assert (SOLD[name].price, SOLD[name].contents, SOLD[name].weight) == (
                price(row),
                contents,
                weight,
            )


def test_weapons_agree(tables):
    for name, row in tables.items():
        if "weapon_category" in row:
            ours, damage = SOLD[name].weapon, row.get("damage", {})
            properties = {
                *ours.properties,
                *(extra for extra in ("versatile", "ammunition") if getattr(ours, extra)),
            }
            assert (ours.training, ours.ranged) == (
                row["weapon_category"].lower(),
                row["weapon_range"] == "Ranged",
            )
            assert (str(ours.dice), ours.damage_type) == (
                damage.get("damage_dice", "0"),
                damage.get("damage_type", {}).get("index", ""),
            )
            assert (ours.versatile and str(ours.versatile)) == row.get("two_handed_damage", {}).get(
                "damage_dice"
            )
            reach = row.get("throw_range") or row["range"]
            assert ours.range == ((reach["normal"], reach["long"]) if "long" in reach else None)
            assert properties == {entry["index"] for entry in row["properties"]} - {"monk"}, name


def test_armour_agrees(tables):
    for name, row in tables.items():
        if "armor_category" in row:
            ours = SOLD[name].armor
            assert (ours.training, ours.armor_class) == (
                row["armor_category"].lower(),
                row["armor_class"]["base"],
            )
            assert (ours.strength, ours.noisy) == (row["str_minimum"], row["stealth_disadvantage"])
