"""Making a hero in one step: the classic roll, or a quick fifth-edition build."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.rules.adventure.hero import Hero
from app.rules.adventure.new_heroes import roll_character
from app.rules.builder.creation import quick_character
from app.rules.classic.names import MAX_SYLLABLES, generate_name
from app.rules.core.character import ABILITIES, MAX_NAME_LENGTH
from app.rules.core.levels import MAX_LEVEL
from app.web.class_fields import FurtherClassesForm
from app.web.compendium import current_compendium
from app.web.forms import Form, NumberField, form_for, line_field
from app.web.heroes import add_hero, current_hero, new_roller
from app.web.moves import move
from app.web.something_else import RowField

blueprint = Blueprint("builder", __name__, url_prefix="/character")
DEFAULT_SYLLABLES = 3


class HeroForm(Form):
    """What every new hero needs."""

    race = RowField("race", default="human")
    character_class = RowField("class", default="fighter", name="class")
    name = line_field("Name", MAX_NAME_LENGTH, description="Leave it blank, and the dice choose.")

    def name_or_random(self, syllables: int = DEFAULT_SYLLABLES) -> str:
        """Return the typed name, or else a generated one."""
        return self.name.data or generate_name(syllables, new_roller())


class ClassicForm(HeroForm):
    """The classic roll."""

    syllables = NumberField(
        "Syllables in a random name", 1, MAX_SYLLABLES, default=DEFAULT_SYLLABLES
    )


class QuickForm(HeroForm, FurtherClassesForm):
    """The quick build. ``level`` is the level in the first class."""

    level = NumberField("Level", 1, MAX_LEVEL, default=1)


@blueprint.get("/new")
def new() -> str:
    """Ask for a race, a class and a name."""
    form = form_for(ClassicForm)
    return render_template(
        "builder/new.html",
        form=form,
        races=current_compendium().races,
        classes=current_compendium().classes,
    )


@blueprint.post("/new")
@move(ClassicForm, new)
def roll(form: ClassicForm) -> ResponseReturnValue:
    """Roll a classic hero."""
    name = form.name_or_random(form.syllables.number)
    add_hero(
        roll_character(
            current_compendium(), name, form.race.data, form.character_class.data, new_roller()
        )
    )
    return redirect(url_for("builder.rolled"), 303)


@blueprint.get("/rolled")
def rolled() -> ResponseReturnValue:
    """Show the dice that made the hero."""
    character = current_hero().character
    if not {"HP", *ABILITIES} <= character["Rolls"].keys():
        return redirect(url_for("sheet.show"), 303)
    hit_die = current_compendium().classes[character["Class"]].hit_die
    return render_template("builder/rolled.html", abilities=ABILITIES, hit_die=hit_die)


@blueprint.get("/quick")
def quick() -> str:
    """Ask for a race, a class and a level."""
    form = form_for(QuickForm)
    return render_template(
        "builder/quick.html",
        form=form,
        races=current_compendium().races,
        classes=current_compendium().classes,
    )


@blueprint.post("/quick")
@move(QuickForm, quick)
def build(form: QuickForm) -> ResponseReturnValue:
    """Build a complete hero with the usual choices."""
    character = quick_character(
        current_compendium(),
        form.name_or_random(),
        form.race.data,
        form.character_class.data,
        form.level.number,
        form.further(form.character_class.data),
        form.table_allows.data,
    )
    return welcome(add_hero(character))


def welcome(hero: Hero) -> ResponseReturnValue:
    """Send a newly built hero to their sheet, or to the shop if they have no gear."""
    if hero.character["Inventory"]:
        flash(f"{hero.name} is ready to play. Any choice can still be changed.")
        return redirect(url_for("sheet.show"), 303)
    flash(f"{hero.name} needs only gear. Buy a weapon first, and armour if you can wear it.")
    return redirect(url_for("shop.show"), 303)
