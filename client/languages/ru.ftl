### Made by a model, and not yet read by a native speaker.

language-name = Русский
number-group = { "\u00A0" }
number-decimal = { "," }
date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
  } { $year } года
list-middle = { $first }, { $second }
list-end = { $first } и { $second }
sentence = { $text }.
sentences = { $first } { $second }
labelled = { $label }: { $value }
suggested-names = Смелая Выдра, Хитрая Лиса, Мудрая Сова, Весёлая Панда, Милая Коала, Зоркая Рысь, Бойкий Воробей, Добрый Тюлень, Храбрый Заяц, Ловкий Геккон, Звонкая Синица, Пушистая Лама, Шустрый Ёжик, Учёный Кот, Рыжая Белка, Умный Дельфин, Верный Пёс, Бодрый Бобр, Ловкий Енот, Важный Пингвин, Добрый Слон, Гордый Лев, Быстрый Олень, Яркий Попугай, Смелый Тигр, Тихая Мышка, Резвый Пони, Весёлый Хомяк, Мудрая Черепаха, Бравый Барсук, Зоркий Сокол, Резвая Зебра, Славный Мишка, Быстрая Пчёлка, Милый Жираф, Весёлый Кит

page-loading = Загружаем игру…
page-invited-memory = { $name } приглашает вас сыграть в «Мемори».
page-invited-shift = { $name } приглашает вас сыграть в «Мемори-сдвиг».
page-invited-2048 = { $name } приглашает вас сыграть в 2048.
page-invited-other = { $name } приглашает вас сыграть во Flipshift.
page-reload = Обновить
page-too-old = Этот браузер слишком стар для Flipshift. Нужны iOS или Safari 16, Chrome 96, Firefox 102 или новее.
page-crashed = Во Flipshift произошёл сбой. Игра сохранена: обновите страницу и продолжайте.
page-graphics-reset = Произошёл сброс графики. Игра сохранена: обновите страницу и продолжайте.
page-no-webgl = Для Flipshift нужен WebGL2, а в этом браузере его нет или он отключён. Включите аппаратное ускорение или откройте ссылку в свежей версии Chrome, Firefox или Safari.
page-failed = Не удалось загрузить игру: { $cause }. Попробуйте обновить страницу.

pairs = { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
    [many] { $pairs } пар
   *[other] { $pairs } пар
  }
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очков
  }
turns = { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
    [many] { $turns } ходов
   *[other] { $turns } ходов
  }
moves = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
  }
wins = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } побед
  }
ties = { $ties ->
    [one] { $ties } ничья
    [few] { $ties } ничьи
   *[other] { $ties } ничьих
  }
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
  }
hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
    [many] { $count } часов
   *[other] { $count } часов
  }
minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
    [many] { $count } минут
   *[other] { $count } минут
  }
minutes-short = { $count } мин
seconds-short = { $count } с
percent = { $count }%
just-now = только что
ago = { $unit ->
    [day] { days } назад
    [hour] { hours } назад
   *[minute] { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минут
      } назад
  }

back = Назад
close = Закрыть
cancel = Отмена
done = Готово
save = Сохранить
add = Добавить
change = Изменить
start = Начать
home = Домой
try-again = Повторить
got-it = Понятно
off = Выкл.
on = Вкл.
you = Вы
a-player = Игрок
name = Имя
your-name = Ваше имя
title = Название
key = Ключ
reload = Обновить
step-less = { $label }: меньше
step-more = { $label }: больше
step-previous = { $label }: назад
step-next = { $label }: дальше
window-title = { $news } — Flipshift
former-player = Бывший игрок
rows-earlier = Предыдущие строки
rows-later = Следующие строки

memory = Мемори
shift-memory = Мемори-сдвиг
newer-game = Новинка
pitch-memory = Открывайте по две карточки и ищите пары.
pitch-shift = Мемори с сюрпризом: промахнулись — сдвигайте закрытые карточки.
pitch-2048 = Сдвигайте плитки и соединяйте одинаковые, чтобы числа росли.
pitch-newer = Эта игра новее вашей версии Flipshift.
hint-memory = Откройте две карточки. Совпали — пара ваша, нет — запомните, где они лежат.
hint-shift = Ищите пары. После промаха вы сдвигаете все карточки в одну сторону — следите за ними.
hint-2048 = Сдвигайте плитки пальцем или стрелками. Одинаковые сливаются и дают очки.
hint-newer = Чтобы сыграть в эту игру, обновите Flipshift.
seconds-a-turn = { $count } с на ход
rules = Правила
rules-cards = Откройте две карточки. Если они совпали, пара ваша. Если нет, они снова закрываются.
rules-slide = После промаха нужно сделать сдвиг: все карточки, не открываясь, едут до упора. Наведите курсор на направление или коснитесь его один раз, чтобы увидеть, где они окажутся. Если двигаться некуда, сдвига нет.
rules-cards-alone = Соберите все пары за как можно меньшее число ходов.
rules-cards-again = Нашли пару — ходите ещё раз. Когда поле опустеет, победит тот, у кого больше пар.
rules-cards-passing = Игроки ходят строго по очереди. Когда поле опустеет, победит тот, у кого больше пар.
rules-cards-challenge = Всем в этом турнире попадаются одни и те же картинки в одном порядке, какие бы карточки они ни открывали. Эталон — число ходов при идеальной памяти. При равенстве решает время, а оно идёт, даже если вы отошли.
rules-cards-keyboard = Клавиатура: стрелки или WASD — выбрать карточку, Enter или пробел — открыть.
rules-tiles = Сдвигайте все плитки в одну сторону. Две одинаковые при встрече сливаются в одну, и её число идёт вам в очки. Затем появляется новая плитка.
rules-tiles-challenge = Всем в этом турнире выпадают одни и те же плитки. Время идёт с первого хода, даже если вы отошли. Побеждает тот, у кого больше очков.
rules-tiles-alone = Соберите 2048 и играйте дальше, пока есть ходы.
rules-tiles-again = Поле у вас общее, а за слияние даётся ещё один ход. Когда ходов не останется, победит тот, у кого больше очков.
rules-tiles-passing = Поле у вас общее, ходите по очереди. Когда ходов не останется, победит тот, у кого больше очков.
rules-tiles-controls = Проводите пальцем, нажимайте стрелки, WASD или кнопки на экране.
rules-clock = На ход даётся { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунд
  }. Кто не успеет три раза подряд, выбывает из игры.
rules-look = Сначала все карточки открываются на { $count ->
    [one] { $count } секунду
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунд
  }.
rules-pairs-stay = Найденные пары остаются на столе.
rules-together-par = Вы одна команда, проигравших нет. Эталон — число ходов при идеальной памяти.
rules-together-best = Вы одна команда, проигравших нет. Попробуйте побить свой рекорд.
rules-undo = Можно отменить до { $count ->
    [one] { $count } хода
    [few] { $count } ходов
    [many] { $count } ходов
   *[other] { $count } ходов
  } подряд. Тот же ход принесёт ту же плитку, а рекорд не засчитается.
level-easy = Лёгкий
level-medium = Средний
level-hard = Сильный
level-expert = Эксперт
level-newer = Новый
bot-of-level = { $level ->
    [easy] Лёгкий бот
    [medium] Средний бот
    [hard] Сильный бот
    [expert] Бот-эксперт
   *[newer] Бот
  }
about-easy = Помнит около трёх карточек. Обыграет и ребёнок.
about-medium = Со временем забывает и путает соседние карточки.
about-hard = Помнит всё и думает немного наперёд.
about-expert = Помнит всё и просчитывает шансы.
rules-match = Матч идёт до { $count } побед. Ничья никому не засчитывается.
rules-second-tap = На сенсорном экране сдвиг делает второе касание той же кнопки. Если провести пальцем, карточки сдвинутся сразу.

tagline = Ищите пары и двигайте плитки вместе
play-a-friend = Играть с другом
join = Войти
find-a-game = Найти игру
play-the-computer = Играть с компьютером
play-alone = Играть соло
my-decks = Мои колоды
challenge-a-friend = Устроить турнир
todays-deal = Расклад дня
playing-as-label = Играет { $name }. Сменить игрока
history = История
settings = Настройки
only-invited = Вы в гостях на компьютере друга. Чтобы сыграть, попросите у него приглашение.
continue = Продолжить
continue-label = Продолжить: { $game }. { $company }
continue-attempt = Ваша попытка в турнире
continue-room = Комната { $room }
continue-with = С вами: { $names }
home-borrowed = В гостях
home-all-friends = Все друзья
home-play-again = Сыграть ещё: { $name }
home-play-waiting = Сыграть ещё: { $name } уже ждёт
home-waiting = Ждёт вас
home-friend-waits = { $name } ждёт вас
home-unfinished = Неоконченные игры
home-key-offer = Сохраните свои игры: создайте ключ восстановления
home-key-decline = Нет, спасибо

language = Язык
language-of-device = Как на устройстве
language-by-model = Переводы сделала нейросеть, и носители языка их ещё не проверяли.
language-not-loaded = Не удалось загрузить язык. Проверьте подключение.
language-loading = Загружаем язык…
sound = Звук
speak = Озвучивать карточки и ходы
no-voice = На устройстве нет голоса для языка «{ $language }».
online-voices = Онлайн-голоса
online-voices-note = Они отправляют слова с карточек и имена игроков разработчику браузера.
reduce-motion = Меньше анимации
show-hands = Показывать курсоры игроков
change-name = Изменить имя
change-language = Изменить язык
server-for-rooms = Сервер для новых комнат
change-server-for-rooms = Изменить сервер для новых комнат
network-may-create = Разрешить этой сети создавать комнаты
network-may-create-note = Тогда любой человек в любой сети, к которой подключён этот компьютер, сможет создавать на нём комнаты и хранить колоды. Приглашения работают и без этого.
this-computer = Этот компьютер
your-router = Ваш роутер
stop = Стоп
friends-come-through = Друзья издалека входят через
friends-elsewhere = Друзья издалека
cannot-come-in = Не могут войти
change-friends-elsewhere = Изменить доступ для друзей издалека
credits = Картинки: Twemoji, Twitter и соавторы, CC BY 4.0. Шрифт: Noto Sans, Google, Apache 2.0.
server-caption = Сервер для комнат. Оставьте пустым, чтобы создавать их на этом компьютере
settings-set-aside = Ваши настройки не удалось прочитать, поэтому они не применены.
crashed = Сбой в окне Flipshift
crashed-hosting = Игры сохранены и по-прежнему идут на этом компьютере. Обновите окно, чтобы продолжить. Если его закрыть, у всех будет пауза.
crashed-idle = Игры сохранены. Обновите окно, чтобы продолжить.
vibration = Вибрация
look-title = Оформление
look-of-device = Авто
look-night = Ночь
look-felt = Сукно
look-wood = Дерево
pictures-title = Картинки на картах
only-online-voice = Для языка «{ $language }» здесь есть только онлайн-голос. Его можно разрешить в настройках.

preset-little = Малышам
preset-classic = Классика
preset-big = Много
preset-whole-deck = Вся колода
preset-tight = Тесно
size-classic = Обычно
preset-roomy = Простор
gentle-look = Сначала показ
gentle-stay = Пары на столе
gentle-together = Вместе
gentle-head-start = Фора
head-start-other = Фора достанется тому, кто займёт это место.
head-start-for = Фору получает { $name }.
head-start-to = Фора: { $name }
head-start-amount = Фора: { $amount }
head-start-of = { $name } получает фору: { $amount }.
head-start-of-seat = Тот, кто займёт место { $seat }, получит фору: { $amount }.
seat-number = Место { $seat }
look-length = Время показа
allow-undo = Отмена ходов
more-options = Ещё настройки
fewer-options = Свернуть
option-pairs = Пары
option-points = Очки
option-reveal = Карточки видны
option-again-match = Ещё ход за пару
option-again-merge = Ещё ход за слияние
option-board = Поле
option-clock = Время на ход
choose-the-game = Выберите игру
choose-next-game = Выберите новую игру
too-few-seats = В игре «{ $game }» всего { $most ->
    [one] { $most } место
    [few] { $most } места
    [many] { $most } мест
   *[other] { $most } мест
  }.
cards = Карточки
theme-animals = Животные
theme-food = Еда
theme-things = Предметы
deck-out-of-reach = Недоступная колода
a-deck = Колода
deck-gone-note = Этой колоды больше нет, поэтому картинки обычные
decks-are-at-home = Свои фото и слова можно добавить в «Мои колоды» на главном экране.
setup-computers = Компьютеры
match-none = Одна игра
match-length = До { $count } побед
theme-lookalikes = Двойники

join-a-game = Вход в игру
join-the-game = Войти в игру
invitation = Приглашение
link-or-code = Ссылка или код
paste = Вставить
clipboard-no-invitation = В буфере обмена нет текста. Сначала скопируйте приглашение.
you-are-invited = Вас приглашают
invited-by = { $name } приглашает вас.
name-is-seen = Это имя увидят все в комнате { $room }. Оставьте его или введите своё.
asking-for-seat = Просим место…
asking-for-seat-detail = Подтвердите на устройстве, где открыто это место. Если оно не в сети, согласиться может другой игрок, и перенос займёт до 15 секунд.
looking-for-opponent = Ищем соперника…
looking-for-opponent-detail = Игра начнётся, когда её выберет кто-то ещё.
computer-instead = Сыграть с компьютером
entering-challenge = Входим в турнир…
setting-up-room = Готовим комнату…
joining-room = Входим в { $room }…
waiting-for-server = Ждём ответа от { $url }.
quick-match = Быстрая игра
open-rooms = Открытые комнаты
no-open-rooms = Комнат пока нет. Новые появятся здесь сами.
watch = Смотреть
full = Занято
seats-taken = { $players } из { $seats }
listed-room = { $action }: комната игрока { $name }. { $detail }
fetching-rooms = Загружаем комнаты…
fetching-games = Загружаем ваши игры…
fetching-game = Загружаем игру…
fetching-decks = Загружаем ваши колоды…
fetching-deck = Загружаем колоду…
fetching-challenge = Загружаем турнир…
server-ended = Сервер закрыл соединение.

invite-a-friend = Пригласить друга
room-code = Код комнаты { $code }
getting-link = Получаем ссылку…
trying-again = Пробуем снова…
show-qr = Показать QR-код
scan-to-join = Вход по QR-коду
point-camera = Наведите камеру телефона, чтобы войти.
copy-link = Копировать
share = Отправить
share-title = Сыграем во Flipshift?
invitation-copied = Приглашение скопировано
link-copied = Ссылка скопирована
link-copied-computer = Ссылка скопирована. Она работает только на этом компьютере.
link-copied-network = Ссылка скопирована. Она работает в этой сети.
copy-failed = Не удалось скопировать ссылку
reach-soon = Скоро она заработает для всех, у кого она есть.
reach-computer = Ссылка работает только на этом компьютере.
reach-network = Ссылка работает для друзей в этой сети.
reach-anyone = Ссылка работает для всех, у кого она есть.
through-relay = Она ведёт через { $relay }.
through-router = Она ведёт через ваш роутер и дома может не открыться.
opens-in-app = Она открывается в приложении Flipshift.
stop-sharing = Закрыть доступ
sharing-stopped = Доступ закрыт
other-ways = Ещё способы
friend-elsewhere = Друг далеко?
choose-address = Выбрать адрес
address-in-link = Адрес в ссылке
several-addresses = У этого компьютера несколько адресов. Если у друга рядом ссылка не открывается, попробуйте другой.
relay-pitch = С ретранслятором ссылка откроется где угодно, без регистрации.
relay-notice-public = { $relay } — бесплатный ретранслятор, который поддерживает один волонтёр. Он видит адрес этого компьютера и может читать игры и чат или занять место. По его словам, трафик не записывается, а адреса хранятся сутки.
relay-notice = Владелец ретранслятора { $relay } видит адрес этого компьютера и может читать игры и чат или занять место.
relay-guests = Гостям доступны только те комнаты и повторы, которые вы им отправите. Доступ останется открытым и для следующих игр, пока вы его не закроете.
agree-and-share = Принять и открыть
ask-router = Через роутер
ask-router-detail = Без посредников, но не каждый роутер это умеет. В ссылке виден ваш домашний IP-адрес, а соединение не шифруется.
use-router = Выбрать роутер
use-shared-server = Через общий сервер
use-shared-server-detail = Запустить flipshift-server в интернете может любой. Откройте его страницу или укажите его в настройках, и ссылки будут работать везде.
forward-port = Пробросить порт
forward-port-detail = Направьте TCP-порт { $port } на этот компьютер в настройках роутера или через свой туннель.
forward-some-port-detail = Направьте TCP-порт игры на этот компьютер в настройках роутера или через свой туннель.
public-address-caption = Публичный адрес для приглашений
use-this-address = Выбрать этот адрес
ask-host = Спросите хозяина
ask-host-detail = В приложении Flipshift хозяин нажимает «Друг далеко?» и получает ссылку, которая откроется где угодно. У flipshift-server для этого есть --share.

waiting-room = Ждём игроков
leave-the-room = Выйти из комнаты
room-options = Опции комнаты
change-the-game = Сменить игру
seats = Места
players = Игроки
same-device = Игрок рядом
add-player-here = Добавить игрока на этом устройстве
another-player-here = Ещё один игрок рядом
add-a-bot = Позвать бота
host = Хозяин
on-this-device = На этом экране
offline = Не в сети
ready = На месте
remove-player = Исключить: { $name }
on-the-way = Кто-то уже заходит…
waiting-for-player = Ждём игрока…
start-alone = Начать соло
start-with = Начать: { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
    [many] { $count } игроков
   *[other] { $count } игроков
  }
waiting-for-host = Ждём, когда { $name } начнёт игру.
starts-when-full = Игра начнётся, когда займут все места.
option-watching = Пускать зрителей
option-chat = Разрешить чат
option-listed = Показывать в лобби
removed = Исключён(а)
let-back-in = Впустить
let-player-back-in = Впустить снова: { $name }
take-a-seat = Занять место
watchers = { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
    [many] { $count } зрителей
   *[other] { $count } зрителей
  }
key-for-rooms = Ключ для новых комнат
key-caption = Ключ от владельца этого сервера
use-the-key = Применить ключ

menu = Меню
mute = Без звука
unmute = Включить звук
your-turn = Ваш ход
turn-of = Ходит { $name }
slide-the-cards = Сдвиньте карточки
slides = Сдвигает { $name }
look-now = Смотрите и запоминайте!
turns-and-par = { turns } · эталон { $par }
turns-and-best = { turns } · рекорд { $best }
new-game = Новая игра
undo = Вернуть
undo-allowed = С отменой хода
finish = Закончить
see-result = К результату
back-to-game = Вернуться к игре
finish-later = Доиграть потом
give-up = Сдаться
stop-watching = Не смотреть
resign = Сдаться
leave = Выйти
stay = Остаться
time-runs-on = С первого хода время идёт, даже если вы отошли.
panel-label = { $name }: { $score }. { $state }
bot-stands-in = Подменяет бот
not-here-yet = Ещё не здесь
seconds-left = Ещё { $count } с
best-score = Рекорд { $score }
out-of-time = Время вышло
left = Вне игры
resigned = Сдаётся
pairs-of = Пары: { $name }
the-card = Карточка
picture-number = Картинка { $number }
pair-number = Пара { $number }
place = ряд { $row }, столбец { $column }
card-at = { $card }, { $place }
face-down = Закрытая карточка
card-face-down = { $card }, карточка закрыта
card-found = { $card }, пара найдена
missed-pair-at = Упущенная пара: { $card }, { $place }
points-at = { $name } указывает на { $place }
tile-row = Ряд { $row }: { $tiles }
empty-cell = пусто
slide-towards = { $direction ->
    [left] Сдвинуть влево
    [right] Сдвинуть вправо
    [up] Сдвинуть вверх
   *[down] Сдвинуть вниз
  }
board-is-full = Поле заполнено, так что после промаха сдвига пока нет.
no-gaps-yet = Сдвигать пока некуда
deck-was-removed = Колода этой игры удалена, поэтому картинки другие
joined = { $name } теперь с нами
has-left = { $name } уходит
reached-you = Вы собрали { $points }! Игра продолжается.
reached = { $name } собирает { $points }! Игра продолжается.
exit-you = { $how ->
    [timed_out] У вас вышло время
    [removed] Вас исключили
   *[resigned] Вы сдались
  }
exit = { $how ->
    [timed_out] { $name } выбывает по времени
    [removed] Игрока { $name } исключили
   *[resigned] { $name } сдаётся
  }
missed-turn = { $name } пропускает ход
missed-turn-you = Вы пропустили ход
called-at-table = За этим столом { $asked } — это { $given }
has-no-seat = { $name } пока без места.
lost-seat = { $name } теперь без места
game-is-over = Игра окончена
in-a-row = { $count } подряд!
tap-again = Коснитесь ещё раз
sound-card = Звук
tap-to-hear = Коснитесь экрана, чтобы слышать карточки
listen-again = Послушать ещё раз
deck-needs-sound = Этой колоде нужен звук
deck-needs-sound-why = Некоторые карточки можно только услышать, а звук выключен.

say-begins = Начинается игра «{ $game }».
say-pair-you = Вы нашли пару.
say-pair = { $name } находит пару.
say-no-match = Не пара.
say-no-match-full = Не пара. Поле заполнено, сдвигать некуда.
say-blocked = { $direction ->
    [left] Влево сдвинуть нельзя.
    [right] Вправо сдвинуть нельзя.
    [up] Вверх сдвинуть нельзя.
   *[down] Вниз сдвинуть нельзя.
  }
say-slid-you = { $direction ->
    [left] Вы сдвинули влево.
    [right] Вы сдвинули вправо.
    [up] Вы сдвинули вверх.
   *[down] Вы сдвинули вниз.
  }
say-slid = { $direction ->
    [left] { $name } сдвигает влево.
    [right] { $name } сдвигает вправо.
    [up] { $name } сдвигает вверх.
   *[down] { $name } сдвигает вниз.
  }
say-made = Получилось { $points }.
say-new-tile = Новая плитка { $points }, { $place }.
say-undone = Ход отменён.
say-turn-you = { $step ->
    [slide] Ваша очередь сдвигать.
   *[flip] Ваша очередь открывать.
  }
say-turn = { $step ->
    [slide] Теперь сдвигает { $name }.
   *[flip] Теперь открывает { $name }.
  }
say-on-the-way = Кто-то уже заходит.
say-your-turn-in-new-game = В новой игре ваш ход.
face-down-question = Закрытая карточка, вопрос
face-down-answer = Закрытая карточка, ответ

new-game-begun = В вашей комнате началась новая игра.
go-to-game = Перейти к игре
host-gone-after-game = Хозяин закрыл Flipshift или остановил сервер. Результат останется, а реванш и чат подождут. Подключаемся…
server-stopped = Сервер хозяина остановлен. Игра сохранена. Подключаемся…
reconnecting = Связь пропала. Игра сохранена. Подключаемся…
retrying-move = Сервер пока не принимает ходы. Пробуем снова…
seat-moves = Через несколько секунд { $name } перейдёт на другое устройство.
seat-asked-for = { $asker } просит с другого устройства место игрока { $name }.
allow = Разрешить
decline = Отказать
friends-cut-off = Нет связи с друзьями издалека. Игра сохранена. Подключаемся…
sharing-failed = Сбой доступа: нет связи с друзьями издалека. Игра сохранена.
remove = Исключить
remove-from-game = Исключить из игры: { $name }
bot-plays = Пусть бот
is-away = { $name } не в сети. Игра подождёт, хоть несколько дней.
device-host-busy = Секунду. Возвращаем вашу игру…

chat = Чат
chat-unread = Чат, есть новые сообщения
mute-chat = Скрыть чат
message = Сообщение
say-something = Ваш текст
send = Отправить
chat-muted = Чат скрыт.
chat-empty = Сообщений пока нет.
chat-not-sent = Сообщение не отправлено.
line-not-sent = Не отправлено
line-on-its-way = Отправляется
send-again = Отправить ещё раз
spectator = { $name } (зритель)
chat-on-you = Вы включили чат
chat-off-you = Вы выключили чат
chat-on-host = Хозяин включил чат
chat-off-host = Хозяин выключил чат
reaction-thumbs-up = Класс
reaction-laugh = Смех
reaction-wow = Ого
reaction-sad = Грусть
reaction-clap = Браво
reaction-thinking = Думаю

i-am-sure = Да, точно
quit-title = Закрыть Flipshift?
quit-unsaved = В колоде есть несохранённые изменения. Они в разделе «Мои колоды».
quit-hosting = Игра идёт на вашем компьютере, поэтому пауза будет у всех. Ничего не пропадёт: откройте Flipshift снова и продолжайте.
quit-challenge = У вас открыт турнир или задание, и пока Flipshift здесь закрыт, они никому не доступны. Ничего не пропадёт.
quit-guests = К этому компьютеру ещё подключены другие. Результат у них останется, но реванши, чат и ссылки на повторы перестанут работать.
close-anyway = Всё же закрыть
pause-and-close = Пауза и выход
give-up-title = Сдаться?
give-up-detail = Вы не займёте места в таблице, а второй попытки не будет.
resign-title = Сдаться?
resign-detail = Вы выйдете из этой игры, но сохраните место для следующей.
new-game-title = Начать новую игру?
new-game-detail = Эта игра ({ points }) будет брошена и не войдёт в рекорды.
start-again = Начать заново
who-resigns = Кто сдаётся?
who-resigns-detail = Игрок выйдет из этой игры, но сохранит место для следующей.
player-resigns = Сдаётся { $name }
leave-game-title = Выйти из игры?
leave-room-title = Выйти из комнаты?
leave-game-detail = Выйти — значит сдаться и освободить место.
leave-game-several = Если выйти, { $names } сдадутся и освободят свои места.
leave-room-detail = Ваше место сможет занять кто-то другой.
leave-room-several = { $names } освободят свои места для других.
leave-hosting = Комната работает на этом компьютере, поэтому остальные смогут играть, только пока здесь открыт Flipshift.
only-player-leaves = Выходит только { $name }

verdict-called-off = Игра отменена
verdict-time-up = Время вышло
verdict-closed = Турнир завершён
verdict-longest = Дольше играть нельзя
verdict-given-up = Игра прервана
verdict-over = Игра окончена
verdict-cleared = Все пары найдены!
verdict-locked = Ходов больше нет
verdict-you-win = Вы победили!
verdict-wins = Побеждает { $name }!
verdict-tie = Ничья!
verdict-together = Вместе вы справились!
called-off-detail = Один из игроков её так и не увидел, поэтому она не в счёт.
too-long-detail = Игра достигла предельной длины, поэтому всё решает счёт.
share-win-you = { $count ->
    [1] Вы и { $names } делите победу.
   *[other] Вы, { $names } делите победу.
  }
share-win = { $names } делят победу.
effort-points = { points } за { moves }.
effort-moves = { moves } за { $time }.
effort-turns = { turns } за { $time }.
your-best-is = Ваш рекорд: { $score }.
your-best-yet = Новый рекорд!
team-best-is = Ваш рекорд: { turns }.
at-par = Ровно по эталону.
under-par = На { $count } меньше эталона.
over-par = На { $count } больше эталона.
see-board = Показать поле
wants-rematch = Хочет реванша
new-at-table = Теперь за столом: { $names }
standing-label = { $name }: счёт { $score }. { $state }
play-again = Сыграть ещё
invite-someone-new = Позвать кого-то ещё
rematch = Реванш
waiting-for = Ждём: { $names }…
change-game = Сменить игру
fair-deal = Расклад честный: он задан до первого хода.
fair-deal-cards = Расклад честный: { $count ->
    [one] проверена { $count } карточка
    [few] проверены { $count } карточки
    [many] проверено { $count } карточек
   *[other] проверено { $count } карточек
  }, всё задано до первого хода.
fair-deal-tiles = Расклад честный: { $count ->
    [one] проверена { $count } плитка
    [few] проверены { $count } плитки
    [many] проверено { $count } плиток
   *[other] проверено { $count } плиток
  }, всё задано до первого хода.
unfair-deal = Расклад не прошёл проверку.
well-played = Хорошая игра!
enlarge-pairs = Увеличить пары
the-pairs = Пары
offer-by-one = { $name } хочет сыграть ещё
offer-by-several = Хотят сыграть ещё: { $count }

replay = Повтор
review = Разбор
close-replay = Закрыть повтор
close-review = Закрыть разбор
copy-replay-link = Копировать ссылку на повтор
pause = Пауза
play-replay = Пуск
step-back = Шаг назад
step-forward = Шаг вперёд
step-of = Шаг { $step } из { $steps }
show-all-faces = Открыть все
score-by-turn = Счёт по ходам
could-have-known = Пары, которые можно было вспомнить
none-missed = Ни одна не упущена.
recall = По памяти { $recalled } из { $chances } · упущено { $missed } · наугад { $lucky }
chart-top = До { $pairs ->
    [one] { $pairs } пары
    [few] { $pairs } пар
    [many] { $pairs } пар
   *[other] { $pairs } пар
  }
chart-label = График пар каждого игрока за { turns }
turn-of-number = Ход { $turn }: { $name }
missed-in-turn = Ход { $turn }: { $name } упускает пару «{ $pair }»
deal-is-fair = Всё честно
deal-is-unfair = Не сходится

tab-games = Игры
tab-friends = Друзья
tab-best = Рекорды
played-on = Сервер
next-server = Другой сервер
no-games = Здесь появятся сыгранные игры, и их можно будет пересмотреть.
no-friends = Сыграйте с другом, и здесь появится счёт встреч.
no-bests = Сыграйте в одиночку, чтобы поставить рекорд.
replay-label = Повтор: { $title }. { $detail }
record-against = Побед { $won } · поражений { $lost } · ничьих { $tied }
best-turns = { turns } за { $time }
headline-points-alone = { points } в одиночку
headline-turns-alone = { turns } в одиночку
headline-points-stopped = { $how ->
    [timed_out] Время вышло: { points }
    [closed] Турнир завершился: { points }
   *[given_up] Вы сдались: { points }
  }
headline-turns-stopped = { $how ->
    [timed_out] Время вышло: { turns }
    [closed] Турнир завершился: { turns }
   *[given_up] Вы сдались: { turns }
  }
headline-together = { turns } в команде. С вами: { $names }
headline-together-given-up = Брошенная игра в команде. С вами: { $names }
headline-exit = { $how ->
    [timed_out] Время вышло. Против вас: { $names }
    [removed] Вас исключили. Против вас: { $names }
   *[resigned] Вы сдались. Против вас: { $names }
  }
headline-won-by-exit = Победа: { $exits }
headline-scores = { $result ->
    [won] Победа { $scores }. Против вас: { $names }
    [tied] Ничья { $scores }. Против вас: { $names }
   *[lost] Поражение { $scores }. Против вас: { $names }
  }
headline = { $result ->
    [won] Победа. Против вас: { $names }
    [tied] Ничья. Против вас: { $names }
   *[lost] Поражение. Против вас: { $names }
  }
column-result = Итог
column-players = Игроки
column-game = Игра
column-when = Когда
history-needs-key = Часть игр есть только на этом устройстве: чтобы принять их, серверу нужен ключ.
history-of-guest = Часть игр есть только на этом устройстве: этот сервер не принимает игры гостей.

needs-link = К этому коду нужна ссылка
needs-link-detail = Комнаты { $room } нет ни на одном сервере, известном этому компьютеру. Проверьте код или попросите у друга ссылку целиком: в ней указано, где комната.
enter-link = Ввести ссылку
no-connection = Нет связи
cannot-enter = Войти нельзя
no-such-room = Нет такой комнаты
no-such-room-detail = На этом сервере нет комнаты { $room }. Возможно, в коде опечатка или комната закрылась. Попросите у друга новую ссылку.
check-invitation = Проверить приглашение
ask-for-seat = Попросить место: { $name }
room-full = Все места заняты
room-full-detail = В комнате { $room } нет свободных мест.
room-full-watch = Зато можно посмотреть игру.
room-full-wait = Попросите хозяина добавить место после этой игры и попробуйте снова.
room-full-claim = Если вы играли на другом устройстве, попросите здесь своё место.
room-full-move = Чтобы перейти с другого устройства, оставьте игру открытой там, выберите здесь своё место и подтвердите там.
move-seat-here = Перенести сюда: { $name }
move-both-seats = Перенести сюда оба места
seat-has-moved = Место перенесено
been-here = Вы здесь впервые?
been-here-detail = В этой комнате, но не в сети: { $names }. Если это вы с другого устройства, попросите своё место. Если нет, войдите под именем { $name }.
other-window = Игра идёт в другом окне
other-window-detail = Ваше место открыто где-то ещё, поэтому это окно отключилось.
play-here = Играть здесь
seat-gone = Вашего места нет
seat-gone-detail = У вас больше нет места в комнате { $room }. Его освободили, убрали или перенесли на другое устройство.
join-again = Войти снова
you-were-removed = Вас исключили
barred-detail = Хозяин исключил вас из комнаты { $room }, и только он может впустить вас снова.
removed-detail = У вас больше нет места в комнате { $room }.
name-refused = Это имя не подходит
needs-key = Серверу нужен ключ
enter-key = Ввести ключ
did-not-work = Не получилось
watching-ended = Просмотр окончен
watching-ended-detail = В комнату { $room } больше не пускают зрителей.
change-the-server = Сменить сервер
forget-game = Забыть эту игру
own-server-failed = Встроенный сервер игры недоступен: { $cause }.
site-unreachable = Сайт недоступен: { $cause }. Возможно, он не работает или у вас нет сети. Ваши игры сохранены.
you-are-offline = Нет сети. Проверьте Wi-Fi или мобильный интернет и попробуйте снова. Ваши игры сохранены.
unreachable = Не удалось связаться с { $url }: { $cause }.
advice-computer = Этот адрес работает только на компьютере хозяина, пока там открыт Flipshift.
advice-network = Проверьте, что у хозяина открыт Flipshift и что вы в одной сети. Чаще всего хозяину нужно разрешить Flipshift в брандмауэре.
advice-anyone = Проверьте подключение и убедитесь, что у хозяина запущен Flipshift и доступ всё ещё открыт.
cause-silent = нет ответа
cause-stopping = сервер завершает работу
cause-slow = время ожидания истекло
cause-ended = соединение прервалось
cause-closed = сервер закрыл соединение
cause-failed = ошибка соединения
cause-offline = устройство не в сети
cause-nothing-listening = по этому адресу ничего не запущено
cause-no-route = нет маршрута до сервера
cause-insecure = ошибка защищённого соединения ({ $detail })
cause-busy = сервер занят или не работает ({ $status })
cause-not-flipshift = это не сервер Flipshift ({ $status })
cause-browser-refused = браузер отклонил адрес
cause-folder = это папка
cause-folder-or-moved = это папка, или файл перемещён
cause-no-file-made = браузер не смог создать файл
server-busy = Сервер занят или не работает ({ $status }).
answer-unreadable = Не удалось прочитать ответ сервера: { $cause }.
proxy-too-large = Прокси перед этим сервером не пропускает такие большие файлы.
picture-damaged = Одна из картинок повреждена.
not-saved = Не удалось сохранить: { $cause }
refused-in-english = Сервер отказал и назвал причину только по-английски: { $message }
play-here-instead = Играть здесь

deck = Колода
decks-pitch = Играйте со своими фото или учите слова. Колоду увидят только те, кому вы отправите ссылку или приглашение.
new-deck = Новая колода
edit-deck = Правка колоды
finish-unsaved-deck = Доделать начатую колоду
no-new-decks = На этом сервере нельзя создавать колоды.
editor-pitch = Из каждого фото получится пара. Из каждой строки списка тоже, например «dog, собака». Подойдут и файлы Excel, Quizlet, Anki и H5P.
editor-drop = Их можно перетащить сюда.
editor-one-pair = 1 пара. Для колоды нужны две.
editor-pairs = { pairs }. Выберите пару, чтобы изменить её или записать звук.
untitled-photos = Фото
file-kind-photos = Фотографии
untitled-words = Слова
spoken-in = { $side ->
    [b] Язык озвучки вторых карточек
   *[a] Язык озвучки первых карточек
  }
own-language = Язык каждого игрока
discard = Сбросить
discard-title = Сбросить изменения?
discard-detail = Всё, что вы добавили или изменили после сохранения, пропадёт.
saving = Сохраняем…
adding = Добавляем…
adding-of = Добавляем { $number } из { $count }…
add-photos = Выбрать фото
add-files = Выбрать файлы
take-one = Снять
take-a-photo = Сделать фото
paste-a-list = Вставить список
add-a-file = Выбрать файл
type-a-pair = Ввести пару
more-notes = Ещё { $count }
dismiss-all = Скрыть все
servers-key = Ключ этого сервера
use-it = Принять
the-list = Список
list-example =
    dog, собака
    cat, кошка
list-help = По паре в строке, между половинками — табуляция, запятая или тире. Одно слово станет парой самому себе.
add-the-list = Добавить список
pasted-list = Вставленный список
open-decks-first = Чтобы сделать карточки из файла, откройте «Мои колоды»
file-over = Файл больше { $most } МиБ.
file-not-read = Не удалось прочитать файл: { $cause }.
picture-on-card = Картинка добавлена на карточку.
deck-holds-pairs = В колоде может быть до 1000 пар.
deck-holds-pictures = В колоде может быть до 100 пар с картинками.
pairs-added = { $pairs ->
    [one] Добавлена { $pairs } пара
    [few] Добавлены { $pairs } пары
    [many] Добавлено { $pairs } пар
   *[other] Добавлено { $pairs } пар
  }.
pair-added = Пара { $number } добавлена.
first-card = Карточка 1
second-card = Карточка 2
first-row-header = Первая строка — заголовок
add-pairs = Добавить { $pairs ->
    [one] { $pairs } пару
    [few] { $pairs } пары
    [many] { $pairs } пар
   *[other] { $pairs } пар
  }
change-the-pair = Изменить пару
add-the-pair = Добавить пару
remove-the-pair = Удалить пару
describe-picture = Опишите картинку
word-or-question = Слово или вопрос
its-match = Пара, если другая
no-picture = Без картинки
card-use-picture = { $card }: выбрать картинку
pair-twice = Пара { $number }: { $first }, дважды
pair-of-two = Пара { $number }: { $first } и { $second }
deck-unplayable = { pairs }. Для игры нужны две непохожие.
deck-look-alike = { pairs }. Некоторые похожи, поэтому в игре будет не больше { $most }.
edit = Править
rename = Название
delete = Удалить
export = Экспорт
deck-at-friends = Колода на компьютере друга. Чтобы сыграть с ней, попросите у него приглашение.
computer = Компьютер
alone = Соло
challenge = Турнир
challenge-with-deck = Турнир
no-link-made = Не удалось создать ссылку: { $cause }
save-or-discard-first = Сначала сохраните или сбросьте эту колоду
opening-deck = Открываем колоду…
exported = Файл сохранён. Чтобы восстановить колоду, добавьте его в новую.
saved = Сохранено.
renamed = Переименовано.
deleted = Удалено.
rename-title = Переименовать колоду
decks-title = Название колоды
type-a-title = Введите название.
draft-waits = В разделе «Мои колоды» ждёт несохранённая колода
draft-in-other-tab = В другой вкладке этот черновик изменили, сохранили или сбросили. Здесь теперь отдельная копия.
draft-not-kept = Устройство не может хранить черновик: { $cause }. Сохраните колоду, прежде чем закрыть игру.
cause-no-storage = хранилище браузера заполнено или отключено
file-not-kept = Устройство не сохранило его до закрытия игры. Добавьте его снова.
file-cancelled = Вы отменили загрузку.
deck-held-up = { $doing } Ждём сервер.
unfinished-pair = Не закончена
unfinished-list = Ещё не добавлен
list-is-waiting = Ждёт сервер
pair-without-words = Пара без текста
discard-this = Сбросить: { $what }
unfinished-title = Сохранить без остального?
unfinished-detail = Этого ещё нет в колоде, и оно пропадёт, если сохранить сейчас: { $names }.
more-unfinished = ещё { $count }
go-on-editing = Пока нет
save-the-rest = Сохранить, что есть
conflict-title = Колода изменилась
conflict-detail = Её сохранили или переименовали после того, как вы начали этот черновик. Оставьте две колоды или замените ту версию своей.
keep-both = Оставить обе
replace-with-mine = Заменить
use-suggestion = Взять «{ $words }»
file-names-offer = Подписать фото именами файлов, например «{ $words }»? Их будут произносить вслух, и их увидят все, кто получит колоду.
use-file-names = Подписать
skip-file-names = Не нужно
renaming = Переименовываем…
deleting = Удаляем…
not-renamed = Колода не переименована.
not-deleted = Колода не удалена.
deck-uses-asking = Проверяем, где используется колода…
deck-uses-unknown = Сервер не сообщил, в каких комнатах и турнирах она используется. { $cause }
deck-uses = Она используется здесь, и картинки заменятся другими:
deck-use-room = Комната { $code }
deck-use-room-with = Комната { $code } ({ $names })
deck-use-challenge = Турнир «{ $title }» ({ $code })
deck-use-other-rooms = Чужие комнаты: { $count }
deck-use-other-challenges = Чужие турниры: { $count }
keep = Оставить
reading-list = Читаем список…
list-waits = Список не пропадёт и будет отправлен снова.
which-is-right = Какие карточки верные?
swap-sides = Поменять местами
read-differently = Ещё опции
sheet = Лист
between-sides = Между половинками
between-pairs = Между парами
mark-line-break = перенос строки
mark-empty-line = пустая строка
any-text = Или любой текст (\n — перенос)
any-text-for = { $what }: любой текст
join-lines = В карточке бывает несколько строк
delete-title = Удалить эту колоду?
delete-detail = Её картинки и слова будут навсегда стёрты с сервера, а ссылка перестанет работать. В повторах будут другие картинки.
decks-pitch-device = Играйте со своими фотографиями или со словами, которые учите. Колоды остаются на этом устройстве.
deck-tag-device = Только на устройстве
deck-tag-changed = Правки не отправлены
deck-tag-refused = Сервер не принял
deck-tag-played = Чужая колода
deck-unlist = Убрать
deck-not-uploaded-title = Ещё не отправлена
deck-uploaded-title = Отправлена
deck-is-uploaded = Колода «{ $title }» теперь на сервере, и ею можно поделиться.
deck-is-pending = Колода «{ $title }» сохранена на этом устройстве. Она отправится, как только сервер станет доступен, и тогда ею можно будет поделиться.
deck-is-refused = Сервер не принял колоду «{ $title }», поэтому она остаётся на этом устройстве. { $cause }
deck-is-kept = Колода «{ $title }» создана до выхода из профиля, поэтому остаётся на этом устройстве. Чтобы поделиться ею, сделайте копию в своих колодах.
deck-became-two = Колоду «{ $title }» изменили и на другом устройстве. Обе версии сохранены как две колоды.
deck-uploading = Отправляем колоду…
deck-copying = Копируем колоду…
deck-copying-detail = Когда она будет на устройстве, играть можно будет без сети.
deck-play-online = Играть по сети
deck-not-here-title = Колоды здесь пока нет
deck-not-here = Она не скопирована на это устройство, а сервер недоступен. Игра начнётся, когда он ответит.
deck-usual-pictures = Взять обычные картинки
delete-detail-device = Её картинки и слова будут навсегда стёрты с этого устройства. В играх и повторах будут другие картинки.
delete-offline = С устройства она исчезнет сразу, а с сервера — когда он станет доступен. В комнатах и турнирах с ней тогда будут другие картинки.
file-kind-sounds = Звуки
copy-and-change = Править копию
deck-hear-side = Послушать: { $card }
deck-previous-pair = Назад
deck-next-pair = Дальше
print = Печать
print-preparing = Готовим страницы…
print-in-browser = Страницы откроются в браузере. Распечатайте их оттуда.
print-failed = Не удалось открыть страницы: { $cause }
cause-no-browser = браузер не запустился
print-what = Что печатать
print-cards = Карточки для вырезания
print-list = Список слов
print-paper = Бумага
print-size = Размер карточек
print-large = Крупные
print-small = Мелкие
print-sides = Стороны листа
print-both = С рубашкой
print-fronts = Без рубашки
print-both-hint = Печатайте с двух сторон, с переворотом по длинному краю, в масштабе 100 %. Затем разрежьте по меткам.
print-fronts-hint = Печатайте с одной стороны, на плотной бумаге, которая не просвечивает. Затем разрежьте по меткам.
untitled-sounds = Звуки
sound-of-pair = Звук пары { $number }
sound-alone = Только звук
sound-on-card = Звук добавлен на карточку.
file-joined = Файл { $file } добавлен на свою карточку.
card-record = { $card }: записать
card-play = { $card }: послушать
card-no-sound = { $card }: без звука
card-take-picture = { $card }: взять картинку «{ $name }»
picture = Картинка
record-card = Запись
choose-picture = Выбор картинки
own-photo = Своё фото
search-pictures = Найти картинку
no-picture-found = Картинки с таким названием нет. Есть животные, еда и предметы.
pictures-offer = Нашлись картинки: { $count }. На какие карточки их поставить?
on-first-cards = На первые
on-second-cards = На вторые
no-pictures = Без картинок
sound-names-offer = Написать на карточках имена звуковых файлов, например «{ $words }»? Их увидят все, кто получит колоду.
pair-removed = Пара { $number } удалена.
sound-removed = Звук удалён.
undo-removal = Вернуть
keep-removed = Не возвращать
with-sound = Со звуком
like-pair = Похожа на пару { $number }
like-pair-detail = В паре { $number } есть такая же карточка, поэтому в игру попадёт только одна из этих пар.
lookalikes-marked = Пары со знаком = ({ $count }) имеют общие карточки и не раздаются вместе.
show-lookalike = Показать
row-number = Строка { $number }
row-remove = Строка { $number }: удалить
row-card = { $side ->
    [b] Строка { $number }, карточка 2
   *[a] Строка { $number }, карточка 1
  }
editor-table-pairs = { pairs }. Дальше — клавишей Tab или Enter.
editor-joining = Картинка или звук с именем слова, например dog.mp3, попадёт к этому слову.

challenge-pitch = Каждый, кто откроет ссылку, сыграет тот же расклад: в одиночку, один раз и когда удобно.
make-the-link = Создать ссылку
title-example = Название, например 4 «Б»
challenge-of = Турнир: { $name }
deal-of = Расклад на { $date }
time-to-play = Время на игру
start-together = Общий старт
closes-after = Длительность
your-challenges = Ваши турниры
show-all = Показать все
made-by-you = Создан вами
entered = Сыгран
open = Идёт
closed = Завершён
par = Эталон { $par }
has-closed = Турнир завершён.
next-deal-in = { $unit ->
    [day] Новый расклад через { days }.
    [hour] Новый расклад через { hours }.
   *[minute] Новый расклад через { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минут
      }.
  }
closes-in = { $unit ->
    [day] Завершится через { days }.
    [hour] Завершится через { hours }.
   *[minute] Завершится через { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минут
      }.
  }
starts-together = Все начинают одновременно.
nobody-has-come = Пока никого нет
have-come = { $count ->
    [one] { $count } участник
    [few] { $count } участника
    [many] { $count } участников
   *[other] { $count } участников
  }
finished-of = Доиграли: { $finished } из { $count }
struck-out = Не в зачёт
gave-up = Прервано
did-not-play = Не сыграно
pairs-found = { $found } из { $pairs ->
    [one] { $pairs } пары
    [few] { $pairs } пар
    [many] { $pairs } пар
   *[other] { $pairs } пар
  }
entrant-number = Игрок { $number }
entry-struck-out = Ваш результат вычеркнут.
first-to-finish = Вы доиграли раньше всех.
place-so-far = Пока { $rank }-е место из { $count }.
final-place = { $rank }-е место из { $count }.
streak = Серия: { days }.
boast-daily = Flipshift, { $date }: { turns } (эталон { $par }) за { $time }.
boast-turns-open = У меня { turns } (эталон { $par }) в игре «{ $game }». Сможете лучше?
boast-points-open = У меня { points } в игре «{ $game }». Сможете больше?
boast-turns = Мой результат в игре «{ $game }»: { turns } (эталон { $par }).
boast-points = Мой результат в игре «{ $game }»: { points }.
beat-turns = { $name }: { turns }. Сможете лучше?
beat-points = { $name }: { points }. Сможете больше?
aim-cards = Найдите все пары за как можно меньшее число ходов.
aim-tiles = Наберите как можно больше очков, пока идёт время.
one-attempt = У вас одна попытка, и везёт всем одинаково.
own-result = Вы: { $result }.
continue-your-attempt = Продолжить попытку
your-game = Ваша игра
play-it-yourself = Сыграть самим
i-am-here = Я здесь
play-challenge = Играть
share-result = Поделиться
copied = Скопировано: { $text }
closed-before-play = Турнир завершился, и вы не успели сыграть.
get-ready = На старт!
you-are-in = { $name }, вы в игре
begins-when-started = Игра начнётся, когда дадут общий старт.
standings = Таблица
time-left = Ещё { $time }
start-everyone = Дать старт
close-now = Завершить
close-challenge = Завершить турнир
close-challenge-title = Завершить турнир?
close-challenge-detail = После этого никто не сможет войти, и открыть его снова будет нельзя.
cuts-short-cards = { $count ->
    [one] Прервётся { $count } попытка
    [few] Прервутся { $count } попытки
    [many] Прервётся { $count } попыток
   *[other] Прервётся { $count } попыток
  }, без места в таблице.
cuts-short-tiles = { $count ->
    [one] Прервётся { $count } попытка
    [few] Прервутся { $count } попытки
    [many] Прервётся { $count } попыток
   *[other] Прервётся { $count } попыток
  }, но очки засчитаются.
close-it = Завершить
projector = Проектор
spreadsheet = Файл итогов
results-saved = Результаты сохранены
results-date = Дата
results-rank = Место
results-name = Имя
results-status = Статус
results-turns = Ходы
results-pairs = Пары
results-points = Очки
results-seconds = Секунды
results-finished = Пройдено
results-playing = Играет
results-gave-up = Отказ от попытки
results-cut-off = Прервано закрытием турнира
results-not-started = Не начато
go-to-challenge = Перейти к турниру
someone-s-attempt = Чужая попытка
change-challenge = Изменить турнир
go-to-todays-deal = К раскладу дня
another-days-deal = Это расклад другого дня.
starts-in = Старт через { $count }…
has-started = Турнир начался.
play-later = Сыграть позже
missed-most = Частые промахи
missed-most-detail = Обе карточки уже видели, но пару не взяли.
missed-by = Упустили { $missed } из { $count } · { $times ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раз
  }
hosted-here = Турнир идёт на этом компьютере, поэтому другие могут играть, только пока здесь открыт Flipshift.
connection-lost = Связь пропала. Подключаемся…
leave-projector = Выйти из режима проектора
final-standings = Итоговая таблица
qr-of-link = QR-код ссылки
choose-join = Нажмите «Войти» и введите
code = Код { $code }
and-more = и ещё { $count }
choose-a-row = Выберите строку, чтобы вычеркнуть результат или скрыть имя.
entrant = Участник
hide-name = Скрыть имя
strike-entry = Вычеркнуть результат
strike-detail = Вычеркнутый результат исчезнет из таблицы и файла итогов. Оба действия можно отменить.
deal-pitch = Сначала сыграйте сами. Потом отправьте ссылку с результатом, и друг сыграет тот же расклад.
deal-on-trust = Сервер не проверяет результаты: всё на доверии.
deal-make = Создать турнир
deal-no-deck = Колода не помещается в ссылку, поэтому в турнире будут обычные картинки.
deal-untitled = Турнир
deal-from = Турнир: { $name }
deal-opening = Открываем турнир…
deal-answered = { $name }, результат: { $result }
deal-copied = Результат и ссылка скопированы. Отправьте их другу.
deal-link-damaged = Ссылка обрезана или изменена. Скопируйте её целиком или попросите прислать ещё раз.
deal-link-newer = Эта ссылка из более новой версии Flipshift. Обновите страницу и откройте её снова.
deal-link-impossible = В ссылке невозможная игра или результат, поэтому она не открыта.
deal-link-needs-browser = В этот турнир играют в браузере. Откройте ссылку там.
challenge-offline = Для этого нужен сервер, а он недоступен. Всё заработает, когда появится связь.
standings-to-come = Здесь появятся участники.
standings-none = Никто не участвовал.
time-with-fraction = { $time },{ $fraction }
device-name = { $program } на { $system }
animal-otter = Выдра
animal-seal = Тюлень
animal-gecko = Геккон
animal-llama = Лама
loan-ended = { $name }: время на этом чужом устройстве вышло
signed-out-toast = Сервер больше не узнаёт игрока { $name } на этом устройстве
signed-out-title = Доступ закрыт
signed-out-detail = Сервер больше не узнаёт игрока { $name } на этом устройстве. Устройство отключили, данные стёрли или сервер сбросили.
signed-out-go-on = Начать заново: { $name }
signed-out-pair = Войти по коду
signed-out-someone-else = Сменить игрока
signed-out-remove = Убрать: { $name }
signed-out-remove-detail = Настройки, рекорды и несохранённые колоды этого игрока будут удалены с устройства.
signed-out-remove-verb = Убрать
who-is-playing = Кто играет?
people-here = На этом устройстве
person-add = Добавить игрока
person-has-played = Попытка сыграна
person-from-elsewhere = Я играю на другом устройстве
person-page-title = Ваша страница
person-page-detail = Имя, картинка и устройства
person-page-label = Страница игрока { $name }: { $detail }
person-edit = Изменить имя или картинку
person-edit-title = Имя и картинка
picture-title = Выберите животное
picture-change = Сменить картинку: { $animal }
person-use-elsewhere = Играть на другом устройстве
person-devices = Устройства и данные
person-borrowed-until = Временный вход до { $time }
person-borrowed-detail = Затем выход произойдёт сам. Ваши игры, колоды и турниры сохранятся.
person-sign-out = Выйти
person-sign-out-title = { $name }: выйти?
person-sign-out-detail = Всё сохранённое останется на ваших устройствах. Чтобы вернуться сюда, нужен новый код.
person-remove = Убрать с этого устройства
person-remove-title = Убрать игрока { $name }?
person-remove-loss = Если у игрока нет другого устройства или ключа восстановления, его игры, колоды, турниры и друзья пропадут навсегда.
person-remove-kept = Данные на сервере не стираются: это можно сделать заранее в разделе «Устройства и данные».
switch-title = Сменить игрока?
switch-unsaved = У игрока { $name } есть несохранённые изменения в колоде, и они могут пропасть.
switch-anyway = Сменить
settings-of = Настройки: { $name }
settings-of-device = Для всех на устройстве
next-player = Следующий игрок
who-is-next = Кто следующий?
show-owner-controls = Управлять: { $name }
erase-entry = Стереть результат…
erase-entry-title = Стереть результат?
erase-entry-detail = Имя, результат и игра будут стёрты с сервера и из истории игрока. Отменить это нельзя.
erase-entry-again = После этого игрок сможет участвовать снова.
erase-entry-verb = Стереть
person-page-detail-static = Имя, картинка и копия
person-remove-static = Игры, колоды и результаты этого игрока будут стёрты навсегда.
person-remove-save-first = Чтобы осталась копия, сначала сохраните файл.
person-remove-unsent = Игры и колоды, ещё не попавшие на сервер, пропадут.

games-played = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[other] { $count } игр
  }
games-as-team = в команде: { $count }
fetching-score = Загружаем счёт…
streak-you = Ваших побед подряд: { $count }
streak-of = { $name }: побед подряд — { $count }
score-by-game = Счёт по играм
last-games = Последние игры
shared-outcome = { $outcome ->
    [won] Победа
    [lost] Поражение
    [tied] Ничья
    [together] В команде
   *[neither] Оба без победы
  }
hide-friend = Скрыть: { $name }
hide-detail = { $name } исчезнет из ваших списков и не сможет позвать вас через «Сыграть ещё». Счёт сохранится, и это можно отменить.
hidden-detail = Игрок { $name } скрыт и не может позвать вас через «Сыграть ещё». Вернуть можно здесь или позже в списке друзей.
friend-is-hidden = Игрок { $name } скрыт.
show-hidden = Показать скрытых ({ $count })
bring-back = Вернуть
bring-friend-back = Вернуть: { $name }

table-seen-on-home = { $name } увидит на главном экране, что вы ждёте. Одно нажатие на вашу картинку — и игра начнётся.
table-friend-is-here = { $name } за столом. Игра начнётся, как только согласится.
table-not-listed = { $name } больше не в списке друзей, и сюда ведёт только ссылка.
table-send-link = Или отправьте ссылку: { $name }
table-invite-by-link = Пригласить по ссылке
table-unreachable = { $name }: отсюда не позвать
table-unreachable-detail = Ваш общий стол недоступен. Можно создать новую комнату и отправить ссылку.
table-closed = Ваш стол закрыт
table-closed-detail = Счёт сохранён, а новый стол открывается одним нажатием.
table-closed-for-guest = Вы гость на этом компьютере и не можете открыть новый. Пусть { $name } нажмёт на вашу картинку или пришлёт ссылку. Счёт сохранён.
table-server-off = Нет связи со столом, где вы и { $name }
match-progress = Побед: { $count } из { $goal }
match-opens = Матч идёт до { $goal } побед.
match-you-lead = Вы ведёте в матче { $score }.
match-leads = { $name } ведёт в матче { $score }.
match-level = Счёт в матче равный: { $score }.
match-ended = Матч окончен со счётом { $score }.
verdict-you-win-match = Вы выиграли матч!
verdict-wins-match = { $name } выигрывает матч!
match-next-game = Следующая игра
match-again = Новый матч

offer-title = Играть на другом устройстве
kept-on = Где хранится
which-server = Выбрать сервер
which-server-detail = На каждом сервере свои игры, колоды и устройства.
getting-code = Получаем код…
offer-scan = Наведите сюда камеру другого устройства.
offer-qr = QR-код для другого устройства
offer-type = Или откройте там этот адрес, нажмите «{ join }» и введите код.
offer-time-left = Код одноразовый. Осталось: { minutes }.
offer-copied = Скопировано. Отправьте только себе.
offer-reach-computer = Этот адрес открывается только на этом компьютере, с другого устройства он недоступен.
offer-reach-network = Другое устройство должно быть в этой сети.
offer-reach-anyone = Адрес открывается откуда угодно, но без вашего согласия никто не войдёт.
offer-hosting = Ваши игры хранятся здесь, поэтому Flipshift должен быть открыт на этом компьютере.
offer-guest = Без этого другое устройство сможет только продолжать игры и входить в них. С этим любой в сети сможет создавать здесь комнаты и колоды.
offer-question = Разрешить этому устройству играть как { $name }?
unnamed-device = Устройство без имени
answer-mine = Да, оно моё
answer-mine-detail = Вход сохранится, и на нём можно будет всё.
answer-borrow = Только на { hours }
answer-borrow-detail = Им пользуются и другие. Можно играть и вести турниры, но нельзя ничего удалять.
answer-no = Нет
answer-no-detail = Откажите, если код только что ввели не вы.
sending-answer = Отправляем ответ…
offer-added = Другое устройство готово
offer-added-detail = Теперь { $name } может играть на обоих: игры, колоды и друзья общие.
offer-borrowed-detail = { $name } может играть там { hours }. Чтобы закончить раньше, отключите его в списке устройств.
offer-declined = Вы отказали
offer-declined-detail = То устройство ничего не получило, а код больше не действует.
offer-expired = Код больше не действует
offer-expired-detail = Время вышло, или другое устройство перестало ждать. Ничего не добавлено.
offer-maybe-added = Ваше согласие могло дойти, сначала посмотрите на другое устройство.
new-code = Получить новый код
see-devices = Мои устройства

pair-title = Вход по коду
sign-in = Войти
sign-in-unsaved = Изменение колоды ещё не сохранено и может пропасть.
server-address = Адрес сервера
address-missing = Введите и адрес сервера. Он указан рядом с кодом или ключом.
pair-how = На устройстве, где вы уже играете, нажмите на свою картинку, откройте свою страницу и выберите «{ offer-title }». Появится код.
pair-code = Код с того устройства
pair-code-placeholder = 8 букв и цифр
pair-no-device = Другого устройства больше нет?
use-recovery-key = Ввести ключ восстановления
pair-pitch = Ваши игры, колоды и друзья появятся на этом устройстве.
pair-caution = Продолжайте, только если этот код показан на вашем устройстве.
sending-code = Отправляем код…
pair-waiting = Теперь разрешите на другом устройстве
pair-waiting-detail = Это устройство там названо так:
signed-in-as = Добро пожаловать, { $name }!
use-server-detail = Колоды игрока { $name } хранятся на { $url }. Создавать там новые комнаты и колоды для всех на этом компьютере? Это можно изменить в настройках.
use-server = Выбрать этот сервер
keep-server = Оставить как есть
join-takes-pairing = Сюда можно ввести и код колоды или код с другого вашего устройства.
recover-title = Ключ восстановления
recover-how = Введите записанный ключ или вставьте его из файла. Он вернёт ваши игры, колоды и друзей.
recover-field = Ваш ключ восстановления
recover-placeholder = 24 буквы и цифры
checking-key = Проверяем ключ…
loan-revoked = { $name }: доступ на этом устройстве закрыт
signed-out-pair-detail = Другое ваше устройство или ключ вернёт то, что осталось на сервере.
signed-out-go-on-detail = То же имя, но без прежних игр, колод и друзей.

devices-title = Устройства и данные
nothing-kept = На этом сервере о вас пока ничего нет.
fetching-devices = Загружаем устройства…
devices-of = Где играет { $name }
this-device = Это устройство
device-borrowed = Чужое, ещё { hours }
device-added = Добавлено { $when }
add-device = Добавить устройство
device-remove = Отключить
remove-device-title = Отключить устройство?
remove-device-detail = «{ $device }» больше не сможет играть как { $name }. Ваши игры и колоды останутся.
remove-this-detail = Этим устройством вы сейчас пользуетесь. Игры и колоды игрока { $name } останутся на других.
remove-device-key = Если ключ восстановления создан на нём, он тоже перестанет действовать: создайте новый.
removing-device = Отключаем устройство…
device-removed = Устройство отключено
key-title = Ключ восстановления
key-pitch = У вас его нет. Если потерять все устройства, вернуть игры и колоды сможет только ключ.
key-exists = Ключ есть. Показать его снова нельзя, поэтому замените, если потеряли.
make-key = Создать ключ
replace-key = Заменить ключ
replace-key-title = Заменить ключ?
replace-key-detail = Старый ключ сразу перестанет действовать. Устройства останутся подключены.
replace-key-verb = Заменить
making-key = Создаём ключ…
key-unanswered = Ключ не пришёл, а прежний мог перестать действовать. Создайте ещё один.
key-once = Он показан только сейчас. Запишите его или сохраните не на этом устройстве.
key-caution = Любой, у кого он есть, сможет играть как { $name }.
copy-key = Копировать
save-key = В файл
key-copied = Ключ скопирован
key-saved = Ключ сохранён в файл
key-kept = Ключ сохранён
key-file-title = Ключ восстановления Flipshift: { $name }
key-file-how = На новом устройстве откройте адрес выше, нажмите на картинку вверху и выберите «{ person-from-elsewhere }», затем «{ use-recovery-key }». Никому не передавайте этот файл.
your-data = Ваши данные
your-data-detail = Сохраните в файл то, что сервер хранит о вас, или сотрите всё.
save-my-data = Сохранить мои данные
fetching-data = Загружаем данные…
data-saved = Данные сохранены в файл
erase-my-data = Стереть мои данные…
erase-person-title = Стереть: { $name }?
erase-goes = Что исчезнет с этого сервера
erase-goes-detail = Имя, история, друзья и ключ. Ваши колоды с фотографиями. Ваши турниры со всеми результатами и ваши результаты в чужих. Все ваши устройства будут отключены.
erase-stays = Что останется
erase-stays-detail = Игры с другими останутся в их истории, а вы там — «{ former-player }». Останутся чужие копии ваших колод и прежние резервные копии сервера.
forgotten-here = С этого устройства исчезнет игрок { $name }, с настройками, рекордами и несохранёнными колодами.
kept-elsewhere = Настройки здесь и ваши данные на других серверах останутся.
erase-final = Отменить это нельзя.
erase-verb = Стереть
erasing-data = Стираем данные…
data-erased = Ваши данные стёрты
deck-borrowed = Это чужое устройство: менять и удалять колоды на нём нельзя.
sign-out-unanswered = Ответа нет, и неизвестно, получилось ли. Подождите здесь, пока идёт проверка, или повторите.
devices-offline = Устройства связываются через сервер, а он недоступен. Всё заработает, когда появится связь.

device-host-failed = Не удалось запустить игру на этом устройстве. Один раз подключитесь к интернету и попробуйте снова.
home-offline = Нет сети, но играть здесь можно.
needs-connection = Нужна связь
friend-offline = Нужна связь
needs-server = Нужен сервер
needs-server-detail = Для игры на двух устройствах нужен сервер Flipshift, а у этого сайта его нет.
go-to-server = Перейти на сервер
name-server = Указать сервер
name-other-server = Другой сервер
name-server-caption = Адрес сервера Flipshift. Откроется его страница, а здешние игры останутся здесь.
guest-plays-here = Вы гость на компьютере друга. Чтобы сыграть вместе, попросите приглашение.
continue-alone = В одиночку
starting-game = Готовим игру…
game-gone = Этой игры больше нет
game-gone-detail = Из неё вышли в другой вкладке, или браузер её не сохранил.
storage-forbidden = Браузер ничего не сохраняет. Закроете страницу — игры и колоды пропадут.
storage-full = Нет места. Закроете страницу — новые ходы и колоды пропадут.
storage-newer = Страница устарела и не сохраняет игры и колоды. Обновите её.
history-offline = Без сервера видны только игры с этого устройства.
played-on-device = На устройстве
only-on-device = Только на этом устройстве
handover-refused = Сервер не принял
handover-refused-detail = Такая игра остаётся в истории на этом устройстве, но без ссылки.
held-title = Отправить на сервер?
held-detail = Сервер забыл игрока { $name }: возможно, данные попросили стереть. Вот что осталось на этом устройстве. Оно отправит это только с вашего согласия.
held-games = Игры: { $count }
held-decks = Колоды: { $count }
held-keep = Оставить только здесь
held-send = Отправить на сервер

backup-title = Резервная копия
backup-detail = В одном файле — игроки этого устройства, его игры и колоды. Войти на сервер с ним нельзя.
backup-detail-static = Все игры и колоды хранятся только в этом браузере. Файл сбережёт их или перенесёт на другое устройство.
backup-save = Сохранить в файл
backup-saving = Создаём файл…
backup-saved = Копия сохранена
backup-not-saved = Не сохранено
backup-restore = Вернуть из файла
backup-restoring = Читаем файл…
backup-one-file = Выбирайте по одному файлу
backup-not-restored = Не восстановлено
backup-too-large = Файл больше { $most } МиБ, а таких копий не бывает.
backup-other-file = Это не копия Flipshift. Имя копии оканчивается на «.backup».
backup-newer = Эта копия из более новой версии Flipshift. Обновите страницу и попробуйте снова.
backup-cut-short = У файла нет конца. Скопируйте его ещё раз или сохраните новый.
backup-damaged = Файл повреждён в части «{ $part }».
backup-no-people = Список игроков в файле повреждён, поэтому никто не добавлен.
backup-added = Добавлено из файла
backup-people = Игроки: { $names }
backup-games = Игры: { $count }
backup-decks = Колоды: { $count }
backup-nothing-new = Ничего нового
backup-all-here = Все игроки, игры и колоды из файла уже есть на устройстве.
backup-borrowed = В файл попали бы и игры с колодами игрока { $name }, который пользуется этим устройством временно. Сначала завершите его сеанс.
two-backs = Две рубашки
rules-two-backs = У вопросов и ответов разные рубашки. Откройте по одной карточке каждого вида.
hint-two-backs = Откройте по одной карточке с каждой рубашкой. Подошли — пара ваша.
ready-decks = Готовые колоды
ready-language = Язык карточек
ready-level = Выберите колоду

recorder-title = Запись звука
recorder-start = Записать
recorder-stop = Стоп
recorder-listen = Послушать
recorder-again = Заново
recorder-keep = Оставить
recorder-file = Выбрать звуковой файл
recorder-ready = Нажмите кнопку и говорите, не дольше { $seconds } с.
recorder-opening = Если появится запрос, разрешите микрофон.
recorder-left = Говорите. Осталось секунд: { $seconds }
recorder-done = Записано. Оставьте, если нравится.
microphone-insecure = Браузеры разрешают микрофон только по адресам, которые начинаются с https. Запишите звук в другом приложении и выберите файл здесь.
microphone-missing = Микрофон не найден. Подключите его или выберите файл.
microphone-refused = Микрофон запрещён. Разрешите его в настройках браузера для этого сайта или выберите файл.
microphone-failed = Записать не удалось. Возможно, микрофон занят другим приложением. Повторите или выберите файл.
microphone-silent = Ничего не слышно. Проверьте, что микрофон включён и разрешён, и повторите.

reason-name_blank = В имени должен быть хотя бы один видимый символ.
reason-name_too_long = Имя должно быть не длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
  }.
reason-name_control = В имени не должно быть управляющих символов и символов смены направления текста.
reason-line_blank = В сообщении должен быть хотя бы один видимый символ.
reason-line_too_long = Сообщение должно быть не длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
  }.
reason-line_control = Сообщение — это одна строка без управляющих символов и символов смены направления текста.
reason-title_too_long = Название должно быть не длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
  }.
reason-code_length = В коде комнаты 6 латинских букв и цифр, например K7QF2M.
reason-code_character = В кодах комнат не бывает символа «{ $character }». Проверьте код.
reason-code_of_challenge = Это код турнира, а не комнаты.
reason-no_invitation = Вставьте ссылку от друга или введите код комнаты.
reason-link_without_room = В этой ссылке не указана комната. Приглашение кончается кодом, например /r/K7QF2M.
reason-not_an_address = Это не адрес сервера. Адрес выглядит так: 192.168.1.20:7420 или https://example.org.
reason-address_scheme = Адрес сервера начинается с http, https, ws или wss, а не с { $scheme }.
reason-bad_setting = Этот сервер не допускает такое значение настройки «{ $setting }».

reason-no_seat = У вас нет места. Сначала создайте комнату или войдите в готовую.
reason-seat_gone = У вас больше нет места в этой комнате.
reason-barred = Хозяин исключил вас из этой комнаты.
reason-too_many_changes = Вы слишком часто что-то меняете в комнате. Подождите немного.
reason-too_many_newcomers = В комнату входит слишком много людей сразу. Подождите немного.
reason-replaced = Это место теперь открыто в другом окне.
reason-too_many_watchers = Здесь уже { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
    [many] { $count } зрителей
   *[other] { $count } зрителей
  }.
reason-not_host = { $wish ->
    [start] Начать игру может только хозяин — { $name }.
    [configure] Менять настройки может только хозяин — { $name }.
    [add_bot] Позвать бота может только хозяин — { $name }.
    [remove] Исключить игрока может только хозяин — { $name }.
    [readmit] Впустить игрока снова может только хозяин — { $name }.
   *[options] Менять опции комнаты может только хозяин — { $name }.
  }
reason-stale = Этот ход сделан слишком поздно.
reason-stale_undo = Отмена хода пришла слишком поздно.
reason-keys_lost = Связь пропала, поэтому последние ходы не сделаны.
reason-unconfirmed = Связь пропала, поэтому последний запрос мог не дойти.
reason-earlier_round = Это относилось к предыдущей игре.
reason-seats_offline = Один из игроков не в сети. Если это ваше место, попросите его, иначе займите новое.
reason-seat_moved = Продолжайте игру на другом устройстве.
reason-owner_decides = Пока игрок в сети, перенести его место может только он сам.
reason-match_only = Эта комната только для быстрой игры, ради которой она создана.
reason-no_game = Игра сейчас не идёт.
reason-not_your_turn = Сейчас ходит { $name }.
reason-deck_gone = Такой колоды на сервере нет. Возможно, её изменили или удалили. Выберите карточки заново.
reason-deck_too_small = Без похожих карточек этой колоды хватит самое большее на { $most ->
    [one] { $most } пару
    [few] { $most } пары
    [many] { $most } пар
   *[other] { $most } пар
  }.
reason-chat_outsider = Писать в чат могут только игроки и зрители.
reason-chat_off_in_room = Хозяин выключил чат.
reason-chat_off_on_server = На этом сервере чат выключен.
reason-chat_too_fast = Вы пишете слишком часто. Подождите немного.
reason-spectators_chat_too_fast = От зрителей слишком много сообщений. Подождите немного.
reason-game_over = Игра окончена.
reason-revealing = Подождите, пока закончится показ двух карточек.
reason-not_revealing = Сейчас карточки не показываются.
reason-looking = Подождите, пока все посмотрят на карточки.
reason-flip_wanted = Сейчас нужно открыть карточку.
reason-shift_wanted = Сейчас нужно сделать сдвиг.
reason-no_card = Там нет карточки.
reason-already_up = Эта карточка уже открыта.
reason-nothing_moves = В эту сторону ничего не сдвинуть.
reason-already_out = Этот игрок уже выбыл из игры.
reason-undo_off = В этой игре нельзя отменять ходы.
reason-nothing_to_undo = Отменять нечего.
reason-not_locked = Ходы ещё есть.
reason-started = Игра уже началась.
reason-seats_taken = Все места заняты.
reason-rematch_wanted = Следующая игра начнётся, когда все попросят реванш.
reason-nothing_to_rematch = Реванш возможен только после конца игры.
reason-asked_already = Вы уже попросили реванш.
reason-settings_in_use = Во время игры настройки менять нельзя.
reason-seat_in_use = Тогда { $name } останется без места.
reason-still_playing = Во время игры исключить можно только того, кто не в сети.
reason-own_seat = Чтобы освободить своё место, выйдите из комнаты.
reason-free_seat = Это место никем не занято.
reason-not_absent = Бот может подменить только того, кто не в сети.
reason-stood_in_for = Игрока { $name } уже подменяет бот.
reason-seated_already = У вас уже есть место в этой комнате. Войдите в неё.
reason-no_claim = Это место никто не просит.
reason-agreed_already = В комнате уже согласились. Место скоро передадут.
reason-not_barred = Среди исключённых нет игрока с таким именем.
reason-watching_off = Хозяин не пускает зрителей.
reason-no_lobby = На этом сервере нет лобби и быстрой игры.
reason-private_attempt = Это чужая попытка в турнире: ни войти, ни посмотреть нельзя.
reason-one_attempt = В турнире играют один раз, в одиночку и с заданными настройками.
reason-owner_online = Игрок с этого места сейчас в сети.
reason-nobody_to_agree = В комнате некому дать согласие. Попросите снова, когда вернётся кто-то из игроков.
reason-claim_contested = Это место уже просит кто-то другой.
reason-not_agreed = В комнате не дали согласия.
reason-owner_back = Игрок вернулся на своё место.
reason-seat_given_up = Это место освободили.
reason-asked_elsewhere = Вы повторили просьбу из другого окна.

reason-wrong_seed = Секретное число не соответствует объявленному хешу.
reason-commitment_changed = Объявленный хеш изменился во время игры.
reason-wrong_card = Карточка, выложенная на клетку { $cell }, не соответствует секретному числу.
reason-wrong_opening = Начальные плитки не соответствуют секретному числу.
reason-wrong_tile = Плитка № { $number } в этой игре не соответствует секретному числу.

reason-unsupported_protocol = Этот сервер рассчитан на другую версию Flipshift.
reason-no_such_room = На этом сервере нет комнаты { $room }. Проверьте код. Возможно, её срок истёк.
reason-storage = Хранилище сервера сейчас недоступно. Ничего не пропало, попробуйте снова.
reason-room_moving = Комната переезжает на другой сервер. Ничего не пропало, попробуйте снова.
reason-no_free_code = Не нашлось свободного кода для комнаты. Попробуйте снова.
reason-too_many_rooms = На сервере открыто предельное число комнат. Попробуйте позже.
reason-too_many_messages = Не так быстро: не больше { $most ->
    [one] { $most } сообщения
    [few] { $most } сообщений
    [many] { $most } сообщений
   *[other] { $most } сообщений
  } в секунду.
reason-quota_spent = { $quota ->
    [players] С вашего адреса слишком много новых игроков. Попробуйте через минуту.
    [rooms] С вашего адреса слишком много новых комнат. Попробуйте через минуту.
    [codes] С вашего адреса слишком много неверных кодов или ключей. Попробуйте через минуту.
    [records] С вашего адреса слишком много запросов записей. Попробуйте через минуту.
    [files] С вашего адреса слишком много файлов для колод. Попробуйте через минуту.
   *[games] С вашего адреса слишком много новых игр. Попробуйте через минуту.
  }
reason-nobody_waiting = Эту игру никто не ждёт.
reason-searching = Вы ждёте быструю игру. Сначала отмените поиск.
reason-not_searching = Вы сейчас не ищете игру.
reason-searching_elsewhere = Теперь вы ищете игру в другом окне.
reason-server_too_old = На этом сервере слишком старая версия Flipshift. Попросите его владельца обновить её.
reason-key_needed = Чтобы создать на этом сервере комнату, колоду или турнир, нужен ключ. Попросите его у владельца.
reason-wrong_key = Этот ключ не подходит к серверу.
reason-unknown_token = Этот сервер вас ещё не знает. Вернитесь на главный экран и попробуйте снова.
reason-guest_starts_no_game = Это личный компьютер, и начать игру здесь может только владелец. Попросите у него приглашение.
reason-guest_makes_no_deck = Это личный компьютер, и создать колоду здесь может только владелец.
reason-no_such_game = На сервере нет сыгранной игры с таким идентификатором. Проверьте ссылку.
reason-game_sealed = Это игра из турнира, который ещё идёт. Повтор откроется, когда он завершится.
reason-too_many_steps = В этой игре больше { $most ->
    [one] { $most } шага
    [few] { $most } шагов
    [many] { $most } шагов
   *[other] { $most } шагов
  } — слишком много для повтора.
reason-record_too_long = Эта игра слишком длинная для повтора здесь. Её запись: /api/games/{ $game }.
reason-records_busy = Память сервера занята отправкой длинных записей. Попробуйте через минуту.
reason-record_unreadable = Сервер не смог воспроизвести эту игру. Причина указана в его журнале.
reason-no_such_challenge = На сервере нет турнира с таким кодом. Проверьте ссылку. Возможно, его срок истёк.
reason-not_challenge_owner = Это может сделать только создатель турнира.
reason-challenge_closed = Этот турнир завершён.
reason-not_that_date = Сейчас нигде нет такой даты. Проверьте часы на этом устройстве.
reason-challenge_full = Мест нет: турнир рассчитан на { $most ->
    [one] { $most } участника
    [few] { $most } участников
    [many] { $most } участников
   *[other] { $most } участников
  }.
reason-no_such_entrant = В турнире нет участника с таким номером.
reason-attempt_gone = Вы уже использовали попытку, и срок её комнаты истёк. Ваш результат есть в таблице.
reason-decks_off = На этом сервере колоды отключены.
reason-decks_busy = Память сервера занята передачей колод. Попробуйте через минуту.
reason-share_used = Вы или ваша сеть уже используете всё, что этот сервер разрешает одновременно. Попробуйте через минуту.
reason-upload_too_slow = Загрузка остановилась или шла слишком медленно. Попробуйте при лучшем подключении.
reason-no_such_deck = На сервере нет такой колоды. Возможно, её удалили. Проверьте ссылку.
reason-not_deck_owner = Изменить или удалить колоду может только её владелец.
reason-too_many_decks = У вас { $count ->
    [one] { $count } колода
    [few] { $count } колоды
    [many] { $count } колод
   *[other] { $count } колод
  } — больше этот сервер для одного игрока не хранит. Сначала удалите одну.
reason-deck_space_used_up = Место для колод на сервере ({ $most } МиБ) закончилось. Сообщите его владельцу.
reason-player_deck_space = Этот сервер хранит до { $most } МиБ колод на одного игрока. Сначала удалите одну из них.
reason-address_deck_space = Этот сервер хранит до { $most } МиБ колод из одной сети. Удалите одну из них или сообщите его владельцу.
reason-deck_changed = С начала этой правки колоду сохранили в другом месте.

reason-in_file = { $file }: { $cause }
reason-left_out = Файл { $file } пропущен. { $cause }
reason-no_pairs = В файле нет ни одной пары. { $cause }
reason-add_something = Добавьте слова или картинки.
reason-more_notes = Ещё { $count ->
    [one] { $count } замечание не показано
    [few] { $count } замечания не показаны
    [many] { $count } замечаний не показано
   *[other] { $count } замечаний не показано
  }.
reason-file_unreadable = Сервер не смог прочитать этот файл. Причина указана в его журнале.
reason-file_empty = Файл пуст.
reason-file_heic = Это фото в формате HEIC. Добавьте его через Safari, который его преобразует, или сначала сохраните как JPEG. iPhone снимает в JPEG, если в форматах камеры выбрать «Наиболее совместимый».
reason-file_document = Это документ, книга в старом формате или книга с паролем. Сохраните файл без пароля как .xlsx или .ods или скопируйте и вставьте слова.
reason-file_anki_package = Это пакет Anki. Экспортируйте его из Anki как записи в виде простого текста.
reason-file_other_archive = В этом ZIP-архиве несколько списков или нет ничего для колоды. Распакуйте его и добавьте файлы из него.
reason-file_other_h5p = Это файл H5P типа { $kind }, а прочитать можно только Memory Game.
reason-file_unknown = Это не картинка JPEG, PNG, WebP или GIF, не звук WAV, MP3, M4A или Ogg, не текстовый список, не таблица, не H5P Memory Game и не экспортированная колода.
reason-file_other_picture = Это картинка в формате { $format }, он не поддерживается. Сначала сохраните её как JPEG или PNG.
reason-picture_damaged = Картинка повреждена, или её формат не поддерживается ({ $detail }).
reason-archive_damaged = Архив повреждён ({ $detail }).
reason-export_damaged = Не удаётся прочитать файл колоды ({ $detail }).
reason-not_utf8 = Строка { $line } не в кодировке UTF-8. Добавьте саму книгу (.xlsx или .ods), сохраните список как CSV UTF-8 или скопируйте и вставьте ячейки.
reason-no_such_column = Столбца { $column } нет: в списке их всего { $count }.
reason-no_such_sheet = Листа { $sheet } нет: в книге их всего { $count }.
reason-too_many_pixels = Размер картинки { $width } × { $height }, а предел — 50 мегапикселей. Сначала уменьшите её.
reason-too_much_memory = Для чтения файла нужно больше { $most } МиБ. Сначала уменьшите его.
reason-too_many_pixels_together = Общий размер картинок больше { $most } Мп. Сначала уменьшите их.
reason-unpacks_too_large = После распаковки получается больше { $most } МиБ.
reason-too_many_entries = В архиве больше { $most ->
    [one] { $most } файла
    [few] { $most } файлов
    [many] { $most } файлов
   *[other] { $most } файлов
  }.
reason-file_too_large = Файл больше { $most } МиБ, а это предел для файлов такого типа.
reason-too_many_rows = В файле слишком много строк или частей: колода вмещает 1000 пар. Разделите его на несколько колод.
reason-too_many_pairs = Получается { $count ->
    [one] { $count } пара
    [few] { $count } пары
    [many] { $count } пар
   *[other] { $count } пар
  }, а колода вмещает 1000. Разделите их на несколько колод.
reason-too_many_picture_pairs = Получается { $count ->
    [one] { $count } пара
    [few] { $count } пары
    [many] { $count } пар
   *[other] { $count } пар
  } с картинками, а колода вмещает 100. Разделите их на несколько колод.
reason-pair_bad_picture = Пара { $number } пропущена из-за картинки. { $cause }
reason-pair_empty_side = Пара { $number } пропущена: одна половинка пуста.
reason-pair_too_long = Пара { $number } пропущена: в одной половинке больше 500 символов.
reason-card_without_picture = Карточка { $number } пропущена: на ней нет картинки.
reason-media_left_out = Картинки и звуки из списка пропущены.
reason-row_title = Строка { $number } («{ $text }») принята за название и пропущена.
reason-row_header = Строка { $number } («{ $text }») принята за заголовок и пропущена.
reason-row_maybe_header = Строка { $number } («{ $text }») стала парой, хотя это может быть заголовок.
reason-row_maybe_pair = Строка { $number } («{ $text }») похожа на заголовок, но может быть и парой.
reason-row_open_quote = Строка { $number } («{ $text }») пропущена: в ней не закрыта кавычка.
reason-row_empty = Строка { $number } («{ $text }») пропущена: в выбранных столбцах пусто.
reason-row_too_long = Строка { $number } («{ $text }») пропущена: в одной половинке больше 500 символов.
reason-row_lacks_column = Строка { $number } («{ $text }») пропущена: в столбце { $column } пусто.
reason-which_columns = Карточками могут стать любые два из этих столбцов: { $columns }.
reason-which_reading = Этот список можно прочитать по-разному.
reason-which_sheet = В книге несколько листов. Прочитан лист «{ $sheet }».
reason-columns_unused = Эти столбцы не дают отдельных карточек: { $columns }.
reason-row_split_once = В строке { $number } («{ $text }») разделитель «{ $separator }» встречается не один раз. Всё после первого стало второй половинкой.
reason-row_extra_separator = Строка { $number } («{ $text }») пропущена: в ней лишний разделитель «{ $separator }».
reason-which_separator = Выбран разделитель «{ $used }», хотя подошёл бы и разделитель «{ $other }».
reason-separator = { $name ->
    [tab] табуляция
    [semicolon] точка с запятой
    [comma] запятая
    [bar] верт. черта
    [equals] знак равенства
    [dash] тире
    [colon] двоеточие
    [mixed] разные знаки
    [other] свой знак
   *[none] нет
  }

reason-relay_unreachable = Ретранслятор { $relay } недоступен: { $detail }.
reason-relay_not_found = Ретранслятор { $relay } не найден. Возможно, этот компьютер не в сети.
reason-relay_slow = Ретранслятор { $relay } не ответил вовремя.
reason-relay_garbled = Ретранслятор { $relay } нарушает протокол SSH: { $detail }.
reason-relay_lost = Связь с ретранслятором { $relay } пропала.
reason-relay_wrong_key = Ретранслятор { $relay } предъявил не тот ключ: возможно, кто-то выдаёт себя за него. Ожидался { $expected }, а получен { $key }.
reason-relay_unknown_key = Ретранслятор { $relay } предъявил ключ { $key }. Если это его ключ, укажите его через --relay-key.
reason-relay_login_refused = Ретранслятор { $relay } отклонил логин { $user }. Добавьте «{ $key }» в его разрешённые ключи.
reason-relay_port_refused = Ретранслятор { $relay } отказался пробросить порт { $port }. Возможно, порт занят или у ключа «{ $key }» нет прав.
reason-relay_no_address = Ретранслятор { $relay } не дал подходящего адреса. Если вы знаете адрес, укажите его через --public-url.
reason-relay_odd_address = Ретранслятор { $relay } не дал подходящего адреса и ответил: «{ $detail }». Если вы знаете адрес, укажите его через --public-url.
reason-relay_leads_elsewhere = Ретранслятор { $relay } подключён, но { $url } ведёт не сюда: { $detail }.
reason-relay_key_file = Не удаётся использовать ключ для ретранслятора, { $file }: { $detail }.
reason-no_router = Этот компьютер не подключён к сети с роутером.
reason-router_silent = Роутер не отвечает по UPnP, NAT-PMP и PCP. Возможно, они отключены в его настройках.
reason-router_refused = Роутер отказался открыть порт: { $detail }.
reason-router_not_public = У роутера нет публичного адреса, поэтому его порты недоступны из интернета. Поможет ретранслятор.
reason-router_private_address = У роутера нет публичного адреса (его адрес { $address }), поэтому его порты недоступны из интернета. Поможет ретранслятор.
reason-router_moved = У роутера новый внешний адрес, поэтому ссылка изменится.
reason-cannot_listen_for_router = Этот компьютер не может принимать соединения от роутера: { $detail }.

face-fox = Лиса
face-turtle = Черепаха
face-butterfly = Бабочка
face-octopus = Осьминог
face-owl = Сова
face-elephant = Слон
face-bee = Пчела
face-whale = Кит
face-giraffe = Жираф
face-frog = Лягушка
face-crab = Краб
face-penguin = Пингвин
face-snail = Улитка
face-lion = Лев
face-flamingo = Фламинго
face-fish = Рыбка
face-hedgehog = Ёжик
face-panda = Панда
face-snake = Змея
face-rooster = Петух
face-camel = Верблюд
face-ladybird = Божья коровка
face-unicorn = Единорог
face-crocodile = Крокодил
face-rabbit = Кролик
face-parrot = Попугай
face-bat = Летучая мышь
face-pig = Свинка
face-dinosaur = Динозавр
face-dolphin = Дельфин
face-zebra = Зебра
face-peacock = Павлин
face-monkey = Обезьяна
face-lobster = Рак
face-sheep = Овечка
face-duck = Утка
face-cat = Кошка
face-kangaroo = Кенгуру
face-caterpillar = Гусеница
face-shark = Акула
face-cow = Корова
face-sloth = Ленивец
face-swan = Лебедь
face-horse = Лошадь
face-dog = Собака
face-squid = Кальмар
face-skunk = Скунс
face-koala = Коала
face-squirrel = Белка
face-rhino = Носорог
face-apple = Яблоко
face-banana = Банан
face-grapes = Виноград
face-pizza = Пицца
face-carrot = Морковка
face-doughnut = Пончик
face-broccoli = Брокколи
face-ice-cream = Мороженое
face-watermelon = Арбуз
face-pretzel = Крендель
face-pineapple = Ананас
face-burger = Бургер
face-cherries = Вишня
face-cheese = Сыр
face-avocado = Авокадо
face-cupcake = Кекс
face-corn = Кукуруза
face-sushi = Суши
face-strawberry = Клубника
face-croissant = Круассан
face-aubergine = Баклажан
face-popcorn = Попкорн
face-kiwi = Киви
face-taco = Тако
face-lollipop = Леденец
face-mushroom = Гриб
face-lemon = Лимон
face-fried-egg = Яичница
face-chilli = Перец
face-cake = Торт
face-coconut = Кокос
face-fries = Картошка фри
face-pear = Груша
face-chocolate = Шоколадка
face-baguette = Батон
face-coffee = Кофе
face-shrimp = Креветка
face-pancakes = Блинчики
face-peanuts = Арахис
face-sweet = Конфета
face-noodles = Лапша
face-hot-dog = Хот-дог
face-honey = Мёд
face-cucumber = Огурец
face-cookie = Печенье
face-juice = Сок
face-drumstick = Куриная ножка
face-onion = Лук
face-rice-ball = Рисовый колобок
face-bacon = Бекон
face-rocket = Ракета
face-guitar = Гитара
face-football = Мяч
face-rainbow = Радуга
face-key = Ключ
face-sailing-boat = Кораблик
face-balloon = Шарик
face-crown = Корона
face-bicycle = Велосипед
face-cactus = Кактус
face-alarm-clock = Будильник
face-present = Подарок
face-helicopter = Вертолёт
face-diamond = Алмаз
face-sunflower = Подсолнух
face-drum = Барабан
face-anchor = Якорь
face-castle = Дворец
face-light-bulb = Лампочка
face-train = Поезд
face-palette = Палитра
face-umbrella = Зонтик
face-teddy-bear = Мишка
face-telescope = Телескоп
face-tractor = Трактор
face-star = Звезда
face-trumpet = Труба
face-magnet = Магнит
face-tent = Палатка
face-camera = Фотоаппарат
face-kite = Воздушный змей
face-bell = Колокольчик
face-fire-engine = Пожарная машина
face-moon = Луна
face-die = Кубик
face-scissors = Ножницы
face-volcano = Вулкан
face-glasses = Очки
face-flying-saucer = Летающая тарелка
face-clover = Клевер
face-top-hat = Шляпа
face-pencil = Карандаш
face-big-wheel = Колесо обозрения
face-puzzle-piece = Пазл
face-fire = Огонь
face-aeroplane = Самолёт
face-hourglass = Песочные часы
face-palm-tree = Пальма
face-hammer = Молоток
face-robot = Робот
face-lookalike = { $top ->
    [horns] Рожки
    [antennae] Усики
    [crown] Корона
    [ears] Ушки
   *[leaves] Листики
  }, { $eyes ->
    [single] один глаз
    [pair] два глаза
    [triple] три глаза
    [glasses] очки
   *[closed] закрытые глаза
  } и { $mouth ->
    [fangs] клыки
   *[tongue] язык
  }
reason-borrowed = Это чужое устройство, на нём так нельзя. Воспользуйтесь своим.
reason-no_pair_request = Ни одно устройство не ждёт ответа.
reason-too_many_devices = Устройств у игрока может быть не больше { $most }. Сначала удалите одно.
reason-signed_out = Это устройство больше не играет здесь за этого человека.
reason-secret_mistyped = Латинских букв и цифр должно быть { $length }. Проверьте ещё раз.
reason-pair_refused = Код неверный, уже использован или устарел, либо на другом устройстве отказали. Получите там новый код.
reason-wrong_recovery_key = Этот сервер не знает такого ключа восстановления. Проверьте ключ и адрес сервера.
reason-no_such_device = Это устройство уже удалено.
reason-no_such_friend = Отсюда этого игрока не позвать. Отправьте ссылку.
reason-bad_action = Действие { $number } в этой игре нарушает правила или идёт не по порядку.
reason-game_unfinished = Эта игра не окончена. На сервер можно отправить только сыгранную игру.
reason-game_in_future = Эта игра заканчивается в будущем. Проверьте часы на этом устройстве.
reason-game_of_challenge = В этой игре правила или расклад турнира, поэтому её нельзя отправить на сервер.
reason-unknown_rules = В этой игре правила версии { $version }, которых нет на сервере.
reason-game_too_large = Эта игра занимает больше { $most } МиБ — слишком много для отправки на сервер.
reason-deal_used = На сервере уже есть игра с таким раскладом.
reason-game_erased = Эта игра стёрта с сервера, и отправить её снова нельзя.
reason-deck_deleted = Эта колода удалена.
reason-no_such_deck_code = На сервере нет колоды с таким кодом. Проверьте код. Возможно, колоду удалили.
reason-file_other_sound = Это звук в формате { $format }, который не поддерживается. Сохраните его как MP3, M4A или WAV либо запишите здесь.
reason-not_sound = Это не звук. Запись должна быть файлом WAV, MP3, M4A или Ogg.
reason-not_media = Это не картинка и не звук в поддерживаемом формате.
reason-sound_cut_short = Звук обрывается. Скопируйте или сохраните файл заново.
reason-sound_silent = В записи ничего не слышно. Проверьте микрофон и запишите ещё раз.
reason-sound_damaged = Звук повреждён, или его формат не поддерживается ({ $detail }).
reason-sound_too_long = Запись не может быть длиннее { $most } с. Сначала сократите её.
reason-sound_too_large = Файл больше { $most } МиБ, а запись длится не более 10 секунд. Сначала сократите её.
reason-too_much_sound = Все записи вместе длиннее { $most } мин. Разделите их на несколько колод.
reason-too_many_sound_pairs = Пар со звуком получается { $count }, а в колоде их может быть 100. Разделите их на несколько колод.
reason-sound_left_out = Звук пары { $number } пропущен. { $cause }
reason-no_side_for_file = Стороны с таким текстом, которой нужен этот файл, нет, поэтому он стал отдельной парой.
reason-sides_alike = Для двух рубашек нужна колода, где карточки в каждой паре разные.
reason-same_side = Теперь откройте карточку с другой рубашкой.

## Practice and homework

practice = Тренировка
practise = Учить
pairs-known = Выучено { $known } из { $pairs }
pairs-due = { $count ->
    [one] Пора повторить { $count } пару
    [few] Пора повторить { $count } пары
   *[other] Пора повторить { $count } пар
  }
pairs-learning = В работе: { $count }
pairs-new = Новых: { $count }
pair-known = выучена
pair-learning = в работе
days-practised-lately = { $count ->
    [one] { $count } день занятий за две недели
    [few] { $count } дня занятий за две недели
   *[other] { $count } дней занятий за две недели
  }
days-practised = { $count ->
    [one] { $count } день занятий
    [few] { $count } дня занятий
   *[other] { $count } дней занятий
  }
come-back = { $days ->
    [1] Приходите завтра. Пара выучена, если ответить верно в два разных дня.
    [one] Приходите через { $days } день.
    [few] Приходите через { $days } дня.
   *[other] Приходите через { $days } дней.
  }
new-pairs-wait = Вас ждут новые пары.
a-round = Занятие длится около трёх минут
round-step-meet = Посмотрите новые пары
round-step-play = Сыграйте с ними в Мемори
round-step-recall = Выберите пару к каждой карте
start-round = Начать занятие
another-round = Ещё занятие
go-on-with-round = Продолжить занятие
done-for-today = На сегодня всё
practise-more = Учить ещё
pause-round = Прервать занятие
remind-on-home = Напоминать на главном экране
see-the-pairs = Посмотреть все пары
round-perfect = Всё верно!
round-good = Хорошо!
round-hard = Не сдавайтесь!
round-score = { $right } из { $asked } с первой попытки
round-deck-changed = Колода изменилась, поэтому занятие окончено. Ваши ответы сохранены.
new-pair = Новая пара { $number } из { $count }
next-card = Дальше
play-with-them = Сыграть с ними
recall-question = Что сюда подходит?
recall-right = Верно!
recall-wrong = Не совсем
choice-right = Верный ответ
choice-wrong = Ваш ответ
answers-not-kept = Ответ не сохранён. { $cause }
practice-is-due = Пора повторить
homework-is-due = Задание на сегодня
all-due = На сегодня
held-practice = Ответы по колодам: { $count }
homework = Задание на дом
set-homework = Задать на дом
homework-pitch = Ученики открывают одну ссылку и учат «{ $deck }» по несколько минут в день. Пар в колоде: { $pairs }.
homework-lasts = Срок
homework-over = Истёк
homework-last-day = Последний день: { $date }
homework-until = До { $date }
homework-ended = Закончилось { $date }
homework-you-see = Что вы увидите
homework-you-see-detail = По каждому ученику: сколько дней он занимался, сколько пар выучил и когда заходил. По классу: пары, в которых чаще ошибаются. Результаты хранятся год.
homework-hosted-here = Задание хранится на этом компьютере: записаться и отправить ответы можно, только пока здесь открыт Flipshift.
homework-needs-server = Для этого нужен сервер, а он сейчас недоступен. Всё продолжится, когда он ответит.
homework-set-by-you = Задано вами
fetching-homework = Загружаем задание…
link-for-pupils = Ссылка для учеников
who-is-practising = Кто занимается?
teacher-sees = Учитель видит ваше имя, в какие дни вы учите эту колоду, сколько пар знаете и в каких ошибается класс. Другие ученики ничего о вас не видят.
real-name = Ваше настоящее имя
real-name-example = Как в школе
join-homework = Записаться
save-name = Сохранить имя
leave-homework = Выйти из задания
leave-homework-detail = Ваше имя и результаты исчезнут из списка учителя. Выученное останется с вами.
homework-of = Задание выполняет { $name }
homework-change-name = Изменить имя
homework-someone-else = Это не вы?
homework-over-detail = Записаться уже нельзя, но колоду можно учить.
homework-deck-gone = Колода удалена, поэтому учить её больше нельзя.
answers-sent = Все ваши ответы у учителя.
answers-sending = Отправляем ответы…
answers-wait = Ответы хранятся на этом устройстве и отправятся, когда вы откроете Flipshift с подключением.
homework-change-date = Изменить срок
save-date = Сохранить срок
delete-homework = Удалить задание
delete-homework-detail = Ссылка перестанет работать, а имена и результаты будут стёрты навсегда. Выученное останется у учеников.
delete-homework-now = Удалить
pupils-practised = Занимались: { $begun } из { $count }
pupil-days = Дни
pupil-known = Знает
pupil-last-visit = Заходил(а)
not-begun = Ещё нет
days-ago = { $days ->
    [0] Сегодня
    [1] Вчера
    [one] { $days } день назад
    [few] { $days } дня назад
   *[other] { $days } дней назад
  }
no-pupils = Пока никого нет. Ученики появятся здесь, когда откроют ссылку и назовут имя.
remove-pupil = Убрать
remove-pupil-detail = Убрать ученика из задания? Его имя и результаты здесь будут стёрты. Выученное останется у него, и он сможет записаться снова.
most-often-wrong = Чаще всего ошибаются
both-sides = { $first } — { $second }
still-wrong = Ошибок: { $times } · Ещё не выучили: { $pupils }
play-hardest = Сыграть трудными парами
hardest-of = Трудные пары: { $title }
all-results = Все результаты
fetching-results = Загружаем результаты…
no-lessons = Здесь появятся результаты ваших турниров и заданий, по строке на ученика.
sheet-cut = Самые старые уроки не показаны: таблица заполнена.
earlier-lessons = Более ранние уроки
later-lessons = Более поздние уроки
sheet-points = Очки: { $points }
results-unfinished = Не закончено
deck-use-homework = Открытые задания, которые нельзя будет выполнять: { $count }
practice-not-here = Колода не скопирована на это устройство, а сервер недоступен. Занятие начнётся, когда он ответит.
reason-deck_too_small_to_practise = Для занятий нужна колода хотя бы с двумя разными парами.
reason-homework_date = Последний день не должен быть в прошлом или дальше чем через { $most } дн. Если он верен, проверьте дату на устройстве.
reason-code_of_homework = Это код задания, а не комнаты.
reason-homework_full = Мест нет. Наибольшее число учеников: { $most }.
reason-not_teacher = Это может сделать только тот, кто дал задание.
reason-homework_closed = Срок этого задания истёк.
reason-no_such_homework = На сервере нет задания с таким кодом. Проверьте ссылку. Возможно, его удалили.
reason-too_much_practice = Больше ответов не сохранить: не более 50 000 на колоду, 200 000 всего и 1000 колод.
reason-too_many_answers = За последний час из вашей сети пришло слишком много ответов. Ваши отправятся позже.
