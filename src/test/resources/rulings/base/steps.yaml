name: A harmful spell with no target hits nobody, and any other is on its caster
rules: []
party: [{name: Elin, hp: 20, current_hp: 10, slots: {1: 2, 3: 1}, spells: [fireball, magic missile, cure wounds]}]
steps:
  - cast: {who: Elin, spell: fireball}
  - cast: {who: Elin, spell: magic missile}
  - cast: {who: Elin, spell: cure wounds}
    rolls: {healing: 3}
  - expect: {Elin: {current_hp: 13, resources: {slot-1: 0, slot-3: 0}}}
---
name: A lone number is what is left of slots, hit dice and items, and the maximum of anything else
rules: []
party:
  - {name: Ada, hp: 9, level: 3, slots: {1: 4}, items: {rope: 5}, resources: {slot-1: 1, hit-dice: 2, rope: 3, mana: 6}}
  - {name: Elin, class: wizard, resources: {slot-1: 0}}
steps:
  - expect:
      Ada:
        resources: {slot-1: {current: 1, max: 4}, hit-dice: {current: 2, max: 3}, rope: {current: 3, max: 5}, mana: {max: 6}}
      Elin: {resources: {slot-1: {current: 0, max: 2}}}
