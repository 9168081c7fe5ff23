name: An elixir of resilience is drunk before the fight
rules: []
party:
  - {name: Ada, class: artificer, subclass: alchemist, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, elixir: 3}
  - expect: {Bo: {ac: 11, temp_hp: 0}}
---
name: A healing elixir serves once
rules: []
party:
  - {name: Ada, class: artificer, subclass: alchemist, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}, slots: {1: 0}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Healing Elixir, target: Bo, rolls: {healing: 2}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Healing Elixir, target: Bo}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, elixir: 1}
  - expect: {Bo: {current_hp: 6}}
# tells: no Healing Elixir
---
name: From level 9 an elixir gives temporary hit points
rules: []
party:
  - {name: Ada, class: artificer, subclass: alchemist, level: 9, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, elixir: [4, 1], restorative-reagents: 7}
  - expect: {Bo: {temp_hp: 10, conditions: [boldness]}}
---
name: The savant adds to fire and to healing, and not to lightning
rules: []
party:
  - {name: Ada, class: artificer, subclass: alchemist, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, int: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: fire bolt, target: Foe, rolls: {attack: 15, damage: 2}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: shocking grasp, target: Foe, rolls: {attack: 15, damage: 2}}
        - {round: 2, who: Bo}
        - {round: 2, who: Foe}
        - {round: 3, who: Ada, cast: cure wounds, target: Bo, rolls: {healing: 1}}
        - {round: 3, who: Bo}
        - {round: 3, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, elixir: 6}
  - expect: {Foe: {current_hp: 193}, Bo: {current_hp: 8}}
