- name: Young Black Dragon
  cr: 7
  type: dragon
  size: large
  ac: 18
  hp: 127
  speed: 40
  fly: 80
  swim: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 5, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, stealth: 5}
  immunities: [acid]
  traits: [amphibious]
  attacks:
    - {name: Bite, to_hit: 7, reach: 10, damage: 2d10+4 piercing + 1d8 acid}
    - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Acid Breath, recharge: 5-6, area: 30 ft line, save: dex, dc: 14, half: true, damage: 11d8 acid}

- name: Young Blue Dragon
  cr: 9
  type: dragon
  size: large
  ac: 18
  hp: 152
  speed: 40
  fly: 80
  darkvision: 120
  blindsight: 30
  abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 4, con: 8, wis: 5, cha: 7}
  skills: {perception: 9, stealth: 4}
  immunities: [lightning]
  traits: [{name: burrows, range: 20}]
  attacks:
    - {name: Bite, to_hit: 9, reach: 10, damage: 2d10+5 piercing + 1d10 lightning}
    - {name: Claw, to_hit: 9, damage: 2d6+5 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Lightning Breath, recharge: 5-6, area: 60 ft line, save: dex, dc: 16, half: true, damage: 10d10 lightning}

- name: Young Brass Dragon
  cr: 6
  type: dragon
  size: large
  ac: 17
  hp: 110
  speed: 40
  fly: 80
  darkvision: 120
  blindsight: 30
  abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
  saves: {dex: 3, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: [fire]
  traits: [{name: burrows, range: 20}]
  attacks:
    - {name: Bite, to_hit: 7, reach: 10, damage: 2d10+4 piercing}
    - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Fire Breath, recharge: 5-6, area: 40 ft line, save: dex, dc: 14, half: true, damage: 12d6 fire}
    - name: Sleep Breath
      shares: Fire Breath
      area: 30 ft cone
      save: con
      dc: 14
      condition: {name: asleep, includes: unconscious, ends_on: damage}
      duration: 5 minutes

- name: Young Bronze Dragon
  cr: 8
  type: dragon
  size: large
  ac: 18
  hp: 142
  speed: 40
  fly: 80
  swim: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
  saves: {dex: 3, con: 7, wis: 4, cha: 6}
  skills: {insight: 4, perception: 7, stealth: 3}
  immunities: [lightning]
  traits: [amphibious]
  attacks:
    - {name: Bite, to_hit: 8, reach: 10, damage: 2d10+5 piercing}
    - {name: Claw, to_hit: 8, damage: 2d6+5 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Lightning Breath, recharge: 5-6, area: 60 ft line, save: dex, dc: 15, half: true, damage: 10d10 lightning}
    - {name: Repulsion Breath, shares: Lightning Breath, area: 30 ft cone, save: str, dc: 15, push: 40}

- name: Young Copper Dragon
  cr: 7
  type: dragon
  size: large
  ac: 17
  hp: 119
  speed: 40
  fly: 80
  climb: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: [acid]
  attacks:
    - {name: Bite, to_hit: 7, reach: 10, damage: 2d10+4 piercing}
    - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Acid Breath, recharge: 5-6, area: 40 ft line, save: dex, dc: 14, half: true, damage: 9d8 acid}
    - name: Slowing Breath
      shares: Acid Breath
      area: 30 ft cone
      save: con
      dc: 14
      condition: {name: slowed, speed_times: 0.5, cannot: [react, multiattack, use-both-actions]}
      duration: 1 minute
      repeat: end-of-turn

- name: Young Gold Dragon
  cr: 10
  type: dragon
  size: large
  ac: 18
  hp: 178
  speed: 40
  fly: 80
  swim: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
  saves: {dex: 6, con: 9, wis: 5, cha: 9}
  skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
  immunities: [fire]
  traits: [amphibious]
  attacks:
    - {name: Bite, to_hit: 10, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, to_hit: 10, damage: 2d6+6 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Fire Breath, recharge: 5-6, area: 30 ft cone, save: dex, dc: 17, half: true, damage: 10d10 fire}
    - name: Weakening Breath
      shares: Fire Breath
      area: 30 ft cone
      save: str
      dc: 17
      condition: {name: weakened, disadvantage: [str attacks, str checks, str saves]}
      duration: 1 minute
      repeat: end-of-turn

- name: Young Green Dragon
  cr: 8
  type: dragon
  size: large
  ac: 18
  hp: 136
  speed: 40
  fly: 80
  swim: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: [poison]
  condition_immunities: [poisoned]
  traits: [amphibious]
  attacks:
    - {name: Bite, to_hit: 7, reach: 10, damage: 2d10+4 piercing + 2d6 poison}
    - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Poison Breath, recharge: 5-6, area: 30 ft cone, save: con, dc: 14, half: true, damage: 12d6 poison}

- name: Young Red Dragon
  cr: 10
  type: dragon
  size: large
  ac: 18
  hp: 178
  speed: 40
  fly: 80
  climb: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {perception: 8, stealth: 4}
  immunities: [fire]
  attacks:
    - {name: Bite, to_hit: 10, reach: 10, damage: 2d10+6 piercing + 1d6 fire}
    - {name: Claw, to_hit: 10, damage: 2d6+6 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Fire Breath, recharge: 5-6, area: 30 ft cone, save: dex, dc: 17, half: true, damage: 16d6 fire}

- name: Young Silver Dragon
  cr: 9
  type: dragon
  size: large
  ac: 18
  hp: 168
  speed: 40
  fly: 80
  darkvision: 120
  blindsight: 30
  abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
  immunities: [cold]
  attacks:
    - {name: Bite, to_hit: 10, reach: 10, damage: 2d10+6 piercing}
    - {name: Claw, to_hit: 10, damage: 2d6+6 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Cold Breath, recharge: 5-6, area: 30 ft cone, save: con, dc: 17, half: true, damage: 12d8 cold}
    - name: Paralyzing Breath
      shares: Cold Breath
      area: 30 ft cone
      save: con
      dc: 17
      condition: paralyzed
      duration: 1 minute
      repeat: end-of-turn

- name: Young White Dragon
  cr: 6
  type: dragon
  size: large
  ac: 17
  hp: 133
  speed: 40
  fly: 80
  swim: 40
  darkvision: 120
  blindsight: 30
  abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
  saves: {dex: 3, con: 7, wis: 3, cha: 4}
  skills: {perception: 6, stealth: 3}
  immunities: [cold]
  traits: [ice-walk, {name: burrows, range: 20}, holds-breath]
  attacks:
    - {name: Bite, to_hit: 7, reach: 10, damage: 2d10+4 piercing + 1d8 cold}
    - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
  multiattack: {Bite: 1, Claw: 2}
  actions:
    - {name: Cold Breath, recharge: 5-6, area: 30 ft cone, save: con, dc: 15, half: true, damage: 10d8 cold}
