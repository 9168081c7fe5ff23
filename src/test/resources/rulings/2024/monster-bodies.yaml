name: A pudding burns from any reach, and pits the weapon
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Mace, to_hit: 5, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: black pudding, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15, damage: 5}
  - expect: {Ada: {current_hp: 195, conditions: [pitted-weapon]}}
---
name: A pitted weapon is harder to hit with
# tells: = 14 against
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Mace, to_hit: 5, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: gray ooze, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Ada, attack: Foe}
    rolls: {attack: [10, 10]}
---
name: A magic one isn't pitted
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Mace, to_hit: 5, damage: 5 bludgeoning, properties: magical}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: gray ooze, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 10}
  - expect: {Ada: {without: [pitted-weapon]}}
---
name: A rust monster pits a sword
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: rust monster, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Antennae on a Weapon, target: Ada}
        - {round: 1, who: Ada}
    rolls: {save: 1}
  - expect: {Ada: {conditions: [pitted-weapon]}}
---
name: It rusts armor, and again when it is hit
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], ac: 18, armor: plate}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: rust monster, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Antennae, target: Ada}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {save: [1, 1], attack: 15}
  - expect: {Ada: {ac: 16}}
---
name: A jelly splits as it is bloodied
# tells: splits in two, with 11
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Mace, to_hit: 5, damage: 30 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: ochre jelly, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15}
---
name: A bloodied troll loses a limb to a deep cut
# tells: Troll Limb
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: troll, name: Foe, initiative: 100, current_hp: 40}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {exhaustion: 1}}
---
name: It grows back as the troll heals
# tells: Troll Limb
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: troll, name: Foe, initiative: 100, current_hp: 40}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Foe}
        - {round: 2, who: Ada}
    rolls: {Ada.attack: 15}
  - expect: {Foe: {exhaustion: 0}}
---
name: A hale troll keeps its limbs
# never tells: Troll Limb
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: troll, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15}
---
name: A hydra heals 20, however many heads grow
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Axe, to_hit: 5, damage: 25 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Axe, to_hit: 5, damage: 25 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: hydra, name: Foe, initiative: -100}]
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15]}
  - expect: {Foe: {current_hp: 154, counters: {heads: 7}}}
---
name: A golem that is no longer bloodied calms down
# tells: berserk
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Spark, to_hit: 5, damage: 20 lightning}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: flesh golem, name: Foe, initiative: 100, current_hp: 60}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Foe}
        - {round: 2, who: Ada}
    rolls: {berserk: 6, Ada.attack: 15}
  - expect: {Foe: {without: [berserk]}}
---
name: A swarm bites from the next square, and less when bloodied
# tells: 1d4
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies: [{monster: swarm of rats, name: Foe, initiative: 100, speed: 0, climb: 0, current_hp: 5}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 15, damage: 4}
  - expect: {Ada: {current_hp: 196}}
---
name: Mending undoes what an ooze did to a sword and to armor
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], ac: 16, armor: chain mail, spells: [mending]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: gray ooze, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: [15, 15]}
  - expect: {Ada: {conditions: [pitted-weapon], ac: 15}}
  - cast: {who: Ada, spell: mending, target: Ada}
  - expect: {Ada: {without: [pitted-weapon], ac: 16}}
---
name: A rust monster answers a blow on the sword of one in no armor
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: rust monster, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15, save: 1}
  - expect: {Ada: {conditions: [pitted-weapon]}}
