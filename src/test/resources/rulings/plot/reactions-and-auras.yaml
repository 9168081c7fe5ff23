name: A reaction answers a miss and not a hit, once in a round
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 0, damage: 1}], multiattack: {Axe: 3}}]
steps:
  - fight: &duel
      map: none
      max_rounds: 1
      enemies:
        - name: Duelist
          hp: 50
          attacks: [{name: Rapier, to_hit: 5, damage: 7}]
          reactions: [{name: Riposte, when: missed, does: Rapier}]
    rolls: {Ada.attack: [15, 15, 15], Duelist.attack: 15}
  - expect: {Ada: {current_hp: 43}}
  - fight: *duel
    rolls: {Ada.attack: [2, 2, 2], Duelist.attack: [15, 15]}
  - expect: {Ada: {current_hp: 29}}
---
name: A reaction is an offer, which tactics can refuse, and it needs its target in range
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Bow, to_hit: 5, damage: 1, range: 100}], tactics: {hold_position: true}}]
steps:
  - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 9, speed: 0, reactions: &spite [{name: Spite, when: hit, range: 30, damage: 4 fire}]}]}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 46}}
  - fight: {max_rounds: 1, distance: 35, enemies: [{name: Imp, hp: 9, speed: 0, reactions: *spite}]}
    rolls: {attack: 15}
  - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 9, speed: 0, reactions: *spite, tactics: {never: [Spite]}}]}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 46}}
---
name: Reactions answer wounds, an ally's wound and fall, and being bloodied
rules: []
party: [{name: Ada, hp: 500, attacks: [{name: Axe, to_hit: 5, damage: 10}], tactics: {focus: Cub}}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Cub, hp: 20, reactions: [{name: Yelp, when: bloodied, damage: 1}]}
        - {name: Sire, hp: 9, reactions: [{name: Snap, when: ally-damaged, damage: 10, uses: 1}]}
        - {name: Dam, hp: 9, reactions: [{name: Avenge, when: ally-drops, damage: 100}]}
        - {name: Runt, hp: 9, reactions: [{name: Whine, when: damaged, damage: 200}]}
    rolls: {attack: [15, 15]}
  - expect: {Ada: {current_hp: 389}}
---
name: Reactions answer an enemy's spell and its move
rules: []
party: [{name: Ada, hp: 50, spells: [fire bolt]}]
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Witch: [6, 0], Pike: [4, 1]}
      enemies:
        - {name: Witch, hp: 50, speed: 0, reactions: [{name: Backlash, when: enemy-casts, range: 60, damage: 1}]}
        - {name: Pike, hp: 50, speed: 0, reactions: [{name: Brace, when: enemy-moves, range: 10, damage: 10}]}
      turns: [{round: 1, who: Ada, move: [2, 0], cast: fire bolt, target: Witch}]
  - expect: {Ada: {current_hp: 39}}
---
name: An aura touches enemies that start a turn within its range, and nobody else
rules: []
party: [{name: Ada, hp: 50}, {name: Bram, hp: 50}]
steps:
  - fight:
      max_rounds: 1
      positions: {Salamander: [0, 0], Newt: [0, 1], Ada: [2, 0], Bram: [3, 0]}
      enemies:
        - {name: Salamander, hp: 9, auras: [{name: Heat, range: 10, save: con, dc: 12, damage: 6 fire, half: true}]}
        - {name: Newt, hp: 9}
    rolls: {save: 12}
  - expect: {Ada: {current_hp: 47}, Bram: {current_hp: 50}, Newt: {current_hp: 9}, Salamander: {current_hp: 9}}
---
name: Auras act as a turn ends or on their owner's turn, and a helpful one serves its own side
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - name: Captain
          hp: 9
          auras:
            - {name: Smoke, when: end-of-turn, damage: 1}
            - {name: Flare, when: own-turn, damage: 10}
            - {name: Rally, area: 30 ft aura, condition: {name: rallied, ac: 2}}
        - {name: Private, hp: 9}
  - expect: {Ada: {current_hp: 28, ac: 10}, Captain: {ac: 12}, Private: {ac: 12}}
---
name: A reaction to a melee hit doesn't answer an arrow
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 1}, {name: Bow, to_hit: 5, range: 80, damage: 1}]}]
steps:
  - fight:
      distance: 5
      max_rounds: 2
      enemies:
        - {name: Thistle, hp: 50, improvises: false, tactics: {hold_position: true}, reactions: [{name: Prick, when: hit-in-melee, range: 30, damage: 4}]}
      turns:
        - {round: 1, who: Ada, attack: Thistle, with: Bow}
        - {round: 2, who: Ada, attack: Thistle, with: Axe}
    rolls: {Ada.attack: [15, 15], Ada.initiative: 20, Thistle.initiative: 1}
  - expect: {Ada: {current_hp: 46}, Thistle: {current_hp: 48}}
