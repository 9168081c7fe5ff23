name: Path of the Totem Warrior
class: barbarian
usual: {totem: [bear], aspect: [wolf], attunement: [bear]}
levels:
  3: {choose: {totem: 1}}
  6: {choose: {aspect: 1}}
  14: {choose: {attunement: 1}}
options:
  totem:
    - {name: Bear Totem, traits: [bear-totem]}
    - name: Eagle Totem
      traits: [eagle-totem]
      actions: [{name: Eagle Dash, takes: bonus-action, requires: eagle-spirit, does: [dash]}]
    - {name: Elk Totem, traits: [elk-totem]}
    - {name: Tiger Totem, not_simulated: [the Tiger Totem's longer jumps]}
    - {name: Wolf Totem, traits: [wolf-totem]}
  aspect:
    - {name: Bear Aspect, traits: [powerful-build], not_simulated: [the Bear Aspect's advantage on breaking things]}
    - {name: Eagle Aspect, traits: [eagle-aspect]}
    - {name: Elk Aspect}
    - {name: Tiger Aspect, skills: [acrobatics, stealth]}
    - {name: Wolf Aspect}
  attunement:
    - {name: Bear Attunement, traits: [bear-attunement]}
    - {name: Eagle Attunement, not_simulated: [the Eagle Attunement's short flights]}
    - name: Elk Attunement
      actions:
        - {name: Elk Charge, takes: bonus-action, requires: raging, range: 5, only: {max_size: large}, save: str,
           dc: $(8 + proficiency + str), damage: 1d12+$str bludgeoning, condition: prone}
      not_simulated: [the Elk Attunement's move through its target's space]
    - {name: Tiger Attunement, traits: [tiger-attunement]}
    - {name: Wolf Attunement, traits: [wolf-attunement]}
