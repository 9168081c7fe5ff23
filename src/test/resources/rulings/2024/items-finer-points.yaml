name: A nine lives stealer needs a 20, and no other critical hit
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 5, gear: [nine lives stealer]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 90}
        - {name: Elk, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 90}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Elk]}
        - {round: 1, who: Foe}
        - {round: 1, who: Elk}
    rolls: {attack: [19, 20], nine-lives-stealer: 1}
  - expect: {Foe: {current_hp: "> 0"}, Elk: {current_hp: 0}}
---
name: A javelin's bolt takes one attack of two
# tells: Longsword
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 5, gear: [javelin of lightning]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Bolt of the Javelin, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: An arrow of restraint binds a weak foe, and does it no harm
# tells: arrow-bound
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, weapons: [longbow], gear: [energy bow]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, save: 2}
  - expect: {Foe: {current_hp: 200}}
---
name: It hurts a strong one
# never tells: arrow-bound
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, weapons: [longbow], gear: [energy bow]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [10, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], abilities: {str: 20}}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: A staff of thunder and lightning adds both for a bonus action
# tells: stunned
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [staff of thunder and lightning]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, staff-thunder: [20, 1]}
  - expect: {Ada: {resources: {staff-storm: 0}}}
---
name: Dust of sneezing exhausts
# tells: has run out of air
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [dust of sneezing and choking]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Dust of Sneezing and Choking, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {save: 1}
  - expect: {Foe: {current_hp: 200}}
---
name: A potion's invisibility ends when it deals damage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [potion of invisibility, horn of blasting]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Potion of Invisibility, target: Ada}
        - {round: 1, who: Ada, use: Horn of Blasting, target: Foe}
        - {round: 1, who: Foe}
    rolls: {horn-of-blasting: 90}
  - expect: {Ada: {without: [invisible]}}
---
name: Boots of springing add a leap to a move
# tells: Longsword
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [boots of striding and springing]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [11, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, move: [10, 1]}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: A cloak displaces one who is only incapacitated
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [cloak of displacement], conditions: [incapacitated]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: 2}
  - expect: {Ada: {current_hp: 200}}
---
name: Arcana steers an amulet of the planes
# tells: 8 + 10 = 18
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: wizard, level: 5, abilities: {int: 18}, gear: [amulet of the planes]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Amulet of the Planes}
        - {round: 1, who: Foe}
    rolls: {amulet: 8}
  - expect: {Ada: {current_hp: 200}}
---
name: Athletics breaks iron bands
# tells: iron-bound
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [iron bands]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], skills: {athletics: 10}}
      turns:
        - {round: 1, who: Ada, use: Iron Bands of Binding, target: Foe}
    rolls: {attack: 19, iron-bands: 10}
  - expect: {Foe: {without: [iron-bound]}}
---
name: A friend's blow maddens the bearer of a berserker axe
# tells: axe-mad
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [berserker axe]}
  - {name: Bo, hp: 200, initiative: 50, attacks: [{name: Slap, to_hit: 5, damage: 1 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo, attack: Ada}
        - {round: 1, who: Foe}
    rolls: {attack: 19, berserker-axe: 1}
  - expect: {Ada: {current_hp: 199}}
---
name: A ring of jumping casts Jump
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 4, gear: [ring of jumping]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: jump, target: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {conditions: [bounding]}}
---
name: A manual raises a score past 22
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 20, gear: [manual of gainful exercise]}
steps:
  - expect: {Ada: {abilities: {str: 27}}}
---
name: It lets no increase pass 20
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, subclass: none, styles: [defense], level: 16, gear: [manual of gainful exercise]}
steps:
  - expect: {Ada: {abilities: {str: 22}}}
