"""The choices that every character makes, whatever their race and class."""

from app.rules.content.srd51.skills import LANGUAGES, TOOLS, language_choice, skill_choice
from app.rules.schema.characters import Background
from app.rules.schema.features import Feature, FeatureChoice, ProficiencyChoice, WordChoice

ACOLYTE = Background(
    "acolyte",
    "You served in a temple, and learnt Insight, Religion and two languages there.",
    proficiencies=("insight", "religion"),
    choices=(language_choice("acolyte languages", count=2),),
    features=(
        Feature(
            "shelter of the faithful",
            "Temples of your faith house you and heal your party.",
            details="Your faith's temples and shrines heal and tend your party free, though you "
            "supply any material components. Believers respect you, and keep you, but not your "
            "friends, at a modest lifestyle. You can lead its ceremonies. You may have a home at "
            "one temple, whose priests give help that is not dangerous while you are nearby and "
            "in their favour.",
            noncombat=True,
        ),
    ),
)
CUSTOM = Background(
    "custom",
    "A past of your own making, which taught you two skills, and two languages or tools.",
    choices=(
        skill_choice("background skills", count=2),
        ProficiencyChoice(
            "background languages or tools",
            "What else did your past teach you? Mix languages and tools as you like.",
            count=2,
            among=LANGUAGES | TOOLS,
        ),
    ),
    noncombat=True,
)
BACKGROUNDS = (CUSTOM, ACOLYTE)

BACKGROUND = FeatureChoice(
    "background",
    "What you did before you took to adventuring.",
    table="backgrounds",
    step="background",
)

ALIGNMENT = WordChoice(
    "alignment",
    "A rough guide to how your hero behaves. It changes no number.",
    among={
        "lawful good": "Does right, and by the rules.",
        "neutral good": "Helps wherever help is needed.",
        "chaotic good": "Follows their conscience, whatever the law says.",
        "lawful neutral": "Lives by a code.",
        "neutral": "Takes no side, and does what seems best.",
        "chaotic neutral": "Prizes their own freedom above all.",
        "lawful evil": "Takes what they want, within a code.",
        "neutral evil": "Does whatever they can get away with.",
        "chaotic evil": "Is cruel on a whim.",
    },
    default=("neutral good",),
    step="name",
)
