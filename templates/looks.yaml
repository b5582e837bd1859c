# How the built-in card colours and marks what it is given. Words are in lower case, without accents.
colors: ["#b5342c", "#1f5fae", "#23803f", "#6b3fa0", "#c25e14", "#12797c", "#a82a78", "#7a5230", "#4a5a70", "#6c7a14", "#3b3f9e", "#96700a"]

# For a type that has none of the words below.
plain_icons: [rhombus, hexagon, star_four_points, triangle, circle_double, pentagon, flower, square_rounded, octagram, asterisk, shape, cards_playing]

type_icons:
  paw: creature beast monster animal kreatur criatura creatura potwor
  sword_cross: unit soldier warrior troop minion fighter soldat einheit unidad jednostka combat
  sword: weapon attack arme waffe arma bron
  shield: armor armour defense defence shield armure rustung ice
  auto_fix: spell sorcery magic sort zauber hechizo incantesimo zaklecie
  lightning_bolt: instant action reaction trick aktion accion azione akcja operation
  calendar_star: event evenement ereignis evento wydarzenie zdarzenie
  bag_personal: item equipment gear objet gegenstand objeto oggetto ekwipunek przedmiot hardware
  diamond_stone: artifact artefact relic treasure resource ressource recurso asset
  image_filter_hdr: land location place terrain lieu ort lugar miejsce
  crown: hero leader commander champion captain heros held heroe eroe bohater identity planeswalker
  account: character ally person worker personnage personaje personaggio postac
  castle: building structure facility architecture gebaude edificio budynek
  factory: factory
  creation: enchantment aura blessing
  flask: potion trank pocion
  script_text: quest mission agenda objective rule regle
  alert_octagon: trap hazard curse piege falle trampa
  arrow_up_bold_circle: upgrade postep
  code_braces: program
  rocket: ship vehicle

stat_icons:
  sword: attack atk power strength damage dmg attaque force angriff ataque attacco atak sila
  heart: life health hp toughness vie pv leben vida vita zycie zdrowie
  shield: defense defence def armor armour shield verteidigung defensa difesa obrona loyalty
  run_fast: speed move movement vitesse
  star: points vp score victory_points
  bullseye_arrow: range
  circle_multiple: gold coins income
