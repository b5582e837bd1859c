# The eight subclasses. They print as sheets, and the pile's cards quote their abilities.
# `powers` lists the abilities. `card` is the rank that fires an ability.
# `marks` are explained under `values.marks` in game.yaml.

- name: Zerker
  type: Subclass
  copies: 0
  colour: Red
  parity: Odd
  style: HP
  hp: 110
  dice: 2D6
  bonus: 3
  icon: axe_battle
  about: Rages, swamps the enemy with reckless blows, and is wide open to the reply.
  powers:
    - card: 1
      name: Battle Cry
      icon: bullhorn
      marks: [lasts]
      text: For 2 turns, heal half of the damage that you deal.
      raging: Heal half of the damage that you deal until the rage ends.
    - card: 3
      name: Frenzy
      icon: emoticon_angry
      marks: [lasts]
      text: For 2 turns, you deal 2× damage and take 2× damage.
      raging: You deal 3× and take 3× until the rage ends.
    - card: 5
      name: Double Strike
      icon: cards_playing
      marks: [lasts]
      text: On your next turn, play 2 cards rather than 1.
      raging: Play 2 cards rather than 1 next turn, and make a second basic attack now.
    - card: 7
      name: Danger Sense
      icon: alert_decagram
      marks: [lasts]
      text: For 3 turns, make each roll against an ill effect twice and keep the better.
      raging: Until the rage ends, roll every Save twice and keep the better.
    - card: 9
      name: Second Wind
      icon: lungs
      marks: [attack, lasts]
      text: Heal 2D6+3. You make no attack this turn.
      raging: Heal 2D6+3, then 1D6 more each turn until the rage ends. You still attack.
    - card: 0
      name: Whirlwind
      icon: weather_tornado
      marks: [attack]
      text: "Every enemy takes 6D6+3. **Save 8:** half damage."
      raging: "All the targets that you choose take 6D6+9. **Save 9:** half damage."
    - card: Stun
      name: Sweep
      icon: broom
      text: "Your target is stunned for 1 extra turn. **Save 10:** no extra turn."
      raging: "Stun 2 targets, each for 1 extra turn. **Save 10:** no extra turn."
    - card: Advantage
      name: Battle Rage
      icon: fire
      marks: [lasts]
      text: You rage until the colour changes, for 5 turns at most. Change the colour back on your turn and the rage carries on.
      raging: This rage adds +4 to your bonus on targeted attacks.
    - card: Rally
      name: Press On
      icon: run_fast
      marks: [lasts]
      text: The next attack on you deals 3 less, and you answer it with a basic attack.
      raging: Until the rage ends, you take 1 less damage and cannot drop below 1 HP.
    - card: Inspiration
      name: War Rage
      icon: volcano
      marks: [lasts]
      text: You rage for 5 turns.
      raging: This rage adds +4 to your bonus on all attacks.

- name: Knight
  type: Subclass
  copies: 0
  colour: Red
  parity: Even
  style: Mixed
  hp: 110
  dice: 1D6
  bonus: 4
  icon: chess_knight
  about: Blocks blows, keeps others from harm, and hits back with moderate force.
  passive_name: Defensive Master
  passive: Every hit on you deals 1 less damage, but never less than 1.
  powers:
    - card: 2
      name: Back At You
      icon: arrow_u_left_top_bold
      marks: [lasts]
      text: When an ability next targets you, turn its effect on any target you like.
    - card: 4
      name: For Me Alone
      icon: bullseye_arrow
      marks: [lasts]
      text: Taunt a player for 3 turns. You take half damage from them, and on each turn they must pass **Save 10** to aim at anyone else. If they fail, even their basic attack hits you.
    - card: 6
      name: Revenge
      icon: sword_cross
      marks: [lasts]
      text: When an ability next targets you, you deal its user double that damage in return.
    - card: 8
      name: I Can Tank It
      icon: shield_check
      marks: [reaction]
      text: Protect yourself or a player of your choice from an attack. It deals them no damage.
    - card: 0
      name: Stand Behind Me
      icon: shield_account
      marks: [reaction, lasts]
      text: Choose any players. For 1 turn they take no damage.
    - card: Counter
      name: Shield Master
      icon: shield_sword
      marks: [lasts]
      text: When you next take damage, your attacker is stunned for 1 turn and draws a card.
    - card: Advantage
      name: Multi-layered Defense
      icon: layers_triple
      marks: [lasts]
      text: Until the colour changes, cards of the colour that you named deal you 1 less damage.
    - card: Rally
      name: Multi-attack
      icon: call_split
      marks: [attack]
      text: Make two basic attacks, at one target or at two.
    - card: Inspiration
      name: Parry and Riposte
      icon: fencing
      marks: [lasts]
      text: Block the next attack on you. Its attacker takes 2D6+4, and you heal half of the damage dealt.

- name: Warlock
  type: Subclass
  copies: 0
  colour: Blue
  parity: Odd
  style: Mixed
  hp: 100
  dice: 2D6
  bonus: 1
  icon: skull
  about: Spreads ailments, steers what enemies do, and can strike very hard.
  powers:
    - card: 1
      name: Life Drain
      icon: heart_broken
      marks: [attack]
      text: Your target takes 2D6+1, and you heal as much as you dealt.
    - card: 3
      name: Hex
      icon: pentagram
      marks: [lasts]
      text: "Your target takes 1D6+1 each turn for 3 turns, or for twice as long if Cursed. **Save 8:** the length is not doubled."
    - card: 5
      name: Bestow Curse
      icon: spider_web
      marks: [lasts]
      text: Your target is Cursed for 3 turns. Once a turn, pick any card in their hand and look at it. They cannot play it until you allow it or the curse ends.
    - card: 7
      name: Dark One's Own Luck
      icon: crystal_ball
      text: Roll 2D6. With 9 or more, take any card out of the discards and put it in your hand or a target's.
    - card: 9
      name: Blind
      icon: eye_off
      marks: [lasts]
      text: "On their turn, your target shuffles their hand and plays a card from it unseen. If it does not fit, they draw a card and their turn ends. **Save 8:** no effect."
    - card: 0
      name: Finger of Death
      icon: hand_pointing_right
      marks: [attack]
      text: "One target takes 8D6+6. **Save 10:** half damage."
    - card: Stun
      name: Soul Link
      icon: link_variant
      marks: [lasts]
      text: For 3 turns, whatever damage you take, your target takes too, unless it came through a Soul Link.
    - card: Advantage
      name: Summon Pact Demon
      icon: emoticon_devil
      marks: [lasts]
      text: Until the colour changes, all your attacks add +6 in place of +1, whatever card you play.
    - card: Rally
      name: Devil's Eyes
      icon: eye_circle
      text: Look at both cards that your target draws.
    - card: Inspiration
      name: Delirium
      icon: head_question
      marks: [lasts]
      text: An enemy of your choice takes a card out of your hand now. On their turn, they play it for you.

- name: Summoner
  type: Subclass
  copies: 0
  colour: Blue
  parity: Even
  style: Cards
  hp: 75
  dice: 1D6
  bonus: 3
  summons: 1
  icon: paw
  about: "Plays like no other: fights beside a summon, and needs it to survive and win."
  passive_name: Your summon
  passive: Choose a summon with this subclass; it stays beside you until it is defeated. Any attack may be aimed at either of you, and an area attack hits both. Abilities deal the summon double damage. The summon uses the abilities below, **in place of your attack**.
  powers:
    - card: 2
      name: Beetle Shell Block
      icon: bug
      marks: [attack, lasts]
      text: Your summon's hide hardens. Against the next 3 attacks on you, or 1 ability if that comes first, it counts as having chosen Defend.
    - card: 4
      name: Unruly Summon
      icon: emoticon_angry_outline
      marks: [attack, lasts]
      text: For 3 turns, your summon answers each attack on either of you with 1D6+3 damage. It cannot Defend meanwhile.
    - card: 6
      name: Goat Gluttony
      icon: silverware_fork_knife
      marks: [attack, between]
      text: On your turn, your summon eats a card from your hand. Or play this between turns, if it is not your last card, to eat the active card and turn up a new one of any colour. The eaten card goes under the draw pile.
    - card: 8
      name: Shock & Draw
      icon: flash
      marks: [attack]
      text: Your target takes 2D6+3. The lightning then jumps to the next 2 players in the current order, passing over you. The first takes half the damage, and the last draws a card.
    - card: 0
      name: Over Channeled Power
      icon: creation
      marks: [attack, lasts]
      text: For 3 turns, the Assist bonus is doubled, your summon takes 50% less damage, and Defend applies to every attack. A defeated summon returns for those turns, then perishes again.
    - card: Counter
      name: Time Owl Memory
      icon: owl
      marks: [attack, lasts]
      text: For 3 turns, your summon may reverse the order of play once a round, between two turns. The player who was about to go takes 1D6+3.
    - card: Advantage
      name: Tetrad Chameleon
      icon: palette
      marks: [attack, lasts]
      text: Name a colour. Once, a card of that colour may fire your ability of its number or symbol, without the bonus.
    - card: Rally
      name: Rat Mischief
      icon: rodent
      marks: [attack]
      text: Rats swarm over your target, who draws the Rally's {rally_draw} cards. They show you each blue one, and take 1D6+3 for it.
    - card: Inspiration
      name: Summoner's Command
      icon: hand_extended
      marks: [attack]
      text: Draw the {inspiration_draw} cards yourself, and hand them to any players. Each deals 1D6+3 to whoever gets it. Any that you keep do you no harm.

- name: Thief
  type: Subclass
  copies: 0
  colour: Green
  parity: Odd
  style: Mixed
  hp: 100
  dice: 1D6
  bonus: 7
  icon: robber
  about: Steals cards and stabs backs, tipping the scales by staying on the attack.
  powers:
    - card: 1
      name: Stealin' Your Heart
      icon: hand_heart
      marks: [attack]
      text: Your target takes 1D6+7, and you heal as much as you dealt.
    - card: 3
      name: Three's A Crowd
      icon: account_group
      marks: [lasts]
      text: Roll 2D6. With 8 or more, the next area attack misses you.
    - card: 5
      name: Finger Discount
      icon: account_switch
      text: Take a card out of another player's hand, and give them one of yours for it.
    - card: 7
      name: Loaded Dice
      icon: dice_6
      marks: [lasts]
      text: After this turn's attack, your next roll counts as the highest that the dice can show.
    - card: 9
      name: Disarm Trap
      icon: content_cut
      text: Choose an ill effect on any player and roll **Save 9**. Pass, and it is removed; fail, and it stays.
    - card: 0
      name: Anything You Can Do
      icon: drama_masks
      text: Borrow any one ability of another subclass at the table. Use it now, with your own bonus.
    - card: Stun
      name: Rigged Game
      icon: help_rhombus
      text: Hold out one of your cards, face down. Your target guesses its colour and takes it. A wrong guess stuns them for 2 turns rather than 1.
    - card: Advantage
      name: Surprise!
      icon: bomb
      marks: [lasts]
      text: Whoever next changes the colour takes 1D6+7.
    - card: Rally
      name: Sleight of Hand
      icon: hand_coin
      text: Your target draws just 1 card, and you may pass them 1 of your own.
    - card: Inspiration
      name: It's Not Cheating
      icon: emoticon_wink
      marks: [lasts]
      text: Your next card may count as any colour you like. In all else it works as usual.

- name: Scout
  type: Subclass
  copies: 0
  colour: Green
  parity: Even
  style: Cards
  hp: 85
  dice: 1D6
  bonus: 3
  icon: binoculars
  about: Peeks at cards and herds rivals with traps, but travels too light for a hard fight.
  passive_name: Bag of Tricks
  passive: "Once a turn, you may lay an ability card face down (3 at most) and declare a condition, or two that must hold together: **a number, a colour, a targeted attack, a draw by you or a target, or a chosen trap**. When that is met, play the card free as a Reaction. These cards still count as in your hand, and you may take them back at any time."
  powers:
    - card: 2
      name: Inside Knowledge
      icon: magnify
      text: Look at the top 2 cards of the draw pile, then return them.
    - card: 4
      name: Poison Trap
      icon: bottle_tonic_skull
      marks: [lasts]
      text: Your target has no colour bonus until they pass **Save 10**, which they try once each turn.
    - card: 6
      name: Tripwire
      icon: transit_connection_horizontal
      marks: [lasts]
      text: Your target's next Save or attack, whichever comes first, fails.
    - card: 8
      name: Planning Ahead
      icon: map_marker_path
      text: Choose two players; you may be one. Pick two of their cards unseen. Either swap them between the hands, or move both from one hand into the other.
    - card: 0
      name: Eyes in the Skies
      icon: bird
      marks: [lasts]
      text: For 5 turns, you see every card that is drawn, and each turn you move 1 card from any player's hand to another's.
    - card: Counter
      name: Think Fast
      icon: head_lightbulb
      marks: [lasts]
      text: Dodge the next attack on you, or the attack that sprang this card.
    - card: Advantage
      name: Eyes on the Prize
      icon: trophy
      marks: [lasts]
      text: While the colour that you named stays active, you see every card that is drawn.
    - card: Rally
      name: Unintended Consequences
      icon: directions_fork
      marks: [lasts]
      text: When a card would make a player draw, send that draw to another player.
    - card: Inspiration
      name: According to Plan
      icon: strategy
      marks: [lasts]
      text: When an enemy's card triggers this, name a colour. If their card is not of that colour, they take it back and must choose another to play.

- name: Priest
  type: Subclass
  copies: 0
  colour: Yellow
  parity: Odd
  style: HP
  hp: 100
  dice: 1D6
  bonus: 3
  icon: hands_pray
  about: Lives to protect, outlasts everyone, and can even undo a death.
  powers:
    - card: 1
      name: Healing Word
      icon: heart_plus
      text: You, or a player of your choice, heal 2D6+3.
    - card: 3
      name: Guiding Bolt
      icon: star_shooting
      marks: [attack, lasts]
      text: Your target takes 2D6+3. For the next turn, every attack on them, by anyone, deals an extra 1D6.
    - card: 5
      name: Protection Circle
      icon: circle_double
      marks: [lasts]
      text: For 2 turns, a player of your choice suffers no ill effects and cannot be made to draw.
    - card: 7
      name: Absolute Restore
      icon: restore
      marks: [lasts]
      text: Up to 3 players lose all their ill effects, and each ignores the next Stun or Counter against them.
    - card: 9
      name: Preserve Life
      icon: sprout
      text: Choose up to 3 different allies and roll 2D6+3 for each. Share the total among them as healing.
    - card: 0
      name: Divine Intervention
      icon: weather_sunset_up
      marks: [reaction]
      text: "Do either or both: return one fallen player to life; make a player draw 5 cards, even one who has 0 left."
    - card: Stun
      name: Banish
      icon: exit_run
      marks: [lasts]
      text: "Attack first. Your target is stunned for 2 turns rather than 1, and nobody can target them meanwhile. **Save 8:** only 1 turn."
    - card: Advantage
      name: Sanctuary
      icon: church
      marks: [lasts]
      text: Until the colour changes, a player of your choice takes no damage. An attacker who passes **Save 9** gets through.
    - card: Rally
      name: Pray
      icon: candle
      text: A player of your choice heals 1D6+4. Each yellow card that the Rally's target draws heals 1D6+4 more. Heal 2 players at most.
    - card: Inspiration
      name: Spiritual Guardian
      icon: ghost
      marks: [lasts]
      text: "Every enemy takes 1D6+4 each turn for 3 turns. **Save 9**, rolled anew each time: half damage."

- name: Paladin
  type: Subclass
  copies: 0
  colour: Yellow
  parity: Even
  style: Mixed
  hp: 110
  dice: 1D6
  bonus: 4
  icon: shield_cross
  about: "Keeps the peace as half Knight, half Priest: less healing, more health and more force."
  passive_name: God's Favor
  passive: You deal +1 damage to enemies who are not Holy, and take 1 less from those who are. Priests and Paladins are Holy.
  powers:
    - card: 2
      name: Lay on Hands
      icon: hand_back_right
      text: You, a player of your choice, or both of you heal 1D6+4.
    - card: 4
      name: Blessed Weapon
      icon: shimmer
      marks: [lasts]
      text: For 3 turns, roll each of your attacks twice and keep the higher.
    - card: 6
      name: Shield of Faith
      icon: shield_sun
      marks: [lasts]
      text: For 3 turns, every attack deals you 2 less damage.
    - card: 8
      name: Even the Odds
      icon: scale_balance
      marks: [lasts]
      text: The next ability card that anyone plays gives only a basic attack.
    - card: 0
      name: Holy Smite
      icon: gavel
      marks: [attack]
      text: "Every enemy takes 2D6+4 and loses their turn. **Save 9:** they take the damage but keep the turn."
    - card: Counter
      name: Golden Rule
      icon: handshake
      marks: [attack, lasts]
      text: Give up your attack. The next attack on you, or on a target of your choice, deals no damage.
    - card: Advantage
      name: Flame Strike
      icon: torch
      marks: [lasts]
      text: Your target takes 1D6 each turn. This ends when the colour changes, or when you take an attack's damage and then fail **Save 9**. Once a turn, you may move the flame to the enemy nearest its target.
    - card: Rally
      name: Rally
      icon: flag_variant
      marks: [attack]
      text: Your target takes 1D6+4, and a further 1D6+4 for each yellow card that they draw.
    - card: Inspiration
      name: Zone of Truth
      icon: eye_check
      text: "Name a colour, a number or a symbol. Your target shows you every such card in their hand. **Save 10:** they show nothing."
