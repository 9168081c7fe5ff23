name: A 1 misses whatever the bonus, and a total that equals the armor class hits
rules: []
party: [{name: Ada, hp: 9, attacks: [{name: Axe, to_hit: 18, damage: 5}], multiattack: {Axe: 3}}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, ac: 2, hp: 50}]}
    rolls: {attack: [1, 1, 2]}
  - expect: {Post: {current_hp: 45}}
  - fight: {map: none, max_rounds: 1, enemies: [{name: Wall, ac: 25, hp: 50}]}
    rolls: {attack: [6, 7, 6]}
  - expect: {Wall: {current_hp: 45}}
---
name: A hit on a paralyzed creature from 5 feet is critical
rules: []
party: [{name: Ada, hp: 9, attacks: [{name: Dagger, to_hit: 5, damage: 1d4+3}]}]
steps:
  - fight: {map: none, max_rounds: 1, enemies: [{name: Post, hp: 50, conditions: [paralyzed]}]}
    rolls: {attack: 10, damage: 8}
  - expect: {Post: {current_hp: 39}}
---
name: The surprised lose their first turn only
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: {map: none, max_rounds: 2, surprised: enemies, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 5}]}]}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 45}, Orc: {without: [surprised]}}
---
name: A rider's save halves its own damage, and a failure brings its condition
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight: &spider
      map: none
      max_rounds: 1
      enemies:
        - name: Spider
          hp: 9
          attacks:
            - {name: Bite, to_hit: 5, damage: 4, then: [{save: con, dc: 11, damage: 9 poison, half: true, condition: poisoned, duration: 1 hour}]}
    rolls: {attack: 15, save: 11}
  - expect: {Ada: {current_hp: 42, without: [poisoned]}}
  - fight: *spider
    rolls: {attack: 15, save: 10}
  - expect: {Ada: {current_hp: 29, conditions: [poisoned]}}
---
name: A repeated save at the end of the turn ends a condition
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Eye, hp: 9, actions: [{name: Stare, uses: 1, range: 30, save: wis, dc: 12, condition: stunned, repeat: end of turn}]}]
      turns: [{round: 1, who: Eye, use: Stare, target: Ada}]
    rolls: {Eye.initiative: 20, Ada.initiative: 1, save: [2, 11, 12]}
  - expect: {Ada: {without: [stunned, incapacitated]}}
---
name: Damage calls for a concentration save at DC 10 or half the damage
rules: []
party: [{name: Ada, hp: 90, spells: [bless], slots: {1: 2}}]
steps:
  - cast: {who: Ada, spell: bless}
  - damage: {who: Ada, amount: 21}
    rolls: {concentration: 9, bless: 1}
  - expect: {Ada: {conditions: [bless], resources: {slot-1: 1}}}
  - damage: {who: Ada, amount: 22}
    rolls: {concentration: 9, bless: 1}
  - expect: {Ada: {without: [bless]}}
---
name: A bonus-action spell leaves room for a cantrip, and not for another slot
rules: []
party: [{name: Ada, hp: 20, current_hp: 1, spells: [healing word, cure wounds, fire bolt], slots: {1: 4}}]
steps:
  - fight:
      map: none
      max_rounds: 2
      enemies: [{name: Post, hp: 50}]
      turns:
        - {round: 1, who: Ada, cast: healing word, target: Ada}
        - {round: 1, who: Ada, cast: cure wounds, target: Ada}
        - {round: 2, who: Ada, cast: healing word, target: Ada}
        - {round: 2, who: Ada, cast: fire bolt, target: Post, rolls: {attack: 15, damage: 7}}
  - expect: {Ada: {resources: {slot-1: 2}}, Post: {current_hp: 43}}
---
name: A higher slot heals more, a long casting works outside a fight, and no slot means no spell
rules: []
party: [{name: Ada, hp: 90, current_hp: 1, abilities: {wis: 16}, spells: [cure wounds, prayer of healing], slots: {2: 2}}]
steps:
  - cast: {who: Ada, spell: cure wounds, level: 2}
    rolls: {healing: 16}
  - cast: {who: Ada, spell: prayer of healing, target: party}
    rolls: {healing: 2}
  - cast: {who: Ada, spell: cure wounds}
  - expect: {Ada: {current_hp: 25, resources: {slot-2: 0}}}
---
name: Winners stabilise their dying
rules: []
party: [{name: Ada, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 5}]}, {name: Bram, hp: 9, current_hp: 0}]
steps:
  - fight: {map: none, enemies: [{name: Rat, hp: 1}]}
    rolls: {Ada.initiative: 1, Bram.initiative: 20, death-save: 1, attack: 15}
  - wait: 4 hours
  - expect: {Bram: {current_hp: 1}}
---
name: A defeated party is killed by default
rules: []
party: [{name: Ada, hp: 9}]
steps:
  - fight: {map: none, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 9}]}]}
    rolls: {attack: 15}
  - expect: {Ada: {conditions: [dead]}}
---
name: The captured live
rules: []
party: [{name: Ada, hp: 9}]
steps:
  - fight: {map: none, on_defeat: captured, enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 9}]}]}
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 0, without: [dead]}}
---
name: Those who are left make their death saves
rules: []
party: [{name: Ada, hp: 9}, {name: Bram, hp: 9}]
steps:
  - fight:
      map: none
      on_defeat: left
      enemies: [{name: Orc, hp: 9, attacks: [{name: Axe, to_hit: 5, damage: 9}], multiattack: {Axe: 2}}]
    rolls: {Orc.initiative: 20, Ada.initiative: 1, Bram.initiative: 1, attack: [15, 15], Ada.death-save: [1, 2], Bram.death-save: [10, 11, 12]}
  - expect: {Ada: {conditions: [dead]}, Bram: {without: [dead]}}
---
name: Reinforcements come with their round, and a lair acts once a round
rules: []
party: [{name: Ada, hp: 50}]
steps:
  - fight:
      map: none
      max_rounds: 3
      enemies: [{name: Hag, hp: 9}]
      lair: [{name: Thorns, damage: 1}]
      reinforcements: [{round: 3, enemies: [{name: Wolf, hp: 9, attacks: [{name: Bite, to_hit: 5, damage: 10}]}]}]
    rolls: {attack: 15}
  - expect: {Ada: {current_hp: 37}}
