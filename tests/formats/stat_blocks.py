"""Stat blocks of our own creatures, in the layouts that people paste."""

BOG_WYRM = """\
Bog Wyrm
Huge dragon (fenborn), neutral evil
Armor Class 17 (natural armor)
Hit Points 152 (16d12 + 48)
Speed 30 ft., swim 60 ft.
STR DEX CON INT WIS CHA
22 (+6) 9 (-1) 17 (+3) 12 (+1) 13 (+1) 16 (+3)
Saving Throws Dex +3, Con +7
Skills Perception +5, Sleight of Hand -1
Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks
Damage Immunities acid
Condition Immunities exhaustion, poisoned
Senses darkvision 120 ft., passive Perception 15
Languages Common, Draconic
Challenge 11 (7,200 XP)
Legendary Resistance (2/Day). The wyrm may shrug off a failed save.
Magic Resistance. Spells slide off its slime.
Regeneration. The wyrm regains 7 hit points as its turn starts, unless it took fire damage.
Innate Spellcasting. The wyrm's spellcasting ability is Charisma (spell save DC 15). It has these:
At will: fog cloud
2/day each: blight, Tasha's hideous laughter, summon leeches
Marsh Lights. Small fires follow the wyrm about at dusk.
Actions
Multiattack. The wyrm makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +10 to hit, reach 10 ft., one target. Hit: 17 (2d10 + 6) piercing \
damage plus 3 (1d6) acid damage, and the target is grappled (escape DC 16). Until this grapple \
ends, the target is restrained.
Claw. Melee Weapon Attack: +10 to hit, reach 5 ft., one target. Hit: 13 (2d6 + 6) slashing damage.
Mire Breath (Recharge 5-6). The wyrm belches filth in a 30-foot cone. Each creature there must \
make a DC 15 Dexterity saving throw, taking 36 (8d8) acid damage on a failed save, or half as much \
damage on a successful one.
Reactions
Parry. The wyrm adds 4 to its AC against one blow, with a flick of its fin.
Legendary Actions
The wyrm can take 2 legendary actions.
Rake. The wyrm makes one claw attack.
Wallow (Costs 2 Actions). Each creature within 10 feet of the wyrm must succeed on a DC 18 \
Strength saving throw or take 7 (2d6) bludgeoning damage and be knocked prone.
"""

HOMEBREWERY = (
    """\
___
> ## Imp Cook
>*Small fiend, lawful evil*
> ___
> - **Armor Class** 12
> - **Hit Points** 9(2d6 + 2)
> - **Speed** 30ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|8 (-1)|14 (+2)|12 (+1)|10 (+0)|10 (+0)|16 (+3)|
>___
> - **Senses** passive Perception 10
> - **Languages** None
> - **Challenge** ½ (100 XP)
> ___
> ***Pack Tactics.*** Too many cooks help.
>
> ### Actions
> ***Rusty ladle.*** *Melee Weapon Attack:* +4 to hit, reach 5ft., one target. *Hit* 4 (1d4 + 2) \
bludgeoning damage
""",
    """\
{{monster,frame
## Imp Cook
*Small fiend, lawful evil*
___
**Armor Class** :: 12
**Hit Points**  :: 9 (2d6&nbsp;+ 2)
**Speed**       :: 30ft.
___
|  STR  |  DEX  |  CON  |  INT  |  WIS  |  CHA  |
|:-----:|:-----:|:-----:|:-----:|:-----:|:-----:|
|8 (-1)|14 (+2)|12 (+1)|10 (+0)|10 (+0)|16 (+3)|
___
**Challenge**   :: 1/2 (100 XP) {{bonus **Proficiency Bonus** +2}}
___
***Pack Tactics.*** Too many [cooks](#p2) help.
:
### Actions
***Rusty Ladle.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target.<br>
*Hit:* 4 (1d4 + 2) bludgeoning damage.
}}
""",
)

NEW_RULES = """\
Cinder Ox
Large Elemental, Unaligned
AC 15 Initiative −1 (9)
HP 68 (8d10 + 24)
Speed 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 19 +4 +6 Dex 8 −1 −1 Con 16 +3 +3
Int 3 −4 −4 Wis 12 +1 +3 Cha 6 −2 −2
Immunities Fire; Frightened
Senses Darkvision 60 ft.; Passive Perception 11
Languages None
CR 4 (XP 1,100; PB +2)
Actions
Multiattack. The ox makes two Gore attacks.
Gore. Melee Attack Roll: +6, reach 5 ft. Hit: 13 (2d8 + 4) Piercing damage. If the target is a
Large or smaller creature, it has the Prone condition.
Cinder Snort (Recharge 6). Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone.
Failure: 14 (4d6) Fire damage. Success: Half damage.
"""
