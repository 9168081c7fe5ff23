name: A sacred weapon lights a Darkness, until it is dropped
edition: 2024
rules: []
party: [{name: Ada, class: paladin, level: 3, initiative: 50}]
steps:
  - fight:
      max_rounds: 3
      positions: {Ada: [0, 0], Foe: [1, 0]}
      enemies: [{name: Foe, hp: 300, initiative: 0, saves: {con: 30}, spell_dc: 30, spells: [darkness, command], slots: {1: 1, 2: 1}}]
      turns:
        - {round: 1, who: Ada, attack: Foe, using: sacred weapon, rolls: {attack: 2}}
        - {round: 1, who: Foe, cast: darkness, target: Ada}
        - {round: 2, who: Ada, attack: Foe, rolls: {attack: 2}}
        - {round: 2, who: Foe, cast: command, option: drop, target: Ada}
        - {round: 3, who: Ada}
        - {round: 3, who: Foe}
  - expect: {Ada: {without: [hallowed-weapon]}}
# tells: Ada gains hallowed-weapon
# never tells: unseen target
