name: Fighter
class: fighter
usual_background: soldier
increases: [4, 6, 8, 12, 14, 16]
levels:
  1:
    masteries: 3
    traits: [short-rest-use]
    resources: {second-wind: 2}
    actions: [{name: Second Wind, takes: bonus-action, spends: {second-wind: 1}, affects: self, heal: 1d10+$level}]
  2: {traits: [action-surge, martial-surge, tactical-mind]}
  4: {masteries: 1, resources: {second-wind: 3}}
  5: {traits: [tactical-shift]}
  9: {traits: [indomitable-will, tactical-master]}
  10: {masteries: 1, resources: {second-wind: 4}}
  13: {traits: [studied-attacks]}
  16: {masteries: 1}
  19: {given_feats: [boon of combat prowess]}
