# What a DM would pick to get each example. A pick is "phrase" or "phrase of whom", with its blanks and its branches.
armor-soaks:
  - {when: incoming, only_if: [from-attack, {armor of creature: {armor: light armor}}], then: [{reduce: {less: 1}}]}
  - {when: incoming, only_if: [from-attack, {armor of creature: {armor: medium armor}}], then: [{reduce: {less: 2}}]}
  - {when: incoming, only_if: [from-attack, {armor of creature: {armor: heavy armor}}], then: [{reduce: {less: 3}}]}
brutal-criticals:
  - {when: hit, only_if: [critical], then: [maximize-critical]}
cleave:
  - when: attack-ended
    only_if: [pc of attacker, dead of target, melee, weapon, own-turn of attacker, enemy-near of attacker, once of attacker]
    then: [strike-near of attacker]
counted-advantage:
  - {when: d20, then: [counted]}
criticals-on-19:
  - {when: attack, then: [{critical-on: {lowest: 19}}]}
death-remembers:
  - when: death-save-failed
    then:
      - count of creature: {counter: failed death saves, points: {failures: {}}}
      - if: {value: {count of creature: {counter: failed death saves}}, limit: 3, branches: [[die of creature], []]}
  - when: rested
    only_if: [{compare: {value: {count of creature: {counter: failed death saves}}, limit: 1}}]
    then: [{set-count of creature: {counter: failed death saves, points: 0}}]
exhausting-falls:
  - {when: dropped, only_if: [pc of creature, {dead of creature: {is: is not}}], then: [exhaust of creature]}
free-casting:
  - {when: spell-allowed, only_if: [second-spell], then: [allow]}
fumbles:    # Its own condition is a letter away from "prone", and must load all the same.
  - when: attack-ended
    only_if: [{natural: {compare: exactly, face: 1}}, conscious of attacker]
    then:
      - table of attacker:
          roll: fumble
          branches:
            - [{gain of attacker: {condition: prone, until: until something ends it}}]
            - [{own-edge of attacker: {own_condition: prune, edge: advantage, rolls: attacks against it, until: until its next turn starts}}]
            - [{hurt of attacker: {damage: {dice of attacker: {dice: 1d4, roll: fumble damage}}}}]
            - [{tell of attacker: {words: recovers just in time.}}]
gritty-rests:
  - {when: rest, only_if: [{long-rest: {is: is not}}], then: [{rest-time: {time: 8, unit: hours}}]}
  - {when: rest, only_if: [long-rest], then: [{rest-time: {time: 7, unit: days}}]}
heroic-luck:
  - {when: appeared, only_if: [pc of creature, lacks of creature], then: [give of creature]}
  - {when: save-rolled, only_if: [failed, natural, {left of creature: {item: luck}}], then: [luck]}
last-stand:
  - {when: dropping, only_if: [pc of creature], then: [stay-awake]}
minions:
  - {when: incoming, only_if: [saved, field of creature], then: [cancel]}
  - {when: damaged, only_if: [{dead of creature: {is: is not}}, field of creature], then: [die of creature]}
morale:
  - when: turn
    only_if:
      - enemy of creature
      - state of creature
      - state of creature: {is: is not, state: incapacitated}
      - kind of creature: {equals: is not}
      - immune of creature: {is: is not, condition: frightened}
      - once of creature: {span: a fight}
    then: [{save-against of creature: {ability: Wisdom, dc: 10, branches: [[flee of creature], []]}}]
quick-potions:
  - when: turn
    only_if: [state of creature, left of creature, can-take of creature]
    then: [take of creature, spend of creature, {heal of creature: {hit_points: {dice of creature: {dice: 2d4+2, roll: healing}}}}]
second-turn:
  - {when: order, only_if: [{field of creature: {field: boss}}], then: [second-turn]}
shifting-initiative:
  - {when: round, only_if: [{round: {round: 2}}], then: [initiative of creature]}
side-initiative:
  - {when: fight, then: [side-initiative of creature]}
slow-healing:
  - {when: recovering, then: [{rest-heals: {hit_points: {share-up of creature: {percent: 25}}}}]}
staggering-blows:
  - when: damaged
    only_if: [conscious of creature, {taken: {limit: share of creature}}]
    then: [{save of creature: {roll: stagger save, branches: [[{gain of creature: {condition: stunned}}], []]}}]
