name: Each of two fears bars the way toward its source
rules: []
party:
  - {name: Ada, hp: 100, initiative: -50, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [6, 0], Orc: [0, 0], Ogre: [10, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, actions: [{name: Roar, range: 120, condition: frightened, affects: enemies, duration: 1 minute}]}
        - {name: Ogre, hp: 100, initiative: 50, tactics: {hold_position: true}, actions: [{name: Roar, range: 120, condition: frightened, affects: enemies, duration: 1 minute}]}
      turns:
        - {round: 1, who: Orc, use: Roar, target: Ada}
        - {round: 1, who: Ogre, use: Roar, target: Ada}
        - {round: 1, who: Ada, move: [9, 0], attack: Ogre}
  - expect: {Ogre: {current_hp: 100}}
---
name: One fear leaves the other way open
rules: []
party:
  - {name: Ada, hp: 100, initiative: -50, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [6, 0], Orc: [0, 0], Ogre: [10, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 100, tactics: {hold_position: true}, actions: [{name: Roar, range: 120, condition: frightened, affects: enemies, duration: 1 minute}]}
        - {name: Ogre, hp: 100, initiative: 50, tactics: {hold_position: true}, actions: [{name: Roar, range: 120, condition: frightened, affects: enemies, duration: 1 minute}]}
      turns:
        - {round: 1, who: Orc, use: Roar, target: Ada}
        - {round: 1, who: Ogre}
        - {round: 1, who: Ada, move: [9, 0], attack: Ogre, rolls: {attack: 10}}
  - expect: {Ogre: {current_hp: 95}}
---
name: A sleeper who has just woken has no weapon for an opportunity attack
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sleep], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [11, 0], Orc: [12, 0], Chief: [23, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], current_hp: 10}
        - {name: Chief, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: sleep, at: [12, 0], rolls: {pool: 10}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
        - {round: 1, who: Bo, move: [7, 0]}
        - {round: 1, who: Orc}
  - expect: {Bo: {current_hp: 100}}
---
name: It still has its bite
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sleep], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [11, 0], Orc: [12, 0], Chief: [23, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Bite, to_hit: 50, damage: 5 bludgeoning}], current_hp: 10}
        - {name: Chief, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: sleep, at: [12, 0], rolls: {pool: 10}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
        - {round: 1, who: Bo, move: [7, 0], rolls: {Orc.attack: 10}}
        - {round: 1, who: Orc}
  - expect: {Bo: {current_hp: 95}}
---
name: It has picked its weapon up on its turn
rules: []
party:
  - {name: Ada, hp: 100, initiative: 70, tactics: {hold_position: true}, spell_dc: 40, saves: {con: 50}, spells: [sleep], slots: {1: 1}}
  - {name: Bo, hp: 100, initiative: 45, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      map: ["........................"]
      positions: {Ada: [0, 0], Bo: [11, 0], Orc: [12, 0], Chief: [23, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: 20, tactics: {hold_position: true}, attacks: [{name: Club, to_hit: 50, damage: 5 bludgeoning}], current_hp: 10}
        - {name: Chief, hp: 100, initiative: 20, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: sleep, at: [12, 0], rolls: {pool: 10}}
        - {round: 1, who: Bo, attack: Orc, rolls: {attack: 10}}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 10}}
  - expect: {Bo: {current_hp: 95}}
