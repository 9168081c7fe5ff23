- {name: Vampiric Touch, level: 3, school: necromancy, classes: [warlock, wizard],
   concentration: true, duration: 1 minute, attack: melee, damage: 3d6 necrotic, leech: 0.5, higher: {damage: 1d6},
   grants: {only: {not_traits: [object]},
     attack: melee, damage: 3d6 necrotic, leech: 0.5, higher: {damage: 1d6}}, only: {not_traits: [object]}}
- {name: Vicious Mockery, level: 0, school: enchantment, words_only: true, classes: [bard],
   range: 60, save: wis, damage: 1d4 psychic, condition: {name: mocked, disadvantage: [attacks], ends_on: use},
   duration: until its next turn ends, higher: {damage: 1d4}, only: {hearing: true}, properties: [lasting]}
