"""The spells of fifth level."""

from app.rules.content.srd51.spells.passages import DOMINATED, ORDERED, REVIVED, SUMMONED, UNBOUND
from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "animate objects",
        level=5,
        school="transmutation",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="Up to ten small objects, or fewer large ones, come alive and fight for you.",
        concentration=True,
        details=(
            "Up to ten nonmagical objects that nobody wears or carries become constructs. A "
            "Medium one counts as two, a Large as four and a Huge as eight, and none may be "
            "bigger. Your bonus action gives one silent order to any of them within 500 feet. "
            f"{ORDERED} At 0 hit points one is an object again, and takes any damage left over.\n"
            "Each has Constitution 10, Intelligence 3, Wisdom 3 and Charisma 1, and perceives "
            "only by 30 feet of blindsight. It walks 30 feet, or flies 30 and hovers if it has "
            "no limbs, or has speed 0 if fixed in place. Its one melee attack reaches 5 feet and "
            "is bludgeoning, unless the game master rules that its shape slashes or pierces.\n"
            "Tiny: 20 hit points, armour class 18, Strength 4, Dexterity 18, +8 to hit for "
            "1d4+4.\n"
            "Small: 25 hit points, armour class 16, Strength 6, Dexterity 14, +6 to hit for "
            "1d8+2.\n"
            "Medium: 40 hit points, armour class 13, Strength 10, Dexterity 12, +5 to hit for "
            "2d6+1.\n"
            "Large: 50 hit points, armour class 10, Strength 14, Dexterity 10, +6 to hit for "
            "2d10+2.\n"
            "Huge: 80 hit points, armour class 10, Strength 18, Dexterity 6, +8 to hit for "
            "2d12+4."
        ),
        higher="Two more objects for each slot level above 5.",
    ),
    Spell(
        "antilife shell",
        level=5,
        school="abjuration",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 1 hour",
        classes=("druid",),
        summary="The living cannot come or reach within 10 ft of you.",
        concentration=True,
        details=(
            "A barrier of 10-foot radius surrounds you and moves with you. Only undead and "
            "constructs can pass or reach through it. Others can still use spells, ranged "
            "attacks and reach weapons across it. The spell ends if your movement forces one of "
            "them through."
        ),
    ),
    Spell(
        "arcane hand",
        level=5,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("wizard",),
        summary="A giant hand punches for 4d8 force, or shoves, grips or shields.",
        concentration=True,
        details=(
            "A Large hand of force appears in a free space that you can see, without filling it. "
            "It is an object with armour class 20, Strength 26 (+8), Dexterity 10 and as many "
            "hit points as your maximum. The spell ends if it loses them all. As you cast, and "
            "with a bonus action on later turns, move it up to 60 feet and choose one:\n"
            "Punch: a melee spell attack for 4d8 force damage, reaching 5 feet from the hand to "
            "a creature or object.\n"
            "Push: its Strength check contests the Strength (Athletics) of a creature within 5 "
            "feet, with advantage if that is Medium or smaller. A win shoves the creature up to "
            "5 feet, and 5 more for each point of your spellcasting modifier, the way you "
            "choose. The hand follows.\n"
            "Grasp: it uses its Strength to grapple a creature up to Huge within 5 feet, with "
            "advantage if that is Medium or smaller. While it holds on, your bonus action can "
            "crush for 2d6 bludgeoning damage plus your spellcasting modifier.\n"
            "Shield: until its next order it stays between you and one creature, and you have "
            "half cover from that creature. One with Strength 26 or less cannot pass it, and a "
            "stronger one crosses it as difficult terrain."
        ),
        higher="For each slot level above 5, the punch deals 2d8 more and the crush 2d6 more.",
    ),
    Spell(
        "awaken",
        level=5,
        school="transmutation",
        casting_time="8 hours",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="Instantaneous",
        classes=("bard", "druid"),
        summary="A beast or plant gains speech and Intelligence 10, and is charmed for 30 days.",
        details=(
            "You touch a beast or plant up to Huge, with Intelligence 3 or less or none at all. "
            "It gains Intelligence 10 and one of your languages. A plant also gains movement and "
            "humanlike senses, with statistics that the game master picks, such as an awakened "
            "shrub's or tree's. It is charmed by you for 30 days, unless you or your companions "
            "harm it sooner. Whether it stays friendly then depends on how you treated it. The "
            "casting consumes an agate worth 1,000 gold pieces."
        ),
    ),
    Spell(
        "cloudkill",
        level=5,
        school="conjuration",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("sorcerer", "wizard"),
        summary="A drifting fog of 20-ft radius: 5d8 poison each turn, Con save for half.",
        concentration=True,
        details=(
            "Poisonous fog heavily obscures a sphere of 20-foot radius, and spreads round "
            "corners. On starting its turn there or first entering during a turn, a creature "
            "takes 5d8 poison damage, or half with a successful Constitution save. Not breathing "
            "is no protection. As each of your turns starts, the fog rolls 10 feet further from "
            "you along the ground, sinking into hollows and openings. A strong wind scatters it "
            "and ends the spell."
        ),
        higher="1d8 more damage for each slot level above 5.",
    ),
    Spell(
        "commune",
        level=5,
        school="divination",
        casting_time="1 minute",
        range="Self",
        components="V, S, M",
        duration="1 minute",
        classes=("cleric",),
        summary="Ask your god three yes-or-no questions.",
        ritual=True,
        details=(
            "Before the spell ends, ask your god or its proxy up to three yes-or-no questions. "
            'The answers are correct, but may be "unclear" where the god does not know. You may '
            "get a short phrase where one word would mislead or go against the god's interests. "
            "Each casting after the first between long rests adds 25 percent to the chance of no "
            "answer, rolled in secret."
        ),
    ),
    Spell(
        "commune with nature",
        level=5,
        school="divination",
        casting_time="1 minute",
        range="Self",
        components="V, S",
        duration="Instantaneous",
        classes=("druid", "ranger"),
        summary="Learn three facts about the land within 3 miles, or 300 ft underground.",
        ritual=True,
        details=(
            "You learn up to three facts about the land within 3 miles, or within 300 feet in "
            "natural caves. It fails in built places such as towns and dungeons. Choose among: "
            "the terrain and waters; the common plants, minerals, animals or peoples; mighty "
            "celestials, elementals, fey, fiends or undead; the influence of other planes; and "
            "buildings."
        ),
    ),
    Spell(
        "cone of cold",
        level=5,
        school="evocation",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="60-ft cone: 8d8 cold, Con save for half.",
        details=(
            "Everyone in a 60-foot cone from your hands takes 8d8 cold damage, or half with a "
            "successful Constitution save. Those that it kills stay frozen solid until they "
            "thaw."
        ),
        higher="1d8 more damage for each slot level above 5.",
    ),
    Spell(
        "conjure elemental",
        level=5,
        school="conjuration",
        casting_time="1 minute",
        range="90 feet",
        components="V, S, M",
        duration="Up to 1 hour",
        classes=("druid", "wizard"),
        summary="Summon an elemental of challenge 5 or less; it turns on you if concentration "
        "breaks.",
        concentration=True,
        details=(
            "Choose a 10-foot cube of air, earth, fire or water in range. A matching elemental, "
            "of challenge rating up to 5, appears in a free space within 10 feet of it and rolls "
            f"its own initiative. {SUMMONED} {UNBOUND}"
        ),
        higher="The challenge rating may be 1 higher for each slot level above 5.",
    ),
    Spell(
        "contact other plane",
        level=5,
        school="divination",
        casting_time="1 minute",
        range="Self",
        components="V",
        duration="1 minute",
        classes=("warlock", "wizard"),
        summary="Five one-word answers, if you pass a DC 15 Int save; else 6d6 psychic and "
        "madness.",
        ritual=True,
        details=(
            "You reach a mind on another plane, and must yourself make a DC 15 Intelligence "
            "save.\n"
            "Success: ask up to five questions before the spell ends. Each gets a single word, "
            'which is "unclear" if the being does not know, or a short phrase if one word would '
            "mislead.\n"
            "Failure: you take 6d6 psychic damage and lose your mind until a long rest or "
            "greater restoration. Meanwhile you cannot act, read or understand speech, and can "
            "only babble."
        ),
    ),
    Spell(
        "contagion",
        level=5,
        school="necromancy",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="7 days",
        classes=("cleric", "druid"),
        summary="Melee spell attack: a disease that sets in after three failed Con saves.",
        details=(
            "A melee spell attack on a creature in reach gives it the disease of your choice. It "
            "makes a Constitution save as each of its turns ends. Three successes cure it and "
            "end the spell. Three failures stop the saves, and the disease runs the full "
            "duration. Whatever cures or eases a natural disease works on it.\n"
            "Blinding sickness: it is blinded, with disadvantage on Wisdom saves and checks.\n"
            "Filth fever: it has disadvantage on Strength saves, checks and attacks.\n"
            "Flesh rot: it is vulnerable to all damage, with disadvantage on Charisma checks.\n"
            "Mindfire: in combat it acts as under confusion, and it has disadvantage on "
            "Intelligence saves and checks.\n"
            "Seizure: it has disadvantage on Dexterity saves, checks and attacks.\n"
            "Slimy doom: any damage stuns it until its next turn ends, and it has disadvantage "
            "on Constitution saves and checks."
        ),
    ),
    Spell(
        "creation",
        level=5,
        school="illusion",
        casting_time="1 minute",
        range="30 feet",
        components="V, S, M",
        duration="Special",
        classes=("sorcerer", "wizard"),
        summary="Make a short-lived object of plant or mineral stuff, up to a 5-ft cube.",
        details=(
            "You make one unliving object of plant or mineral matter that fits a 5-foot cube. "
            "You must have seen both its form and its material. A spell that uses it as a "
            "material component fails. It lasts as long as its shortest-lived material: 1 day "
            "for plant matter, 12 hours for stone or crystal, 1 hour for precious metal, 10 "
            "minutes for gems, and 1 minute for adamantine or mithral."
        ),
        higher="The cube is 5 feet wider for each slot level above 5.",
    ),
    Spell(
        "dispel evil and good",
        level=5,
        school="abjuration",
        casting_time="1 action",
        range="Self",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("cleric", "paladin"),
        summary="Undead and otherworldly foes attack you with disadvantage; end it to break their "
        "hold on someone or banish one (Cha save).",
        concentration=True,
        details=(
            "You are attacked with disadvantage by celestials, elementals, fey, fiends and "
            "undead. Either of these takes your action and ends the spell:\n"
            "Break enchantment: touch a creature, and it stops being charmed, frightened or "
            "possessed by any such being.\n"
            "Dismissal: make a melee spell attack on such a being in reach. If hit, it makes a "
            "Charisma save, and a failure sends it to its home plane unless it is already there. "
            "Undead go to the Shadowfell and fey to the Feywild."
        ),
    ),
    Spell(
        "dominate person",
        level=5,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="A humanoid: Wis save or it obeys your thoughts; it saves again when hurt.",
        concentration=True,
        details=(f"The target is one humanoid that you can see. {DOMINATED}"),
        higher=(
            "You may concentrate for up to 10 minutes with a slot of level 6, 1 hour with level "
            "7, and 8 hours with level 8 or more."
        ),
    ),
    Spell(
        "dream",
        level=5,
        school="illusion",
        casting_time="1 minute",
        range="Special",
        components="V, S, M",
        duration="8 hours",
        classes=("bard", "warlock", "wizard"),
        summary="Speak in a sleeper's dream, or haunt it: Wis save or no rest and 3d6 psychic.",
        details=(
            "Choose a creature that you know, on your plane, and of a kind that sleeps (elves do "
            "not). A messenger, either you or a willing creature that you touch, falls into a "
            "trance: aware, but unable to act or move. While the target sleeps, the messenger "
            "can talk with it and shape its dream, and it remembers everything. If it is awake, "
            "the messenger knows, and may wait. Leaving the trance, at any time, ends the spell.\n"
            "You may make the messenger a horror instead. It says ten words at most, and the "
            "target makes a Wisdom save, with disadvantage if you hold hair, a nail or another "
            "piece of it. If it fails, that rest does it no good, and it takes 3d6 psychic "
            "damage on waking."
        ),
    ),
    Spell(
        "flame strike",
        level=5,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S, M",
        duration="Instantaneous",
        classes=("cleric",),
        summary="10-ft radius: 4d6 fire and 4d6 radiant, Dex save for half.",
        details=(
            "Fire fills a cylinder 40 feet high and of 10-foot radius. Everyone in it takes 4d6 "
            "fire and 4d6 radiant damage, or half with a successful Dexterity save."
        ),
        higher="1d6 more damage for each slot level above 5, either fire or radiant as you choose.",
    ),
    Spell(
        "geas",
        level=5,
        school="enchantment",
        casting_time="1 minute",
        range="60 feet",
        components="V",
        duration="30 days",
        classes=("bard", "cleric", "druid", "paladin", "wizard"),
        summary="Wis save or bound to your order; defying it costs 5d10 psychic, once a day.",
        details=(
            "You order one creature that you can see to do something, or not to. It is "
            "unaffected unless it understands you. If it fails a Wisdom save, it is charmed by "
            "you, and directly defying the order deals it 5d10 psychic damage, once a day at "
            "most. An order that means certain death ends the spell. So do your action to "
            "dismiss it, remove curse, greater restoration and wish."
        ),
        higher=(
            "It lasts 1 year with a slot of level 7 or 8. With level 9 it lasts until one of "
            "those three spells ends it."
        ),
    ),
    Spell(
        "greater restoration",
        level=5,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M (100 gp)",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid"),
        summary="Undo a charm, petrifaction, curse, drained score or maximum, or a step of "
        "exhaustion.",
        details=(
            "The casting consumes 100 gold pieces' worth of diamond dust. Rid the creature that "
            "you touch of one of these:\n"
            "One level of exhaustion.\n"
            "One effect that charms or petrifies it.\n"
            "One curse, which may be its attunement to a cursed item.\n"
            "All reduction of one ability score.\n"
            "One effect that lowers its hit point maximum."
        ),
    ),
    Spell(
        "hallow",
        level=5,
        school="evocation",
        casting_time="24 hours",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="Until dispelled",
        classes=("cleric",),
        summary="Bar a 60-ft radius to undead and otherworldly beings, and add one lasting effect.",
        details=(
            "You hallow a radius of up to 60 feet round a point that you touch, consuming herbs, "
            "oils and incense worth 1,000 gold pieces. It fails if it overlaps another hallowed "
            "area. Celestials, elementals, fey, fiends and undead, less any types that you "
            "exempt, cannot enter. Nobody inside can be charmed, frightened or possessed by "
            "them, and entering ends any such hold.\n"
            "You may add one effect below, or another that the game master offers. It applies to "
            "everyone, to the followers of one god or leader, or to one sort of creature. On "
            "starting its turn there or first entering during a turn, a creature may make a "
            "Charisma save to ignore that effect until it leaves.\n"
            "Courage: they cannot be frightened.\n"
            "Darkness: no ordinary light works, nor light from a spell of lower level than your "
            "slot.\n"
            "Daylight: bright light, proof against darkness from a spell of lower level than "
            "your slot.\n"
            "Protection or vulnerability: they resist, or are vulnerable to, one damage type "
            "other than bludgeoning, piercing and slashing.\n"
            "Everlasting rest: bodies buried there cannot become undead.\n"
            "Interference: they cannot teleport, or travel by other dimensions or planes.\n"
            "Fear: they are frightened.\n"
            "Silence: no sound comes out of the area or goes into it.\n"
            "Tongues: they can converse with anyone there, whatever the language."
        ),
    ),
    Spell(
        "hold monster",
        level=5,
        school="enchantment",
        casting_time="1 action",
        range="90 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Any creature but undead: Wis save or paralysed; it saves again each turn.",
        concentration=True,
        details=(
            "One creature that you can see is paralysed unless it passes a Wisdom save. It "
            "repeats the save as each of its turns ends, and a success frees it. Undead are "
            "unaffected."
        ),
        higher="One more target for each slot level above 5, all within 30 feet of one another.",
    ),
    Spell(
        "insect plague",
        level=5,
        school="conjuration",
        casting_time="1 action",
        range="300 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("cleric", "druid", "sorcerer"),
        summary="20-ft radius of locusts: 4d10 piercing each turn, Con save for half.",
        concentration=True,
        details=(
            "Locusts fill a sphere of 20-foot radius and spread round corners. It is difficult "
            "terrain and lightly obscured. A creature takes 4d10 piercing damage, or half with a "
            "successful Constitution save, if it is there as the swarm appears, first enters "
            "during a turn, or ends its turn there."
        ),
        higher="1d10 more damage for each slot level above 5.",
    ),
    Spell(
        "legend lore",
        level=5,
        school="divination",
        casting_time="10 minutes",
        range="Self",
        components="V, S, M (450 gp)",
        duration="Instantaneous",
        classes=("bard", "cleric", "wizard"),
        summary="Learn the tales told of a famous person, place or thing.",
        details=(
            "You learn, in brief, the important lore of a person, place or object that you name "
            "or describe, even what is forgotten or secret. If it is not the stuff of legend, "
            "you learn nothing. The lore is true but may be figurative, and is more exact the "
            "more you already know. The casting consumes incense worth 250 gold pieces, and "
            "needs four ivory strips worth 50 each."
        ),
    ),
    Spell(
        "mass cure wounds",
        level=5,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid"),
        summary="Heal six creatures in a 30-ft radius 3d8 + your spellcasting modifier.",
        details=(
            "Pick a point in range, and up to six creatures within 30 feet of it. Each heals 3d8 "
            "plus your spellcasting modifier. Undead and constructs are unaffected."
        ),
        higher="1d8 more healing for each slot level above 5.",
    ),
    Spell(
        "mislead",
        level=5,
        school="illusion",
        casting_time="1 action",
        range="Self",
        components="S",
        duration="Up to 1 hour",
        classes=("bard", "wizard"),
        summary="Turn invisible, and leave a double that you steer and see through.",
        concentration=True,
        details=(
            "You turn invisible, and an illusory double takes your place. Attacking or casting "
            "ends the invisibility but not the double. Your action moves the double as far as "
            "twice your speed, and has it speak and behave as you like. A bonus action swaps "
            "between its sight and hearing and your own. While you use the double's, your own "
            "body is blinded and deafened."
        ),
    ),
    Spell(
        "modify memory",
        level=5,
        school="enchantment",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Up to 1 minute",
        classes=("bard", "wizard"),
        summary="Wis save or you rewrite 10 minutes of its last day.",
        concentration=True,
        details=(
            "One creature that you can see makes a Wisdom save, with advantage if you are "
            "fighting it. If it fails, it is charmed, incapacitated and aware of nothing but "
            "your voice. You may erase, sharpen, alter or invent its memory of one event, up to "
            "10 minutes long, from the past 24 hours. You describe the change aloud in a "
            "language that it knows, and it fills in the gaps.\n"
            "The change sets when the spell ends, if you have finished describing it. Damage to "
            "the target, or another spell aimed at it, ends this one with nothing changed. A "
            "memory against its nature or beliefs may not alter its conduct, and it shrugs off "
            "one that the game master finds absurd. Remove curse or greater restoration brings "
            "back the truth."
        ),
        higher=(
            "The event may be up to 7 days old with a slot of level 6, 30 days with level 7, 1 "
            "year with level 8, and any age with level 9."
        ),
    ),
    Spell(
        "passwall",
        level=5,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="1 hour",
        classes=("wizard",),
        summary="Open a passage 20 ft deep through wood, plaster or stone.",
        details=(
            "A passage opens in a wall, floor or ceiling of wood, plaster or stone that you can "
            "see. It is at most 20 feet deep, 8 feet high and 5 feet wide, and does not weaken "
            "the structure. When it closes, anything inside is put out unharmed in the free "
            "space nearest the surface that you chose."
        ),
    ),
    Spell(
        "planar binding",
        level=5,
        school="abjuration",
        casting_time="1 hour",
        range="60 feet",
        components="V, S, M (1,000 gp)",
        duration="24 hours",
        classes=("bard", "cleric", "druid", "wizard"),
        summary="A celestial, elemental, fey or fiend: Cha save or it must serve you.",
        details=(
            "One celestial, elemental, fey or fiend must stay in range throughout the casting, "
            "usually held in an inverted magic circle. It then makes a Charisma save, and must "
            "serve you if it fails. A spell that summoned or made it is extended to last as long "
            "as this one. It does its best to obey the letter of your orders, and twists them if "
            "it is hostile. If it finishes early, it comes to tell you, or waits where it was "
            "bound if you are on another plane. The casting consumes a jewel worth 1,000 gold "
            "pieces."
        ),
        higher=(
            "It lasts 10 days with a slot of level 6, 30 days with level 7, 180 days with level "
            "8, and a year and a day with level 9."
        ),
    ),
    Spell(
        "raise dead",
        level=5,
        school="necromancy",
        casting_time="1 hour",
        range="Touch",
        components="V, S, M (500 gp)",
        duration="Instantaneous",
        classes=("bard", "cleric", "paladin"),
        summary="Someone dead up to 10 days returns with 1 hit point and a fading -4 to rolls.",
        details=(
            "You touch a creature dead for 10 days at most, and not undead. Given a free and "
            "willing soul, it revives with 1 hit point. Mortal wounds close, but lost parts do "
            f"not return, and the spell fails if a vital one is missing. {REVIVED} The casting "
            "consumes a diamond worth 500 gold pieces."
        ),
    ),
    Spell(
        "reincarnate",
        level=5,
        school="transmutation",
        casting_time="1 hour",
        range="Touch",
        components="V, S, M (1,000 gp)",
        duration="Instantaneous",
        classes=("druid",),
        summary="A humanoid dead up to 10 days returns in a new body of a random race.",
        details=(
            "You touch all or part of a humanoid dead for 10 days at most. Given a free and "
            "willing soul, it revives in a new adult body. It keeps its memories and abilities, "
            "but trades its racial traits for those of the new race. The casting consumes oils "
            "and unguents worth 1,000 gold pieces. The game master picks the race, or rolls a "
            "d100:\n"
            "1 to 4: dragonborn.\n"
            "5 to 13: hill dwarf. 14 to 21: mountain dwarf.\n"
            "22 to 25: dark elf. 26 to 34: high elf. 35 to 42: wood elf.\n"
            "43 to 46: forest gnome. 47 to 52: rock gnome.\n"
            "53 to 56: half-elf. 57 to 60: half-orc.\n"
            "61 to 68: lightfoot halfling. 69 to 76: stout halfling.\n"
            "77 to 96: human. 97 to 100: tiefling."
        ),
    ),
    Spell(
        "scrying",
        level=5,
        school="divination",
        casting_time="10 minutes",
        range="Self",
        components="V, S, M (1,000 gp)",
        duration="Up to 10 minutes",
        classes=("bard", "cleric", "druid", "warlock", "wizard"),
        summary="Wis save or you watch and hear a creature anywhere on your plane.",
        concentration=True,
        details=(
            "One creature on your plane makes a Wisdom save, which it may choose to fail if it "
            "knows of the casting. A success bars you from scrying on it for 24 hours. On a "
            "failure, you see and hear through an invisible sensor that stays within 10 feet of "
            "it. Those who see the invisible see a glowing, fist-sized orb. You may instead fix "
            "the sensor at a place that you have seen. You need a focus worth 1,000 gold pieces, "
            "such as a crystal ball.\n"
            "The save is at +5 if you have only heard of the target, +0 if you have met it, and "
            "-5 if you know it well.\n"
            "It is at a further -2 if you have its likeness, -4 if you have a belonging or "
            "garment, or -10 if you have hair, a nail or another piece of it."
        ),
    ),
    Spell(
        "seeming",
        level=5,
        school="illusion",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="8 hours",
        classes=("bard", "sorcerer", "wizard"),
        summary="Disguise any number of creatures; the unwilling get a Cha save.",
        details=(
            "You give illusory looks, clothes and gear to as many creatures as you like that you "
            "can see. An unwilling one resists with a Charisma save. Each may seem fatter or "
            "thinner, and up to 1 foot taller or shorter, but keeps its arrangement of limbs. "
            "Touch finds what is really there. An action and an Intelligence (Investigation) "
            "check that meets your spell save DC show that a target is disguised. Your action "
            "can end the spell."
        ),
    ),
    Spell(
        "telekinesis",
        level=5,
        school="transmutation",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Up to 10 minutes",
        classes=("sorcerer", "wizard"),
        summary="Move up to 1,000 lb, or a creature that loses a contest of Strength, 30 ft a "
        "turn.",
        concentration=True,
        details=(
            "As you cast, and with your action in later rounds, you grip one thing that you can "
            "see. Gripping another frees the last. You can move it up to 30 feet any way, "
            "upwards too, but not out of range.\n"
            "A creature up to Huge: your spellcasting ability check must beat its Strength "
            "check. It is then moved, and restrained until your next turn ends, in the air if "
            "you lifted it. Holding on takes your action and a new contest each round.\n"
            "An object up to 1,000 pounds: there is no roll, unless it is worn or carried, when "
            "you must win the same contest against its bearer. You have control fine enough to "
            "use a simple tool, open a door, take something from an open container or pour a "
            "vial."
        ),
    ),
    Spell(
        "telepathic bond",
        level=5,
        school="divination",
        casting_time="1 action",
        range="30 feet",
        components="V, S, M",
        duration="1 hour",
        classes=("wizard",),
        summary="Eight creatures share thoughts at any distance on one plane.",
        ritual=True,
        details=(
            "Up to eight willing creatures in range can all speak mind to mind, and need no "
            "shared language. Distance does not matter, but the bond does not cross between "
            "planes. A creature needs Intelligence 3 or more to join."
        ),
    ),
    Spell(
        "teleportation circle",
        level=5,
        school="conjuration",
        casting_time="1 minute",
        range="10 feet",
        components="V, M (50 gp)",
        duration="1 round",
        classes=("bard", "sorcerer", "wizard"),
        summary="Open a portal to a permanent circle whose sigils you know.",
        details=(
            "You draw a circle 10 feet across, consuming chalks and inks worth 50 gold pieces. "
            "Until your next turn ends, it is a portal to a permanent circle on your plane whose "
            "sigils you know. Whoever enters arrives within 5 feet of that circle, or in the "
            "nearest free space. You start out knowing two circles on the Material Plane, which "
            "the game master picks, and 1 minute of study teaches you another's sigils. A year "
            "of daily castings in one place makes a permanent circle, and you need not travel on "
            "those days."
        ),
    ),
    Spell(
        "tree stride",
        level=5,
        school="conjuration",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="Up to 1 minute",
        classes=("druid", "ranger"),
        summary="Once a turn, step into a tree and out of one like it within 500 ft.",
        concentration=True,
        details=(
            "Once a round, you may spend 5 feet of movement to enter a living tree at least your "
            "size. You then sense every tree of its kind within 500 feet. For 5 more feet of "
            "movement, you come out within 5 feet of the same tree, or of any of those that is "
            "alive and at least your size. With no movement left, you come out by the first. You "
            "cannot end a turn inside a tree."
        ),
    ),
    Spell(
        "wall of force",
        level=5,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("wizard",),
        summary="An invisible, unbreakable wall of ten 10-ft panels, or a dome.",
        concentration=True,
        details=(
            "An invisible wall, a quarter of an inch thick, stands or floats at any angle. It is "
            "a dome or sphere of radius up to 10 feet, or a flat sheet of ten joined panels, "
            "each 10 feet square. A creature in its way is pushed to the side that you choose. "
            "Nothing physical crosses it, even through the Ethereal Plane. Damage and dispel "
            "magic do nothing to it, but disintegrate destroys it at once."
        ),
    ),
    Spell(
        "wall of stone",
        level=5,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 10 minutes",
        classes=("druid", "sorcerer", "wizard"),
        summary="A wall of ten 10-ft panels, which stays for good if you concentrate to the end.",
        concentration=True,
        details=(
            "You raise ten joined panels of ordinary stone, each 10 feet square and 6 inches "
            "thick, or 10 by 20 feet and 3 inches thick. Any rough shape will do, such as a "
            "bridge, ramp or battlement, if existing stone joins and supports it and it overlaps "
            "no creature or object. A span over 20 feet halves each panel's size, to make "
            "supports.\n"
            "A creature in its way is pushed to the side that you choose. One that would be shut "
            "in makes a Dexterity save, and on a success may spend its reaction to move its "
            "speed and get out.\n"
            "A panel has armour class 15, and 30 hit points for each inch of its thickness. "
            "Breaking one may bring down its neighbours, as the game master rules. Concentrate "
            "to the end and the wall is permanent, beyond dispelling; otherwise it vanishes."
        ),
    ),
)
