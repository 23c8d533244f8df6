"""The SRD's magic items. The merchant stocks none but the potion of healing.

An item that comes in kinds has a general row under its SRD name, and a row for each kind.
"""

from app.rules.content.srd51.magic_items.armor import ARMOR
from app.rules.content.srd51.magic_items.potions import POTIONS, SCROLLS
from app.rules.content.srd51.magic_items.rings import RINGS
from app.rules.content.srd51.magic_items.staffs import RODS, STAFFS
from app.rules.content.srd51.magic_items.wands import WANDS
from app.rules.content.srd51.magic_items.weapons import WEAPONS
from app.rules.content.srd51.magic_items.wondrous_carried import CARRIED
from app.rules.content.srd51.magic_items.wondrous_worn import WORN

MAGIC_ITEMS = (
    *ARMOR,
    *WEAPONS,
    *POTIONS,
    *SCROLLS,
    *RINGS,
    *RODS,
    *STAFFS,
    *WANDS,
    *WORN,
    *CARRIED,
)
