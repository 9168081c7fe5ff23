name: Intimidating Presence ends beyond 60 feet
rules: []
party:
  - {name: Ada, class: barbarian, level: 10, initiative: 50}
steps:
  - fight:
      map: ['....................']
      positions: {Ada: [0, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, speed: 60, saves: {wis: -30}}]
      turns:
        - {round: 1, who: Ada, use: Intimidating Presence, target: Foe}
        - {round: 1, who: Foe, move: [13, 0]}
  - expect: {Foe: {without: [frightened]}}
---
name: At 60 it holds
rules: []
party:
  - {name: Ada, class: barbarian, level: 10, initiative: 50}
steps:
  - fight:
      map: ['....................']
      positions: {Ada: [0, 0], Foe: [6, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, speed: 60, saves: {wis: -30}}]
      turns:
        - {round: 1, who: Ada, use: Intimidating Presence, target: Foe}
        - {round: 1, who: Foe, move: [12, 0]}
  - expect: {Foe: {conditions: [frightened]}}
---
name: It needs one who can see or hear the barbarian
rules: []
party:
  - {name: Ada, class: barbarian, level: 10, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, saves: {wis: -30}, conditions: [blinded, deafened]}]
      turns:
        - {round: 1, who: Ada, use: Intimidating Presence, target: Foe}
        - {round: 1, who: Foe}
# never tells: is frightened
---
name: Feral Instinct is no help to one who won't rage
rules: []
party:
  - {name: Ada, class: barbarian, level: 7, initiative: 50, tactics: {never: [rage]}}
steps:
  - fight:
      map: none
      surprised: [party]
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe}
# never tells: attacks
---
name: A monk in armor strikes as anyone does
rules: []
party:
  - {name: Ada, class: monk, level: 1, initiative: 50, abilities: {str: 10, dex: 16, wis: 10}, armor: leather}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 199}}
---
name: Its staff goes by Strength then
rules: []
party:
  - {name: Ada, class: monk, level: 1, initiative: 50, abilities: {str: 10, dex: 16, wis: 10}, armor: leather}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 196}}
---
name: A longsword earns no Martial Arts strike
rules: []
party:
  - {name: Ada, class: monk, level: 1, initiative: 50, weapons: [longsword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Ada, use: Martial Arts, target: Foe}
        - {round: 1, who: Foe}
# tells: no monk's weapon
---
name: A shortsword does
rules: []
party:
  - {name: Ada, class: monk, level: 1, initiative: 50, weapons: [shortsword]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Ada, use: Martial Arts, target: Foe}
        - {round: 1, who: Foe}
# tells: Unarmed Strike
---
name: An open hand may push instead
rules: []
party:
  - {name: Ada, class: monk, level: 3, initiative: 50, choices: {open_hand: push}}
steps:
  - fight:
      map: ['....................']
      positions: {Ada: [0, 0], Foe: [1, 0]}
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, saves: {str: -30}}]
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.attack: [15, 15]}
# tells: pushed
# never tells: prone
---
name: Diamond Soul adds to a death save
rules: []
party:
  - {name: Ada, class: monk, level: 14, initiative: 50, current_hp: 0, resources: {ki: 0}}
  - {name: Bo, initiative: -90, hp: 9}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {Ada.death-save: 5}
# tells: success
---
name: At level 13 nothing does
rules: []
party:
  - {name: Ada, class: monk, level: 13, initiative: 50, current_hp: 0, resources: {ki: 0}}
  - {name: Bo, initiative: -90, hp: 9}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
    rolls: {Ada.death-save: 5}
# tells: fail
---
name: Ki isn't kept back when a short rest comes next
rules: []
party:
  - {name: Ada, class: monk, level: 6, initiative: 50, resources: {ki: 2}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15}}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 1}}}
  - rest: short
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
---
name: It is when another fight comes first
rules: []
party:
  - {name: Ada, class: monk, level: 6, initiative: 50, resources: {ki: 2}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15}}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {ki: 2}}}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - rest: short
---
name: Relentless Rage holds in heavy armor
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, initiative: 50, armor: plate, hp: 50, saves: {con: 30}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Rage, attack: Foe}
        - {round: 1, who: Foe}
  - damage: {who: Ada, amount: 60, type: slashing}
  - expect: {Ada: {current_hp: 1}}
---
name: But not without a rage
rules: []
party:
  - {name: Ada, class: barbarian, level: 11, initiative: 50, armor: plate, hp: 50, saves: {con: 30}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - damage: {who: Ada, amount: 60, type: slashing}
  - expect: {Ada: {current_hp: 0}}
---
name: A net holds a Large creature from afar
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, weapons: [net]}
steps:
  - fight:
      distance: 15
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, size: large}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Net, rolls: {attack: 19}}
        - {round: 1, who: Foe}
# tells: is restrained
---
name: But no Huge one
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, weapons: [net]}
steps:
  - fight:
      distance: 15
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, size: huge}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Net, rolls: {attack: 19}}
        - {round: 1, who: Foe}
# never tells: is restrained
---
name: A net does no harm
rules: []
party:
  - {name: Ada, class: fighter, level: 1, initiative: 50, weapons: [net]}
  - {name: Bo, initiative: -90, hp: 9}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, attacks: [{name: Hit, to_hit: 50, damage: 13 slashing}]}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Net, rolls: {attack: 19}}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 10}}
        - {round: 1, who: Bo}
  - expect: {Foe: {current_hp: 200}}
