name: Forge Domain
class: cleric
priorities: [wis, str, con, dex, cha, int]
armor: chain mail
levels:
  1: {bonus_spells: [searing smite], choose: {blessing: 1}}
  3: {bonus_spells: [heat metal, magic weapon]}
  5: {bonus_spells: [elemental weapon, protection from energy]}
  6: {resistances: [fire], ac_bonus: $heavy_armor}
  7: {bonus_spells: [wall of fire]}
  8: {traits: [{name: divine-strike, damage: 1d8 fire}]}
  9: {bonus_spells: [animate objects]}
  14: {traits: [{name: divine-strike, damage: 2d8 fire}]}
  16: {armor: plate}
  17: {immunities: [fire], traits: [saint-of-the-forge]}
options:
  blessing:
    - {name: Armor, ac_bonus: $armored}
    - {name: Weapon, traits: [forge-blessed-weapon, enchanted-weapon], training: [{name: blessing of the forge, for: [melee], to_hit: 1, damage: 1}]}
    # For a cleric that blesses a friend's gear: write that as +1 on the friend.
    - {name: Another's}
