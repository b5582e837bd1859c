import pytest

import kitgen
from kitgen.draw.text import markup
from kitgen.draw.text.keywords import Keyword, Keywords
from tests.support import built, game, near, the_problem, where

WARD = Keyword("Ward", means="Ignore *one* hit.", remind=True)
SETTINGS = (
    "keywords:\n  Ward: {color: '#0000ff', icon: shield, means: Ignore a hit., remind: true}\n  Haste: Act at once."
)


def marked(text, *keywords, names=()):
    spans = Keywords(keywords or [WARD._replace(remind=False)], names).marked(markup.parse(text), remind=True)
    return "".join(f"<{span.text}>" if span.bold else span.text for span in spans)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ward. WARD, (Ward) Ward's", "<Ward>. <WARD>, (<Ward>) <Ward>'s"),
        ("Warden, Reward, ward off, {Ward}, Ward_2", "Warden, Reward, ward off, {Ward}, Ward_2"),
        ("Ward Captain has Ward", "Ward Captain has <Ward>"),
        ("获得Ward。", "获得<Ward>。"),
    ],
)
def test_a_keyword_is_bold_as_a_whole_word_and_not_in_a_name(text, expected):
    assert marked(text, names=["Ward Captain", "Ward"]) == expected


def test_the_longest_keyword_wins_and_any_script_will_do():
    keywords = map(Keyword, ("Strike", "First Strike", "守护", "flying", "+1"))
    assert marked("First Strike 获得守护 Flying +1 +12", *keywords) == "<First Strike> 获得<守护> <Flying> <+1> +12"


def test_a_reminder_follows_the_first_use_and_its_number():
    assert marked("Ward 2. Gain Ward.", WARD) == "<Ward> 2. (Ignore one hit.) Gain <Ward>."


@pytest.mark.parametrize(
    "layouts", [None, "card: {with: {n: '{{ card.name }}'}, column: [{text: '{{ n }}'}, {text: '{{ card.text }}'}]}"]
)
def test_a_card_shows_its_colour_icon_and_reminder_in_its_text_alone(layouts):
    pdf = built(game([{"name": "Ward", "text": "Ward and Haste"}], SETTINGS, layouts))
    assert pdf.text().count("(Ignore a hit.)") == 1
    assert "Act at once" not in pdf.text()
    name, text = (letter for letter in pdf.on(pdf.pieces[0]) if letter.text == "W")
    assert "\U000f0498" in pdf.text()

    def is_blue(letter):
        image = pdf.picture(1, (letter.left, letter.top, letter.right - letter.left, letter.bottom - letter.top), 400)
        return any(near(color, (0, 0, 255)) for _, color in image.getcolors(100_000))

    assert (is_blue(name), is_blue(text)) == (False, True)


def test_the_glossary_lists_them_all_and_a_rulebook_has_no_reminders():
    said = built(game(settings=SETTINGS, rules='Gain Ward.\n\n{% include "glossary.md" %}'), "rulebook").text()
    assert said.index("Haste Act at once.") < said.index("Ward Ignore a hit.")
    assert "(Ignore" not in said


def test_a_keyword_changes_the_marks_of_the_cards_that_print_it_and_no_others():
    def marks(settings):
        return [p["revision"] for p in built(game([{"name": "Ward"}, {"name": "B", "text": "Ward"}], settings)).pieces]

    found = [
        marks(text) for text in ("", SETTINGS, SETTINGS.replace("a hit", "two hits"), SETTINGS.replace("ff'", "aa'"))
    ]
    assert [len(set(column)) for column in zip(*found, strict=True)] == [1, 4]
    assert marks(SETTINGS.replace("at once", "now")) == found[1]


def test_a_keywords_unknown_icon_is_reported_at_the_keyword():
    game(settings=SETTINGS.replace("shield", "sheild"))
    assert (where(the_problem()), the_problem().hint) == (("game.yaml", 3), 'did you mean "shield"?')
    assert not kitgen.check("game").ok


def test_the_longest_keyword_wins_among_many_that_start_alike():
    names = ["W", "War", "Ward", "Ward Off", "Warden", "Ward+", "Wa.d"]
    keywords = Keywords(map(Keyword, names))
    assert [[found.name for found in keywords.used_in(f"a {name} b")] for name in names] == [[name] for name in names]
    assert [found.name for found in keywords.used_in("Wards Wa Wand Ward Offer")] == ["Ward"]


@pytest.mark.parametrize(
    "tail",
    [
        " 1d6",
        " 1.5",
        " 1 000",
        " 2-4",
        " 10%",
        " 10 %",
        " 2/2",
        " +1/+1",
        " 2+",
        " 2♥",
        " 2-handed",
        " 1/turn",
        " (4 arrows)",
        "(X)",
        "(탄약 1발)",
        "（X秘密）",
        "'s",
        "’s",
        "-breaker",
        "\xa0X {fire}",
        "을",
    ],
)
def test_a_reminder_never_splits_a_number_or_a_word(tail):
    assert marked(f"Ward{tail}, then", WARD) == f"<Ward>{tail} (Ignore one hit.), then"


@pytest.mark.parametrize(
    ("keyword", "text", "expected"),
    [
        ("वार", "दीवार वारिस वारों वार।", "दीवार वारिस वारों <वार>।"),
        ("조사", "조사자가 재조사 조사를 조사합니다", "조사자가 재조사 <조사>를 <조사>합니다"),
        ("درع", "درعًا درع", "درعًا <درع>"),
        ("Hunter's Mark", "Hunter’s\xa0Mark", "<Hunter’s\xa0Mark>"),
        ("Hunter’s Mark", "Hunter's Mark", "<Hunter's Mark>"),
        ("کارت", "کارت\u200cها کارت", "کارت\u200cها <کارت>"),
        ("Gift", "Gift\xadpfeil Gi\xadft", "Gift\xadpfeil <Gi\xadft>"),
        ("\xad", "Gift\xadpfeil", "Gift\xadpfeil"),
        ("은신", "은신처 은신처럼 은신일 은신시간 은신에서는", "은신처 <은신>처럼 <은신>일 은신시간 <은신>에서는"),
        ("독", "독가스 독일 독이라면", "독가스 독일 <독>이라면"),
        ("Double strike", "Double Strike, double strike", "<Double Strike>, double strike"),
        ("Double Strike", "Double strike, double strike", "<Double strike>, double strike"),
        ("Draw a card", "Draw a Card, Draw  a card", "<Draw a Card>, <Draw  a card>"),
        ("Hit-and-run", "Hit-and-Run, hit-and-run", "<Hit-and-Run>, hit-and-run"),
        ("Leaves the field of play", "Leaves the Field of Play", "<Leaves the Field of Play>"),
        ("ilk vuruş", "İlk Vuruş", "<İlk Vuruş>"),
        ("Νεράιδα", "ΝΕΡΑΪΔΑ", "<ΝΕΡΑΪΔΑ>"),
        ("적", "적합한 적을", "적합한 <적>을"),
        ("Ασπίδα", "ΑΣΠΙΔΑ", "<ΑΣΠΙΔΑ>"),
        ("iksir", "İksir İKSİR", "<İksir> <İKSİR>"),
    ],
)
def test_a_whole_word_is_one_by_the_habits_of_its_script(keyword, text, expected):
    assert marked(text, Keyword(keyword)) == expected


def test_two_keywords_in_one_word_keep_both_reminders():
    haste = Keyword("Haste", means="Act.", remind=True)
    assert marked("Haste-Ward 2.", WARD, haste) == "<Haste>-<Ward> 2. (Act.) (Ignore one hit.)"


def test_a_keyword_is_found_where_the_rulebooks_file_wraps_inside_it():
    rules = "Gain first\nstrike, not `first` strike."
    pdf = built(game(settings="keywords: {first strike: {icon: shield}}", rules=rules), "rulebook")
    assert pdf.text().count("\U000f0498") == 1
