- name: Tarrasque
  cr: 30
  type: monstrosity
  size: gargantuan
  ac: 25
  hp: 676
  speed: 40
  blindsight: 120
  abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
  saves: {int: 5, wis: 9, cha: 9}
  immunities: [fire, poison, nonmagical]
  condition_immunities: [charmed, frightened, paralyzed, poisoned]
  traits:
    - {name: swallow, range: 30, damage: 16d6 acid, amount: 60, dc: 20}
    - {name: legendary-resistance, amount: 3}
    - magic-resistance
    - reflective-carapace
    - lets-go
    - siege-monster
  attacks:
    - name: Bite
      to_hit: 19
      reach: 10
      damage: 4d12+10 piercing
      holds: 1
      only: {without: swallowed}
      then: [{condition: [grappled, restrained], escape: 20}]
    - {name: Claw, to_hit: 19, reach: 15, damage: 4d8+10 slashing, only: {without: swallowed}}
    - {name: Horns, to_hit: 19, reach: 10, damage: 4d10+10 piercing, only: {without: swallowed}}
    - name: Tail
      to_hit: 19
      reach: 20
      damage: 4d6+10 bludgeoning
      only: {without: swallowed}
      then: [{save: str, dc: 20, condition: prone}]
  multiattack:
    - {Frightful Presence: 1, Bite: 1, Claw: 2, Horns: 1, Tail: 1}
    - {Frightful Presence: 1, Swallow: 1, Claw: 2, Horns: 1, Tail: 1}
  actions:
    - name: Frightful Presence
      area: 120 ft aura
      affects: enemies
      only: {seeing_or_hearing: true, without: [unconscious, swallowed]}
      save: wis
      dc: 17
      immune_after_save: true
      immune_after_effect: true
      condition: {name: terrified, includes: frightened}
      duration: 1 minute
      repeat: end-of-turn
    - name: Swallow
      to_hit: 19
      reach: 10
      damage: 4d12+10 piercing
      only: {held: true, max_size: large}
      condition: swallowed
      worth: 56
  legendary:
    - {name: Claw Attack, does: Claw}
    - {name: Move, moves: 20, provokes: true}
    - {name: Chomp, cost: 2, does: Bite}
    - {name: Tail Attack, does: Tail}
    - {name: Gulp, cost: 2, does: Swallow}

- name: Thug
  cr: 1/2
  ac: 11
  armor: leather
  hp: 32
  abilities: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
  skills: {intimidation: 2}
  traits: [pack-tactics]
  attacks:
    - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning, only: {not_traits: [object]}}
    - {name: Heavy Crossbow, to_hit: 2, range: 100/400, damage: 1d10 piercing, properties: [heavy, two-handed]}
  multiattack: {Mace: 2}

- name: Tiger
  cr: 1
  type: beast
  size: large
  ac: 12
  hp: 37
  speed: 40
  darkvision: 60
  abilities: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8}
  skills: {perception: 3, stealth: 6}
  traits: [{name: pounce, range: 20, attack: Claw, dc: 13, action: Bite}, keen-smell]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d10+3 piercing}
    - {name: Claw, to_hit: 5, damage: 1d8+3 slashing}

- name: Treant
  cr: 9
  type: plant
  size: huge
  ac: 16
  hp: 138
  abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  traits: [false-appearance, siege-monster, {name: binds-its-summons, amount: 120}]
  attacks:
    - {name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning}
    - {name: Rock, to_hit: 10, range: 60/180, ability: str, damage: 4d10+6 bludgeoning}
  multiattack: {Slam: 2}
  actions:
    - name: Animate Trees
      uses: 1
      properties: magical
      duration: 1 day
      summons:
        monster: Treant
        count: 2
        with:
          name: Animated Tree
          abilities: {int: 1, cha: 1}
          attacks: [{name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning}]
          multiattack: {Slam: 1}
          actions: []
  not_simulated: [which trees are at hand on a map]

- name: Tribal Warrior
  cr: 1/8
  ac: 12
  armor: hide
  hp: 11
  abilities: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
  traits: [pack-tactics]
  attacks:
    - {name: Spear, to_hit: 3, reach: 5, range: 20/60, damage: 1d6+1 piercing}
    - {name: Two-Handed Spear, to_hit: 3, damage: 1d8+1 piercing, properties: two-handed}

- name: Triceratops
  cr: 5
  type: beast
  size: huge
  ac: 13
  hp: 95
  speed: 50
  abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
  traits: [{name: trampling-charge, range: 20, attack: Gore, dc: 13, action: Stomp}]
  attacks:
    - {name: Gore, to_hit: 9, damage: 4d8+6 piercing}
    - {name: Stomp, to_hit: 9, only: {conditions: prone}, damage: 3d10+6 bludgeoning}

- name: Troll
  cr: 5
  type: giant
  size: large
  ac: 15
  hp: 84
  darkvision: 60
  abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
  skills: {perception: 2}
  traits: [{name: regeneration, amount: 10, types: [acid, fire]}, regenerates-from-zero, keen-smell]
  attacks:
    - {name: Bite, to_hit: 7, damage: 1d6+4 piercing}
    - {name: Claw, to_hit: 7, damage: 2d6+4 slashing}
  multiattack: {Bite: 1, Claw: 2}

- name: Tyrannosaurus Rex
  cr: 8
  type: beast
  size: huge
  ac: 13
  hp: 136
  speed: 50
  abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
  skills: {perception: 4}
  traits: [lets-go, divides-attacks]
  attacks:
    - name: Bite
      to_hit: 10
      reach: 10
      damage: 4d12+7 piercing
      holds: 1
      then: [{only: {max_size: medium}, condition: [grappled, restrained], escape: 17}]
      only: {not_from_user: just-attacked}
    - {name: Tail, to_hit: 10, reach: 10, damage: 3d8+7 bludgeoning, only: {not_from_user: just-attacked}}
  multiattack: {Bite: 1, Tail: 1}
