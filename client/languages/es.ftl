### Made by a model, and not yet read by a native speaker.

language-name = Español
number-group = { "\u00A0" }
number-decimal = { "," }
date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
  } de { $year }
list-middle = { $first }, { $second }
list-end = { $first } y { $second }
sentence = { $text }.
sentences = { $first } { $second }
labelled = { $label }: { $value }
suggested-names = Nutria Valiente, Zorro Astuto, Búho Veloz, Panda Feliz, Koala Alegre, Lince Risueño, Ardilla Lista, Foca Audaz, Liebre Serena, Delfín Curioso, Colibrí Cantor, Llama Ágil, Panda Valiente, Koala Astuto, Lince Veloz, Ardilla Feliz, Foca Alegre, Liebre Risueña, Delfín Listo, Colibrí Audaz, Llama Serena, Nutria Curiosa, Tucán Amable, Búho Sabio, Ardilla Valiente, Foca Astuta, Liebre Veloz, Delfín Feliz, Colibrí Alegre, Llama Risueña, Nutria Lista, Zorro Audaz, Búho Sereno, Panda Curioso, Koala Amable, Lince Ágil

page-loading = Cargando el juego…
page-invited-memory = { $name } te invita a jugar a Memoria.
page-invited-shift = { $name } te invita a jugar a Memoria movida.
page-invited-2048 = { $name } te invita a jugar a 2048.
page-invited-other = { $name } te invita a jugar a Flipshift.
page-reload = Recargar
page-too-old = Este navegador es demasiado antiguo para Flipshift. Hace falta iOS o Safari 16, Chrome 96, Firefox 102 o posterior.
page-crashed = Flipshift ha fallado. Tu partida está a salvo: recarga para seguir jugando.
page-graphics-reset = Los gráficos se reiniciaron. Recarga para seguir jugando; tu partida está a salvo.
page-no-webgl = Flipshift dibuja con WebGL2, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración por hardware o abre este enlace en una versión actual de Chrome, Firefox o Safari.
page-failed = No se pudo cargar el juego: { $cause }. Recarga para volver a intentarlo.

pairs = { $pairs ->
    [one] { $pairs } pareja
   *[other] { $pairs } parejas
  }
points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }
turns = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
  }
wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
ties = { $ties ->
    [one] { $ties } empate
   *[other] { $ties } empates
  }
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
  }
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
  }
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
  }
minutes-short = { $count } min
seconds-short = { $count } s
percent = { $count }{ "\u00A0" }%
just-now = ahora mismo
ago = { $unit ->
    [day] hace { days }
    [hour] hace { hours }
   *[minute] hace { minutes }
  }

back = Atrás
close = Cerrar
cancel = Cancelar
done = Listo
save = Guardar
add = Añadir
change = Cambiar
start = Empezar
home = Inicio
try-again = Reintentar
got-it = Entendido
off = No
on = Sí
you = Tú
a-player = Alguien
name = Nombre
your-name = Tu nombre
title = Título
key = Clave
reload = Recargar
step-less = { $label }: menos
step-more = { $label }: más
step-previous = { $label }: anterior
step-next = { $label }: siguiente
window-title = { $news } - Flipshift
former-player = Exjugador
rows-earlier = Filas anteriores
rows-later = Más filas

memory = Memoria
shift-memory = Memoria movida
newer-game = Un juego nuevo
pitch-memory = Destapa las cartas de dos en dos y encuentra las parejas.
pitch-shift = Memoria con truco: si fallas, te toca deslizar las cartas tapadas.
pitch-2048 = Desliza las fichas y une las iguales para formar números mayores.
pitch-newer = Este juego es más nuevo que tu versión de Flipshift.
hint-memory = Destapa dos cartas. Si son pareja, te las quedas; si no, recuerda dónde estaban.
hint-shift = Busca las parejas. Si fallas, deslizas todas las cartas hacia un lado: ¡no las pierdas de vista!
hint-2048 = Mueve las fichas con el dedo o las flechas. Las iguales se unen y dan puntos.
hint-newer = Actualiza Flipshift para jugar a este juego.
seconds-a-turn = { $count } s por turno
rules = Reglas
rules-cards = Destapa dos cartas. Si coinciden, ganas la pareja. Si no, se vuelven a tapar.
rules-slide = Si fallas, tienes que deslizar el tablero: cada carta avanza boca abajo hasta donde pueda. Señala una dirección, o tócala una vez, para ver adónde irían. Si nada puede moverse, no se desliza.
rules-cards-alone = Vacía el tablero en los menos turnos posibles.
rules-cards-again = Si aciertas, repites turno. Cuando el tablero queda vacío, gana quien tenga más parejas.
rules-cards-passing = El turno pasa siempre. Cuando el tablero queda vacío, gana quien tenga más parejas.
rules-cards-challenge = En este reto, a todos les salen las mismas cartas en el mismo orden, miren donde miren. El par es lo que tarda una memoria perfecta. En un empate gana el menor tiempo, y el reloj sigue aunque te vayas.
rules-cards-keyboard = Teclado: flechas o WASD para moverte, Enter o Espacio para destapar una carta.
rules-tiles = Desliza todas las fichas hacia un lado. Cuando dos iguales se juntan, forman una sola y sumas su número. Luego aparece una ficha nueva.
rules-tiles-challenge = En este reto, a todos les salen las mismas fichas. Tu tiempo corre desde tu primera jugada, aunque te vayas, y gana quien haga más puntos.
rules-tiles-alone = Llega a 2048 y sigue hasta que ninguna ficha pueda moverse.
rules-tiles-again = El tablero es compartido y, si unes fichas, repites turno. Cuando ninguna pueda moverse, gana quien tenga más puntos.
rules-tiles-passing = El tablero es compartido y se juega por turnos. Cuando ninguna ficha pueda moverse, gana quien tenga más puntos.
rules-tiles-controls = Desliza el dedo o usa las flechas, WASD o los botones.
rules-clock = Tienes { $count } segundos por turno. Si se te acaban tres veces seguidas, quedas fuera de la partida.
rules-look = { $count ->
    [one] Al principio, todas las cartas se ven durante { $count } segundo.
   *[other] Al principio, todas las cartas se ven durante { $count } segundos.
  }
rules-pairs-stay = Las parejas encontradas se quedan en la mesa.
rules-together-par = Se juega en equipo y nadie pierde. El par es el número de turnos que necesita una memoria perfecta.
rules-together-best = Se juega en equipo y nadie pierde. La meta es batir el récord del equipo.
rules-undo = Puedes deshacer hasta { $count } jugadas seguidas. La misma jugada vuelve a traer la misma ficha, y la partida no cuenta para el récord.
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-newer = Nuevo
bot-of-level = { $level ->
    [easy] Bot fácil
    [medium] Bot medio
    [hard] Bot difícil
    [expert] Bot experto
   *[newer] Bot
  }
about-easy = Recuerda unas tres cartas. Un niño le puede ganar.
about-medium = Va olvidando y confunde cartas vecinas.
about-hard = No olvida nada y se anticipa un poco.
about-expert = No olvida nada y calcula probabilidades.
rules-match = Quien gane primero { $count } partidas gana el duelo. Un empate no cuenta para nadie.
rules-second-tap = En una pantalla táctil, un segundo toque en el mismo botón desliza las cartas. Con el dedo se deslizan al momento.

tagline = Destapa, empareja y desliza con amigos
play-a-friend = Jugar con amigos
join = Unirse
find-a-game = Buscar partida
play-the-computer = Contra la máquina
play-alone = Jugar a solas
my-decks = Mis mazos
challenge-a-friend = Retar a alguien
todays-deal = Reparto de hoy
playing-as-label = Juegas como { $name }. Cambiar de persona
history = Historial
settings = Ajustes
only-invited = Estás de visita en el equipo de otra persona. Pídele una invitación para jugar.
continue = Continuar
continue-label = Continuar { $game }. { $company }
continue-attempt = Tu intento en un reto
continue-room = Sala { $room }
continue-with = Con { $names }
home-borrowed = De visita
home-all-friends = Todos los amigos
home-play-again = Jugar otra vez con { $name }
home-play-waiting = Jugar otra vez con { $name }, que te espera
home-waiting = Te espera
home-friend-waits = { $name } te espera
home-unfinished = Partidas sin terminar
home-key-offer = Protege tus partidas con una clave de recuperación
home-key-decline = No, gracias

language = Idioma
language-of-device = El del dispositivo
language-by-model = Las traducciones las hizo un modelo de IA y ningún hablante nativo las ha revisado aún.
language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión.
language-loading = Cargando el idioma…
sound = Sonido
speak = Anunciar cartas y turnos
no-voice = Este dispositivo no tiene voz para este idioma: { $language }.
online-voices = Usar voces en línea
online-voices-note = Envían las palabras de las cartas y los nombres de los jugadores al fabricante del navegador.
reduce-motion = Menos animación
show-hands = Ver dónde señalan los demás
change-name = Cambiar nombre
change-language = Cambiar idioma
server-for-rooms = Servidor de salas nuevas
change-server-for-rooms = Cambiar el servidor de salas nuevas
network-may-create = Dejar que esta red cree salas aquí
network-may-create-note = Así, cualquiera en cualquier red a la que se conecte este equipo podrá crear salas y guardar mazos en él. Las invitaciones funcionan igual.
this-computer = Este equipo
your-router = Tu router
stop = Parar
friends-come-through = Los amigos de fuera entran por
friends-elsewhere = Amigos de fuera
cannot-come-in = No pueden entrar
change-friends-elsewhere = Cambiar el acceso desde fuera
credits = Imágenes: Twemoji, de Twitter y sus colaboradores, CC BY 4.0. Tipografía: Noto Sans, de Google, Apache 2.0.
server-caption = Crea las salas en este servidor, o déjalo vacío para alojarlas en este equipo
settings-set-aside = No se pudieron leer tus ajustes, así que se guardaron aparte.
crashed = La ventana de Flipshift ha fallado
crashed-hosting = Tus partidas están a salvo y este equipo las sigue alojando. Recarga para seguir jugando; si cierras, se pausan para todos.
crashed-idle = Tus partidas están a salvo. Recarga para seguir jugando.
vibration = Vibración
look-title = Aspecto
look-of-device = Auto
look-night = Noche
look-felt = Tapete
look-wood = Madera
pictures-title = Dibujos de las cartas
only-online-voice = Aquí solo hay una voz en línea para este idioma: { $language }. Puedes permitirla en Ajustes.

preset-little = Infantil
preset-classic = Clásico
preset-big = Grande
preset-whole-deck = Mazo entero
preset-tight = Justo
size-classic = Normal
preset-roomy = Amplio
gentle-look = Mirar antes
gentle-stay = Dejar parejas
gentle-together = En equipo
gentle-head-start = Ventaja
head-start-other = La ventaja es para quien ocupe ese asiento.
head-start-for = La ventaja es para { $name }.
head-start-to = Ventaja para { $name }
head-start-amount = Ventaja de { $amount }
head-start-of = { $name } empieza con { $amount }.
head-start-of-seat = Quien ocupe el asiento { $seat } empieza con { $amount }.
seat-number = Asiento { $seat }
look-length = Vistazo de
allow-undo = Poder deshacer
more-options = Más opciones
fewer-options = Menos opciones
option-pairs = Parejas
option-points = Puntos
option-reveal = Cartas a la vista
option-again-match = Repetir turno al acertar
option-again-merge = Repetir turno al unir
option-board = Tablero
option-clock = Reloj de turno
choose-the-game = Elige el juego
choose-next-game = Elige el próximo juego
too-few-seats = { $game } solo tiene { $most } asientos.
cards = Cartas
theme-animals = Animales
theme-food = Comida
theme-things = Cosas
deck-out-of-reach = Un mazo no disponible
a-deck = Un mazo
deck-gone-note = Ese mazo ya no existe, así que tienes las imágenes de siempre
decks-are-at-home = Añade tus fotos y palabras en Mis mazos, en la pantalla de inicio.
setup-computers = Máquinas
match-none = Una partida
match-length = A { $count } victorias
theme-lookalikes = Parecidos

join-a-game = Unirse a jugar
join-the-game = Unirse al juego
invitation = Invitación
link-or-code = Enlace o código
paste = Pegar
clipboard-no-invitation = No hay texto en el portapapeles. Copia primero la invitación.
you-are-invited = Te invitan a jugar
invited-by = { $name } te invita.
name-is-seen = Los demás verán este nombre en la sala { $room }. Déjalo así o escribe el tuyo.
asking-for-seat = Pidiendo el asiento…
asking-for-seat-detail = Acepta en el dispositivo que tiene el asiento. Si está sin conexión, puede aceptar otra persona de la sala, y tarda hasta 15 segundos.
looking-for-opponent = Buscando rival…
looking-for-opponent-detail = La partida empezará cuando alguien más elija este juego.
computer-instead = Mejor contra la máquina
entering-challenge = Entrando al reto…
setting-up-room = Preparando la sala…
joining-room = Entrando a { $room }…
waiting-for-server = Esperando respuesta de { $url }.
quick-match = Partida rápida
open-rooms = Salas abiertas
no-open-rooms = Ahora no hay salas en la lista. Las nuevas aparecerán aquí solas.
watch = Mirar
full = Llena
seats-taken = { $players } de { $seats }
listed-room = { $action }: sala de { $name }. { $detail }
fetching-rooms = Cargando las salas abiertas…
fetching-games = Cargando tus partidas…
fetching-game = Cargando la partida…
fetching-decks = Cargando tus mazos…
fetching-deck = Cargando el mazo…
fetching-challenge = Cargando el reto…
server-ended = El servidor cerró la conexión.

invite-a-friend = Invita a alguien
room-code = Código de sala { $code }
getting-link = Creando enlace…
trying-again = Reintentando…
show-qr = Ver el código QR
scan-to-join = Escanea y únete
point-camera = Enfócalo con la cámara de un teléfono para unirte.
copy-link = Copiar enlace
share = Compartir
share-title = Juega conmigo a Flipshift
invitation-copied = Invitación copiada
link-copied = Enlace copiado
link-copied-computer = Enlace copiado. Solo funciona en este equipo.
link-copied-network = Enlace copiado. Funciona en esta red.
copy-failed = Este dispositivo no permitió copiar el enlace
reach-soon = En un momento funcionará para cualquiera que lo tenga.
reach-computer = Este enlace solo funciona en este equipo.
reach-network = Este enlace funciona para quienes estén en esta red.
reach-anyone = Este enlace funciona para cualquiera que lo tenga.
through-relay = Pasa por { $relay }.
through-router = Pasa por tu router y quizá no se abra desde casa.
opens-in-app = Se abre en la app de Flipshift.
stop-sharing = No compartir más
sharing-stopped = Ya no se comparte
other-ways = Otras formas
friend-elsewhere = ¿Amigos de fuera?
choose-address = Elegir la dirección
address-in-link = Dirección del enlace
several-addresses = Este equipo tiene varias direcciones. Si alguien que está cerca no puede abrir el enlace, prueba con otra.
relay-pitch = Con un servidor puente, tu enlace se abre desde cualquier lugar, sin crear una cuenta.
relay-notice-public = { $relay } es un puente gratuito que mantiene una persona voluntaria. Ve la dirección de este equipo y podría leer las partidas y el chat, u ocupar un asiento. Afirma que no registra el tráfico y que guarda las direcciones durante un día.
relay-notice = Quien administra el puente { $relay } ve la dirección de este equipo y podría leer las partidas y el chat, u ocupar un asiento.
relay-guests = Tus invitados solo acceden a las salas y repeticiones que les envíes. Se seguirá compartiendo en próximas partidas, hasta que lo desactives.
agree-and-share = Aceptar y compartir
ask-router = Pedirlo al router
ask-router-detail = No hay intermediarios, pero no todos los routers pueden hacerlo. El enlace muestra la dirección IP de tu casa y no va cifrado.
use-router = Usar el router
use-shared-server = Usar un servidor común
use-shared-server-detail = Cualquiera puede instalar flipshift-server en internet. Abre su página o indícalo en Ajustes, y tus enlaces funcionarán en todas partes.
forward-port = Abrir un puerto
forward-port-detail = Redirige el puerto TCP { $port } a este equipo, en tu router o con un túnel propio.
forward-some-port-detail = Redirige su puerto TCP a este equipo, en tu router o con un túnel propio.
public-address-caption = La dirección pública para las invitaciones
use-this-address = Usar esta dirección
ask-host = Pedirlo al anfitrión
ask-host-detail = En la app de Flipshift, el anfitrión elige «¿Amigos de fuera?» y obtiene un enlace que se abre en cualquier lugar. flipshift-server lo hace con --share.

waiting-room = Sala de espera
leave-the-room = Salir de la sala
room-options = Opciones de sala
change-the-game = Cambiar de juego
seats = Asientos
players = Jugadores
same-device = Aquí mismo
add-player-here = Añadir a alguien en este dispositivo
another-player-here = Alguien más aquí
add-a-bot = Añadir bot
host = Anfitrión
on-this-device = En este dispositivo
offline = Sin conexión
ready = A punto
remove-player = Quitar a { $name }
on-the-way = Alguien viene en camino…
waiting-for-player = Esperando a alguien…
start-alone = Empezar a solas
start-with = Empezar con { $count } jugadores
waiting-for-host = Esperando a que { $name } empiece.
starts-when-full = La partida empieza al ocuparse el último asiento.
option-watching = Permitir público
option-chat = Permitir chat
option-listed = Ver en salas abiertas
removed = Expulsado/a
let-back-in = Readmitir
let-player-back-in = Readmitir a { $name }
take-a-seat = Tomar asiento
watchers = { $count } mirando
key-for-rooms = Clave para crear salas
key-caption = La clave que da quien administra este servidor
use-the-key = Usar la clave

menu = Menú
mute = Silenciar
unmute = Activar sonido
your-turn = Te toca
turn-of = Turno de { $name }
slide-the-cards = Desliza las cartas
slides = { $name } desliza
look-now = ¡Mira y recuerda!
turns-and-par = { turns } · par { $par }
turns-and-best = { turns } · récord { $best }
new-game = Otra partida
undo = Deshacer
undo-allowed = Con deshacer
finish = Terminar
see-result = Ver resultado
back-to-game = Volver al juego
finish-later = Seguir después
give-up = Rendirse
stop-watching = Dejar de mirar
resign = Rendirse
leave = Salir
stay = Quedarse
time-runs-on = Desde tu primera jugada, el tiempo corre aunque te vayas.
panel-label = { $name }: { $score }. { $state }
bot-stands-in = Juega un bot
not-here-yet = Aún no llega
seconds-left = { $count ->
    [one] Queda { $count } s
   *[other] Quedan { $count } s
  }
best-score = Récord { $score }
out-of-time = Sin tiempo
left = Se fue
resigned = Se rindió
pairs-of = Parejas de { $name }
the-card = La carta
picture-number = Imagen { $number }
pair-number = Pareja { $number }
place = fila { $row }, columna { $column }
card-at = { $card }, { $place }
face-down = Boca abajo
card-face-down = { $card }, boca abajo
card-found = { $card }, pareja encontrada
missed-pair-at = Pareja que se escapó: { $card }, { $place }
points-at = { $name } señala { $place }
tile-row = Fila { $row }: { $tiles }
empty-cell = vacía
slide-towards = { $direction ->
    [left] Deslizar a la izquierda
    [right] Deslizar a la derecha
    [up] Deslizar hacia arriba
   *[down] Deslizar hacia abajo
  }
board-is-full = El tablero está lleno, así que aún no se desliza al fallar.
no-gaps-yet = Sin huecos no se desliza
deck-was-removed = El mazo de esta partida se eliminó, así que se usan otras imágenes
joined = { $name } se unió
has-left = { $name } se fue
reached-you = ¡Llegaste a { $points }! La partida sigue.
reached = ¡{ $name } llegó a { $points }! La partida sigue.
exit-you = { $how ->
    [timed_out] Se te acabó el tiempo
    [removed] Te expulsaron
   *[resigned] Te rendiste
  }
exit = { $how ->
    [timed_out] { $name } se quedó sin tiempo
    [removed] Expulsaron a { $name }
   *[resigned] { $name } se rindió
  }
missed-turn = { $name } perdió un turno
missed-turn-you = Perdiste un turno
called-at-table = En esta mesa, { $asked } se llama { $given }
has-no-seat = { $name } no tiene asiento.
lost-seat = { $name } ya no tiene asiento
game-is-over = La partida terminó
in-a-row = ¡{ $count } seguidas!
tap-again = Toca otra vez
sound-card = Sonido
tap-to-hear = Toca en cualquier lugar para oír las cartas
listen-again = Escuchar otra vez
deck-needs-sound = Estas cartas necesitan sonido
deck-needs-sound-why = Algunas cartas solo se oyen, y el juego está silenciado.

say-begins = Empieza { $game }.
say-pair-you = Encontraste una pareja.
say-pair = { $name } encontró una pareja.
say-no-match = No son pareja.
say-no-match-full = No son pareja. El tablero está lleno, así que nada puede deslizarse.
say-blocked = { $direction ->
    [left] Nada puede deslizarse a la izquierda.
    [right] Nada puede deslizarse a la derecha.
    [up] Nada puede deslizarse hacia arriba.
   *[down] Nada puede deslizarse hacia abajo.
  }
say-slid-you = { $direction ->
    [left] Deslizaste a la izquierda.
    [right] Deslizaste a la derecha.
    [up] Deslizaste hacia arriba.
   *[down] Deslizaste hacia abajo.
  }
say-slid = { $direction ->
    [left] { $name } deslizó a la izquierda.
    [right] { $name } deslizó a la derecha.
    [up] { $name } deslizó hacia arriba.
   *[down] { $name } deslizó hacia abajo.
  }
say-made = Se formó { $points }.
say-new-tile = Nuevo { $points }, { $place }.
say-undone = Se deshizo una jugada.
say-turn-you = { $step ->
    [slide] Te toca deslizar.
   *[flip] Te toca destapar.
  }
say-turn = { $step ->
    [slide] A { $name } le toca deslizar.
   *[flip] A { $name } le toca destapar.
  }
say-on-the-way = Alguien viene en camino.
say-your-turn-in-new-game = Te toca en la nueva partida.
face-down-question = Boca abajo, pregunta
face-down-answer = Boca abajo, respuesta

new-game-begun = Empezó una nueva partida en tu sala.
go-to-game = Ir a la partida
host-gone-after-game = El anfitrión cerró Flipshift o detuvo el servidor. El resultado se conserva, pero la revancha y el chat tendrán que esperar. Reconectando…
server-stopped = El servidor del anfitrión se detuvo. Tu partida está a salvo. Reconectando…
reconnecting = Se perdió la conexión. Tu partida está a salvo. Reconectando…
retrying-move = El servidor no puede recibir jugadas ahora. Reintentando…
seat-moves = El asiento de { $name } pasará al otro dispositivo en unos segundos.
seat-asked-for = { $asker } pide el asiento de { $name } desde otro dispositivo.
allow = Permitir
decline = Rechazar
friends-cut-off = Los amigos de fuera perdieron la conexión. Tu partida está a salvo. Reconectando…
sharing-failed = Hubo un fallo al compartir y los amigos de fuera perdieron la conexión. Tu partida está a salvo.
remove = Quitar
remove-from-game = Quitar a { $name } de la partida
bot-plays = Poner bot
is-away = { $name } no está. La partida puede esperar, incluso días.
device-host-busy = Un momento. Recuperando tu partida…

chat = Chat
chat-unread = Chat, mensajes sin leer
mute-chat = Silenciar chat
message = Mensaje
say-something = Escribe algo
send = Enviar
chat-muted = El chat está silenciado.
chat-empty = Aún no hay mensajes.
chat-not-sent = Tu mensaje no se envió.
line-not-sent = No enviado
line-on-its-way = Enviando
send-again = Enviar otra vez
spectator = { $name } (mirando)
chat-on-you = Activaste el chat
chat-off-you = Desactivaste el chat
chat-on-host = El anfitrión activó el chat
chat-off-host = El anfitrión desactivó el chat
reaction-thumbs-up = Me gusta
reaction-laugh = Risa
reaction-wow = Asombro
reaction-sad = Tristeza
reaction-clap = Aplauso
reaction-thinking = Pensando

i-am-sure = Sí, de verdad
quit-title = ¿Cerrar Flipshift?
quit-unsaved = Un mazo tiene cambios sin guardar. Están en Mis mazos.
quit-hosting = La partida se aloja aquí: si cierras, se pausa para todos. No se pierde nada: vuelve a abrir Flipshift para seguir jugando.
quit-challenge = Tienes un reto o unos deberes abiertos, y nadie podrá entrar mientras Flipshift esté cerrado aquí. No se pierde nada.
quit-guests = Aún hay gente conectada a este equipo. Conservarán el resultado que ven, pero las revanchas, el chat y los enlaces a repeticiones dejarán de funcionar cuando cierres.
close-anyway = Cerrar igual
pause-and-close = Pausar y cerrar
give-up-title = ¿Te rindes?
give-up-detail = No tendrás puesto en la clasificación, y no hay segundo intento.
resign-title = ¿Te rindes?
resign-detail = Quedarás fuera de esta partida, pero conservarás tu asiento para la próxima.
new-game-title = ¿Empezar otra partida?
new-game-detail = Esta partida ({ points }) se abandona y no contará como récord.
start-again = Empezar de nuevo
who-resigns = ¿Quién se rinde?
who-resigns-detail = Quedará fuera de esta partida, pero conservará su asiento para la próxima.
player-resigns = { $name } se rinde
leave-game-title = ¿Dejar la partida?
leave-room-title = ¿Salir de la sala?
leave-game-detail = Si sales, te rindes y dejas tu asiento.
leave-game-several = Si sales, { $names } se rinden y dejan sus asientos.
leave-room-detail = Tu asiento quedará libre para otra persona.
leave-room-several = Los asientos de { $names } quedarán libres para otras personas.
leave-hosting = La sala se aloja en este equipo, así que los demás solo pueden quedarse mientras Flipshift esté abierto aquí.
only-player-leaves = Solo sale { $name }

verdict-called-off = Partida anulada
verdict-time-up = Tiempo agotado
verdict-closed = El reto se cerró
verdict-longest = La partida llegó al límite
verdict-given-up = Abandono
verdict-over = Fin del juego
verdict-cleared = ¡Todas las parejas!
verdict-locked = No hay más jugadas
verdict-you-win = ¡Ganaste!
verdict-wins = ¡Gana { $name }!
verdict-tie = ¡Empate!
verdict-together = ¡Logrado en equipo!
called-off-detail = Uno de los jugadores no llegó a verla, así que no cuenta.
too-long-detail = La partida alcanzó su duración máxima, así que decide el marcador.
share-win-you = Compartes la victoria con { $names }.
share-win = { $names } comparten la victoria.
effort-points = { points } en { moves }.
effort-moves = { moves } en { $time }.
effort-turns = { turns } en { $time }.
your-best-is = Tu récord es { $score }.
your-best-yet = ¡Nuevo récord!
team-best-is = El récord es de { turns }.
at-par = Justo en el par.
under-par = { $count } por debajo del par.
over-par = { $count } por encima del par.
see-board = Ver el tablero
wants-rematch = Quiere revancha
new-at-table = Ahora en la mesa: { $names }
standing-label = { $name }: puntuación { $score }. { $state }
play-again = Otra vez
invite-someone-new = Invitar a alguien más
rematch = Revancha
waiting-for = Esperando a { $names }…
change-game = Cambiar juego
fair-deal = Reparto limpio: quedó fijado antes de la primera jugada.
fair-deal-cards = { $count ->
    [one] Reparto limpio: { $count } carta comprobada, fijada antes de la primera jugada.
   *[other] Reparto limpio: { $count } cartas comprobadas, todas fijadas antes de la primera jugada.
  }
fair-deal-tiles = { $count ->
    [one] Reparto limpio: { $count } ficha comprobada, fijada antes de la primera jugada.
   *[other] Reparto limpio: { $count } fichas comprobadas, todas fijadas antes de la primera jugada.
  }
unfair-deal = El reparto no supera la comprobación.
well-played = ¡Bien jugado!
enlarge-pairs = Ampliar las parejas
the-pairs = Las parejas
offer-by-one = { $name } quiere jugar otra vez
offer-by-several = { $count } quieren jugar otra vez

replay = Repetición
review = Análisis
close-replay = Cerrar la repetición
close-review = Cerrar el análisis
copy-replay-link = Copiar enlace a la repetición
pause = Pausa
play-replay = Ver
step-back = Retroceder
step-forward = Avanzar
step-of = Paso { $step } de { $steps }
show-all-faces = Destapar todas
score-by-turn = Marcador por turno
could-have-known = Parejas que se podían saber
none-missed = No se escapó ninguna.
recall = Recordó { $recalled } de { $chances } · falló { $missed } · { $lucky } por suerte
chart-top = Hasta { pairs }
chart-label = Gráfico de las parejas de cada jugador a lo largo de { turns }
turn-of-number = Turno { $turn }: { $name }
missed-in-turn = Turno { $turn }: a { $name } se le escapó la pareja «{ $pair }»
deal-is-fair = Reparto justo
deal-is-unfair = No cuadra

tab-games = Partidas
tab-friends = Amigos
tab-best = Récords
played-on = Jugadas en
next-server = Otro servidor
no-games = Aquí aparecerán las partidas terminadas, para volver a verlas.
no-friends = Termina una partida con alguien para empezar a llevar la cuenta.
no-bests = Termina una partida a solas para marcar un récord.
replay-label = Repetición: { $title }. { $detail }
record-against = { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
  } · { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
  } · { $tied ->
    [one] { $tied } empate
   *[other] { $tied } empates
  }
best-turns = { turns } en { $time }
headline-points-alone = { points } a solas
headline-turns-alone = { turns } a solas
headline-points-stopped = { $how ->
    [timed_out] Tiempo agotado con { points }
    [closed] Reto cerrado con { points }
   *[given_up] Abandono con { points }
  }
headline-turns-stopped = { $how ->
    [timed_out] Tiempo agotado tras { turns }
    [closed] Reto cerrado tras { turns }
   *[given_up] Abandono tras { turns }
  }
headline-together = { turns } en equipo con { $names }
headline-together-given-up = Abandonada, en equipo con { $names }
headline-exit = { $how ->
    [timed_out] Se te acabó el tiempo contra { $names }
    [removed] Te expulsaron jugando contra { $names }
   *[resigned] Te rendiste ante { $names }
  }
headline-won-by-exit = Victoria: { $exits }
headline-scores = { $result ->
    [won] Ganaste { $scores } contra { $names }
    [tied] Empataste { $scores } con { $names }
   *[lost] Perdiste { $scores } contra { $names }
  }
headline = { $result ->
    [won] Ganaste contra { $names }
    [tied] Empataste con { $names }
   *[lost] Perdiste contra { $names }
  }
column-result = Resultado
column-players = Jugadores
column-game = Juego
column-when = Cuándo
history-needs-key = Algunas partidas solo están en este dispositivo, porque el servidor pide su clave para aceptarlas.
history-of-guest = Algunas partidas solo están en este dispositivo, porque este servidor no acepta las de invitados.

needs-link = Hace falta el enlace
needs-link-detail = Ningún servidor que conozca este equipo tiene la sala { $room }. Revisa el código o pide el enlace completo, que indica dónde está la sala.
enter-link = Poner el enlace
no-connection = Sin conexión
cannot-enter = No puedes entrar
no-such-room = La sala no existe
no-such-room-detail = Este servidor no tiene la sala { $room }. Puede que el código esté mal escrito o que la sala se haya cerrado. Pide un enlace nuevo.
check-invitation = Revisar la invitación
ask-for-seat = Pedir el asiento de { $name }
room-full = La sala está llena
room-full-detail = La sala { $room } no tiene asientos libres.
room-full-watch = Pero puedes mirar la partida.
room-full-wait = Pide al anfitrión que añada un asiento después de esta partida y vuelve a intentarlo.
room-full-claim = Si estabas jugando en otro dispositivo, pide aquí tu asiento.
room-full-move = Para cambiar de dispositivo, deja la partida abierta allí, elige aquí tu asiento y acepta allí.
move-seat-here = Traer aquí el asiento de { $name }
move-both-seats = Traer aquí los dos asientos
seat-has-moved = Tu asiento se ha movido
been-here = ¿Es tu primera vez aquí?
been-here-detail = En esta sala, pero sin conexión: { $names }. Si eres tú en otro dispositivo, pide tu asiento. Si no, únete como { $name }.
other-window = Jugando en otra ventana
other-window-detail = Tu asiento se abrió en otro lugar, así que esta ventana le cedió el paso.
play-here = Jugar aquí
seat-gone = Ya no tienes asiento
seat-gone-detail = Ya no tienes asiento en la sala { $room }. Lo dejaste, te lo quitaron o pasó a otro dispositivo.
join-again = Volver a entrar
you-were-removed = Te expulsaron
barred-detail = El anfitrión te expulsó de la sala { $room }, y nadie más puede readmitirte.
removed-detail = Ya no tienes asiento en la sala { $room }.
name-refused = Ese nombre no se admite
needs-key = Este servidor pide una clave
enter-key = Poner la clave
did-not-work = Algo salió mal
watching-ended = Ya no se puede mirar
watching-ended-detail = La sala { $room } ya no admite público.
change-the-server = Cambiar de servidor
forget-game = Olvidar esta partida
own-server-failed = No se pudo usar el servidor del propio juego: { $cause }.
site-unreachable = No se pudo conectar con este sitio: { $cause }. Puede que esté caído o que no tengas conexión. Tus partidas están a salvo.
you-are-offline = No tienes conexión. Revisa el wifi o los datos móviles e inténtalo de nuevo. Tus partidas están a salvo.
unreachable = No se pudo conectar con { $url }: { $cause }.
advice-computer = Esa dirección solo funciona en el equipo del anfitrión, mientras tenga Flipshift abierto.
advice-network = Comprueba que el anfitrión tenga Flipshift abierto y que estés en su misma red. Casi siempre falta permitir Flipshift en el firewall del anfitrión.
advice-anyone = Revisa tu conexión y comprueba que el anfitrión tenga Flipshift abierto y lo siga compartiendo.
cause-silent = no respondió
cause-stopping = se está deteniendo
cause-slow = tardó demasiado
cause-ended = la conexión terminó
cause-closed = cerró la conexión
cause-failed = la conexión falló
cause-offline = este dispositivo no tiene conexión
cause-nothing-listening = allí nada acepta conexiones
cause-no-route = no hay ruta para llegar
cause-insecure = su conexión segura falló ({ $detail })
cause-busy = está ocupado o fuera de servicio ({ $status })
cause-not-flipshift = no es un servidor de Flipshift ({ $status })
cause-browser-refused = el navegador rechazó la dirección
cause-folder = es una carpeta
cause-folder-or-moved = es una carpeta o cambió de lugar
cause-no-file-made = el navegador no permitió crear el archivo
server-busy = El servidor está ocupado o fuera de servicio ({ $status }).
answer-unreadable = No se pudo leer la respuesta del servidor: { $cause }.
proxy-too-large = El proxy de este servidor no admite archivos tan grandes.
picture-damaged = Una imagen está dañada.
not-saved = No se pudo guardar: { $cause }
refused-in-english = El servidor lo rechazó y solo dio el motivo en inglés: { $message }
play-here-instead = Mejor jugar aquí

deck = Mazo
decks-pitch = Juega con tus propias fotos o con palabras que quieras aprender. Solo puede ver un mazo quien reciba de ti un enlace o una invitación.
new-deck = Nuevo mazo
edit-deck = Editar mazo
finish-unsaved-deck = Terminar el mazo sin guardar
no-new-decks = En este servidor no se pueden crear mazos.
editor-pitch = Cada foto forma una pareja. En una lista, cada fila forma una, como «dog, perro». También sirven archivos de Excel, Quizlet, Anki y H5P.
editor-drop = Puedes arrastrarlos aquí.
editor-one-pair = 1 pareja. Un mazo necesita dos.
editor-pairs = { pairs }. Elige una para cambiarla o grabar su sonido.
untitled-photos = Fotos
file-kind-photos = Fotos
untitled-words = Palabras
spoken-in = { $side ->
    [b] Las segundas cartas se leen en
   *[a] Las primeras cartas se leen en
  }
own-language = El idioma de cada jugador
discard = Descartar
discard-title = ¿Descartar los cambios?
discard-detail = Se perderá lo que hayas añadido o cambiado desde la última vez que guardaste.
saving = Guardando…
adding = Añadiendo…
adding-of = Añadiendo { $number } de { $count }…
add-photos = Añadir fotos
add-files = Añadir archivos
take-one = Cámara
take-a-photo = Tomar una foto
paste-a-list = Pegar una lista
add-a-file = Añadir archivo
type-a-pair = Escribir pareja
more-notes = { $count } más
dismiss-all = Cerrar todo
servers-key = Clave de este servidor
use-it = Usar
the-list = La lista
list-example =
    dog, perro
    cat, gato
list-help = Una pareja por línea, con una tabulación, una coma o un guion entre sus dos lados. Una palabra sola hace pareja consigo misma.
add-the-list = Añadir la lista
pasted-list = La lista pegada
open-decks-first = Para crear cartas con un archivo, abre primero Mis mazos
file-over = Ocupa más de { $most } MiB.
file-not-read = No se pudo leer: { $cause }.
picture-on-card = La imagen ya está en la carta.
deck-holds-pairs = En un mazo caben 1000 parejas.
deck-holds-pictures = En un mazo caben 100 parejas con imágenes.
pairs-added = { $pairs ->
    [one] { $pairs } pareja añadida.
   *[other] { $pairs } parejas añadidas.
  }
pair-added = Pareja { $number } añadida.
first-card = Primera carta
second-card = Segunda carta
first-row-header = La primera fila es encabezado
add-pairs = Añadir { pairs }
change-the-pair = Cambiar la pareja
add-the-pair = Añadir pareja
remove-the-pair = Quitar la pareja
describe-picture = Describe la imagen
word-or-question = Una palabra o pregunta
its-match = Su pareja, si es distinta
no-picture = Sin imagen
card-use-picture = { $card }: usar imagen
pair-twice = Pareja { $number }: { $first }, dos veces
pair-of-two = Pareja { $number }: { $first } y { $second }
deck-unplayable = { pairs }. Para jugar hacen falta dos que se vean distintas.
deck-look-alike = { pairs }. Algunas se parecen, así que una partida tendrá { $most } como máximo.
edit = Editar
rename = Renombrar
delete = Eliminar
export = Exportar
deck-at-friends = Está en el equipo de otra persona. Pídele una invitación para jugar con él.
computer = Máquina
alone = A solas
challenge = Reto
challenge-with-deck = Retar
no-link-made = No se pudo crear el enlace: { $cause }
save-or-discard-first = Primero guarda o descarta este
opening-deck = Abriendo el mazo…
exported = Exportado. Para recuperarlo, añade ese archivo a un mazo nuevo.
saved = Guardado.
renamed = Renombrado.
deleted = Eliminado.
rename-title = Renombrar el mazo
decks-title = Título del mazo
type-a-title = Escribe un título.
draft-waits = Hay un mazo sin guardar en Mis mazos
draft-in-other-tab = Otra pestaña ha cambiado, guardado o descartado este borrador. Lo que ves aquí es ahora una copia aparte.
draft-not-kept = Este dispositivo no puede conservar el borrador: { $cause }. Guárdalo antes de cerrar el juego.
cause-no-storage = el almacenamiento del navegador está lleno o desactivado
file-not-kept = El dispositivo no lo había conservado al cerrarse el juego. Añádelo de nuevo.
file-cancelled = Lo has cancelado.
deck-held-up = { $doing } Esperando al servidor.
unfinished-pair = Sin terminar
unfinished-list = Aún sin añadir
list-is-waiting = Esperando al servidor
pair-without-words = Una pareja sin texto
discard-this = Descartar: { $what }
unfinished-title = ¿Guardar sin el resto?
unfinished-detail = Esto aún no está en el mazo y se omitirá si guardas ahora: { $names }.
more-unfinished = { $count } más
go-on-editing = Todavía no
save-the-rest = Guardar lo que hay
conflict-title = Este mazo ha cambiado
conflict-detail = Se guardó o se renombró después de que empezaras este borrador. Conserva los dos como mazos distintos, o sustituye esa versión por la tuya.
keep-both = Conservar los dos
replace-with-mine = Sustituirla
use-suggestion = Usar «{ $words }»
file-names-offer = ¿Describir las fotos con el nombre de su archivo, como «{ $words }»? Se dirían en voz alta y los vería quien tenga el mazo.
use-file-names = Usar los nombres
skip-file-names = No, gracias
renaming = Renombrando…
deleting = Eliminando…
not-renamed = El mazo no se renombró.
not-deleted = El mazo no se eliminó.
deck-uses-asking = Comprobando dónde se usa este mazo…
deck-uses-unknown = El servidor no dijo qué salas o retos lo usan. { $cause }
deck-uses = Se usa aquí, donde habrá otras imágenes:
deck-use-room = Sala { $code }
deck-use-room-with = Sala { $code }, con { $names }
deck-use-challenge = Reto «{ $title }» ({ $code })
deck-use-other-rooms = Salas de otras personas: { $count }
deck-use-other-challenges = Retos de otras personas: { $count }
keep = Conservar
reading-list = Leyendo la lista…
list-waits = La lista se conserva y se volverá a enviar.
which-is-right = ¿Qué cartas son las correctas?
swap-sides = Invertir lados
read-differently = Más opciones
sheet = Hoja
between-sides = Entre los lados
between-pairs = Entre las parejas
mark-line-break = salto de línea
mark-empty-line = línea en blanco
any-text = U otro texto (\n: salto de línea)
any-text-for = { $what }: otro texto
join-lines = Una carta puede tener varias líneas
delete-title = ¿Eliminar este mazo?
delete-detail = Sus imágenes y palabras se borrarán del servidor para siempre y su enlace dejará de funcionar. Las repeticiones seguirán con otras imágenes.
decks-pitch-device = Juega con tus propias fotos o con palabras para aprender. Tus mazos se quedan en este dispositivo.
deck-tag-device = Solo en este dispositivo
deck-tag-changed = Cambios sin subir
deck-tag-refused = El servidor lo rechazó
deck-tag-played = Mazo de otra persona
deck-unlist = Quitar
deck-not-uploaded-title = Aún no se ha subido
deck-uploaded-title = Subido
deck-is-uploaded = «{ $title }» ya está en el servidor, así que puedes compartirlo.
deck-is-pending = «{ $title }» está guardado en este dispositivo. Se subirá en cuanto haya conexión con el servidor, y entonces podrás compartirlo.
deck-is-refused = El servidor no aceptó «{ $title }», así que se queda en este dispositivo. { $cause }
deck-is-kept = «{ $title }» es de antes de que se cerrara tu sesión, así que se queda en este dispositivo. Para compartirlo, haz una copia en Mis mazos.
deck-became-two = «{ $title }» también se cambió en otro dispositivo. Se conservan las dos versiones, como dos mazos.
deck-uploading = Subiendo el mazo…
deck-copying = Copiando el mazo…
deck-copying-detail = Cuando esté en este dispositivo, podrás jugar sin conexión.
deck-play-online = Mejor jugar en línea
deck-not-here-title = El mazo aún no está aquí
deck-not-here = No se ha copiado a este dispositivo y no hay conexión con el servidor. La partida empezará en cuanto la haya.
deck-usual-pictures = Usar las imágenes de siempre
delete-detail-device = Sus imágenes y palabras se borrarán de este dispositivo para siempre. Las partidas y repeticiones seguirán con otras imágenes.
delete-offline = Se borra de este dispositivo ahora, y del servidor en cuanto haya conexión. Las salas y los retos que lo usen tendrán entonces otras imágenes.
file-kind-sounds = Sonidos
copy-and-change = Copiar y cambiar
deck-hear-side = Escuchar: { $card }
deck-previous-pair = Anterior
deck-next-pair = Siguiente
print = Imprimir
print-preparing = Preparando las páginas…
print-in-browser = Las páginas se abren en tu navegador. Imprímelas allí.
print-failed = No se pudieron abrir las páginas: { $cause }
cause-no-browser = no se pudo iniciar ningún navegador
print-what = Qué imprimir
print-cards = Cartas para recortar
print-list = Lista de palabras
print-paper = Papel
print-size = Tamaño de las cartas
print-large = Cartas grandes
print-small = Cartas pequeñas
print-sides = Caras del papel
print-both = Con dorso
print-fronts = Sin dorso
print-both-hint = Imprime a doble cara, por el borde largo, a tamaño real. Luego corta por las marcas.
print-fronts-hint = Imprime a una cara, en papel que no se transparente. Luego corta por las marcas.
untitled-sounds = Sonidos
sound-of-pair = El sonido de la pareja { $number }
sound-alone = Solo sonido
sound-on-card = El sonido ya está en la carta.
file-joined = { $file } ya está en su carta.
card-record = { $card }: grabar
card-play = { $card }: escuchar
card-no-sound = { $card }: sin sonido
card-take-picture = { $card }: usar la imagen «{ $name }»
picture = Imagen
record-card = Grabar
choose-picture = Elige una imagen
own-photo = Tu foto
search-pictures = Buscar imágenes
no-picture-found = Ninguna imagen se llama así. Hay animales, comida y cosas.
pictures-offer = Hay imágenes para { $count } parejas. ¿En qué cartas las ponemos?
on-first-cards = Las primeras
on-second-cards = Las segundas
no-pictures = Sin imágenes
sound-names-offer = ¿Escribir en las cartas los nombres de los archivos de sonido, como «{ $words }»? Los verán todos los que reciban el mazo.
pair-removed = Pareja { $number } quitada.
sound-removed = Sonido quitado.
undo-removal = Deshacer
keep-removed = No recuperar
with-sound = Con sonido
like-pair = Se parece a la pareja { $number }
like-pair-detail = La pareja { $number } tiene una carta igual, así que en una partida solo entra una de las dos.
lookalikes-marked = { $count } parejas con = comparten una carta y no se reparten juntas.
show-lookalike = Ver
row-number = Fila { $number }
row-remove = Fila { $number }: quitar
row-card = { $side ->
    [b] Fila { $number }, segunda carta
   *[a] Fila { $number }, primera carta
  }
editor-table-pairs = { pairs }. Avanza con Tab o Intro.
editor-joining = Una imagen o un sonido con el nombre de una palabra, como dog.mp3, se une a ella.

challenge-pitch = Todos los que abran el enlace juegan el mismo reparto, a solas y una sola vez, cuando quieran.
make-the-link = Crear el enlace
title-example = Título, como Clase 4.º B
challenge-of = Reto de { $name }
deal-of = Reparto del { $date }
time-to-play = Tiempo de juego
start-together = Empezar todos a la vez
closes-after = Se cierra en
your-challenges = Tus retos
show-all = Ver todos
made-by-you = Creado por ti
entered = Jugado
open = Abierto
closed = Cerrado
par = Par { $par }
has-closed = Ya se cerró.
next-deal-in = { $unit ->
    [day] Próximo reparto en { days }.
    [hour] Próximo reparto en { hours }.
   *[minute] Próximo reparto en { minutes }.
  }
closes-in = { $unit ->
    [day] Se cierra en { days }.
    [hour] Se cierra en { hours }.
   *[minute] Se cierra en { minutes }.
  }
starts-together = Todos empiezan a la vez.
nobody-has-come = Aún no ha llegado nadie
have-come = { $count ->
    [one] Ha llegado { $count }
   *[other] Han llegado { $count }
  }
finished-of = { $finished ->
    [one] Terminó { $finished } de { $count }
   *[other] Terminaron { $finished } de { $count }
  }
struck-out = Anulado
gave-up = Se rindió
did-not-play = No jugó
pairs-found = { $found } de { $pairs } parejas
entrant-number = Jugador { $number }
entry-struck-out = Tu intento fue anulado.
first-to-finish = Terminaste antes que nadie.
place-so-far = Puesto { $rank } de { $count } por ahora.
final-place = Puesto { $rank } de { $count }.
streak = Racha: { days }.
boast-daily = Flipshift, { $date }: { turns } (par { $par }) en { $time }.
boast-turns-open = ¡Supera mi marca de { turns } (par { $par }) en { $game }!
boast-points-open = ¡Supera mi marca de { points } en { $game }!
boast-turns = Terminé { $game } en { turns } (par { $par }).
boast-points = Hice { points } en { $game }.
beat-turns = { $name } lo hizo en { turns }. ¿Puedes superarlo?
beat-points = { $name } hizo { points }. ¿Puedes superarlo?
aim-cards = Encuentra las parejas en los menos turnos posibles.
aim-tiles = Suma todos los puntos que puedas antes de que acabe el tiempo.
one-attempt = Tienes un solo intento, con la misma suerte que los demás.
own-result = Tú: { $result }.
continue-your-attempt = Continuar tu intento
your-game = Tu partida
play-it-yourself = Juega tú también
i-am-here = Aquí estoy
play-challenge = Jugar
share-result = Enviar resultado
copied = Copiado: { $text }
closed-before-play = El reto se cerró antes de que pudieras jugar.
get-ready = Prepárate
you-are-in = Ya estás dentro, { $name }
begins-when-started = La partida empezará cuando se dé la salida a todos.
standings = Posiciones
time-left = Quedan { $time }
start-everyone = Dar la salida
close-now = Cerrar ya
close-challenge = Cerrar el reto
close-challenge-title = ¿Cerrar el reto?
close-challenge-detail = Ya no podrá entrar nadie, y no se puede volver a abrir.
cuts-short-cards = { $count ->
    [one] Se interrumpirá { $count } intento, que quedará sin puesto.
   *[other] Se interrumpirán { $count } intentos, que quedarán sin puesto.
  }
cuts-short-tiles = { $count ->
    [one] Se interrumpirá { $count } intento, pero sus puntos cuentan.
   *[other] Se interrumpirán { $count } intentos, pero sus puntos cuentan.
  }
close-it = Cerrarlo
projector = Proyector
spreadsheet = Hoja de cálculo
results-saved = Resultados guardados
results-date = Fecha
results-rank = Puesto
results-name = Nombre
results-status = Estado
results-turns = Turnos
results-pairs = Parejas
results-points = Puntos
results-seconds = Segundos
results-finished = Terminó
results-playing = Jugando
results-gave-up = Se rindió
results-cut-off = Interrumpido por el cierre
results-not-started = Sin empezar
go-to-challenge = Ir al reto
someone-s-attempt = El intento de otra persona
change-challenge = Cambiar el reto
go-to-todays-deal = Ir al reparto de hoy
another-days-deal = Es el reparto de otro día.
starts-in = Empieza en { $count }…
has-started = Ya empezó.
play-later = Jugar más tarde
missed-most = Más falladas
missed-most-detail = Ya se habían visto las dos cartas, y la pareja se escapó.
missed-by = { $times ->
    [one] Fallada por { $missed } de { $count } · { $times } vez
   *[other] Fallada por { $missed } de { $count } · { $times } veces
  }
hosted-here = Se aloja en este equipo, así que los demás solo pueden jugar mientras Flipshift esté abierto aquí.
connection-lost = Se perdió la conexión. Reconectando…
leave-projector = Salir del modo proyector
final-standings = Posiciones finales
qr-of-link = Código QR del enlace
choose-join = Elige Unirse y escribe
code = Código { $code }
and-more = y { $count } más
choose-a-row = Elige una fila para anular el intento u ocultar el nombre.
entrant = Participante
hide-name = Ocultar nombre
strike-entry = Anular el intento
strike-detail = Un intento anulado desaparece de la clasificación y de la hoja de cálculo. Ambas acciones se pueden deshacer.
deal-pitch = Juega tú primero. Luego envía el enlace con tu resultado, y tu amigo jugará el mismo reparto.
deal-on-trust = Ningún servidor comprueba los resultados: es cuestión de confianza.
deal-make = Crear el reto
deal-no-deck = Un mazo no cabe en un enlace, así que este reto usa las imágenes de siempre.
deal-untitled = Reto
deal-from = Reto de { $name }
deal-opening = Abriendo el reto…
deal-answered = Resultado de { $name }: { $result }
deal-copied = Resultado y enlace copiados. Envíalos a un amigo.
deal-link-damaged = Este enlace llegó cortado o cambiado. Cópialo entero o pide que te lo envíen de nuevo.
deal-link-newer = Este enlace es de un Flipshift más nuevo. Recarga la página y ábrelo otra vez.
deal-link-impossible = Este enlace trae un juego o un resultado imposible, así que no se abrió.
deal-link-needs-browser = Este reto se juega en un navegador. Abre allí su enlace.
challenge-offline = Esto necesita el servidor, que no está al alcance. Funcionará en cuanto vuelva.
standings-to-come = Los jugadores aparecerán aquí al unirse.
standings-none = No participó nadie.
time-with-fraction = { $time },{ $fraction }
device-name = { $program } en { $system }
animal-otter = Nutria
animal-seal = Foca
animal-gecko = Lagartija
animal-llama = Llama
loan-ended = Se acabó el tiempo de { $name } en este dispositivo prestado
signed-out-toast = Un servidor ya no reconoce a { $name } en este dispositivo
signed-out-title = Sesión cerrada
signed-out-detail = El servidor ya no reconoce a { $name } en este dispositivo. Se quitó el dispositivo, se borraron sus datos o se restableció el servidor.
signed-out-go-on = Empezar de cero como { $name }
signed-out-pair = Entrar con un código
signed-out-someone-else = Jugar como otra persona
signed-out-remove = Quitar a { $name }
signed-out-remove-detail = Se borran de este dispositivo sus ajustes, sus récords y sus mazos sin guardar.
signed-out-remove-verb = Quitar
who-is-playing = ¿Quién juega?
people-here = En este dispositivo
person-add = Añadir a alguien
person-has-played = Ya jugó
person-from-elsewhere = Juego en otro dispositivo
person-page-title = Tu página
person-page-detail = Nombre, imagen y dispositivos
person-page-label = Página de { $name }: { $detail }
person-edit = Cambiar nombre o imagen
person-edit-title = Nombre e imagen
picture-title = Elige tu animal
picture-change = Cambiar tu imagen: { $animal }
person-use-elsewhere = Usar en otro dispositivo
person-devices = Dispositivos y datos
person-borrowed-until = Prestado hasta las { $time }
person-borrowed-detail = Después, este dispositivo cierra tu sesión por sí solo. Conservas tus partidas, mazos y retos.
person-sign-out = Cerrar sesión
person-sign-out-title = ¿Cerrar la sesión de { $name }?
person-sign-out-detail = Lo que guardaste sigue en tus dispositivos. Para volver aquí hace falta un código nuevo.
person-remove = Quitar de este dispositivo
person-remove-title = ¿Quitar a { $name }?
person-remove-loss = Si es su único dispositivo y no tiene clave de recuperación, pierde para siempre sus partidas, mazos, retos y amigos.
person-remove-kept = Lo que guarda el servidor no se borra: hazlo antes, en Dispositivos y datos.
switch-title = ¿Cambiar de persona?
switch-unsaved = { $name } tiene cambios sin guardar en un mazo, y pueden perderse.
switch-anyway = Cambiar
settings-of = Ajustes de { $name }
settings-of-device = Para todos aquí
next-player = Siguiente jugador
who-is-next = ¿A quién le toca?
show-owner-controls = Gestionar como { $name }
erase-entry = Borrar el intento…
erase-entry-title = ¿Borrar este intento?
erase-entry-detail = El nombre, el resultado y la partida se borran del servidor y del historial del jugador. No se puede deshacer.
erase-entry-again = Después podrá volver a participar.
erase-entry-verb = Borrar
person-page-detail-static = Nombre, imagen y copia
person-remove-static = Sus partidas, mazos y resultados se borran para siempre.
person-remove-save-first = Para conservar una copia, guarda antes un archivo.
person-remove-unsent = Se pierden las partidas y los mazos que aún no llegaron al servidor.

games-played = { $count ->
    [one] { $count } partida jugada
   *[other] { $count } partidas jugadas
  }
games-as-team = { $count } en equipo
fetching-score = Cargando el marcador…
streak-you = Llevas { $count } victorias seguidas
streak-of = { $name } lleva { $count } victorias seguidas
score-by-game = Marcador por juego
last-games = Últimas partidas
shared-outcome = { $outcome ->
    [won] Victoria
    [lost] Derrota
    [tied] Empate
    [together] En equipo
   *[neither] Ninguno de los dos ganó
  }
hide-friend = Ocultar a { $name }
hide-detail = Si ocultas a { $name }, sale de tus listas y no puede contactarte con Otra vez. El marcador se conserva y puedes deshacerlo.
hidden-detail = Ocultaste a { $name }, que ya no puede contactarte con Otra vez. Puedes deshacerlo aquí o más tarde en la lista de amigos.
friend-is-hidden = Ocultaste a { $name }.
show-hidden = Ver personas ocultas ({ $count })
bring-back = Recuperar
bring-friend-back = Recuperar a { $name }

table-seen-on-home = { $name } puede ver en su Inicio que esperas. La partida empieza cuando toque tu imagen.
table-friend-is-here = { $name } está en la mesa. La partida empieza cuando acepte.
table-not-listed = { $name } ya no está entre tus amigos, así que solo el enlace lleva aquí.
table-send-link = O envía el enlace a { $name }
table-invite-by-link = Invitar con un enlace
table-unreachable = No se puede contactar a { $name } desde aquí
table-unreachable-detail = La mesa que compartían no está disponible. Aún puedes crear una sala y enviar su enlace.
table-closed = La mesa se cerró
table-closed-detail = El marcador se conserva, y basta un toque para abrir otra mesa.
table-closed-for-guest = Estás de visita en este equipo y no puedes abrir otra. Pide a { $name } que toque tu imagen o te envíe un enlace. El marcador se conserva.
table-server-off = Sin conexión con tu mesa con { $name }
match-progress = { $count } de { $goal } victorias
match-opens = Quien gane primero { $goal } partidas se lleva el duelo.
match-you-lead = Vas ganando el duelo { $score }.
match-leads = { $name } va ganando el duelo { $score }.
match-level = El duelo va empatado { $score }.
match-ended = El duelo terminó { $score }.
verdict-you-win-match = ¡Ganaste el duelo!
verdict-wins-match = ¡{ $name } gana el duelo!
match-next-game = Siguiente partida
match-again = Nuevo duelo

offer-title = Usar en otro dispositivo
kept-on = Guardado en
which-server = Elegir servidor
which-server-detail = Cada servidor guarda sus propias partidas, mazos y dispositivos.
getting-code = Pidiendo un código…
offer-scan = Apunta aquí la cámara del otro dispositivo.
offer-qr = Código QR para el otro dispositivo
offer-type = O abre allí esta dirección, elige «{ join }» y escribe el código.
offer-time-left = Sirve una vez. Tiempo restante: { minutes }.
offer-copied = Copiado. Envíatelo solo a ti.
offer-reach-computer = Esta dirección solo se abre en este equipo, así que otro dispositivo no llega a ella.
offer-reach-network = El otro dispositivo debe estar en esta red.
offer-reach-anyone = Esta dirección se abre desde cualquier lugar, pero nadie entra sin tu permiso.
offer-hosting = Tus partidas se guardan aquí, así que Flipshift debe estar abierto en este equipo.
offer-guest = Sin esto, el otro dispositivo solo puede continuar partidas y unirse a ellas. Con esto, cualquiera en esta red puede crear aquí salas y mazos.
offer-question = ¿Dejar que este dispositivo juegue como { $name }?
unnamed-device = Dispositivo sin nombre
answer-mine = Sí, es mío
answer-mine-detail = Sigue conectado y puede hacer lo mismo que tú.
answer-borrow = Usarlo prestado { hours }
answer-borrow-detail = Otros también lo usan. Puede jugar y dirigir retos, pero no borrar nada.
answer-no = No
answer-no-detail = Di que no si no acabas de usar tú el código.
sending-answer = Enviando tu respuesta…
offer-added = El otro dispositivo está listo
offer-added-detail = { $name } ya puede jugar en los dos, con las mismas partidas, mazos y amigos.
offer-borrowed-detail = { $name } puede jugar allí durante { hours }. Para terminar antes, quítalo de tus dispositivos.
offer-declined = Dijiste que no
offer-declined-detail = Ese dispositivo no recibió nada y el código ya no sirve.
offer-expired = El código ya no sirve
offer-expired-detail = Se acabó el tiempo o el otro dispositivo dejó de esperar. No se añadió ninguno.
offer-maybe-added = Puede que tu sí haya llegado: mira primero el otro dispositivo.
new-code = Pedir otro código
see-devices = Ver mis dispositivos

pair-title = Entrar con un código
sign-in = Entrar
sign-in-unsaved = Hay un cambio en un mazo sin guardar, y puede perderse.
server-address = Dirección del servidor
address-missing = Escribe también la dirección del servidor. Aparece junto al código o la clave.
pair-how = En un dispositivo donde ya juegas, toca tu imagen, abre tu página y elige «{ offer-title }». Verás un código.
pair-code = El código de ese dispositivo
pair-code-placeholder = 8 letras y cifras
pair-no-device = ¿Ya no tienes el otro dispositivo?
use-recovery-key = Usar clave de recuperación
pair-pitch = Trae tus partidas, mazos y amigos a este dispositivo.
pair-caution = Sigue solo si este código aparece en un dispositivo tuyo.
sending-code = Enviando el código…
pair-waiting = Ahora acepta en el otro dispositivo
pair-waiting-detail = Pregunta por este, con este nombre:
signed-in-as = ¡Hola, { $name }!
use-server-detail = Los mazos de { $name } están en { $url }. ¿Usar ese servidor para las salas y los mazos nuevos de todos en este equipo? Puedes cambiarlo en Ajustes.
use-server = Usar ese servidor
keep-server = Dejarlo como está
join-takes-pairing = Aquí también sirve el código de un mazo, o uno de otro dispositivo tuyo.
recover-title = Clave de recuperación
recover-how = Escribe la clave que anotaste o pégala desde su archivo. Recupera tus partidas, mazos y amigos.
recover-field = Tu clave de recuperación
recover-placeholder = 24 letras y cifras
checking-key = Comprobando la clave…
loan-revoked = Se cerró la sesión de { $name } en este dispositivo
signed-out-pair-detail = Otro dispositivo tuyo o tu clave de recuperación trae lo que el servidor aún guarda.
signed-out-go-on-detail = El mismo nombre, sin las partidas, mazos ni amigos de antes.

devices-title = Dispositivos y datos
nothing-kept = Este servidor aún no guarda nada sobre ti.
fetching-devices = Cargando tus dispositivos…
devices-of = Dónde juega { $name }
this-device = Este dispositivo
device-borrowed = Prestado, { hours } más
device-added = Añadido { $when }
add-device = Añadir dispositivo
device-remove = Quitar
remove-device-title = ¿Quitar el dispositivo?
remove-device-detail = «{ $device }» ya no podrá jugar como { $name }. Tus partidas y mazos se conservan.
remove-this-detail = Es el dispositivo que estás usando. Las partidas y los mazos de { $name } siguen en los demás.
remove-device-key = Si tu clave de recuperación se creó en él, también deja de servir: crea otra.
removing-device = Quitando el dispositivo…
device-removed = Dispositivo quitado
key-title = Clave de recuperación
key-pitch = No tienes ninguna. Si pierdes todos tus dispositivos, solo una clave recupera tus partidas y mazos.
key-exists = Tienes una. No se puede volver a mostrar: cámbiala si la perdiste.
make-key = Crear una clave
replace-key = Cambiar la clave
replace-key-title = ¿Cambiar la clave?
replace-key-detail = La clave anterior deja de servir al instante. Tus dispositivos siguen conectados.
replace-key-verb = Cambiar
making-key = Creando una clave…
key-unanswered = No llegó ninguna clave y puede que la anterior ya no sirva. Crea otra.
key-once = Solo se muestra ahora. Anótala o guárdala fuera de este dispositivo.
key-caution = Quien la tenga puede jugar como { $name }.
copy-key = Copiar
save-key = Guardar
key-copied = Clave copiada
key-saved = Clave guardada en un archivo
key-kept = Ya la guardé
key-file-title = Clave de recuperación de Flipshift de { $name }
key-file-how = En un dispositivo nuevo, abre la dirección de arriba, toca la imagen superior y elige «{ person-from-elsewhere }» y luego «{ use-recovery-key }». No compartas este archivo.
your-data = Tus datos
your-data-detail = Guarda un archivo con lo que este servidor tiene sobre ti, o bórralo todo.
save-my-data = Guardar mis datos
fetching-data = Cargando tus datos…
data-saved = Tus datos se guardaron en un archivo
erase-my-data = Borrar mis datos…
erase-person-title = ¿Borrar a { $name }?
erase-goes = Lo que se borra de este servidor
erase-goes-detail = Tu nombre, historial, amigos y clave de recuperación. Tus mazos y sus fotos. Tus retos con los resultados de todos, y tus resultados en otros. Se cierra la sesión en todos tus dispositivos.
erase-stays = Lo que queda
erase-stays-detail = Las partidas con otros quedan en su historial, contigo como «{ former-player }». También quedan las copias que hicieron de tus mazos y los respaldos anteriores del servidor.
forgotten-here = Este dispositivo olvida a { $name }, con sus ajustes, récords y mazos sin guardar.
kept-elsewhere = Se conservan tus ajustes de aquí y lo que tienes en otros servidores.
erase-final = Esto no se puede deshacer.
erase-verb = Borrar
erasing-data = Borrando tus datos…
data-erased = Tus datos se borraron
deck-borrowed = Este dispositivo es prestado y no puede cambiar ni borrar tus mazos.
sign-out-unanswered = No llegó respuesta y no se sabe si se hizo. Espera aquí mientras se comprueba, o reinténtalo.
devices-offline = Tus dispositivos se conectan por el servidor, que no está al alcance. Funcionará en cuanto vuelva.

device-host-failed = El juego no pudo iniciarse en este dispositivo. Conéctate a internet una vez y vuelve a intentarlo.
home-offline = Estás sin conexión, pero puedes jugar aquí.
needs-connection = Requiere conexión
friend-offline = Solo en línea
needs-server = Requiere servidor
needs-server-detail = Para jugar en dos dispositivos hace falta un servidor de Flipshift, y este sitio no tiene.
go-to-server = Ir al servidor
name-server = Indicar un servidor
name-other-server = Usar otro servidor
name-server-caption = La dirección de un servidor de Flipshift. Se abre su propia página, y tus partidas de aquí se quedan aquí.
guest-plays-here = Estás de visita en el equipo de un amigo. Para jugar juntos, pide una invitación.
continue-alone = A solas
starting-game = Preparando la partida…
game-gone = Esta partida ya no está
game-gone-detail = Se abandonó en otra pestaña, o el navegador no la guardó.
storage-forbidden = Este navegador no guarda nada. Al cerrar la página se pierden partidas y mazos.
storage-full = No queda espacio. Al cerrar la página se pierden jugadas y mazos nuevos.
storage-newer = Esta página es antigua y no guarda partidas ni mazos. Recárgala.
history-offline = Sin el servidor solo se ven las partidas de este dispositivo.
played-on-device = En un dispositivo
only-on-device = Solo en este dispositivo
handover-refused = Rechazado por el servidor
handover-refused-detail = Una partida así queda en el historial de este dispositivo, sin enlace.
held-title = ¿Enviarlos al servidor?
held-detail = El servidor ha olvidado a { $name }, quizá porque se pidió borrar sus datos. Este dispositivo aún tiene esto de antes, y solo lo envía si aceptas.
held-games = Partidas: { $count }
held-decks = Mazos: { $count }
held-keep = Dejar solo en este dispositivo
held-send = Enviar al servidor

backup-title = Copia de seguridad
backup-detail = Un archivo guarda a las personas de este dispositivo, con las partidas y los mazos que hay en él. No inicia sesión en el servidor.
backup-detail-static = Las partidas y los mazos de todos solo están en este navegador. Un archivo los protege o los lleva a otro dispositivo.
backup-save = Guardar en un archivo
backup-saving = Creando el archivo…
backup-saved = Copia guardada
backup-not-saved = No se guardó
backup-restore = Restaurar un archivo
backup-restoring = Leyendo el archivo…
backup-one-file = Restaura un archivo cada vez
backup-not-restored = No se restauró
backup-too-large = Este archivo pasa de { $most } MiB, y ninguna copia es tan grande.
backup-other-file = No es una copia de Flipshift. El nombre de una copia termina en «.backup».
backup-newer = Esta copia es de un Flipshift más nuevo. Recarga la página e inténtalo otra vez.
backup-cut-short = Falta el final de este archivo. Cópialo otra vez o guarda uno nuevo.
backup-damaged = Este archivo está dañado, en la parte «{ $part }».
backup-no-people = La lista de personas de este archivo está dañada, así que no se añadió a nadie.
backup-added = Añadido del archivo
backup-people = Personas: { $names }
backup-games = Partidas: { $count }
backup-decks = Mazos: { $count }
backup-nothing-new = Nada nuevo
backup-all-here = Este dispositivo ya tiene todas las personas, partidas y mazos del archivo.
backup-borrowed = El archivo incluiría también las partidas y los mazos de { $name }, que usa este dispositivo de prestado. Cierra antes su sesión.
two-backs = Dos reversos
rules-two-backs = Las preguntas y las respuestas tienen reversos distintos. Destapa una de cada.
hint-two-backs = Destapa una carta de cada reverso. Si van juntas, la pareja es tuya.
ready-decks = Mazos listos
ready-language = Idioma de las cartas
ready-level = Elige uno

recorder-title = Grabar un sonido
recorder-start = Grabar
recorder-stop = Parar
recorder-listen = Escuchar
recorder-again = Repetir
recorder-keep = Conservar
recorder-file = Elegir un archivo de sonido
recorder-ready = Pulsa el botón y habla, hasta { $seconds } s.
recorder-opening = Si se te pide, permite el micrófono.
recorder-left = Habla ahora. Segundos restantes: { $seconds }
recorder-done = Grabado. Consérvalo si te gusta.
microphone-insecure = Los navegadores solo permiten el micrófono en direcciones que empiezan por https. Graba con otra aplicación y elige aquí el archivo.
microphone-missing = No se encontró ningún micrófono. Conecta uno o elige un archivo.
microphone-refused = El micrófono no está permitido. Permítelo en los ajustes del navegador para este sitio o elige un archivo.
microphone-failed = No se pudo grabar. Puede que otra aplicación use el micrófono. Reinténtalo o elige un archivo.
microphone-silent = No se oyó nada. Comprueba que el micrófono esté encendido y permitido, y reinténtalo.

reason-name_blank = El nombre necesita al menos un carácter visible.
reason-name_too_long = El nombre puede tener hasta { $most } caracteres.
reason-name_control = El nombre no puede tener caracteres de control ni de cambio de dirección.
reason-line_blank = El mensaje necesita al menos un carácter visible.
reason-line_too_long = El mensaje puede tener hasta { $most } caracteres.
reason-line_control = El mensaje debe ser de una línea, sin caracteres de control ni de cambio de dirección.
reason-title_too_long = El título puede tener hasta { $most } caracteres.
reason-code_length = Un código de sala tiene 6 letras y cifras, como K7QF2M.
reason-code_character = Los códigos de sala nunca llevan «{ $character }». Revisa el código.
reason-code_of_challenge = Ese código es de un reto, no de una sala.
reason-no_invitation = Pega el enlace que te enviaron o escribe el código de la sala.
reason-link_without_room = Ese enlace no indica ninguna sala. Una invitación termina en un código, como /r/K7QF2M.
reason-not_an_address = Eso no es una dirección de servidor. Debe ser algo como 192.168.1.20:7420 o https://example.org.
reason-address_scheme = La dirección de un servidor empieza por http, https, ws o wss, no por { $scheme }.
reason-bad_setting = Este servidor no admite ese valor para el ajuste «{ $setting }».

reason-no_seat = No tienes asiento. Primero crea una sala o únete a una.
reason-seat_gone = Ya no tienes asiento en esa sala.
reason-barred = El anfitrión te expulsó de esta sala.
reason-too_many_changes = Estás haciendo cambios demasiado rápido en esta sala. Espera un momento.
reason-too_many_newcomers = Está entrando demasiada gente a la vez en esta sala. Espera un momento.
reason-replaced = Este asiento está abierto ahora en otra ventana.
reason-too_many_watchers = Ya hay { $count } personas mirando.
reason-not_host = { $wish ->
    [start] Solo { $name }, que dirige la sala, puede empezar la partida.
    [configure] Solo { $name }, que dirige la sala, puede cambiar los ajustes.
    [add_bot] Solo { $name }, que dirige la sala, puede añadir un bot.
    [remove] Solo { $name }, que dirige la sala, puede expulsar a alguien.
    [readmit] Solo { $name }, que dirige la sala, puede readmitir a alguien.
   *[options] Solo { $name }, que dirige la sala, puede cambiar sus opciones.
  }
reason-stale = Esa jugada llegó demasiado tarde.
reason-stale_undo = Ya era tarde para deshacer esa jugada.
reason-keys_lost = Se perdió la conexión, así que tus últimas jugadas no se hicieron.
reason-unconfirmed = Se perdió la conexión, así que puede que lo último que pediste no llegara.
reason-earlier_round = Eso era para la partida anterior.
reason-seats_offline = Alguien con asiento está sin conexión. Pide ese asiento si es tuyo o únete como alguien nuevo.
reason-seat_moved = Puedes seguir jugando en el otro dispositivo.
reason-owner_decides = Mientras un asiento tiene conexión, solo quien lo ocupa puede cederlo.
reason-match_only = Esta sala es solo para la partida rápida que la creó.
reason-no_game = No hay ninguna partida en curso.
reason-not_your_turn = Le toca a { $name }.
reason-deck_gone = Ese mazo no está en este servidor. Puede que se haya cambiado o eliminado; vuelve a elegir las cartas.
reason-deck_too_small = Sin repetir cartas, ese mazo alcanza para un tablero de { $most } parejas como máximo.
reason-chat_outsider = Solo los jugadores y el público pueden chatear.
reason-chat_off_in_room = El anfitrión desactivó el chat.
reason-chat_off_on_server = El chat está desactivado en este servidor.
reason-chat_too_fast = Estás escribiendo demasiado rápido. Espera un momento.
reason-spectators_chat_too_fast = El público está enviando demasiados mensajes. Espera un momento.
reason-game_over = La partida terminó.
reason-revealing = Espera a que se hayan visto las dos cartas.
reason-not_revealing = No se está mostrando ninguna carta.
reason-looking = Espera a que todos hayan visto las cartas.
reason-flip_wanted = Ahora destapa una carta.
reason-shift_wanted = Ahora desliza el tablero.
reason-no_card = Ahí no hay ninguna carta.
reason-already_up = Esa carta ya está boca arriba.
reason-nothing_moves = Nada puede moverse hacia ese lado.
reason-already_out = Ese asiento ya está fuera de la partida.
reason-undo_off = En esta partida no se pueden deshacer jugadas.
reason-nothing_to_undo = No hay ninguna jugada que deshacer.
reason-not_locked = Todavía se puede mover alguna ficha.
reason-started = La partida ya empezó.
reason-seats_taken = Todos los asientos están ocupados.
reason-rematch_wanted = La próxima partida empezará cuando todos pidan la revancha.
reason-nothing_to_rematch = Solo hay revancha después de terminar una partida.
reason-asked_already = Ya pediste la revancha.
reason-settings_in_use = Los ajustes no se pueden cambiar durante una partida.
reason-seat_in_use = Eso dejaría a { $name } sin asiento.
reason-still_playing = Durante una partida, solo se puede quitar a quien esté ausente.
reason-own_seat = Para dejar tu asiento, sal de la sala.
reason-free_seat = Nadie ocupa ese asiento.
reason-not_absent = Un bot solo puede sustituir a quien esté ausente.
reason-stood_in_for = Ya hay un bot jugando por { $name }.
reason-seated_already = Ya tienes un asiento en esta sala. Únete a ella.
reason-no_claim = Nadie está pidiendo ese asiento.
reason-agreed_already = La sala ya aceptó. El asiento cambiará de manos en un momento.
reason-not_barred = Nadie con ese nombre tiene prohibida la entrada a esta sala.
reason-watching_off = El anfitrión no permite público.
reason-no_lobby = Este servidor no tiene lista de salas ni partidas rápidas.
reason-private_attempt = Es el intento de otra persona en un reto, y nadie más puede unirse ni mirar.
reason-one_attempt = Un reto se juega una sola vez, a solas y tal como se creó.
reason-owner_online = Quien ocupa ese asiento está en línea.
reason-nobody_to_agree = No hay nadie en la sala que pueda aceptar. Pídelo otra vez cuando vuelva alguien.
reason-claim_contested = Ya hay otra persona pidiendo ese asiento.
reason-not_agreed = La sala no aceptó.
reason-owner_back = Quien ocupaba el asiento ya volvió.
reason-seat_given_up = Quien tenía ese asiento lo dejó.
reason-asked_elsewhere = Volviste a pedirlo desde otra ventana.

reason-wrong_seed = La semilla no coincide con el compromiso.
reason-commitment_changed = El compromiso cambió durante la partida.
reason-wrong_card = La carta repartida en la casilla { $cell } no corresponde a la semilla.
reason-wrong_opening = Las fichas iniciales no corresponden a la semilla.
reason-wrong_tile = La ficha { $number } de la partida no corresponde a la semilla.

reason-unsupported_protocol = Este servidor es para otra versión de Flipshift.
reason-no_such_room = La sala { $room } no existe en este servidor. Revisa el código; puede que haya caducado.
reason-storage = El servidor no puede usar su almacenamiento ahora. No se ha perdido nada; vuelve a intentarlo.
reason-room_moving = La sala se está trasladando a otro servidor. No se ha perdido nada; vuelve a intentarlo.
reason-no_free_code = No se encontró ningún código de sala libre. Vuelve a intentarlo.
reason-too_many_rooms = En este servidor no caben más salas abiertas. Inténtalo más tarde.
reason-too_many_messages = Más despacio: como máximo, { $most } mensajes por segundo.
reason-quota_spent = { $quota ->
    [players] Demasiados jugadores nuevos desde tu dirección. Inténtalo en un minuto.
    [rooms] Demasiadas salas nuevas desde tu dirección. Inténtalo en un minuto.
    [codes] Demasiados códigos o claves incorrectos desde tu dirección. Inténtalo en un minuto.
    [records] Demasiadas solicitudes de registros desde tu dirección. Inténtalo en un minuto.
    [files] Demasiados archivos para mazos desde tu dirección. Inténtalo en un minuto.
   *[games] Demasiadas partidas nuevas desde tu dirección. Inténtalo en un minuto.
  }
reason-nobody_waiting = Nadie está esperando ese juego.
reason-searching = Estás esperando una partida rápida. Cancélala primero.
reason-not_searching = No estás esperando ninguna partida.
reason-searching_elsewhere = Ahora estás buscando en otra ventana.
reason-server_too_old = Este servidor usa una versión de Flipshift demasiado antigua. Pide a quien lo administra que lo actualice.
reason-key_needed = Para crear una sala, un mazo o un reto en este servidor hace falta una clave. Pídesela a quien lo administra.
reason-wrong_key = Esa no es la clave de este servidor.
reason-unknown_token = Este servidor aún no te conoce. Regresa a la pantalla de inicio y vuelve a intentarlo.
reason-guest_starts_no_game = Este equipo es de otra persona, y solo ella puede empezar una partida. Pídele una invitación.
reason-guest_makes_no_deck = Este equipo es de otra persona, y solo ella puede crear un mazo.
reason-no_such_game = Este servidor no tiene ninguna partida terminada con ese identificador. Revisa el enlace.
reason-game_sealed = Esta partida es de un reto que sigue abierto. Su repetición se podrá ver cuando se cierre.
reason-too_many_steps = Esta partida tiene más de { $most } pasos, demasiados para una repetición.
reason-record_too_long = Esta partida es demasiado larga para reproducirla aquí. Su registro está en /api/games/{ $game }.
reason-records_busy = El servidor no tiene memoria para enviar más registros largos ahora. Inténtalo en un minuto.
reason-record_unreadable = El servidor no pudo reproducir esa partida. La causa está en su registro de errores.
reason-no_such_challenge = Este servidor no tiene ningún reto con ese código. Revisa el enlace; puede que el reto haya caducado.
reason-not_challenge_owner = Solo quien creó este reto puede hacer eso.
reason-challenge_closed = Este reto ya se cerró.
reason-not_that_date = Ahora no es esa fecha en ningún lugar. Revisa el reloj de este dispositivo.
reason-challenge_full = Este reto está lleno: admite { $most } participantes.
reason-no_such_entrant = Este reto no tiene ningún participante con ese número.
reason-attempt_gone = Ya usaste tu intento y su sala caducó. Tu resultado está en la clasificación.
reason-decks_off = Los mazos están desactivados en este servidor.
reason-decks_busy = El servidor no tiene memoria para transferir más mazos ahora. Inténtalo en un minuto.
reason-share_used = Tú o tu red ya usan todo lo que este servidor permite a la vez. Vuelve a intentarlo en un minuto.
reason-upload_too_slow = La subida se detuvo o fue demasiado lenta. Vuelve a intentarlo con una mejor conexión.
reason-no_such_deck = Este servidor no tiene ese mazo. Puede que se haya eliminado; revisa el enlace.
reason-not_deck_owner = Solo quien creó un mazo puede cambiarlo o eliminarlo.
reason-too_many_decks = Tienes { $count } mazos, el máximo por jugador en este servidor. Elimina uno primero.
reason-deck_space_used_up = Se agotaron los { $most } MiB que este servidor tiene para mazos. Avisa a quien lo administra.
reason-player_deck_space = Este servidor guarda hasta { $most } MiB de mazos por jugador. Elimina uno primero.
reason-address_deck_space = Este servidor guarda hasta { $most } MiB de mazos de una misma red. Elimina uno o avisa a quien lo administra.
reason-deck_changed = Este mazo se guardó desde otro lugar después de empezar este cambio.

reason-in_file = { $file }: { $cause }
reason-left_out = Se omitió { $file }. { $cause }
reason-no_pairs = No contiene ninguna pareja. { $cause }
reason-add_something = Añade palabras o imágenes.
reason-more_notes = { $count ->
    [one] Hay { $count } aviso más que no se muestra.
   *[other] Hay { $count } avisos más que no se muestran.
  }
reason-file_unreadable = El servidor no pudo leer ese archivo. La causa está en su registro de errores.
reason-file_empty = Está vacío.
reason-file_heic = Es una foto HEIC. Añádela desde Safari, que la convierte, o guárdala antes como JPEG. Un iPhone toma fotos JPEG si eliges «Más compatible» como formato de la cámara.
reason-file_document = Es un documento, un libro en un formato antiguo o uno con contraseña. Guárdalo sin contraseña como .xlsx u .ods, o copia sus palabras y pégalas.
reason-file_anki_package = Es un paquete de Anki. En Anki, expórtalo como «Notas en texto plano».
reason-file_other_archive = Es un archivo ZIP con varias listas, o sin nada para un mazo. Descomprímelo y añade los archivos que contiene.
reason-file_other_h5p = Es un archivo H5P de tipo { $kind }, y solo se puede leer el tipo Memory Game.
reason-file_unknown = No es una imagen JPEG, PNG, WebP o GIF, ni un sonido WAV, MP3, M4A u Ogg, ni una lista en texto plano, ni un libro de cálculo, ni un Memory Game de H5P, ni un mazo exportado.
reason-file_other_picture = Es una imagen en formato { $format }, que no se puede leer. Guárdala antes como JPEG o PNG.
reason-picture_damaged = La imagen está dañada o es de un tipo que no se puede leer ({ $detail }).
reason-archive_damaged = El archivo comprimido está dañado ({ $detail }).
reason-export_damaged = No se puede leer el archivo del mazo ({ $detail }).
reason-not_utf8 = La línea { $line } no es texto UTF-8. Añade el propio libro (.xlsx u .ods), guarda la lista como CSV UTF-8, o copia sus celdas y pégalas.
reason-no_such_column = La columna { $column } no existe: la lista tiene { $count }.
reason-no_such_sheet = La hoja { $sheet } no existe: el libro tiene { $count }.
reason-too_many_pixels = Tiene { $width } × { $height } píxeles, y el límite es de 50 megapíxeles. Reduce primero su tamaño.
reason-too_much_memory = Harían falta más de { $most } MiB para leerlo. Reduce primero su tamaño.
reason-too_many_pixels_together = Sus imágenes suman más de { $most } megapíxeles. Redúcelas primero.
reason-unpacks_too_large = Descomprimido ocupa más de { $most } MiB.
reason-too_many_entries = Contiene más de { $most } archivos.
reason-file_too_large = Ocupa más de { $most } MiB, el límite para ese tipo de archivo.
reason-too_many_rows = Tiene muchas más filas o partes que las 1000 parejas que caben en un mazo. Divídelo en varios mazos.
reason-too_many_pairs = Serían { $count } parejas, y en un mazo caben 1000. Repártelas en varios mazos.
reason-too_many_picture_pairs = Serían { $count } parejas con imágenes, y en un mazo caben 100. Repártelas en varios mazos.
reason-pair_bad_picture = La pareja { $number } se omitió por su imagen. { $cause }
reason-pair_empty_side = La pareja { $number } tiene un lado vacío y se omitió.
reason-pair_too_long = La pareja { $number } tiene más de 500 caracteres en un lado y se omitió.
reason-card_without_picture = La carta { $number } no tiene imagen y se omitió.
reason-media_left_out = Se omitieron las imágenes y los sonidos de la lista.
reason-row_title = La fila { $number } («{ $text }») se tomó como título y se omitió.
reason-row_header = La fila { $number } («{ $text }») se tomó como encabezado y se omitió.
reason-row_maybe_header = La fila { $number } («{ $text }») se conservó como pareja, aunque podría ser un encabezado.
reason-row_maybe_pair = La fila { $number } («{ $text }») podría ser una pareja, aunque parece un encabezado.
reason-row_open_quote = La fila { $number } («{ $text }») tiene unas comillas sin cerrar y se omitió.
reason-row_empty = La fila { $number } («{ $text }») no tiene nada en las columnas elegidas y se omitió.
reason-row_too_long = La fila { $number } («{ $text }») tiene más de 500 caracteres en un lado y se omitió.
reason-row_lacks_column = La fila { $number } («{ $text }») no tiene nada en la columna { $column } y se omitió.
reason-which_columns = Las cartas pueden salir de dos cualesquiera de estas columnas: { $columns }.
reason-which_reading = La lista se puede leer de más de una manera.
reason-which_sheet = El libro tiene varias hojas, y se leyó «{ $sheet }».
reason-columns_unused = Estas columnas no forman cartas propias: { $columns }.
reason-row_split_once = La fila { $number } («{ $text }») tiene más de un separador ({ $separator }). Todo lo que sigue al primero es su segundo lado.
reason-row_extra_separator = La fila { $number } («{ $text }») tiene un separador ({ $separator }) más que las otras y se omitió.
reason-which_separator = Se usó «{ $used }» como separador, aunque también serviría «{ $other }».
reason-separator = { $name ->
    [tab] tabulación
    [semicolon] punto y coma
    [comma] coma
    [bar] barra vertical
    [equals] signo igual
    [dash] guion
    [colon] dos puntos
    [mixed] signo variable
    [other] separador
   *[none] ninguno
  }

reason-relay_unreachable = No se puede conectar con el puente { $relay }: { $detail }.
reason-relay_not_found = No se encuentra el puente { $relay }. Puede que este equipo no tenga conexión.
reason-relay_slow = El puente { $relay } no respondió a tiempo.
reason-relay_garbled = El puente { $relay } no usa SSH como debería: { $detail }.
reason-relay_lost = Se perdió la conexión con el puente { $relay }.
reason-relay_wrong_key = El puente { $relay } mostró una clave incorrecta, así que algo podría estar suplantándolo. Se esperaba { $expected }, pero llegó { $key }.
reason-relay_unknown_key = El puente { $relay } mostró la clave { $key }. Si esa es su clave, indícala con --relay-key.
reason-relay_login_refused = El puente { $relay } rechazó el usuario { $user }. Añade "{ $key }" a sus claves autorizadas.
reason-relay_port_refused = El puente { $relay } no aceptó redirigir el puerto { $port }. Puede que esté ocupado o que la clave "{ $key }" no tenga permiso.
reason-relay_no_address = El puente { $relay } no dio una dirección válida. Si la conoces, indícala con --public-url.
reason-relay_odd_address = El puente { $relay } no dio una dirección válida y respondió «{ $detail }». Si la conoces, indícala con --public-url.
reason-relay_leads_elsewhere = El puente { $relay } está conectado, pero { $url } no lleva hasta aquí: { $detail }.
reason-relay_key_file = No se puede usar la clave para el puente, { $file }: { $detail }.
reason-no_router = Este equipo no está en una red con router.
reason-router_silent = El router no responde a UPnP, NAT-PMP ni PCP. Puede que estén desactivados en sus ajustes.
reason-router_refused = El router no aceptó abrir un puerto: { $detail }.
reason-router_not_public = El router no tiene dirección pública, así que no se puede llegar a sus puertos desde internet. A un puente, sí.
reason-router_private_address = El router no tiene dirección pública (tiene { $address }), así que no se puede llegar a sus puertos desde internet. A un puente, sí.
reason-router_moved = El router tiene una nueva dirección externa, así que el enlace cambia.
reason-cannot_listen_for_router = Este equipo no puede recibir conexiones del router: { $detail }.

face-fox = Zorro
face-turtle = Tortuga
face-butterfly = Mariposa
face-octopus = Pulpo
face-owl = Búho
face-elephant = Elefante
face-bee = Abeja
face-whale = Ballena
face-giraffe = Jirafa
face-frog = Rana
face-crab = Cangrejo
face-penguin = Pingüino
face-snail = Caracol
face-lion = León
face-flamingo = Flamenco
face-fish = Pez
face-hedgehog = Erizo
face-panda = Panda
face-snake = Serpiente
face-rooster = Gallo
face-camel = Camello
face-ladybird = Mariquita
face-unicorn = Unicornio
face-crocodile = Cocodrilo
face-rabbit = Conejo
face-parrot = Loro
face-bat = Murciélago
face-pig = Cerdo
face-dinosaur = Dinosaurio
face-dolphin = Delfín
face-zebra = Cebra
face-peacock = Pavo real
face-monkey = Mono
face-lobster = Langosta
face-sheep = Oveja
face-duck = Pato
face-cat = Gato
face-kangaroo = Canguro
face-caterpillar = Oruga
face-shark = Tiburón
face-cow = Vaca
face-sloth = Perezoso
face-swan = Cisne
face-horse = Caballo
face-dog = Perro
face-squid = Calamar
face-skunk = Zorrillo
face-koala = Koala
face-squirrel = Ardilla
face-rhino = Rinoceronte
face-apple = Manzana
face-banana = Plátano
face-grapes = Uvas
face-pizza = Pizza
face-carrot = Zanahoria
face-doughnut = Rosquilla
face-broccoli = Brócoli
face-ice-cream = Helado
face-watermelon = Sandía
face-pretzel = Pretzel
face-pineapple = Piña
face-burger = Hamburguesa
face-cherries = Cerezas
face-cheese = Queso
face-avocado = Aguacate
face-cupcake = Pastelito
face-corn = Maíz
face-sushi = Sushi
face-strawberry = Fresa
face-croissant = Cruasán
face-aubergine = Berenjena
face-popcorn = Palomitas
face-kiwi = Kiwi
face-taco = Taco
face-lollipop = Piruleta
face-mushroom = Hongo
face-lemon = Limón
face-fried-egg = Huevo frito
face-chilli = Chile
face-cake = Pastel
face-coconut = Coco
face-fries = Papas fritas
face-pear = Pera
face-chocolate = Chocolate
face-baguette = Pan
face-coffee = Café
face-shrimp = Camarón
face-pancakes = Panqueques
face-peanuts = Cacahuetes
face-sweet = Caramelo
face-noodles = Fideos
face-hot-dog = Hot dog
face-honey = Miel
face-cucumber = Pepino
face-cookie = Galleta
face-juice = Jugo
face-drumstick = Muslo de pollo
face-onion = Cebolla
face-rice-ball = Bola de arroz
face-bacon = Tocino
face-rocket = Cohete
face-guitar = Guitarra
face-football = Pelota
face-rainbow = Arcoíris
face-key = Llave
face-sailing-boat = Barco
face-balloon = Globo
face-crown = Corona
face-bicycle = Bicicleta
face-cactus = Cactus
face-alarm-clock = Despertador
face-present = Regalo
face-helicopter = Helicóptero
face-diamond = Diamante
face-sunflower = Girasol
face-drum = Tambor
face-anchor = Ancla
face-castle = Castillo
face-light-bulb = Bombilla
face-train = Tren
face-palette = Pinturas
face-umbrella = Paraguas
face-teddy-bear = Osito de peluche
face-telescope = Telescopio
face-tractor = Tractor
face-star = Estrella
face-trumpet = Trompeta
face-magnet = Imán
face-tent = Tienda de campaña
face-camera = Cámara
face-kite = Cometa
face-bell = Campana
face-fire-engine = Camión de bomberos
face-moon = Luna
face-die = Dado
face-scissors = Tijeras
face-volcano = Volcán
face-glasses = Gafas
face-flying-saucer = Platillo volador
face-clover = Trébol
face-top-hat = Sombrero
face-pencil = Lápiz
face-big-wheel = Rueda de la fortuna
face-puzzle-piece = Rompecabezas
face-fire = Fuego
face-aeroplane = Avión
face-hourglass = Reloj de arena
face-palm-tree = Palmera
face-hammer = Martillo
face-robot = Robot
face-lookalike = { $top ->
    [horns] Cuernos
    [antennae] Antenas
    [crown] Corona
    [ears] Orejas
   *[leaves] Hojas
  }, { $eyes ->
    [single] un ojo
    [pair] dos ojos
    [triple] tres ojos
    [glasses] gafas de sol
   *[closed] ojos cerrados
  } y { $mouth ->
    [fangs] colmillos
   *[tongue] lengua
  }
reason-borrowed = Este dispositivo es prestado y no puede hacer eso. Usa uno de los tuyos.
reason-no_pair_request = Ningún dispositivo espera una respuesta.
reason-too_many_devices = Un jugador puede tener como máximo { $most } dispositivos. Quita uno primero.
reason-signed_out = Este dispositivo ya no juega aquí como esa persona.
reason-secret_mistyped = Deberían ser { $length } letras y cifras. Revísalo de nuevo.
reason-pair_refused = El código es incorrecto, ya se usó o caducó, o el otro dispositivo dijo que no. Pide allí uno nuevo.
reason-wrong_recovery_key = Este servidor no conoce esa clave de recuperación. Revisa la clave y la dirección del servidor.
reason-no_such_device = Ese dispositivo ya se quitó.
reason-no_such_friend = No se puede contactar con esa persona desde aquí. Envíale un enlace.
reason-bad_action = La acción { $number } de esta partida va contra las reglas o está fuera de orden.
reason-game_unfinished = Esta partida no ha terminado. Solo se puede enviar al servidor una partida terminada.
reason-game_in_future = Esta partida termina en el futuro. Revisa el reloj de este dispositivo.
reason-game_of_challenge = Esta partida tiene las reglas o el reparto de un reto, así que no se puede enviar al servidor.
reason-unknown_rules = Esta partida usa la versión { $version } de las reglas, que este servidor no tiene.
reason-game_too_large = Esta partida ocupa más de { $most } MiB, demasiado para enviarla al servidor.
reason-deal_used = Este servidor ya tiene una partida con ese reparto.
reason-game_erased = Esta partida se borró del servidor y no se puede volver a enviar.
reason-deck_deleted = Este mazo se ha eliminado.
reason-no_such_deck_code = Este servidor no tiene ningún mazo con ese código. Revisa el código; puede que el mazo se haya eliminado.
reason-file_other_sound = Es un sonido en formato { $format }, que no se puede leer. Guárdalo antes como MP3, M4A o WAV, o grábalo aquí.
reason-not_sound = No es un sonido. Una grabación es un archivo WAV, MP3, M4A u Ogg.
reason-not_media = No es una imagen ni un sonido en un formato que se pueda leer.
reason-sound_cut_short = El sonido está cortado. Vuelve a copiar o guardar el archivo.
reason-sound_silent = No se oye nada. Revisa el micrófono y vuelve a grabar.
reason-sound_damaged = El sonido está dañado o es de un tipo que no se puede leer ({ $detail }).
reason-sound_too_long = Dura más de { $most } segundos, el límite para una grabación. Acórtala antes.
reason-sound_too_large = Ocupa más de { $most } MiB, y una grabación dura 10 segundos como máximo. Acórtala antes.
reason-too_much_sound = Las grabaciones duran más de { $most } minutos en total. Repártelas en varios mazos.
reason-too_many_sound_pairs = Serían { $count } parejas con sonido, y en un mazo caben 100. Repártelas en varios mazos.
reason-sound_left_out = Se omitió un sonido de la pareja { $number }. { $cause }
reason-no_side_for_file = Ninguna cara con ese texto lo necesita, así que forma su propia pareja.
reason-sides_alike = Para usar dos reversos, las dos cartas de cada pareja del mazo deben ser distintas.
reason-same_side = Ahora destapa una carta con el otro reverso.

## Practice and homework

practice = Práctica
practise = Practicar
pairs-known = { $known } de { $pairs } aprendidas
pairs-due = { $count ->
    [one] { $count } pareja por repasar
   *[other] { $count } parejas por repasar
  }
pairs-learning = En curso: { $count }
pairs-new = Nuevas: { $count }
pair-known = aprendida
pair-learning = en curso
days-practised-lately = { $count ->
    [one] { $count } día de práctica en dos semanas
   *[other] { $count } días de práctica en dos semanas
  }
days-practised = { $count ->
    [one] { $count } día de práctica
   *[other] { $count } días de práctica
  }
come-back = { $days ->
    [1] Vuelve mañana. Una pareja está aprendida cuando la aciertas en dos días.
   *[other] Vuelve dentro de { $days } días.
  }
new-pairs-wait = Hay parejas nuevas esperando.
a-round = Una ronda dura unos tres minutos
round-step-meet = Mira unas parejas nuevas
round-step-play = Juega a Memoria con ellas
round-step-recall = Elige qué va con cada una
start-round = Empezar una ronda
another-round = Otra ronda
go-on-with-round = Seguir con la ronda
done-for-today = Listo por hoy
practise-more = Practicar más
pause-round = Pausar la ronda
remind-on-home = Recordármelo en Inicio
see-the-pairs = Ver todas las parejas
round-perfect = ¡Todo bien!
round-good = ¡Bien hecho!
round-hard = ¡Sigue así!
round-score = { $right } de { $asked } a la primera
round-deck-changed = El mazo ha cambiado, así que esta ronda ha terminado. Tus respuestas se conservan.
new-pair = Pareja nueva { $number } de { $count }
next-card = Siguiente
play-with-them = Jugar con ellas
recall-question = ¿Qué va con esto?
recall-right = ¡Correcto!
recall-wrong = No es esa
choice-right = La correcta
choice-wrong = Tu elección
answers-not-kept = No se ha guardado una respuesta. { $cause }
practice-is-due = Toca practicar
homework-is-due = Deberes de hoy
all-due = Para hoy
held-practice = Mazos practicados: { $count }
homework = Deberes
set-homework = Poner deberes
homework-pitch = El alumnado abre un enlace y practica «{ $deck }» unos minutos al día. Tiene { $pairs } parejas.
homework-lasts = Duración
homework-over = Fin
homework-last-day = Último día: { $date }
homework-until = Hasta el { $date }
homework-ended = Terminó el { $date }
homework-you-see = Lo que verás
homework-you-see-detail = De cada estudiante: cuántos días ha practicado, cuántas parejas sabe y su última visita. De la clase: las parejas que más se fallan. Los resultados se guardan un año.
homework-hosted-here = Se aloja en este equipo, así que solo se puede entrar y enviar respuestas mientras Flipshift esté abierto aquí.
homework-needs-server = Esto necesita el servidor, que ahora no responde. Seguirá en cuanto vuelva.
homework-set-by-you = Puestos por ti
fetching-homework = Cargando los deberes…
link-for-pupils = El enlace para tu clase
who-is-practising = ¿Quién practica?
teacher-sees = Tu docente ve tu nombre, qué días practicas este mazo, cuántas parejas sabes y cuáles falla la clase. Los demás no ven nada tuyo.
real-name = Tu nombre real
real-name-example = Como te conocen en clase
join-homework = Apuntarme
save-name = Guardar el nombre
leave-homework = Dejar los deberes
leave-homework-detail = Tu nombre y tus resultados salen de la lista de tu docente. Conservas lo que has aprendido.
homework-of = Deberes de { $name }
homework-change-name = Cambiar nombre
homework-someone-else = ¿Otra persona?
homework-over-detail = Ya es tarde para apuntarse, pero aún puedes practicar el mazo.
homework-deck-gone = Su mazo se ha eliminado, así que ya nadie puede practicarlo.
answers-sent = Tu docente tiene todas tus respuestas.
answers-sending = Enviando tus respuestas…
answers-wait = Tus respuestas se guardan en este dispositivo y se envían cuando abras Flipshift con conexión.
homework-change-date = Cambiar la fecha
save-date = Guardar la fecha
delete-homework = Eliminar los deberes
delete-homework-detail = Su enlace deja de funcionar, y los nombres y resultados se borran para siempre. Cada estudiante conserva lo aprendido.
delete-homework-now = Eliminar
pupils-practised = Han practicado { $begun } de { $count }
pupil-days = Días
pupil-known = Sabe
pupil-last-visit = Última vez
not-begun = Sin empezar
days-ago = { $days ->
    [0] Hoy
    [1] Ayer
   *[other] Hace { $days } días
  }
no-pupils = Aún no hay nadie. Cada estudiante aparece aquí al abrir el enlace y dar su nombre.
remove-pupil = Quitar
remove-pupil-detail = ¿Quitar a esta persona de los deberes? Su nombre y sus resultados se borran de aquí. Conserva lo aprendido y puede volver a apuntarse.
most-often-wrong = Las que más se fallan
both-sides = { $first } – { $second }
still-wrong = Fallos: { $times } · Aún no la saben: { $pupils }
play-hardest = Jugar las parejas más difíciles
hardest-of = Las más difíciles: { $title }
all-results = Todos los resultados
fetching-results = Cargando los resultados…
no-lessons = Aquí estarán los resultados de tus retos y deberes, con una fila por estudiante.
sheet-cut = Faltan las actividades más antiguas, porque la tabla está llena.
earlier-lessons = Actividades anteriores
later-lessons = Actividades posteriores
sheet-points = { $points } puntos
results-unfinished = Sin terminar
deck-use-homework = Deberes abiertos, que ya nadie podría practicar: { $count }
practice-not-here = Este mazo no se ha copiado a este dispositivo y no hay conexión con el servidor. Podrás practicar en cuanto la haya.
reason-deck_too_small_to_practise = Para practicar hace falta un mazo con dos parejas distintas.
reason-homework_date = El último día no puede haber pasado y debe caer en los próximos { $most } días. Si parece correcto, revisa la fecha del dispositivo.
reason-code_of_homework = Ese código es de unos deberes, no de una sala.
reason-homework_full = Estos deberes están llenos: admiten { $most } estudiantes.
reason-not_teacher = Solo quien puso estos deberes puede hacer eso.
reason-homework_closed = Estos deberes han terminado.
reason-no_such_homework = Este servidor no tiene deberes con ese código. Revisa el enlace; puede que se hayan eliminado.
reason-too_much_practice = No caben más respuestas: los límites son 50 000 por mazo, 200 000 en total y 1000 mazos.
reason-too_many_answers = Han llegado demasiadas respuestas desde tu red en la última hora. Las tuyas se enviarán más tarde.
