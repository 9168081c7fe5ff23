name: Each strength has its levels, and every second watered drink is one
rules: [drinking]
party: [{name: Bram, hp: 20, abilities: {con: 20}}]
steps:
  - drink: {who: Bram, strength: watered}
  - expect: {Bram: {counters: {intoxication: 0}}}
  - drink: {who: Bram, strength: weak}
  - expect: {Bram: {counters: {intoxication: 1}}}
  - drink: {who: Bram, strength: watered}
  - expect: {Bram: {counters: {intoxication: 2}}}
  - drink: {who: Bram, strength: moderate}
  - expect: {Bram: {counters: {intoxication: 4}}}
  - drink: {who: Bram, strength: strong}
  - expect: {Bram: {counters: {intoxication: 7}}}
  - drink: {who: Bram, strength: Very Strong}
  - expect: {Bram: {counters: {intoxication: 11}}}
  - drink: {who: Bram, strength: deadly}
    rolls: {deadly-drink-save: 5}
  - expect: {Bram: {counters: {intoxication: 16}, without: [unconscious, liquid-courage]}}
---
name: A deadly drink knocks out for 1d6 x 10 minutes, and the unconscious don't drink
rules: [drinking]
party: [{name: Bram, hp: 20}]
steps:
  - drink: {who: Bram, strength: deadly}
    rolls: {deadly-drink-save: 9, deadly-drink-duration: 3}
  - drink: {who: Bram, strength: weak}
  - wait: 29 minutes
  - expect: {Bram: {conditions: [unconscious], counters: {intoxication: 5}}}
  - wait: 1 minute
  - expect: {Bram: {without: [unconscious]}}
---
name: Jumping the threshold gives an hour of courage, and its temporary hit points go with it
rules: [drinking]
party: [{name: Bram, hp: 20, counters: {intoxication: 10}}]
steps:
  - drink: {who: Bram, strength: very-strong}
    rolls: {liquid-courage: 1}
  - wait: 59 minutes
  - expect: {Bram: {temp_hp: 5, exhaustion: 0, conditions: [liquid-courage]}}
  - wait: 1 minute
  - expect: {Bram: {temp_hp: 0, without: [liquid-courage]}}
---
name: Courage comes again only after the level has fallen below the threshold
rules: [drinking]
party: [{name: Bram, hp: 20, saves: {con: 30}, counters: {intoxication: 11}}]
steps:
  - drink: {who: Bram, strength: weak}
  - expect: {Bram: {without: [liquid-courage]}}
  - rest: short
  - drink: {who: Bram, strength: weak}
    rolls: {liquid-courage: 2}
  - expect: {Bram: {temp_hp: 0, conditions: [liquid-courage], counters: {intoxication: 11}}}
---
name: Past the threshold a failure exhausts, and a failure by 5 knocks out for 1d4 hours
rules: [drinking]
party: [{name: Bram, count: 3, hp: 20, saves: {con: 5}, counters: {intoxication: 11}}]
steps:
  - drink: {who: party, strength: weak}
    rolls: {Bram 1.drink-save: 16, Bram 2.drink-save: 12, Bram 3.drink-save: 11, pass-out-duration: 2}
  - wait: 119 minutes
  - expect:
      Bram 1: {exhaustion: 0}
      Bram 2: {exhaustion: 1, without: [unconscious, hungover]}
      Bram 3: {exhaustion: 1, conditions: [unconscious]}
  - wait: 1 minute
  - expect: {Bram 3: {without: [unconscious]}}
---
name: After a deadly drink past the threshold the longer unconsciousness holds
rules: [drinking]
settings: {drinking: {deadly_minutes: 30}}
party: [{name: Bram, count: 2, hp: 20, counters: {intoxication: 11}}]
steps:
  - drink: {who: party, strength: deadly}
    rolls:
      deadly-drink-save: [1, 1]
      drink-save: [1, 1]
      Bram 1.deadly-drink-duration: 6
      Bram 1.pass-out-duration: 1
      Bram 2.deadly-drink-duration: 1
      Bram 2.pass-out-duration: 3
  - wait: 179 minutes
  - expect: {party: {conditions: [unconscious]}}
  - wait: 1 minute
  - expect: {party: {without: [unconscious]}}
---
name: The threshold can come from the modifier, and is at least 1
rules: [drinking]
settings: {drinking: {threshold_from: modifier}}
party:
  - {name: Frail, hp: 20, abilities: {con: 6}}
  - {name: Hardy, hp: 20, abilities: {con: 16}}
steps:
  - drink: {who: Frail, strength: weak}
  - drink: {who: Hardy, strength: strong}
  - expect: {Frail: {exhaustion: 0, conditions: [liquid-courage]}, Hardy: {without: [liquid-courage]}}
  - drink: {who: Hardy, strength: weak}
  - expect: {Hardy: {conditions: [liquid-courage]}}
---
name: A short rest takes off 2, Lesser Restoration 4 and a long rest all
rules: [drinking]
party: [{name: Bram, hp: 20, counters: {intoxication: 10}, slots: {2: 1}, spells: [lesser restoration]}]
steps:
  - wait: 1 day
  - rest: short
  - expect: {Bram: {counters: {intoxication: 8}}}
  - cast: {who: Bram, spell: lesser restoration}
  - expect: {Bram: {counters: {intoxication: 4}}}
  - drink: {who: Bram, strength: watered}
  - rest: long
  - drink: {who: Bram, strength: watered}
  - expect: {Bram: {counters: {intoxication: 0}, without: [hungover]}}
