name: A familiar's help gives advantage, and it flies out of reach again
# tells: Ada's Owl helps, by distracting Ogre.
# tells: Ada attacks Ogre with Longsword, with advantage
# never tells: attacks Ada's Owl
# never tells: Talons
rules: []
party: [{name: Ada, class: fighter, level: 5, companions: [{monster: owl, familiar: true}]}]
steps:
  - fight: {distance: 20, max_rounds: 3, enemies: [{monster: ogre, hp: 300, tactics: {target: weakest}, attacks: [{name: Club, to_hit: 0, damage: 1}]}]}
    rolls: {Ada's Owl.initiative: 20, Ada.initiative: 10, Ogre.initiative: 1}
  - expect: {Ada's Owl: {current_hp: 1}}
---
name: A familiar that would be struck as it left keeps away
# never tells: helps
# never tells: attacks Ada's Cat
rules: []
party: [{name: Ada, class: fighter, level: 5, companions: [{monster: cat, familiar: true}]}]
steps:
  - fight: {distance: 20, max_rounds: 3, enemies: [{monster: ogre, hp: 300, attacks: [{name: Club, to_hit: 0, damage: 1}]}]}
  - expect: {Ada's Cat: {current_hp: 2}}
---
name: A familiar can't be made to attack
# tells: a familiar can't attack
rules: []
party: [{name: Ada, hp: 9, companions: [{name: Pip, monster: owl, familiar: true}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Orc, hp: 9}], turns: [{round: 1, who: Pip, use: talons, target: Orc}]}
  - expect: {Orc: {current_hp: 9}}
---
name: A fight is lost when only a familiar is left
# tells: The party is defeated after 1 round.
rules: []
party: [{name: Ada, hp: 9, companions: [{monster: owl, familiar: true}]}]
steps:
  - fight:
      map: none
      on_defeat: captured
      enemies: [{name: Orc, hp: 50, attacks: [{name: Axe, to_hit: 20, damage: 9 slashing}]}]
      turns: [{round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}]
  - expect: {Ada: {current_hp: 0}}
---
name: A beast fights on when its master has fallen
# tells: The party wins
rules: []
party: [{name: Ada, hp: 9, companions: [wolf]}]
steps:
  - fight:
      map: none
      enemies: [{name: Orc, hp: 5, attacks: [{name: Axe, to_hit: 20, damage: 9 slashing}]}]
      turns: [{round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}]
    rolls: {Orc.initiative: 20, Ada's Wolf.initiative: 1, Ada.initiative: 1, Ada's Wolf.attack: 15, Ada's Wolf.damage: 4}
  - expect: {Orc: {conditions: [dead]}}
---
name: A companion is not of the party, rests with it, and dies at 0 hit points
rules: []
party: [{name: Ada, hp: 20, companions: [{name: Fang, monster: wolf}]}]
steps:
  - damage: {who: party, amount: 5}
  - damage: {who: Fang, amount: 3}
  - expect: {Ada: {current_hp: 15}, Fang: {current_hp: 8}}
  - rest: long
  - expect: {Fang: {current_hp: 11}}
  - damage: {who: Fang, amount: 11}
  - expect: {Fang: {conditions: [dead]}}
---
name: A steed can be ridden, at its own speed
# tells: Ada moves from [0, 0] to [12, 0]
# never tells: Ada dashes
rules: []
party: [{name: Ada, hp: 20, companions: [{name: Ember, monster: warhorse}]}]
steps:
  - fight: {max_rounds: 1, distance: 200, mounts: {Ada: Ember}, enemies: [{name: Orc, hp: 50}], positions: {Ada: [0, 0]},
            turns: [{round: 1, who: Ada, move: [12, 0]}]}
  - expect: {Ada: {current_hp: 20}}
---
name: An enemy's companion is an enemy
# tells: Orc's Wolf attacks Ada
rules: []
party: [{name: Ada, hp: 90}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Orc, hp: 9, companions: [wolf]}]}
    rolls: {attack: 15, damage: 4}
  - expect: {Ada: {current_hp: 84}}
---
name: A ranger's beast comes with its third level, and not before
# tells: joins Kes
# tells: Companion attacks Late
# never tells: Companion attacks Early
rules: []
party: [{name: Kes, class: ranger, level: 2, subclass: beast master}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Early, hp: 200}]}
  - level_up: Kes
  - fight: {map: none, max_rounds: 1, enemies: [{name: Late, hp: 200}]}
---
name: A familiar comes with the Pact of the Chain
# tells: Wren's Imp joins Wren
rules: []
party: [{name: Wren, class: warlock, level: 1, choices: {pact: chain}}]
steps:
  - level_up: Wren
  - level_up: Wren
  - level_up: Wren
  - expect: {Wren's Imp: {current_hp: 10}}
