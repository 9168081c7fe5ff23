name: Remove Curse lifts the curse of an item
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [remove curse], slots: {3: 1}}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, class: fighter, level: 5, hp: 100, armor: armor of vulnerability}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 200, attacks: [{name: Club, to_hit: 50, damage: 4 bludgeoning}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Bo, rolls: {attack: 10}}
        - {round: 2, who: Ada, cast: remove curse, target: Bo}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc, attack: Bo, rolls: {attack: 10}}
      map: none
  - expect: {Bo: {current_hp: 88}}
---
name: Rid of its curse, a shield draws no shots and an axe maddens nobody
rules: []
party:
  - {name: Ada, hp: 100, initiative: 95, spells: [remove curse], slots: {3: 1}}
  - {name: Bo, class: fighter, level: 5, hp: 100, initiative: 70, weapons: [berserker axe], shield: shield of missile attraction}
steps:
  - cast: {who: Ada, spell: remove curse, target: Bo}
  - fight:
      max_rounds: 2
      positions: {Ada: [0, 0], Bo: [0, 1], Orc: [8, 0]}
      enemies:
        - {name: Orc, hp: 100, initiative: -5, attacks: [{name: Bow, to_hit: 50, range: 300, damage: 8 piercing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Orc, attack: Ada, rolls: {attack: 10}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Orc, attack: Bo, rolls: {attack: 10}}
  - expect: {Ada: {current_hp: 92}}
# tells: Bo takes 4 piercing
# never tells: berserker-axe
---
name: Greater Restoration lifts an item's curse only if it is cast for a curse
rules: []
party:
  - {name: Ada, hp: 100, spells: [greater restoration], slots: {5: 2}}
  - {name: Bo, class: fighter, level: 5, hp: 100, armor: armor of vulnerability}
steps:
  - cast: {who: Ada, spell: greater restoration, option: exhaustion, target: Bo}
  - damage: {who: Bo, amount: 5, type: piercing}
  - cast: {who: Ada, spell: greater restoration, option: curse, target: Bo}
  - damage: {who: Bo, amount: 5, type: piercing}
  - expect: {Bo: {current_hp: 85}}
