- name: Xorn
  cr: 5
  type: elemental
  ac: 19
  hp: 84
  speed: 20
  darkvision: 60
  tremorsense: 60
  abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
  skills: {perception: 6, stealth: 6}
  immunities: [poison]
  condition_immunities: [paralyzed, petrified, poisoned]
  traits: [{name: burrows, range: 20}, tunnels, {name: scents-treasure, range: 60}, {name: rushes, range: 20}]
  attacks:
    - {name: Bite, to_hit: 6, damage: 4d6+3 piercing}
    - {name: Claw, to_hit: 6, damage: 1d10+3 slashing}
  multiattack: {Bite: 1, Claw: 3}
