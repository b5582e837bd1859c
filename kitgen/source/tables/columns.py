"""The usual names of card columns in the main European languages, and the role that each plays."""

from collections.abc import Iterable

from kitgen.source.values import field_name

# Earlier words win where a file has several. Each is spelt as `field_name` leaves it.
_WORDS = {
    "name": """name card_name cardname title card_title nom titre nom_de_la_carte nombre titulo nome titolo titel
        kartenname bezeichnung naam nazwa nazwa_karty tytul namn navn nimi nazev nev nume название имя назва
        ονομα card carte carta karte kaart karta карта""",
    "copies": """copies count quantity qty card_quantity card_count number_of_copies copy_count quantite qte
        exemplaires nb cantidad copias quantidade qtd quantita copie anzahl menge stuckzahl aantal ilosc
        ilosc_w_talii liczba liczba_kopii sztuk antal antall maara pocet darab cantitate количество кол_во
        кількість ποσοτητα num amount""",
    "id": "id card_id identifier identifiant",
    "type": """type card_type type_line typeline types typ kartentyp tipo typ_karty rodzaj soort tyyppi tipus tip
        тип τυπος kind category categorie categoria kategorie kategoria""",
    "cost": """cost mana_cost cout coste costo custo kosten koszt kostnad hinta cena стоимость цена вартість
        κοστος mana price prix precio prezzo preis""",
    "text": """text rules_text card_text rules rule effect effects ability abilities description body texte effet
        regles capacite texto efecto efeito reglas habilidad descripcion descricao testo effetto descrizione
        effekt regeltext fahigkeit beschreibung tekst omschrijving beschrijving efekt opis beskrivning
        beskrivelse teksti popis szoveg текст эффект описание опис κειμενο""",
    "flavor": """flavor flavour flavor_text flavour_text flavortext quote lore ambiance texte_dambiance citation
        cita ambientacion citazione zitat stimmungstext sfeertekst cytat opis_fabularny цитата""",
    "art": """art image artwork picture illustration img photo image_file imagen imagem ilustracion immagine bild
        afbeelding obraz obrazek grafika ilustracja kuva изображение картинка""",
    "color": """color colour border_color frame_color couleur cor colore farbe kleur kolor farg farve vari barva
        szin цвет колір χρωμα""",
    "icon": "icon icone icono icona ikon ikona symbol иконка",
}
ROLES = {role: words.split() for role, words in _WORDS.items()}

# Names that are tried only for a role that none of the above fills, and only in a card file.
_LATER_WORDS = {
    "copies": """duplication duplicates duplicate quantities number_of_cards no_of_copies num_copies nb_exemplaires
        nombre_dexemplaires nb_copies copies_in_deck count_in_deck quantity_in_deck qty_in_deck number_in_deck in_deck
        deck_count print_count print_quantity print_qty how_many cant numero_de_copias exemplare kartenanzahl ilosc_kart
        枚数 数量 數量""",
    "text": """main_text body_text effect_text ability_text rule_text rulestext cardtext oracle_text card_effect
        card_description desc contents content effets efectos efeitos effetti effekte efekty kartentext tresc
        効果 效果 描述 说明 テキスト""",
    "flavor": "snark fluff flavourtext flavor_quote",
    "type": "種類 类型 類型",
    "cost": "manacost casting_cost card_cost play_cost コスト 费用 費用",
    "color": "htmlcolor html_color hex_color card_color card_colour cardcolor color_code",
}
LATER_ROLES = {role: words.split() for role, words in _LATER_WORDS.items()}
_ROLE_OF = {word: role for table in (LATER_ROLES, ROLES) for role, words in table.items() for word in words}
# Words that say which column holds the names when they are only part of its header, as in `Hero Title`.
_NAME_PARTS = frozenset(
    """name title nom titre nombre titulo nome titolo titel naam nazwa tytul namn navn nimi nazev название имя
    名前 名称 名稱 名字 カード名 卡名""".split()
)

# Headers with no role, which still show that a row is a header.
USUAL_HEADERS = frozenset(
    """question answer front back word hint clue action prompt term definition attack health power points value rarity
    faction deck set level class reponse mot pregunta respuesta palabra frage antwort wort domanda risposta pergunta
    resposta pytanie odpowiedz""".split()
)

# Columns whose cells are lists even where `fields:` does not say so.
LIST_FIELDS = frozenset(("tags", "keywords", "traits", "subtypes"))


def role_of(header: str) -> str | None:
    return _ROLE_OF.get(field_name(header))


def may_be_name(header: str) -> bool:
    words = field_name(header).split("_")
    return not _NAME_PARTS.isdisjoint(words) and not {"file", "image", "art", "artist"} & set(words)


def find_roles(fields: Iterable[str]) -> dict[str, str]:
    """The field that plays each role."""
    present = set(fields)
    roles = {role: next((word for word in words if word in present), "") for role, words in ROLES.items()}
    # "Nombre" is the name in Spanish and the count in French.
    french = next((word for word in ("nom", "titre") if word in present), None)
    if french and "nombre" in present and not roles["copies"]:
        roles["copies"] = "nombre"
    return {role: field for role, field in roles.items() if field}
