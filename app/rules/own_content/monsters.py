"""Starting a monster of one's own."""

from msgspec.structs import replace

from app.rules.core.refusal import Refusal
from app.rules.encounters.bestiary import search_key
from app.rules.own_content.effects import actions
from app.rules.own_content.effects.fields import Field, Values, one, read_values, text
from app.rules.own_content.effects.kind import Subject
from app.rules.own_content.effects.monster_fields import monster_fields
from app.rules.own_content.effects.row_fields import with_fields
from app.rules.own_content.renaming import copy_of
from app.rules.own_content.rows import blank_monster, row_name
from app.rules.schema.compendium import Compendium
from app.rules.schema.monsters import CREATURE_TYPES, SIZES, Monster
from app.rules.schema.row import MAX_NAME_LENGTH


def short_form_fields(compendium: Compendium) -> tuple[list[Field], list[Field]]:
    """Return the fields of a monster that is ready to fight: its body's, then its attack's."""
    blank = blank_monster("")
    body = [
        text("name", "Name", required=True),
        one("size", "Size", SIZES, blank.size),
        one("creature_type", "Kind of creature", CREATURE_TYPES, "monstrosity"),
        *(field for field in monster_fields(compendium, blank) if not field.advanced),
    ]
    return body, [text("attack", "Its name", "bite", required=True), *actions.MONSTER_ATTACK_FIELDS]


def from_short_form(compendium: Compendium, values: Values) -> Monster:
    """Return the monster that the form describes. Raise Refusal, naming the field, if it is bad."""
    body, attack = short_form_fields(compendium)
    read = read_values([*body, *attack], values)
    monster = blank_monster(free_name(compendium, read["name"]))
    monster = with_fields(compendium, monster, {field.key: read[field.key] for field in body})
    subject = Subject(compendium, monster, row_name(read["attack"]))
    single = actions.monster_attack(subject, read | {"attacks": 1}).actions[0]
    several = replace(single, name="multiattack", effects=single.effects * read["attacks"])
    return replace(monster, actions=(several, single) if read["attacks"] > 1 else (single,))


def copy_of_monster(monster: Monster) -> Monster:
    """Return a copy to change, under a name that no monster of the SRD has."""
    return copy_of(monster, _mine(monster.name))


def offered_name(compendium: Compendium, name: str) -> str:
    """Return a name for an own monster: this one, unless the SRD has it."""
    return _mine(name) if name in compendium.base.monsters else name


def free_name(compendium: Compendium, typed: str, *, may_replace: bool = False) -> str:
    """Return what was typed as a monster's name. Raise Refusal if it cannot be had."""
    name = row_name(typed)
    if not search_key(name):
        raise Refusal("Give it a name, with a letter or a digit in it.", "name")
    if name in compendium.base.monsters:
        raise Refusal(f"The bestiary has the {name} already. Try “{_mine(name)}”.", "name")
    if name in compendium.monsters and not may_replace:
        raise Refusal(f"You have a monster called {name} already. Choose another name.", "name")
    return name


def _mine(name: str) -> str:
    return f"my {name.removeprefix('my ')}"[:MAX_NAME_LENGTH].strip()
