name: Echo Knight
class: fighter
levels:
  3:
    traits: [unleash-incarnation]
    resources: {unleash-incarnation: $(con at least 1)}
    not_simulated: [the echo as a thing on the field (it is always at hand and is never attacked)]
  10: {not_simulated: [Shadow Martyr]}
  15: {not_simulated: [Reclaim Potential]}
  18: {traits: [legion-of-one]}
