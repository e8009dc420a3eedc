### English, from which the others are made. docs/languages.md says how to add one.

## The language itself

# In the language itself, for the list of languages.
language-name = English
# Between groups of three digits, in numbers from 10,000 on.
number-group = { "," }
number-decimal = { "." }
date = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  } { $day }, { $year }
# "Ada, Bo and Cy" is list-end of list-middle and the last name.
list-middle = { $first }, { $second }
list-end = { $first } and { $second }
# Gives a whole sentence its full stop.
sentence = { $text }.
# Two whole sentences, one after the other.
sentences = { $first } { $second }
labelled = { $label }: { $value }
# Friendly names for a player who has not chosen one, between commas, each of at most 18 characters.
suggested-names = Brave Otter, Clever Fox, Swift Owl, Lucky Panda, Merry Koala, Sunny Lynx, Witty Robin, Bold Seal, Calm Hare, Keen Gecko, Jolly Wren, Nimble Llama, Brave Panda, Clever Koala, Swift Lynx, Lucky Robin, Merry Seal, Sunny Hare, Witty Gecko, Bold Wren, Calm Llama, Keen Otter, Jolly Fox, Nimble Owl, Brave Robin, Clever Seal, Swift Hare, Lucky Gecko, Merry Wren, Sunny Llama, Witty Otter, Bold Fox, Calm Owl, Keen Panda, Jolly Koala, Nimble Lynx

## The page while the game loads. Each of these is one line, with variables and nothing else.

page-loading = Loading the game…
page-invited-memory = { $name } has invited you to play Memory.
page-invited-shift = { $name } has invited you to play Shift Memory.
page-invited-2048 = { $name } has invited you to play 2048.
page-invited-other = { $name } has invited you to play Flipshift.
page-reload = Reload
page-too-old = This browser is too old for Flipshift. It needs iOS or Safari 16, Chrome 96, Firefox 102, or later.
page-crashed = Flipshift has crashed. Your game is safe: reload to play on.
page-graphics-reset = The graphics were reset. Reload to play on; your game is safe.
page-no-webgl = Flipshift draws with WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or open this link in a current Chrome, Firefox or Safari.
page-failed = The game could not be loaded: { $cause }. Reload to try again.

## Counts and times. Other messages use them by name, and may spell them out where their grammar differs.

pairs = { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
  }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
# In a game of cards, a turn is two cards.
turns = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }
# In 2048, a move is one slide.
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }
wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
  }
# Games in which the win was shared.
ties = { $ties ->
    [one] { $ties } tie
   *[other] { $ties } ties
  }
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
  }
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
  }
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
minutes-short = { $count } min
seconds-short = { $count } s
percent = { $count }%
just-now = just now
ago = { $unit ->
    [day] { days } ago
    [hour] { hours } ago
   *[minute] { minutes } ago
  }

## Everywhere

# Buttons are narrow: keep their words as short as the language allows.
back = Back
close = Close
cancel = Cancel
done = Done
save = Save
add = Add
change = Change
start = Start
home = Home
try-again = Try again
got-it = Got it
off = Off
on = On
# A word for the reader, under their name.
you = You
a-player = A player
name = Name
your-name = Your name
title = Title
key = Key
reload = Reload
step-less = { $label }: less
step-more = { $label }: more
step-previous = { $label }: previous
step-next = { $label }: next
window-title = { $news } - Flipshift
# Stands for the name of someone whose data has been erased.
former-player = A former player
# Only a screen reader says this. It scrolls a long list up.
rows-earlier = Earlier rows
rows-later = More rows

## The games

memory = Memory
# Memory in which the cards slide.
shift-memory = Shift Memory
newer-game = A newer game
pitch-memory = Turn two cards at a time and find the pairs.
pitch-shift = Memory with a twist: miss, and you must slide the face-down cards.
pitch-2048 = Slide the tiles, and merge equal ones into bigger numbers.
pitch-newer = This game is newer than this copy of Flipshift.
hint-memory = Turn two cards. A pair is yours to keep; otherwise, remember where they were.
hint-shift = Find the pairs. After a miss you slide all the cards one way, so follow them.
hint-2048 = Swipe or use the arrows to slide the tiles. Equal tiles merge and score.
hint-newer = Update Flipshift to play this game.
seconds-a-turn = { $count } s a turn
rules = Rules
rules-cards = Turn two cards. If they match, you win the pair. If not, they turn back.
rules-slide = After a miss you must slide the board: every card goes as far as it can, face down. Point at a direction, or tap it once, to see where they would go. If nothing can move, there is no slide.
rules-cards-alone = Clear the board in as few turns as you can.
rules-cards-again = A match earns another turn. When the board is empty, most pairs wins.
rules-cards-passing = The turn always passes. When the board is empty, most pairs wins.
rules-cards-challenge = Everyone in this challenge meets the same faces in the same order, wherever they look. Par is what a perfect memory takes. The shorter time breaks a tie, and it runs on while you are away.
rules-cards-keyboard = Keyboard: arrows or WASD to move, Enter or Space to turn a card.
rules-tiles = Slide all the tiles one way. Two equal tiles that meet become one, and you score its number. Then a new tile appears.
rules-tiles-challenge = Everyone in this challenge gets the same tiles. Your time runs from your first move, also while you are away, and the best score wins.
rules-tiles-alone = Make 2048, and play on until no tile can move.
rules-tiles-again = You share one board, and a merge earns another turn. When no tile can move, the highest score wins.
rules-tiles-passing = You share one board and take turns. When no tile can move, the highest score wins.
rules-tiles-controls = Swipe, press the arrows or WASD, or use the buttons.
rules-clock = You have { $count } seconds a turn. Running out three times in a row resigns the game.
rules-look = { $count ->
    [one] First, all cards lie face up for { $count } second.
   *[other] First, all cards lie face up for { $count } seconds.
  }
rules-pairs-stay = Pairs that are found stay on the table.
# Par, as in golf, is the number of turns to beat.
rules-together-par = You are one team, and nobody loses. Par is the number of turns that a perfect memory takes.
rules-together-best = You are one team, and nobody loses. Try to beat your own best.
rules-undo = You can take back up to { $count } moves in a row. The same move then brings the same tile, and the game sets no best.
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-newer = Newer
bot-of-level = { $level ->
    [easy] Easy bot
    [medium] Medium bot
    [hard] Hard bot
    [expert] Expert bot
   *[newer] Bot
  }
about-easy = Keeps about three cards in mind. A child can win.
about-medium = Forgets over time, and mixes up neighbours.
about-hard = Forgets nothing, and looks a little ahead.
about-expert = Forgets nothing, and plays the odds.
# The count is 2, 3 or 5.
rules-match = The first to win { $count } games wins the match. A tie counts for nobody.
rules-second-tap = On a touch screen, a second tap on the same button makes the slide. A swipe makes it at once.

## Home

tagline = Flip, match and shift with a friend
play-a-friend = Play a friend
join = Join
find-a-game = Find a game
play-the-computer = Play the computer
play-alone = Play alone
my-decks = My decks
challenge-a-friend = Challenge a friend
# One game of Memory that everyone gets today.
todays-deal = Today's deal
playing-as-label = Playing as { $name }. Change player
history = History
settings = Settings
only-invited = You are a guest on a friend's computer. Ask them for an invitation to play.
# Above the unfinished games.
continue = Continue
continue-label = Continue { $game }. { $company }
continue-attempt = Your attempt at a challenge
continue-room = Room { $room }
continue-with = With { $names }
# Under the name of someone who has only borrowed this device. Very short.
home-borrowed = Visiting
home-all-friends = All friends
home-play-again = Play again with { $name }
home-play-waiting = Play again with { $name }, who is waiting
# Above a friend's name.
home-waiting = Waiting for you
home-friend-waits = { $name } is waiting for you
home-unfinished = Unfinished games
home-key-offer = Keep your games safe with a recovery key
# Turns down the offer of a recovery key.
home-key-decline = No, thanks

## Settings

language = Language
language-of-device = As on this device
language-by-model = A model made the translations, and no native speaker has read them yet.
language-not-loaded = That language could not be loaded. Check your connection.
language-loading = Loading the language…
sound = Sound
speak = Say cards and turns aloud
no-voice = This device has no voice for { $language }.
online-voices = Use online voices
online-voices-note = They send the cards' words and the players' names to the browser's maker.
reduce-motion = Reduce motion
show-hands = Show where players point
change-name = Change name
change-language = Change language
server-for-rooms = Server for new rooms
change-server-for-rooms = Change server for new rooms
# A switch on the desktop, whose window has a server inside.
network-may-create = Let this network make rooms here
network-may-create-note = Anyone on any network that this computer joins can then make rooms and store decks on it. Invitations work either way.
this-computer = This computer
your-router = Your router
stop = Stop
# Above the name of a relay, or "Your router".
friends-come-through = Friends elsewhere come through
friends-elsewhere = Friends elsewhere
cannot-come-in = Cannot come in
change-friends-elsewhere = Change friends elsewhere
credits = Pictures: Twemoji, by Twitter and its contributors, CC BY 4.0. Type: Noto Sans, by Google, Apache 2.0.
server-caption = Make rooms on this server, or leave it empty to host on this computer
settings-set-aside = Your settings could not be read, so they were set aside.
crashed = Flipshift's window has crashed
crashed-hosting = Your games are safe, and this computer is still hosting. Reload to play on; closing pauses them for everyone.
crashed-idle = Your games are safe. Reload to play on.
vibration = Vibration
# The caption of the choice of colours, table and card backs.
look-title = Look
# The look that is light or dark as the device is. One short word.
look-of-device = Auto
look-night = Night
# The green cloth of a card table.
look-felt = Felt
look-wood = Wood
pictures-title = Pictures on the cards
only-online-voice = Only an online voice speaks { $language } here. You can allow it in Settings.

## Choosing a game

preset-little = Little ones
preset-classic = Classic
preset-big = Big
preset-whole-deck = Whole deck
preset-tight = Tight
# The usual size of a board of 2048, between Tight and Roomy.
size-classic = Classic
preset-roomy = Roomy
gentle-look = A look first
gentle-stay = Pairs stay
gentle-together = Together
gentle-head-start = Head start
head-start-other = The head start is for whoever takes that seat.
head-start-for = The head start is for { $name }.
head-start-to = Head start for { $name }
# $amount is such as "3 pairs".
head-start-amount = Head start of { $amount }
head-start-of = { $name } begins with { $amount }.
head-start-of-seat = Whoever takes seat { $seat } begins with { $amount }.
seat-number = Seat { $seat }
look-length = Look for
allow-undo = Allow undo
more-options = More options
fewer-options = Fewer options
option-pairs = Pairs
option-points = Points
option-reveal = Cards stay up
option-again-match = Go again after a match
option-again-merge = Go again after a merge
option-board = Board
option-clock = Turn clock
choose-the-game = Choose the game
choose-next-game = Choose the next game
too-few-seats = { $game } has only { $most } seats.
cards = Cards
theme-animals = Animals
theme-food = Food
theme-things = Things
deck-out-of-reach = A deck that is out of reach
a-deck = A deck
deck-gone-note = That deck is no longer there, so you have the usual pictures
decks-are-at-home = Your own photos and words go in under My decks, on the first screen.
# How many bots play.
setup-computers = Computers
# Very short: this and three lengths of a match share a row.
match-none = One game
# A match that ends when someone has won 2, 3 or 5 games.
match-length = First to { $count }
# A hard set of little monsters that differ in one detail. One short word.
theme-lookalikes = Tricky

## Joining

join-a-game = Join a game
join-the-game = Join the game
invitation = Invitation
link-or-code = Link or code
paste = Paste
clipboard-no-invitation = The clipboard holds no text. Copy the invitation first.
you-are-invited = You are invited
invited-by = { $name } has invited you.
name-is-seen = The others in room { $room } will see this name. Keep it, or type your own.
asking-for-seat = Asking for the seat…
asking-for-seat-detail = Agree on the device that has the seat. If that is offline, another player can agree, and the move takes up to 15 seconds.
looking-for-opponent = Looking for an opponent…
looking-for-opponent-detail = The game starts when someone else wants it too.
computer-instead = Play the computer instead
entering-challenge = Entering the challenge…
setting-up-room = Setting up the room…
joining-room = Joining { $room }…
waiting-for-server = Waiting for { $url } to answer.
quick-match = Quick match
open-rooms = Open rooms
no-open-rooms = No room is listed just now. New ones appear here by themselves.
watch = Watch
full = Full
seats-taken = { $players } of { $seats }
# $action is Join, Watch or Full.
listed-room = { $action }: { $name }'s room. { $detail }
fetching-rooms = Fetching the open rooms…
fetching-games = Fetching your games…
fetching-game = Fetching the game…
fetching-decks = Fetching your decks…
fetching-deck = Fetching the deck…
fetching-challenge = Fetching the challenge…
server-ended = The server ended the connection.

## The invitation

invite-a-friend = Invite a friend
room-code = Room code { $code }
getting-link = Getting a link…
trying-again = Trying again…
show-qr = Show the QR code
scan-to-join = Scan to join
point-camera = Point a phone's camera at it to join.
copy-link = Copy link
share = Share
share-title = Play Flipshift with me
invitation-copied = Invitation copied
link-copied = Link copied
link-copied-computer = Link copied. It works on this computer only.
link-copied-network = Link copied. It works on this network.
copy-failed = This device would not copy the link
reach-soon = In a moment, it will work for anyone who has it.
reach-computer = This link works on this computer only.
reach-network = This link works for friends on this network.
reach-anyone = This link works for anyone who has it.
through-relay = It goes through { $relay }.
through-router = It goes through your router, and may not open at home.
opens-in-app = It opens in the Flipshift app.
stop-sharing = Stop sharing
sharing-stopped = Sharing has stopped
other-ways = Other ways
friend-elsewhere = Friend elsewhere?
choose-address = Choose the address
address-in-link = Address in the link
several-addresses = This computer has several addresses. If a friend nearby cannot open the link, try another.
relay-pitch = A relay can make your link open anywhere, with no account.
relay-notice-public = { $relay } is a free relay that one volunteer runs. It sees this computer's address, and could read the games and chat, or take a seat. It says that it records no traffic, and keeps addresses for a day.
relay-notice = Whoever runs the relay { $relay } sees this computer's address, and could read the games and chat, or take a seat.
relay-guests = Guests get only the rooms and replays that you send them. Sharing stays on for later games, until you stop it.
agree-and-share = Agree and share
ask-router = Ask the router
ask-router-detail = Nobody is in between, but not every router can. The link shows your home's address, and is not encrypted.
use-router = Use the router
use-shared-server = Use a shared server
use-shared-server-detail = Anyone can run flipshift-server on the internet. Open its page, or name it in Settings, and your links work everywhere.
forward-port = Forward a port
forward-port-detail = Lead TCP port { $port } to this computer, in your router or with a tunnel of your own.
forward-some-port-detail = Lead its TCP port to this computer, in your router or with a tunnel of your own.
public-address-caption = The public address to put in invitations
use-this-address = Use this address
ask-host = Ask the host
ask-host-detail = In the Flipshift app, the host chooses Friend elsewhere? and gets a link that opens anywhere. flipshift-server does that with --share.

## The waiting room

waiting-room = Waiting room
leave-the-room = Leave the room
room-options = Room options
change-the-game = Change the game
seats = Seats
players = Players
same-device = Same device
add-player-here = Add a player on this device
another-player-here = Another player here
add-a-bot = Add a bot
host = Host
on-this-device = On this device
offline = Offline
ready = Ready
remove-player = Remove { $name }
on-the-way = Someone is on the way…
waiting-for-player = Waiting for a player…
start-alone = Start alone
start-with = Start with { $count } players
waiting-for-host = Waiting for { $name } to start.
starts-when-full = The game starts when the last seat fills.
option-watching = Let others watch
option-chat = Allow chat
option-listed = List in the lobby
# A tag beside one person's name, who has been put out of the game or the room.
removed = Removed
let-back-in = Let back in
let-player-back-in = Let { $name } back in
take-a-seat = Take a seat
watchers = { $count } watching
key-for-rooms = Key for new rooms
key-caption = The key from whoever runs this server
use-the-key = Use the key

## In a game

menu = Menu
mute = Mute
unmute = Turn sound on
your-turn = Your turn
turn-of = { $name }'s turn
slide-the-cards = Slide the cards
slides = { $name } slides
# While all cards lie face up.
look-now = Look and remember!
turns-and-par = { turns } · par { $par }
turns-and-best = { turns } · best { $best }
new-game = New game
undo = Undo
# In a list of a game's rules. It is no button.
undo-allowed = With undo
# Ends a game of 2048 whose board is locked.
finish = Finish
see-result = See the result
back-to-game = Back to the game
finish-later = Finish later
give-up = Give up
stop-watching = Stop watching
resign = Resign
leave = Leave
stay = Stay
time-runs-on = From your first move, your time runs on while you are away.
# $score is such as "3 pairs", and $state such as "Offline", or nothing.
panel-label = { $name }: { $score }. { $state }
bot-stands-in = Bot stands in
not-here-yet = Not here yet
seconds-left = { $count } s left
best-score = Best { $score }
out-of-time = Out of time
# Of a player who has gone.
left = Left
resigned = Resigned
pairs-of = { $name }'s pairs
the-card = The card
picture-number = Picture { $number }
pair-number = Pair { $number }
place = row { $row }, column { $column }
# $card is what a card shows, and $place is the message above.
card-at = { $card }, { $place }
face-down = Face down
card-face-down = { $card }, face down
card-found = { $card }, found
missed-pair-at = Missed pair: { $card }, { $place }
points-at = { $name } points at { $place }
tile-row = Row { $row }: { $tiles }
empty-cell = empty
slide-towards = { $direction ->
    [left] Slide left
    [right] Slide right
    [up] Slide up
   *[down] Slide down
  }
board-is-full = The board is full, so a miss has no slide yet.
no-gaps-yet = No gaps yet, so no slide
deck-was-removed = This game's deck was removed, so other pictures stand in
joined = { $name } joined
has-left = { $name } left
reached-you = You made { $points }! Play goes on.
reached = { $name } made { $points }! Play goes on.
exit-you = { $how ->
    [timed_out] You ran out of time
    [removed] You were removed
   *[resigned] You resigned
  }
exit = { $how ->
    [timed_out] { $name } ran out of time
    [removed] { $name } was removed
   *[resigned] { $name } resigned
  }
# One turn is lost to the clock, and the player plays on.
missed-turn = { $name } missed a turn
missed-turn-you = You missed a turn
called-at-table = { $asked } is { $given } at this table
has-no-seat = { $name } has no seat.
lost-seat = { $name } no longer has a seat
game-is-over = The game is over
# Under a player's name: the pairs that they have found without a miss. It has little room.
in-a-row = { $count } in a row!
# The heading after a first tap on a slide's button, which only shows where the cards would go.
tap-again = Tap again to slide
# The name of a card that has only a recording.
sound-card = Sound
tap-to-hear = Tap anywhere to hear the cards
listen-again = Listen again
deck-needs-sound = This deck needs sound
deck-needs-sound-why = Some of its cards can only be heard, and the game is muted.

## What a screen reader says

say-begins = { $game } begins.
say-pair-you = You found a pair.
say-pair = { $name } found a pair.
say-no-match = No match.
say-no-match-full = No match. The board is full, so nothing can slide.
say-blocked = { $direction ->
    [left] Nothing can slide left.
    [right] Nothing can slide right.
    [up] Nothing can slide up.
   *[down] Nothing can slide down.
  }
say-slid-you = { $direction ->
    [left] You slid left.
    [right] You slid right.
    [up] You slid up.
   *[down] You slid down.
  }
say-slid = { $direction ->
    [left] { $name } slid left.
    [right] { $name } slid right.
    [up] { $name } slid up.
   *[down] { $name } slid down.
  }
say-made = Made { $points }.
say-new-tile = New { $points }, { $place }.
say-undone = A move was taken back.
say-turn-you = { $step ->
    [slide] Your turn to slide.
   *[flip] Your turn to flip.
  }
say-turn = { $step ->
    [slide] { $name }'s turn to slide.
   *[flip] { $name }'s turn to flip.
  }
say-on-the-way = Someone is on the way.
say-your-turn-in-new-game = It is your turn in the new game.
face-down-question = Face down, question
face-down-answer = Face down, answer

## Banners

new-game-begun = A new game has begun in your room.
go-to-game = Go to the game
host-gone-after-game = The host has closed Flipshift or stopped the server. This result stays, but a rematch and chat have to wait. Reconnecting…
server-stopped = The host's server has stopped. Your game is safe. Reconnecting…
reconnecting = Connection lost. Your game is safe. Reconnecting…
retrying-move = The server cannot take moves just now. Trying again…
seat-moves = { $name }'s seat moves to the other device in a few seconds.
seat-asked-for = { $asker } asks for { $name }'s seat from another device.
allow = Allow
decline = Decline
friends-cut-off = Friends elsewhere are cut off. Your game is safe. Reconnecting…
sharing-failed = Sharing has failed, so friends elsewhere are cut off. Your game is safe.
remove = Remove
remove-from-game = Remove { $name } from the game
bot-plays = Bot plays
is-away = { $name } is away. The game can wait, even for days.
# A game on this device has been interrupted. No network is involved.
device-host-busy = One moment. Getting your game back…

## Chat

chat = Chat
chat-unread = Chat, unread
mute-chat = Mute chat
message = Message
say-something = Say something
send = Send
chat-muted = Chat is muted.
chat-empty = Nothing has been said yet.
chat-not-sent = Your message was not sent.
line-not-sent = Not sent
line-on-its-way = Sending
send-again = Send again
spectator = { $name } (watching)
chat-on-you = You turned chat on
chat-off-you = You turned chat off
chat-on-host = The host turned chat on
chat-off-host = The host turned chat off
reaction-thumbs-up = Thumbs up
reaction-laugh = Laugh
reaction-wow = Wow
reaction-sad = Sad
reaction-clap = Clap
reaction-thinking = Thinking

## Leaving

# A switch that keeps a small child from leaving by accident.
i-am-sure = I am sure
quit-title = Close Flipshift?
quit-unsaved = A deck has changes that are not saved. They are under My decks.
quit-hosting = You are hosting, so closing pauses the game for everyone. Nothing is lost: open Flipshift again to play on.
quit-challenge = A challenge or homework of yours is open, and nobody can reach it while Flipshift is closed here. Nothing is lost.
quit-guests = Others are still connected to this computer. They keep the result that they see, but rematches, chat and links to replays stop when you close.
close-anyway = Close anyway
pause-and-close = Pause and close
give-up-title = Give up?
give-up-detail = You will have no place, and there is no second attempt.
resign-title = Resign?
resign-detail = You will be out of this game, and keep your seat for the next.
new-game-title = Start a new game?
new-game-detail = This game, with its { points }, will be given up and will set no best.
start-again = Start again
who-resigns = Who resigns?
who-resigns-detail = They will be out of this game, and keep their seat for the next.
player-resigns = { $name } resigns
leave-game-title = Leave the game?
leave-room-title = Leave the room?
leave-game-detail = Leaving resigns the game and gives up your seat.
leave-game-several = Leaving resigns the game for { $names }, and gives up their seats.
leave-room-detail = Your seat will be free for someone else.
leave-room-several = The seats of { $names } will be free for someone else.
leave-hosting = The room runs on this computer, so the others can stay only while Flipshift is open here.
only-player-leaves = Only { $name } leaves

## The result

verdict-called-off = Game called off
verdict-time-up = Time is up
verdict-closed = The challenge closed
verdict-longest = That is the longest game
verdict-given-up = Given up
verdict-over = Game over
verdict-cleared = All pairs found!
verdict-locked = No more moves
verdict-you-win = You win!
verdict-wins = { $name } wins!
verdict-tie = It's a tie!
verdict-together = You did it together!
called-off-detail = One of its players never saw it, so it does not count.
too-long-detail = The game reached its greatest length, so the score decides.
# $names are the others, and $count is how many they are.
share-win-you = { $count ->
    [1] You and { $names } share the win.
   *[other] You, { $names } share the win.
  }
share-win = { $names } share the win.
effort-points = { points } in { moves }.
# $time is such as 2:05.
effort-moves = { moves } in { $time }.
effort-turns = { turns } in { $time }.
your-best-is = Your best is { $score }.
your-best-yet = Your best yet!
team-best-is = Your best is { turns }.
at-par = That is par.
under-par = That is { $count } under par.
over-par = That is { $count } over par.
see-board = See the board
wants-rematch = Wants a rematch
new-at-table = New at the table: { $names }
standing-label = { $name }: score { $score }. { $state }
play-again = Play again
invite-someone-new = Invite someone new
rematch = Rematch
waiting-for = Waiting for { $names }…
change-game = Change game
fair-deal = Fair deal: it was fixed before the first move.
fair-deal-cards = { $count ->
    [one] Fair deal: { $count } card checked, all fixed before the first move.
   *[other] Fair deal: { $count } cards checked, all fixed before the first move.
  }
fair-deal-tiles = { $count ->
    [one] Fair deal: { $count } tile checked, all fixed before the first move.
   *[other] Fair deal: { $count } tiles checked, all fixed before the first move.
  }
unfair-deal = The deal does not check out.
# Said to a player who has lost.
well-played = Well played!
enlarge-pairs = Enlarge the pairs
the-pairs = The pairs
# On the button for a rematch, beside the picture of the player who asks.
offer-by-one = { $name } wants to play again
# The count is from 2 to 5.
offer-by-several = { $count } players want to play again

## The replay and the review

# Watching a finished game again.
replay = Replay
# What each player remembered.
review = Review
close-replay = Close the replay
close-review = Close the review
copy-replay-link = Copy the replay's link
pause = Pause
# Starts a replay.
play-replay = Play
step-back = Step back
step-forward = Step forward
step-of = Step { $step } of { $steps }
show-all-faces = Show all faces
score-by-turn = Score by turn
could-have-known = Pairs that could have been known
none-missed = None was missed.
recall = Recalled { $recalled } of { $chances } · { $missed } missed · { $lucky } lucky
chart-top = Up to { pairs }
chart-label = A chart of each player's pairs over { turns }
turn-of-number = Turn { $turn }: { $name }
missed-in-turn = Turn { $turn }: { $name } missed the pair “{ $pair }”
# Very short: it stands under the title of a replay of 2048.
deal-is-fair = Fair deal
deal-is-unfair = Check failed

## History

tab-games = Games
tab-friends = Friends
tab-best = Best alone
# Above the address of a server.
played-on = Played on
next-server = Next server
no-games = Finished games appear here, ready to replay.
no-friends = Finish a game with a friend to start a record.
no-bests = Finish a game alone to set a best.
replay-label = Replay: { $title }. { $detail }
record-against = { $won } won · { $lost } lost · { $tied } tied
best-turns = { turns } in { $time }
headline-points-alone = { points } alone
headline-turns-alone = { turns } alone
headline-points-stopped = { $how ->
    [timed_out] Out of time after { points }
    [closed] The challenge closed after { points }
   *[given_up] Given up after { points }
  }
headline-turns-stopped = { $how ->
    [timed_out] Out of time after { turns }
    [closed] The challenge closed after { turns }
   *[given_up] Given up after { turns }
  }
headline-together = { turns } together with { $names }
headline-together-given-up = Given up, in a team with { $names }
headline-exit = { $how ->
    [timed_out] You ran out of time against { $names }
    [removed] You were removed against { $names }
   *[resigned] You resigned against { $names }
  }
# $exits is such as "Bo resigned".
headline-won-by-exit = Won: { $exits }
# $scores is such as 3–1.
headline-scores = { $result ->
    [won] Won { $scores } against { $names }
    [tied] Tied { $scores } against { $names }
   *[lost] Lost { $scores } against { $names }
  }
headline = { $result ->
    [won] Won against { $names }
    [tied] Tied against { $names }
   *[lost] Lost against { $names }
  }
# The heads of the table of games.
column-result = Result
column-players = Players
column-game = Game
column-when = When
history-needs-key = Some games are only on this device, because the server needs its key to take them.
history-of-guest = Some games are only on this device, because this server takes none from guests.

## When there is no seat

needs-link = That code needs its link
needs-link-detail = No server that this computer knows has a room { $room }. Check the code, or ask your friend for the whole link, which says where the room is.
enter-link = Enter the link
no-connection = No connection
cannot-enter = You cannot enter
no-such-room = No such room
no-such-room-detail = This server has no room { $room }. The code may have a typo, or the room has closed. Ask your friend for a new link.
check-invitation = Check the invitation
ask-for-seat = Ask for { $name }'s seat
room-full = This room is full
room-full-detail = Room { $room } has no free seat.
room-full-watch = You can watch the game instead.
room-full-wait = Ask the host to add a seat after this game, then try again.
room-full-claim = If you were playing on another device, ask for your seat here.
room-full-move = To move over from another device, keep the game open there, choose your seat here, and agree there.
move-seat-here = Move { $name }'s seat here
move-both-seats = Move both seats here
seat-has-moved = Your seat has moved
been-here = Are you new here?
been-here-detail = In this room, but offline: { $names }. If that is you on another device, ask for your seat. Otherwise join as { $name }.
other-window = Playing in another window
other-window-detail = Your seat was opened somewhere else, so this window has stepped aside.
play-here = Play here
seat-gone = Your seat is gone
seat-gone-detail = You no longer have a seat in room { $room }. It was given up, removed or moved to another device.
join-again = Join again
you-were-removed = You were removed
barred-detail = The host has removed you from room { $room }, and only the host can let you back in.
removed-detail = You no longer have a seat in room { $room }.
name-refused = That name was refused
needs-key = This server needs a key
enter-key = Enter the key
did-not-work = That did not work
watching-ended = Watching has ended
watching-ended-detail = Room { $room } no longer has spectators.
change-the-server = Change the server
forget-game = Forget this game
# $cause is one of the causes below, or what the system has said.
own-server-failed = The game's own server could not be used: { $cause }.
site-unreachable = This site could not be reached: { $cause }. It may be down, or you may be offline. Your games are safe.
you-are-offline = You are offline. Check your Wi-Fi or mobile data, and try again. Your games are safe.
unreachable = { $url } could not be reached: { $cause }.
advice-computer = That address only works on the host's own computer, while Flipshift is open there.
advice-network = Check that the host has Flipshift open and that you are on the same network. Most often, the host's firewall has to allow Flipshift.
advice-anyone = Check your connection, and that the host has Flipshift open and is still sharing it.
cause-silent = it did not answer
cause-stopping = it is stopping
cause-slow = it took too long
cause-ended = the connection ended
cause-closed = it closed the connection
cause-failed = the connection failed
cause-offline = this device is offline
cause-nothing-listening = nothing is listening there
cause-no-route = there is no route to it
cause-insecure = its secure connection failed ({ $detail })
cause-busy = it is busy or down ({ $status })
cause-not-flipshift = it is not a Flipshift server ({ $status })
cause-browser-refused = the browser refused the address
cause-folder = it is a folder
cause-folder-or-moved = it is a folder, or has been moved
cause-no-file-made = the browser would not make the file
server-busy = The server is busy or down ({ $status }).
answer-unreadable = The server's answer could not be read: { $cause }.
proxy-too-large = The proxy in front of this server takes no file that large.
picture-damaged = A picture is damaged.
not-saved = It could not be saved: { $cause }
# For a server that gives no reason which this version knows. Other languages say that $message is English.
refused-in-english = { $message }
# Takes the seat back from another window or device.
play-here-instead = Play here instead

## Decks

deck = Deck
decks-pitch = Play with your own photos, or with words to learn. Only those who get a link or an invitation from you can see a deck.
new-deck = New deck
edit-deck = Edit deck
finish-unsaved-deck = Finish the unsaved deck
no-new-decks = New decks cannot be made on this server.
editor-pitch = Each photo makes a pair. A list makes one of each row, such as “chien, dog”. Files from Excel, Quizlet, Anki and H5P work too.
editor-drop = You can drop them here.
editor-one-pair = 1 pair. A deck needs two.
editor-pairs = { pairs }. Choose one to change it, or to record its sound.
# The titles that a deck gets by itself.
untitled-photos = Photos
# The kind of file in the system's file chooser.
file-kind-photos = Photos
untitled-words = Words
spoken-in = { $side ->
    [b] Second cards are spoken in
   *[a] First cards are spoken in
  }
own-language = Each player's language
discard = Discard
discard-title = Discard the changes?
discard-detail = What you have added or changed since it was last saved will be gone.
saving = Saving…
adding = Adding…
adding-of = Adding { $number } of { $count }…
add-photos = Add photos
add-files = Add files
# Short for the next.
take-one = Take one
take-a-photo = Take a photo
paste-a-list = Paste a list
add-a-file = Add a file
type-a-pair = Type a pair
more-notes = { $count } more
dismiss-all = Dismiss all
servers-key = This server's key
use-it = Use it
the-list = The list
# Two lines of a list: a foreign word, a comma, and the same in this language.
list-example =
    chien, dog
    chat, cat
list-help = One pair a line, with a tab, a comma or a dash between its sides. A word alone is matched with itself.
add-the-list = Add the list
pasted-list = The pasted list
open-decks-first = To make cards of a file, open My decks first
file-over = It is over { $most } MiB.
file-not-read = It could not be read: { $cause }.
picture-on-card = The picture is on the card.
deck-holds-pairs = A deck holds 1,000 pairs.
deck-holds-pictures = A deck holds 100 pairs with pictures.
pairs-added = { pairs } added.
pair-added = Pair { $number } added.
first-card = First card
second-card = Second card
first-row-header = The first row is a header
add-pairs = Add { pairs }
change-the-pair = Change the pair
add-the-pair = Add the pair
remove-the-pair = Remove the pair
describe-picture = Describe the picture
word-or-question = A word or a question
its-match = Its match, if it differs
no-picture = No picture
card-use-picture = { $card }: use a picture
pair-twice = Pair { $number }: { $first }, twice
pair-of-two = Pair { $number }: { $first } and { $second }
deck-unplayable = { pairs }. A game needs two that look different.
deck-look-alike = { pairs }. Some look alike, so a game has at most { $most }.
edit = Edit
rename = Rename
delete = Delete
export = Export
deck-at-friends = It is on a friend's computer. Ask them for an invitation to play with it.
computer = Computer
alone = Alone
challenge = Challenge
# A button that makes a challenge from a deck. A verb, where that is as short.
challenge-with-deck = Challenge
no-link-made = No link could be made: { $cause }
save-or-discard-first = Save or discard this one first
opening-deck = Opening the deck…
exported = Exported. Add that file to a new deck to get it back.
saved = Saved.
renamed = Renamed.
deleted = Deleted.
rename-title = Rename the deck
decks-title = The deck's title
type-a-title = Type a title.
draft-waits = An unsaved deck is waiting in My decks
draft-in-other-tab = Another tab has changed, saved or discarded this draft. What you see here is now a separate copy.
draft-not-kept = This device cannot keep the draft: { $cause }. Save it before you close the game.
cause-no-storage = the browser's storage is full or turned off
# This and the next say why a file was left out.
file-not-kept = The device had not kept it when the game was closed. Add it again.
file-cancelled = You cancelled it.
# $doing is such as "Saving…".
deck-held-up = { $doing } Waiting for the server.
unfinished-pair = Not finished
unfinished-list = Not added yet
list-is-waiting = Waiting for the server
pair-without-words = A pair with no words
discard-this = Discard: { $what }
unfinished-title = Save without the rest?
unfinished-detail = Not in the deck yet, and left out if you save now: { $names }.
# The last of $names in the message above.
more-unfinished = { $count } more
go-on-editing = Not yet
save-the-rest = Save what is there
conflict-title = This deck has changed
conflict-detail = It was saved or renamed after you began this draft. Keep both as two decks, or replace that version with yours.
keep-both = Keep both
replace-with-mine = Replace it
# $words is the name of a photo's file.
use-suggestion = Use “{ $words }”
file-names-offer = Describe the photos by their files' names, such as “{ $words }”? They would be said aloud, and seen by all who get the deck.
use-file-names = Use the names
skip-file-names = No, thanks
renaming = Renaming…
deleting = Deleting…
not-renamed = The deck was not renamed.
not-deleted = The deck was not deleted.
deck-uses-asking = Finding out where this deck is in use…
deck-uses-unknown = The server did not say which rooms or challenges use it. { $cause }
# Above a list of the next five.
deck-uses = These use it, and will get other pictures:
deck-use-room = Room { $code }
deck-use-room-with = Room { $code }, with { $names }
deck-use-challenge = Challenge “{ $title }” ({ $code })
deck-use-other-rooms = Other people's rooms: { $count }
deck-use-other-challenges = Other people's challenges: { $count }
# The button that closes the question without deleting the deck.
keep = Keep
reading-list = Reading the list…
list-waits = The list is kept, and will be tried again.
which-is-right = Which cards are right?
swap-sides = Swap sides
# Unfolds the choices of separators and columns for a list.
read-differently = More options
# Of a workbook.
sheet = Sheet
# This and the next stand above the name of a separator.
between-sides = Between the sides
between-pairs = Between the pairs
mark-line-break = line break
mark-empty-line = empty line
# In the field for a separator of one's own. Keep the backslash and its letter.
any-text = Or any text (\n is a line break)
any-text-for = { $what }: any text
join-lines = A card may have several lines
delete-title = Delete this deck?
delete-detail = Its pictures and words are erased from the server for good, and its link stops working. Replays go on with other pictures.
decks-pitch-device = Play with your own photos, or with words to learn. Your decks stay on this device.
# This and the next three are short lines under a deck's title in a list.
deck-tag-device = On this device only
deck-tag-changed = Changes not uploaded
deck-tag-refused = Refused by the server
deck-tag-played = Someone else's deck
# A short button that takes someone else's deck off the player's list.
deck-unlist = Remove
deck-not-uploaded-title = Not uploaded yet
deck-uploaded-title = Uploaded
deck-is-uploaded = “{ $title }” is on the server now, so you can share it.
deck-is-pending = “{ $title }” is saved on this device. It is uploaded as soon as the server can be reached, and then you can share it.
# $cause is a whole sentence.
deck-is-refused = The server did not take “{ $title }”, so it stays on this device. { $cause }
deck-is-kept = “{ $title }” is from before you were signed out, so it stays on this device. To share it, make a copy of it in My decks.
deck-became-two = “{ $title }” was also changed on another device. Both versions are kept, as two decks.
deck-uploading = Uploading the deck…
deck-copying = Copying the deck…
deck-copying-detail = Once it is on this device, it plays without a connection.
deck-play-online = Play online instead
deck-not-here-title = This deck is not here yet
deck-not-here = It has not been copied to this device, and the server cannot be reached. The game starts once it can.
deck-usual-pictures = Use the usual pictures
delete-detail-device = Its pictures and words are erased from this device for good. Games and replays go on with other pictures.
delete-offline = It goes from this device now, and from the server once that can be reached. Rooms and challenges that use it then get other pictures.
file-kind-sounds = Sounds
# A short button that opens a copy of a deck in the editor.
copy-and-change = Copy and change
# An enlarged card that can be played aloud.
deck-hear-side = Listen: { $card }
# This and the next lead to another pair.
deck-previous-pair = Previous
deck-next-pair = Next
# A short button.
print = Print
print-preparing = Preparing the pages…
print-in-browser = The pages open in your browser. Print them there.
print-failed = The pages could not be opened: { $cause }
cause-no-browser = no browser could be started
print-what = What to print
print-cards = Cards to cut out
print-list = Word list
print-paper = Paper
print-size = Size of the cards
print-large = Large cards
print-small = Small cards
print-sides = Sides of the paper
print-both = With backs
print-fronts = Fronts only
print-both-hint = Print on both sides, flipped on the long edge, at actual size. Then cut along the marks.
print-fronts-hint = Print on one side, on paper too thick to see through. Then cut along the marks.
untitled-sounds = Sounds
sound-of-pair = The sound of pair { $number }
# In the empty field of a card that has a clip and no picture.
sound-alone = Only sound
sound-on-card = The sound is on the card.
file-joined = { $file } has joined its card.
card-record = { $card }: record
card-play = { $card }: play
card-no-sound = { $card }: no sound
card-take-picture = { $card }: use the picture “{ $name }”
# A narrow button that gives a card a picture.
picture = Picture
# A narrow button that records a card's sound.
record-card = Record
choose-picture = Choose a picture
own-photo = Your photo
search-pictures = Search the pictures
no-picture-found = No picture has that name. There are animals, food and things.
# The count is at least 2.
pictures-offer = There are pictures for { $count } pairs. Which cards should show them?
# Answers the question above. Narrow.
on-first-cards = The first
on-second-cards = The second
no-pictures = No pictures
sound-names-offer = Write the sound files' names on their cards, such as “{ $words }”? All who get the deck would see them.
pair-removed = Pair { $number } removed.
sound-removed = Sound removed.
# Brings back a pair or a sound that was removed.
undo-removal = Undo
# Only a screen reader says this. It closes the offer to undo.
keep-removed = Leave it removed
with-sound = With sound
like-pair = Looks like pair { $number }
like-pair-detail = Pair { $number } has a card that looks the same, so a game takes only one of them.
# The count is at least 2.
lookalikes-marked = { $count } pairs marked = share a card, and are not dealt together.
# Scrolls to the next of those pairs.
show-lookalike = Show
row-number = Row { $number }
row-remove = Row { $number }: remove
row-card = { $side ->
    [b] Row { $number }, second card
   *[a] Row { $number }, first card
  }
editor-table-pairs = { pairs }. Tab and Enter move on.
editor-joining = A picture or a sound named after a word, such as chien.mp3, joins that word.

## Challenges

challenge-pitch = Everyone who opens the link plays the same deal, alone and once, whenever they like.
make-the-link = Make the link
title-example = Title, such as Class 4b
challenge-of = { $name }'s challenge
deal-of = Deal of { $date }
time-to-play = Time to play
start-together = Start everyone together
closes-after = Closes after
your-challenges = Your challenges
show-all = Show all
made-by-you = Made by you
# Of a challenge that the reader has played.
entered = Entered
# Of a challenge.
open = Open
closed = Closed
par = Par { $par }
has-closed = It has closed.
next-deal-in = { $unit ->
    [day] The next deal comes in { days }.
    [hour] The next deal comes in { hours }.
   *[minute] The next deal comes in { minutes }.
  }
closes-in = { $unit ->
    [day] It closes in { days }.
    [hour] It closes in { hours }.
   *[minute] It closes in { minutes }.
  }
starts-together = Everyone starts together.
nobody-has-come = Nobody has come yet
have-come = { $count ->
    [one] { $count } has come
   *[other] { $count } have come
  }
finished-of = { $finished } of { $count } finished
struck-out = Struck out
gave-up = Gave up
did-not-play = Did not play
pairs-found = { $found } of { $pairs } pairs
entrant-number = Player { $number }
entry-struck-out = Your entry was struck out.
first-to-finish = You are the first to finish.
place-so-far = Place { $rank } of { $count } so far.
final-place = Place { $rank } of { $count }.
streak = Streak: { days }.
boast-daily = Flipshift, { $date }: { turns } (par { $par }) in { $time }.
boast-turns-open = Beat my { turns } (par { $par }) at { $game }!
boast-points-open = Beat my { points } at { $game }!
boast-turns = I made { turns } (par { $par }) at { $game }.
boast-points = I made { points } at { $game }.
beat-turns = Can you beat { $name }'s { turns }?
beat-points = Can you beat { $name }'s { points }?
aim-cards = Find the pairs in as few turns as you can.
aim-tiles = Score as much as you can in the time.
one-attempt = You have one attempt, with the same luck as everyone.
own-result = You: { $result }.
continue-your-attempt = Continue your attempt
your-game = Your game
play-it-yourself = Play it yourself
i-am-here = I am here
# Begins an attempt.
play-challenge = Play
share-result = Share result
copied = Copied: { $text }
closed-before-play = The challenge closed before you could play.
get-ready = Get ready
you-are-in = You are in, { $name }
begins-when-started = The game begins when everyone is started.
standings = Standings
time-left = { $time } left
start-everyone = Start everyone
close-now = Close now
close-challenge = Close the challenge
close-challenge-title = Close the challenge?
close-challenge-detail = Nobody can enter after that, and it cannot be opened again.
cuts-short-cards = { $count ->
    [one] It cuts { $count } attempt short, with no place.
   *[other] It cuts { $count } attempts short, with no place.
  }
cuts-short-tiles = { $count ->
    [one] It cuts { $count } attempt short, and the scores stand.
   *[other] It cuts { $count } attempts short, and the scores stand.
  }
close-it = Close it
projector = Projector
spreadsheet = Spreadsheet
results-saved = The results are saved
# These head the workbook of a challenge's results.
results-date = Date
results-rank = Rank
results-name = Name
results-status = Status
results-turns = Turns
results-pairs = Pairs
results-points = Points
results-seconds = Seconds
# How an attempt stands in the workbook. The entrant's gender is not known.
results-finished = Finished
results-playing = Playing
results-gave-up = Gave up
results-cut-off = Cut off by the close
results-not-started = Not started
go-to-challenge = Go to the challenge
someone-s-attempt = Someone else's attempt
change-challenge = Change the challenge
go-to-todays-deal = Go to today's deal
another-days-deal = This is another day's deal.
# The seconds of a countdown.
starts-in = It starts in { $count }…
# Of a challenge.
has-started = It has started.
play-later = Play later
missed-most = Missed most
missed-most-detail = Both cards had been seen, and the pair was not taken.
missed-by = { $times ->
    [one] Missed by { $missed } of { $count } · { $times } time
   *[other] Missed by { $missed } of { $count } · { $times } times
  }
hosted-here = It runs on this computer, so others can play only while Flipshift is open here.
connection-lost = Connection lost. Reconnecting…
leave-projector = Leave the projector view
final-standings = Final standings
qr-of-link = A QR code of the link
# Above the code.
choose-join = Choose Join, and type
code = Code { $code }
and-more = and { $count } more
choose-a-row = Choose a row to strike out the entry or its name.
entrant = Entrant
hide-name = Hide the name
strike-entry = Strike out the entry
strike-detail = An entry that is struck out leaves the standings and the spreadsheet. Both can be undone.
deal-pitch = Play first. Then send the link with your result, and your friend plays the same deal.
deal-on-trust = No server checks the results, so they are on trust.
deal-make = Make the challenge
deal-no-deck = A deck cannot travel in a link, so this challenge has the usual pictures.
# The title of a challenge that has been given none.
deal-untitled = Challenge
# The title of such a challenge when it has come in a link.
deal-from = Challenge from { $name }
deal-opening = Opening the challenge…
# The result is such as "14 turns".
deal-answered = { $name }'s result: { $result }
deal-copied = Result and link copied. Send them to a friend.
deal-link-damaged = This link was cut short or changed on its way. Copy all of it, or ask your friend to send it again.
deal-link-newer = This link is from a newer Flipshift. Reload the page, and open the link again.
deal-link-impossible = This link has a game or a result that cannot be real, so it was not opened.
deal-link-needs-browser = This challenge is played in a browser. Open its link there.
challenge-offline = This needs the server, which is out of reach. It works again as soon as that is back.
standings-to-come = Players appear here as they join.
standings-none = Nobody took part.
# $time is such as 0:42, and $fraction is the digits of a part of a second.
time-with-fraction = { $time }.{ $fraction }

## People on this device

# Such as "Firefox on Android", in a list of someone's devices.
device-name = { $program } on { $system }
# The animals that only people have. Spell each as suggested-names does, so that a name gets its picture.
animal-otter = Otter
animal-seal = Seal
animal-gecko = Gecko
animal-llama = Llama
loan-ended = Time is up for { $name } on this borrowed device
signed-out-toast = A server no longer knows { $name } on this device
signed-out-title = Signed out
signed-out-detail = The server no longer knows { $name } on this device. The device was removed, the player was erased, or the server was reset.
signed-out-go-on = Start afresh as { $name }
signed-out-pair = Sign in with a code
signed-out-someone-else = Play as someone else
signed-out-remove = Remove { $name }
signed-out-remove-detail = Their settings, best scores and unsaved decks on this device are deleted.
signed-out-remove-verb = Remove
who-is-playing = Who is playing?
# The title of the list of people, while it has only one.
people-here = On this device
person-add = Add a person
# A tag after a name.
person-has-played = Has played
person-from-elsewhere = I play on another device
person-page-title = Your page
person-page-detail = Name, picture and devices
person-page-label = Page of { $name }: { $detail }
person-edit = Change name or picture
person-edit-title = Name and picture
picture-title = Choose your animal
picture-change = Change your picture: { $animal }
person-use-elsewhere = Use on another device
person-devices = Devices and data
# $time is such as 21:05.
person-borrowed-until = Borrowed until { $time }
person-borrowed-detail = This device then signs you out by itself. Your games, decks and challenges stay yours.
person-sign-out = Sign out
person-sign-out-title = Sign { $name } out?
person-sign-out-detail = What you have saved stays on your own devices. Coming back here takes a new code.
person-remove = Remove from this device
person-remove-title = Remove { $name }?
person-remove-loss = If this is their only device and they have no recovery key, they lose their games, decks, challenges and friends for good.
person-remove-kept = What the server keeps is not erased: do that first, under Devices and data.
switch-title = Switch person?
switch-unsaved = { $name } has changes to a deck that are not saved yet, and may be lost.
switch-anyway = Switch
settings-of = Settings for { $name }
settings-of-device = For everyone here
# Passes the device on, for someone else's attempt at a challenge.
next-player = Next player
who-is-next = Who is next?
# Shows a challenge's controls to its owner.
show-owner-controls = Manage as { $name }
erase-entry = Erase the entry…
erase-entry-title = Erase this entry?
erase-entry-detail = The name, the result and the game are erased from the server, and from the player's history. This cannot be undone.
erase-entry-again = They can then enter again.
erase-entry-verb = Erase
person-page-detail-static = Name, picture and backup
person-remove-static = Their games, decks and results are erased for good.
person-remove-save-first = To keep a copy, save to a file first.
person-remove-unsent = Games and decks that have not reached the server yet are lost.

## Friends

games-played = { $count ->
    [one] { $count } game played
   *[other] { $count } games played
  }
# How many games two people have played on the same side.
games-as-team = { $count } as a team
fetching-score = Fetching your score…
# $count is 2 or more.
streak-you = You have won { $count } in a row
# $count is 2 or more.
streak-of = { $name } has won { $count } in a row
score-by-game = Score by game
last-games = Last games
# How one game with a friend ended, for the reader.
shared-outcome = { $outcome ->
    [won] Won
    [lost] Lost
    [tied] Tied
    [together] As a team
   *[neither] Neither of you won
  }
hide-friend = Hide { $name }
hide-detail = Hiding takes { $name } off your lists, and they cannot reach you through Play again. Your score is kept, and you can undo it.
hidden-detail = { $name } is hidden, and cannot reach you through Play again. You can bring them back here, or later under All friends.
friend-is-hidden = You have hidden { $name }.
show-hidden = Show hidden people ({ $count })
# Puts a hidden person back on the lists.
bring-back = Bring back
bring-friend-back = Bring back { $name }

## The shared table

table-seen-on-home = { $name } can see on their Home that you are waiting. The game starts when they tap your picture.
table-friend-is-here = { $name } is at the table. The game starts when they agree.
table-not-listed = { $name } is not among your friends any more, so only the link leads here.
table-send-link = Or send { $name } the link
table-invite-by-link = Invite with a link
table-unreachable = { $name } cannot be reached from here
table-unreachable-detail = The table that you shared is not available. You can still make a new room and send its link.
table-closed = Your table has closed
table-closed-detail = Your score is kept, and a new table takes one tap.
table-closed-for-guest = You are a guest on this computer, so you cannot open a new one. Ask { $name } to tap your picture or to send a link. Your score is kept.
table-server-off = No connection to your table with { $name }

## Matches

# A match is played until someone has won $goal games: 2, 3 or 5.
match-progress = { $count } of { $goal } wins
match-opens = The first to win { $goal } games takes the match.
# $score is such as 1–0.
match-you-lead = You lead the match { $score }.
match-leads = { $name } leads the match { $score }.
match-level = The match is level at { $score }.
match-ended = The match ended { $score }.
verdict-you-win-match = You win the match!
verdict-wins-match = { $name } wins the match!
match-next-game = Next game
match-again = New match

## Using another device

offer-title = Use on another device
kept-on = Kept on
which-server = Choose a server
which-server-detail = Each server keeps its own games, decks and devices.
getting-code = Getting a code…
offer-scan = Point the other device's camera here.
offer-qr = QR code for the other device
offer-type = Or open this address there, choose “{ join }” and type the code.
offer-time-left = It works once. Time left: { minutes }.
offer-copied = Copied. Send it only to yourself.
offer-reach-computer = This address opens on this computer only, so another device cannot reach it.
offer-reach-network = The other device must be on this network.
offer-reach-anyone = This address opens from anywhere, but nobody signs in without your yes.
offer-hosting = Your games are kept here, so Flipshift must be open on this computer.
offer-guest = Without this, the other device can only continue and join games. With it, anyone on this network can also make rooms and decks here.
offer-question = Let this device play as { $name }?
unnamed-device = Unnamed device
answer-mine = Yes, it is mine
answer-mine-detail = It stays signed in, and can do all that you can.
answer-borrow = Borrow it for { hours }
answer-borrow-detail = Others use it too. It can play and run challenges, but not delete anything.
answer-no = No
answer-no-detail = Say no unless you have just used the code yourself.
sending-answer = Sending your answer…
offer-added = The other device is ready
offer-added-detail = { $name } can now play on both, with the same games, decks and friends.
offer-borrowed-detail = { $name } can play there for { hours }. To end that sooner, remove it from your devices.
offer-declined = You said no
offer-declined-detail = That device got nothing, and the code no longer works.
offer-expired = The code has run out
offer-expired-detail = Its time is up, or the other device stopped waiting. No device was added.
offer-maybe-added = Your yes may have arrived, so look at the other device first.
new-code = Get a new code
see-devices = See my devices

## Signing in

pair-title = Sign in with a code
sign-in = Sign in
sign-in-unsaved = A change to a deck has not been saved yet, and may be lost.
server-address = The server's address
address-missing = Type the server's address too. It is shown beside the code or the key.
pair-how = On a device where you already play, tap your picture, open your page and choose “{ offer-title }”. It shows a code.
pair-code = The code from that device
pair-code-placeholder = 8 letters and digits
pair-no-device = Is the other device gone?
use-recovery-key = Use a recovery key
pair-pitch = Bring your games, decks and friends to this device.
pair-caution = Go on only if a device of your own shows this code.
sending-code = Sending the code…
pair-waiting = Now say yes on the other device
pair-waiting-detail = It asks about this one, by this name:
signed-in-as = Welcome, { $name }!
use-server-detail = The decks of { $name } are on { $url }. Use that server for everyone's new rooms and decks on this computer? You can change it in Settings.
use-server = Use that server
keep-server = Leave it as it is
join-takes-pairing = A deck's code works here too, and so does one from another device of yours.
recover-title = Use a recovery key
recover-how = Type the key that you wrote down, or paste it from its file. It brings back your games, decks and friends.
recover-field = Your recovery key
recover-placeholder = 24 letters and digits
checking-key = Checking the key…
loan-revoked = { $name } has been signed out on this device
signed-out-pair-detail = Another device of yours, or your recovery key, brings back what the server still has.
signed-out-go-on-detail = The same name, with no earlier games, decks or friends.

## Devices and data

devices-title = Devices and data
nothing-kept = This server keeps nothing about you yet.
fetching-devices = Fetching your devices…
devices-of = Where { $name } plays
this-device = This device
device-borrowed = Borrowed, { hours } left
device-added = Added { $when }
add-device = Add a device
device-remove = Remove
remove-device-title = Remove the device?
remove-device-detail = “{ $device }” can then no longer play as { $name }. Your games and decks stay.
remove-this-detail = This is the device that you are using. The games and decks of { $name } stay on the others.
remove-device-key = If your recovery key was made on it, that stops working too, so make a new one.
removing-device = Removing the device…
device-removed = Device removed
key-title = Recovery key
key-pitch = You have none. If you lose all your devices, only a key brings back your games and decks.
key-exists = You have one. It cannot be shown again, so replace it if you have lost it.
make-key = Make a key
replace-key = Replace the key
replace-key-title = Replace the key?
replace-key-detail = The old key stops working at once. Your devices stay signed in.
replace-key-verb = Replace
making-key = Making a key…
key-unanswered = No key arrived, and an earlier one may have ended. Make another.
key-once = It is shown only now. Write it down, or keep it somewhere other than on this device.
key-caution = Anyone who has it can play as { $name }.
copy-key = Copy
save-key = Save file
key-copied = Key copied
key-saved = Key saved as a file
key-kept = I have kept it
key-file-title = Flipshift recovery key for { $name }
key-file-how = On a new device, open the address above, tap the picture at the top, and choose “{ person-from-elsewhere }”, then “{ use-recovery-key }”. Keep this file to yourself.
your-data = Your data
your-data-detail = Save a file with what this server keeps about you, or have it all erased.
save-my-data = Save my data
fetching-data = Fetching your data…
data-saved = Your data is saved as a file
erase-my-data = Erase my data…
erase-person-title = Erase { $name }?
erase-goes = What goes from this server
erase-goes-detail = Your name, history, friends and recovery key. Your decks and their photos. Your challenges with everyone's results in them, and your results in others. All your devices are signed out.
erase-stays = What stays
erase-stays-detail = Games with others stay in their history, with you as “{ former-player }”. Copies that others made of your decks stay, and so do the server's older backups.
forgotten-here = This device forgets { $name }, with the settings, best scores and unsaved decks.
kept-elsewhere = Your settings here, and what you have on other servers, stay.
erase-final = This cannot be undone.
erase-verb = Erase
erasing-data = Erasing your data…
data-erased = Your data has been erased
deck-borrowed = This device is borrowed, so it cannot change or delete your decks.
sign-out-unanswered = No answer came, so this may or may not have been done. Stay here while it is checked, or try again.
devices-offline = Your devices find each other through the server, which is out of reach. This works again as soon as it is back.

## Playing offline

device-host-failed = The game could not start on this device. Connect to the internet once, and try again.
home-offline = You are offline, but you can still play here.
needs-connection = Needs a connection
friend-offline = Online only
needs-server = Needs a server
needs-server-detail = Playing on two devices needs a Flipshift server, and this site has none.
go-to-server = Go to the server
name-server = Name a server
name-other-server = Use another server
name-server-caption = The address of a Flipshift server. Its own page opens, and your games here stay here.
guest-plays-here = You are a guest on a friend's computer. To play them, ask for an invitation.
continue-alone = Alone
starting-game = Getting the game ready…
game-gone = This game is gone
game-gone-detail = It was left in another tab, or the browser has not kept it.
storage-forbidden = This browser saves nothing. Games and decks go when you close the page.
storage-full = Storage is full. New moves and decks go when you close the page.
storage-newer = This page is out of date, and saves no games or decks. Reload it.
history-offline = Without the server, only this device's games are shown.
played-on-device = On a device
only-on-device = Only on this device
handover-refused = Not taken by the server
handover-refused-detail = Such a game stays in History on this device, and has no link.
held-title = Send these to the server?
held-detail = The server has forgotten { $name }, perhaps because it was asked to erase them. This device still has these from before, and sends them only if you agree.
held-games = Games: { $count }
held-decks = Decks: { $count }
held-keep = Keep on this device only
held-send = Send to the server

## A device's file

backup-title = Backup
backup-detail = One file holds this device's people, with the games and decks that are on it. It signs nobody in to the server.
backup-detail-static = Everyone's games and decks are only in this browser. A file keeps them safe, or takes them to another device.
backup-save = Save to a file
backup-saving = Making the file…
backup-saved = The backup is saved
backup-not-saved = Not saved
backup-restore = Restore from a file
backup-restoring = Reading the file…
backup-one-file = Restore one file at a time
backup-not-restored = Not restored
backup-too-large = This file is over { $most } MiB, which no backup is.
backup-other-file = This is not a Flipshift backup. The name of one ends in “.backup”.
backup-newer = This backup is from a newer Flipshift. Reload the page, and try again.
backup-cut-short = The end of this file is missing. Copy it again, or save a new one.
# The part is a technical name.
backup-damaged = This file is damaged, in the part “{ $part }”.
backup-no-people = The list of people in this file is damaged, so nobody was added.
backup-added = Added from the file
backup-people = People: { $names }
backup-games = Games: { $count }
backup-decks = Decks: { $count }
backup-nothing-new = Nothing new
backup-all-here = This device already has all the people, games and decks in the file.
backup-borrowed = The file would also hold the games and decks of { $name }, who has borrowed this device. Sign them out first.

## Two backs and ready decks

# Questions and answers each have their own design on the back of the card.
two-backs = Two backs
rules-two-backs = Questions and answers have different backs. Turn one card of each.
hint-two-backs = Turn one card of each back. If they belong together, the pair is yours.
# Decks that come with the game, such as the times tables.
ready-decks = Ready decks
ready-language = Language on the cards
ready-level = Choose one

## Recording a card's sound

recorder-title = Record a sound
recorder-start = Record
recorder-stop = Stop
recorder-listen = Listen
recorder-again = Record again
recorder-keep = Keep
recorder-file = Choose a sound file
recorder-ready = Press the button and speak, for up to { $seconds } s.
recorder-opening = If you are asked, allow the microphone.
recorder-left = Speak now. Seconds left: { $seconds }
recorder-done = Recorded. Keep it if you like it.
microphone-insecure = Browsers allow the microphone only at addresses that begin with https. Record with another app, and choose its file here.
microphone-missing = No microphone was found. Connect one, or choose a file.
microphone-refused = The microphone is not allowed. Allow it in the browser's settings for this site, or choose a file.
microphone-failed = Recording did not work. Another app may be using the microphone. Try again, or choose a file.
microphone-silent = Nothing was heard. Check that the microphone is on and allowed, and try again.

## Practice and homework

practice = Practice
# The button that begins practice.
practise = Practise
pairs-known = { $known } of { $pairs } known
pairs-due = { $count ->
    [one] { $count } pair is due
   *[other] { $count } pairs are due
  }
pairs-learning = Learning: { $count }
pairs-new = New: { $count }
# This and the next describe one pair.
pair-known = known
pair-learning = learning
days-practised-lately = { $count ->
    [one] { $count } day of practice in two weeks
   *[other] { $count } days of practice in two weeks
  }
days-practised = { $count ->
    [one] practised on { $count } day
   *[other] practised on { $count } days
  }
come-back = { $days ->
    [1] Come back tomorrow. A pair is known once you have it right on two days.
   *[other] Come back in { $days } days.
  }
new-pairs-wait = New pairs are waiting.
a-round = A round takes about three minutes
round-step-meet = Meet a few new pairs
round-step-play = Play Memory with them
round-step-recall = Pick what goes with each
start-round = Start a round
another-round = Another round
go-on-with-round = Go on with the round
done-for-today = Done for today
practise-more = Practise more
pause-round = Pause the round
remind-on-home = Remind me on Home
see-the-pairs = See all the pairs
round-perfect = All right!
round-good = Well done!
round-hard = Keep at it!
round-score = { $right } of { $asked } at the first try
round-deck-changed = The deck has changed, so this round is over. Your answers are kept.
new-pair = New pair { $number } of { $count }
# It leads to the next pair or question of a round.
next-card = Next
play-with-them = Play with them
recall-question = What goes with it?
recall-right = Right!
recall-wrong = Not quite
choice-right = The right one
choice-wrong = Your choice
answers-not-kept = An answer was not kept. { $cause }
practice-is-due = Time to practise
homework-is-due = Homework for today
all-due = Due today
held-practice = Practised decks: { $count }
homework = Homework
set-homework = Set homework
homework-pitch = Pupils open one link, and practise “{ $deck }” for a few minutes a day. It has { $pairs } pairs.
homework-lasts = Lasts
homework-over = Over
homework-last-day = Last day: { $date }
homework-until = Until { $date }
homework-ended = Ended on { $date }
homework-you-see = What you will see
homework-you-see-detail = For each pupil: on how many days they have practised, how many pairs they know, and their last visit. For the class: the pairs that are most often wrong. Results are kept for a year.
homework-hosted-here = It runs on this computer, so pupils can join and send their answers only while Flipshift is open here.
homework-needs-server = This needs the server, which cannot be reached now. It goes on once that is back.
homework-set-by-you = Set by you
fetching-homework = Fetching the homework…
link-for-pupils = The link for your pupils
who-is-practising = Who is practising?
teacher-sees = Your teacher sees your name, on which days you practise this deck, how many of its pairs you know, and which ones the class gets wrong. Other pupils see nothing of yours.
real-name = Your real name
real-name-example = As your teacher knows you
join-homework = Join the homework
save-name = Save the name
leave-homework = Leave the homework
leave-homework-detail = Your name and results go from your teacher's list. You keep what you have learnt.
homework-of = Homework of { $name }
homework-change-name = Change name
homework-someone-else = Someone else?
homework-over-detail = It is too late to join, but you can still practise the deck.
homework-deck-gone = Its deck has been deleted, so nobody can practise it any more.
answers-sent = Your teacher has all your answers.
answers-sending = Sending your answers…
answers-wait = Your answers are kept on this device, and are sent when you open Flipshift with a connection.
homework-change-date = Change the date
save-date = Save the date
delete-homework = Delete the homework
delete-homework-detail = Its link stops working, and its pupils' names and results are erased for good. Pupils keep what they have learnt.
delete-homework-now = Delete
pupils-practised = { $begun } of { $count } have practised
# These three head the columns of a table of pupils.
pupil-days = Days
pupil-known = Known
pupil-last-visit = Last visit
not-begun = Not begun
days-ago = { $days ->
    [0] Today
    [1] Yesterday
   *[other] { $days } days ago
  }
no-pupils = Nobody has joined yet. Pupils appear here once they have opened the link and given their name.
remove-pupil = Remove
remove-pupil-detail = Remove this pupil from the homework? Their name and results here are erased. They keep what they have learnt, and can join again.
most-often-wrong = Most often wrong
both-sides = { $first } – { $second }
still-wrong = Wrong answers: { $times } · Pupils still learning it: { $pupils }
play-hardest = Play the hardest pairs
hardest-of = The hardest pairs: { $title }
all-results = All results
fetching-results = Fetching the results…
no-lessons = The results of your challenges and homework will stand here, with one row for each pupil.
sheet-cut = The oldest lessons are left out, because the sheet is full.
earlier-lessons = Earlier lessons
later-lessons = Later lessons
sheet-points = { $points } points
results-unfinished = Unfinished
deck-use-homework = Open homework, which nobody could practise any more: { $count }
practice-not-here = This deck has not been copied to this device, and the server cannot be reached. Practice starts once it can.

## The pictures on the cards. They are said aloud to small children, so use the everyday word. No two of a set are alike.

face-fox = Fox
face-turtle = Turtle
face-butterfly = Butterfly
face-octopus = Octopus
face-owl = Owl
face-elephant = Elephant
face-bee = Bee
face-whale = Whale
face-giraffe = Giraffe
face-frog = Frog
face-crab = Crab
face-penguin = Penguin
face-snail = Snail
face-lion = Lion
face-flamingo = Flamingo
face-fish = Fish
face-hedgehog = Hedgehog
face-panda = Panda
face-snake = Snake
face-rooster = Rooster
face-camel = Camel
face-ladybird = Ladybird
face-unicorn = Unicorn
face-crocodile = Crocodile
face-rabbit = Rabbit
face-parrot = Parrot
face-bat = Bat
face-pig = Pig
face-dinosaur = Dinosaur
face-dolphin = Dolphin
face-zebra = Zebra
face-peacock = Peacock
face-monkey = Monkey
face-lobster = Lobster
face-sheep = Sheep
face-duck = Duck
face-cat = Cat
face-kangaroo = Kangaroo
face-caterpillar = Caterpillar
face-shark = Shark
face-cow = Cow
face-sloth = Sloth
face-swan = Swan
face-horse = Horse
face-dog = Dog
face-squid = Squid
face-skunk = Skunk
face-koala = Koala
face-squirrel = Squirrel
face-rhino = Rhino
face-apple = Apple
face-banana = Banana
face-grapes = Grapes
face-pizza = Pizza
face-carrot = Carrot
face-doughnut = Doughnut
face-broccoli = Broccoli
face-ice-cream = Ice cream
face-watermelon = Watermelon
face-pretzel = Pretzel
face-pineapple = Pineapple
face-burger = Burger
face-cherries = Cherries
face-cheese = Cheese
face-avocado = Avocado
face-cupcake = Cupcake
face-corn = Corn
face-sushi = Sushi
face-strawberry = Strawberry
face-croissant = Croissant
face-aubergine = Aubergine
face-popcorn = Popcorn
face-kiwi = Kiwi
face-taco = Taco
face-lollipop = Lollipop
face-mushroom = Mushroom
face-lemon = Lemon
face-fried-egg = Fried egg
face-chilli = Chilli
face-cake = Cake
face-coconut = Coconut
face-fries = Fries
face-pear = Pear
face-chocolate = Chocolate
face-baguette = Baguette
face-coffee = Coffee
face-shrimp = Shrimp
face-pancakes = Pancakes
face-peanuts = Peanuts
face-sweet = Sweet
face-noodles = Noodles
face-hot-dog = Hot dog
face-honey = Honey
face-cucumber = Cucumber
face-cookie = Cookie
face-juice = Juice
face-drumstick = Drumstick
face-onion = Onion
face-rice-ball = Rice ball
face-bacon = Bacon
face-rocket = Rocket
face-guitar = Guitar
face-football = Football
face-rainbow = Rainbow
face-key = Key
face-sailing-boat = Sailing boat
face-balloon = Balloon
face-crown = Crown
face-bicycle = Bicycle
face-cactus = Cactus
face-alarm-clock = Alarm clock
face-present = Present
face-helicopter = Helicopter
face-diamond = Diamond
face-sunflower = Sunflower
face-drum = Drum
face-anchor = Anchor
face-castle = Castle
face-light-bulb = Light bulb
face-train = Train
face-palette = Palette
face-umbrella = Umbrella
face-teddy-bear = Teddy bear
face-telescope = Telescope
face-tractor = Tractor
face-star = Star
face-trumpet = Trumpet
face-magnet = Magnet
face-tent = Tent
face-camera = Camera
face-kite = Kite
face-bell = Bell
face-fire-engine = Fire engine
face-moon = Moon
face-die = Die
face-scissors = Scissors
face-volcano = Volcano
face-glasses = Glasses
face-flying-saucer = Flying saucer
face-clover = Clover
face-top-hat = Top hat
face-pencil = Pencil
face-big-wheel = Big wheel
face-puzzle-piece = Puzzle piece
face-fire = Fire
face-aeroplane = Aeroplane
face-hourglass = Hourglass
face-palm-tree = Palm tree
face-hammer = Hammer
face-robot = Robot
# A little monster, named by what is on its head, its eyes and its mouth.
face-lookalike = { $top ->
    [horns] Horns
    [antennae] Antennae
    [crown] Crown
    [ears] Ears
   *[leaves] Leaves
  }, { $eyes ->
    [single] one eye
    [pair] two eyes
    [triple] three eyes
    [glasses] sunglasses
   *[closed] closed eyes
  } and { $mouth ->
    [fangs] fangs
   *[tongue] tongue
  }
