name: A healing spell heals all injuries at level 6, even at full hit points, but not at 5
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [lost-arm, limp, minor-scar]}
  - {name: Elin, hp: 20, slots: {5: 1, 6: 2}, spells: [cure wounds, bless]}
steps:
  - cast: {who: Elin, spell: cure wounds, level: 5, target: Ada}
  - cast: {who: Elin, spell: bless, level: 6, target: Ada}
  - expect: {Ada: {conditions: [lost-arm, limp, minor-scar]}}
  - cast: {who: Elin, spell: cure wounds, level: 6, target: Ada}
  - expect: {Ada: {without: [lost-arm, limp, minor-scar]}}
---
name: Heal heals injuries, and a long rest doesn't
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [lost-eye, lost-eye, broken-ribs]}
  - {name: Elin, hp: 20, slots: {6: 1}, spells: [heal]}
steps:
  - rest: long
  - expect: {Ada: {conditions: [lost-eye, blinded, broken-ribs]}}
  - cast: {who: Elin, spell: heal, target: Ada}
  - expect: {Ada: {without: [lost-eye, blinded, broken-ribs]}}
---
name: A treatment takes a use of the kit pass or fail, once in 24 hours for each healer
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [limp, horrible-scar]}
  - {name: Elin, hp: 20, skills: [medicine], items: {healers-kit: 10}}
  - {name: Finn, hp: 20, skills: [medicine], items: {healers-kit: 10}}
steps:
  - treat_injury: {who: Elin, patient: Ada, injury: limp}
    rolls: {treat-injury: 17}
  - expect: {Ada: {conditions: [limp]}, Elin: {resources: {healers-kit: 9}}}
  - treat_injury: {who: Finn, patient: Ada, injury: horrible scar}
    rolls: {treat-injury: 18}
  - expect: {Ada: {conditions: [limp], without: [horrible-scar]}, Finn: {resources: {healers-kit: 9}}}
  - wait: 23 hours
  - treat_injury: {who: Elin, patient: Ada, injury: limp}
  - expect: {Elin: {resources: {healers-kit: 9}}}
  - wait: 1 hour
  - treat_injury: {who: Elin, patient: Ada, injury: limp}
    rolls: {treat-injury: 18}
  - expect: {Ada: {speed: 30}, Elin: {resources: {healers-kit: 8}}}
---
name: A medic must be another PC, proficient and with a kit, and can't grow a limb
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [limp, lost-arm], skills: {medicine: 30}, items: {healers-kit: 1}}
  - {name: Amateur, hp: 20, abilities: {wis: 50}, items: {healers-kit: 1}}
  - {name: Kitless, hp: 20, skills: {medicine: 30}}
  - {name: Elin, hp: 20, skills: {medicine: 30}, items: {healers-kit: 1}}
npcs:
  - {name: Barber, hp: 20, skills: {medicine: 30}, items: {healers-kit: 1}}
steps:
  - treat_injury: {who: [Ada, Amateur, Kitless, Barber], patient: Ada, injury: limp}
  - treat_injury: {who: Elin, patient: Ada, injury: lost-arm}
  - treat_injury: {who: Elin, patient: Ada, injury: broken-ribs}
  - expect: {Ada: {conditions: [limp, lost-arm]}, Elin: {resources: {healers-kit: 1}}}
---
name: Healing a festering wound restores the maximum, and the next one starts afresh
rules: [lingering-injuries]
party:
  - {name: Ada, hp: 20, conditions: [minor-scar, festering-wound]}
  - {name: Elin, hp: 20, skills: {medicine: 30}, items: {healers-kit: 1}}
steps:
  - wait: 3 days
  - treat_injury: {who: Elin, patient: Ada}
  - wait: 3 days
  - expect: {Ada: {max_hp: 20, current_hp: 17, conditions: [minor-scar]}}
  - gain: {who: Ada, condition: festering-wound}
  - wait: 1 day
  - expect: {Ada: {max_hp: 19}}
