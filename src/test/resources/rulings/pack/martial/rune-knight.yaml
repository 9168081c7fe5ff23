name: Giant's Might adds its die once a turn
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 5, hp: 100, ac: 15, choices: {runes: [frost]}, tactics: {never: [fire rune, cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 2}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Giant's Might"}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: [15, 15], giants-might: 4}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 176}}
---
name: The fire rune, with a save of 12
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [fire]}, tactics: {never: [cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, fire-rune: 2, Foe.rune: 12}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 176..186}}
---
name: The fire rune, with a save of 13
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [fire]}, tactics: {never: [cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, fire-rune: 2, Foe.rune: 13}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 188}}
---
name: The cloud rune sends a hit to another enemy
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [cloud]}, tactics: {never: [fire rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 1, who: Ada}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
  - expect: {Ada: {current_hp: 100}, Two: {current_hp: 188}}
---
name: With no other enemy it is kept
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [cloud]}, tactics: {never: [fire rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 88}}
---
name: The stone rune, with a save of 12
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [stone]}, tactics: {never: [fire rune, cloud rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Foe.rune: 12}
# tells: stupefied
---
name: The stone rune, with a save of 13
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [stone]}, tactics: {never: [fire rune, cloud rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Foe.rune: 13}
# tells: stone rune
# never tells: stupefied
---
name: The hill rune halves a blade
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 7, hp: 100, ac: 15, choices: {runes: [hill]}, tactics: {never: [fire rune, cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Hill Rune"}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 94}}
---
name: The storm rune hinders an attack
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 7, hp: 100, ac: 15, choices: {runes: [storm]}, tactics: {never: [fire rune, cloud rune, stone rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Storm Rune"}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Claw, with disadvantage
---
name: Runic Shield has a hit on an ally rolled again
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 7, hp: 100, ac: 15, choices: {runes: [frost]}, tactics: {never: [fire rune, cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: [15, 3]}}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - expect: {Bo: {current_hp: 30}}
---
name: And not one on itself
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 7, hp: 100, ac: 15, choices: {runes: [frost]}, tactics: {never: [fire rune, cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 88}}
---
name: Grown, it shoves a Huge enemy
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [frost]}, tactics: {never: [fire rune, cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], size: huge}
      turns:
        - {round: 1, who: Ada, use: "Giant's Might"}
        - {round: 2, who: Ada, action: shove, target: Foe, rolls: {Ada.check: 20, Foe.check: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Foe is prone
---
name: At its own size it cannot shove a Huge enemy
rules: []
party:
  - {name: Ada, class: fighter, subclass: rune knight, level: 3, hp: 100, ac: 15, choices: {runes: [frost]}, tactics: {never: [fire rune, cloud rune, stone rune, storm rune]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], size: huge}
      turns:
        - {round: 2, who: Ada, action: shove, target: Foe}
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: Foe is prone
