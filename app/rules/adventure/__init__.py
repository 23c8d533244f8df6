"""What a hero does at the tavern: the arena, the shop, the town and the dungeon."""
