name: A bloodied berserker has advantage
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: berserker, name: Foe, initiative: 100, current_hp: 30}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Greataxe}
        - {round: 1, who: Ada}
---
name: A fresh one has none
# never tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: berserker, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Greataxe}
        - {round: 1, who: Ada}
---
name: A goblin with advantage adds a die
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], conditions: [restrained]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: goblin warrior, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Scimitar}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 3, advantage: 4}
  - expect: {Ada: {current_hp: 191}}
---
name: Without it, it doesn't
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: goblin warrior, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Scimitar}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 3}
  - expect: {Ada: {current_hp: 195}}
---
name: A bugbear has advantage with its hammer on what it holds
# tells: It mauls what it holds
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: bugbear warrior, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Grab}
        - {round: 2, who: Foe, attack: Ada, with: Light Hammer}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: 15}
---
name: A mimic's bite is worse on what it holds
# tells: for held
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: mimic, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Pseudopod}
        - {round: 2, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: 15, held: 8}
---
name: A doppelganger has the first round
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: doppelganger, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Slam}
        - {round: 1, who: Ada}
---
name: It hasn't the second
# never tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: doppelganger, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 2, who: Foe, attack: Ada, with: Slam}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
---
name: A blood hawk finishes the bloodied
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 50}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: blood hawk, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Beak}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 8}
  - expect: {Ada: {current_hp: 40}}
---
name: A pirate captain's hit helps its next attack
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: pirate captain, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: [Ada, Ada, Ada]}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
---
name: A captain's aura helps those within 10 feet
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: hobgoblin captain, name: Foe, initiative: 100}, {monster: guard, initiative: 50}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Guard, attack: Ada}
        - {round: 1, who: Ada}
---
name: It fails with the captain
# never tells: steadies
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: hobgoblin captain, name: Foe, initiative: 100, conditions: [stunned]}, {monster: guard, initiative: 50}]
      turns:
        - {round: 1, who: Guard, attack: Ada}
        - {round: 1, who: Ada}
---
name: A gnoll that wounds the bloodied strikes again, once a day
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 50}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: gnoll warrior, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Rend}
        - {round: 2, who: Foe, attack: Ada, with: Rend}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {attack: [15, 15, 15], damage: [1, 1, 1]}
  - expect: {Ada: {current_hp: 41}}
---
name: A hastened clay golem slams three times
# tells: Hasten
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], ac: 40}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: clay golem, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Foe.attack: 2}
---
name: A dragon turtle's bite scalds under water
# never tells: resist
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], conditions: [underwater]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: dragon turtle, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
    rolls: {attack: 15}
---
name: A fire elemental's aura burns as its turn ends
# tells: burning
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: fire elemental, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
    rolls: {damage: [4, 4]}
  - expect: {Ada: {current_hp: 192}}
---
name: An azer's doesn't while it is stunned
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: azer sentinel, name: Foe, initiative: 100, conditions: [stunned]}]
      turns:
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 200}}
---
name: An azer's does otherwise
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: azer sentinel, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada}
    rolls: {damage: 4}
  - expect: {Ada: {current_hp: 196}}
---
name: An aboleth heals as it drains a mind
# tells: Foe regains
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], saves: {int: -20}, ac: 20}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], ac: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: aboleth, name: Foe, initiative: 100, current_hp: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Tentacle}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: 15}
---
name: A death glare drops the weak
# tells: (0/200)
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 20, conditions: [frightened]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: sea hag, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Death Glare, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
---
name: It only hurts the rest
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 21, conditions: [frightened]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: sea hag, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Death Glare, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1, damage: 10}
  - expect: {Ada: {current_hp: 11}}
---
name: A mummy's fist leaves nothing to raise
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 2}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spells: [revivify], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: mummy, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Rotting Fist}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: 15}
  - cast: {who: Bo, spell: revivify, target: Ada}
  - expect: {Ada: {conditions: [dead]}}
---
name: A phase spider's victim is numbed, and stable
# tells: stable
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 2}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: phase spider, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {attack: 15}
  - expect: {Ada: {conditions: [paralyzed]}}
---
name: A solar's bow slays at 100 hit points
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 100}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: solar, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, use: Slaying Bow, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Ada: {conditions: [dead]}}
---
name: Above that it wounds
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], current_hp: 150}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: solar, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, use: Slaying Bow, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {without: [dead]}}
---
name: A worg's bite opens its victim to the next attack
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: worg, name: Foe, initiative: 100}, {monster: guard, initiative: 50}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Bite}
        - {round: 1, who: Guard, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {Foe.attack: 15}
---
name: An ettin's morningstar spoils the next attack
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: ettin, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada, with: Morningstar}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {Foe.attack: 15}
---
name: A dragon casts at will at its own level
# tells: level 3
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: adult black dragon, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, cast: acid arrow, target: Ada}
        - {round: 1, who: Ada}
---
name: A priest's aids share three uses, as bonus actions
# tells: attacks Ada
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: priest, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, cast: bless, target: Foe}
        - {round: 1, who: Foe, attack: Ada, with: Mace}
        - {round: 2, who: Foe, cast: healing word, target: Foe}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
  - expect: {Foe: {resources: {divine-aid: 1}}}
---
name: A mage's Shield comes from its protective magic
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: mage, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 11}
  - expect: {Foe: {current_hp: 81, resources: {protective-magic: 2}}}
---
name: A medusa's gaze takes its action
# tells: uses Petrifying Gaze
# never tells: with Claw
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: medusa, name: Foe, initiative: 100, tactics: {prefer: [petrifying gaze]}}]
      turns:
        - {round: 1, who: Ada}
---
name: A planetar that bursts does so twice
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: planetar, name: Foe, initiative: 100, tactics: {prefer: [holy burst], never: [invisibility]}}]
      turns:
        - {round: 1, who: Ada}
    rolls: {damage: [20, 20], save: [1, 1]}
  - expect: {Ada: {current_hp: 160}}
---
name: An erinyes that opens with its rope swings its sword too
# tells: Entangling Rope
# tells: with Withering Sword
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [0, 1], Foe: [6, 1]}
      enemies: [{monster: erinyes, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Ada}
