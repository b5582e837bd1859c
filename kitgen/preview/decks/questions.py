"""What the page must ask before it goes on."""

from collections.abc import Mapping


class Question(Exception):
    """The request is made again with one of the `choices` under `name`. Each has the words for its button."""

    def __init__(self, name: str, title: str, text: str, choices: Mapping[str, str]) -> None:
        super().__init__(title)
        self.data = {"name": name, "title": title, "text": text, "choices": choices}


def answer(answers: Mapping[str, str], name: str, title: str, text: str, choices: Mapping[str, str]) -> str:
    """The one that was given; or else it is asked for."""
    if answers.get(name) not in choices:
        raise Question(name, title, text, choices)
    return answers[name]
