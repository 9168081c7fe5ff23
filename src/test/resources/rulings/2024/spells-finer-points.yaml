name: Ice Knife needs no words
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [ice knife, silence]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [9, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: silence, at: [0, 1]}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: ice knife, target: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: 15, damage: 5, save: 20}
  - expect: {Foe: {current_hp: 195}}
---
name: Divine Word reaches the unseen
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [divine word]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 20, conditions: [invisible]}
      turns:
        - {round: 1, who: Ada, cast: divine word, target: Foe}
    rolls: {save: 1}
  - expect: {Foe: {conditions: [dead]}}
---
name: A friend shakes one who is only drowsy
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [sleep]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [6, 1], Pal: [7, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Bow, to_hit: 5, range: 80, damage: 20 piercing}]}
        - {name: Pal, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], initiative: 50}
      turns:
        - {round: 1, who: Ada, cast: sleep, at: [6, 1]}
        - {round: 1, who: Pal, action: wake, target: Foe}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {Foe.save: 1, attack: 15}
  - expect: {Ada: {current_hp: 180}}
---
name: Nobody dances who cannot be charmed
# never tells: gains dancing
# never tells: is charmed
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [irresistible dance]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], condition_immunities: [charmed]}
      turns:
        - {round: 1, who: Ada, cast: irresistible dance, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1}
  - expect: {Foe: {without: [dancing]}}
---
name: Contagion only wounds one who cannot be poisoned
# never tells: gains contagion
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [contagion]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], condition_immunities: [poisoned]}
      turns:
        - {round: 1, who: Ada, cast: contagion, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: 1, damage: 40}
  - expect: {Foe: {current_hp: 160}}
---
name: A friend tears the vines off, by its Athletics
# tells: vine-bound
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: ranger, level: 2, spells: [ensnaring strike], without: ["hunter's mark"], tactics: {prefer: [ensnaring strike]}}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Pal, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], initiative: 50, skills: {athletics: 8}}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 1, who: Pal, action: free, target: Foe}
        - {round: 1, who: Foe}
    rolls: {attack: 15, save: 1, escape: 8}
  - expect: {Foe: {without: [restrained]}}
---
name: A Hunter's Mark moves on the turn that its quarry falls
# tells: Pal gains hunters-mark
# never tells: only on a later turn
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: ranger, level: 2}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], hp: 1}
        - {name: Pal, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: hunter's mark, target: Foe}
        - {round: 1, who: Foe}
        - {round: 1, who: Pal}
        - {round: 2, who: Ada, attack: Foe}
        - {round: 2, who: Ada, use: hunter's mark, target: Pal}
        - {round: 2, who: Pal}
    rolls: {attack: 15}
  - expect: {Pal: {current_hp: 200}}
---
name: Hex can curse another ability
# tells: disadvantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [hex]}
  - {name: Bo, hp: 200, initiative: 50}
steps:
  - cast: {who: Ada, spell: hex, target: Bo, option: dexterity}
  - check: {who: Bo, ability: dex, dc: 10}
  - expect: {Bo: {conditions: [hex]}}
---
name: A Prayer of Healing is a short rest, once a day
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [prayer of healing]}
  - {name: Bo, species: orc, background: custom, hp: 200, initiative: 100, class: fighter, level: 2, resources: {action-surge: {current: 0}, second-wind: {current: 0}}}
steps:
  - cast: {who: Ada, spell: prayer of healing, target: Bo}
  - cast: {who: Ada, spell: prayer of healing, target: Bo}
  - expect: {Bo: {resources: {action-surge: 1, second-wind: 1}}}
---
name: Jump gains 20 feet on each turn
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [jump], attacks: [{name: Club, to_hit: 4, damage: 3 bludgeoning}]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [11, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: jump}
        - {round: 1, who: Ada, move: [10, 1]}
        - {round: 1, who: Ada, attack: Foe, with: Club}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Foe: {current_hp: 197}}
---
name: Spare the Dying reaches 30 feet at level 9, and no further
# never tells: casts Spare the Dying on Cy
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [spare the dying]}
  - {name: Bo, hp: 200, initiative: 50, current_hp: 0}
  - {name: Cy, hp: 200, current_hp: 0, initiative: 40}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Bo: [6, 1], Cy: [7, 1], Foe: [19, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: spare the dying, target: Bo}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: spare the dying, target: Cy}
        - {round: 2, who: Foe}
    rolls: {death-save: [10, 10]}
  - expect: {Bo: {conditions: [stable]}}
---
name: Woodland beings pass over one whom their caster cannot see
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [conjure woodland beings]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [1, 1], Pal: [1, 2]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], conditions: [invisible]}
        - {name: Pal, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure woodland beings}
        - {round: 1, who: Foe}
        - {round: 1, who: Pal}
  - expect: {Foe: {current_hp: 200}, Pal: {current_hp: "< 200"}}
---
name: Animated objects dodge when their caster has spent its bonus action
# tells: commands its objects
# tells: dodg
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [animate objects, jump]}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: animate objects}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada, cast: jump}
        - {round: 2, who: Foe}
  - expect: {Ada: {resources: {slot-1: 1}}}
---
name: A life cleric's pillar of light heals its most
edition: 2024
rules: []
party:
  - {name: Ada, species: orc, background: custom, hp: 200, initiative: 100, class: cleric, level: 17, add: {spells: [conjure celestial]}}
  - {name: Bo, hp: 200, initiative: 50, current_hp: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Bo: [5, 1], Foe: [19, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: conjure celestial, at: [5, 1]}
        - {round: 1, who: Bo, move: [9, 1]}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 72}}
---
name: A booming voice helps to intimidate
# tells: advantage
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [thaumaturgy]}
steps:
  - cast: {who: Ada, spell: thaumaturgy}
  - check: {who: Ada, skill: intimidation, dc: 10}
  - expect: {Ada: {conditions: [booming-voice]}}
---
name: No aberration frightens anyone on hallowed ground
# tells: uses Dread
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [hallow]}
steps:
  - cast: {who: Ada, spell: hallow, option: protection from fire}
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Foe: [19, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}], type: aberration, actions: [{name: Dread, range: 120, condition: frightened}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, use: Dread, target: Ada}
  - expect: {Ada: {without: [frightened]}}
---
name: Spirit Guardians spare a friend whom their caster cannot see
edition: 2024
rules: []
party:
  - {name: Ada, level: 9, hp: 200, initiative: 100, abilities: {int: 18}, spell_dc: 15, slots: {1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}, spells: [spirit guardians]}
  - {name: Bo, hp: 200, initiative: 50, conditions: [invisible]}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ["....................", "....................", "....................", "....................", "...................."]
      positions: {Ada: [0, 1], Bo: [1, 1], Foe: [15, 1]}
      enemies:
        - {name: Foe, hp: 200, ac: 10, cr: 5, initiative: 0, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: spirit guardians}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {current_hp: 200}}
