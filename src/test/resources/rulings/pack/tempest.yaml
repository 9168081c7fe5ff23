name: Wrath of the Storm answers a hit
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15, Ada.damage: 9, Foe.save: 12}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 191}, Ada: {resources: {wrath-of-the-storm: 2}}}
---
name: But no miss
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 14}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 200}}
---
name: Destructive Wrath makes the most of Shatter
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: shatter, target: Foe, rolls: {Foe.save: 1}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 176}, Ada: {resources: {channel-divinity: 0}}}
---
name: Thunderbolt Strike pushes
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      distance: 5
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
        - {round: 1, who: Ada}
    rolls: {Foe.initiative: 20, Ada.initiative: 14}
# tells: pushe
---
name: Its Divine Strike is thunder
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 8, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], vulnerabilities: [thunder]}
      turns:
        - {round: 1, who: Ada, attack: Foe, rolls: {attack: 15, damage: 4, divine-strike: 5}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Foe: {current_hp: 186}}
---
name: Stormborn flies under the sky
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [9, 0]}
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# tells: stormborn
---
name: Stormborn fails under a ceiling
rules: []
party:
  - {name: Ada, class: cleric, subclass: tempest, level: 17, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, wis: 16}}
steps:
  - fight:
      positions: {Ada: [0, 0], Foe: [9, 0]}
      ceiling: 30
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
# never tells: stormborn
