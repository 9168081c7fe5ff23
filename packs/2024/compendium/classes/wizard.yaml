name: Wizard
class: wizard
usual_background: sage
subclass_level: 3
increases: [4, 8, 12, 16]
levels:
  2: {expertise: [arcana]}
  18: {without: [shield], spells: [power word kill, shield], innate: {magic missile: at-will, scorching ray: at-will}}
  19: {given_feats: [boon of spell recall]}
