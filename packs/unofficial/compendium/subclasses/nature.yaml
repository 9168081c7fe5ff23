name: Nature Domain
class: cleric
priorities: [wis, str, con, dex, cha, int]
armor: chain mail
levels:
  1: {bonus_spells: [shillelagh, animal friendship], skills: [nature]}
  2:
    actions:
      - {name: Charm Animals and Plants, spends: {channel-divinity: 1}, area: 30 ft aura, affects: enemies, properties: [magical],
         only: {types: [beast, plant], not_immune_to: charmed}, save: wis, duration: 1 minute,
         condition: {name: tamed, includes: [charmed], cannot: [use-action, use-bonus-action, react, move], ends_on: damage}}
  3: {bonus_spells: [barkskin, spike growth]}
  5: {bonus_spells: [plant growth, wind wall]}
  6: {traits: [dampen-elements]}
  7: {bonus_spells: [dominate beast, grasping vine]}
  8: {traits: [{name: elemental-strike, amount: 1}]}
  9: {bonus_spells: [insect plague]}
  14: {traits: [{name: elemental-strike, amount: 2}]}
  16: {armor: plate}
  17: {traits: [master-of-nature]}
