kitgen: 1
title: Etraclor
subtitle: A duel of four elements, for two players and one pack of cards
version: "0.2"
credit: Etraclor is the work of its original creators. This is an unofficial playtest kit.
color: "#0f474b"
icon: cards_playing_spade_multiple
layouts: [layouts/cards.yaml, layouts/sheet.yaml, layouts/covers.yaml, layouts/diagrams.yaml]

fields:
  type: {one_of: [Drac, Equipment, Joker], required: true}
  rank: {one_of: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}
  suit: {one_of: [Hearts, Spades, Diamonds, Clubs]}
  race: {one_of: [Assa, Valkaj, Demaneq, Rognik]}
  class: {one_of: [Healer, Striker, Tank, Mage]}
  hp: {kind: number, min: 1, label: HP}
  bonus: {one_of: [Medicine, Attack, Defense, Magic]}
  kind: {one_of: [Potion, Weapon, Shield, Scroll]}
  power: {kind: number, min: 2, max: 10}
  icon: {kind: text, required: true}
  color: text
  text: text

types:
  Joker:
    text: The basic rules give the jokers no role. Leave them out of your first game.

icons:
  hearts: {icon: cards_heart, color: "#c4203a"}
  spades: {icon: cards_spade, color: "#1c1a24"}
  diamonds: {icon: cards_diamond, color: "#c4203a"}
  clubs: {icon: cards_club, color: "#1c1a24"}
  hp: heart_pulse

keywords:
  K.O.: A Drac's fall, or an attack on a side with no Drac. The owner draws {ko_draw} cards, keeps the first {ko_keep} and discards the last.
  magic power: A Mage's Scroll's power, plus {class_bonus}. It decides which spells the Mage can cast.
  Arena: The table between you, where both teams stand.

values:
  minutes: 15 to 20   # an estimate, until the log of plays gives a figure
  hand: 5
  failed_hands: 3       # hands without a Drac before the pack is dealt again
  turn_draw: 1
  team_size: 4
  class_bonus: 1
  ko_draw: 3
  ko_keep: 2
  boost: 3
  sos_look: 5
  counters: 8           # for each player
  gold: "#e2b34c"

  # `ink` is the red or black of an ordinary pack, for the corners; `color` is the element's own.
  suits:
    Hearts:
      element: Healing
      pip: cards_heart
      ink: "#c4203a"
      color: "#c4203a"
      class_icon: hand_heart
      kind_icon: flask_round_bottom
      use: "**Heal:** discard this to heal the Drac that carries it, up to its starting HP. A Healer adds {class_bonus}, and may heal an ally instead."
      slot: Item
      ability: "Potions that it uses restore **{class_bonus} more HP**. It may use its Potion on another Drac in your team."
    Spades:
      element: Attack
      pip: cards_spade
      ink: "#1c1a24"
      color: "#27476e"
      class_icon: sword_cross
      kind_icon: sword
      use: "**Attack** an enemy Drac: +{class_bonus} from a Striker, −{class_bonus} against a Tank. The Drac keeps this Weapon."
      slot: Weapon
      ability: "Its attacks deal **{class_bonus} more damage**. Like any Drac, it needs a Weapon to attack."
    Diamonds:
      element: Defense
      pip: cards_diamond
      ink: "#c4203a"
      color: "#b85c00"
      class_icon: castle
      kind_icon: shield
      use: "Takes damage before its Drac does. Count it down on the gauge. At 0, discard it; the Drac takes the rest."
      slot: Shield
      ability: "Each attack on it deals **{class_bonus} less damage**, whether or not it has a Shield."
    Clubs:
      element: Magic
      pip: cards_club
      ink: "#1c1a24"
      color: "#17694f"
      class_icon: wizard_hat
      kind_icon: script_text
      use: "**Cast:** a Mage discards this for one of the spells above. The list allows for its +{class_bonus} Magic."
      slot: Item
      ability: "Only a Mage casts spells. Its magic power is that of its Scroll **plus {class_bonus}**."

  spells:
    - {name: Boost, power: 3, icon: arm_flex, text: "An ally has +{boost} Attack this turn."}
    - {name: SOS, power: 6, icon: lifebuoy, text: "See your deck's top {sos_look} cards. Take one; shuffle the rest in."}
    - {name: Disintegration, power: 9, icon: creation, text: Destroy one equipment card.}
    - {name: Thunder, power: 11, icon: lightning_bolt, text: Destroy one Drac.}

  assumptions:
    - "**Spell names.** Two spells have two names each. This kit says SOS (also called Reinforce) and Thunder (also called Lightning Strike)."
    - "**Jokers.** They are called optional, but their role is not given. This kit invents none, so leave them out unless you have a rule for them."
    - "**The deal.** The pack is shuffled and split evenly. Failed hands are counted for each player separately. Points decide who starts before experience does; if neither decides, toss a coin."
    - "**Hands.** The starting player does draw on the first turn. A hand may hold any number of cards. A card gained in a Combat Phase waits for your next Strategic Phase."
    - "**Where equipment lies.** The arrangement around a Drac is this kit's own. A slot that has been emptied may be filled again."
    - "**Acting.** Sdrac act in any order, even if just summoned or equipped. A Drac cannot be withdrawn to make room for another. You may waste a Potion or a spell to empty its slot."
    - "**Attacking.** A Drac with no Weapon cannot attack, even if it is a Striker or has a Boost. Any enemy Drac may be the target: a Tank does not guard the others. Damage beyond a K.O. is lost."
    - "**Shields.** The gauge starts at the Shield's power and counts down; nothing repairs it. A Tank's bonus comes off each attack before the Shield takes any, and does not raise the gauge."
    - "**Healing.** A Healer uses only its own Potion, and adds its bonus on itself too."
    - "**Destroying.** Disintegration and Thunder may be aimed at either side of the Arena, and no Shield or bonus stops them. Thunder counts as a K.O."
    - "**No defenders.** Every attack on an empty side is a K.O. of its own, even in the turn when the last Drac there fell."
    - "**A short deck.** The card that a K.O. discards counts as drawn. SOS shows as many cards as are left, up to {sos_look}; taking the only one loses the game."
    - "**A match.** Players agree beforehand how many games to play, and the higher total wins. On a tie, play one more."

formats:
  standard:
    sections:
      main: {says: Both decks are dealt from one pack.}
    rules:
      one-of-each:
        except: {type: Joker}
        per: name
        exactly: 1
        says: The pack holds exactly one of each Drac and each equipment card.
      jokers:
        when: {type: Joker}
        where: {type: Joker}
        per: name
        exactly: 1
        says: The pack holds both jokers or neither, so that it can be dealt in halves.
  first-game:
    extends: standard
    rules:
      jokers: {where: {type: Joker}, max: 0, says: The pack holds no jokers.}
  team:
    sections:
      main: {says: A team is one side of the Arena.}
    rules:
      only-sdrac: {only: {type: Drac}, says: "A team list holds only Sdrac."}
      team-size: {where: {type: Drac}, max: "{{ values.team_size }}", says: "A team has at most {team_size} Sdrac."}
      one-per-class: {per: class, max: 1, says: No two Sdrac in a team share a class.}

pool:
  one-per-corner: {per: [rank, suit], max: 1, says: No two cards share both rank and suit.}
  race-sets-hp: {where: {type: Drac}, per: race, distinct: hp, exactly: 1, says: All Sdrac of a race have the same HP.}
  suit-sets-class: {where: {type: Drac}, per: suit, distinct: class, exactly: 1, says: All Sdrac of a suit have the same class.}
  rank-is-power:
    where: {type: Equipment}
    must: "{{ card.power == card.rank }}"
    says: An equipment card's power is its rank.

decks: [decks/pack.txt]
odds:
  hand: 5
  curve: power
  shuffled: {type: [Drac, Equipment]}   # the jokers have no role, and stay in the box
  wanted:
    "A Drac, so no redraw": {type: Drac}
    A Weapon: {kind: Weapon}
    A Shield: {kind: Shield}
    A Potion: {kind: Potion}
    A Scroll: {kind: Scroll}

questions:
  - Every attack on an empty side is a K.O. of its own. Did that end a game too suddenly?
  - A Drac with no Weapon cannot attack. How often did you have nothing to do?
  - Any Drac may be attacked, and a Tank does not guard the others. Was the Tank worth playing?
  - No Shield stops Thunder or Disintegration. Were they too strong?
  - The jokers have no role in this kit. What would you have them do?

pieces:
  combat-sheet: {name: Combat Sheet, size: half-page landscape, copies: 2}
  damage-counter: {name: Damage counter, kind: token, shape: round, size: 14, copies: 16}

bring:
  - a pencil for the scores
  - if they prefer other counters, coins (1 cent suits an A5 sheet), paper clips or, away from draughts, paper pellets
