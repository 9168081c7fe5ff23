- name: Jackal
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 3
  speed: 40
  abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
  skills: {perception: 3}
  traits: [pack-tactics, keen-hearing, keen-smell]
  attacks:
    - {name: Bite, to_hit: 1, damage: 1d4-1 piercing}
