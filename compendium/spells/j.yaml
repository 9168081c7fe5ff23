- {name: Jump, level: 1, school: transmutation, classes: [druid, ranger, sorcerer, wizard],
   not_simulated: [the longer jumps]}
