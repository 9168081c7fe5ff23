name: Lay on Hands gives the last 4 points
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50, resources: {lay-on-hands: 4}}
  - {name: Bo, initiative: -90, hp: 20, current_hp: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 4}, Ada: {resources: {lay-on-hands: 0}}}
---
name: It spends no more than the wound needs
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, current_hp: 8}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands in full, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 20}, Ada: {resources: {lay-on-hands: 13}}}
---
name: It can give the whole pool
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 40, current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands in full, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 26}, Ada: {resources: {lay-on-hands: 0}}}
---
name: Or all that is left of it
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50, resources: {lay-on-hands: 13}}
  - {name: Bo, initiative: -90, hp: 40, current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands with the rest, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {current_hp: 14}, Ada: {resources: {lay-on-hands: 0}}}
---
name: One touch cures a poison and a disease, for 5 points each
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, conditions: [poisoned, diseased]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands to cure, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {without: [poisoned, diseased]}, Ada: {resources: {lay-on-hands: 15}}}
---
name: With 9 points it cures one
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50, resources: {lay-on-hands: 9}}
  - {name: Bo, initiative: -90, hp: 20, conditions: [poisoned, diseased]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands to cure, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {conditions: [diseased], without: [poisoned]}, Ada: {resources: {lay-on-hands: 4}}}
---
name: It cures no construct
rules: []
party:
  - {name: Ada, class: paladin, level: 5, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, type: construct, conditions: [poisoned]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Lay on Hands to cure, target: Bo}
        - {round: 1, who: Foe}
        - {round: 1, who: Bo}
  - expect: {Bo: {conditions: [poisoned]}}
---
name: Cleansing Touch ends one spell, and the harmful one
rules: []
party:
  - {name: Ada, class: paladin, level: 14, initiative: 50}
  - {name: Bo, initiative: -90, hp: 20, saves: {wis: -40}}
steps:
  - cast: {who: Ada, spell: aid, target: Bo}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, initiative: 90, spells: [hold person], slots: {2: 1}}]
      turns:
        - {round: 1, who: Foe, cast: hold person, target: Bo}
        - {round: 1, who: Ada, use: Cleansing Touch, target: Bo}
        - {round: 1, who: Bo}
  - expect: {Bo: {max_hp: 25, without: [paralyzed]}}
---
name: A sacred weapon outlasts a stun, but not unconsciousness
rules: []
party:
  - {name: Ada, class: paladin, level: 3, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Foe}
  - gain: {who: Ada, condition: stunned}
  - expect: {Ada: {conditions: [sacred weapon]}}
  - gain: {who: Ada, condition: unconscious}
  - expect: {Ada: {without: [sacred weapon]}}
---
name: A thrown javelin is not the sacred weapon
rules: []
party:
  - {name: Ada, class: paladin, level: 3, initiative: 50, abilities: {str: 10, cha: 16}}
steps:
  - fight:
      distance: 20
      max_rounds: 2
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Sacred Weapon}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, attack: Foe, with: Javelin, rolls: {attack: 7}}
        - {round: 2, who: Foe}
  - expect: {Foe: {current_hp: 200}}
# tells: Javelin
---
name: Turn the Unholy reaches a deaf fiend that sees the paladin
rules: []
party:
  - {name: Ada, class: paladin, level: 3, initiative: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, type: fiend, conditions: [deafened], saves: {wis: -30}}]
      turns:
        - {round: 1, who: Ada, use: Turn the Unholy, target: Foe}
        - {round: 1, who: Foe}
# tells: turned
---
name: Improved Divine Smite needs a weapon
rules: []
party:
  - {name: Ada, class: paladin, level: 11, initiative: 50, weapons: [unarmed strike], styles: [], abilities: {str: 10}, without: [divine smite]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15}}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 199}}
---
name: Divine Sense finds a hidden fiend
rules: []
party:
  - {name: Ada, class: paladin, level: 1, initiative: 50}
steps:
  - fight:
      distance: 30
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, type: fiend, conditions: [invisible, hidden]}]
      turns:
        - {round: 1, who: Foe}
# tells: senses where
---
name: It finds no hidden fey
rules: []
party:
  - {name: Ada, class: paladin, level: 1, initiative: 50}
steps:
  - fight:
      distance: 30
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, type: fey, conditions: [invisible, hidden]}]
      turns:
        - {round: 1, who: Foe}
# never tells: senses where
---
name: A Holy Nimbus is sunlight
rules: []
party:
  - {name: Ada, class: paladin, level: 20, initiative: 50}
steps:
  - fight:
      distance: 10
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, traits: [sunlight-sensitivity]}]
      turns:
        - {round: 1, who: Ada, use: Holy Nimbus}
        - {round: 1, who: Foe}
  - expect: {Foe: {current_hp: 190}}
# tells: sunlight
---
name: Purity of Spirit keeps a ghost out
rules: []
party:
  - {name: Ada, class: paladin, level: 15, initiative: 50, saves: {cha: -40}}
  - {name: Bo, initiative: -90, hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, monster: ghost, initiative: -50}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Possession, target: Ada}
        - {round: 1, who: Bo}
# never tells: is possessed
---
name: At level 14 it gets in
rules: []
party:
  - {name: Ada, class: paladin, level: 14, initiative: 50, saves: {cha: -40}}
  - {name: Bo, initiative: -90, hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, monster: ghost, initiative: -50}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Possession, target: Ada}
        - {round: 1, who: Bo}
# tells: is possessed
