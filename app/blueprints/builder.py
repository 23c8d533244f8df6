"""Making a hero in one step: the classic roll, or a quick fifth-edition build."""

from flask import Blueprint, flash, render_template
from flask.typing import ResponseReturnValue
from wtforms import RadioField

from app.rules.builder.creation import complete, quick_hero
from app.rules.classic import duel
from app.rules.classic.names import MOST_SYLLABLES, generate_name
from app.rules.content.srd51.class_tables import HIGHEST_LEVEL
from app.rules.content.srd51.classes import CLASSES
from app.rules.content.srd51.races import RACES
from app.rules.core.character import ABILITIES, LONGEST_NAME
from app.web.forms import Form, NumberField, form_for, line_field, one_of
from app.web.heroes import current_hero, fresh_chance, welcome
from app.web.moves import move, see

blueprint = Blueprint("builder", __name__, url_prefix="/character")
USUAL_SYLLABLES = 3


class HeroForm(Form):
    """What every new hero needs."""

    race = one_of(RadioField, "Race", RACES, "Choose a race.", default="human")
    calling = one_of(
        RadioField, "Class", CLASSES, "Choose a class.", default="fighter", name="class"
    )
    name = line_field("Name", LONGEST_NAME, description="Leave it blank, and the dice choose.")

    def name_or_random(self, syllables: int = USUAL_SYLLABLES) -> str:
        """Give the typed name, or else a generated one."""
        return self.name.data or generate_name(syllables, fresh_chance())


class ClassicForm(HeroForm):
    """The classic roll."""

    syllables = NumberField(
        "Syllables in a random name", 1, MOST_SYLLABLES, default=USUAL_SYLLABLES
    )


class QuickForm(HeroForm):
    """The quick build."""

    level = NumberField("Level", 1, HIGHEST_LEVEL, default=1)


@blueprint.get("/new")
def new() -> str:
    """Ask for a race, a class and a name."""
    form = form_for(ClassicForm)
    return render_template("builder/new.html", form=form, races=RACES, classes=CLASSES)


@blueprint.post("/new")
@move(ClassicForm, new)
def roll(form: ClassicForm) -> ResponseReturnValue:
    """Roll a classic hero."""
    name = form.name_or_random(form.syllables.number)
    rolls = duel.roll_dice_for(form.calling.data, fresh_chance())
    character = duel.character_from(name, form.race.data, form.calling.data, rolls)
    welcome(complete({**character, "Rolls": rolls}))
    return see("builder.rolled")


@blueprint.get("/rolled")
def rolled() -> ResponseReturnValue:
    """Show the dice that made the hero."""
    character = current_hero().character
    if not {"HP", *ABILITIES} <= character["Rolls"].keys():
        return see("sheet.show")
    hit_die = CLASSES[character["Class"]].hit_die
    return render_template("builder/rolled.html", abilities=ABILITIES, hit_die=hit_die)


@blueprint.get("/quick")
def quick() -> str:
    """Ask for a race, a class and a level."""
    form = form_for(QuickForm)
    return render_template("builder/quick.html", form=form, races=RACES, classes=CLASSES)


@blueprint.post("/quick")
@move(QuickForm, quick)
def build(form: QuickForm) -> ResponseReturnValue:
    """Build a complete hero with the usual choices."""
    character = quick_hero(
        form.name_or_random(), form.race.data, form.calling.data, form.level.number
    )
    flash(f"{welcome(character).name} is ready to play. Any choice can still be changed.")
    return see("sheet.show")
