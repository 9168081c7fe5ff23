- {name: Knock, level: 2, school: transmutation, words_only: true, classes: [bard, sorcerer, wizard],
   range: 60, affects: self}
