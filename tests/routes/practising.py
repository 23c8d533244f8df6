"""Put a party's practice fight into a visitor's session."""

from app.blueprints.practice import PRACTICE, PracticePage
from app.rules.adventure import practice
from app.rules.content import SRD
from tests.rules.engine.staging import quick

PARTY = ("fighter", "cleric", "rogue", "wizard")


def members(classes=PARTY, level=5):
    return [practice.Member(name.title(), SRD, quick(name, level)) for name in classes]


def begin(visitor, classes=PARTY, foes=("troll", "troll")):
    fight = practice.start(SRD, members(classes), foes, "spread")
    with visitor.session() as session:
        session[PRACTICE] = PracticePage(fight=fight, back="/lab", turns={PRACTICE: 7})
    visitor.get("/lab/practice")


def waste_the_wizard(visitor):
    """Begin a close fight, and give poor orders to the hero whose fireball could settle it."""
    begin(visitor, ("fighter", "wizard"), ("orc",) * 18)
    visitor.get("/lab/practice?actor=1")
    assert visitor.submit("/lab/practice/orders", action="dodge", bonus="").worked
