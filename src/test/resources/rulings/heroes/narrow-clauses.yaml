name: Features that need a creature do nothing with an object
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, class: cleric, level: 8}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, class: warlock, level: 12, choices: {pact: blade, invocations: [lifedrinker]}, without: [fiendish-vigor]}
  - {name: Cy, initiative: 45, tactics: {hold_position: true}, class: rogue, level: 5}
  - {name: Di, initiative: 20, tactics: {hold_position: true}, class: paladin, level: 11}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Cart, hp: 200, object: wood}
        - {name: Jar, hp: 1, object: glass}
        - {name: Orc, initiative: -55, tactics: {hold_position: true}, hp: 200}
      turns:
        - {round: 1, who: Ada, attack: Cart, rolls: {attack: 19}}
        - {round: 1, who: Bo, attack: Jar, rolls: {attack: 19}}
        - {round: 1, who: Cy, attack: Cart, rolls: {attack: 20}}
        - {round: 1, who: Di, attack: Cart, rolls: {attack: 20}}
      map: none
  - expect: {Bo: {temp_hp: 0}}
# tells: Jar is destroyed
# never tells: radiant
# never tells: necrotic
# never tells: sneak-attack
---
name: A Wall of Force has no twin
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, class: sorcerer, level: 9, choices: {metamagic: [twinned spell]}, spells: [wall of force]}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200}
        - {name: Gob, initiative: -30, tactics: {hold_position: true}, hp: 200}
      turns:
        - {round: 1, who: Ada, action: twinned-spell, cast: wall of force, target: [Orc, Gob]}
      map: none
# tells: Orc is caged
# never tells: Gob is caged
---
name: Stone doesn't age
rules: []
party:
  - {name: Ada, hp: 9, age: 30, conditions: [petrified]}
  - {name: Bo, hp: 9, age: 30}
steps:
  - wait: 3 years
  - expect: {Ada: {age: 30}, Bo: {age: 33}}
---
name: Elves rest in four hours
rules: []
party:
  - {name: Ada, hp: 9, current_hp: 1, species: elf}
  - {name: Bo, hp: 9, species: elf}
steps:
  - gain: {who: Ada, condition: poisoned, duration: 5 hours}
  - rest: long
  - expect: {Ada: {current_hp: 9, conditions: [poisoned]}}
  - wait: 16 hours
  - damage: {who: Ada, amount: 8}
  - rest: long
  - expect: {Ada: {current_hp: 9}}
---
name: With a human among them they take eight
rules: []
party:
  - {name: Ada, hp: 9, current_hp: 1, species: elf}
  - {name: Bo, hp: 9, species: human}
steps:
  - gain: {who: Ada, condition: poisoned, duration: 5 hours}
  - rest: long
  - expect: {Ada: {current_hp: 9, without: [poisoned]}}
