"""The tavern's own rows: the dungeon's floors and the hirelings."""
