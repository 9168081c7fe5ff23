name: Cavalier
class: fighter
levels:
  3:
    skills: [animal handling]
    traits: [born-to-the-saddle, {name: unwavering-mark, amount: $(level / 2)}]
    resources: {unwavering-mark: $(str at least 1)}
  7: {traits: [warding-maneuver], resources: {warding-maneuver: $(con at least 1)}}
  10: {traits: [hold-the-line]}
  15: {traits: [{name: ferocious-charger, dc: $(8 + proficiency + str)}]}
  18: {traits: [vigilant-defender]}
