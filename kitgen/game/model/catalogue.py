"""Reads the catalogue of kitgen's printed words for a language, and a game's own `words` over it."""

from functools import cache

from kitgen import limits
from kitgen.diagnostics import Invalid, Place, Problems, closest, listing, quoted, suggest
from kitgen.languages import PLURAL_FORMS, base_language, language_tag
from kitgen.read.source import keys
from kitgen.read.source.values import Map
from kitgen.read.yaml.file import read_template
from kitgen.words import SLOT, Entry, Words

SHIPPED = ("en", "de", "es", "fr", "it", "pl", "pt")
WORDS = keys.named({"anyOf": [keys.SCALAR, {"type": "object", "additionalProperties": keys.SCALAR}]})
_LIST_THEM = 'the manual\'s page "Languages" tells where the entries are listed'


@cache
def catalogue(language: str) -> dict[str, Entry]:
    entries = read_template(f"words/{language}.yaml")
    return {key: _entry(value) for key, value in entries.items()}


@cache
def english() -> Words:
    """For the terminal, whatever the game's language."""
    return Words("en", catalogue("en"))


def read_words(language: str, own: Map, place: Place, problems: Problems) -> Words:
    """`place` is where the language was chosen."""
    tag = language_tag(language) or ""
    shipped = base_language(tag) in SHIPPED
    entries = dict(catalogue(base_language(tag) if shipped else "en"))
    if not shipped and (left := len(entries.keys() - own.keys())):
        which = f"{left} that words: does not give are" if own else "they are"
        message = f"kitgen has no printed words of its own for the language {quoted(language)}, so {which} in English"
        hint = f"give your own in game.yaml, as in words: {{rulebook: …}}; or use {listing(SHIPPED, 'or')}"
        problems.note("language", message, place, hint)
    for key, value in own.items():
        if key not in entries:
            near = closest(key, entries)
            hint = f'did you mean "{near}"?' if near else _LIST_THEM
            problems.error("unknown-word", f"kitgen prints no words called {quoted(key)}", own.key_place(key), hint)
            continue
        with problems.catching(own.place(key)):
            entries[key] = _replacement(key, _entry(value), entries[key])
    return Words(tag or "en", entries)


def _entry(value: object) -> Entry:
    given = value if isinstance(value, dict) else {"other": value}
    forms = {form: keys.TEXT.read(text) for form, text in given.items()}
    for form, text in forms.items():
        limits.enforce(len(text), limits.WORD_CHARACTERS, "characters in an entry under words")
        if form not in PLURAL_FORMS and not form.isdecimal():
            raise Invalid(f"{quoted(form)} is not a plural form", suggest(form, PLURAL_FORMS))
    if "other" not in forms:
        raise Invalid('plural forms need one called "other"', 'write {one: "{count} card", other: "{count} cards"}')
    slots = {slot for text in forms.values() for slot in SLOT.findall(text)}
    return Entry(forms, frozenset(slots | {"count"} if len(forms) > 1 else slots))


def _replacement(key: str, own: Entry, usual: Entry) -> Entry:
    """The English entry names every slot that is filled, of which a translation may need fewer."""
    slots = usual.slots if own.slots <= usual.slots else catalogue("en")[key].slots
    if unknown := sorted(own.slots - slots):
        hint = f"it has {listing(f'{{{slot}}}' for slot in sorted(slots))}" if slots else "write plain text"
        raise Invalid(f"{quoted(key)} has no slot {{{unknown[0]}}}", hint)
    if any(text.count(f"{{{slot}}}") > 1 for text in own.forms.values() for slot in slots - {"count"}):
        # Entries fill one another's slots, so repeats would multiply without bound.
        raise Invalid(f"{quoted(key)} repeats a slot", "use each slot once")
    return Entry(own.forms, slots)
