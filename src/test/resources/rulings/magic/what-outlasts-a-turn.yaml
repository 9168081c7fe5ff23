name: Finger of Death raises its victim where it fell, and after the last blow too
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [finger of death], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, monster: orc}
        - {name: Orc, initiative: -20, tactics: {hold_position: true}, monster: orc, hp: 40}
      positions: {Ada: [0,0], Foe: [10,0], Orc: [0,10]}
      turns:
        - {round: 1, who: Ada, cast: finger of death, target: Foe}
        - {round: 2, who: Ada, cast: finger of death, target: Orc, rolls: {damage: 56}}
        - {round: 1, who: Foe}
        - {round: 1, who: Orc}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
  - fight: {max_rounds: 1, enemies: [{name: Next, hp: 300}]}
# tells: Zombie 1 appears at [
# tells: Zombie 2 (
---
name: Gentle Repose keeps a body from rising
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [finger of death], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
  - {name: Wraith, initiative: 80, tactics: {hold_position: true}, monster: wraith}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, monster: orc}
        - {name: Orc, initiative: -20, tactics: {hold_position: true}, hp: 200, spells: [gentle repose], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      map: none
      turns:
        - {round: 1, who: Ada, cast: finger of death, target: Foe}
        - {round: 1, who: Orc, cast: gentle repose, target: Foe}
        - {round: 2, who: Wraith, use: Create Specter}
        - {round: 1, who: Wraith}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Orc}
# tells: is kept from decay
# tells: can't become undead
# never tells: Zombie
# never tells: can't affect
---
name: A hero who is sent to another plane misses the next fight
rules: []
party:
  - {name: Ada, initiative: 0, tactics: {hold_position: true}, hp: 200, saves: {cha: -20}, attacks: [{name: Axe, to_hit: 30, damage: 7 slashing}]}
  - {name: Bo, initiative: -20, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 30, damage: 900 slashing}]}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [plane shift], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      map: none
      turns:
        - {round: 1, who: Foe, cast: plane shift, target: Ada, rolls: {attack: 19}}
        - {round: 1, who: Bo, attack: Foe, rolls: {attack: 19}}
        - {round: 1, who: Ada}
  - fight: {map: none, enemies: [{name: Next, hp: 30, initiative: -50}]}
  - expect: {Ada: {conditions: [stranded]}}
  - lose: {who: Ada, condition: stranded}
  - fight: {max_rounds: 1, map: none, enemies: [{name: Last, hp: 3000}]}
# tells: Bo attacks Next
# tells: Ada attacks Last
# never tells: Ada attacks Next
---
name: Calm Emotions frees a dominated friend while it lasts
rules: []
party:
  - {name: Ada, initiative: 0, tactics: {hold_position: true}, hp: 200, spells: [calm emotions], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
  - {name: Bo, initiative: -20, tactics: {hold_position: true}, hp: 200, saves: {wis: -20, cha: -20}, attacks: [{name: Axe, to_hit: 30, damage: 7 slashing}]}
  - {name: Cy, initiative: -40, tactics: {hold_position: true}, hp: 200, saves: {cha: 40}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [dominate person], saves: {cha: 40}, spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      positions: {Ada: [0,8], Bo: [8,0], Cy: [7,0], Foe: [9,0]}
      turns:
        - {round: 1, who: Foe, cast: dominate person, target: Bo}
        - {round: 1, who: Ada, cast: calm emotions, option: suppress, target: Bo}
        - {round: 2, who: Ada, action: end-concentration}
        - {round: 1, who: Cy}
        - {round: 2, who: Cy}
        - {round: 2, who: Foe}
# tells: Bo attacks Foe
# tells: Bo attacks Cy
# tells: Cy gains calm-emotions
# never tells: Foe gains calm-emotions
---
name: A dictated reaction spell takes the slot that is asked for
rules: []
party:
  - {name: Ada, initiative: 0, tactics: {hold_position: true}, hp: 200, spells: [hellish rebuke], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 30, damage: 7 slashing}]}
      map: none
      turns:
        - {round: 1, who: Foe, attack: Ada, using: hellish rebuke, level: 3, rolls: {attack: 19}}
        - {round: 2, who: Foe, attack: Ada, using: hellish rebuke, rolls: {attack: 19}}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
# tells: Hellish Rebuke (level 3)
# tells: 4d10
# tells: Hellish Rebuke (level 1)
---
name: Acid burns on after its caster has fallen, and only after a hit
rules: []
party:
  - {name: Bo, initiative: 0, tactics: {hold_position: true}, hp: 200, attacks: [{name: Axe, to_hit: 30, damage: 900 slashing}]}
  - {name: Ada, initiative: -20, tactics: {hold_position: true}, hp: 200}
  - {name: Cy, initiative: -40, tactics: {hold_position: true}, hp: 200}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, spells: [acid arrow], hp: 5, spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      map: none
      turns:
        - {round: 1, who: Foe, cast: acid arrow, target: Cy, rolls: {attack: 1, damage: 4}}
        - {round: 2, who: Foe, cast: acid arrow, target: Ada, rolls: {attack: 10, damage: 4}}
        - {round: 2, who: Bo, attack: Foe, rolls: {attack: 19}}
        - {round: 1, who: Bo}
        - {round: 1, who: Ada}
        - {round: 1, who: Cy}
        - {round: 2, who: Ada}
        - {round: 2, who: Cy}
  - expect: {Ada: {current_hp: at most 194}, Cy: {current_hp: 198}}
---
name: A Teleport beyond the field or into a full square says why it fails
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [teleport], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 200}
      positions: {Ada: [0,0], Foe: [1,0]}
      turns:
        - {round: 1, who: Ada, cast: teleport, option: nearby, at: [40,0]}
        - {round: 2, who: Ada, cast: teleport, option: nearby, at: [1,0], rolls: {teleport: 90}}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
# tells: beyond the edge of the field
# tells: finds no room there
---
name: A magic sword's light lights a Darkness
rules: []
party:
  - {name: Ada, initiative: 0, tactics: {hold_position: true}, class: fighter, weapons: [flame tongue]}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [darkness], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      positions: {Ada: [0,0], Foe: [1,0]}
      turns:
        - {round: 1, who: Foe, cast: darkness, at: [1,1]}
        - {round: 1, who: Ada, attack: Foe}
# tells: Ada attacks Foe
# never tells: unseen target
---
name: A lantern doesn't
rules: []
party:
  - {name: Ada, initiative: 0, tactics: {hold_position: true}, class: fighter, gear: [lantern]}
steps:
  - fight:
      max_rounds: 1
      enemies:
        - {name: Foe, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [darkness], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      positions: {Ada: [0,0], Foe: [1,0]}
      turns:
        - {round: 1, who: Foe, cast: darkness, at: [1,1]}
        - {round: 1, who: Ada, attack: Foe}
# tells: unseen target
---
name: A wraith takes the body that is not laid to rest
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, hp: 200, spells: [burning hands], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
  - {name: Wraith, initiative: 80, tactics: {hold_position: true}, monster: wraith}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 1}
        - {name: Cy, initiative: -20, tactics: {hold_position: true}, hp: 1}
        - {name: Orc, initiative: -40, tactics: {hold_position: true}, hp: 200, spells: [gentle repose], spell_dc: 30, spell_attack: 30, slots: {1: 4, 2: 4, 3: 4, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1}}
      map: none
      turns:
        - {round: 1, who: Ada, cast: burning hands, target: Foe}
        - {round: 1, who: Orc, cast: gentle repose, target: Cy}
        - {round: 2, who: Wraith, use: Create Specter}
        - {round: 1, who: Wraith}
        - {round: 1, who: Foe}
        - {round: 1, who: Cy}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
        - {round: 2, who: Cy}
        - {round: 2, who: Orc}
# tells: Foe's spirit-enslaved
# never tells: Cy's spirit-enslaved
