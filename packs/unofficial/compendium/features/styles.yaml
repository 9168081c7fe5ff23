# Fighting styles from outside the SRD.

- {name: Blind Fighting, kind: style, blindsight: 10}
- {name: Interception, kind: style, traits: [interception]}
- {name: Thrown Weapon Fighting, kind: style, traits: [thrown-weapon-fighting]}
- name: Unarmed Fighting
  kind: style
  traits: [unarmed-fighting, {name: natural-weapon, damage: 1d$(8 - 2 * (shield at most 1))+$str bludgeoning}]
- name: Superior Technique
  kind: style
  choose: {maneuvers: 1}
  resources: {superiority-dice: {extra: 1, per: short-rest}}
  unless_it_has:
    usual: {maneuvers: [trip attack]}
    values: {superiority_die: 6}
    traits: [{name: combat-superiority, amount: 6, dc: $(8 + proficiency + (str at least dex))}]
- {name: Blessed Warrior, kind: style, spells: [sacred flame, guidance]}
- {name: Druidic Warrior, kind: style, spells: [shillelagh, produce flame]}
