name: A knight parries a near hit
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: knight, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 14}
  - expect: {Foe: {current_hp: 52}}
---
name: It can't parry a good one
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: knight, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: 32}}
---
name: A pirate captain answers the blow that it turns
# tells: Foe attacks Ada with Rapier
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: pirate captain, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {Ada.attack: 14}
  - expect: {Foe: {current_hp: 84}}
---
name: A mummy lord whirls off, and blinds
# tells: Ada is blinded
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: mummy lord, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 19}
---
name: A goblin boss hides behind a follower
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: goblin boss, name: Foe, initiative: 100}, {monster: guard, initiative: 50}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Guard}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 19}
  - expect: {Foe: {current_hp: 21}, Guard: {conditions: [dead]}}
---
name: A stone giant bats an arrow back
# tells: force
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Bow, to_hit: 5, range: 80, damage: 9 piercing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: stone giant, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 19, deflect: 5, save: 1}
  - expect: {Foe: {current_hp: 126}}
---
name: A shield guardian wards its master for the round
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: shield guardian, name: Foe, initiative: 100}, {name: Master, hp: 50, ac: 10, traits: [guardian-amulet], initiative: 50}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Master}
        - {round: 1, who: Ada, attack: Master}
        - {round: 1, who: Bo, attack: Master}
    rolls: {attack: 9}
  - expect: {Master: {current_hp: 50}}
---
name: A sphinx of wonder turns a near miss of a save
# never tells: paralyzed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spell_dc: 15, spells: [hold monster], slots: {5: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: sphinx of wonder, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: hold monster, target: Foe}
    rolls: {save: 12}
  - expect: {Foe: {resources: {burst-of-ingenuity: 1}}}
---
name: A steam mephit is hard to hit
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: steam mephit, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
---
name: A rakshasa saves against any spell
# never tells: is paralyzed
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spell_dc: 60, spells: [hold monster], slots: {9: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: rakshasa, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: hold monster, target: Foe}
---
name: And no spell's attack hits it
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spell_attack: 20, spells: [fire bolt]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: rakshasa, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: fire bolt, target: Foe}
  - expect: {Foe: {current_hp: 221}}
---
name: A blessed piercing weapon doubles on it
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, conditions: [bless], attacks: [{name: Pike, to_hit: 5, damage: 20 piercing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: rakshasa, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 19}
  - expect: {Foe: {current_hp: 181}}
---
name: Lightning gets past a tarrasque's carapace
# tells: lightning damage
# never tells: glances
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spells: [lightning bolt], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: tarrasque, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: lightning bolt, target: Foe}
---
name: A ray doesn't
# tells: glances
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}], spells: [ray of frost]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: tarrasque, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: ray of frost, target: Foe}
    rolls: {carapace: 1}
---
name: A cloaker's images fade in bright light
# tells: no longer has mirror-image
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: cloaker, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, cast: mirror image}
        - {round: 1, who: Ada}
  - expect: {Foe: {resources: {phantasms: 0}}}
---
name: A kobold's checks suffer in the sun
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: kobold warrior, name: Foe, initiative: 100, conditions: [in-sunlight]}]
      turns:
        - {round: 1, who: Foe, action: search}
        - {round: 1, who: Ada}
---
name: A medusa may meet its own gaze
# tells: Foe gains turning-to-stone
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: medusa, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, action: show-mirror}
        - {round: 2, who: Foe, use: Petrifying Gaze, target: Ada}
        - {round: 2, who: Ada}
    rolls: {Ada.save: 20, Foe.save: 1}
---
name: A stake ends a helpless spawn anywhere
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: vampire spawn, name: Foe, initiative: 100, conditions: [paralyzed]}]
      turns:
        - {round: 1, who: Ada, action: stake, target: Foe}
  - expect: {Foe: {conditions: [dead]}}
---
name: A vampire's mist takes half of any blow
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 20 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: vampire, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe, use: Mist Form}
        - {round: 1, who: Ada, attack: Foe}
    rolls: {attack: 19}
  - expect: {Foe: {current_hp: 185}}
---
name: A kobold under the open sun aims badly
# tells: sun-struck
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      light: sunlight
      enemies: [{monster: kobold warrior, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, attack: Ada}
        - {round: 1, who: Ada}
---
name: A golem can be shrunk, but takes no other shape
# tells: keeps its form
# tells: is reduced
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [polymorph, enlarge/reduce], slots: {4: 2}}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: stone golem, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
        - {round: 1, who: Ada, cast: polymorph, target: Foe}
        - {round: 2, who: Ada, cast: enlarge/reduce, target: Foe}
    rolls: {save: 1}
---
name: A mage whose Mage Armor is dispelled is hit on a 12
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [dispel magic], slots: {3: 1}}
steps:
  - fight:
      max_rounds: 3
      on_defeat: left
      map: none
      enemies: [{monster: mage, name: Foe, initiative: 100, tactics: {never: [shield, counterspell]}}]
      turns:
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
        - {round: 3, who: Foe}
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Ada, cast: dispel magic, target: Foe}
        - {round: 3, who: Ada, attack: Foe}
    rolls: {attack: [7, 7]}
  - expect: {Foe: {current_hp: 71}}
---
name: An oni's Invisibility can't be countered, and its Sleep can
# tells: Foe is invisible
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [counterspell], slots: {3: 2}, tactics: {prefer: [counterspell], conserve: false}}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies: [{monster: oni, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, cast: sleep, target: Ada}
        - {round: 2, who: Foe, cast: invisibility, target: Foe}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
    rolls: {counterspell: 1}
  - expect: {Ada: {resources: {slot-3: 1}}}
---
name: A sphinx can be marked
# tells: casts Hunter's Mark
# never tells: proof against
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], spells: [hunter's mark], slots: {1: 1}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: sphinx of lore, name: Foe, initiative: 100, legendary_actions: 0}]
      turns:
        - {round: 1, who: Foe}
        - {round: 1, who: Ada, cast: hunter's mark, target: Foe}
---
name: An octopus inks when an enemy ends its turn beside it
# tells: Ink Cloud
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["..........", "..........", "..........", ".........."]
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies: [{monster: octopus, name: Foe, initiative: -50, conditions: [underwater]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
---
name: A disguised sea hag frightens only one with truesight
# tells: Bo is frightened
# never tells: Ada makes a Wisdom save
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 0, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}]}
  - {name: Bo, hp: 200, initiative: -50, attacks: [{name: Sword, to_hit: 5, damage: 10 slashing}], truesight: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies: [{monster: sea hag, name: Foe, initiative: 100}]
      turns:
        - {round: 1, who: Foe, use: Illusory Appearance}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {Bo.save: 1}
