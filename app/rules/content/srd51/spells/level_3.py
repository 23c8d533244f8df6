"""The spells of third level."""

from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "animate dead",
        level=3,
        school="necromancy",
        casting_time="1 minute",
        range="10 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("cleric", "wizard"),
        summary="Raise a skeleton or zombie that obeys you for 24 hours.",
        details=(
            "The bones of a Small or Medium humanoid rise as a skeleton, or its corpse as a "
            "zombie. A bonus action gives one silent order to any or all of your creatures from "
            "this spell within 60 feet: either their next turn's move and action, or a standing "
            "task such as guarding a room. They keep at an order until it is done, and with none "
            "they only defend themselves. They stop obeying after 24 hours. Recasting before then "
            "can renew your hold on as many as four of them for 24 hours more, in place of raising "
            "another."
        ),
        higher=(
            "You raise, or renew your hold on, two more for each slot level above 3. Each needs "
            "its own corpse or bones."
        ),
    ),
    Spell(
        "beacon of hope",
        level=3,
        school="abjuration",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("cleric",),
        summary="Allies heal the most possible, and have advantage on Wisdom and death saves.",
        concentration=True,
        details=(
            "Pick as many creatures as you like. Their Wisdom saves and death saves have "
            "advantage, and any healing that they receive gives its greatest possible result."
        ),
    ),
    Spell(
        "bestow curse",
        level=3,
        school="necromancy",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "cleric", "wizard"),
        summary="Wis save or cursed: disadvantage, lost turns, or 1d8 extra necrotic from you.",
        concentration=True,
        details=(
            "One creature makes a Wisdom save. On a failure it bears the curse that you picked as "
            "you cast. One: its checks and saves with an ability that you name have disadvantage. "
            "Two: it attacks you with disadvantage. Three: it makes a Wisdom save as each of its "
            "turns starts, and a failure costs it that turn's action. Four: your attacks and "
            "spells add 1d8 necrotic damage against it. The game master may allow another curse "
            "that is no stronger. Remove curse lifts it."
        ),
        higher=(
            "With a slot of level 4 it lasts for up to 10 minutes of concentration. From level 5 "
            "it needs no concentration, and lasts 8 hours at levels 5 and 6, 24 hours at levels 7 "
            "and 8, and until dispelled at level 9."
        ),
    ),
    Spell(
        "blink",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="1 minute",
        classes=("sorcerer", "wizard"),
        summary="After each turn, on a d20 roll of 11+, you are ethereal until your next.",
        details=(
            "Roll 1d20 as each of your turns ends. On 11 or more you slip into the Ethereal Plane "
            "until your next turn starts or the spell ends. You come back to an empty space that "
            "you pick, in sight and within 10 feet of where you left; failing that, to the nearest "
            "empty one, with ties settled at random. While away you hear your own plane and see 60 "
            "feet of it in grey. Only ethereal creatures can affect you or be affected by you, and "
            "others cannot notice you without a special power. The spell is wasted if cast on the "
            "Ethereal Plane. You can dismiss it with an action."
        ),
    ),
    Spell(
        "call lightning",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("druid",),
        summary="Each action calls a bolt of 5-ft radius: 3d10 lightning, Dex save for half.",
        concentration=True,
        details=(
            "A storm cloud of 60-foot radius, 10 feet tall, forms 100 feet straight above you; the "
            "spell fails unless you can see room for it. As you cast, and with an action on each "
            "later turn, you bring a bolt down on any point in sight and in range. Everyone within "
            "5 feet of it makes a Dexterity save: 3d10 lightning damage, or half on a success. "
            "Cast outdoors in a storm, it takes over that storm instead, and the damage gains "
            "1d10."
        ),
        higher="The damage gains 1d10 for each slot level above 3.",
    ),
    Spell(
        "clairvoyance",
        level=3,
        school="divination",
        casting_time="10 minutes",
        range="1 mile",
        components="V, S, M (100 gp)",
        duration="Up to 10 minutes",
        classes=("bard", "cleric", "sorcerer", "wizard"),
        summary="See or hear through an invisible sensor in a familiar or obvious place.",
        concentration=True,
        details=(
            "You need a focus worth 100 gold pieces or more, which is not used up: a jewelled horn "
            "to hear or a glass eye to see. Put an invisible sensor in a place that you have seen "
            "or visited, or in an obvious one such as behind a door. Pick sight or hearing, and "
            "use that sense as if you stood there; an action swaps to the other. The sensor never "
            "moves, and nothing can attack or handle it. To those who see the invisible, it is a "
            "glowing, fist-sized orb."
        ),
    ),
    Spell(
        "conjure animals",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 1 hour",
        classes=("druid", "ranger"),
        summary="Summon obedient beasts: one of challenge 2, two of 1, four of 1/2 or eight of "
        "1/4.",
        concentration=True,
        details=(
            "Beasts appear in empty spaces in sight. Choose their number and highest challenge "
            "rating: one of 2, two of 1, four of 1/2 or eight of 1/4. The game master has their "
            "statistics, and they also count as fey. They are friendly to your side, share one "
            "initiative roll and take their own turns. They follow your spoken orders, which cost "
            "you no action; with none, they only defend themselves. Each vanishes at 0 hit points "
            "or as the spell ends."
        ),
        higher=(
            "Their number is doubled with a slot of level 5 or 6, tripled with level 7 or 8, and "
            "quadrupled with level 9."
        ),
    ),
    Spell(
        "counterspell",
        level=3,
        school="abjuration",
        casting_time="1 reaction",
        range="60 feet",
        components="S",
        duration="Instantaneous",
        classes=("sorcerer", "warlock", "wizard"),
        summary="Stop a spell of up to level 3; a higher one needs a check of DC 10 + its level.",
        details=(
            "Cast it as a reaction on seeing a creature up to 60 feet away cast a spell. A spell "
            "of level 3 or below simply fails. For a higher one, make a check with your "
            "spellcasting ability, and it fails if you reach 10 + its level."
        ),
        higher="No check is needed against a spell whose level is no higher than your slot's.",
    ),
    Spell(
        "create food and water",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric", "druid", "paladin"),
        summary="A day's plain meals for fifteen people or five mounts.",
        details=(
            "A day's supply for fifteen humanoids or five mounts appears on the ground or in "
            "containers: 30 gallons of clean water, which keeps, and 45 pounds of dull but "
            "wholesome food, which goes off in 24 hours."
        ),
    ),
    Spell(
        "daylight",
        level=3,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="1 hour",
        classes=("cleric", "druid", "paladin", "ranger", "sorcerer"),
        summary="Bright light in a 60-ft radius, which ends darkness spells of up to level 3.",
        details=(
            "Bright light fills a sphere of 60-foot radius, with dim light for 60 feet more. Cast "
            "on an object that you hold, or that nobody wears or carries, it travels with the "
            "object, and an opaque cover shuts it off. It dispels any spell of level 3 or below "
            "whose darkness it overlaps."
        ),
    ),
    Spell(
        "dispel magic",
        level=3,
        school="abjuration",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid", "paladin", "sorcerer", "warlock", "wizard"),
        summary="End spells of up to level 3; a higher one needs a check of DC 10 + its level.",
        details=(
            "Target a single creature, object or magical effect. Every spell on it of level 3 or "
            "below ends. For each higher one, make a check with your spellcasting ability, and it "
            "ends if you reach 10 + its level."
        ),
        higher="No check is needed against a spell whose level is no higher than your slot's.",
    ),
    Spell(
        "fear",
        level=3,
        school="illusion",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="30-ft cone: Wis save or drop everything and run, frightened.",
        concentration=True,
        details=(
            "Everyone in a 30-foot cone from you makes a Wisdom save. One that fails lets go of "
            "what it holds and is frightened. On each turn it must Dash away from you by the "
            "safest way, if there is anywhere to go. It saves again only when it ends a turn with "
            "no line of sight to you, and a success frees it."
        ),
    ),
    Spell(
        "fireball",
        level=3,
        school="evocation",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="20-ft radius: 8d6 fire, Dex save for half.",
        details=(
            "Everyone in a sphere of 20-foot radius, around a point that you pick, makes a "
            "Dexterity save: 8d6 fire damage, or half on a success. The blast reaches round "
            "corners. Flammable things there catch fire, unless worn or carried."
        ),
        higher="The damage gains 1d6 for each slot level above 3.",
    ),
    Spell(
        "fly",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("sorcerer", "warlock", "wizard"),
        summary="A willing creature takes to the air, at 60 ft a turn.",
        concentration=True,
        details=(
            "One willing creature can fly at a speed of 60 feet. If it is in the air as the spell "
            "ends, it falls, unless something else holds it up."
        ),
        higher="One more creature for each slot level above 3.",
    ),
    Spell(
        "gaseous form",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("sorcerer", "warlock", "wizard"),
        summary="A willing target turns to mist: it flies 10 ft, fits any crack and cannot attack.",
        concentration=True,
        details=(
            "One willing creature, not an incorporeal one, turns to mist with all its gear. It "
            "moves only by flying, at 10 feet, and hovers even when incapacitated. It can share "
            "another creature's space and seep through any crack, but liquids are solid to it. It "
            "resists nonmagical damage, and its Strength saves, Dexterity saves and Constitution "
            "saves have advantage. It cannot speak, attack, cast spells or handle objects, and its "
            "gear cannot be dropped or used. The spell ends if it falls to 0 hit points."
        ),
    ),
    Spell(
        "glyph of warding",
        level=3,
        school="abjuration",
        casting_time="1 hour",
        range="Touch",
        components="V, S, M (200 gp)",
        duration="Until dispelled",
        classes=("bard", "cleric", "wizard"),
        summary="A hidden rune holds a spell, or a 20-ft blast of 5d8 (Dex save for half).",
        details=(
            "It uses up incense and powdered diamond worth 200 gold pieces or more. Draw a glyph "
            "up to 10 feet across on a surface, or inside something that closes, such as a book or "
            "chest; moving that object over 10 feet from where you cast breaks the glyph "
            "harmlessly. Finding it takes an Intelligence (Investigation) check that meets your "
            "spell save difficulty class. Set its trigger, such as being touched, approached, "
            "uncovered, opened or read. You may narrow that by circumstance, physique, kind of "
            "creature or alignment, and make exceptions such as a password. It goes off once, in "
            "the way that you chose. Explosive runes: everyone within 20 feet, even round corners, "
            "makes a Dexterity save: 5d8 damage, or half on a success. You pick acid, cold, fire, "
            "lightning or thunder as you draw it. Spell glyph: as you draw it, you cast into it a "
            "prepared spell of level 3 or below that targets one creature or an area. That spell "
            "later targets, or centres on, whoever set the glyph off. Anything hostile that it "
            "summons or makes appears as near to them as it can and attacks. A concentration spell "
            "runs its whole duration by itself."
        ),
        higher=(
            "Explosive runes gain 1d8 for each slot level above 3. A spell glyph holds a spell of "
            "any level up to the slot's."
        ),
    ),
    Spell(
        "haste",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="Double speed, +2 AC, advantage on Dex saves and an extra action; then a lost "
        "turn.",
        concentration=True,
        details=(
            "One willing creature in sight has double speed, 2 more armour class, advantage on "
            "Dexterity saves, and an extra action every turn. The extra action must be a single "
            "weapon attack, Dash, Disengage, Hide or Use an Object. Once the spell ends, the "
            "creature can neither move nor act until its next turn is over."
        ),
    ),
    Spell(
        "hypnotic pattern",
        level=3,
        school="illusion",
        casting_time="1 action",
        range="120 feet",
        components="S, M",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="30-ft cube: Wis save or charmed and incapacitated until hurt or shaken.",
        concentration=True,
        details=(
            "Colours flash through a 30-foot cube. Everyone there who sees them makes a Wisdom "
            "save. One that fails is charmed, and while so charmed is incapacitated with no speed. "
            "It gets no further saves, but any damage frees it, as does another creature's action "
            "spent shaking it."
        ),
    ),
    Spell(
        "lightning bolt",
        level=3,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="100-ft line: 8d6 lightning, Dex save for half.",
        details=(
            "Everyone in a line from you, 100 feet by 5, makes a Dexterity save: 8d6 lightning "
            "damage, or half on a success. Flammable things there catch fire, unless worn or "
            "carried."
        ),
        higher="The damage gains 1d6 for each slot level above 3.",
    ),
    Spell(
        "magic circle",
        level=3,
        school="abjuration",
        casting_time="1 minute",
        range="10 feet",
        components="V, S, M (100 gp)",
        duration="1 hour",
        classes=("cleric", "paladin", "warlock", "wizard"),
        summary="A 10-ft radius keeps undead or otherworldly beings out, or in.",
        details=(
            "It uses up 100 gold pieces' worth or more of holy water, or of powdered silver and "
            "iron. Runes mark a cylinder of 10-foot radius, 20 feet tall, on ground in sight. Pick "
            "any of celestials, elementals, fey, fiends and undead. They cannot choose to enter by "
            "ordinary means, and need a successful Charisma save to teleport in or arrive from "
            "another plane. They attack those inside with disadvantage, and cannot charm, frighten "
            "or possess them. As you cast, you may turn the circle inwards, to hold such creatures "
            "in and guard those outside."
        ),
        higher="It lasts an hour longer for each slot level above 3.",
    ),
    Spell(
        "major image",
        level=3,
        school="illusion",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="An illusion up to a 20-ft cube, with sound, smell and warmth.",
        concentration=True,
        details=(
            "At a spot in sight you make an image of anything visible that fits a 20-foot cube, "
            "with suitable sound, smell and temperature. None of these can damage, deafen or "
            "sicken. While it is in range, an action moves it anywhere else in range; you can make "
            "the movement look natural, and vary its sounds so that it even converses. Things pass "
            "through it, so touch exposes it. A creature that spends an action studying it sees "
            "the truth if its Intelligence (Investigation) check meets your spell save difficulty "
            "class. Whoever knows it for an illusion sees through it, and senses the rest only "
            "faintly."
        ),
        higher=(
            "With a slot of level 6 or above, it needs no concentration and stays until dispelled."
        ),
    ),
    Spell(
        "mass healing word",
        level=3,
        school="evocation",
        casting_time="1 bonus action",
        range="60 feet",
        components="V",
        duration="Instantaneous",
        classes=("cleric",),
        summary="Heal six creatures 1d4 + your spellcasting modifier.",
        details=(
            "As many as six creatures in sight each heal 1d4 + your spellcasting modifier. It does "
            "nothing for undead or constructs."
        ),
        higher="The healing gains 1d4 for each slot level above 3.",
    ),
    Spell(
        "meld into stone",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="8 hours",
        classes=("cleric",),
        summary="Hide inside solid rock, where you can hear but not see.",
        ritual=True,
        details=(
            "With your movement, you and your gear sink into stone big enough to hold you, where "
            "no ordinary sense can find you. You cannot see out, and your Wisdom (Perception) "
            "checks to hear outside have disadvantage. You feel time pass and can target yourself "
            "with spells. Your only move is to step out where you went in, ending the spell. "
            "Slight damage to the stone does nothing. If it is partly destroyed, or reshaped so "
            "that you do not fit, you are thrown out and take 6d6 bludgeoning damage; if it is "
            "wholly destroyed or turned into something else, you are thrown out and take 50. "
            "Either way you land prone in the empty space nearest to where you entered."
        ),
    ),
    Spell(
        "nondetection",
        level=3,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (25 gp)",
        duration="8 hours",
        classes=("bard", "ranger", "wizard"),
        summary="Hide a creature, place or object from divination.",
        details=(
            "It uses up diamond dust worth 25 gold pieces. Hide one willing creature, or a place "
            "or object up to 10 feet on every side. No divination can target it, and no scrying "
            "sensor can perceive it."
        ),
    ),
    Spell(
        "phantom steed",
        level=3,
        school="illusion",
        casting_time="1 minute",
        range="30 feet",
        components="V, S",
        duration="1 hour",
        classes=("wizard",),
        summary="A ghostly horse with a speed of 100 ft, which fades if hurt.",
        ritual=True,
        details=(
            "A Large, half-real horse that looks as you wish appears on an empty patch of ground, "
            "for you or someone that you pick to ride. Its saddle, bit and bridle vanish if taken "
            "over 10 feet from it. It is a riding horse with a speed of 100 feet, and covers 10 "
            "miles an hour, or 13 when hurrying. The spell ends if it is damaged or you spend an "
            "action to dismiss it. It then fades, leaving the rider a minute to get off."
        ),
    ),
    Spell(
        "plant growth",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="150 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("bard", "druid", "ranger"),
        summary="Choke a 100-ft radius to quarter speed, or spend 8 hours to double a harvest.",
        details=(
            "Cast as an action, it makes ordinary plants within 100 feet of a chosen point so "
            "dense that each foot moved through them costs 4 feet. You may leave any patches "
            "clear. Cast over 8 hours, it instead doubles the harvest of every plant within half a "
            "mile of the point, for a year."
        ),
    ),
    Spell(
        "protection from energy",
        level=3,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Up to 1 hour",
        classes=("cleric", "druid", "ranger", "sorcerer", "wizard"),
        summary="The target resists one of acid, cold, fire, lightning or thunder.",
        concentration=True,
        details=(
            "Pick acid, cold, fire, lightning or thunder. One willing creature resists that type "
            "of damage while the spell lasts."
        ),
    ),
    Spell(
        "remove curse",
        level=3,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric", "paladin", "warlock", "wizard"),
        summary="Lift a creature's curses, or free it from a cursed item.",
        details=(
            "Every curse on one creature or object is lifted. A cursed magic item is the "
            "exception: it stays cursed, but its owner's attunement ends, so that they can take it "
            "off or throw it away."
        ),
    ),
    Spell(
        "revivify",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (300 gp)",
        duration="Instantaneous",
        classes=("cleric", "paladin"),
        summary="Someone dead for under a minute returns with 1 hit point.",
        details=(
            "It uses up diamonds worth 300 gold pieces. One creature that has been dead for a "
            "minute at most lives again, with 1 hit point. It does not regrow lost body parts, and "
            "fails on one that died of old age."
        ),
    ),
    Spell(
        "sending",
        level=3,
        school="evocation",
        casting_time="1 action",
        range="Unlimited",
        components="V, S, M",
        duration="1 round",
        classes=("bard", "cleric", "wizard"),
        summary="Send 25 words to someone that you know, anywhere, and hear the reply.",
        details=(
            "A creature that you know well hears 25 words at most from you in its mind, and may "
            "answer at once in the same way. It can tell that they are yours if it knows you, and "
            "understands them if its Intelligence is 1 or more. Distance does not matter, but a "
            "message to another plane is lost 5 times in 100."
        ),
    ),
    Spell(
        "sleet storm",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="150 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "sorcerer", "wizard"),
        summary="40-ft radius of blinding sleet: Dex save or prone, Con save to keep "
        "concentrating.",
        concentration=True,
        details=(
            "Sleet fills a cylinder of 40-foot radius, 20 feet tall. It is heavily obscured, its "
            "icy ground is difficult terrain, and bare flames in it go out. A creature makes a "
            "Dexterity save when it starts a turn inside, or first enters on a turn, and falls "
            "prone on a failure. Anyone concentrating inside also makes a Constitution save "
            "against your spell, and loses concentration on a failure."
        ),
    ),
    Spell(
        "slow",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("sorcerer", "wizard"),
        summary="Six creatures: Wis save or half speed, -2 AC, no reactions and one attack a turn.",
        concentration=True,
        details=(
            "Pick as many as six creatures in a 40-foot cube. Each makes a Wisdom save. One that "
            "fails has half speed, takes 2 off its armour class and Dexterity saves, and has no "
            "reactions. On its turn it gets an action or a bonus action but never both, and one "
            "attack at most, whatever its features or items. When it casts a spell that takes an "
            "action, roll 1d20: on 11 or more the spell waits until its next turn, and is lost "
            "unless it spends that turn's action too. It saves again as each of its turns ends, "
            "and a success frees it."
        ),
    ),
    Spell(
        "speak with dead",
        level=3,
        school="necromancy",
        casting_time="1 action",
        range="10 feet",
        components="V, S, M",
        duration="10 minutes",
        classes=("bard", "cleric"),
        summary="A corpse answers five questions, from what it knew in life.",
        details=(
            "One corpse answers as many as five questions. It needs a mouth, and must be neither "
            "undead nor one on which this was cast in the past 10 days. It has only the knowledge "
            "and languages that it had alive: it learns nothing, knows nothing of events since its "
            "death and cannot guess at the future. Its answers tend to be short, obscure or "
            "repeated, and it may lie if you are hostile or it knows you for an enemy. Its soul "
            "does not return."
        ),
    ),
    Spell(
        "speak with plants",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="10 minutes",
        classes=("bard", "druid", "ranger"),
        summary="Plants within 30 ft answer questions, and clear or block the way.",
        details=(
            "Plants within 30 feet can talk with you and take simple orders. They can tell what "
            "happened there in the last day, such as who passed and the weather. While the spell "
            "lasts, they can clear difficult terrain that is made of plants, or make it wherever "
            "plants grow, and those of an entangle spell can let a creature go. They move their "
            "branches and stalks but stay rooted; the game master rules on other tasks. You can "
            "also talk with plant creatures there, but gain no power over them."
        ),
    ),
    Spell(
        "spirit guardians",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("cleric",),
        summary="Foes within 15 ft are slowed and take 3d8 radiant or necrotic, Wis save for half.",
        concentration=True,
        details=(
            "Spirits fill the 15 feet around you. As you cast, exempt any creatures in sight that "
            "you like. All others have half speed there, and make a Wisdom save when they start a "
            "turn inside, or first enter on a turn: 3d8 damage, or half on a success. The damage "
            "is necrotic if you are evil, and otherwise radiant."
        ),
        higher="The damage gains 1d8 for each slot level above 3.",
    ),
    Spell(
        "stinking cloud",
        level=3,
        school="conjuration",
        casting_time="1 action",
        range="90 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="20-ft radius: Con save each turn or lose the action to retching.",
        concentration=True,
        details=(
            "Yellow gas fills a sphere of 20-foot radius, reaching round corners, and makes it "
            "heavily obscured. A creature that starts its turn wholly inside makes a Constitution "
            "save against poison, and on a failure loses that turn's action to retching. One that "
            "is immune to poison or does not breathe always succeeds. A wind of 10 miles an hour "
            "clears the gas in 4 rounds, and one of 20 clears it in 1."
        ),
    ),
    Spell(
        "tiny hut",
        level=3,
        school="evocation",
        casting_time="1 minute",
        range="Self",
        components="V, S, M",
        duration="8 hours",
        classes=("bard", "wizard"),
        summary="A snug dome of 10-ft radius shelters ten and keeps all else out.",
        ritual=True,
        details=(
            "A fixed dome of 10-foot radius covers you and as many as nine other creatures of size "
            "Medium or less. The spell fails if more, or anything bigger, are inside. Creatures "
            "and objects that were inside as you cast pass in and out freely; no others can, and "
            "no spell or magic crosses it. Inside it is dry and comfortable in any weather, and "
            "dim or dark as you order. It is clear from within, and from without is opaque in a "
            "colour that you pick. The spell ends if you step out."
        ),
    ),
    Spell(
        "tongues",
        level=3,
        school="divination",
        casting_time="1 action",
        range="Touch",
        components="V, M",
        duration="1 hour",
        classes=("bard", "cleric", "sorcerer", "warlock", "wizard"),
        summary="The target understands all speech, and is understood by all who have a language.",
        details=(
            "One creature understands all speech that it hears. Whoever hears it speak understands "
            "it too, so long as they know some language."
        ),
    ),
    Spell(
        "vampiric touch",
        level=3,
        school="necromancy",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 1 minute",
        classes=("warlock", "wizard"),
        summary="Each action is a melee spell attack for 3d6 necrotic, and you heal half of it.",
        concentration=True,
        details=(
            "As you cast, and with an action on each later turn, you may make a melee spell attack "
            "on one creature in reach. A hit deals 3d6 necrotic damage, and heals you by half of "
            "the necrotic damage that it takes."
        ),
        higher="The damage gains 1d6 for each slot level above 3.",
    ),
    Spell(
        "water breathing",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="24 hours",
        classes=("druid", "ranger", "sorcerer", "wizard"),
        summary="Ten creatures can breathe under water.",
        ritual=True,
        details=(
            "As many as ten willing creatures in sight can breathe water while the spell lasts, "
            "and still breathe as they did before."
        ),
    ),
    Spell(
        "water walk",
        level=3,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="1 hour",
        classes=("cleric", "druid", "ranger", "sorcerer"),
        summary="Ten creatures cross any liquid as if it were ground.",
        ritual=True,
        details=(
            "As many as ten willing creatures in sight can cross water, acid, mud, snow, "
            "quicksand, lava or any other liquid as safely as firm ground, though the heat of lava "
            "can still hurt. One that is under the surface rises to it at 60 feet a round."
        ),
    ),
    Spell(
        "wind wall",
        level=3,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("druid", "ranger"),
        summary="A 50-ft wall turns arrows and gas; as it rises, 3d8 bludgeoning, Str save for "
        "half.",
        concentration=True,
        details=(
            "Wind rises along one unbroken path of any shape on the ground, at most 50 feet long, "
            "15 high and 1 thick. Everyone in it as it forms makes a Strength save: 3d8 "
            "bludgeoning damage, or half on a success. It stops fog, smoke and other gases, "
            "creatures in gaseous form, and flying creatures or objects of size Small or less. "
            "Light, loose things are blown upwards. Arrows, bolts and like missiles shot through "
            "it always miss, but boulders from giants or siege engines get through."
        ),
    ),
)
