name: Nobody looses a Volley into the dark
rules: []
party:
  - {name: Ada, class: ranger, level: 11, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      light: dark
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Foe: [8, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Volley, target: Foe}
        - {round: 1, who: Foe}
# tells: it can't see where any enemy stands
---
name: An elf does
rules: []
party:
  - {name: Ada, class: ranger, level: 11, species: elf, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      light: dark
      map: ["..............", "..............", ".............."]
      positions: {Ada: [0, 0], Foe: [8, 0]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Volley, target: Foe}
        - {round: 1, who: Foe}
# tells: attacks Foe with Volley
