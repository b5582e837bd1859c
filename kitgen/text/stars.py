"""What shows that a star is a sign, on cards and in documents alike. Each is a piece of a pattern."""

# A star beside a letter of these alphabets is inside a word. Other scripts join small words on, or have no spaces.
LETTER = "0-9A-Za-zÀ-ɏͰ-ӿ"
INNER_STAR = rf"(?<=[{LETTER}])\\?\*(?=[{LETTER}])"
WIDE_OPENING, WIDE_CLOSING = "（「『【〔［〈《", "）」』】〕］〉》"
_PAIRS = ("()", "[]", '""', "''", "“”", "‘’", "„“", "«»", *zip(WIDE_OPENING, WIDE_CLOSING, strict=True))
# Alone between brackets or quotation marks.
QUOTED_STAR = "|".join(rf"(?<=\{left})\*(?=\{right})" for left, right in _PAIRS)
# Hebrew, Arabic, Indian scripts and Korean: they join small words on, but do have spaces.
_JOINING = r"[\u0590-\u0dff가-힣]"
# Two that do the same job, so that the second does not end what the first began.
USED_ALIKE = (
    r"\*(?:(?:(?<=[\w)）]\*)|(?<=[\w)）] \*))[(（「【][^*]*[^\s*]\*(?=[(（「【])"  # 2 *(X+1) and Y*(Z+1)
    r"|\d+[,;]? [^*]*\*(?=\d)"  # wood *2, gold*1
    r"|[+\-−]\d+/\*(?=[+\-−]\d)"  # *+1/*+1
    r"|(?<=[%％)）]\*)\w[^*]*[%％)）]\*(?=\w)"  # 5%*ATK + 2%*DEF
    rf"|(?<={_JOINING}\*){_JOINING}[^* ]* [^*]*{_JOINING}\*(?={_JOINING}))"  # from inside one word to inside another
)
