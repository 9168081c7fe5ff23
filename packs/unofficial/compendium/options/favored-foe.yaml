# A ranger may have this in place of a favored enemy.
name: Favored Foe
choice: favored_enemy
traits: [{name: favored-foe, damage: 1d$(4 + 2 * ((level + 2) / 8) at most 8)}]
actions:
  - {name: Favored Foe, triggered: true, uses: $proficiency, per: long-rest, range: 1000, affects: enemies, concentration: true,
     duration: 1 minute, condition: favored-quarry}
