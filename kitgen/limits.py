"""How much kitgen accepts. Each figure is far above real use, and stops a runaway file early."""

from kitgen.diagnostics import Invalid

FILE_BYTES = 50_000_000
TEMPLATE_BYTES = 500_000
RECORD_BYTES = 500_000_000
DECK_LIST_BYTES = 1_000_000
STRANGE_LINES = 500
CARDS = 200_000
FORMATS = 200
KEYWORDS = 1_000
DECKS = 1_000
DEALT_CARDS = 2_000
DEAL_STEPS = 400_000
PIECES = 2_000
COPIES_OF_A_CARD = 10_000
COPIES = 250_000
ODDS_ROWS = 20
CARDS_DRAWN = 1_000
PAGES = 30_000
NESTING = 40
VALUES = 2_500_000
ALIASED_VALUES = 500_000
TEXT_CHARACTERS = 20_000
WORD_CHARACTERS = 500
UNPACKED_BYTES = 100_000_000
WORKBOOK_BYTES = 1_000_000_000
WORKBOOK_PICTURES = 20_000
CELLS = 5_000_000
CONTINUED_CARDS = 20
TABLES = 2_000
CARD_FILES = 20_000
COLUMNS = 1_000
XML_ELEMENTS = 1_000_000
SVG_ELEMENTS = 20_000
SVG_SECONDS = 60
SVG_MEMORY = 4_000_000_000
IMAGE_BYTES = 200_000_000
IMAGE_PIXELS = 80_000_000
PIECE_MM = 2_000
LAYOUT_ELEMENTS = 20_000
TEMPLATE_STEPS = 1_000_000
TEMPLATE_OUTPUT = 1_000_000
DOCUMENT_LINES = 20_000
FIGURES = 500
PLAYS = 100_000
PLAYERS = 12
VERSIONS = 2_000
QUESTIONS = 50
BLANKS = 1_000
CARD_COMPARISONS = 5_000_000


def exceeded(what: str, limit: int, hint: str = "") -> Invalid:
    return Invalid(f"this is past the limit of {limit:,} {what}", hint or "split it or make it smaller", "limit")


def enforce(amount: float, limit: int, what: str, hint: str = "") -> None:
    if amount > limit:
        raise exceeded(what, limit, hint)
