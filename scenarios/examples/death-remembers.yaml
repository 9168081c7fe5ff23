name: Failed death saves last until a rest
rules: [death-remembers]
party:
  - {name: Ada, hp: 20}
  - {name: Cy, hp: 20}
steps:
  - damage: {who: Ada, amount: 20}
  - wait: 2 rounds
    rolls: {death-save: [5, 5]}
  - heal: {who: Ada, amount: 20}
  - expect: {Ada: {counters: {failed-death-saves: 2}}}
  - rest: short
  - damage: {who: Ada, amount: 20}
  - wait: 2 rounds
    rolls: {death-save: [5, 5]}
  - heal: {who: Ada, amount: 20}
  - damage: {who: Ada, amount: 20}
  - expect: {Ada: {without: [dead]}}
  - wait: 1 round
    rolls: {death-save: 5}
  - expect: {Ada: {conditions: [dead]}}
  - damage: {who: Cy, amount: 20}
  - wait: 5 rounds
    rolls: {death-save: [5, 5, 15, 15, 15]}
  - expect: {Cy: {conditions: [stable], counters: {failed-death-saves: 2}}}
  - damage: {who: Cy, amount: 1}
  - expect: {Cy: {conditions: [dead]}}
