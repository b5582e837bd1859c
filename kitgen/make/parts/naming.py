"""What the players of a game read for its fields, sections, formats and deck problems, in its language."""

from functools import partial
from pathlib import PurePath

from kitgen.game.model.decks import Deck
from kitgen.game.model.game import Game
from kitgen.game.rules import describe
from kitgen.game.rules.verdict import Finding
from kitgen.read.source.values import field_name


def describer(game: Game) -> describe.Describer:
    return describe.Describer(game.words, partial(field_label, game), game.edition.value)


def field_label(game: Game, name: str) -> str:
    """Rules know a column `Coût` as `cost`, which only an English kit may print."""
    if game.words.is_english:
        return describe.words(name)
    label = game.pool.labels.get(name, name)
    # In another language than the header's, the catalogue's word for a role is nearer than the header.
    usual = f"field_{field_name(label) if game.edition.is_own or field_name(label) not in game.pool.twins else name}"
    return game.words(usual) if usual in game.words.entries else label.replace("_", " ")


def column_label(game: Game, name: str) -> str:
    """As the designer's table has it, where that is another word than the field's name."""
    usual, header = field_label(game, name), game.pool.labels.get(name, name)
    return header if game.words.is_english and describe.words(header).lower() != usual else usual


def section_name(game: Game, name: str) -> str:
    return game.words(f"section_{name}") if name in describe.USUAL_SECTIONS else describe.words(name)


def format_name(game: Game, deck: Deck) -> str:
    return deck.format.name if game.settings.get("formats") else game.words("format_open")


def problem_text(game: Game, deck: Deck, finding: Finding) -> str:
    """Messages are English, so other kits print the rule that is broken, or where to look."""
    words, problem = game.words, finding.problem
    if words.is_english:
        return problem.message
    rules = (*deck.format.sections.values(), *deck.format.rules.values())
    rule = next((rule for rule in rules if rule.name == finding.rule), None)
    if problem.code != "deck-rule":
        line = f":{problem.place.line}" if problem.place and problem.place.line else ""
        return words("problem_other", place=PurePath(problem.place.file if problem.place else deck.file).name + line)
    told = describer(game).sentence(rule, deck.format) if rule else words("rule_same_size")
    cards = words.listing(game.edition.value("name", name) for name in finding.cards)
    return words("problem_rule_cards", rule=told, cards=cards) if cards else words("problem_rule", rule=told)
