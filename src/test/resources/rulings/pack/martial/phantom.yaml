name: A wail follows a Sneak Attack
rules: []
party:
  - {name: Ada, class: rogue, subclass: phantom, level: 5, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, wails-from-the-grave: 6}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4, Two.initiative: 1}
  - expect: {Two: {current_hp: 194}}
---
name: And no plain hit
rules: []
party:
  - {name: Ada, class: rogue, subclass: phantom, level: 5, hp: 100, ac: 15,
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
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
  - expect: {Two: {current_hp: 200}}
---
name: A death gives a trinket
rules: []
party:
  - {name: Ada, class: rogue, subclass: phantom, level: 9, hp: 100, ac: 15, resources: {soul-trinkets: {current: 0}},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], current_hp: 1}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - save: {who: Ada, ability: con, dc: 10}
  - expect: {Ada: {resources: {soul-trinkets: 1}}}
# tells: with advantage
---
name: With no trinket it saves as ever
rules: []
party:
  - {name: Ada, class: rogue, subclass: phantom, level: 9, hp: 100, ac: 15, resources: {soul-trinkets: {current: 0}},
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - save: {who: Ada, ability: con, dc: 10}
# never tells: with advantage
---
name: Ghost Walk
rules: []
party:
  - {name: Ada, class: rogue, subclass: phantom, level: 13, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Ghost Walk"}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: Claw, with disadvantage
---
name: Death's Friend hurts both
rules: []
party:
  - {name: Ada, class: rogue, subclass: phantom, level: 17, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, sneak-attack: 9, wails-from-the-grave: 6}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4, Two.initiative: 1}
  - expect: {Foe: {current_hp: 175}, Two: {current_hp: 194}}
