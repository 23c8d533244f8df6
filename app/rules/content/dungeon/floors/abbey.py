"""The third floor: a flooded abbey, whose monks have not let death stop the brewing."""

from app.rules.core.dice import Dice
from app.rules.schema.dungeon import Approach, Encounter, Floor, Site, Trial

# fmt: off
ABBEY = Floor(
    number=3,
    name="The Drowned Abbey",
    arrival="The stairs go down into black water, knee deep and very cold. Barrels drift along "
            "the nave in single file. Somewhere, without any breath, a choir is singing.",
    gold=25, xp=70, damage=Dice(1, 6), difficulty=9,
    supplies=("potion of greater healing", "potion of heroism"),
    flasks=("holy water (flask)", "alchemist's fire (flask)"),
    magic_items=("weapon +1", "ring of protection", "bracers of defense", "shield +1",
             "glamoured studded leather", "periapt of proof against poison", "cloak of protection"),
    fights=((
        Encounter("The choir stalls", "Two tenors, keeping time with their teeth.",
                  ("skeleton tenor", "skeleton"),
                  "The anthem ends, three hundred years late. You take up the collection."),
        Encounter("The font", "A log is floating in it. The log blinks.", ("font crocodile",),
                  "It had swallowed a set of christening spoons, and very nearly the set of you."),
        Encounter("The belfry", "The bell is gone, but something still hangs there.",
                  ("swarm of choirbats",),
                  "In the quiet you find where the bell-ringer kept his fees."),
        Encounter("The novices’ cells", "Living voices, chanting a name that starts with V.",
                  ("cultist", "cultist", "cultist"),
                  "Their prayer books are new, and scorched at the edges."),
        Encounter("The lamp room", "You have one more shadow than you came with.",
                  ("second shadow",),
                  "You count again, and are relieved. The lamps are solid silver."),
    ), (
        Encounter("The refectory", "Someone is still at table, and it is not soup.",
                  ("ghoul at table",),
                  "Brother Cellarer never could leave a bone. His keys open the plate cupboard."),
        Encounter("The procession", "Two candles, coming on at a steady pace.",
                  ("skeleton verger", "skeleton"),
                  "They have worn a trench in the cloister. The candlesticks are gold."),
        Encounter("The confessional", "A whisper asks how long it has been.",
                  ("specter confessor",),
                  "“Oh,” it says, thinning, “is that all it was?” It leaves you the penances."),
        Encounter("The treading vat", "Slow, wet footsteps, going round and round.",
                  ("zombie treader", "zombie"),
                  "You resolve never to ask how the abbey’s red gets its body."),
    ), (
        Encounter("The great reliquary", "The saint had horns, it seems.", ("minotaur skeleton",),
                  "You have made some four hundred new relics. The pilgrims’ gifts lie behind."),
        Encounter("The sunken crypt", "The water is deeper here, and it has a tide.", ("merrow",),
                  "It had furnished a tomb with the pick of three centuries of offerings."),
        Encounter("Brother Barnabas", "They had to widen this door for him.", ("ogre friar",),
                  "He sits down at last, and looks grateful. He was carrying the abbey’s dowry."),
        Encounter("The charnel house", "The stench is leaning on the door.", ("ghast", "skeleton"),
                  "He had sorted the bones by flavour, and the grave goods by weight."),
    )),
    traps=(
        Trial("The censers", "Chains creak, and the smoke is green.",
              "Five iron censers, each as heavy as a calf, swing across the aisle. The alms chest "
              "is at the far end.", "grappling hook", (
                  Approach("religion", "Walk in time with the litany",
                           "Step, response, step. You pass like a bishop, and take a "
                           "bishop’s fee."),
                  Approach("acrobatics", "Dance between them",
                           "The last one parts your hair. You scoop a handful from the chest."),
                  Approach("athletics", "Ride one into the chest",
                           "Oak and iron burst together. It rains alms.")),
              "You are thoroughly blessed, twice on the way down."),
        Trial("The abbots’ pavement", "Tombstones underfoot, and holes in the walls.",
              "Twenty dead abbots pave the passage. Some were holy men, and some are pressure "
              "plates.", "lantern, hooded", (
                  Approach("investigation", "Look for fresh mortar",
                           "It is slow work, and turns up a few pennies from the eyes "
                           "of the dead."),
                  Approach("history", "Tread only on the good abbots",
                           "There were four. It takes long strides, and ends at the offertory."),
                  Approach("arcana", "Turn the ward against its own vault",
                           "Every dart flies into one lock. The door behind it falls open.")),
              "Abbot Odo the Meek turns out to have been nothing of the kind."),
    ),
    obstacles=(
        Trial("The flooded stair", "The passage dips, and the ceiling meets the water.",
              "It is forty feet to the next air. Things glint on the steps below.",
              "rope, hempen (50 feet)", (
                  Approach("survival", "Read the current, and let it carry you",
                           "It delivers you like a parcel, along with some smaller flotsam."),
                  Approach("investigation", "Find the sluice and drain it",
                           "The water leaves with a long belch, and strands the silver."),
                  Approach("athletics", "Dive for the very bottom",
                           "You come up with bursting lungs and a jewelled mitre.")),
              "You surface, gasping, where you went in. It will have to be the long cloister."),
        Trial("The porter’s ghost", "A polite cough, from nobody.",
              "Brother Porter has not been told about the flood, or about himself. Visiting "
              "hours, he says, are over.", "candle", (
                  Approach("religion", "Give the pilgrim’s greeting",
                           "He beams, unbars the door and presses the pilgrim’s dole on you."),
                  Approach("deception", "Say that you have come about the damp",
                           "“At last!” He pays the call-out charge in advance."),
                  Approach("medicine", "Break it to him gently",
                           "He feels for his pulse, and laughs. He will not be needing "
                           "his savings.")),
              "He shows you to the waiting room. It is a good while before you give up."),
    ),
    camps=(
        Site("The organ loft", "Dry steps, going up.",
              "Above the waterline, behind the pipes, the organist kept a couch and a stove.",
              "The draught plays one low note, over and over, like someone breathing."),
        Site("The hermit’s cell", "A line of salt, unbroken.",
              "One monk refused to drink what the abbot brewed. Nothing dead will cross his step.",
              "He has scratched on the wall: TOLD THEM SO."),
    ),
    caches=(
        Site("The sacristy", "Gold thread, floating out under the door.",
              "The everyday plate is on the shelf. The feast-day treasure is under a curse, "
              "which is neatly labelled.",
              "The curse has no views on the everyday plate.", "The label was accurate."),
        Site("The crusader’s tomb", "A stone knight, with one eye open.",
              "Mourners left coins at his feet. What he brought home is under his folded hands.",
              "The eye closes again.", "He has a remarkable grip for his age."),
    ),
    locks=(
        Site("The scriptorium", "An illuminated door, with gaps in the gilding.",
              "The scribe drowned one word short of finishing. The door is still waiting for it.",
              "The letters flush gold, and a small painted snail takes a bow.",
              "The penalty for a blot was always the ruler. This one is iron."),
        Site("The vow of silence", "A stone mouth, tightly shut.",
              "The monks could not say their password, so they had it spelt.",
              "The mouth opens, and says nothing, and means it kindly.",
              "It says “Shh”, with the force of a gale."),
    ),
    keeper="At the high altar Abbot Lees, the last man here with a pulse, blesses each barrel and "
           "tips it down a shaft. He has found something below that answers prayers, if it is "
           "kept topped up.",
    keeper_rooms=(
        Encounter("Private prayer", "He kneels alone, with his back to you.", ("abbot lees",),
                  "He calls on his god. From far below comes something very like a snore."),
        Encounter("Vespers", "A server rattles along behind him.", ("abbot lees", "skeleton"),
                  "The service is cut short. You find what he kept behind the hymn books."),
        Encounter("High mass", "The prior attends, licking his lips.", ("abbot lees", "ghoul"),
                  "All through the abbey, the choir stops. The altar’s treasure is yours."),
    ),
    parting="“One does not send a bill to a god,” the abbot whispers. “But you might try her "
            "gardener.”",
    rescue="You wake in the winch basket, wet through, with a penny on each eye.",
)
# fmt: on
