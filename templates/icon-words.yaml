# Words that games use, for each built-in icon. They work as {damage}, and give a column of figures its icon.
# In a text, an icon's own name wins, as with {gold}. Words are in lower case, without accents.

# Fighting
sword: attack atk damage dmg att melee offense offence weapon blade attaque angriff ataque attacco atak
flash: hit hits harm degats schaden dano danno obrazenia
arm_flex: strength str might muscle force kraft starke fuerza forza sila
sword_cross: combat fight battle duel war military conflict
shield: defense defence def armor armour block guard protection ward verteidigung defensa difesa obrona
shield_half_full: resistance resist durability toughness
bow_arrow: ranged archer archery shoot
bullseye_arrow: range reach accuracy aim precision portee reichweite alcance zasieg
ammunition: ammo
heart: life lives health hp hitpoints hit_points vitality vie pv leben vida vita zycie zdrowie
heart_plus: heal healing regen regeneration
heart_broken: wound wounds injury
skull: death dead kill undead destroy doom
bottle_tonic_skull: poison venom toxic
water_alert: bleed blood
run_fast: speed spd move movement haste agility dexterity dex vitesse velocidad tempo
shoe_print: step steps travel distance
timer_sand: time duration turns delay cooldown initiative
incognito: stealth hidden secret spy intrigue
alert: threat danger risk hazard
alert_octagon: trap curse

# Magic and mind
water: mana mp
auto_fix: magic spell sorcery arcane magie magia zauber
lightning_bolt: energy action actions ap charge stamina lightning electricity energie energia
brain: intelligence int intellect wisdom wis knowledge mind sanity psychic
eye: perception sight vision scout reveal insight
hands_pray: faith devotion piety religion
ghost: spirit soul fear horror
clover: luck fortune chance
emoticon_happy: happiness morale joy mood fun
account_voice: charisma cha diplomacy social persuasion
bottle_tonic: potion elixir
flask: science research alchemy

# Scores and money
star: victory victory_points victory_point vp point points pts score prestige punkte puntos punti punkty
trophy: win fame glory renown honor honour reputation
crown: influence leader royal authority loyalty
circle_multiple: coin coins money gold credit credits income wealth price pay geld dinero oro monete zloto $ € £
treasure_chest: treasure loot reward booty
cart: buy buys purchase market trade
chevron_triple_up: level lvl tier experience xp exp upgrade rank

# Goods
forest: wood lumber timber bois holz madera legno drewno
cube: brick bricks clay stone rock ore resource resources goods material materials pierre stein piedra
anvil: iron metal steel forge craft
barley: grain wheat crops harvest
food_drumstick: meat hunger ration rations supplies
sheep: wool
cow: cattle livestock
diamond_stone: gem gems crystal crystals jewel
barrel: rum
gas_station: plasma petrol
rhombus_split: cloth silk
factory: industry production
recycle: scrap salvage
hard_hat: worker workers labor labour
account_group: population people crew citizens followers
castle: building buildings fortress stronghold

# The world
fire: flame burn heat
snowflake: ice frost cold freeze
weather_windy: air wind
leaf: plant
white_balance_sunny: sun day light
weather_night: moon night dark darkness shadow
paw: beast creature animal monster
sail_boat: ship naval navy
compass: explore exploration
script_text: quest mission scroll

# At the table
cards_playing: draw
cards: deck
hand_back_right: hand
tray_arrow_down: discard
rotate_right: tap exhaust
rotate_left: untap ready
dice_5: die dice roll
account: player hero ally
account_alert: opponent enemy
autorenew: round reroll
flag_checkered: goal objective finish
