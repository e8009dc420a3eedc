### Made by a model, and not yet read by a native speaker.

language-name = Français
number-group = { "\u00A0" }
number-decimal = { "," }
date = { $day ->
    [1] 1er
   *[other] { $day }
  } { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
  } { $year }
list-middle = { $first }, { $second }
list-end = { $first } et { $second }
sentence = { $text }.
sentences = { $first } { $second }
labelled = { $label } : { $value }
suggested-names = Loutre vaillante, Renard malin, Hibou rapide, Panda chanceux, Koala joyeux, Lynx radieux, Merle farceur, Phoque hardi, Lièvre calme, Gecko curieux, Mésange rieuse, Lama agile, Panda vaillant, Souris maligne, Gazelle rapide, Tortue chanceuse, Baleine joyeuse, Girafe radieuse, Lapin farceur, Chouette hardie, Lama zen, Loutre curieuse, Renard rieur, Écureuil agile, Lion courageux, Castor futé, Zèbre pressé, Hérisson poli, Dauphin joueur, Abeille dorée, Marmotte rêveuse, Tigre gentil, Ourson gourmand, Pingouin rigolo, Biche élégante, Chaton espiègle

page-loading = Chargement du jeu…
page-invited-memory = { $name } t’invite à jouer au Memory.
page-invited-shift = { $name } t’invite à jouer au Memory glissant.
page-invited-2048 = { $name } t’invite à jouer à 2048.
page-invited-other = { $name } t’invite à jouer à Flipshift.
page-reload = Recharger
page-too-old = Ce navigateur est trop ancien pour Flipshift. Il faut au moins iOS ou Safari 16, Chrome 96 ou Firefox 102.
page-crashed = Flipshift a planté. Ta partie est conservée : recharge pour continuer.
page-graphics-reset = L’affichage a été réinitialisé. Recharge pour continuer : ta partie est conservée.
page-no-webgl = Flipshift a besoin de WebGL2, absent ou désactivé dans ce navigateur. Active l’accélération matérielle, ou ouvre ce lien dans une version récente de Chrome, Firefox ou Safari.
page-failed = Impossible de charger le jeu : { $cause }. Recharge pour réessayer.

pairs = { $pairs ->
    [one] { $pairs } paire
   *[other] { $pairs } paires
  }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
turns = { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
  }
moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }
wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }
ties = { $ties ->
    [one] { $ties } égalité
   *[other] { $ties } égalités
  }
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
  }
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
  }
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
minutes-short = { $count } min
seconds-short = { $count } s
percent = { $count } %
just-now = à l’instant
ago = { $unit ->
    [day] il y a { days }
    [hour] il y a { hours }
   *[minute] il y a { minutes }
  }

back = Retour
close = Fermer
cancel = Annuler
done = OK
save = Enregistrer
add = Ajouter
change = Changer
start = Lancer
home = Accueil
try-again = Réessayer
got-it = Compris
off = Non
on = Oui
you = Toi
a-player = Quelqu’un
name = Nom
your-name = Ton nom
title = Titre
key = Clé
reload = Recharger
step-less = { $label } : moins
step-more = { $label } : plus
step-previous = { $label } : précédent
step-next = { $label } : suivant
window-title = { $news } - Flipshift
former-player = Ancien joueur
rows-earlier = Lignes précédentes
rows-later = Lignes suivantes

memory = Memory
shift-memory = Memory glissant
newer-game = Un jeu plus récent
pitch-memory = Retourne deux cartes à la fois et trouve les paires.
pitch-shift = Un Memory qui bouge : si tu rates, tu fais glisser les cartes cachées.
pitch-2048 = Fais glisser les tuiles et fusionne les nombres identiques.
pitch-newer = Ce jeu est plus récent que ta version de Flipshift.
hint-memory = Retourne deux cartes. Une paire ? Elle est à toi. Sinon, retiens où elles sont.
hint-shift = Trouve les paires. Si tu rates, tu fais glisser toutes les cartes d’un côté : suis-les bien !
hint-2048 = Fais glisser les tuiles du doigt ou avec les flèches. Deux tuiles égales fusionnent et rapportent des points.
hint-newer = Mets Flipshift à jour pour jouer à ce jeu.
seconds-a-turn = { $count } s par tour
rules = Règles
rules-cards = Retourne deux cartes. Si elles vont ensemble, tu gagnes la paire. Sinon, elles se cachent à nouveau.
rules-slide = Si tu rates, tu dois faire glisser les cartes : chacune va aussi loin que possible, face cachée. Pointe une direction, ou touche-la une fois, pour voir où elles iraient. Si rien ne peut bouger, rien ne glisse.
rules-cards-alone = Vide le plateau en un minimum de tours.
rules-cards-again = Qui trouve une paire rejoue. Quand le plateau est vide, la personne qui a le plus de paires gagne.
rules-cards-passing = Paire ou pas, le tour passe. Quand le plateau est vide, la personne qui a le plus de paires gagne.
rules-cards-challenge = Dans ce défi, tout le monde découvre les mêmes cartes dans le même ordre, peu importe où l’on cherche. L’objectif est le résultat d’une mémoire parfaite. À égalité, le meilleur temps l’emporte, et le chrono tourne même en ton absence.
rules-cards-keyboard = Clavier : flèches ou WASD pour te déplacer, Entrée ou Espace pour retourner une carte.
rules-tiles = Fais glisser toutes les tuiles d’un côté. Deux tuiles égales qui se rencontrent fusionnent, et tu marques le nombre obtenu. Puis une nouvelle tuile apparaît.
rules-tiles-challenge = Dans ce défi, tout le monde reçoit les mêmes tuiles. Le chrono tourne dès ton premier coup, même en ton absence, et le meilleur score gagne.
rules-tiles-alone = Atteins 2048, puis continue jusqu’à ce que plus rien ne bouge.
rules-tiles-again = Vous partagez un plateau, et une fusion permet de rejouer. Quand plus rien ne bouge, le meilleur score gagne.
rules-tiles-passing = Vous jouez à tour de rôle sur le même plateau. Quand plus rien ne bouge, le meilleur score gagne.
rules-tiles-controls = Glisse le doigt, ou utilise les flèches, WASD ou les boutons.
rules-clock = Tu as { $count } secondes par tour. Dépasser le temps trois fois de suite vaut abandon.
rules-look = { $count ->
    [one] Au début, toutes les cartes sont visibles pendant { $count } seconde.
   *[other] Au début, toutes les cartes sont visibles pendant { $count } secondes.
  }
rules-pairs-stay = Les paires trouvées restent sur la table.
rules-together-par = Vous faites équipe, et personne ne perd. L’objectif est le nombre de tours qu’il faut à une mémoire parfaite.
rules-together-best = Vous faites équipe, et personne ne perd. Essayez de battre votre record.
rules-undo = Tu peux annuler jusqu’à { $count } coups de suite. Le même coup ramène alors la même tuile, et la partie ne compte pas pour les records.
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-newer = Nouveau
bot-of-level = { $level ->
    [easy] Robot facile
    [medium] Robot moyen
    [hard] Robot difficile
    [expert] Robot expert
   *[newer] Robot
  }
about-easy = Retient environ trois cartes. Un enfant peut le battre.
about-medium = Oublie peu à peu, et confond les cartes voisines.
about-hard = N’oublie rien, et anticipe un peu.
about-expert = N’oublie rien, et calcule ses chances.
rules-match = Le match va à qui gagne { $count } parties en premier. Une égalité ne compte pour personne.
rules-second-tap = Sur un écran tactile, touche une seconde fois le même bouton pour faire glisser. Un balayage le fait tout de suite.

tagline = Retourne, associe et glisse entre amis
play-a-friend = Jouer entre amis
join = Rejoindre
find-a-game = Trouver une partie
play-the-computer = Contre l’ordinateur
play-alone = Jouer en solo
my-decks = Mes paquets
challenge-a-friend = Lancer un défi
todays-deal = Donne du jour
playing-as-label = Ton nom : { $name }. Changer de joueur
history = Historique
settings = Réglages
only-invited = Tu es sur l’ordinateur d’un ami. Demande-lui une invitation pour jouer.
continue = Reprendre
continue-label = Reprendre { $game }. { $company }
continue-attempt = Ton essai à un défi
continue-room = Salon { $room }
continue-with = Avec { $names }
home-borrowed = De passage
home-all-friends = Tous les amis
home-play-again = Rejouer avec { $name }
home-play-waiting = Rejouer avec { $name }, qui t’attend
home-waiting = T’attend
home-friend-waits = { $name } t’attend
home-unfinished = Parties en cours
home-key-offer = Protège tes parties avec une clé de récupération
home-key-decline = Non merci

language = Langue
language-of-device = Celle de l’appareil
language-by-model = Les traductions sont faites par une IA, et aucun locuteur natif ne les a encore relues.
language-not-loaded = Impossible de charger cette langue. Vérifie ta connexion.
language-loading = Chargement de la langue…
sound = Son
speak = Annoncer cartes et tours
no-voice = Cet appareil n’a pas de voix pour cette langue : { $language }.
online-voices = Utiliser les voix en ligne
online-voices-note = Elles envoient les mots des cartes et les noms des joueurs à l’éditeur du navigateur.
reduce-motion = Moins d’animations
show-hands = Voir où pointent les joueurs
change-name = Changer de nom
change-language = Changer de langue
server-for-rooms = Serveur des nouveaux salons
change-server-for-rooms = Changer le serveur des nouveaux salons
network-may-create = Laisser ce réseau créer des salons ici
network-may-create-note = Toute personne sur un réseau auquel cet ordinateur se connecte pourra y créer des salons et y stocker des paquets. Les invitations marchent dans tous les cas.
this-computer = Cet ordinateur
your-router = Ton routeur
stop = Arrêter
friends-come-through = Les amis à distance passent par
friends-elsewhere = Amis à distance
cannot-come-in = Pas d’accès
change-friends-elsewhere = Changer l’accès à distance
credits = Images : Twemoji, par Twitter et ses contributeurs, CC BY 4.0. Police : Noto Sans, par Google, Apache 2.0.
server-caption = Crée les salons sur ce serveur, ou laisse vide pour les héberger sur cet ordinateur
settings-set-aside = Tes réglages étaient illisibles, ils ont donc été mis de côté.
crashed = La fenêtre de Flipshift a planté
crashed-hosting = Tes parties sont conservées, et cet ordinateur les héberge toujours. Recharge pour continuer ; fermer les met en pause pour tout le monde.
crashed-idle = Tes parties sont conservées. Recharge pour continuer.
vibration = Vibrations
look-title = Apparence
look-of-device = Auto
look-night = Nuit
look-felt = Tapis
look-wood = Bois
pictures-title = Images des cartes
only-online-voice = Il n’y a ici qu’une voix en ligne pour cette langue : { $language }. Tu peux l’autoriser dans les réglages.

preset-little = Tout-petits
preset-classic = Classique
preset-big = Grand
preset-whole-deck = Complet
preset-tight = Serré
size-classic = Normal
preset-roomy = Large
gentle-look = Voir d’abord
gentle-stay = Paires visibles
gentle-together = Ensemble
gentle-head-start = Avance
head-start-other = L’avance est pour qui prendra cette place.
head-start-for = L’avance est pour { $name }.
head-start-to = Avance pour { $name }
head-start-amount = Avance de { $amount }
head-start-of = { $name } commence avec { $amount }.
head-start-of-seat = Qui prendra la place { $seat } commence avec { $amount }.
seat-number = Place { $seat }
look-length = Voir pendant
allow-undo = Droit d’annuler
more-options = Plus d’options
fewer-options = Moins d’options
option-pairs = Paires
option-points = Points
option-reveal = Cartes visibles
option-again-match = Rejouer après une paire
option-again-merge = Rejouer après une fusion
option-board = Plateau
option-clock = Temps par tour
choose-the-game = Choisis le jeu
choose-next-game = Choisis le prochain jeu
too-few-seats = { $game } n’a que { $most } places.
cards = Cartes
theme-animals = Animaux
theme-food = Aliments
theme-things = Objets
deck-out-of-reach = Un paquet inaccessible
a-deck = Un paquet
deck-gone-note = Ce paquet n’existe plus : voici les images habituelles
decks-are-at-home = Ajoute tes photos et tes mots dans Mes paquets, à l’accueil.
setup-computers = Ordinateurs
match-none = Une partie
match-length = En { $count } victoires
theme-lookalikes = Sosies

join-a-game = Rejoindre
join-the-game = Rejoindre la partie
invitation = Invitation
link-or-code = Lien ou code
paste = Coller
clipboard-no-invitation = Il n’y a pas de texte à coller. Copie d’abord l’invitation.
you-are-invited = On t’invite !
invited-by = { $name } t’invite.
name-is-seen = Les autres verront ce nom dans le salon { $room }. Garde-le ou écris le tien.
asking-for-seat = Demande de la place…
asking-for-seat-detail = Accepte sur l’appareil qui a la place. S’il est hors ligne, un autre joueur peut accepter, et cela prend jusqu’à 15 secondes.
looking-for-opponent = Recherche d’un adversaire…
looking-for-opponent-detail = La partie commence dès qu’une autre personne veut y jouer.
computer-instead = Jouer contre l’ordinateur
entering-challenge = Inscription au défi…
setting-up-room = Préparation du salon…
joining-room = Connexion à { $room }…
waiting-for-server = En attente d’une réponse de { $url }.
quick-match = Partie rapide
open-rooms = Salons ouverts
no-open-rooms = Aucun salon pour l’instant. Les nouveaux apparaîtront ici tout seuls.
watch = Regarder
full = Complet
seats-taken = { $players } sur { $seats }
listed-room = { $action } : salon ouvert par { $name }. { $detail }
fetching-rooms = Chargement des salons…
fetching-games = Chargement de tes parties…
fetching-game = Chargement de la partie…
fetching-decks = Chargement de tes paquets…
fetching-deck = Chargement du paquet…
fetching-challenge = Chargement du défi…
server-ended = Le serveur a mis fin à la connexion.

invite-a-friend = Inviter un ami
room-code = Code du salon : { $code }
getting-link = Création du lien…
trying-again = Nouvel essai…
show-qr = Afficher le QR code
scan-to-join = Scanne et joue
point-camera = Vise-le avec un téléphone pour entrer.
copy-link = Copier le lien
share = Partager
share-title = Viens jouer à Flipshift avec moi
invitation-copied = Invitation copiée
link-copied = Lien copié
link-copied-computer = Lien copié. Il ne marche que sur cet ordinateur.
link-copied-network = Lien copié. Il marche sur ce réseau.
copy-failed = Cet appareil n’a pas pu copier le lien
reach-soon = Dans un instant, il marchera pour tous ceux qui l’ont.
reach-computer = Ce lien ne marche que sur cet ordinateur.
reach-network = Ce lien marche pour tes amis sur ce réseau.
reach-anyone = Ce lien marche pour tous ceux qui l’ont.
through-relay = Il passe par { $relay }.
through-router = Il passe par ton routeur, et peut ne pas s’ouvrir chez toi.
opens-in-app = Il s’ouvre dans l’appli Flipshift.
stop-sharing = Ne plus partager
sharing-stopped = Partage arrêté
other-ways = Autres moyens
friend-elsewhere = Un ami à distance ?
choose-address = Choisir l’adresse
address-in-link = Adresse dans le lien
several-addresses = Cet ordinateur a plusieurs adresses. Si un ami près de toi n’arrive pas à ouvrir le lien, essaies-en une autre.
relay-pitch = Avec un relais, ton lien s’ouvre partout, sans compte.
relay-notice-public = { $relay } est un relais gratuit géré par un seul bénévole. Il voit l’adresse de cet ordinateur, et pourrait lire les parties et le tchat, ou prendre une place. Il affirme ne pas enregistrer le trafic, et garder les adresses un jour.
relay-notice = La personne qui gère le relais { $relay } voit l’adresse de cet ordinateur, et pourrait lire les parties et le tchat, ou prendre une place.
relay-guests = Tes invités n’ont accès qu’aux salons et aux replays que tu leur envoies. Le partage reste actif pour les parties suivantes, jusqu’à ce que tu l’arrêtes.
agree-and-share = Accepter et partager
ask-router = Demander au routeur
ask-router-detail = Aucun intermédiaire, mais certains routeurs ne savent pas le faire. Le lien montre l’adresse internet de chez toi, et n’est pas chiffré.
use-router = Utiliser le routeur
use-shared-server = Via un serveur partagé
use-shared-server-detail = Tout le monde peut lancer flipshift-server sur internet. Ouvre sa page, ou indique-le dans les Réglages, et tes liens marcheront partout.
forward-port = Rediriger un port
forward-port-detail = Redirige le port TCP { $port } vers cet ordinateur, dans ton routeur ou avec ton propre tunnel.
forward-some-port-detail = Redirige son port TCP vers cet ordinateur, dans ton routeur ou avec ton propre tunnel.
public-address-caption = L’adresse publique à mettre dans les invitations
use-this-address = Utiliser cette adresse
ask-host = Demander à l’hôte
ask-host-detail = Dans l’appli Flipshift, l’hôte choisit « Un ami à distance ? » et obtient un lien qui s’ouvre partout. flipshift-server fait de même avec --share.

waiting-room = Salle d’attente
leave-the-room = Quitter le salon
room-options = Options du salon
change-the-game = Changer de jeu
seats = Places
players = Joueurs
same-device = Même appareil
add-player-here = Ajouter un joueur sur cet appareil
another-player-here = Un autre joueur ici
add-a-bot = Ajouter robot
host = Hôte
on-this-device = Sur cet appareil
offline = Hors ligne
ready = Prêt·e
remove-player = Exclure { $name }
on-the-way = Quelqu’un arrive…
waiting-for-player = En attente d’un joueur…
start-alone = Lancer en solo
start-with = Lancer à { $count } joueurs
waiting-for-host = { $name } doit lancer la partie.
starts-when-full = La partie commence quand toutes les places sont prises.
option-watching = Spectateurs admis
option-chat = Tchat activé
option-listed = Salon public
removed = Exclu·e
let-back-in = Réadmettre
let-player-back-in = Laisser revenir { $name }
take-a-seat = Prendre place
watchers = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
  }
key-for-rooms = Clé des nouveaux salons
key-caption = La clé donnée par la personne qui gère ce serveur
use-the-key = Utiliser la clé

menu = Menu
mute = Couper le son
unmute = Activer le son
your-turn = À toi !
turn-of = À { $name } de jouer
slide-the-cards = Fais glisser
slides = { $name } fait glisser
look-now = Regarde et retiens !
turns-and-par = { turns } · objectif { $par }
turns-and-best = { turns } · record { $best }
new-game = Recommencer
undo = Annuler
undo-allowed = Avec annulation
finish = Finir
see-result = Voir le résultat
back-to-game = Retour à la partie
finish-later = Finir plus tard
give-up = Renoncer
stop-watching = Ne plus regarder
resign = Abandonner
leave = Quitter
stay = Rester
time-runs-on = Dès ton premier coup, le chrono tourne même en ton absence.
panel-label = { $name } : { $score }. { $state }
bot-stands-in = Un robot joue
not-here-yet = Pas encore là
seconds-left = Encore { $count } s
best-score = Record { $score }
out-of-time = Temps écoulé
left = A quitté
resigned = Abandon
pairs-of = Paires trouvées par { $name }
the-card = La carte
picture-number = Image { $number }
pair-number = Paire { $number }
place = ligne { $row }, colonne { $column }
card-at = { $card }, { $place }
face-down = Face cachée
card-face-down = { $card }, face cachée
card-found = { $card }, paire trouvée
missed-pair-at = Paire ratée : { $card }, { $place }
points-at = { $name } montre { $place }
tile-row = Ligne { $row } : { $tiles }
empty-cell = vide
slide-towards = { $direction ->
    [left] Glisser à gauche
    [right] Glisser à droite
    [up] Glisser vers le haut
   *[down] Glisser vers le bas
  }
board-is-full = Le plateau est plein : si tu rates, rien ne glisse encore.
no-gaps-yet = Pas de trou, rien ne glisse
deck-was-removed = Le paquet de cette partie a été supprimé : d’autres images le remplacent
joined = { $name } est là
has-left = { $name } a quitté le salon
reached-you = Tu as atteint { $points } ! La partie continue.
reached = { $name } a atteint { $points } ! La partie continue.
exit-you = { $how ->
    [timed_out] Tu as dépassé le temps
    [removed] Tu as dû quitter la partie
   *[resigned] Tu as abandonné
  }
exit = { $how ->
    [timed_out] { $name } a dépassé le temps
    [removed] On a exclu { $name }
   *[resigned] { $name } a abandonné
  }
missed-turn = { $name } a manqué un tour
missed-turn-you = Tu as manqué un tour
called-at-table = À cette table, { $asked } s’appelle { $given }
has-no-seat = { $name } n’a pas de place.
lost-seat = { $name } n’a plus de place
game-is-over = La partie est finie
in-a-row = { $count } de suite !
tap-again = Touche encore
sound-card = Son
tap-to-hear = Touche l’écran pour entendre les cartes
listen-again = Réécouter
deck-needs-sound = Il faut du son pour ces cartes
deck-needs-sound-why = Certaines cartes ne font que du son, et le son est coupé.

say-begins = { $game } commence.
say-pair-you = Tu as trouvé une paire.
say-pair = { $name } a trouvé une paire.
say-no-match = Pas de paire.
say-no-match-full = Pas de paire. Le plateau est plein, rien ne peut glisser.
say-blocked = { $direction ->
    [left] Rien ne peut glisser à gauche.
    [right] Rien ne peut glisser à droite.
    [up] Rien ne peut glisser vers le haut.
   *[down] Rien ne peut glisser vers le bas.
  }
say-slid-you = { $direction ->
    [left] Tu as fait glisser à gauche.
    [right] Tu as fait glisser à droite.
    [up] Tu as fait glisser vers le haut.
   *[down] Tu as fait glisser vers le bas.
  }
say-slid = { $direction ->
    [left] { $name } a fait glisser à gauche.
    [right] { $name } a fait glisser à droite.
    [up] { $name } a fait glisser vers le haut.
   *[down] { $name } a fait glisser vers le bas.
  }
say-made = Fusion : { $points }.
say-new-tile = Nouvelle tuile { $points }, { $place }.
say-undone = Un coup a été annulé.
say-turn-you = { $step ->
    [slide] À toi de faire glisser.
   *[flip] À toi de retourner une carte.
  }
say-turn = { $step ->
    [slide] À { $name } de faire glisser.
   *[flip] À { $name } de retourner une carte.
  }
say-on-the-way = Quelqu’un arrive.
say-your-turn-in-new-game = C’est à toi dans la nouvelle partie.
face-down-question = Face cachée, question
face-down-answer = Face cachée, réponse

new-game-begun = Une nouvelle partie a commencé dans ton salon.
go-to-game = Aller à la partie
host-gone-after-game = L’hôte a fermé Flipshift ou arrêté le serveur. Le résultat reste, mais la revanche et le tchat devront attendre. Reconnexion…
server-stopped = Le serveur de l’hôte s’est arrêté. Ta partie est conservée. Reconnexion…
reconnecting = Connexion perdue. Ta partie est conservée. Reconnexion…
retrying-move = Le serveur n’accepte aucun coup pour l’instant. Nouvel essai…
seat-moves = La place occupée par { $name } passe sur l’autre appareil dans quelques secondes.
seat-asked-for = Depuis un autre appareil, { $asker } demande la place occupée par { $name }.
allow = Accepter
decline = Refuser
friends-cut-off = Tes amis à distance sont déconnectés. Ta partie est conservée. Reconnexion…
sharing-failed = Le partage a échoué : tes amis à distance sont déconnectés. Ta partie est conservée.
remove = Retirer
remove-from-game = Exclure { $name } de la partie
bot-plays = Un robot joue
is-away = { $name } n’est pas là. La partie peut attendre, même des jours.
device-host-busy = Un instant. Reprise de la partie…

chat = Tchat
chat-unread = Tchat, messages non lus
mute-chat = Masquer le tchat
message = Message
say-something = Écris un mot
send = Envoyer
chat-muted = Le tchat est masqué.
chat-empty = Personne n’a encore rien dit.
chat-not-sent = Ton message n’a pas été envoyé.
line-not-sent = Non envoyé
line-on-its-way = Envoi en cours
send-again = Renvoyer
spectator = { $name } (regarde)
chat-on-you = Tu as activé le tchat
chat-off-you = Tu as désactivé le tchat
chat-on-host = L’hôte a activé le tchat
chat-off-host = L’hôte a désactivé le tchat
reaction-thumbs-up = Pouce levé
reaction-laugh = Rire
reaction-wow = Waouh
reaction-sad = Triste
reaction-clap = Bravo
reaction-thinking = Je réfléchis

i-am-sure = Je confirme
quit-title = Fermer Flipshift ?
quit-unsaved = Un paquet a des modifications non enregistrées. Elles sont dans Mes paquets.
quit-hosting = Tu héberges la partie : fermer la met en pause pour tout le monde. Rien n’est perdu, rouvre Flipshift pour continuer.
quit-challenge = Un de tes défis ou devoirs est ouvert, et personne ne peut y accéder tant que Flipshift est fermé ici. Rien n’est perdu.
quit-guests = D’autres personnes sont encore connectées à cet ordinateur. Elles gardent le résultat affiché, mais les revanches, le tchat et les liens de replay s’arrêtent si tu fermes.
close-anyway = Fermer quand même
pause-and-close = Suspendre et fermer
give-up-title = Renoncer ?
give-up-detail = Tu seras hors classement, et il n’y a pas de second essai.
resign-title = Abandonner ?
resign-detail = Tu sors de cette partie, mais tu gardes ta place pour la suivante.
new-game-title = Commencer une nouvelle partie ?
new-game-detail = Cette partie ({ points }) sera abandonnée et ne comptera pas comme record.
start-again = Recommencer
who-resigns = Qui abandonne ?
who-resigns-detail = Cette personne sort de la partie, mais garde sa place pour la suivante.
player-resigns = { $name } abandonne
leave-game-title = Quitter la partie ?
leave-room-title = Quitter le salon ?
leave-game-detail = En partant, tu abandonnes la partie et tu libères ta place.
leave-game-several = En partant, { $names } abandonnent la partie et libèrent leurs places.
leave-room-detail = Ta place sera libre pour quelqu’un d’autre.
leave-room-several = { $names } laisseront leurs places à d’autres.
leave-hosting = Le salon tourne sur cet ordinateur : les autres ne peuvent rester que si Flipshift est ouvert ici.
only-player-leaves = Juste { $name } s’en va

verdict-called-off = Partie annulée
verdict-time-up = Temps écoulé
verdict-closed = Le défi est clos
verdict-longest = Durée maximale atteinte
verdict-given-up = Abandon
verdict-over = Partie finie
verdict-cleared = Tu as tout trouvé !
verdict-locked = Plus rien ne bouge
verdict-you-win = Tu as gagné !
verdict-wins = { $name } gagne !
verdict-tie = Égalité !
verdict-together = Bravo, l’équipe !
called-off-detail = Un des joueurs ne l’a jamais vue, elle ne compte donc pas.
too-long-detail = La partie a atteint sa durée maximale : c’est le score qui décide.
share-win-you = { $count ->
    [1] { $names } et toi partagez la victoire.
   *[other] Tu partages la victoire avec { $names }.
  }
share-win = { $names } partagent la victoire.
effort-points = { points } en { moves }.
effort-moves = { moves } en { $time }.
effort-turns = { turns } en { $time }.
your-best-is = Ton record : { $score }.
your-best-yet = Nouveau record !
team-best-is = Votre record : { turns }.
at-par = Pile l’objectif.
under-par = C’est { $count } de moins que l’objectif.
over-par = C’est { $count } de plus que l’objectif.
see-board = Voir le plateau
wants-rematch = Veut une revanche
new-at-table = Maintenant à la table : { $names }
standing-label = { $name } : score { $score }. { $state }
play-again = Rejouer
invite-someone-new = Inviter quelqu’un d’autre
rematch = Revanche
waiting-for = On attend { $names }…
change-game = Changer de jeu
fair-deal = Donne honnête : elle était fixée avant le premier coup.
fair-deal-cards = { $count ->
    [one] Donne honnête : { $count } carte vérifiée, fixée avant le premier coup.
   *[other] Donne honnête : { $count } cartes vérifiées, toutes fixées avant le premier coup.
  }
fair-deal-tiles = { $count ->
    [one] Donne honnête : { $count } tuile vérifiée, fixée avant le premier coup.
   *[other] Donne honnête : { $count } tuiles vérifiées, toutes fixées avant le premier coup.
  }
unfair-deal = La donne n’est pas conforme.
well-played = Bien joué !
enlarge-pairs = Agrandir les paires
the-pairs = Les paires
offer-by-one = { $name } veut rejouer
offer-by-several = { $count } veulent rejouer

replay = Replay
review = Bilan
close-replay = Fermer le replay
close-review = Fermer le bilan
copy-replay-link = Copier le lien du replay
pause = Pause
play-replay = Lire
step-back = Reculer
step-forward = Avancer
step-of = Étape { $step } sur { $steps }
show-all-faces = Tout montrer
score-by-turn = Score par tour
could-have-known = Paires qu’on pouvait connaître
none-missed = Aucune n’a été ratée.
recall = Retenues : { $recalled } sur { $chances } · ratées : { $missed } · chance : { $lucky }
chart-top = Jusqu’à { pairs }
chart-label = Graphique des paires de chaque joueur sur { turns }
turn-of-number = Tour { $turn } : { $name }
missed-in-turn = Tour { $turn } : { $name } a raté la paire « { $pair } »
deal-is-fair = Donne honnête
deal-is-unfair = Donne suspecte

tab-games = Parties
tab-friends = Amis
tab-best = Records solo
played-on = Joué sur
next-server = Serveur suivant
no-games = Les parties finies apparaissent ici, prêtes à être revues.
no-friends = Finis une partie entre amis pour commencer un palmarès.
no-bests = Finis une partie en solo pour établir un record.
replay-label = Replay : { $title }. { $detail }
record-against = { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
  } · { $lost ->
    [one] { $lost } perdue
   *[other] { $lost } perdues
  } · { $tied ->
    [one] { $tied } nulle
   *[other] { $tied } nulles
  }
best-turns = { turns } en { $time }
headline-points-alone = { points } en solo
headline-turns-alone = { turns } en solo
headline-points-stopped = { $how ->
    [timed_out] Temps écoulé à { points }
    [closed] Défi clos à { points }
   *[given_up] Abandon à { points }
  }
headline-turns-stopped = { $how ->
    [timed_out] Temps écoulé après { turns }
    [closed] Défi clos après { turns }
   *[given_up] Abandon après { turns }
  }
headline-together = { turns } en équipe avec { $names }
headline-together-given-up = Abandon, en équipe avec { $names }
headline-exit = { $how ->
    [timed_out] Temps dépassé contre { $names }
    [removed] Exclusion face à { $names }
   *[resigned] Abandon contre { $names }
  }
headline-won-by-exit = Victoire : { $exits }
headline-scores = { $result ->
    [won] Victoire { $scores } contre { $names }
    [tied] Égalité { $scores } contre { $names }
   *[lost] Défaite { $scores } contre { $names }
  }
headline = { $result ->
    [won] Victoire contre { $names }
    [tied] Égalité contre { $names }
   *[lost] Défaite contre { $names }
  }
column-result = Résultat
column-players = Joueurs
column-game = Jeu
column-when = Quand
history-needs-key = Certaines parties ne sont que sur cet appareil, car le serveur demande sa clé pour les accepter.
history-of-guest = Certaines parties ne sont que sur cet appareil, car ce serveur n’accepte pas celles des invités.

needs-link = Il faut le lien de ce code
needs-link-detail = Aucun serveur connu de cet ordinateur n’a de salon { $room }. Vérifie le code, ou demande à ton ami le lien complet, qui indique où est le salon.
enter-link = Saisir le lien
no-connection = Pas de connexion
cannot-enter = Impossible d’entrer
no-such-room = Salon introuvable
no-such-room-detail = Ce serveur n’a pas de salon { $room }. Le code est peut-être mal tapé, ou le salon a fermé. Demande un nouveau lien à ton ami.
check-invitation = Vérifier l’invitation
ask-for-seat = Demander la place : { $name }
room-full = Ce salon est complet
room-full-detail = Le salon { $room } n’a plus de place libre.
room-full-watch = Mais tu peux regarder la partie.
room-full-wait = Demande à l’hôte d’ajouter une place après cette partie, puis réessaie.
room-full-claim = Si tu jouais sur un autre appareil, demande ta place ici.
room-full-move = Pour changer d’appareil, laisse la partie ouverte là-bas, choisis ta place ici, puis accepte là-bas.
move-seat-here = Amener ici la place : { $name }
move-both-seats = Amener ici les deux places
seat-has-moved = Ta place a été déplacée
been-here = Tu viens d’arriver ?
been-here-detail = Dans ce salon, mais hors ligne : { $names }. Si c’est toi sur un autre appareil, demande ta place. Sinon, rejoins la partie sous le nom { $name }.
other-window = En jeu dans une autre fenêtre
other-window-detail = Ta place a été ouverte ailleurs, cette fenêtre s’est donc mise en retrait.
play-here = Jouer ici
seat-gone = Tu n’as plus de place
seat-gone-detail = Tu n’as plus de place dans le salon { $room }. Elle a été libérée, retirée ou transférée sur un autre appareil.
join-again = Revenir
you-were-removed = Exclusion du salon
barred-detail = L’hôte t’a fait sortir du salon { $room }, et personne d’autre ne peut te laisser revenir.
removed-detail = Tu n’as plus de place dans le salon { $room }.
name-refused = Ce nom a été refusé
needs-key = Ce serveur demande une clé
enter-key = Saisir la clé
did-not-work = Ça n’a pas marché
watching-ended = Tu ne peux plus regarder
watching-ended-detail = Le salon { $room } n’accueille plus de spectateurs.
change-the-server = Changer de serveur
forget-game = Oublier cette partie
own-server-failed = Impossible d’utiliser le serveur intégré au jeu : { $cause }.
site-unreachable = Ce site est injoignable : { $cause }. Il est peut-être en panne, ou tu es hors ligne. Tes parties sont en sécurité.
you-are-offline = Tu es hors ligne. Vérifie le Wi-Fi ou les données mobiles, puis réessaie. Tes parties sont en sécurité.
unreachable = Impossible de joindre { $url } : { $cause }.
advice-computer = Cette adresse ne marche que sur l’ordinateur de l’hôte, tant que Flipshift y est ouvert.
advice-network = Vérifie que Flipshift est ouvert chez l’hôte et que vous êtes sur le même réseau. Le plus souvent, il faut que son pare-feu autorise Flipshift.
advice-anyone = Vérifie ta connexion, et que Flipshift est toujours ouvert et partagé chez l’hôte.
cause-silent = il n’a pas répondu
cause-stopping = il est en train de s’arrêter
cause-slow = cela a pris trop de temps
cause-ended = la connexion a pris fin
cause-closed = il a fermé la connexion
cause-failed = la connexion a échoué
cause-offline = cet appareil est hors ligne
cause-nothing-listening = rien n’écoute à cette adresse
cause-no-route = aucune route réseau n’y mène
cause-insecure = sa connexion sécurisée a échoué ({ $detail })
cause-busy = il est occupé ou en panne ({ $status })
cause-not-flipshift = ce n’est pas un serveur Flipshift ({ $status })
cause-browser-refused = le navigateur a refusé l’adresse
cause-folder = c’est un dossier
cause-folder-or-moved = c’est un dossier, ou il a été déplacé
cause-no-file-made = le navigateur a refusé de créer le fichier
server-busy = Le serveur est occupé ou en panne ({ $status }).
answer-unreadable = Impossible de lire la réponse du serveur : { $cause }.
proxy-too-large = Le proxy placé devant ce serveur n’accepte pas de fichier aussi gros.
picture-damaged = Une image est endommagée.
not-saved = Impossible d’enregistrer : { $cause }
refused-in-english = Le serveur a refusé, et n’a donné sa raison qu’en anglais : { $message }
play-here-instead = Jouer plutôt ici

deck = Paquet
decks-pitch = Joue avec tes photos, ou avec des mots à apprendre. Seules les personnes qui reçoivent ton lien ou ton invitation peuvent voir un paquet.
new-deck = Créer un paquet
edit-deck = Modifier le paquet
finish-unsaved-deck = Finir le paquet non enregistré
no-new-decks = On ne peut pas créer de paquet sur ce serveur.
editor-pitch = Chaque photo donne une paire. Une liste en donne une par ligne, comme « dog, chien ». Les fichiers Excel, Quizlet, Anki et H5P marchent aussi.
editor-drop = Tu peux les déposer ici.
editor-one-pair = 1 paire. Il en faut deux.
editor-pairs = { pairs }. Choisis-en une pour la modifier ou enregistrer un son.
untitled-photos = Photos
file-kind-photos = Photos
untitled-words = Mots
spoken-in = { $side ->
    [b] Langue des secondes cartes
   *[a] Langue des premières cartes
  }
own-language = Celle de chaque joueur
discard = Effacer
discard-title = Effacer les modifications ?
discard-detail = Ce que tu as ajouté ou modifié depuis le dernier enregistrement sera perdu.
saving = Enregistrement…
adding = Ajout…
adding-of = Ajout : { $number } sur { $count }…
add-photos = Mes photos
add-files = Mes fichiers
take-one = Caméra
take-a-photo = Prendre une photo
paste-a-list = Coller une liste
add-a-file = Un fichier
type-a-pair = Écrire une paire
more-notes = { $count } de plus
dismiss-all = Tout fermer
servers-key = Clé de ce serveur
use-it = Utiliser
the-list = La liste
list-example =
    dog, chien
    cat, chat
list-help = Une paire par ligne, avec une tabulation, une virgule ou un tiret entre les deux côtés. Un mot seul fait la paire avec lui-même.
add-the-list = Ajouter la liste
pasted-list = La liste collée
open-decks-first = Pour tirer des cartes d’un fichier, ouvre d’abord Mes paquets
file-over = Le fichier dépasse { $most } Mio.
file-not-read = Lecture impossible : { $cause }.
picture-on-card = L’image est sur la carte.
deck-holds-pairs = Un paquet contient au plus 1 000 paires.
deck-holds-pictures = Un paquet contient au plus 100 paires avec images.
pairs-added = { $pairs ->
    [one] { $pairs } paire ajoutée.
   *[other] { $pairs } paires ajoutées.
  }
pair-added = Paire { $number } ajoutée.
first-card = Première carte
second-card = Seconde carte
first-row-header = La 1re ligne est un en-tête
add-pairs = Ajouter { pairs }
change-the-pair = Modifier la paire
add-the-pair = Ajouter la paire
remove-the-pair = Retirer la paire
describe-picture = Décris l’image
word-or-question = Un mot ou une question
its-match = Sa jumelle, si elle diffère
no-picture = Sans image
card-use-picture = { $card } : mettre une image
pair-twice = Paire { $number } : { $first }, deux fois
pair-of-two = Paire { $number } : { $first } et { $second }
deck-unplayable = { pairs }. Il en faut deux différentes pour jouer.
deck-look-alike = { pairs }. Certaines se ressemblent : une partie en aura { $most } au plus.
edit = Modifier
rename = Renommer
delete = Supprimer
export = Exporter
deck-at-friends = Il est sur l’ordinateur d’un ami. Demande-lui une invitation pour jouer avec.
computer = Ordinateur
alone = Solo
challenge = Défi
challenge-with-deck = Défier
no-link-made = Impossible de créer le lien : { $cause }
save-or-discard-first = Enregistre ou efface d’abord celui-ci
opening-deck = Ouverture du paquet…
exported = Exporté. Ajoute ce fichier à un nouveau paquet pour le récupérer.
saved = Enregistré.
renamed = Renommé.
deleted = Supprimé.
rename-title = Renommer le paquet
decks-title = Titre du paquet
type-a-title = Écris un titre.
draft-waits = Un paquet non enregistré t’attend dans Mes paquets
draft-in-other-tab = Un autre onglet a modifié, enregistré ou effacé ce brouillon. Ce que tu vois ici est désormais une copie à part.
draft-not-kept = Cet appareil ne peut pas garder le brouillon : { $cause }. Enregistre-le avant de fermer le jeu.
cause-no-storage = le stockage du navigateur est plein ou désactivé
file-not-kept = L’appareil ne l’avait pas gardé à la fermeture du jeu. Ajoute-le de nouveau.
file-cancelled = Tu as annulé son ajout.
deck-held-up = { $doing } En attente du serveur.
unfinished-pair = Pas terminée
unfinished-list = Pas encore ajoutée
list-is-waiting = En attente du serveur
pair-without-words = Une paire sans texte
discard-this = Effacer : { $what }
unfinished-title = Enregistrer sans le reste ?
unfinished-detail = Pas encore dans le paquet, et ignoré si tu enregistres maintenant : { $names }.
more-unfinished = { $count } autres
go-on-editing = Pas encore
save-the-rest = Enregistrer ce qui est prêt
conflict-title = Ce paquet a changé
conflict-detail = Il a été enregistré ou renommé depuis que tu as commencé ce brouillon. Garde les deux paquets, ou remplace cette version par la tienne.
keep-both = Garder les deux
replace-with-mine = La remplacer
use-suggestion = Mettre « { $words } »
file-names-offer = Décrire les photos par le nom de leur fichier, comme « { $words } » ? Ces noms seraient lus à voix haute, et vus de tous ceux qui ont le paquet.
use-file-names = Mettre les noms
skip-file-names = Non merci
renaming = Changement de nom…
deleting = Suppression…
not-renamed = Le paquet n’a pas été renommé.
not-deleted = Le paquet n’a pas été supprimé.
deck-uses-asking = Recherche des endroits où ce paquet sert…
deck-uses-unknown = Le serveur n’a pas dit quels salons ou défis l’utilisent. { $cause }
deck-uses = Il sert ici, où d’autres images le remplaceront :
deck-use-room = Salon { $code }
deck-use-room-with = Salon { $code }, avec { $names }
deck-use-challenge = Défi « { $title } » ({ $code })
deck-use-other-rooms = Salons d’autres personnes : { $count }
deck-use-other-challenges = Défis d’autres personnes : { $count }
keep = Garder
reading-list = Lecture de la liste…
list-waits = La liste est gardée, et sera renvoyée.
which-is-right = Quelles cartes sont les bonnes ?
swap-sides = Inverser
read-differently = Plus d’options
sheet = Feuille
between-sides = Entre les côtés
between-pairs = Entre les paires
mark-line-break = saut de ligne
mark-empty-line = ligne vide
any-text = Ou tout texte (\n : saut de ligne)
any-text-for = { $what } : tout texte
join-lines = Une carte peut avoir plusieurs lignes
delete-title = Supprimer ce paquet ?
delete-detail = Ses images et ses mots sont effacés du serveur pour de bon, et son lien ne marchera plus. Les replays continuent avec d’autres images.
decks-pitch-device = Joue avec tes propres photos, ou avec des mots à apprendre. Tes paquets restent sur cet appareil.
deck-tag-device = Sur cet appareil seul
deck-tag-changed = Modifs non envoyées
deck-tag-refused = Refusé par le serveur
deck-tag-played = Paquet d’un autre joueur
deck-unlist = Retirer
deck-not-uploaded-title = Pas encore envoyé
deck-uploaded-title = Envoyé
deck-is-uploaded = « { $title } » est maintenant sur le serveur : tu peux le partager.
deck-is-pending = « { $title } » est enregistré sur cet appareil. Il sera envoyé dès que le serveur sera joignable, et tu pourras alors le partager.
deck-is-refused = Le serveur n’a pas accepté « { $title } », qui reste donc sur cet appareil. { $cause }
deck-is-kept = « { $title } » date d’avant ta déconnexion, et reste donc sur cet appareil. Pour le partager, fais-en une copie dans Mes paquets.
deck-became-two = « { $title } » a aussi été modifié sur un autre appareil. Les deux versions sont gardées, en deux paquets.
deck-uploading = Envoi du paquet…
deck-copying = Copie du paquet…
deck-copying-detail = Une fois sur cet appareil, il se joue sans connexion.
deck-play-online = Jouer plutôt en ligne
deck-not-here-title = Ce paquet n’est pas encore là
deck-not-here = Il n’a pas été copié sur cet appareil, et le serveur est injoignable. La partie commencera dès son retour.
deck-usual-pictures = Prendre les images habituelles
delete-detail-device = Ses images et ses mots sont effacés de cet appareil pour de bon. Les parties et les replays continuent avec d’autres images.
delete-offline = Il quitte cet appareil tout de suite, et le serveur dès qu’il sera joignable. Les salons et les défis qui l’utilisent auront alors d’autres images.
file-kind-sounds = Sons
copy-and-change = Copier et modifier
deck-hear-side = Écouter : { $card }
deck-previous-pair = Précédente
deck-next-pair = Suivante
print = Imprimer
print-preparing = Préparation des pages…
print-in-browser = Les pages s’ouvrent dans ton navigateur. Imprime-les depuis celui-ci.
print-failed = Impossible d’ouvrir les pages : { $cause }
cause-no-browser = aucun navigateur n’a pu être lancé
print-what = Quoi imprimer
print-cards = Cartes à découper
print-list = Liste de mots
print-paper = Papier
print-size = Taille des cartes
print-large = Grandes cartes
print-small = Petites cartes
print-sides = Faces du papier
print-both = Avec les dos
print-fronts = Sans les dos
print-both-hint = Imprime en recto verso, sur le bord long, en taille réelle. Découpe ensuite selon les repères.
print-fronts-hint = Imprime en recto seul, sur un papier assez épais pour être opaque. Découpe ensuite selon les repères.
untitled-sounds = Sons
sound-of-pair = Le son de la paire { $number }
sound-alone = Son seul
sound-on-card = Le son est sur la carte.
file-joined = { $file } a rejoint sa carte.
card-record = { $card } : enregistrer un son
card-play = { $card } : écouter
card-no-sound = { $card } : sans son
card-take-picture = { $card } : mettre l’image « { $name } »
picture = Image
record-card = Voix
choose-picture = Choisir une image
own-photo = Ta photo
search-pictures = Chercher une image
no-picture-found = Aucune image ne porte ce nom. Il y a des animaux, des aliments et des objets.
pictures-offer = Il y a des images pour { $count } paires. Sur quelles cartes les mettre ?
on-first-cards = Les premières
on-second-cards = Les secondes
no-pictures = Pas d’images
sound-names-offer = Écrire sur les cartes le nom des fichiers son, comme « { $words } » ? Tous ceux qui reçoivent le paquet les verront.
pair-removed = Paire { $number } retirée.
sound-removed = Son retiré.
undo-removal = Rétablir
keep-removed = Ne pas rétablir
with-sound = Avec du son
like-pair = Ressemble à la paire { $number }
like-pair-detail = La paire { $number } a une carte identique : une partie n’en prend qu’une des deux.
lookalikes-marked = { $count } paires marquées = ont une carte en commun et ne sortent pas ensemble.
show-lookalike = Voir
row-number = Ligne { $number }
row-remove = Ligne { $number } : retirer
row-card = { $side ->
    [b] Ligne { $number }, seconde carte
   *[a] Ligne { $number }, première carte
  }
editor-table-pairs = { pairs }. Tab et Entrée passent à la suite.
editor-joining = Une image ou un son qui porte le nom d’un mot, comme dog.mp3, rejoint ce mot.

challenge-pitch = Tous ceux qui ouvrent le lien jouent la même donne, en solo, une seule fois et quand ils veulent.
make-the-link = Créer le lien
title-example = Titre, par ex. Classe CM1
challenge-of = Défi lancé par { $name }
deal-of = Donne du { $date }
time-to-play = Temps de jeu
start-together = Tous partent ensemble
closes-after = Se termine après
your-challenges = Tes défis
show-all = Tout voir
made-by-you = Créé par toi
entered = Joué
open = Ouvert
closed = Clos
par = Objectif { $par }
has-closed = Le défi est clos.
next-deal-in = { $unit ->
    [day] Prochaine donne dans { days }.
    [hour] Prochaine donne dans { hours }.
   *[minute] Prochaine donne dans { minutes }.
  }
closes-in = { $unit ->
    [day] Il se termine dans { days }.
    [hour] Il se termine dans { hours }.
   *[minute] Il se termine dans { minutes }.
  }
starts-together = Tout le monde commence ensemble.
nobody-has-come = Personne pour l’instant
have-come = { $count ->
    [one] { $count } participant
   *[other] { $count } participants
  }
finished-of = { $finished ->
    [one] { $finished } sur { $count } a fini
   *[other] { $finished } sur { $count } ont fini
  }
struck-out = Essai rayé
gave-up = A renoncé
did-not-play = N’a pas joué
pairs-found = { $found ->
    [one] { $found } paire sur { $pairs }
   *[other] { $found } paires sur { $pairs }
  }
entrant-number = Joueur { $number }
entry-struck-out = Ton essai a été rayé.
first-to-finish = Personne n’a fini avant toi.
place-so-far = Rang { $rank } sur { $count } pour l’instant.
final-place = Rang { $rank } sur { $count }.
streak = Série : { days }.
boast-daily = Flipshift, { $date } : { turns } (objectif { $par }) en { $time }.
boast-turns-open = { $game } : fais mieux que moi, { turns } (objectif { $par }) !
boast-points-open = { $game } : bats mon score de { points } !
boast-turns = { $game } : j’ai fini en { turns } (objectif { $par }).
boast-points = { $game } : j’ai marqué { points }.
beat-turns = { $name } a fini en { turns }. Feras-tu mieux ?
beat-points = { $name } a marqué { points }. Feras-tu mieux ?
aim-cards = Trouve les paires en un minimum de tours.
aim-tiles = Marque un maximum de points avant la fin du temps.
one-attempt = Tu as un seul essai, avec la même chance que tout le monde.
own-result = Toi : { $result }.
continue-your-attempt = Reprendre ton essai
your-game = Ta partie
play-it-yourself = Jouer moi aussi
i-am-here = Je suis là
play-challenge = Jouer
share-result = Partager le score
copied = Copié : { $text }
closed-before-play = Le défi s’est terminé avant que tu puisses jouer.
get-ready = Prépare-toi
you-are-in = Tu es de la partie, { $name }
begins-when-started = La partie commence quand le départ est donné.
standings = Classement
time-left = Encore { $time }
start-everyone = Donner le départ
close-now = Clore
close-challenge = Clore le défi
close-challenge-title = Clore le défi ?
close-challenge-detail = Plus personne ne pourra y participer, et il ne pourra pas être rouvert.
cuts-short-cards = { $count ->
    [one] { $count } essai sera interrompu, et non classé.
   *[other] { $count } essais seront interrompus, et non classés.
  }
cuts-short-tiles = { $count ->
    [one] { $count } essai sera interrompu, et son score comptera.
   *[other] { $count } essais seront interrompus, et leurs scores compteront.
  }
close-it = Clore
projector = Projecteur
spreadsheet = Tableur
results-saved = Résultats enregistrés
results-date = Date
results-rank = Rang
results-name = Nom
results-status = État
results-turns = Tours
results-pairs = Paires
results-points = Points
results-seconds = Secondes
results-finished = A terminé
results-playing = En cours
results-gave-up = A renoncé
results-cut-off = Interrompu par la clôture
results-not-started = Pas commencé
go-to-challenge = Aller au défi
someone-s-attempt = L’essai de quelqu’un d’autre
change-challenge = Modifier le défi
go-to-todays-deal = Aller à la donne du jour
another-days-deal = C’est la donne d’un autre jour.
starts-in = Départ dans { $count }…
has-started = Le défi a commencé.
play-later = Jouer plus tard
missed-most = Les plus ratées
missed-most-detail = Les deux cartes avaient été vues, mais la paire n’a pas été prise.
missed-by = Ratée par { $missed } sur { $count } · { $times } fois
hosted-here = Il tourne sur cet ordinateur : les autres ne peuvent jouer que si Flipshift est ouvert ici.
connection-lost = Connexion perdue. Reconnexion…
leave-projector = Quitter la vue projecteur
final-standings = Classement final
qr-of-link = QR code du lien
choose-join = Choisis Rejoindre, et tape
code = Code { $code }
and-more = et { $count } de plus
choose-a-row = Choisis une ligne pour rayer l’essai ou masquer son nom.
entrant = Participant
hide-name = Masquer le nom
strike-entry = Rayer l’essai
strike-detail = Un essai rayé disparaît du classement et du tableur. Les deux actions peuvent être annulées.
deal-pitch = Joue d’abord. Envoie ensuite le lien avec ton score, et ton ami jouera la même donne.
deal-on-trust = Aucun serveur ne vérifie les scores : on se fait confiance.
deal-make = Créer le défi
deal-no-deck = Un paquet ne tient pas dans un lien : ce défi aura les images habituelles.
deal-untitled = Défi
deal-from = Défi de { $name }
deal-opening = Ouverture du défi…
deal-answered = Score de { $name } : { $result }
deal-copied = Score et lien copiés. Envoie-les à un ami.
deal-link-damaged = Ce lien a été coupé ou modifié en route. Copie-le en entier, ou demande qu’on te le renvoie.
deal-link-newer = Ce lien vient d’un Flipshift plus récent. Recharge la page, puis rouvre-le.
deal-link-impossible = Ce lien contient un jeu ou un score impossible : il n’a pas été ouvert.
deal-link-needs-browser = Ce défi se joue dans un navigateur. Ouvres-y son lien.
challenge-offline = Il faut le serveur, qui est injoignable. Tout reprendra dès son retour.
standings-to-come = Les joueurs apparaissent ici à leur arrivée.
standings-none = Personne n’a participé.
time-with-fraction = { $time },{ $fraction }
device-name = { $program } sur { $system }
animal-otter = Loutre
animal-seal = Phoque
animal-gecko = Gecko
animal-llama = Lama
loan-ended = Le temps de { $name } sur cet appareil emprunté est écoulé
signed-out-toast = Un serveur ne reconnaît plus { $name } sur cet appareil
signed-out-title = Appareil déconnecté
signed-out-detail = Le serveur ne reconnaît plus { $name } sur cet appareil. L’appareil a été retiré, les données ont été effacées ou le serveur a été réinitialisé.
signed-out-go-on = Repartir de zéro : { $name }
signed-out-pair = Se connecter avec un code
signed-out-someone-else = Changer de joueur
signed-out-remove = Retirer { $name }
signed-out-remove-detail = Ses réglages, ses records et ses paquets non enregistrés sont supprimés de cet appareil.
signed-out-remove-verb = Retirer
who-is-playing = Qui joue ?
people-here = Sur cet appareil
person-add = Ajouter quelqu’un
person-has-played = A joué
person-from-elsewhere = Je joue sur un autre appareil
person-page-title = Ta page
person-page-detail = Nom, image et appareils
person-page-label = Page de { $name } : { $detail }
person-edit = Changer de nom ou d’image
person-edit-title = Nom et image
picture-title = Choisis ton animal
picture-change = Changer ton image : { $animal }
person-use-elsewhere = Utiliser sur un autre appareil
person-devices = Appareils et données
person-borrowed-until = Emprunté jusqu’à { $time }
person-borrowed-detail = Ensuite, cet appareil te déconnecte tout seul. Tu gardes tes parties, tes paquets et tes défis.
person-sign-out = Se déconnecter
person-sign-out-title = Déconnecter { $name } ?
person-sign-out-detail = Ce que tu as enregistré reste sur tes appareils. Pour revenir ici, il faudra un nouveau code.
person-remove = Retirer de cet appareil
person-remove-title = Retirer { $name } ?
person-remove-loss = Sans autre appareil ni clé de récupération, cette personne perd pour toujours ses parties, ses paquets, ses défis et ses amis.
person-remove-kept = Ce que garde le serveur n’est pas effacé : fais-le d’abord, dans Appareils et données.
switch-title = Changer de personne ?
switch-unsaved = { $name } a modifié un paquet sans que ce soit enregistré. Cela peut être perdu.
switch-anyway = Changer
settings-of = Réglages de { $name }
settings-of-device = Pour tout le monde ici
next-player = Joueur suivant
who-is-next = À qui le tour ?
show-owner-controls = Gérer en tant que { $name }
erase-entry = Effacer l’essai…
erase-entry-title = Effacer cet essai ?
erase-entry-detail = Le nom, le résultat et la partie sont effacés du serveur et de l’historique du joueur. C’est définitif.
erase-entry-again = Il pourra ensuite participer à nouveau.
erase-entry-verb = Effacer
person-page-detail-static = Nom, image et sauvegarde
person-remove-static = Ses parties, ses paquets et ses scores sont effacés pour toujours.
person-remove-save-first = Pour garder une copie, enregistre d’abord un fichier.
person-remove-unsent = Les parties et les paquets pas encore envoyés au serveur sont perdus.

games-played = { $count ->
    [one] { $count } partie jouée
   *[other] { $count } parties jouées
  }
games-as-team = { $count } en équipe
fetching-score = Chargement du score…
streak-you = Tu as gagné { $count } fois de suite
streak-of = { $name } a gagné { $count } fois de suite
score-by-game = Score par jeu
last-games = Dernières parties
shared-outcome = { $outcome ->
    [won] Victoire
    [lost] Défaite
    [tied] Égalité
    [together] En équipe
   *[neither] Aucun des deux n’a gagné
  }
hide-friend = Masquer { $name }
hide-detail = Si tu masques { $name }, son nom quitte tes listes et Rejouer ne lui permet plus de te joindre. Le score est gardé, et tu peux annuler.
hidden-detail = Tu as masqué { $name }, qui ne peut plus te joindre par Rejouer. Tu peux annuler ici, ou plus tard dans la liste des amis.
friend-is-hidden = Tu as masqué { $name }.
show-hidden = Voir les personnes masquées ({ $count })
bring-back = Rétablir
bring-friend-back = Rétablir { $name }

table-seen-on-home = { $name } voit sur son accueil que tu attends. La partie commence dès que ton image est touchée.
table-friend-is-here = { $name } est à la table. La partie commence dès son accord.
table-not-listed = { $name } n’est plus dans tes amis : seul le lien mène ici.
table-send-link = Ou envoie le lien à { $name }
table-invite-by-link = Inviter par un lien
table-unreachable = Impossible de joindre { $name } d’ici
table-unreachable-detail = Votre table n’est pas disponible. Tu peux toujours créer un salon et envoyer son lien.
table-closed = Votre table est fermée
table-closed-detail = Le score est gardé, et un geste suffit pour ouvrir une autre table.
table-closed-for-guest = Tu es en visite sur cet ordinateur et ne peux pas en ouvrir une autre. Demande à { $name } de toucher ton image ou d’envoyer un lien. Le score est gardé.
table-server-off = Pas de connexion à ta table avec { $name }
match-progress = Victoires : { $count } sur { $goal }
match-opens = Il faut gagner { $goal } parties pour remporter le match.
match-you-lead = Tu mènes le match { $score }.
match-leads = { $name } mène le match { $score }.
match-level = Le match est à égalité, { $score }.
match-ended = Le match s’achève sur { $score }.
verdict-you-win-match = Tu remportes le match !
verdict-wins-match = { $name } remporte le match !
match-next-game = Partie suivante
match-again = Nouveau match

offer-title = Utiliser sur un autre appareil
kept-on = Conservé sur
which-server = Choisir un serveur
which-server-detail = Chaque serveur a ses propres parties, paquets et appareils.
getting-code = Demande d’un code…
offer-scan = Vise ce code avec l’autre appareil.
offer-qr = Code QR pour l’autre appareil
offer-type = Ou ouvre-y cette adresse, choisis « { join } » et tape le code.
offer-time-left = Il sert une fois. Temps restant : { minutes }.
offer-copied = Copié. Ne l’envoie qu’à toi.
offer-reach-computer = Cette adresse ne s’ouvre que sur cet ordinateur : un autre appareil ne peut pas l’atteindre.
offer-reach-network = L’autre appareil doit être sur ce réseau.
offer-reach-anyone = Cette adresse s’ouvre de partout, mais personne ne se connecte sans ton accord.
offer-hosting = Tes parties sont conservées ici : Flipshift doit rester ouvert sur cet ordinateur.
offer-guest = Sans cela, l’autre appareil peut seulement reprendre et rejoindre des parties. Avec, tout ce réseau peut aussi créer ici des salons et des paquets.
offer-question = Laisser cet appareil jouer en tant que { $name } ?
unnamed-device = Appareil sans nom
answer-mine = Oui, c’est le mien
answer-mine-detail = Il reste connecté et peut tout faire comme toi.
answer-borrow = L’emprunter { hours }
answer-borrow-detail = D’autres s’en servent aussi. Il peut jouer et mener des défis, mais rien supprimer.
answer-no = Non
answer-no-detail = Refuse si ce n’est pas toi qui viens d’utiliser le code.
sending-answer = Envoi de ta réponse…
offer-added = L’autre appareil est prêt
offer-added-detail = { $name } peut jouer sur les deux, avec les mêmes parties, paquets et amis.
offer-borrowed-detail = { $name } peut y jouer pendant { hours }. Pour arrêter plus tôt, retire-le de tes appareils.
offer-declined = Tu as refusé
offer-declined-detail = Cet appareil n’a rien reçu, et le code ne marche plus.
offer-expired = Le code n’est plus valable
offer-expired-detail = Le temps est écoulé, ou l’autre appareil n’attend plus. Aucun appareil n’a été ajouté.
offer-maybe-added = Ton accord est peut-être arrivé : regarde d’abord l’autre appareil.
new-code = Nouveau code
see-devices = Voir mes appareils

pair-title = Connexion par code
sign-in = Se connecter
sign-in-unsaved = Une modification d’un paquet n’est pas enregistrée, et peut être perdue.
server-address = Adresse du serveur
address-missing = Tape aussi l’adresse du serveur. Elle figure près du code ou de la clé.
pair-how = Sur un appareil où tu joues déjà, touche ton image, ouvre ta page et choisis « { offer-title } ». Un code s’affiche.
pair-code = Le code de cet appareil
pair-code-placeholder = 8 lettres et chiffres
pair-no-device = Tu n’as plus l’autre appareil ?
use-recovery-key = Utiliser une clé de récupération
pair-pitch = Retrouve tes parties, tes paquets et tes amis sur cet appareil.
pair-caution = Continue seulement si ce code s’affiche sur un appareil à toi.
sending-code = Envoi du code…
pair-waiting = Accepte maintenant sur l’autre appareil
pair-waiting-detail = Il désigne celui-ci sous ce nom :
signed-in-as = Bienvenue, { $name } !
use-server-detail = Les paquets de { $name } sont sur { $url }. Utiliser ce serveur pour tous les nouveaux salons et paquets de cet ordinateur ? Tu peux le changer dans les Réglages.
use-server = Utiliser ce serveur
keep-server = Ne rien changer
join-takes-pairing = Le code d’un paquet marche aussi ici, comme celui d’un autre de tes appareils.
recover-title = Clé de récupération
recover-how = Tape la clé que tu as notée, ou colle-la depuis son fichier. Elle te rend tes parties, tes paquets et tes amis.
recover-field = Ta clé de récupération
recover-placeholder = 24 lettres et chiffres
checking-key = Vérification de la clé…
loan-revoked = La session de { $name } est fermée sur cet appareil
signed-out-pair-detail = Un autre de tes appareils, ou ta clé de récupération, te rend ce que le serveur a encore.
signed-out-go-on-detail = Le même nom, sans les parties, paquets et amis d’avant.

devices-title = Appareils et données
nothing-kept = Ce serveur ne conserve encore rien sur toi.
fetching-devices = Chargement de tes appareils…
devices-of = Où joue { $name }
this-device = Cet appareil
device-borrowed = Emprunté, encore { hours }
device-added = Ajouté { $when }
add-device = Ajouter un appareil
device-remove = Retirer
remove-device-title = Retirer l’appareil ?
remove-device-detail = « { $device } » ne pourra plus jouer en tant que { $name }. Tes parties et tes paquets restent.
remove-this-detail = C’est l’appareil que tu utilises. Les parties et les paquets de { $name } restent sur les autres.
remove-device-key = Si ta clé de récupération y a été créée, elle cesse aussi de marcher : refais-en une.
removing-device = Retrait de l’appareil…
device-removed = Appareil retiré
key-title = Clé de récupération
key-pitch = Tu n’en as pas. Si tu perds tous tes appareils, seule une clé te rend tes parties et tes paquets.
key-exists = Tu en as une. Elle ne peut plus être affichée : remplace-la si tu l’as perdue.
make-key = Créer une clé
replace-key = Remplacer la clé
replace-key-title = Remplacer la clé ?
replace-key-detail = L’ancienne clé cesse aussitôt de marcher. Tes appareils restent connectés.
replace-key-verb = Remplacer
making-key = Création d’une clé…
key-unanswered = Aucune clé n’est arrivée, et l’ancienne ne marche peut-être plus. Refais-en une.
key-once = Elle ne s’affiche qu’une fois. Note-la, ou garde-la ailleurs que sur cet appareil.
key-caution = Quiconque l’a peut jouer en tant que { $name }.
copy-key = Copier
save-key = Enregistrer
key-copied = Clé copiée
key-saved = Clé enregistrée dans un fichier
key-kept = Je l’ai mise de côté
key-file-title = Clé de récupération Flipshift de { $name }
key-file-how = Sur un nouvel appareil, ouvre l’adresse ci-dessus, touche l’image en haut, choisis « { person-from-elsewhere } », puis « { use-recovery-key } ». Garde ce fichier pour toi.
your-data = Tes données
your-data-detail = Enregistre ce que ce serveur conserve sur toi, ou fais tout effacer.
save-my-data = Enregistrer mes données
fetching-data = Chargement de tes données…
data-saved = Tes données sont dans un fichier
erase-my-data = Effacer mes données…
erase-person-title = Effacer { $name } ?
erase-goes = Ce qui disparaît de ce serveur
erase-goes-detail = Ton nom, ton historique, tes amis et ta clé. Tes paquets et leurs photos. Tes défis avec tous leurs résultats, et tes résultats dans les autres. Tous tes appareils sont déconnectés.
erase-stays = Ce qui reste
erase-stays-detail = Les parties avec d’autres restent dans leur historique, où tu es « { former-player } ». Leurs copies de tes paquets restent, comme les anciennes sauvegardes du serveur.
forgotten-here = Cet appareil oublie { $name }, avec ses réglages, ses records et ses paquets non enregistrés.
kept-elsewhere = Tes réglages ici, et ce que tu as sur d’autres serveurs, restent.
erase-final = C’est définitif.
erase-verb = Effacer
erasing-data = Effacement de tes données…
data-erased = Tes données sont effacées
deck-borrowed = Cet appareil est emprunté : il ne peut ni modifier ni supprimer tes paquets.
sign-out-unanswered = Aucune réponse : on ne sait pas si c’est fait. Reste ici pendant la vérification, ou réessaie.
devices-offline = Tes appareils passent par le serveur, qui est injoignable. Tout reprendra dès son retour.

device-host-failed = Le jeu n’a pas pu démarrer sur cet appareil. Connecte-toi une fois à Internet, puis réessaie.
home-offline = Tu es hors ligne, mais tu peux jouer ici.
needs-connection = Connexion requise
friend-offline = Réseau requis
needs-server = Serveur requis
needs-server-detail = Jouer sur deux appareils demande un serveur Flipshift, et ce site n’en a pas.
go-to-server = Aller au serveur
name-server = Indiquer un serveur
name-other-server = Choisir un autre serveur
name-server-caption = L’adresse d’un serveur Flipshift. Sa propre page s’ouvre, et tes parties d’ici restent ici.
guest-plays-here = Tu es en visite sur l’ordinateur d’un ami. Pour jouer ensemble, demande une invitation.
continue-alone = En solo
starting-game = Préparation de la partie…
game-gone = Cette partie a disparu
game-gone-detail = Elle a été quittée dans un autre onglet, ou le navigateur ne l’a pas gardée.
storage-forbidden = Ce navigateur ne garde rien. Parties et paquets partent avec la page.
storage-full = Stockage plein. Les nouveaux coups et paquets partent avec la page.
storage-newer = Cette page est ancienne et ne garde ni parties ni paquets. Recharge-la.
history-offline = Sans le serveur, seules les parties de cet appareil s’affichent.
played-on-device = Sur un appareil
only-on-device = Seulement sur cet appareil
handover-refused = Refusé par le serveur
handover-refused-detail = Une telle partie reste dans l’historique de cet appareil, sans lien.
held-title = Les envoyer au serveur ?
held-detail = Le serveur a oublié { $name }, peut-être après une demande d’effacement. Cet appareil a encore ceci, et ne l’envoie qu’avec ton accord.
held-games = Parties : { $count }
held-decks = Paquets : { $count }
held-keep = Garder sur cet appareil
held-send = Envoyer au serveur

backup-title = Sauvegarde
backup-detail = Un fichier contient les personnes de cet appareil, avec les parties et les paquets qui s’y trouvent. Il ne connecte personne au serveur.
backup-detail-static = Les parties et les paquets de chacun ne sont que dans ce navigateur. Un fichier les protège, ou les emporte sur un autre appareil.
backup-save = Enregistrer un fichier
backup-saving = Création du fichier…
backup-saved = La sauvegarde est enregistrée
backup-not-saved = Non enregistré
backup-restore = Restaurer un fichier
backup-restoring = Lecture du fichier…
backup-one-file = Un seul fichier à la fois
backup-not-restored = Non restauré
backup-too-large = Ce fichier dépasse { $most } Mio : aucune sauvegarde n’est aussi grande.
backup-other-file = Ce n’est pas une sauvegarde de Flipshift. Leur nom finit par « .backup ».
backup-newer = Cette sauvegarde vient d’un Flipshift plus récent. Recharge la page et réessaie.
backup-cut-short = Il manque la fin de ce fichier. Recopie-le, ou enregistres-en un autre.
backup-damaged = Ce fichier est abîmé, dans la partie « { $part } ».
backup-no-people = La liste des personnes de ce fichier est abîmée : personne n’a été ajouté.
backup-added = Ajouté depuis le fichier
backup-people = Personnes : { $names }
backup-games = Parties : { $count }
backup-decks = Paquets : { $count }
backup-nothing-new = Rien de nouveau
backup-all-here = Cet appareil a déjà toutes les personnes, les parties et les paquets du fichier.
backup-borrowed = Le fichier contiendrait aussi les parties et les paquets de { $name }, qui a emprunté cet appareil. Il faut d’abord déconnecter cette personne.
two-backs = Deux dos
rules-two-backs = Les questions et les réponses n’ont pas le même dos. Retourne une carte de chaque.
hint-two-backs = Retourne une carte de chaque dos. Si elles vont ensemble, la paire est à toi.
ready-decks = Paquets tout prêts
ready-language = Langue des cartes
ready-level = Choisis-en un

recorder-title = Enregistrer un son
recorder-start = Enregistrer
recorder-stop = Arrêter
recorder-listen = Écouter
recorder-again = Recommencer
recorder-keep = Garder
recorder-file = Choisir un fichier son
recorder-ready = Appuie sur le bouton et parle, { $seconds } s au plus.
recorder-opening = Si on te le demande, autorise le micro.
recorder-left = Parle maintenant. Encore { $seconds } s
recorder-done = C’est enregistré. Garde-le s’il te convient.
microphone-insecure = Les navigateurs n’autorisent le micro qu’aux adresses en https. Enregistre avec une autre appli, puis choisis le fichier ici.
microphone-missing = Aucun micro trouvé. Branches-en un ou choisis un fichier.
microphone-refused = Le micro n’est pas autorisé. Autorise-le dans les réglages du navigateur pour ce site, ou choisis un fichier.
microphone-failed = L’enregistrement a échoué. Une autre appli utilise peut-être le micro. Réessaie ou choisis un fichier.
microphone-silent = On n’a rien entendu. Vérifie que le micro est allumé et autorisé, puis réessaie.

reason-name_blank = Un nom doit avoir au moins un caractère visible.
reason-name_too_long = Un nom a { $most } caractères au plus.
reason-name_control = Un nom ne peut pas contenir de caractères de contrôle ou de sens d’écriture.
reason-line_blank = Un message doit avoir au moins un caractère visible.
reason-line_too_long = Un message a { $most } caractères au plus.
reason-line_control = Un message tient sur une ligne, sans caractères de contrôle ni de sens d’écriture.
reason-title_too_long = Un titre a { $most } caractères au plus.
reason-code_length = Un code de salon a 6 lettres et chiffres, comme K7QF2M.
reason-code_character = Un code de salon ne contient jamais « { $character } ». Vérifie le code.
reason-code_of_challenge = C’est le code d’un défi, pas d’un salon.
reason-no_invitation = Colle le lien envoyé par ton ami, ou tape le code du salon.
reason-link_without_room = Ce lien n’indique aucun salon. Une invitation finit par un code, comme /r/K7QF2M.
reason-not_an_address = Ce n’est pas une adresse de serveur. Exemples : 192.168.1.20:7420 ou https://example.org.
reason-address_scheme = Une adresse de serveur commence par http, https, ws ou wss, pas par { $scheme }.
reason-bad_setting = Ce serveur n’autorise pas cette valeur pour le réglage « { $setting } ».

reason-no_seat = Tu n’as pas de place. Crée ou rejoins d’abord un salon.
reason-seat_gone = Tu n’as plus de place dans ce salon.
reason-barred = L’hôte t’a fait sortir de ce salon.
reason-too_many_changes = Tu modifies ce salon trop vite. Attends un instant.
reason-too_many_newcomers = Trop de monde entre dans ce salon en même temps. Attends un instant.
reason-replaced = Cette place est maintenant ouverte dans une autre fenêtre.
reason-too_many_watchers = { $count ->
    [one] { $count } personne regarde déjà.
   *[other] { $count } personnes regardent déjà.
  }
reason-not_host = { $wish ->
    [start] C’est à l’hôte, { $name }, de lancer la partie.
    [configure] C’est à l’hôte, { $name }, de changer les réglages.
    [add_bot] C’est à l’hôte, { $name }, d’ajouter un robot.
    [remove] C’est à l’hôte, { $name }, d’exclure un joueur.
    [readmit] C’est à l’hôte, { $name }, de laisser revenir quelqu’un.
   *[options] C’est à l’hôte, { $name }, de changer les options du salon.
  }
reason-stale = Ce coup est arrivé trop tard.
reason-stale_undo = Cette annulation est arrivée trop tard.
reason-keys_lost = La connexion a été perdue : tes derniers coups n’ont pas été joués.
reason-unconfirmed = La connexion a été perdue : ta dernière demande n’est peut-être pas arrivée.
reason-earlier_round = Cela concernait la partie précédente.
reason-seats_offline = Un joueur qui a une place est hors ligne. Demande cette place si c’est la tienne, sinon prends-en une autre.
reason-seat_moved = Tu peux continuer sur l’autre appareil.
reason-owner_decides = Tant qu’une place est en ligne, seul son joueur peut la déplacer.
reason-match_only = Ce salon ne sert qu’à la partie rapide qui l’a créé.
reason-no_game = Aucune partie n’est en cours.
reason-not_your_turn = C’est à { $name } de jouer.
reason-deck_gone = Ce paquet n’est pas sur ce serveur. Il a peut-être été modifié ou supprimé ; choisis à nouveau les cartes.
reason-deck_too_small = Ce paquet remplit un plateau de { $most } paires au plus sans cartes en double.
reason-chat_outsider = Le tchat est réservé aux joueurs et aux spectateurs.
reason-chat_off_in_room = L’hôte a désactivé le tchat.
reason-chat_off_on_server = Le tchat est désactivé sur ce serveur.
reason-chat_too_fast = Tu écris trop vite. Attends un instant.
reason-spectators_chat_too_fast = À eux tous, les spectateurs écrivent trop vite. Attends un instant.
reason-game_over = La partie est finie.
reason-revealing = Attends que les deux cartes aient été montrées.
reason-not_revealing = Aucune carte n’est montrée.
reason-looking = Attends que tout le monde ait vu les cartes.
reason-flip_wanted = Maintenant, retourne une carte.
reason-shift_wanted = Maintenant, fais glisser les cartes.
reason-no_card = Il n’y a pas de carte ici.
reason-already_up = Cette carte est déjà retournée.
reason-nothing_moves = Rien ne peut bouger dans ce sens.
reason-already_out = Cette place n’est déjà plus en jeu.
reason-undo_off = Cette partie ne permet pas d’annuler des coups.
reason-nothing_to_undo = Il n’y a aucun coup à annuler.
reason-not_locked = Une tuile peut encore bouger.
reason-started = La partie a déjà commencé.
reason-seats_taken = Toutes les places sont prises.
reason-rematch_wanted = La prochaine partie commence quand tout le monde a demandé une revanche.
reason-nothing_to_rematch = Une revanche vient après une partie finie.
reason-asked_already = Tu as déjà demandé une revanche.
reason-settings_in_use = Les réglages ne peuvent pas changer pendant une partie.
reason-seat_in_use = { $name } perdrait sa place.
reason-still_playing = Pendant une partie, on ne peut exclure qu’un joueur absent.
reason-own_seat = Pour libérer ta propre place, quitte le salon.
reason-free_seat = Personne n’occupe cette place.
reason-not_absent = Un robot ne peut remplacer qu’un joueur absent.
reason-stood_in_for = Un robot joue déjà pour { $name }.
reason-seated_already = Tu as déjà une place dans ce salon. Rejoins-le.
reason-no_claim = Personne ne demande cette place.
reason-agreed_already = Le salon a déjà accepté. La place change de mains dans un instant.
reason-not_barred = Personne de ce nom n’est exclu de ce salon.
reason-watching_off = L’hôte n’admet pas de spectateurs.
reason-no_lobby = Ce serveur n’a ni salons publics ni partie rapide.
reason-private_attempt = C’est l’essai de quelqu’un à un défi : personne d’autre ne peut le rejoindre ni le regarder.
reason-one_attempt = Un essai à un défi se joue une seule fois, en solo, avec les réglages prévus.
reason-owner_online = La personne qui occupe cette place est en ligne.
reason-nobody_to_agree = Il n’y a personne dans le salon pour accepter. Redemande quand un autre joueur sera revenu.
reason-claim_contested = Quelqu’un d’autre demande déjà cette place.
reason-not_agreed = Le salon n’a pas accepté.
reason-owner_back = La personne qui occupe cette place est de retour.
reason-seat_given_up = La place a été libérée.
reason-asked_elsewhere = Tu as redemandé depuis une autre fenêtre.

reason-wrong_seed = La graine du tirage ne correspond pas à l’empreinte annoncée.
reason-commitment_changed = L’empreinte annoncée a changé pendant la partie.
reason-wrong_card = La carte distribuée sur la case { $cell } ne découle pas de la graine du tirage.
reason-wrong_opening = Les tuiles de départ ne découlent pas de la graine du tirage.
reason-wrong_tile = La tuile n° { $number } de la partie ne découle pas de la graine du tirage.

reason-unsupported_protocol = Ce serveur est fait pour une autre version de Flipshift.
reason-no_such_room = Il n’y a pas de salon { $room } sur ce serveur. Vérifie le code ; le salon a peut-être expiré.
reason-storage = Le serveur n’a pas accès à son stockage pour l’instant. Rien n’est perdu ; réessaie.
reason-room_moving = Le salon passe sur un autre serveur. Rien n’est perdu ; réessaie.
reason-no_free_code = Aucun code de salon libre n’a été trouvé. Réessaie.
reason-too_many_rooms = Ce serveur ne peut pas ouvrir plus de salons. Réessaie plus tard.
reason-too_many_messages = Doucement : pas plus de { $most } messages par seconde.
reason-quota_spent = { $quota ->
    [players] Trop de nouveaux joueurs depuis ton adresse. Réessaie dans une minute.
    [rooms] Trop de nouveaux salons depuis ton adresse. Réessaie dans une minute.
    [codes] Trop d’erreurs de code ou de clé depuis ton adresse. Réessaie dans une minute.
    [records] Trop de demandes d’enregistrements depuis ton adresse. Réessaie dans une minute.
    [files] Trop de fichiers de paquets depuis ton adresse. Réessaie dans une minute.
   *[games] Trop de nouvelles parties depuis ton adresse. Réessaie dans une minute.
  }
reason-nobody_waiting = Personne n’attend pour ce jeu.
reason-searching = Tu attends une partie rapide. Annule-la d’abord.
reason-not_searching = Tu n’attends aucune partie.
reason-searching_elsewhere = Ta recherche continue dans une autre fenêtre.
reason-server_too_old = Ce serveur utilise une version trop ancienne de Flipshift. La personne qui le gère doit le mettre à jour.
reason-key_needed = Il faut une clé pour créer un salon, un paquet ou un défi sur ce serveur. Demande-la à la personne qui le gère.
reason-wrong_key = Ce n’est pas la clé de ce serveur.
reason-unknown_token = Ce serveur ne te connaît pas encore. Retourne à l’accueil et réessaie.
reason-guest_starts_no_game = Sur cet ordinateur, seule la personne à qui il appartient peut lancer une partie. Demande-lui une invitation.
reason-guest_makes_no_deck = Sur cet ordinateur, seule la personne à qui il appartient peut créer un paquet.
reason-no_such_game = Ce serveur n’a aucune partie finie avec cet identifiant. Vérifie le lien.
reason-game_sealed = Cette partie appartient à un défi encore ouvert. Son replay sera disponible à la fin du défi.
reason-too_many_steps = Cette partie a plus de { $most } étapes : c’est trop pour un replay.
reason-record_too_long = Cette partie est trop longue pour être revue ici. Son enregistrement se trouve à l’adresse /api/games/{ $game }.
reason-records_busy = Le serveur envoie déjà autant de longs enregistrements que sa mémoire le permet. Réessaie dans une minute.
reason-record_unreadable = Le serveur n’a pas pu rejouer cette partie. La cause est dans son journal.
reason-no_such_challenge = Ce serveur n’a aucun défi avec ce code. Vérifie le lien ; le défi a peut-être expiré.
reason-not_challenge_owner = Seule la personne qui a créé ce défi peut faire cela.
reason-challenge_closed = Ce défi est clos.
reason-not_that_date = Ce n’est la date du jour nulle part. Vérifie l’horloge de cet appareil.
reason-challenge_full = Ce défi est complet : il accepte { $most } participants.
reason-no_such_entrant = Ce défi n’a aucun participant avec ce numéro.
reason-attempt_gone = Tu as déjà fait ton essai, et son salon a expiré. Ton résultat est dans le classement.
reason-decks_off = Les paquets sont désactivés sur ce serveur.
reason-decks_busy = Le serveur transfère déjà autant de paquets que sa mémoire le permet. Réessaie dans une minute.
reason-share_used = Ton appareil ou ton réseau utilise déjà tout ce que ce serveur permet à la fois. Réessaie dans une minute.
reason-upload_too_slow = L’envoi s’est bloqué ou était trop lent. Réessaie avec une meilleure connexion.
reason-no_such_deck = Ce serveur n’a pas ce paquet. Il a peut-être été supprimé ; vérifie le lien.
reason-not_deck_owner = Seule la personne à qui appartient un paquet peut le modifier ou le supprimer.
reason-too_many_decks = Tu as { $count } paquets, le maximum par joueur sur ce serveur. Supprimes-en un d’abord.
reason-deck_space_used_up = Les { $most } Mio réservés aux paquets sur ce serveur sont pleins. Préviens la personne qui le gère.
reason-player_deck_space = Ce serveur garde jusqu’à { $most } Mio de paquets par joueur. Supprimes-en un d’abord.
reason-address_deck_space = Ce serveur garde jusqu’à { $most } Mio de paquets venant d’un même réseau. Supprimes-en un, ou préviens la personne qui le gère.
reason-deck_changed = Ce paquet a été enregistré ailleurs depuis le début de cette modification.

reason-in_file = { $file } : { $cause }
reason-left_out = Le fichier { $file } a été ignoré. { $cause }
reason-no_pairs = Il ne contient aucune paire. { $cause }
reason-add_something = Ajoute des mots ou des images.
reason-more_notes = { $count ->
    [one] { $count } autre remarque n’est pas affichée.
   *[other] { $count } autres remarques ne sont pas affichées.
  }
reason-file_unreadable = Le serveur n’a pas pu lire ce fichier. La cause est dans son journal.
reason-file_empty = Il est vide.
reason-file_heic = C’est une photo HEIC. Ajoute-la dans Safari, qui la convertit, ou enregistre-la d’abord en JPEG. Un iPhone prend des JPEG si le format de son appareil photo est réglé sur « Le plus compatible ».
reason-file_document = C’est un document, un classeur d’un ancien format ou un classeur à mot de passe. Enregistre-le sans mot de passe en .xlsx ou en .ods, ou copie ses mots et colle-les.
reason-file_anki_package = C’est un paquet Anki. Dans Anki, exporte-le sous forme de notes en texte brut.
reason-file_other_archive = C’est un fichier ZIP avec plusieurs listes, ou sans rien pour un paquet. Décompresse-le et ajoute les fichiers qu’il contient.
reason-file_other_h5p = C’est un fichier H5P de type { $kind }, et seul le type Memory Game peut être lu.
reason-file_unknown = Ce n’est ni une image JPEG, PNG, WebP ou GIF, ni un son WAV, MP3, M4A ou Ogg, ni une liste en texte brut, ni un classeur, ni un Memory Game H5P, ni un paquet exporté.
reason-file_other_picture = C’est une image au format { $format }, qui n’est pas lu. Enregistre-la d’abord en JPEG ou en PNG.
reason-picture_damaged = L’image est endommagée, ou d’un type illisible ({ $detail }).
reason-archive_damaged = L’archive est endommagée ({ $detail }).
reason-export_damaged = Le fichier du paquet est illisible ({ $detail }).
reason-not_utf8 = La ligne { $line } n’est pas du texte UTF-8. Dépose le classeur lui-même (.xlsx ou .ods), enregistre la liste en CSV UTF-8, ou copie ses cellules et colle-les.
reason-no_such_column = Il n’y a pas de colonne { $column } : la liste en a { $count }.
reason-no_such_sheet = Il n’y a pas de feuille { $sheet } : le classeur en a { $count }.
reason-too_many_pixels = L’image fait { $width } × { $height } pixels, et la limite est de 50 mégapixels. Réduis-la d’abord.
reason-too_much_memory = Il faudrait plus de { $most } Mio pour le lire. Réduis-le d’abord.
reason-too_many_pixels_together = Ses images dépassent { $most } mégapixels en tout. Réduis-les d’abord.
reason-unpacks_too_large = Une fois décompressé, il dépasse { $most } Mio.
reason-too_many_entries = Il contient plus de { $most } fichiers.
reason-file_too_large = Il dépasse { $most } Mio, la limite pour ce type de fichier.
reason-too_many_rows = Il a bien plus de lignes ou d’éléments que les 1 000 paires d’un paquet. Divise-le en plusieurs paquets.
reason-too_many_pairs = Cela fait { $count } paires, et un paquet en contient 1 000 au plus. Répartis-les dans plusieurs paquets.
reason-too_many_picture_pairs = Cela fait { $count } paires avec images, et un paquet en contient 100 au plus. Répartis-les dans plusieurs paquets.
reason-pair_bad_picture = La paire { $number } a été ignorée à cause de son image. { $cause }
reason-pair_empty_side = La paire { $number } a un côté vide, et a été ignorée.
reason-pair_too_long = La paire { $number } a plus de 500 caractères d’un côté, et a été ignorée.
reason-card_without_picture = La carte { $number } n’a pas d’image, et a été ignorée.
reason-media_left_out = Les images et les sons de la liste ont été ignorés.
reason-row_title = La ligne { $number } (« { $text } ») a été lue comme un titre, et ignorée.
reason-row_header = La ligne { $number } (« { $text } ») a été lue comme un en-tête, et ignorée.
reason-row_maybe_header = La ligne { $number } (« { $text } ») a été gardée comme paire, mais c’est peut-être un en-tête.
reason-row_maybe_pair = La ligne { $number } (« { $text } ») est peut-être une paire, mais elle ressemble à un en-tête.
reason-row_open_quote = La ligne { $number } (« { $text } ») a un guillemet non fermé, et a été ignorée.
reason-row_empty = La ligne { $number } (« { $text } ») n’a rien dans les colonnes choisies, et a été ignorée.
reason-row_too_long = La ligne { $number } (« { $text } ») a plus de 500 caractères d’un côté, et a été ignorée.
reason-row_lacks_column = La ligne { $number } (« { $text } ») n’a rien dans la colonne { $column }, et a été ignorée.
reason-which_columns = Les cartes peuvent venir de deux de ces colonnes, au choix : { $columns }.
reason-which_reading = La liste peut se lire de plusieurs façons.
reason-which_sheet = Le classeur a plusieurs feuilles, et « { $sheet } » a été lue.
reason-columns_unused = Ces colonnes ne donnent pas de cartes à part : { $columns }.
reason-row_split_once = La ligne { $number } (« { $text } ») a plusieurs séparateurs ({ $separator }). Tout ce qui suit le premier forme son second côté.
reason-row_extra_separator = La ligne { $number } (« { $text } ») a un séparateur ({ $separator }) de plus que les autres, et a été ignorée.
reason-which_separator = Le séparateur utilisé est « { $used } », mais « { $other } » conviendrait aussi.
reason-separator = { $name ->
    [tab] tabulation
    [semicolon] point-virgule
    [comma] virgule
    [bar] barre verticale
    [equals] signe égal
    [dash] tiret
    [colon] deux-points
    [mixed] signe variable
    [other] séparateur
   *[none] aucun
  }

reason-relay_unreachable = Impossible de joindre le relais { $relay } : { $detail }.
reason-relay_not_found = Le relais { $relay } est introuvable. Cet ordinateur est peut-être hors ligne.
reason-relay_slow = Le relais { $relay } n’a pas répondu à temps.
reason-relay_garbled = Le relais { $relay } ne respecte pas le protocole SSH : { $detail }.
reason-relay_lost = La connexion au relais { $relay } a été perdue.
reason-relay_wrong_key = Le relais { $relay } a présenté une mauvaise clé : quelqu’un se fait peut-être passer pour lui. Clé attendue : { $expected }. Clé reçue : { $key }.
reason-relay_unknown_key = Le relais { $relay } a présenté la clé { $key }. Si c’est bien la sienne, indique-la avec --relay-key.
reason-relay_login_refused = Le relais { $relay } a refusé l’identifiant { $user }. Ajoute « { $key } » à ses clés autorisées.
reason-relay_port_refused = Le relais { $relay } a refusé de rediriger le port { $port }. Il est peut-être déjà pris, ou la clé « { $key } » n’y a pas droit.
reason-relay_no_address = Le relais { $relay } n’a donné aucune adresse utilisable. Si tu la connais, indique-la avec --public-url.
reason-relay_odd_address = Le relais { $relay } n’a donné aucune adresse utilisable, et a répondu « { $detail } ». Si tu la connais, indique-la avec --public-url.
reason-relay_leads_elsewhere = Le relais { $relay } est connecté, mais { $url } ne mène pas ici : { $detail }.
reason-relay_key_file = La clé du relais, { $file }, est inutilisable : { $detail }.
reason-no_router = Cet ordinateur n’est pas sur un réseau doté d’un routeur.
reason-router_silent = Le routeur ne répond ni en UPnP, ni en NAT-PMP, ni en PCP. Ils sont peut-être désactivés dans ses réglages.
reason-router_refused = Le routeur a refusé d’ouvrir un port : { $detail }.
reason-router_not_public = Le routeur n’a pas d’adresse publique : aucun de ses ports n’est joignable depuis internet. Un relais, si.
reason-router_private_address = Le routeur n’a pas d’adresse publique (il a { $address }) : aucun de ses ports n’est joignable depuis internet. Un relais, si.
reason-router_moved = Le routeur a une nouvelle adresse externe, le lien change donc.
reason-cannot_listen_for_router = Cet ordinateur ne peut pas se mettre à l’écoute du routeur : { $detail }.

face-fox = Renard
face-turtle = Tortue
face-butterfly = Papillon
face-octopus = Pieuvre
face-owl = Hibou
face-elephant = Éléphant
face-bee = Abeille
face-whale = Baleine
face-giraffe = Girafe
face-frog = Grenouille
face-crab = Crabe
face-penguin = Pingouin
face-snail = Escargot
face-lion = Lion
face-flamingo = Flamant rose
face-fish = Poisson
face-hedgehog = Hérisson
face-panda = Panda
face-snake = Serpent
face-rooster = Coq
face-camel = Chameau
face-ladybird = Coccinelle
face-unicorn = Licorne
face-crocodile = Crocodile
face-rabbit = Lapin
face-parrot = Perroquet
face-bat = Chauve-souris
face-pig = Cochon
face-dinosaur = Dinosaure
face-dolphin = Dauphin
face-zebra = Zèbre
face-peacock = Paon
face-monkey = Singe
face-lobster = Homard
face-sheep = Mouton
face-duck = Canard
face-cat = Chat
face-kangaroo = Kangourou
face-caterpillar = Chenille
face-shark = Requin
face-cow = Vache
face-sloth = Paresseux
face-swan = Cygne
face-horse = Cheval
face-dog = Chien
face-squid = Calamar
face-skunk = Moufette
face-koala = Koala
face-squirrel = Écureuil
face-rhino = Rhinocéros
face-apple = Pomme
face-banana = Banane
face-grapes = Raisin
face-pizza = Pizza
face-carrot = Carotte
face-doughnut = Donut
face-broccoli = Brocoli
face-ice-cream = Glace
face-watermelon = Pastèque
face-pretzel = Bretzel
face-pineapple = Ananas
face-burger = Hamburger
face-cherries = Cerise
face-cheese = Fromage
face-avocado = Avocat
face-cupcake = Cupcake
face-corn = Maïs
face-sushi = Sushi
face-strawberry = Fraise
face-croissant = Croissant
face-aubergine = Aubergine
face-popcorn = Pop-corn
face-kiwi = Kiwi
face-taco = Taco
face-lollipop = Sucette
face-mushroom = Champignon
face-lemon = Citron
face-fried-egg = Œuf au plat
face-chilli = Piment
face-cake = Gâteau
face-coconut = Noix de coco
face-fries = Frites
face-pear = Poire
face-chocolate = Chocolat
face-baguette = Baguette
face-coffee = Café
face-shrimp = Crevette
face-pancakes = Crêpe
face-peanuts = Cacahuète
face-sweet = Bonbon
face-noodles = Nouilles
face-hot-dog = Hot-dog
face-honey = Miel
face-cucumber = Concombre
face-cookie = Biscuit
face-juice = Jus de fruits
face-drumstick = Cuisse de poulet
face-onion = Oignon
face-rice-ball = Boule de riz
face-bacon = Bacon
face-rocket = Fusée
face-guitar = Guitare
face-football = Ballon de foot
face-rainbow = Arc-en-ciel
face-key = Clé
face-sailing-boat = Bateau
face-balloon = Ballon
face-crown = Couronne
face-bicycle = Vélo
face-cactus = Cactus
face-alarm-clock = Réveil
face-present = Cadeau
face-helicopter = Hélicoptère
face-diamond = Diamant
face-sunflower = Tournesol
face-drum = Tambour
face-anchor = Ancre
face-castle = Château
face-light-bulb = Ampoule
face-train = Train
face-palette = Palette
face-umbrella = Parapluie
face-teddy-bear = Nounours
face-telescope = Télescope
face-tractor = Tracteur
face-star = Étoile
face-trumpet = Trompette
face-magnet = Aimant
face-tent = Tente
face-camera = Appareil photo
face-kite = Cerf-volant
face-bell = Cloche
face-fire-engine = Camion de pompiers
face-moon = Lune
face-die = Dé
face-scissors = Ciseaux
face-volcano = Volcan
face-glasses = Lunettes
face-flying-saucer = Soucoupe volante
face-clover = Trèfle
face-top-hat = Chapeau
face-pencil = Crayon
face-big-wheel = Grande roue
face-puzzle-piece = Pièce de puzzle
face-fire = Feu
face-aeroplane = Avion
face-hourglass = Sablier
face-palm-tree = Palmier
face-hammer = Marteau
face-robot = Robot
face-lookalike = { $top ->
    [horns] Cornes
    [antennae] Antennes
    [crown] Couronne
    [ears] Oreilles
   *[leaves] Feuilles
  }, { $eyes ->
    [single] un œil
    [pair] deux yeux
    [triple] trois yeux
    [glasses] lunettes
   *[closed] yeux fermés
  } et { $mouth ->
    [fangs] crocs
   *[tongue] langue
  }
reason-borrowed = Cet appareil est emprunté et ne peut pas faire ça. Utilise l’un des tiens.
reason-no_pair_request = Aucun appareil n’attend de réponse.
reason-too_many_devices = Un joueur peut avoir au plus { $most } appareils. Retires-en un d’abord.
reason-signed_out = Cet appareil ne joue plus ici au nom de cette personne.
reason-secret_mistyped = Il faut { $length } lettres et chiffres. Vérifie encore.
reason-pair_refused = Le code est faux, déjà utilisé ou trop ancien, ou l’autre appareil a refusé. Demandes-y un nouveau code.
reason-wrong_recovery_key = Ce serveur ne connaît pas cette clé de récupération. Vérifie-la, ainsi que l’adresse du serveur.
reason-no_such_device = Cet appareil a déjà été retiré.
reason-no_such_friend = Impossible de joindre cette personne d’ici. Envoie-lui plutôt un lien.
reason-bad_action = L’action { $number } de cette partie est contraire aux règles, ou n’est pas dans l’ordre.
reason-game_unfinished = Cette partie n’est pas finie. Seule une partie finie peut être envoyée au serveur.
reason-game_in_future = Cette partie se termine dans le futur. Vérifie l’horloge de cet appareil.
reason-game_of_challenge = Cette partie a les règles ou la donne d’un défi, et ne peut donc pas être envoyée au serveur.
reason-unknown_rules = Cette partie suit la version { $version } des règles, que ce serveur n’a pas.
reason-game_too_large = Cette partie prend plus de { $most } Mio : c’est trop pour l’envoyer au serveur.
reason-deal_used = Ce serveur a déjà une partie avec cette donne.
reason-game_erased = Cette partie a été effacée du serveur, et ne peut pas être renvoyée.
reason-deck_deleted = Ce paquet a été supprimé.
reason-no_such_deck_code = Ce serveur n’a aucun paquet avec ce code. Vérifie le code ; le paquet a peut-être été supprimé.
reason-file_other_sound = C’est un son au format { $format }, qui n’est pas lu. Convertis-le d’abord en MP3, M4A ou WAV, ou enregistre-le ici.
reason-not_sound = Ce n’est pas un son. Un enregistrement est un fichier WAV, MP3, M4A ou Ogg.
reason-not_media = Ce n’est ni une image ni un son dans un format lisible.
reason-sound_cut_short = Le son est tronqué. Copie ou enregistre de nouveau le fichier.
reason-sound_silent = On n’y entend rien. Vérifie le micro et recommence l’enregistrement.
reason-sound_damaged = Le son est endommagé, ou d’un type illisible ({ $detail }).
reason-sound_too_long = Un enregistrement dure au plus { $most } secondes. Raccourcis-le d’abord.
reason-sound_too_large = Le fichier dépasse { $most } Mio, et un enregistrement dure au plus 10 secondes. Raccourcis-le d’abord.
reason-too_much_sound = Les enregistrements durent plus de { $most } minutes en tout. Répartis-les dans plusieurs paquets.
reason-too_many_sound_pairs = Cela fait { $count } paires avec du son, et un paquet en contient 100 au plus. Répartis-les dans plusieurs paquets.
reason-sound_left_out = Un son de la paire { $number } a été ignoré. { $cause }
reason-no_side_for_file = Aucune face portant ce texte n’en a besoin, donc il forme sa propre paire.
reason-sides_alike = Pour jouer avec deux dos, les deux cartes de chaque paire doivent être différentes.
reason-same_side = Maintenant, retourne une carte avec l’autre dos.

## Practice and homework

practice = Entraînement
practise = S’entraîner
pairs-known = { $known } sur { $pairs } acquises
pairs-due = { $count ->
    [one] { $count } paire à revoir
   *[other] { $count } paires à revoir
  }
pairs-learning = En cours : { $count }
pairs-new = Nouvelles : { $count }
pair-known = acquise
pair-learning = en cours
days-practised-lately = { $count ->
    [one] { $count } jour d’entraînement en deux semaines
   *[other] { $count } jours d’entraînement en deux semaines
  }
days-practised = { $count ->
    [one] { $count } jour d’entraînement
   *[other] { $count } jours d’entraînement
  }
come-back = { $days ->
    [1] Reviens demain. Une paire est acquise quand tu la trouves deux jours différents.
   *[other] Reviens dans { $days } jours.
  }
new-pairs-wait = De nouvelles paires t’attendent.
a-round = Une séance dure environ trois minutes
round-step-meet = Découvre quelques paires
round-step-play = Joue au Memory avec elles
round-step-recall = Choisis ce qui va ensemble
start-round = Commencer
another-round = Encore une séance
go-on-with-round = Reprendre la séance
done-for-today = Fini pour aujourd’hui
practise-more = Continuer
pause-round = Mettre la séance en pause
remind-on-home = Me le rappeler à l’accueil
see-the-pairs = Voir toutes les paires
round-perfect = Tout juste !
round-good = Bravo !
round-hard = Continue !
round-score = { $right } sur { $asked } du premier coup
round-deck-changed = Le paquet a changé, donc cette séance est finie. Tes réponses sont gardées.
new-pair = Nouvelle paire { $number } sur { $count }
next-card = Suivant
play-with-them = Jouer avec
recall-question = Qu’est-ce qui va avec ?
recall-right = C’est ça !
recall-wrong = Pas tout à fait
choice-right = La bonne réponse
choice-wrong = Ton choix
answers-not-kept = Une réponse n’a pas été gardée. { $cause }
practice-is-due = C’est l’heure de s’entraîner
homework-is-due = Devoirs du jour
all-due = À faire aujourd’hui
held-practice = Paquets travaillés : { $count }
homework = Devoirs
set-homework = Donner des devoirs
homework-pitch = Les élèves ouvrent un lien et travaillent « { $deck } » quelques minutes par jour. Il a { $pairs } paires.
homework-lasts = Durée
homework-over = Fini
homework-last-day = Dernier jour : { $date }
homework-until = Jusqu’au { $date }
homework-ended = Terminé le { $date }
homework-you-see = Ce que tu verras
homework-you-see-detail = Pour chaque élève : ses jours d’entraînement, ses paires acquises et sa dernière visite. Pour la classe : les paires le plus souvent fausses. Les résultats sont gardés un an.
homework-hosted-here = Ils sont sur cet ordinateur : les élèves ne peuvent s’inscrire et envoyer leurs réponses que si Flipshift est ouvert ici.
homework-needs-server = Il faut le serveur, qui est injoignable. Ça reprendra dès son retour.
homework-set-by-you = Donnés par toi
fetching-homework = Chargement des devoirs…
link-for-pupils = Le lien pour tes élèves
who-is-practising = Qui s’entraîne ?
teacher-sees = Ton prof voit ton nom, les jours où tu travailles ce paquet, combien de paires tu connais et celles que la classe rate. Les autres élèves ne voient rien de toi.
real-name = Ton vrai nom
real-name-example = Comme en classe
join-homework = M’inscrire
save-name = Enregistrer le nom
leave-homework = Me désinscrire
leave-homework-detail = Ton nom et tes résultats quittent la liste de ton prof. Tu gardes ta progression.
homework-of = Devoirs de { $name }
homework-change-name = Changer de nom
homework-someone-else = Quelqu’un d’autre ?
homework-over-detail = Il est trop tard pour s’inscrire, mais tu peux encore travailler le paquet.
homework-deck-gone = Le paquet a été supprimé : plus personne ne peut le travailler.
answers-sent = Ton prof a toutes tes réponses.
answers-sending = Envoi de tes réponses…
answers-wait = Tes réponses sont gardées sur cet appareil, et envoyées quand tu ouvres Flipshift avec une connexion.
homework-change-date = Changer la date
save-date = Enregistrer la date
delete-homework = Supprimer les devoirs
delete-homework-detail = Le lien ne marchera plus, et les noms et résultats seront effacés pour de bon. Les élèves gardent leur progression.
delete-homework-now = Supprimer
pupils-practised = Entraînement fait : { $begun } sur { $count }
pupil-days = Jours
pupil-known = Acquis
pupil-last-visit = Dernière fois
not-begun = Pas encore
days-ago = { $days ->
    [0] Ce jour
    [1] Hier
   *[other] Il y a { $days } jours
  }
no-pupils = Personne pour l’instant. Les élèves apparaissent ici après avoir ouvert le lien et donné leur nom.
remove-pupil = Retirer
remove-pupil-detail = Retirer cet élève des devoirs ? Son nom et ses résultats sont effacés ici. Sa progression reste, et une réinscription est possible.
most-often-wrong = Le plus souvent fausses
both-sides = { $first } – { $second }
still-wrong = Erreurs : { $times } · Élèves qui l’apprennent encore : { $pupils }
play-hardest = Jouer les paires les plus dures
hardest-of = Les plus dures : { $title }
all-results = Tous les résultats
fetching-results = Chargement des résultats…
no-lessons = Les résultats de tes défis et devoirs seront ici, avec une ligne par élève.
sheet-cut = Les plus anciennes séances manquent, car le tableau est plein.
earlier-lessons = Séances précédentes
later-lessons = Séances suivantes
sheet-points = { $points } points
results-unfinished = Pas fini
deck-use-homework = Devoirs en cours, que plus personne ne pourrait faire : { $count }
practice-not-here = Ce paquet n’a pas été copié sur cet appareil, et le serveur est injoignable. L’entraînement commencera dès son retour.
reason-deck_too_small_to_practise = Pour s’entraîner, il faut un paquet avec deux paires différentes.
reason-homework_date = Le dernier jour ne doit pas être passé, ni à plus de { $most } jours. S’il semble juste, vérifie la date de cet appareil.
reason-code_of_homework = C’est le code de devoirs, pas d’un salon.
reason-homework_full = Ces devoirs sont complets : ils acceptent { $most } élèves.
reason-not_teacher = Seule la personne qui a donné ces devoirs peut faire cela.
reason-homework_closed = Ces devoirs sont terminés.
reason-no_such_homework = Ce serveur n’a pas de devoirs avec ce code. Vérifie le lien ; ils ont peut-être été supprimés.
reason-too_much_practice = Impossible de garder plus de réponses : 50 000 par paquet, 200 000 en tout et 1 000 paquets au plus.
reason-too_many_answers = Trop de réponses sont venues de ton réseau en une heure. Les tiennes seront envoyées plus tard.
