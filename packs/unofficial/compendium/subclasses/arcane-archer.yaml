name: Arcane Archer
class: fighter
priorities: [dex, con, int, wis, str, cha]
weapons: [longbow, dagger]
armor: studded leather
shield: none
without: [dueling]
styles: [archery]
levels:
  3:
    skills: [arcana]
    choose: {arcane_shots: 2}
    resources: {arcane-shot: {max: 2, per: short-rest}}
    traits: [{name: arcane-shot, dc: $(8 + proficiency + int), amount: $(2 + 2 * (level / 18))}]
  7: {choose: {arcane_shots: 1}, traits: [magic-arrow, curving-shot]}
  10: {choose: {arcane_shots: 1}}
  15: {choose: {arcane_shots: 1}, traits: [ever-ready-shot]}
  18: {choose: {arcane_shots: 1}}
options:
  arcane_shots:
    - {name: Bursting Arrow, traits: [bursting-arrow]}
    - {name: Shadow Arrow, traits: [shadow-arrow]}
    - {name: Banishing Arrow, traits: [banishing-arrow]}
    - {name: Enfeebling Arrow, traits: [enfeebling-arrow]}
    - {name: Beguiling Arrow, traits: [beguiling-arrow]}
    - {name: Grasping Arrow, traits: [grasping-arrow]}
    - {name: Piercing Arrow, not_simulated: [Piercing Arrow]}
    - {name: Seeking Arrow, not_simulated: [Seeking Arrow]}
