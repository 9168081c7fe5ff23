name: A Hunter's volley and second blow pass objects over
rules: []
party:
  - {name: Ada, initiative: 100, tactics: {hold_position: true}, class: ranger, level: 11, choices: {prey: horde breaker}}
steps:
  - fight:
      max_rounds: 2
      enemies:
        - {name: Foe, initiative: 0, tactics: {hold_position: true}, hp: 200}
        - {name: Cart, initiative: -20, tactics: {hold_position: true}, object: wood, hp: 90, current_hp: 80}
      positions: {Ada: [0,0], Foe: [5,0], Cart: [6,0]}
      turns:
        - {round: 1, who: Ada, attack: Foe}
        - {round: 2, who: Ada, use: Volley, target: Foe}
        - {round: 1, who: Foe}
        - {round: 2, who: Foe}
# tells: attacks Foe with Volley
# never tells: attacks Cart
