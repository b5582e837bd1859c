# What a class, a kind of equipment or a spell does is under `values` in game.yaml.

# Hearts: Healers and Potions
- {name: Ace of Hearts, id: AH, type: Drac, rank: A, suit: Hearts,
   race: Assa, class: Healer, hp: 10, bonus: Medicine, icon: chess_pawn}
- {name: Jack of Hearts, id: JH, type: Drac, rank: J, suit: Hearts,
   race: Valkaj, class: Healer, hp: 11, bonus: Medicine, icon: chess_knight}
- {name: Queen of Hearts, id: QH, type: Drac, rank: Q, suit: Hearts,
   race: Demaneq, class: Healer, hp: 12, bonus: Medicine, icon: chess_queen}
- {name: King of Hearts, id: KH, type: Drac, rank: K, suit: Hearts,
   race: Rognik, class: Healer, hp: 13, bonus: Medicine, icon: chess_king}
- {name: Two of Hearts, id: 2H, type: Equipment, rank: 2, suit: Hearts,
   kind: Potion, power: 2, icon: water}
- {name: Three of Hearts, id: 3H, type: Equipment, rank: 3, suit: Hearts,
   kind: Potion, power: 3, icon: test_tube}
- {name: Four of Hearts, id: 4H, type: Equipment, rank: 4, suit: Hearts,
   kind: Potion, power: 4, icon: mortar_pestle}
- {name: Five of Hearts, id: 5H, type: Equipment, rank: 5, suit: Hearts,
   kind: Potion, power: 5, icon: flask_outline}
- {name: Six of Hearts, id: 6H, type: Equipment, rank: 6, suit: Hearts,
   kind: Potion, power: 6, icon: bottle_wine}
- {name: Seven of Hearts, id: 7H, type: Equipment, rank: 7, suit: Hearts,
   kind: Potion, power: 7, icon: flask}
- {name: Eight of Hearts, id: 8H, type: Equipment, rank: 8, suit: Hearts,
   kind: Potion, power: 8, icon: flask_round_bottom}
- {name: Nine of Hearts, id: 9H, type: Equipment, rank: 9, suit: Hearts,
   kind: Potion, power: 9, icon: bottle_tonic_plus}
- {name: Ten of Hearts, id: 10H, type: Equipment, rank: 10, suit: Hearts,
   kind: Potion, power: 10, icon: pot_steam}

# Spades: Strikers and Weapons
- {name: Ace of Spades, id: AS, type: Drac, rank: A, suit: Spades,
   race: Assa, class: Striker, hp: 10, bonus: Attack, icon: chess_pawn}
- {name: Jack of Spades, id: JS, type: Drac, rank: J, suit: Spades,
   race: Valkaj, class: Striker, hp: 11, bonus: Attack, icon: chess_knight}
- {name: Queen of Spades, id: QS, type: Drac, rank: Q, suit: Spades,
   race: Demaneq, class: Striker, hp: 12, bonus: Attack, icon: chess_queen}
- {name: King of Spades, id: KS, type: Drac, rank: K, suit: Spades,
   race: Rognik, class: Striker, hp: 13, bonus: Attack, icon: chess_king}
- {name: Two of Spades, id: 2S, type: Equipment, rank: 2, suit: Spades,
   kind: Weapon, power: 2, icon: knife_military}
- {name: Three of Spades, id: 3S, type: Equipment, rank: 3, suit: Spades,
   kind: Weapon, power: 3, icon: sickle}
- {name: Four of Spades, id: 4S, type: Equipment, rank: 4, suit: Spades,
   kind: Weapon, power: 4, icon: axe}
- {name: Five of Spades, id: 5S, type: Equipment, rank: 5, suit: Spades,
   kind: Weapon, power: 5, icon: hammer}
- {name: Six of Spades, id: 6S, type: Equipment, rank: 6, suit: Spades,
   kind: Weapon, power: 6, icon: bow_arrow}
- {name: Seven of Spades, id: 7S, type: Equipment, rank: 7, suit: Spades,
   kind: Weapon, power: 7, icon: spear}
- {name: Eight of Spades, id: 8S, type: Equipment, rank: 8, suit: Spades,
   kind: Weapon, power: 8, icon: mace}
- {name: Nine of Spades, id: 9S, type: Equipment, rank: 9, suit: Spades,
   kind: Weapon, power: 9, icon: axe_battle}
- {name: Ten of Spades, id: 10S, type: Equipment, rank: 10, suit: Spades,
   kind: Weapon, power: 10, icon: sword}

# Diamonds: Tanks and Shields
- {name: Ace of Diamonds, id: AD, type: Drac, rank: A, suit: Diamonds,
   race: Assa, class: Tank, hp: 10, bonus: Defense, icon: chess_pawn}
- {name: Jack of Diamonds, id: JD, type: Drac, rank: J, suit: Diamonds,
   race: Valkaj, class: Tank, hp: 11, bonus: Defense, icon: chess_knight}
- {name: Queen of Diamonds, id: QD, type: Drac, rank: Q, suit: Diamonds,
   race: Demaneq, class: Tank, hp: 12, bonus: Defense, icon: chess_queen}
- {name: King of Diamonds, id: KD, type: Drac, rank: K, suit: Diamonds,
   race: Rognik, class: Tank, hp: 13, bonus: Defense, icon: chess_king}
- {name: Two of Diamonds, id: 2D, type: Equipment, rank: 2, suit: Diamonds,
   kind: Shield, power: 2, icon: shield_outline}
- {name: Three of Diamonds, id: 3D, type: Equipment, rank: 3, suit: Diamonds,
   kind: Shield, power: 3, icon: shield_half_full}
- {name: Four of Diamonds, id: 4D, type: Equipment, rank: 4, suit: Diamonds,
   kind: Shield, power: 4, icon: shield_moon_outline}
- {name: Five of Diamonds, id: 5D, type: Equipment, rank: 5, suit: Diamonds,
   kind: Shield, power: 5, icon: shield_home}
- {name: Six of Diamonds, id: 6D, type: Equipment, rank: 6, suit: Diamonds,
   kind: Shield, power: 6, icon: shield_cross}
- {name: Seven of Diamonds, id: 7D, type: Equipment, rank: 7, suit: Diamonds,
   kind: Shield, power: 7, icon: shield_star}
- {name: Eight of Diamonds, id: 8D, type: Equipment, rank: 8, suit: Diamonds,
   kind: Shield, power: 8, icon: shield_sword}
- {name: Nine of Diamonds, id: 9D, type: Equipment, rank: 9, suit: Diamonds,
   kind: Shield, power: 9, icon: shield_sun}
- {name: Ten of Diamonds, id: 10D, type: Equipment, rank: 10, suit: Diamonds,
   kind: Shield, power: 10, icon: shield_crown}

# Clubs: Mages and Scrolls
- {name: Ace of Clubs, id: AC, type: Drac, rank: A, suit: Clubs,
   race: Assa, class: Mage, hp: 10, bonus: Magic, icon: chess_pawn}
- {name: Jack of Clubs, id: JC, type: Drac, rank: J, suit: Clubs,
   race: Valkaj, class: Mage, hp: 11, bonus: Magic, icon: chess_knight}
- {name: Queen of Clubs, id: QC, type: Drac, rank: Q, suit: Clubs,
   race: Demaneq, class: Mage, hp: 12, bonus: Magic, icon: chess_queen}
- {name: King of Clubs, id: KC, type: Drac, rank: K, suit: Clubs,
   race: Rognik, class: Mage, hp: 13, bonus: Magic, icon: chess_king}
- {name: Two of Clubs, id: 2C, type: Equipment, rank: 2, suit: Clubs,
   kind: Scroll, power: 2, icon: feather}
- {name: Three of Clubs, id: 3C, type: Equipment, rank: 3, suit: Clubs,
   kind: Scroll, power: 3, icon: candle}
- {name: Four of Clubs, id: 4C, type: Equipment, rank: 4, suit: Clubs,
   kind: Scroll, power: 4, icon: script_text}
- {name: Five of Clubs, id: 5C, type: Equipment, rank: 5, suit: Clubs,
   kind: Scroll, power: 5, icon: book_open_variant}
- {name: Six of Clubs, id: 6C, type: Equipment, rank: 6, suit: Clubs,
   kind: Scroll, power: 6, icon: eye}
- {name: Seven of Clubs, id: 7C, type: Equipment, rank: 7, suit: Clubs,
   kind: Scroll, power: 7, icon: crystal_ball}
- {name: Eight of Clubs, id: 8C, type: Equipment, rank: 8, suit: Clubs,
   kind: Scroll, power: 8, icon: script_text_key}
- {name: Nine of Clubs, id: 9C, type: Equipment, rank: 9, suit: Clubs,
   kind: Scroll, power: 9, icon: creation}
- {name: Ten of Clubs, id: 10C, type: Equipment, rank: 10, suit: Clubs,
   kind: Scroll, power: 10, icon: weather_lightning}

# Jokers
- {name: Red Joker, id: RJ, type: Joker, icon: drama_masks, color: "#c4203a"}
- {name: Black Joker, id: BJ, type: Joker, icon: domino_mask, color: "#1c1a24"}
