name: "A duplicate fools a deafened bat, and not one that hears"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [mirror image]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: bat, name: M, initiative: 50, conditions: [deafened]}, {monster: bat, name: N, initiative: 20}]
      turns:
        - {round: 1, who: A, cast: mirror image}
        - {round: 1, who: M, attack: A, rolls: {attack: 18, mirror-image: 20}}
        - {round: 1, who: N, attack: A, rolls: {attack: 18}}
  - expect: {A: {current_hp: 299}}
---
name: "A banished vampire's charm ends, and another's holds"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 0}, {name: C, level: 5, hp: 300, ac: 15, initiative: 0}, {name: B, level: 5, hp: 300, ac: 15, initiative: -20, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [banishment]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: vampire, name: M, initiative: 50, legendary: [], traits: [{name: trusted-friend, action: Charm, dc: 17}]}, {monster: vampire, name: N, initiative: 20, legendary: []}]
      turns:
        - {round: 1, who: M, use: Charm, target: A, rolls: {save: 1}}
        - {round: 1, who: N, use: Charm, target: C, rolls: {save: 1}}
        - {round: 1, who: B, cast: banishment, level: 5, target: M, rolls: {save: 1}}
        - {round: 1, who: A}
        - {round: 1, who: C}
  - expect: {A: {without: [charmed, vampire-charm]}, C: {conditions: [charmed]}}
---
name: "A prismatic ray of fire heals an iron golem, and one of acid hurts it"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [prismatic spray]}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: iron golem, name: M, initiative: 50, current_hp: 100}]
      turns:
        - {round: 1, who: A, cast: prismatic spray, target: M, rolls: {save: 1, damage: 30, ray: 1}}
        - {round: 2, who: A, cast: prismatic spray, target: M, rolls: {save: 1, damage: 20, ray: 2}}
        - {round: 1, who: M}
        - {round: 2, who: M}
  - expect: {M: {current_hp: 110}}
---
name: "Elemental Affinity adds to a prismatic ray of its type"
rules: []
party: [{name: A, class: sorcerer, level: 13, initiative: 90, spells: [prismatic spray], abilities: {cha: 20}, choices: {metamagic: [twinned spell, subtle spell, careful spell]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ogre, name: M, initiative: 50, hp: 300}]
      turns:
        - {round: 1, who: A, cast: prismatic spray, target: M, rolls: {save: 1, damage: 30, ray: 1}}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 265}}
---
name: "Elemental Affinity adds to no other ray"
rules: []
party: [{name: A, class: sorcerer, level: 13, initiative: 90, spells: [prismatic spray], abilities: {cha: 20}, choices: {metamagic: [twinned spell, subtle spell, careful spell]}}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{monster: ogre, name: M, initiative: 50, hp: 300}]
      turns:
        - {round: 1, who: A, cast: prismatic spray, target: M, rolls: {save: 1, damage: 30, ray: 2}}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 270}}
---
name: "Fiendish Resilience halves a prismatic ray of its type"
rules: []
party: [{name: A, class: warlock, level: 10, initiative: 0, hp: 100, choices: {resilience: fire, invocations: [agonizing blast]}, without: [fiendish vigor, counterspell, hellish rebuke, dark ones own luck]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [prismatic spray]}]
      turns:
        - {round: 1, who: M, cast: prismatic spray, target: A, rolls: {save: 1, damage: 30, ray: 1}}
        - {round: 1, who: A}
  - expect: {A: {current_hp: 85}}
---
name: "Break Enchantment leaves a cloaker's fear beside a mummy's later one"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 0}, {name: B, level: 5, hp: 300, ac: 15, initiative: -20, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [dispel evil and good]}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: mummy, name: M, initiative: 50}, {monster: cloaker, name: N, initiative: 75}]
      turns:
        - {round: 1, who: B, cast: dispel evil and good}
        - {round: 2, who: N, use: Moan, rolls: {A.save: 1, B.save: 20}}
        - {round: 2, who: M, use: Dreadful Glare, target: A, rolls: {save: 9}}
        - {round: 2, who: B, action: break-enchantment, target: A}
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 1, who: M}
        - {round: 1, who: N}
  - expect: {A: {conditions: [frightened]}, B: {without: [dispel-evil-and-good]}}
---
name: "Break Enchantment leaves a cloaker's fear beside a mummy's earlier one"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 0}, {name: B, level: 5, hp: 300, ac: 15, initiative: -20, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [dispel evil and good]}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: mummy, name: M, initiative: 99}, {monster: cloaker, name: N, initiative: 75}]
      turns:
        - {round: 1, who: B, cast: dispel evil and good}
        - {round: 2, who: N, use: Moan, rolls: {A.save: 1, B.save: 20}}
        - {round: 2, who: M, use: Dreadful Glare, target: A, rolls: {save: 9}}
        - {round: 2, who: B, action: break-enchantment, target: A}
        - {round: 1, who: A}
        - {round: 2, who: A}
        - {round: 1, who: M}
        - {round: 1, who: N}
  - expect: {A: {conditions: [frightened]}, B: {without: [dispel-evil-and-good]}}
---
name: "A Dismissal that misses ends the spell"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [dispel evil and good]}]
steps:
  - fight:
      max_rounds: 2
      map: none
      enemies: [{monster: mummy, name: M, initiative: 50}]
      turns:
        - {round: 1, who: A, cast: dispel evil and good}
        - {round: 2, who: A, use: dispel evil and good, target: M, rolls: {attack: 1}}
        - {round: 1, who: M}
        - {round: 2, who: M}
  - expect: {A: {without: [dispel-evil-and-good]}}
---
name: "Vicious Mockery outlasts a shove, and goes with the attack roll"
# tells: with disadvantage
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [vicious mockery]}]
steps:
  - fight:
      max_rounds: 1
      map: none
      enemies: [{name: M, level: 5, hp: 300, ac: 15, initiative: 50, class: fighter, attacks: [{name: Sword, to_hit: 5, damage: 5 slashing}]}]
      turns:
        - {round: 1, who: A, cast: vicious mockery, target: M, rolls: {save: 1}}
        - {round: 1, who: M, action: shove, target: A, attack: A, rolls: {M.check: 1, A.check: 20}}
  - expect: {M: {without: [mocked]}}
---
name: "A ghoul does not surprise one who detects evil and good"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [detect evil and good, magic missile]}]
steps:
  - cast: {who: A, spell: detect evil and good}
  - fight:
      max_rounds: 1
      sneaking: enemies
      distance: 20
      enemies: [{monster: ghoul, name: M, initiative: 50, hp: 100, skills: {stealth: 30}}]
      turns:
        - {round: 1, who: A, cast: magic missile, target: M, rolls: {damage: [2, 2, 2]}}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 91}}
---
name: "An orc surprises one who detects evil and good"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [detect evil and good, magic missile]}]
steps:
  - cast: {who: A, spell: detect evil and good}
  - fight:
      max_rounds: 1
      sneaking: enemies
      distance: 20
      enemies: [{monster: orc, name: M, initiative: 50, hp: 100, skills: {stealth: 30}}]
      turns:
        - {round: 1, who: A, cast: magic missile, target: M}
        - {round: 1, who: M}
  - expect: {M: {current_hp: 100}}
---
name: "Spirit Guardians do nothing to an unseen friend who is immune to weak spells"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 90, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [spirit guardians]}, {name: B, level: 5, hp: 300, ac: 15, initiative: 50, conditions: [invisible], traits: [{name: limited-magic-immunity, amount: 6}]}, {name: C, level: 5, hp: 300, ac: 15, initiative: 20, conditions: [invisible]}]
steps:
  - fight:
      max_rounds: 1
      positions: {A: [0, 0], B: [1, 0], C: [0, 1], M: [9, 0]}
      enemies: [{monster: orc, name: M, initiative: -20}]
      turns:
        - {round: 1, who: A, cast: spirit guardians}
        - {round: 1, who: C, rolls: {damage: 10, save: 1}}
        - {round: 1, who: B}
        - {round: 1, who: M}
  - expect: {B: {current_hp: 300}, C: {current_hp: 290}}
---
name: "Nor to one in a Globe of Invulnerability"
rules: []
party: [{name: A, level: 5, hp: 300, ac: 15, initiative: 60, spell_dc: 15, spell_attack: 5, slots: {1: 4, 2: 3, 3: 3, 5: 2, 6: 2, 7: 2, 8: 2, 9: 1}, spells: [spirit guardians]}, {name: B, level: 5, hp: 300, ac: 15, initiative: 95, conditions: [invisible], spell_dc: 15, slots: {6: 1}, spells: [globe of invulnerability]}]
steps:
  - fight:
      max_rounds: 2
      positions: {A: [0, 0], B: [3, 0], M: [12, 0]}
      enemies: [{monster: orc, name: M, initiative: -20}]
      turns:
        - {round: 1, who: B, cast: globe of invulnerability}
        - {round: 1, who: A, cast: spirit guardians}
        - {round: 2, who: A}
        - {round: 2, who: B}
        - {round: 1, who: M}
        - {round: 2, who: M}
  - expect: {B: {current_hp: 300}}

---
name: A slammed door stops an arrow
rules: []
party: [{name: Ada, hp: 200, initiative: 100, spells: [thaumaturgy]}]
steps:
  - fight:
      max_rounds: 2
      map: ["..#..", "..O..", "..#.."]
      terrain: {O: {name: open door, door: open}}
      positions: {Ada: [0, 1], Foe: [4, 1]}
      enemies: [{name: Foe, hp: 200, attacks: [{name: Bow, to_hit: 30, range: 80, damage: 20 piercing}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Foe, attack: Ada, rolls: {attack: 10}}
        - {round: 2, who: Ada, cast: thaumaturgy, option: door, at: [2, 1]}
        - {round: 2, who: Foe, attack: Ada}
  - expect: {Ada: {current_hp: 180}}
