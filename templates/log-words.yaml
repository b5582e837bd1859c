# The words of a log of plays, in small letters, without accents, and with _ for a space.
# Where a log has several headers of one kind, the earlier word wins.

# Headers of the columns that a log has once.
columns:
  winner: winner winners winning_deck winner_deck winning_player winner_seat won_by who_won victor
    sieger gewinner sieg gagnant vainqueur ganador vincitore zwyciezca vencedor result outcome ergebnis resultat
    resultado risultato wynik w_l win_loss won win is_winner victory
  loser: loser losing_deck loser_deck verlierer perdant perdedor perdente przegrany
  first: first went_first goes_first who_went_first first_player starting_player start_player starter started
    who_started first_seat on_the_play play_draw startspieler
  own: deck paquet mazo mazzo talia baralho my_deck your_deck player_deck deck_played
  rival: opponent_deck opponents_deck opp_deck enemy_deck opponent opp against vs versus gegner
  version: version ver game_version rules_version build fassung versione wersja versao
  minutes: minutes min mins minuten minutos minuti minuty duration duration_min duration_minutes time_min
    time_minutes length_min length_minutes playing_time play_time playtime game_length length dauer duree duracion
    durata duracao
  notes: notes note comments comment remarks notizen kommentar bemerkungen remarques commentaires notas comentarios
    commenti uwagi notatki
  date: date datum fecha data date_played played_on played when timestamp
  # How many played, or their names.
  players: players player_count num_players number_of_players no_of_players spielerzahl joueurs jugadores giocatori
    gracze jogadores
  # In a log with a row for each player.
  game: game_id game_number game_no play_id match_id game play match partie partida partita partia
  # Either how long a game took, or when it began.
  time: time zeit temps tiempo tempo czas
# What may follow such a header, as in "Winner (1 or 2)". A * stands for anything.
remarks: min mins minutes in_min in_mins in_minutes name number no 1_* deck_* blank_* or_*

# Headers of the columns that a log has for each seat, such as "Deck 1", "P1 Deck" and "First player".
deck: deck paquet mazo mazzo talia baralho
role: role rolle rol ruolo rola papel funcao
# Decks if they name one of the game's, and else roles.
deck_or_role: faction hero commander character class corporation spirit leader nation investigator fraktion charakter
  personnage personaje personaggio postac personagem faccion fazione frakcja faccao
score: score points pts vp total_points final_score punkte puntos punti punteggio punkty pontos pontuacao
player: player p seat spieler person joueur jugador giocatore gracz jogador
# These count only before a number, since "1st place" is a result and no seat.
seat: platz place puesto posto miejsce lugar
fillers: name no s goes starts
ordinals: [a first 1st one, b second 2nd two, c third 3rd three, d fourth 4th four]

# What a cell says of the result.
wins: wins won win
all: all everyone everybody all_won alle tous todos tutti wszyscy
none: none nobody no_one all_lost niemand keiner personne aucun nadie ninguno nessuno nikt ninguem
draw: d draw drawn tie tied unentschieden remis nul egalite empate pareggio patta
# In a log that one player keeps: whether it was that player who won, or who began.
mine: win won yes y w x true me play first 1st victory sieg gewonnen victoire victoria vittoria wygrana vitoria
not_mine: loss lose lost no n l false opponent opp second 2nd defeat niederlage verloren defaite derrota sconfitta
  przegrana
no_score: n_a na x dnf
# For dates such as "3 Jan 2026".
months: january february march april may june july august september october november december
# A row with only this word, or one for a total, and numbers, is no game.
averages: average averages avg mean median durchschnitt moyenne media promedio srednia
