name: "Mummy rot takes 3d6 from the maximum each day, until the curse is lifted"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {con: -5}, spells: [remove curse], slots: {3: 1}, tactics: {never: [remove curse]}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: mummy, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Rotting Fist, rolls: {attack: 15, save: 1}}
        - {round: 1, who: A}
  - wait: 23 hours
  - expect: {A: {max_hp: 200}}
  - wait: 2 hours
    rolls: {wasting: 10}
  - expect: {A: {max_hp: 190}}
  - cast: {who: A, spell: remove curse}
  - expect: {A: {max_hp: 200, without: [mummy-rot]}}
---
name: "A death dog's fever wastes on each failed save, and no save ends it"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [Unarmed Strike]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: death dog, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15, save: 1}}
        - {round: 1, who: A}
  - wait: 2 days
    rolls: {save: [20, 1], wasting: 7}
  - expect: {A: {max_hp: 193, conditions: [poisoned, diseased]}}
---
name: "An otyugh's fever ends with the first save that is made"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [Unarmed Strike]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: otyugh, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15, save: 1}}
        - {round: 1, who: A}
  - wait: 1 day
    rolls: {save: 19, wasting: 7}
  - expect: {A: {max_hp: 193}}
  - wait: 1 day
    rolls: {save: 20}
  - expect: {A: {max_hp: 200, without: [poisoned]}}
---
name: "Whoever is immune to disease catches none"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [Unarmed Strike]}, condition_immunities: [diseased]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: otyugh, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15}}
        - {round: 1, who: A}
  - expect: {A: {without: [poisoned]}}
---
name: "With a rat's fever no rest heals, though magic does"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [cure wounds]}, current_hp: 100, spells: [cure wounds], slots: {1: 1}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: giant rat (diseased), name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Bite, rolls: {attack: 15, save: 1, damage: 1}}
        - {round: 1, who: A}
  - rest: short
  - rest: long
  - expect: {A: {current_hp: 97}}
  - cast: {who: A, spell: cure wounds}
    rolls: {healing: 5}
  - expect: {A: {current_hp: 102}}
  - wait: 1 day
    rolls: {wasting: 4}
  - expect: {A: {max_hp: 196}}
---
name: "An aboleth's disease is easy to cure for a minute"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [lesser restoration]}, spells: [lesser restoration], slots: {2: 1}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: aboleth, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Tentacle, rolls: {attack: 15, save: 1}}
        - {round: 1, who: A}
  - cast: {who: A, spell: lesser restoration}
  - wait: 5 minutes
  - expect: {A: {without: [slimy-skin]}}
---
name: "After that it stops healing and burns when dry, and only a great spell cures it"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [lesser restoration, heal]}, spells: [lesser restoration, heal], slots: {2: 1, 6: 1}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: aboleth, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Tentacle, rolls: {attack: 15, save: 1, damage: 5}}
        - {round: 1, who: A}
  - wait: 12 minutes
    rolls: {damage: 10}
  - heal: {who: A, amount: 5}
  - cast: {who: A, spell: lesser restoration}
  - rest: short
  - expect: {A: {current_hp: 180, conditions: [slimy-skin]}}
  - cast: {who: A, spell: heal}
  - expect: {A: {without: [slimy-skin]}}
---
name: "Under water, a blow on an aboleth brings gills"
rules: []
party: [{name: A, hp: 200, saves: {con: -30}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: aboleth, name: M, initiative: 50, legendary_actions: 0, conditions: [underwater]}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {A: {conditions: [gilled]}}
---
name: "On land an aboleth has no cloud of mucus"
rules: []
party: [{name: A, hp: 200, saves: {con: -30}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: aboleth, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
  - expect: {A: {without: [gilled]}}
---
name: "A rakshasa's curse spoils every rest"
rules: []
party: [{name: A, hp: 200, initiative: -20, saves: {con: -5}, tactics: {never: [Unarmed Strike]}, current_hp: 100}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: rakshasa, name: M, initiative: 50, legendary_actions: 0}]
      turns:
        - {round: 1, who: M, attack: A, with: Claw, rolls: {attack: 15, damage: 8}}
        - {round: 1, who: A}
  - rest: long
  - expect: {A: {current_hp: 90}}
  - lose: {who: A, condition: restless-curse}
  - wait: 1 day
  - rest: long
  - expect: {A: {current_hp: 200}}
---
name: "A good hero's magic spear does double to a rakshasa"
rules: []
party:
  - {name: A, hp: 200, attacks: [{name: Spear, to_hit: 50, damage: 10 piercing, properties: magical}]}
  - {name: B, hp: 200, traits: [not-good], attacks: [{name: Spear, to_hit: 50, damage: 10 piercing, properties: magical}]}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: rakshasa, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M}
        - {round: 1, who: A, attack: M, rolls: {attack: 15}}
        - {round: 1, who: B, attack: M, rolls: {attack: 15}}
  - expect: {M: {current_hp: 80}}
---
name: "A night hag's haunting spoils a long rest and drains"
rules: []
party:
  - {name: A, hp: 200, current_hp: 100, conditions: [hag-ridden]}
  - {name: B, hp: 200, current_hp: 100}
steps:
  - rest: long
    rolls: {wasting: 6}
  - expect: {A: {current_hp: 100, max_hp: 194}, B: {current_hp: 200}}
---
name: "No rest restores what a clay golem drains, though one restores a specter's"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {con: -30}}
  - {name: B, hp: 200, initiative: -20, saves: {con: -30}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: clay golem, name: M, initiative: 50}, {monster: specter, name: N, initiative: 40}]
      turns:
        - {round: 1, who: M, attack: A, with: Slam, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: N, attack: B, rolls: {attack: 15, damage: 5}}
        - {round: 1, who: A}
        - {round: 1, who: B}
  - rest: long
  - expect: {A: {max_hp: 190}, B: {max_hp: 200}}
---
name: "A draining kiss drains on a save too"
rules: []
party:
  - {name: A, hp: 200, initiative: -20, saves: {wis: -30, con: 50}}
  - {name: B, hp: 200, initiative: -20}
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: succubus/incubus, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, use: Charm, target: A}
        - {round: 2, who: M, use: Draining Kiss, target: A, rolls: {damage: 15}}
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 1, who: B}
        - {round: 2, who: B}
  - expect: {A: {max_hp: 190}}
---
name: "A second wind doesn't close an infernal wound"
rules: []
party: [{name: A, class: fighter, level: 5, hp: 100, ac: 10, initiative: -20, saves: {con: -30}}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: bearded devil, name: M, initiative: 50}]
      turns:
        - {round: 1, who: M, attack: A, with: Glaive, rolls: {attack: 15, damage: 7}}
        - {round: 2, who: M}
        - {round: 1, who: A, use: Second Wind, rolls: {healing: 1}}
        - {round: 2, who: A}
    rolls: {damage: [5, 5]}
  - expect: {A: {current_hp: 86}}
