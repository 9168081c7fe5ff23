name: "A gargoyle that lies in wait surprises even the sharp-eyed"
rules: []
party: [{name: A, hp: 200, initiative: 90, skills: {perception: 30}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: enemies
      enemies: [{monster: gargoyle, name: M, initiative: 50, hp: 50}]
      turns:
        - {round: 1, who: M}
  - expect: {M: {current_hp: 50}}
---
name: "An ogre doesn't"
rules: []
party: [{name: A, hp: 200, initiative: 90, skills: {perception: 30}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: enemies
      enemies: [{monster: ogre, name: M, initiative: 50, hp: 50}]
      turns:
        - {round: 1, who: M}
    rolls: {A.attack: 15}
  - expect: {M: {current_hp: 40}}
---
name: "A passive Perception of 14 misses a gelatinous cube"
rules: []
party: [{name: A, hp: 200, initiative: 90, skills: {perception: 4}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: enemies
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M}
    rolls: {sneak: 1}
  - expect: {M: {current_hp: 84}}
---
name: "A passive Perception of 15 spots a gelatinous cube"
rules: []
party: [{name: A, hp: 200, initiative: 90, skills: {perception: 5}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: enemies
      enemies: [{monster: gelatinous cube, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M}
    rolls: {sneak: 1, A.attack: 15}
  - expect: {M: {current_hp: 74}}
---
name: "A wolf's keen nose makes its passive Perception 18, so a Stealth of 17 does not"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: party
      enemies: [{monster: wolf, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {sneak: 17, M.attack: 15, damage: 2}
  - expect: {A: {current_hp: 196}}
---
name: "A wolf's keen nose makes its passive Perception 18, so a Stealth of 18 surprises it"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 1
      map: none
      sneaking: party
      enemies: [{monster: wolf, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A}
    rolls: {sneak: 18}
  - expect: {A: {current_hp: 200}}
---
name: "A blow may find one of a cloaker's phantasms"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      light: dim
      enemies: [{monster: cloaker, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Phantasms}
        - {round: 1, who: A, attack: M, rolls: {attack: 15, phantasms: 2}}
  - expect: {M: {current_hp: 78}}
---
name: "One time in four it finds the cloaker"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      light: dim
      enemies: [{monster: cloaker, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Phantasms}
        - {round: 1, who: A, attack: M, rolls: {attack: 15, phantasms: 1}}
  - expect: {M: {current_hp: 68}}
---
name: "In bright light it makes no phantasms"
rules: []
party: [{name: A, hp: 200, initiative: -20, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: cloaker, name: M, initiative: 50, tactics: {prefer: [Phantasms], never: [Bite, Tail, Moan]}}]
      turns:
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {M: {current_hp: 68}}
---
name: "A duergar that enlarges is seen again"
rules: []
party: [{name: A, hp: 200, initiative: -20}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: duergar, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Invisibility}
        - {round: 2, who: M, use: Enlarge}
        - {round: 1, who: A}
        - {round: 2, who: A}
  - expect: {M: {conditions: [enlarged], without: [invisible]}}
