# Later species, most of which put 2 points and 1 where the player likes, and the shifters and hybrids.

- name: dhampir
  <<: &any {picks: {ability: {from: [str, dex, con, int, wis, cha]}}, boosts: {<ability>: 2}, free_boosts: 1}
  speed: 35
  climb: 35
  darkvision: 60
  skills: [perception, stealth]
  traits: [needs-no-air, vampiric-bite]
  resources: {vampiric-bite: $proficiency}
  actions: [{name: Vampiric Bite, to_hit: $(proficiency + con), ability: con, damage: 1d4+$con piercing}]
  not_simulated: [a dhampir's bite as one of several attacks and the bonus that it can give to a roll]

- name: fairy
  <<: *any
  picks: &with-magic {ability: {from: [str, dex, con, int, wis, cha]}, casting: {from: [int, wis, cha]}}
  size: small
  type: fey
  fly: &wings $(30 - 30 * (medium_armor + heavy_armor))
  traits: [small-stature]
  casts_with: {faerie fire: <casting>, enlarge/reduce: <casting>}
  levels:
    3: {spells: [faerie fire], innate: {faerie fire: 1}}
    5: {spells: [enlarge/reduce], innate: {enlarge/reduce: 1}}

- name: hexblood
  also_called: [hexed lineage]
  <<: *any
  picks: *with-magic
  type: fey
  darkvision: 60
  skills: [perception, stealth]
  spells: [hex]
  innate: {hex: 1}
  casts_with: {hex: <casting>}

- name: reborn
  also_called: [reborn lineage]
  <<: *any
  skills: [perception, stealth]
  resistances: [poison]
  traits: [needs-no-air, hardy-against-poison, sleepless, past-life]
  resources: {past-life: $proficiency}
  effects: [{name: deathless nature, advantage: [death saves, saves against diseased]}]

- name: harengon
  also_called: [harefolk]
  <<: *any
  skills: [perception]
  traits: [lucky-footwork]
  effects: [{name: hare-trigger, bonus: {initiative: $proficiency}}]
  actions:
    - {name: Rabbit Hop, takes: bonus-action, uses: $proficiency, per: long-rest, range: $(5 * proficiency), affects: self, does: [move]}

- {name: owlin, also_called: [owlfolk], <<: *any, darkvision: 120, fly: *wings, skills: [stealth]}

- name: beasthide shifter
  also_called: [shifter, beasthide, hide]
  <<: &shifter {counts_as: shifter, darkvision: 60}
  boosts: {con: 2, str: 1}
  skills: [athletics]
  actions:
    - &shift {name: Shift, takes: bonus-action, uses: 1, per: short-rest, affects: self, temp_hp: 1d6+$(level + con at least 1),
              condition: {name: thick-hided, includes: shifted, ac: 1}, duration: 1 minute}

- name: longtooth shifter
  also_called: [longtooth, tooth]
  <<: *shifter
  boosts: {str: 2, dex: 1}
  skills: [intimidation]
  actions:
    - &plain-shift {<<: *shift, temp_hp: $(level + con at least 1), condition: shifted, worth: 5}
    - {name: Fangs, takes: bonus-action, requires: shifted, to_hit: $(proficiency + str), damage: 1d6+$str piercing, properties: [unarmed]}

- name: swiftstride shifter
  also_called: [swiftstride, stride]
  <<: *shifter
  boosts: {dex: 2, cha: 1}
  skills: [acrobatics]
  traits: [swiftstride]
  actions: [{<<: *plain-shift, condition: {name: swift-footed, includes: shifted, walking_speed: 10}}]

- name: wildhunt shifter
  also_called: [wildhunt, hunt]
  <<: *shifter
  boosts: {wis: 2, dex: 1}
  skills: [survival]
  traits: [wildhunt]
  actions: [{<<: *plain-shift, condition: {name: keen-witted, includes: shifted, advantage: [wis checks]}}]

- name: simic hybrid
  also_called: [animal hybrid]
  boosts: {con: 2}
  free_boosts: 1
  darkvision: 60
  choose: {enhancements: 1}
  levels: {5: {choose: {enhancements: 1}}}
  options:
    enhancements:
      - {name: Nimble Climber, climb: 30}
      - {name: Carapace, ac_bonus: $(1 - heavy_armor)}
      - {name: Underwater Adaptation, swim: 30}
      - name: Acid Spit
        actions:
          - {name: Acid Spit, uses: $(con at least 1), per: long-rest, range: 30, sight: true, save: dex, dc: $(8 + proficiency + con),
             damage: $(1 + (level + 1) / 6 at least 2 at most 4)d10 acid}
      - {name: Manta Glide, not_simulated: [Manta Glide]}
      - {name: Grappling Appendages, not_simulated: [Grappling Appendages]}
