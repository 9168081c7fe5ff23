name: A monk forgoes Stunning Strike and Deflect Attacks
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 5}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, forgoing: stunning strike}
        - {round: 1, who: Foe, attack: Ada, forgoing: deflect attacks}
    rolls: {attack: 19}
  - expect: {Ada: {current_hp: 180, resources: {ki: 5}}}
---
name: It stuns a weak foe when it is told to
# tells: stunned
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: monk, level: 5}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 20}
      turns:
        - {round: 1, who: Ada, attack: [Foe], using: stunning strike}
        - {round: 1, who: Foe}
    rolls: {attack: 15, damage: 1, stunning-strike: 1}
  - expect: {Ada: {resources: {ki: 4}}}
---
name: A barbarian forgoes Reckless Attack
# never tells: Greataxe, with advantage
# never tells: off-guard
# never tells: brutal
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 9}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: Foe, forgoing: reckless attack}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: It strikes brutally against the odds when it is told to
# tells: brutal-strike
# tells: pushed
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: barbarian, level: 9}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, hp: 200, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], ac: 27}
      turns:
        - {round: 1, who: Ada, attack: [Foe], using: [reckless attack, brutal strike, forceful blow]}
        - {round: 1, who: Foe}
    rolls: {attack: 19}
  - expect: {Foe: {current_hp: "< 200"}}
---
name: A druid of level 8 may be a brown bear
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: druid, level: 8, choices: {beast_forms: [brown bear]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe}
  - expect: {Ada: {temp_hp: 8}}
---
name: Broken stone deals force
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [meld into stone], immunities: [bludgeoning]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: meld into stone}
        - {round: 1, who: Foe, action: shatter-stone, target: Ada}
  - expect: {Ada: {current_hp: 150}}
