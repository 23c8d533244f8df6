"""Every item that the rules know, by name."""

from app.rules.content.equipment import STOCK

ITEMS = {item.name: item for item in STOCK}
