# How the preview words the exports. The targets, and the choices that each takes, are those of kitgen export.

# One that `stays` names its files by their place, so it is written to a folder that is kept.
targets:
  png:
    title: Images
    about: A picture of each card and piece, for a print shop, an online table or the web.
  tts:
    title: Tabletop Simulator
    about: Each deck, and the whole game, as saved objects.
    stays: true
  press:
    title: PDF for a print shop
    about: One card a page, with bleed, and the backs in a second file.
  cockatrice:
    title: Cockatrice
    about: A custom set with its pictures, and each deck.

# `blank` is what stands there while nothing is given. One that `excludes` another is given in its place.
choices:
  preset:
    label: Print shop
    help: Gives the images the size and bleed that this shop asks for.
    blank: None
    names: {gamecrafter: The Game Crafter, makeplayingcards: MakePlayingCards}
    excludes: grid
  grid:
    label: Sheets of cards
    help: For Screentop and Tabletop Playground. Give the columns and rows, such as 10x7.
    blank: One card to an image
    suggestions: [10x7, 7x5, 5x4, 3x3]
    excludes: preset
  base_url:
    label: Web address
    help: Only if you will put the images on a web site of your own.
    blank: On this computer
  dpi:
    label: Resolution
    help: In dots to the inch. 300 is for printing, and 150 is enough for a screen.
    blank: "300"
    suggestions: ["150", "300", "600"]
  marks:
    label: Revision marks
    help: The four characters in each card's footer. Leave them off for the finished game.
