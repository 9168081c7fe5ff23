name: Order Domain
class: cleric
priorities: [wis, str, con, dex, cha, int]
armor: chain mail
levels:
  1: {bonus_spells: [command, heroism], skills: [persuasion], traits: [voice-of-authority]}
  2:
    actions:
      - {name: Order's Demand, spends: {channel-divinity: 1}, area: 30 ft aura, affects: enemies, properties: [magical], save: wis,
         only: {not_immune_to: charmed, seeing_or_hearing: true}, condition: {name: charmed, ends_on: damage}, duration: until my next turn ends}
    not_simulated: [Order's Demand making enemies drop what they hold]
  3: {bonus_spells: [hold person]}
  5: {bonus_spells: [mass healing word, slow]}
  6: {traits: [embodiment-of-the-law], resources: {embodiment-of-the-law: $(wis at least 1)}}
  7: {bonus_spells: [compulsion]}
  8: {traits: [{name: divine-strike, damage: 1d8 psychic}]}
  9: {bonus_spells: [dominate person]}
  14: {traits: [{name: divine-strike, damage: 2d8 psychic}]}
  16: {armor: plate}
  17: {traits: [orders-wrath]}
