name: Cure Wounds adds the modifier, and a die for each higher level
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [cure wounds], slots: {2: 1}, abilities: {wis: 16}}
  - {name: Bo, hp: 40, current_hp: 5}
steps:
  - cast: {who: Ada, spell: cure wounds, level: 2, target: Bo}
    rolls: {healing: 16}
  - expect: {Bo: {current_hp: 24}}
---
name: Cure Wounds does nothing for the undead
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [cure wounds], slots: {1: 1}}
  - {name: Bo, hp: 40, current_hp: 5, type: undead}
steps:
  - cast: {who: Ada, spell: cure wounds, target: Bo}
  - expect: {Bo: {current_hp: 5}}
---
name: Prayer of Healing reaches the whole party
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [prayer of healing], slots: {2: 1}, abilities: {wis: 16}, current_hp: 10}
  - {name: Bo, hp: 40, current_hp: 5}
steps:
  - cast: {who: Ada, spell: prayer of healing, target: party}
    rolls: {healing: [9, 9]}
  - expect: {Ada: {current_hp: 22}, Bo: {current_hp: 17}}
---
name: Heal restores 70 and ends blindness
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [heal], slots: {6: 1}}
  - {name: Bo, hp: 90, current_hp: 5, conditions: [blinded]}
steps:
  - cast: {who: Ada, spell: heal, target: Bo}
  - expect: {Bo: {current_hp: 75, without: [blinded]}}
---
name: Regenerate goes on healing for an hour
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [regenerate], slots: {7: 1}}
  - {name: Bo, hp: 90, current_hp: 5}
steps:
  - cast: {who: Ada, spell: regenerate, target: Bo}
    rolls: {healing: 10}
  - expect: {Bo: {current_hp: 30}}
  - wait: 1 minute
  - expect: {Bo: {current_hp: 40}}
---
name: Lesser Restoration ends one condition
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [lesser restoration], slots: {2: 1}}
  - {name: Bo, hp: 40, conditions: [poisoned, blinded]}
steps:
  - cast: {who: Ada, spell: lesser restoration, target: Bo}
  - expect: {Bo: {conditions: [poisoned], without: [blinded]}}
---
name: Greater Restoration lifts one level of exhaustion
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [greater restoration], slots: {5: 1}}
  - {name: Bo, hp: 40, exhaustion: 2}
steps:
  - cast: {who: Ada, spell: greater restoration, target: Bo}
  - expect: {Bo: {exhaustion: 1}}
---
name: Revivify works within a minute
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [revivify], slots: {3: 1}}
  - {name: Bo, hp: 10}
steps:
  - damage: {who: Bo, amount: 30}
  - wait: 1 minute
  - cast: {who: Ada, spell: revivify, target: Bo}
  - expect: {Bo: {current_hp: 1, without: [dead]}}
---
name: Revivify comes too late after that
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [revivify], slots: {3: 1}}
  - {name: Bo, hp: 10}
steps:
  - damage: {who: Bo, amount: 30}
  - wait: 11 rounds
  - cast: {who: Ada, spell: revivify, target: Bo}
  - expect: {Bo: {conditions: [dead]}}
---
name: Aid raises the maximum, by more from a higher slot
rules: []
party:
  - {name: Ada, hp: 40, spell_dc: 13, spells: [aid], slots: {3: 1}}
  - {name: Bo, hp: 10}
steps:
  - cast: {who: Ada, spell: aid, level: 3, target: Bo}
  - expect: {Bo: {current_hp: 20, max_hp: 20}}
---
name: Mass Heal shares 700 unevenly, the lowest first
rules: []
party:
  - {name: Ada, hp: 60, ac: 15, level: 9, spell_dc: 15, spells: [mass heal], slots: {9: 1}}
  - {name: Bo, hp: 501, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 1}
  - {name: Cy, hp: 300, ac: 10, attacks: [{name: Jab, to_hit: 0, damage: 3}], current_hp: 10}
steps:
  - fight:
      map: none
      max_rounds: 1
      enemies:
        - {name: Foe, hp: 200, ac: 10, attacks: [{name: Claw, to_hit: 0, damage: 12}]}
      turns:
        - {round: 1, who: Ada, cast: mass heal, target: [Cy, Bo]}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
    rolls: {Ada.initiative: 20, Bo.initiative: 14, Cy.initiative: 8, Foe.initiative: 2}
  - expect: {Bo: {current_hp: 501}, Cy: {current_hp: 210}}
