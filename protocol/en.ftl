### The English for every `Problem` in src/problem/mod.rs. The message `reason-KEY` is what a player reads.
###
### An attribute such as `.Stale` is named after a variant, and tells a program more in an error's `message`.
### Translations leave the attributes out, and are at the end of each file in client/languages.

## Text that someone has typed

reason-name_blank = A name needs at least one visible character.
reason-name_too_long = A name has at most { $most } characters.
    .NameTooLong = A name has at most { $most } characters, in at most { $en-bytes } bytes.
reason-name_control = A name cannot hold control or direction-override characters.
reason-line_blank = A message needs at least one visible character.
reason-line_too_long = A message has at most { $most } characters.
    .LineTooLong = A message has at most { $most } characters, in at most { $en-bytes } bytes.
reason-line_control = A message is one line, without control or direction-override characters.
reason-title_too_long = A title has at most { $most } characters.
    .TitleTooLong = title has at most { $most } characters.
reason-code_length = A room code has 6 letters and digits, such as K7QF2M.
reason-code_character = Room codes never hold “{ $character }”. Check the code again.
    .CodeCharacter = Room codes never hold { $en-quoted }. Check the code again.
reason-code_of_challenge = That is the code of a challenge, not of a room.
reason-no_invitation = Paste the link that your friend sent, or type the room's code.
reason-link_without_room = That link names no room. An invitation ends in a code, such as /r/K7QF2M.
reason-not_an_address = That is not a server's address. One looks like 192.168.1.20:7420 or https://example.org.
    .NotAnAddress = That is not a server's address ({ $en-detail }). One looks like 192.168.1.20:7420 or https://example.org.
reason-address_scheme = A server's address starts with http, https, ws or wss, not { $scheme }.
reason-bad_setting = This server does not allow that value of the setting “{ $setting }”.
    .BadSetting = { $en-rule }

## Rooms and games

reason-no_seat = You have no seat. Create a room or join one first.
reason-seat_gone = You have no seat in that room any more.
reason-barred = The host has removed you from this room.
reason-too_many_changes = You are changing things in this room too fast. Wait a moment.
    .TooManyChanges = You are changing things in this room too fast: at most 2 times a second. Wait a moment.
reason-too_many_newcomers = Too many people are coming into this room at once. Wait a moment.
    .TooManyNewcomers = Too many people are coming into this room at once: at most 10 a second. Wait a moment.
reason-replaced = This seat is now open in another window.
reason-too_many_watchers = { $count } people are watching already.
reason-not_host = { $wish ->
    [start] Only the host, { $name }, can start the game.
    [configure] Only the host, { $name }, can change the settings.
    [add_bot] Only the host, { $name }, can add a bot.
    [remove] Only the host, { $name }, can remove a player.
    [readmit] Only the host, { $name }, can let someone in again.
   *[options] Only the host, { $name }, can change the room's options.
  }
reason-stale = That move came too late.
    .Stale = That move is out of date: the room is at ply { $ply }.
reason-stale_undo = That undo came too late.
    .StaleUndo = That undo is out of date: the game has had { $en-turns } turns.
reason-keys_lost = The connection was lost, so your last slides were not played.
reason-unconfirmed = The connection was lost, so what you last asked for may not have arrived.
    .ChatUnconfirmed = The connection was lost, so that may not have arrived.
reason-earlier_round = That was meant for the game before this one.
reason-seats_offline = Someone who has a seat is offline. Ask for that seat if it is yours, or else join as someone new.
reason-seat_moved = You can play on with the other device.
reason-owner_decides = While a seat is online, only its own player can let it move.
reason-match_only = This room is only for the quick match that made it.
reason-no_game = No game is running.
reason-not_your_turn = It is { $name }'s turn.
reason-deck_gone = That deck is not on this server. It may have been changed or deleted; choose the cards again.
reason-deck_too_small = That deck fills a board of at most { $most } pairs with no two cards alike.
    .DeckTooSmall = pairs is too many for that deck, which fills a board of at most { $most } with no two cards alike.
reason-sides_alike = Two backs need a deck in which the two sides of every pair differ.
reason-chat_outsider = Only players and spectators can chat.
reason-chat_off_in_room = The host has turned off chat.
reason-chat_off_on_server = Chat is turned off on this server.
reason-chat_too_fast = You are chatting too fast. Wait a moment.
reason-spectators_chat_too_fast = The spectators together are chatting too fast. Wait a moment.
reason-game_over = The game is over.
reason-revealing = Wait until the two cards have been shown.
reason-not_revealing = No cards are being shown.
reason-looking = Wait until everyone has had a look at the cards.
reason-flip_wanted = Turn a card now.
    .FlipWanted = The move that is wanted now is a flip.
reason-shift_wanted = Slide the board now.
    .ShiftWanted = The move that is wanted now is a shift.
reason-no_card = There is no card there.
    .NoCard = There is no card on that cell.
    .OffTheBoard = The board has no such cell.
reason-already_up = That card is already face up.
reason-same_side = Now turn a card with the other back.
reason-nothing_moves = Nothing can move that way.
reason-already_out = That seat is already out of this game.
reason-undo_off = This game was not set up for taking moves back.
reason-nothing_to_undo = There is no move to take back.
reason-not_locked = A tile can still move.
reason-started = The game has already started.
reason-seats_taken = Every seat is taken.
reason-rematch_wanted = The next game starts when everyone has asked for a rematch.
reason-nothing_to_rematch = A rematch follows a finished game.
reason-asked_already = You have already asked for a rematch.
reason-settings_in_use = The settings cannot change during a game.
reason-seat_in_use = That would take away { $name }'s seat.
reason-still_playing = During a game, only a player who is absent can be removed.
reason-own_seat = To give up your own seat, leave the room.
reason-free_seat = Nobody has that seat.
reason-not_absent = A bot can only stand in for a player who is absent.
reason-stood_in_for = A bot is already playing for { $name }.
reason-seated_already = You already have a seat in this room. Join it.
reason-no_claim = Nobody is asking for that seat.
reason-agreed_already = The room has already agreed. The seat changes hands in a moment.
reason-not_barred = Nobody of that name is kept out of this room.
reason-watching_off = The host has turned off watching.
reason-no_lobby = This server has no lobby and no quick match.
reason-private_attempt = That is someone's attempt at a challenge, which nobody else can join or watch.
reason-one_attempt = An attempt at a challenge is played once, alone, and as it was set.
reason-owner_online = That seat's player is online.
reason-nobody_to_agree = Nobody is in the room to agree. Ask again when another player is back.
reason-claim_contested = Someone else is already asking for that seat.
reason-not_agreed = The room did not agree.
reason-owner_back = The seat's player is back.
reason-seat_given_up = The seat has been given up.
reason-asked_elsewhere = You have asked again from another window.

## A deal that does not check out. The seed is the secret number that a deal follows from.

reason-wrong_seed = The seed does not match the commitment.
reason-commitment_changed = The commitment changed during the game.
reason-wrong_card = The face of the card that was dealt on cell { $cell } does not follow from the seed.
reason-wrong_opening = The opening tiles do not follow from the seed.
reason-wrong_tile = Tile { $number } of the game does not follow from the seed.

## People and their devices

reason-borrowed = This is a borrowed device, so it cannot do that. Use one of your own.
reason-no_pair_request = No device is waiting for an answer.
reason-too_many_devices = A player can have at most { $most } devices. Remove one first.
reason-signed_out = This device no longer plays as that person here.
reason-secret_mistyped = That should be { $length } letters and digits. Check it again.
reason-pair_refused = The code is wrong, used or too old, or the other device said no. Get a new code there.
reason-wrong_recovery_key = This server does not know that recovery key. Check it, and the server’s address.
reason-no_such_device = That device has already been removed.
reason-no_such_friend = That player cannot be reached from here. Send them a link instead.

## The server

reason-unsupported_protocol = This server is for another version of Flipshift.
    .UnsupportedProtocol = This server speaks protocol { $en-spoken }, not { $en-wanted }.
reason-no_such_room = There is no room { $room } on this server. Check the code; the room may have expired.
reason-storage = The server cannot use its storage just now. Nothing is lost; try again.
reason-room_moving = The room is moving to another server. Nothing is lost; try again.
reason-no_free_code = No free room code was found. Try again.
reason-too_many_rooms = This server has as many rooms open as it can hold. Try again later.
reason-too_many_messages = Slow down: at most { $most } messages a second.
reason-quota_spent = { $quota ->
    [players] Too many new players from your address. Try again in a minute.
    [rooms] Too many new rooms from your address. Try again in a minute.
    [codes] Too many wrong room codes or keys from your address. Try again in a minute.
    [records] Too many requests for records from your address. Try again in a minute.
    [files] Too many files for decks from your address. Try again in a minute.
   *[games] Too many new games from your address. Try again in a minute.
  }
reason-nobody_waiting = Nobody is waiting for that game.
reason-searching = You are waiting for a quick match. Cancel that first.
reason-not_searching = You are not waiting for a match.
reason-searching_elsewhere = You are now searching in another window.
reason-server_too_old = This server runs an older version of Flipshift than this game needs. Ask whoever runs it to update it.
reason-key_needed = Making a room, a deck or a challenge on this server takes a key. Ask whoever runs it.
reason-wrong_key = That is not this server's key.
reason-unknown_token = This server does not know you yet. Go back to the first screen, and try again.
    .UnknownToken = This needs the header Authorization: Bearer TOKEN, with a token from this server's welcome.
reason-guest_starts_no_game = This is somebody's own computer, where only they can start a game. Ask them for an invitation.
reason-guest_makes_no_deck = This is somebody's own computer, where only they can make a deck.
reason-no_such_game = This server has no finished game with that id. Check the link.
reason-game_sealed = This game is part of a challenge that is still open. Its replay opens when that closes.
reason-too_many_steps = This game has over { $most } steps, which is too many to replay.
reason-record_too_long = This game is too long to replay here. Its record is at /api/games/{ $game }.
reason-records_busy = The server is sending as many long records as it has memory for. Try again in a minute.
reason-record_unreadable = The server could not replay that game. Its log has the cause.
reason-bad_action = Action { $number } of this game is against the rules, or out of order.
reason-game_unfinished = This game is not over. Only a finished game can be sent to the server.
reason-game_in_future = This game ends in the future. Check this device's clock.
reason-game_of_challenge = This game has a challenge's rules or deal, so it cannot be sent to the server.
reason-unknown_rules = This game has version { $version } of the rules, which this server lacks.
reason-game_too_large = This game takes over { $most } MiB, which is too much to send to the server.
reason-deal_used = This server already has a game with that deal.
reason-game_erased = This game was erased from the server, and cannot be sent again.
reason-no_such_challenge = This server has no challenge with that code. Check the link; the challenge may have expired.
reason-not_challenge_owner = Only whoever made this challenge can do that.
reason-challenge_closed = This challenge has closed.
reason-not_that_date = It is not that date anywhere now. Check this device's clock.
    .NotThatDate = date must be one that it is somewhere now, from { $en-first } to { $en-last }.
reason-challenge_full = This challenge is full: it takes { $most } entrants.
reason-no_such_entrant = This challenge has no entrant with that number.
reason-attempt_gone = You have had your attempt, and its room has expired. Your result is in the standings.
reason-decks_off = This server has decks turned off.
reason-decks_busy = The server is moving as many decks as it has memory for. Try again in a minute.
reason-share_used = You or your network already use as much of this server as one may at a time. Try again in a minute.
reason-upload_too_slow = The upload stalled, or came too slowly. Try again on a better connection.
reason-no_such_deck = This server has no such deck. It may have been deleted; check the link.
reason-no_such_deck_code = This server has no deck with that code. Check the code; the deck may have been deleted.
reason-deck_deleted = This deck has been deleted.
reason-not_deck_owner = Only its owner can change or delete a deck.
reason-too_many_decks = You have { $count } decks, which is as many as this server keeps for one player. Delete one first.
reason-deck_space_used_up = This server's { $most } MiB for decks are used up. Tell whoever runs it.
reason-player_deck_space = This server keeps up to { $most } MiB of decks for one player. Delete one first.
reason-address_deck_space = This server keeps up to { $most } MiB of decks from one network. Delete one, or tell whoever runs it.
reason-deck_changed = This deck has been saved from somewhere else since this change began.

## Files for decks. "It" is a file, and $cause is another whole sentence.

reason-in_file = { $file }: { $cause }
reason-left_out = { $file } was left out. { $cause }
reason-no_pairs = It holds no pair. { $cause }
reason-add_something = Add some words or pictures.
    .NoFiles = Send one or more parts named file.
reason-more_notes = { $count } more notes are not shown.
reason-file_unreadable = The server could not read that file. Its log has the cause.
reason-file_empty = It is empty.
reason-file_heic = It is a HEIC photo. Add it in Safari, which converts it, or save it as a JPEG first. An iPhone takes JPEGs once its camera's format is set to Most Compatible.
reason-file_document = It is a document, an older kind of workbook, or one with a password. Save it as .xlsx or .ods without a password, or copy its words and paste them.
reason-file_anki_package = It is an Anki package. In Anki, export it as Notes in Plain Text.
reason-file_other_archive = It is a ZIP file with several lists, or with nothing for a deck. Unpack it, and add the files that are in it.
reason-file_other_h5p = It is an H5P file of the type { $kind }, and only Memory Game can be read.
reason-file_unknown = It is not a JPEG, PNG, WebP or GIF picture, a WAV, MP3, M4A or Ogg sound, a list as plain text, a workbook, an H5P Memory Game or an exported deck.
reason-file_other_picture = It is a picture in the { $format } format, which is not read. Save it as a JPEG or a PNG first.
reason-picture_damaged = The picture is damaged, or of a kind that cannot be read ({ $detail }).
reason-file_other_sound = It is a sound in the { $format } format, which is not read. Save it as MP3, M4A or WAV first, or record it here.
reason-not_sound = It is not a sound. A clip is a WAV, MP3, M4A or Ogg file.
reason-not_media = It is not a picture or a sound in a format that is read.
reason-sound_cut_short = The sound is cut off. Copy or save the file again.
reason-sound_silent = Nothing can be heard in it. Check the microphone, and record it again.
reason-sound_damaged = The sound is damaged, or of a kind that cannot be read ({ $detail }).
reason-sound_too_long = It lasts over { $most } seconds, which is the limit for a clip. Shorten it first.
reason-sound_too_large = It is over { $most } MiB, and a clip lasts at most 10 seconds. Shorten it first.
reason-too_much_sound = The clips last over { $most } minutes together. Split them into several decks.
reason-archive_damaged = The archive is damaged ({ $detail }).
reason-export_damaged = The deck file cannot be read ({ $detail }).
reason-not_utf8 = Line { $line } is not UTF-8 text. Drop the workbook itself (.xlsx or .ods), save the list as CSV UTF-8, or copy its cells and paste them.
reason-no_such_column = There is no column { $column }: the list has { $count }.
reason-no_such_sheet = There is no sheet { $sheet }: the workbook has { $count }.
reason-too_many_pixels = It has { $width } × { $height } pixels, and the limit is 50 megapixels. Make it smaller first.
reason-too_much_memory = It would take over { $most } MiB to read. Make it smaller first.
reason-too_many_pixels_together = Its pictures have over { $most } megapixels together. Make them smaller first.
reason-unpacks_too_large = It unpacks to over { $most } MiB.
reason-too_many_entries = It holds over { $most } files.
reason-file_too_large = It is over { $most } MiB, which is the limit for that kind of file.
reason-too_many_rows = It has far more rows or parts than the 1,000 pairs that a deck holds. Split it into several decks.
reason-too_many_pairs = That makes { $count } pairs, and a deck holds 1,000. Split them into several decks.
reason-too_many_picture_pairs = That makes { $count } pairs with pictures, and a deck holds 100. Split them into several decks.
reason-too_many_sound_pairs = That makes { $count } pairs with sound, and a deck holds 100. Split them into several decks.
reason-pair_bad_picture = Pair { $number } was left out for its picture. { $cause }
    .CardBadPicture = Card { $number } was left out for its picture. { $cause }
reason-pair_empty_side = Pair { $number } has an empty side, and was left out.
reason-pair_too_long = Pair { $number } has over 500 characters on one side, and was left out.
reason-card_without_picture = Card { $number } has no picture, and was left out.
reason-sound_left_out = A sound of pair { $number } was left out. { $cause }
reason-no_side_for_file = No side with that text needs it, so it makes a pair of its own.
reason-media_left_out = The list's pictures and sounds were left out.
reason-row_title = Row { $number } (“{ $text }”) was taken as a title, and left out.
reason-row_header = Row { $number } (“{ $text }”) was taken as a header, and left out.
reason-row_maybe_header = Row { $number } (“{ $text }”) was kept as a pair, though it may be a header.
reason-row_maybe_pair = Row { $number } (“{ $text }”) may be a pair, though it looks like a header.
reason-row_open_quote = Row { $number } (“{ $text }”) has a quotation mark that is not closed, and was left out.
reason-row_empty = Row { $number } (“{ $text }”) has nothing in the chosen columns, and was left out.
reason-row_too_long = Row { $number } (“{ $text }”) has over 500 characters on one side, and was left out.
reason-row_lacks_column = Row { $number } (“{ $text }”) has nothing in column { $column }, and was left out.
    .RowLacksColumn = Row { $number } (“{ $text }”) has no { $column ->
        [1] first column
        [2] second column
        [3] third column
       *[other] column { $column }
      }, and was left out.
reason-which_columns = Any two of these columns could be the cards: { $columns }.
    .ColumnsNeeded = Any two of these columns could be the cards: { $columns }. Send the two to use as columns, such as 1,2.
reason-which_reading = The list can be read in more than one way.
reason-which_sheet = The workbook has several sheets, and “{ $sheet }” was read.
reason-columns_unused = These columns make no cards of their own: { $columns }.
# $separator, $used and $other are each the bare name of a separator, from the last of these messages.
reason-row_split_once = Row { $number } (“{ $text }”) has more than one { $separator }. All after the first is its second side.
reason-row_extra_separator = Row { $number } (“{ $text }”) has a { $separator } more than the other rows, and was left out.
reason-which_separator = It was split at each { $used }, though each { $other } would do too.
reason-separator = { $name ->
    [tab] tab
    [semicolon] semicolon
    [comma] comma
    [bar] bar
    [equals] equals sign
    [dash] dash
    [colon] colon
    [mixed] varying mark
    [other] separator
   *[none] none
  }

## Sharing. $detail is what the system or the other side has said.

reason-relay_unreachable = The relay { $relay } cannot be reached: { $detail }.
reason-relay_not_found = The relay { $relay } cannot be found. This computer may be offline.
reason-relay_slow = The relay { $relay } did not answer in time.
reason-relay_garbled = The relay { $relay } does not speak SSH as it should: { $detail }.
reason-relay_lost = The relay { $relay } has been lost.
reason-relay_wrong_key = The relay { $relay } showed the wrong key, so something may be posing as it. Expected { $expected }, but got { $key }.
reason-relay_unknown_key = The relay { $relay } showed the key { $key }. If that is its key, give it with --relay-key.
reason-relay_login_refused = The relay { $relay } has refused the login { $user }. Add "{ $key }" to its authorized keys.
reason-relay_port_refused = The relay { $relay } would not forward port { $port }. It may be taken, or the key "{ $key }" may not be allowed to.
reason-relay_no_address = The relay { $relay } gave no usable address. If you know it, give it with --public-url.
reason-relay_odd_address = The relay { $relay } gave no usable address, and said "{ $detail }". If you know it, give it with --public-url.
reason-relay_leads_elsewhere = The relay { $relay } is connected, but { $url } does not lead here: { $detail }.
reason-relay_key_file = The key for the relay, { $file }, cannot be used: { $detail }.
reason-no_router = This computer is not on a network with a router.
reason-router_silent = The router does not answer UPnP, NAT-PMP or PCP. They may be turned off in its settings.
reason-router_refused = The router would not open a port: { $detail }.
reason-router_not_public = The router has no public address, so no port on it can be reached from the internet. A relay can.
reason-router_private_address = The router has no public address (it has { $address }), so no port on it can be reached from the internet. A relay can.
reason-router_moved = The router has a new outside address, so the link changes.
reason-cannot_listen_for_router = This computer cannot listen for the router: { $detail }.
reason-deck_too_small_to_practise = Practice needs a deck with two pairs that look different.
reason-homework_date = The last day must not have passed, and must be within { $most } days. If it looks right, check this device's date.
reason-code_of_homework = That is the code of homework, not of a room.
reason-homework_full = This homework is full: it takes { $most } pupils.
reason-not_teacher = Only whoever set this homework can do that.
reason-homework_closed = This homework has ended.
reason-no_such_homework = This server has no homework with that code. Check the link; the homework may have been deleted.
reason-too_much_practice = No more answers can be kept: the limits are 50,000 for a deck, 200,000 in all, and 1,000 decks.
reason-too_many_answers = Too many answers have come from your network in the last hour. Yours are sent later.
