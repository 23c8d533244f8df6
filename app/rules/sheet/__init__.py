"""What a character adds up to: armour, weapons, gear, spellcasting, tracking and rests."""
