name: A smite for a creature and a maneuver wait past an object
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, class: paladin, level: 5, add: {spells: [searing smite]}, without: [divine smite]}
  - {name: Bo, initiative: 80, tactics: {hold_position: true}, class: fighter, subclass: battle master, level: 3, choices: {maneuvers: [trip attack]}}
  - {name: Cy, initiative: 60, tactics: {hold_position: true}, class: barbarian, subclass: zealot, level: 3}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 200}
        - {name: Cart, initiative: -20, tactics: {hold_position: true}, object: wood, hp: 90, current_hp: 80}
      map: none
      turns:
        - {round: 1, who: Ada, cast: searing smite}
        - {round: 1, who: Ada, attack: Cart, with: Longsword, rolls: {attack: 19, damage: 1}}
        - {round: 1, who: Bo, attack: Cart, using: trip attack, rolls: {attack: 19, damage: 1}}
        - {round: 1, who: Cy, use: Rage, attack: Cart, rolls: {attack: 19, damage: 1}}
        - {round: 2, who: Ada, attack: Foe, with: Longsword, rolls: {attack: 19}}
        - {round: 1, who: Foe}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
        - {round: 2, who: Foe}
# tells: Foe gains searing-smite
# tells: no trip attack
# never tells: for divine-fury
# never tells: for superiority-die
---
name: Twinned Spell is not for a weapon, nor for a spell that bursts
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, class: sorcerer, level: 9, choices: {metamagic: [twinned spell]}, add: {spells: [elemental weapon, ice knife]}}
  - {name: Bo, initiative: 80, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 30, damage: 7 slashing}]}
  - {name: Cy, initiative: 60, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 30, damage: 7 slashing}]}
steps:
  - fight:
      max_rounds: 3
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 200}
        - {name: Orc, initiative: -20, tactics: {hold_position: true}, hp: 200}
      map: none
      turns:
        - {round: 1, who: Ada, action: twinned-spell, cast: elemental weapon, target: [Bo, Cy]}
        - {round: 2, who: Ada, action: twinned-spell, cast: ice knife, target: [Foe, Orc]}
        - {round: 3, who: Ada, action: twinned-spell, cast: ray of frost, target: [Foe, Orc]}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Bo}
        - {round: 2, who: Cy}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
        - {round: 3, who: Bo}
        - {round: 3, who: Cy}
        - {round: 3, who: Foe}
        - {round: 3, who: Orc}
# tells: can't twin a spell that targets no creature
# tells: can't twin the spell on Orc
# tells: Ada twins the spell on Orc
# never tells: Cy gains elemental-weapon
---
name: Vitriol burns on after its caster has fallen
rules: []
party:
  - {name: Bo, initiative: 0, tactics: {hold_position: true}, hp: 200, saves: {dex: 50}, attacks: [{name: Axe, to_hit: 30, damage: 900 slashing}]}
  - {name: Ada, initiative: -20, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [vitriolic sphere], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      positions: {Ada: [0,0], Bo: [9,0], Foe: [10,0]}
      turns:
        - {round: 1, who: Foe, cast: vitriolic sphere, target: Ada, rolls: {damage: 10}}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 19}}
        - {round: 1, who: Ada}
  - expect: {Ada: {current_hp: at most 185}, Bo: {current_hp: 200}}
