# Each card starts with "- name:". A spreadsheet called cards.xlsx or cards.csv can take this file's place.
# Text knows **bold**, *italic*, and {name} for a value or an icon.

- name: Raid Captain
  type: Hero
  icon: pirate
  text: The first Unit that you play each turn may attack at once.

- name: Old Warden
  type: Hero
  icon: shield_crown
  text: "**Once a turn**, pay 2 {coin}: gain 1 life, up to {life}."   # the quotes are for the * and the ": "

- name: Scout
  type: Unit
  cost: 1
  attack: 1
  health: 1
  icon: binoculars
  text: When you play this, look at the top card of your deck.
  # art: art/scout.png    # a picture in your game's folder takes the icon's place

- name: Shield Bearer
  type: Unit
  cost: 2
  attack: 1
  health: 4
  icon: shield_account
  text: "**Guard.** Enemies must attack this first."

- name: Axe Thrower
  type: Unit
  cost: 3
  attack: 3
  health: 2
  icon: axe_battle
  text: When you play this, deal 1 damage to a Unit.

- name: Hill Giant
  type: Unit
  cost: 5
  attack: 5
  health: 5
  icon: image_filter_hdr
  flavor: We camped on him twice before anyone noticed.

- name: Fireball
  type: Spell
  cost: 3
  icon: fire
  text: Deal 3 damage to a Unit or a player.

- name: Second Wind
  type: Spell
  cost: 2
  icon: weather_windy
  text: |                 # a "|" keeps the lines below as they are
    Gain 2 life.
    Draw a card.
