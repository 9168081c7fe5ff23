name: Help gives advantage to the first attack of an ally, and no more
rules: []
party:
  - {name: Owl, hp: 9, initiative: 90}
  - {name: Ada, hp: 9, initiative: 50, traits: [{name: sneak-attack, damage: 10}], attacks: &bow [{name: Bow, to_hit: 50, range: 80, damage: 5}]}
  - {name: Bram, hp: 9, initiative: 20, traits: [{name: sneak-attack, damage: 20}], attacks: *bow}
steps:
  - fight:
      max_rounds: 1
      positions: {Owl: [5, 0], Post: [6, 0], Ada: [6, 5], Bram: [9, 0]}
      enemies: [{name: Post, hp: 50}]
      turns:
        - {round: 1, who: Owl, action: help, target: Post}
        - {round: 1, who: Owl, move: [2, 0]}
        - {round: 1, who: Ada, attack: Post, rolls: {attack: 10}}
        - {round: 1, who: Bram, attack: Post, rolls: {attack: 10}}
  - expect: {Post: {current_hp: 30}}
---
name: Nobody distracts an enemy from 10 feet away
rules: []
party:
  - {name: Owl, hp: 9, initiative: 90}
  - {name: Ada, hp: 9, initiative: 50, traits: [{name: sneak-attack, damage: 10}], attacks: [{name: Bow, to_hit: 50, range: 80, damage: 5}]}
steps:
  - fight:
      max_rounds: 1
      positions: {Owl: [4, 0], Post: [6, 0], Ada: [6, 5]}
      enemies: [{name: Post, hp: 50}]
      turns: [{round: 1, who: Owl, action: help, target: Post}, {round: 1, who: Ada, attack: Post, rolls: {attack: 10}}]
  - expect: {Post: {current_hp: 45}}
---
name: A readied attack is one attack, on the first enemy to come in reach or on the one that is named
rules: []
party: [{name: Ada, hp: 9, initiative: 90, attacks: [{name: Axe, to_hit: 50, damage: 5}], multiattack: {Axe: 2}}]
steps:
  - fight: &hold
      max_rounds: 1
      positions: {Ada: [0, 0], First: [4, 0], Second: [4, 1]}
      enemies: [{name: First, hp: 50, initiative: 50}, {name: Second, hp: 50}]
      turns:
        - {round: 1, who: Ada, action: ready}
        - &first {round: 1, who: First, move: [1, 0]}
        - &second {round: 1, who: Second, move: [1, 1]}
    rolls: {attack: 10}
  - expect: {First: {current_hp: 45}, Second: {current_hp: 50}}
  - fight: {<<: *hold, turns: [{round: 1, who: Ada, action: ready, target: Second}, *first, *second]}
    rolls: {attack: 10}
  - expect: {First: {current_hp: 50}, Second: {current_hp: 45}}
  - fight:
      {<<: *hold, max_rounds: 2,
       turns: [{round: 1, who: Ada, action: ready}, {round: 2, who: Ada}, {round: 2, who: First, move: [1, 0]}]}
  - expect: {First: {current_hp: 50}}
---
name: A readied spell costs one slot whether or not it is released, and is lost with concentration
rules: []
party: [{name: Wiz, hp: 50, initiative: 90, slots: {1: 4}, spells: [magic missile]}]
steps:
  - fight: &wait
      max_rounds: 2
      positions: {Wiz: [0, 0], Orc: [4, 0]}
      enemies: [{name: Orc, hp: 50, attacks: [{name: Bow, to_hit: 50, range: 80, damage: 5}]}]
      turns:
        - &ready {round: 1, who: Wiz, action: ready, with: magic missile}
        - {round: 1, who: Orc, move: [3, 0], rolls: {damage: [1, 1, 1]}}
        - &rest {round: 2, who: Wiz}
        - &idle {round: 2, who: Orc}
  - expect: {Orc: {current_hp: 44}, Wiz: {resources: {slot-1: 3}}}
  - fight: {<<: *wait, turns: [*ready, {round: 1, who: Orc}, *rest, *idle]}
  - expect: {Orc: {current_hp: 50}, Wiz: {resources: {slot-1: 2}}}
  - fight: {<<: *wait, turns: [*ready, {round: 1, who: Orc, attack: Wiz, rolls: {attack: 10, concentration: 1}}, *rest, *idle]}
  - expect: {Orc: {current_hp: 50}, Wiz: {resources: {slot-1: 1}}}
---
name: A grapple takes the place of one attack of two, but a shove takes all of a monster's Multiattack
rules: []
party: [{name: Ada, hp: 50, initiative: 90, attacks: &axe [{name: Axe, to_hit: 50, damage: 5}], multiattack: {Axe: 2}}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Brute, cr: 1, hp: 50, attacks: *axe, multiattack: {Axe: 2}}]
      turns:
        - {round: 1, who: Ada, action: grapple, target: Brute, attack: Brute, rolls: {check: [20, 1], attack: 10}}
        - {round: 1, who: Brute, action: shove, target: Ada, attack: Ada, rolls: {check: [20, 1]}}
  - expect: {Brute: {current_hp: 45}, Ada: {current_hp: 50, conditions: [prone]}}
---
name: A readied attack catches one who only runs through its reach
rules: []
party: [{name: Ada, hp: 9, initiative: 90, attacks: [{name: Axe, to_hit: 50, damage: 5}]}]
steps:
  - fight: &pass
      max_rounds: 1
      map: [".......", ".......", "......."]
      positions: {Ada: [3, 0], Thief: [0, 1]}
      enemies: [{name: Thief, hp: 50}]
      turns:
        - {round: 1, who: Ada, action: ready}
        - {round: 1, who: Thief, action: disengage, move: [6, 1]}
    rolls: {attack: 10}
  - expect: {Thief: {current_hp: 45}}
  - fight:
      <<: *pass
      map: [".......", ".......", ".......", "......."]
      positions: {Ada: [3, 0], Thief: [0, 3]}
      turns:
        - {round: 1, who: Ada, action: ready}
        - {round: 1, who: Thief, action: disengage, move: [6, 3]}
  - expect: {Thief: {current_hp: 50}}
---
name: A readied cure goes off when the ally that it waits for is hurt, and not for another
rules: []
party:
  - {name: Elin, hp: 30, initiative: 90, actions: [{name: Mend, range: 30, heal: 4}]}
  - {name: Ada, hp: 30, initiative: 70}
  - {name: Bram, hp: 30, initiative: 50}
steps:
  - fight:
      max_rounds: 1
      enemies: [{name: Archer, hp: 50, attacks: [{name: Bow, to_hit: 50, range: 80, damage: 10}], multiattack: {Bow: 2}}]
      turns:
        - {round: 1, who: Elin, action: ready, with: Mend, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bram}
        - {round: 1, who: Archer, attack: [Bram, Ada], rolls: {attack: [10, 10]}}
  - expect: {Ada: {current_hp: 24}, Bram: {current_hp: 20}}
