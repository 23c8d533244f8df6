"""Where the reference data misquotes the SRD's stat blocks, and where our rows differ by design."""

# A field's wrong figure, then the right one. A dot leads into a table.
FIELDS = {
    ("adult brass dragon", "speed.burrow"): ("40 ft.", "30 ft."),
    ("basilisk", "armor_class.0.value"): (12, 15),
    ("blink dog", "senses.passive_perception"): (10, 13),
    ("brass dragon wyrmling", "xp"): (100, 200),
    ("crocodile", "speed.swim"): ("20 ft.", "30 ft."),
    ("cult fanatic", "hit_points"): (22, 33),
    ("cult fanatic", "hit_points_roll"): ("6d8-5", "6d8+6"),
    ("deep gnome (svirfneblin)", "xp"): (50, 100),
    ("doppelganger", "alignment"): ("unaligned", "neutral"),
    ("dretch", "xp"): (25, 50),
    ("giant wasp", "speed.swim"): ("50 ft.", None),
    ("ice devil", "damage_immunities"): (["fire", "poison"], ["cold", "fire", "poison"]),
    ("ice devil", "actions.4.usage"): (None, {"min_value": 6}),
    ("iron golem", "actions.3.usage.min_value"): (5, 6),
    ("manticore", "languages"): ("", "Common"),
    ("riding horse", "xp"): (25, 50),
    ("spider", "senses.passive_perception"): (12, 10),
    ("wererat, hybrid form", "armor_class.0.type"): ("natural", "dex"),
    ("wererat, hybrid form", "senses.darkvision"): (None, "60 ft."),
}
# Wrong words in the text of an action, then the right ones.
WORDS = {
    "adult silver dragon": ("DC 22", "DC 21"),
    "gynosphinx": ("+9 to hit", "+8 to hit"),
    "kraken": ("+7 to hit", "+17 to hit"),
}
MISSING_SKILLS = {
    "black bear": {"perception": 3},
    "half-red dragon veteran": {"athletics": 5, "perception": 2},
    "spy": {"sleight of hand": 4},
    "swarm of ravens": {"perception": 5},
    "werewolf": {"stealth": 3},
}
# These cannot be deafened. The reference leaves that out, or lists "blinded" a second time.
DEAF_ALREADY = {
    *("black pudding", "flying sword", "ochre jelly", "rug of smothering", "shambling mound"),
    *("shrieker", "violet fungus"),
}

# What a multiattack is made of, where the reference's fields miscount it or give no number.
ROUTINES = {
    "brown bear": [{"bite": 1, "claws": 1}],
    "chain devil": [{"chain": 2}, {"chain": 6}],  # with four animated chains
    "chuul": [{"pincer": 2}],  # its tentacles roll no attack
    "gibbering mouther": [{"bites": 1}],  # nor does its spittle
    "grick": [{"tentacles": 1}],  # its beak follows only a hit
    "half-red dragon veteran": [{"longsword": 2, "shortsword": 1}],
    "horned devil": [{"fork": 2, "tail": 1}, {"hurl flame": 3}],
    "hydra": [{"bite": 5}],  # one for each head
    "lamia": [{"claws": 1, "dagger": 1}, {"claws": 1, "intoxicating touch": 1}],
    "shambling mound": [{"slam": 2}],
    "tyrannosaurus rex": [{"bite": 1}],  # its tail goes at another foe
    "veteran": [{"longsword": 2, "shortsword": 1}],
    "violet fungus": [{"rotting touch": 2}],  # of 1d4
    "wight": [{"longsword": 2}, {"longbow": 2}, {"longsword": 1, "life drain": 1}],
}
# Played figures that the stat block does not print.
DERIVED = {
    ("balor", "longsword"): {"0"},  # the dice that only a critical hit rolls
    ("kraken", "fling"): {"6d6"},  # for its full 60 feet
    ("kraken", "tentacle attack or fling"): {"6d6"},
}
