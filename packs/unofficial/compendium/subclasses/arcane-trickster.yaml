name: Arcane Trickster
class: rogue
priorities: [dex, int, con, wis, cha, str]
features: [third caster]
spell_ability: int
levels:
  3: {bonus_spells: [mage hand], spells: [minor illusion, booming blade, shield, hideous laughter, sleep]}
  7: {spells: [hold person]}
  8: {spells: [mirror image]}
  9: {traits: [magical-ambush]}
  10: {spells: [invisibility]}
  13: {spells: [hypnotic pattern], traits: [versatile-trickster]}
  14: {spells: [haste]}
  17:
    traits: [{name: spell-thief, dc: $(8 + proficiency + int)}]
    resources: {spell-thief: 1}
  19: {spells: [greater invisibility]}
