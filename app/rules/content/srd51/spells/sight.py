"""What the caster of a spell must see in a battle. A follow-up needs it too, if it is listed."""

from app.rules.schema.actions import Sight

_TARGET = (
    *("animal friendship", "bane", "banishment", "blight", "blindness/deafness", "chain lightning"),
    *("charm person", "command", "compulsion", "disintegrate", "divine word", "dominate beast"),
    *("dominate monster", "dominate person", "enlarge/reduce", "eyebite", "eyebite again"),
    *("feeblemind", "finger of death", "flesh to stone", "harm", "haste", "heal", "healing word"),
    *("heat metal", "hideous laughter", "hold monster", "hold person", "irresistible dance"),
    *("levitate", "magic missile", "mass healing word", "mass suggestion", "maze", "modify memory"),
    *("phantasmal killer", "poison spray", "polymorph", "polymorph into a giant ape"),
    *("power word kill", "power word stun", "sacred flame", "suggestion", "telekinesis"),
    *("telekinesis again", "true polymorph", "vicious mockery"),
)
# Hunter's mark and mass heal are among these because they have no one target here.
_PLACE = (
    *("arcane hand", "arcane sword", "black tentacles", "call lightning", "call lightning again"),
    *("conjure animals", "conjure celestial", "conjure fey", "conjure minor elementals"),
    *("conjure woodland beings", "earthquake", "faithful hound", "guardian of faith"),
    *("hunter's mark", "mass heal", "meteor swarm", "misty step", "prismatic wall"),
    "storm of vengeance",
)

SIGHT: dict[str, Sight] = {**dict.fromkeys(_TARGET, "target"), **dict.fromkeys(_PLACE, "place")}
