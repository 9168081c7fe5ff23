name: "A friend shakes a sleeper awake"
rules: []
party:
  - {name: A, hp: 200, saves: {con: -30}}
  - {name: B, hp: 200, saves: {con: 50}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: brass dragon wyrmling, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Sleep Breath, target: A}
  - expect: {A: {without: [asleep]}}
---
name: "Told never to, it lets the sleeper lie"
rules: []
party:
  - {name: A, hp: 200, saves: {con: -30}}
  - {name: B, hp: 200, saves: {con: 50}, tactics: {never: [wake]}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: brass dragon wyrmling, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Sleep Breath, target: A}
  - expect: {A: {conditions: [asleep]}}
---
name: "It walks over to wake a friend, but not from too far"
rules: []
party:
  - {name: A, hp: 200, conditions: [{name: asleep, effect: {includes: unconscious}}]}
  - {name: B, hp: 200, conditions: [{name: asleep, effect: {includes: unconscious}}]}
  - {name: C, hp: 200}
steps:
  - fight:
      max_rounds: 1
      map: ["...................."]
      positions: {B: [0, 0], C: [12, 0], A: [16, 0], Post: [19, 0]}
      enemies: [{name: Post, hp: 500, speed: 0, initiative: -50}]
  - expect: {A: {without: [asleep]}, B: {conditions: [asleep]}}
---
name: "A web takes a plain Strength check, so an acrobat stays stuck"
rules: []
party:
  - {name: A, hp: 200, skills: {acrobatics: 20}}
  - {name: B, hp: 200}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: giant spider, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Web, rolls: {attack: 15}}
        - {round: 1, who: A, action: escape, rolls: {escape: 11}}
        - {round: 1, who: B}
  - expect: {A: {conditions: [webbed]}}
---
name: "A friend pulls it out of a web"
rules: []
party:
  - {name: A, hp: 200, skills: {acrobatics: 20}}
  - {name: B, hp: 200}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: giant spider, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Web, rolls: {attack: 15}}
        - {round: 1, who: A}
        - {round: 1, who: B, action: free, target: A, rolls: {escape: 12}}
  - expect: {A: {without: [webbed]}}
---
name: "A magmin's flames burn as a turn ends, unless a friend has doused them"
rules: []
party:
  - {name: A, hp: 200, initiative: -20}
  - {name: B, hp: 200, initiative: -20}
  - {name: C, hp: 200, initiative: 20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: magmin, name: M, initiative: 50}, {monster: magmin, name: N, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A}
        - {round: 1, who: N, attack: B}
        - {round: 1, who: C, action: douse, target: A}
        - {round: 1, who: A}
        - {round: 1, who: B}
    rolls: {attack: [15, 15], damage: [5, 5, 5]}
  - expect: {A: {current_hp: 195}, B: {current_hp: 190}}
---
name: "A friend stanches an infernal wound on a 12, and not on an 11"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {con: -30}}
  - {name: B, hp: 200, initiative: -20, saves: {con: -30}}
  - {name: C, hp: 200, initiative: 20}
  - {name: D, hp: 200, initiative: 20}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: bearded devil, name: M, initiative: 50}, {monster: bearded devil, name: N, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Glaive}
        - {round: 1, who: N, attack: B, with: Glaive}
        - {round: 1, who: C, action: stanch, target: A, rolls: {check: 12}}
        - {round: 1, who: D, action: stanch, target: B, rolls: {check: 11}}
        - {round: 1, who: A}
        - {round: 1, who: B}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 2, who: C}
        - {round: 2, who: D}
        - {round: 2, who: M}
        - {round: 2, who: N}
    rolls: {attack: [15, 15], damage: [5, 5, 5, 5]}
  - expect: {A: {current_hp: 192}, B: {current_hp: 182}}
---
name: "The bloodied put out their own flames, and the hale fight on"
rules: []
party:
  - {name: A, hp: 200, current_hp: 100, initiative: -20}
  - {name: B, hp: 200, initiative: -20}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: magmin, name: M, initiative: 50, hp: 99}, {monster: magmin, name: N, hp: 99, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A}
        - {round: 1, who: N, attack: B}
    rolls: {M.attack: 15, N.attack: 15, M.damage: 5, N.damage: [5, 5]}
  - expect: {A: {current_hp: 95}, B: {current_hp: 190}}
---
name: "The bloodied stanch their own wounds"
rules: []
party: [{name: A, hp: 200, current_hp: 100, initiative: -20, saves: {con: -30}}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: bearded devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Glaive}
        - {round: 2, who: M}
    rolls: {M.attack: 15, M.damage: [5, 5], check: 12}
  - expect: {A: {current_hp: 87}}
