name: Only exhaustion from drink brings a hangover
rules: [drinking]
party: [{name: Bram, hp: 20, exhaustion: 2, counters: {intoxication: 2}}]
steps:
  - rest: short
  - expect: {Bram: {counters: {intoxication: 0}, without: [hungover]}}
---
name: A hangover waits for sobriety, and the next long rest can end it
rules: [drinking]
party: [{name: Bram, hp: 20, exhaustion: 1, counters: {intoxication: 3, drink-exhaustion: 1}}]
steps:
  - rest: short
  - expect: {Bram: {without: [hungover]}}
  - rest: short
  - expect: {Bram: {conditions: [hungover]}}
  - rest: long
  - expect: {Bram: {exhaustion: 0, without: [hungover]}}
---
name: It ends with a later long rest that leaves no exhaustion from drink, which goes first
rules: [drinking]
party: [{name: Bram, hp: 20, exhaustion: 4, counters: {intoxication: 3, drink-exhaustion: 3}}]
steps:
  - repeat: {times: 2, steps: [{rest: long}, {wait: 16 hours}]}
  - expect: {Bram: {exhaustion: 2, conditions: [hungover]}}
  - rest: long
  - expect: {Bram: {exhaustion: 1, without: [hungover]}}
---
name: A second night out is a second hangover
rules: [drinking]
party: [{name: Bram, hp: 20, conditions: [hungover], counters: {intoxication: 11}}]
steps:
  - drink: {who: Bram, strength: weak}
    rolls: {drink-save: 20}
  - rest: long
  - expect: {Bram: {exhaustion: 0, conditions: [hungover]}}
---
name: One Greater Restoration removes a level or, with none left, the hangover
rules: [drinking]
party:
  - {name: Bram, hp: 20, exhaustion: 1, counters: {intoxication: 2, drink-exhaustion: 1}}
  - {name: Elin, hp: 20, slots: {5: 2}, spells: [greater restoration]}
steps:
  - rest: short
  - cast: {who: Elin, spell: greater restoration, target: Bram}
  - expect: {Bram: {exhaustion: 0, conditions: [hungover]}}
  - cast: {who: Elin, spell: greater restoration, target: Bram}
  - expect: {Bram: {without: [hungover]}}
---
name: The hungover are vulnerable to thunder alone
rules: [drinking]
party: [{name: Bram, hp: 20, conditions: [hungover]}]
steps:
  - damage: {who: Bram, amount: 3, type: thunder}
  - damage: {who: Bram, amount: 3, type: fire}
  - expect: {Bram: {current_hp: 11}}
---
name: The Greater Restoration that ends a hangover leaves other exhaustion, and still heals injuries
rules: [drinking, lingering-injuries]
party:
  - {name: Bram, hp: 20, exhaustion: 1, conditions: [hungover, limp, charmed]}
  - {name: Elin, hp: 20, slots: {5: 2}, spells: [greater restoration]}
steps:
  - cast: {who: Elin, spell: greater restoration, target: Bram}
  - expect: {Bram: {conditions: [hungover], without: [charmed, limp]}}
  - gain: {who: Bram, condition: limp}
  - cast: {who: Elin, spell: greater restoration, target: Bram}
  - expect: {Bram: {exhaustion: 1, without: [hungover, limp]}}
---
name: One who starts sober and exhausted from drink is hungover
rules: [drinking]
party:
  - {name: Bram, hp: 20, exhaustion: 1, counters: {drink-exhaustion: 1}}
  - {name: Ada, hp: 20, exhaustion: 1, counters: {drink-exhaustion: 1, intoxication: 1}}
steps:
  - expect: {Bram: {conditions: [hungover]}, Ada: {without: [hungover]}}
