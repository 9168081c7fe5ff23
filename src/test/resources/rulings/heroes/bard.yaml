name: Inspiration turns a miss by 6
rules: []
party:
  - {name: Ada, class: bard, level: 1}
  - {name: Bo, hp: 40, attacks: [{name: Axe, to_hit: 0, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, attack: Foe, with: Axe, rolls: {attack: 4, bardic-inspiration: 6}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Bo.initiative: 5}
  - expect: {Foe: {current_hp: 195}}
  - expect: {Bo: {without: [inspired]}}
---
name: It is kept when a d6 could not help
rules: []
party:
  - {name: Ada, class: bard, level: 1}
  - {name: Bo, hp: 40, attacks: [{name: Axe, to_hit: 0, damage: 5 slashing}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Bo, attack: Foe, with: Axe, rolls: {attack: 3}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Bo.initiative: 5}
  - expect: {Foe: {current_hp: 200}}
  - expect: {Bo: {conditions: [inspired]}}
---
name: Inspiration turns a save
rules: []
party:
  - {name: Ada, class: bard, level: 1}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, actions: [{name: Hex, range: 60, save: wis, dc: 12, damage: 10 force}]}]
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
        - {round: 1, who: Foe, use: Hex, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2, Bo.save: 9, bardic-inspiration: 3}
  - expect: {Bo: {current_hp: 40}}
---
name: Inspiration is spent on a failed check, and not on a passed one
rules: []
party:
  - {name: Ada, class: bard, level: 1}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada, use: Bardic Inspiration, target: Bo}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - check: {who: Bo, ability: str, dc: 10}
    rolls: {check: 10}
  - expect: {Bo: {conditions: [inspired]}}
  - check: {who: Bo, ability: str, dc: 10}
    rolls: {check: 9, bardic-inspiration: 1}
  - expect: {Bo: {without: [inspired]}}
---
name: Cutting Words turns a narrow hit
rules: []
party:
  - {name: Ada, class: bard, level: 3}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 13, cutting-words: 4}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {current_hp: 40}, Ada: {resources: {bardic-inspiration: 2}}}
---
name: It isn't wasted on a clear one
rules: []
party:
  - {name: Ada, class: bard, level: 3}
  - {name: Bo, hp: 40}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200, attacks: [{name: Club, to_hit: 0, damage: 10 bludgeoning}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Bo, rolls: {attack: 14}}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Bo: {current_hp: 30}, Ada: {resources: {bardic-inspiration: 3}}}
---
name: Song of Rest helps only those who spend hit dice
rules: []
party:
  - {name: Ada, class: bard, level: 2}
  - {name: Bo, hp: 40, current_hp: 10}
  - {name: Cy, hp: 40, current_hp: 10, resources: {hit-dice: {current: 0}}}
steps:
  - rest: {length: short}
    rolls: {Bo.hit-die: 5, Bo.song-of-rest: 4}
  - expect: {Bo: {current_hp: 19}, Cy: {current_hp: 10}}
---
name: Peerless Skill is spent only where it could help
rules: []
party:
  - {name: Ada, class: bard, level: 14}
steps:
  - check: {who: Ada, ability: str, dc: 30}
    rolls: {check: 2}
  - expect: {Ada: {resources: {bardic-inspiration: 5}}}
  - check: {who: Ada, ability: str, dc: 10}
    rolls: {check: 2, peerless-skill: 9}
  - expect: {Ada: {resources: {bardic-inspiration: 4}}}
---
name: Superior Inspiration brings back one use
rules: []
party:
  - {name: Ada, class: bard, level: 20, resources: {bardic-inspiration: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {bardic-inspiration: 1}}}
---
name: At level 19 none comes back
rules: []
party:
  - {name: Ada, class: bard, level: 19, resources: {bardic-inspiration: {current: 0}}}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Foe, hp: 200}]
      turns:
        - {round: 1, who: Ada}
    rolls: {Ada.initiative: 20, Foe.initiative: 2}
  - expect: {Ada: {resources: {bardic-inspiration: 0}}}
---
name: Countercharm helps a friend against fear
rules: []
party:
  - {name: Ada, class: bard, subclass: lore, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Roar, range: 60, save: wis, dc: 15, condition: frightened, duration: 1 minute}, {name: Heave, range: 60, save: wis, dc: 15, condition: prone}]}
      turns:
        - {round: 1, who: Ada, use: Countercharm}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, use: Roar, target: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# tells: with advantage
---
name: Countercharm is no help against anything else
rules: []
party:
  - {name: Ada, class: bard, subclass: lore, level: 6, hp: 60, ac: 15,
     abilities: {str: 10, dex: 10, con: 10, cha: 16}}
  - {name: Bo, hp: 40, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}]}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}], actions: [{name: Roar, range: 60, save: wis, dc: 15, condition: frightened, duration: 1 minute}, {name: Heave, range: 60, save: wis, dc: 15, condition: prone}]}
      turns:
        - {round: 1, who: Ada, use: Countercharm}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe, use: Heave, target: Bo}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Foe.initiative: 8}
# never tells: with advantage
