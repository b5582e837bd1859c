kitgen: 1
title: Tetrad
subtitle: Match the card, roll the dice, turn the fight
version: "0.3"
credit: Tetrad is the work of its original creators. This is an unofficial playtest kit.
color: "#2b3038"
icon: view_grid
players: 2-8
card_size: standard
cards: [cards.yaml, subclasses.yaml, summons.yaml, monsters.yaml]
layouts: [layouts/cards.yaml, layouts/sheets.yaml, layouts/covers.yaml]

fields:
  type:
    one_of: [Number, Ultimate, Stun, Counter, Rally, Advantage, Inspiration, Subclass, Summon, Monster]
    required: true
  colour: {one_of: [Red, Blue, Green, Yellow, Wild], required: true}
  rank: text
  icon: text
  text: text
  footer: text
  parity: {one_of: [Odd, Even]}
  style: {one_of: [HP, Cards, Mixed]}
  hp: number
  dice: text
  bonus: number
  summons: number
  about: text
  passive_name: text
  passive: text
  powers:
    kind: list
    fields: {card: text, name: text, icon: text, marks: list, text: text, raging: text}

types:
  Ultimate: {text: "Match it as usual. In any colour, it fires your Ultimate with your bonus."}
  Stun: {icon: cancel, layout: action, text: "Attack the next player, who misses a turn."}
  Counter: {icon: swap_horizontal_bold, layout: action, text: "Reverse play. Attack your last attacker."}
  Rally: {icon: flag_variant, layout: action, text: "Attack the next player, who draws {rally_draw} cards."}
  Advantage: {icon: chevron_triple_up, layout: wild, text: "Play on any card. Name the colour."}
  Inspiration:
    icon: lightbulb_on
    layout: wild
    text: "Play on any card. Name the colour. Your target draws {inspiration_draw} cards."

icons:
  warrior: {icon: sword_cross, color: "#c22f33"}
  mage: {icon: wizard_hat, color: "#1f5fb0"}
  rogue: {icon: domino_mask, color: "#23824a"}
  cleric: {icon: cross_celtic, color: "#b98500"}
  attack: sword
  reaction: lightning_bolt_circle
  between: debug_step_over
  lasts: timer_sand
  raging: {icon: fire, color: "#c22f33"}

keywords:
  Save: Roll {save_dice}. With that number or more you resist, or take the lesser effect given.
  stunned: You miss a turn for each Stunned token that you hold. You may still play Reactions.
  Cursed: Under the Warlock's Bestow Curse, which makes Hex last longer.
  area attack: One that hits several players at once. It never counts as targeted.

values:
  minutes: 30 to 60   # an estimate, until the log of plays gives a figure
  fewest_players: 2
  most_players: 8
  best_players: 4
  hand: 7
  rally_draw: 2
  inspiration_draw: 4
  save_dice: 2D6
  saves: [8, 9, 10]
  onslaught: 5          # times the monster's damage, when it empties its hand
  monster_draw: 5

  colours: [Red, Blue, Green, Yellow]
  classes:
    Red: {name: Warrior, paint: "#c22f33", icon: sword_cross, mark: "{warrior}", shape: shield,
          about: "Hardier than most, with high HP and middling damage."}
    Blue: {name: Mage, paint: "#1f5fb0", icon: wizard_hat, mark: "{mage}", shape: hexagon,
           about: "Wears no armour, and bends the course of the battle."}
    Green: {name: Rogue, paint: "#23824a", icon: domino_mask, mark: "{rogue}", shape: diamond,
            about: "Lightly armoured; undermines enemies and hits well."}
    Yellow: {name: Cleric, paint: "#f2b71b", icon: cross_celtic, mark: "{cleric}", shape: circle,
             about: "A sturdy healer who keeps allies on their feet."}
  ranks:
    Odd: [1, 3, 5, 7, 9, Stun]
    Even: [2, 4, 6, 8, Counter]
    Both: [0, Advantage, Rally, Inspiration]
  marks:
    attack: replaces your basic attack
    reaction: may be played out of turn
    between: also playable between turns
    lasts: lasts or waits; mark it with tokens
  mark_labels: {attack: Replaces attack, reaction: Reaction, between: Between, lasts: Lasts}
  turn:
    - "**Start.** Your effects that act each turn act now. Then take a Turn token off each of your effects. One with none left is over."
    - "**Play** a card that matches the active colour, number or symbol. **Or draw** one, and play it if it fits and you wish to."
    - "**Attack,** if you played: roll your dice against the next player. Add your bonus if the card is your colour. An ability card fires its ability first, and lets you choose the target. An ability marked {attack} replaces this attack."
  summon_actions:
    - name: Ability
      icon: creation
      text: When you play an ability card, the summon uses that ability. You do not attack.
    - name: Defend
      icon: shield
      text: Until your next turn, basic attacks and targeted abilities against you roll their damage twice. The lower counts.
    - name: Assist
      icon: handshake
      text: Any attack that you make this turn gains your summon's benefit.

  # Tokens for effects that lie on a player other than their user, and for states that others must see.
  effects:
    - {name: Raging, icon: fire, colour: Red}
    - {name: Taunted, icon: bullseye_arrow, colour: Red}
    - {name: Hexed, icon: pentagram, colour: Blue}
    - {name: Cursed, icon: spider_web, colour: Blue}
    - {name: Blind, icon: eye_off, colour: Blue}
    - {name: Linked, icon: link_variant, colour: Blue}
    - {name: Poisoned, icon: bottle_tonic_skull, colour: Green}
    - {name: Tripped, icon: transit_connection_horizontal, colour: Green}
    - {name: Banished, icon: exit_run, colour: Yellow}
    - {name: Aflame, icon: torch, colour: Yellow}

  assumptions:
    - "**The pile.** Its make-up is ours; the rules say only that zeros are scarcer."
    - "**Matching.** Symbols match as numbers do. Advantage and Inspiration fit on anything. The first card turned up has no effect; if it is wild, the first player names the colour. An empty draw pile is rebuilt from the discards; with none, the draw is lost."
    - "**Bonus.** The figure after the + in a damage roll is the colour bonus, so an ability's roll already includes it. Healing always adds its figure. Halves round up. Add first, then multiply, then subtract. Nobody heals above their starting HP."
    - "**Abilities** are optional, and come before the attack. One marked {attack} replaces the basic attack, and any damage that it deals at once counts as an attack; the others come with a basic attack unless they say not. Any 0 fires your Ultimate. An area attack is one on several players at once, and is not targeted."
    - "**Targets.** A Stun, Rally or Inspiration has one target for its attack, its stun or draw, and its ability's \"your target\". If the ability has two targets, pick one of them. The stun or draw happens even if the attack fails or deals no damage."
    - "**Stun, Counter and Rally.** Only an Odd subclass's own Stun can be aimed. A Counter's attack is never aimed. It goes to the last enemy whose attack or ability damaged you. If there is none, or they have fallen, a Counter attacks the next player in the new order; it never gives an extra turn. A forced draw costs no turn."
    - "**Durations** count the turns of the ability's user, starting with the turn of play, so a boost for 2 turns covers two attacks. Stuns count the victim's turns. An effect \"for the next turn\" or \"on your next turn\" waits until that turn is over. A round runs from one of your turns to the next. A Save that a victim tries each turn is rolled on the victim's turn. An effect with no duration waits, and works once. Using an effect again restarts it. The colour changes when the active colour does."
    - "**Reactions** need your own colour, unless they are a 0, and bring no basic attack. They resolve before what they answer, and a stun does not stop them. One that fits may be your turn's ordinary play instead. Out of turn, a card gives its ability and nothing else. Goat Gluttony is no Reaction: between turns it eats only the active card, and cannot be your last card."
    - "**Ill effects** are stuns, Counters, damage over time and any other lasting harm from an enemy. The rules also say \"negative effects\". A player safe from them takes no damage from a Counter's attack; a Stun's attack still hurts, but costs no turn."
    - "**Winning.** Your last card may be a Reaction. A team wins together, fallen or not. To win on HP, all your enemies must have fallen. If rivals win at the same moment, or the last players fall together, the game is a tie. A fallen player's effects end. They play no Reactions, and only Divine Intervention can target them; it gives back half their starting HP and their old hand."
    - "**Teams** are pairs, so they need 4, 6 or 8 players. An odd number plays free-for-all or Players vs Monster."
    - "**Allies** are never the next player for an attack, stun or draw. In a free-for-all everyone else is your enemy. You may name allies there only to heal or protect them, which never changes who is next."
    - "**Two players may pick one subclass:** print its sheet again."
    - "**Hidden cards.** A card picked from another hand is picked unseen. If an effect depends on a drawn card's colour, that card is shown."
    - "**Zerker.** An ability played during a rage has its raging effect in place of the normal one, so a raging Second Wind keeps its attack. The two rages' bonuses do not add up; War Rage's counts on cards of any colour. When the colour changes, Battle Rage pauses, and it ends unless the colour is back once you have played on your next turn. Double Strike's cards must each fit when played; both may fire abilities, but they share one attack."
    - "**Knight.** Back At You and Revenge wait for an enemy's ability, not a basic or area attack. Revenge does not stop that ability, and doubles only the damage that it deals at once. I Can Tank It stops one attack. For Me Alone draws basic attacks too, but not area attacks. Multi-layered Defense goes by the colour of the attacker's card."
    - "**Warlock.** Blind lasts for its target's next turn. Damage that came through a Soul Link is never passed on. The Pact Demon's +6 counts on cards of any colour. Delirium's card is picked unseen and leaves the Warlock's hand at once, even if it is the last. It is the enemy's play on their next turn, but its attack and ability are the Warlock's. If it does not fit, the enemy keeps it."
    - "**Summoner.** Summoner's Command deals \"1+3\" in the rules; we print 1D6+3, like the Summoner's other damage. It and Rat Mischief use their card's own draw, not a second one. Shock & Draw's last player takes no damage; with few players, it may strike one twice. Goat Gluttony's new card comes from the draw pile and has no effect; if it is wild, the Summoner names the colour."
    - "**Summons.** Defend lasts until the Summoner's next turn, and reactions cost no action. A summon can be healed, is defeated at 0 HP, and takes no action on a missed turn. Stuns and draws aimed at it go to the Summoner. Stone's share is taken off the Summoner's damage, rounds up, and is never doubled. With no summon, only the Ultimate fires, and other cards give a basic attack. A summon that it restores has its starting HP."
    - "**Thief.** Sleight of Hand replaces the Rally's draw. In Rigged Game the target takes the card, right or wrong. Anything You Can Do copies from any other subclass in the game, but not a passive, and needs no summon. Surprise! can catch the Thief, but not on the card that sets it. The colour chosen for It's Not Cheating counts for everything, and becomes active. Disarm Trap may help any player, and the Thief rolls its Save."
    - "**Scout.** Laying a card face down is extra to your turn's play. A \"chosen trap\" is met when another face-down card is sprung. Eyes on the Prize lasts while its colour is active; if sprung, it takes the active colour. The Scout chooses which draw sets off Unintended Consequences. Played on your turn, According to Plan is triggered by the next enemy card; an enemy with no other card that fits draws instead."
    - "**Priest.** Protection Circle and Sanctuary guard any one player. Absolute Restore does not stop a Counter from reversing play. Banish begins after its own attack has landed. Attacks, stuns and draws then pass on to the next enemy. If there is no other, as with two players or a Banished monster, they are lost, but cards are still played. Area attacks and lasting damage still reach a Banished player."
    - "**Paladin.** Priests and Paladins are the Holy subclasses. Flame Strike deals its damage each turn. Even the Odds takes away a card's ability and aim, but not its bonus or what its symbol does for anyone. The Paladin's Rally has no name, so we call it Rally."
    - "**Monsters.** Their HP, damage and abilities are samples, and the players agree who plays one. A monster's base damage is one roll of its standard attack, and the lowest 2D6 picks its random target. It always adds the figure after the +. It aims its abilities freely, at full damage. Its Counter hits its last attacker in full, or a random hero if there is none. It goes after every second hero's turn, even a missed one, however many heroes still stand. Its 0s and wild cards fire in any colour, as a hero's do."

formats:
  pile:
    sections:
      main:
        exactly: 108
        only: {type: [Number, Ultimate, Stun, Counter, Rally, Advantage, Inspiration]}
        says: The pile holds exactly 108 cards, and no subclass, summon or monster.
    rules:
      zeros: {where: {type: Ultimate}, per: name, exactly: 1, says: Each colour has one 0.}
      numbers: {where: {type: Number}, per: name, exactly: 2, says: Each colour has two of each number from 1 to 9.}
      actions:
        where: {type: [Stun, Counter, Rally]}
        per: name
        exactly: 2
        says: Each colour has two Stuns, two Counters and two Rallies.
      wilds:
        where: {colour: Wild}
        per: name
        exactly: 4
        says: There are four Advantage cards and four Inspiration cards.
  player:
    sections:
      subclass: {exactly: 1, only: {type: Subclass}, says: A player has exactly one subclass.}
      summon: {only: {type: Summon}, says: Nothing but a summon may join the subclass.}
    rules:
      summoner:
        in: summon
        exactly: "{{ subclass.summons | default(0) }}"
        says: The Summoner has exactly one summon, and every other subclass has none.

pool:
  odd-abilities:
    where: {parity: Odd}
    must: "{{ card.powers | map(attribute='card') | map('string') | sort == (values.ranks.Odd + values.ranks.Both) | map('string') | sort }}"
    says: An Odd subclass has one ability for each odd number, Stun, 0, Advantage, Rally and Inspiration, and no other.
  even-abilities:
    where: {parity: Even}
    must: "{{ card.powers | map(attribute='card') | map('string') | sort == (values.ranks.Even + values.ranks.Both) | map('string') | sort }}"
    says: An Even subclass has one ability for each even number, Counter, 0, Advantage, Rally and Inspiration, and no other.
  parity:
    where: {type: Subclass}
    only: {parity: [Odd, Even]}
    says: Every subclass is Odd or Even.

decks: [decks/pile.txt]
# Every colour is alike, so red stands for all four.
odds:
  hand: 7
  wanted:
    A card of your colour: {colour: Red}
    "Ability card, Odd subclass": [{colour: Red, rank: [1, 3, 5, 7, 9, Stun, Rally]}, {type: Ultimate}, {colour: Wild}]
    "Ability card, Even subclass": [{colour: Red, rank: [2, 4, 6, 8, Counter, Rally]}, {type: Ultimate}, {colour: Wild}]
    Any 0: {type: Ultimate}
    Advantage or Inspiration: {colour: Wild}

questions:
  - Did the game end on an empty hand or on HP? Did the other way ever seem within reach?
  - Most abilities come on top of a basic attack, but the Summoner's never do. Was that fair?
  - Effects count down on their user's turns. Did any last too long, or get forgotten?
  - Did a Reaction or a Counter cause an argument about timing or target? Which one?
  - If you fought a monster, were its HP and damage right for your number of heroes?

pieces:
  subclass-sheet:
    name: "{{ hero.name }} sheet"
    for: {hero: "{{ cards | where(type='Subclass') }}"}
  summon-sheet:
    name: "{{ summon.name }} summon sheet"
    size: half-page landscape
    for: {summon: "{{ cards | where(type='Summon') }}"}
  field-sheet: {name: Field sheet, size: half-page landscape}
  monster-sheet:
    name: "{{ monster.name }} sheet"
    size: half-page landscape
    for: {monster: "{{ cards | where(type='Monster') }}"}

  hp-marker: {name: HP marker, kind: token, shape: round, size: 14, copies: 22, layout: chit, with: {icon: heart, color: "#c22f33"}}
  turn-left: {name: Turn, kind: token, shape: round, size: 14, copies: 44, layout: chit, with: {icon: timer_sand, color: "#2b3038"}}
  waiting: {name: Waiting, kind: token, shape: round, size: 14, copies: 22, layout: chit, with: {icon: clock_alert_outline, color: "#23824a"}}
  direction:
    name: "{{ way.name }}"
    kind: token
    shape: round
    size: 22
    layout: effect
    for: {way: [{name: Clockwise, icon: rotate_right}, {name: Reversed, icon: rotate_left}]}
    with: {label: "{{ way.name }}", icon: "{{ way.icon }}", color: "#2b3038"}
  named-colour: {name: Colour, kind: token, shape: round, size: 22, layout: effect, with: {label: Colour, icon: palette, color: "#2b3038"}}
  # Enough for an effect on every other player at a full table, and for stuns of two turns.
  last-hit: {name: Last hit, kind: token, shape: round, size: 22, copies: 8, layout: effect, with: {label: Last hit, icon: arrow_up_bold, color: "#c22f33"}}
  stunned: {kind: token, shape: round, size: 22, copies: 14, layout: effect, with: {label: Stunned, icon: cancel, color: "#2b3038"}}
  guarded: {kind: token, shape: round, size: 22, copies: 12, layout: effect, with: {label: Guarded, icon: shield, color: "#2b3038"}}
  afflicted: {kind: token, shape: round, size: 22, copies: 14, layout: effect, with: {label: Afflicted, icon: virus, color: "#2b3038"}}
  effect:
    name: "{{ effect.name }}"
    kind: token
    shape: round
    size: 22
    copies: 3
    for: {effect: "{{ values.effects }}"}
    with: {label: "{{ effect.name }}", icon: "{{ effect.icon }}", color: "{{ values.classes[effect.colour].paint }}"}

bring:
  - six-sided dice (at least two; eight cover the largest roll)
  - paper and a pencil
