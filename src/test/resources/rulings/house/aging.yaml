name: Adulthood brings nothing, middle age one of each, and veneration two more
rules: [aging]
party: [{name: Ada, hp: 20, level: 4, age: 17}]
steps:
  - wait: 27 years
  - expect: {Ada: {speed: 30, abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}}}
  - wait: 1 year
    rolls: {aging-bane: 1, aging-boon: 1}
  - wait: 24 years
  - expect: {Ada: {abilities: {str: 9, dex: 10, con: 10, int: 11}, ability_max: {str: 19, int: 21}}}
  - wait: 1 year
    rolls: {aging-bane: [2, 3], aging-boon: [2, 3]}
  - wait: 30 years
  - expect:
      Ada:
        max_hp: 16
        speed: 30
        abilities: {str: 9, dex: 9, con: 9, int: 11, wis: 11, cha: 11}
        ability_max: {dex: 19, con: 19, wis: 21, cha: 21}
---
name: Results can repeat, and a boon can pass 20
rules: [aging]
party: [{name: Ada, hp: 20, age: 70, aging: roll, abilities: {int: 20}}]
rolls: {aging-bane: [4, 4, 4], aging-boon: [1, 1, 1]}
steps:
  - expect: {Ada: {speed: 15, abilities: {int: 23}}}
---
name: A spelled-out creature's numbers hold its past, but not its future
rules: [aging]
party: [{name: Ada, hp: 20, age: 69}]
steps:
  - expect: {Ada: {speed: 30, abilities: {str: 10, dex: 10, con: 10}}}
  - wait: 1 year
    rolls: {aging-bane: [1, 1]}
  - expect: {Ada: {speed: 30, abilities: {str: 8, dex: 10, con: 10}}}
---
name: Choices are used in order, as each age comes, and the rest is rolled
rules: [aging]
party:
  - {name: Ada, hp: 20, age: 69, aging: {banes: [Dexterity, speed], boons: [wis, made-up, 3]}}
steps:
  - expect: {Ada: {speed: 30, abilities: {dex: 9, wis: 11, cha: 10}}}
  - wait: 1 year
    rolls: {aging-bane: 1}
  - expect: {Ada: {speed: 25, abilities: {str: 9, dex: 9, int: 10, wis: 11, cha: 11}}}
---
name: Each species has its own ages
rules: [aging]
party:
  - {name: Elf, hp: 20, species: high elf, age: 374, aging: {banes: [str]}}
  - {name: Half-Elf, hp: 20, species: half-elf, age: 90, aging: {banes: [str]}}
  - {name: Dwarf, hp: 20, species: hill dwarf, age: 175, aging: {banes: [str]}}
  - {name: Stranger, hp: 20, species: mothfolk, age: 45, aging: {banes: [str]}}
steps:
  - expect:
      Elf: {abilities: {str: 10}}
      Half-Elf: {abilities: {str: 9}}
      Dwarf: {abilities: {str: 9}}
      Stranger: {abilities: {str: 9}}
---
name: The drinking threshold follows Constitution
rules: [aging, drinking]
party: [{name: Ada, hp: 20, age: 45, aging: {banes: [con]}, counters: {intoxication: 9}}]
steps:
  - drink: {who: Ada, strength: weak}
  - expect: {Ada: {conditions: [liquid-courage]}}
---
name: Rolls at the top reach both the start and the only fight
rules: [aging]
party: [{name: Ada, hp: 20, age: 50, aging: roll, attacks: [{name: Jab, to_hit: 0, damage: 3}]}]
rolls: {aging-bane: 4, aging-boon: 1, Ada.attack: 19}
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Foe, hp: 9, ac: 19}]}
  - expect: {Ada: {speed: 25, abilities: {int: 11}}, Foe: {current_hp: 6}}
