# The SRD's wands, staffs and rods. docs/items.md explains the keys, and rules/srd/item-magic.drl plays the traits.

- {name: Wand of Binding, charges: 7, regains: 1d6+1, crumbles: true, dc: 17, traits: [wand-of-binding],
   casts: [{spell: hold monster, charges: 5}, {spell: hold person, charges: 2}], not_simulated: [its help against a grapple]}
- {name: Wand of Enemy Detection, not_simulated: [pointing to an unseen enemy]}
- {name: Wand of Fear, charges: 7, regains: 1d6+1, crumbles: true, dc: 15, casts: [command],
   use: {name: Cone of Fear, charges: 2, area: 60 ft cone, save: wis, dc: 15, duration: 1 minute, repeat: end-of-turn,
         only: {not_immune_to: frightened}, condition: {name: fleeing, includes: [frightened], cannot: [stand-ground, react]}}}
- {name: Wand of Fireballs, charges: 7, regains: 1d6+1, crumbles: true, dc: 15, casts: [{spell: fireball, up_to: 9}]}
- {name: Wand of Lightning Bolts, charges: 7, regains: 1d6+1, crumbles: true, dc: 15, casts: [{spell: lightning bolt, up_to: 9}]}
- {name: Wand of Magic Missiles, charges: 7, regains: 1d6+1, crumbles: true, casts: [{spell: magic missile, up_to: 7}]}
- {name: Wand of Paralysis, charges: 7, regains: 1d6+1, crumbles: true,
   use: {range: 60, sight: true, save: con, dc: 15, condition: paralyzed, duration: 1 minute, repeat: end-of-turn}}
- {name: Wand of Polymorph, charges: 7, regains: 1d6+1, crumbles: true, dc: 15, casts: [polymorph]}
- {name: Wand of Web, charges: 7, regains: 1d6+1, crumbles: true, dc: 15, casts: [web]}
- {name: Wand of the War Mage, bonus: 1, always: {bonus: {spell attacks: $bonus}}, traits: [war-mage]}
- name: Wand of Wonder
  charges: 7
  regains: 1d6+1
  crumbles: true
  traits: [wand-of-wonder]
  use: {range: 120, affects: enemies, worth: 8}
  gives:
    actions:
      - {name: Wonder of Slowness, triggered: true, range: 120, concentration: true, duration: 1 minute, area: 40 ft cube, affects: enemies,
         targets: 6, save: wis, dc: 15, repeat: end-of-turn, properties: [spell],
         condition: {name: slow, ac: -2, bonus: {dex saves: -2}, speed_times: 0.5, cannot: [react, multiattack, use-both-actions]}}
      - {name: Wonder of Faerie Fire, triggered: true, range: 120, concentration: true, duration: 1 minute, area: 20 ft cube, save: dex, dc: 15,
         properties: [spell], condition: {name: faerie-fire, advantage: [attacks against it], condition_immunities: [invisible], dim_light: 10}}
      - {name: Wonder of Awe, triggered: true, affects: self, condition: stunned, duration: until its next turn starts}
      - {name: Wonder of Wind, triggered: true, area: 60 ft line 10 ft wide, save: str, dc: 15, push: 15, properties: [spell]}
      - {name: Wonder of Lightning, triggered: true, area: 120 ft line, save: dex, dc: 15, half: true, damage: 8d6 lightning, properties: [spell]}
      - {name: Wonder of Growth, triggered: true, range: 120, concentration: true, duration: 1 minute, save: con, dc: 15, properties: [spell],
         condition: {name: enlarged, advantage: [str checks, str saves], weapon_damage: 1d4}}
      - {name: Wonder of Darkness, triggered: true, range: 120, concentration: true, duration: 10 minutes, area: 15 ft sphere, zone: {darkness: true}}
      - {name: Wonder of Shrinking, triggered: true, affects: self, concentration: true, duration: 1 minute,
         condition: {name: reduced, disadvantage: [str checks, str saves], weapon_damage: -1d4}}
      - {name: Wonder of Fire, triggered: true, range: 120, area: 20 ft sphere, save: dex, dc: 15, half: true, damage: 8d6 fire, properties: [spell]}
      - {name: Wonder of Vanishing, triggered: true, affects: self, concentration: true, duration: 1 hour,
         condition: {name: invisible, ends_on: [attacking, casting]}}
      - {name: Wonder of Light, triggered: true, area: 30 ft aura, save: con, dc: 15, condition: blinded, duration: 1 minute,
         repeat: end-of-turn, properties: [magical]}
  not_simulated: [its clouds, animals and gems, turning to stone]

- name: Staff of Charming
  charges: 10
  regains: 1d8+2
  crumbles: true
  casts: [charm person, command]
  traits: [staff-of-charming]
  gives: {resources: {staff-of-charming-ward: {max: 1, per: dawn}}}
  not_simulated: [turning an enchantment back]
- name: Staff of Fire
  charges: 10
  regains: 1d6+4
  crumbles: true
  casts: [burning hands, {spell: fireball, charges: 3}, {spell: wall of fire, charges: 4}]
  gives: {resistances: [fire]}
  not_simulated: &ruin [losing its other powers if its last charge destroys it]
- name: Staff of Frost
  charges: 10
  regains: 1d6+4
  crumbles: true
  casts: [{spell: cone of cold, charges: 5}, fog cloud, {spell: ice storm, charges: 4}, {spell: wall of ice, charges: 4}]
  gives: {resistances: [cold]}
  not_simulated: *ruin
- name: Staff of Healing
  charges: 10
  regains: 1d6+4
  crumbles: true
  casts: [{spell: cure wounds, up_to: 4}, {spell: lesser restoration, charges: 2}, {spell: mass cure wounds, charges: 5}]
- name: Staff of Power
  item: quarterstaff
  bonus: 2
  charges: 20
  regains: 2d8+4
  always: {ac: 2, bonus: {saves: 2, spell attacks: 2}}
  traits: [{name: power-strike, amount: 1}]
  casts:
    - {spell: cone of cold, charges: 5}
    - {spell: fireball, level: 5, charges: 5}
    - {spell: globe of invulnerability, charges: 6}
    - {spell: hold monster, charges: 5}
    - {spell: levitate, charges: 2}
    - {spell: lightning bolt, level: 5, charges: 5}
    - magic missile
    - ray of enfeeblement
    - {spell: wall of force, charges: 5}
  not_simulated: [the retributive strike, the roll for its last charge]
- {name: Staff of Striking, item: quarterstaff, bonus: 3, charges: 10, regains: 1d6+4, crumbles: true,
   traits: [{name: power-strike, amount: 3}], not_simulated: *ruin}
- name: Staff of Swarming Insects
  charges: 10
  regains: 1d6+4
  crumbles: true
  casts: [{spell: giant insect, charges: 4}, {spell: insect plague, charges: 5}]
  not_simulated: [the insect cloud]
- name: Staff of the Magi
  item: quarterstaff
  bonus: 2
  charges: 50
  regains: 4d6+2
  always: {advantage: [saves against spells], bonus: {spell attacks: 2}}
  traits: [staff-of-the-magi]
  casts:
    - {spell: conjure elemental, charges: 7}
    - {spell: dispel magic, charges: 3}
    - {spell: fireball, level: 7, charges: 7}
    - {spell: flaming sphere, charges: 2}
    - {spell: ice storm, charges: 4}
    - {spell: invisibility, charges: 2}
    - {spell: lightning bolt, level: 7, charges: 7}
    - {spell: plane shift, charges: 7}
    - {spell: telekinesis, charges: 5}
    - {spell: wall of fire, charges: 4}
    - {spell: web, charges: 2}
    - {spell: enlarge/reduce, charges: 0}
    - {spell: light, charges: 0}
    - {spell: protection from evil and good, charges: 0}
  not_simulated: [the retributive strike, the roll for its last charge]
- {name: Staff of the Python, use: {summons: Giant Constrictor Snake, uses: 1, per: short rest},
   not_simulated: [a second use before a rest, breaking when the snake dies]}
- name: Staff of the Woodlands
  item: quarterstaff
  bonus: 2
  charges: 10
  regains: 1d6+4
  crumbles: true
  always: {bonus: {spell attacks: 2}}
  casts: [animal friendship, {spell: barkskin, charges: 2}, {spell: wall of thorns, charges: 6}, {spell: pass without trace, charges: 0}]
  not_simulated: *ruin
- name: Staff of Thunder and Lightning
  item: quarterstaff
  bonus: 2
  traits: [thunder-and-lightning]
  gives: {resources: {staff-lightning: {max: 1, per: dawn}, staff-thunder: {max: 1, per: dawn}}}
  use:
    - {name: Lightning Strike, uses: 1, per: dawn, area: 120 ft line, save: dex, dc: 17, half: true, damage: 9d6 lightning}
    - {name: Thunderclap of the Staff, uses: 1, per: dawn, area: 60 ft aura, only: {others: true}, save: con, dc: 17, half: true,
       damage: 2d6 thunder, condition: deafened, duration: 1 minute}
  not_simulated: [its lightning strike and thunderclap at once]
- {name: Staff of Withering, item: quarterstaff, properties: [magical], charges: 3, regains: 1d3, traits: [withering]}

- {name: Immovable Rod, not_simulated: [barring a way]}
- name: Rod of Absorption
  traits: [{name: absorbs-spells, amount: 9}]
  gives: {resources: {spell-absorption: {max: 45, per: never}}}
  not_simulated: [casting with the stored levels]
- name: Rod of Alertness
  charges: 1
  always: {advantage: [perception checks, initiative]}
  casts: [{spell: see invisibility, charges: 0}]
  use: {area: 60 ft aura, duration: 10 minutes, condition: {name: rod-of-alertness, ac: 1, bonus: {saves: 1}}}
  not_simulated: [the aura's light, leaving the aura, sensing the invisible in it]
- name: Rod of Lordly Might
  item: mace
  bonus: 3
  traits: [lordly-might]
  use:
    - {name: Drain Life, triggered: true, uses: 1, per: dawn, save: con, dc: 17, damage: 4d6 necrotic, leech: 0.5}
    - {name: Paralyze, triggered: true, uses: 1, per: dawn, save: str, dc: 17, condition: paralyzed, duration: 1 minute, repeat: end-of-turn}
    - {name: Terrify, uses: 1, per: dawn, area: 30 ft aura, affects: enemies, save: wis, dc: 17, condition: frightened,
       duration: 1 minute, repeat: end-of-turn}
  not_simulated: [its other shapes]
- name: Rod of Rulership
  charges: 1
  use: {area: 120 ft aura, affects: enemies, save: wis, dc: 15, duration: 8 hours, condition: {name: charmed, ends_on: damage}}
  not_simulated: [commanding the charmed]
