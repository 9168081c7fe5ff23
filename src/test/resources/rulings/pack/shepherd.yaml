name: The bear spirit shields all, and helps with Strength
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Heave, range: 30, save: str, dc: 15, condition: prone}]}
      turns:
        - {round: 1, who: Ada, use: Spirit Totem}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, use: Heave, target: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {temp_hp: 7}, Bo: {temp_hp: 7}}
# tells: with advantage
---
name: The hawk spirit gives an attack advantage
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, choices: {spirit: hawk}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Spirit Totem}
        - {round: 1, who: Bo, attack: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Jab, with advantage
---
name: The unicorn spirit heals all with one spell
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, current_hp: 10, choices: {spirit: unicorn}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Spirit Totem}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: cure wounds, target: Ada, rolls: {healing: 1}}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 16}, Bo: {current_hp: 3}}
---
name: Mighty Summoner adds 2 hit points a die
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: conjure animals}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: 47/47
---
name: Guardian Spirit mends a summoned beast
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, choices: {spirit: hawk}}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Foe, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], hp: 900, actions: [{name: Gale, area: 60 ft aura, affects: enemies, damage: 8 cold}]}
      turns:
        - {round: 1, who: Ada, use: Spirit Totem}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: conjure animals}
        - {round: 2, who: Foe, use: Gale, target: Ada}
        - {round: 3, who: Ada}
        - {round: 3, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: regains 5
---
name: Faithful Summons come as it falls
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 60}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: Ada's Polar Bear 4
---
name: The totem stands with far friends, and leaves the druid out
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [10, 0], Cy: [11, 0], Foe: [20, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Spirit Totem}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Cy.initiative: 8, Foe.initiative: 2}
  - expect: {Ada: {temp_hp: 0}, Bo: {temp_hp: 7}, Cy: {temp_hp: 7}}
---
name: The totem stays when the druid walks off
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [15, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Heave, range: 60, save: str, dc: 15, condition: prone}]}
      turns:
        - {round: 1, who: Ada, use: Spirit Totem}
        - {round: 1, who: Ada, action: dash, move: [7, 0]}
        - {round: 1, who: Foe, use: Heave, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: Strength save
# never tells: with advantage
---
name: No summons come for a blow that leaves it standing
rules: []
party:
  - {name: Ada, class: druid, subclass: shepherd, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Blast, range: 120, damage: 59}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: Polar Bear
