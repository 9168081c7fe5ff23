name: Oath of Glory
class: paladin
levels:
  3:
    bonus_spells: [guiding bolt, heroism]
    traits: [{name: inspiring-smite, damage: 2d8+$level}]
    actions:
      - {name: Peerless Athlete, takes: bonus-action, spends: {channel-divinity: 1}, affects: self, duration: 10 minutes,
         condition: {name: peerless athlete, advantage: [athletics checks, acrobatics checks]}}
  5: {bonus_spells: [enhance ability, magic weapon]}
  7: {speed_bonus: 10, traits: [{name: aura-of-alacrity, range: $(5 + 5 * (level / 18))}]}
  9: {bonus_spells: [haste, protection from energy]}
  13: {bonus_spells: [compulsion, freedom of movement]}
  15: {traits: [{name: glorious-defense, amount: $(cha at least 1)}], resources: {glorious-defense: $(cha at least 1)}}
  17: {bonus_spells: [commune, flame strike]}
  20:
    traits: [living-legend]
    actions:
      - &legend {name: Living Legend, takes: bonus-action, uses: 1, per: long-rest, affects: self, only: {without: [legendary]},
                 duration: 1 minute, worth: 50, condition: {name: legendary, advantage: [cha checks]}}
      - {<<: *legend, name: Living Legend again, uses: 2, spends: {slot-5: 1}}
