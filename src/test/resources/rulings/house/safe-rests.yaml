name: A long rest works in a town, a city or an inn, or where the DM says so
rules: [safe-rests]
party: [{name: Ada, hp: 20, exhaustion: 5}]
steps:
  - rest: {length: long, place: town}
  - wait: 1 day
  - rest: {length: long, place: City}
  - wait: 1 day
  - rest: {length: long, place: inn}
  - wait: 1 day
  - rest: {length: long, place: dungeon, safe: true}
  - wait: 1 day
  - rest: {length: long, safe: true}
  - expect: {Ada: {exhaustion: 0}}
---
name: Elsewhere it counts as a short rest, for other rules too, and only for PCs
rules: [safe-rests, drinking]
party:
  - {name: Ada, hp: 20, exhaustion: 1, counters: {intoxication: 9}}
  - {name: Mule, hp: 20, exhaustion: 1, pc: false}
steps:
  - rest: {length: long, place: road}
  - rest: {length: long, place: wilderness}
  - rest: {length: long, place: dungeon}
  - rest: {length: long, place: inn, safe: false}
  - expect: {Ada: {exhaustion: 1, counters: {intoxication: 1}}, Mule: {exhaustion: 0}}
---
name: An unsafe long rest takes its 8 hours, and doesn't use up the day's long rest
rules: [safe-rests]
party: [{name: Ada, hp: 20, exhaustion: 1}]
steps:
  - gain: {who: Ada, condition: poisoned, duration: 8 hours}
  - rest: {length: long, place: road}
  - expect: {Ada: {without: [poisoned]}}
  - rest: {length: long, place: inn}
  - expect: {Ada: {exhaustion: 0}}
---
name: A table can name its own safe places, and a short rest needs none
rules: [safe-rests]
settings: {safe-rests: {safe_places: [Hermit's Hut]}}
party: [{name: Ada, hp: 20, exhaustion: 1}]
steps:
  - rest: short
  - rest: {length: long, place: hermit's hut}
  - expect: {Ada: {exhaustion: 0}}
