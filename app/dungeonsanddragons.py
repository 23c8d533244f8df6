"""The classic game in a terminal: ``input`` and ``print`` over the rules.

Run it with ``python -m app.dungeonsanddragons`` or ``tavern play``. It draws from the ``random``
module, so ``random.seed`` makes a game repeat. The functions call one another by their names in
this module, so a test that replaces one sees the others use its replacement.
"""

import random
from collections.abc import Sequence

from app.narration.duel import narrate_round
from app.rules.classic import duel, names, rolling
from app.rules.content import SRD
from app.rules.core.character import CURRENT, ClassicCharacter
from app.rules.core.roller import Roller

_DEFAULT_STOCK_SIZE = 12
_FINISH = "-1"


def roll_die(number_of_rolls: int, number_of_sides: int) -> int:
    """Roll a die several times and add up the faces.

    :param number_of_rolls: how many times to roll
    :param number_of_sides: how many sides the die has
    :precondition: none; anything but two positive whole numbers rolls nothing
    :postcondition: random.randint is called once for each roll
    :return: the sum, or 0 unless both numbers are positive and whole

    >>> roll_die(3, 1)
    3
    >>> roll_die(0, 6)
    0
    """
    return rolling.roll_die(number_of_rolls, number_of_sides, _roller())


def generate_vowel() -> str:
    """Draw a vowel.

    :precondition: none
    :postcondition: random.choice is called once
    :return: one of a, e, i, o, u and y
    """
    return names.generate_vowel(_roller())


def generate_consonant() -> str:
    """Draw a consonant.

    :precondition: none
    :postcondition: random.choice is called once
    :return: a lower-case consonant, which may be y
    """
    return names.generate_consonant(_roller())


def generate_syllable() -> str:
    """Draw a syllable.

    :precondition: none
    :postcondition: generate_consonant is called, and then generate_vowel
    :return: the two letters
    """
    return names.build_syllable(generate_consonant, generate_vowel)


def generate_name(syllables: int) -> str:
    """Draw a name.

    :param syllables: how many syllables it has
    :precondition: syllables is a whole number
    :postcondition: each syllable comes from generate_syllable, and they spell no slur or obscenity
    :return: the capitalised name, empty unless syllables is positive

    >>> len(generate_name(3))
    6
    """
    return names.build_name(syllables, generate_syllable)


create_name = generate_name


def select_race() -> str:
    """Ask the player for a race.

    :precondition: none
    :postcondition: the nine races are listed until one is chosen, by number or by name
    :return: the race, in lower case
    """
    return _select("race", sorted(SRD.races))


def select_class() -> str:
    """Ask the player for a class.

    :precondition: none
    :postcondition: the twelve classes are listed until one is chosen, by number or by name
    :return: the class, in lower case
    """
    return _select("class", sorted(SRD.classes))


def create_character(name_length: int) -> ClassicCharacter:
    """Create a character, asking for a race and then a class.

    :param name_length: how many syllables the name has
    :precondition: name_length is a positive whole number; otherwise ValueError is raised
    :postcondition: roll_die gives one hit die of the class for hit points, then 3d6 for each score
    :return: a dictionary of the twelve classic keys, in order
    """
    if type(name_length) is not int or name_length < 1:
        raise ValueError(f"A name needs a positive whole number of syllables, not {name_length!r}.")
    return _roll_character(generate_name(name_length), select_race(), select_class())


def print_character(character: ClassicCharacter) -> None:
    """Print a character.

    :param character: a character dictionary
    :precondition: character is well formed
    :postcondition: each key is printed with its value, and nothing is changed
    :return: None

    >>> print_character({"Name": "Aka", "HP": [8, 5], "Inventory": ["sword", "dagger"]})
    Name: Aka
    HP: 5 of 8
    Inventory: sword, dagger
    """
    maximum, current = character["HP"]
    formatted = {
        "HP": f"{current} of {maximum}",
        "Inventory": _format_items(character["Inventory"]),
    }
    for key, value in character.items():
        print(f"{key}: {formatted.get(key, value)}")


def choose_inventory(goods: Sequence[str] | None = None) -> list[str]:
    """Let the player shop.

    :param goods: the names of what is for sale; by default, the merchant's first twelve items
    :precondition: goods, if given, is a list of strings
    :postcondition: the menu is printed again after each answer, until the answer is -1
    :return: the purchases, in the order that they were made
    """
    goods = [item.name for item in SRD.stock[:_DEFAULT_STOCK_SIZE]] if goods is None else goods
    purchases: list[str] = []
    while (answer := _ask_merchant(goods)) != _FINISH:
        if choice := _match_option(answer, goods):
            purchases.append(choice)
        else:
            print(f"Please enter a number from 1 to {len(goods)}, an item's name, or -1 to finish.")
    return purchases


def combat_round(opponent_one: ClassicCharacter, opponent_two: ClassicCharacter) -> None:
    """Fight one round, and print what happens.

    :param opponent_one: a character, who rolls first to see who strikes first
    :param opponent_two: another character
    :precondition: both are well-formed character dictionaries
    :postcondition: every die comes from roll_die; hit points fall by the damage, and stop at 0
    :return: None
    """
    # There is no round number here, so the hit points left vary the wording instead.
    position = opponent_one["HP"][CURRENT] + opponent_two["HP"][CURRENT]
    events, _ = duel.combat_round(SRD, opponent_one, opponent_two, Roller(_RollDieSource()))
    for line in narrate_round(events, position):
        print(f"{line['text']} ({line['sums']})" if line["sums"] else line["text"])


def main() -> None:
    """Show the game off: make a hero, shop, and fight a rival to the death.

    :precondition: none
    :postcondition: the end of input or Ctrl+C leaves quietly
    :return: None
    """
    try:
        hero = _create_hero()
        _duel(hero, _create_rival())
    except (EOFError, KeyboardInterrupt):
        print("\nFarewell, traveller.")


def _create_hero() -> ClassicCharacter:
    print("Welcome to the Olde Tyme Tavern!")
    sounds = f"'{generate_consonant()}', '{generate_vowel()}' and '{generate_syllable()}'"
    syllables = roll_die(2, 2)
    print(
        f"The barkeep mutters {sounds}, rolls 2d2, and gives you a name of {syllables} syllables."
    )
    hero = create_character(syllables)
    print_character(hero)
    hero["Inventory"] = choose_inventory()
    print(f"\nYou leave the merchant with: {_format_items(hero['Inventory'])}.")
    return hero


def _create_rival() -> ClassicCharacter:
    race, class_name = random.choice(sorted(SRD.races)), random.choice(sorted(SRD.classes))
    rival = _roll_character("", race, class_name)
    rival["Name"] = create_name(2)
    print("\nA stranger kicks over your stool.")
    print_character(rival)
    return rival


def _roll_character(name: str, race: str, class_name: str) -> ClassicCharacter:
    needed = rolling.dice_for(SRD, class_name)
    totals = {key: [roll_die(number, sides)] for key, (number, sides, _) in needed.items()}
    return rolling.character_from(name, race, class_name, totals)


def _duel(hero: ClassicCharacter, rival: ClassicCharacter) -> None:
    rounds = 0
    while hero["HP"][CURRENT] and rival["HP"][CURRENT]:
        rounds += 1
        print(f"\nRound {rounds}")
        combat_round(hero, rival)
    print("\nYou live to drink again." if hero["HP"][CURRENT] else "\nHere lies:")
    print_character(hero)


def _select(subject: str, options: Sequence[str]) -> str:
    while True:
        print(f"\nChoose a {subject}:")
        _print_menu(options)
        if choice := _match_option(input(f"Which {subject} will you play? "), options):
            return choice
        print(f"Please enter a number from 1 to {len(options)}, or the name of a {subject}.")


def _ask_merchant(goods: Sequence[str]) -> str:
    print("\nWelcome to the Olde Tyme Merchant!\n\nHere is what we have for sale:\n")
    _print_menu(goods)
    print()
    return input("What would you like to buy (-1 to finish): ").strip()


def _print_menu(options: Sequence[str]) -> None:
    for number, option in enumerate(options, start=1):
        print(f"{number}. {option}")


def _match_option(answer: str, options: Sequence[str]) -> str | None:
    by_name = {option.casefold(): option for option in options}
    by_number = {str(number): option for number, option in enumerate(options, start=1)}
    return (by_name | by_number).get(answer.strip().removesuffix(".").casefold())


def _format_items(items: Sequence[str]) -> str:
    return ", ".join(items) or "nothing"


class _RollDieSource:
    """A source whose dice come from this module's ``roll_die``."""

    choice = staticmethod(random.choice)

    def randint(self, _low: int, sides: int, /) -> int:
        return roll_die(1, sides)


def _roller() -> Roller:
    return Roller(random)


if __name__ == "__main__":
    main()
