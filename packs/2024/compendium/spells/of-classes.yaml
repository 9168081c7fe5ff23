# Spells that a class always has.

- {name: Divine Smite, level: 1, school: evocation, words_only: true, classes: [paladin], takes: bonus action, triggered: true, affects: self,
   condition: smiting, duration: until my next turn starts}
- {name: Hunter's Mark, spell: hunter's mark, condition: &mark {name: hunters-mark, mark_damage: 1d6 force}, grants: {condition: *mark}}
