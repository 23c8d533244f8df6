"""The twelve classes."""

from app.rules.rows.heroes import Class

CLASSES = {
    row.name: row
    for row in (
        Class("barbarian", "A furious warrior. Rage, swing hard and shrug off blows.", 12),
        Class("bard", "A performer whose music is magic. Mock foes and inspire friends.", 8),
        Class("cleric", "An armoured priest. Heal wounds and call down holy fire.", 8),
        Class("druid", "A keeper of the wild. Cast nature's spells, or become a beast.", 8),
        Class("fighter", "A master of arms and armour. Sturdy, and the easiest to learn.", 10),
        Class("monk", "An unarmoured martial artist. Move fast and strike often.", 8),
        Class("paladin", "A knight under oath. Smite with a sword and heal with a touch.", 10),
        Class("ranger", "A hunter of the borderlands. Mark your prey and bring it down.", 10),
        Class("rogue", "A sly expert. Wait for an opening, then make one blow count.", 8),
        Class("sorcerer", "Born with magic. Know a few spells and bend them to your will.", 6),
        Class("warlock", "Bound to a fiend. Blast at will, with a few mighty spells.", 8),
        Class("wizard", "A scholar of magic. Frail, but with a spell for everything.", 6),
    )
}
