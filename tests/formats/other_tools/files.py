"""Small files in the shapes of D&D Beyond and Foundry. Whatever is not in the SRD is invented."""

import json

from app.formats.hero_file import hero_document
from app.formats.other_tools import import_from_any_tool
from app.rules.content import SRD
from app.rules.sheet.sheet import sheet_of


class Import:
    """A file that has been imported."""

    def __init__(self, document, compendium=SRD):
        data = document if isinstance(document, bytes) else json.dumps(document).encode()
        self.result = import_from_any_tool(compendium, data)
        self.character, self.compendium = self.result.character, self.result.compendium
        self.choices = self.character["Choices"]
        self.sheet = sheet_of(self.compendium, self.character)
        self.summary = hero_document(self.compendium, self.character)["sheet"]
        self.spells = {castable.spell.name for castable in self.sheet.spells}
        self.remarks = "\n".join(self.result.remarks)


def scores(*values):
    return [{"id": number, "value": value} for number, value in enumerate(values, start=1)]


def mod(kind, subtype, value=None, of=0, **more):
    return {"type": kind, "subType": subtype, "value": value, "componentId": of, **more}


def held(number, name, of=0, **more):
    definition = {"id": number, "name": name, "description": f"<p>About {name}.</p>", **more}
    return {"definition": definition, "componentId": of}


def beyond_class(name, level, hit_die=10, features=(), subclass=None, **more):
    definitions = [feature["definition"] for feature in features]
    return {
        "id": hit_die,  # enough to tell one character's classes apart
        "level": level,
        "definition": {"name": name, "hitDice": hit_die, "classFeatures": definitions},
        "subclassDefinition": subclass,
        **more,
    }


def beyond_spell(name, level, prepared=False, **more):
    return held(0, name, level=level, **more) | {"prepared": prepared}


def beyond_item(name, quantity=1, equipped=False, attuned=False, **more):
    return held(0, name, **more) | {
        "quantity": quantity,
        "equipped": equipped,
        "isAttuned": attuned,
    }


def beyond(**changes):
    return {
        "name": "Aka",
        "baseHitPoints": 10,
        "overrideHitPoints": None,
        "stats": scores(15, 14, 13, 12, 10, 8),
        "race": {"fullName": "Human"},
        "classes": [beyond_class("Fighter", 1)],
    } | changes


MOTH_DART = beyond_spell(
    "Moth Dart",
    0,
    activation={"activationTime": 1, "activationType": 1},
    requiresAttackRoll=True,
    attackType=2,
    modifiers=[mod("damage", "psychic", die={"diceCount": 1, "diceValue": 8})],
)
MOTH_PATRON = {
    "name": "The Lamp",
    "classFeatures": [
        held(31, "Glow", requiredLevel=1)["definition"],
        held(32, "Blaze", requiredLevel=6)["definition"],
    ],
}
BEYOND_PALADIN = beyond(
    baseHitPoints=50,
    removedHitPoints=7,
    currentXp=0,
    stats=scores(15, 10, 13, 8, 10, 14),
    race={
        "fullName": "Mothfolk",
        "description": "<p>Drawn to <b>lamps</b> &amp; fires.</p><p>Dusty.</p>",
        "sizeId": 3,
        "weightSpeeds": {"normal": {"walk": 35, "fly": 20}},
        "racialTraits": [held(1, "Ability Score Increase"), held(2, "Night Eyes")],
    },
    classes=[
        beyond_class("Warlock", 2, 8, [held(30, "Proficiencies")], MOTH_PATRON, hitDiceUsed=1),
        beyond_class(
            "Paladin",
            6,
            features=[held(20, "Fighting Style", requiredLevel=2)],
            subclass={"name": "Oath of Devotion"},
            isStartingClass=True,
            hitDiceUsed=2,
        ),
    ],
    background={"definition": {"id": 5, "name": "Lamplighter", "featureName": "Known Face"}},
    feats=[held(40, "Thick Hide")],
    options={
        "class": [held(21, "Defense", of=20), held(33, "Agonizing Blast", of=30)],
        "feat": None,
    },
    modifiers={
        "race": [
            mod("bonus", "charisma-score", 2, of=1),
            mod("set-base", "darkvision", 60, of=2),
            mod("language", "sylvan"),
        ],
        "class": [
            mod("proficiency", "athletics", of=20),
            mod("proficiency", "wisdom-saving-throws", of=30, availableToMulticlass=False),
            mod("proficiency", "arcana", of=30, availableToMulticlass=False),
            mod("resistance", "fire", of=31),
            mod("bonus", "strength-score", 4, of=32),
        ],
        "background": [mod("proficiency", "stealth", of=5)],
        "feat": [
            mod("bonus", "constitution-score", 1, of=40),
            mod("bonus", "hit-points-per-level", 2, of=40),
        ],
    },
    actions={
        "class": [
            {"name": "Lay on Hands Pool", "limitedUse": {"maxUses": 30, "numberUsed": 12}},
            {
                "name": "Glow",
                "componentId": 31,
                "limitedUse": {"useProficiencyBonus": True, "numberUsed": 1, "resetType": 1},
            },
        ]
    },
    classSpells=[
        {"characterClassId": 8, "spells": [beyond_spell("Eldritch Blast", 0), MOTH_DART]},
        {"characterClassId": 10, "spells": [beyond_spell("Bless", 1, True)]},
    ],
    spellSlots=[{"level": 1, "used": 3}],
    pactMagic=[{"level": 1, "used": 1}],
    inventory=[
        beyond_item("Chain Mail", equipped=True),
        beyond_item("Arrows", 25),
        beyond_item(
            "Wick Blade",
            equipped=True,
            filterType="Weapon",
            type="Longsword",
            damage={"diceCount": 1, "diceValue": 8},
            damageType="Slashing",
            grantedModifiers=[
                mod("bonus", "magic", 1),
                mod("damage", "fire", dice={"diceCount": 2, "diceValue": 6}),
            ],
        ),
    ],
    customItems=[{"name": "Letter from Bo"}],
    currencies={"cp": 1, "sp": 2, "ep": 1, "gp": 3, "pp": 1},
    conditions=[{"id": 11}, {"id": 4, "level": 2}],
    notes={"backstory": "Born <late>.", "allies": None},
)


def foundry_item(name, kind, effects=(), **system):
    return {"_id": name.lower(), "name": name, "type": kind, "system": system, "effects": effects}


def change(key, value, mode=2, **more):
    return {"changes": [{"key": f"system.{key}", "value": value, "mode": mode}], **more}


def foundry(*items, hp=None, **system):
    abilities = dict(
        zip(("str", "dex", "con", "int", "wis", "cha"), (8, 14, 14, 16, 12, 10), strict=True)
    )
    attributes = {"hp": hp or {"value": 9, "max": 9}} | system.pop("attributes", {})
    return {
        "name": "Aka",
        "type": "character",
        "system": {
            "abilities": {key: {"value": value} for key, value in abilities.items()},
            "attributes": attributes,
            **system,
        },
        "items": list(items),
    }


def hit_points(*faces):
    return [{"type": "HitPoints", "value": dict(enumerate(faces, start=1))}]


DUST_CLOUD = foundry_item(
    "Dust Cloud",
    "spell",
    level=1,
    activation={"type": "action"},
    method="spell",
    prepared=1,
    activities={
        "a": {
            "type": "save",
            "save": {"ability": ["con"]},
            "damage": {
                "onSave": "half",
                "parts": [
                    {
                        "number": 3,
                        "denomination": 6,
                        "types": ["poison"],
                        "scaling": {"mode": "whole"},
                    }
                ],
            },
        }
    },
)
FOUNDRY_WIZARD = foundry(
    foundry_item("Rogue", "class", levels=1, hd={"denomination": "d8"}, advancement=hit_points(5)),
    foundry_item(
        "Wizard", "class", levels=3, hitDice="d6", advancement=hit_points("max", "avg", 2)
    ),
    foundry_item(
        "School of Moths",
        "subclass",
        classIdentifier="wizard",
        advancement=[{"type": "ItemGrant", "level": 2, "value": {"added": {"flutter": "x"}}}],
    ),
    foundry_item(
        "Flutter", "feat", uses={"max": "@prof", "spent": 1, "recovery": [{"period": "sr"}]}
    ),
    foundry_item("Marsh Halfling", "race", movement={"walk": 30}),
    foundry_item("Lamplighter", "background", description={"value": "<p>Up <i>late</i>.</p>"}),
    foundry_item(
        "Quick Wits",
        "feat",
        [change("attributes.init.bonus", "+5"), change("abilities.int.value", "1")],
        type={"value": "feat"},
    ),
    foundry_item("Magic Missile", "spell", level=1, preparation={"prepared": True}),
    foundry_item("Melf’s Acid Arrow", "spell", level=2, preparation={"mode": "prepared"}),
    DUST_CLOUD,
    foundry_item(
        "Moth Cloak",
        "equipment",
        [change("attributes.ac.bonus", "1")],
        equipped=True,
        attunement="required",
        attuned=True,
    ),
    foundry_item("Pouch", "container", currency={"gp": 2}),
    hp={"value": 20, "max": None, "temp": 3, "bonuses": {"level": "1", "overall": ""}},
    details={"originalClass": "wizard", "alignment": "Chaotic Good", "ideal": "Light."},
    skills={"arc": {"value": 1}, "ste": {"value": 2}, "ath": {"value": 0.5}},
    tools={"thief": {"value": 2}, "herb": {"value": 1}},
    traits={"languages": {"value": ["common", "deep"], "custom": "Mothish"}},
    spells={"spell1": {"value": 1}, "spell2": {"value": 2}},
    currency={"gp": 5},
)
