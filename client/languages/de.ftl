### Made by a model, and not yet read by a native speaker.

language-name = Deutsch
number-group = { "." }
number-decimal = { "," }
date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
  } { $year }
list-middle = { $first }, { $second }
list-end = { $first } und { $second }
sentence = { $text }.
sentences = { $first } { $second }
labelled = { $label }: { $value }
suggested-names = Mutiger Otter, Schlauer Fuchs, Flinke Eule, Froher Panda, Munterer Koala, Sonniger Luchs, Pfiffige Meise, Kühne Robbe, Ruhiger Hase, Wacher Gecko, Lustiger Spatz, Flottes Lama, Mutiger Panda, Schlauer Koala, Flinker Luchs, Frohe Meise, Muntere Robbe, Sonniger Hase, Pfiffiger Gecko, Kühner Spatz, Ruhiges Lama, Wacher Otter, Lustiger Fuchs, Flotte Eule, Mutige Meise, Schlaue Robbe, Flinker Hase, Froher Gecko, Munterer Spatz, Sonniges Lama, Pfiffiger Otter, Kühner Fuchs, Ruhige Eule, Wacher Panda, Lustiger Koala, Flotter Luchs

page-loading = Das Spiel wird geladen…
page-invited-memory = { $name } lädt dich zu einer Runde Memory ein.
page-invited-shift = { $name } lädt dich zu einer Runde Schiebe-Memory ein.
page-invited-2048 = { $name } lädt dich zu einer Runde 2048 ein.
page-invited-other = { $name } lädt dich zu einer Runde Flipshift ein.
page-reload = Neu laden
page-too-old = Dieser Browser ist zu alt für Flipshift. Du brauchst mindestens iOS oder Safari 16, Chrome 96 oder Firefox 102.
page-crashed = Flipshift ist abgestürzt. Dein Spiel ist gesichert: Lade neu und spiel weiter.
page-graphics-reset = Die Grafik wurde zurückgesetzt. Lade neu und spiel weiter, dein Spiel ist gesichert.
page-no-webgl = Flipshift braucht WebGL2, doch in diesem Browser fehlt es oder ist ausgeschaltet. Schalte die Hardwarebeschleunigung ein oder öffne den Link in einem aktuellen Chrome, Firefox oder Safari.
page-failed = Das Spiel konnte nicht geladen werden: { $cause }. Lade die Seite neu.

pairs = { $pairs ->
    [one] { $pairs } Paar
   *[other] { $pairs } Paare
  }
points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  }
turns = { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Züge
  }
moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }
wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
  }
ties = { $ties } Unentschieden
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
  }
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
  }
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
  }
minutes-short = { $count } min
seconds-short = { $count } s
percent = { $count }{ "\u00A0" }%
just-now = gerade eben
ago = { $unit ->
    [day] vor { $count } { $count ->
        [one] Tag
       *[other] Tagen
      }
    [hour] vor { hours }
   *[minute] vor { minutes }
  }

back = Zurück
close = Schließen
cancel = Abbrechen
done = Fertig
save = Sichern
add = Hinzufügen
change = Ändern
start = Start
home = Startseite
try-again = Noch mal
got-it = Alles klar
off = Aus
on = An
you = Du
a-player = Jemand
name = Name
your-name = Dein Name
title = Titel
key = Schlüssel
reload = Neu laden
step-less = { $label }: weniger
step-more = { $label }: mehr
step-previous = { $label }: zurück
step-next = { $label }: weiter
window-title = { $news } – Flipshift
former-player = Ehemaliger Spieler
rows-earlier = Vorherige Zeilen
rows-later = Weitere Zeilen

memory = Memory
shift-memory = Schiebe-Memory
newer-game = Neueres Spiel
pitch-memory = Decke immer zwei Karten auf und finde die Paare.
pitch-shift = Memory mit Pfiff: Kein Paar? Dann musst du die verdeckten Karten schieben.
pitch-2048 = Schiebe die Kacheln und verbinde gleiche zu größeren Zahlen.
pitch-newer = Dieses Spiel ist neuer als deine Version von Flipshift.
hint-memory = Decke zwei Karten auf. Ein Paar darfst du behalten. Sonst merk dir, wo sie liegen.
hint-shift = Finde die Paare. Liegst du daneben, schiebst du alle Karten in eine Richtung. Schau gut hin!
hint-2048 = Schiebe die Kacheln per Wischen oder Pfeil. Gleiche verbinden sich und bringen Punkte.
hint-newer = Aktualisiere Flipshift, um dieses Spiel zu spielen.
seconds-a-turn = { $count } s pro Zug
rules = Regeln
rules-cards = Decke zwei Karten auf. Passen sie zusammen, gehört das Paar dir. Sonst werden sie wieder umgedreht.
rules-slide = Liegst du daneben, musst du schieben: Jede Karte rutscht verdeckt so weit, wie sie kann. Zeige auf eine Richtung oder tippe sie einmal an, um zu sehen, wo die Karten landen. Kann nichts rutschen, wird nicht geschoben.
rules-cards-alone = Räume das Feld in möglichst wenigen Zügen ab.
rules-cards-again = Wer ein Paar findet, darf noch mal. Ist das Feld leer, gewinnt, wer die meisten Paare hat.
rules-cards-passing = Nach jedem Zug wird gewechselt. Ist das Feld leer, gewinnt, wer die meisten Paare hat.
rules-cards-challenge = In dieser Challenge sehen alle dieselben Motive in derselben Reihenfolge, egal wo sie aufdecken. Par ist die Zahl der Züge, die ein perfektes Gedächtnis braucht. Bei Gleichstand gewinnt die kürzere Zeit, und die läuft auch weiter, wenn du weg bist.
rules-cards-keyboard = Tastatur: mit Pfeiltasten oder WASD bewegen, mit Enter oder Leertaste aufdecken.
rules-tiles = Schiebe alle Kacheln in eine Richtung. Treffen sich zwei gleiche, werden sie zu einer, und du bekommst ihre Zahl als Punkte. Dann erscheint eine neue Kachel.
rules-tiles-challenge = In dieser Challenge bekommen alle dieselben Kacheln. Deine Zeit läuft ab dem ersten Zug, auch wenn du weg bist. Wer die meisten Punkte hat, gewinnt.
rules-tiles-alone = Schaffe 2048 und spiel weiter, bis sich keine Kachel mehr bewegen lässt.
rules-tiles-again = Ihr teilt euch ein Feld. Wer Kacheln verbindet, darf noch mal. Geht nichts mehr, gewinnt, wer die meisten Punkte hat.
rules-tiles-passing = Ihr teilt euch ein Feld und wechselt euch ab. Geht nichts mehr, gewinnt, wer die meisten Punkte hat.
rules-tiles-controls = Wische oder nutze die Pfeiltasten, WASD oder die Knöpfe.
rules-clock = Du hast { $count } Sekunden pro Zug. Läuft die Zeit dreimal in Folge ab, scheidest du aus.
rules-look = { $count ->
    [one] Zu Beginn liegen alle Karten { $count } Sekunde lang offen.
   *[other] Zu Beginn liegen alle Karten { $count } Sekunden lang offen.
  }
rules-pairs-stay = Gefundene Paare bleiben auf dem Tisch liegen.
rules-together-par = Ihr seid ein Team, und niemand verliert. Par ist die Zahl der Züge, die ein perfektes Gedächtnis braucht.
rules-together-best = Ihr seid ein Team, und niemand verliert. Knackt euren eigenen Rekord!
rules-undo = Du kannst bis zu { $count } Züge in Folge zurücknehmen. Derselbe Zug bringt dann dieselbe Kachel, und das Spiel zählt nicht als Rekord.
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Profi
level-newer = Neuer
bot-of-level = { $level ->
    [easy] Leichter Bot
    [medium] Mittlerer Bot
    [hard] Starker Bot
    [expert] Profi-Bot
   *[newer] Bot
  }
about-easy = Merkt sich etwa drei Karten. Auch Kinder können gewinnen.
about-medium = Vergisst mit der Zeit und verwechselt Nachbarkarten.
about-hard = Vergisst nichts und denkt ein wenig voraus.
about-expert = Vergisst nichts und rechnet die Chancen aus.
rules-match = Wer zuerst { $count } Spiele gewinnt, gewinnt das Match. Ein Unentschieden zählt für niemanden.
rules-second-tap = Auf einem Touchscreen schiebst du mit einem zweiten Tippen auf denselben Knopf. Wischen schiebt sofort.

tagline = Aufdecken, finden, schieben – mit Freunden
play-a-friend = Mit Freunden
join = Beitreten
find-a-game = Spiel finden
play-the-computer = Gegen den Computer
play-alone = Allein spielen
my-decks = Meine Sets
challenge-a-friend = Freunde herausfordern
todays-deal = Spiel des Tages
playing-as-label = Du spielst als { $name }. Person wechseln
history = Verlauf
settings = Optionen
only-invited = Du bist auf diesem Computer zu Gast. Bitte um eine Einladung, um mitzuspielen.
continue = Fortsetzen
continue-label = { $game } fortsetzen. { $company }
continue-attempt = Dein Versuch in einer Challenge
continue-room = Raum { $room }
continue-with = Mit { $names }
home-borrowed = Zu Gast
home-all-friends = Alle Freunde
home-play-again = Noch mal mit { $name } spielen
home-play-waiting = Noch mal mit { $name } spielen, wartet schon
home-waiting = Wartet auf dich
home-friend-waits = { $name } wartet auf dich
home-unfinished = Offene Spiele
home-key-offer = Sichere deine Spiele mit einem Wiederherstellungsschlüssel
home-key-decline = Nein, danke

language = Sprache
language-of-device = Wie auf dem Gerät
language-by-model = Die Übersetzungen stammen von einer KI und wurden noch nicht muttersprachlich geprüft.
language-not-loaded = Die Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
language-loading = Sprache wird geladen…
sound = Ton
speak = Karten und Züge ansagen
no-voice = Dieses Gerät hat keine Stimme für { $language }.
online-voices = Online-Stimmen nutzen
online-voices-note = Sie senden die Wörter der Karten und die Namen der Spieler an den Hersteller des Browsers.
reduce-motion = Weniger Bewegung
show-hands = Sehen, wohin andere zeigen
change-name = Namen ändern
change-language = Sprache ändern
server-for-rooms = Server für neue Räume
change-server-for-rooms = Server für neue Räume ändern
network-may-create = Dieses Netzwerk darf hier Räume erstellen
network-may-create-note = Dann können alle in jedem Netzwerk, mit dem sich dieser Computer verbindet, darauf Räume erstellen und Sets speichern. Einladungen gehen auch so.
this-computer = Dieser Computer
your-router = Deinen Router
stop = Stopp
friends-come-through = Freunde anderswo kommen über
friends-elsewhere = Freunde anderswo
cannot-come-in = Kein Zugang
change-friends-elsewhere = Zugang für Freunde anderswo ändern
credits = Bilder: Twemoji, von Twitter und Mitwirkenden, CC BY 4.0. Schrift: Noto Sans, von Google, Apache 2.0.
server-caption = Räume auf diesem Server erstellen. Bleibt das Feld leer, laufen sie auf diesem Computer
settings-set-aside = Deine Einstellungen waren nicht lesbar und wurden beiseitegelegt.
crashed = Das Flipshift-Fenster ist abgestürzt
crashed-hosting = Deine Spiele sind gesichert, und dieser Computer ist weiter Host. Lade neu, um weiterzuspielen. Wenn du schließt, pausieren sie für alle.
crashed-idle = Deine Spiele sind gesichert. Lade neu und spiel weiter.
vibration = Vibration
look-title = Aussehen
look-of-device = Auto
look-night = Nacht
look-felt = Filz
look-wood = Holz
pictures-title = Bilder auf den Karten
only-online-voice = { $language } spricht hier nur eine Online-Stimme. Du kannst sie in den Einstellungen erlauben.

preset-little = Für Kleine
preset-classic = Klassik
preset-big = Groß
preset-whole-deck = Ganzes Set
preset-tight = Eng
size-classic = Normal
preset-roomy = Weit
gentle-look = Erst ansehen
gentle-stay = Paare bleiben
gentle-together = Gemeinsam
gentle-head-start = Vorsprung
head-start-other = Den Vorsprung bekommt, wer diesen Platz nimmt.
head-start-for = Den Vorsprung bekommt { $name }.
head-start-to = Vorsprung für { $name }
head-start-amount = { $amount } Vorsprung
head-start-of = { $name } bekommt { $amount } Vorsprung.
head-start-of-seat = Wer Platz { $seat } nimmt, bekommt { $amount } Vorsprung.
seat-number = Platz { $seat }
look-length = Merkzeit
allow-undo = Mit Rücknahme
more-options = Mehr Optionen
fewer-options = Weniger Optionen
option-pairs = Paare
option-points = Punkte
option-reveal = Karten offen für
option-again-match = Nach einem Paar noch mal
option-again-merge = Nach Verbinden noch mal
option-board = Feld
option-clock = Zeit pro Zug
choose-the-game = Spiel wählen
choose-next-game = Nächstes Spiel wählen
too-few-seats = { $game } hat nur { $most } Plätze.
cards = Karten
theme-animals = Tiere
theme-food = Essen
theme-things = Dinge
deck-out-of-reach = Ein nicht erreichbares Set
a-deck = Ein Set
deck-gone-note = Das Set gibt es nicht mehr, darum spielst du mit den üblichen Bildern
decks-are-at-home = Eigene Fotos und Wörter fügst du auf der Startseite unter „Meine Sets“ hinzu.
setup-computers = Computer
match-none = Ein Spiel
match-length = Bis { $count } Siege
theme-lookalikes = Knifflig

join-a-game = Spiel beitreten
join-the-game = Mitspielen
invitation = Einladung
link-or-code = Link oder Code
paste = Einfügen
clipboard-no-invitation = In der Zwischenablage ist kein Text. Kopiere erst die Einladung.
you-are-invited = Du bist eingeladen
invited-by = { $name } hat dich eingeladen.
name-is-seen = Die anderen in Raum { $room } sehen diesen Namen. Behalte ihn oder gib deinen eigenen ein.
asking-for-seat = Platz wird angefragt…
asking-for-seat-detail = Stimme auf dem Gerät zu, das den Platz hat. Ist es offline, kann jemand anderes im Raum zustimmen, und es dauert bis zu 15 Sekunden.
looking-for-opponent = Gegner wird gesucht…
looking-for-opponent-detail = Es geht los, sobald noch jemand dieses Spiel spielen will.
computer-instead = Lieber gegen den Computer
entering-challenge = Auf zur Challenge…
setting-up-room = Raum wird eingerichtet…
joining-room = Du betrittst { $room }…
waiting-for-server = Warten auf Antwort von { $url }.
quick-match = Schnellspiel
open-rooms = Offene Räume
no-open-rooms = Gerade ist kein Raum offen. Neue erscheinen hier von selbst.
watch = Zusehen
full = Voll
seats-taken = { $players } von { $seats }
listed-room = { $action }: Raum von { $name }. { $detail }
fetching-rooms = Offene Räume werden geladen…
fetching-games = Deine Spiele werden geladen…
fetching-game = Spiel wird geladen…
fetching-decks = Deine Sets werden geladen…
fetching-deck = Set wird geladen…
fetching-challenge = Challenge wird geladen…
server-ended = Der Server hat die Verbindung beendet.

invite-a-friend = Freunde einladen
room-code = Raumcode { $code }
getting-link = Link kommt gleich…
trying-again = Neuer Versuch…
show-qr = QR-Code zeigen
scan-to-join = Scannen und los
point-camera = Zum Mitspielen die Handykamera darauf richten.
copy-link = Link kopieren
share = Teilen
share-title = Spiel mit mir Flipshift
invitation-copied = Einladung kopiert
link-copied = Link kopiert
link-copied-computer = Link kopiert. Er funktioniert nur auf diesem Computer.
link-copied-network = Link kopiert. Er funktioniert in diesem Netzwerk.
copy-failed = Dieses Gerät konnte den Link nicht kopieren
reach-soon = Gleich funktioniert er für alle, die ihn haben.
reach-computer = Dieser Link funktioniert nur auf diesem Computer.
reach-network = Dieser Link funktioniert für Freunde in diesem Netzwerk.
reach-anyone = Dieser Link funktioniert für alle, die ihn haben.
through-relay = Er läuft über { $relay }.
through-router = Er läuft über deinen Router und öffnet sich zu Hause vielleicht nicht.
opens-in-app = Er öffnet sich in der Flipshift-App.
stop-sharing = Freigabe beenden
sharing-stopped = Freigabe beendet
other-ways = Andere Wege
friend-elsewhere = Freunde anderswo?
choose-address = Adresse wählen
address-in-link = Adresse im Link
several-addresses = Dieser Computer hat mehrere Adressen. Kann jemand in der Nähe den Link nicht öffnen, probiere eine andere.
relay-pitch = Mit einem Relay öffnet sich dein Link überall, ganz ohne Konto.
relay-notice-public = { $relay } ist ein kostenloses Relay, das eine Person ehrenamtlich betreibt. Es sieht die Adresse dieses Computers und könnte Spiele und Chat mitlesen oder einen Platz einnehmen. Nach eigenen Angaben zeichnet es keinen Datenverkehr auf und speichert Adressen einen Tag lang.
relay-notice = Wer das Relay { $relay } betreibt, sieht die Adresse dieses Computers und könnte Spiele und Chat mitlesen oder einen Platz einnehmen.
relay-guests = Gäste erreichen nur die Räume und Replays, die du ihnen schickst. Die Freigabe gilt auch für spätere Spiele, bis du sie beendest.
agree-and-share = Ja, freigeben
ask-router = Router fragen
ask-router-detail = Niemand sitzt dazwischen, aber nicht jeder Router kann das. Der Link zeigt die Adresse deines Anschlusses und ist nicht verschlüsselt.
use-router = Router nutzen
use-shared-server = Gemeinsamer Server
use-shared-server-detail = Alle können flipshift-server im Internet betreiben. Öffne seine Seite oder trage ihn in den Optionen ein, dann funktionieren deine Links überall.
forward-port = Port weiterleiten
forward-port-detail = Leite TCP-Port { $port } an diesen Computer weiter, im Router oder mit einem eigenen Tunnel.
forward-some-port-detail = Leite den TCP-Port an diesen Computer weiter, im Router oder mit einem eigenen Tunnel.
public-address-caption = Die öffentliche Adresse für Einladungen
use-this-address = Diese Adresse nutzen
ask-host = Host fragen
ask-host-detail = In der Flipshift-App wählt der Host „Freunde anderswo?“ und bekommt einen Link, der sich überall öffnet. Bei flipshift-server geht das mit --share.

waiting-room = Warteraum
leave-the-room = Raum verlassen
room-options = Raumoptionen
change-the-game = Spiel ändern
seats = Plätze
players = Spieler
same-device = Selbes Gerät
add-player-here = Jemanden an diesem Gerät hinzufügen
another-player-here = Noch jemand hier
add-a-bot = Bot dazu
host = Host
on-this-device = An diesem Gerät
offline = Offline
ready = Bereit
remove-player = { $name } entfernen
on-the-way = Jemand ist unterwegs…
waiting-for-player = Warten auf Mitspieler…
start-alone = Allein starten
start-with = Mit { $count } Spielern starten
waiting-for-host = Warten, bis { $name } startet.
starts-when-full = Es geht los, sobald alle Plätze besetzt sind.
option-watching = Zusehen erlauben
option-chat = Chat erlauben
option-listed = In der Lobby zeigen
removed = Entfernt
let-back-in = Reinlassen
let-player-back-in = { $name } wieder reinlassen
take-a-seat = Platz nehmen
watchers = { $count ->
    [one] { $count } sieht zu
   *[other] { $count } sehen zu
  }
key-for-rooms = Schlüssel für neue Räume
key-caption = Der Schlüssel vom Betreiber dieses Servers
use-the-key = Übernehmen

menu = Menü
mute = Ton aus
unmute = Ton an
your-turn = Du bist dran
turn-of = { $name } ist dran
slide-the-cards = Schieb die Karten
slides = { $name } schiebt
look-now = Schau und merk’s dir!
turns-and-par = { turns } · Par { $par }
turns-and-best = { turns } · Rekord { $best }
new-game = Neues Spiel
undo = Zurück
undo-allowed = Mit Zurücknehmen
finish = Beenden
see-result = Zum Ergebnis
back-to-game = Zurück zum Spiel
finish-later = Später weiter
give-up = Aufgeben
stop-watching = Zusehen beenden
resign = Aufgeben
leave = Gehen
stay = Bleiben
time-runs-on = Ab deinem ersten Zug läuft die Zeit weiter, auch wenn du weg bist.
panel-label = { $name }: { $score }. { $state }
bot-stands-in = Bot springt ein
not-here-yet = Noch nicht da
seconds-left = Noch { $count } s
best-score = Rekord { $score }
out-of-time = Zeit ist um
left = Gegangen
resigned = Aufgegeben
pairs-of = Paare von { $name }
the-card = Die Karte
picture-number = Bild { $number }
pair-number = Paar { $number }
place = Reihe { $row }, Spalte { $column }
card-at = { $card }, { $place }
face-down = Verdeckt
card-face-down = { $card }, verdeckt
card-found = { $card }, gefunden
missed-pair-at = Verpasstes Paar: { $card }, { $place }
points-at = { $name } zeigt auf { $place }
tile-row = Reihe { $row }: { $tiles }
empty-cell = leer
slide-towards = { $direction ->
    [left] Nach links schieben
    [right] Nach rechts schieben
    [up] Nach oben schieben
   *[down] Nach unten schieben
  }
board-is-full = Das Feld ist voll, darum wird noch nicht geschoben.
no-gaps-yet = Ohne Lücken kein Schieben
deck-was-removed = Das Set dieses Spiels wurde entfernt, darum siehst du andere Bilder
joined = { $name } ist dabei
has-left = { $name } ist gegangen
reached-you = Du hast { $points } geschafft! Weiter geht’s.
reached = { $name } hat { $points } geschafft! Weiter geht’s.
exit-you = { $how ->
    [timed_out] Deine Zeit ist abgelaufen
    [removed] Du wurdest entfernt
   *[resigned] Du hast aufgegeben
  }
exit = { $how ->
    [timed_out] { $name } hat die Zeit überschritten
    [removed] { $name } wurde entfernt
   *[resigned] { $name } hat aufgegeben
  }
missed-turn = { $name } hat einen Zug verpasst
missed-turn-you = Du hast einen Zug verpasst
called-at-table = { $asked } heißt an diesem Tisch { $given }
has-no-seat = { $name } hat keinen Platz.
lost-seat = { $name } hat keinen Platz mehr
game-is-over = Das Spiel ist aus
in-a-row = { $count } in Folge!
tap-again = Tippe noch einmal
sound-card = Ton
tap-to-hear = Tippe irgendwohin, um die Karten zu hören
listen-again = Noch mal anhören
deck-needs-sound = Diese Karten brauchen Ton
deck-needs-sound-why = Manche Karten kann man nur hören, und der Ton ist aus.

say-begins = { $game } beginnt.
say-pair-you = Du hast ein Paar gefunden.
say-pair = { $name } hat ein Paar gefunden.
say-no-match = Kein Paar.
say-no-match-full = Kein Paar. Das Feld ist voll, also lässt sich nichts schieben.
say-blocked = { $direction ->
    [left] Nach links geht nichts.
    [right] Nach rechts geht nichts.
    [up] Nach oben geht nichts.
   *[down] Nach unten geht nichts.
  }
say-slid-you = { $direction ->
    [left] Du hast nach links geschoben.
    [right] Du hast nach rechts geschoben.
    [up] Du hast nach oben geschoben.
   *[down] Du hast nach unten geschoben.
  }
say-slid = { $direction ->
    [left] { $name } hat nach links geschoben.
    [right] { $name } hat nach rechts geschoben.
    [up] { $name } hat nach oben geschoben.
   *[down] { $name } hat nach unten geschoben.
  }
say-made = { $points } gebildet.
say-new-tile = Neue { $points }, { $place }.
say-undone = Ein Zug wurde zurückgenommen.
say-turn-you = { $step ->
    [slide] Du bist dran mit Schieben.
   *[flip] Du bist dran mit Aufdecken.
  }
say-turn = { $step ->
    [slide] { $name } ist dran mit Schieben.
   *[flip] { $name } ist dran mit Aufdecken.
  }
say-on-the-way = Jemand ist unterwegs.
say-your-turn-in-new-game = Du bist im neuen Spiel dran.
face-down-question = Verdeckt, Frage
face-down-answer = Verdeckt, Antwort

new-game-begun = In deinem Raum hat ein neues Spiel begonnen.
go-to-game = Zum Spiel
host-gone-after-game = Der Host hat Flipshift geschlossen oder den Server gestoppt. Das Ergebnis bleibt, aber Revanche und Chat müssen warten. Verbinde neu…
server-stopped = Der Server des Hosts wurde gestoppt. Dein Spiel ist gesichert. Verbinde neu…
reconnecting = Verbindung verloren. Dein Spiel ist gesichert. Verbinde neu…
retrying-move = Der Server nimmt gerade keine Züge an. Neuer Versuch…
seat-moves = Der Platz von { $name } wechselt gleich auf das andere Gerät.
seat-asked-for = { $asker } bittet von einem anderen Gerät aus um den Platz von { $name }.
allow = Erlauben
decline = Ablehnen
friends-cut-off = Freunde anderswo haben keine Verbindung. Dein Spiel ist gesichert. Verbinde neu…
sharing-failed = Die Freigabe ist ausgefallen, Freunde anderswo haben keine Verbindung. Dein Spiel ist gesichert.
remove = Entfernen
remove-from-game = { $name } aus dem Spiel entfernen
bot-plays = Bot spielt
is-away = { $name } ist gerade weg. Das Spiel kann warten, auch tagelang.
device-host-busy = Einen Moment. Dein Spiel wird wieder geladen…

chat = Chat
chat-unread = Chat, ungelesen
mute-chat = Chat stumm
message = Nachricht
say-something = Schreib etwas
send = Senden
chat-muted = Der Chat ist stumm.
chat-empty = Noch hat niemand etwas geschrieben.
chat-not-sent = Deine Nachricht wurde nicht gesendet.
line-not-sent = Nicht gesendet
line-on-its-way = Wird gesendet
send-again = Noch einmal senden
spectator = { $name } (sieht zu)
chat-on-you = Du hast den Chat eingeschaltet
chat-off-you = Du hast den Chat ausgeschaltet
chat-on-host = Der Host hat den Chat eingeschaltet
chat-off-host = Der Host hat den Chat ausgeschaltet
reaction-thumbs-up = Daumen hoch
reaction-laugh = Lachen
reaction-wow = Wow
reaction-sad = Traurig
reaction-clap = Applaus
reaction-thinking = Grübeln

i-am-sure = Ich bin sicher
quit-title = Flipshift schließen?
quit-unsaved = Ein Set hat ungesicherte Änderungen. Du findest sie unter „Meine Sets“.
quit-hosting = Du bist Host: Wenn du schließt, pausiert das Spiel für alle. Nichts geht verloren. Öffne Flipshift wieder, um weiterzuspielen.
quit-challenge = Eine Challenge oder Hausaufgabe von dir ist offen, und niemand erreicht sie, solange Flipshift hier geschlossen ist. Nichts geht verloren.
quit-guests = Andere sind noch mit diesem Computer verbunden. Ihr Ergebnis bleibt sichtbar, aber Revanchen, Chat und Links zu Replays gehen nicht mehr, wenn du schließt.
close-anyway = Doch schließen
pause-and-close = Pause und schließen
give-up-title = Aufgeben?
give-up-detail = Du bekommst keinen Rang, und es gibt keinen zweiten Versuch.
resign-title = Aufgeben?
resign-detail = Du scheidest aus diesem Spiel aus, behältst aber deinen Platz für das nächste.
new-game-title = Neues Spiel beginnen?
new-game-detail = Dieses Spiel ({ points }) wird aufgegeben und zählt nicht als Rekord.
start-again = Neu beginnen
who-resigns = Wer gibt auf?
who-resigns-detail = Wer aufgibt, scheidet aus diesem Spiel aus, behält aber den Platz für das nächste.
player-resigns = { $name } gibt auf
leave-game-title = Spiel verlassen?
leave-room-title = Raum verlassen?
leave-game-detail = Wenn du gehst, gibst du das Spiel und deinen Platz auf.
leave-game-several = Damit geben { $names } das Spiel und ihre Plätze auf.
leave-room-detail = Dein Platz wird für jemand anderen frei.
leave-room-several = Die Plätze von { $names } werden für andere frei.
leave-hosting = Der Raum läuft auf diesem Computer. Die anderen können nur bleiben, solange Flipshift hier offen ist.
only-player-leaves = Nur { $name } geht

verdict-called-off = Spiel abgebrochen
verdict-time-up = Die Zeit ist um
verdict-closed = Die Challenge ist vorbei
verdict-longest = Länger geht kein Spiel
verdict-given-up = Aufgegeben
verdict-over = Spiel vorbei
verdict-cleared = Alle Paare gefunden!
verdict-locked = Nichts geht mehr
verdict-you-win = Du gewinnst!
verdict-wins = { $name } gewinnt!
verdict-tie = Unentschieden!
verdict-together = Gemeinsam geschafft!
called-off-detail = Jemand aus der Runde hat das Spiel nie gesehen, darum zählt es nicht.
too-long-detail = Das Spiel hat seine Höchstlänge erreicht, darum entscheidet der Punktestand.
share-win-you = { $count ->
    [1] Du und { $names } teilt euch den Sieg.
   *[other] Du, { $names } teilt euch den Sieg.
  }
share-win = { $names } teilen sich den Sieg.
effort-points = { points } in { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
  }.
effort-moves = { moves } in { $time }.
effort-turns = { turns } in { $time }.
your-best-is = Dein Rekord: { $score }.
your-best-yet = Neuer Rekord!
team-best-is = Euer Rekord: { turns }.
at-par = Das ist genau Par.
under-par = Das ist { $count } unter Par.
over-par = Das ist { $count } über Par.
see-board = Feld ansehen
wants-rematch = Will Revanche
new-at-table = Neu am Tisch: { $names }
standing-label = { $name }: Punktestand { $score }. { $state }
play-again = Noch mal
invite-someone-new = Jemand Neues einladen
rematch = Revanche
waiting-for = Warten auf { $names }…
change-game = Spiel ändern
fair-deal = Fair gemischt: Alles stand vor dem ersten Zug fest.
fair-deal-cards = { $count ->
    [one] Fair gemischt: { $count } Karte geprüft, sie stand vor dem ersten Zug fest.
   *[other] Fair gemischt: { $count } Karten geprüft, alle standen vor dem ersten Zug fest.
  }
fair-deal-tiles = { $count ->
    [one] Fair gemischt: { $count } Kachel geprüft, sie stand vor dem ersten Zug fest.
   *[other] Fair gemischt: { $count } Kacheln geprüft, alle standen vor dem ersten Zug fest.
  }
unfair-deal = Beim Mischen stimmt etwas nicht.
well-played = Gut gespielt!
enlarge-pairs = Paare vergrößern
the-pairs = Die Paare
offer-by-one = { $name } will noch mal
offer-by-several = { $count } wollen noch mal

replay = Replay
review = Analyse
close-replay = Replay schließen
close-review = Analyse schließen
copy-replay-link = Link zum Replay kopieren
pause = Pause
play-replay = Start
step-back = Schritt zurück
step-forward = Schritt vor
step-of = Schritt { $step } von { $steps }
show-all-faces = Alle aufdecken
score-by-turn = Stand je Zug
could-have-known = Paare, die man hätte wissen können
none-missed = Keines wurde verpasst.
recall = { $recalled } von { $chances } gewusst · { $missed } verpasst · { $lucky } mit Glück
chart-top = Bis { pairs }
chart-label = Ein Diagramm der Paare pro Person über { turns }
turn-of-number = Zug { $turn }: { $name }
missed-in-turn = Zug { $turn }: { $name } hat das Paar „{ $pair }“ verpasst
deal-is-fair = Fair verteilt
deal-is-unfair = Prüfung negativ

tab-games = Spiele
tab-friends = Freunde
tab-best = Rekorde
played-on = Gespielt auf
next-server = Nächster Server
no-games = Beendete Spiele kannst du dir hier noch einmal ansehen.
no-friends = Spiel eine Runde mit Freunden zu Ende, dann steht hier eure Bilanz.
no-bests = Spiel eine Runde allein zu Ende, um einen Rekord aufzustellen.
replay-label = Replay: { $title }. { $detail }
record-against = { $won } gewonnen · { $lost } verloren · { $tied } remis
best-turns = { turns } in { $time }
headline-points-alone = { points } allein
headline-turns-alone = { turns } allein
headline-points-stopped = { $how ->
    [timed_out] Zeit abgelaufen, { points }
    [closed] Challenge beendet, { points }
   *[given_up] Aufgegeben, { points }
  }
headline-turns-stopped = { $how ->
    [timed_out] Zeit abgelaufen
    [closed] Challenge beendet
   *[given_up] Aufgegeben
  } nach { $turns } { $turns ->
    [one] Zug
   *[other] Zügen
  }
headline-together = { turns } gemeinsam mit { $names }
headline-together-given-up = Aufgegeben, im Team mit { $names }
headline-exit = { $how ->
    [timed_out] Deine Zeit lief ab im Spiel gegen { $names }
    [removed] Du wurdest im Spiel gegen { $names } entfernt
   *[resigned] Du hast gegen { $names } aufgegeben
  }
headline-won-by-exit = Gewonnen: { $exits }
headline-scores = { $result ->
    [won] { $scores } gewonnen gegen { $names }
    [tied] { $scores } unentschieden gegen { $names }
   *[lost] { $scores } verloren gegen { $names }
  }
headline = { $result ->
    [won] Gewonnen gegen { $names }
    [tied] Unentschieden gegen { $names }
   *[lost] Verloren gegen { $names }
  }
column-result = Ergebnis
column-players = Spieler
column-game = Spiel
column-when = Wann
history-needs-key = Einige Spiele sind nur auf diesem Gerät, weil der Server dafür seinen Schlüssel verlangt.
history-of-guest = Einige Spiele sind nur auf diesem Gerät, weil dieser Server keine von Gästen annimmt.

needs-link = Zum Code fehlt der Link
needs-link-detail = Kein Server, den dieser Computer kennt, hat einen Raum { $room }. Prüfe den Code oder lass dir den ganzen Link schicken. Darin steht, wo der Raum ist.
enter-link = Link eingeben
no-connection = Keine Verbindung
cannot-enter = Kein Zutritt
no-such-room = Raum unbekannt
no-such-room-detail = Dieser Server hat keinen Raum { $room }. Vielleicht ist der Code vertippt oder der Raum geschlossen. Lass dir einen neuen Link schicken.
check-invitation = Einladung prüfen
ask-for-seat = Platz von { $name } anfragen
room-full = Der Raum ist voll
room-full-detail = In Raum { $room } ist kein Platz frei.
room-full-watch = Du kannst aber zusehen.
room-full-wait = Bitte den Host, nach diesem Spiel einen Platz hinzuzufügen, und versuch es dann noch mal.
room-full-claim = Wenn du an einem anderen Gerät gespielt hast, frag hier deinen Platz an.
room-full-move = Um das Gerät zu wechseln, lass das Spiel dort offen, wähle hier deinen Platz und stimme dort zu.
move-seat-here = Platz von { $name } hierher holen
move-both-seats = Beide Plätze hierher holen
seat-has-moved = Dein Platz ist umgezogen
been-here = Bist du neu hier?
been-here-detail = In diesem Raum, aber offline: { $names }. Wenn du das auf einem anderen Gerät bist, frag deinen Platz an. Sonst spiel als { $name } mit.
other-window = Spiel in anderem Fenster
other-window-detail = Dein Platz wurde woanders geöffnet, darum macht dieses Fenster Pause.
play-here = Hier spielen
seat-gone = Dein Platz ist weg
seat-gone-detail = Du hast in Raum { $room } keinen Platz mehr. Er wurde aufgegeben, entfernt oder an ein anderes Gerät übergeben.
join-again = Neu beitreten
you-were-removed = Du wurdest entfernt
barred-detail = Der Host hat dich aus Raum { $room } entfernt, und nur der Host kann dich wieder reinlassen.
removed-detail = Du hast in Raum { $room } keinen Platz mehr.
name-refused = Dieser Name geht nicht
needs-key = Server verlangt Schlüssel
enter-key = Schlüssel eingeben
did-not-work = Das hat nicht geklappt
watching-ended = Zusehen beendet
watching-ended-detail = In Raum { $room } kann man nicht mehr zusehen.
change-the-server = Server wechseln
forget-game = Spiel vergessen
own-server-failed = Der spieleigene Server ließ sich nicht nutzen: { $cause }.
site-unreachable = Diese Seite ist nicht erreichbar: { $cause }. Vielleicht ist sie ausgefallen, oder du bist offline. Deine Spiele sind sicher.
you-are-offline = Du bist offline. Prüfe WLAN oder mobile Daten und versuch es noch einmal. Deine Spiele sind sicher.
unreachable = Der Server { $url } war nicht erreichbar: { $cause }.
advice-computer = Diese Adresse funktioniert nur auf dem Computer des Hosts, solange Flipshift dort offen ist.
advice-network = Prüfe, ob der Host Flipshift offen hat und ihr im selben Netzwerk seid. Meist muss die Firewall des Hosts Flipshift erst erlauben.
advice-anyone = Prüfe deine Verbindung und ob der Host Flipshift offen hat und noch freigibt.
cause-silent = es kam keine Antwort
cause-stopping = er wird gerade beendet
cause-slow = es hat zu lange gedauert
cause-ended = die Verbindung ist abgebrochen
cause-closed = er hat die Verbindung geschlossen
cause-failed = die Verbindung ist fehlgeschlagen
cause-offline = dieses Gerät ist offline
cause-nothing-listening = dort nimmt nichts Verbindungen an
cause-no-route = es gibt keine Route dorthin
cause-insecure = die sichere Verbindung ist fehlgeschlagen ({ $detail })
cause-busy = er ist überlastet oder ausgefallen ({ $status })
cause-not-flipshift = das ist kein Flipshift-Server ({ $status })
cause-browser-refused = der Browser hat die Adresse abgelehnt
cause-folder = das ist ein Ordner
cause-folder-or-moved = das ist ein Ordner, oder die Datei wurde verschoben
cause-no-file-made = der Browser hat die Datei nicht erstellt
server-busy = Der Server ist überlastet oder ausgefallen ({ $status }).
answer-unreadable = Die Antwort des Servers war nicht lesbar: { $cause }.
proxy-too-large = Der Proxy vor diesem Server nimmt keine so großen Dateien an.
picture-damaged = Ein Bild ist beschädigt.
not-saved = Das Sichern hat nicht geklappt: { $cause }
refused-in-english = Der Server hat abgelehnt und den Grund nur auf Englisch genannt: { $message }
play-here-instead = Hier weiterspielen

deck = Set
decks-pitch = Spiel mit eigenen Fotos oder mit Wörtern zum Lernen. Ein Kartenset sieht nur, wer von dir einen Link oder eine Einladung bekommt.
new-deck = Neues Set
edit-deck = Set ändern
finish-unsaved-deck = Ungesichertes Set fortsetzen
no-new-decks = Auf diesem Server lassen sich keine neuen Sets erstellen.
editor-pitch = Jedes Foto ergibt ein Paar, bei Listen jede Zeile, etwa „dog, Hund“. Dateien aus Excel, Quizlet, Anki und H5P gehen auch.
editor-drop = Du kannst sie hierher ziehen.
editor-one-pair = 1 Paar. Ein Set braucht zwei.
editor-pairs = { pairs }. Wähle eines, um es zu ändern oder Ton aufzunehmen.
untitled-photos = Fotos
file-kind-photos = Fotos
untitled-words = Wörter
spoken-in = { $side ->
    [b] Zweite Karten vorlesen auf
   *[a] Erste Karten vorlesen auf
  }
own-language = Jeweils eigene Sprache
discard = Verwerfen
discard-title = Änderungen verwerfen?
discard-detail = Was du seit dem letzten Sichern hinzugefügt oder geändert hast, geht verloren.
saving = Sichere…
adding = Füge hinzu…
adding-of = Füge { $number } von { $count } hinzu…
add-photos = Fotos wählen
add-files = Dateien wählen
take-one = Kamera
take-a-photo = Foto machen
paste-a-list = Liste einfügen
add-a-file = Datei wählen
type-a-pair = Paar eingeben
more-notes = { $count } mehr
dismiss-all = Alle schließen
servers-key = Server-Schlüssel
use-it = Nutzen
the-list = Die Liste
list-example =
    dog, Hund
    cat, Katze
list-help = Ein Paar pro Zeile, getrennt durch Tabulator, Komma oder Bindestrich. Ein einzelnes Wort bildet ein Paar mit sich selbst.
add-the-list = Liste hinzufügen
pasted-list = Die eingefügte Liste
open-decks-first = Öffne erst „Meine Sets“, um aus einer Datei Karten zu machen
file-over = Die Datei ist größer als { $most } MiB.
file-not-read = Die Datei war nicht lesbar: { $cause }.
picture-on-card = Das Bild ist auf der Karte.
deck-holds-pairs = In ein Set passen 1000 Paare.
deck-holds-pictures = In ein Set passen 100 Paare mit Bildern.
pairs-added = { pairs } hinzugefügt.
pair-added = Paar { $number } hinzugefügt.
first-card = Erste Karte
second-card = Zweite Karte
first-row-header = Erste Zeile ist Kopfzeile
add-pairs = { pairs } hinzufügen
change-the-pair = Paar ändern
add-the-pair = Paar hinzufügen
remove-the-pair = Paar entfernen
describe-picture = Beschreibe das Bild
word-or-question = Ein Wort oder eine Frage
its-match = Gegenstück, falls anders
no-picture = Kein Bild
card-use-picture = { $card }: Bild wählen
pair-twice = Paar { $number }: zweimal { $first }
pair-of-two = Paar { $number }: { $first } und { $second }
deck-unplayable = { pairs }. Ein Spiel braucht zwei, die verschieden aussehen.
deck-look-alike = { pairs }. Manche sehen gleich aus, darum hat ein Spiel höchstens { $most }.
edit = Ändern
rename = Umbenennen
delete = Löschen
export = Export
deck-at-friends = Es liegt auf dem Computer von Freunden. Bitte sie um eine Einladung, um damit zu spielen.
computer = Computer
alone = Allein
challenge = Challenge
challenge-with-deck = Challenge
no-link-made = Der Link ließ sich nicht erstellen: { $cause }
save-or-discard-first = Sichere oder verwirf erst dieses Set
opening-deck = Set wird geöffnet…
exported = Exportiert. Füge die Datei einem neuen Set hinzu, um es wiederherzustellen.
saved = Gesichert.
renamed = Umbenannt.
deleted = Gelöscht.
rename-title = Set umbenennen
decks-title = Titel des Sets
type-a-title = Gib einen Titel ein.
draft-waits = Ein ungesichertes Set wartet unter „Meine Sets“
draft-in-other-tab = Ein anderer Tab hat diesen Entwurf geändert, gesichert oder verworfen. Was du hier siehst, ist jetzt eine eigene Kopie.
draft-not-kept = Dieses Gerät kann den Entwurf nicht behalten: { $cause }. Sichere ihn, bevor du das Spiel schließt.
cause-no-storage = der Speicher des Browsers ist voll oder ausgeschaltet
file-not-kept = Das Gerät hatte die Datei beim Schließen des Spiels nicht behalten. Füge sie erneut hinzu.
file-cancelled = Du hast abgebrochen.
deck-held-up = { $doing } Warte auf den Server.
unfinished-pair = Nicht fertig
unfinished-list = Noch nicht hinzugefügt
list-is-waiting = Wartet auf den Server
pair-without-words = Ein Paar ohne Wörter
discard-this = Verwerfen: { $what }
unfinished-title = Ohne den Rest sichern?
unfinished-detail = Noch nicht im Set, und fällt weg, wenn du jetzt sicherst: { $names }.
more-unfinished = { $count } weitere
go-on-editing = Noch nicht
save-the-rest = Vorhandenes sichern
conflict-title = Das Set wurde geändert
conflict-detail = Es wurde gesichert oder umbenannt, nachdem du diesen Entwurf begonnen hast. Behalte beide als zwei Sets, oder ersetze jene Fassung durch deine.
keep-both = Beide behalten
replace-with-mine = Ersetzen
use-suggestion = „{ $words }“ übernehmen
file-names-offer = Die Fotos mit ihren Dateinamen beschreiben, etwa „{ $words }“? Sie würden vorgelesen, und alle mit dem Set sähen sie.
use-file-names = Übernehmen
skip-file-names = Nein, danke
renaming = Benenne um…
deleting = Lösche…
not-renamed = Das Set wurde nicht umbenannt.
not-deleted = Das Set wurde nicht gelöscht.
deck-uses-asking = Prüfe, wo dieses Set benutzt wird…
deck-uses-unknown = Der Server hat nicht gesagt, welche Räume oder Challenges es benutzen. { $cause }
deck-uses = Hier wird es benutzt, und andere Bilder treten an seine Stelle:
deck-use-room = Raum { $code }
deck-use-room-with = Raum { $code }, mit { $names }
deck-use-challenge = Challenge „{ $title }“ ({ $code })
deck-use-other-rooms = Räume anderer Leute: { $count }
deck-use-other-challenges = Challenges anderer Leute: { $count }
keep = Behalten
reading-list = Lese die Liste…
list-waits = Die Liste bleibt erhalten und wird erneut gesendet.
which-is-right = Welche Karten stimmen?
swap-sides = Seiten tauschen
read-differently = Mehr Optionen
sheet = Tabellenblatt
between-sides = Zwischen den Seiten
between-pairs = Zwischen den Paaren
mark-line-break = Zeilenumbruch
mark-empty-line = Leerzeile
any-text = Oder beliebiger Text (\n: Umbruch)
any-text-for = { $what }: beliebiger Text
join-lines = Karten können mehrzeilig sein
delete-title = Dieses Set löschen?
delete-detail = Seine Bilder und Wörter werden endgültig vom Server gelöscht, und sein Link funktioniert nicht mehr. Replays zeigen dann andere Bilder.
decks-pitch-device = Spiel mit deinen eigenen Fotos oder mit Wörtern zum Lernen. Deine Sets bleiben auf diesem Gerät.
deck-tag-device = Nur auf diesem Gerät
deck-tag-changed = Änderung nur hier
deck-tag-refused = Vom Server abgelehnt
deck-tag-played = Set von jemand anderem
deck-unlist = Entfernen
deck-not-uploaded-title = Noch nicht hochgeladen
deck-uploaded-title = Hochgeladen
deck-is-uploaded = „{ $title }“ ist jetzt auf dem Server, du kannst es also teilen.
deck-is-pending = „{ $title }“ ist auf diesem Gerät gesichert. Es wird hochgeladen, sobald der Server erreichbar ist. Dann kannst du es teilen.
deck-is-refused = Der Server hat „{ $title }“ nicht angenommen, darum bleibt es auf diesem Gerät. { $cause }
deck-is-kept = „{ $title }“ stammt aus der Zeit vor deiner Abmeldung und bleibt darum auf diesem Gerät. Um es zu teilen, leg in deinen Sets eine Kopie an.
deck-became-two = „{ $title }“ wurde auch auf einem anderen Gerät geändert. Beide Fassungen bleiben erhalten, als zwei Sets.
deck-uploading = Set wird hochgeladen…
deck-copying = Set wird kopiert…
deck-copying-detail = Sobald es auf diesem Gerät ist, geht es auch ohne Verbindung.
deck-play-online = Lieber online spielen
deck-not-here-title = Das Set ist noch nicht hier
deck-not-here = Es wurde nicht auf dieses Gerät kopiert, und der Server ist nicht erreichbar. Sobald er es ist, beginnt das Spiel.
deck-usual-pictures = Übliche Bilder nehmen
delete-detail-device = Seine Bilder und Wörter werden endgültig von diesem Gerät gelöscht. Spiele und Replays zeigen dann andere Bilder.
delete-offline = Von diesem Gerät verschwindet es sofort, vom Server, sobald er erreichbar ist. Räume und Challenges damit bekommen dann andere Bilder.
file-kind-sounds = Töne
copy-and-change = Kopie ändern
deck-hear-side = Anhören: { $card }
deck-previous-pair = Voriges
deck-next-pair = Nächstes
print = Drucken
print-preparing = Seiten werden vorbereitet…
print-in-browser = Die Seiten öffnen sich im Browser. Drucke sie dort.
print-failed = Die Seiten ließen sich nicht öffnen: { $cause }
cause-no-browser = kein Browser ließ sich starten
print-what = Was gedruckt wird
print-cards = Karten zum Ausschneiden
print-list = Wortliste
print-paper = Papier
print-size = Größe der Karten
print-large = Große Karten
print-small = Kleine Karten
print-sides = Seiten des Papiers
print-both = Mit Rückseiten
print-fronts = Nur Vorderseiten
print-both-hint = Drucke beidseitig, über die lange Kante, in Originalgröße. Schneide dann entlang der Marken.
print-fronts-hint = Drucke einseitig auf Papier, das nicht durchscheint. Schneide dann entlang der Marken.
untitled-sounds = Töne
sound-of-pair = Der Ton von Paar { $number }
sound-alone = Nur Ton
sound-on-card = Der Ton ist auf der Karte.
file-joined = { $file } ist auf der passenden Karte.
card-record = { $card }: aufnehmen
card-play = { $card }: anhören
card-no-sound = { $card }: kein Ton
card-take-picture = { $card }: Bild „{ $name }“ nehmen
picture = Bild
record-card = Ton
choose-picture = Bild wählen
own-photo = Dein Foto
search-pictures = Bilder suchen
no-picture-found = Kein Bild heißt so. Es gibt Tiere, Essen und Dinge.
pictures-offer = Für { $count } Paare gibt es Bilder. Welche Karten sollen sie zeigen?
on-first-cards = Die ersten
on-second-cards = Die zweiten
no-pictures = Keine Bilder
sound-names-offer = Die Namen der Tondateien auf ihre Karten schreiben, etwa „{ $words }“? Alle, die das Set bekommen, würden sie sehen.
pair-removed = Paar { $number } entfernt.
sound-removed = Ton entfernt.
undo-removal = Rückgängig
keep-removed = Entfernt lassen
with-sound = Mit Ton
like-pair = Gleicht Paar { $number }
like-pair-detail = Paar { $number } hat eine gleiche Karte, darum kommt nur eines der beiden ins Spiel.
lookalikes-marked = { $count } Paare mit = haben gleiche Karten und kommen nicht zusammen ins Spiel.
show-lookalike = Zeigen
row-number = Zeile { $number }
row-remove = Zeile { $number }: entfernen
row-card = { $side ->
    [b] Zeile { $number }, zweite Karte
   *[a] Zeile { $number }, erste Karte
  }
editor-table-pairs = { pairs }. Weiter mit Tab oder Enter.
editor-joining = Bilder und Töne, die wie ein Wort heißen, etwa dog.mp3, kommen zu diesem Wort.

challenge-pitch = Alle, die den Link öffnen, spielen dieselbe Runde: allein, nur einmal und wann sie wollen.
make-the-link = Link erstellen
title-example = Titel, z. B. Klasse 4b
challenge-of = Challenge von { $name }
deal-of = Spiel vom { $date }
time-to-play = Spielzeit
start-together = Alle starten gemeinsam
closes-after = Laufzeit
your-challenges = Deine Challenges
show-all = Alle zeigen
made-by-you = Von dir
entered = Gespielt
open = Offen
closed = Beendet
par = Par { $par }
has-closed = Sie ist beendet.
next-deal-in = { $unit ->
    [day] Das nächste Spiel kommt in { $count } { $count ->
        [one] Tag
       *[other] Tagen
      }.
    [hour] Das nächste Spiel kommt in { hours }.
   *[minute] Das nächste Spiel kommt in { minutes }.
  }
closes-in = { $unit ->
    [day] Sie endet in { $count } { $count ->
        [one] Tag
       *[other] Tagen
      }.
    [hour] Sie endet in { hours }.
   *[minute] Sie endet in { minutes }.
  }
starts-together = Alle starten gemeinsam.
nobody-has-come = Noch ist niemand da
have-come = { $count ->
    [one] { $count } ist da
   *[other] { $count } sind da
  }
finished-of = { $finished } von { $count } fertig
struck-out = Gestrichen
gave-up = Aufgegeben
did-not-play = Nicht gespielt
pairs-found = { $found } von { $pairs } Paaren
entrant-number = Person { $number }
entry-struck-out = Dein Eintrag wurde gestrichen.
first-to-finish = Vor dir war noch niemand fertig.
place-so-far = Bisher Rang { $rank } von { $count }.
final-place = Rang { $rank } von { $count }.
streak = Serie: { days }.
boast-daily = Flipshift, { $date }: { turns } (Par { $par }) in { $time }.
boast-turns-open = { turns } (Par { $par }) bei { $game } – schlägst du mich?
boast-points-open = { points } bei { $game } – schlägst du mich?
boast-turns = Ich habe bei { $game } { turns } gebraucht (Par { $par }).
boast-points = Ich habe { points } bei { $game } geholt.
beat-turns = { $name } hat { turns } gebraucht. Schaffst du es mit weniger?
beat-points = { $name } hat { points } geholt. Schaffst du mehr?
aim-cards = Finde die Paare in möglichst wenigen Zügen.
aim-tiles = Hol möglichst viele Punkte, bevor die Zeit um ist.
one-attempt = Du hast einen Versuch und genauso viel Glück wie alle anderen.
own-result = Du: { $result }.
continue-your-attempt = Versuch fortsetzen
your-game = Dein Spiel
play-it-yourself = Selbst spielen
i-am-here = Ich bin da
play-challenge = Los
share-result = Ergebnis teilen
copied = Kopiert: { $text }
closed-before-play = Die Challenge war vorbei, bevor du spielen konntest.
get-ready = Achtung, fertig…
you-are-in = Du bist dabei, { $name }
begins-when-started = Das Spiel beginnt, sobald es für alle gestartet wird.
standings = Rangliste
time-left = Noch { $time }
start-everyone = Für alle starten
close-now = Jetzt beenden
close-challenge = Challenge beenden
close-challenge-title = Challenge beenden?
close-challenge-detail = Danach kann niemand mehr mitmachen, und sie lässt sich nicht wieder öffnen.
cuts-short-cards = { $count ->
    [one] { $count } Versuch wird abgebrochen und bekommt keinen Rang.
   *[other] { $count } Versuche werden abgebrochen und bekommen keinen Rang.
  }
cuts-short-tiles = { $count ->
    [one] { $count } Versuch wird abgebrochen, die Punkte zählen aber.
   *[other] { $count } Versuche werden abgebrochen, die Punkte zählen aber.
  }
close-it = Beenden
projector = Beamer
spreadsheet = Tabelle
results-saved = Die Ergebnisse sind gesichert
results-date = Datum
results-rank = Rang
results-name = Name
results-status = Status
results-turns = Züge
results-pairs = Paare
results-points = Punkte
results-seconds = Sekunden
results-finished = Fertig
results-playing = Spielt noch
results-gave-up = Aufgegeben
results-cut-off = Durch das Ende unterbrochen
results-not-started = Nicht begonnen
go-to-challenge = Zur Challenge
someone-s-attempt = Der Versuch von jemand anderem
change-challenge = Challenge ändern
go-to-todays-deal = Zum Spiel des Tages
another-days-deal = Das ist das Spiel eines anderen Tages.
starts-in = Start in { $count }…
has-started = Sie hat begonnen.
play-later = Später spielen
missed-most = Oft verpasst
missed-most-detail = Beide Karten waren schon zu sehen, doch das Paar blieb liegen.
missed-by = { $missed } von { $count } { $missed ->
    [one] hat
   *[other] haben
  } es verpasst · { $times }-mal
hosted-here = Sie läuft auf diesem Computer. Andere können nur spielen, solange Flipshift hier offen ist.
connection-lost = Verbindung verloren. Verbinde neu…
leave-projector = Beamer-Ansicht verlassen
final-standings = Endstand
qr-of-link = Ein QR-Code des Links
choose-join = Wähle „Beitreten“ und gib ein:
code = Code { $code }
and-more = und { $count } weitere
choose-a-row = Wähle eine Zeile, um den Eintrag oder den Namen zu streichen.
entrant = Person
hide-name = Namen verbergen
strike-entry = Eintrag streichen
strike-detail = Ein gestrichener Eintrag verschwindet aus Rangliste und Tabelle. Beides lässt sich rückgängig machen.
deal-pitch = Spiel zuerst selbst. Schick dann den Link mit deinem Ergebnis, und die anderen spielen dieselbe Runde.
deal-on-trust = Kein Server prüft die Ergebnisse: Sie sind Vertrauenssache.
deal-make = Challenge erstellen
deal-no-deck = Ein Set passt in keinen Link, darum hat diese Challenge die üblichen Bilder.
deal-untitled = Challenge
deal-from = Challenge von { $name }
deal-opening = Die Challenge wird geöffnet…
deal-answered = Ergebnis von { $name }: { $result }
deal-copied = Ergebnis und Link kopiert. Schick sie weiter.
deal-link-damaged = Dieser Link wurde unterwegs gekürzt oder verändert. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.
deal-link-newer = Dieser Link stammt aus einem neueren Flipshift. Lade die Seite neu und öffne ihn noch einmal.
deal-link-impossible = Dieser Link enthält ein Spiel oder Ergebnis, das nicht echt sein kann, und wurde nicht geöffnet.
deal-link-needs-browser = Diese Challenge wird im Browser gespielt. Öffne den Link dort.
challenge-offline = Dafür braucht es den Server, der gerade nicht erreichbar ist. Sobald er zurück ist, geht es weiter.
standings-to-come = Wer mitmacht, erscheint hier.
standings-none = Niemand hat mitgemacht.
time-with-fraction = { $time },{ $fraction }
device-name = { $program } auf { $system }
animal-otter = Otter
animal-seal = Robbe
animal-gecko = Gecko
animal-llama = Lama
loan-ended = Die Zeit für { $name } auf diesem geliehenen Gerät ist um
signed-out-toast = Ein Server kennt { $name } auf diesem Gerät nicht mehr
signed-out-title = Abgemeldet
signed-out-detail = Der Server kennt { $name } auf diesem Gerät nicht mehr. Das Gerät wurde entfernt, die Daten wurden gelöscht oder der Server wurde zurückgesetzt.
signed-out-go-on = Als { $name } neu anfangen
signed-out-pair = Mit Code anmelden
signed-out-someone-else = Als jemand anderes spielen
signed-out-remove = { $name } entfernen
signed-out-remove-detail = Einstellungen, Bestwerte und ungespeicherte Sets dieser Person werden von diesem Gerät gelöscht.
signed-out-remove-verb = Entfernen
who-is-playing = Wer spielt?
people-here = An diesem Gerät
person-add = Person hinzufügen
person-has-played = Hat gespielt
person-from-elsewhere = Ich spiele auf einem anderen Gerät
person-page-title = Deine Seite
person-page-detail = Name, Bild und Geräte
person-page-label = Seite von { $name }: { $detail }
person-edit = Name oder Bild ändern
person-edit-title = Name und Bild
picture-title = Wähle dein Tier
picture-change = Dein Bild ändern: { $animal }
person-use-elsewhere = Auf anderem Gerät nutzen
person-devices = Geräte und Daten
person-borrowed-until = Geliehen bis { $time }
person-borrowed-detail = Dann meldet dich dieses Gerät von selbst ab. Deine Spiele, Sets und Challenges bleiben dir.
person-sign-out = Abmelden
person-sign-out-title = { $name } abmelden?
person-sign-out-detail = Was du gespeichert hast, bleibt auf deinen eigenen Geräten. Für die Rückkehr brauchst du einen neuen Code.
person-remove = Von diesem Gerät entfernen
person-remove-title = { $name } entfernen?
person-remove-loss = Ohne ein anderes Gerät oder einen Wiederherstellungsschlüssel verliert diese Person ihre Spiele, Sets, Challenges und Freunde für immer.
person-remove-kept = Was der Server speichert, wird nicht gelöscht. Das geht vorher unter „Geräte und Daten“.
switch-title = Person wechseln?
switch-unsaved = { $name } hat ungespeicherte Änderungen an einem Set, die verloren gehen können.
switch-anyway = Wechseln
settings-of = Einstellungen für { $name }
settings-of-device = Für alle hier
next-player = Nächste Person
who-is-next = Wer ist dran?
show-owner-controls = Als { $name } verwalten
erase-entry = Eintrag löschen…
erase-entry-title = Eintrag löschen?
erase-entry-detail = Name, Ergebnis und Spiel werden vom Server und aus dem Verlauf der Person gelöscht. Das lässt sich nicht rückgängig machen.
erase-entry-again = Die Person kann dann noch einmal teilnehmen.
erase-entry-verb = Löschen
person-page-detail-static = Name, Bild und Sicherung
person-remove-static = Spiele, Sets und Ergebnisse dieser Person werden für immer gelöscht.
person-remove-save-first = Wer eine Kopie behalten will, sichert vorher in eine Datei.
person-remove-unsent = Spiele und Sets, die den Server noch nicht erreicht haben, gehen verloren.

games-played = { $count ->
    [one] { $count } Spiel gespielt
   *[other] { $count } Spiele gespielt
  }
games-as-team = { $count } als Team
fetching-score = Eure Bilanz wird geladen…
streak-you = Du hast { $count }-mal in Folge gewonnen
streak-of = { $name } hat { $count }-mal in Folge gewonnen
score-by-game = Bilanz nach Spiel
last-games = Letzte Spiele
shared-outcome = { $outcome ->
    [won] Gewonnen
    [lost] Verloren
    [tied] Remis
    [together] Als Team
   *[neither] Kein Sieg für euch
  }
hide-friend = { $name } ausblenden
hide-detail = Ausgeblendet steht { $name } nicht mehr in deinen Listen und erreicht dich nicht über „Noch mal“. Eure Bilanz bleibt, und du kannst es rückgängig machen.
hidden-detail = { $name } ist ausgeblendet und erreicht dich nicht über „Noch mal“. Einblenden geht hier oder später in der Liste aller Freunde.
friend-is-hidden = Du hast { $name } ausgeblendet.
show-hidden = Ausgeblendete zeigen ({ $count })
bring-back = Einblenden
bring-friend-back = { $name } einblenden

table-seen-on-home = { $name } sieht auf der Startseite, dass du wartest. Ein Tipp auf dein Bild startet das Spiel.
table-friend-is-here = { $name } ist am Tisch. Das Spiel beginnt, sobald { $name } zustimmt.
table-not-listed = { $name } steht nicht mehr bei deinen Freunden. Nur der Link führt hierher.
table-send-link = Oder schick { $name } den Link
table-invite-by-link = Per Link einladen
table-unreachable = { $name } ist von hier nicht erreichbar
table-unreachable-detail = Euer gemeinsamer Tisch ist nicht verfügbar. Du kannst einen neuen Raum öffnen und den Link schicken.
table-closed = Euer Tisch ist geschlossen
table-closed-detail = Eure Bilanz bleibt, und ein Tipp öffnet einen neuen Tisch.
table-closed-for-guest = Du bist Gast auf diesem Computer und kannst keinen neuen öffnen. Bitte { $name }, auf dein Bild zu tippen oder einen Link zu schicken. Eure Bilanz bleibt.
table-server-off = Keine Verbindung zum Tisch mit { $name }
match-progress = { $count } von { $goal } Siegen
match-opens = Wer zuerst { $goal } Spiele gewinnt, holt das Match.
match-you-lead = Du führst im Match { $score }.
match-leads = { $name } führt im Match { $score }.
match-level = Im Match steht es { $score }.
match-ended = Das Match endete { $score }.
verdict-you-win-match = Du gewinnst das Match!
verdict-wins-match = { $name } gewinnt das Match!
match-next-game = Nächstes Spiel
match-again = Neues Match

offer-title = Auf anderem Gerät nutzen
kept-on = Gespeichert auf
which-server = Server wählen
which-server-detail = Jeder Server hat eigene Spiele, Sets und Geräte.
getting-code = Code wird geholt…
offer-scan = Richte die Kamera des anderen Geräts hierher.
offer-qr = QR-Code für das andere Gerät
offer-type = Oder öffne dort diese Adresse, wähle „{ join }“ und gib den Code ein.
offer-time-left = Er gilt einmal. Restzeit: { minutes }.
offer-copied = Kopiert. Schick ihn nur dir selbst.
offer-reach-computer = Diese Adresse geht nur auf diesem Computer. Ein anderes Gerät erreicht sie nicht.
offer-reach-network = Das andere Gerät muss in diesem Netzwerk sein.
offer-reach-anyone = Diese Adresse geht von überall, aber ohne dein Ja meldet sich niemand an.
offer-hosting = Deine Spiele liegen hier, also muss Flipshift auf diesem Computer offen sein.
offer-guest = Ohne das kann das andere Gerät Spiele nur fortsetzen und ihnen beitreten. Damit kann jeder in diesem Netzwerk hier auch Räume und Sets anlegen.
offer-question = Darf dieses Gerät als { $name } spielen?
unnamed-device = Gerät ohne Namen
answer-mine = Ja, es ist meins
answer-mine-detail = Es bleibt angemeldet und darf alles, was du darfst.
answer-borrow = Für { hours } leihen
answer-borrow-detail = Andere nutzen es auch. Es darf spielen und Challenges leiten, aber nichts löschen.
answer-no = Nein
answer-no-detail = Sag Nein, wenn du den Code nicht gerade selbst benutzt hast.
sending-answer = Antwort wird gesendet…
offer-added = Das andere Gerät ist bereit
offer-added-detail = { $name } kann jetzt auf beiden spielen, mit denselben Spielen, Sets und Freunden.
offer-borrowed-detail = { $name } kann dort { hours } spielen. Soll es früher enden, entferne es aus deinen Geräten.
offer-declined = Du hast abgelehnt
offer-declined-detail = Das Gerät hat nichts bekommen, und der Code gilt nicht mehr.
offer-expired = Der Code gilt nicht mehr
offer-expired-detail = Die Zeit ist um, oder das andere Gerät wartet nicht mehr. Kein Gerät wurde hinzugefügt.
offer-maybe-added = Dein Ja ist vielleicht angekommen. Schau zuerst auf das andere Gerät.
new-code = Neuen Code holen
see-devices = Meine Geräte

pair-title = Mit Code anmelden
sign-in = Anmelden
sign-in-unsaved = Eine Änderung an einem Set ist noch nicht gespeichert und kann verloren gehen.
server-address = Adresse des Servers
address-missing = Gib auch die Adresse des Servers ein. Sie steht beim Code oder Schlüssel.
pair-how = Tippe auf einem Gerät, auf dem du schon spielst, auf dein Bild, öffne deine Seite und wähle „{ offer-title }“. Es zeigt einen Code.
pair-code = Der Code von dort
pair-code-placeholder = 8 Buchstaben und Ziffern
pair-no-device = Ist das andere Gerät weg?
use-recovery-key = Schlüssel verwenden
pair-pitch = Hol deine Spiele, Sets und Freunde auf dieses Gerät.
pair-caution = Mach nur weiter, wenn dein eigenes Gerät diesen Code zeigt.
sending-code = Code wird gesendet…
pair-waiting = Sag jetzt auf dem anderen Gerät Ja
pair-waiting-detail = Es fragt nach diesem Gerät, unter diesem Namen:
signed-in-as = Willkommen, { $name }!
use-server-detail = Die Sets von { $name } liegen auf { $url }. Diesen Server für alle neuen Räume und Sets auf diesem Computer nehmen? Du kannst das in den Optionen ändern.
use-server = Diesen Server nehmen
keep-server = So lassen
join-takes-pairing = Auch der Code eines Sets geht hier, oder einer von deinem anderen Gerät.
recover-title = Schlüssel verwenden
recover-how = Gib den Schlüssel ein, den du notiert hast, oder füge ihn aus seiner Datei ein. Er holt deine Spiele, Sets und Freunde zurück.
recover-field = Dein Wiederherstellungsschlüssel
recover-placeholder = 24 Buchstaben und Ziffern
checking-key = Schlüssel wird geprüft…
loan-revoked = { $name } wurde auf diesem Gerät abgemeldet
signed-out-pair-detail = Ein anderes Gerät von dir oder dein Schlüssel holt zurück, was der Server noch hat.
signed-out-go-on-detail = Derselbe Name, ohne frühere Spiele, Sets und Freunde.

devices-title = Geräte und Daten
nothing-kept = Dieser Server hat noch nichts über dich gespeichert.
fetching-devices = Geräte werden geladen…
devices-of = Wo { $name } spielt
this-device = Dieses Gerät
device-borrowed = Geliehen, noch { hours }
device-added = Hinzugefügt: { $when }
add-device = Gerät hinzufügen
device-remove = Entfernen
remove-device-title = Gerät entfernen?
remove-device-detail = „{ $device }“ kann dann nicht mehr als { $name } spielen. Deine Spiele und Sets bleiben.
remove-this-detail = Das ist das Gerät, das du gerade benutzt. Spiele und Sets von { $name } bleiben auf den anderen.
remove-device-key = Wurde dein Schlüssel darauf erstellt, gilt auch er nicht mehr. Erstelle dann einen neuen.
removing-device = Gerät wird entfernt…
device-removed = Gerät entfernt
key-title = Wiederherstellungsschlüssel
key-pitch = Du hast keinen. Verlierst du alle Geräte, holt nur ein Schlüssel deine Spiele und Sets zurück.
key-exists = Du hast einen. Er kann nicht noch mal gezeigt werden. Ersetze ihn, wenn er verloren ist.
make-key = Schlüssel erstellen
replace-key = Schlüssel ersetzen
replace-key-title = Schlüssel ersetzen?
replace-key-detail = Der alte Schlüssel gilt sofort nicht mehr. Deine Geräte bleiben angemeldet.
replace-key-verb = Ersetzen
making-key = Schlüssel wird erstellt…
key-unanswered = Kein Schlüssel kam an, und ein früherer gilt vielleicht nicht mehr. Erstelle noch einen.
key-once = Du siehst ihn nur jetzt. Schreib ihn auf oder bewahre ihn woanders als auf diesem Gerät auf.
key-caution = Wer ihn hat, kann als { $name } spielen.
copy-key = Kopieren
save-key = Als Datei
key-copied = Schlüssel kopiert
key-saved = Schlüssel als Datei gespeichert
key-kept = Ich habe ihn gesichert
key-file-title = Flipshift-Wiederherstellungsschlüssel für { $name }
key-file-how = Öffne auf einem neuen Gerät die Adresse oben, tippe oben auf das Bild und wähle „{ person-from-elsewhere }“, dann „{ use-recovery-key }“. Gib diese Datei nicht weiter.
your-data = Deine Daten
your-data-detail = Speichere als Datei, was dieser Server über dich hat, oder lass alles löschen.
save-my-data = Meine Daten speichern
fetching-data = Daten werden geladen…
data-saved = Deine Daten sind als Datei gespeichert
erase-my-data = Meine Daten löschen…
erase-person-title = { $name } löschen?
erase-goes = Was von diesem Server verschwindet
erase-goes-detail = Dein Name, Verlauf, Freunde und Schlüssel. Deine Sets mit ihren Fotos. Deine Challenges mit allen Ergebnissen und deine Ergebnisse in anderen. Alle deine Geräte werden abgemeldet.
erase-stays = Was bleibt
erase-stays-detail = Spiele mit anderen bleiben in deren Verlauf, mit dir als „{ former-player }“. Kopien deiner Sets bei anderen bleiben, ebenso ältere Sicherungen des Servers.
forgotten-here = Dieses Gerät vergisst { $name }, samt Einstellungen, Bestwerten und ungespeicherten Sets.
kept-elsewhere = Deine Einstellungen hier und was du auf anderen Servern hast, bleiben.
erase-final = Das lässt sich nicht rückgängig machen.
erase-verb = Löschen
erasing-data = Daten werden gelöscht…
data-erased = Deine Daten sind gelöscht
deck-borrowed = Dieses Gerät ist geliehen und kann deine Sets nicht ändern oder löschen.
sign-out-unanswered = Es kam keine Antwort. Ob es geklappt hat, ist unklar. Bleib hier, während das geprüft wird, oder versuch es noch mal.
devices-offline = Deine Geräte finden sich über den Server, der gerade nicht erreichbar ist. Sobald er zurück ist, geht es weiter.

device-host-failed = Das Spiel konnte auf diesem Gerät nicht starten. Geh einmal online und versuch es noch mal.
home-offline = Du bist offline, kannst aber hier weiterspielen.
needs-connection = Nur online
friend-offline = Nur online
needs-server = Braucht Server
needs-server-detail = Für ein Spiel auf zwei Geräten braucht es einen Flipshift-Server, und diese Seite hat keinen.
go-to-server = Zum Server
name-server = Server angeben
name-other-server = Anderen Server nehmen
name-server-caption = Die Adresse eines Flipshift-Servers. Seine eigene Seite öffnet sich, und deine Spiele von hier bleiben hier.
guest-plays-here = Du bist Gast auf einem fremden Computer. Lass dich für ein gemeinsames Spiel einladen.
continue-alone = Allein
starting-game = Spiel wird vorbereitet…
game-gone = Dieses Spiel ist weg
game-gone-detail = Es wurde in einem anderen Tab verlassen, oder der Browser hat es nicht behalten.
storage-forbidden = Dieser Browser speichert nichts. Spiele und Sets sind beim Schließen weg.
storage-full = Der Speicher ist voll. Neue Züge und Sets sind beim Schließen weg.
storage-newer = Diese Seite ist veraltet und speichert keine Spiele oder Sets. Lade sie neu.
history-offline = Ohne den Server siehst du nur die Spiele dieses Geräts.
played-on-device = Auf einem Gerät
only-on-device = Nur auf diesem Gerät
handover-refused = Vom Server abgelehnt
handover-refused-detail = So ein Spiel bleibt im Verlauf dieses Geräts und hat keinen Link.
held-title = An den Server senden?
held-detail = Der Server hat { $name } vergessen, vielleicht weil die Daten gelöscht werden sollten. Dieses Gerät hat noch das hier von früher und sendet es nur, wenn du zustimmst.
held-games = Spiele: { $count }
held-decks = Sets: { $count }
held-keep = Nur auf diesem Gerät behalten
held-send = An den Server senden

backup-title = Sicherung
backup-detail = Eine Datei enthält die Personen dieses Geräts samt den Spielen und Sets darauf. Sie meldet niemanden am Server an.
backup-detail-static = Alle Spiele und Sets liegen nur in diesem Browser. Eine Datei sichert sie oder bringt sie auf ein anderes Gerät.
backup-save = In Datei sichern
backup-saving = Datei wird erstellt…
backup-saved = Die Sicherung ist gespeichert
backup-not-saved = Nicht gesichert
backup-restore = Aus Datei laden
backup-restoring = Datei wird gelesen…
backup-one-file = Bitte nur eine Datei auf einmal
backup-not-restored = Nicht geladen
backup-too-large = Diese Datei hat über { $most } MiB. So groß ist keine Sicherung.
backup-other-file = Das ist keine Flipshift-Sicherung. Deren Name endet auf „.backup“.
backup-newer = Diese Sicherung stammt aus einem neueren Flipshift. Lade die Seite neu und versuch es noch einmal.
backup-cut-short = Das Ende dieser Datei fehlt. Kopiere sie noch einmal oder sichere neu.
backup-damaged = Diese Datei ist beschädigt, im Teil „{ $part }“.
backup-no-people = Die Liste der Personen in dieser Datei ist beschädigt, darum kam niemand dazu.
backup-added = Aus der Datei geladen
backup-people = Personen: { $names }
backup-games = Spiele: { $count }
backup-decks = Sets: { $count }
backup-nothing-new = Nichts Neues
backup-all-here = Alle Personen, Spiele und Sets aus der Datei sind schon auf diesem Gerät.
backup-borrowed = Die Datei enthielte auch die Spiele und Sets von { $name }, da dieses Gerät geliehen ist. Melde diese Person zuerst ab.
two-backs = Zwei Rückseiten
rules-two-backs = Fragen und Antworten haben verschiedene Rückseiten. Decke von beiden je eine Karte auf.
hint-two-backs = Decke von jeder Rückseite eine Karte auf. Passen sie zusammen, gehört das Paar dir.
ready-decks = Fertige Sets
ready-language = Sprache der Karten
ready-level = Wähle eines aus

recorder-title = Ton aufnehmen
recorder-start = Aufnehmen
recorder-stop = Stopp
recorder-listen = Anhören
recorder-again = Noch mal
recorder-keep = Behalten
recorder-file = Tondatei wählen
recorder-ready = Drücke den Knopf und sprich, bis zu { $seconds } s lang.
recorder-opening = Erlaube das Mikrofon, wenn du gefragt wirst.
recorder-left = Sprich jetzt. Noch { $seconds } s
recorder-done = Aufgenommen. Behalte es, wenn es dir gefällt.
microphone-insecure = Browser erlauben das Mikrofon nur bei Adressen, die mit https beginnen. Nimm mit einer anderen App auf und wähle hier die Datei.
microphone-missing = Kein Mikrofon gefunden. Schließe eins an oder wähle eine Datei.
microphone-refused = Das Mikrofon ist nicht erlaubt. Erlaube es in den Browser-Einstellungen für diese Seite oder wähle eine Datei.
microphone-failed = Die Aufnahme ging nicht. Vielleicht nutzt eine andere App das Mikrofon. Versuche es noch mal oder wähle eine Datei.
microphone-silent = Es war nichts zu hören. Prüfe, ob das Mikrofon an und erlaubt ist, und versuche es noch mal.

reason-name_blank = Ein Name braucht mindestens ein sichtbares Zeichen.
reason-name_too_long = Ein Name hat höchstens { $most } Zeichen.
reason-name_control = Ein Name darf keine Steuerzeichen enthalten, auch keine für die Schreibrichtung.
reason-line_blank = Eine Nachricht braucht mindestens ein sichtbares Zeichen.
reason-line_too_long = Eine Nachricht hat höchstens { $most } Zeichen.
reason-line_control = Eine Nachricht hat nur eine Zeile und keine Steuerzeichen, auch keine für die Schreibrichtung.
reason-title_too_long = Ein Titel hat höchstens { $most } Zeichen.
reason-code_length = Ein Raumcode hat 6 Buchstaben und Ziffern, etwa K7QF2M.
reason-code_character = „{ $character }“ kommt in Raumcodes nie vor. Prüfe den Code noch mal.
reason-code_of_challenge = Dieser Code gehört zu einer Challenge, nicht zu einem Raum.
reason-no_invitation = Füge den Link ein, den du bekommen hast, oder gib den Raumcode ein.
reason-link_without_room = Dieser Link nennt keinen Raum. Eine Einladung endet mit einem Code, etwa /r/K7QF2M.
reason-not_an_address = Das ist keine Serveradresse. So sieht eine aus: 192.168.1.20:7420 oder https://example.org.
reason-address_scheme = Eine Serveradresse beginnt mit http, https, ws oder wss, nicht mit { $scheme }.
reason-bad_setting = Dieser Server erlaubt diesen Wert für die Einstellung „{ $setting }“ nicht.

reason-no_seat = Du hast keinen Platz. Erstelle erst einen Raum oder tritt einem bei.
reason-seat_gone = Du hast in diesem Raum keinen Platz mehr.
reason-barred = Der Host hat dich aus diesem Raum entfernt.
reason-too_many_changes = Du änderst in diesem Raum zu viel auf einmal. Warte kurz.
reason-too_many_newcomers = Gerade kommen zu viele auf einmal in diesen Raum. Warte kurz.
reason-replaced = Dieser Platz ist jetzt in einem anderen Fenster offen.
reason-too_many_watchers = Es sehen schon { $count } Leute zu.
reason-not_host = { $wish ->
    [start] Nur { $name } kann als Host das Spiel starten.
    [configure] Nur { $name } kann als Host die Einstellungen ändern.
    [add_bot] Nur { $name } kann als Host einen Bot hinzufügen.
    [remove] Nur { $name } kann als Host jemanden entfernen.
    [readmit] Nur { $name } kann als Host jemanden wieder reinlassen.
   *[options] Nur { $name } kann als Host die Raumoptionen ändern.
  }
reason-stale = Dieser Zug kam zu spät.
reason-stale_undo = Dieses Zurücknehmen kam zu spät.
reason-keys_lost = Die Verbindung war weg, darum wurden deine letzten Züge nicht gespielt.
reason-unconfirmed = Die Verbindung war weg, darum ist deine letzte Eingabe vielleicht nicht angekommen.
reason-earlier_round = Das galt dem vorigen Spiel.
reason-seats_offline = Jemand mit einem Platz ist offline. Frag den Platz an, wenn es deiner ist, oder spiel neu mit.
reason-seat_moved = Du kannst auf dem anderen Gerät weiterspielen.
reason-owner_decides = Solange ein Platz online ist, kann ihn nur sein Spieler freigeben.
reason-match_only = Dieser Raum ist nur für das schnelle Spiel, für das er angelegt wurde.
reason-no_game = Es läuft kein Spiel.
reason-not_your_turn = { $name } ist dran.
reason-deck_gone = Dieses Set ist nicht auf dem Server. Vielleicht wurde es geändert oder gelöscht. Wähle die Karten neu.
reason-deck_too_small = Dieses Set reicht für höchstens { $most } Paare, ohne dass sich Karten gleichen.
reason-chat_outsider = Chatten kann nur, wer mitspielt oder zusieht.
reason-chat_off_in_room = Der Host hat den Chat ausgeschaltet.
reason-chat_off_on_server = Der Chat ist auf diesem Server ausgeschaltet.
reason-chat_too_fast = Du schreibst zu schnell. Warte kurz.
reason-spectators_chat_too_fast = Das Publikum schreibt gerade zu viel auf einmal. Warte kurz.
reason-game_over = Das Spiel ist aus.
reason-revealing = Warte, bis die beiden Karten gezeigt wurden.
reason-not_revealing = Gerade werden keine Karten gezeigt.
reason-looking = Warte, bis sich alle die Karten angesehen haben.
reason-flip_wanted = Decke jetzt eine Karte auf.
reason-shift_wanted = Jetzt musst du schieben.
reason-no_card = Dort liegt keine Karte.
reason-already_up = Diese Karte liegt schon offen.
reason-nothing_moves = In diese Richtung geht nichts.
reason-already_out = Dieser Platz ist schon aus dem Spiel ausgeschieden.
reason-undo_off = In diesem Spiel lassen sich keine Züge zurücknehmen.
reason-nothing_to_undo = Es gibt keinen Zug zum Zurücknehmen.
reason-not_locked = Eine Kachel lässt sich noch bewegen.
reason-started = Das Spiel hat schon begonnen.
reason-seats_taken = Alle Plätze sind besetzt.
reason-rematch_wanted = Das nächste Spiel beginnt, sobald alle eine Revanche wollen.
reason-nothing_to_rematch = Eine Revanche gibt es erst nach dem Spiel.
reason-asked_already = Du hast schon um eine Revanche gebeten.
reason-settings_in_use = Während eines Spiels lassen sich die Einstellungen nicht ändern.
reason-seat_in_use = Dann hätte { $name } keinen Platz mehr.
reason-still_playing = Während eines Spiels kann nur entfernt werden, wer abwesend ist.
reason-own_seat = Verlasse den Raum, um deinen eigenen Platz aufzugeben.
reason-free_seat = Auf diesem Platz sitzt niemand.
reason-not_absent = Ein Bot kann nur für Abwesende einspringen.
reason-stood_in_for = Für { $name } spielt schon ein Bot.
reason-seated_already = Du hast in diesem Raum schon einen Platz. Tritt einfach bei.
reason-no_claim = Niemand bittet um diesen Platz.
reason-agreed_already = Der Raum hat schon zugestimmt. Der Platz wird gleich übergeben.
reason-not_barred = Niemand mit diesem Namen ist aus dem Raum ausgesperrt.
reason-watching_off = Der Host hat das Zusehen ausgeschaltet.
reason-no_lobby = Dieser Server hat keine Lobby und kein Schnellspiel.
reason-private_attempt = Hier spielt jemand eine Challenge. Dabei kann niemand mitspielen oder zusehen.
reason-one_attempt = Eine Challenge spielt man einmal, allein und so, wie sie eingestellt wurde.
reason-owner_online = Die Person auf diesem Platz ist online.
reason-nobody_to_agree = Im Raum ist niemand, der zustimmen könnte. Frag noch mal, wenn jemand zurück ist.
reason-claim_contested = Jemand anderes bittet schon um diesen Platz.
reason-not_agreed = Der Raum hat nicht zugestimmt.
reason-owner_back = Die Person auf diesem Platz ist wieder da.
reason-seat_given_up = Der Platz wurde aufgegeben.
reason-asked_elsewhere = Du hast in einem anderen Fenster noch einmal angefragt.

reason-wrong_seed = Der Startwert passt nicht zum hinterlegten Prüfwert.
reason-commitment_changed = Der hinterlegte Prüfwert hat sich während des Spiels geändert.
reason-wrong_card = Das Motiv der Karte, die auf Position { $cell } ausgeteilt wurde, folgt nicht aus dem Startwert.
reason-wrong_opening = Die ersten Kacheln folgen nicht aus dem Startwert.
reason-wrong_tile = Kachel { $number } des Spiels folgt nicht aus dem Startwert.

reason-unsupported_protocol = Dieser Server ist für eine andere Version von Flipshift.
reason-no_such_room = Auf diesem Server gibt es keinen Raum { $room }. Prüfe den Code. Vielleicht ist der Raum abgelaufen.
reason-storage = Der Server kommt gerade nicht an seinen Speicher. Nichts ist verloren, versuch es noch mal.
reason-room_moving = Der Raum zieht auf einen anderen Server um. Nichts ist verloren, versuch es noch mal.
reason-no_free_code = Es wurde kein freier Raumcode gefunden. Versuch es noch mal.
reason-too_many_rooms = Auf diesem Server ist kein Platz für weitere Räume. Versuch es später noch mal.
reason-too_many_messages = Langsam: höchstens { $most } Nachrichten pro Sekunde.
reason-quota_spent = { $quota ->
    [players] Zu viele neue Spieler von deiner Adresse. Versuch es in einer Minute wieder.
    [rooms] Zu viele neue Räume von deiner Adresse. Versuch es in einer Minute wieder.
    [codes] Zu viele falsche Raumcodes oder Schlüssel von deiner Adresse. Versuch es in einer Minute wieder.
    [records] Zu viele Abrufe von Aufzeichnungen von deiner Adresse. Versuch es in einer Minute wieder.
    [files] Zu viele Dateien für Sets von deiner Adresse. Versuch es in einer Minute wieder.
   *[games] Zu viele neue Spiele von deiner Adresse. Versuch es in einer Minute wieder.
  }
reason-nobody_waiting = Auf dieses Spiel wartet niemand.
reason-searching = Du wartest auf ein Schnellspiel. Brich das erst ab.
reason-not_searching = Du wartest auf kein Spiel.
reason-searching_elsewhere = Du suchst jetzt in einem anderen Fenster.
reason-server_too_old = Auf diesem Server läuft eine zu alte Version von Flipshift. Wer ihn betreibt, muss ihn aktualisieren.
reason-key_needed = Um auf diesem Server Räume, Sets oder Challenges zu erstellen, brauchst du einen Schlüssel. Frag die Person, die ihn betreibt.
reason-wrong_key = Das ist nicht der Schlüssel dieses Servers.
reason-unknown_token = Dieser Server kennt dich noch nicht. Geh zurück zur Startseite und versuch es noch mal.
reason-guest_starts_no_game = Das ist ein privater Computer. Nur wem er gehört, kann hier ein Spiel starten. Bitte um eine Einladung.
reason-guest_makes_no_deck = Das ist ein privater Computer. Nur wem er gehört, kann hier ein Set erstellen.
reason-no_such_game = Dieser Server hat kein beendetes Spiel mit dieser ID. Prüfe den Link.
reason-game_sealed = Dieses Spiel gehört zu einer Challenge, die noch offen ist. Das Replay gibt es, sobald sie endet.
reason-too_many_steps = Dieses Spiel hat über { $most } Schritte, zu viele für ein Replay.
reason-record_too_long = Dieses Spiel ist zu lang, um es hier abzuspielen. Die Aufzeichnung liegt unter /api/games/{ $game }.
reason-records_busy = Der Server sendet schon so viele lange Aufzeichnungen, wie sein Speicher erlaubt. Versuch es in einer Minute wieder.
reason-record_unreadable = Der Server konnte dieses Spiel nicht abspielen. Der Grund steht in seinem Protokoll.
reason-no_such_challenge = Dieser Server hat keine Challenge mit diesem Code. Prüfe den Link. Vielleicht ist sie abgelaufen.
reason-not_challenge_owner = Das kann nur, wer diese Challenge erstellt hat.
reason-challenge_closed = Diese Challenge ist beendet.
reason-not_that_date = Dieses Datum ist gerade nirgends. Prüfe die Uhr dieses Geräts.
reason-challenge_full = Diese Challenge ist voll: Höchstens { $most } können mitmachen.
reason-no_such_entrant = In dieser Challenge gibt es niemanden mit dieser Nummer.
reason-attempt_gone = Du hattest deinen Versuch schon, und sein Raum ist abgelaufen. Dein Ergebnis steht in der Rangliste.
reason-decks_off = Sets sind auf diesem Server ausgeschaltet.
reason-decks_busy = Der Server überträgt schon so viele Sets, wie sein Speicher erlaubt. Versuch es in einer Minute wieder.
reason-share_used = Du oder dein Netzwerk nutzt diesen Server schon so stark, wie es auf einmal erlaubt ist. Versuch es in einer Minute wieder.
reason-upload_too_slow = Das Hochladen stockte oder war zu langsam. Versuch es mit einer besseren Verbindung.
reason-no_such_deck = Dieses Set gibt es auf dem Server nicht. Vielleicht wurde es gelöscht. Prüfe den Link.
reason-not_deck_owner = Nur wem ein Set gehört, kann es ändern oder löschen.
reason-too_many_decks = Du hast { $count } Sets, mehr speichert dieser Server pro Person nicht. Lösche erst eins.
reason-deck_space_used_up = Die { $most } MiB für Sets auf diesem Server sind aufgebraucht. Sag der Person Bescheid, die ihn betreibt.
reason-player_deck_space = Dieser Server speichert pro Person bis zu { $most } MiB an Sets. Lösche erst eins.
reason-address_deck_space = Dieser Server speichert aus einem Netzwerk bis zu { $most } MiB an Sets. Lösche eins oder sag der Person Bescheid, die ihn betreibt.
reason-deck_changed = Dieses Set wurde seit Beginn dieser Änderung woanders gespeichert.

reason-in_file = { $file }: { $cause }
reason-left_out = { $file } wurde ausgelassen. { $cause }
reason-no_pairs = Darin ist kein Paar. { $cause }
reason-add_something = Füge Wörter oder Bilder hinzu.
reason-more_notes = { $count ->
    [one] { $count } weiterer Hinweis wird nicht angezeigt.
   *[other] { $count } weitere Hinweise werden nicht angezeigt.
  }
reason-file_unreadable = Der Server konnte die Datei nicht lesen. Der Grund steht in seinem Protokoll.
reason-file_empty = Die Datei ist leer.
reason-file_heic = Das ist ein HEIC-Foto. Füge es in Safari hinzu, dann wird es umgewandelt, oder speichere es erst als JPEG. Ein iPhone nimmt JPEGs auf, wenn das Kameraformat auf „Maximale Kompatibilität“ steht.
reason-file_document = Das ist ein Dokument, eine Arbeitsmappe in einem älteren Format oder eine mit Passwort. Speichere die Datei ohne Passwort als .xlsx oder .ods oder kopiere die Wörter und füge sie ein.
reason-file_anki_package = Das ist ein Anki-Paket. Exportiere es in Anki als „Notizen als Text“.
reason-file_other_archive = Das ist eine ZIP-Datei mit mehreren Listen oder ohne Inhalt für ein Set. Entpacke sie und füge die enthaltenen Dateien hinzu.
reason-file_other_h5p = Das ist eine H5P-Datei vom Typ { $kind }. Lesbar ist nur der Typ Memory Game.
reason-file_unknown = Das ist weder ein JPEG-, PNG-, WebP- oder GIF-Bild noch ein WAV-, MP3-, M4A- oder Ogg-Ton, eine Liste als reiner Text, eine Arbeitsmappe, ein H5P Memory Game oder ein exportiertes Set.
reason-file_other_picture = Das ist ein Bild im Format { $format }, das nicht gelesen wird. Speichere es zuerst als JPEG oder PNG.
reason-picture_damaged = Das Bild ist beschädigt oder hat ein unlesbares Format ({ $detail }).
reason-archive_damaged = Das Archiv ist beschädigt ({ $detail }).
reason-export_damaged = Die Set-Datei ist nicht lesbar ({ $detail }).
reason-not_utf8 = Zeile { $line } ist kein UTF-8-Text. Füge die Arbeitsmappe selbst hinzu (.xlsx oder .ods), speichere die Liste als CSV UTF-8 oder kopiere die Zellen und füge sie ein.
reason-no_such_column = Es gibt keine Spalte { $column }: Die Liste hat nur { $count }.
reason-no_such_sheet = Es gibt kein Blatt { $sheet }: Die Arbeitsmappe hat nur { $count }.
reason-too_many_pixels = Das Bild hat { $width } × { $height } Pixel, erlaubt sind 50 Megapixel. Verkleinere es erst.
reason-too_much_memory = Die Datei bräuchte beim Lesen über { $most } MiB. Verkleinere sie erst.
reason-too_many_pixels_together = Die Bilder haben zusammen über { $most } Megapixel. Verkleinere sie erst.
reason-unpacks_too_large = Die Datei ist entpackt größer als { $most } MiB.
reason-too_many_entries = Darin sind über { $most } Dateien.
reason-file_too_large = Die Datei ist größer als { $most } MiB, die Grenze für diesen Dateityp.
reason-too_many_rows = Die Datei hat weit mehr Zeilen oder Teile als die 1000 Paare, die in ein Set passen. Teile sie auf mehrere Sets auf.
reason-too_many_pairs = Das ergibt { $count } Paare, in ein Set passen aber nur 1000. Teile sie auf mehrere Sets auf.
reason-too_many_picture_pairs = Das ergibt { $count } Paare mit Bildern, in ein Set passen aber nur 100. Teile sie auf mehrere Sets auf.
reason-pair_bad_picture = Paar { $number } wurde wegen seines Bildes ausgelassen. { $cause }
reason-pair_empty_side = Paar { $number } hat eine leere Seite und wurde ausgelassen.
reason-pair_too_long = Paar { $number } hat über 500 Zeichen auf einer Seite und wurde ausgelassen.
reason-card_without_picture = Karte { $number } hat kein Bild und wurde ausgelassen.
reason-media_left_out = Die Bilder und Töne der Liste wurden ausgelassen.
reason-row_title = Zeile { $number } („{ $text }“) wurde als Titel gewertet und ausgelassen.
reason-row_header = Zeile { $number } („{ $text }“) wurde als Kopfzeile gewertet und ausgelassen.
reason-row_maybe_header = Zeile { $number } („{ $text }“) wurde als Paar übernommen, ist aber vielleicht eine Kopfzeile.
reason-row_maybe_pair = Zeile { $number } („{ $text }“) ist vielleicht ein Paar, sieht aber wie eine Kopfzeile aus.
reason-row_open_quote = Zeile { $number } („{ $text }“) hat ein nicht geschlossenes Anführungszeichen und wurde ausgelassen.
reason-row_empty = Zeile { $number } („{ $text }“) ist in den gewählten Spalten leer und wurde ausgelassen.
reason-row_too_long = Zeile { $number } („{ $text }“) hat über 500 Zeichen auf einer Seite und wurde ausgelassen.
reason-row_lacks_column = Zeile { $number } („{ $text }“) ist in Spalte { $column } leer und wurde ausgelassen.
reason-which_columns = Je zwei dieser Spalten könnten die Karten sein: { $columns }.
reason-which_reading = Die Liste lässt sich auf mehr als eine Art lesen.
reason-which_sheet = Die Arbeitsmappe hat mehrere Blätter. Gelesen wurde „{ $sheet }“.
reason-columns_unused = Diese Spalten ergeben keine eigenen Karten: { $columns }.
reason-row_split_once = Zeile { $number } („{ $text }“) hat mehr als ein Trennzeichen ({ $separator }). Alles nach dem ersten ist die zweite Seite.
reason-row_extra_separator = Zeile { $number } („{ $text }“) hat ein Trennzeichen ({ $separator }) mehr als die anderen und wurde ausgelassen.
reason-which_separator = Getrennt wurde bei jedem { $used }, es ginge aber auch bei jedem { $other }.
reason-separator = { $name ->
    [tab] Tabulator
    [semicolon] Semikolon
    [comma] Komma
    [bar] Senkrechtstrich
    [equals] Gleichheitszeichen
    [dash] Bindestrich
    [colon] Doppelpunkt
    [mixed] wechselndes Zeichen
    [other] Trennzeichen
   *[none] nichts
  }

reason-relay_unreachable = Das Relay { $relay } ist nicht erreichbar: { $detail }.
reason-relay_not_found = Das Relay { $relay } wurde nicht gefunden. Vielleicht ist dieser Computer offline.
reason-relay_slow = Das Relay { $relay } hat nicht rechtzeitig geantwortet.
reason-relay_garbled = Das Relay { $relay } spricht kein korrektes SSH: { $detail }.
reason-relay_lost = Die Verbindung zum Relay { $relay } ist abgebrochen.
reason-relay_wrong_key = Das Relay { $relay } hat den falschen Schlüssel gezeigt. Vielleicht gibt sich jemand dafür aus. Erwartet: { $expected }, erhalten: { $key }.
reason-relay_unknown_key = Das Relay { $relay } hat den Schlüssel { $key } gezeigt. Wenn das sein Schlüssel ist, gib ihn mit --relay-key an.
reason-relay_login_refused = Das Relay { $relay } hat die Anmeldung als { $user } abgelehnt. Füge „{ $key }“ zu seinen autorisierten Schlüsseln hinzu.
reason-relay_port_refused = Das Relay { $relay } leitet Port { $port } nicht weiter. Vielleicht ist er belegt, oder der Schlüssel „{ $key }“ darf das nicht.
reason-relay_no_address = Das Relay { $relay } hat keine brauchbare Adresse genannt. Wenn du sie kennst, gib sie mit --public-url an.
reason-relay_odd_address = Das Relay { $relay } hat keine brauchbare Adresse genannt und meldet „{ $detail }“. Wenn du sie kennst, gib sie mit --public-url an.
reason-relay_leads_elsewhere = Das Relay { $relay } ist verbunden, aber { $url } führt nicht hierher: { $detail }.
reason-relay_key_file = Der Schlüssel für das Relay, { $file }, ist nicht verwendbar: { $detail }.
reason-no_router = Dieser Computer ist in keinem Netzwerk mit Router.
reason-router_silent = Der Router antwortet nicht auf UPnP, NAT-PMP oder PCP. Vielleicht sind sie in seinen Einstellungen ausgeschaltet.
reason-router_refused = Der Router hat keinen Port geöffnet: { $detail }.
reason-router_not_public = Der Router hat keine öffentliche Adresse, darum ist keiner seiner Ports aus dem Internet erreichbar. Mit einem Relay geht es.
reason-router_private_address = Der Router hat keine öffentliche Adresse (sondern { $address }), darum ist keiner seiner Ports aus dem Internet erreichbar. Mit einem Relay geht es.
reason-router_moved = Der Router hat eine neue öffentliche Adresse, darum ändert sich der Link.
reason-cannot_listen_for_router = Dieser Computer kann keine Verbindungen vom Router annehmen: { $detail }.

face-fox = Fuchs
face-turtle = Schildkröte
face-butterfly = Schmetterling
face-octopus = Krake
face-owl = Eule
face-elephant = Elefant
face-bee = Biene
face-whale = Wal
face-giraffe = Giraffe
face-frog = Frosch
face-crab = Krebs
face-penguin = Pinguin
face-snail = Schnecke
face-lion = Löwe
face-flamingo = Flamingo
face-fish = Fisch
face-hedgehog = Igel
face-panda = Panda
face-snake = Schlange
face-rooster = Hahn
face-camel = Kamel
face-ladybird = Marienkäfer
face-unicorn = Einhorn
face-crocodile = Krokodil
face-rabbit = Hase
face-parrot = Papagei
face-bat = Fledermaus
face-pig = Schwein
face-dinosaur = Dinosaurier
face-dolphin = Delfin
face-zebra = Zebra
face-peacock = Pfau
face-monkey = Affe
face-lobster = Hummer
face-sheep = Schaf
face-duck = Ente
face-cat = Katze
face-kangaroo = Känguru
face-caterpillar = Raupe
face-shark = Hai
face-cow = Kuh
face-sloth = Faultier
face-swan = Schwan
face-horse = Pferd
face-dog = Hund
face-squid = Tintenfisch
face-skunk = Stinktier
face-koala = Koala
face-squirrel = Eichhörnchen
face-rhino = Nashorn
face-apple = Apfel
face-banana = Banane
face-grapes = Weintraube
face-pizza = Pizza
face-carrot = Karotte
face-doughnut = Donut
face-broccoli = Brokkoli
face-ice-cream = Eis
face-watermelon = Wassermelone
face-pretzel = Brezel
face-pineapple = Ananas
face-burger = Hamburger
face-cherries = Kirsche
face-cheese = Käse
face-avocado = Avocado
face-cupcake = Muffin
face-corn = Mais
face-sushi = Sushi
face-strawberry = Erdbeere
face-croissant = Croissant
face-aubergine = Aubergine
face-popcorn = Popcorn
face-kiwi = Kiwi
face-taco = Taco
face-lollipop = Lutscher
face-mushroom = Pilz
face-lemon = Zitrone
face-fried-egg = Spiegelei
face-chilli = Chili
face-cake = Kuchen
face-coconut = Kokosnuss
face-fries = Pommes
face-pear = Birne
face-chocolate = Schokolade
face-baguette = Baguette
face-coffee = Kaffee
face-shrimp = Garnele
face-pancakes = Pfannkuchen
face-peanuts = Erdnuss
face-sweet = Bonbon
face-noodles = Nudeln
face-hot-dog = Hotdog
face-honey = Honig
face-cucumber = Gurke
face-cookie = Keks
face-juice = Saft
face-drumstick = Hähnchenkeule
face-onion = Zwiebel
face-rice-ball = Reisbällchen
face-bacon = Speck
face-rocket = Rakete
face-guitar = Gitarre
face-football = Fußball
face-rainbow = Regenbogen
face-key = Schlüssel
face-sailing-boat = Segelboot
face-balloon = Luftballon
face-crown = Krone
face-bicycle = Fahrrad
face-cactus = Kaktus
face-alarm-clock = Wecker
face-present = Geschenk
face-helicopter = Hubschrauber
face-diamond = Diamant
face-sunflower = Sonnenblume
face-drum = Trommel
face-anchor = Anker
face-castle = Burg
face-light-bulb = Glühbirne
face-train = Lokomotive
face-palette = Farbpalette
face-umbrella = Regenschirm
face-teddy-bear = Teddybär
face-telescope = Fernrohr
face-tractor = Traktor
face-star = Stern
face-trumpet = Trompete
face-magnet = Magnet
face-tent = Zelt
face-camera = Kamera
face-kite = Drachen
face-bell = Glocke
face-fire-engine = Feuerwehrauto
face-moon = Mond
face-die = Würfel
face-scissors = Schere
face-volcano = Vulkan
face-glasses = Brille
face-flying-saucer = Ufo
face-clover = Kleeblatt
face-top-hat = Zylinder
face-pencil = Bleistift
face-big-wheel = Riesenrad
face-puzzle-piece = Puzzleteil
face-fire = Feuer
face-aeroplane = Flugzeug
face-hourglass = Sanduhr
face-palm-tree = Palme
face-hammer = Hammer
face-robot = Roboter
face-lookalike = { $top ->
    [horns] Hörner
    [antennae] Fühler
    [crown] Krone
    [ears] Ohren
   *[leaves] Blätter
  }, { $eyes ->
    [single] ein Auge
    [pair] zwei Augen
    [triple] drei Augen
    [glasses] Sonnenbrille
   *[closed] Augen zu
  } und { $mouth ->
    [fangs] Zähne
   *[tongue] Zunge
  }
reason-borrowed = Dieses Gerät ist nur geliehen und darf das nicht. Nimm eins von deinen eigenen.
reason-no_pair_request = Kein Gerät wartet auf eine Antwort.
reason-too_many_devices = Pro Person sind höchstens { $most } Geräte möglich. Entferne erst eins.
reason-signed_out = Dieses Gerät spielt hier nicht mehr als diese Person.
reason-secret_mistyped = Das sollten { $length } Buchstaben und Ziffern sein. Prüf es noch mal.
reason-pair_refused = Der Code ist falsch, schon benutzt oder zu alt, oder das andere Gerät hat abgelehnt. Hol dir dort einen neuen.
reason-wrong_recovery_key = Dieser Server kennt den Wiederherstellungsschlüssel nicht. Prüf ihn und die Adresse des Servers.
reason-no_such_device = Dieses Gerät wurde schon entfernt.
reason-no_such_friend = Diese Person ist von hier aus nicht erreichbar. Schick ihr stattdessen einen Link.
reason-bad_action = Aktion { $number } dieses Spiels ist gegen die Regeln oder steht an der falschen Stelle.
reason-game_unfinished = Dieses Spiel ist nicht zu Ende. Nur ein beendetes Spiel kann an den Server gesendet werden.
reason-game_in_future = Dieses Spiel endet in der Zukunft. Prüfe die Uhr dieses Geräts.
reason-game_of_challenge = Dieses Spiel hat die Regeln oder die Karten einer Challenge und kann daher nicht an den Server gesendet werden.
reason-unknown_rules = Dieses Spiel hat Version { $version } der Regeln, die dieser Server nicht kennt.
reason-game_too_large = Dieses Spiel braucht über { $most } MiB, zu viel, um es an den Server zu senden.
reason-deal_used = Dieser Server hat schon ein Spiel mit dieser Verteilung.
reason-game_erased = Dieses Spiel wurde vom Server gelöscht und kann nicht noch einmal gesendet werden.
reason-deck_deleted = Dieses Set wurde gelöscht.
reason-no_such_deck_code = Auf diesem Server gibt es kein Set mit diesem Code. Prüfe den Code. Vielleicht wurde das Set gelöscht.
reason-file_other_sound = Das ist ein Ton im Format { $format }, das nicht gelesen wird. Speichere ihn zuerst als MP3, M4A oder WAV oder nimm ihn hier auf.
reason-not_sound = Das ist kein Ton. Eine Aufnahme ist eine WAV-, MP3-, M4A- oder Ogg-Datei.
reason-not_media = Das ist weder ein Bild noch ein Ton in einem lesbaren Format.
reason-sound_cut_short = Der Ton ist abgeschnitten. Kopiere oder speichere die Datei noch einmal.
reason-sound_silent = Darin ist nichts zu hören. Prüfe das Mikrofon und nimm noch einmal auf.
reason-sound_damaged = Der Ton ist beschädigt oder hat ein unlesbares Format ({ $detail }).
reason-sound_too_long = Eine Aufnahme darf höchstens { $most } Sekunden dauern. Kürze sie zuerst.
reason-sound_too_large = Die Datei hat über { $most } MiB, und eine Aufnahme dauert höchstens 10 Sekunden. Kürze sie zuerst.
reason-too_much_sound = Die Aufnahmen dauern zusammen über { $most } Minuten. Teile sie auf mehrere Sets auf.
reason-too_many_sound_pairs = Das ergibt { $count } Paare mit Ton, in ein Set passen aber nur 100. Teile sie auf mehrere Sets auf.
reason-sound_left_out = Ein Ton von Paar { $number } wurde ausgelassen. { $cause }
reason-no_side_for_file = Keine Seite mit diesem Text braucht die Datei, deshalb wird sie ein eigenes Paar.
reason-sides_alike = Zwei Rückseiten gehen nur mit einem Set, in dem sich die beiden Seiten jedes Paars unterscheiden.
reason-same_side = Decke jetzt eine Karte mit der anderen Rückseite auf.

## Practice and homework

practice = Üben
practise = Üben
pairs-known = { $known } von { $pairs } gelernt
pairs-due = { $count ->
    [one] { $count } Paar ist dran
   *[other] { $count } Paare sind dran
  }
pairs-learning = In Arbeit: { $count }
pairs-new = Neu: { $count }
pair-known = gelernt
pair-learning = in Arbeit
days-practised-lately = { $count ->
    [one] In zwei Wochen an { $count } Tag geübt
   *[other] In zwei Wochen an { $count } Tagen geübt
  }
days-practised = { $count ->
    [one] an { $count } Tag geübt
   *[other] an { $count } Tagen geübt
  }
come-back = { $days ->
    [1] Komm morgen wieder. Ein Paar ist gelernt, wenn du es an zwei Tagen weißt.
   *[other] Komm in { $days } Tagen wieder.
  }
new-pairs-wait = Neue Paare warten auf dich.
a-round = Eine Runde dauert etwa drei Minuten
round-step-meet = Neue Paare ansehen
round-step-play = Memory damit spielen
round-step-recall = Wählen, was zusammengehört
start-round = Runde starten
another-round = Noch eine Runde
go-on-with-round = Runde fortsetzen
done-for-today = Fertig für heute
practise-more = Weiter üben
pause-round = Runde unterbrechen
remind-on-home = Auf der Startseite erinnern
see-the-pairs = Alle Paare ansehen
round-perfect = Alles richtig!
round-good = Gut gemacht!
round-hard = Bleib dran!
round-score = { $right } von { $asked } beim ersten Versuch
round-deck-changed = Das Set wurde geändert, darum ist diese Runde vorbei. Deine Antworten bleiben erhalten.
new-pair = Neues Paar { $number } von { $count }
next-card = Weiter
play-with-them = Damit spielen
recall-question = Was gehört dazu?
recall-right = Richtig!
recall-wrong = Nicht ganz
choice-right = Die richtige
choice-wrong = Deine Wahl
answers-not-kept = Eine Antwort wurde nicht gespeichert. { $cause }
practice-is-due = Zeit zum Üben
homework-is-due = Hausaufgabe für heute
all-due = Heute dran
held-practice = Geübte Sets: { $count }
homework = Hausaufgabe
set-homework = Hausaufgabe geben
homework-pitch = Die Klasse öffnet einen Link und übt „{ $deck }“ ein paar Minuten am Tag. Das Set hat { $pairs } Paare.
homework-lasts = Dauer
homework-over = Vorbei
homework-last-day = Letzter Tag: { $date }
homework-until = Bis { $date }
homework-ended = Beendet am { $date }
homework-you-see = Was du sehen wirst
homework-you-see-detail = Für jedes Kind: an wie vielen Tagen es geübt hat, wie viele Paare es kann und wann es zuletzt da war. Für die Klasse: die Paare, die am häufigsten falsch sind. Ergebnisse bleiben ein Jahr erhalten.
homework-hosted-here = Sie läuft auf diesem Computer. Beitreten und Antworten senden geht nur, solange Flipshift hier offen ist.
homework-needs-server = Dafür wird der Server gebraucht, der gerade nicht erreichbar ist. Es geht weiter, sobald er zurück ist.
homework-set-by-you = Von dir gegeben
fetching-homework = Hausaufgabe wird geladen…
link-for-pupils = Der Link für die Klasse
who-is-practising = Wer übt?
teacher-sees = Deine Lehrkraft sieht deinen Namen, an welchen Tagen du dieses Set übst, wie viele Paare du kannst und welche die Klasse falsch hat. Die anderen sehen nichts von dir.
real-name = Dein richtiger Name
real-name-example = So wie in der Schule
join-homework = Mitmachen
save-name = Namen speichern
leave-homework = Nicht mehr mitmachen
leave-homework-detail = Dein Name und deine Ergebnisse verschwinden aus der Liste deiner Lehrkraft. Dein Lernstand bleibt.
homework-of = Hausaufgabe von { $name }
homework-change-name = Namen ändern
homework-someone-else = Jemand anderes?
homework-over-detail = Zum Mitmachen ist es zu spät, aber du kannst das Set trotzdem üben.
homework-deck-gone = Ihr Set wurde gelöscht, darum kann es niemand mehr üben.
answers-sent = Deine Lehrkraft hat alle deine Antworten.
answers-sending = Deine Antworten werden gesendet…
answers-wait = Deine Antworten bleiben auf diesem Gerät und werden gesendet, wenn du Flipshift mit Verbindung öffnest.
homework-change-date = Datum ändern
save-date = Datum speichern
delete-homework = Hausaufgabe löschen
delete-homework-detail = Ihr Link funktioniert dann nicht mehr, und die Namen und Ergebnisse werden endgültig gelöscht. Der Lernstand der Kinder bleibt.
delete-homework-now = Löschen
pupils-practised = { $begun } von { $count } haben geübt
pupil-days = Tage
pupil-known = Gelernt
pupil-last-visit = Zuletzt
not-begun = Noch nicht
days-ago = { $days ->
    [0] Heute
    [1] Gestern
   *[other] Vor { $days } Tagen
  }
no-pupils = Noch macht niemand mit. Wer den Link öffnet und einen Namen angibt, erscheint hier.
remove-pupil = Entfernen
remove-pupil-detail = Dieses Kind aus der Hausaufgabe entfernen? Name und Ergebnisse werden hier gelöscht. Sein Lernstand bleibt, und es kann wieder mitmachen.
most-often-wrong = Am häufigsten falsch
both-sides = { $first } – { $second }
still-wrong = Falsche Antworten: { $times } · Noch nicht gelernt von: { $pupils }
play-hardest = Die schwersten Paare spielen
hardest-of = Die schwersten Paare: { $title }
all-results = Alle Ergebnisse
fetching-results = Ergebnisse werden geladen…
no-lessons = Hier stehen dann die Ergebnisse deiner Challenges und Hausaufgaben, mit einer Zeile pro Kind.
sheet-cut = Die ältesten Stunden fehlen, weil die Tabelle voll ist.
earlier-lessons = Frühere Stunden
later-lessons = Spätere Stunden
sheet-points = { $points } Punkte
results-unfinished = Nicht beendet
deck-use-homework = Offene Hausaufgaben, die niemand mehr üben könnte: { $count }
practice-not-here = Dieses Set wurde nicht auf dieses Gerät kopiert, und der Server ist nicht erreichbar. Sobald er es ist, kannst du üben.
reason-deck_too_small_to_practise = Zum Üben braucht ein Set zwei Paare, die verschieden aussehen.
reason-homework_date = Der letzte Tag darf nicht vorbei sein und höchstens { $most } Tage entfernt liegen. Wenn er stimmt, prüfe das Datum dieses Geräts.
reason-code_of_homework = Dieser Code gehört zu einer Hausaufgabe, nicht zu einem Raum.
reason-homework_full = Diese Hausaufgabe ist voll: Höchstens { $most } können mitmachen.
reason-not_teacher = Das kann nur, wer diese Hausaufgabe gegeben hat.
reason-homework_closed = Diese Hausaufgabe ist beendet.
reason-no_such_homework = Dieser Server hat keine Hausaufgabe mit diesem Code. Prüfe den Link. Vielleicht wurde sie gelöscht.
reason-too_much_practice = Mehr Antworten können nicht gespeichert werden: höchstens 50.000 pro Set, 200.000 insgesamt und 1.000 Sets.
reason-too_many_answers = Aus deinem Netzwerk kamen in der letzten Stunde zu viele Antworten. Deine werden später gesendet.
