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
