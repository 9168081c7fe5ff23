name: Cutting Words keeps a friend on its feet
rules: []
party:
  - {name: Ada, class: bard, level: 5, initiative: 50, abilities: {cha: 16}}
  - {name: Bo, initiative: -90, hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, attacks: [{name: Hit, to_hit: 50, damage: 2d10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 10, damage: 14}}
        - {round: 1, who: Bo}
    rolls: {Ada.cutting-words: 5}
  - expect: {Ada: {resources: {bardic-inspiration: 2}}, Bo: {current_hp: 1}}
---
name: It is kept when the die would seldom be enough
rules: []
party:
  - {name: Ada, class: bard, level: 5, initiative: 50, abilities: {cha: 16}}
  - {name: Bo, initiative: -90, hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, attacks: [{name: Hit, to_hit: 50, damage: 2d10 slashing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 10, damage: 15}}
        - {round: 1, who: Bo}
    rolls: {Bo.death-save: 10}
  - expect: {Ada: {resources: {bardic-inspiration: 3}}}
---
name: It does nothing to one who can't be charmed
rules: []
party:
  - {name: Ada, class: bard, level: 5, initiative: 50, abilities: {cha: 16}}
  - {name: Bo, initiative: -90, hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}, attacks: [{name: Hit, to_hit: 50, damage: 2d10 slashing}], condition_immunities: [charmed]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 10, damage: 10}}
        - {round: 1, who: Bo}
  - expect: {Ada: {resources: {bardic-inspiration: 3}}}
---
name: Cutting Words spoils a narrow check
rules: []
party:
  - {name: Ada, class: bard, level: 5, initiative: 50, abilities: {cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}, {name: Pal, pc: true, hp: 9, current_hp: 0, initiative: -90}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, action: first-aid, target: Pal, rolls: {first-aid: 11}}
        - {round: 1, who: Pal}
  - expect: {Ada: {resources: {bardic-inspiration: 2}}}
---
name: It lets a clear one be
rules: []
party:
  - {name: Ada, class: bard, level: 5, initiative: 50, abilities: {cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}, {name: Pal, pc: true, hp: 9, current_hp: 0, initiative: -90}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, action: first-aid, target: Pal, rolls: {first-aid: 18}}
        - {round: 1, who: Pal}
  - expect: {Ada: {resources: {bardic-inspiration: 3}}}
---
name: The deafened take no inspiration
rules: []
party:
  - {name: Ada, class: bard, level: 1, initiative: 50}
  - {name: Bo, initiative: -90, hp: 10, conditions: [deafened]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {without: [inspired]}}
---
name: Nor do they hear a Song of Rest
rules: []
party:
  - {name: Ada, class: bard, level: 2, initiative: 50, spells: []}
  - {name: Bo, initiative: -90, hp: 20, current_hp: 1, conditions: [deafened]}
steps:
  - rest: short
# never tells: song
---
name: Jack of All Trades doesn't add to Remarkable Athlete
rules: []
party:
  - {name: Ada, classes: [{class: fighter, level: 7}, {class: bard, level: 2}], abilities: {con: 10}}
steps:
  - {check: {who: Ada, ability: con, dc: 13}, rolls: {check: 10}}
# tells: fail
