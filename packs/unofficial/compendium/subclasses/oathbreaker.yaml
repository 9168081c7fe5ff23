name: Oathbreaker
class: paladin
levels:
  3:
    bonus_spells: [hellish rebuke, inflict wounds]
    traits: [{name: control-undead, amount: $level}, dreadful-aspect]
    actions:
      - {name: Control Undead, spends: {channel-divinity: 1}, range: 30, sight: true, properties: [magical], save: wis,
         only: {types: [undead], without: [beyond-control]}, duration: 24 hours,
         condition: {name: controlled, cannot: [keep-allegiance]}}
      - {name: Dreadful Aspect, spends: {channel-divinity: 1}, area: 30 ft aura, affects: enemies, properties: [magical],
         only: {without: [blinded], not_immune_to: frightened}, save: wis, duration: 1 minute,
         condition: {name: in-dread, includes: [frightened]}}
  5: {bonus_spells: [crown of madness, darkness]}
  7: {traits: [{name: aura-of-hate, range: $aura, amount: $(cha at least 1)}]}
  9: {bonus_spells: [animate dead, bestow curse]}
  13: {bonus_spells: [blight, confusion]}
  15: {resistances: [nonmagical]}
  17: {bonus_spells: [contagion, dominate person]}
  20:
    traits: [dread-lord]
    actions:
      - {name: Aura of Gloom, triggered: true, area: 30 ft aura, affects: everyone, zone: {dims: true}, duration: 1 minute}
      - {name: Dread Lord, uses: 1, per: long-rest, affects: self, duration: 1 minute, worth: 80, condition: lord-of-dread}
      - {name: Grasping Shadows, takes: bonus-action, requires: lord-of-dread, attack: melee, range: 30,
         damage: 3d10+$cha necrotic}
