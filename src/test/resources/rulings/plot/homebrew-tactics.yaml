name: Advantage and disadvantage that go with one attack, or with prey at close quarters
# tells: with Lunge, with advantage
# tells: with Lance, with disadvantage
# tells: with Kick:
# tells: with Maw, with advantage
# tells: with Spit, with disadvantage
rules: []
party: [{name: Ada, hp: 99}]
steps:
  - gain: {who: Ada, condition: poisoned}
  - fight:
      map: ["..."]
      positions: {Knave: [0, 0], Ada: [1, 0], Shark: [2, 0]}
      max_rounds: 1
      enemies:
        - name: Knave
          hp: 9
          traits: [{name: strikes-true, attack: Lunge}, {name: unwieldy, attack: Lance}]
          multiattack: {Lunge: 1, Lance: 1, Kick: 1}
          attacks: [{name: Lunge, to_hit: 0, damage: 1}, {name: Lance, to_hit: 0, reach: 10, damage: 1}, {name: Kick, to_hit: 0, damage: 1}]
        - name: Shark
          hp: 9
          traits: [{name: preys-in-melee, action: Prey}]
          multiattack: {Maw: 1, Spit: 1}
          attacks: [{name: Maw, to_hit: 0, damage: 1}, {name: Spit, to_hit: 0, range: 30, damage: 1}]
          actions: [{name: Prey, triggered: true, range: 600, affects: enemies, only: {conditions: [poisoned]}}]
      turns: [{round: 1, who: Knave, attack: Ada}, {round: 1, who: Shark, attack: Ada}, {round: 1, who: Ada}]
    rolls: {attack: 2}
---
name: A friend at its side adds to its blow and covers its move, and one farther off does neither
# never tells: attacks Pike
# tells: attacks Stray
rules: []
party: [{name: Ada, hp: 99, attacks: [{name: Axe, to_hit: 0, damage: 1}]}]
steps:
  - fight: &line
      map: [".....", "....."]
      positions: {Ada: [0, 0], Pike: [1, 0], Mate: [2, 1]}
      max_rounds: 1
      enemies:
        - &pike {name: Pike, hp: 9, traits: [keeps-formation, {name: fights-in-ranks, attack: Jab, damage: 10}], attacks: [{name: Jab, to_hit: 5, damage: 1}]}
        - {name: Mate, hp: 9}
      turns: [{round: 1, who: Pike, attack: Ada}, {round: 1, who: Pike, move: [3, 0]}, {round: 1, who: Mate}, {round: 1, who: Ada}]
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 88}}
  - fight:
      <<: *line
      positions: {Ada: [0, 0], Stray: [1, 0], Mate: [4, 1]}
      enemies: [{<<: *pike, name: Stray}, {name: Mate, hp: 9}]
      turns: [{round: 1, who: Stray, attack: Ada}, {round: 1, who: Stray, move: [3, 0]}, {round: 1, who: Mate}, {round: 1, who: Ada}]
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 87}}
---
name: Hiding in the gloom adds nothing to Stealth by itself, and a mountain hides its own
# tells: for hide: 7
# never tells: 7 + 2
# tells: 8 + 2
# tells: for hide, with advantage (It blends in with the land): 9
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: &lurk
      map: ["C...."]
      light: dark
      terrain: {C: {name: crag}}
      positions: {Wisp: [0, 0], Ada: [4, 0]}
      max_rounds: 1
      enemies: [{name: Wisp, hp: 9, traits: [shadow-stealth]}]
      turns: [{round: 1, who: Wisp, action: hide}, {round: 1, who: Ada}]
    rolls: {hide: 7}
  - fight: {<<: *lurk, enemies: [{name: Wisp, hp: 9, traits: [one-with-the-gloom]}]}
    rolls: {hide: 8}
  - fight: {<<: *lurk, enemies: [{name: Wisp, hp: 9, traits: [mountain-camouflage]}]}
    rolls: {hide: 9}
---
name: An action may spend a spell slot, and stops when there is none
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Adept, hp: 99, slots: {1: 2}, attacks: [{name: Spark, level: 1, spends: {slot-1: 1}, to_hit: 30, range: 60, damage: 10}]}]
    rolls: {attack: [15, 15]}
  - expect: {Ada: {current_hp: 30}}
---
name: A wary step provokes nothing, unless too much of the move is gone
# never tells: attacks Pike
# tells: attacks Stray
rules: []
party: [{name: Ada, hp: 99, attacks: [{name: Axe, to_hit: 0, damage: 1}]}]
steps:
  - fight: &back
      map: ["......"]
      positions: {Ada: [0, 0], Pike: [1, 0]}
      max_rounds: 1
      enemies: [{name: Pike, hp: 9, traits: [steps-warily]}]
      turns: [{round: 1, who: Pike, move: [3, 0]}, {round: 1, who: Ada}]
  - fight:
      <<: *back
      positions: {Ada: [0, 0], Stray: [5, 0]}
      enemies: [{name: Stray, hp: 9, traits: [steps-warily]}]
      turns: [{round: 1, who: Stray, move: [1, 0]}, {round: 1, who: Stray, move: [2, 0]}, {round: 1, who: Ada}]
