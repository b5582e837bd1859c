# The Summoner's three summons. Their shared actions are `values.summon_actions` in game.yaml.
# `powers` here is what each summon adds to an action, which `card` names.

- name: Lightning
  type: Summon
  copies: 0
  colour: Blue
  icon: weather_lightning
  passive: Lightning has no HP and cannot be targeted.
  text: You play Red 3 and choose Assist, so the next player takes 1D6 and 4 more. Later you play Blue 8 and choose Ability, so Shock & Draw hits for 2D6+3 and 4 more.
  powers:
    - {card: Ability, text: The ability's damage is +4.}
    - {card: Assist, text: Your attack deals +4 damage.}

- name: Stone
  type: Summon
  copies: 0
  colour: Blue
  hp: 75
  icon: terrain
  passive: Whenever you take damage, 50% of it goes to Stone instead.
  powers:
    - {card: Assist, text: Stone cannot Assist.}

- name: Lizard
  type: Summon
  copies: 0
  colour: Blue
  hp: 75
  icon: snake
  passive: Lizard heals you whenever it uses an Ability or Assists.
  powers:
    - {card: Ability, text: You heal 1D6.}
    - {card: Assist, text: You heal 1D6.}
