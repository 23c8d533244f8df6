"""What a character can be proficient in: skills, languages and tools."""

from app.rules.schema.characters import Skill
from app.rules.schema.features import Choice, ProficiencyChoice

SKILLS = {
    skill.name: skill
    for skill in (
        Skill("acrobatics", "Dexterity", "Keep your balance, tumble and wriggle free."),
        Skill("animal handling", "Wisdom", "Calm, ride and read animals."),
        Skill("arcana", "Intelligence", "Know about spells, runes and other planes."),
        Skill("athletics", "Strength", "Climb, jump, swim and wrestle."),
        Skill("deception", "Charisma", "Lie and be believed."),
        Skill("history", "Intelligence", "Remember old wars, kings and legends."),
        Skill("insight", "Wisdom", "Tell what someone really means."),
        Skill("intimidation", "Charisma", "Get your way by threats."),
        Skill("investigation", "Intelligence", "Search for clues and reason from them."),
        Skill("medicine", "Wisdom", "Tend the dying and name an illness."),
        Skill("nature", "Intelligence", "Know plants, beasts and weather."),
        Skill("perception", "Wisdom", "Notice things. No skill is rolled more often."),
        Skill("performance", "Charisma", "Hold an audience."),
        Skill("persuasion", "Charisma", "Win people over honestly."),
        Skill("religion", "Intelligence", "Know gods, rites and cults."),
        Skill("sleight of hand", "Dexterity", "Pick pockets and palm things."),
        Skill("stealth", "Dexterity", "Go unseen and unheard."),
        Skill("survival", "Wisdom", "Track, forage and find the way."),
    )
}

LANGUAGES = {
    "common": "Nearly everyone speaks it.",
    "dwarvish": "Spoken by dwarves.",
    "elvish": "Spoken by elves.",
    "giant": "Spoken by ogres and giants.",
    "gnomish": "Spoken by gnomes.",
    "goblin": "Spoken by goblins and their kin.",
    "halfling": "Spoken by halflings.",
    "orc": "Spoken by orcs.",
    "abyssal": "Rare: the speech of demons.",
    "celestial": "Rare: the speech of angels.",
    "deep speech": "Rare: the speech of things from the deep.",
    "draconic": "Rare: the speech of dragons.",
    "infernal": "Rare: the speech of devils.",
    "primordial": "Rare: the speech of elementals.",
    "sylvan": "Rare: the speech of the fey.",
    "undercommon": "Rare: the trade talk of the lands below.",
}
SECRET_LANGUAGES = ("druidic", "thieves' cant")

# fmt: off
ARTISANS_TOOLS = dict.fromkeys((
    "alchemist's supplies", "brewer's supplies", "calligrapher's supplies", "carpenter's tools",
    "cartographer's tools", "cobbler's tools", "cook's utensils", "glassblower's tools",
    "jeweler's tools", "leatherworker's tools", "mason's tools", "painter's supplies",
    "potter's tools", "smith's tools", "tinker's tools", "weaver's tools", "woodcarver's tools",
), "The tools of a craft.")
INSTRUMENTS = dict.fromkeys((
    "bagpipes", "drum", "dulcimer", "flute", "horn", "lute", "lyre", "pan flute", "shawm", "viol",
), "A musical instrument.")
# fmt: on
TOOLS = {
    **ARTISANS_TOOLS,
    **INSTRUMENTS,
    "dice set": "A game of chance.",
    "playing card set": "A game of chance.",
    "disguise kit": "Pass for someone else.",
    "forgery kit": "Copy seals and handwriting.",
    "herbalism kit": "Make remedies and healing potions.",
    "navigator's tools": "Plot a course at sea.",
    "poisoner's kit": "Make and handle poisons.",
    "thieves' tools": "Pick locks and disarm traps.",
    "land vehicles": "Drive carts and chariots.",
    "water vehicles": "Handle boats and ships.",
}


def skills(*names: str) -> dict[str, str]:
    """Return the named skills, or all of them, each with its description."""
    return {name: f"{SKILLS[name].ability}. {SKILLS[name].summary}" for name in names or SKILLS}


def skill_choice(key: str, *names: str, count: int) -> Choice:
    """Return a choice among these skills, or with no names among all of them."""
    explanation = "You add your proficiency bonus to rolls with the skills that you pick."
    return ProficiencyChoice(key, explanation, count=count, among=skills(*names))


def language_choice(key: str, *, count: int = 1) -> Choice:
    """Return a choice of languages."""
    return ProficiencyChoice(
        key, "You speak, read and write what you pick.", count=count, among=LANGUAGES
    )
