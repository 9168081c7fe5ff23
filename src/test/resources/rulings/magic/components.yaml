name: Costly components run out where they are counted, and only there
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [stoneskin, forcecage], slots: {4: 3, 7: 1}, components: {stoneskin: 1, forcecage: 0}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, spell_dc: 40, spells: [stoneskin], slots: {4: 3}}
steps:
  - cast: {who: [Ada, Bo], spell: stoneskin}
  - cast: {who: [Ada, Bo], spell: stoneskin}
  - cast: {who: Ada, spell: forcecage}
  - expect: {Ada: {resources: {slot-4: 2, slot-7: 1}}, Bo: {resources: {slot-4: 1}}}
# tells: it lacks the costly components
---
name: With no hands, only a spell of words alone can be cast
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [healing word, cure wounds], slots: {1: 3}, current_hp: 10, effects: [{name: bound, cannot: [use-hands]}]}
steps:
  - cast: {who: Ada, spell: cure wounds}
  - cast: {who: Ada, spell: healing word}
  - expect: {Ada: {resources: {slot-1: 2}}}
# tells: no hand for the spell
# tells: Ada casts Healing Word
---
name: A wand works in silence, and a scroll or a caster's own spell doesn't
rules: []
party:
  - {name: Ada, hp: 100, initiative: 45, tactics: {hold_position: true}, spell_dc: 40, spells: [silence], slots: {2: 1}}
  - {name: Bo, hp: 100, initiative: 20, tactics: {hold_position: true}, class: fighter, level: 1, gear: [wand of magic missiles]}
  - {name: Cy, hp: 100, initiative: -5, tactics: {hold_position: true}, class: wizard, level: 1, gear: [scroll of burning hands]}
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Bo: [10, 0], Cy: [10, 1], Orc: [12, 1]}
      enemies:
        - {name: Orc, hp: 100, initiative: -30, tactics: {hold_position: true}}
      turns:
        - {round: 1, who: Ada, cast: silence, at: [10, 0]}
        - {round: 1, who: Bo, cast: magic missile, target: Orc}
        - {round: 1, who: Cy, cast: burning hands, target: Orc}
        - {round: 1, who: Cy, cast: fire bolt, target: Orc}
# tells: Bo casts Magic Missile
# never tells: Cy casts
