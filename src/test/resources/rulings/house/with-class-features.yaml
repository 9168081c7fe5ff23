name: A druid who has lost both arms still bites as a wolf
rules: [lingering-injuries]
party:
  - {name: Ada, class: druid, level: 2, conditions: [lost-arm, lost-arm], initiative: 50}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
# tells: with Bite
---
name: In its own shape it grapples nobody
rules: [lingering-injuries]
party:
  - {name: Ada, class: druid, level: 2, conditions: [lost-arm, lost-arm], initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: grapple, target: Foe}
        - {round: 1, who: Foe}
# tells: it has no hand for that
---
name: Eldritch Master fills the slots that fatigue keeps out of reach
rules: [fatigue]
party:
  - {name: Ada, class: warlock, level: 20, hp: 100, current_hp: 10, resources: {pact-slots: 0}, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 1, ac: 1, initiative: -50}
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 10}
  - heal: {who: Ada, amount: 90}
  - expect: {Ada: {resources: {pact-slots: 4}}}
  - fight: {enemies: [rat]}
---
name: A quickened spell that armor spoils costs no points
rules: [casting-in-armor]
party:
  - {name: Ada, class: sorcerer, level: 5, armor: leather, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, initiative: -50}
      turns:
        - {round: 1, who: Ada, action: quickened-spell, cast: fireball, target: Foe}
        - {round: 1, who: Foe}
    rolls: {armor-casting-save: 1}
  - expect: {Ada: {resources: {sorcery-points: 5, slot-3: 2}}}
