- name: Xorn
  cr: 5
  type: elemental
  ac: 19
  hp: 73
  speed: 20
  darkvision: 60
  tremorsense: 60
  abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
  skills: {perception: 6, stealth: 3}
  resistances: [nonmagical piercing and slashing unless adamantine]
  traits: [tunnels, stone-camouflage, {name: burrows, range: 20}, {name: scents-treasure, range: 60}]
  attacks:
    - {name: Bite, to_hit: 6, damage: 3d6+3 piercing}
    - {name: Claw, to_hit: 6, damage: 1d6+3 slashing}
  multiattack: {Claw: 3, Bite: 1}
