name: A naga casts with no hands, and an acolyte does not
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Naga, initiative: -5, tactics: {hold_position: true}, monster: guardian naga, effects: [{name: bound, cannot: [use-hands]}]}
        - {name: Monk, initiative: -30, tactics: {hold_position: true}, monster: acolyte, effects: [{name: bound, cannot: [use-hands]}]}
      turns:
        - {round: 1, who: Naga, cast: sacred flame, target: Ada, rolls: {save: 1, damage: 9}}
        - {round: 1, who: Monk, cast: sacred flame, target: Ada}
      map: none
  - expect: {Ada: {current_hp: 191}}
# tells: no hand for
---
name: A fire elemental sets wood alight, and no stone
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Fire, initiative: -5, tactics: {hold_position: true}, monster: fire elemental}
      turns:
        - {round: 1, who: Fire, attack: [Cart, Altar], rolls: {attack: [19, 19], damage: [7, 7]}}
        - {round: 2, who: Fire}
      allies:
        - {name: Cart, hp: 100, object: wood}
        - {name: Altar, hp: 100, object: stone}
      map: none
  - expect: {Cart: {current_hp: 80..89}, Altar: {current_hp: 90}}
# tells: Cart gains ablaze
---
name: No shadow rises from one who was evil
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 5, alignment: neutral-evil}
  - {name: Cy, initiative: 70, tactics: {hold_position: true}, hp: 5, alignment: neutral}
  - {name: Bo, initiative: 45, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [raise dead], slots: {5: 2}, attacks: [{name: Axe, to_hit: 50, damage: 70 radiant}]}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Shade, initiative: -5, tactics: {hold_position: true}, monster: shadow}
      turns:
        - {round: 1, who: Shade, attack: Ada, rolls: {attack: 15, damage: 12}}
        - {round: 1, who: Bo}
        - {round: 2, who: Shade, attack: Cy, rolls: {attack: 15, damage: 12}}
        - {round: 2, who: Bo}
        - {round: 3, who: Bo, attack: Shade, rolls: {attack: 10}}
      map: none
  - wait: 5 hours
  - cast: {who: Bo, spell: raise dead, target: Ada}
  - cast: {who: Bo, spell: raise dead, target: Cy}
# tells: Ada returns to life
# tells: Cy has risen
---
name: An orc's rush leads only toward an enemy
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Orc, initiative: -5, tactics: {hold_position: true}, monster: orc}
        - {name: Grub, initiative: -30, tactics: {hold_position: true}, monster: orc}
      turns:
        - {round: 1, who: Orc, action: dash, move: [18, 0]}
        - {round: 1, who: Grub, action: dash, move: [-3, 5]}
        - {round: 2, who: Orc, move: [24, 0]}
      positions: {Ada: [0, 0], Orc: [6, 0], Grub: [6, 5]}
# tells: costs 60 feet, and it has 30
# tells: to [-3, 5]
# never tells: to [18, 0] (60
# tells: to [24, 0]
---
name: A banished swallower leaves its meal behind
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200}
  - {name: Bo, initiative: 70, tactics: {hold_position: true}, hp: 200, spell_dc: 40, spell_attack: 50, spells: [banishment], slots: {4: 1}}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Toad, initiative: -5, tactics: {hold_position: true}, monster: giant toad}
      turns:
        - {round: 1, who: Bo}
        - {round: 1, who: Toad, attack: Ada, rolls: {attack: 15, damage: [5, 5]}}
        - {round: 2, who: Ada}
        - {round: 2, who: Bo}
        - {round: 2, who: Toad, use: Swallow, target: Ada, rolls: {attack: 15, damage: [5, 5]}}
        - {round: 3, who: Ada}
        - {round: 3, who: Bo, cast: banishment, target: Toad}
      map: none
# tells: Ada is swallowed
# never tells: acid
---
name: A werebear climbs slowly in humanoid form
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Bear, initiative: -5, tactics: {hold_position: true}, monster: werebear, size: medium}
        - {name: Man, initiative: -30, tactics: {hold_position: true}, monster: werebear}
      turns:
        - {round: 1, who: Man, use: Humanoid Form}
        - {round: 1, who: Bear, move: [5, 0]}
        - {round: 2, who: Man, move: [5, 3]}
        - {round: 2, who: Bear}
      map: |
        .....LL
        .....LL
        .....LL
        .....LL
        .....LL
      terrain: {L: {name: ledge, height: 10}}
      positions: {Ada: [0, 0], Bear: [4, 0], Man: [4, 3]}
# tells: Bear climbs 10 feet up (10 feet)
# tells: Man climbs 10 feet up (20 feet)
---
name: A succubus and an incubus answer to their own names
rules: []
party:
  - {name: Ada, initiative: 95, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Lil, initiative: -5, tactics: {hold_position: true}, monster: succubus}
        - {name: Mor, initiative: -30, tactics: {hold_position: true}, monster: incubus}
      turns:
        - {round: 1, who: Lil}
        - {round: 1, who: Mor}
      map: none
  - expect: {Lil: {max_hp: 66}, Mor: {max_hp: 66}}
