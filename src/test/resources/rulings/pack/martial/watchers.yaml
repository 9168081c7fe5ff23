name: Watcher's Will
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 3, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Watcher's Will", target: [Ada, Bo]}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
  - save: {who: Bo, ability: int, dc: 10}
# tells: with advantage
---
name: Abjure the Extraplanar turns an aberration and no giant
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 3, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], type: aberration}
        - {name: Two, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], type: giant}
      turns:
        - {round: 1, who: Ada, use: "Abjure the Extraplanar", rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
        - {round: 1, who: Two}
    rolls: {Ada.initiative: 20, Foe.initiative: 12, Two.initiative: 4}
# tells: Foe is turned
# never tells: Two is turned
---
name: Aura of the Sentinel from 10 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [2, 0], Foe: [0, 9]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# tells: Bo (15)
---
name: Aura of the Sentinel from 15 feet
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 7, hp: 100, ac: 15, without: [divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      positions: {Ada: [0, 0], Bo: [3, 0], Foe: [0, 9]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# tells: Bo (12)
---
name: Vigilant Rebuke after a save of 19
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 15, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Glare, range: 30, save: int, dc: 15, damage: 2}]}
      turns:
        - {round: 1, who: Foe, use: "Glare", target: Ada, rolls: {Ada.save: 19, Ada.damage: 4}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 193}}
---
name: Vigilant Rebuke after a save of 1
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 15, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], actions: [{name: Glare, range: 30, save: int, dc: 15, damage: 2}]}
      turns:
        - {round: 1, who: Foe, use: "Glare", target: Ada, rolls: {Ada.save: 1}}
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 200}}
---
name: Mortal Bulwark banishes a fiend
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], type: fiend}
      turns:
        - {round: 1, who: Ada, use: "Mortal Bulwark"}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 15, mortal-bulwark: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: with advantage
# tells: sent back
---
name: And not a giant
rules: []
party:
  - {name: Ada, class: paladin, subclass: watchers, level: 20, hp: 100, ac: 15, without: [divine smite, improved divine smite],
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16},
     attacks: [{name: Sword, to_hit: 0, damage: 10 slashing, properties: [finesse]}], multiattack: [{Sword: 1}]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}], type: giant}
      turns:
        - {round: 1, who: Ada, use: "Mortal Bulwark"}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# never tells: with advantage
# never tells: sent back
