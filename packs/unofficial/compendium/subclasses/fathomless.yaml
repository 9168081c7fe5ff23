name: The Fathomless
class: warlock
swim: 40
levels:
  1:
    spells: [hex, thunderwave]
    values: {tentacle_dice: 1}
    traits: [{name: deep-tentacle, amount: $tentacle_dice}]
    actions:
      - name: Tentacle of the Deeps
        takes: bonus-action
        uses: $proficiency
        per: long-rest
        attack: melee
        range: 70
        damage: $(tentacle_dice)d8 cold
        duration: 1 minute
        grants: {takes: bonus-action, attack: melee, range: 120, travels: 40, damage: $(tentacle_dice)d8 cold}
  5: {spells: [lightning bolt]}
  6: {resistances: [cold], traits: [guardian-coil]}
  9: {spells: [cone of cold]}
  10:
    values: {tentacle_dice: 2}
    bonus_spells: [black tentacles]
    innate: {black tentacles: 1}
    traits: [{name: grasping-tentacles, amount: $level}]
  14: {not_simulated: [escape by Fathomless Plunge]}
