name: Warlock
subclass: The Fiend, with the Pact of the Tome
hit_die: d8
priorities: [cha, con, dex, wis, int, str]
increases: [4, 8, 12, 16, 19]
saves: [wis, cha]
skills: [arcana, deception]
weapons: [dagger]
armor: leather
pack: 20
spell_ability: cha
levels:
  1:
    spells: [eldritch blast, chill touch, burning hands, hellish rebuke]
    resources: {pact-slots: {max: 1, slot_level: 1, per: short-rest, school: true}}
    traits: [dark-ones-blessing]
  2:
    spells: [command]
    resources: {pact-slots: 2}
    traits: [agonizing-blast]
    # Armor of Shadows, kept up all day.
    armor: none
    unarmored_ac: $(13 + dex)
  3: {spells: [scorching ray, shocking grasp, sacred flame], resources: {pact-slots: {slot_level: 2}}}
  4: {spells: [shatter]}
  5: {spells: [fireball], resources: {pact-slots: {slot_level: 3}}, traits: [fiendish-vigor]}
  6:
    spells: [counterspell]
    traits: [dark-ones-own-luck]
    resources: {dark-ones-own-luck: {max: 1, per: short-rest}}
  7: {spells: [blight], resources: {pact-slots: {slot_level: 4}}, traits: [repelling-blast]}
  8: {spells: [banishment]}
  9: {spells: [hold monster], resources: {pact-slots: {slot_level: 5}}}
  10: {resistances: [nonmagical slashing unless silvered]}
  11: {spells: [flame strike], resources: {pact-slots: 3}, innate: {circle of death: 1}}
  13: {spells: [hypnotic pattern], innate: {finger of death: 1}}
  14: {traits: [hurl-through-hell], resources: {hurl-through-hell: 1}}
  15: {innate: {power word stun: 1}}
  17: {resources: {pact-slots: 4}, innate: {power word kill: 1}}
  20: {traits: [eldritch-master], resources: {eldritch-master: 1}}
