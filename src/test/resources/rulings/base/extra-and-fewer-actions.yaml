name: "A hasted creature casts a cantrip and still makes one weapon attack"
rules: []
party: [{name: Gish, hp: 30, initiative: 50, spell_dc: 15, slots: {3: 1}, spells: [haste, fire bolt], attacks: [{name: Sword, to_hit: 50, damage: 10 slashing}]}]
steps:
  - cast: {who: Gish, spell: haste}
  - fight:
      map: none
      max_rounds: 1
      enemies: [{name: Dummy, hp: 200, ac: 10, initiative: -50, tactics: {hold_position: true}}]
      turns: [{round: 1, who: Gish, cast: fire bolt, target: Dummy, rolls: {attack: 1}}, {round: 1, who: Gish, attack: Dummy}]
  - expect: {Dummy: {current_hp: at most 190}}
---
name: "Haste: after a spell, tactics should still make the one weapon attack"
rules: []
party: [{name: Gish, hp: 30, initiative: 50, spell_dc: 15, slots: {3: 1, 2: 1}, spells: [haste, scorching ray], attacks: [{name: Sword, to_hit: 50, damage: 10 slashing}], tactics: {prefer: [scorching ray]}}]
steps:
  - cast: {who: Gish, spell: haste}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Dummy, hp: 200}]}
    rolls: {attack: [1, 1, 1]}
  - expect: {Dummy: {current_hp: at most 190}}
---
name: "Stone golem's Slow: one attack only, on a dictated turn too"
rules: []
party: [{name: F, hp: 200, saves: {wis: -20}, multiattack: {Hit: 3}, attacks: [{name: Hit, to_hit: 50, damage: 10 force}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{monster: stone golem, name: G, initiative: 50}], turns: [{round: 1, who: G, use: Slow, target: F}, {round: 1, who: F, attack: G, rolls: {attack: 10}}]}
  - expect: {G: {current_hp: 168}}
---
name: "Slowed, a fighter makes one attack on its turn, Action Surge or not"
rules: []
party: [{name: F, class: fighter, level: 11, saves: {wis: -20}, weapons: [+1 longsword], without: [indomitable]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{monster: stone golem, name: G, ac: 1, initiative: 50}], turns: [{round: 1, who: G, use: Slow, target: F}]}
    rolls: {attack: 15, damage: 2}
  - expect: {G: {current_hp: 168}}
---
name: A hasted fighter makes one attack more, and no more than that
rules: []
party: [{name: F, hp: 30, initiative: 50, conditions: [haste], multiattack: {Hit: 2}, attacks: [{name: Hit, to_hit: 50, damage: 10 slashing}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Dummy, hp: 200}]}
    rolls: {attack: [10, 10, 10]}
  - expect: {Dummy: {current_hp: 170}}
---
name: A hasted fighter dashes with the added action, and still has its whole Attack action
rules: []
party: [{name: F, hp: 30, initiative: 50, conditions: [haste], multiattack: {Hit: 2}, attacks: [{name: Hit, to_hit: 50, damage: 10 slashing}]}]
steps:
  - fight: {distance: 100, max_rounds: 1, enemies: [{name: Dummy, hp: 200, tactics: {hold_position: true}}]}
    rolls: {attack: [10, 10]}
  - expect: {Dummy: {current_hp: 180}}
---
name: A dictated attack before a spell takes the added action
rules: []
party: [{name: F, hp: 30, initiative: 50, conditions: [haste], slots: {1: 1}, spells: [mage armor], multiattack: {Hit: 2}, attacks: [{name: Hit, to_hit: 50, damage: 10 slashing}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Dummy, hp: 200}], turns: [{round: 1, who: F, attack: Dummy, cast: mage armor, target: F, rolls: {attack: 10}}]}
  - expect: {Dummy: {current_hp: 190}, F: {conditions: [mage-armor]}}
---
name: The slowed may take a bonus action in place of their action
rules: []
party: [{name: F, class: fighter, current_hp: 1, saves: {wis: -20}}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{monster: stone golem, name: G, initiative: 50}], turns: [{round: 1, who: G, use: Slow, target: F}, {round: 1, who: F, use: Second Wind, rolls: {healing: 5}}]}
  - expect: {F: {current_hp: 7}}
---
name: On 11 or more a slowed caster needs a second turn for its spell
rules: []
party: [{name: W, hp: 30, initiative: 50, conditions: [slow], slots: {1: 2}, spells: [magic missile]}]
steps:
  - fight: {map: none, max_rounds: 2, enemies: [{name: Dummy, hp: 200}], turns: [{round: 1, who: W, cast: magic missile, target: Dummy}]}
    rolls: {slow: 11}
  - expect: {W: {resources: {slot-1: 1}}}
---
name: On 10 it casts at once
rules: []
party: [{name: W, hp: 30, initiative: 50, conditions: [slow], slots: {1: 2}, spells: [magic missile]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Dummy, hp: 200}], turns: [{round: 1, who: W, cast: magic missile, target: Dummy}]}
    rolls: {slow: 10}
  - expect: {W: {resources: {slot-1: 1}}}
