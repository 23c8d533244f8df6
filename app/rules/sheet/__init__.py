"""The character sheet: armour, weapons, gear, spellcasting, tracking and rests."""
