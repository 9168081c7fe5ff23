name: The fight is won once all of those named are dead, whoever else stands
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 9}]}]
steps:
  - fight:
      map: none
      enemies: [{name: Brute, hp: 1, attacks: [{name: Club, to_hit: 5, damage: 5}]}, {name: Chanter, hp: 9, count: 2}]
      win_when: {dead: Chanter}
    rolls: {attack: [15, 15, 15], Ada.initiative: 20, Brute.initiative: 1}
  - expect: {Chanter: {conditions: [dead]}, Brute: {current_hp: 1}, Ada: {current_hp: 45}}
---
name: A missed goal kills nobody, leaves the dying stable, and lets the day go on
rules: []
party: [{name: Ada, hp: 50}, {name: Bram, hp: 9, current_hp: 0}]
steps:
  - fight: {map: none, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 5}]}], lose_when: {round: 2}}
    rolls: {attack: [15, 15], death-save: [5, 5]}
  - wait: 1 minute
  - expect: {Ada: {current_hp: 40}, Bram: {current_hp: 0, without: [dead]}}
---
name: The enemies go for the one whose death wins them the fight, and it dodges
rules: []
party: [{name: Ada, hp: 5, attacks: [{name: Axe, to_hit: 5, damage: 9}]}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Orc, hp: 90, attacks: [{name: Spear, to_hit: 5, damage: 5}]}]
      allies: [{name: Prince, hp: 12, attacks: [{name: Slap, to_hit: 9, damage: 1}]}]
      lose_when: {dead: Prince}
    rolls: {attack: [15, 15], Prince.initiative: 1, Ada.initiative: 10, Orc.initiative: 20}
  - expect: {Prince: {current_hp: 7, conditions: [dodging]}, Ada: {current_hp: 5}, Orc: {current_hp: 81}}
---
name: Holding out wins as the round ends
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: {map: none, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 5}]}], win_when: {round: 3}}
    rolls: {attack: [15, 15, 15]}
  - expect: {Ada: {current_hp: 35}}
---
name: A whole party dashes out through an exit of one square
rules: []
party: [{name: Ada, hp: 50}, {name: Bram, hp: 50}, {name: Cy, hp: 50}]
steps:
  - fight:
      map: ["...........E"]
      terrain: {E: exit}
      positions: {Archer: [0, 0], Ada: [5, 0], Bram: [4, 0], Cy: [3, 0]}
      enemies: [{name: Archer, hp: 9, attacks: [{name: Bow, to_hit: 5, damage: 5, range: 200}]}]
      win_when: {reaches: {who: party, place: exit}}
    rolls: {attack: 19, Ada.initiative: 20, Bram.initiative: 19, Archer.initiative: 10, Cy.initiative: 1}
  # The archer shoots once, at the only one who isn't out yet.
  - expect: {Ada: {current_hp: 50}, Bram: {current_hp: 50}, Cy: {current_hp: 45}}
---
name: An enemy that must get away runs, and the party goes for it
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Bow, to_hit: 5, damage: 5, range: 200}]}]
steps:
  - fight:
      map: ["....................E", "....................."]
      terrain: {E: exit}
      positions: {Ada: [0, 0], Guard: [3, 1], Spy: [4, 0]}
      enemies: [{name: Guard, hp: 1}, {name: Spy, hp: 30}]
      lose_when: {reaches: {who: Spy, place: exit}}
    rolls: {attack: [19, 19], Ada.initiative: 20, Spy.initiative: 1}
  - expect: {Spy: {current_hp: 20}, Guard: {current_hp: 1}}
---
name: A goal of a condition is played for with the action that gives it
rules: []
party:
  - name: Ada
    hp: 50
    attacks: [{name: Axe, to_hit: 5, damage: 30}]
    actions: [{name: Bolas, range: 30, save: dex, dc: 15, condition: restrained}]
steps:
  - fight: {map: none, enemies: [{name: Spy, hp: 20}], win_when: {who: Spy, has: restrained}}
    rolls: {save: 2}
  - expect: {Spy: {current_hp: 20, conditions: [restrained]}}
---
name: The party spares an enemy whose death would lose the fight
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Axe, to_hit: 5, damage: 9}]}]
steps:
  - fight:
      map: none
      enemies: [{name: Thrall, hp: 1, attacks: [{name: Club, to_hit: 5, damage: 5}]}, {name: Witch, hp: 9}]
      win_when: {round: 2}
      lose_when: {dead: Thrall}
    rolls: {attack: [15, 15, 15]}
  - expect: {Thrall: {current_hp: 1}, Witch: {conditions: [dead]}}
---
name: A sword knocks out an enemy who must live, and kills any other
rules: []
party: [{name: Ada, class: fighter, level: 5, initiative: 50}]
steps:
  - fight: &arrest
      max_rounds: 1
      distance: 5
      enemies: [{name: Spy, hp: 2}]
      lose_when: {dead: Spy}
    rolls: {attack: 15}
  - expect: {Spy: {current_hp: 1, conditions: [unconscious]}}
  - fight: {<<: *arrest, lose_when: {round: 1}}
    rolls: {attack: 15}
  - expect: {Spy: {conditions: [dead]}}
---
name: A runner steps onto a place that hurts, unless it would all but kill it
rules: []
party: [{name: Ada, hp: 30}]
steps:
  - fight: &brand
      max_rounds: 1
      map: ["...F....."]
      terrain: {F: {name: flame, damage: 10 fire}}
      positions: {Ada: [0, 0], Post: [8, 0]}
      enemies: [{name: Post, hp: 50, speed: 0}]
      win_when: {reaches: {who: Ada, place: flame}}
  - expect: {Ada: {current_hp: 20}}
  - fight: {<<: *brand, immediately: true}
  - expect: {Ada: {current_hp: 20}}
