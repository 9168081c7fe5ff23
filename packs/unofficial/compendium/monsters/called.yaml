# What the features of some subclasses call.

- {name: Shadow Hound, monster: Dire Wolf, size: medium, type: monstrosity, traits: [pack-tactics, incorporeal-movement]}
# It fights with hooves and horn, and heals.
- {name: Surge Unicorn, monster: Unicorn, innate: {dispel evil and good: 0}}
