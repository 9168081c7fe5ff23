name: A trigger comes between two attacks, as soon as it holds, and only once
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 10}], multiattack: {Axe: 4}, tactics: {focus: Boss}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Boss, hp: 40}]
      triggers:
        - when: {who: Boss, has: bloodied}
          enemies: [{name: Imp, hp: 5, attacks: [{name: Sting, to_hit: 5, damage: 3}]}]
          steps: [{heal: {who: Boss, amount: 5}}]
    rolls: {attack: [15, 15, 15, 15, 15]}
  - expect: {Boss: {current_hp: 5}, Ada: {current_hp: 47}}
---
name: One hit point short of bloodied sets nothing off
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 19}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Boss, hp: 40}]
      triggers: [{when: {who: Boss, has: bloodied}, steps: [{damage: {who: party, amount: 5}}]}]
    rolls: {attack: 15}
  - expect: {Boss: {current_hp: 21}, Ada: {current_hp: 50}}
---
name: A trigger needs the fight to be still on, and may set off another
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 9}], tactics: {focus: Priest}}]
steps:
  - fight:
      map: none
      enemies: [{name: Priest, hp: 9}, {name: Golem, hp: 9}]
      triggers:
        - {when: {who: Ada, has: poisoned}, steps: [{damage: {who: Ada, amount: 1}}]}
        - {when: {dead: Priest}, steps: [{gain: {who: Ada, condition: poisoned}}]}
        - {when: {dead: Golem}, steps: [{damage: {who: Ada, amount: 20}}]}
    rolls: {attack: [15, 15]}
  - expect: {Ada: {current_hp: 49}, Golem: {conditions: [dead]}}
---
name: A bridge that turns to wall as round 1 ends keeps the orc off
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      max_rounds: 4
      map: ["..B................."]
      terrain: {B: bridge}
      positions: {Ada: [0, 0], Orc: [19, 0]}
      enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 50, damage: 5}]}]
      triggers: [{when: {round: 1}, change: {bridge: wall}}]
  - expect: {Ada: {current_hp: 50}}
---
name: A trigger's spell is cast out of turn, and costs its slot
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Mage, hp: 9, spells: [mage armor], slots: {1: 1}, tactics: {never: [mage armor]}}]
      triggers: [{when: {round: 1}, steps: [{cast: {who: Mage, spell: mage armor}}]}]
  - expect: {Mage: {ac: 13, resources: {slot-1: 0}}}
---
name: The next phase starts whole, with no damage or condition carried over
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 30}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - name: Boss
          hp: 9
          conditions: [poisoned]
          next_phase: {hp: 40, ac: 18, attacks: [{name: Claw, to_hit: 5, damage: 7}]}
      win_when: {dead: Boss}
    rolls: {attack: [15, 15], Ada.initiative: 20, Boss.initiative: 1}
  - expect: {Boss: {current_hp: 40, max_hp: 40, ac: 18, without: [poisoned, bloodied, dead]}, Ada: {current_hp: 43}}
---
name: Each phase has its own auras and legendary actions, and the last one dies
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 10}]}]
steps:
  - fight:
      map: none
      enemies:
        - name: Boss
          hp: 9
          next_phase:
            hp: 20
            legendary: [{name: Lash, range: 30, damage: 2}]
            next_phase: {hp: 10, auras: [{name: Heat, damage: 5 fire}]}
    rolls: {attack: [15, 15, 15, 15]}
  - expect: {Boss: {conditions: [dead]}, Ada: {current_hp: 41}}
---
name: A larger phase with no room to grow fights on where it stands
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 10}]}]
steps:
  - fight:
      map: ["...."]
      max_rounds: 2
      positions: {Ada: [0, 0], Boss: [1, 0]}
      enemies: [{name: Boss, hp: 9, next_phase: {hp: 40, size: huge}}]
    rolls: {attack: [15, 15]}
  - expect: {Boss: {current_hp: 30}}
---
name: A lair serves every phase
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 10}]}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Boss, hp: 9, next_phase: {monster: shrieker, hp: 90}}]
      lair: [{name: Rockfall, damage: 3}]
    rolls: {attack: [15, 15], initiative: [5, 5]}
  - expect: {Ada: {current_hp: 44}}
---
name: Those for whom the map has no room arrive when it has
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 10}]}]
steps:
  - fight:
      map: ["..."]
      enemies: [{name: Boss, hp: 20}]
      triggers: [{when: {who: Boss, has: bloodied}, enemies: [{name: Imp, hp: 5, count: 3}]}]
    rolls: {attack: [15, 15, 15, 15, 15]}
  - expect: {Imp 1: {conditions: [dead]}, Imp 3: {conditions: [dead]}}
---
name: Walking over a place sets off what waits for it, and walking past it doesn't
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight: &plate
      max_rounds: 1
      map: ["..T.....", "........", "........"]
      terrain: {T: plate}
      positions: {Ada: [0, 0], Post: [7, 0]}
      enemies: [{name: Post, hp: 50, speed: 0}]
      triggers: [{when: {reaches: {who: Ada, place: plate}}, steps: [{damage: {who: Ada, amount: 5}}]}]
      turns: [{round: 1, who: Ada, move: [4, 0]}]
  - expect: {Ada: {current_hp: 45}}
  - fight: {<<: *plate, immediately: true, positions: {Ada: [0, 2], Post: [7, 0]}, turns: [{round: 1, who: Ada, move: [4, 2]}]}
  - expect: {Ada: {current_hp: 45}}
