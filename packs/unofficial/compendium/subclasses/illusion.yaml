name: School of Illusion
class: wizard
also_called: [illusionist]
levels:
  2: {bonus_spells: [minor illusion]}
  3: {spells: [mirror image, phantasmal force]}
  5: {spells: [hypnotic pattern]}
  10: {traits: [illusory-self], resources: {illusory-self: {max: 1, per: short-rest}}}
  14: {traits: [illusory-reality]}
