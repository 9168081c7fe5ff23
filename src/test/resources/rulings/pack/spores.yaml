name: The halo hurts an enemy that starts its turn within 10 feet
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, resources: {wild-shape: {current: 0}}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Foe.save: 12, Ada.damage: 4}
  - expect: {Foe: {current_hp: 196}}
---
name: It reaches no further
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, resources: {wild-shape: {current: 0}}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [3, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: Halo of Spores
---
name: The symbiote doubles the halo and rots a blow
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Foe.save: 1, Ada.damage: [1, 4], symbiotic-entity: [6, 3]}
  - expect: {Ada: {temp_hp: 8}, Foe: {current_hp: 186}}
---
name: The symbiote goes with its hit points
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 2, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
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
  - expect: {Ada: {current_hp: 56, without: [symbiotic]}}
---
name: A dead humanoid rises, and a dead fiend does not
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, tactics: {never: [halo of spores]}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Orc, hp: 1, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
        - {name: Imp, hp: 1, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: fiend}
      turns:
        - {round: 1, who: Ada, attack: Imp, rolls: {attack: 15}}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 1, who: Imp}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 15}}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
        - {round: 2, who: Imp}
    rolls: {Ada.initiative: 20, Foe.initiative: 14, Orc.initiative: 8, Imp.initiative: 2}
  - expect: {Ada: {resources: {fungal-infestation: 2}}}
# tells: (1/1)
---
name: Spread spores take the place of the halo
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 10, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [2, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Spreading Spores, at: [3, 0]}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: 2d8
# never tells: uses Halo of Spores
---
name: A fungal body takes no critical hit
rules: []
party:
  - {name: Ada, class: druid, subclass: spores, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}, resources: {wild-shape: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 1d4}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 20}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: rolls 1d4
# never tells: 2d4
