name: Alchemist
class: artificer
usual: {stored_spell: [acid arrow]}
levels:
  3:
    bonus_spells: [healing word, ray of sickness]
    spells: [acid splash]
    traits: [{name: experimental-elixir, amount: 1}]
    actions: [{name: Healing Elixir, requires: healing-elixir, range: touch, heal: 2d4+$(int at least 0)}]
  5: {bonus_spells: [flaming sphere, acid arrow], traits: [{name: alchemical-savant, amount: $(int at least 1)}]}
  6: {traits: [{name: experimental-elixir, amount: 2}]}
  9:
    bonus_spells: [gaseous form, mass healing word]
    traits: [restorative-reagents]
    innate: {lesser restoration: $(int at least 1)}
  13: {bonus_spells: [blight, death ward]}
  15:
    traits: [{name: experimental-elixir, amount: 3}]
    resistances: [acid, poison]
    condition_immunities: [poisoned]
    innate: {greater restoration: 1, heal: 1}
  17: {bonus_spells: [cloudkill, raise dead]}
