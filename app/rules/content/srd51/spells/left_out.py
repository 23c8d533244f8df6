"""The spells that could turn a fight, but that battles do not play.

Any other spell that battles do not play has no use in one, and is marked ``noncombat``.
"""

LEFT_OUT = frozenset(
    (
        # They need a map: distances, heights, cover or somewhere to go.
        *("antilife shell", "antimagic field", "dimension door", "etherealness", "gaseous form"),
        *("plant growth", "project image", "teleport", "word of recall"),
        *("control water", "silence"),
        # They are made ready before a fight.
        *("animate dead", "contingency", "create undead", "find familiar", "find steed"),
        *("glyph of warding", "heroes' feast", "magic circle", "planar ally", "simulacrum"),
        *("antipathy/sympathy", "symbol"),
        # They give another stat block to play, or whatever the game master allows.
        *("animal shapes", "gate", "shapechange", "time stop", "wish"),
    )
)
