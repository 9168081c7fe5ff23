- {name: Nondetection, level: 3, school: abjuration, classes: [bard, ranger, wizard],
   range: touch, duration: 8 hours, condition: nondetection, only: {willing: true}}
