name: "A screech spares demons and the deaf, but not devils"
rules: []
party:
  - {monster: bearded devil, name: A, saves: {con: -30}}
  - {monster: hezrou, name: B, saves: {con: -30}}
  - {name: C, hp: 200, saves: {con: -30}, conditions: [deafened]}
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: A, has: stunned}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: vrock, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Stunning Screech, target: A}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 1, who: C}
  - expect: {A: {current_hp: 51}, B: {without: [stunned]}, C: {without: [stunned]}}
---
name: "The deaf don't hear the androsphinx"
rules: []
party:
  - {name: A, hp: 200, saves: {wis: -30}}
  - {name: B, hp: 200, saves: {wis: -30}, conditions: [deafened]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: androsphinx, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: First Roar, target: A}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {conditions: [frightened]}, B: {without: [frightened]}}
---
name: "The deaf don't hear the cloaker"
rules: []
party:
  - {name: A, hp: 200, saves: {wis: -30}}
  - {name: B, hp: 200, saves: {wis: -30}, conditions: [deafened]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: cloaker, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Moan, target: A}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {conditions: [frightened]}, B: {without: [frightened]}}
---
name: "One dragon's presence doesn't shelter from another's: there are two saves, and two more as its turn ends"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {wis: -30}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: adult red dragon, name: M, initiative: 50, legendary_actions: 0}, {monster: adult blue dragon, name: N, initiative: 40, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Frightful Presence}
        - {round: 1, who: N, use: Frightful Presence}
        - {round: 1, who: A}
    rolls: {save: [1, 1, 1, 1]}
  - expect: {A: {conditions: [frightened]}}
---
name: "Once its fear is ended for it, a creature is immune to that dragon"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {wis: -30}}]
steps:
  - fight:
      max_rounds: 2
      map: none
      triggers: [{when: {round: 1}, steps: [{lose: {who: A, condition: frightened}}]}]
      enemies: [{monster: adult red dragon, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Frightful Presence}
        - {round: 1, who: A}
        - {round: 2, who: M, use: Frightful Presence}
        - {round: 2, who: A}
  - expect: {A: {without: [frightened]}}
---
name: "A save against one mummy's glare holds against another"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {wis: -9}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: mummy, name: M, initiative: 50}, {monster: mummy, name: N, initiative: 40, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Dreadful Glare, target: A, rolls: {save: 20}}
        - {round: 1, who: N, use: Dreadful Glare, target: A}
        - {round: 1, who: A}
  - expect: {A: {without: [frightened]}}
---
name: "A save against one mummy's glare is no use against a mummy lord"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: mummy, name: M, initiative: 50}, {monster: mummy lord, name: N, initiative: 40, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Dreadful Glare, target: A, rolls: {save: 20}}
        - {round: 1, who: N, use: Dreadful Glare, target: A, rolls: {save: 14}}
        - {round: 1, who: A}
  - expect: {A: {conditions: [frightened]}}
---
name: "Stench sickens the ghast's living friends too"
rules: []
party: [{name: A, hp: 200, saves: {con: 50}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      triggers: [{when: {who: N, has: poisoned}, steps: [{damage: {who: A, amount: 1}}]}]
      enemies: [{monster: ghast, name: M, initiative: 50}, {monster: commoner, name: N, initiative: 40, saves: {con: -30}}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: N}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 199}}
---
name: "Left to itself, a vampire spawn doesn't bite one whom another holds"
rules: []
party: [{name: A, hp: 200, initiative: -20, ac: 1, conditions: [grappled]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: vampire spawn, name: M, initiative: 50, multiattack: {Bite: 1}, tactics: {never: [Grab, Claws]}}]
      turns:
        - {round: 1, who: A}
  - expect: {A: {max_hp: 200}}
---
name: "A tyrannosaurus with one foe makes one attack"
rules: []
party: [{name: A, hp: 200, initiative: -20, size: large}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: tyrannosaurus rex, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: 15, damage: 10}
  - expect: {A: {current_hp: 183}}
---
name: "With two foes it attacks each"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, size: large}
  - {name: B, hp: 200, initiative: -20, size: large}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: tyrannosaurus rex, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: B}
    rolls: {attack: [15, 15], damage: [10, 10]}
  - expect: {A: {current_hp: 183}, B: {current_hp: 183}}
---
name: "A behir crushes a second creature, but holds only the first"
rules: []
party:
  - {name: A, hp: 200, initiative: -20}
  - {name: B, hp: 200, initiative: -20}
steps:
  - fight:
      max_rounds: 2
      map: none
      triggers: [{when: {who: B, has: grappled}, steps: [{damage: {who: B, amount: 1}}]}]
      enemies: [{monster: behir, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Constrict, rolls: {attack: 15}}
        - {round: 2, who: M, attack: B, with: Constrict, rolls: {attack: 15, damage: [2, 2]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 2, who: A}
        - {round: 2, who: B}
  - expect: {B: {current_hp: 184}}
---
name: "A chimera breathes in place of one attack, and still makes two"
rules: []
party: [{name: A, hp: 200, saves: {dex: -30}, tactics: {hold_position: true}}]
steps:
  - fight:
      max_rounds: 1
      distance: 5
      enemies: [{monster: chimera, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {attack: [15, 15], damage: [7, 2, 2]}
  - expect: {A: {current_hp: 181}}
---
name: "A sphinx is proof against divination"
rules: []
party: [{name: A, hp: 200, initiative: 90, spells: [hunters mark], slots: {1: 1}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: gynosphinx, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: A, cast: hunters mark, target: M}
        - {round: 1, who: M}
  - expect: {M: {without: [hunters-mark]}}
---
name: "A night hag can't send another to a different plane"
rules: []
party: [{name: A, hp: 200, saves: {cha: -30}}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: night hag, name: M, initiative: 50, tactics: {prefer: [Plane Shift]}}]
      turns:
        - {round: 1, who: M, cast: plane shift, target: A}
        - {round: 2, who: M, attack: A, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {A: {current_hp: 194}}
---
name: "A siege monster deals double damage to an object, and not to a creature"
rules: []
party:
  - {name: A, hp: 200, initiative: -20}
steps:
  - fight:
      max_rounds: 1
      map: none
      allies: [{name: Gate, object: wood, hp: 100, ac: 5}]
      enemies: [{monster: earth elemental, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: [Gate, A], rolls: {attack: [15, 15], damage: [5, 5]}}
        - {round: 1, who: A}
  - expect: {Gate: {current_hp: 80}, A: {current_hp: 190}}
---
name: "A kraken's three bolts can strike one creature, with a save for each"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: kraken, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, use: Lightning Storm, target: A, rolls: {damage: [10, 10, 10], save: [1, 1, 1]}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 170}}
---
name: "A dryad charms one humanoid, and beasts besides"
rules: []
party:
  - {name: A, hp: 200, saves: {wis: -30}}
  - {name: B, hp: 200, saves: {wis: -30}}
  - {name: C, hp: 200, saves: {wis: -30}, type: beast}
steps:
  - fight:
      max_rounds: 3
      map: none
      triggers: [{when: {who: [B, C], has: charmed}, steps: [{damage: {who: C, amount: 1}}]}, {when: {who: [A, B], has: charmed}, steps: [{damage: {who: B, amount: 1}}]}]
      enemies: [{monster: dryad, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Fey Charm, target: A}
        - {round: 2, who: M, use: Fey Charm, target: C}
        - {round: 3, who: M, use: Fey Charm, target: B}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 1, who: C}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 2, who: C}
        - {round: 3, who: A}
        - {round: 3, who: B}
        - {round: 3, who: C}
  - expect: {B: {current_hp: 200}, C: {current_hp: 199}}
---
name: "Ending the poison ends the sleep that came of it"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {con: -30}}
  - {name: B, hp: 200}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: drow, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Hand Crossbow, rolls: {attack: 15}}
        - {round: 1, who: B}
  - expect: {A: {conditions: [asleep]}}
  - lose: {who: A, condition: poisoned}
  - expect: {A: {without: [asleep]}}
---
name: "From a sea hag, one who is unlikely to pass looks aside"
rules: []
party: [{name: A, hp: 200, initiative: 90, saves: {wis: -3}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: sea hag, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M}
  - expect: {A: {without: [frightened]}}
---
name: "One with a fair chance faces a sea hag"
rules: []
party: [{name: A, hp: 200, initiative: 90, saves: {wis: -2}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: sea hag, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
        - {round: 1, who: M}
    rolls: {save: [1, 1]}
  - expect: {A: {conditions: [frightened]}}
