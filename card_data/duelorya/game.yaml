kitgen: 1
title: Duelorya
subtitle: Two Captains. One Holo-Grid.
version: "0.2"
credit: Duelorya is the work of its original creators. This is an unofficial playtest kit, and its cards are samples.
color: "#14285a"
icon: hexagon_multiple
card_size: standard
layouts: [layouts/parts.yaml, layouts/cards.yaml, layouts/table.yaml, layouts/covers.yaml]

keywords:
  Arrival: Happens once, as you play or summon the card.
  Wreck: Happens when the Soldier is destroyed, on either player's turn.
  Free: An ability to use once a turn, in your Command step, at no cost.
  Pay: An ability to use once a turn, in your Command step, for the {power} shown.
  Objective: Meet it to gain the {ascension} shown, at most once a turn, yours or your rival's.
  Shield: A token {shield}. When its Soldier would next take any damage, remove the token instead. A Soldier holds one at most.
  repair: Take that much damage off a Soldier.
  damaged: With at least 1 damage on it.
  beside: In the next cell to the left or right, in the same row.
  linked: Your Soldier in the cell directly in front of this Resource.

values:
  minutes: 20 to 40   # an estimate, until the log of plays gives a figure
  captain_life: 20
  opening_hand: &opening_hand 7
  hand_limit: 7
  main_deck: 25
  extra_deck: 4
  grid_columns: 8
  grid_rows: 4
  resources_per_turn: 1
  bounty: 1                # Ascension Spheres for each enemy card destroyed
  palette:
    navy: "#14285a"
    cyan: "#19c3e6"
    power: "#087fa8"
    ascension: "#7136b8"
    attack: "#c8372d"
    life: "#1c7f4e"
    resource: "#0b7d72"
    event: "#c9560c"
    gold: "#f2bf3c"
    muted: "#566178"
  # Each faction's frame. Eclipse has dark pictures, so that a grey printer tells the decks apart too.
  factions:
    Vanguard: {band: "#14285a", glow: "#19c3e6", dark: false}
    Eclipse: {band: "#5c1140", glow: "#f5799f", dark: true}
  # The turn, for the player sheet, the reference and the rulebook.
  turn:
    - "**Charge.** Gain the {power} shown on each of your Resources."
    - "**Draw.** Draw a card, except on the game's very first turn."
    - "**Build.** You may play {resources_per_turn} Resource. Gain its {power} at once."
    - "**Deploy.** Spend {power} on Soldiers, and {ascension} on Ascension cards."
    - "**Command.** Play Events; use each ability once at most."
    - "**Attack.** Each of your Soldiers may attack once."
    - "**End.** Your {power} drop to 0. Clear Attacked and Used tokens. Discard down to {hand_limit} cards."
  assumptions:
    - "**Resources.** You may play {resources_per_turn} Resource card a turn. It costs nothing, and gives its Power Spheres at once, then at the start of each of your own turns."
    - "**Order of play.** You may mix Deploy and Command. Ascension cards are summoned in Deploy. You take no actions on your rival's turn."
    - "**Abilities.** The limit of one use a turn holds for each Free or Pay ability on each card, Captains and Resources included."
    - "**New Soldiers** may attack and use abilities on the turn they arrive, even the first."
    - "**Cells.** A cell holds one card, which stays there unless a card moves it. Any card needs an empty cell, even an Event. Columns do not limit attacks."
    - "**Captains** lose life equal to an attacker's Attack, do not strike back, and never have more than {captain_life} life."
    - "**The hand limit** is checked at the end of your own turn. There is no redraw of an opening hand."
    - "**Ascension Spheres.** An enemy Soldier earns you {bounty} however it is destroyed, even by its owner. So does an enemy Resource. Captains set the objectives."
    - "**The extra deck** lies face down, but its owner may look and choose freely."
    - "**Discards.** Spent Events and all destroyed cards go to their owner's discard pile."
    - "**Timing.** The player whose turn it is orders effects that happen together; each card's owner makes its choices. The game ends the moment that a Captain reaches 0. If both Captains reach 0 at once, the game is drawn."
    - "**Fights.** Check who is damaged as the attack begins. A Soldier that falls still does what its attack sets off. A Shield stops one whole blow, but not a card that says destroy; 0 damage does not use it up."
    - "**Changes for this turn** reach only the Soldiers already in play. Add bonuses before penalties. A Soldier that moves keeps these changes and its tokens."
    - "**An empty deck** does not lose the game: you play on without drawing. If neither player can win, the game is drawn."
    - "**The cards,** factions and card words are samples. Decks have no limit on copies."

icons:
  power: {icon: lightning_bolt_circle, color: "#087fa8"}
  ascension: {icon: star_four_points, color: "#7136b8"}
  attack: {icon: sword_cross, color: "#c8372d"}
  life: {icon: heart, color: "#1c7f4e"}
  shield: {icon: shield_half_full, color: "#14285a"}
  vanguard: chevron_triple_up
  eclipse: moon_waning_crescent

fields:
  type: {one_of: [Captain, Soldier, Resource, Event, Ascension], required: true}
  faction: {one_of: [Vanguard, Eclipse], required: true}
  cost: {kind: number, min: 0}             # in Power Spheres
  ascension_cost: {kind: number, min: 1}   # in Ascension Spheres
  power: {kind: number, min: 1}            # the Power Spheres that a Resource gives
  needs: {kind: number, min: 1}            # the Resources that must be in play before this one
  attack: {kind: number, min: 0}
  life: {kind: number, min: 1}
  text: text
  flavor: text
  icon: {kind: text, required: true}

types:
  Resource: {color: "#0b7d72"}
  Event: {color: "#c9560c"}
  Ascension: {color: "#7136b8"}

formats:
  standard:
    sections:
      captain:
        exactly: 1
        only: {type: Captain}
        says: A deck has exactly one Captain, kept apart from its other cards.
      main:
        exactly: "{{ values.main_deck }}"
        only: {type: [Soldier, Resource, Event]}
        says: The main deck holds exactly {main_deck} cards, all of them Soldiers, Resources or Events.
      extra:
        max: "{{ values.extra_deck }}"
        only: {type: Ascension}
        says: The extra deck holds up to {extra_deck} Ascension cards, and nothing else.

decks:
  - {file: decks/vanguard.txt, color: "#14285a", icon: chevron_triple_up}
  - {file: decks/eclipse.txt, color: "#5c1140", icon: moon_waning_crescent}
odds:
  hand: *opening_hand
  wanted:
    A Resource to play first: {type: Resource, needs: ""}
    A Soldier that costs 1 or 2: {type: Soldier, cost: {max: 2}}
    Any Soldier: {type: Soldier}
    An Event: {type: Event}

questions:
  - You may play one Resource a turn, and never redraw a hand. How often were you stuck without Power Spheres?
  - Soldiers may attack as they arrive, even on the first turn. Did that favour the starting player?
  - Did Ascension Spheres come too fast or too slowly? On which turn did you first summon?
  - Columns do not limit attacks. Did it matter where you put your cards?
  - Did a deck run out? Should that have lost the game?

pieces:
  # Four portrait pages of A4 or Letter, of two columns each.
  mat: {kind: mat, name: Holo-Grid mat, size: 650x260, copies: 2}
  player-sheet: {name: Player sheet, size: half-page landscape, copies: 2}
  damage-1:
    {kind: token, name: 1 damage, shape: round, copies: 20, layout: token, with: {value: "1", label: DAMAGE, color: "#c8372d"}}
  damage-3:
    {kind: token, name: 3 damage, shape: round, copies: 8, layout: token, with: {value: "3", label: DAMAGE, color: "#7d1a16"}}
  shield:
    {kind: token, name: Shield, shape: round, copies: 8, layout: token, with: {icon: shield_half_full, label: SHIELD, color: "#14285a"}}
  attacked:
    {kind: token, name: Attacked, shape: round, copies: 10, layout: token, with: {icon: sword_cross, label: ATTACKED, color: "#566178"}}
  used:
    {kind: token, name: Used, shape: round, copies: 12, layout: token, with: {icon: check_bold, label: USED, color: "#f2bf3c"}}
  life-marker:
    {kind: token, name: Captain's life, shape: round, copies: 2, layout: token, with: {icon: heart, label: LIFE, color: "#1c7f4e"}}
  power-marker:
    {kind: token, name: Power Sphere, shape: round, size: 13, copies: 4, layout: token, with: {icon: lightning_bolt, color: "#087fa8"}}
  ascension-marker:
    {kind: token, name: Ascension Sphere, shape: round, size: 13, copies: 4, layout: token, with: {icon: star_four_points, color: "#7136b8"}}

bring: [a coin to toss]
