name: Hiding gives nothing to one whom a Starry Wisp has lit
# tells: attacks Ada with Bow: 19
edition: 2024
rules: []
party:
  - {level: 5, spell_dc: 15, spells: [starry wisp], slots: {2: 1, 7: 1, 8: 1}, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['........', '.....S..', '........']
      terrain: {S: {name: slit, cover: three-quarters}}
      positions: {Ada: [0, 1], Foe: [6, 1]}
      enemies:
        - {attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 8 piercing}], actions: [{name: Slink, takes: bonus, does: hide}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5}
      turns:
        - {round: 1, who: Ada, cast: starry wisp, target: Foe}
        - {round: 1, who: Foe, use: Slink}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {attack: [19, 19], hide: 20}
  - expect: {Foe: {without: [hidden]}}
---
name: Faerie Fire shows up the hidden
# tells: attacks Ada with Bow: 19
# tells: faerie-fire
edition: 2024
rules: []
party:
  - {level: 5, spell_dc: 15, spells: [faerie fire], slots: {2: 1, 7: 1, 8: 1}, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['........', '.....S..', '........']
      terrain: {S: {name: slit, cover: three-quarters}}
      positions: {Ada: [0, 1], Foe: [6, 1]}
      enemies:
        - {attacks: [{name: Bow, to_hit: 5, range: 80/320, damage: 8 piercing}], actions: [{name: Slink, takes: bonus, does: hide}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5}
      turns:
        - {round: 1, who: Ada, cast: faerie fire, target: Foe}
        - {round: 1, who: Foe, use: Slink}
        - {round: 1, who: Foe, attack: Ada}
    rolls: {save: 1, attack: 19, hide: 20}
---
name: A dictated Searing Smite takes its slot, and a critical hit
# tells: Searing Smite (level 3)
# tells: 6d6 for searing-smite
# tells: 3d6 for damage
edition: 2024
rules: []
party:
  - {class: paladin, level: 9, subclass: none, companions: [], spells: [searing smite], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], using: [searing smite], forgoing: [divine smite], level: 3}
        - {round: 1, who: Foe}
    rolls: {attack: 20}
---
name: A dictated Divine Smite takes its slot
# tells: 4d8 for divine-smite
edition: 2024
rules: []
party:
  - {class: paladin, level: 9, subclass: none, companions: [], spells: [searing smite], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], using: [divine smite], forgoing: [searing smite], level: 3}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: The d8 of a Ray of Enfeeblement comes off before a save halves the damage
edition: 2024
rules: []
party:
  - {level: 5, spell_dc: 15, spells: [ray of enfeeblement], slots: {2: 1, 7: 1, 8: 1}, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {actions: [{name: Blast, range: 30, save: dex, dc: 10, half: true, damage: 20 fire}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: ray of enfeeblement, target: Foe}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {save: [1, 20, 1], enervated: 8}
  - expect: {Ada: {current_hp: 194}}
---
name: A caster whom its own Earthquake throws down loses it
# tells: Foe is prone
# never tells: save against prone
edition: 2024
rules: []
party:
  - {level: 5, spell_dc: 15, spells: [earthquake], slots: {2: 1, 7: 1, 8: 1}, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: earthquake, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1]}
---
name: One that keeps its feet keeps the spell
# tells: save against prone
edition: 2024
rules: []
party:
  - {level: 5, spell_dc: 15, spells: [earthquake], slots: {2: 1, 7: 1, 8: 1}, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: earthquake, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [20, 1, 20]}
---
name: A fireball leaves wood burning, and not stone
edition: 2024
rules: []
party:
  - {level: 5, spell_dc: 15, spells: [delayed blast fireball], slots: {2: 1, 7: 1, 8: 1}, name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [9, 1], Foe2: [10, 1], Foe3: [10, 2]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {object: wood, attacks: [], name: Foe2, initiative: -65, hp: 200, ac: 10, cr: 5}
        - {object: stone, attacks: [], name: Foe3, initiative: -90, hp: 200, ac: 10, cr: 5}
      turns:
        - {round: 1, who: Ada, cast: delayed blast fireball, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {damage: 30, burning: 3}
  - expect: {Foe2: {current_hp: 167}, Foe3: {current_hp: 170}}
---
name: A fire elemental leaves wood burning
# tells: 1d4 for burning: 3
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      allies: [{name: Bo, object: wood, hp: 200}]
      enemies:
        - {monster: fire elemental, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Foe, attack: Bo, with: Burn}
        - {round: 1, who: Ada}
        - {round: 2, who: Ada}
        - {round: 2, who: Foe}
    rolls: {attack: [19, 19], burning: 3}
---
name: Elemental Affinity adds to an orb of its type, and not to a ray of frost
edition: 2024
rules: []
party:
  - {class: sorcerer, level: 10, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: chromatic orb, target: Foe}
        - {round: 2, who: Ada, cast: ray of frost, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: [15, 15], damage: [9, 9]}
  - expect: {Foe: {current_hp: 177}}
---
name: A heightened Sleep hinders the second save too
# tells: against unconscious, with disadvantage
edition: 2024
rules: []
party:
  - {class: sorcerer, level: 10, spells: [sleep], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [9, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, action: heightened-spell, cast: sleep, target: Foe}
        - {round: 1, who: Foe}
    rolls: {save: [1, 1]}
---
name: Careful Spell spares only as many as it protects
edition: 2024
rules: []
party:
  - {class: sorcerer, level: 5, abilities: {cha: 12}, choices: {metamagic: [careful spell, subtle spell]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
  - {name: Cy, hp: 200, initiative: 10}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [9, 1], Bo: [10, 1], Cy: [10, 2]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, action: careful-spell, cast: fireball, target: Foe}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Foe}
    rolls: {save: [20, 20], damage: 26}
  - expect: {Bo: {current_hp: 200}, Cy: {current_hp: 187}}
---
name: Self-Restoration ends a domination with its charm
# tells: Ada is dominated
edition: 2024
rules: []
party:
  - {class: monk, level: 10, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {spell_dc: 15, spells: [dominate person], slots: {5: 1}, initiative: 100, name: Foe, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, cast: dominate person, target: Ada}
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Ada: {without: [dominated]}}
---
name: Tactical Master gives up Graze for Sap
# tells: sapped
# never tells: Foe takes 5 slashing
edition: 2024
rules: []
party:
  - {class: fighter, level: 9, weapons: [greatsword], tactics: {prefer: [sap mastery]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 1]}
---
name: Unasked, it keeps Graze
# tells: Foe takes 5 slashing
# never tells: sapped
edition: 2024
rules: []
party:
  - {class: fighter, level: 9, weapons: [greatsword], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Foe}
    rolls: {attack: [15, 1]}
---
name: A dictated move after Second Wind goes further, and provokes nothing
# tells: to [11, 1]
# never tells: opportunity
edition: 2024
rules: []
party:
  - {class: fighter, level: 5, current_hp: 50, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [2, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Second Wind}
        - {round: 1, who: Ada, move: [11, 1]}
        - {round: 1, who: Foe}
---
name: Past half its speed it provokes again
# tells: Foe2 makes an opportunity
# never tells: Foe makes an opportunity
edition: 2024
rules: []
party:
  - {class: fighter, level: 5, current_hp: 50, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['............', '#.####.#####']
      positions: {Ada: [0, 0], Foe: [1, 1], Foe2: [6, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
        - {name: Foe2, initiative: -65, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Second Wind}
        - {round: 1, who: Ada, move: [9, 0]}
        - {round: 1, who: Foe}
        - {round: 1, who: Foe2}
---
name: A champion steps away after a critical hit, and not after another
# tells: Foe attacks Ada with Claw, with disadvantage (sapped): 7
# never tells: skipped
edition: 2024
rules: []
party:
  - {class: fighter, level: 3, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 2
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [2, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe]}
        - {round: 1, who: Ada, move: [5, 1]}
        - {round: 2, who: Ada, move: [2, 1]}
        - {round: 2, who: Ada, attack: [Foe]}
        - {round: 2, who: Ada, move: [4, 1]}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
    rolls: {attack: [20, 15, 7]}
---
name: A druid in a form has its circle's ward, and not its species' resistance
edition: 2024
rules: []
party:
  - {class: druid, level: 10, species: dwarf, choices: {land: arid}, name: Ada, hp: 200, initiative: 60, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {actions: [{name: Blast, range: 30, save: wis, dc: 30, damage: 20 fire + 6 poison}], name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Wild Shape}
        - {round: 1, who: Foe, use: Blast, target: Ada}
    rolls: {save: 1}
  - expect: {Ada: {current_hp: 194}}
---
name: Font of Inspiration takes a higher slot, if the lowest are gone
edition: 2024
rules: []
party:
  - {class: bard, level: 5, resources: {bardic-inspiration: {current: 0}, slot-1: {current: 0}}, tactics: {prefer: [font of inspiration]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {bardic-inspiration: 1, slot-2: 2}}}
---
name: One Restoring Touch ends two conditions, for 5 points each
edition: 2024
rules: []
party:
  - {class: paladin, level: 14, companions: [], name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {conditions: [blinded, stunned], name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, use: Restoring Touch, target: Bo}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
  - expect: {Bo: {without: [blinded, stunned]}, Ada: {resources: {lay-on-hands: 60}}}
---
name: An evoker overchannels no spell that took no slot
edition: 2024
rules: []
party:
  - {class: wizard, level: 18, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, cast: scorching ray, target: Foe, using: [overchannel]}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
  - expect: {Ada: {resources: {overchannel: 1}}}
---
name: A dragon pounces just before its own turn
# tells: Pounce
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 60}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [0, 1], Foe: [7, 1]}
      enemies:
        - {monster: adult white dragon, legendary: [{name: Pounce, does: Rend}], name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
---
name: Mindless Rage ends a domination with its charm
# tells: Ada is dominated
edition: 2024
rules: []
party:
  - {class: barbarian, level: 6, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {spell_dc: 15, spells: [dominate person], slots: {5: 1}, initiative: 100, name: Foe, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Foe, cast: dominate person, target: Ada}
        - {round: 1, who: Ada, use: Rage}
        - {round: 1, who: Bo}
    rolls: {save: 1}
  - expect: {Ada: {without: [dominated]}}
---
name: Wild Resurgence takes a higher slot too
edition: 2024
rules: []
party:
  - {class: druid, level: 5, resources: {wild-shape: {current: 0}, slot-1: {current: 0}}, tactics: {prefer: [wild resurgence]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe}
  - expect: {Ada: {resources: {wild-shape: 1, slot-2: 2}}}
---
name: A dictated move after Withdraw provokes nothing
# tells: to [5, 1]
# never tells: opportunity
edition: 2024
rules: []
party:
  - {class: rogue, level: 5, weapons: [rapier], tactics: {never: [cunning poison, trip]}, name: Ada, hp: 200, initiative: 60, species: orc, background: custom}
  - {name: Bo, hp: 200, initiative: 35}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: ['................', '................', '................', '................', '................', '................']
      positions: {Ada: [2, 1], Bo: [0, 1], Foe: [1, 1]}
      enemies:
        - {name: Foe, initiative: -40, hp: 200, ac: 10, cr: 5, attacks: [{name: Claw, to_hit: 5, damage: 20 slashing}]}
      turns:
        - {round: 1, who: Ada, attack: [Foe], using: [withdraw]}
        - {round: 1, who: Ada, move: [5, 1]}
        - {round: 1, who: Bo}
        - {round: 1, who: Foe}
    rolls: {attack: 15}
---
name: A planetar bursts twice over a crowd
edition: 2024
rules: []
party:
  - {name: Ada, hp: 200, initiative: 60}
  - {name: Bo, hp: 200, initiative: 35}
  - {name: Cy, hp: 200, initiative: 10}
  - {name: Di, hp: 200, initiative: -15}
steps:
  - fight:
      max_rounds: 1
      on_defeat: left
      map: none
      enemies:
        - {monster: planetar, name: Foe, initiative: -40}
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Bo}
        - {round: 1, who: Cy}
        - {round: 1, who: Di}
    rolls: {save: [1, 1, 1, 1, 1], damage: [20, 20]}
  - expect: {Ada: {current_hp: 160}}
