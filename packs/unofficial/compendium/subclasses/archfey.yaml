name: The Archfey
class: warlock
also_called: [fey]
levels:
  1:
    spells: [hex, faerie fire, sleep]
    actions:
      - {name: Fey Presence, uses: 1, per: short-rest, area: 10 ft cube, properties: [magical], save: wis,
         condition: frightened, duration: until my next turn ends, worth: $(1 + level / 2)}
  5: {spells: [blink]}
  6: {traits: [misty-escape], resources: {misty-escape: {max: 1, per: short-rest}}}
  7: {spells: [greater invisibility]}
  9: {spells: [dominate person]}
  10: {condition_immunities: [charmed], traits: [beguiling-defenses]}
  14:
    actions:
      - {name: Dark Delirium, uses: 1, per: short-rest, range: 60, sight: true, properties: [magical], save: wis, concentration: true,
         duration: 1 minute, only: {not_immune_to: charmed},
         condition: {name: delirious, includes: [charmed], cannot: [use-action, use-bonus-action, react], ends_on: damage}}
