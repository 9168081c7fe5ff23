# Backgrounds, and the feats that they give. "trains" lists the abilities that one can raise.

- {name: Acolyte, kind: background, trains: [int, wis, cha], skills: [insight, religion], given_feats: [magic initiate (cleric)]}
- {name: Criminal, kind: background, trains: [dex, con, int], skills: [sleight of hand, stealth], given_feats: [alert]}
- {name: Sage, kind: background, trains: [con, int, wis], skills: [arcana, history], given_feats: [magic initiate (wizard)]}
- {name: Soldier, kind: background, trains: [str, dex, con], skills: [athletics, intimidation], given_feats: [savage attacker]}
# One that the DM and the player make up: it raises whatever the hero wants most.
- {name: Custom, kind: background, also_called: [custom background], skills: [perception, insight], given_feats: [alert]}

- {name: Alert, category: origin, traits: [quick-to-act]}
- {name: Savage Attacker, category: origin, traits: [savage-strikes]}
- {name: Skilled, category: origin, picks: {skills: {usual: [perception, athletics, stealth]}}, skills: [<skills>]}
- name: Magic Initiate
  category: origin
  picks:
    list: {from: [cleric, druid, wizard], usual: {int: wizard, wis: cleric, cha: wizard}}
    ability: {from: [int, wis, cha]}
    spell: {usual: {cleric: healing word, druid: healing word, wizard: shield}}
    cantrips: {usual: {cleric: [spare the dying, guidance], druid: [produce flame, guidance], wizard: [shocking grasp, light]}}
  spells: [<cantrips>, <spell>]
  innate: {<spell>: 1}
  casts_with: {<cantrips>: <ability>, <spell>: <ability>}
