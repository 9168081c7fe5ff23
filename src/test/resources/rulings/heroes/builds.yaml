name: Gaining a level advances the build
rules: []
party:
  - {name: Ada, class: wizard, level: 4}
steps:
  - level_up: {who: Ada}
  - expect: {Ada: {level: 5, max_hp: 32, resources: {slot-3: 2}}}
---
name: A spelled-out creature needs only the trait's name
rules: []
party:
  - {name: Ada, hp: 20, traits: [relentless-endurance]}
steps:
  - damage: {who: Ada, amount: 25}
  - expect: {Ada: {current_hp: 1}}
