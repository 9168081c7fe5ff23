name: A bugbear reaches 10 feet on its turn
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: bugbear,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 194}}
---
name: It guards only 5 feet between turns
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: bugbear,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, move: [5, 0]}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: opportunity
---
name: And strikes at one who leaves those
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: bugbear,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe, move: [2, 0]}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: opportunity
---
name: A centaur's charge of 30 feet
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: centaur,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: hooves
---
name: A centaur's charge of 25 feet
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: centaur,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [6, 0], attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: hooves
---
name: A summer eladrin's Fey Step at level 3
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: eladrin,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Fey Step"}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 197}}
---
name: A summer eladrin's Fey Step at level 2
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 2, hp: 100, ac: 15, species: eladrin,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [5, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Fey Step"}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 200}}
---
name: A winter eladrin's frightens
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: eladrin, choices: {season: winter},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Fey Step", rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Foe is frightened
---
name: A bloodied dhampir's bite heals it
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: dhampir, current_hp: 40,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Vampiric Bite", target: Foe, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 45}}
# tells: with advantage
---
name: A beasthide shifts
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: beasthide shifter,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Shift"}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100, temp_hp: 7..12}}
---
name: An unseen enemy attacks a wildhunt that has shifted
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: wildhunt shifter,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, use: "Shift"}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: with advantage
---
name: An unseen enemy attacks a wildhunt that has not shifted
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: wildhunt shifter,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], conditions: [invisible]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: with advantage
---
name: A longtooth bites once it has shifted
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: longtooth shifter,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Shift"}
        - {round: 2, who: Ada, use: "Fangs", target: Foe, rolls: {attack: 15, damage: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 196}}
---
name: Lucky Footwork with a 2 on a save that is 2 short
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: harengon,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Blast, range: 30, save: dex, dc: 15, damage: 10}]}
      turns:
        - {round: 1, who: Foe, use: "Blast", target: Ada, rolls: {Ada.save: 10, lucky-footwork: 2}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 100}}
---
name: Lucky Footwork with a 1 on a save that is 2 short
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: harengon,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Blast, range: 30, save: dex, dc: 15, damage: 10}]}
      turns:
        - {round: 1, who: Foe, use: "Blast", target: Ada, rolls: {Ada.save: 10, lucky-footwork: 1}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 90}}
---
name: A past life helps a skill
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: reborn,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - {check: {who: Ada, skill: arcana, dc: 15}, rolls: {check: 10}}
  - expect: {Ada: {resources: {past-life: 1}}}
---
name: A simic hybrid grows a carapace at level 5
rules: []
party:
  - {name: Ada, class: rogue, level: 5, species: simic hybrid, abilities: {dex: 16}}
  - {name: Bo, class: rogue, level: 4, species: simic hybrid, abilities: {dex: 16}}
steps:
  - expect: {Ada: {ac: 16}, Bo: {ac: 15}}
---
name: A Mounted Combatant has advantage, and takes an attack on its mount
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 4, hp: 100, ac: 15, feats: [mounted combatant],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      allies: [warhorse]
      mounts: {Ada: Warhorse}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe, attack: Warhorse, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 88}, Warhorse: {current_hp: 19}}
# tells: Sword, with advantage
---
name: It has none against a creature of its mount's size
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 4, hp: 100, ac: 15, feats: [mounted combatant],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      allies: [warhorse]
      mounts: {Ada: Warhorse}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], size: large}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: with advantage
---
name: Unarmed Fighting has a d8 with no shield, in each attack
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 5, hp: 100, ac: 15, weapons: [unarmed strike], shield: none, styles: [unarmed fighting],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [8, 8]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 178}}
---
name: A centaur climbs 5 feet for 25
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: centaur,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [4, 1]}
      max_rounds: 1
      map: ["..L..", "..L.."]
      terrain: {L: {name: ledge, height: 5}}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: climbs 5 feet up (25 feet)
---
name: A swiftstride archer that has shifted
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: swiftstride shifter, weapons: [longbow],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [5, 5], Foe: [6, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Shift"}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Ada moves
---
name: A swiftstride archer that has not shifted
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 3, hp: 100, ac: 15, species: swiftstride shifter, weapons: [longbow],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      positions: {Ada: [5, 5], Foe: [6, 5]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: Ada moves
---
name: A Mounted Combatant's mount takes half of a blast that it fails against
rules: []
party:
  - {name: Ada, class: fighter, subclass: none, level: 4, hp: 100, ac: 15, feats: [mounted combatant],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      allies: [warhorse]
      mounts: {Ada: Warhorse}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Blast, range: 30, save: dex, dc: 15, half: true, damage: 10}]}
      turns:
        - {round: 1, who: Foe, use: "Blast", target: Warhorse, rolls: {Warhorse.save: 1}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Warhorse: {current_hp: 14}}
