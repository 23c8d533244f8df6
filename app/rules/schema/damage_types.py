"""The SRD's damage types."""

from typing import Literal, get_args

PhysicalType = Literal["bludgeoning", "piercing", "slashing"]
DamageType = Literal[
    PhysicalType,
    "acid",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "poison",
    "psychic",
    "radiant",
    "thunder",
]
OptionalDamageType = Literal[DamageType, ""]

PHYSICAL: tuple[DamageType, ...] = get_args(PhysicalType)
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
# A resistance or an immunity may name these, which magic weapons get past.
NONMAGICAL = tuple(f"nonmagical {damage_type}" for damage_type in PHYSICAL)
