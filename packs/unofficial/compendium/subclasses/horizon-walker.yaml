name: Horizon Walker
class: ranger
levels:
  3:
    bonus_spells: [protection from evil and good]
    traits: [{name: planar-warrior, damage: $(1 + level / 11)d8 force}]
  5: {bonus_spells: [misty step]}
  7: {traits: [ethereal-step], resources: {ethereal-step: {max: 1, per: short-rest}}}
  9: {bonus_spells: [haste]}
  11: {traits: [distant-strike]}
  13: {bonus_spells: [banishment]}
  15: {traits: [spectral-defense]}
  17: {bonus_spells: [teleportation circle]}
