name: Flurry of Blows is two strikes for a point of ki
rules: []
party:
  - {name: Ada, class: monk, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.attack: [2, 15, 15], Ada.damage: [1, 1]}
  - expect: {Foe: {current_hp: 192}}
  - expect: {Ada: {resources: {ki: 1}}}
---
name: It needs the Attack action first
rules: []
party:
  - {name: Ada, class: monk, level: 2}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 200}}
  - expect: {Ada: {resources: {ki: 2}}}
---
name: An open hand knocks its target down
rules: []
party:
  - {name: Ada, class: monk, level: 3}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Ada, use: Flurry of Blows, target: Foe}
    rolls: {Ada.initiative: 2, Foe.initiative: 20, Ada.attack: [2, 15, 2], Foe.save: 11}
  - expect: {Foe: {conditions: [prone]}}
---
name: Deflect Missiles takes a d10, Dexterity and level off an arrow
rules: []
party:
  - {name: Ada, class: monk, level: 3, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning, range: 60}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19, deflect-missiles: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 98}}
---
name: It does nothing against a club
rules: []
party:
  - {name: Ada, class: monk, level: 3, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 19}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {current_hp: 90}}
---
name: Stunning Strike stuns below DC 13
rules: []
party:
  - {name: Ada, class: monk, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Quarterstaff, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, stunning-strike: 12}
  - expect: {Foe: {conditions: [stunned]}, Ada: {resources: {ki: 4}}}
---
name: A save of 13 resists it
rules: []
party:
  - {name: Ada, class: monk, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Quarterstaff, rolls: {attack: 15}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, stunning-strike: 13}
  - expect: {Foe: {without: [stunned]}, Ada: {resources: {ki: 4}}}
---
name: No ki goes on a foe that is nearly down
rules: []
party:
  - {name: Ada, class: monk, level: 5}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 25}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Quarterstaff, rolls: {attack: 15, damage: 1}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {ki: 5}}}
---
name: Diamond Soul rolls a failed save again for ki
rules: []
party:
  - {name: Ada, class: monk, level: 14, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: cha, dc: 15, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: [2, 19]}
  - expect: {Ada: {current_hp: 100, resources: {ki: 13}}}
---
name: A passed save costs no ki
rules: []
party:
  - {name: Ada, class: monk, level: 14, hp: 100}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: cha, dc: 15, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Hex, target: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Ada.save: 19}
  - expect: {Ada: {resources: {ki: 14}}}
---
name: Quivering Palm fells one who fails
rules: []
party:
  - {name: Ada, class: monk, level: 17, without: [stunning strike]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15, damage: 1}}
        - {round: 2, who: Ada, action: quivering-palm, rolls: {quivering-palm: 2}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {conditions: [dead]}}
---
name: It wounds one who passes
rules: []
party:
  - {name: Ada, class: monk, level: 17, without: [stunning strike]}
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, attack: Foe, with: Unarmed Strike, rolls: {attack: 15, damage: 1}}
        - {round: 2, who: Ada, action: quivering-palm, rolls: {quivering-palm: 20, damage: 50}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Foe: {current_hp: 144}}
---
name: Perfect Self refills an empty monk
rules: []
party:
  - {name: Ada, class: monk, level: 20, resources: {ki: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {ki: 4}}}
---
name: It does nothing for one with a point left
rules: []
party:
  - {name: Ada, class: monk, level: 20, resources: {ki: {current: 1}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {ki: 1}}}
---
name: Tranquility turns an attack away until the monk does harm
rules: []
party:
  - {name: Ada, class: monk, level: 11, abilities: {wis: 16}, hp: 50}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 30, damage: 5}]}]
      turns:
        - {round: 1, who: Foe, attack: Ada, rolls: {sanctuary: 14}}
        - {round: 1, who: Ada, attack: Foe, with: Quarterstaff}
    rolls: {Ada.initiative: 2, Foe.initiative: 20}
  - expect: {Ada: {current_hp: 50, without: [sanctuary], resources: {tranquility: 0}}}
