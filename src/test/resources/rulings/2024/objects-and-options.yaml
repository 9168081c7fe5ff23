name: The Eldritch Blast of 2024 strikes an object, and its Magic Missile does not
edition: 2024
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [magic missile, eldritch blast], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Cart, hp: 50, object: wood}
      turns:
        - {round: 1, who: Ada, cast: magic missile, target: Cart}
        - {round: 2, who: Ada, cast: eldritch blast, target: Cart, rolls: {attack: 10, damage: 5}}
      map: none
  - expect: {Cart: {current_hp: 45}}
---
name: An option that tactics are given has the spell's usual worth
edition: 2024
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {options: {hex: wisdom}}, hp: 200, spell_attack: 50, spells: [hex, eldritch blast], level: 5, slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, hp: 300, attacks: [{name: Axe, to_hit: 50, damage: 7 slashing}]}
      map: none
# tells: Ada casts Hex
---
name: Divine Strike is kept for a creature
edition: 2024
rules: []
party:
  - {name: Ada, class: cleric, level: 7, initiative: 95, add: {traits: [{name: typed-strike, damage: 10 radiant, types: [radiant]}]}}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{name: Cart, object: wood, hp: 100}, {name: Orc, hp: 100, initiative: -5}]
      turns:
        - {round: 1, who: Ada, attack: Cart, rolls: {attack: 19, damage: 3}}
        - {round: 2, who: Ada, attack: Orc, rolls: {attack: 19, damage: 3}}
  - expect: {Cart: {current_hp: 91..97}, Orc: {current_hp: < 88}}
