- name: Jackal
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 3
  speed: 40
  darkvision: 90
  abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
  skills: {perception: 5, stealth: 4}
  attacks:
    - {name: Bite, to_hit: 1, damage: 1d4-1 piercing}
