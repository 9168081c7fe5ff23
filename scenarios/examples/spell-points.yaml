name: Points pay for spells and for smites
rules: [spell-points]
party:
  # A paladin of 2024 would pay nothing for its first smite.
  - {name: Ada, class: paladin, level: 5, edition: 2014, tactics: {prefer: [divine smite]}}   # 4 x 2 + 2 x 3 = 14 points
steps:
  - repeat: {times: 3, steps: [{cast: {who: Ada, spell: cure wounds, level: 2}}]}  # one more than her slots would allow
  - expect: {Ada: {resources: {spell-points: {current: 5, max: 14}}}}
  - fight:
      enemies: [{name: Post, hp: 90, ac: 10}]
      map: none
      max_rounds: 1
      turns: [{round: 1, who: Ada, attack: Post, rolls: {attack: [15, 1]}}]
  - expect: {Ada: {resources: {spell-points: 3, slot-1: 4}}}
