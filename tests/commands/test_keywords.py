"""The Python functions take the options of the command line, and no others."""

import inspect

import pytest

import kitgen
from kitgen.cli import main
from tests.support import game


@pytest.mark.parametrize("name", ["build", "check", "validate"])
def test_each_option_of_a_command_is_a_keyword_of_its_function(name):
    options = {option.name for option in main.commands[name].params} - {"as_json", "every"}
    assert options == inspect.signature(getattr(kitgen, name)).parameters.keys() - {"progress"}


@pytest.mark.parametrize(
    ("name", "keyword"), [("build", "papre"), ("check", "output"), ("load", "paper"), ("validate", "lang")]
)
def test_a_keyword_that_would_do_nothing_is_refused(name, keyword):
    with pytest.raises(TypeError, match=f"{name}.. got an unexpected keyword argument '{keyword}'"):
        getattr(kitgen, name)(game(), **{keyword: "a4"})
