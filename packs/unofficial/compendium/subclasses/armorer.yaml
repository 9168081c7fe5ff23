name: Armorer
class: artificer
also_called: [armourer]
usual:
  infusions: [enhanced weapon, enhanced defense, repulsion shield, mind sharpener, helm of awareness, cloak of protection,
              ring of protection, amulet of health]
levels:
  3:
    bonus_spells: [magic missile, thunderwave]
    armor: chain mail
    bears_any_armor: true
    choose: {model: 1}
  5: {bonus_spells: [mirror image, shatter], extra_attacks: 1}
  8: {armor: plate}
  9: {bonus_spells: [hypnotic pattern, lightning bolt], choose: {infusions: 2}}
  13: {bonus_spells: [fire shield, greater invisibility]}
  17: {bonus_spells: [passwall, wall of force]}
options:
  model:
    - name: Guardian
      weapons: [{name: Thunder Gauntlets, item: mace, damage: 1d8 thunder, weight: 0}]
      training: [{name: arcane armor, for: [simple, melee], ability: int}]
      traits: [thunder-gauntlets]
      actions: [{name: Defensive Field, takes: bonus-action, uses: $proficiency, per: long-rest, affects: self, temp_hp: $level}]
      levels:
        15: {traits: [magnetic-armor], resources: {magnetic-armor: $proficiency}}
    - name: Infiltrator
      weapons: [{name: Lightning Launcher, item: dart, damage: 1d6 lightning, range: 90/300, weight: 0}]
      training: [{name: arcane armor, for: [simple, ranged], ability: int}, {name: enhanced weapon, for: [ranged]}]
      speed_bonus: 5
      effects: [{name: dampening field, advantage: [stealth checks]}]
      traits: [lightning-launcher]
      levels:
        15: {traits: [glimmering-launcher]}
