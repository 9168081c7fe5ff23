name: Sap hinders the next attack
# tells: disadvantage (sapped)
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [longsword]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: [15, 15]}
---
name: A miss saps nothing
# never tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [longsword]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: [2, 15]}
---
name: A hero with no mastery has none
# tells: Mace
# never tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: Only the first kinds are mastered
# tells: Mace
# never tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: rogue, level: 1, weapons: [rapier, shortbow, mace]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Mace}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: A magic weapon has its kind's mastery
# tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [+1 longsword]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: Slow takes 10 feet
# tells: hobbled
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [club]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: Vex gives the next attack advantage, once
# tells: Vex gives advantage
# tells: no longer vexed
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 11, weapons: [rapier], subclass: none}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe, Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 1, 1]}
---
name: Topple calls for a save
# tells: against DC 13
# tells: Foe is prone
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [maul]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15, topple: 12}
---
name: A save keeps it up
# never tells: prone.
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [maul]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15, topple: 13}
---
name: Push moves 10 feet
# tells: pushed to [3, 1]
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [warhammer]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: A huge creature isn't pushed
# never tells: pushed
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [warhammer]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], size: huge}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: Graze deals the modifier on a miss
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [greatsword]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 2}
  - expect: {Foe: {current_hp: 197}}
---
name: A graze by a plain sword isn't magical
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [greatsword]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], resistances: [nonmagical]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: 2}
  - expect: {Foe: {current_hp: 199}}
---
name: Cleave strikes a second, with no modifier
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [greataxe]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {attack: [15, 15], damage: [6, 6]}
  - expect: {Foe: {current_hp: 191}, Imp: {current_hp: 194}}
---
name: It doesn't reach one that stands apart
# never tells: cleaves
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [greataxe]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..............", "..............", "..............", ".............."]
      positions: {Ada: [0, 1], Foe: [1, 1], Imp: [3, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Imp, hp: 200, ac: 10, cr: 5, initiative: -50, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
        - {round: 1, who: Imp}
    rolls: {attack: 15}
---
name: Nick leaves the bonus action
# tells: regains
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 1, styles: [defense], weapons: [scimitar, scimitar], current_hp: 100}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Ada, use: Second Wind}
        - {round: 1, who: Ada, use: Off-hand Scimitar, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15], damage: [3, 3]}
  - expect: {Foe: {current_hp: 191}}
---
name: A monster may be given a mastery
# tells: Ada is sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: wizard, level: 1}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 15, damage: 2 slashing, properties: [sap]}]}
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
    rolls: {attack: 19}
---
name: Tactical Master saps one that is down already
# tells: sapped
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 9, weapons: [maul]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], conditions: [prone]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 15]}
