name: Sanctuary stops a grapple
rules: []
party:
  - {name: Ada, class: monk, level: 11, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Foe, action: grapple, target: Ada}
        - {round: 1, who: Ada}
    rolls: {sanctuary: 1}
  - expect: {Ada: {without: [grappled]}}
# never tells: Athletics
---
name: One who passes the save may try
rules: []
party:
  - {name: Ada, class: monk, level: 11, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Foe, action: grapple, target: Ada}
        - {round: 1, who: Ada}
    rolls: {sanctuary: 20, check: [20, 1]}
# tells: Ada is grappled
---
name: A shove ends the Sanctuary of the one who shoves
rules: []
party:
  - {name: Ada, class: monk, level: 11, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: shove, target: Foe}
        - {round: 1, who: Foe}
  - expect: {Ada: {without: [sanctuary]}}
---
name: A dictated turn may name an attack of the druid's form
rules: []
party:
  - {name: Ada, class: druid, level: 8, initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 2, who: Ada, attack: Foe, with: Bite}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
# tells: with Bite
# never tells: Claws
---
name: Out of that form it is skipped
rules: []
party:
  - {name: Ada, class: druid, level: 8, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Bite}
        - {round: 1, who: Foe}
# tells: it has no Bite as it is now
