"""Scripted players for the dungeon.

They know what the pages show: their own sheet and purse, each door's kind, danger and prize, a
trial's chances and a lock's tiles. They do not wait for a door's odds or read a lock's riddle,
and in a fight they take the suggested actions, so a person should do somewhat better.
"""

from dataclasses import dataclass, field

from app.formats.builtin_words import load_words
from app.rules.adventure import battles, shop, town
from app.rules.adventure.dungeon import camp_and_treasure, gate, locks, pack, progress, trials
from app.rules.adventure.dungeon.doors import DEADLY, MILD, RISKY, damage_behind, foes_behind
from app.rules.adventure.dungeon.hazards import knockout_chance
from app.rules.adventure.dungeon.position import FIGHTS, floor_of
from app.rules.content import SRD
from app.rules.core.fight import FOES, PARTY
from app.rules.core.levels import level_of
from app.rules.core.money import GP
from app.rules.encounters.lineup import lineup_of
from app.rules.engine.events import DamageTaken
from app.rules.sheet import gear
from app.rules.sheet.cache import build_key, cached_sheet
from tests.bench.decisions import Decisions, broad_move_of, move_of

RIDDLES = {word.text: word.meaning for word in load_words() if word.category == "fantasy"}
COMMON_LETTERS = "eariontlsmcdgphubwyfkvzxqj"
POTION = "potion of healing"
ARMOR = ("splint armor", "breastplate", "scale mail", "studded leather armor", "shield")
POTIONS_WANTED = 2
AMMUNITION_WANTED = 30


@dataclass
class Career:
    """The totals of one career. ``net_gold`` is the gold won, less tolls and ransoms."""

    fights: int = 0
    defeats: int = 0
    climbs: int = 0
    net_gold: float = 0
    own_damage: int = 0
    party_damage: int = 0
    undefeated_at_level_2: bool = False
    won: bool = False
    # Of the fights from level 2: all, those with a decision, and those with more than a new weapon.
    watched: int = 0
    varied: int = 0
    broadly_varied: int = 0
    # By floor, the party as it came to each fight.
    at_doors: dict = field(default_factory=dict)
    at_keeper: dict = field(default_factory=dict)


class Sensible:
    """Takes risks when fresh, heals and rests when hurt, and shops between floors."""

    def __init__(self, hero, roller):
        self.hero, self.character, self.roller = hero, hero.character, roller
        self.career = Career()
        self.last_shopping_floor = 1

    def play(self, max_fights, until_level=None):
        """Play until the boss falls or a limit is reached."""
        career = self.career
        self.start()
        while not self.run["won"] and career.fights < max_fights:
            self.play_room()
            career.undefeated_at_level_2 |= level_of(self.character) > 1 and not career.defeats
            if until_level and (career.defeats or level_of(self.character) >= until_level):
                break
        career.won, career.climbs = self.run["won"], self.run["deeds"]["climbs"]
        career.net_gold += self.run["deeds"]["copper"] / GP
        return career

    @property
    def run(self):
        return self.hero.adventure["run"]

    @property
    def health(self):
        maximum, current = self.character["HP"]
        return current / maximum

    @property
    def freshness(self):
        """The share of hit points left, reduced for spent spell slots."""
        slots = cached_sheet(build_key(SRD, self.character)).spell_slots
        spent = sum(self.character["Spent"].get(f"slot {level}", 0) for level in slots)
        return self.health - 0.25 * spent / max(1, sum(slots.values()))

    def start(self):
        if gate.kit_on_offer(self.hero):
            gate.outfit(self.hero)
        self.hire()
        self.go_shopping()
        gate.descend(self.hero, self.roller)

    def play_room(self):
        if self.hero.underground and self.wants_town():
            self.career.net_gold -= gate.climb(self.hero) / GP
        if not self.hero.underground:
            self.visit_town()
            gate.descend(self.hero, self.roller)
        self.heal()
        door = self.choose_door()
        progress.open_door(self.hero, door["danger"], RIDDLES, self.roller)
        plays = {"rest": self.camp, "treasure": self.take_treasure, "runes": self.guess}
        (self.fight if door["kind"] in FIGHTS else plays.get(door["kind"], self.attempt))()
        if progress.is_defeated(self.hero):
            self.career.defeats += 1
            self.career.net_gold -= progress.defeat_cost(self.hero) / GP
        progress.leave_room(self.hero, self.roller)

    def wants_town(self):
        kinds = {door["kind"] for door in self.run["doors"]}
        if self.run["floor"] > self.last_shopping_floor:
            return True
        if "rest" in kinds:
            return False
        self.heal()
        return self.freshness < (0.75 if kinds & {"stairs", "boss"} else 0.45)

    def visit_town(self):
        self.last_shopping_floor = self.run["floor"]
        town.sleep_at_inn(self.hero, self.roller)
        self.go_shopping()
        self.hire()

    def hire(self):
        hireling = self.hero.adventure["hireling"]
        if not hireling:
            town.hire(self.hero, town.free_hirelings(self.hero)[0])
        elif hireling["kind"] != "scout" and self.can_afford(town.fee_for(self.hero, "scout")):
            town.hire(self.hero, "scout")

    def go_shopping(self):
        for name in ARMOR:
            if name not in self.character["Inventory"] and self.can_afford(SRD.items[name].price):
                fitted = shop.after_buying(SRD, self.character, {name: 1})
                if name in fitted["Equipped"]:
                    self.buy(name)
        weapons = (SRD.items[name].weapon for name in self.character["Equipped"])
        for shot in [weapon.ammunition for weapon in weapons if weapon and weapon.ammunition]:
            self.stock_up(shot, AMMUNITION_WANTED)
        self.stock_up(POTION, POTIONS_WANTED)

    def stock_up(self, name, wanted):
        while gear.ammunition_left(SRD, self.character, name) < wanted:
            if not self.can_afford(SRD.items[name].price):
                return
            self.buy(name)

    def can_afford(self, price):
        return price <= self.character["Purse"]

    def buy(self, name):
        shop.add_to_cart(self.hero, SRD.items[name], 1)
        shop.check_out(self.hero)

    def heal(self):
        while self.health < 0.6 and (remedies := pack.remedies(self.hero)):
            mildest = min(remedies, key=lambda it: (it.name in SRD.items, it.dice.average))
            pack.heal(self.hero, mildest.name, self.roller)

    def choose_door(self):
        return max(self.run["doors"], key=self.door_score)

    def door_score(self, door):
        kind, danger, fresh = door["kind"], door["danger"], self.freshness
        if kind == "rest":
            return 9 if fresh < 0.8 else 0
        if kind == "treasure":
            return 10 if self.can_afford(5 * gate.full_toll(floor_of(self.hero))) else 5
        if kind not in FIGHTS:
            safe = kind == "obstacle" or (kind == "trap" and not self.could_drop(door))
            return 2.5 if danger < DEADLY and safe else 0
        sturdy = self.character["HP"][1] >= 12
        bold = fresh >= 0.8 and sturdy and kind == "fight"
        return {MILD: 2, RISKY: 3 if bold else 1, DEADLY: -1}[danger]

    def could_drop(self, door):
        return knockout_chance(self.character, damage_behind(self.hero, door)) > 0

    def fight(self):
        career, hp = self.career, {}
        while self.hero.fight:
            for event in self.play_round():
                if isinstance(event, DamageTaken) and event.target.side == FOES:
                    self.count_damage(event, hp)
        career.fights += 1

    def play_round(self):
        return battles.play(self.hero, self.roller)

    def count_damage(self, event, hp):
        """Count the hit points actually lost, so that overkill is not counted."""
        had = hp.get(event.target.index, event.target.max_hp)
        dealt = event.total if event.hp else min(event.total, had)
        hp[event.target.index] = event.hp
        self.career.party_damage += dealt * (event.actor.side == PARTY)
        self.career.own_damage += dealt * (event.actor.index == 0)

    def camp(self):
        late = len(self.run["trail"]) > 5
        awake = "rest" if camp_and_treasure.hour_helps(self.hero) else "search"
        camp_and_treasure.camp(
            self.hero, "sleep" if late or self.freshness < 0.5 else awake, self.roller
        )

    def take_treasure(self):
        door = self.run["visit"]["door"]
        wanted = SRD.items[door["item"]].equippable and not self.could_drop(door)
        camp_and_treasure.take_treasure(self.hero, "item" if wanted else "coins", self.roller)

    def attempt(self):
        ways = trials.attempts(self.hero, self.run["visit"]["door"])
        trials.attempt(self.hero, max(ways, key=lambda it: it.chance).approach.skill, self.roller)

    def guess(self):
        for letter in COMMON_LETTERS:
            if not self.run["visit"]["result"]:
                locks.guess(self.hero, letter, self.roller)


class Watched(Sensible):
    """Plays sensibly, and records its decisions and the state in which it comes to each fight."""

    def fight(self):
        hero, career = self.hero, self.career
        door = self.run["visit"]["door"]
        parties = career.at_doors if door["kind"] == "fight" else career.at_keeper
        lineup = lineup_of(SRD, self.character, hero.adventure["hireling"], foes_behind(hero, door))
        parties.setdefault(self.run["floor"], []).append(lineup.party)
        counts = level_of(self.character) > 1
        self.watchers = [Decisions(move_of), Decisions(broad_move_of)] if counts else []
        super().fight()
        if counts:
            career.watched += 1
            career.varied += self.watchers[0].found
            career.broadly_varied += self.watchers[1].found

    def play_round(self):
        if not all(watcher.found for watcher in self.watchers):
            battle = battles.battle_of(self.hero, self.hero.fight)
            for watcher in self.watchers:
                watcher.watch(battle)
        return super().play_round()


class Solo(Sensible):
    """Hires nobody."""

    def hire(self):
        pass


class Cautious(Sensible):
    """Goes up to the inn after any wound or spent slot."""

    def wants_town(self):
        return self.freshness < 1 or self.run["floor"] > self.last_shopping_floor


class Thrifty(Sensible):
    """Goes up only between floors, where there is no toll."""

    def wants_town(self):
        return self.run["floor"] > self.last_shopping_floor


class Reckless(Sensible):
    """Always takes the worst door, and never rests, heals between rooms or shops again."""

    def wants_town(self):
        return False

    def visit_town(self):
        pass

    def heal(self):
        pass

    def door_score(self, door):
        return door["danger"]


class RecklessSleeper(Reckless):
    """As reckless, but sleeps at the inn after each defeat."""

    def visit_town(self):
        town.sleep_at_inn(self.hero, self.roller)
