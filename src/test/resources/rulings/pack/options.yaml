name: Seeking Spell rolls a missed spell attack again
rules: []
party:
  - {name: Ada, class: sorcerer, level: 5, choices: {metamagic: [seeking, extended]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: [2, 15], damage: 7}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 193}, Ada: {resources: {sorcery-points: 3}}}
---
name: Eldritch Smite spends a pact slot on a critical hit, and knocks prone
rules: []
party:
  - {name: Ada, class: warlock, level: 5, subclass: none, abilities: {cha: 18, dex: 14}, choices: {pact: blade, invocations: [eldritch smite, improved pact weapon]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Dagger, target: Foe, rolls: {attack: 20, damage: 2, eldritch-smite: 30}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 165}, Ada: {resources: {pact-slots: 1}}}
# tells: Foe is prone
---
name: Lance of Lethargy slows once a turn
rules: []
party:
  - {name: Ada, class: warlock, level: 2, subclass: none, abilities: {cha: 18, dex: 14}, choices: {pact: blade, invocations: [lance of lethargy]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {speed: 20}}
---
name: A talisman adds a d4 to a failed check
rules: []
party: [{name: Ada, class: warlock, level: 3, abilities: {str: 10}, choices: {pact: talisman}}]
steps:
  - {check: {who: Ada, ability: str, dc: 15}, rolls: {check: 10}}
  - {check: {who: Ada, ability: str, dc: 15}, rolls: {check: 14, talisman: 1}}
  - expect: {Ada: {resources: {talisman: 1}}}
---
name: Interception takes a d10 and proficiency off a neighbor's wound
rules: []
party:
  - {name: Ada, class: fighter, styles: [interception]}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 12}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.interception: 4}
  - expect: {Bo: {current_hp: 34}}
---
name: Thrown Weapon Fighting adds 2 to a thrown javelin
rules: []
party: [{name: Ada, class: fighter, styles: [thrown weapon fighting]}]
steps:
  - fight:
      max_rounds: 1
      distance: 25
      enemies: [{name: Foe, hp: 200, speed: 0}]
      turns: [{round: 1, who: Ada, attack: Foe, with: Javelin, rolls: {attack: 15, damage: 1}}]
  - expect: {Foe: {current_hp: 194}}
---
name: Maddening Hex hurts the hexed and those beside it
rules: []
party:
  - {name: Ada, class: warlock, subclass: great old one, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [maddening hex]}, without: [fiendish vigor, entropic ward, hellish rebuke]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [4, 0], Orc: [5, 0], Elf: [6, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Elf, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 1, who: Elf}
        - {round: 2, who: Ada, use: Maddening Hex, target: Foe}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
        - {round: 2, who: Elf}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8, Elf.initiative: 2}
  - expect: {Foe: {current_hp: 197}, Orc: {current_hp: 197}, Elf: {current_hp: 200}}
---
name: Tomb of Levistus takes a blow that would drop it
rules: []
party:
  - {name: Ada, class: warlock, subclass: great old one, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [tomb of levistus]}, without: [fiendish vigor, entropic ward, hellish rebuke], current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 30 fire}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: sealed-in-ice
# never tells: Ada is unconscious
---
name: It is kept from a lesser blow
rules: []
party:
  - {name: Ada, class: warlock, subclass: great old one, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [tomb of levistus]}, without: [fiendish vigor, entropic ward, hellish rebuke]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 30 fire}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 30}}
---
name: Cloak of Flies stings whoever starts a turn beside it
rules: []
party:
  - {name: Ada, class: warlock, subclass: great old one, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [cloak of flies]}, without: [fiendish vigor, entropic ward, hellish rebuke]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0], Orc: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Cloak of Flies, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8}
  - expect: {Foe: {current_hp: 197}, Orc: {current_hp: 200}}
---
name: Gift of the Protectors saves one fall a day
rules: []
party:
  - {name: Ada, class: warlock, subclass: great old one, level: 9, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [gift of the protectors]}, without: [fiendish vigor, entropic ward, hellish rebuke]}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - damage: {who: Bo, amount: 40}
  - damage: {who: Cy, amount: 40}
  - expect: {Bo: {current_hp: 1}, Cy: {current_hp: 0}}
---
name: A talisman rebukes a hit, and helps a save
rules: []
party:
  - {name: Ada, class: warlock, subclass: great old one, level: 7, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {invocations: [rebuke of the talisman, protection of the talisman]}, without: [fiendish vigor, entropic ward, hellish rebuke]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - {save: {who: Ada, ability: str, dc: 12}, rolls: {save: 10, talisman: 2}}
  - expect: {Foe: {current_hp: 197}, Ada: {resources: {talisman-protection: 2}}}
---
name: Relentless Hex takes it to a cursed enemy that it could not walk to
rules: []
party:
  - {name: Ada, class: warlock, subclass: hexblade, level: 7, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, speed: 20, choices: {invocations: [relentless hex]}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [7, 0]}
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hex, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Ada appears at [6, 0]
---
name: Transmuted Spell gets round a known immunity
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: storm, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {metamagic: [transmuted spell, extended spell]}, knows: [Foe]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], immunities: [fire]}
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Foe, rolls: {damage: 10, Foe.save: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 190}, Ada: {resources: {sorcery-points: 2}}}
---
name: It is not spent on one that is unknown
rules: []
party:
  - {name: Ada, class: sorcerer, subclass: storm, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, choices: {metamagic: [transmuted spell, extended spell]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], immunities: [fire]}
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {sorcery-points: 3}}}
