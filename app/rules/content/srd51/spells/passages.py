"""Rules that several spells share, worded once for their ``details``."""

DOMINATED = (
    "It makes a Wisdom save, with advantage if you or your friends are fighting it, and is "
    "charmed by you if it fails. While you are conscious and on its plane, you can give it "
    "simple orders by thought, for no action. It does its best to obey, and with no order it "
    "only looks after itself. Your action gives you full control until your next turn ends: it "
    "does only what you choose, and using its reaction costs yours too. It repeats the save "
    "whenever it takes damage, and a success ends the spell."
)
IGNITES = "Objects there are damaged too, and those that burn catch fire unless worn or carried."
INDIGO = (
    "a creature that fails is restrained, and makes a Constitution save as each of its turns "
    "ends. Three successes free it, and three failures petrify it for good, in any order."
)
NEW_HIT_POINTS = (
    "The form has its own hit points, and ends if they run out or its bearer dies. The old hit "
    "points then return, less any damage left over, which knocks the bearer out only if it takes "
    "those to 0 too."
)
ORDERED = (
    "The order may be a next move and action, or a standing task such as guarding a room, which "
    "they follow until it is done. With no order they only defend themselves."
)
REVIVED = (
    "Poisons and ordinary diseases are cured, but curses and magical diseases remain unless "
    "lifted first. Its attacks, saves and ability checks are at -4, which eases by 1 with each "
    "long rest."
)
SEEN_THROUGH = (
    "Things pass through it, which gives it away. So does an action of study, with an "
    "Intelligence (Investigation) check that meets your spell save DC. To one who knows, it is "
    "transparent and sounds hollow."
)
SUMMONED = (
    "What you summon is friendly to your party and obeys your spoken orders, which cost you no "
    "action. With no order it only defends itself. It lasts as long as the spell, unless it "
    "falls to 0 hit points first. The game master has the statistics."
)
UNBOUND = (
    "If your concentration breaks, though, it stays and turns hostile to your party. You cannot "
    "dismiss it then, and it goes 1 hour after the summoning."
)
VIOLET = (
    "a creature that fails is blinded until your next turn starts, and then makes a Wisdom save. "
    "Failing that sends it to a plane that the game master picks: usually home if it is from "
    "elsewhere, or else the Astral or Ethereal."
)
