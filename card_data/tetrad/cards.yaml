# The pile's cards. decks/pile.txt says how many of each; what a card fires comes from subclasses.yaml.

- {name: Red 0, type: Ultimate, colour: Red, rank: 0}
- {name: Red 1, type: Number, colour: Red, rank: 1}
- {name: Red 2, type: Number, colour: Red, rank: 2}
- {name: Red 3, type: Number, colour: Red, rank: 3}
- {name: Red 4, type: Number, colour: Red, rank: 4}
- {name: Red 5, type: Number, colour: Red, rank: 5}
- {name: Red 6, type: Number, colour: Red, rank: 6}
- {name: Red 7, type: Number, colour: Red, rank: 7}
- {name: Red 8, type: Number, colour: Red, rank: 8}
- {name: Red 9, type: Number, colour: Red, rank: 9}
- {name: Red Stun, type: Stun, colour: Red, rank: Stun}
- {name: Red Counter, type: Counter, colour: Red, rank: Counter}
- {name: Red Rally, type: Rally, colour: Red, rank: Rally}

- {name: Blue 0, type: Ultimate, colour: Blue, rank: 0}
- {name: Blue 1, type: Number, colour: Blue, rank: 1}
- {name: Blue 2, type: Number, colour: Blue, rank: 2}
- {name: Blue 3, type: Number, colour: Blue, rank: 3}
- {name: Blue 4, type: Number, colour: Blue, rank: 4}
- {name: Blue 5, type: Number, colour: Blue, rank: 5}
- {name: Blue 6, type: Number, colour: Blue, rank: 6}
- {name: Blue 7, type: Number, colour: Blue, rank: 7}
- {name: Blue 8, type: Number, colour: Blue, rank: 8}
- {name: Blue 9, type: Number, colour: Blue, rank: 9}
- {name: Blue Stun, type: Stun, colour: Blue, rank: Stun}
- {name: Blue Counter, type: Counter, colour: Blue, rank: Counter}
- {name: Blue Rally, type: Rally, colour: Blue, rank: Rally}

- {name: Green 0, type: Ultimate, colour: Green, rank: 0}
- {name: Green 1, type: Number, colour: Green, rank: 1}
- {name: Green 2, type: Number, colour: Green, rank: 2}
- {name: Green 3, type: Number, colour: Green, rank: 3}
- {name: Green 4, type: Number, colour: Green, rank: 4}
- {name: Green 5, type: Number, colour: Green, rank: 5}
- {name: Green 6, type: Number, colour: Green, rank: 6}
- {name: Green 7, type: Number, colour: Green, rank: 7}
- {name: Green 8, type: Number, colour: Green, rank: 8}
- {name: Green 9, type: Number, colour: Green, rank: 9}
- {name: Green Stun, type: Stun, colour: Green, rank: Stun}
- {name: Green Counter, type: Counter, colour: Green, rank: Counter}
- {name: Green Rally, type: Rally, colour: Green, rank: Rally}

- {name: Yellow 0, type: Ultimate, colour: Yellow, rank: 0}
- {name: Yellow 1, type: Number, colour: Yellow, rank: 1}
- {name: Yellow 2, type: Number, colour: Yellow, rank: 2}
- {name: Yellow 3, type: Number, colour: Yellow, rank: 3}
- {name: Yellow 4, type: Number, colour: Yellow, rank: 4}
- {name: Yellow 5, type: Number, colour: Yellow, rank: 5}
- {name: Yellow 6, type: Number, colour: Yellow, rank: 6}
- {name: Yellow 7, type: Number, colour: Yellow, rank: 7}
- {name: Yellow 8, type: Number, colour: Yellow, rank: 8}
- {name: Yellow 9, type: Number, colour: Yellow, rank: 9}
- {name: Yellow Stun, type: Stun, colour: Yellow, rank: Stun}
- {name: Yellow Counter, type: Counter, colour: Yellow, rank: Counter}
- {name: Yellow Rally, type: Rally, colour: Yellow, rank: Rally}

- {name: Advantage, type: Advantage, colour: Wild, rank: Advantage}
- {name: Inspiration, type: Inspiration, colour: Wild, rank: Inspiration}
