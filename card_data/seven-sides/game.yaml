kitgen: 1
title: Seven-sideSχ
subtitle: A duel of Ductors and Phantouras for two players
version: "0.2"
credit: Seven-sideSχ and its universe belong to their original creators. This is an unofficial playtest kit.
color: "#3d1f73"
icon: star_four_points
layouts: [layouts/parts.yaml, layouts/cards.yaml, layouts/table.yaml, layouts/covers.yaml]

icons:
  power: art/heptagon.svg
  attack: {icon: sword, color: "#3d1f73"}
  life: {icon: heart, color: "#a3233a"}

keywords: &keywords
  Pierce: May attack Ductors past enemy Phantouras.
  Stack: Put a Phantouras from your Zona under this.
  Lasting: Stays in your Vis space.
  Convert: In your Armes phase, this Phantouras may become Armes with the bonus shown.

values:
  keywords: *keywords   # so that a card prints the meaning that the glossary gives
  minutes: 40 to 60   # an estimate, until the log of plays gives a figure
  hand: &hand 5
  draws: 1
  fewest_ductors: 1
  most_ductors: 3
  smallest_deck: 52
  largest_deck: 80
  most_copies: 4
  most_phantouras: 5
  potentia_a_turn: 2
  armes_a_turn: 2
  first_armes_turn: 2
  most_life: 12
  area_shift: 1
  seats: [I, II, III]
  paint: {night: "#24124a", gold: "#c89b2c", gilt: "#f0c65a", bronze: "#85600c", blood: "#a3233a"}
  # The frames of the two decks. A card with no side is in both.
  sides:
    Sol: {icon: white_balance_sunny, band: "#a8480f", deep: "#54200a", strip: "#f0c65a", ink: "#24124a"}
    Luna: {icon: moon_waning_crescent, band: "#5a32a3", deep: "#24124a", strip: "#24124a", ink: white}
    Both: {icon: theme_light_dark, strip: "#e6e2ec", ink: "#24124a"}

  phases:
    - {name: Draw, icon: cards, text: "Draw {draws} card, or lose if you cannot. Some Vis let you draw more."}
    - {name: Play, icon: paw, text: "Play Basis Phantouras, up to {most_phantouras} in your Zona. Play Progressus, Vis and Area cards."}
    - {name: Potentia, icon: flare, text: "Attach up to {potentia_a_turn} Potentia to your Phantouras or Ductors."}
    - {name: Armes, icon: shield_sword, text: "From your turn {first_armes_turn}: play Armes or convert Phantouras, up to {armes_a_turn} in all."}
    - {name: Praelium, icon: sword_cross, text: "Attack once with each Phantouras and Ductor that has the {power} it needs."}
    - {name: Terminus, icon: timer_sand, text: "Use any abilities that name this phase. Clear all New, Attacked and Used tokens."}

  glossary:
    - {term: Area, sense: area, text: A Vis that raises or lowers damage to Ductors and Phantouras.}
    - {term: Armes, sense: weapons, text: Only Ductors wield them. Some must be stacked on a Phantouras.}
    - {term: Basis, sense: base, text: A Phantouras that goes straight from your hand to your Zona.}
    - {term: Corpus Phantouras, sense: body, text: An inborn ability that raises the creature's own attack or life.}
    - {term: Ductor, sense: leader, text: "A human or other thinking being who summons and commands Phantouras, wields Armes, or both."}
    - {term: Phantosmarium, sense: "", text: "The World of Illusion, where the Phantouras live."}
    - {term: Phantouras, sense: "", text: "A creature, Basis or Progressus. Short for *Phantosmarium Creaturas*."}
    - {term: Potentia, sense: power, text: What an attacker needs in order to strike.}
    - {term: Progressus, sense: advance, text: "An advanced Phantouras, marked with a P."}
    - {term: Tribunalia, sense: seat, text: Where your Ductors sit.}
    - {term: Vis, sense: effect, text: A card whose effect can turn the course of the duel.}
    - {term: Vis Phantouras, sense: power, text: A creature's own effect that can turn the duel.}
    - {term: Zona, sense: zone, text: "Where your Phantouras, Armes, Vis, Area and deck lie."}

  assumptions:
    - "**Cards.** None are published, so every card here is a sample made for this kit."
    - "**Life and damage.** Phantouras and Ductors have attack and life. Damage stays, a target never strikes back, and a card is defeated once its damage reaches its life, even if that is because its life has dropped."
    - "**Potentia costs.** An attacker needs the power shown in its corner, and does not spend it. Sun and moon Potentia power any card. Potentia are discarded with their holder. Cards cost nothing to play."
    - "**Progressus.** One enters play on top of the Basis that it names, if that Basis was in your Zona when the turn began. Potentia and damage carry over."
    - "**Counting.** The limit of {most_phantouras} Phantouras is on those in your Zona, and none leaves by choice but to become Armes. The Armes phase opens on each player's own turn {first_armes_turn}."
    - "**Vis and Area cards** are played in the Play phase, unless they name another. You may have one Lasting Vis and one Area in play. An Area affects both players."
    - "**Armes.** A Ductor holds one at a time. A stacked Phantouras comes from your Zona, and only a Phantouras with a Convert line can convert. Either way, it may be New, it is not defeated, and its Potentia pass to the Ductor. A stacked card does not count as converted."
    - "**Attacks.** Ductors attack in the Praelium too, and need no Armes against a Ductor. Each card may attack once a turn, even on the turn it arrives. Areas change attacks alone."
    - "**Timing.** The player whose turn it is orders effects that happen together, and each happens even if its card has just been defeated. The duel ends the moment that a player's last Ductor is defeated, by any means."
    - "**The start.** The winner of the toss goes first, and draws as usual, but skips their first Praelium. A hand with no Basis is shown, and redrawn in full as often as needed."
    - "**Discards.** Each player has a face-up discard pile. A hand may be of any size. Only a failure to make the turn's first draw loses the game."
    - "**Decks** need a Ductor, and a Basis so that the redraw can end. Seating fewer than {most_ductors} Ductors earns no bonus. Rivals may use the same character."

fields:
  type: {one_of: [Ductor, Phantouras, Potentia, Armes, Vis, Area], required: true}
  category: {one_of: [Basis, Progressus]}
  character: text                  # who a Ductor is, whatever the version
  side: {one_of: [Sol, Luna]}      # its frame; no rule reads it
  basis: text                      # what a Progressus is played on; a Basis repeats its own name, for the deck rule
  cost: {kind: number, min: 0}     # the power needed to attack
  attack: {kind: number, min: 0}
  life: {kind: number, min: 1}
  power: {kind: number, min: 1}    # what a Potentia gives
  bonus: {kind: number, min: 0}    # the attack that Armes, or a converted Phantouras, add
  keyword: {one_of: [Pierce, Stack, Lasting]}
  corpus: text
  vis: text
  text: text
  limit: text                      # copies in a deck: a number, or unlimited
  flavor: text
  icon: text
  color: text
  mark: text                       # the icon of the card's type

types:
  Ductor: {color: "#85600c", mark: crown}
  Phantouras: {mark: paw}
  Potentia: {color: "#c89b2c", mark: flare, power: 1, limit: unlimited}
  Armes: {color: "#a3233a", mark: shield_sword}
  Vis: {color: "#17628f", mark: creation}
  Area: {color: "#2c6b4a", mark: pillar}

formats:
  standard:
    sections:
      tribunalia:
        min: "{{ values.fewest_ductors }}"
        max: "{{ values.most_ductors }}"
        only: {type: Ductor}
        aka: [ductors]
        says: The Tribunalia holds {fewest_ductors} to {most_ductors} Ductors, and nothing else.
      deck:
        min: "{{ values.smallest_deck }}"
        max: "{{ values.largest_deck }}"
        only: {type: [Phantouras, Potentia, Armes, Vis, Area]}
        says: The deck holds {smallest_deck} to {largest_deck} cards, none of them a Ductor.
    rules:
      characters:
        in: tribunalia
        per: character
        max: 1
        says: No character sits on the Tribunalia twice, even in different versions.
      copies:
        in: deck
        per: name
        max: "{{ values.most_copies }}"
        own_limit: limit
        says: The deck holds at most {most_copies} copies of a card and any number of Potentia, unless a card shows its own limit.
      basis:
        in: deck
        where: {category: Basis}
        min: 1
        says: The deck holds at least one Basis Phantouras.
      progressus:
        in: deck
        where: {category: Progressus}
        only: {basis: {shares: {category: Basis}}}
        level: warning
        says: Each Progressus should have its Basis in the deck. The deck is legal without it, but that Progressus can never be played.

pool:
  fighters:
    where: {type: [Ductor, Phantouras]}
    must: "{{ card.cost is defined and card.attack is defined and card.life is defined }}"
    says: Every Ductor and Phantouras has a cost, an attack and a life.
  ductors:
    where: {type: Ductor}
    must: "{{ card.character is defined and card.life | default(0) <= values.most_life }}"
    says: Every Ductor names its character, and its life fits the track on the player sheet.
  categories:
    where: {type: Phantouras}
    must: "{{ card.category == 'Basis' or (card.category == 'Progressus' and card.basis is defined) }}"
    says: Every Phantouras is a Basis, or a Progressus that names its Basis.
  bases:
    where: {category: Progressus}
    only: {basis: {shares: {category: Basis}}}
    says: The Basis that a Progressus names exists, and has its own name in its basis field.

decks:
  - {file: decks/legio-solis.txt, color: "#85600c", icon: white_balance_sunny}
  - {file: decks/umbra-lunae.txt, color: "#3d1f73", icon: moon_waning_crescent}
odds:
  hand: *hand
  wanted:
    "A Basis, so no redraw": {category: Basis}
    A Potentia: {type: Potentia}
    A Progressus: {category: Progressus}
    Armes: {type: Armes}
    A Vis or an Area: {type: [Vis, Area]}

questions:
  - Damage stays, and a target never strikes back. Did attacking ever feel like a risk or a choice?
  - Potentia are not spent by an attack. Did you have too many, or too few?
  - A Progressus must wait a turn for its Basis. How often did you get one into play?
  - Was it worth giving up a Phantouras to convert or stack it?
  - The first player skips one Praelium. Was that enough to make the start fair?

pieces:
  player-sheet: {size: half-page landscape, copies: 2}
  mat: {kind: mat, name: Mat, size: 600x260, copies: 2}
  damage-1:
    {kind: token, name: 1 damage, shape: round, copies: 20, layout: token, with: {value: "1", icon: water, color: "#a3233a"}}
  damage-3:
    {kind: token, name: 3 damage, shape: round, copies: 10, layout: token, with: {value: "3", icon: water, color: "#24124a"}}
  new:
    {kind: token, name: New, shape: round, copies: 5, layout: token, with: {icon: star_four_points, label: NEW, color: "#2c6b4a"}}
  attacked:
    {kind: token, name: Attacked, shape: round, copies: 8, layout: token, with: {icon: sword_cross, label: ATTACKED, color: "#5a32a3"}}
  used:
    {kind: token, name: Used, shape: round, copies: 6, layout: token, with: {icon: check_bold, label: USED, color: "#17628f"}}
  life-marker:
    {kind: token, name: life marker, shape: round, size: 13, copies: 6, layout: token, with: {icon: crown, color: "#f0c65a"}}

bring: [a coin to toss]
