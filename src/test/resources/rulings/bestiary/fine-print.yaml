name: "A save against a ghost that fails by 5 ages a creature, and a day later that is for good"
rules: []
party: [{name: A, hp: 200, initiative: -20, age: 20, spells: [greater restoration], slots: {5: 1}, tactics: {never: [greater restoration]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Horrifying Visage, rolls: {save: 8, aging: 3}}
        - {round: 1, who: A}
  - expect: {A: {age: 50}}
  - wait: 25 hours
  - cast: {who: A, spell: greater restoration}
  - expect: {A: {age: 50}}
---
name: "Within the day the years can be given back"
rules: []
party: [{name: A, hp: 200, initiative: -20, age: 20, spells: [greater restoration], slots: {5: 1}, tactics: {never: [greater restoration]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Horrifying Visage, rolls: {save: 8, aging: 3}}
        - {round: 1, who: A}
  - cast: {who: A, spell: greater restoration}
  - wait: 25 hours
  - expect: {A: {age: 20}}
---
name: "A save that fails by 4 takes no years"
rules: []
party: [{name: A, hp: 200, initiative: -20, age: 20, spells: [greater restoration], slots: {5: 1}, tactics: {never: [greater restoration]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Horrifying Visage, rolls: {save: 9}}
        - {round: 1, who: A}
  - expect: {A: {age: 20}}
---
name: "A ghost's host makes one attack"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, multiattack: {Hit: 3}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}], saves: {cha: -30}}
  - {name: B, hp: 200, initiative: -40}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ghost, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Possession, target: A}
        - {round: 1, who: B}
    rolls: {A.attack: 15}
  - expect: {B: {current_hp: 190}}
---
name: "A cleric turns a ghost out of its host"
rules: []
party:
  - {name: A, hp: 200, initiative: -40, attacks: [{name: Hit, to_hit: 50, damage: 10 force}], saves: {cha: -30}}
  - {name: B, class: cleric, level: 2, hp: 50, initiative: 0}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ghost, name: M, initiative: 50, saves: {wis: -30}}]
      turns:
        - {round: 1, who: M, use: Possession, target: A}
    rolls: {A.attack: 15}
  - expect: {B: {current_hp: 50}, M: {current_hp: 35}}
---
name: "Nothing is left to revive of one that a gibbering mouther kills"
rules: []
party:
  - {name: A, hp: 2, initiative: -20}
  - {name: B, hp: 200, spells: [revivify], slots: {3: 1}, tactics: {never: [revivify]}}
steps:
  - fight:
      max_rounds: 1
      map: ["..............................", "..............................", ".............................."]
      positions: {M: [1, 0], A: [0, 0], B: [29, 0]}
      enemies: [{monster: gibbering mouther, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Bites, rolls: {attack: 15, damage: 10}}
        - {round: 1, who: B}
  - cast: {who: B, spell: revivify, target: A}
  - expect: {A: {conditions: [dead]}}
---
name: "An ogre leaves a body"
rules: []
party:
  - {name: A, hp: 2, initiative: -20}
  - {name: B, hp: 200, spells: [revivify], slots: {3: 1}, tactics: {never: [revivify]}}
steps:
  - fight:
      max_rounds: 1
      map: ["..............................", "..............................", ".............................."]
      positions: {M: [1, 0], A: [0, 0], B: [29, 0]}
      enemies: [{monster: ogre, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Greatclub, rolls: {attack: 15, damage: 10}}
        - {round: 1, who: B}
  - cast: {who: B, spell: revivify, target: A}
  - expect: {A: {without: [dead]}}
---
name: "A swarm gains no temporary hit points"
rules: []
party:
  - {monster: swarm of rats, name: A}
  - {monster: rat, name: B}
steps:
  - heal: {who: party, amount: 5, temporary: true}
  - expect: {A: {temp_hp: 0}, B: {temp_hp: 5}}
---
name: "A unicorn casts in silence"
rules: []
party: [{name: A, hp: 200, initiative: 90, spells: [silence], slots: {2: 1}, saves: {str: -30}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: A, has: restrained}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: unicorn, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: A, cast: silence, target: M}
        - {round: 1, who: M, cast: entangle, target: A}
  - expect: {A: {current_hp: 199}}
---
name: "A gelatinous cube moves again as it engulfs"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {dex: -30}}]
steps:
  - fight:
      max_rounds: 1
      distance: 35
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {damage: 5}
  - expect: {A: {current_hp: 195}}
---
name: "But no further than its speed"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {dex: -30}}]
steps:
  - fight:
      max_rounds: 1
      distance: 40
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "Under water an octopus hides in its ink, and a spell that needs sight can't find it"
rules: []
party: [{name: A, hp: 200, initiative: -20, spells: [magic missile], slots: {1: 1}, tactics: {hold_position: true}}]
steps:
  - fight:
      max_rounds: 1
      distance: 30
      enemies: [{monster: giant octopus, name: M, initiative: 50, tactics: {prefer: [Ink Cloud], never: [Tentacles], hold_position: true}, speed: 0, swim: 0, conditions: [underwater]}]
      turns:
        - {round: 1, who: M, use: Ink Cloud, target: M}
  - expect: {A: {resources: {slot-1: 1}}}
---
name: "On land it has no ink"
rules: []
party: [{name: A, hp: 200, initiative: -20, spells: [magic missile], slots: {1: 1}, tactics: {hold_position: true}}]
steps:
  - fight:
      max_rounds: 1
      distance: 30
      enemies: [{monster: giant octopus, name: M, initiative: 50, tactics: {prefer: [Ink Cloud], never: [Tentacles], hold_position: true}, speed: 0, swim: 0}]
  - expect: {A: {resources: {slot-1: 0}}}
---
name: "Half a black pudding is Medium"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Claw, to_hit: 50, damage: 1 slashing}], actions: [{name: Zap, takes: bonus, damage: 5 force, only: {max_size: medium}}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: black pudding, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
        - {round: 1, who: A, use: Zap, target: M}
  - expect: {M: {current_hp: at most 41}}
---
name: "A grounded wyvern bites where it would have clawed"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: 50}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: wyvern, name: M, initiative: 50, fly: 0, attacks: [{name: Bite, to_hit: 50, damage: 1 piercing}, {name: Claws, to_hit: 50, damage: 20 slashing}, {name: Stinger, to_hit: 50, damage: 30 piercing}]}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: [15, 15]}
  - expect: {A: {current_hp: 169}}
---
name: "On the wing it claws"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: 50}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: wyvern, name: M, initiative: 50, attacks: [{name: Bite, to_hit: 50, damage: 1 piercing}, {name: Claws, to_hit: 50, damage: 20 slashing}, {name: Stinger, to_hit: 50, damage: 30 piercing}]}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: [15, 15]}
  - expect: {A: {current_hp: 150}}
---
name: "A dragon with nobody in sight spends a legendary action to look"
rules: []
party: [{name: A, hp: 200, initiative: 90, conditions: [hidden, invisible], tactics: {hold_position: true}}]
steps:
  - fight:
      max_rounds: 1
      distance: 100
      enemies: [{monster: adult red dragon, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M}
    rolls: {search: 20}
  - expect: {A: {without: [hidden]}}
---
name: "The deaf don't heed a knight"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 15}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: knight, name: M, initiative: 50}, {monster: guard, name: N, initiative: 40, conditions: [deafened]}]
      turns:
        - {round: 1, who: M, use: Leadership}
        - {round: 1, who: N, attack: A, rolls: {attack: 11}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 200}}
---
name: "On a 5, one who hears a mouther wanders off"
rules: []
party: [{name: A, hp: 200, initiative: 90, saves: {wis: -30}}]
steps:
  - fight:
      max_rounds: 1
      map: ["EE......"]
      terrain: {E: exit}
      positions: {A: [4, 0], M: [7, 0]}
      triggers: [{when: {reaches: {who: A, place: exit}}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: gibbering mouther, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M}
    rolls: {gibbering: 5, direction: 7}
  - expect: {A: {current_hp: 199}}
---
name: "One that a shadow kills can be raised at once"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, abilities: {str: 1}}
  - {name: B, hp: 200, spells: [raise dead], slots: {5: 1}, tactics: {never: [raise dead]}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: shadow, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: B}
  - wait: 1 hour
  - cast: {who: B, spell: raise dead, target: A}
  - expect: {A: {without: [dead]}}
---
name: "Hours later it has risen, and can't be"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, abilities: {str: 1}}
  - {name: B, hp: 200, spells: [raise dead], slots: {5: 1}, tactics: {never: [raise dead]}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: shadow, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, rolls: {attack: 15}}
        - {round: 1, who: B}
  - wait: 4 hours
  - cast: {who: B, spell: raise dead, target: A}
  - expect: {A: {conditions: [dead]}}
---
name: "A flesh golem's maker calms it with a 15"
rules: []
party:
  - {monster: flesh golem, name: G, current_hp: 30, initiative: -20, conditions: [berserk]}
  - {name: A, hp: 200, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      distance: 60
      enemies: [{name: Post, hp: 500, speed: 0, initiative: -50}]
      turns:
        - {round: 1, who: A, action: calm, target: G, rolls: {check: 15}}
        - {round: 1, who: G}
  - expect: {G: {without: [berserk]}}
---
name: "A flesh golem's maker fails to calm it with a 14"
rules: []
party:
  - {monster: flesh golem, name: G, current_hp: 30, initiative: -20, conditions: [berserk]}
  - {name: A, hp: 200, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      distance: 60
      enemies: [{name: Post, hp: 500, speed: 0, initiative: -50}]
      turns:
        - {round: 1, who: A, action: calm, target: G, rolls: {check: 14}}
        - {round: 1, who: G}
  - expect: {G: {conditions: [berserk]}}
---
name: "An antimagic field stills animated armor"
rules: []
party: [{name: A, hp: 200, initiative: 90, ac: 1, spells: [antimagic field], slots: {8: 1}}]
steps:
  - fight:
      max_rounds: 1
      distance: 5
      triggers: [{when: {who: M, has: incapacitated}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: animated armor, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: antimagic field}
  - expect: {A: {current_hp: 199}}
---
name: "No magic slows a kraken"
rules: []
party:
  - {monster: kraken, name: A, legendary_actions: 0, initiative: -20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, hp: 9, initiative: 50, spell_attack: 50, spells: [ray of frost]}]
      turns:
        - {round: 1, who: M, cast: ray of frost, target: A, rolls: {attack: 15}}
        - {round: 1, who: A}
  - expect: {A: {speed: 20}}
---
name: "A ray of frost slows an ogre"
rules: []
party:
  - {monster: ogre, name: A, legendary_actions: 0, initiative: -20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, hp: 9, initiative: 50, spell_attack: 50, spells: [ray of frost]}]
      turns:
        - {round: 1, who: M, cast: ray of frost, target: A, rolls: {attack: 15}}
        - {round: 1, who: A}
  - expect: {A: {speed: 30}}
