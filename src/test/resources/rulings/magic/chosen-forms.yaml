name: Conjure Animals brings eight wolves
# tells: Ada's Wolf 8
# never tells: Wolf 9
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [conjure animals], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: conjure animals, option: wolf}
---
name: A slot of level 5 brings two of rating 2
# tells: Ada's Polar Bear 2
# never tells: Polar Bear 3
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [conjure animals], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: conjure animals, option: polar bear, level: 5}
---
name: A conjured animal counts as a beast, and its conjurer does not
# tells: catches Ada's Polar Bear 1.
rules: []
party:
  - {name: Ada, hp: 100, initiative: 0, spells: [conjure animals], slots: {3: 1}}
steps:
  - cast: {who: Ada, spell: conjure animals, option: polar bear}
  - fight:
      max_rounds: 1
      map: [".......", ".......", "......."]
      positions: {Ada: [0, 0], Orc: [6, 0]}
      enemies:
        - {name: Orc, hp: 900, initiative: 100, actions: [{name: Whistle, area: 60 ft aura, damage: 1 thunder, only: {types: [beast]}}]}
      turns:
        - {round: 1, who: Orc, use: whistle, at: [0, 0]}
---
name: Conjure Woodland Beings brings two dryads
# tells: Ada's Dryad 2
# never tells: Dryad 3
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [conjure woodland beings], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: conjure woodland beings, option: dryad}
---
name: Conjure Minor Elementals brings one gargoyle
# tells: Ada's Gargoyle
# never tells: Gargoyle 2
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [conjure minor elementals], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - cast: {who: Ada, spell: conjure minor elementals, option: gargoyle}
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada}
---
name: A friend of level 8 becomes a tyrannosaurus, with no save
# tells: Bo takes the form of Tyrannosaurus Rex
# never tells: Wisdom
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [polymorph], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
  - {name: Bo, hp: 40, level: 8}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: polymorph, option: tyrannosaurus rex, target: Bo}
---
name: One of level 7 does not
# tells: too weak
# never tells: takes the form
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [polymorph], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
  - {name: Bo, hp: 40, level: 7}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: polymorph, option: tyrannosaurus rex, target: Bo}
---
name: An enemy that fails its save becomes the chosen beast
# tells: Orc takes the form of Brown Bear
# never tells: Frog
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [polymorph], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: polymorph, option: brown bear, target: Orc, rolls: {Orc.save: 1}}
---
name: But none above its rating
# tells: too weak
# never tells: takes the form
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [polymorph], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: polymorph, option: polar bear, target: Orc}
---
name: A zombie serves for a second day if control is kept
# tells: Ada's Zombie
# never tells: Skeleton
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [animate dead], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - cast: {who: Ada, spell: animate dead, option: zombie}
  - wait: 20 hours
  - cast: {who: Ada, spell: animate dead, option: keep control}
  - wait: 20 hours
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada}
---
name: Otherwise it does not
# never tells: Ada's Zombie
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [animate dead], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - cast: {who: Ada, spell: animate dead, option: zombie}
  - wait: 20 hours
  - wait: 20 hours
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada}
  - expect: {Orc: {current_hp: 900}}
---
name: A slot of level 6 animates three large objects
# tells: Animated Object 3
# never tells: Animated Object 4
rules: []
party:
  - {name: Ada, hp: 100, initiative: 100, spell_dc: 15, spells: [animate objects], slots: {3: 2, 4: 1, 5: 1, 6: 1}}
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies:
        - {name: Orc, hp: 900, cr: 1, initiative: 0}
      turns:
        - {round: 1, who: Ada, cast: animate objects, option: large, level: 6}
