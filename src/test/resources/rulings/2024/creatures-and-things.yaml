name: Shining Smite is for a creature, and Divine Smite for any target
rules: []
edition: 2024
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, class: paladin, level: 5, add: {spells: [shining smite]}}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 200}
        - {name: Cart, initiative: -20, tactics: {hold_position: true}, object: wood, hp: 90, current_hp: 80}
      map: none
      turns:
        - {round: 1, who: Ada, attack: Cart, using: shining smite, forgoing: divine smite, rolls: {attack: 19}}
        - {round: 2, who: Ada, attack: Cart, using: divine smite, level: 2, rolls: {attack: 19}}
        - {round: 3, who: Ada, attack: Foe, using: shining smite, rolls: {attack: 19}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
        - {round: 3, who: Foe}
# tells: no shining smite
# tells: Divine Smite (level 2)
# tells: Shining Smite (level 2)
---
name: Death Ward stops a drop that is no damage
rules: []
edition: 2024
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200, current_hp: 15, saves: {wis: -20}, conditions: [frightened], spells: [death ward], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
steps:
  - cast: {who: Ada, spell: death ward}
  - fight:
      max_rounds: 1
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, monster: sea hag}
      map: none
      turns:
        - {round: 1, who: Foe, use: Death Glare, target: Ada}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: 1}}
