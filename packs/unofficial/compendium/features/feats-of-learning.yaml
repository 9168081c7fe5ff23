# Feats that matter in a fight only by a score or a skill, or not at all.

- {name: Actor, boosts: {cha: 1}}
- {name: Keen Mind, boosts: {int: 1}}
- {name: Linguist, boosts: {int: 1}}
- {name: Telepathic, picks: {ability: {from: [int, wis, cha]}}, boosts: {<ability>: 1}}
- {name: Ritual Caster, needs: {scores: [[int, wis]]}}
- {name: Skilled, picks: {skills: {usual: [perception, athletics, stealth]}}, skills: [<skills>]}
- name: Prodigy
  needs: {species: [human, half-elf, half-orc]}
  picks:
    expertise: &honed {usual: {rogue: athletics, str: athletics, wis: perception}}
    skill: &learned {from: [perception, stealth, acrobatics, athletics, medicine, insight, animal handling, arcana, deception, history,
                            intimidation, investigation, nature, performance, persuasion, religion, sleight of hand, survival],
                     not_in: skills}
  skills: [<skill>]
  expertise: [<expertise>]
- name: Skill Expert
  picks: {ability: {from: [str, dex, con, int, wis, cha]}, expertise: *honed, skill: *learned}
  boosts: {<ability>: 1}
  skills: [<skill>]
  expertise: [<expertise>]
