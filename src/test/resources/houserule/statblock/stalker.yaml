# What each of the stalker's other files must come to.
- name: Mire Stalker
  cr: 4
  hit_die: d10
  ac: 15
  hp: 68
  speed: 30
  swim: 40
  blindsight: 20
  abilities: {str: 18, dex: 13, con: 16, int: 6, wis: 12, cha: 7}
  saves: {con: 5}
  skills: {perception: 3, stealth: 5}
  type: monstrosity
  size: large
  attacks:
    - name: Beak
      to_hit: 6
      reach: 10
      damage: 2d6+4 piercing + 1d4 acid
      then: [{save: con, dc: 13, condition: [poisoned], duration: 1 minute, repeat: [end-of-turn]}]
    - {name: Talon, to_hit: 6, damage: 1d8+4 slashing}
  multiattack: {Beak: 1, Talon: 2}
  actions:
    - {name: Bog Spray, recharge: 5-6, area: 15 ft cone, save: dex, dc: 13, half: true, damage: 4d6 acid}
  legendary:
    - {name: Rake, cost: 2, does: [Talon]}
  legendary_actions: 2
  traits: [pack-tactics]
  improvises: true
  resistances: [acid, nonmagical unless silvered]
  condition_immunities: [prone]
  not_simulated: ["Reed Mimic: Standing still, the stalker passes for a clump of reeds."]
