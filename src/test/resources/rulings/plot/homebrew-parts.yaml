name: A rolled duration lasts as long as its dice show
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Imp, hp: 9, attacks: [{name: Sting, to_hit: 5, condition: poisoned, duration: 1d4 hours}]}]
      turns: [{round: 1, who: Imp, attack: Ada}]
    rolls: {attack: 15, duration: 4}
  - wait: 3 hours
  - expect: {Ada: {conditions: [poisoned]}}
  - wait: 1 hour
  - {gain: {who: Ada, condition: blinded, duration: 2d6 days}, rolls: {duration: 2}}
  - expect: {Ada: {conditions: [blinded], without: [poisoned]}}
  - wait: 2 days
  - expect: {Ada: {without: [blinded]}}
---
name: Riders come with a critical hit or with advantage, and with no other hit
rules: []
party: [{name: Ada, hp: 99}]
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Ram, hp: 9, traits: [critical-riders], multiattack: {Butt: 2}, attacks: &butt [{name: Butt, to_hit: 5, damage: 1, then: [{triggered: true, damage: 10}]}]}
    rolls: {attack: [15, 20]}
  - expect: {Ada: {current_hp: 87}}
  - fight: &sly {map: none, max_rounds: 1, enemies: [{name: Ram, hp: 9, traits: [advantage-riders], attacks: *butt}]}
    rolls: {attack: 15}
  - gain: {who: Ada, condition: restrained}
  - fight: *sly
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 75}}
---
name: A hunter has advantage on its prey alone, and its cold passes resistance while its fire doesn't
# tells: with Touch: 2 against
# tells: with Touch, with advantage
rules: []
party: [{name: Ada, hp: 99, resistances: [cold, fire]}]
steps:
  - fight: &hunt
      map: none
      max_rounds: 1
      enemies:
        - name: Wraithling
          hp: 9
          traits: [{name: preys-on, action: Prey}, {name: pierces-resistance, types: [cold]}]
          attacks: [{name: Touch, to_hit: 0, damage: 10 cold + 10 fire}]
          actions: [{name: Prey, triggered: true, range: 600, affects: enemies, only: {conditions: [poisoned]}}]
    rolls: {attack: 2}
  - gain: {who: Ada, condition: poisoned}
  - fight: *hunt
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 84}}
---
name: A victor is heartened by a fall and not by a wound
rules: []
party: [{name: Ada, hp: 50, traits: [{name: triumphs, action: Gloat}], attacks: [{name: Axe, to_hit: 5, damage: 5}], actions: [{name: Gloat, triggered: true, affects: self, temp_hp: 7}]}]
steps:
  - {fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 6}]}, rolls: {attack: 15}}
  - expect: {Ada: {temp_hp: 0}}
  - {fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 5}]}, rolls: {attack: 15}}
  - expect: {Ada: {temp_hp: 7}}
---
name: A sentry strikes whoever steps in or disengages, and nobody else does
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: &steps
      map: ["......"]
      max_rounds: 1
      positions: {Ada: [3, 0], Sentry: [0, 0]}
      enemies: [&sentry {name: Sentry, hp: 9, attacks: [{name: Pike, to_hit: 20, damage: 5}]}]
      turns: [{round: 1, who: Ada, move: [1, 0]}, {round: 1, who: Sentry}]
  - fight: {<<: *steps, enemies: [{<<: *sentry, traits: [guards-its-reach]}]}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 45}}
  - fight: &leaves
      <<: *steps
      positions: {Ada: [1, 0], Sentry: [0, 0]}
      turns: [{round: 1, who: Ada, action: disengage, move: [4, 0]}, {round: 1, who: Sentry}]
  - fight: {<<: *leaves, enemies: [{<<: *sentry, traits: [ignores-disengage]}]}
    rolls: {attack: 10}
  - expect: {Ada: {current_hp: 40}}
---
name: A guard spoils one attack on an ally, and a deflection turns one arrow
# tells: with disadvantage (It spoils an attack on an ally): 2
# tells: with Bow: 18
rules: []
party: [{name: Ada, hp: 50, ac: 12}, {name: Bram, hp: 50, ac: 12, traits: [{name: shields-allies, range: 5}]}, {name: Kes, hp: 50, ac: 12, traits: [{name: deflects, amount: 3}]}]
steps:
  - fight:
      map: ["........", "........"]
      positions: {Ada: [0, 0], Bram: [0, 1], Kes: [3, 1], Archer: [7, 0]}
      max_rounds: 1
      enemies: [{name: Archer, hp: 9, attacks: [{name: Bow, to_hit: 0, range: 100, damage: 5, properties: [ignores-cover]}], multiattack: {Bow: 4}}]
      turns: [{round: 1, who: Archer, attack: [Ada, Ada, Kes, Kes]}, {round: 1, who: Ada}, {round: 1, who: Bram}, {round: 1, who: Kes}]
    rolls: {attack: [2, 18, 14, 14]}
  - expect: {Ada: {current_hp: 45}, Kes: {current_hp: 45}}
---
name: An aura burns whoever steps in, once, and spares its own kind
rules: []
party: [{name: Ada, hp: 50}, {name: Bram, hp: 50}]
steps:
  - fight:
      map: ["........", "........"]
      positions: {Ada: [5, 0], Bram: [7, 1], Ember 1: [0, 0], Ember 2: [0, 1]}
      max_rounds: 1
      enemies: [{name: Ember, count: 2, hp: 9, speed: 0, auras: [{name: Heat, when: start-or-enter, affects: everyone, only: {not_own_kind: true}, range: 15, damage: 4 fire}]}]
      turns: [{round: 1, who: Ada, move: [1, 0]}, {round: 1, who: Bram, move: [4, 1]}]
  - expect: {Ada: {current_hp: 42}, Bram: {current_hp: 50}, Ember 1: {current_hp: 9}}
---
name: An aura that needs an able owner stops while that one is stunned
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [&ember {name: Ember, hp: 9, auras: [{name: Heat, when: own-turn-end, requires: able, range: 5, damage: 4 fire}]}]}
  - fight: {map: none, max_rounds: 1, enemies: [{<<: *ember, conditions: [stunned]}]}
  - expect: {Ada: {current_hp: 46}}
---
name: An aura of its own condition holds while it is bloodied
rules: []
party:
  - {name: Ada, hp: 50, ac: 10, auras: [{name: Cornered, when: own-condition, affects: self, requires: bloodied, only: {without: [cornered]}, condition: {name: cornered, lasts_while: bloodied, ac: 2}, duration: 1 day}]}
steps:
  - damage: {who: Ada, amount: 24}
  - expect: {Ada: {ac: 10}}
  - damage: {who: Ada, amount: 1}
  - expect: {Ada: {ac: 12}}
  - heal: {who: Ada, amount: 1}
  - expect: {Ada: {ac: 10}}
---
name: Reactions tell an arrow from a blow, and one needs a creature in its grip
rules: []
party: [{name: Ada, hp: 50, attacks: [{name: Bow, to_hit: 5, damage: 1, range: 100}], tactics: {hold_position: true}}]
steps:
  - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 9, speed: 0, reactions: [{name: Spite, when: hit-at-range, range: 30, damage: 4}]}]}
    rolls: {attack: 15}
  - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 9, speed: 0, reactions: [{name: Spite, when: hit-at-range, range: 30, damage: 4}]}]}
    rolls: {attack: 2}
  - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 9, speed: 0, reactions: [{name: Spite, when: attacked, range: 30, damage: 10}]}]}
    rolls: {attack: 2}
  - fight: {max_rounds: 1, enemies: [{name: Imp, hp: 9, speed: 0, reactions: [{name: Spite, when: attacked, requires: holding, range: 30, damage: 20}]}]}
    rolls: {attack: 2}
  - expect: {Ada: {current_hp: 36}}
---
name: Fog hinders only those who don't see through it
# tells: Lynx attacks Ada with Spit, with advantage
# tells: Cat attacks Ada with Spit (unseen target
rules: []
party: [{name: Ada, hp: 50, spells: [fog cloud], slots: {1: 1}}]
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Lynx, hp: 9, traits: [sees-through-fog], attacks: &spit [{name: Spit, to_hit: 0, range: 100, damage: 5}]}
        - {name: Cat, hp: 9, attacks: *spit}
      turns: [{round: 1, who: Ada, cast: fog cloud, target: Ada}, {round: 1, who: Lynx, attack: Ada}, {round: 1, who: Cat, attack: Ada}]
    rolls: {Ada.initiative: 20, Lynx.initiative: 2, Cat.initiative: 1, attack: [18, 2]}
  - expect: {Ada: {current_hp: 45}}
---
name: Camouflage helps in its own land only
# tells: for hide, with advantage (It blends in with the land): 18
# tells: for hide: 2
# tells: 7 + 3
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: &lurk
      map: ["F...."]
      terrain: {F: {name: forest, cover: three-quarters}}
      positions: {Leshy: [0, 0], Ada: [4, 0]}
      max_rounds: 1
      enemies: [{name: Leshy, hp: 9, traits: [forest-camouflage]}]
      turns: [{round: 1, who: Leshy, action: hide}, {round: 1, who: Ada}]
    rolls: {Ada.initiative: 20, Leshy.initiative: 1, hide: 18}
  - fight: {<<: *lurk, enemies: [{name: Leshy, hp: 9, traits: [swamp-camouflage, sand-camouflage]}]}
    rolls: {Ada.initiative: 20, Leshy.initiative: 1, hide: 2}
  - fight: {<<: *lurk, enemies: [{name: Leshy, hp: 9, traits: [{name: forest-camouflage, amount: 3}]}]}
    rolls: {Ada.initiative: 20, Leshy.initiative: 1, hide: 7}
