name: Silver Tongue makes a 2 a 10, in Persuasion and not in Performance
rules: []
party:
  - {name: Ada, class: bard, subclass: eloquence, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - {check: {who: Ada, skill: persuasion, dc: 17}, rolls: {check: 2}}
  - {check: {who: Ada, skill: performance, dc: 9}, rolls: {check: 2}}
# tells: makes it 17: success
# tells: DC 9, failure
---
name: Unsettling Words spoil a save against its spell
rules: []
party:
  - {name: Ada, class: bard, subclass: eloquence, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: hideous laughter, target: Foe, rolls: {unsettling-words: 4, Foe.save: 16}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {bardic-inspiration: 2}}}
# tells: Foe gains laughing
---
name: They are not spent on a cantrip
rules: []
party:
  - {name: Ada, class: bard, subclass: eloquence, level: 3, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: vicious mockery, target: Foe}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Foe.initiative: 14}
  - expect: {Ada: {resources: {bardic-inspiration: 3}}}
---
name: A die that fails is kept
rules: []
party:
  - {name: Ada, class: bard, subclass: eloquence, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 5, bardic-inspiration: 4}}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
  - expect: {Bo: {conditions: [inspired]}}
---
name: A die that serves is gone
rules: []
party:
  - {name: Ada, class: bard, subclass: eloquence, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 5, bardic-inspiration: 5}}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Cy.initiative: 8, Foe.initiative: 2}
  - expect: {Bo: {without: [inspired]}, Cy: {without: [inspired]}}
---
name: From level 14 it spreads
rules: []
party:
  - {name: Ada, class: bard, subclass: eloquence, level: 14, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
  - {name: Cy, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 5, bardic-inspiration: 5}}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Cy.initiative: 8, Foe.initiative: 2}
  - expect: {Cy: {conditions: [inspired]}}
