### Made by a model, and not yet read by a native speaker.

language-name = Português (Brasil)
number-group = { "." }
number-decimal = { "," }
date = { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
  } de { $year }
list-middle = { $first }, { $second }
list-end = { $first } e { $second }
sentence = { $text }.
sentences = { $first } { $second }
labelled = { $label }: { $value }
suggested-names = Lontra Valente, Raposa Esperta, Coruja Veloz, Panda Sortudo, Coala Alegre, Lince Radiante, Sabiá Cantor, Foca Ousada, Lebre Tranquila, Tucano Curioso, Arara Risonha, Lhama Ágil, Onça Valente, Coala Esperto, Lince Veloz, Tatu Sortudo, Foca Alegre, Capivara Serena, Mico Divertido, Quati Ousado, Lhama Tranquila, Lontra Curiosa, Boto Risonho, Coruja Sabida, Jabuti Valente, Golfinho Esperto, Lebre Veloz, Joaninha Sortuda, Tucano Alegre, Arara Radiante, Capivara Feliz, Raposa Ousada, Tamanduá Gentil, Panda Curioso, Pinguim Elegante, Sagui Ágil

page-loading = Carregando o jogo…
page-invited-memory = { $name } convidou você para o Jogo da Memória.
page-invited-shift = { $name } convidou você para jogar Memória Móvel.
page-invited-2048 = { $name } convidou você para jogar 2048.
page-invited-other = { $name } convidou você para jogar Flipshift.
page-reload = Recarregar
page-too-old = Este navegador é antigo demais para o Flipshift. É preciso ter iOS ou Safari 16, Chrome 96, Firefox 102 ou mais recente.
page-crashed = O Flipshift travou. Seu jogo está salvo: recarregue para continuar.
page-graphics-reset = Os gráficos foram reiniciados. Recarregue para continuar; seu jogo está salvo.
page-no-webgl = O Flipshift usa WebGL2, que este navegador não tem ou desativou. Ative a aceleração de hardware ou abra este link em uma versão atual do Chrome, Firefox ou Safari.
page-failed = Não foi possível carregar o jogo: { $cause }. Recarregue para tentar de novo.

pairs = { $pairs ->
    [0] { $pairs } pares
    [one] { $pairs } par
   *[other] { $pairs } pares
  }
points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
  }
turns = { $turns ->
    [0] { $turns } jogadas
    [one] { $turns } jogada
   *[other] { $turns } jogadas
  }
moves = { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }
wins = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
  }
ties = { $ties ->
    [one] { $ties } empate
   *[other] { $ties } empates
  }
days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
  }
hours = { $count ->
    [0] { $count } horas
    [one] { $count } hora
   *[other] { $count } horas
  }
minutes = { $count ->
    [0] { $count } minutos
    [one] { $count } minuto
   *[other] { $count } minutos
  }
minutes-short = { $count } min
seconds-short = { $count } s
percent = { $count }%
just-now = agora mesmo
ago = { $unit ->
    [day] há { days }
    [hour] há { hours }
   *[minute] há { minutes }
  }

back = Voltar
close = Fechar
cancel = Cancelar
done = Pronto
save = Salvar
add = Incluir
change = Mudar
start = Começar
home = Início
try-again = Tentar de novo
got-it = Entendi
off = Não
on = Sim
you = Você
a-player = Alguém
name = Nome
your-name = Seu nome
title = Título
key = Chave
reload = Recarregar
step-less = { $label }: menos
step-more = { $label }: mais
step-previous = { $label }: anterior
step-next = { $label }: próximo
window-title = { $news } - Flipshift
former-player = Ex-jogador
rows-earlier = Linhas anteriores
rows-later = Mais linhas

memory = Memória
shift-memory = Memória Móvel
newer-game = Um jogo mais novo
pitch-memory = Vire duas cartas por vez e encontre os pares.
pitch-shift = Um jogo da memória diferente: errou, tem que deslizar as cartas escondidas.
pitch-2048 = Deslize as peças e junte as iguais para formar números maiores.
pitch-newer = Este jogo é mais novo que esta versão do Flipshift.
hint-memory = Vire duas cartas. Se formarem um par, ele é seu; se não, lembre onde estão.
hint-shift = Encontre os pares. Ao errar, você desliza todas as cartas para um lado. Fique de olho!
hint-2048 = Deslize as peças com o dedo ou as setas. As iguais se juntam e dão pontos.
hint-newer = Atualize o Flipshift para jogar este jogo.
seconds-a-turn = { $count } s por jogada
rules = Regras
rules-cards = Vire duas cartas. Se combinarem, o par é seu. Se não, elas viram de volta.
rules-slide = Ao errar, você tem que deslizar o tabuleiro: cada carta vai até onde puder, virada para baixo. Aponte para uma direção, ou toque nela uma vez, para ver aonde elas iriam. Se nada puder se mover, não é preciso deslizar.
rules-cards-alone = Encontre todos os pares com o mínimo de jogadas.
rules-cards-again = Quem acerta joga de novo. No fim, vence quem tiver mais pares.
rules-cards-passing = A vez sempre passa. No fim, vence quem tiver mais pares.
rules-cards-challenge = Neste desafio, todos encontram as mesmas figuras na mesma ordem, onde quer que procurem. A meta é o que uma memória perfeita faria. O menor tempo desempata, e ele continua correndo se você sair.
rules-cards-keyboard = Teclado: setas ou WASD para mover, Enter ou Espaço para virar uma carta.
rules-tiles = Deslize todas as peças para um lado. Duas peças iguais que se encontram viram uma só, e você ganha o número dela em pontos. Depois, surge uma peça nova.
rules-tiles-challenge = Neste desafio, todos recebem as mesmas peças. Seu tempo corre desde o primeiro movimento, mesmo se você sair, e vence quem fizer mais pontos.
rules-tiles-alone = Chegue a 2048 e continue até nenhuma peça poder se mover.
rules-tiles-again = Vocês dividem um tabuleiro, e quem junta peças joga de novo. Quando nada mais se mover, vence quem tiver mais pontos.
rules-tiles-passing = Vocês dividem um tabuleiro e jogam um de cada vez. Quando nada mais se mover, vence quem tiver mais pontos.
rules-tiles-controls = Deslize o dedo ou use as setas, WASD ou os botões.
rules-clock = Você tem { $count } segundos por jogada. Estourar o tempo três vezes seguidas conta como desistência.
rules-look = { $count ->
    [one] No começo, todas as cartas ficam à mostra por { $count } segundo.
   *[other] No começo, todas as cartas ficam à mostra por { $count } segundos.
  }
rules-pairs-stay = Os pares encontrados ficam na mesa.
rules-together-par = Vocês são um time, e ninguém perde. A meta é o número de jogadas que uma memória perfeita faria.
rules-together-best = Vocês são um time, e ninguém perde. Tentem bater o próprio recorde.
rules-undo = Você pode desfazer até { $count } movimentos seguidos. O mesmo movimento traz de novo a mesma peça, e o jogo não vale recorde.
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Mestre
level-newer = Novo
bot-of-level = { $level ->
    [easy] Robô fácil
    [medium] Robô médio
    [hard] Robô difícil
    [expert] Robô mestre
   *[newer] Robô
  }
about-easy = Lembra de umas três cartas. Uma criança pode vencer.
about-medium = Esquece com o tempo e confunde cartas vizinhas.
about-hard = Não esquece nada e pensa um pouco à frente.
about-expert = Não esquece nada e calcula as chances.
rules-match = Quem vencer { $count } partidas primeiro leva a disputa. Empate não conta para ninguém.
rules-second-tap = Na tela de toque, um segundo toque no mesmo botão desliza as cartas. Arrastando o dedo, elas deslizam na hora.

tagline = Vire, combine e deslize com os amigos
play-a-friend = Jogar com amigo
join = Entrar
find-a-game = Buscar jogo
play-the-computer = Contra o computador
play-alone = Jogar solo
my-decks = Baralhos
challenge-a-friend = Desafiar um amigo
todays-deal = Jogo do dia
playing-as-label = Jogando como { $name }. Trocar de pessoa
history = Histórico
settings = Ajustes
only-invited = Você está visitando o computador de um amigo. Peça um convite para jogar.
continue = Continuar
continue-label = Continuar { $game }. { $company }
continue-attempt = Sua tentativa em um desafio
continue-room = Sala { $room }
continue-with = Com { $names }
home-borrowed = De visita
home-all-friends = Todos os amigos
home-play-again = Jogar de novo com { $name }
home-play-waiting = Jogar de novo com { $name }, que está esperando
home-waiting = Esperando você
home-friend-waits = { $name } está esperando você
home-unfinished = Partidas em aberto
home-key-offer = Proteja suas partidas com uma chave de recuperação
home-key-decline = Não, valeu

language = Idioma
language-of-device = Idioma do aparelho
language-by-model = As traduções foram feitas por IA e ainda não foram lidas por um falante nativo.
language-not-loaded = Não foi possível carregar esse idioma. Confira sua conexão.
language-loading = Carregando o idioma…
sound = Som
speak = Narrar cartas e jogadas
no-voice = Este aparelho não tem voz em { $language }.
online-voices = Usar vozes on-line
online-voices-note = Elas enviam as palavras das cartas e os nomes dos jogadores ao fabricante do navegador.
reduce-motion = Reduzir animações
show-hands = Mostrar onde cada um aponta
change-name = Mudar nome
change-language = Mudar idioma
server-for-rooms = Servidor de novas salas
change-server-for-rooms = Mudar o servidor de novas salas
network-may-create = Deixar esta rede criar salas aqui
network-may-create-note = Assim, qualquer pessoa em qualquer rede à qual este computador se conectar poderá criar salas e guardar baralhos nele. Os convites funcionam de todo modo.
this-computer = Este computador
your-router = Seu roteador
stop = Parar
friends-come-through = Amigos de longe entram via
friends-elsewhere = Amigos de longe
cannot-come-in = Não podem entrar
change-friends-elsewhere = Mudar acesso de amigos de longe
credits = Imagens: Twemoji, do Twitter e colaboradores, CC BY 4.0. Fonte: Noto Sans, do Google, Apache 2.0.
server-caption = Crie salas neste servidor, ou deixe em branco para hospedar neste computador
settings-set-aside = Não foi possível ler seus ajustes, então eles foram deixados de lado.
crashed = A janela do Flipshift travou
crashed-hosting = Seus jogos estão salvos, e este computador continua hospedando. Recarregue para continuar; se fechar, eles ficam pausados para todos.
crashed-idle = Seus jogos estão salvos. Recarregue para continuar.
vibration = Vibração
look-title = Visual
look-of-device = Auto
look-night = Noite
look-felt = Feltro
look-wood = Madeira
pictures-title = Figuras das cartas
only-online-voice = Aqui só há voz on-line em { $language }. Você pode permitir nas configurações.

preset-little = Crianças
preset-classic = Clássico
preset-big = Grande
preset-whole-deck = Completo
preset-tight = Justo
size-classic = Normal
preset-roomy = Amplo
gentle-look = Espiar antes
gentle-stay = Pares ficam
gentle-together = Em time
gentle-head-start = Vantagem
head-start-other = A vantagem é de quem ocupar esse lugar.
head-start-for = A vantagem é de { $name }.
head-start-to = Vantagem para { $name }
head-start-amount = Vantagem de { $amount }
head-start-of = { $name } começa com { $amount }.
head-start-of-seat = Quem ocupar o lugar { $seat } começa com { $amount }.
seat-number = Lugar { $seat }
look-length = Espiar por
allow-undo = Pode desfazer
more-options = Mais opções
fewer-options = Menos opções
option-pairs = Pares
option-points = Pontos
option-reveal = Cartas à mostra
option-again-match = Acertou, joga de novo
option-again-merge = Juntou, joga de novo
option-board = Tabuleiro
option-clock = Tempo da vez
choose-the-game = Escolha o jogo
choose-next-game = Escolha o próximo jogo
too-few-seats = { $game } só tem { $most } lugares.
cards = Cartas
theme-animals = Animais
theme-food = Comida
theme-things = Coisas
deck-out-of-reach = Um baralho indisponível
a-deck = Um baralho
deck-gone-note = Esse baralho não existe mais, então você tem as imagens de sempre
decks-are-at-home = Para usar suas fotos e palavras, abra Baralhos, na tela inicial.
setup-computers = Computadores
match-none = Uma partida
match-length = Até { $count } vitórias
theme-lookalikes = Sósias

join-a-game = Entrar em um jogo
join-the-game = Entrar no jogo
invitation = Convite
link-or-code = Link ou código
paste = Colar
clipboard-no-invitation = Não há texto para colar. Copie o convite primeiro.
you-are-invited = Convite para você
invited-by = { $name } convidou você.
name-is-seen = Quem estiver na sala { $room } vai ver este nome. Fique com ele ou digite o seu.
asking-for-seat = Pedindo o lugar…
asking-for-seat-detail = Aceite no aparelho que está com o lugar. Se ele estiver offline, outra pessoa da sala pode aceitar, e leva até 15 segundos.
looking-for-opponent = Procurando adversário…
looking-for-opponent-detail = O jogo começa quando mais alguém quiser jogar.
computer-instead = Jogar contra o computador
entering-challenge = Entrando no desafio…
setting-up-room = Preparando a sala…
joining-room = Entrando em { $room }…
waiting-for-server = Esperando a resposta de { $url }.
quick-match = Jogo rápido
open-rooms = Salas abertas
no-open-rooms = Nenhuma sala por enquanto. As novas aparecem aqui sozinhas.
watch = Assistir
full = Cheia
seats-taken = { $players } de { $seats }
listed-room = { $action }: sala de { $name }. { $detail }
fetching-rooms = Buscando as salas abertas…
fetching-games = Buscando seus jogos…
fetching-game = Buscando o jogo…
fetching-decks = Buscando seus baralhos…
fetching-deck = Buscando o baralho…
fetching-challenge = Buscando o desafio…
server-ended = O servidor encerrou a conexão.

invite-a-friend = Convide um amigo
room-code = Código da sala { $code }
getting-link = Gerando o link…
trying-again = Tentando de novo…
show-qr = Mostrar o QR code
scan-to-join = Escaneie e entre
point-camera = Aponte a câmera do celular para entrar.
copy-link = Copiar link
share = Enviar
share-title = Vem jogar Flipshift comigo
invitation-copied = Convite copiado
link-copied = Link copiado
link-copied-computer = Link copiado. Ele só funciona neste computador.
link-copied-network = Link copiado. Ele funciona nesta rede.
copy-failed = Este aparelho não deixou copiar o link
reach-soon = Em instantes, ele vai funcionar para qualquer pessoa.
reach-computer = Este link só funciona neste computador.
reach-network = Este link funciona para amigos nesta rede.
reach-anyone = Qualquer pessoa com este link pode entrar.
through-relay = Ele passa por { $relay }.
through-router = Ele passa pelo seu roteador e pode não abrir em casa.
opens-in-app = Ele abre no app Flipshift.
stop-sharing = Fechar acesso
sharing-stopped = O compartilhamento parou
other-ways = Outras formas
friend-elsewhere = Amigo de longe?
choose-address = Escolher o endereço
address-in-link = Endereço no link
several-addresses = Este computador tem vários endereços. Se um amigo por perto não conseguir abrir o link, tente outro.
relay-pitch = Com um retransmissor, seu link abre em qualquer lugar, sem cadastro.
relay-notice-public = { $relay } é um retransmissor gratuito, mantido por um único voluntário. Ele vê o endereço deste computador e poderia ler os jogos e o chat, ou ocupar um lugar. Ele afirma que não grava o tráfego e que guarda os endereços por um dia.
relay-notice = Quem mantém o retransmissor { $relay } vê o endereço deste computador e poderia ler os jogos e o chat, ou ocupar um lugar.
relay-guests = Os convidados só acessam as salas e os replays que você enviar. O compartilhamento segue ativo nos próximos jogos, até você fechar o acesso.
agree-and-share = Aceitar e liberar
ask-router = Pedir ao roteador
ask-router-detail = Não há intermediários, mas nem todo roteador consegue. O link mostra o endereço de internet da sua casa e não é criptografado.
use-router = Usar o roteador
use-shared-server = Usar um servidor online
use-shared-server-detail = Qualquer pessoa pode rodar o flipshift-server na internet. Abra a página dele ou informe o endereço em Ajustes, e seus links funcionam em todo lugar.
forward-port = Redirecionar porta
forward-port-detail = Direcione a porta TCP { $port } para este computador, no roteador ou com um túnel seu.
forward-some-port-detail = Direcione a porta TCP dele para este computador, no roteador ou com um túnel seu.
public-address-caption = O endereço público que vai nos convites
use-this-address = Usar este endereço
ask-host = Pedir ao anfitrião
ask-host-detail = No app Flipshift, o anfitrião escolhe “Amigo de longe?” e recebe um link que abre em qualquer lugar. O flipshift-server faz isso com --share.

waiting-room = Sala de espera
leave-the-room = Sair da sala
room-options = Opções da sala
change-the-game = Mudar o jogo
seats = Lugares
players = Jogadores
same-device = Neste aparelho
add-player-here = Incluir jogador neste aparelho
another-player-here = Mais um jogador aqui
add-a-bot = Incluir robô
host = Anfitrião
on-this-device = Neste aparelho
offline = Offline
ready = A postos
remove-player = Remover { $name }
on-the-way = Alguém está chegando…
waiting-for-player = Esperando alguém…
start-alone = Começar solo
start-with = Começar com { $count } jogadores
waiting-for-host = Esperando { $name } começar.
starts-when-full = O jogo começa quando a sala encher.
option-watching = Permitir espectadores
option-chat = Permitir chat
option-listed = Listar em Salas abertas
removed = Removido(a)
let-back-in = Deixar voltar
let-player-back-in = Deixar { $name } voltar
take-a-seat = Pegar um lugar
watchers = { $count } assistindo
key-for-rooms = Chave de novas salas
key-caption = A chave dada por quem mantém este servidor
use-the-key = Usar a chave

menu = Menu
mute = Silenciar
unmute = Ativar o som
your-turn = Sua vez
turn-of = Vez de { $name }
slide-the-cards = Deslize as cartas
slides = { $name } desliza
look-now = Olhe e memorize!
turns-and-par = { turns } · meta { $par }
turns-and-best = { turns } · recorde { $best }
new-game = Novo jogo
undo = Desfazer
undo-allowed = Com desfazer
finish = Encerrar
see-result = Ver o resultado
back-to-game = Voltar ao jogo
finish-later = Terminar depois
give-up = Desistir
stop-watching = Parar de assistir
resign = Desistir
leave = Sair
stay = Ficar
time-runs-on = Depois da primeira jogada, seu tempo corre mesmo se você sair.
panel-label = { $name }: { $score }. { $state }
bot-stands-in = Robô no lugar
not-here-yet = Não chegou
seconds-left = { $count ->
    [one] Resta { $count } s
   *[other] Restam { $count } s
  }
best-score = Recorde { $score }
out-of-time = Tempo esgotado
left = Saiu
resigned = Desistiu
pairs-of = Pares de { $name }
the-card = A carta
picture-number = Imagem { $number }
pair-number = Par { $number }
place = linha { $row }, coluna { $column }
card-at = { $card }, { $place }
face-down = Virada para baixo
card-face-down = { $card }, carta virada para baixo
card-found = { $card }, par encontrado
missed-pair-at = Par perdido: { $card }, { $place }
points-at = { $name } aponta para { $place }
tile-row = Linha { $row }: { $tiles }
empty-cell = vazio
slide-towards = { $direction ->
    [left] Deslizar para a esquerda
    [right] Deslizar para a direita
    [up] Deslizar para cima
   *[down] Deslizar para baixo
  }
board-is-full = O tabuleiro está cheio, então quem erra ainda não desliza.
no-gaps-yet = Sem espaço para deslizar
deck-was-removed = O baralho deste jogo foi removido, então as imagens são outras
joined = { $name } entrou
has-left = { $name } saiu
reached-you = Você chegou a { $points }! O jogo continua.
reached = { $name } chegou a { $points }! O jogo continua.
exit-you = { $how ->
    [timed_out] Seu tempo acabou
    [removed] Removeram você
   *[resigned] Você desistiu
  }
exit = { $how ->
    [timed_out] { $name } estourou o tempo
    [removed] Removeram { $name }
   *[resigned] { $name } desistiu
  }
missed-turn = { $name } perdeu a vez
missed-turn-you = Você perdeu a vez
called-at-table = Nesta mesa, { $asked } é { $given }
has-no-seat = { $name } está sem lugar.
lost-seat = { $name } ficou sem lugar
game-is-over = O jogo acabou
in-a-row = { $count } seguidos!
tap-again = Toque de novo
sound-card = Som
tap-to-hear = Toque em qualquer lugar para ouvir as cartas
listen-again = Ouvir de novo
deck-needs-sound = Estas cartas precisam de som
deck-needs-sound-why = Algumas cartas só têm som, e o jogo está silenciado.

say-begins = Começa o jogo: { $game }.
say-pair-you = Você achou um par.
say-pair = { $name } achou um par.
say-no-match = Não é um par.
say-no-match-full = Não é um par. O tabuleiro está cheio, então nada desliza.
say-blocked = { $direction ->
    [left] Nada pode deslizar para a esquerda.
    [right] Nada pode deslizar para a direita.
    [up] Nada pode deslizar para cima.
   *[down] Nada pode deslizar para baixo.
  }
say-slid-you = { $direction ->
    [left] Você deslizou para a esquerda.
    [right] Você deslizou para a direita.
    [up] Você deslizou para cima.
   *[down] Você deslizou para baixo.
  }
say-slid = { $direction ->
    [left] { $name } deslizou para a esquerda.
    [right] { $name } deslizou para a direita.
    [up] { $name } deslizou para cima.
   *[down] { $name } deslizou para baixo.
  }
say-made = Formou { $points }.
say-new-tile = Nova peça { $points }, { $place }.
say-undone = Um movimento foi desfeito.
say-turn-you = { $step ->
    [slide] Sua vez de deslizar.
   *[flip] Sua vez de virar.
  }
say-turn = { $step ->
    [slide] Vez de { $name } deslizar.
   *[flip] Vez de { $name } virar.
  }
say-on-the-way = Alguém está chegando.
say-your-turn-in-new-game = É sua vez no novo jogo.
face-down-question = Virada para baixo, pergunta
face-down-answer = Virada para baixo, resposta

new-game-begun = Um novo jogo começou na sua sala.
go-to-game = Ir para o jogo
host-gone-after-game = O anfitrião fechou o Flipshift ou parou o servidor. O resultado fica, mas a revanche e o chat vão ter que esperar. Reconectando…
server-stopped = O servidor do anfitrião parou. Seu jogo está salvo. Reconectando…
reconnecting = A conexão caiu. Seu jogo está salvo. Reconectando…
retrying-move = O servidor não pode receber jogadas agora. Tentando de novo…
seat-moves = O lugar de { $name } passa para o outro aparelho em alguns segundos.
seat-asked-for = { $asker } está pedindo o lugar de { $name } em outro aparelho.
allow = Aceitar
decline = Recusar
friends-cut-off = Os amigos de longe ficaram sem conexão. Seu jogo está salvo. Reconectando…
sharing-failed = O compartilhamento falhou, e os amigos de longe ficaram sem conexão. Seu jogo está salvo.
remove = Remover
remove-from-game = Remover { $name } do jogo
bot-plays = Robô joga
is-away = { $name } está ausente. O jogo pode esperar, até por dias.
device-host-busy = Um momento. Retomando sua partida…

chat = Chat
chat-unread = Chat, mensagens não lidas
mute-chat = Silenciar chat
message = Mensagem
say-something = Diga algo
send = Enviar
chat-muted = O chat está silenciado.
chat-empty = Ninguém disse nada ainda.
chat-not-sent = Sua mensagem não foi enviada.
line-not-sent = Não enviada
line-on-its-way = Enviando
send-again = Enviar de novo
spectator = { $name } (assistindo)
chat-on-you = Você ativou o chat
chat-off-you = Você desativou o chat
chat-on-host = O anfitrião ativou o chat
chat-off-host = O anfitrião desativou o chat
reaction-thumbs-up = Joinha
reaction-laugh = Risada
reaction-wow = Uau
reaction-sad = Triste
reaction-clap = Palmas
reaction-thinking = Pensando

i-am-sure = Tenho certeza
quit-title = Fechar o Flipshift?
quit-unsaved = Um baralho tem mudanças não salvas. Elas estão em Baralhos.
quit-hosting = Você está hospedando o jogo, então fechar pausa para todos. Nada se perde: abra o Flipshift de novo para continuar.
quit-challenge = Você tem um desafio ou uma lição em aberto, e ninguém tem acesso enquanto o Flipshift estiver fechado aqui. Nada se perde.
quit-guests = Ainda há pessoas conectadas a este computador. Elas continuam vendo o resultado, mas as revanches, o chat e os links de replay param quando você fechar.
close-anyway = Fechar mesmo
pause-and-close = Pausar e fechar
give-up-title = Desistir?
give-up-detail = Você fica sem colocação, e não há segunda tentativa.
resign-title = Desistir?
resign-detail = Você sai deste jogo, mas mantém seu lugar para o próximo.
new-game-title = Começar um novo jogo?
new-game-detail = Este jogo ({ points }) será abandonado e não vale como recorde.
start-again = Recomeçar
who-resigns = Quem desiste?
who-resigns-detail = A pessoa sai deste jogo, mas mantém o lugar para o próximo.
player-resigns = { $name } desiste
leave-game-title = Sair do jogo?
leave-room-title = Sair da sala?
leave-game-detail = Ao sair, você desiste do jogo e libera seu lugar.
leave-game-several = Ao sair, { $names } desistem do jogo e liberam seus lugares.
leave-room-detail = Seu lugar fica livre para outra pessoa.
leave-room-several = Os lugares de { $names } ficam livres para outras pessoas.
leave-hosting = A sala roda neste computador, então os outros só podem ficar enquanto o Flipshift estiver aberto aqui.
only-player-leaves = Só { $name } sai

verdict-called-off = Jogo cancelado
verdict-time-up = Acabou o tempo
verdict-closed = Desafio encerrado
verdict-longest = O jogo chegou ao limite
verdict-given-up = Desistência
verdict-over = Fim de jogo
verdict-cleared = Achou todos os pares!
verdict-locked = Sem movimentos
verdict-you-win = Você venceu!
verdict-wins = { $name } venceu!
verdict-tie = Deu empate!
verdict-together = Vocês conseguiram!
called-off-detail = Um dos jogadores nem chegou a ver o jogo, então ele não conta.
too-long-detail = O jogo chegou à duração máxima, então vale o placar.
share-win-you = { $count ->
    [1] Você e { $names } dividem a vitória.
   *[other] Você, { $names } dividem a vitória.
  }
share-win = { $names } dividem a vitória.
effort-points = { points } em { moves }.
effort-moves = { moves } em { $time }.
effort-turns = { turns } em { $time }.
your-best-is = Seu recorde é { $score }.
your-best-yet = Novo recorde!
team-best-is = O recorde de vocês é { turns }.
at-par = Bem na meta.
under-par = { $count } a menos que a meta.
over-par = { $count } a mais que a meta.
see-board = Ver o tabuleiro
wants-rematch = Quer revanche
new-at-table = Agora na mesa: { $names }
standing-label = { $name }: pontuação { $score }. { $state }
play-again = Jogar de novo
invite-someone-new = Convidar outra pessoa
rematch = Revanche
waiting-for = Esperando { $names }…
change-game = Mudar o jogo
fair-deal = Sorteio justo: definido antes da primeira jogada.
fair-deal-cards = { $count ->
    [one] Sorteio justo: { $count } carta conferida, definida antes da primeira jogada.
   *[other] Sorteio justo: { $count } cartas conferidas, todas definidas antes da primeira jogada.
  }
fair-deal-tiles = { $count ->
    [one] Sorteio justo: { $count } peça conferida, definida antes do primeiro movimento.
   *[other] Sorteio justo: { $count } peças conferidas, todas definidas antes do primeiro movimento.
  }
unfair-deal = O sorteio não confere.
well-played = Boa partida!
enlarge-pairs = Ampliar os pares
the-pairs = Os pares
offer-by-one = { $name } quer jogar de novo
offer-by-several = { $count } querem jogar de novo

replay = Replay
review = Análise
close-replay = Fechar o replay
close-review = Fechar a análise
copy-replay-link = Copiar o link do replay
pause = Pausar
play-replay = Assistir
step-back = Voltar um passo
step-forward = Avançar um passo
step-of = Passo { $step } de { $steps }
show-all-faces = Revelar as cartas
score-by-turn = Placar por jogada
could-have-known = Pares que dava para saber
none-missed = Nenhum escapou.
recall = Lembrou { $recalled } de { $chances } · perdeu { $missed } · { $lucky } na sorte
chart-top = Até { pairs }
chart-label = Gráfico dos pares de cada jogador ao longo de { turns }
turn-of-number = Jogada { $turn }: { $name }
missed-in-turn = Jogada { $turn }: { $name } perdeu o par “{ $pair }”
deal-is-fair = Sorteio justo
deal-is-unfair = Não confere

tab-games = Jogos
tab-friends = Amigos
tab-best = Recordes
played-on = Jogados em
next-server = Próximo servidor
no-games = Os jogos terminados aparecem aqui, para você rever.
no-friends = Termine um jogo com um amigo para abrir o placar de vocês.
no-bests = Termine um jogo solo para marcar um recorde.
replay-label = Replay: { $title }. { $detail }
record-against = Venceu { $won } · perdeu { $lost } · empatou { $tied }
best-turns = { turns } em { $time }
headline-points-alone = { points } em jogo solo
headline-turns-alone = { turns } em jogo solo
headline-points-stopped = { $how ->
    [timed_out] Tempo esgotado com { points }
    [closed] Desafio encerrado com { points }
   *[given_up] Desistiu com { points }
  }
headline-turns-stopped = { $how ->
    [timed_out] Tempo esgotado após { turns }
    [closed] Desafio encerrado após { turns }
   *[given_up] Desistiu após { turns }
  }
headline-together = { turns } em time com { $names }
headline-together-given-up = Abandonado, em time com { $names }
headline-exit = { $how ->
    [timed_out] Seu tempo acabou contra { $names }
    [removed] Removeram você do jogo contra { $names }
   *[resigned] Você desistiu contra { $names }
  }
headline-won-by-exit = Vitória: { $exits }
headline-scores = { $result ->
    [won] Vitória por { $scores } contra { $names }
    [tied] Empate em { $scores } com { $names }
   *[lost] Derrota por { $scores } para { $names }
  }
headline = { $result ->
    [won] Vitória contra { $names }
    [tied] Empate com { $names }
   *[lost] Derrota para { $names }
  }
column-result = Resultado
column-players = Jogadores
column-game = Jogo
column-when = Quando
history-needs-key = Algumas partidas estão só neste aparelho, porque o servidor pede a chave para aceitá-las.
history-of-guest = Algumas partidas estão só neste aparelho, porque este servidor não aceita as de convidados.

needs-link = Esse código precisa do link
needs-link-detail = Nenhum servidor que este computador conhece tem a sala { $room }. Confira o código ou peça ao seu amigo o link inteiro, que diz onde a sala fica.
enter-link = Inserir o link
no-connection = Sem conexão
cannot-enter = Você não pode entrar
no-such-room = A sala não existe
no-such-room-detail = Este servidor não tem a sala { $room }. Talvez o código esteja errado ou a sala tenha fechado. Peça um novo link ao seu amigo.
check-invitation = Conferir o convite
ask-for-seat = Pedir o lugar de { $name }
room-full = A sala está cheia
room-full-detail = A sala { $room } não tem lugar livre.
room-full-watch = Mas você pode assistir ao jogo.
room-full-wait = Peça ao anfitrião para abrir mais um lugar depois deste jogo e tente de novo.
room-full-claim = Se você estava jogando em outro aparelho, peça seu lugar aqui.
room-full-move = Para trocar de aparelho, deixe o jogo aberto lá, escolha seu lugar aqui e aceite lá.
move-seat-here = Trazer o lugar de { $name }
move-both-seats = Trazer os dois lugares
seat-has-moved = Seu lugar mudou de aparelho
been-here = É sua primeira vez aqui?
been-here-detail = Nesta sala, mas offline: { $names }. Se for você em outro aparelho, peça seu lugar. Se não, entre como { $name }.
other-window = Jogando em outra janela
other-window-detail = Seu jogo foi aberto em outra janela, então esta cedeu o lugar.
play-here = Jogar aqui
seat-gone = Você ficou sem lugar
seat-gone-detail = Você não tem mais lugar na sala { $room }. Ele foi liberado, removido ou passado para outro aparelho.
join-again = Entrar de novo
you-were-removed = Removeram você
barred-detail = O anfitrião removeu você da sala { $room }, e só ele pode deixar você voltar.
removed-detail = Você não tem mais lugar na sala { $room }.
name-refused = Esse nome foi recusado
needs-key = Este servidor pede uma chave
enter-key = Inserir a chave
did-not-work = Não deu certo
watching-ended = Não dá mais para assistir
watching-ended-detail = A sala { $room } não tem mais espectadores.
change-the-server = Mudar o servidor
forget-game = Esquecer este jogo
own-server-failed = Não foi possível usar o servidor do próprio jogo: { $cause }.
site-unreachable = Não foi possível acessar este site: { $cause }. Ele pode estar fora do ar, ou você pode estar offline. Seus jogos estão a salvo.
you-are-offline = Você está offline. Confira o Wi-Fi ou os dados móveis e tente de novo. Seus jogos estão a salvo.
unreachable = Não foi possível acessar { $url }: { $cause }.
advice-computer = Esse endereço só funciona no computador do anfitrião, com o Flipshift aberto lá.
advice-network = Confira se o anfitrião está com o Flipshift aberto e se vocês estão na mesma rede. Em geral, falta liberar o Flipshift no firewall do anfitrião.
advice-anyone = Confira sua conexão e se o anfitrião está com o Flipshift aberto e ainda compartilhando.
cause-silent = não houve resposta
cause-stopping = ele está desligando
cause-slow = demorou demais
cause-ended = a conexão terminou
cause-closed = ele fechou a conexão
cause-failed = a conexão falhou
cause-offline = este aparelho está offline
cause-nothing-listening = nada atende nesse endereço
cause-no-route = não há rota até ele
cause-insecure = a conexão segura falhou ({ $detail })
cause-busy = ele está ocupado ou fora do ar ({ $status })
cause-not-flipshift = não é um servidor do Flipshift ({ $status })
cause-browser-refused = o navegador recusou o endereço
cause-folder = é uma pasta
cause-folder-or-moved = é uma pasta ou mudou de lugar
cause-no-file-made = o navegador não deixou criar o arquivo
server-busy = O servidor está ocupado ou fora do ar ({ $status }).
answer-unreadable = Não foi possível ler a resposta do servidor: { $cause }.
proxy-too-large = O proxy deste servidor não aceita arquivos tão grandes.
picture-damaged = Uma imagem está danificada.
not-saved = Não foi possível salvar: { $cause }
refused-in-english = O servidor recusou e só deu o motivo em inglês: { $message }
play-here-instead = Jogar aqui

deck = Baralho
decks-pitch = Jogue com suas fotos ou com palavras para aprender. Só quem recebe um link ou convite seu pode ver um baralho.
new-deck = Novo baralho
edit-deck = Editar baralho
finish-unsaved-deck = Terminar o baralho não salvo
no-new-decks = Não é possível criar baralhos neste servidor.
editor-pitch = Cada foto vira um par. Em uma lista, cada linha vira um par, como “dog, cachorro”. Arquivos do Excel, Quizlet, Anki e H5P também servem.
editor-drop = Você pode arrastá-los para cá.
editor-one-pair = 1 par. Um baralho precisa de dois.
editor-pairs = { pairs }. Escolha um para mudar ou gravar o som.
untitled-photos = Fotos
file-kind-photos = Fotos
untitled-words = Palavras
spoken-in = { $side ->
    [b] A segunda carta é falada em
   *[a] A primeira carta é falada em
  }
own-language = Idioma de cada jogador
discard = Descartar
discard-title = Descartar as mudanças?
discard-detail = O que você incluiu ou mudou desde a última vez que salvou será perdido.
saving = Salvando…
adding = Incluindo…
adding-of = Incluindo { $number } de { $count }…
add-photos = Incluir fotos
add-files = Incluir arquivos
take-one = Tirar foto
take-a-photo = Tirar uma foto
paste-a-list = Colar lista
add-a-file = Incluir arquivo
type-a-pair = Digitar um par
more-notes = Mais { $count }
dismiss-all = Limpar tudo
servers-key = Chave deste servidor
use-it = Usar
the-list = A lista
list-example =
    dog, cachorro
    cat, gato
list-help = Um par por linha, com tabulação, vírgula ou traço entre os dois lados. Uma palavra sozinha faz par com ela mesma.
add-the-list = Incluir a lista
pasted-list = A lista colada
open-decks-first = Para criar cartas com um arquivo, abra Baralhos primeiro
file-over = O arquivo passa de { $most } MiB.
file-not-read = Não foi possível ler: { $cause }.
picture-on-card = A imagem está na carta.
deck-holds-pairs = Cabem 1.000 pares em um baralho.
deck-holds-pictures = Cabem 100 pares com imagens em um baralho.
pairs-added = { $pairs ->
    [0] { $pairs } pares incluídos.
    [one] { $pairs } par incluído.
   *[other] { $pairs } pares incluídos.
  }
pair-added = Par { $number } incluído.
first-card = 1ª carta
second-card = 2ª carta
first-row-header = A primeira linha é cabeçalho
add-pairs = Incluir { pairs }
change-the-pair = Mudar o par
add-the-pair = Incluir o par
remove-the-pair = Remover o par
describe-picture = Descreva a imagem
word-or-question = Uma palavra ou pergunta
its-match = O par, se for diferente
no-picture = Sem imagem
card-use-picture = { $card }: usar imagem
pair-twice = Par { $number }: { $first }, duas vezes
pair-of-two = Par { $number }: { $first } e { $second }
deck-unplayable = { pairs }. Um jogo precisa de dois pares diferentes.
deck-look-alike = { pairs }. Alguns são parecidos, então um jogo tem no máximo { $most }.
edit = Editar
rename = Renomear
delete = Excluir
export = Exportar
deck-at-friends = Ele está no computador de um amigo. Peça um convite para jogar com esse baralho.
computer = Computador
alone = Solo
challenge = Desafio
challenge-with-deck = Desafiar
no-link-made = Não foi possível criar o link: { $cause }
save-or-discard-first = Salve ou descarte este primeiro
opening-deck = Abrindo o baralho…
exported = Exportado. Para recuperá-lo, inclua esse arquivo em um novo baralho.
saved = Salvo.
renamed = Renomeado.
deleted = Excluído.
rename-title = Renomear o baralho
decks-title = Título do baralho
type-a-title = Digite um título.
draft-waits = Há um baralho não salvo em Baralhos
draft-in-other-tab = Outra aba mudou, salvou ou descartou este rascunho. O que você vê aqui agora é uma cópia separada.
draft-not-kept = Este aparelho não consegue guardar o rascunho: { $cause }. Salve antes de fechar o jogo.
cause-no-storage = o armazenamento do navegador está cheio ou desativado
file-not-kept = O aparelho não o tinha guardado quando o jogo foi fechado. Inclua de novo.
file-cancelled = Você cancelou.
deck-held-up = { $doing } Esperando o servidor.
unfinished-pair = Não terminado
unfinished-list = Ainda não incluída
list-is-waiting = Esperando o servidor
pair-without-words = Um par sem texto
discard-this = Descartar: { $what }
unfinished-title = Salvar sem o resto?
unfinished-detail = Isto ainda não está no baralho e ficará de fora se você salvar agora: { $names }.
more-unfinished = mais { $count }
go-on-editing = Ainda não
save-the-rest = Salvar o que já tem
conflict-title = Este baralho mudou
conflict-detail = Ele foi salvo ou renomeado depois que você começou este rascunho. Fique com os dois baralhos, ou troque aquela versão pela sua.
keep-both = Ficar com os dois
replace-with-mine = Substituir
use-suggestion = Usar “{ $words }”
file-names-offer = Descrever as fotos com o nome dos arquivos, como “{ $words }”? Eles seriam ditos em voz alta e vistos por quem receber o baralho.
use-file-names = Usar os nomes
skip-file-names = Não precisa
renaming = Renomeando…
deleting = Excluindo…
not-renamed = O baralho não foi renomeado.
not-deleted = O baralho não foi excluído.
deck-uses-asking = Verificando onde este baralho está em uso…
deck-uses-unknown = O servidor não disse quais salas ou desafios o usam. { $cause }
deck-uses = Ele é usado aqui, onde entrarão outras imagens:
deck-use-room = Sala { $code }
deck-use-room-with = Sala { $code }, com { $names }
deck-use-challenge = Desafio “{ $title }” ({ $code })
deck-use-other-rooms = Salas de outras pessoas: { $count }
deck-use-other-challenges = Desafios de outras pessoas: { $count }
keep = Manter
reading-list = Lendo a lista…
list-waits = A lista fica guardada e será enviada de novo.
which-is-right = Quais cartas estão certas?
swap-sides = Inverter lados
read-differently = Mais opções
sheet = Planilha
between-sides = Entre os lados
between-pairs = Entre os pares
mark-line-break = quebra de linha
mark-empty-line = linha em branco
any-text = Ou outro texto (\n: nova linha)
any-text-for = { $what }: outro texto
join-lines = Uma carta pode ter várias linhas
delete-title = Excluir este baralho?
delete-detail = As imagens e palavras dele são apagadas do servidor para sempre, e o link para de funcionar. Os replays continuam com outras imagens.
decks-pitch-device = Jogue com suas próprias fotos ou com palavras para aprender. Seus baralhos ficam neste aparelho.
deck-tag-device = Só neste aparelho
deck-tag-changed = Mudanças não enviadas
deck-tag-refused = Recusado pelo servidor
deck-tag-played = Baralho de outra pessoa
deck-unlist = Remover
deck-not-uploaded-title = Ainda não foi enviado
deck-uploaded-title = Enviado
deck-is-uploaded = “{ $title }” já está no servidor, então você pode compartilhar.
deck-is-pending = “{ $title }” está salvo neste aparelho. Ele será enviado assim que o servidor responder, e aí você poderá compartilhar.
deck-is-refused = O servidor não aceitou “{ $title }”, então ele fica neste aparelho. { $cause }
deck-is-kept = “{ $title }” é de antes de você ser desconectado, então fica neste aparelho. Para compartilhar, faça uma cópia em Baralhos.
deck-became-two = “{ $title }” também foi alterado em outro aparelho. As duas versões foram mantidas, como dois baralhos.
deck-uploading = Enviando o baralho…
deck-copying = Copiando o baralho…
deck-copying-detail = Quando estiver neste aparelho, dá para jogar sem conexão.
deck-play-online = Jogar on-line
deck-not-here-title = O baralho ainda não está aqui
deck-not-here = Ele não foi copiado para este aparelho, e o servidor não responde. O jogo começa assim que ele responder.
deck-usual-pictures = Usar as imagens de sempre
delete-detail-device = As imagens e palavras dele são apagadas deste aparelho para sempre. Os jogos e replays continuam com outras imagens.
delete-offline = Ele sai deste aparelho agora, e do servidor assim que houver conexão. As salas e os desafios que o usam passam então a ter outras imagens.
file-kind-sounds = Sons
copy-and-change = Copiar e mudar
deck-hear-side = Ouvir: { $card }
deck-previous-pair = Anterior
deck-next-pair = Próximo
print = Imprimir
print-preparing = Preparando as páginas…
print-in-browser = As páginas abrem no seu navegador. Imprima por lá.
print-failed = Não foi possível abrir as páginas: { $cause }
cause-no-browser = nenhum navegador pôde ser iniciado
print-what = O que imprimir
print-cards = Cartas para recortar
print-list = Lista de palavras
print-paper = Papel
print-size = Tamanho das cartas
print-large = Cartas grandes
print-small = Cartas pequenas
print-sides = Lados do papel
print-both = Com verso
print-fronts = Só a frente
print-both-hint = Imprima frente e verso, pela borda longa, em tamanho real. Depois corte nas marcas.
print-fronts-hint = Imprima de um lado só, em papel que não seja transparente. Depois corte nas marcas.
untitled-sounds = Sons
sound-of-pair = O som do par { $number }
sound-alone = Só o som
sound-on-card = O som está na carta.
file-joined = { $file } já está na sua carta.
card-record = { $card }: gravar
card-play = { $card }: ouvir
card-no-sound = { $card }: sem som
card-take-picture = { $card }: usar a imagem “{ $name }”
picture = Imagem
record-card = Gravar
choose-picture = Escolha uma imagem
own-photo = Sua foto
search-pictures = Buscar imagens
no-picture-found = Nenhuma imagem tem esse nome. Há animais, comida e coisas.
pictures-offer = Há imagens para { $count } pares. Em quais cartas elas vão?
on-first-cards = Nas primeiras
on-second-cards = Nas segundas
no-pictures = Sem imagens
sound-names-offer = Escrever nas cartas os nomes dos arquivos de som, como “{ $words }”? Todos que receberem o baralho vão vê-los.
pair-removed = Par { $number } removido.
sound-removed = Som removido.
undo-removal = Desfazer
keep-removed = Manter removido
with-sound = Com som
like-pair = Parecido com o par { $number }
like-pair-detail = O par { $number } tem uma carta igual, então só um dos dois entra em cada jogo.
lookalikes-marked = { $count } pares com = têm cartas iguais e não saem juntos.
show-lookalike = Ver
row-number = Linha { $number }
row-remove = Linha { $number }: remover
row-card = { $side ->
    [b] Linha { $number }, 2ª carta
   *[a] Linha { $number }, 1ª carta
  }
editor-table-pairs = { pairs }. Avance com Tab ou Enter.
editor-joining = Uma imagem ou um som com o nome de uma palavra, como dog.mp3, se junta a ela.

challenge-pitch = Quem abrir o link joga com o mesmo sorteio, por conta própria, uma única vez e quando quiser.
make-the-link = Criar o link
title-example = Título, como 4º ano B
challenge-of = Desafio de { $name }
deal-of = Jogo de { $date }
time-to-play = Tempo de jogo
start-together = Todos começam juntos
closes-after = Encerra em
your-challenges = Seus desafios
show-all = Ver todos
made-by-you = Criado por você
entered = Participou
open = Aberto
closed = Encerrado
par = Meta { $par }
has-closed = Já foi encerrado.
next-deal-in = { $unit ->
    [day] O próximo jogo sai em { days }.
    [hour] O próximo jogo sai em { hours }.
   *[minute] O próximo jogo sai em { minutes }.
  }
closes-in = { $unit ->
    [day] Encerra em { days }.
    [hour] Encerra em { hours }.
   *[minute] Encerra em { minutes }.
  }
starts-together = Todos começam juntos.
nobody-has-come = Ninguém chegou ainda
have-come = { $count ->
    [one] { $count } chegou
   *[other] { $count } chegaram
  }
finished-of = { $finished ->
    [1] { $finished } de { $count } terminou
   *[other] { $finished } de { $count } terminaram
  }
struck-out = Anulado
gave-up = Desistiu
did-not-play = Não jogou
pairs-found = { $found } de { $pairs } pares
entrant-number = Jogador { $number }
entry-struck-out = Seu resultado foi anulado.
first-to-finish = Você terminou primeiro.
place-so-far = { $rank }º lugar de { $count } até agora.
final-place = { $rank }º lugar de { $count }.
streak = Sequência: { days }.
boast-daily = Flipshift, { $date }: { turns } (meta { $par }) em { $time }.
boast-turns-open = Fiz { turns } (meta { $par }) no jogo { $game }. Tente me superar!
boast-points-open = Fiz { points } no jogo { $game }. Tente me superar!
boast-turns = Fiz { turns } (meta { $par }) no jogo { $game }.
boast-points = Fiz { points } no jogo { $game }.
beat-turns = { $name } fez em { turns }. Você faz melhor?
beat-points = { $name } fez { points }. Você faz melhor?
aim-cards = Encontre os pares com o mínimo de jogadas.
aim-tiles = Faça o máximo de pontos dentro do tempo.
one-attempt = Você tem uma tentativa, e a sorte é igual para todos.
own-result = Você: { $result }.
continue-your-attempt = Continuar sua tentativa
your-game = Seu jogo
play-it-yourself = Jogar também
i-am-here = Estou aqui
play-challenge = Jogar
share-result = Enviar resultado
copied = Copiado: { $text }
closed-before-play = O desafio foi encerrado antes de você jogar.
get-ready = Prepare-se
you-are-in = Você entrou, { $name }
begins-when-started = O jogo começa quando derem a largada.
standings = Classificação
time-left = Restam { $time }
start-everyone = Dar a largada
close-now = Encerrar já
close-challenge = Encerrar o desafio
close-challenge-title = Encerrar o desafio?
close-challenge-detail = Depois disso, ninguém mais entra, e não dá para reabrir.
cuts-short-cards = { $count ->
    [one] Isso interrompe { $count } tentativa, que fica sem colocação.
   *[other] Isso interrompe { $count } tentativas, que ficam sem colocação.
  }
cuts-short-tiles = { $count ->
    [one] Isso interrompe { $count } tentativa, e os pontos feitos valem.
   *[other] Isso interrompe { $count } tentativas, e os pontos feitos valem.
  }
close-it = Encerrar
projector = Projetor
spreadsheet = Planilha
results-saved = Resultados salvos
results-date = Data
results-rank = Posição
results-name = Nome
results-status = Situação
results-turns = Jogadas
results-pairs = Pares
results-points = Pontos
results-seconds = Segundos
results-finished = Terminou
results-playing = Jogando
results-gave-up = Desistiu
results-cut-off = Interrompido pelo encerramento
results-not-started = Não começou
go-to-challenge = Ir para o desafio
someone-s-attempt = A tentativa de outra pessoa
change-challenge = Alterar o desafio
go-to-todays-deal = Ir para o jogo do dia
another-days-deal = Este é o jogo de outro dia.
starts-in = Começa em { $count }…
has-started = Já começou.
play-later = Jogar depois
missed-most = Mais perdidos
missed-most-detail = As duas cartas já tinham sido vistas, mas o par não foi feito.
missed-by = { $times ->
    [one] Perdido por { $missed } de { $count } · { $times } vez
   *[other] Perdido por { $missed } de { $count } · { $times } vezes
  }
hosted-here = Ele roda neste computador, então os outros só podem jogar enquanto o Flipshift estiver aberto aqui.
connection-lost = A conexão caiu. Reconectando…
leave-projector = Sair do modo projetor
final-standings = Classificação final
qr-of-link = QR code do link
choose-join = Escolha Entrar e digite
code = Código { $code }
and-more = e mais { $count }
choose-a-row = Escolha uma linha para anular o resultado ou ocultar o nome.
entrant = Participante
hide-name = Ocultar o nome
strike-entry = Anular o resultado
strike-detail = Um resultado anulado sai da classificação e da planilha. As duas ações podem ser desfeitas.
deal-pitch = Jogue primeiro. Depois envie o link com seu resultado, e seu amigo joga com o mesmo sorteio.
deal-on-trust = Nenhum servidor confere os resultados: vale a confiança.
deal-make = Criar o desafio
deal-no-deck = Um baralho não cabe em um link, então este desafio usa as figuras de sempre.
deal-untitled = Desafio
deal-from = Desafio de { $name }
deal-opening = Abrindo o desafio…
deal-answered = Resultado de { $name }: { $result }
deal-copied = Resultado e link copiados. Envie a um amigo.
deal-link-damaged = Este link chegou cortado ou alterado. Copie-o inteiro ou peça que o enviem de novo.
deal-link-newer = Este link é de um Flipshift mais novo. Recarregue a página e abra-o de novo.
deal-link-impossible = Este link traz um jogo ou resultado impossível, por isso não foi aberto.
deal-link-needs-browser = Este desafio é jogado no navegador. Abra o link por lá.
challenge-offline = Isto precisa do servidor, que está fora de alcance. Funciona assim que ele voltar.
standings-to-come = Os jogadores aparecem aqui ao entrar.
standings-none = Ninguém participou.
time-with-fraction = { $time },{ $fraction }
device-name = { $program } no { $system }
animal-otter = Lontra
animal-seal = Foca
animal-gecko = Lagartixa
animal-llama = Lhama
loan-ended = Acabou o tempo de { $name } neste aparelho emprestado
signed-out-toast = Um servidor não reconhece mais { $name } neste aparelho
signed-out-title = Sessão encerrada
signed-out-detail = O servidor não reconhece mais { $name } neste aparelho. O aparelho foi removido, os dados foram apagados ou o servidor foi redefinido.
signed-out-go-on = Recomeçar como { $name }
signed-out-pair = Entrar com um código
signed-out-someone-else = Jogar como outra pessoa
signed-out-remove = Remover { $name }
signed-out-remove-detail = As configurações, os recordes e os baralhos não salvos dessa pessoa são apagados deste aparelho.
signed-out-remove-verb = Remover
who-is-playing = Quem vai jogar?
people-here = Neste aparelho
person-add = Incluir pessoa
person-has-played = Já jogou
person-from-elsewhere = Eu jogo em outro aparelho
person-page-title = Sua página
person-page-detail = Nome, figura e aparelhos
person-page-label = Página de { $name }: { $detail }
person-edit = Mudar nome ou figura
person-edit-title = Nome e figura
picture-title = Escolha seu animal
picture-change = Mudar sua figura: { $animal }
person-use-elsewhere = Usar em outro aparelho
person-devices = Aparelhos e dados
person-borrowed-until = Emprestado até { $time }
person-borrowed-detail = Depois, este aparelho encerra sua sessão sozinho. Suas partidas, baralhos e desafios continuam seus.
person-sign-out = Sair
person-sign-out-title = Encerrar a sessão de { $name }?
person-sign-out-detail = O que você salvou continua nos seus aparelhos. Para voltar aqui, é preciso um novo código.
person-remove = Remover deste aparelho
person-remove-title = Remover { $name }?
person-remove-loss = Sem outro aparelho nem chave de recuperação, essa pessoa perde para sempre as partidas, os baralhos, os desafios e os amigos.
person-remove-kept = O que o servidor guarda não é apagado: faça isso antes, em Aparelhos e dados.
switch-title = Trocar de pessoa?
switch-unsaved = { $name } tem alterações não salvas em um baralho, que podem se perder.
switch-anyway = Trocar
settings-of = Configurações de { $name }
settings-of-device = Para todos aqui
next-player = Próximo jogador
who-is-next = Quem é o próximo?
show-owner-controls = Gerenciar como { $name }
erase-entry = Apagar o resultado…
erase-entry-title = Apagar este resultado?
erase-entry-detail = O nome, o resultado e a partida são apagados do servidor e do histórico do jogador. Não dá para desfazer.
erase-entry-again = Depois, ele pode participar de novo.
erase-entry-verb = Apagar
person-page-detail-static = Nome, figura e backup
person-remove-static = As partidas, os baralhos e os resultados dessa pessoa são apagados para sempre.
person-remove-save-first = Para guardar uma cópia, salve um arquivo antes.
person-remove-unsent = Partidas e baralhos que ainda não chegaram ao servidor são perdidos.

games-played = { $count ->
    [one] { $count } jogo
   *[other] { $count } jogos
  }
games-as-team = { $count } em equipe
fetching-score = Carregando o placar…
streak-you = Você venceu { $count } seguidas
streak-of = { $name } venceu { $count } seguidas
score-by-game = Placar por jogo
last-games = Últimos jogos
shared-outcome = { $outcome ->
    [won] Vitória
    [lost] Derrota
    [tied] Empate
    [together] Em equipe
   *[neither] Nenhum dos dois venceu
  }
hide-friend = Ocultar { $name }
hide-detail = Ao ocultar, { $name } sai das suas listas e não pode chamar você por Jogar de novo. O placar fica guardado e dá para desfazer.
hidden-detail = Você ocultou { $name }, que não pode chamar você por Jogar de novo. Dá para desfazer aqui ou depois, na lista de amigos.
friend-is-hidden = Você ocultou { $name }.
show-hidden = Ver pessoas ocultas ({ $count })
bring-back = Reexibir
bring-friend-back = Reexibir { $name }

table-seen-on-home = { $name } vê no Início que você está esperando. O jogo começa quando tocar na sua imagem.
table-friend-is-here = { $name } está na mesa. O jogo começa quando aceitar.
table-not-listed = { $name } não está mais entre seus amigos, então só o link traz até aqui.
table-send-link = Ou mande o link para { $name }
table-invite-by-link = Convidar com um link
table-unreachable = Não dá para chamar { $name } por aqui
table-unreachable-detail = A mesa de vocês não está disponível. Você ainda pode criar uma sala e mandar o link.
table-closed = A mesa de vocês fechou
table-closed-detail = O placar está guardado, e basta um toque para abrir outra mesa.
table-closed-for-guest = Você é visitante neste computador e não pode abrir outra. Peça para { $name } tocar na sua imagem ou mandar um link. O placar está guardado.
table-server-off = Sem conexão com sua mesa com { $name }
match-progress = { $count } de { $goal } vitórias
match-opens = Quem vencer { $goal } jogos primeiro leva a disputa.
match-you-lead = Você lidera a disputa por { $score }.
match-leads = { $name } lidera a disputa por { $score }.
match-level = A disputa está empatada em { $score }.
match-ended = A disputa terminou em { $score }.
verdict-you-win-match = Você venceu a disputa!
verdict-wins-match = { $name } venceu a disputa!
match-next-game = Próximo jogo
match-again = Nova disputa

offer-title = Usar em outro aparelho
kept-on = Guardado em
which-server = Escolher servidor
which-server-detail = Cada servidor guarda suas próprias partidas, baralhos e aparelhos.
getting-code = Pedindo um código…
offer-scan = Aponte a câmera do outro aparelho para cá.
offer-qr = Código QR para o outro aparelho
offer-type = Ou abra lá este endereço, escolha “{ join }” e digite o código.
offer-time-left = Vale uma vez. Tempo restante: { minutes }.
offer-copied = Copiado. Mande só para você.
offer-reach-computer = Este endereço só abre neste computador, então outro aparelho não o alcança.
offer-reach-network = O outro aparelho precisa estar nesta rede.
offer-reach-anyone = Este endereço abre de qualquer lugar, mas ninguém entra sem o seu sim.
offer-hosting = Suas partidas ficam aqui, então o Flipshift precisa estar aberto neste computador.
offer-guest = Sem isso, o outro aparelho só pode continuar partidas e entrar nelas. Com isso, qualquer pessoa nesta rede também pode criar salas e baralhos aqui.
offer-question = Deixar este aparelho jogar como { $name }?
unnamed-device = Aparelho sem nome
answer-mine = Sim, é meu
answer-mine-detail = Ele fica conectado e pode fazer tudo o que você faz.
answer-borrow = Usar emprestado por { hours }
answer-borrow-detail = Outros também o usam. Ele pode jogar e conduzir desafios, mas não apagar nada.
answer-no = Não
answer-no-detail = Diga não se não foi você que acabou de usar o código.
sending-answer = Enviando sua resposta…
offer-added = O outro aparelho está pronto
offer-added-detail = { $name } já pode jogar nos dois, com as mesmas partidas, baralhos e amigos.
offer-borrowed-detail = { $name } pode jogar lá por { hours }. Para encerrar antes, remova-o dos seus aparelhos.
offer-declined = Você recusou
offer-declined-detail = Aquele aparelho não recebeu nada, e o código não vale mais.
offer-expired = O código não vale mais
offer-expired-detail = O tempo acabou ou o outro aparelho parou de esperar. Nenhum aparelho foi adicionado.
offer-maybe-added = Seu sim pode ter chegado, então olhe primeiro o outro aparelho.
new-code = Pedir outro código
see-devices = Ver meus aparelhos

pair-title = Entrar com um código
sign-in = Entrar
sign-in-unsaved = Uma mudança em um baralho ainda não foi salva e pode se perder.
server-address = Endereço do servidor
address-missing = Digite também o endereço do servidor. Ele aparece junto do código ou da chave.
pair-how = Em um aparelho onde você já joga, toque na sua imagem, abra sua página e escolha “{ offer-title }”. Ele mostra um código.
pair-code = O código daquele aparelho
pair-code-placeholder = 8 letras e números
pair-no-device = Não tem mais o outro aparelho?
use-recovery-key = Usar chave de recuperação
pair-pitch = Traga suas partidas, baralhos e amigos para este aparelho.
pair-caution = Continue só se um aparelho seu mostra este código.
sending-code = Enviando o código…
pair-waiting = Agora aceite no outro aparelho
pair-waiting-detail = Ele pergunta sobre este, com este nome:
signed-in-as = Olá, { $name }!
use-server-detail = Os baralhos de { $name } estão em { $url }. Usar esse servidor para as novas salas e baralhos de todos neste computador? Dá para mudar nos Ajustes.
use-server = Usar esse servidor
keep-server = Deixar como está
join-takes-pairing = O código de um baralho também serve aqui, ou um de outro aparelho seu.
recover-title = Chave de recuperação
recover-how = Digite a chave que você anotou ou cole-a do arquivo. Ela traz de volta suas partidas, baralhos e amigos.
recover-field = Sua chave de recuperação
recover-placeholder = 24 letras e números
checking-key = Conferindo a chave…
loan-revoked = A sessão de { $name } foi encerrada neste aparelho
signed-out-pair-detail = Outro aparelho seu ou sua chave de recuperação traz o que o servidor ainda tem.
signed-out-go-on-detail = O mesmo nome, sem as partidas, baralhos e amigos de antes.

devices-title = Aparelhos e dados
nothing-kept = Este servidor ainda não guarda nada sobre você.
fetching-devices = Carregando seus aparelhos…
devices-of = Onde { $name } joga
this-device = Este aparelho
device-borrowed = Emprestado, mais { hours }
device-added = Adicionado { $when }
add-device = Adicionar aparelho
device-remove = Remover
remove-device-title = Remover o aparelho?
remove-device-detail = “{ $device }” não poderá mais jogar como { $name }. Suas partidas e baralhos ficam.
remove-this-detail = Este é o aparelho que você está usando. As partidas e os baralhos de { $name } ficam nos outros.
remove-device-key = Se sua chave de recuperação foi criada nele, ela também deixa de valer: crie outra.
removing-device = Removendo o aparelho…
device-removed = Aparelho removido
key-title = Chave de recuperação
key-pitch = Você não tem uma. Se perder todos os aparelhos, só uma chave traz suas partidas e baralhos de volta.
key-exists = Você tem uma. Ela não pode ser mostrada de novo, então troque-a se a perdeu.
make-key = Criar uma chave
replace-key = Trocar a chave
replace-key-title = Trocar a chave?
replace-key-detail = A chave antiga deixa de valer na hora. Seus aparelhos continuam conectados.
replace-key-verb = Trocar
making-key = Criando uma chave…
key-unanswered = Nenhuma chave chegou, e a anterior pode não valer mais. Crie outra.
key-once = Ela só aparece agora. Anote-a ou guarde-a fora deste aparelho.
key-caution = Quem a tiver pode jogar como { $name }.
copy-key = Copiar
save-key = Salvar
key-copied = Chave copiada
key-saved = Chave salva em um arquivo
key-kept = Já guardei
key-file-title = Chave de recuperação do Flipshift de { $name }
key-file-how = Em um aparelho novo, abra o endereço acima, toque na imagem no alto e escolha “{ person-from-elsewhere }” e depois “{ use-recovery-key }”. Não compartilhe este arquivo.
your-data = Seus dados
your-data-detail = Salve um arquivo com o que este servidor guarda sobre você, ou apague tudo.
save-my-data = Salvar meus dados
fetching-data = Carregando seus dados…
data-saved = Seus dados foram salvos em um arquivo
erase-my-data = Apagar meus dados…
erase-person-title = Apagar { $name }?
erase-goes = O que some deste servidor
erase-goes-detail = Seu nome, histórico, amigos e chave de recuperação. Seus baralhos e as fotos deles. Seus desafios com os resultados de todos, e seus resultados em outros. Todos os seus aparelhos são desconectados.
erase-stays = O que fica
erase-stays-detail = As partidas com outros ficam no histórico deles, com você como “{ former-player }”. Ficam também as cópias que fizeram dos seus baralhos e os backups antigos do servidor.
forgotten-here = Este aparelho esquece { $name }, com os ajustes, recordes e baralhos não salvos.
kept-elsewhere = Seus ajustes aqui e o que você tem em outros servidores ficam.
erase-final = Isso não pode ser desfeito.
erase-verb = Apagar
erasing-data = Apagando seus dados…
data-erased = Seus dados foram apagados
deck-borrowed = Este aparelho é emprestado e não pode mudar nem apagar seus baralhos.
sign-out-unanswered = Não veio resposta, e não se sabe se foi feito. Espere aqui a verificação ou tente de novo.
devices-offline = Seus aparelhos se encontram pelo servidor, que está fora de alcance. Funciona assim que ele voltar.

device-host-failed = O jogo não pôde iniciar neste aparelho. Conecte-se à internet uma vez e tente de novo.
home-offline = Você está offline, mas ainda pode jogar aqui.
needs-connection = Precisa de conexão
friend-offline = Só online
needs-server = Precisa de servidor
needs-server-detail = Jogar em dois aparelhos exige um servidor do Flipshift, e este site não tem um.
go-to-server = Ir ao servidor
name-server = Indicar um servidor
name-other-server = Usar outro servidor
name-server-caption = O endereço de um servidor do Flipshift. A página dele se abre, e seus jogos daqui ficam aqui.
guest-plays-here = Você é visita no computador de um amigo. Para jogarem juntos, peça um convite.
continue-alone = Sozinho
starting-game = Preparando o jogo…
game-gone = Este jogo não existe mais
game-gone-detail = Ele foi deixado em outra aba, ou o navegador não o guardou.
storage-forbidden = Este navegador não salva nada. Jogos e baralhos somem ao fechar a página.
storage-full = Sem espaço. Jogadas e baralhos novos somem ao fechar a página.
storage-newer = Esta página está antiga e não salva jogos nem baralhos. Recarregue.
history-offline = Sem o servidor, só aparecem os jogos deste aparelho.
played-on-device = Em um aparelho
only-on-device = Só neste aparelho
handover-refused = Recusado pelo servidor
handover-refused-detail = Um jogo assim fica no histórico deste aparelho, sem link.
held-title = Enviar ao servidor?
held-detail = O servidor esqueceu { $name }, talvez porque pediram para apagar os dados. Este aparelho ainda tem isto de antes, e só envia se você concordar.
held-games = Jogos: { $count }
held-decks = Baralhos: { $count }
held-keep = Manter só neste aparelho
held-send = Enviar ao servidor

backup-title = Backup
backup-detail = Um arquivo guarda as pessoas deste aparelho, com as partidas e os baralhos que estão nele. Ele não dá acesso ao servidor.
backup-detail-static = As partidas e os baralhos de todos ficam só neste navegador. Um arquivo os protege ou os leva a outro aparelho.
backup-save = Salvar em um arquivo
backup-saving = Criando o arquivo…
backup-saved = Backup salvo
backup-not-saved = Não foi salvo
backup-restore = Restaurar de um arquivo
backup-restoring = Lendo o arquivo…
backup-one-file = Restaure um arquivo por vez
backup-not-restored = Não foi restaurado
backup-too-large = Este arquivo passa de { $most } MiB, e nenhum backup é tão grande.
backup-other-file = Este não é um backup do Flipshift. O nome de um backup termina em “.backup”.
backup-newer = Este backup é de um Flipshift mais novo. Recarregue a página e tente de novo.
backup-cut-short = Falta o final deste arquivo. Copie-o de novo ou salve outro.
backup-damaged = Este arquivo está danificado, na parte “{ $part }”.
backup-no-people = A lista de pessoas deste arquivo está danificada, por isso ninguém foi adicionado.
backup-added = Adicionado do arquivo
backup-people = Pessoas: { $names }
backup-games = Partidas: { $count }
backup-decks = Baralhos: { $count }
backup-nothing-new = Nada de novo
backup-all-here = Este aparelho já tem todas as pessoas, partidas e baralhos do arquivo.
backup-borrowed = O arquivo também teria as partidas e os baralhos de { $name }, que pegou este aparelho emprestado. Encerre a sessão dessa pessoa primeiro.
two-backs = Dois versos
rules-two-backs = Perguntas e respostas têm versos diferentes. Vire uma carta de cada.
hint-two-backs = Vire uma carta de cada verso. Se combinarem, o par é seu.
ready-decks = Baralhos prontos
ready-language = Idioma das cartas
ready-level = Escolha um

recorder-title = Gravar um som
recorder-start = Gravar
recorder-stop = Parar
recorder-listen = Ouvir
recorder-again = Regravar
recorder-keep = Manter
recorder-file = Escolher um arquivo de som
recorder-ready = Aperte o botão e fale, por até { $seconds } s.
recorder-opening = Se for pedido, permita o microfone.
recorder-left = Fale agora. Segundos restantes: { $seconds }
recorder-done = Gravado. Mantenha se gostar.
microphone-insecure = Os navegadores só permitem o microfone em endereços que começam com https. Grave com outro aplicativo e escolha o arquivo aqui.
microphone-missing = Nenhum microfone foi encontrado. Conecte um ou escolha um arquivo.
microphone-refused = O microfone não foi permitido. Permita nas configurações do navegador para este site ou escolha um arquivo.
microphone-failed = Não deu para gravar. Outro aplicativo pode estar usando o microfone. Tente de novo ou escolha um arquivo.
microphone-silent = Não deu para ouvir nada. Veja se o microfone está ligado e permitido e tente de novo.

reason-name_blank = O nome precisa de pelo menos um caractere visível.
reason-name_too_long = O nome pode ter até { $most } caracteres.
reason-name_control = O nome não pode ter caracteres de controle nem de mudança de direção.
reason-line_blank = A mensagem precisa de pelo menos um caractere visível.
reason-line_too_long = A mensagem pode ter até { $most } caracteres.
reason-line_control = A mensagem deve ter uma só linha, sem caracteres de controle nem de mudança de direção.
reason-title_too_long = O título pode ter até { $most } caracteres.
reason-code_length = O código da sala tem 6 letras e números, como K7QF2M.
reason-code_character = Os códigos de sala nunca têm “{ $character }”. Confira o código.
reason-code_of_challenge = Esse código é de um desafio, não de uma sala.
reason-no_invitation = Cole o link que seu amigo mandou ou digite o código da sala.
reason-link_without_room = Esse link não indica nenhuma sala. Um convite termina com um código, como /r/K7QF2M.
reason-not_an_address = Isso não é um endereço de servidor. Deve ser algo como 192.168.1.20:7420 ou https://example.org.
reason-address_scheme = O endereço de um servidor começa com http, https, ws ou wss, e não com { $scheme }.
reason-bad_setting = Este servidor não permite esse valor no ajuste “{ $setting }”.

reason-no_seat = Você está sem lugar. Primeiro crie uma sala ou entre em uma.
reason-seat_gone = Você não tem mais lugar nessa sala.
reason-barred = O anfitrião removeu você desta sala.
reason-too_many_changes = Você está mudando as coisas nesta sala rápido demais. Espere um pouco.
reason-too_many_newcomers = Há muita gente entrando nesta sala ao mesmo tempo. Espere um pouco.
reason-replaced = Este lugar agora está aberto em outra janela.
reason-too_many_watchers = Já há { $count } pessoas assistindo.
reason-not_host = { $wish ->
    [start] Só { $name }, que comanda a sala, pode começar o jogo.
    [configure] Só { $name }, que comanda a sala, pode mudar os ajustes.
    [add_bot] Só { $name }, que comanda a sala, pode incluir um robô.
    [remove] Só { $name }, que comanda a sala, pode remover alguém.
    [readmit] Só { $name }, que comanda a sala, pode deixar alguém voltar.
   *[options] Só { $name }, que comanda a sala, pode mudar as opções dela.
  }
reason-stale = Essa jogada chegou tarde demais.
reason-stale_undo = Já era tarde para desfazer essa jogada.
reason-keys_lost = A conexão caiu, então suas últimas jogadas não foram feitas.
reason-unconfirmed = A conexão caiu, então seu último pedido pode não ter chegado.
reason-earlier_round = Isso era para o jogo anterior.
reason-seats_offline = Alguém com lugar está offline. Peça esse lugar se for seu, ou entre como outra pessoa.
reason-seat_moved = Você pode continuar no outro aparelho.
reason-owner_decides = Enquanto um lugar está online, só quem o ocupa pode movê-lo.
reason-match_only = Esta sala é só para a partida rápida que a criou.
reason-no_game = Não há jogo em andamento.
reason-not_your_turn = É a vez de { $name }.
reason-deck_gone = Esse baralho não está neste servidor. Talvez tenha sido alterado ou excluído; escolha as cartas de novo.
reason-deck_too_small = Esse baralho dá para no máximo { $most } pares sem cartas parecidas.
reason-chat_outsider = Só jogadores e espectadores podem usar o chat.
reason-chat_off_in_room = O anfitrião desativou o chat.
reason-chat_off_on_server = O chat está desativado neste servidor.
reason-chat_too_fast = Você está mandando mensagens rápido demais. Espere um pouco.
reason-spectators_chat_too_fast = Os espectadores, juntos, estão mandando mensagens rápido demais. Espere um pouco.
reason-game_over = O jogo acabou.
reason-revealing = Espere as duas cartas serem mostradas.
reason-not_revealing = Não há cartas à mostra.
reason-looking = Espere todo mundo espiar as cartas.
reason-flip_wanted = Agora vire uma carta.
reason-shift_wanted = Agora deslize o tabuleiro.
reason-no_card = Não há carta aí.
reason-already_up = Essa carta já está à mostra.
reason-nothing_moves = Nada pode se mover para esse lado.
reason-already_out = Esse lugar já está fora deste jogo.
reason-undo_off = Este jogo não permite desfazer movimentos.
reason-nothing_to_undo = Não há movimento para desfazer.
reason-not_locked = Ainda dá para mover uma peça.
reason-started = O jogo já começou.
reason-seats_taken = Todos os lugares estão ocupados.
reason-rematch_wanted = O próximo jogo começa quando todos pedirem revanche.
reason-nothing_to_rematch = Só há revanche depois que o jogo termina.
reason-asked_already = Você já pediu revanche.
reason-settings_in_use = Não dá para mudar os ajustes durante o jogo.
reason-seat_in_use = Isso tiraria o lugar de { $name }.
reason-still_playing = Durante o jogo, só dá para remover quem está ausente.
reason-own_seat = Para liberar seu lugar, saia da sala.
reason-free_seat = Não há ninguém nesse lugar.
reason-not_absent = Um robô só pode substituir quem está ausente.
reason-stood_in_for = Um robô já está jogando por { $name }.
reason-seated_already = Você já tem um lugar nesta sala. É só entrar.
reason-no_claim = Ninguém está pedindo esse lugar.
reason-agreed_already = A sala já aceitou. O lugar troca de dono em instantes.
reason-not_barred = Ninguém com esse nome está impedido de entrar nesta sala.
reason-watching_off = O anfitrião não permite espectadores.
reason-no_lobby = Este servidor não tem lista de salas nem jogo rápido.
reason-private_attempt = Essa é a tentativa de alguém em um desafio, e ninguém mais pode entrar nem assistir.
reason-one_attempt = Um desafio é jogado uma única vez, individualmente e do jeito que foi criado.
reason-owner_online = Quem ocupa esse lugar está online.
reason-nobody_to_agree = Não há ninguém na sala para aceitar. Peça de novo quando outro jogador voltar.
reason-claim_contested = Outra pessoa já está pedindo esse lugar.
reason-not_agreed = A sala não aceitou.
reason-owner_back = Quem ocupa o lugar voltou.
reason-seat_given_up = O lugar foi liberado.
reason-asked_elsewhere = Você pediu de novo em outra janela.

reason-wrong_seed = A semente não bate com o compromisso.
reason-commitment_changed = O compromisso mudou durante o jogo.
reason-wrong_card = A figura da carta colocada na casa { $cell } não corresponde à semente.
reason-wrong_opening = As peças iniciais não correspondem à semente.
reason-wrong_tile = A peça nº { $number } do jogo não corresponde à semente.

reason-unsupported_protocol = Este servidor é de outra versão do Flipshift.
reason-no_such_room = A sala { $room } não existe neste servidor. Confira o código; ela pode ter expirado.
reason-storage = O servidor não consegue usar o armazenamento agora. Nada se perdeu; tente de novo.
reason-room_moving = A sala está mudando de servidor. Nada se perdeu; tente de novo.
reason-no_free_code = Nenhum código de sala livre foi encontrado. Tente de novo.
reason-too_many_rooms = Este servidor atingiu o limite de salas. Tente mais tarde.
reason-too_many_messages = Mais devagar: no máximo { $most } mensagens por segundo.
reason-quota_spent = { $quota ->
    [players] Muitos jogadores novos vindos do seu endereço. Tente de novo em um minuto.
    [rooms] Muitas salas novas vindas do seu endereço. Tente de novo em um minuto.
    [codes] Muitos códigos de sala ou chaves errados vindos do seu endereço. Tente de novo em um minuto.
    [records] Muitos pedidos de registros vindos do seu endereço. Tente de novo em um minuto.
    [files] Muitos arquivos de baralho vindos do seu endereço. Tente de novo em um minuto.
   *[games] Muitos jogos novos vindos do seu endereço. Tente de novo em um minuto.
  }
reason-nobody_waiting = Ninguém está esperando por esse jogo.
reason-searching = Você está esperando um jogo rápido. Cancele primeiro.
reason-not_searching = Você não está esperando nenhum jogo.
reason-searching_elsewhere = Agora você está procurando em outra janela.
reason-server_too_old = Este servidor usa uma versão antiga demais do Flipshift. Peça a quem o administra para atualizá-lo.
reason-key_needed = Para criar uma sala, um baralho ou um desafio neste servidor, é preciso uma chave. Peça a quem o mantém.
reason-wrong_key = Essa não é a chave deste servidor.
reason-unknown_token = Este servidor ainda não conhece você. Volte à tela inicial e tente de novo.
reason-guest_starts_no_game = Este computador é de outra pessoa, e só ela pode começar um jogo. Peça um convite.
reason-guest_makes_no_deck = Este computador é de outra pessoa, e só ela pode criar um baralho.
reason-no_such_game = Este servidor não tem nenhum jogo terminado com esse ID. Confira o link.
reason-game_sealed = Este jogo faz parte de um desafio ainda aberto. O replay é liberado quando o desafio for encerrado.
reason-too_many_steps = Este jogo tem mais de { $most } passos, o que é demais para um replay.
reason-record_too_long = Este jogo é longo demais para rever aqui. O registro dele está em /api/games/{ $game }.
reason-records_busy = O servidor está sem memória para enviar mais registros longos. Tente de novo em um minuto.
reason-record_unreadable = O servidor não conseguiu reproduzir esse jogo. A causa está no log dele.
reason-no_such_challenge = Este servidor não tem desafio com esse código. Confira o link; o desafio pode ter expirado.
reason-not_challenge_owner = Só quem criou este desafio pode fazer isso.
reason-challenge_closed = Este desafio foi encerrado.
reason-not_that_date = Agora não é essa data em lugar nenhum. Confira o relógio deste aparelho.
reason-challenge_full = Este desafio está lotado: cabem { $most } participantes.
reason-no_such_entrant = Este desafio não tem participante com esse número.
reason-attempt_gone = Você já fez sua tentativa, e a sala dela expirou. Seu resultado está na classificação.
reason-decks_off = Os baralhos estão desativados neste servidor.
reason-decks_busy = O servidor está sem memória para transferir mais baralhos. Tente de novo em um minuto.
reason-share_used = Você ou sua rede já usa tudo o que este servidor permite de uma vez. Tente de novo em um minuto.
reason-upload_too_slow = O envio parou ou foi lento demais. Tente de novo com uma conexão melhor.
reason-no_such_deck = Este servidor não tem esse baralho. Ele pode ter sido excluído; confira o link.
reason-not_deck_owner = Só quem criou o baralho pode alterá-lo ou excluí-lo.
reason-too_many_decks = Você tem { $count } baralhos, o máximo que este servidor guarda por jogador. Exclua um primeiro.
reason-deck_space_used_up = Os { $most } MiB para baralhos deste servidor acabaram. Avise quem o mantém.
reason-player_deck_space = Este servidor guarda até { $most } MiB de baralhos por jogador. Exclua um primeiro.
reason-address_deck_space = Este servidor guarda até { $most } MiB de baralhos de uma mesma rede. Exclua um ou avise quem o mantém.
reason-deck_changed = Este baralho foi salvo em outro lugar depois que esta alteração começou.

reason-in_file = { $file }: { $cause }
reason-left_out = { $file } ficou de fora. { $cause }
reason-no_pairs = Não há nenhum par. { $cause }
reason-add_something = Inclua algumas palavras ou imagens.
reason-more_notes = { $count ->
    [one] Há mais { $count } aviso não exibido.
   *[other] Há mais { $count } avisos não exibidos.
  }
reason-file_unreadable = O servidor não conseguiu ler esse arquivo. A causa está no log dele.
reason-file_empty = O arquivo está vazio.
reason-file_heic = É uma foto HEIC. Inclua pelo Safari, que faz a conversão, ou salve como JPEG antes. O iPhone tira fotos em JPEG quando o formato da câmera está em Mais Compatível.
reason-file_document = É um documento, uma pasta de trabalho em formato antigo ou com senha. Salve sem senha como .xlsx ou .ods, ou copie e cole as palavras.
reason-file_anki_package = É um pacote do Anki. No Anki, exporte como Notas em Texto Puro.
reason-file_other_archive = É um arquivo ZIP com várias listas, ou sem nada para um baralho. Descompacte e inclua os arquivos que estão nele.
reason-file_other_h5p = É um arquivo H5P do tipo { $kind }, e só o tipo Memory Game pode ser lido.
reason-file_unknown = Não é uma imagem JPEG, PNG, WebP ou GIF, nem um som WAV, MP3, M4A ou Ogg, uma lista em texto simples, uma pasta de trabalho, um Memory Game do H5P ou um baralho exportado.
reason-file_other_picture = É uma imagem no formato { $format }, que não é lido. Salve antes como JPEG ou PNG.
reason-picture_damaged = A imagem está danificada ou é de um tipo que não pode ser lido ({ $detail }).
reason-archive_damaged = O arquivo compactado está danificado ({ $detail }).
reason-export_damaged = Não é possível ler o arquivo do baralho ({ $detail }).
reason-not_utf8 = A linha { $line } não é texto UTF-8. Adicione a própria pasta de trabalho (.xlsx ou .ods), salve a lista como CSV UTF-8, ou copie e cole as células.
reason-no_such_column = A coluna { $column } não existe: a lista tem { $count }.
reason-no_such_sheet = A planilha { $sheet } não existe: a pasta de trabalho tem { $count }.
reason-too_many_pixels = A imagem tem { $width } × { $height } pixels, e o limite é de 50 megapixels. Diminua o tamanho primeiro.
reason-too_much_memory = A leitura ocuparia mais de { $most } MiB. Diminua o tamanho primeiro.
reason-too_many_pixels_together = As imagens somam mais de { $most } megapixels. Diminua o tamanho delas primeiro.
reason-unpacks_too_large = Descompactado, ele passa de { $most } MiB.
reason-too_many_entries = Ele contém mais de { $most } arquivos.
reason-file_too_large = Ele passa de { $most } MiB, o limite para esse tipo de arquivo.
reason-too_many_rows = Ele tem muito mais linhas ou partes que os 1.000 pares que cabem em um baralho. Divida em vários baralhos.
reason-too_many_pairs = Isso dá { $count } pares, e cabem 1.000 em um baralho. Divida em vários baralhos.
reason-too_many_picture_pairs = Isso dá { $count } pares com imagens, e cabem 100 em um baralho. Divida em vários baralhos.
reason-pair_bad_picture = O par { $number } ficou de fora por causa da imagem. { $cause }
reason-pair_empty_side = O par { $number } tem um lado vazio e ficou de fora.
reason-pair_too_long = O par { $number } tem mais de 500 caracteres em um lado e ficou de fora.
reason-card_without_picture = A carta { $number } não tem imagem e ficou de fora.
reason-media_left_out = As imagens e os sons da lista ficaram de fora.
reason-row_title = A linha { $number } (“{ $text }”) foi lida como título e ficou de fora.
reason-row_header = A linha { $number } (“{ $text }”) foi lida como cabeçalho e ficou de fora.
reason-row_maybe_header = A linha { $number } (“{ $text }”) foi mantida como par, mas pode ser um cabeçalho.
reason-row_maybe_pair = A linha { $number } (“{ $text }”) pode ser um par, mas parece um cabeçalho.
reason-row_open_quote = A linha { $number } (“{ $text }”) tem aspas sem fechar e ficou de fora.
reason-row_empty = A linha { $number } (“{ $text }”) não tem nada nas colunas escolhidas e ficou de fora.
reason-row_too_long = A linha { $number } (“{ $text }”) tem mais de 500 caracteres em um lado e ficou de fora.
reason-row_lacks_column = A linha { $number } (“{ $text }”) não tem nada na coluna { $column } e ficou de fora.
reason-which_columns = Quaisquer duas destas colunas podem ser as cartas: { $columns }.
reason-which_reading = A lista pode ser lida de mais de um jeito.
reason-which_sheet = A pasta de trabalho tem várias planilhas, e “{ $sheet }” foi lida.
reason-columns_unused = Estas colunas não viram cartas: { $columns }.
reason-row_split_once = A linha { $number } (“{ $text }”) tem mais de um separador ({ $separator }). Tudo após o primeiro fica no segundo lado.
reason-row_extra_separator = A linha { $number } (“{ $text }”) tem um separador ({ $separator }) a mais que as outras e ficou de fora.
reason-which_separator = A lista foi dividida a cada { $used }, mas também poderia ser a cada { $other }.
reason-separator = { $name ->
    [tab] tabulação
    [semicolon] ponto e vírgula
    [comma] vírgula
    [bar] barra vertical
    [equals] sinal de igual
    [dash] traço
    [colon] dois-pontos
    [mixed] sinal variável
    [other] separador
   *[none] nenhum
  }

reason-relay_unreachable = Não é possível acessar o retransmissor { $relay }: { $detail }.
reason-relay_not_found = O retransmissor { $relay } não foi encontrado. Este computador pode estar offline.
reason-relay_slow = O retransmissor { $relay } não respondeu a tempo.
reason-relay_garbled = O retransmissor { $relay } não usa o SSH como deveria: { $detail }.
reason-relay_lost = A conexão com o retransmissor { $relay } caiu.
reason-relay_wrong_key = O retransmissor { $relay } mostrou a chave errada, então algo pode estar se passando por ele. A esperada era { $expected }, mas veio { $key }.
reason-relay_unknown_key = O retransmissor { $relay } mostrou a chave { $key }. Se for mesmo a dele, informe-a com --relay-key.
reason-relay_login_refused = O retransmissor { $relay } recusou o login { $user }. Inclua "{ $key }" nas chaves autorizadas dele.
reason-relay_port_refused = O retransmissor { $relay } não aceitou redirecionar a porta { $port }. Ela pode estar em uso, ou a chave "{ $key }" pode não ter permissão.
reason-relay_no_address = O retransmissor { $relay } não deu um endereço válido. Se você souber qual é, informe-o com --public-url.
reason-relay_odd_address = O retransmissor { $relay } não deu um endereço válido e disse "{ $detail }". Se você souber qual é, informe-o com --public-url.
reason-relay_leads_elsewhere = O retransmissor { $relay } está conectado, mas { $url } não leva até aqui: { $detail }.
reason-relay_key_file = Não é possível usar a chave do retransmissor, { $file }: { $detail }.
reason-no_router = Este computador não está em uma rede com roteador.
reason-router_silent = O roteador não responde a UPnP, NAT-PMP nem PCP. Eles podem estar desativados nas configurações dele.
reason-router_refused = O roteador não aceitou abrir uma porta: { $detail }.
reason-router_not_public = O roteador não tem endereço público, então nenhuma porta dele é acessível pela internet. Um retransmissor resolve isso.
reason-router_private_address = O roteador não tem endereço público (o dele é { $address }), então nenhuma porta dele é acessível pela internet. Um retransmissor resolve isso.
reason-router_moved = O roteador tem um novo endereço externo, então o link muda.
reason-cannot_listen_for_router = Este computador não consegue receber conexões do roteador: { $detail }.

face-fox = Raposa
face-turtle = Tartaruga
face-butterfly = Borboleta
face-octopus = Polvo
face-owl = Coruja
face-elephant = Elefante
face-bee = Abelha
face-whale = Baleia
face-giraffe = Girafa
face-frog = Sapo
face-crab = Caranguejo
face-penguin = Pinguim
face-snail = Caracol
face-lion = Leão
face-flamingo = Flamingo
face-fish = Peixe
face-hedgehog = Ouriço
face-panda = Panda
face-snake = Cobra
face-rooster = Galo
face-camel = Camelo
face-ladybird = Joaninha
face-unicorn = Unicórnio
face-crocodile = Jacaré
face-rabbit = Coelho
face-parrot = Papagaio
face-bat = Morcego
face-pig = Porco
face-dinosaur = Dinossauro
face-dolphin = Golfinho
face-zebra = Zebra
face-peacock = Pavão
face-monkey = Macaco
face-lobster = Lagosta
face-sheep = Ovelha
face-duck = Pato
face-cat = Gato
face-kangaroo = Canguru
face-caterpillar = Lagarta
face-shark = Tubarão
face-cow = Vaca
face-sloth = Bicho-preguiça
face-swan = Cisne
face-horse = Cavalo
face-dog = Cachorro
face-squid = Lula
face-skunk = Gambá
face-koala = Coala
face-squirrel = Esquilo
face-rhino = Rinoceronte
face-apple = Maçã
face-banana = Banana
face-grapes = Uva
face-pizza = Pizza
face-carrot = Cenoura
face-doughnut = Rosquinha
face-broccoli = Brócolis
face-ice-cream = Sorvete
face-watermelon = Melancia
face-pretzel = Pretzel
face-pineapple = Abacaxi
face-burger = Hambúrguer
face-cherries = Cereja
face-cheese = Queijo
face-avocado = Abacate
face-cupcake = Cupcake
face-corn = Milho
face-sushi = Sushi
face-strawberry = Morango
face-croissant = Croissant
face-aubergine = Berinjela
face-popcorn = Pipoca
face-kiwi = Kiwi
face-taco = Taco
face-lollipop = Pirulito
face-mushroom = Cogumelo
face-lemon = Limão
face-fried-egg = Ovo frito
face-chilli = Pimenta
face-cake = Bolo
face-coconut = Coco
face-fries = Batata frita
face-pear = Pera
face-chocolate = Chocolate
face-baguette = Pão
face-coffee = Café
face-shrimp = Camarão
face-pancakes = Panqueca
face-peanuts = Amendoim
face-sweet = Bala
face-noodles = Macarrão
face-hot-dog = Cachorro-quente
face-honey = Mel
face-cucumber = Pepino
face-cookie = Biscoito
face-juice = Suco
face-drumstick = Coxa de frango
face-onion = Cebola
face-rice-ball = Bolinho de arroz
face-bacon = Bacon
face-rocket = Foguete
face-guitar = Guitarra
face-football = Bola
face-rainbow = Arco-íris
face-key = Chave
face-sailing-boat = Barco
face-balloon = Balão
face-crown = Coroa
face-bicycle = Bicicleta
face-cactus = Cacto
face-alarm-clock = Despertador
face-present = Presente
face-helicopter = Helicóptero
face-diamond = Diamante
face-sunflower = Girassol
face-drum = Tambor
face-anchor = Âncora
face-castle = Castelo
face-light-bulb = Lâmpada
face-train = Trem
face-palette = Paleta de tintas
face-umbrella = Guarda-chuva
face-teddy-bear = Ursinho
face-telescope = Telescópio
face-tractor = Trator
face-star = Estrela
face-trumpet = Trompete
face-magnet = Ímã
face-tent = Barraca
face-camera = Câmera
face-kite = Pipa
face-bell = Sino
face-fire-engine = Carro de bombeiro
face-moon = Lua
face-die = Dado
face-scissors = Tesoura
face-volcano = Vulcão
face-glasses = Óculos
face-flying-saucer = Disco voador
face-clover = Trevo
face-top-hat = Cartola
face-pencil = Lápis
face-big-wheel = Roda-gigante
face-puzzle-piece = Quebra-cabeça
face-fire = Fogo
face-aeroplane = Avião
face-hourglass = Ampulheta
face-palm-tree = Coqueiro
face-hammer = Martelo
face-robot = Robô
face-lookalike = { $top ->
    [horns] Chifres
    [antennae] Antenas
    [crown] Coroa
    [ears] Orelhas
   *[leaves] Folhas
  }, { $eyes ->
    [single] um olho
    [pair] dois olhos
    [triple] três olhos
    [glasses] óculos
   *[closed] olhos fechados
  } e { $mouth ->
    [fangs] presas
   *[tongue] língua
  }
reason-borrowed = Este aparelho é emprestado e não pode fazer isso. Use um dos seus.
reason-no_pair_request = Nenhum aparelho está esperando resposta.
reason-too_many_devices = Um jogador pode ter no máximo { $most } aparelhos. Remova um primeiro.
reason-signed_out = Este aparelho não joga mais aqui como essa pessoa.
reason-secret_mistyped = Devem ser { $length } letras e números. Confira de novo.
reason-pair_refused = O código está errado, já foi usado ou expirou, ou o outro aparelho recusou. Peça um novo código lá.
reason-wrong_recovery_key = Este servidor não conhece essa chave de recuperação. Confira a chave e o endereço do servidor.
reason-no_such_device = Esse aparelho já foi removido.
reason-no_such_friend = Não dá para chamar essa pessoa por aqui. Envie um link para ela.
reason-bad_action = A ação { $number } deste jogo é contra as regras ou está fora de ordem.
reason-game_unfinished = Este jogo não acabou. Só um jogo terminado pode ser enviado ao servidor.
reason-game_in_future = Este jogo termina no futuro. Confira o relógio deste aparelho.
reason-game_of_challenge = Este jogo tem as regras ou as cartas de um desafio, então não pode ser enviado ao servidor.
reason-unknown_rules = Este jogo usa a versão { $version } das regras, que este servidor não tem.
reason-game_too_large = Este jogo ocupa mais de { $most } MiB, o que é demais para enviar ao servidor.
reason-deal_used = Este servidor já tem um jogo com essa distribuição.
reason-game_erased = Este jogo foi apagado do servidor e não pode ser enviado de novo.
reason-deck_deleted = Este baralho foi excluído.
reason-no_such_deck_code = Este servidor não tem nenhum baralho com esse código. Confira o código; o baralho pode ter sido excluído.
reason-file_other_sound = É um som no formato { $format }, que não é lido. Salve antes como MP3, M4A ou WAV, ou grave aqui.
reason-not_sound = Não é um som. Uma gravação é um arquivo WAV, MP3, M4A ou Ogg.
reason-not_media = Não é uma imagem nem um som em um formato que possa ser lido.
reason-sound_cut_short = O som está cortado. Copie ou salve o arquivo de novo.
reason-sound_silent = Não dá para ouvir nada. Confira o microfone e grave de novo.
reason-sound_damaged = O som está danificado ou é de um tipo que não pode ser lido ({ $detail }).
reason-sound_too_long = Dura mais de { $most } segundos, o limite para uma gravação. Encurte antes.
reason-sound_too_large = Tem mais de { $most } MiB, e uma gravação dura no máximo 10 segundos. Encurte antes.
reason-too_much_sound = As gravações somam mais de { $most } minutos. Divida em vários baralhos.
reason-too_many_sound_pairs = Isso dá { $count } pares com som, e cabem 100 em um baralho. Divida em vários baralhos.
reason-sound_left_out = Um som do par { $number } ficou de fora. { $cause }
reason-no_side_for_file = Nenhum lado com esse texto precisa dele, então ele forma um par próprio.
reason-sides_alike = Para usar dois versos, as duas cartas de cada par do baralho precisam ser diferentes.
reason-same_side = Agora vire uma carta com o outro verso.

## Practice and homework

practice = Treino
practise = Treinar
pairs-known = { $known } de { $pairs } aprendidos
pairs-due = { $count ->
    [one] { $count } par para revisar
   *[other] { $count } pares para revisar
  }
pairs-learning = Aprendendo: { $count }
pairs-new = Novos: { $count }
pair-known = aprendido
pair-learning = aprendendo
days-practised-lately = { $count ->
    [one] { $count } dia de treino em duas semanas
   *[other] { $count } dias de treino em duas semanas
  }
days-practised = { $count ->
    [one] { $count } dia de treino
   *[other] { $count } dias de treino
  }
come-back = { $days ->
    [1] Volte amanhã. Um par está aprendido quando você o acerta em dois dias.
   *[other] Volte daqui a { $days } dias.
  }
new-pairs-wait = Há pares novos esperando.
a-round = Uma rodada leva uns três minutos
round-step-meet = Veja alguns pares novos
round-step-play = Jogue Memória com eles
round-step-recall = Escolha o que combina
start-round = Começar uma rodada
another-round = Outra rodada
go-on-with-round = Continuar a rodada
done-for-today = Pronto por hoje
practise-more = Treinar mais
pause-round = Pausar a rodada
remind-on-home = Lembrar no Início
see-the-pairs = Ver todos os pares
round-perfect = Tudo certo!
round-good = Muito bem!
round-hard = Continue assim!
round-score = { $right } de { $asked } de primeira
round-deck-changed = O baralho mudou, então esta rodada acabou. Suas respostas ficam guardadas.
new-pair = Par novo { $number } de { $count }
next-card = Próximo
play-with-them = Jogar com eles
recall-question = O que combina?
recall-right = Certo!
recall-wrong = Não é esse
choice-right = A certa
choice-wrong = Sua escolha
answers-not-kept = Uma resposta não foi guardada. { $cause }
practice-is-due = Hora de treinar
homework-is-due = Lição de hoje
all-due = Para hoje
held-practice = Baralhos treinados: { $count }
homework = Lição de casa
set-homework = Passar lição de casa
homework-pitch = Os alunos abrem um link e treinam “{ $deck }” alguns minutos por dia. São { $pairs } pares.
homework-lasts = Duração
homework-over = Fim
homework-last-day = Último dia: { $date }
homework-until = Até { $date }
homework-ended = Terminou em { $date }
homework-you-see = O que você verá
homework-you-see-detail = De cada aluno: quantos dias treinou, quantos pares sabe e a última visita. Da turma: os pares mais errados. Os resultados ficam guardados por um ano.
homework-hosted-here = Ela roda neste computador, então os alunos só entram e enviam respostas enquanto o Flipshift estiver aberto aqui.
homework-needs-server = Isto precisa do servidor, que não responde agora. Continua assim que ele voltar.
homework-set-by-you = Passada por você
fetching-homework = Buscando a lição…
link-for-pupils = O link para os alunos
who-is-practising = Quem vai treinar?
teacher-sees = Seu professor vê seu nome, em que dias você treina este baralho, quantos pares sabe e quais a turma erra. Os outros alunos não veem nada seu.
real-name = Seu nome de verdade
real-name-example = Como na escola
join-homework = Entrar na lição
save-name = Salvar o nome
leave-homework = Sair da lição
leave-homework-detail = Seu nome e seus resultados saem da lista do professor. Você mantém o que aprendeu.
homework-of = Lição de { $name }
homework-change-name = Mudar o nome
homework-someone-else = Outra pessoa?
homework-over-detail = É tarde para entrar, mas você ainda pode treinar o baralho.
homework-deck-gone = O baralho foi excluído, então ninguém mais pode treiná-lo.
answers-sent = Seu professor tem todas as suas respostas.
answers-sending = Enviando suas respostas…
answers-wait = Suas respostas ficam neste aparelho e são enviadas quando você abrir o Flipshift com conexão.
homework-change-date = Mudar a data
save-date = Salvar a data
delete-homework = Excluir a lição
delete-homework-detail = O link deixa de funcionar, e os nomes e resultados são apagados para sempre. Os alunos mantêm o que aprenderam.
delete-homework-now = Excluir
pupils-practised = { $begun } de { $count } já treinaram
pupil-days = Dias
pupil-known = Sabe
pupil-last-visit = Última vez
not-begun = Ainda não
days-ago = { $days ->
    [0] Hoje
    [1] Ontem
   *[other] Há { $days } dias
  }
no-pupils = Ninguém entrou ainda. Os alunos aparecem aqui depois de abrir o link e dar o nome.
remove-pupil = Remover
remove-pupil-detail = Remover este aluno da lição? O nome e os resultados são apagados daqui. Ele mantém o que aprendeu e pode entrar de novo.
most-often-wrong = Os mais errados
both-sides = { $first } – { $second }
still-wrong = Erros: { $times } · Ainda não sabem: { $pupils }
play-hardest = Jogar os pares mais difíceis
hardest-of = Os mais difíceis: { $title }
all-results = Todos os resultados
fetching-results = Buscando os resultados…
no-lessons = Os resultados dos seus desafios e lições ficarão aqui, com uma linha por aluno.
sheet-cut = As atividades mais antigas ficam de fora, porque a tabela está cheia.
earlier-lessons = Atividades anteriores
later-lessons = Atividades seguintes
sheet-points = { $points } pontos
results-unfinished = Não terminou
deck-use-homework = Lições abertas, que ninguém mais poderia treinar: { $count }
practice-not-here = Este baralho não foi copiado para este aparelho, e o servidor não responde. O treino começa assim que ele responder.
reason-deck_too_small_to_practise = Para treinar, o baralho precisa de dois pares diferentes.
reason-homework_date = O último dia não pode ter passado e deve estar dentro de { $most } dias. Se parece certo, confira a data deste aparelho.
reason-code_of_homework = Esse código é de uma lição, não de uma sala.
reason-homework_full = Esta lição está lotada: cabem { $most } alunos.
reason-not_teacher = Só quem passou esta lição pode fazer isso.
reason-homework_closed = Esta lição já terminou.
reason-no_such_homework = Este servidor não tem lição com esse código. Confira o link; a lição pode ter sido excluída.
reason-too_much_practice = Não cabem mais respostas: os limites são 50.000 por baralho, 200.000 no total e 1.000 baralhos.
reason-too_many_answers = Chegaram respostas demais da sua rede na última hora. As suas serão enviadas depois.
