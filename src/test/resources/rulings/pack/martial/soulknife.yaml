name: It strikes with both blades
rules: []
party:
  - {name: Ada, class: rogue, subclass: soulknife, level: 3, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
# tells: with Psychic Blade
# tells: with Second Psychic Blade
---
name: Homing Strikes with a 3 against a miss by 3
rules: []
party:
  - {name: Ada, class: rogue, subclass: soulknife, level: 9, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Psychic Blade", target: Foe, rolls: {attack: 5, psionic-die: 3}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 191..196}}
---
name: Homing Strikes with a 2 against a miss by 3
rules: []
party:
  - {name: Ada, class: rogue, subclass: soulknife, level: 9, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Psychic Blade", target: Foe, rolls: {attack: 5, psionic-die: 2}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Foe: {current_hp: 200}}
---
name: Rend Mind, with a save of 16
rules: []
party:
  - {name: Ada, class: rogue, subclass: soulknife, level: 17, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Psychic Blade", target: Foe, rolls: {attack: 15, rend-mind: 16}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# tells: Foe is stunned
---
name: Rend Mind, with a save of 17
rules: []
party:
  - {name: Ada, class: rogue, subclass: soulknife, level: 17, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
  - {name: Bo, hp: 30, ac: 15, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Psychic Blade", target: Foe, rolls: {attack: 15, rend-mind: 17}}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 12, Foe.initiative: 4}
# never tells: is stunned
---
name: Damage lifts a Psychic Veil
rules: []
party:
  - {name: Ada, class: rogue, subclass: soulknife, level: 13, hp: 100, ac: 15,
     abilities: {str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 15, attacks: [{name: Claw, to_hit: 0, damage: 12 slashing}]}
      turns:
        - {round: 1, who: Ada, use: "Psychic Veil"}
        - {round: 2, who: Ada, use: "Psychic Blade", target: Foe, rolls: {attack: 15}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 12}
  - expect: {Ada: {without: [veiled]}}
# tells: with advantage
