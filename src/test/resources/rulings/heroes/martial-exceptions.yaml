name: Danger Sense gives advantage
rules: []
party:
  - {name: Ada, class: barbarian, subclass: none, level: 2, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - save: {who: Ada, ability: dex, dc: 10}
# tells: with advantage
---
name: It does nothing for the deafened
rules: []
party:
  - {name: Ada, class: barbarian, subclass: none, level: 2, hp: 100, ac: 15, conditions: [deafened],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - save: {who: Ada, ability: dex, dc: 10}
# never tells: with advantage
---
name: A rage does nothing in heavy armor
rules: []
party:
  - {name: Ada, class: barbarian, subclass: none, level: 2, hp: 100, ac: 15, armor: plate,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Rage", attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {current_hp: 88}, Foe: {current_hp: 190}}
---
name: A fighter who is also a barbarian wears half plate
rules: []
party:
  - {name: Ada, classes: [{class: fighter, level: 5}, barbarian], abilities: {dex: 10}, styles: []}
steps:
  - expect: {Ada: {ac: 17}}
---
name: Mindless Rage only suspends a fear
rules: []
party:
  - {name: Ada, class: barbarian, subclass: berserker, level: 6, hp: 100, ac: 15, conditions: [poisoned, charmed],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Rage"}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {conditions: [charmed]}}
---
name: Intimidating Presence is kept up with no new save
rules: []
party:
  - {name: Ada, class: barbarian, subclass: berserker, level: 10, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Intimidating Presence", target: Foe, rolls: {Foe.save: 1}}
        - {round: 2, who: Ada, use: "Intimidating Presence", target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 200}}
# tells: without a roll
---
name: Step of the Wind can disengage
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 2, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Step of the Wind to disengage"}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {resources: {ki: 1}}}
# tells: Ada disengages
---
name: A monk in armor has no Martial Arts strike
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 1, hp: 100, ac: 15, armor: leather,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Ada attacks
# never tells: Martial Arts
---
name: One without armor has
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 1, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Martial Arts
---
name: An open hand takes the reactions of one who is down already
rules: []
party:
  - {name: Ada, class: monk, subclass: open hand, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], conditions: [prone]}
      turns:
        - {round: 1, who: Ada, attack: Foe, use: Flurry of Blows, target: Foe, rolls: {attack: [15, 15, 15]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: off-balance
---
name: A monk whose weapon is its fists strikes twice with its own die
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 5, hp: 100, ac: 15, weapons: [unarmed strike, "crossbow, light"], without: [stunning strike],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: [15, 15], damage: [6, 6]}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 182}}
---
name: An aura suspends the fear of an ally whom the paladin comes up to
rules: []
party:
  - {name: Ada, class: paladin, subclass: none, level: 10, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Scare, range: 100, condition: frightened, duration: 1 minute}]}
      turns:
        - {round: 1, who: Foe, use: "Scare", target: Bo}
        - {round: 1, who: Ada, move: [4, 0]}
        - {round: 1, who: Bo, attack: Foe}
    rolls: {Foe.initiative: 20, Ada.initiative: 12, Bo.initiative: 4}
# tells: Bo is not frightened
# never tells: with disadvantage
---
name: From 15 feet it does not
rules: []
party:
  - {name: Ada, class: paladin, subclass: none, level: 10, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Scare, range: 100, condition: frightened, duration: 1 minute}]}
      turns:
        - {round: 1, who: Foe, use: "Scare", target: Bo}
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Bo, attack: Foe}
    rolls: {Foe.initiative: 20, Ada.initiative: 12, Bo.initiative: 4}
# tells: with disadvantage
# never tells: is not frightened
---
name: Aura of Devotion suspends all of what charms an ally
rules: []
party:
  - {name: Ada, class: paladin, subclass: devotion, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [6, 0], Foe: [7, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Entrance, range: 100, condition: {name: entranced, includes: [charmed, incapacitated]}}]}
      turns:
        - {round: 1, who: Foe, use: "Entrance", target: Bo}
        - {round: 1, who: Ada, move: [4, 0]}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 15}}
    rolls: {Foe.initiative: 20, Ada.initiative: 12, Bo.initiative: 4}
  - expect: {Foe: {current_hp: 197}}
---
name: Foe Slayer adds Wisdom to a hit on a favored enemy
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 20, hp: 100, ac: 15, choices: {favored_enemy: [giant]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], type: giant}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 187}}
---
name: Or turns a miss by 3
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 20, hp: 100, ac: 15, choices: {favored_enemy: [giant]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], type: giant}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 12}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 190}}
---
name: But not against another enemy
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 20, hp: 100, ac: 15, choices: {favored_enemy: [giant]},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 12}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 200}}
---
name: Feral Senses help its attack on the invisible, and not its defense
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 18, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Claw, with advantage
# never tells: with disadvantage
---
name: Blindsense finds the hidden, but does not see them
rules: []
party:
  - {name: Ada, class: rogue, subclass: none, level: 14, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], conditions: [invisible, hidden]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: hears where Foe is
# tells: with disadvantage
---
name: Stroke of Luck makes a check a 20
rules: []
party:
  - {name: Ada, class: rogue, subclass: none, level: 20, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - {check: {who: Ada, ability: str, dc: 23}, rolls: {check: 2}}
  - expect: {Ada: {resources: {stroke-of-luck: 0}}}
---
name: It is kept when even a 20 would fail
rules: []
party:
  - {name: Ada, class: rogue, subclass: none, level: 20, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - {check: {who: Ada, ability: str, dc: 24}, rolls: {check: 2}}
  - expect: {Ada: {resources: {stroke-of-luck: 1}}}
---
name: A thief climbs 10 feet for 10
rules: []
party:
  - {name: Ada, class: rogue, subclass: thief, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [4, 1]}
      max_rounds: 1
      map: ["..L..", "..L.."]
      terrain: {L: {name: ledge, height: 10}}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: climbs 10 feet up (10 feet)
---
name: Another rogue pays 20
rules: []
party:
  - {name: Ada, class: rogue, subclass: none, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [1, 0], Foe: [4, 1]}
      max_rounds: 1
      map: ["..L..", "..L.."]
      terrain: {L: {name: ledge, height: 10}}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: climbs 10 feet up (20 feet)
---
name: A monk of level 9 runs across the water
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 9, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [8, 1]}
      max_rounds: 1
      map: [".WWWWW...", "#######.."]
      terrain: {W: {name: pond, water: true}}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [5, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: (25 feet)
---
name: A monk of level 8 swims the water
rules: []
party:
  - {name: Ada, class: monk, subclass: none, level: 8, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [8, 1]}
      max_rounds: 1
      map: [".WWWWW...", "#######.."]
      terrain: {W: {name: pond, water: true}}
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: (30 feet)
---
name: A wizard and cleric wards with its Wisdom
rules: []
party:
  - {name: Ada, classes: [{class: wizard, level: 3}, cleric], abilities: {int: 14, wis: 18}, spells: [sanctuary]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: DC 14
---
name: Whatever its Intelligence is
rules: []
party:
  - {name: Ada, classes: [{class: wizard, level: 3}, cleric], abilities: {int: 14, wis: 10}, spells: [sanctuary]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: sanctuary, target: Ada}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: DC 10
---
name: Camouflage at level 10
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 10, hp: 100, ac: 15, conditions: [camouflaged],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - {check: {who: Ada, skill: stealth}, rolls: {check: 5}}
# tells: 5 + 17 = 22
---
name: Camouflage at level 9
rules: []
party:
  - {name: Ada, class: ranger, subclass: none, level: 9, hp: 100, ac: 15, conditions: [camouflaged],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - {check: {who: Ada, skill: stealth}, rolls: {check: 5}}
# tells: 5 + 7 = 12
---
name: Supreme Sneak after 15 feet
rules: []
party:
  - {name: Ada, class: rogue, subclass: thief, level: 9, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [0, 9]}
      max_rounds: 1
      light: dark
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Cunning Hide", move: [3, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: for hide, with advantage
---
name: Supreme Sneak after 20 feet
rules: []
party:
  - {name: Ada, class: rogue, subclass: thief, level: 9, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [0, 9]}
      max_rounds: 1
      light: dark
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Cunning Hide", move: [4, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: (Stealth)
# never tells: with advantage
---
name: A thief of level 13 reads a scroll that is for wizards
rules: []
party:
  - {name: Ada, class: rogue, subclass: thief, level: 13, hp: 100, ac: 15, gear: [scroll of magic missile],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 185..194}}
