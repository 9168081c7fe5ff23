name: Fatigue lasts exactly as long as being bloodied
rules: [fatigue]
party: [{name: Ada, hp: 21}]
steps:
  - damage: {who: Ada, amount: 10}
  - expect: {Ada: {without: [fatigued]}}
  - damage: {who: Ada, amount: 1}
  - expect: {Ada: {conditions: [fatigued]}}
  - heal: {who: Ada, amount: 1}
  - expect: {Ada: {without: [fatigued]}}
---
name: It halves slots, pact slots, sorcery points and marked resources, and nothing else
rules: [fatigue]
party:
  - name: Ada
    hp: 20
    current_hp: 10
    slots: {1: 4, 2: 1}
    resources: {pact: {max: 2, slot_level: 3}, sorcery-points: 5, runes: {max: 6, school: true}, ki: 4}
steps:
  - expect:
      Ada:
        resources: {slot-1: {max: 2}, slot-2: {max: 0}, pact: {max: 1}, sorcery-points: {max: 2}, runes: {max: 3}, ki: {max: 4}}
---
name: What was out of reach returns, and what was spent stays spent
rules: [fatigue]
party: [{name: Ada, hp: 20, slots: {1: 4}, spells: [bless]}]
steps:
  - damage: {who: Ada, amount: 10}
  - cast: {who: Ada, spell: bless}
  - expect: {Ada: {resources: {slot-1: {current: 1, max: 2}}}}
  - heal: {who: Ada, amount: 10}
  - expect: {Ada: {resources: {slot-1: {current: 3, max: 4}}}}
---
name: The excess can be lost, and the half rounded up
rules: [fatigue]
settings: {fatigue: {excess: lost, rounding: up}}
party: [{name: Ada, hp: 20, slots: {1: 3}}]
steps:
  - damage: {who: Ada, amount: 10}
  - heal: {who: Ada, amount: 10}
  - expect: {Ada: {resources: {slot-1: {current: 2, max: 3}}}}
---
name: Monsters are fatigued too
rules: [fatigue]
party: [{name: Ada, hp: 20}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Hag, hp: 20, current_hp: 10, slots: {1: 4}}]}
  - expect: {Hag: {conditions: [fatigued], resources: {slot-1: {max: 2}}}}
---
name: Being bloodied does nothing by itself
rules: []
party: [{name: Ada, hp: 20, current_hp: 10, slots: {1: 4}}]
steps:
  - expect: {Ada: {conditions: [bloodied], without: [fatigued], resources: {slot-1: {max: 4}}}}
---
name: Fatigue that is written into a creature ends with being bloodied, and halves spelled-out pact slots
rules: [fatigue]
party: [{name: Ada, hp: 20, current_hp: 5, conditions: [fatigued], resources: {pact-slots: 2}}]
steps:
  - expect: {Ada: {resources: {pact-slots: {max: 1}}}}
  - heal: {who: Ada, amount: 10}
  - expect: {Ada: {without: [fatigued], resources: {pact-slots: 2}}}
---
name: A rest that ends the fatigue brings back all the pact slots, even if the excess is lost
rules: [fatigue]
settings: {fatigue: {excess: lost}}
party: [{name: Wyl, class: warlock, level: 2, hp: 12, current_hp: 6}]
steps:
  - rest: short
    rolls: {hit-die: 8}
  - expect: {Wyl: {resources: {pact-slots: 2}}}
