# Every card is a sample, made for this kit.

# Ductors

- name: Aurelia the Consul
  type: Ductor
  side: Sol
  character: Aurelia
  icon: shield_sun
  cost: 1
  attack: 2
  life: 12
  text: The first time in each turn that you arm a Ductor, draw a card.
  flavor: She leads from the front, and the dawn follows.

- name: Cassian the Smith
  type: Ductor
  side: Sol
  character: Cassian
  icon: anvil
  cost: 1
  attack: 1
  life: 10
  text: Cassian has +2 {attack} while he holds a converted Phantouras.
  flavor: Every beast has a blade asleep inside it.

- name: Tullia the Vestal
  type: Ductor
  side: Sol
  character: Tullia
  icon: candelabra_fire
  cost: 1
  attack: 1
  life: 9
  text: In your Terminus phase, heal 1 damage from one of your Phantouras.
  flavor: Seven flames, and not one has ever gone out.

- name: Aurelia the Eclipsed
  type: Ductor
  side: Luna
  character: Aurelia
  icon: shield_moon
  cost: 2
  attack: 3
  life: 10
  text: Once a turn, when one of your Phantouras is defeated, draw a card.
  flavor: She looked too long into the seventh side.

- name: Livia the Seer
  type: Ductor
  side: Luna
  character: Livia
  icon: crystal_ball
  cost: 1
  attack: 1
  life: 9
  text: As your turn begins, look at your deck's top card. You may put it on the bottom.
  flavor: Tomorrow is only a rough draft.

- name: Nerio the Masked
  type: Ductor
  side: Luna
  character: Nerio
  icon: drama_masks
  cost: 1
  attack: 2
  life: 10
  text: When you play a Progressus, heal all damage from it.
  flavor: A new face mends most wounds.

# Basis Phantouras

- name: Canis Custos
  type: Phantouras
  side: Sol
  category: Basis
  basis: Canis Custos
  icon: dog_side
  cost: 1
  attack: 2
  life: 4
  corpus: +1 {attack} while one of your Ductors holds Armes.
  flavor: It guards a door that is no longer there.

- name: Testudo Aenea
  type: Phantouras
  side: Sol
  category: Basis
  basis: Testudo Aenea
  icon: tortoise
  cost: 1
  attack: 1
  life: 5
  corpus: +1 {life} for each Potentia card that it holds.
  flavor: Empires pass. It has barely moved.
  bonus: 1

- name: Equus Solis
  type: Phantouras
  side: Sol
  category: Basis
  basis: Equus Solis
  icon: horse_variant
  cost: 1
  attack: 2
  life: 4
  corpus: +1 {attack} while you have an Area in play.
  flavor: Morning is the dust from its hooves.

- name: Apis Aurea
  type: Phantouras
  side: Sol
  category: Basis
  basis: Apis Aurea
  icon: bee
  cost: 1
  attack: 1
  life: 2
  vis: When you play this, draw a card.
  flavor: It brings news, and a sting.
  bonus: 1

- name: Taurus Ferreus
  type: Phantouras
  side: Sol
  category: Basis
  basis: Taurus Ferreus
  icon: cow
  cost: 2
  attack: 3
  life: 6
  corpus: +1 {attack} while it has damage.
  flavor: Every dent is remembered.
  bonus: 2

- name: Vespertilio
  type: Phantouras
  side: Luna
  category: Basis
  basis: Vespertilio
  icon: bat
  cost: 1
  attack: 2
  life: 3
  corpus: +1 {attack} for each other Vespertilio in your Zona, up to +2.
  flavor: Count them. There are always seven.
  limit: 7

- name: Noctua Sagax
  type: Phantouras
  side: Luna
  category: Basis
  basis: Noctua Sagax
  icon: owl
  cost: 1
  attack: 1
  life: 3
  vis: When you play this, look at your deck's top 2 cards. Take one, and put the other on the bottom.

- name: Serpens Umbrae
  type: Phantouras
  side: Luna
  category: Basis
  basis: Serpens Umbrae
  icon: snake
  cost: 1
  attack: 2
  life: 3
  keyword: Pierce
  flavor: No wall has ever kept out a shadow.

- name: Aranea Textrix
  type: Phantouras
  side: Luna
  category: Basis
  basis: Aranea Textrix
  icon: spider
  cost: 1
  attack: 1
  life: 5
  vis: After an enemy attacks this, deal 1 damage to that enemy.
  bonus: 1

- name: Larva Errans
  type: Phantouras
  side: Luna
  category: Basis
  basis: Larva Errans
  icon: ghost
  cost: 2
  attack: 3
  life: 4
  keyword: Pierce
  vis: When this is defeated, return one of its Potentia to your hand.

# Progressus Phantouras

- name: Cerberus Vigil
  type: Phantouras
  side: Sol
  category: Progressus
  basis: Canis Custos
  icon: dog
  cost: 2
  attack: 4
  life: 7
  vis: After this attacks, deal 1 damage to each of up to 2 enemy Phantouras that it did not attack.

- name: Monoceros
  type: Phantouras
  side: Sol
  category: Progressus
  basis: Equus Solis
  icon: unicorn_variant
  cost: 2
  attack: 4
  life: 6
  keyword: Pierce
  bonus: 4
  flavor: The horn arrives a moment before the light.

- name: Turris Ambulans
  type: Phantouras
  side: Sol
  category: Progressus
  basis: Testudo Aenea
  icon: chess_rook
  cost: 3
  attack: 5
  life: 9
  vis: Enemy Phantouras lose Pierce.
  flavor: Slow to arrive, and slower to leave.

- name: Lamia Regina
  type: Phantouras
  side: Luna
  category: Progressus
  basis: Vespertilio
  icon: chess_queen
  cost: 2
  attack: 4
  life: 6
  corpus: +1 {attack} for each Vespertilio in your Zona.
  vis: After this attacks, heal 1 damage from it.

- name: Strix Nocturna
  type: Phantouras
  side: Luna
  category: Progressus
  basis: Noctua Sagax
  icon: feather
  cost: 2
  attack: 3
  life: 6
  keyword: Pierce
  vis: After this attacks a Ductor, draw a card.

- name: Basiliscus
  type: Phantouras
  side: Luna
  category: Progressus
  basis: Serpens Umbrae
  icon: eye
  cost: 3
  attack: 5
  life: 7
  keyword: Pierce
  vis: When you play this, discard a Potentia from an enemy Phantouras.

# Potentia

- name: Potentia Solis
  type: Potentia
  side: Sol
  icon: white_balance_sunny
  flavor: The first side faces the sun.

- name: Potentia Lunae
  type: Potentia
  side: Luna
  icon: moon_waning_crescent
  flavor: The seventh side faces the night.

- name: Corona Ardens
  type: Potentia
  side: Sol
  icon: fire
  power: 2
  text: The card that holds this has +1 {attack}.
  limit: 2

- name: Stella Cadens
  type: Potentia
  side: Luna
  icon: star_shooting
  text: When you attach this from your hand, draw a card.
  limit: 3

# Armes

- name: Gladius Lucis
  type: Armes
  side: Sol
  icon: sword
  bonus: 2
  flavor: One clean edge, for cutting through illusions.

- name: Scutum Legionis
  type: Armes
  side: Sol
  icon: shield_half_full
  bonus: 1
  text: Attacks deal 1 less damage to this Ductor.

- name: Malleus Titanis
  type: Armes
  side: Sol
  icon: hammer
  bonus: 3
  keyword: Stack
  text: When this Ductor defeats a Phantouras, draw a card.

- name: Arcus Noctis
  type: Armes
  side: Luna
  icon: bow_arrow
  bonus: 1
  text: This Ductor needs 1 less {power} to attack.

# Vis

- name: Augurium
  type: Vis
  icon: bird
  text: "**Play in your Draw phase**, after you draw. Draw 2 more cards."
  flavor: The birds know. They always know.

- name: Fabrica
  type: Vis
  side: Sol
  icon: hammer_wrench
  text: Search your deck for an Armes or Potentia card. Show it, put it in your hand, then shuffle.

- name: Fons Vitae
  type: Vis
  side: Sol
  icon: fountain
  text: Heal 3 damage from one of your Phantouras or Ductors. Draw a card.

- name: Fulmen Iovis
  type: Vis
  side: Sol
  icon: lightning_bolt
  text: Deal 2 damage to each enemy Phantouras.
  limit: 1

- name: Vexillum
  type: Vis
  side: Sol
  icon: flag_variant
  keyword: Lasting
  text: Your Ductors with Armes need 1 less {power} to attack.

- name: Metamorphosis
  type: Vis
  side: Luna
  icon: butterfly
  text: Search your deck for a Phantouras. Show it, put it in your hand, then shuffle.

- name: Revocatio
  type: Vis
  side: Luna
  icon: grave_stone
  text: Return a Basis Phantouras, a Potentia, or one of each from your discard pile to your hand.

- name: Fractura
  type: Vis
  side: Luna
  icon: image_broken_variant
  text: Discard an enemy's Armes, Area or Lasting Vis from play.
  flavor: It was only ever a trick of the light.

- name: Clepsydra
  type: Vis
  side: Luna
  icon: timer_sand
  keyword: Lasting
  text: In your Draw phase, draw 1 more card if you began the turn with an empty hand.

# Areas

- name: Campus Martius
  type: Area
  side: Sol
  icon: stadium_variant
  text: Attacks by Ductors deal **{area_shift} more** damage.
  flavor: Here, leaders settle things in person.

- name: Murus Aeternus
  type: Area
  side: Sol
  icon: castle
  text: Attacks deal **{area_shift} less** damage to Ductors.
  flavor: Seven gates, and all of them shut.

- name: Silva Somniorum
  type: Area
  side: Luna
  icon: forest
  text: Attacks by Ductors deal **{area_shift} less** damage to Phantouras.
  flavor: Steel goes soft among these trees.

- name: Nox Perpetua
  type: Area
  side: Luna
  icon: weather_night
  text: Attacks by Phantouras deal **{area_shift} more** damage to Ductors.
  flavor: No throne feels safe in the dark.
