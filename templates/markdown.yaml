# The words that the reader of Markdown knows. Each list is in small letters, with spaces between its words.

# The kinds of call-out that have a title in words/, each with the names that `> [!NAME]` may use.
callouts:
  note: note info
  tip: tip hint
  important: important
  example: example
  warning: warning attention
  caution: caution danger

words:
  callout_classes: admonition alert callout caution danger example hint important info note notice sidebar tip warning
  icon_classes: emoji icon inline
  # Descriptions that editors give a picture by themselves, as regular expressions.
  no_caption: image\d* img alt.text
  # Blocks of code that other programs show as a picture.
  drawn_by_others: math mermaid
  # Attributes that need no value. Any other bare word shows that this is a sentence, as in `if a<b and c>d`.
  flags: checked disabled hidden markdown multiple nowrap open readonly reversed selected toc

tags:
  groups: address article aside body center dd details div dl dt fieldset figcaption figure footer form header html
    legend main nav p section summary caption template
  # These only arrange a table's rows, or hold what a browser alone needs.
  unseen: thead tbody tfoot colgroup col head meta link source input wbr
  bold: b strong mark th dt summary legend caption
  italic: i em cite dfn var figcaption
  mono: code kbd samp tt
  other_styles: u ins s del strike sup sub
  plain: a abbr bdi big button font label nobr option picture q select small span time title
  never_closed: br col hr img input link meta source wbr
  often_left_open: center dd div dt li ol p td th tr ul
