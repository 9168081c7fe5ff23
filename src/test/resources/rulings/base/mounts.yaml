name: A rider goes at twice its mount's speed, and a walker doesn't get there
rules: []
party: [{name: Ada, hp: 50, initiative: 50, attacks: [{name: Lance, to_hit: 50, damage: 5}]}]
steps:
  - fight: &charge
      max_rounds: 1
      mounts: {Ada: Warhorse}
      positions: {Ada: [0, 0], Warhorse: [0, 2], Post: [26, 0]}
      allies: [warhorse]
      enemies: [{name: Post, hp: 50}]
      turns: [{round: 1, who: Ada, move: [24, 0], attack: Post}, {round: 1, who: Warhorse}]
    rolls: {attack: 10}
  - expect: {Post: {current_hp: 45}, Ada: {without: [mounted, prone]}}
  - fight: {<<: *charge, mounts: {}}
  - expect: {Post: {current_hp: 50}}
---
name: A mount can be attacked, and its rider falls prone when it dies
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight:
      distance: 10
      max_rounds: 1
      mounts: {Ada: Pony}
      allies: [{name: Pony, size: large, hp: 5}]
      enemies: [{name: Archer, hp: 50, attacks: [{name: Bow, to_hit: 50, range: 80, damage: 5}]}]
      turns: [{round: 1, who: Ada}, {round: 1, who: Archer, attack: Pony, rolls: {attack: 10}}]
  - expect: {Pony: {conditions: [dead]}, Ada: {conditions: [prone], current_hp: 50}}
---
name: A rider who is knocked prone stays on with a Dexterity save of 10
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight: &joust
      map: none
      max_rounds: 1
      mounts: {Ada: Warhorse}
      allies: [warhorse]
      enemies: [{name: Knight, hp: 50, attacks: [{name: Lance, to_hit: 50, damage: 1, condition: prone}]}]
      turns: [{round: 1, who: Warhorse}, {round: 1, who: Knight, attack: Ada, rolls: {attack: 10}}]
    rolls: {stay-mounted: 10}
  - expect: {Ada: {without: [prone]}}
  - fight: *joust
    rolls: {stay-mounted: 9}
  - expect: {Ada: {conditions: [prone]}}
---
name: Mounting costs half its speed and no action, and a mount that is knocked prone lets it leap clear
rules: []
party: [{name: Ada, hp: 50, initiative: 50, attacks: [{name: Lance, to_hit: 50, damage: 5}]}]
steps:
  - fight:
      max_rounds: 1
      positions: {Ada: [0, 0], Warhorse: [0, 1], Knight: [11, 0]}
      allies: [warhorse]
      enemies: [{name: Knight, hp: 50, attacks: [{name: Pike, to_hit: 50, damage: 1, condition: prone}]}]
      turns:
        - {round: 1, who: Ada, action: mount, target: Warhorse}
        - {round: 1, who: Ada, move: [9, 0], attack: Knight, rolls: {attack: 10}}
        - {round: 1, who: Warhorse}
        - {round: 1, who: Knight, attack: Warhorse, rolls: {attack: 10}}
    rolls: {Warhorse.initiative: 20, Knight.initiative: 1}
  - expect: {Knight: {current_hp: 45}, Warhorse: {conditions: [prone]}, Ada: {without: [prone]}}
---
name: A rider who is pushed leaves the saddle, and the rider of a pushed mount stays on with a save
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight: &gust
      max_rounds: 1
      map: ["............LL", "............LL"]
      terrain: {L: {name: coals, damage: 10 fire}}
      positions: {Ada: [10, 0], Warhorse: [7, 0], Djinn: [0, 0]}
      mounts: {Ada: Warhorse}
      allies: [{monster: warhorse, hp: 50}]
      enemies: [{name: Djinn, hp: 50, attacks: [{name: Gust, to_hit: 50, range: 100, damage: 1, push: 5}]}]
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Djinn, attack: Warhorse, rolls: {attack: 10}}
    rolls: {stay-mounted: 10}
  - expect: {Ada: {current_hp: 40, without: [prone]}, Warhorse: {current_hp: 39}}
  - fight: *gust
    rolls: {stay-mounted: 9}
  - expect: {Ada: {conditions: [prone]}}
  - fight:
      <<: *gust
      turns:
        - {round: 1, who: Ada}
        - {round: 1, who: Warhorse}
        - {round: 1, who: Djinn, attack: Ada, rolls: {attack: 10}}
  - expect: {Ada: {conditions: [prone]}, Warhorse: {current_hp: 50}}
---
name: A mount with a mind of its own attacks on its turn, and a steered one doesn't
rules: []
party: [{name: Ada, hp: 50, initiative: 50}]
steps:
  - fight: &ride
      max_rounds: 1
      positions: {Ada: [0, 0], Steed: [0, 2], Post: [6, 0]}
      mounts: {Ada: Steed}
      allies: [&steed {name: Steed, size: large, hp: 20, abilities: {int: 6}, attacks: [{name: Bite, to_hit: 50, damage: 5}]}]
      enemies: [{name: Post, hp: 50, speed: 0}]
      turns: [{round: 1, who: Ada, move: [4, 0]}]
  - expect: {Post: {current_hp: 50}}
  - fight: {<<: *ride, allies: [{<<: *steed, abilities: {int: 7}}]}
    rolls: {attack: 10}
  - expect: {Post: {current_hp: 45}}
  - fight: {<<: *ride, allies: [{<<: *steed, traits: [independent-mount]}]}
    rolls: {attack: 10}
  - expect: {Post: {current_hp: 45}}
