# The icon and the colour of a piece that has none of its own, by the first word of its name that is here.
icons:
  crown: first start starting leader king queen
  flash: damage hit hits wound wounds
  heart: life health hp heal
  shield: shield shields armor armour defense defence
  circle_multiple: coin coins gold money credit credits
  star: vp victory point points score
  skull: poison death doom
  alert: threat danger alarm
  timer_sand: round turn time
  account: hero player pawn
  pine_tree: forest wood woods lumber
  waves: water sea lake river ocean
  terrain: mountain mountains hill hills
  barley: field fields wheat grain
  home: village town house

colors:
  red: damage hit hits wound wounds life health hp threat danger
  blue: shield shields armor armour defense defence sea lake river ocean
  gold: first start starting coin coins money vp victory field fields wheat grain desert
  green: poison heal wood woods
  grey: stone ore mountain mountains
