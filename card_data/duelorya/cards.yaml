# Every card is a sample, made for this kit.

# Vanguard: stand side by side, stay alive, and break through.
- name: Captain Ilyra Voss
  type: Captain
  faction: Vanguard
  icon: account_tie_hat
  text: |-
    On your turn, each of your Soldiers that is beside another has +1 {attack}.
    **Objective:** Gain 1 {ascension} if you end your turn with 3 or more Soldiers.
  flavor: Nobody holds a line alone.

- name: Scout Drone
  type: Soldier
  faction: Vanguard
  icon: quadcopter
  cost: 1
  attack: 1
  life: 2
  text: "**Free:** Look at the top card of your main deck. You may put it on the bottom."
  flavor: First in, and seldom out.

- name: Grid Trooper
  type: Soldier
  faction: Vanguard
  icon: racing_helmet
  cost: 2
  attack: 2
  life: 3
  text: "**Pay 1 {power}:** Move this Soldier to any empty cell of your Battle Zone."
  flavor: Where there is a gap, there is a trooper.

- name: Field Medic
  type: Soldier
  faction: Vanguard
  icon: medical_bag
  cost: 2
  attack: 1
  life: 4
  text: "**Free:** Repair 2 damage on a Soldier beside this one."
  flavor: Hold still. This is mostly solder.

- name: Aegis Bearer
  type: Soldier
  faction: Vanguard
  icon: shield_account
  cost: 3
  attack: 2
  life: 5
  text: "**Pay 2 {power}:** Give a Shield {shield} to this Soldier or to one beside it."
  flavor: Stand behind me. Closer.

- name: Rail Sniper
  type: Soldier
  faction: Vanguard
  icon: crosshairs_gps
  cost: 3
  attack: 2
  life: 3
  text: "**Pay 1 {power}:** Deal 1 damage to an enemy Soldier."
  flavor: The sound arrives much later.

- name: Jet Lancer
  type: Soldier
  faction: Vanguard
  icon: rocket_launch
  cost: 3
  attack: 3
  life: 3
  text: "**Arrival:** Give a Shield {shield} to this Soldier."
  flavor: Brakes were an optional extra.

- name: Signal Officer
  type: Soldier
  faction: Vanguard
  icon: radio_tower
  cost: 4
  attack: 3
  life: 4
  text: |-
    **Arrival:** Draw a card.
    Soldiers beside this one have +1 {attack}.
  flavor: One voice, eight columns.

- name: Siege Crawler
  type: Soldier
  faction: Vanguard
  icon: tank
  cost: 5
  attack: 5
  life: 6
  text: Whenever this Soldier attacks and destroys a Soldier, deal 2 damage to the enemy Captain.
  flavor: It does not go round things.

- name: Solar Array
  type: Resource
  faction: Vanguard
  icon: solar_power_variant
  power: 1
  text: "**Arrival:** If you have no Soldiers, gain 1 extra {power}."
  flavor: Every campaign begins at dawn.

- name: Targeting Relay
  type: Resource
  faction: Vanguard
  icon: radar
  power: 1
  text: The linked Soldier has +1 {attack}.
  flavor: Left a little. There.

- name: Repair Bay
  type: Resource
  faction: Vanguard
  icon: robot_industrial
  power: 1
  text: At the end of your turn, repair 1 damage on the linked Soldier.
  flavor: Dents out while you wait.

- name: Fusion Core
  type: Resource
  faction: Vanguard
  icon: atom
  power: 2
  needs: 2
  text: Play this only if you already have 2 or more Resources in play.
  flavor: A small star on a short lead.

- name: Overcharge
  type: Event
  faction: Vanguard
  icon: battery_charging_high
  cost: 1
  text: Give +3 {attack} to one of your Soldiers this turn.
  flavor: The red line is only advice.

- name: Deflector Screen
  type: Event
  faction: Vanguard
  icon: shield_sun
  cost: 2
  text: Choose up to 2 of your Soldiers, and give each a Shield {shield}.
  flavor: Light, folded until it is hard.

- name: Supply Drop
  type: Event
  faction: Vanguard
  icon: parachute
  cost: 2
  text: Draw 2 cards.
  flavor: Mind your heads.

- name: Orbital Strike
  type: Event
  faction: Vanguard
  icon: satellite_variant
  cost: 4
  text: Deal 4 damage to an enemy Soldier, and 1 damage to each Soldier beside it.
  flavor: Do not look up.

- name: Aurora Paladin
  type: Ascension
  faction: Vanguard
  icon: shield_sword
  ascension_cost: 2
  attack: 3
  life: 4
  text: "**Arrival:** Repair all damage on the Soldiers beside this one."
  flavor: The night ends where she stands.

- name: Skyhawk Ace
  type: Ascension
  faction: Vanguard
  icon: airplane
  ascension_cost: 3
  attack: 3
  life: 4
  text: This Soldier may attack twice on each of your turns.
  flavor: Coming round for another pass.

- name: Citadel Prime
  type: Ascension
  faction: Vanguard
  icon: space_station
  ascension_cost: 4
  attack: 3
  life: 8
  text: "**Arrival:** Give a Shield {shield} to each of your other Soldiers."
  flavor: The fortress has come to you.

- name: Solar Titan
  type: Ascension
  faction: Vanguard
  icon: robot
  ascension_cost: 5
  attack: 6
  life: 7
  text: "**Arrival:** Your other Soldiers have +2 {attack} this turn."
  flavor: Sunrise, in armour.

# Eclipse: trade Soldiers away, finish off the wounded, and drain the Captain from afar.
- name: Captain Kael Umbra
  type: Captain
  faction: Eclipse
  icon: ninja
  text: |-
    Whenever one of your Soldiers is destroyed, deal 1 damage to the enemy Captain.
    **Objective:** Gain 1 {ascension} if 2 or more enemy Soldiers are destroyed in one turn.
  flavor: Every loss is an investment.

- name: Spark Mite
  type: Soldier
  faction: Eclipse
  icon: bug
  cost: 1
  attack: 1
  life: 1
  text: "**Wreck:** Deal 1 damage to an enemy Soldier."
  flavor: Do not step on it.

- name: Shade Probe
  type: Soldier
  faction: Eclipse
  icon: ufo
  cost: 1
  attack: 1
  life: 2
  text: "**Pay 2 {power}:** Deal 1 damage to the enemy Captain."
  flavor: It has found your frequency.

- name: Void Stalker
  type: Soldier
  faction: Eclipse
  icon: spider
  cost: 2
  attack: 1
  life: 3
  text: This Soldier has +2 {attack} while it attacks a damaged Soldier.
  flavor: It follows the smell of sparks.

- name: Scrap Harvester
  type: Soldier
  faction: Eclipse
  icon: excavator
  cost: 2
  attack: 1
  life: 4
  text: "**Free:** Destroy another of your Soldiers to gain 2 {power}."
  flavor: Friend is a kind of metal.

- name: Phase Wraith
  type: Soldier
  faction: Eclipse
  icon: ghost
  cost: 3
  attack: 3
  life: 2
  text: "**Wreck:** Draw a card."
  flavor: It leaves, but its echo reports back.

- name: Ion Leech
  type: Soldier
  faction: Eclipse
  icon: jellyfish
  cost: 3
  attack: 2
  life: 4
  text: Whenever this Soldier attacks, your Captain regains 1 life.
  flavor: Your batteries taste wonderful.

- name: Gravity Witch
  type: Soldier
  faction: Eclipse
  icon: magnet_on
  cost: 4
  attack: 3
  life: 4
  text: "**Pay 1 {power}:** Give −2 {attack} to an enemy Soldier this turn (not below 0)."
  flavor: Try lifting that rifle now.

- name: Null Reaper
  type: Soldier
  faction: Eclipse
  icon: skull_scan
  cost: 5
  attack: 4
  life: 5
  text: "**Arrival:** Destroy a damaged enemy Soldier."
  flavor: It rounds every fraction down.

- name: Dark Matter Well
  type: Resource
  faction: Eclipse
  icon: weather_hurricane
  power: 1
  text: "**Arrival:** Deal 1 damage to a Soldier or to the enemy Captain."
  flavor: Most of the universe, on tap.

- name: Siphon Spire
  type: Resource
  faction: Eclipse
  icon: transmission_tower
  power: 1
  text: Whenever the linked Soldier is destroyed, draw a card.
  flavor: Last words are data too.

- name: Cloaking Field
  type: Resource
  faction: Eclipse
  icon: eye_off
  power: 1
  text: "**Pay 2 {power}:** Give a Shield {shield} to the linked Soldier."
  flavor: You hit where it used to be.

- name: Caged Singularity
  type: Resource
  faction: Eclipse
  icon: orbit
  power: 2
  text: "**Arrival:** Deal 3 damage to your own Captain."
  flavor: The cage is rated for most of it.

- name: Dark Bargain
  type: Event
  faction: Eclipse
  icon: handshake
  cost: 0
  text: Deal 2 damage to your own Captain, then draw 2 cards.
  flavor: Nobody reads the terms.

- name: Void Bolt
  type: Event
  faction: Eclipse
  icon: flash
  cost: 2
  text: Deal 3 damage to an enemy Soldier, or 2 damage to the enemy Captain.
  flavor: A hole, delivered at speed.

- name: Blackout
  type: Event
  faction: Eclipse
  icon: power_plug_off
  cost: 3
  text: Destroy an enemy Resource.
  flavor: Who turned off the sun?

- name: Meteor Swarm
  type: Event
  faction: Eclipse
  icon: meteor
  cost: 4
  text: Deal 2 damage to each enemy Soldier.
  flavor: How kind of them to line up.

- name: Umbral Assassin
  type: Ascension
  faction: Eclipse
  icon: knife_military
  ascension_cost: 2
  attack: 3
  life: 2
  text: This Soldier takes no damage from a damaged Soldier that it attacks.
  flavor: One cut, where the armour ends.

- name: Revenant Engine
  type: Ascension
  faction: Eclipse
  icon: cog_sync
  ascension_cost: 3
  attack: 3
  life: 5
  text: "**Arrival:** Return a Soldier from your discard pile to your hand. It cannot be an Ascension card."
  flavor: Your service has been extended.

- name: Rift Leviathan
  type: Ascension
  faction: Eclipse
  icon: snake
  ascension_cost: 4
  attack: 5
  life: 6
  text: "**Arrival:** Deal 1 damage to each enemy Soldier."
  flavor: That is only its head.

- name: Black Sun
  type: Ascension
  faction: Eclipse
  icon: brightness_4
  ascension_cost: 5
  attack: 5
  life: 8
  text: At the end of your turn, deal 2 damage to the enemy Captain.
  flavor: It rises once.
