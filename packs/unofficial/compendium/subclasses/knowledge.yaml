name: Knowledge Domain
class: cleric
levels:
  1: {bonus_spells: [command, identify], skills: [arcana, history], expertise: [arcana, history]}
  2: {traits: [knowledge-of-the-ages]}
  3: {bonus_spells: [augury, suggestion]}
  6:
    traits: [read-thoughts]
    actions:
      - {name: Read Thoughts, spends: {channel-divinity: 1}, range: 60, sight: true, properties: [magical], save: wis,
         immune_after_save: true, only: {min_int: 4, not_immune_to: charmed}, condition: mind-read, duration: 1 minute}
      - {name: Planted Suggestion, range: 30, sight: true, affects: enemies, properties: [spell], concentration: true, duration: 8 hours,
         only: {conditions: [mind-read]}, cures: [mind-read],
         condition: {name: standing-aside, cannot: [use-action, use-bonus-action, react, move], ends_on: [damage, source-death]}}
  7: {bonus_spells: [confusion]}
  8: {traits: [potent-spellcasting]}
