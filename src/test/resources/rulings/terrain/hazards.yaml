name: Entering lava hurts once in a turn, however many squares are crossed
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".LL.L.."]
      terrain: {L: {name: lava, damage: 6d10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [5, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.damage: 30}
  - expect: {Ada: {current_hp: 70}}
---
name: Starting a turn in a hazard hurts, and walking on through it adds nothing
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: ["LLL...."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: Whoever stays is hurt on each of its turns
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L....."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 3
      turns:
        - {round: 1, who: Ada, move: [1, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
        - {round: 3, who: Ada}
        - {round: 3, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 70}, Orc: {current_hp: 100}}
---
name: A walker goes round where it can
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L.....", "......."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: A save at the DC takes half
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L....."]
      terrain: {L: {name: steam, damage: 11 fire, save: dex, dc: 12, half: true}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 12}
  - expect: {Ada: {current_hp: 95}}
---
name: A save one short takes it all
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L....."]
      terrain: {L: {name: steam, damage: 11 fire, save: dex, dc: 12, half: true}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 11}
  - expect: {Ada: {current_hp: 89}}
---
name: Evasion works against terrain
rules: []
party: [{name: Ada, hp: 100, traits: [evasion]}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L....."]
      terrain: {L: {name: steam, damage: 11 fire, save: dex, dc: 12, half: true}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 12}
  - expect: {Ada: {current_hp: 100}}
---
name: Immunity holds
rules: []
party: [{name: Ada, hp: 100, immunities: [fire]}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L....."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: A web stops whoever fails the save
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".LX...."]
      terrain: {L: {name: web, condition: restrained, save: dex, dc: 12}, X: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: 11}
  - expect: {Ada: {current_hp: 100, conditions: restrained}}
---
name: A later save gets it out of the web
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".L....."]
      terrain: {L: {name: web, condition: restrained, save: dex, dc: 12}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1, Ada.save: [11, 12]}
  - expect: {Ada: {without: restrained}}
---
name: A flier passes over
rules: []
party: [{name: Ada, hp: 100, fly: 30}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".LL...."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 2
      turns:
        - {round: 1, who: Ada, move: [2, 0]}
        - {round: 1, who: Orc}
        - {round: 2, who: Ada}
        - {round: 2, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 100}}
---
name: A ceiling that leaves no room keeps a flier in the fire
rules: []
party: [{name: Ada, hp: 100, fly: 30}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100}]
      map: [".LL...."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Orc: [6, 0]}
      max_rounds: 1
      ceiling: 5
      turns:
        - {round: 1, who: Ada, move: [3, 0]}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Ada: {current_hp: 90}}
---
name: One square of a large creature is enough
rules: []
party: [{name: Ada, hp: 100}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100, size: large}]
      map: [".......", ".L....."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [6, 0], Orc: [0, 0]}
      max_rounds: 1
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Orc}
      rolls: {Ada.initiative: 20, Orc.initiative: 1}
  - expect: {Orc: {current_hp: 90}}
---
name: Whoever is on a bridge falls with it
rules: []
party: [{name: Ada, hp: 100, speed: 0}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100, speed: 0}]
      map: [".BB..."]
      terrain: {B: {name: bridge}, C: {name: chasm, depth: 30}, F: {name: fire, damage: 10 fire}}
      positions: {Ada: [1, 0], Orc: [3, 0]}
      max_rounds: 2
      triggers: [{when: {round: 1}, change: {bridge: chasm}}]
      rolls: {Ada.fall: 11}
  - expect: {Ada: {current_hp: 89}, Orc: {current_hp: 100}}
---
name: Whoever is on a bridge that catches fire burns at once, and as its turn starts
rules: []
party: [{name: Ada, hp: 100, speed: 0}]
steps:
  - fight:
      enemies: [{name: Orc, hp: 100, speed: 0}]
      map: [".BB..."]
      terrain: {B: {name: bridge}, C: {name: chasm, depth: 30}, F: {name: fire, damage: 10 fire}}
      positions: {Ada: [1, 0], Orc: [3, 0]}
      max_rounds: 2
      triggers: [{when: {round: 1}, change: {bridge: fire}}]
  - expect: {Ada: {current_hp: 80}, Orc: {current_hp: 100}}
---
name: A mount meets the hazard that it is ridden into
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight: &ride
      max_rounds: 1
      map: ["....L.......", "....L......."]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [0, 0], Warhorse: [1, 0], Post: [11, 0]}
      mounts: {Ada: Warhorse}
      allies: [warhorse]
      enemies: [{name: Post, hp: 50, speed: 0}]
      turns: [{round: 1, who: Ada, move: [6, 0]}]
  - expect: {Warhorse: {current_hp: 9}}
  - fight: {<<: *ride, turns: [{round: 1, who: Ada, move: [2, 0]}]}
  - expect: {Warhorse: {current_hp: 19}}
