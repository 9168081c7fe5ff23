name: An undead that fails turns on another
rules: []
party:
  - {name: Ada, class: warlock, subclass: undying, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor], tactics: {never: [hellish rebuke]}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: undead}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, attack: Ada, rolls: {among-the-dead: 12, attack: 15}}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Ada: {current_hp: 60}, Bo: {current_hp: 28}}
---
name: One that it has attacked needs no save
rules: []
party:
  - {name: Ada, class: warlock, subclass: undying, level: 1, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor], tactics: {never: [hellish rebuke]}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], type: undead}
      turns:
        - {round: 1, who: Ada, cast: eldritch blast, target: Foe}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 48}}
---
name: A death save of 10 defies death
rules: []
party:
  - {name: Ada, class: warlock, subclass: undying, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor], tactics: {never: [hellish rebuke]}, current_hp: 0}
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
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, death-save: 10, defy-death: 5}
  - expect: {Ada: {current_hp: 5}}
---
name: A 9 does not
rules: []
party:
  - {name: Ada, class: warlock, subclass: undying, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor], tactics: {never: [hellish rebuke]}, current_hp: 0}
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
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8, death-save: 9}
# never tells: defies death
---
name: Indestructible Life heals once
rules: []
party:
  - {name: Ada, class: warlock, subclass: undying, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}, without: [fiendish vigor], tactics: {never: [hellish rebuke]}, current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Indestructible Life, rolls: {healing: 1}}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, use: Indestructible Life}
        - {round: 2, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {current_hp: 25}}
