"""The spells of fourth level."""

from app.rules.content.srd51.spells.passages import DOMINATED, NEW_HIT_POINTS, SUMMONED
from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "arcane eye",
        level=4,
        school="divination",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("cleric", "wizard"),
        summary="Scout through an invisible eye that flies 30 ft for each action.",
        concentration=True,
        details=(
            "An invisible eye hovers at a spot in range and shows you what it sees, all round, "
            "with normal sight and 30 feet of darkvision. Your action moves it up to 30 feet. It "
            "may go any distance from you, but not to another plane. Solid barriers stop it, "
            "though a gap 1 inch across lets it through."
        ),
    ),
    Spell(
        "banishment",
        level=4,
        school="abjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("cleric", "paladin", "sorcerer", "warlock", "wizard"),
        summary="Cha save or vanish; a being from another plane stays gone after the full minute.",
        concentration=True,
        details=(
            "One creature that you can see makes a Charisma save, and is banished if it fails. A "
            "native of this plane waits, incapacitated, in a harmless demiplane and comes back "
            "when the spell ends. Any other creature goes to its home plane, and comes back only "
            "if the spell ends before the full minute. A returning creature takes its old space, "
            "or the nearest free one."
        ),
        higher="One more target for each slot level above 4.",
    ),
    Spell(
        "black tentacles",
        level=4,
        school="conjuration",
        casting_time="1 action",
        range="90 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("wizard",),
        summary="20-ft square: Dex save or restrained, with 3d6 bludgeoning each turn.",
        concentration=True,
        details=(
            "A 20-foot square of ground that you can see becomes difficult terrain. A creature "
            "makes a Dexterity save on starting its turn there or first entering during a turn. "
            "If it fails, it takes 3d6 bludgeoning damage and is restrained while the spell "
            "lasts. One that starts its turn already held takes the 3d6 with no save. To break "
            "free it spends an action and passes a check, Strength or Dexterity as it prefers, "
            "against your spell save DC."
        ),
    ),
    Spell(
        "blight",
        level=4,
        school="necromancy",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("druid", "sorcerer", "warlock", "wizard"),
        summary="One living creature: 8d8 necrotic, Con save for half. Plants take the most.",
        details=(
            "One creature that you can see takes 8d8 necrotic damage, or half with a successful "
            "Constitution save. Undead and constructs are unaffected. A plant creature or "
            "magical plant saves with disadvantage, and the dice count as their maximum. An "
            "ordinary plant dies with no save."
        ),
        higher="1d8 more damage for each slot level above 4.",
    ),
    Spell(
        "compulsion",
        level=4,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard",),
        summary="Listeners: Wis save or move the way that you point each turn.",
        concentration=True,
        details=(
            "Choose any creatures in range that you can see and that hear you. Each makes a "
            "Wisdom save, which succeeds automatically if it cannot be charmed. On each of your "
            "turns, your bonus action may name a horizontal direction. On its next turn, each "
            "that failed must move as far that way as it can, and may act first. After moving it "
            "repeats the save, and a success frees it. It provokes opportunity attacks, but "
            "stops short of fire, pits and other plainly deadly hazards."
        ),
    ),
    Spell(
        "confusion",
        level=4,
        school="enchantment",
        casting_time="1 action",
        range="90 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "druid", "sorcerer", "wizard"),
        summary="10-ft radius: Wis save or a d10 decides each turn; they save again after it.",
        concentration=True,
        details=(
            "As you cast, everyone in a sphere of 10-foot radius makes a Wisdom save. A creature "
            "that fails has no reactions, and begins each turn by rolling a d10. It repeats the "
            "save as each of its turns ends, and a success frees it.\n"
            "1: it takes no action, and spends all its movement going in a direction picked by a "
            "d8.\n"
            "2 to 6: it neither moves nor acts.\n"
            "7 or 8: its action is one melee attack on a random creature in reach. With none in "
            "reach, it does nothing.\n"
            "9 or 10: it has a normal turn."
        ),
        higher="5 more feet of radius for each slot level above 4.",
    ),
    Spell(
        "conjure minor elementals",
        level=4,
        school="conjuration",
        casting_time="1 minute",
        range="90 feet",
        components="V, S",
        duration="Up to 1 hour",
        classes=("druid", "wizard"),
        summary="Summon elementals: one of challenge 2, two of 1, four of 1/2 or eight of 1/4.",
        concentration=True,
        details=(
            "Elementals appear in free spaces that you can see: one of challenge rating up to 2, "
            "two of up to 1, four of up to 1/2, or eight of up to 1/4. They share one initiative "
            f"roll. {SUMMONED}"
        ),
        higher=(
            "Twice as many with a slot of level 6 or 7, and three times as many with level 8 or 9."
        ),
    ),
    Spell(
        "conjure woodland beings",
        level=4,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("druid", "ranger"),
        summary="Summon fey: one of challenge 2, two of 1, four of 1/2 or eight of 1/4.",
        concentration=True,
        details=(
            "Fey appear in free spaces that you can see: one of challenge rating up to 2, two of "
            "up to 1, four of up to 1/2, or eight of up to 1/4. They share one initiative roll. "
            f"{SUMMONED}"
        ),
        higher=(
            "Twice as many with a slot of level 6 or 7, and three times as many with level 8 or 9."
        ),
    ),
    Spell(
        "control water",
        level=4,
        school="transmutation",
        casting_time="1 action",
        range="300 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("cleric", "druid", "wizard"),
        summary="Raise, part, redirect or whirl the water in a 100-ft cube.",
        concentration=True,
        details=(
            "You command the open water in a cube of up to 100 feet. Pick an effect as you cast. "
            "A later action repeats it or replaces it with another.\n"
            "Flood: standing water rises up to 20 feet and spills over any shore. In a large "
            "body of water, a 20-foot wave crosses the area instead, and again as your next turn "
            "starts while the flood lasts. It carries vehicles up to Huge to the far side, and "
            "each that it strikes capsizes 25 times in 100.\n"
            "Part: a trench with walls of water crosses the area. Once the effect ends, it takes "
            "a round to fill.\n"
            "Redirect: flowing water runs the way you choose, even over obstacles or up walls, "
            "until it leaves the area.\n"
            "Whirlpool: this needs water 25 feet deep and 50 feet square. The vortex is 25 feet "
            "tall, 5 feet across at its foot and up to 50 at its top. Whatever is in the water "
            "within 25 feet is drawn 10 feet closer. Swimming away takes a Strength (Athletics) "
            "check that meets your spell save DC. A creature makes a Strength save on starting "
            "its turn in the vortex or first entering during a turn. Failure means 2d8 "
            "bludgeoning damage and being caught; success means half and staying free. A caught "
            "creature may spend its action on the swimming check, with disadvantage. An object "
            "takes the 2d8 on entering and in each round that it stays."
        ),
    ),
    Spell(
        "death ward",
        level=4,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="8 hours",
        classes=("cleric", "paladin"),
        summary="Once, the target stays at 1 hit point instead of dropping or dying outright.",
        details=(
            "The creature that you touch is saved once, and then the spell ends. Either damage "
            "that would take it to 0 hit points leaves it at 1, or an effect that would kill it "
            "outright without damage fails against it."
        ),
    ),
    Spell(
        "dimension door",
        level=4,
        school="conjuration",
        casting_time="1 action",
        range="500 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Teleport up to 500 ft, sight unseen, with one companion.",
        details=(
            "You teleport to an exact spot in range, which you see, picture, or give by distance "
            "and direction. You may take what you can carry, and one willing creature within 5 "
            "feet that is no larger than you and not loaded past its capacity. If a creature or "
            "object fills the spot, nobody moves and each traveller takes 4d6 force damage."
        ),
    ),
    Spell(
        "divination",
        level=4,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M (25 gp)",
        duration="Instantaneous",
        classes=("druid",),
        summary="Get a true, perhaps cryptic, answer about something in the next 7 days.",
        ritual=True,
        details=(
            "Ask a god or its servants one question about a goal, event or activity due in the "
            "next 7 days. The game master answers truly, perhaps with a phrase, a riddle or an "
            "omen. The answer ignores what might yet change matters, such as further spells or a "
            "change of companions. Each casting after the first between long rests adds 25 "
            "percent to the chance of a random answer, rolled in secret. The casting consumes "
            "incense and an offering worth 25 gold pieces together."
        ),
    ),
    Spell(
        "dominate beast",
        level=4,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("druid", "sorcerer"),
        summary="A beast: Wis save or it obeys your thoughts; it saves again when hurt.",
        concentration=True,
        details=(f"The target is one beast that you can see. {DOMINATED}"),
        higher=(
            "You may concentrate for up to 10 minutes with a slot of level 5, 1 hour with level "
            "6, and 8 hours with level 7 or more."
        ),
    ),
    Spell(
        "fabricate",
        level=4,
        school="transmutation",
        casting_time="10 minutes",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("wizard",),
        summary="Turn raw materials into finished goods, up to a 10-ft cube.",
        details=(
            "Raw materials that you can see become a product of the same stuff, as good as the "
            "materials are. With enough of them it may be Large, filling a 10-foot cube or eight "
            "joined 5-foot cubes. Metal, stone and other minerals are limited to Medium, one "
            "5-foot cube. You cannot make or alter creatures or magic items. Fine work such as "
            "jewellery, weapons, glass or armour needs proficiency with the right artisan's "
            "tools."
        ),
    ),
    Spell(
        "faithful hound",
        level=4,
        school="conjuration",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="8 hours",
        classes=("wizard",),
        summary="An unseen watchdog barks at intruders and bites for 4d8 piercing.",
        details=(
            "A watchdog that only you can see, and nothing can harm, stays in a free space that "
            "you can see. It barks loudly if a creature of Small size or more comes within 30 "
            "feet without saying your password. It sees the invisible and the ethereal, and "
            "illusions do not fool it. As each of your turns starts, it bites at one foe within "
            "5 feet of it, adding your spellcasting modifier and proficiency bonus to hit, for "
            "4d8 piercing damage. It goes if you spend an action to dismiss it, or stray over "
            "100 feet from it."
        ),
    ),
    Spell(
        "fire shield",
        level=4,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="10 minutes",
        classes=("wizard",),
        summary="Resist cold or fire; whoever hits you in melee takes 2d8 of the other.",
        details=(
            "Flames on your body give 10 feet of bright light and 10 more of dim. A creature "
            "within 5 feet that hits you with a melee attack takes damage, with no save. Your "
            "action can end the spell. Choose a shield:\n"
            "Warm: you resist cold, and the attacker takes 2d8 fire damage.\n"
            "Chill: you resist fire, and the attacker takes 2d8 cold damage."
        ),
    ),
    Spell(
        "freedom of movement",
        level=4,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="1 hour",
        classes=("bard", "cleric", "druid", "ranger"),
        summary="The target ignores difficult ground and magical holds, and slips any bond.",
        details=(
            "The willing creature that you touch ignores difficult terrain. Magic cannot lower "
            "its speed, paralyse it or restrain it. For 5 feet of movement it slips any "
            "nonmagical restraint, such as manacles or a grapple, with no roll. It moves and "
            "attacks underwater without penalty."
        ),
    ),
    Spell(
        "giant insect",
        level=4,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("druid",),
        summary="Ten centipedes, five wasps, three spiders or a scorpion grow giant and obey you.",
        concentration=True,
        details=(
            "Choose one scorpion, or up to three spiders, five wasps or ten centipedes, in "
            "range. Each becomes the giant creature of its kind, obeys your spoken orders and "
            "acts on your turn. The game master runs them, and may allow others, such as a bee "
            "that counts as a giant wasp. One shrinks back at 0 hit points, when your action "
            "dismisses it, or when the spell ends."
        ),
    ),
    Spell(
        "greater invisibility",
        level=4,
        school="illusion",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="The target is invisible, even while it attacks or casts.",
        concentration=True,
        details=(
            "You, or one creature that you touch, turn invisible, along with whatever stays worn "
            "or carried. Attacking and casting do not end it."
        ),
    ),
    Spell(
        "guardian of faith",
        level=4,
        school="conjuration",
        casting_time="1 action",
        range="30 feet",
        components="V",
        duration="8 hours",
        classes=("cleric",),
        summary="Foes that come within 10 ft take 20 radiant, Dex save for half; 60 in all.",
        details=(
            "A Large spectral guardian hovers in, and fills, a free space that you can see. The "
            "first time in a turn that a foe moves to within 10 feet of it, the foe takes 20 "
            "radiant damage, or half with a successful Dexterity save. The guardian is gone once "
            "its damage totals 60."
        ),
    ),
    Spell(
        "hallucinatory terrain",
        level=4,
        school="illusion",
        casting_time="10 minutes",
        range="300 feet",
        components="V, S, M",
        duration="24 hours",
        classes=("bard", "druid", "warlock", "wizard"),
        summary="A 150-ft cube of land looks, sounds and smells like another sort.",
        details=(
            "Natural ground in a 150-foot cube takes on the look, sound and smell of another "
            "natural kind. Buildings, gear and creatures look as they did. It feels unchanged, "
            "which is likely to give it away to those who enter. Otherwise a careful look and an "
            "Intelligence (Investigation) check that meets your spell save DC expose it. One who "
            "knows sees a faint image over the real ground."
        ),
    ),
    Spell(
        "ice storm",
        level=4,
        school="evocation",
        casting_time="1 action",
        range="300 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("druid", "sorcerer", "wizard"),
        summary="20-ft radius: 2d8 bludgeoning and 4d6 cold, Dex save for half.",
        details=(
            "Hail fills a cylinder 40 feet high and of 20-foot radius. Everyone in it takes 2d8 "
            "bludgeoning and 4d6 cold damage, or half with a successful Dexterity save. The "
            "ground there is difficult terrain until your next turn ends."
        ),
        higher="1d8 more bludgeoning damage for each slot level above 4.",
    ),
    Spell(
        "locate creature",
        level=4,
        school="divination",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("bard", "cleric", "druid", "paladin", "ranger", "wizard"),
        summary="Sense the way to a known creature within 1,000 ft, unless running water is "
        "between.",
        concentration=True,
        details=(
            "Name or describe a creature that you know, or a kind that you have seen from within "
            "30 feet, in which case the nearest one is found. While it is within 1,000 feet, you "
            "sense which way it lies and which way it is moving. It is not found while in "
            "another form, as by polymorph, or while running water 10 feet wide or more lies "
            "directly between you."
        ),
    ),
    Spell(
        "phantasmal killer",
        level=4,
        school="illusion",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("wizard",),
        summary="Wis save or frightened, then 4d10 psychic each turn until it saves.",
        concentration=True,
        details=(
            "One creature that you can see makes a Wisdom save. If it fails, it is frightened by "
            "a horror that only it sees, and repeats the save as each of its turns ends. Each of "
            "those failures deals 4d10 psychic damage, and a success ends the spell. The first "
            "save deals no damage."
        ),
        higher="1d10 more damage for each slot level above 4.",
    ),
    Spell(
        "polymorph",
        level=4,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("bard", "druid", "sorcerer", "wizard"),
        summary="Turn a creature into a beast of no higher challenge or level; a Wis save resists.",
        concentration=True,
        details=(
            "One creature that you can see becomes a beast whose challenge rating is no more "
            "than its own, or than its level if it has no rating. If unwilling, it resists with "
            "a Wisdom save. Shapechangers and creatures at 0 hit points are unaffected. It takes "
            "all the beast's statistics, mental scores included, but keeps its alignment and "
            "personality. It can do only what that body can, and cannot talk, cast or do "
            "anything that needs hands. Its gear merges into it and gives no benefit. "
            f"{NEW_HIT_POINTS}"
        ),
    ),
    Spell(
        "private sanctum",
        level=4,
        school="abjuration",
        casting_time="10 minutes",
        range="120 feet",
        components="V, S, M",
        duration="24 hours",
        classes=("wizard",),
        summary="Proof up to a 100-ft cube against eavesdropping, scrying and teleporting.",
        details=(
            "You ward a cube from 5 to 100 feet across. Your action can end the spell, and a "
            "year of daily castings in one place makes it permanent. Choose any of these:\n"
            "No sound crosses the boundary.\n"
            "The boundary is a dark fog, which even darkvision cannot pierce.\n"
            "Divination sensors can neither appear inside nor enter.\n"
            "Divination spells cannot target creatures inside.\n"
            "Teleporting in or out fails.\n"
            "Planar travel fails inside."
        ),
        higher="The cube may be 100 feet wider for each slot level above 4.",
    ),
    Spell(
        "resilient sphere",
        level=4,
        school="evocation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("wizard",),
        summary="Dex save or sealed in a bubble that nothing passes, either way.",
        concentration=True,
        details=(
            "A weightless, close-fitting globe encloses one creature or object up to Large. An "
            "unwilling creature avoids it with a Dexterity save. No object, energy, spell or "
            "damage crosses it either way, but the occupant can breathe. The occupant's action "
            "rolls it at up to half speed, and others can lift and move it. No damage harms it, "
            "though disintegrate destroys it and spares what is inside."
        ),
    ),
    Spell(
        "secret chest",
        level=4,
        school="conjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (5,050 gp)",
        duration="Instantaneous",
        classes=("wizard",),
        summary="Keep a chest on the Ethereal Plane, and call it back with its miniature.",
        details=(
            "You touch a chest worth 5,000 gold pieces and its Tiny replica worth 50. The chest "
            "goes to the Ethereal Plane, with up to 12 cubic feet of unliving contents. An "
            "action touching the replica brings it to free ground within 5 feet of you, and an "
            "action touching both sends it back. After 60 days, the chance that the spell ends "
            "grows by 5 percent each day. It also ends if you cast it again, end it with an "
            "action, or the replica is destroyed. A chest that is ethereal then is lost for "
            "ever."
        ),
    ),
    Spell(
        "stone shape",
        level=4,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Instantaneous",
        classes=("cleric", "druid", "wizard"),
        summary="Mould up to 5 ft of stone into any form.",
        details=(
            "You touch a stone object up to Medium, or a piece of stonework up to 5 feet each "
            "way, and give it any shape. You might make a weapon or a box, seal a stone door, or "
            "open a way through a wall under 5 feet thick. The result may have a latch and two "
            "hinges, but no finer mechanism."
        ),
    ),
    Spell(
        "stoneskin",
        level=4,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (100 gp)",
        duration="Up to 1 hour",
        classes=("druid", "ranger", "sorcerer", "wizard"),
        summary="The target resists nonmagical bludgeoning, piercing and slashing.",
        concentration=True,
        details=(
            "The willing creature that you touch resists bludgeoning, piercing and slashing "
            "damage that is not magical. The casting consumes 100 gold pieces' worth of diamond "
            "dust."
        ),
    ),
    Spell(
        "wall of fire",
        level=4,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "sorcerer", "wizard"),
        summary="A 60-ft wall: 5d8 fire (Dex save for half), then again within 10 ft of one side.",
        concentration=True,
        details=(
            "An opaque wall, 1 foot thick and up to 20 feet high, rises from a solid surface. It "
            "is up to 60 feet long, or a ring up to 20 feet across. Everyone in it as it appears "
            "takes 5d8 fire damage, or half with a successful Dexterity save. Choose one side to "
            "be hot; the other is harmless. From then on a creature takes 5d8 fire damage, with "
            "no save, on first entering the wall during a turn, or on ending its turn in the "
            "wall or within 10 feet of the hot side."
        ),
        higher="1d8 more damage for each slot level above 4.",
    ),
)
