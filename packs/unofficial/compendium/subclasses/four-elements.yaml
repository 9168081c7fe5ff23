name: Way of the Four Elements
class: monk
usual: {disciplines: [fist of unbroken air, gong of the summit, flames of the phoenix, breath of winter]}
levels:
  3:
    choose: {disciplines: 1}
    values: {most_ki: $((level + 7) / 4 at most 6), top_spell: $(most_ki - 1)}
  6: {choose: {disciplines: 1}}
  11: {choose: {disciplines: 1}}
  17: {choose: {disciplines: 1}}
options:
  disciplines:
    - {name: Elemental Attunement}
    - name: Fist of Unbroken Air
      actions:
        - &air {name: Fist of Unbroken Air, spends: {ki: 2}, range: 30, properties: [magical], save: str, half: true,
                damage: 3d10 bludgeoning, push: 20, condition: prone}
      levels:
        5: {actions: [{<<: *air, name: Fist of Unbroken Air with more ki, spends: {ki: $most_ki}, damage: $(most_ki + 1)d10 bludgeoning}]}
    - name: Water Whip
      actions:
        - &whip {name: Water Whip, spends: {ki: 2}, range: 30, sight: true, properties: [magical], save: dex, half: true,
                 damage: 3d10 bludgeoning, condition: prone}
      levels:
        5: {actions: [{<<: *whip, name: Water Whip with more ki, spends: {ki: $most_ki}, damage: $(most_ki + 1)d10 bludgeoning}]}
    - name: Fangs of the Fire Snake
      traits: [fangs-of-the-fire-snake]
      actions:
        - {name: Fangs of the Fire Snake, spends: {ki: 1}, to_hit: $(proficiency + dex), ability: dex, reach: 15,
           damage: 1d$martial_die+$dex fire, properties: [unarmed, magical], repeats: $(1 + level / 5 at most 2)}
      not_simulated: [the reach and fire of Fangs of the Fire Snake on a bonus action's strikes]
    - {name: Shape the Flowing River, not_simulated: [Shape the Flowing River]}
    - {name: Fist of Four Thunders, resources: {ki: {casts: [{spell: thunderwave, charges: 2, up_to: $top_spell}]}}}
    - {name: Rush of the Gale Spirits, resources: {ki: {casts: [{spell: gust of wind, charges: 2}]}}}
    - {name: Sweeping Cinder Strike, resources: {ki: {casts: [{spell: burning hands, charges: 2, up_to: $top_spell}]}}}
    - {name: Clench of the North Wind, needs: {level: 6}, resources: {ki: {casts: [{spell: hold person, charges: 3, up_to: $top_spell}]}}}
    - {name: Gong of the Summit, needs: {level: 6}, resources: {ki: {casts: [{spell: shatter, charges: 3, up_to: $top_spell}]}}}
    - {name: Flames of the Phoenix, needs: {level: 11}, resources: {ki: {casts: [{spell: fireball, charges: 4, up_to: $top_spell}]}}}
    - {name: Mist Stance, needs: {level: 11}, resources: {ki: {casts: [{spell: gaseous form, charges: 4, with: {affects: self}}]}}}
    - {name: Ride the Wind, needs: {level: 11}, resources: {ki: {casts: [{spell: fly, charges: 4, with: {affects: self}}]}}}
    - {name: Breath of Winter, needs: {level: 17}, resources: {ki: {casts: [{spell: cone of cold, charges: 6}]}}}
    - {name: Eternal Mountain Defense, needs: {level: 17}, resources: {ki: {casts: [{spell: stoneskin, charges: 5, with: {affects: self}}]}}}
    - {name: River of Hungry Flame, needs: {level: 17}, resources: {ki: {casts: [{spell: wall of fire, charges: 5, up_to: $top_spell}]}}}
    - {name: Wave of Rolling Earth, needs: {level: 17}, resources: {ki: {casts: [{spell: wall of stone, charges: 6}]}}}
