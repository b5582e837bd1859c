# Sample cards, invented for this kit. `affinity` is what the rules call a card's Type.

# Blood Moon: heavy blows that tear down the rival's Set.

- name: The Crimson Pyre
  type: Stadium
  icon: campfire
  actions:
    - {kind: Alt, text: Lose 3 HP and gain 7 MANA., cost: 1}
    - {kind: Pass, text: "When your rival discards for losing {heavy_loss}+ HP, gain 4 MANA."}
  flavor: It has never once gone out.

- name: The Usurper
  type: Character
  affinity: Villain
  icon: chess_king
  actions:
    - {kind: Act, text: Deal 6 damage., cost: 5}
    - {kind: Pass, text: Your Villain Spells deal 1 more damage.}
  flavor: The crown was still warm.

- name: The Poisoner
  type: Character
  affinity: Villain
  icon: bottle_tonic_skull
  actions:
    - {kind: Act, text: Deal 4 damage. Your rival cannot gain HP for 1 round., cost: 4}
    - {kind: Alt, text: Deal 2 damage., cost: 3}
  flavor: To your very good health.

- name: The Headsman
  type: Character
  affinity: Warrior
  icon: axe_battle
  actions:
    - {kind: Act, text: "Deal 7 damage, or 10 if your rival has 20 HP or less.", cost: 7}
  flavor: No one has complained twice.

- name: The Black Knight
  type: Character
  affinity: Warrior
  icon: chess_knight
  actions:
    - {kind: Act, text: Deal 5 damage., cost: 4}
    - {kind: React, text: "When you would take damage, prevent 3 of it.", cost: 2}
    - {kind: Pass, text: This Character may hold 2 Equipment cards.}
  flavor: The visor stays down.

- name: The Grave Hound
  type: Character
  affinity: Creature
  icon: dog_side
  actions:
    - {kind: Act, text: "Deal 5 damage, or 8 if your rival has 2 or more cards in discard hell.", cost: 5}
    - {kind: Alt, text: Draw a card., cost: 1}
  flavor: It knows where everyone is buried.

- name: The Widow
  type: Character
  affinity: Creature
  icon: spider
  actions:
    - {kind: Act, text: Deal 5 damage and gain 2 HP., cost: 6}
    - {kind: React, text: "After your rival plays a card, deal 3 damage.", cost: 2}
  flavor: Do come in.

- name: Blood Pact
  type: Spell
  affinity: Villain
  icon: script_text
  actions:
    - {kind: Act, text: Lose 6 HP and deal 11 damage., cost: 8}
  flavor: Sign here, and here.

- name: Evil Eye
  type: Spell
  affinity: Villain
  icon: eye
  actions:
    - {kind: Alt, text: Pick a card in your rival's Set. None of its actions work for 1 round., cost: 6}
    - {kind: Alt, text: Look at your rival's hand., cost: 1}
  flavor: It does not blink first.

- name: Raise the Dead
  type: Spell
  affinity: Villain
  icon: coffin
  actions:
    - {kind: Alt, text: Take a card from your discard hell into your hand., cost: 2}
    - {kind: Act, text: "Deal 2 damage for each card in your discard hell, up to 12.", cost: 7}
  flavor: Rest is for the living.

- name: Soul Tithe
  type: Spell
  affinity: Villain
  icon: ghost
  actions:
    - {kind: Act, text: Deal 4 damage and gain 9 MANA., cost: 4}
  flavor: One part in ten, to begin with.

- name: Cleave
  type: Spell
  affinity: Warrior
  icon: sword
  actions:
    - {kind: Act, text: Deal 8 damage., cost: 7}
  flavor: An argument in two halves.

- name: Call to Slaughter
  type: Spell
  affinity: Warrior
  icon: bugle
  actions:
    - {kind: Alt, text: "Your [Act] deals 3 more damage this turn, if it deals any. Destroy this card.", cost: 2}
  flavor: The crows know the tune.

- name: Riposte
  type: Spell
  affinity: Warrior
  icon: fencing
  actions:
    - {kind: React, text: "After you take damage, deal 4 damage.", cost: 3}
  flavor: After you.

- name: Night Swarm
  type: Spell
  affinity: Creature
  icon: bat
  actions:
    - {kind: Act, text: "Deal 3 damage, plus 1 for each card in your rival's Set.", cost: 6}
    - {kind: Alt, text: Your rival discards a random card from their hand., cost: 4}
  flavor: The belfry empties at dusk.

- name: Ritual Dagger
  type: Equipment
  icon: knife_military
  actions:
    - {kind: Pass, text: "This Character's [Act] deals 2 more damage, if it deals any."}
  flavor: Never used for bread.

- name: Thorned Shield
  type: Equipment
  icon: shield_sun
  actions:
    - {kind: React, text: "When you would take damage, prevent 2 of it and deal 2 damage.", cost: 3}
  flavor: Strike it, and see.

- name: Thirsting Chalice
  type: Equipment
  icon: glass_wine
  actions:
    - {kind: Pass, text: "After this Character's [Act] deals damage, gain 2 HP."}
  flavor: It fills when others spill.

- name: Black Powder
  type: Equipment
  usage: one use
  icon: bomb
  actions:
    - {kind: Alt, text: "Deal 3 damage. You may destroy an attached Equipment, or a Stadium that can be targeted.", cost: 5}
  flavor: Keep away from candles.

# Pale Vigil: heal, blunt each blow and win on MANA.

- name: The Moonlit Chapel
  type: Stadium
  icon: church
  actions:
    - {kind: Pass, text: "As your turn starts, gain 2 MANA."}
    - {kind: Pass, text: "When you lose all your cards, gain 75 HP before the {hell_loss} HP loss."}
  flavor: The door has no lock.

- name: The Abbess
  type: Character
  affinity: Saint
  icon: hands_pray
  actions:
    - {kind: Act, text: Deal 5 damage and gain 1 HP., cost: 5}
    - {kind: Alt, text: Gain 3 HP., cost: 4}
  flavor: She forgives you. It stings.

- name: The Martyr
  type: Character
  affinity: Saint
  icon: heart_broken
  actions:
    - {kind: Act, text: Deal 5 damage., cost: 4}
    - {kind: React, text: "When you would take damage, prevent all of it and destroy this card.", cost: 2}
  flavor: Take me instead.

- name: The Fool
  type: Character
  affinity: Jester
  icon: guy_fawkes_mask
  actions:
    - {kind: Act, text: "Toss a coin. Deal 10 damage on heads, or 2 on tails.", cost: 6}
    - {kind: Pass, text: "Your first swap each turn does not use an [Alt]."}
  flavor: The cliff is only an opinion.

- name: The Cutpurse
  type: Character
  affinity: Jester
  icon: domino_mask
  actions:
    - {kind: Act, text: Deal 5 damage. Your rival loses 3 MANA., cost: 6}
    - {kind: Alt, text: Take up to 3 MANA from your rival., cost: 2}
  flavor: Was this yours?

- name: The Night Owl
  type: Character
  affinity: Creature
  icon: owl
  actions:
    - {kind: Act, text: Deal 6 damage., cost: 5}
    - {kind: Alt, text: Look at your deck's top 3 cards. Put them back in any order., cost: 1}
  flavor: It has read the last page.

- name: The White Hare
  type: Character
  affinity: Creature
  icon: rabbit
  actions:
    - {kind: Act, text: Deal 4 damage., cost: 3}
    - {kind: Alt, text: Play another card from your hand., cost: 4}
  flavor: Gone by moonset.

- name: Judgement
  type: Spell
  affinity: Saint
  icon: scale_balance
  actions:
    - {kind: Act, text: "Deal 7 damage, or 10 if you have less HP than your rival.", cost: 8}
  flavor: All is weighed in the end.

- name: Sanctuary
  type: Spell
  affinity: Saint
  icon: shield_cross
  actions:
    - {kind: Alt, text: "For 1 round, each [Act] deals 3 less damage to you.", cost: 3}
  flavor: Not past this step.

- name: Candle Mass
  type: Spell
  affinity: Saint
  icon: candle
  actions:
    - {kind: Act, text: Gain 11 HP., cost: 8}
    - {kind: Pass, text: "As your turn starts, gain 1 HP."}
  flavor: One flame for each name.

- name: Last Laugh
  type: Spell
  affinity: Jester
  icon: emoticon_devil
  actions:
    - {kind: React, text: "When your rival has paid for an [Act], cancel its effect. Then destroy this card.", cost: 4}
  flavor: Wait for it.

- name: Vanishing Trick
  type: Spell
  affinity: Jester
  icon: magic_staff
  actions:
    - {kind: Act, text: Deal 3 damage. Pick a card in your rival's Set and return it to their deck., cost: 9}
  flavor: Now you don't.

- name: Wheel of Fortune
  type: Spell
  affinity: Jester
  icon: ship_wheel
  actions:
    - {kind: Alt, text: "Toss a coin. Gain 9 MANA on heads, or 3 on tails.", cost: 2}
    - {kind: Alt, text: "Return your hand to your deck, then draw as many cards.", cost: 1}
  flavor: What goes down comes round.

- name: Will-o'-the-Wisp
  type: Spell
  affinity: Creature
  icon: fire
  actions:
    - {kind: Act, text: "Deal 5 damage, or 7 if this Spell is Unstable.", cost: 3}
  flavor: Brightest with no one to guide it.

- name: Serpent's Kiss
  type: Spell
  affinity: Creature
  icon: snake
  actions:
    - {kind: Alt, text: Deal 2 damage. Your rival loses 1 MANA., cost: 3}
  flavor: You will hardly feel it.

- name: Silver Bell
  type: Equipment
  icon: bell
  actions:
    - {kind: Pass, text: "This Character's actions cost 2 less MANA, but never less than 1."}
  flavor: Spirits come for less.

- name: Scrying Mirror
  type: Equipment
  icon: mirror_variant
  actions:
    - {kind: React, text: "After an [Act] damages you, deal half as much, rounded up.", cost: 4}
  flavor: Look what you did.

- name: Hermit's Lantern
  type: Equipment
  icon: coach_lamp
  actions:
    - {kind: Pass, text: This Character has all five Types.}
  flavor: One light for every road.

- name: Moon Water
  type: Equipment
  usage: one use
  icon: flask_round_bottom
  actions:
    - {kind: Alt, text: Gain 14 MANA., cost: 2}
  flavor: Drawn at midnight, drunk by dawn.
