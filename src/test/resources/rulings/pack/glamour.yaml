name: Mantle of Inspiration shields several
rules: []
party:
  - {name: Ada, class: bard, subclass: glamour, level: 5, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Mantle of Inspiration, target: [Ada, Bo]}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {temp_hp: 8, resources: {bardic-inspiration: 2}}, Bo: {temp_hp: 8}}
---
name: Mantle of Majesty commands at once and on the next turn, for no slot
rules: []
party:
  - {name: Ada, class: bard, subclass: glamour, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Mantle of Majesty, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe, attack: Ada}
        - {round: 2, who: Ada, use: Majestic Command, target: Foe, rolls: {Foe.save: 1}}
        - {round: 2, who: Foe, attack: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {slot-1: 4}}}
# never tells: Foe attacks
---
name: Unbreakable Majesty turns an attacker on another
rules: []
party:
  - {name: Ada, class: bard, subclass: glamour, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 30, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Unbreakable Majesty}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, unbreakable-majesty: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 60}, Bo: {current_hp: 18}}
---
name: One who saves attacks, and then saves badly
rules: []
party:
  - {name: Ada, class: bard, subclass: glamour, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Unbreakable Majesty}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, unbreakable-majesty: 16}}
        - {round: 2, who: Ada, cast: vicious mockery, target: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 48}}
# tells: with disadvantage
---
name: A majestic command shares its turn with no spell but a cantrip
rules: []
party:
  - {name: Ada, class: bard, subclass: glamour, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Mantle of Majesty}
        - {round: 1, who: Ada, cast: shatter, target: Foe}
        - {round: 1, who: Ada, cast: vicious mockery, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: no Shatter
# tells: casts Vicious Mockery
