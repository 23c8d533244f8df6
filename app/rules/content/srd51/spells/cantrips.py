"""The cantrips. Each summary gives the dice at level 1."""

from app.rules.schema.spells import Spell

SPELLS = (
    Spell(
        "acid splash",
        level=0,
        school="conjuration",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="One creature, or two side by side: Dex save or 1d6 acid.",
        details=(
            "Target one creature, or two that stand no more than 5 feet apart. Each makes a "
            "Dexterity save: 1d6 acid damage on a failure, none on a success. The damage becomes "
            "2d6 at level 5, 3d6 at level 11 and 4d6 at level 17."
        ),
    ),
    Spell(
        "chill touch",
        level=0,
        school="necromancy",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="1 round",
        classes=("sorcerer", "warlock", "wizard"),
        summary="Ranged spell attack: 1d8 necrotic, and no healing until your next turn.",
        details=(
            "A ranged spell attack on one creature. A hit deals 1d8 necrotic damage and stops it "
            "regaining hit points until your next turn starts. An undead that you hit also attacks "
            "you with disadvantage until your next turn ends. The damage becomes 2d8 at level 5, "
            "3d8 at level 11 and 4d8 at level 17."
        ),
    ),
    Spell(
        "dancing lights",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("bard", "sorcerer", "wizard"),
        summary="Steer up to four floating lights, each dim for 10 ft.",
        concentration=True,
        details=(
            "You make as many as four hovering lights that look like torches, lanterns or orbs, or "
            "merge all four into one Medium, roughly humanoid figure. Each gives dim light for 10 "
            "feet. A bonus action moves them as far as 60 feet. Each must stay no more than 20 "
            "feet from one of the others, and any that leaves the range goes out."
        ),
    ),
    Spell(
        "druidcraft",
        level=0,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("druid",),
        summary="A small trick of nature: foretell the weather, open a bud, light a candle.",
        details=(
            "Choose one. Show a tiny, harmless sign, lasting 1 round, of the local weather for the "
            "coming 24 hours. Open a flower, seed pod or leaf bud. Cause a brief, harmless sight, "
            "sound or smell, such as a gust or falling leaves, inside a 5-foot cube. Kindle or put "
            "out a candle, torch or small campfire."
        ),
    ),
    Spell(
        "eldritch blast",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("warlock",),
        summary="Ranged spell attack: 1d10 force. One more beam at levels 5, 11 and 17.",
        details=(
            "Each beam is its own ranged spell attack on a creature, and deals 1d10 force damage "
            "if it hits. You have one beam at first, two at level 5, three at level 11 and four at "
            "level 17. They may share a target or not."
        ),
    ),
    Spell(
        "fire bolt",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="120 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Ranged spell attack: 1d10 fire, which sets loose things alight.",
        details=(
            "A ranged spell attack on one creature or object. A hit deals 1d10 fire damage, and "
            "sets alight a flammable object that nobody wears or carries. The damage becomes 2d10 "
            "at level 5, 3d10 at level 11 and 4d10 at level 17."
        ),
    ),
    Spell(
        "guidance",
        level=0,
        school="divination",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Up to 1 minute",
        classes=("cleric", "druid"),
        summary="The target adds 1d4 to one ability check.",
        concentration=True,
        details=(
            "One willing creature may add 1d4 to a single ability check that it picks, deciding "
            "before or after it rolls the check. Using the die ends the spell."
        ),
    ),
    Spell(
        "light",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="Touch",
        components="V, M",
        duration="1 hour",
        classes=("bard", "cleric", "sorcerer", "wizard"),
        summary="An object shines: bright for 20 ft, dim for 20 ft more.",
        details=(
            "An object up to 10 feet on every side gives bright light for 20 feet and dim light "
            "for 20 more, in any colour. An opaque cover hides the light. A hostile creature that "
            "holds or wears the object avoids the spell with a successful Dexterity save. It ends "
            "early if you recast it or spend an action to dismiss it."
        ),
    ),
    Spell(
        "mage hand",
        level=0,
        school="conjuration",
        casting_time="1 action",
        range="30 feet",
        components="V, S",
        duration="1 minute",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="A ghostly hand fetches, opens and carries up to 10 lb.",
        details=(
            "A ghostly hand floats at a point that you pick. With an action you move it as far as "
            "30 feet and have it handle an object, open something unlocked, put an item into an "
            "open container or take one out, or empty a vial. It lifts 10 pounds at most, and can "
            "neither attack nor activate a magic item. It vanishes if it gets over 30 feet from "
            "you, if you recast the spell, or if you spend an action to dismiss it."
        ),
    ),
    Spell(
        "mending",
        level=0,
        school="transmutation",
        casting_time="1 minute",
        range="Touch",
        components="V, S, M",
        duration="Instantaneous",
        classes=("bard", "cleric", "druid", "sorcerer", "wizard"),
        summary="Repair one break or tear up to 1 ft across.",
        details=(
            "One break or tear in an object, up to 1 foot in every direction, closes without a "
            "mark. It works on the body of a construct or magic item, but brings back no lost "
            "magic."
        ),
    ),
    Spell(
        "message",
        level=0,
        school="transmutation",
        casting_time="1 action",
        range="120 feet",
        components="V, S, M",
        duration="1 round",
        classes=("bard", "sorcerer", "wizard"),
        summary="Whisper to one creature, which can whisper back unheard.",
        details=(
            "You whisper to one creature and it may whisper back; nobody else hears either of you. "
            "The words bend round corners and through gaps. They pass through a solid barrier if "
            "you know the creature well and know that it is on the far side, but are stopped by "
            "magical silence, thin lead, an inch of ordinary metal, a foot of stone or 3 feet of "
            "wood."
        ),
    ),
    Spell(
        "minor illusion",
        level=0,
        school="illusion",
        casting_time="1 action",
        range="30 feet",
        components="S, M",
        duration="1 minute",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Fake a sound, or a still object up to a 5-ft cube; Investigation exposes it.",
        details=(
            "Make either a sound or the image of an object. The sound is any that you like, as "
            "soft as a whisper or as loud as a scream, steady or coming at intervals. The image "
            "fits a 5-foot cube and gives off no sound, light, smell or the like; things pass "
            "through it, so touch exposes it. A creature that spends an action studying it sees "
            "the truth if its Intelligence (Investigation) check meets your spell save difficulty "
            "class. The illusion turns faint for whoever sees through it. It ends early if you "
            "recast it or spend an action to dismiss it."
        ),
    ),
    Spell(
        "poison spray",
        level=0,
        school="conjuration",
        casting_time="1 action",
        range="10 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("druid", "sorcerer", "warlock", "wizard"),
        summary="One creature: Con save or 1d12 poison.",
        details=(
            "One creature in sight makes a Constitution save: 1d12 poison damage on a failure, "
            "none on a success. The damage becomes 2d12 at level 5, 3d12 at level 11 and 4d12 at "
            "level 17."
        ),
    ),
    Spell(
        "prestidigitation",
        level=0,
        school="transmutation",
        casting_time="1 action",
        range="10 feet",
        components="V, S",
        duration="1 hour",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Parlour tricks: clean, soil, warm, chill, flavour, mark or spark something small.",
        details=(
            "Choose one. Cause a brief, harmless sight, sound or smell. Kindle or put out a "
            "candle, torch or small campfire. Clean or dirty an object of up to 1 cubic foot. "
            "Warm, cool or flavour a cubic foot of lifeless matter for an hour. Put a colour, "
            "small mark or symbol on something for an hour. Make a hand-sized ordinary trinket or "
            "illusion, which goes when your next turn ends. Three lasting tricks can run at once, "
            "and an action dismisses one."
        ),
    ),
    Spell(
        "produce flame",
        level=0,
        school="conjuration",
        casting_time="1 action",
        range="Self",
        components="V, S",
        duration="10 minutes",
        classes=("druid",),
        summary="A flame in your palm lights 10 ft. Throw it 30 ft as a spell attack: 1d8 fire.",
        details=(
            "A flame in your hand gives bright light for 10 feet and dim light for 10 more, and "
            "does not burn you or your gear. As you cast, or with a later action, you may throw it "
            "at a creature up to 30 feet away: a ranged spell attack for 1d8 fire damage. Throwing "
            "it ends the spell, as does recasting it or spending an action to dismiss it. The "
            "damage becomes 2d8 at level 5, 3d8 at level 11 and 4d8 at level 17."
        ),
    ),
    Spell(
        "ray of frost",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Ranged spell attack: 1d8 cold, and 10 ft less speed for a round.",
        details=(
            "A ranged spell attack on one creature. A hit deals 1d8 cold damage and takes 10 feet "
            "off its speed until your next turn starts. The damage becomes 2d8 at level 5, 3d8 at "
            "level 11 and 4d8 at level 17."
        ),
    ),
    Spell(
        "resistance",
        level=0,
        school="abjuration",
        casting_time="1 action",
        range="Touch",
        components="V, S, M",
        duration="Up to 1 minute",
        classes=("cleric", "druid"),
        summary="The target adds 1d4 to one saving throw.",
        concentration=True,
        details=(
            "One willing creature may add 1d4 to a single saving throw that it picks, deciding "
            "before or after it rolls the save. Using the die ends the spell."
        ),
    ),
    Spell(
        "sacred flame",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="60 feet",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric",),
        summary="One creature: Dex save or 1d8 radiant. Cover is no help.",
        details=(
            "One creature in sight makes a Dexterity save, with no bonus from cover: 1d8 radiant "
            "damage on a failure, none on a success. The damage becomes 2d8 at level 5, 3d8 at "
            "level 11 and 4d8 at level 17."
        ),
    ),
    Spell(
        "shillelagh",
        level=0,
        school="transmutation",
        casting_time="1 bonus action",
        range="Touch",
        components="V, S, M",
        duration="1 minute",
        classes=("druid",),
        summary="Your club or staff turns magical, deals 1d8 and uses your spellcasting ability.",
        details=(
            "A club or quarterstaff in your hand counts as magical and has 1d8 as its damage die. "
            "Your melee attacks with it may swap Strength for your spellcasting ability, both to "
            "hit and for damage. Letting go of it or recasting ends the spell."
        ),
    ),
    Spell(
        "shocking grasp",
        level=0,
        school="evocation",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Instantaneous",
        classes=("sorcerer", "wizard"),
        summary="Melee spell attack, with advantage on metal armour: 1d8 lightning, no reactions.",
        details=(
            "A melee spell attack on one creature, with advantage if it wears metal armour. A hit "
            "deals 1d8 lightning damage and denies it reactions until its next turn starts. The "
            "damage becomes 2d8 at level 5, 3d8 at level 11 and 4d8 at level 17."
        ),
    ),
    Spell(
        "spare the dying",
        level=0,
        school="necromancy",
        casting_time="1 action",
        range="Touch",
        components="V, S",
        duration="Instantaneous",
        classes=("cleric",),
        summary="A dying creature becomes stable.",
        details=(
            "A living creature at 0 hit points is made stable, so it stops rolling death saves but "
            "regains no hit points. It does nothing for undead or constructs."
        ),
    ),
    Spell(
        "thaumaturgy",
        level=0,
        school="transmutation",
        casting_time="1 action",
        range="30 feet",
        components="V",
        duration="1 minute",
        classes=("cleric",),
        summary="A small omen: a booming voice, guttering flames, a slammed door, a tremor.",
        details=(
            "Choose one. For a minute: make your voice up to thrice as loud; make flames gutter, "
            "flare, fade or change colour; shake the ground harmlessly; or change how your eyes "
            "look. In an instant: make a sound come from a point in range, or throw open or slam "
            "an unlocked door or window. Three of the minute-long signs can run at once, and an "
            "action dismisses one."
        ),
    ),
    Spell(
        "true strike",
        level=0,
        school="divination",
        casting_time="1 action",
        range="30 feet",
        components="S",
        duration="Up to 1 round",
        classes=("bard", "sorcerer", "warlock", "wizard"),
        summary="Next turn, your first attack on the target has advantage.",
        concentration=True,
        details=(
            "Point at one target. If the spell still holds on your next turn, the first attack "
            "roll that you make against that target on that turn has advantage."
        ),
    ),
    Spell(
        "vicious mockery",
        level=0,
        school="enchantment",
        casting_time="1 action",
        range="60 feet",
        components="V",
        duration="Instantaneous",
        classes=("bard",),
        summary="Wis save or 1d4 psychic and disadvantage on its next attack.",
        details=(
            "One creature in sight makes a Wisdom save. It must hear you, but needs no shared "
            "language. On a failure it takes 1d4 psychic damage, and its next attack roll has "
            "disadvantage if made before its next turn ends. A success avoids both. The damage "
            "becomes 2d4 at level 5, 3d4 at level 11 and 4d4 at level 17."
        ),
    ),
)
