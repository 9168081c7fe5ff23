name: School of Enchantment
class: wizard
also_called: [enchanter]
levels:
  2:
    spells: [hideous laughter]
    traits: [hypnotic-gaze]
    actions:
      - {name: Hypnotic Gaze, range: 5, sight: true, properties: [magical], save: wis, duration: until my next turn ends,
         only: {not_immune_to: charmed, without: [gazed-on]},
         condition: {name: hypnotized, includes: [charmed, incapacitated], cannot: [move], ends_on: damage}}
  3: {spells: [hold person]}
  6: {traits: [instinctive-charm]}
  10: {traits: [split-enchantment]}
