# What the reader of Word and LibreOffice documents knows. Names and words are regular expressions, in small letters.

# The built-in styles that say what a paragraph is.
styles:
  title: title
  subtitle: subtitle
  quote: (intense )?quote|quotations|block text
  caption: caption
  contents: toc \d+|toc heading|contents \d+|contents heading

# What stands above a table of contents.
contents: (table of )?contents?|index|inhalt(sverzeichnis)?|sommaire|table des matières|[ií]ndice|contenidos?|sommario|sumário|inhoud(sopgave)?|spis treści|содержание|оглавление|目次|目录

# The colours of Word's highlighter.
highlights: {
  black: "#000000", white: "#ffffff", red: "#ff0000", green: "#00ff00", blue: "#0000ff", yellow: "#ffff00",
  cyan: "#00ffff", magenta: "#ff00ff", darkRed: "#800000", darkGreen: "#008000", darkBlue: "#000080",
  darkYellow: "#808000", darkCyan: "#008080", darkMagenta: "#800080", darkGray: "#808080", lightGray: "#c0c0c0"}

fixed_width: .*\b(courier|consolas|mono|menlo|monaco|console)\b.*

# The usual signs of symbol fonts: each is its code in the font, and then the character that it shows.
signs:
  symbol: >-
    21! 23# 25% 26& 28( 29) 2A* 2B+ 2C, 2D− 2E. 2F/ 300 311 322 333 344 355 366 377 388 399 3A: 3B; 3C< 3D= 3E> 3F?
    44Δ 53Σ 57Ω 5B[ 5D] 61α 62β 64δ 65ε 67γ 6Cλ 6Dμ 70π 73σ 77ω A3≤ A5∞ A7♣ A8♦ A9♥ AA♠ AB↔ AC← AD↑ AE→ AF↓ B0° B1± B3≥
    B4× B7• B8÷ B9≠ BB≈ BC… BE— D7· DB⇔ DC⇐ DE⇒ E0◊
  wingdings: >-
    4A☺ 4B😐 4C☹ 4E☠ 6C● 6E■ 6F☐ 70☐ 71☐ 72☐ 75◆ 76❖ 77◆ 81① 82② 83③ 84④ 85⑤ 86⑥ 87⑦ 88⑧ 89⑨ 9F• A1○ A7▪ A8☐ AB★ D8➢
    DF← E0→ E1↑ E2↓ E7← E8→ E9↑ EA↓ EF⇐ F0⇒ F3⇔ FB✗ FC✓ FD☒ FE☑
  wingdings 2: 4F✗ 50✓ 52☑ 54☒ A3☐
  wingdings 3: ""
  webdings: ""
