name: Fey Wanderer
class: ranger
levels:
  3:
    bonus_spells: [charm person]
    skills: [persuasion]
    traits: [{name: dreadful-strikes, damage: 1d$(4 + 2 * (level / 11 at most 1)) psychic}]
    effects: [{name: otherworldly glamour, bonus: {cha checks: $(wis at least 1)}}]
  5: {bonus_spells: [misty step]}
  7:
    traits: [beguiling-twist]
    effects: [{name: fey mind, advantage: [saves against charmed, saves against frightened]}]
  9: {bonus_spells: [dispel magic]}
  11: {bonus_spells: [summon fey], innate: {summon fey: 1}}
  13: {bonus_spells: [dimension door]}
  15: {innate: {misty step: $(wis at least 1)}, not_simulated: [taking an ally along on a Misty Step]}
  17: {bonus_spells: [mislead]}
