# The words by which kitgen reads card files. They are in lower case, without accents, and with _ for a space.

# The usual headers for each role. The earlier word wins where a table has several.
roles:
  name: >-
    name card_name title card_title names nom titre nom_de_la_carte nombre titulo nome titolo titel kartenname bezeichnung
    naam nazwa nazwa_karty tytul namn navn nimi nazev nev nume название имя назва ονομα card carte carta karte kaart
    karta карта
  copies: >-
    copies count quantity qty card_quantity card_count number_of_copies copy_count quantite qte exemplaires nb
    cantidad copias quantidade qtd quantita copie anzahl menge stuckzahl aantal ilosc ilosc_w_talii liczba
    liczba_kopii sztuk antal antall maara pocet darab cantitate количество кол_во кількість ποσοτητα num amount
  id: id card_id identifier identifiant
  type: >-
    type card_type type_line types typ kartentyp tipo typ_karty rodzaj soort tyyppi tipus tip тип τυπος kind category
    categorie categoria kategorie kategoria 種類 类型 類型
  cost: >-
    cost mana_cost cout coste costo custo kosten koszt kostnad hinta cena стоимость цена вартість κοστος mana price
    prix precio prezzo preis casting_cost card_cost play_cost コスト 费用 費用
  text: >-
    text rules_text card_text rules rule effect effects ability abilities description body texte effet regles capacite
    texto efecto efeito reglas habilidad descripcion descricao testo effetto descrizione effekt regeltext fahigkeit
    beschreibung tekst omschrijving beschrijving efekt opis beskrivning beskrivelse teksti popis szoveg текст эффект
    описание опис κειμενο main_text body_text effect_text ability_text rule_text oracle_text card_effect
    card_description desc contents content effets efectos efeitos effetti effekte efekty kartentext tresc 効果 效果 描述 说明
    テキスト
  flavor: >-
    flavor flavour flavor_text flavour_text quote lore ambiance texte_dambiance citation cita ambientacion citazione
    zitat stimmungstext sfeertekst cytat opis_fabularny цитата snark fluff flavor_quote
  art: >-
    art image artwork picture illustration img photo image_file imagen imagem ilustracion immagine bild afbeelding
    obraz obrazek grafika ilustracja kuva изображение картинка
  color: >-
    color colour border_color frame_color couleur cor colore farbe kleur kolor farg farve vari barva szin цвет колір
    χρωμα html_color hex_color card_color card_colour color_code
  icon: icon icone icono icona ikon ikona symbol иконка

# These are the count too, where they hold only whole numbers.
counts: >-
  duplication duplicates duplicate quantities number_of_cards no_of_copies num_copies nb_exemplaires
  nombre_dexemplaires nb_copies copies_in_deck count_in_deck quantity_in_deck qty_in_deck number_in_deck in_deck
  deck_count print_count print_quantity print_qty how_many cant numero_de_copias exemplare kartenanzahl ilosc_kart 枚数
  数量 數量 repeticiones repetitions max_count max_copies

# A header with one of these in it holds the names, unless it has one of the next.
name_parts: >-
  naam name namn navn nazev nazwa nimi nom nombre nome titel title titolo titre titulo tytul имя название カード名 牌名 卡牌名 卡牌名称 卡名 名前
  名字 名称 名稱
not_names: file image art artist icon
# With no names, a card is called by such a column.
prompts: prompt question front word term frage pregunta pergunta domanda pytanie vraag mot palabra wort
# These have no role, and still show that a row is the header.
headers: >-
  action answer antwort attack back class clue deck definition faction health hint level odpowiedz points power rarity
  reponse resposta respuesta risposta set value
# Their cells are split into lists.
lists: tags keywords traits subtypes
# In YAML and JSON, a list under such a key is part of one card.
parts: >-
  ability abilities action actions attack attacks effect effects move moves power powers skill skills stat stats level
  levels cost costs
totals: total totals sum subtotal grand summe gesamt totale totaal totaux razem suma итого
# Whole titles of sheets.
never_cards: changelog change_log version_history readme read_me todo to_do playtest_log playtest_notes license
# What a row of each kind has or is.
row_words: {
  above: above the header, hidden: hidden, filtered: "hidden, perhaps by a filter", where: not wanted,
  lone: only one cell, heading: a heading, divider: a divider, comment: a comment, hash: "a # at the start",
  total: a total, nameless: no name, blank: only a type and a count, unfinished: no name and little else,
  sentence: a sentence in a column of numbers, table: a second table, struck: its name struck through,
}

# Other words for the shape of a piece.
square: rectangle rect rectangular
round: circle circular disc disk
hexagon: hex hexagonal

# The rest is only for the proposal, which the designer sees before it is used.
cards: cards card cartes carte cartas karten karty kart kaarten deck decks
fillers: version versions of de von sheet data in per the to print printed total max no physical needed

# A sheet with one of these in its title is an old version; is never cards; or is cards only if its columns say so.
old: >-
  old older backup bak copy copie kopie copia archive archived archiv unused cut removed scrapped deprecated retired
  obsolete rejected graveyard ancien anciens ancienne anciennes alt alte viejo viejas antiguo antiguas antigo antigas
  vecchie stare
aside: >-
  idea ideas idees ideen brainstorm brainstorming scratch draft drafts test tests playtest playtests playtesting playtesters testers token tokens
  tile tiles jetons fichas marker markers components marcadores segnalini zetony tuiles losetas plattchen tessere kafelki
# Of those, a sheet with one of these in its title holds pieces.
tokens: token tokens marker markers jetons fichas marcadores segnalini zetony
tiles: tile tiles tuiles losetas plattchen tessere kafelki
figures: >-
  log logs changes history notes feedback results stats statistics summary overview totals analysis balance balancing
  settings config lookup lookups list lists listen legend glossary keywords instructions rules pivot template templates
  layout layouts styles icons symbols signs score scores players counts distribution calc calculations localization
  localisation translations colors colours

# A header with one of these in it may be the count. Under `numbers`, only if its cells are small and do not count up.
counting: count counts qty quantity copies amount times frequency freq anzahl cantidad quantite quantidade quantita ilosc
numbers: number num nb nombre aantal

# A column of words is for the designer if its header starts or ends with one of `notes`, or ends with one of
# `progress`. Any column is, or is for another program, if its header is one of `private`, where an _ at either end
# stands for more words.
notes: >-
  note notes comment comments remark remarks thought thoughts why rationale idea ideas todo playtest commentaire
  commentaires remarques kommentar kommentare notizen
  anmerkungen notas comentarios observaciones observacoes commenti uwagi notatki opmerkingen заметки комментарии 备注 備考
progress: status progress brief feedback playtested tested changelog done drawn implemented reviewed approved parsed wip
private: >-
  to_do art_prompt art_description art_idea image_prompt image_description est_ estimated_ _length _raw _adj power_level balance_ win_rate winrate play_rate source sources
  row_number row changes last_updated last_modified template frame font font_size fontsize text_size title_size size_hint
  cardpos offset_x offset_y text_color font_color icon_color bg_color text_colour

# Under one of `switches`, a row that has one of `noes`, or nothing, is no card. So it is under one of `uses`, if any
# row has one of `noes` there. Under one of `cuts` it is the other way round, and in a status they are the word for it.
switches: print to_print export include included enabled drucken imprimer imprimir
uses: use used in_use active aktiv actif activo
cuts: cut removed retired scrapped deprecated disabled exclude excluded
noes: no n false 0 non faux nein falsch falso nao nie нет ☐

factions: >-
  faction faccion fraktion fazione frakcja faccao suit palo naipe element elements clan house school guild realm class
  classe clase klasse klasa
