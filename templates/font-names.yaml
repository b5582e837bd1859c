# What the name of a font says of it, in lower case.

# For a font that an SVG names and the game lacks: the first built-in family with a match. These are regular expressions.
like:
  condensed: narrow condensed compressed oswald impact bebas
  body: sans(?!.*mono) gothic grotes arial helvetica
  mono: mono(?!type) courier consolas menlo (?<!uni)code
  serif: serif times georgia garamond palatino baskerville caslon minion cambria antiqua roman cinzel trajan

# Of the computer's own font files, those that start so are tried first. Each has so many characters that it may
# serve a whole text.
preferred: [
  dejavusans., notosanscjk, sourcehansans, wqy, seguisym, msyh., yugothr, malgun., hiragino sans, arial unicode,
  notosans,
]
# Those with one of these in their names are tried last.
styles: [bold, italic, oblique, light, thin, black, medium, mono]
