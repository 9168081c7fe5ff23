name: A fighting style may be a choice, a kind may follow its species, and a feat has its nickname
rules: []
party:
  - {name: Ada, class: fighter, choices: {fighting_style: defense}, species: "Elf (Wood)"}
  - {name: Bo, class: fighter, species: "halfling, stout", feats: [GWM]}
steps:
  - expect: {Ada: {ac: 19, speed: 35}, Bo: {speed: 25, abilities: {con: 15}}}
---
name: Chosen expertise replaces the usual
rules: []
party:
  - {name: Ada, class: rogue, abilities: {str: 10, dex: 10}, choices: {expertise: [athletics]}}
steps:
  - {check: {who: Ada, skill: athletics}, rolls: {check: 10}}
  - {check: {who: Ada, skill: stealth}, rolls: {check: 5}}
# tells: 10 + 4 = 14
# tells: 5 + 2 = 7
