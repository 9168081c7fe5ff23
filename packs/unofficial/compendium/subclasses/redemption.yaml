# Its Aura of the Guardian is a rule in crown.drl.
name: Oath of Redemption
class: paladin
levels:
  3: {bonus_spells: [sanctuary, sleep], traits: [rebuke-the-violent]}
  5: {bonus_spells: [calm emotions, hold person]}
  7: {traits: [{name: takes-the-blow, range: $aura}]}
  9: {bonus_spells: [counterspell, hypnotic pattern]}
  13: {bonus_spells: [resilient sphere, stoneskin]}
  15: {traits: [{name: protective-spirit, damage: 1d6+$(level / 2)}]}
  17: {bonus_spells: [hold monster, wall of force]}
  20: {traits: [emissary-of-redemption]}
