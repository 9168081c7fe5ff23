# The species of the SRD 5.2.1. Scores come from the background.

- name: human
  picks: {feat: {usual: skilled}, skill: {from: [perception, stealth, athletics, acrobatics, insight], not_in: skills}}
  given_feats: [<feat>]
  skills: [<skill>]
  traits: [resourceful]
- name: dwarf
  counts_as: dwarf
  darkvision: 120
  hp_bonus: $level
  resistances: [poison]
  effects: [{name: dwarven resilience, advantage: [saves against poisoned]}]
  actions:
    - {name: Stonecunning, takes: bonus-action, uses: $proficiency, per: long-rest, affects: self, duration: 10 minutes,
       condition: {name: stonecunning, tremorsense: 60}}
  traits: [feels-the-stone]
- {name: hill dwarf, species: dwarf}
- &halfling
  name: halfling
  counts_as: halfling
  size: small
  traits: [lucky, brave, halfling-nimbleness, naturally-stealthy]
- {<<: *halfling, name: lightfoot halfling}
- &gnome
  name: gnome
  counts_as: gnome
  size: small
  darkvision: 60
  effects: [{name: gnomish cunning, advantage: [int saves, wis saves, cha saves]}]
- {<<: *gnome, name: rock gnome}
- {<<: *gnome, name: forest gnome, spells: [minor illusion]}
- name: orc
  darkvision: 120
  traits: [relentless-endurance]
  resources: {relentless-endurance: 1}
  actions: [{name: Adrenaline Rush, takes: bonus-action, uses: $proficiency, per: short-rest, affects: self, temp_hp: $proficiency, does: [dash]}]

# A lineage's spell is free once between long rests, and can be cast with slots too.
- &elf
  name: elf
  counts_as: elf
  darkvision: 60
  skills: [perception]
  traits: [fey-ancestry]
  picks: {ability: &mind {from: [int, wis, cha]}, cantrip: {usual: prestidigitation}}
  spells: [<cantrip>]
  casts_with: {<cantrip>: <ability>}
  levels: {5: {spells: [misty step], innate: {misty step: 1}}}
- {<<: *elf, name: high elf}
- name: wood elf
  counts_as: elf
  darkvision: 60
  speed: 35
  skills: [perception]
  traits: [fey-ancestry]
  levels:
    3: {spells: [longstrider], innate: {longstrider: 1}}
    5: {spells: [pass without trace], innate: {pass without trace: 1}}
- name: drow
  also_called: [dark elf]
  counts_as: elf
  darkvision: 120
  skills: [perception]
  traits: [fey-ancestry]
  picks: {ability: *mind}
  spells: [dancing lights]
  levels:
    3: {spells: [faerie fire], innate: {faerie fire: 1}, casts_with: {faerie fire: <ability>}}
    5: {spells: [darkness], innate: {darkness: 1}}

- name: tiefling
  counts_as: tiefling
  darkvision: 60
  picks:
    legacy: {from: [infernal, abyssal, chthonic], usual: infernal}
    ability: *mind
    type: {usual: {infernal: fire, abyssal: poison, chthonic: necrotic}}
    cantrip: {usual: {infernal: fire bolt, abyssal: poison spray, chthonic: chill touch}}
    first: {usual: {infernal: hellish rebuke, abyssal: ray of sickness, chthonic: false life}}
    second: {usual: {infernal: darkness, abyssal: hold person, chthonic: ray of enfeeblement}}
  resistances: [<type>]
  spells: [<cantrip>]
  casts_with: {<cantrip>: <ability>}
  levels:
    3: {spells: [<first>], innate: {<first>: 1}, casts_with: {<first>: <ability>}}
    5: {spells: [<second>], innate: {<second>: 1}, casts_with: {<second>: <ability>}}
- {name: infernal tiefling, species: tiefling}
- {name: abyssal tiefling, species: tiefling, picks: {legacy: {usual: abyssal}}}
- {name: chthonic tiefling, species: tiefling, picks: {legacy: {usual: chthonic}}}

- name: goliath
  speed: 35
  choose: {giant_ancestry: 1}
  traits: [powerful-build, slips-holds]
  resources: {giant-ancestry: $proficiency}
  levels:
    5:
      actions:
        - {name: Large Form, takes: bonus-action, uses: 1, per: long-rest, affects: self, duration: 10 minutes,
           condition: {name: large form, larger: true, speed: 10, advantage: [str checks]}}
  options:
    giant_ancestry:
      - {name: Stone's Endurance, also_called: [stone], traits: [stones-endurance], resources: {giant-ancestry: 0, stones-endurance: $proficiency}}
      - {name: Cloud's Jaunt, also_called: [cloud], actions: [{name: Cloud's Jaunt, takes: bonus-action, spends: {giant-ancestry: 1}, range: 30,
                                                               affects: self, does: [teleport]}]}
      - {name: Fire's Burn, also_called: [fire], traits: [{name: giants-touch, damage: 1d10 fire}]}
      - {name: Frost's Chill, also_called: [frost], traits: [{name: giants-touch, damage: 1d6 cold, amount: 10}]}
      - {name: Hill's Tumble, also_called: [hill], traits: [hills-tumble]}
      - {name: Storm's Thunder, also_called: [storm], traits: [storms-thunder]}

- name: dragonborn
  counts_as: dragonborn
  darkvision: 60
  picks: {breath: {from: [fire, acid, cold, lightning, poison], usual: fire}}
  resistances: [<breath>]
  traits: [breathes-as-an-attack]
  actions:
    - {name: Breath Weapon, uses: $proficiency, per: long-rest, area: 15 ft cone, save: dex, dc: $(8 + proficiency + con),
       damage: $(breath_dice)d10 <breath>, half: true}
    - {name: Breath Weapon in a line, shares: Breath Weapon, area: 30 ft line, save: dex, dc: $(8 + proficiency + con),
       damage: $(breath_dice)d10 <breath>, half: true}
  values: {breath_dice: $((level + 7) / 6 at most 4)}
  levels:
    5:
      actions:
        - {name: Draconic Flight, takes: bonus-action, uses: 1, per: long-rest, affects: self, duration: 10 minutes,
           condition: {name: draconic flight, can: [fly], ends_on: [incapacitation]}}
- {name: red dragonborn, species: dragonborn, picks: {breath: {usual: fire}}}
- {name: gold dragonborn, species: dragonborn, picks: {breath: {usual: fire}}}
- {name: brass dragonborn, species: dragonborn, picks: {breath: {usual: fire}}}
- {name: black dragonborn, species: dragonborn, picks: {breath: {usual: acid}}}
- {name: copper dragonborn, species: dragonborn, picks: {breath: {usual: acid}}}
- {name: blue dragonborn, species: dragonborn, picks: {breath: {usual: lightning}}}
- {name: bronze dragonborn, species: dragonborn, picks: {breath: {usual: lightning}}}
- {name: green dragonborn, species: dragonborn, picks: {breath: {usual: poison}}}
- {name: white dragonborn, species: dragonborn, picks: {breath: {usual: cold}}}
- {name: silver dragonborn, species: dragonborn, picks: {breath: {usual: cold}}}
