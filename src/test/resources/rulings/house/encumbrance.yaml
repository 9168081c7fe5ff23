name: Each burden starts just above its limit, and replaces the last
rules: [encumbrance]
party: [{name: Ada, hp: 20, carrying: 50, armor: plate}]
steps:
  - expect: {Ada: {speed: 30, without: [encumbered]}}
  - carry: {who: Ada, pounds: 50.5}
  - expect: {Ada: {speed: 20, conditions: [encumbered]}}
  - carry: {who: Ada, pounds: 100}
  - expect: {Ada: {speed: 20, without: [heavily-encumbered]}}
  - carry: {who: Ada, pounds: 101}
  - expect: {Ada: {speed: 10, conditions: [heavily-encumbered], without: [encumbered]}}
  - carry: {who: Ada, pounds: 150}
  - expect: {Ada: {speed: 10, without: [overloaded]}}
  - carry: {who: Ada, pounds: 151}
  - expect: {Ada: {speed: 5, conditions: [overloaded], without: [heavily-encumbered]}}
  - carry: {who: Ada, pounds: 0}
  - expect: {Ada: {speed: 30, without: [overloaded]}}
---
name: Size scales the limits, and being overloaded raises no speed
rules: [encumbrance]
party:
  - {name: Ox, hp: 20, size: large, carrying: 100}
  - {name: Imp, hp: 20, size: tiny, carrying: 26}
  - {name: Snail, hp: 20, speed: 2, carrying: 200}
steps:
  - expect: {Ox: {without: [encumbered]}, Imp: {conditions: [encumbered]}, Snail: {speed: 2}}
---
name: An overload hurts each turn and every 6 seconds of travel, but not at rest
rules: [encumbrance]
party:
  - {name: Ada, hp: 20, carrying: 151}
  - {name: Bram, hp: 20, carrying: 150}
steps:
  - rest: short
  - travel: 1 minute
  - wait: 1 hour
  - expect: {Ada: {current_hp: 10}}
  - fight: {map: none, max_rounds: 3, enemies: [{name: Post, hp: 50}]}
  - expect: {Ada: {current_hp: 7}, Bram: {current_hp: 20}}
---
name: At 0 hit points it drops the load
rules: [encumbrance]
party: [{name: Ada, hp: 5, carrying: 151}]
steps:
  - travel: 1 minute
    rolls: {death-save: [10, 10, 10]}
  - expect: {Ada: {current_hp: 0, without: [overloaded, dead]}}
---
name: The burden follows Strength
rules: [encumbrance, aging]
party: [{name: Ada, hp: 20, age: 44, carrying: 50}]
steps:
  - wait: 1 year
    rolls: {aging-bane: 1}
  - expect: {Ada: {conditions: [encumbered]}}
---
name: An overloaded npc is hurt on the road too
rules: [encumbrance]
party: [{name: Ada, hp: 20}]
npcs: [{name: Porter, hp: 20, carrying: 151}]
steps:
  - travel: 1 minute
  - expect: {Porter: {current_hp: 10}}
---
name: The Strength that armor asks for is ignored
rules: [encumbrance]
party: [{name: Ada, class: fighter, armor: plate, abilities: {str: 14}, carrying: 70}]
steps:
  - expect: {Ada: {speed: 30}}
---
name: In the base game it is not, except for a dwarf
rules: []
party:
  - {name: Ada, class: fighter, armor: plate, abilities: {str: 14}}
  - {name: Bram, class: fighter, armor: plate, abilities: {str: 15}}
  - {name: Dorn, class: fighter, armor: plate, abilities: {str: 14}, species: dwarf}
steps:
  - expect: {Ada: {speed: 20}, Bram: {speed: 30}, Dorn: {speed: 25}}
