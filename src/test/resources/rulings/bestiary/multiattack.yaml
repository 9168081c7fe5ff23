name: "A mummy glares, and still strikes"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
  - {name: B, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: -50, level: 1}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: mummy, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Dreadful Glare, target: B}
        - {round: 1, who: M, attack: A, rolls: {attack: 15, damage: [2, 3]}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - expect: {A: {current_hp: 192}}
---
name: "A chimera's breath takes the place of one head"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: chimera, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Fire Breath, rolls: {damage: 7}}
        - {round: 1, who: M, attack: A, rolls: {attack: [15, 15], damage: [2, 2]}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 181}}
---
name: "A dragon's breath is its whole action"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: young red dragon, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Fire Breath, rolls: {damage: 16}}
        - {round: 1, who: M, attack: A}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 184}}
---
name: "A blink dog bites, and then teleports"
rules: []
party:
  - {name: A, hp: 200, ac: 1, saves: {str: -20, dex: -20, con: -20, wis: -20, cha: -20}, initiative: 0}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{monster: blink dog, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15}}
        - {round: 1, who: M, use: Teleport}
        - {round: 1, who: A}
  - expect: {M: {resources: {teleport: 0}}}
