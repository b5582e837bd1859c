# How the built-in designs colour and mark what they are given. Words are in lower case, without accents.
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

suit_icons:
  fire: fire feu feuer fuego fuoco fogo ogien
  water: water eau wasser agua acqua woda
  terrain: earth terre erde tierra terra ziemia hill mountain
  weather_windy: air wind vent luft aire aria powietrze
  leaf: nature forest plant grass foret wald bosque
  skull: death undead shadow
  white_balance_sunny: light sun divine
  cards_heart: heart coeur herz corazon corazones cuori
  cards_spade: spade pique pik pica picche
  cards_club: club trefle kreuz trebol treboles fiori
  cards_diamond: diamond carreau karo diamante quadri
  pillar: history histoire geschichte historia storia
  earth: geography geographie geografia travel
  flask: science wissenschaft ciencia scienza nauka
  basketball: sport deporte
  music: music musique musik musica muzyka
  palette: art kunst arte sztuka culture
  movie_open: film movie cinema entertainment
  book_open_variant: literature book
  silverware_fork_knife: food cooking
  help_circle: question prompt quiz
  message_text: answer

# A type, suit or faction with one of these words takes the colour.
color_words:
  red: red rouge rojo roja rojas rot rosso rossa vermelho vermelha czerwony czerwona rood красныи hearts diamonds coeur carreau herz karo fire
  blue: blue bleu bleue azul blau blu niebieski niebieska blauw синии water
  green: green vert verte verde verdes grun zielony zielona groen зеленыи nature forest
  yellow: yellow jaune amarillo amarilla gelb giallo gialla amarelo amarela zolty zolta geel желтыи
  orange: orange naranja arancione laranja pomaranczowy oranje
  purple: purple violet violette morado morada lila viola roxo roxa fioletowy paars
  pink: pink rosa rozowy roze
  brown: brown marron braun marrone marrom brazowy bruin earth
  grey: grey gray gris grau grigio cinza szary grijs colorless colourless
  black: black noir noire negro negra schwarz nero nera preto preta czarny czarna zwart черныи spades clubs pique trefle pik kreuz
  silver: white blanc blanche blanco blanca weiss bianco bianca branco branca bialy biala wit белыи
