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
_ROLE_OF = {word: role for role, words in ROLES.items() for word in words}

# Columns whose cells are lists even where `fields:` does not say so.
LIST_FIELDS = frozenset(("tags", "keywords", "traits", "subtypes"))


def role_of(header: str) -> str | None:
    return _ROLE_OF.get(field_name(header))


def find_roles(fields: Iterable[str]) -> dict[str, str]:
    """The field that plays each role."""
    present = set(fields)
    roles = {role: next((word for word in words if word in present), "") for role, words in ROLES.items()}
    # "Nombre" is the name in Spanish and the count in French.
    french = next((word for word in ("nom", "titre") if word in present), None)
    if french and "nombre" in present and not roles["copies"]:
        roles["copies"] = "nombre"
    return {role: field for role, field in roles.items() if field}
