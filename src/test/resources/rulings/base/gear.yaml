name: A spelled-out character carries the armor, shield and weapons that it names, and a monster nothing
rules: [encumbrance]
party:
  - {name: Ada, hp: 9, abilities: {str: 14}, armor: Plate Armor, shield: shield}
  - {name: Bram, hp: 9, abilities: {str: 14}, armor: plate, attacks: [{name: Longsword, to_hit: 4, damage: 1d8}]}
  - {name: Cora, hp: 9, abilities: {str: 14}, armor: plate, shield: shield, carrying: 0}
npcs: [{monster: knight, abilities: {str: 8}}]
steps:
  - expect:
      Ada: {conditions: [encumbered]}
      Bram: {without: [encumbered]}
      Cora: {without: [encumbered]}
      Knight: {without: [encumbered]}
