### Made by a model, and not yet read by a native speaker.

language-name = 日本語
number-group = { "," }
number-decimal = { "." }
date = { $year }年{ $month }月{ $day }日
list-middle = { $first }、{ $second }
list-end = { $first }、{ $second }
sentence = { $text }。
sentences = { $first }{ $second }
labelled = { $label }：{ $value }
suggested-names = げんきなラッコ, かしこいキツネ, ものしりフクロウ, ラッキーパンダ, のんびりコアラ, あかるいネコ, ごきげんスズメ, ゆかいなアザラシ, やさしいウサギ, はりきりリス, にこにこペンギン, すばやいイルカ, げんきなパンダ, かしこいコアラ, ものしりネコ, ラッキースズメ, のんびりアザラシ, あかるいウサギ, ごきげんリス, ゆかいなペンギン, やさしいイルカ, はりきりラッコ, にこにこキツネ, すばやいフクロウ, げんきなスズメ, かしこいアザラシ, ものしりウサギ, ラッキーリス, のんびりペンギン, あかるいイルカ, ごきげんラッコ, ゆかいなキツネ, やさしいフクロウ, はりきりパンダ, にこにこコアラ, すばやいネコ

page-loading = ゲームを読み込んでいます…
page-invited-memory = { $name }さんから神経衰弱のお誘いです。
page-invited-shift = { $name }さんからシフト神経衰弱のお誘いです。
page-invited-2048 = { $name }さんから2048のお誘いです。
page-invited-other = { $name }さんからFlipshiftのお誘いです。
page-reload = 再読み込み
page-too-old = このブラウザは古いため、Flipshiftが動きません。iOSまたはSafari 16、Chrome 96、Firefox 102以降が必要です。
page-crashed = Flipshiftが停止しました。ゲームは保存されています。再読み込みすると続きを遊べます。
page-graphics-reset = 画面の描画がリセットされました。ゲームは保存されています。再読み込みすると続きを遊べます。
page-no-webgl = FlipshiftにはWebGL2が必要ですが、このブラウザでは非対応か、オフになっています。ハードウェアアクセラレーションをオンにするか、最新のChrome、Firefox、Safariでこのリンクを開いてください。
page-failed = ゲームを読み込めませんでした（{ $cause }）。再読み込みしてください。

pairs = { $pairs }ペア
points = { $points }点
turns = { $turns }ターン
moves = { $moves }手
wins = { $wins }勝
ties = { $ties }分け
days = { $count }日
hours = { $count }時間
minutes = { $count }分
minutes-short = { $count }分
seconds-short = { $count }秒
percent = { $count }%
just-now = たった今
ago = { $unit ->
    [day] { days }前
    [hour] { hours }前
   *[minute] { minutes }前
  }

back = 戻る
close = 閉じる
cancel = やめる
done = 完了
save = 保存
add = 追加
change = 変更
start = 開始
home = ホーム
try-again = もう一度
got-it = OK
off = オフ
on = オン
you = あなた
a-player = プレイヤー
name = 名前
your-name = あなたの名前
title = タイトル
key = キー
reload = 再読み込み
step-less = { $label }：減らす
step-more = { $label }：増やす
step-previous = { $label }：前へ
step-next = { $label }：次へ
previous-page = 前のページ
next-page = 次のページ
page-of = { $page } / { $pages }ページ
window-title = { $news } - Flipshift
former-player = 以前のプレイヤー

memory = 神経衰弱
shift-memory = シフト神経衰弱
newer-game = 新しい種類のゲーム
pitch-memory = カードを2枚ずつめくって、ペアを見つけましょう。
pitch-shift = ひと味ちがう神経衰弱。はずれたら、裏向きのカードをスライドします。
pitch-2048 = タイルをスライドして同じ数を合体させ、大きな数を作りましょう。
pitch-newer = このゲームは、お使いのFlipshiftより新しいバージョン用です。
hint-memory = カードを2枚めくります。そろえば自分のもの。はずれたら場所を覚えておきましょう。
hint-shift = ペアを見つけましょう。はずれたら全部のカードをスライドするので、よく見ていてください。
hint-2048 = スワイプか矢印でタイルを動かします。同じ数は合体して得点になります。
hint-newer = このゲームで遊ぶには、Flipshiftを更新してください。
seconds-a-turn = 1ターン{ $count }秒
rules = ルール
rules-cards = カードを2枚めくります。そろえばそのペアをもらえます。はずれたら裏に戻ります。
rules-slide = はずれたら必ずスライドします。カードはすべて裏向きのまま、行けるところまで動きます。方向にカーソルを合わせるか1回タップすると、動く先がわかります。動かせないときは、スライドはありません。
rules-cards-alone = できるだけ少ないターンで、全部そろえましょう。
rules-cards-again = そろえば続けてめくれます。カードがなくなったとき、ペアがいちばん多い人の勝ちです。
rules-cards-passing = そろってもはずれても交代します。カードがなくなったとき、ペアがいちばん多い人の勝ちです。
rules-cards-challenge = このチャレンジでは、どこをめくっても全員に同じ絵が同じ順番で出ます。パーは、すべて覚えていた場合にかかるターン数です。同点ならタイムの短い人が上位です。離れている間も時間は進みます。
rules-cards-keyboard = キーボード：矢印キーかWASDで移動し、Enterかスペースでめくります。
rules-tiles = すべてのタイルを同じ方向にスライドします。同じ数のタイルがぶつかると合体し、できた数が得点になります。そのあと新しいタイルが出ます。
rules-tiles-challenge = このチャレンジでは、全員に同じタイルが出ます。時間は最初の1手から計り、離れている間も進みます。得点がいちばん高い人の勝ちです。
rules-tiles-alone = 2048を目指しましょう。タイルが動かせなくなるまで遊べます。
rules-tiles-again = ひとつの盤をみんなで使い、合体させたら続けて動かせます。動かせなくなったとき、得点がいちばん高い人の勝ちです。
rules-tiles-passing = ひとつの盤を交代で動かします。動かせなくなったとき、得点がいちばん高い人の勝ちです。
rules-tiles-controls = スワイプ、矢印キー、WASD、画面のボタンで操作できます。
rules-clock = 持ち時間は1ターン{ $count }秒です。3回続けて時間切れになると、降参になります。
rules-look = はじめに、すべてのカードが{ $count }秒間、表向きになります。
rules-pairs-stay = そろったペアは場に残ります。
rules-together-par = みんなでひとつのチームなので、負ける人はいません。パーは、すべて覚えていた場合にかかるターン数です。
rules-together-best = みんなでひとつのチームなので、負ける人はいません。ベスト更新を目指しましょう。
rules-undo = 続けて{ $count }手まで戻せます。同じ手を選ぶと同じタイルが出ます。ベスト記録には残りません。
level-easy = よわい
level-medium = ふつう
level-hard = つよい
level-expert = 達人
level-newer = 新レベル
bot-of-level = { $level ->
    [easy] よわいCPU
    [medium] ふつうのCPU
    [hard] つよいCPU
    [expert] 達人CPU
   *[newer] CPU
  }
about-easy = 覚えられるのは3枚ほど。お子さんでも勝てます。
about-medium = だんだん忘れ、となりのカードとまちがえます。
about-hard = 何も忘れず、少し先を読みます。
about-expert = 何も忘れず、確率まで計算します。
rules-match = 先に{ $count }勝した人がマッチの勝者です。引き分けは数えません。

tagline = 友だちと、めくって、そろえて、スライド
play-a-friend = 友だちと対戦
join = 参加
find-a-game = 相手をさがす
play-the-computer = CPUと対戦
play-alone = ひとりで遊ぶ
my-decks = マイデッキ
challenge-a-friend = 友だちに挑戦状
todays-deal = 今日のお題
playing-as-label = プレイヤーは{ $name }です。プレイヤーを変更
history = 履歴
settings = 設定
only-invited = 友だちのパソコンにゲストとして接続しています。遊ぶには招待してもらってください。
continue = つづきから
continue-label = { $game }のつづき。{ $company }
continue-attempt = 挑戦中のチャレンジ
continue-room = ルーム { $room }
continue-with = { $names }と
home-borrowed = 一時利用
home-all-friends = 友だち一覧
home-play-again = { $name }ともう一度遊ぶ
home-play-waiting = 待っている{ $name }ともう一度遊ぶ
home-waiting = 待っています
home-friend-waits = { $name }が待っています
home-unfinished = 途中のゲーム
home-key-offer = 復元キーでゲームの記録を守る
home-key-decline = 今はいらない

language = 言語
language-of-device = 端末に合わせる
language-by-model = 翻訳はAIによるもので、ネイティブスピーカーの確認はまだ受けていません。
language-not-loaded = その言語を読み込めませんでした。接続を確認してください。
language-loading = 言語を読み込んでいます…
sound = 音
speak = カードと順番を読み上げる
no-voice = この端末には{ $language }の音声がありません。
online-voices = オンライン音声を使う
online-voices-note = カードの言葉とプレイヤーの名前が、ブラウザーの提供元に送られます。
reduce-motion = 動きを減らす
show-hands = 指している場所を表示
change-name = 名前を変更
change-language = 言語を変更
server-for-rooms = ルームを作るサーバー
change-server-for-rooms = ルームを作るサーバーを変更
network-may-create = 同じネットワークの人もルームを作れる
network-may-create-note = このパソコンがつながるどのネットワークでも、誰でもルームを作り、デッキを保存できるようになります。招待はオフのままでも使えます。
this-computer = このパソコン
your-router = お使いのルーター
stop = 停止
friends-come-through = 遠くの友だちの接続経路
friends-elsewhere = 遠くの友だち
cannot-come-in = 参加できません
change-friends-elsewhere = 遠くの友だちの接続を変更
credits = 絵：Twemoji（Twitterと貢献者、CC BY 4.0）。書体：Noto Sans（Google、Apache 2.0）。
server-caption = ルームを作るサーバー（空欄ならこのパソコンでホストします）
settings-set-aside = 設定を読み込めなかったため、別の場所に移しました。
crashed = Flipshiftの画面が停止しました
crashed-hosting = ゲームは保存されていて、このパソコンはホストを続けています。再読み込みすると続きを遊べます。閉じると全員のゲームが中断します。
crashed-idle = ゲームは保存されています。再読み込みすると続きを遊べます。

preset-little = キッズ
preset-classic = 定番
preset-big = 大きめ
preset-whole-deck = 全部
preset-tight = せまめ
size-classic = ふつう
preset-roomy = 広め
gentle-look = 先に見る
gentle-stay = ペアを残す
gentle-together = 協力
gentle-head-start = ハンデ
head-start-other = その席に着いた人がハンデをもらいます。
head-start-for = { $name }がハンデをもらいます。
head-start-to = { $name }にハンデ
head-start-amount = ハンデ{ $amount }
head-start-of = { $name }は{ $amount }から始めます。
head-start-of-seat = { $seat }番の席に着いた人は{ $amount }から始めます。
seat-number = { $seat }番の席
look-length = 見る時間
allow-undo = 待ったあり
more-options = 詳しい設定
fewer-options = 設定をたたむ
option-pairs = ペア数
option-points = 点数
option-reveal = 見せる時間
option-again-match = そろったらもう1回
option-again-merge = 合体したらもう1回
option-board = 盤
option-clock = 持ち時間
choose-the-game = ゲームを選ぶ
choose-next-game = 次のゲームを選ぶ
too-few-seats = { $game }は{ $most }人までです。
cards = カード
theme-animals = どうぶつ
theme-food = たべもの
theme-things = いろいろ
deck-out-of-reach = 今は使えないデッキ
a-deck = デッキ
deck-gone-note = そのデッキはもうないため、いつもの絵を使います
decks-are-at-home = 自分の写真やことばは、最初の画面の「マイデッキ」で追加できます。
setup-add-person = 人を追加
setup-computers = CPUの数
match-none = 1回勝負
match-length = { $count }勝先取

join-a-game = ゲームに参加
join-the-game = 参加する
invitation = 招待
link-or-code = リンクかコード
paste = ペースト
clipboard-no-invitation = クリップボードにテキストがありません。先に招待をコピーしてください。
you-are-invited = 招待が届きました
invited-by = { $name }さんからのお誘いです。
name-is-seen = ルーム{ $room }のみんなにこの名前が表示されます。このままでも、好きな名前に変えてもかまいません。
asking-for-seat = 席をリクエスト中…
asking-for-seat-detail = その席がある端末で同意してください。その端末がオフラインなら、ほかのプレイヤーが同意でき、最長15秒かかります。
looking-for-opponent = 相手をさがしています…
looking-for-opponent-detail = 同じゲームで遊びたい人が見つかると始まります。
computer-instead = かわりにCPUと対戦
entering-challenge = チャレンジに参加しています…
setting-up-room = ルームを準備しています…
joining-room = { $room }に参加しています…
waiting-for-server = { $url }の応答を待っています。
quick-match = すぐに対戦
open-rooms = 公開ルーム
no-open-rooms = 今は公開ルームがありません。新しいルームは自動でここに表示されます。
watch = 観戦
full = 満席
seats-taken = { $players }/{ $seats }人
listed-room = { $action }：{ $name }のルーム。{ $detail }
fetching-rooms = 公開ルームを読み込み中…
fetching-games = ゲームの一覧を読み込み中…
fetching-game = ゲームを読み込み中…
fetching-decks = マイデッキを読み込み中…
fetching-deck = デッキを読み込み中…
fetching-challenge = チャレンジを読み込み中…
server-ended = サーバーが接続を終了しました。

invite-a-friend = 友だちを招待
room-code = ルームコード { $code }
getting-link = リンクを取得中…
trying-again = 再試行中…
show-qr = QRコードを表示
scan-to-join = 読み取って参加
point-camera = スマホのカメラを向けると参加できます。
copy-link = リンクコピー
share = 共有
share-title = Flipshiftでいっしょに遊びませんか
invitation-copied = 招待をコピーしました
link-copied = リンクをコピーしました
link-copied-computer = リンクをコピーしました。このパソコンでのみ使えます。
link-copied-network = リンクをコピーしました。このネットワーク内で使えます。
copy-failed = この端末ではリンクをコピーできませんでした
reach-soon = まもなく、リンクを知っている人ならだれでも使えるようになります。
reach-computer = このリンクは、このパソコンでのみ使えます。
reach-network = このリンクは、同じネットワークの友だちが使えます。
reach-anyone = このリンクは、知っている人ならだれでも使えます。
through-relay = { $relay }を経由します。
through-router = お使いのルーターを経由するため、自宅からは開けないことがあります。
opens-in-app = Flipshiftアプリで開きます。
stop-sharing = 共有を停止
sharing-stopped = 共有を停止しました
other-ways = ほかの方法
friend-elsewhere = 遠くの友だちと？
choose-address = アドレスを選ぶ
address-in-link = リンクのアドレス
several-addresses = このパソコンには複数のアドレスがあります。近くの友だちがリンクを開けないときは、別のものを試してください。
relay-pitch = 中継サーバーを使うと、どこからでもリンクを開けます。アカウントは不要です。
relay-notice-public = { $relay }は、ボランティアが個人で運営する無料の中継サーバーです。運営者にはこのパソコンのアドレスがわかり、ゲームやチャットを読んだり、席に着いたりすることも可能です。運営者によると、通信内容は記録せず、アドレスは1日保管するとのことです。
relay-notice = 中継サーバー{ $relay }の運営者にはこのパソコンのアドレスがわかり、ゲームやチャットを読んだり、席に着いたりすることも可能です。
relay-guests = ゲストが開けるのは、あなたが送ったルームとリプレイだけです。共有は、停止するまで次回以降のゲームでも続きます。
agree-and-share = 同意して共有
ask-router = ルーターを試す
ask-router-detail = 第三者を経由しませんが、対応していないルーターもあります。リンクには自宅のIPアドレスが含まれ、通信は暗号化されません。
use-router = ルーターを使う
use-shared-server = 共用サーバーを使う
use-shared-server-detail = flipshift-serverは、だれでもインターネット上で動かせます。そのページを開くか「設定」で指定すると、リンクがどこからでも使えます。
forward-port = ポートを転送
forward-port-detail = ルーターの設定やご自分のトンネルで、TCPポート{ $port }をこのパソコンに転送します。
forward-some-port-detail = ルーターの設定やご自分のトンネルで、使用するTCPポートをこのパソコンに転送します。
public-address-caption = 招待に使う公開アドレス
use-this-address = このアドレスを使う
ask-host = ホストに頼む
ask-host-detail = ホストがFlipshiftアプリで「遠くの友だちと？」を選ぶと、どこからでも開けるリンクができます。flipshift-serverでは --share を使います。

waiting-room = 待合室
leave-the-room = ルームを出る
room-options = ルーム設定
change-the-game = ゲームを変更
seats = 席数
players = プレイヤー
same-device = 同じ端末
add-player-here = この端末にプレイヤーを追加
another-player-here = この端末でもうひとり
their-name = その人の名前
add-a-bot = CPUを追加
host = ホスト
on-this-device = この端末
offline = オフライン
ready = 準備OK
remove-player = { $name }を退出させる
on-the-way = まもなくだれか来ます…
waiting-for-player = 参加を待っています…
start-alone = ひとりで開始
start-with = { $count }人で開始
waiting-for-host = { $name }が開始するのを待っています。
starts-when-full = 席がすべて埋まると始まります。
option-watching = 観戦を許可
option-chat = チャットを許可
option-listed = ロビーに公開
removed = 強制退出
let-back-in = 再入室を許可
let-player-back-in = { $name }の再入室を許可
take-a-seat = 席に着く
watchers = { $count }人が観戦中
key-for-rooms = ルーム作成用キー
key-caption = このサーバーの管理者から受け取ったキー
use-the-key = キーを使う

menu = メニュー
mute = 消音
unmute = 音を出す
your-turn = あなたの番です
turn-of = { $name }の番です
slide-the-cards = スライドしましょう
slides = { $name }がスライドします
look-now = よく見て覚えましょう！
turns-and-par = { turns } · パー{ $par }
turns-and-best = { turns } · ベスト{ $best }
new-game = 最初から
undo = 待った
undo-allowed = 待ったあり
finish = 終了
see-result = 結果を見る
back-to-game = ゲームに戻る
finish-later = 続きはあとで
give-up = リタイア
stop-watching = 観戦をやめる
resign = 降参
leave = 退出
stay = 残る
time-runs-on = 最初の1手のあとは、離れている間も時間が進みます。
panel-label = { $name }：{ $score }。{ $state }
bot-stands-in = CPUが代行中
not-here-yet = 参加待ち
seconds-left = 残り{ $count }秒
best-score = ベスト{ $score }
out-of-time = 時間切れ
left = 退出済み
resigned = 降参
pairs-of = { $name }のペア
the-card = カード
picture-number = 絵{ $number }
pair-number = ペア{ $number }
place = { $row }行{ $column }列
card-at = { $card }、{ $place }
face-down = 裏向き
card-face-down = { $card }、裏向き
card-found = { $card }、獲得済み
missed-pair-at = 見のがしたペア：{ $card }、{ $place }
points-at = { $name }が{ $place }を指しています
tile-row = { $row }行目：{ $tiles }
empty-cell = 空き
slide-towards = { $direction ->
    [left] 左へスライド
    [right] 右へスライド
    [up] 上へスライド
   *[down] 下へスライド
  }
board-is-full = 盤にすき間がないので、はずれてもまだスライドはありません。
no-gaps-yet = すき間がないのでスライドなし
deck-was-removed = このゲームのデッキは削除されたため、別の絵を使います
joined = { $name }が参加しました
has-left = { $name }が退出しました
reached-you = { $points }ができました！ゲームは続きます。
reached = { $name }が{ $points }を作りました！ゲームは続きます。
exit-you = { $how ->
    [timed_out] 時間切れになりました
    [removed] 強制退出になりました
   *[resigned] 降参しました
  }
exit = { $how ->
    [timed_out] { $name }が時間切れになりました
    [removed] { $name }が強制退出になりました
   *[resigned] { $name }が降参しました
  }
missed-turn = { $name }の番は時間切れで飛ばされました
missed-turn-you = 時間切れで番が飛ばされました
called-at-table = ここでは「{ $asked }」は「{ $given }」と表示されます
has-no-seat = { $name }の席はありません。
lost-seat = { $name }の席はなくなりました
game-is-over = ゲームは終了しました

say-begins = { $game }を始めます。
say-pair-you = ペアがそろいました。
say-pair = { $name }がペアをそろえました。
say-no-match = はずれです。
say-no-match-full = はずれです。すき間がないので、スライドはありません。
say-blocked = { $direction ->
    [left] 左には動かせません。
    [right] 右には動かせません。
    [up] 上には動かせません。
   *[down] 下には動かせません。
  }
say-slid-you = { $direction ->
    [left] 左へスライドしました。
    [right] 右へスライドしました。
    [up] 上へスライドしました。
   *[down] 下へスライドしました。
  }
say-slid = { $direction ->
    [left] { $name }が左へスライドしました。
    [right] { $name }が右へスライドしました。
    [up] { $name }が上へスライドしました。
   *[down] { $name }が下へスライドしました。
  }
say-made = { $points }ができました。
say-new-tile = { $place }に{ $points }が出ました。
say-undone = 1手戻しました。
say-turn-you = { $step ->
    [slide] あなたがスライドする番です。
   *[flip] あなたがめくる番です。
  }
say-turn = { $step ->
    [slide] { $name }がスライドする番です。
   *[flip] { $name }がめくる番です。
  }
say-on-the-way = まもなくだれか来ます。
say-your-turn-in-new-game = 新しいゲームで、あなたの番です。

new-game-begun = ルームで新しいゲームが始まりました。
go-to-game = ゲームへ
host-gone-after-game = ホストがFlipshiftを閉じたか、サーバーを止めました。この結果は残りますが、再戦とチャットはしばらく使えません。再接続中…
server-stopped = ホストのサーバーが止まりました。ゲームは保存されています。再接続中…
reconnecting = 接続が切れました。ゲームは保存されています。再接続中…
retrying-move = サーバーが今は操作を受け付けられません。再試行中…
seat-moves = { $name }の席は、数秒後に別の端末へ移ります。
seat-asked-for = { $asker }が別の端末から{ $name }の席をリクエストしています。
allow = 許可
decline = 断る
friends-cut-off = 遠くの友だちとの接続が切れました。ゲームは保存されています。再接続中…
sharing-failed = 共有に失敗し、遠くの友だちとの接続が切れました。ゲームは保存されています。
remove = 退出させる
remove-from-game = { $name }をゲームから退出させる
bot-plays = CPUが代行
is-away = { $name }は離席中です。何日あいても続きから遊べます。

chat = チャット
chat-unread = チャット、未読あり
mute-chat = チャットをミュート
message = メッセージ
say-something = ひとことどうぞ
send = 送信
chat-muted = チャットはミュート中です。
chat-empty = まだメッセージはありません。
chat-not-sent = メッセージは送信されませんでした。
line-not-sent = 未送信
line-on-its-way = 送信中
send-again = もう一度送信
spectator = { $name }（観戦中）
chat-on-you = チャットをオンにしました
chat-off-you = チャットをオフにしました
chat-on-host = ホストがチャットをオンにしました
chat-off-host = ホストがチャットをオフにしました
reaction-thumbs-up = いいね
reaction-laugh = 笑い
reaction-wow = びっくり
reaction-sad = かなしい
reaction-clap = 拍手
reaction-thinking = 考え中

i-am-sure = 確認しました
quit-title = Flipshiftを閉じますか？
quit-unsaved = 変更を保存していないデッキが「マイデッキ」にあります。
quit-hosting = あなたがホストなので、閉じると全員のゲームが中断します。データは消えず、Flipshiftをまた開けば続きを遊べます。
quit-challenge = 開催中のチャレンジがあります。ここでFlipshiftを閉じている間は、だれも遊べません。データは消えません。
quit-guests = このパソコンに接続している人がまだいます。閉じても表示中の結果は残りますが、再戦、チャット、リプレイのリンクは使えなくなります。
close-anyway = それでも閉じる
pause-and-close = 中断して閉じる
give-up-title = リタイアしますか？
give-up-detail = 順位はつかず、やり直しもできません。
resign-title = 降参しますか？
resign-detail = このゲームからは抜けますが、次のゲームの席は残ります。
new-game-title = 最初からやり直しますか？
new-game-detail = 今のゲーム（{ points }）は途中でやめたことになり、ベストには残りません。
start-again = やり直す
who-resigns = だれが降参しますか？
who-resigns-detail = その人はこのゲームから抜けますが、次のゲームの席は残ります。
player-resigns = { $name }が降参
leave-game-title = ゲームから退出しますか？
leave-room-title = ルームを出ますか？
leave-game-detail = 退出すると降参になり、席もなくなります。
leave-game-several = 退出すると{ $names }は降参になり、席もなくなります。
leave-room-detail = あなたの席は空席になります。
leave-room-several = { $names }の席は空席になります。
leave-hosting = ルームはこのパソコンで動いています。ほかの人が残れるのは、ここでFlipshiftを開いている間だけです。
only-player-leaves = { $name }だけ退出

verdict-called-off = ゲーム中止
verdict-time-up = 時間切れ
verdict-closed = チャレンジ終了
verdict-longest = 手数の上限です
verdict-given-up = リタイア
verdict-over = ゲーム終了
verdict-cleared = 全部そろいました！
verdict-locked = もう動かせません
verdict-you-win = あなたの勝ち！
verdict-wins = { $name }の勝ち！
verdict-tie = 引き分け！
verdict-together = みんなでクリア！
called-off-detail = 一度もゲームを見ていないプレイヤーがいたため、記録には残りません。
too-long-detail = 手数の上限に達したため、得点で勝敗を決めます。
share-win-you = あなたと{ $names }が同点で1位です。
share-win = { $names }が同点で1位です。
effort-points = { moves }で{ points }です。
effort-moves = { moves }、タイムは{ $time }です。
effort-turns = { turns }、タイムは{ $time }です。
your-best-is = 自己ベストは{ $score }です。
your-best-yet = 自己ベスト更新！
team-best-is = ベストは{ turns }です。
at-par = ちょうどパーです。
under-par = パーより{ $count }ターン少ない記録です。
over-par = パーより{ $count }ターン多い記録です。
see-board = 盤を見る
wants-rematch = 再戦を希望
new-at-table = 新しく席に着いた人：{ $names }
standing-label = { $name }：得点{ $score }。{ $state }
play-again = もう一度
invite-someone-new = ほかの人を招待
rematch = 再戦
waiting-for = { $names }を待っています…
change-game = ゲーム変更
fair-deal = 公正な配置：最初の1手の前に決まっていました。
fair-deal-cards = 公正な配置：確認した{ $count }枚のカードは、すべて最初の1手の前に決まっていました。
fair-deal-tiles = 公正な配置：確認した{ $count }枚のタイルは、すべて最初の1手の前に決まっていました。
unfair-deal = 配置の検証で食いちがいが見つかりました。

replay = リプレイ
review = ふり返り
close-replay = リプレイを閉じる
close-review = ふり返りを閉じる
copy-replay-link = リプレイのリンクをコピー
pause = 一時停止
play-replay = 再生
step-back = コマ戻し
step-forward = コマ送り
step-of = { $step } / { $steps }コマ
show-all-faces = すべて表にする
score-by-turn = ターンごとの得点
could-have-known = 取れたはずのペア
none-missed = 見のがしはありません。
recall = 正解 { $recalled }/{ $chances } · 見のがし { $missed } · まぐれ { $lucky }
chart-top = 最大{ pairs }
chart-label = { turns }にわたる各プレイヤーのペア数のグラフ
turn-of-number = { $turn }ターン目：{ $name }
missed-in-turn = { $turn }ターン目：{ $name }が「{ $pair }」のペアを見のがしました
deal-is-fair = 公正な配置
deal-is-unfair = 検証に失敗

tab-games = ゲーム
tab-friends = 友だち
tab-best = 自己ベスト
played-on = 遊んだサーバー
next-server = 次のサーバー
no-games = 終わったゲームはここに並び、リプレイを見られます。
no-friends = 友だちと最後まで遊ぶと、対戦成績が残ります。
no-bests = ひとりで最後まで遊ぶと、自己ベストが残ります。
replay-label = リプレイ：{ $title }。{ $detail }
record-against = { $won }勝 · { $lost }敗 · { $tied }分
best-turns = { turns }（{ $time }）
headline-points-alone = ひとりで{ points }
headline-turns-alone = ひとりで{ turns }
headline-points-stopped = { $how ->
    [timed_out] { points }で時間切れ
    [closed] { points }でチャレンジ終了
   *[given_up] { points }でリタイア
  }
headline-turns-stopped = { $how ->
    [timed_out] { turns }で時間切れ
    [closed] { turns }でチャレンジ終了
   *[given_up] { turns }でリタイア
  }
headline-together = { $names }と協力して{ turns }
headline-together-given-up = { $names }との協力プレイを途中でやめました
headline-exit = { $how ->
    [timed_out] { $names }との対戦で時間切れ
    [removed] { $names }との対戦で強制退出
   *[resigned] { $names }との対戦で降参
  }
headline-won-by-exit = 勝ち：{ $exits }
headline-scores = { $result ->
    [won] { $names }に{ $scores }で勝ち
    [tied] { $names }と{ $scores }で引き分け
   *[lost] { $names }に{ $scores }で負け
  }
headline = { $result ->
    [won] { $names }に勝ち
    [tied] { $names }と引き分け
   *[lost] { $names }に負け
  }

needs-link = リンクが必要です
needs-link-detail = このパソコンが知っているサーバーに、ルーム{ $room }はありません。コードを確認するか、ルームの場所がわかるリンク全体を友だちに送ってもらってください。
enter-link = リンクを入力
no-connection = 接続できません
cannot-enter = 参加できません
no-such-room = ルームがありません
no-such-room-detail = このサーバーにルーム{ $room }はありません。コードがまちがっているか、ルームが閉じられたようです。友だちに新しいリンクをもらってください。
check-invitation = 招待を確認
ask-for-seat = { $name }の席をリクエスト
room-full = 満席です
room-full-detail = ルーム{ $room }に空席はありません。
room-full-watch = かわりに観戦できます。
room-full-wait = このゲームのあとでホストに席を増やしてもらい、もう一度お試しください。
room-full-claim = 別の端末で遊んでいた場合は、ここで自分の席をリクエストできます。
room-full-move = 別の端末から移るには、その端末でゲームを開いたまま、ここで自分の席を選び、その端末で同意します。
move-seat-here = { $name }の席をここに移す
move-both-seats = 両方の席をここに移す
seat-has-moved = 席を移しました
been-here = このルームは初めてですか？
been-here-detail = このルームにいてオフラインの人：{ $names }。別の端末のあなたなら、その席をリクエストしてください。そうでなければ{ $name }として参加します。
other-window = 別のウィンドウでプレイ中
other-window-detail = あなたの席が別の場所で開かれたため、このウィンドウはお休みしています。
play-here = この端末で遊ぶ
seat-gone = 席がなくなりました
seat-gone-detail = ルーム{ $room }にあなたの席はもうありません。退出したか、強制退出になったか、席が別の端末に移りました。
join-again = もう一度参加
you-were-removed = 強制退出になりました
barred-detail = ホストがあなたをルーム{ $room }から退出させました。再入室にはホストの許可が必要です。
removed-detail = ルーム{ $room }にあなたの席はもうありません。
name-refused = その名前は使えません
needs-key = このサーバーにはキーが必要です
enter-key = キーを入力
did-not-work = うまくいきませんでした
watching-ended = 観戦は終了しました
watching-ended-detail = ルーム{ $room }は観戦できなくなりました。
change-the-server = サーバーを変更
forget-game = 一覧から消す
own-server-failed = ゲーム内蔵のサーバーを使えませんでした：{ $cause }。
site-unreachable = このサイトに接続できませんでした：{ $cause }。サイトが止まっているか、端末がオフラインの可能性があります。ゲームは保存されています。
you-are-offline = オフラインです。Wi-Fiやモバイルデータを確認して、もう一度お試しください。ゲームは保存されています。
unreachable = { $url }に接続できませんでした：{ $cause }。
advice-computer = そのアドレスは、ホストのパソコン上で、Flipshiftが開いている間だけ使えます。
advice-network = ホストがFlipshiftを開いていて、同じネットワークにいるか確認してください。多くの場合、ホストのファイアウォールでFlipshiftを許可する必要があります。
advice-anyone = ご自分の接続と、ホストがFlipshiftを開いて共有を続けているかを確認してください。
cause-silent = 応答がありません
cause-stopping = 停止処理中です
cause-slow = 時間がかかりすぎました
cause-ended = 接続が終了しました
cause-closed = 相手が接続を閉じました
cause-failed = 接続に失敗しました
cause-offline = この端末はオフラインです
cause-nothing-listening = 接続先でサーバーが動いていません
cause-no-route = 接続先への経路がありません
cause-insecure = 安全な接続に失敗しました（{ $detail }）
cause-busy = 混雑中か停止中です（{ $status }）
cause-not-flipshift = Flipshiftのサーバーではありません（{ $status }）
cause-browser-refused = ブラウザがアドレスを拒否しました
cause-folder = これはフォルダです
cause-folder-or-moved = フォルダであるか、移動されています
cause-no-file-made = ブラウザがファイルを作成できませんでした
server-busy = サーバーが混雑中か停止中です（{ $status }）。
answer-unreadable = サーバーの応答を読み取れませんでした：{ $cause }。
proxy-too-large = このサーバーのプロキシは、そこまで大きなファイルを受け付けません。
picture-damaged = 壊れている画像があります。
not-saved = 保存できませんでした：{ $cause }
refused-in-english = サーバーに拒否されました。理由は英語でのみ届いています：{ $message }

deck = デッキ
decks-pitch = 自分の写真や、覚えたいことばで遊べます。デッキを見られるのは、あなたのリンクや招待を受け取った人だけです。
new-deck = 新しいデッキ
edit-deck = デッキを編集
finish-unsaved-deck = 作りかけのデッキを開く
no-new-decks = このサーバーでは新しいデッキを作れません。
editor-pitch = 写真は1枚で1ペア、リストは「dog, いぬ」のような1行で1ペアになります。Excel、Quizlet、Anki、H5Pのファイルも使えます。
editor-drop = ここにドロップして追加できます。
editor-one-pair = 1ペアあります。デッキには2ペア必要です。
editor-pairs = { pairs }あります。選ぶと変更できます。
untitled-photos = 写真
file-kind-photos = 写真ファイル
untitled-words = ことば
spoken-in = { $side ->
    [b] 2枚目を読み上げる言語
   *[a] 1枚目を読み上げる言語
  }
own-language = 各プレイヤーの言語
discard = 破棄
discard-title = 変更を破棄しますか？
discard-detail = 最後に保存したあとの追加や変更は、すべて消えます。
saving = 保存中…
adding = 追加中…
adding-of = 追加中（{ $number }/{ $count }）…
adding-picture = 画像を追加中…
add-photos = 写真を追加
add-files = ファイル追加
take-one = 撮影
take-a-photo = 写真を撮る
paste-a-list = リストを貼る
add-a-file = ファイル追加
type-a-pair = ペアを入力
more-notes = ほか{ $count }件
dismiss-all = すべて閉じる
servers-key = このサーバーのキー
use-it = 使う
the-list = リスト
list-example =
    dog, いぬ
    cat, ねこ
list-help = 1行に1ペアずつ、タブか、半角のカンマやダッシュで区切って書きます。1語だけの行は、同じことば同士のペアになります。
add-the-list = リストを追加
pasted-list = 貼り付けたリスト
open-decks-first = ファイルからカードを作るには、先に「マイデッキ」を開いてください
file-over = { $most } MiBを超えています。
file-not-read = 読み込めませんでした：{ $cause }。
file-no-picture = 画像ではありません。
picture-on-card = カードに画像を入れました。
deck-holds-pairs = デッキに入るのは1,000ペアまでです。
deck-holds-pictures = 画像つきのペアは、1デッキに100ペアまでです。
pairs-added = { pairs }を追加しました。
pair-added = ペア{ $number }を追加しました。
first-card = 1枚目
second-card = 2枚目
first-row-header = 1行目は見出し
add-pairs = { pairs }を追加
change-the-pair = ペアを変更
add-the-pair = ペアを追加
remove-the-pair = ペアを削除
describe-picture = 画像の説明
word-or-question = ことばや問題
its-match = 対になるもの（同じなら空欄）
no-picture = 画像なし
use-a-picture = 画像を使う
card-no-picture = { $card }：画像なし
card-use-picture = { $card }：画像を使う
pair-twice = ペア{ $number }：{ $first }が2枚
pair-of-two = ペア{ $number }：{ $first }と{ $second }
deck-unplayable = { pairs }あります。遊ぶには、見た目のちがうペアが2つ必要です。
deck-look-alike = { pairs }あります。似たものがあるため、1ゲームで使えるのは{ $most }ペアまでです。
edit = 編集
rename = 名前変更
delete = 削除
export = 書き出し
make-it-mine = 自分用にコピー
deck-at-friends = このデッキは友だちのパソコンにあります。遊ぶには招待してもらってください。
computer = CPU
alone = ひとり
challenge = チャレンジ
challenge-with-deck = 挑戦状
no-link-made = リンクを作れませんでした：{ $cause }
save-or-discard-first = 先にこのデッキを保存するか破棄してください
opening-deck = デッキを開いています…
exported = 書き出しました。そのファイルを新しいデッキに追加すると復元できます。
saved = 保存しました。
renamed = 名前を変更しました。
deleted = 削除しました。
rename-title = デッキの名前を変更
decks-title = デッキのタイトル
type-a-title = タイトルを入力してください。
draft-waits = 作りかけのデッキが「マイデッキ」にあります
draft-in-other-tab = 別のタブでこの下書きが変更、保存、または破棄されました。ここにある内容は別のコピーになりました。
draft-not-kept = この端末に下書きを残せません：{ $cause }。ゲームを閉じる前に保存してください。
cause-no-storage = ブラウザの保存領域がいっぱいか、無効です
file-not-kept = ゲームを閉じたとき、端末に残っていませんでした。もう一度追加してください。
file-cancelled = 追加を取りやめました。
deck-held-up = { $doing }サーバーを待っています。
unfinished-pair = 入力の途中
unfinished-list = まだ追加していません
list-is-waiting = サーバーを待っています
pair-without-words = 文字のないペア
discard-this = 破棄：{ $what }
unfinished-title = 残りを除いて保存しますか？
unfinished-detail = 次のものはまだデッキに入っておらず、今保存すると除外されます：{ $names }。
more-unfinished = ほか{ $count }件
go-on-editing = まだ保存しない
save-the-rest = 今あるぶんを保存
conflict-title = デッキが変更されています
conflict-detail = この下書きを始めたあとに、保存または名前変更されました。別々のデッキとして両方残すか、この下書きで置き換えてください。
keep-both = 両方残す
replace-with-mine = 置き換える
use-suggestion = 「{ $words }」を使う
file-names-offer = 「{ $words }」などのファイル名を写真の説明にしますか？読み上げられ、デッキを受け取った人全員に見えます。
use-file-names = ファイル名を使う
skip-file-names = 使わない
renaming = 名前を変更中…
deleting = 削除中…
not-renamed = デッキの名前は変更されませんでした。
not-deleted = デッキは削除されませんでした。
deck-uses-asking = このデッキの使用状況を確認中…
deck-uses-unknown = どのルームやチャレンジで使われているか、確認できませんでした。{ $cause }
deck-uses = 次の場所で使われており、別の絵に変わります：
deck-use-room = ルーム{ $code }
deck-use-room-with = ルーム{ $code }（{ $names }）
deck-use-challenge = チャレンジ「{ $title }」（{ $code }）
deck-use-other-rooms = ほかの人のルーム：{ $count }件
deck-use-other-challenges = ほかの人のチャレンジ：{ $count }件
keep = 残す
reading-list = リストを読み込み中…
list-waits = リストは残してあり、自動で再送します。
which-is-right = 正しいカードはどれですか？
swap-sides = 左右を入れ替え
read-differently = 詳細設定
sheet = シート
between-sides = 1枚目と2枚目の区切り
between-pairs = ペアごとの区切り
mark-line-break = 改行
mark-empty-line = 空行
any-text = または任意の文字（\nは改行）
any-text-for = { $what }：任意の文字
join-lines = 複数行のカードがある
delete-title = このデッキを削除しますか？
delete-detail = 画像と文字はサーバーから完全に消え、リンクも使えなくなります。リプレイは別の絵で表示されます。

challenge-pitch = リンクを開いた全員が、同じ配置にひとりで1回だけ挑戦します。いつでも好きなときに遊べます。
make-the-link = リンクを作る
title-example = タイトル（例：4年2組）
challenge-of = { $name }のチャレンジ
deal-of = { $date }のお題
time-to-play = 制限時間
start-together = 全員でいっせいに開始
closes-after = 開催期間
your-challenges = あなたのチャレンジ
show-all = すべて表示
made-by-you = 自分で作成
entered = 参加済み
open = 開催中
closed = 終了
par = パー{ $par }
has-closed = 終了しました。
next-deal-in = { $unit ->
    [day] 次のお題まで、あと{ days }です。
    [hour] 次のお題まで、あと{ hours }です。
   *[minute] 次のお題まで、あと{ minutes }です。
  }
closes-in = { $unit ->
    [day] あと{ days }で終了します。
    [hour] あと{ hours }で終了します。
   *[minute] あと{ minutes }で終了します。
  }
starts-together = 全員でいっせいに始めます。
nobody-has-come = まだだれも来ていません
have-come = { $count }人が来ています
finished-of = { $count }人中{ $finished }人が完了
struck-out = 無効
gave-up = リタイア
did-not-play = 未プレイ
pairs-found = { $found }/{ $pairs }ペア
entrant-number = プレイヤー{ $number }
entry-struck-out = あなたの記録は無効になりました。
first-to-finish = あなたが一番乗りです。
place-so-far = 現在{ $count }人中{ $rank }位です。
final-place = { $count }人中{ $rank }位です。
streak = { days }連続です。
boast-daily = Flipshift { $date }：{ turns }（パー{ $par }）、タイム{ $time }。
boast-turns-open = { $game }で{ turns }（パー{ $par }）！この記録を超えられますか？
boast-points-open = { $game }で{ points }！この記録を超えられますか？
boast-turns = { $game }を{ turns }（パー{ $par }）でクリアしました。
boast-points = { $game }で{ points }を取りました。
beat-turns = { $name }の記録は{ turns }。超えられますか？
beat-points = { $name }の記録は{ points }。超えられますか？
aim-cards = できるだけ少ないターンでペアをそろえましょう。
aim-tiles = 時間内にできるだけ高い得点を目指しましょう。
one-attempt = 挑戦は1回だけで、運の条件は全員同じです。
own-result = あなた：{ $result }。
continue-your-attempt = 挑戦を続ける
your-game = 自分のゲーム
play-it-yourself = 自分も挑戦
i-am-here = 準備OK
play-challenge = 挑戦
share-result = 結果を共有
copied = コピーしました：{ $text }
closed-before-play = 遊ぶ前にチャレンジが終了しました。
get-ready = よーい
you-are-in = { $name }さん、受付完了です
begins-when-started = 開始の合図で、全員いっせいに始まります。
standings = 順位表
time-left = 残り{ $time }
start-everyone = 全員スタート
close-now = 今すぐ終了
close-challenge = チャレンジを終了
close-challenge-title = チャレンジを終了しますか？
close-challenge-detail = 終了するとだれも参加できなくなり、再開もできません。
cuts-short-cards = 挑戦中の{ $count }人は打ち切りになり、順位はつきません。
cuts-short-tiles = 挑戦中の{ $count }人は打ち切りになり、その時点の得点が記録されます。
close-it = 終了する
projector = 大画面
spreadsheet = 集計表
results-saved = 結果を保存しました
results-date = 日付
results-rank = 順位
results-name = 名前
results-status = 状態
results-turns = ターン数
results-pairs = ペア数
results-points = 得点
results-seconds = 秒数
results-finished = 完了
results-playing = プレイ中
results-gave-up = リタイア
results-cut-off = 締め切りで中断
results-not-started = 未開始
go-to-challenge = チャレンジへ
someone-s-attempt = ほかの人の挑戦
change-challenge = チャレンジを変更
go-to-todays-deal = 今日のお題へ
another-days-deal = これは別の日のお題です。
starts-in = 開始まであと{ $count }秒
has-started = 始まりました。
play-later = あとでプレイ
missed-most = 見のがしの多いペア
missed-most-detail = 2枚とも見ていたのに、取れなかったペアです。
missed-by = { $count }人中{ $missed }人が見のがし · { $times }回
hosted-here = このパソコンで動いているため、ほかの人が遊べるのは、ここでFlipshiftを開いている間だけです。
connection-lost = 接続が切れました。再接続中…
leave-projector = 大画面表示を終了
final-standings = 最終順位
qr-of-link = リンクのQRコード
choose-join = 「参加」を選んで入力
code = コード { $code }
and-more = ほか{ $count }人
choose-a-row = 行を選ぶと、記録を無効にしたり名前を隠したりできます。
entrant = 参加者
hide-name = 名前を隠す
strike-entry = 記録を無効にする
strike-detail = 無効にした記録は、順位表と集計表から外れます。どちらの操作も元に戻せます。
device-name = { $system }の{ $program }
animal-otter = ラッコ
animal-seal = アザラシ
animal-gecko = ヤモリ
animal-llama = ラマ
loan-ended = 借りた端末で{ $name }が使える時間は終わりました
signed-out-toast = この端末の{ $name }は、サーバーで使えなくなりました
signed-out-title = サインアウトされました
signed-out-detail = この端末の{ $name }は、サーバーで使えなくなりました。端末が外されたか、データが消去されたか、サーバーが初期化されました。これまでのゲームや友だちは、ここからは見られません。
signed-out-go-on = { $name }で最初から始める
signed-out-pair = コードでサインイン
signed-out-someone-else = ほかの人で遊ぶ
signed-out-remove = { $name }を削除
signed-out-remove-detail = この端末にある設定、ベスト記録、未保存のデッキが削除されます。
signed-out-remove-verb = 削除

games-played = { $count }ゲームをプレイ
games-as-team = 協力{ $count }回
fetching-score = 対戦成績を読み込み中…
streak-you = あなたが{ $count }連勝中
streak-of = { $name }が{ $count }連勝中
score-by-game = ゲーム別の成績
last-games = 最近のゲーム
shared-outcome = { $outcome ->
    [won] 勝ち
    [lost] 負け
    [tied] 引き分け
    [together] 協力プレイ
   *[neither] どちらも勝ちなし
  }
hide-friend = { $name }を非表示にする
hide-detail = 非表示にすると{ $name }は一覧から消え、「もう一度」であなたを誘えなくなります。成績は残り、あとで元に戻せます。
hidden-detail = { $name }は非表示で、「もう一度」であなたを誘えません。ここか、あとで友だちの一覧から元に戻せます。
friend-is-hidden = { $name }を非表示にしています。
show-hidden = 非表示の人を見る（{ $count }）
bring-back = 元に戻す
bring-friend-back = { $name }を元に戻す

table-seen-on-home = { $name }のホームに、あなたが待っていると表示されます。あなたの絵がタップされると始まります。
table-friend-is-here = { $name }はテーブルにいます。相手が応じると始まります。
table-not-listed = { $name }は友だちの一覧にいないため、ここへはリンクからしか来られません。
table-send-link = または{ $name }にリンクを送る
table-invite-by-link = リンクで招待する
table-unreachable = ここからは{ $name }を誘えません
table-unreachable-detail = ふたりのテーブルは使えません。新しいルームを作ってリンクを送ることはできます。
table-closed = テーブルは閉じられました
table-closed-detail = 成績は残っています。ワンタップで新しいテーブルを開けます。
table-closed-for-guest = あなたはこのコンピューターのゲストなので、新しく開けません。{ $name }にあなたの絵をタップするか、リンクを送ってもらってください。成績は残っています。
table-server-off = { $name }とのテーブルに接続できません
match-progress = { $count }勝（{ $goal }勝先取）
match-opens = 先に{ $goal }勝した人がマッチの勝者です。
match-you-lead = マッチは{ $score }であなたがリード。
match-leads = マッチは{ $score }で{ $name }がリード。
match-level = マッチは{ $score }の同点。
match-ended = マッチは{ $score }で終了。
verdict-you-win-match = あなたがマッチに勝利！
verdict-wins-match = { $name }がマッチに勝利！
match-next-game = 次のゲーム
match-again = 新しいマッチ

reason-name_blank = 名前には、見える文字が1文字以上必要です。
reason-name_too_long = 名前は{ $most }文字までです。
reason-name_control = 名前に制御文字や、文字の向きを変える文字は使えません。
reason-line_blank = メッセージには、見える文字が1文字以上必要です。
reason-line_too_long = メッセージは{ $most }文字までです。
reason-line_control = メッセージは1行で書いてください。制御文字や、文字の向きを変える文字は使えません。
reason-title_too_long = タイトルは{ $most }文字までです。
reason-code_length = ルームコードは、K7QF2Mのような半角英数字6文字です。
reason-code_character = ルームコードに「{ $character }」は使われません。もう一度確認してください。
reason-code_of_challenge = それはルームではなく、チャレンジのコードです。
reason-no_invitation = 友だちから届いたリンクを貼り付けるか、ルームコードを入力してください。
reason-link_without_room = そのリンクにはルームが指定されていません。招待のリンクは /r/K7QF2M のようにコードで終わります。
reason-not_an_address = サーバーのアドレスではありません。192.168.1.20:7420 や https://example.org のように入力してください。
reason-address_scheme = サーバーのアドレスは{ $scheme }ではなく、http、https、ws、wssのどれかで始まります。
reason-bad_setting = このサーバーでは、設定「{ $setting }」にその値は使えません。

reason-no_seat = 席がありません。先にルームを作るか、ルームに参加してください。
reason-seat_gone = そのルームにあなたの席はもうありません。
reason-barred = ホストがあなたをこのルームから退出させました。
reason-too_many_changes = このルームでの変更が速すぎます。少しお待ちください。
reason-too_many_newcomers = このルームへの入室が集中しています。少しお待ちください。
reason-replaced = この席は別のウィンドウで開かれています。
reason-too_many_watchers = すでに{ $count }人が観戦しています。
reason-not_host = { $wish ->
    [start] ゲームを開始できるのは、ホストの{ $name }だけです。
    [configure] 設定を変更できるのは、ホストの{ $name }だけです。
    [add_bot] CPUを追加できるのは、ホストの{ $name }だけです。
    [remove] プレイヤーを退出させられるのは、ホストの{ $name }だけです。
    [readmit] 再入室を許可できるのは、ホストの{ $name }だけです。
   *[options] ルーム設定を変更できるのは、ホストの{ $name }だけです。
  }
reason-stale = その操作は間に合いませんでした。
reason-stale_undo = その取り消しは間に合いませんでした。
reason-keys_lost = 接続が切れたため、最後の操作は反映されませんでした。
reason-unconfirmed = 接続が切れたため、最後の操作は届いていない可能性があります。
reason-earlier_round = それは前のゲームに対する操作でした。
reason-seats_offline = 席のある人がオフラインです。自分の席ならリクエストし、そうでなければ新しく参加してください。
reason-seat_moved = もう一方の端末で続きを遊べます。
reason-owner_decides = オンラインの席を移せるのは、その席のプレイヤーだけです。
reason-match_only = このルームは、クイックマッチ専用です。
reason-no_game = 進行中のゲームはありません。
reason-not_your_turn = 今は{ $name }の番です。
reason-deck_gone = そのデッキはこのサーバーにありません。変更か削除されたようです。カードを選び直してください。
reason-deck_too_small = そのデッキで似たカードを重ねずに並べられるのは、{ $most }ペアまでです。
reason-chat_outsider = チャットできるのは、プレイヤーと観戦者だけです。
reason-chat_off_in_room = ホストがチャットをオフにしています。
reason-chat_off_on_server = このサーバーではチャットがオフになっています。
reason-chat_too_fast = 送信が速すぎます。少しお待ちください。
reason-spectators_chat_too_fast = 観戦者からのメッセージが集中しています。少しお待ちください。
reason-game_over = ゲームは終了しました。
reason-revealing = 2枚のカードを見せ終わるまでお待ちください。
reason-not_revealing = 今見せているカードはありません。
reason-looking = みんながカードを見終わるまでお待ちください。
reason-flip_wanted = カードをめくってください。
reason-shift_wanted = スライドしてください。
reason-no_card = そこにカードはありません。
reason-already_up = そのカードはもう表向きです。
reason-nothing_moves = その方向には動かせません。
reason-already_out = その席の人は、すでにこのゲームから抜けています。
reason-undo_off = このゲームは「待った」なしの設定です。
reason-nothing_to_undo = 戻せる手がありません。
reason-not_locked = まだ動かせるタイルがあります。
reason-started = ゲームはもう始まっています。
reason-seats_taken = 満席です。
reason-rematch_wanted = 全員が再戦を希望すると、次のゲームが始まります。
reason-nothing_to_rematch = 再戦できるのは、ゲームが終わってからです。
reason-asked_already = すでに再戦を希望しています。
reason-settings_in_use = ゲーム中は設定を変更できません。
reason-seat_in_use = その変更では{ $name }の席がなくなってしまいます。
reason-still_playing = ゲーム中に退出させられるのは、離席中のプレイヤーだけです。
reason-own_seat = 自分の席を空けるには、ルームを出てください。
reason-free_seat = その席にはだれもいません。
reason-not_absent = CPUが代行できるのは、離席中のプレイヤーだけです。
reason-stood_in_for = すでにCPUが{ $name }のかわりに遊んでいます。
reason-seated_already = このルームにはすでにあなたの席があります。そのまま参加してください。
reason-no_claim = その席をリクエストしている人はいません。
reason-agreed_already = すでに許可されています。まもなく席が移ります。
reason-not_barred = その名前で入室を止められている人はいません。
reason-watching_off = ホストが観戦をオフにしています。
reason-no_lobby = このサーバーには、ロビーと「すぐに対戦」がありません。
reason-private_attempt = ほかの人が挑戦中のチャレンジなので、参加も観戦もできません。
reason-one_attempt = チャレンジは、決められた設定のまま、ひとりで1回だけ遊べます。
reason-owner_online = その席のプレイヤーはオンラインです。
reason-nobody_to_agree = 許可できる人がルームにいません。ほかのプレイヤーが戻ってから、もう一度リクエストしてください。
reason-claim_contested = ほかの人がすでにその席をリクエストしています。
reason-not_agreed = 許可されませんでした。
reason-owner_back = その席のプレイヤーが戻りました。
reason-seat_given_up = その席の人は退出しました。
reason-asked_elsewhere = 別のウィンドウから改めてリクエストされました。

reason-wrong_seed = シードがコミットメントと一致しません。
reason-commitment_changed = ゲーム中にコミットメントが変わりました。
reason-wrong_card = マス{ $cell }に配られたカードの絵が、シードと合いません。
reason-wrong_opening = 最初のタイルがシードと合いません。
reason-wrong_tile = { $number }枚目のタイルがシードと合いません。

reason-unsupported_protocol = このサーバーは、別のバージョンのFlipshift用です。
reason-no_such_room = このサーバーにルーム{ $room }はありません。コードを確認してください。期限切れの可能性もあります。
reason-storage = サーバーが今は保存領域を使えません。データは消えていません。もう一度お試しください。
reason-room_moving = ルームを別のサーバーへ移動中です。データは消えていません。もう一度お試しください。
reason-no_free_code = 空いているルームコードが見つかりませんでした。もう一度お試しください。
reason-too_many_rooms = このサーバーのルーム数が上限に達しています。あとでもう一度お試しください。
reason-too_many_messages = 速すぎます。メッセージは1秒に{ $most }件までです。
reason-quota_spent = { $quota ->
    [players] お使いのアドレスからの新規プレイヤーが多すぎます。1分後にお試しください。
    [rooms] お使いのアドレスからのルーム作成が多すぎます。1分後にお試しください。
    [codes] お使いのアドレスからのルームコードやキーのまちがいが多すぎます。1分後にお試しください。
    [records] お使いのアドレスからの記録のリクエストが多すぎます。1分後にお試しください。
    [files] お使いのアドレスからのデッキ用ファイルが多すぎます。1分後にお試しください。
   *[games] お使いのアドレスからの新規ゲームが多すぎます。1分後にお試しください。
  }
reason-nobody_waiting = そのゲームを待っている人はいません。
reason-searching = 「すぐに対戦」で相手をさがしています。先にそちらをやめてください。
reason-not_searching = 今は相手をさがしていません。
reason-searching_elsewhere = 別のウィンドウで相手をさがしています。
reason-server_too_old = このサーバーのFlipshiftは古すぎます。管理者に更新を頼んでください。
reason-key_needed = このサーバーでルーム、デッキ、チャレンジを作るにはキーが必要です。管理者に聞いてください。
reason-wrong_key = このサーバーのキーではありません。
reason-unknown_token = このサーバーにまだ登録されていません。最初の画面に戻って、もう一度お試しください。
reason-guest_starts_no_game = ここは個人のパソコンなので、ゲームを始められるのは持ち主だけです。招待してもらってください。
reason-guest_makes_no_deck = ここは個人のパソコンなので、デッキを作れるのは持ち主だけです。
reason-no_such_game = このサーバーに、そのIDの終了したゲームはありません。リンクを確認してください。
reason-game_sealed = これは開催中のチャレンジのゲームです。リプレイはチャレンジの終了後に見られます。
reason-too_many_steps = このゲームは{ $most }コマを超えているため、リプレイできません。
reason-record_too_long = このゲームは長すぎて、ここではリプレイできません。記録は /api/games/{ $game } にあります。
reason-records_busy = 長い記録の送信で、サーバーのメモリがいっぱいです。1分後にお試しください。
reason-record_unreadable = サーバーがそのゲームをリプレイできませんでした。原因はサーバーのログにあります。
reason-no_such_challenge = このサーバーに、そのコードのチャレンジはありません。リンクを確認してください。期限切れの可能性もあります。
reason-not_challenge_owner = その操作ができるのは、このチャレンジを作った人だけです。
reason-challenge_closed = このチャレンジは終了しました。
reason-not_that_date = 現在、その日付の地域はありません。この端末の時計を確認してください。
reason-challenge_full = このチャレンジは満員です（定員{ $most }人）。
reason-no_such_entrant = このチャレンジに、その番号の参加者はいません。
reason-attempt_gone = すでに挑戦済みで、そのルームは期限切れです。結果は順位表にあります。
reason-decks_off = このサーバーではデッキがオフになっています。
reason-decks_busy = デッキの転送で、サーバーのメモリがいっぱいです。1分後にお試しください。
reason-share_used = あなた、または同じネットワークからの利用が、このサーバーの同時利用の上限に達しています。1分後にもう一度お試しください。
reason-upload_too_slow = アップロードが止まったか、遅すぎました。接続のよい場所でもう一度お試しください。
reason-no_such_deck = このサーバーにそのデッキはありません。削除された可能性があります。リンクを確認してください。
reason-not_deck_owner = デッキを変更・削除できるのは、持ち主だけです。
reason-too_many_decks = デッキが{ $count }個あり、このサーバーのひとりあたりの上限に達しています。先にどれかを削除してください。
reason-deck_space_used_up = このサーバーのデッキ用の容量（{ $most } MiB）がいっぱいです。管理者に伝えてください。
reason-player_deck_space = このサーバーに保存できるデッキは、ひとりあたり{ $most } MiBまでです。先にどれかを削除してください。
reason-address_deck_space = ひとつのネットワークから保存できるデッキは{ $most } MiBまでです。どれかを削除するか、管理者に伝えてください。
reason-deck_changed = この変更を始めたあとに、このデッキは別の場所で保存されています。

reason-in_file = { $file }：{ $cause }
reason-left_out = { $file }は除外しました。{ $cause }
reason-no_pairs = ペアがひとつもありません。{ $cause }
reason-add_something = ことばか画像を追加してください。
reason-more_notes = ほかに{ $count }件のお知らせを省略しています。
reason-file_unreadable = サーバーがそのファイルを読み込めませんでした。原因はサーバーのログにあります。
reason-file_empty = 中身が空です。
reason-file_heic = HEIC形式の写真です。自動で変換されるSafariから追加するか、先にJPEGで保存してください。iPhoneでは、カメラのフォーマットを「互換性優先」にするとJPEGで撮影できます。
reason-file_document = 文書か、古い形式またはパスワード付きのブックです。パスワードなしの.xlsxか.odsで保存するか、単語をコピーして貼り付けてください。
reason-file_anki_package = Ankiのパッケージです。Ankiで、ノートをプレーンテキスト形式で書き出してください。
reason-file_other_archive = H5P Memory GameではないZIPファイルです。展開して、中のファイルを追加してください。
reason-file_other_h5p = 種類が{ $kind }のH5Pファイルです。読み込めるのはMemory Gameだけです。
reason-file_unknown = 使えるのは、画像（JPEG、PNG、WebP、GIF）、プレーンテキストのリスト、ブック、H5P Memory Game、書き出したデッキだけです。
reason-file_other_picture = { $format }形式の画像は読み込めません。先にJPEGかPNGで保存してください。
reason-picture_damaged = 画像が壊れているか、読み込めない形式です（{ $detail }）。
reason-archive_damaged = 圧縮ファイルが壊れています（{ $detail }）。
reason-export_damaged = デッキのファイルを読み込めません（{ $detail }）。
reason-not_utf8 = { $line }行目がUTF-8のテキストではありません。ブック（.xlsxか.ods）をそのまま追加するか、リストをCSV UTF-8で保存するか、セルをコピーして貼り付けてください。
reason-no_such_column = { $column }列目はありません。このリストは{ $count }列です。
reason-no_such_sheet = { $sheet }枚目のシートはありません。このブックのシートは{ $count }枚です。
reason-too_many_pixels = { $width } × { $height }ピクセルあり、上限の5,000万画素を超えています。先に縮小してください。
reason-too_much_memory = 読み込みに{ $most } MiBを超えるメモリが必要です。先に小さくしてください。
reason-too_many_pixels_together = 画像の合計が{ $most }メガピクセルを超えています。先に縮小してください。
reason-unpacks_too_large = 展開すると{ $most } MiBを超えます。
reason-too_many_entries = 中のファイルが{ $most }個を超えています。
reason-file_too_large = この種類のファイルの上限、{ $most } MiBを超えています。
reason-too_many_rows = 行や項目の数が、デッキの上限の1,000ペアを大きく超えています。複数のデッキに分けてください。
reason-too_many_pairs = { $count }ペアになりますが、デッキに入るのは1,000ペアまでです。複数のデッキに分けてください。
reason-too_many_picture_pairs = 画像つきが{ $count }ペアになりますが、デッキに入るのは100ペアまでです。複数のデッキに分けてください。
reason-pair_bad_picture = ペア{ $number }は画像に問題があるため、除外しました。{ $cause }
reason-pair_empty_side = ペア{ $number }は片方が空のため、除外しました。
reason-pair_too_long = ペア{ $number }は片方が500文字を超えるため、除外しました。
reason-card_without_picture = カード{ $number }は画像がないため、除外しました。
reason-sounds_left_out = カードの音声は除外しました。
reason-media_left_out = リストの画像と音声は除外しました。
reason-row_title = { $number }行目（{ $text }）はタイトルとみなして、除外しました。
reason-row_header = { $number }行目（{ $text }）は見出しとみなして、除外しました。
reason-row_maybe_header = { $number }行目（{ $text }）は見出しかもしれませんが、ペアとして残しました。
reason-row_maybe_pair = { $number }行目（{ $text }）は見出しのようですが、ペアかもしれません。
reason-row_open_quote = { $number }行目（{ $text }）は引用符が閉じられていないため、除外しました。
reason-row_empty = { $number }行目（{ $text }）は選んだ列が空のため、除外しました。
reason-row_too_long = { $number }行目（{ $text }）は片方が500文字を超えるため、除外しました。
reason-row_lacks_column = { $number }行目（{ $text }）は{ $column }列目が空のため、除外しました。
reason-which_columns = 次のうち、どの2列でもカードにできます：{ $columns }。
reason-which_reading = このリストには読み方が複数あります。
reason-which_sheet = ブックには複数のシートがあります。「{ $sheet }」を読み込みました。
reason-columns_unused = 次の列は、単独ではカードになりません：{ $columns }。
reason-row_split_once = { $number }行目（{ $text }）には{ $separator }が複数あります。最初の区切りより後ろは、すべて2枚目にしました。
reason-row_extra_separator = { $number }行目（{ $text }）はほかの行より{ $separator }が多いため、除外しました。
reason-which_separator = { $used }で区切りましたが、{ $other }でも区切れます。
reason-separator = { $name ->
    [tab] タブ
    [semicolon] セミコロン
    [comma] カンマ
    [bar] 縦線
    [equals] イコール
    [dash] ダッシュ
    [colon] コロン
    [mixed] 行ごとの記号
    [other] 区切り
   *[none] なし
  }

reason-relay_unreachable = 中継サーバー{ $relay }に接続できません：{ $detail }。
reason-relay_not_found = 中継サーバー{ $relay }が見つかりません。このパソコンがオフラインかもしれません。
reason-relay_slow = 中継サーバー{ $relay }が時間内に応答しませんでした。
reason-relay_garbled = 中継サーバー{ $relay }のSSHの応答が正しくありません：{ $detail }。
reason-relay_lost = 中継サーバー{ $relay }との接続が切れました。
reason-relay_wrong_key = 中継サーバー{ $relay }のキーが一致しません。なりすましのおそれがあります。正しいキーは{ $expected }ですが、届いたのは{ $key }です。
reason-relay_unknown_key = 中継サーバー{ $relay }がキー{ $key }を提示しました。正しいキーであれば、--relay-key で指定してください。
reason-relay_login_refused = 中継サーバー{ $relay }が{ $user }のログインを拒否しました。サーバーの許可するキーに「{ $key }」を追加してください。
reason-relay_port_refused = 中継サーバー{ $relay }がポート{ $port }の転送を拒否しました。使用中か、キー「{ $key }」に権限がない可能性があります。
reason-relay_no_address = 中継サーバー{ $relay }から使えるアドレスが届きませんでした。わかる場合は、--public-url で指定してください。
reason-relay_odd_address = 中継サーバー{ $relay }から使えるアドレスが届かず、「{ $detail }」と返されました。アドレスがわかる場合は、--public-url で指定してください。
reason-relay_leads_elsewhere = 中継サーバー{ $relay }には接続しましたが、{ $url }がこのパソコンにつながりません：{ $detail }。
reason-relay_key_file = 中継サーバー用のキー{ $file }を使えません：{ $detail }。
reason-no_router = このパソコンは、ルーターのあるネットワークにつながっていません。
reason-router_silent = ルーターがUPnP、NAT-PMP、PCPに応答しません。ルーターの設定でオフになっているかもしれません。
reason-router_refused = ルーターがポートの開放を拒否しました：{ $detail }。
reason-router_not_public = ルーターに公開アドレスがないため、インターネットからポートに接続できません。中継サーバーなら使えます。
reason-router_private_address = ルーターに公開アドレスがないため（現在は{ $address }）、インターネットからポートに接続できません。中継サーバーなら使えます。
reason-router_moved = ルーターの外部アドレスが変わったため、リンクも変わります。
reason-cannot_listen_for_router = このパソコンでルーターからの接続を待ち受けられません：{ $detail }。

face-fox = キツネ
face-turtle = カメ
face-butterfly = チョウチョ
face-octopus = タコ
face-owl = フクロウ
face-elephant = ゾウ
face-bee = ハチ
face-whale = クジラ
face-giraffe = キリン
face-frog = カエル
face-crab = カニ
face-penguin = ペンギン
face-snail = カタツムリ
face-lion = ライオン
face-flamingo = フラミンゴ
face-fish = サカナ
face-hedgehog = ハリネズミ
face-panda = パンダ
face-snake = ヘビ
face-rooster = ニワトリ
face-camel = ラクダ
face-ladybird = テントウムシ
face-unicorn = ユニコーン
face-crocodile = ワニ
face-rabbit = ウサギ
face-parrot = オウム
face-bat = コウモリ
face-pig = ブタ
face-dinosaur = キョウリュウ
face-dolphin = イルカ
face-zebra = シマウマ
face-peacock = クジャク
face-monkey = サル
face-lobster = ザリガニ
face-sheep = ヒツジ
face-duck = カモ
face-cat = ネコ
face-kangaroo = カンガルー
face-caterpillar = イモムシ
face-shark = サメ
face-cow = ウシ
face-sloth = ナマケモノ
face-swan = ハクチョウ
face-horse = ウマ
face-dog = イヌ
face-squid = イカ
face-skunk = スカンク
face-koala = コアラ
face-squirrel = リス
face-rhino = サイ
face-apple = りんご
face-banana = バナナ
face-grapes = ぶどう
face-pizza = ピザ
face-carrot = にんじん
face-doughnut = ドーナツ
face-broccoli = ブロッコリー
face-ice-cream = アイスクリーム
face-watermelon = すいか
face-pretzel = プレッツェル
face-pineapple = パイナップル
face-burger = ハンバーガー
face-cherries = さくらんぼ
face-cheese = チーズ
face-avocado = アボカド
face-cupcake = カップケーキ
face-corn = とうもろこし
face-sushi = おすし
face-strawberry = いちご
face-croissant = クロワッサン
face-aubergine = なす
face-popcorn = ポップコーン
face-kiwi = キウイ
face-taco = タコス
face-lollipop = ペロペロキャンディー
face-mushroom = きのこ
face-lemon = レモン
face-fried-egg = めだまやき
face-chilli = とうがらし
face-cake = ケーキ
face-coconut = ココナッツ
face-fries = フライドポテト
face-pear = なし
face-chocolate = チョコレート
face-baguette = フランスパン
face-coffee = コーヒー
face-shrimp = えび
face-pancakes = ホットケーキ
face-peanuts = ピーナッツ
face-sweet = あめだま
face-noodles = ラーメン
face-hot-dog = ホットドッグ
face-honey = はちみつ
face-cucumber = きゅうり
face-cookie = クッキー
face-juice = ジュース
face-drumstick = チキン
face-onion = たまねぎ
face-rice-ball = おにぎり
face-bacon = ベーコン
face-rocket = ロケット
face-guitar = ギター
face-football = サッカーボール
face-rainbow = にじ
face-key = かぎ
face-sailing-boat = ヨット
face-balloon = ふうせん
face-crown = おうかん
face-bicycle = じてんしゃ
face-cactus = サボテン
face-alarm-clock = めざましどけい
face-present = プレゼント
face-helicopter = ヘリコプター
face-diamond = ダイヤモンド
face-sunflower = ひまわり
face-drum = たいこ
face-anchor = いかり
face-castle = おしろ
face-light-bulb = でんきゅう
face-train = きかんしゃ
face-palette = パレット
face-umbrella = かさ
face-teddy-bear = くまのぬいぐるみ
face-telescope = ぼうえんきょう
face-tractor = トラクター
face-star = おほしさま
face-trumpet = ラッパ
face-magnet = じしゃく
face-tent = テント
face-camera = カメラ
face-kite = たこあげ
face-bell = ベル
face-fire-engine = しょうぼうしゃ
face-moon = おつきさま
face-die = サイコロ
face-scissors = はさみ
face-volcano = かざん
face-glasses = めがね
face-flying-saucer = ユーフォー
face-clover = クローバー
face-top-hat = ぼうし
face-pencil = えんぴつ
face-big-wheel = かんらんしゃ
face-puzzle-piece = パズル
face-fire = ほのお
face-aeroplane = ひこうき
face-hourglass = すなどけい
face-palm-tree = やしのき
face-hammer = かなづち
face-robot = ロボット
reason-borrowed = 借りている端末ではこの操作はできません。自分の端末を使ってください。
reason-no_pair_request = 返事を待っている端末はありません。
reason-too_many_devices = 端末はひとり{ $most }台までです。先にどれかを外してください。
reason-signed_out = この端末は、ここではもうその人として遊べません。
reason-secret_mistyped = 英数字{ $length }文字のはずです。もう一度確かめてください。
reason-pair_refused = コードがちがうか、使用済みか、期限切れか、もう一方の端末で断られました。そちらで新しいコードを出してください。
reason-wrong_recovery_key = この復元キーは、このサーバーに登録されていません。キーとサーバーのアドレスを確かめてください。
reason-no_such_device = その端末はすでに外されています。
reason-no_such_friend = ここからはその人を誘えません。かわりにリンクを送ってください。
