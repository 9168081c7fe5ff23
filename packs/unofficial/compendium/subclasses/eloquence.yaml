name: College of Eloquence
class: bard
levels:
  3:
    skills: [deception]
    traits: [silver-tongue, {name: unsettling-words, amount: $inspiration_die}]
  6: {traits: [unfailing-inspiration]}
  14: {traits: [infectious-inspiration], resources: {infectious-inspiration: $(cha at least 1)}}
