- {name: Knock, level: 2, school: transmutation, classes: [bard, sorcerer, wizard],
   range: 60, affects: self}
