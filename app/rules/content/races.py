"""The nine races."""

from app.rules.rows.heroes import Race

RACES = {
    race.name: race
    for race in (
        Race("dragonborn", "Proud and scaled, with a dragon's breath to scorch a crowd."),
        Race("dwarf", "Stout mountain folk: hard to poison, and harder to knock down."),
        Race("elf", "Graceful and long-lived, with sharp eyes and a little magic."),
        Race("gnome", "Small, clever tinkerers whose minds shrug off spells."),
        Race("half-elf", "Charming wanderers between two worlds, who suit any class."),
        Race("half-orc", "Fierce and strong: hits brutally, and refuses to fall."),
        Race("halfling", "Small, brave and so lucky that a roll of 1 gets a second try."),
        Race("human", "Adaptable and ambitious: a little better at everything."),
        Race("tiefling", "Horned heirs of a devil's bargain, at home with fire."),
    )
}
