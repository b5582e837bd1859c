kitgen: 1
title: Oculto
subtitle: A duel of saints and villains
version: "0.2"
credit: Oculto is the work of its original creators. This is an unofficial playtest kit, with sample cards of its own.
color: "#6d1220"
icon: eye
layouts: [layouts/cards.yaml, layouts/table.yaml, layouts/covers.yaml]

keywords:
  Unstable: A Spell in a Set with no Character. It works without a caster, at double its MANA cost.
  discard hell: Your face-up pile of discarded and destroyed cards.
  for 1 round: From the end of this turn until your next starts, even if the card leaves. Note it with a Round marker.
  prevent: You do not lose that HP, so it does not count towards a heavy blow.
  swap: Spend an [Alt] to draw your deck's top card, and shuffle another card from your hand into the deck.

values:
  minutes: 20 to 30   # an estimate, until the log of plays gives a figure
  start_hp: 50
  start_mana: 75
  start_hand: 2
  deck_max: 20
  hand_max: 6
  set_max: 6
  draw_max: 2
  acts: 1
  alts: 2
  reacts: 1
  characters_used: 1
  equipment_max: 1
  heavy_loss: 10
  hell_loss: 100
  recovery: 15

  ink: "#1b1518"
  gilt: "#b08d46"
  moons: [moon_waxing_crescent, moon_first_quarter, moon_full, moon_last_quarter, moon_waning_crescent]
  affinities:
    Villain: {color: "#4d2470", icon: skull}
    Warrior: {color: "#a3261c", icon: sword_cross}
    Creature: {color: "#2b6039", icon: paw}
    Saint: {color: "#8f6a0c", icon: cross_celtic}
    Jester: {color: "#14627d", icon: drama_masks}
  # How each kind of action is tagged.
  tags:
    Act: {fill: "#6d1220", border: "#6d1220", color: white}
    Alt: {fill: white, border: "#6d1220", color: "#6d1220"}
    Pass: {fill: "#e9e4df", border: "#e9e4df", color: "#1b1518"}
    React: {fill: "#1b1518", border: "#1b1518", color: white}

  assumptions:
    - "**Starting.** The game is for two, and a coin toss says who begins. You pick your opening cards from your whole deck, in secret, and then shuffle. A deck may hold any number of copies of a card, and needs {start_hand} cards besides its Stadium."
    - "**Damage** is HP that a rival's card takes from you; cards have no HP. HP and MANA have no ceiling and stop at 0. MANA does not refill by itself."
    - "**The Stadium** counts towards the size of your deck but is not in your Set, although you take its actions as if it were. It stays on the table when you lose all your cards. If it later reaches your hand, play it to its own place as your card for the turn."
    - "**Drawing** stops at {hand_max} cards in hand, and so does any other way to gain cards. An empty deck gives no draw and no swap, and does no harm."
    - "**Actions** come in any order, even from a card just played. Each printed action works once a turn, and only if you can pay in full. Cards stay in the Set after use, and an effect for 1 round outlasts its card. The swap and the recovery cost no MANA, and may each be taken twice."
    - "**Using a Character** means taking an [Act] or [Alt] printed on it or on its Equipment. Casting a Spell does not use a Character, and every [Pass] still applies."
    - "**Reactions** are taken in your rival's turn only, since that is when your round runs. The second player has one for the game's first turn."
    - "**Unstable** means that your Set has no Character, whatever your hand holds. If it has Characters, but none of a Spell's Type, you may play that Spell but none of its actions work. Doubling comes before discounts, and does not touch Equipment's own costs."
    - "**Attached Equipment** is a card in your Set but fills none of its {set_max} places. It never moves to another holder, and keeps working when a Spell stops being Unstable. It returns to your deck however its holder leaves the Set."
    - "**Unattached Equipment** is your card for the turn, and goes straight to discard hell. If it is marked **one use**, take its action as you play it; that counts among the turn's actions. If you cannot, it is wasted. It never attaches."
    - "**Heavy blows.** The {heavy_loss} HP are totalled over your rival's whole turn, and healing does not lower the total. You discard one card as that turn ends, or none if your Set is empty."
    - "**Discard hell** is your face-up discard pile, where destroyed cards go too. You have lost all your cards as soon as your deck, hand and Set are all empty."
    - "**Leftover MANA** may be thrown away in your turn, so that a few useless points cannot bar you from the recovery."
    - "**Card text** wins over this book. Add every bonus to damage, even past an \"up to\", before you take any off. A cancelled [Act] is still spent, and none of its text happens. A Character under Evil Eye still casts Spells, and its Equipment stays and works. A Character's actions are those printed on it, not on its Spells or Equipment."
    - "**The end** comes the moment that a player reaches 0 HP, with no [React] after it. If one action takes both players to 0, the game is drawn."

icons:
  hp: {icon: heart, color: "#6d1220"}
  mana: moon_waning_crescent
  villain: {icon: skull, color: "#4d2470"}
  warrior: {icon: sword_cross, color: "#a3261c"}
  creature: {icon: paw, color: "#2b6039"}
  saint: {icon: cross_celtic, color: "#8f6a0c"}
  jester: {icon: drama_masks, color: "#14627d"}

fields:
  type: {one_of: [Character, Spell, Equipment, Stadium], required: true, label: Kind}
  # The rules call this a card's Type.
  affinity: {one_of: [Villain, Warrior, Creature, Saint, Jester], label: Type}
  usage: {one_of: [attach, one use]}
  actions:
    kind: list
    required: true
    fields:
      kind: {one_of: [Act, Alt, Pass, React], required: true}
      text: {kind: text, required: true}
      cost: {kind: number, min: 0}
  icon: {kind: text, required: true}
  flavor: text
  color: text

types:
  Equipment: {color: "#4a4750", usage: attach}
  Stadium: {color: "#6d1220"}

pool:
  costs:
    must: "{{ not card.actions | rejectattr('kind', 'eq', 'Pass') | rejectattr('cost', 'defined') | list }}"
    says: Every action but a [Pass] has a MANA cost.
  free-passives:
    must: "{{ not card.actions | selectattr('kind', 'eq', 'Pass') | selectattr('cost', 'defined') | list }}"
    says: A [Pass] has no MANA cost.
  affinities:
    where: {type: [Character, Spell]}
    only: {affinity: [Villain, Warrior, Creature, Saint, Jester]}
    says: Every Character and Spell has one of the five Types.

formats:
  standard:
    same_size: true
    sections:
      deck: {max: "{{ values.deck_max }}", says: "A deck holds at most {deck_max} cards, counting its Stadium."}
    rules:
      stadium: {where: {type: Stadium}, max: 1, says: A deck holds one Stadium at most.}
      opening-hand:
        except: {type: Stadium}
        min: "{{ values.start_hand }}"
        says: A deck needs {start_hand} cards for the opening hand, besides any Stadium.
      caster:
        where: {type: Spell}
        only: {affinity: {shares: {type: Character}}}
        level: warning
        says: Each Spell should share its Type with a Character in the deck. The deck is legal without one, but that Spell will be hard to cast.

decks:
  - {file: decks/blood-moon.txt, color: "#6d1220", icon: weather_night}
  - {file: decks/pale-vigil.txt, color: "#1b1518", icon: candle}
# The first hand is chosen, so a deck list has no odds to give. `kitgen odds` tells of a draw of two cards.
odds: {table: false, hand: 2, shuffled: {type: [Character, Spell, Equipment]}, curve: actions.cost}

questions:
  - MANA does not refill by itself. On which turn did yours run out, and was the recovery enough?
  - Cards stay in the Set after use. Did you take the same actions turn after turn?
  - A loss of 10 HP is added up over the whole turn. Did you discard too often, or too seldom?
  - A Spell is Unstable only with no Character in your Set. Did you ever hold one back for that?
  - You may react only in your rival's turn. Did you miss a reaction, or want one in your own?

pieces:
  player-sheet: {size: page, copies: 2}
  # Two pages, joined between the third and fourth places of the Set.
  mat: {kind: mat, size: 520x182, copies: 2}
  hp-marker: {kind: token, name: HP, shape: round, size: 14, copies: 8, layout: token, with: {icon: heart, label: HP}}
  mana-marker: {kind: token, name: MANA, shape: round, size: 14, copies: 6, layout: token, with: {icon: mana, label: MANA, color: "#1b1518"}}
  used-marker: {kind: token, name: Used, shape: round, size: 14, copies: 10, layout: token, with: {icon: eye_off, label: Used, color: "#4a4750"}}
  round-marker: {kind: token, name: Round, shape: round, size: 14, copies: 6, layout: token, with: {icon: timer_sand, label: Round, color: "#8f6a0c"}}

bring: [a coin to toss]
