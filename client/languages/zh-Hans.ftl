### Made by a model, and not yet read by a native speaker.

language-name = 简体中文
number-group = { "," }
number-decimal = { "." }
date = { $year }年{ $month }月{ $day }日
list-middle = { $first }、{ $second }
list-end = { $first }和{ $second }
sentence = { $text }。
sentences = { $first }{ $second }
labelled = { $label }：{ $value }
suggested-names = 勇敢的水獭, 聪明的狐狸, 博学的猫头鹰, 幸运的熊猫, 快乐的考拉, 阳光的小鹿, 机智的喜鹊, 大胆的海豹, 安静的白兔, 好奇的小猫, 开心的海豚, 灵巧的羊驼, 勇敢的狮子, 聪明的小猴, 敏捷的猎豹, 幸运的锦鲤, 快乐的企鹅, 阳光的小马, 机智的鹦鹉, 威风的老虎, 淡定的水豚, 好奇的浣熊, 开心的小熊, 灵巧的松鼠, 勤劳的蜜蜂, 温柔的大象, 优雅的天鹅, 可爱的刺猬, 活泼的袋鼠, 神气的孔雀, 友善的鲸鱼, 热心的河狸, 轻盈的燕子, 悠闲的树懒, 爱笑的河马, 自在的海鸥

page-loading = 正在加载游戏…
page-invited-memory = { $name }邀请你一起玩记忆翻牌。
page-invited-shift = { $name }邀请你一起玩滑动翻牌。
page-invited-2048 = { $name }邀请你一起玩 2048。
page-invited-other = { $name }邀请你一起玩 Flipshift。
page-reload = 重新加载
page-too-old = 浏览器版本太旧，无法运行 Flipshift。需要 iOS 或 Safari 16、Chrome 96、Firefox 102 或更新的版本。
page-crashed = Flipshift 崩溃了。进度还在，重新加载就能接着玩。
page-graphics-reset = 画面已重置。进度还在，重新加载就能接着玩。
page-no-webgl = Flipshift 需要 WebGL2 来显示画面，但此浏览器不支持或已将其关闭。请开启硬件加速，或用新版 Chrome、Firefox 或 Safari 打开链接。
page-failed = 游戏加载失败：{ $cause }。请重新加载试试。

pairs = { $pairs } 对
points = { $points } 分
turns = { $turns } 回合
moves = { $moves } 步
wins = { $wins } 胜
ties = { $ties } 平
days = { $count } 天
hours = { $count } 小时
minutes = { $count } 分钟
minutes-short = { $count } 分钟
seconds-short = { $count } 秒
percent = { $count }%
just-now = 刚刚
ago = { $unit ->
    [day] { days }前
    [hour] { hours }前
   *[minute] { minutes }前
  }

back = 返回
close = 关闭
cancel = 取消
done = 完成
save = 保存
add = 添加
change = 更改
start = 开始
home = 首页
try-again = 重试
got-it = 知道了
off = 关
on = 开
you = 你
a-player = 一位玩家
name = 名字
your-name = 你的名字
title = 标题
key = 密钥
reload = 重新加载
step-less = { $label }：减少
step-more = { $label }：增加
step-previous = { $label }：上一个
step-next = { $label }：下一个
previous-page = 上一页
next-page = 下一页
page-of = 第 { $page }/{ $pages } 页
window-title = { $news } - Flipshift
former-player = 曾经的玩家

memory = 记忆翻牌
shift-memory = 滑动翻牌
newer-game = 新版游戏
pitch-memory = 每次翻两张牌，把成对的找出来。
pitch-shift = 翻牌新玩法：没配上，就得滑动扣着的牌。
pitch-2048 = 滑动方块，把相同的数字越合越大。
pitch-newer = 当前版本的 Flipshift 还没有这个游戏。
hint-memory = 翻开两张牌。配成一对就归你；没配上，就记住它们的位置。
hint-shift = 找出成对的牌。没配上就要把所有牌滑向一边，可要盯紧哦。
hint-2048 = 滑动屏幕或按方向键移动方块。相同的方块会合并得分。
hint-newer = 更新 Flipshift 后就能玩这个游戏。
seconds-a-turn = 每回合 { $count } 秒
rules = 规则
rules-cards = 翻开两张牌。配上了，这一对就归你；没配上，牌会翻回去。
rules-slide = 没配上就必须滑动牌桌：每张牌都扣着滑到头。指向或轻点一下某个方向，可以预览牌会滑到哪里。如果没有牌能动，就不用滑。
rules-cards-alone = 用尽量少的回合找出所有配对。
rules-cards-again = 配对成功可以再翻一次。牌全部配完时，对数最多的人获胜。
rules-cards-passing = 无论是否配上，都轮到下一位。牌全部配完时，对数最多的人获胜。
rules-cards-challenge = 在这场挑战中，不管先翻哪里，每个人遇到的图案和顺序都一样。“标准”是过目不忘的人所需的回合数。成绩相同时，用时短的排在前面；离开时也照常计时。
rules-cards-keyboard = 键盘：方向键或 WASD 移动，回车或空格翻牌。
rules-tiles = 把所有方块滑向一边。两个相同的方块相碰就合成一个，合出几就得几分。随后会出现一个新方块。
rules-tiles-challenge = 在这场挑战中，每个人得到的方块都一样。从第一步开始计时，离开时也不暂停，得分最高的人获胜。
rules-tiles-alone = 合出 2048，然后接着玩，直到方块都动不了为止。
rules-tiles-again = 大家共用一个棋盘，合并成功可以再走一步。方块都动不了时，得分最高的人获胜。
rules-tiles-passing = 大家共用一个棋盘，轮流走。方块都动不了时，得分最高的人获胜。
rules-tiles-controls = 滑动屏幕、按方向键或 WASD、点按钮都可以。
rules-clock = 每回合限时 { $count } 秒。连续超时三次就算认输。
rules-look = 开局时，所有牌会先亮 { $count } 秒。
rules-pairs-stay = 配好的牌会留在桌上。
rules-together-par = 大家是一队，没有输家。“标准”是过目不忘的人所需的回合数。
rules-together-best = 大家是一队，没有输家。一起刷新你们的纪录吧。
rules-undo = 最多可以连续撤销 { $count } 步。撤销后再走同一步，出现的方块不变；本局不计入最佳成绩。
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-newer = 新版
bot-of-level = { $level ->
    [easy] 简单机器人
    [medium] 中等机器人
    [hard] 困难机器人
    [expert] 专家机器人
   *[newer] 机器人
  }
about-easy = 大约只记得住三张牌，小朋友也能赢。
about-medium = 时间久了会忘，还会记混相邻的牌。
about-hard = 过目不忘，还会多想几步。
about-expert = 过目不忘，还会算概率。
rules-match = 先赢{ $count }局的人赢得比赛。平局不计。

tagline = 和朋友一起翻一翻、配一配、滑一滑
play-a-friend = 和朋友玩
join = 加入
find-a-game = 寻找对局
play-the-computer = 和电脑玩
play-alone = 自己玩
my-decks = 我的牌组
challenge-a-friend = 挑战朋友
todays-deal = 今日牌局
playing-as-label = 当前玩家是{ $name }。更换玩家
history = 战绩
settings = 设置
only-invited = 你正在朋友的电脑上做客。想玩的话，请朋友发个邀请吧。
continue = 继续游戏
continue-label = 继续玩{ $game }。{ $company }
continue-attempt = 你未完成的挑战
continue-room = 房间 { $room }
continue-with = 和{ $names }一起
home-borrowed = 临时借用
home-all-friends = 所有朋友
home-play-again = 和{ $name }再玩一次
home-play-waiting = 和{ $name }再玩一次，对方正在等你
home-waiting = 正在等你
home-friend-waits = { $name }正在等你
home-unfinished = 未完成的游戏
home-key-offer = 用恢复密钥保护你的游戏记录
home-key-decline = 不用了

language = 语言
language-of-device = 跟随系统
language-by-model = 译文由 AI 模型生成，尚未经母语者校对。
language-not-loaded = 无法加载这种语言，请检查网络。
language-loading = 正在加载语言…
sound = 声音
speak = 朗读牌面和轮到谁
no-voice = 此设备没有{ $language }语音。
online-voices = 使用在线语音
online-voices-note = 牌上的文字和玩家的名字会发送给浏览器厂商。
reduce-motion = 减少动画
show-hands = 显示玩家指的位置
change-name = 修改名字
change-language = 更改语言
server-for-rooms = 新房间的服务器
change-server-for-rooms = 更改新房间的服务器
network-may-create = 允许同一网络的人在此创建房间
network-may-create-note = 开启后，这台电脑所连任何网络中的任何人都能在它上面创建房间、存放牌组。不开启也能使用邀请。
this-computer = 这台电脑
your-router = 你的路由器
stop = 停止
friends-come-through = 异地朋友的连接方式
friends-elsewhere = 异地朋友
cannot-come-in = 无法加入
change-friends-elsewhere = 更改异地朋友的连接方式
credits = 图片：Twemoji，由 Twitter 及其贡献者创作，CC BY 4.0。字体：Noto Sans，由 Google 提供，Apache 2.0。
server-caption = 在此服务器上创建房间；留空则用这台电脑作主机
settings-set-aside = 无法读取你的设置，已将其另存，暂不使用。
crashed = Flipshift 窗口崩溃了
crashed-hosting = 进度都还在，这台电脑也仍在运行房间。重新加载就能接着玩；关闭则会暂停所有人的游戏。
crashed-idle = 进度都还在，重新加载就能接着玩。

preset-little = 幼儿
preset-classic = 经典
preset-big = 大号
preset-whole-deck = 整副牌
preset-tight = 紧凑
size-classic = 标准
preset-roomy = 宽敞
gentle-look = 先看一眼
gentle-stay = 配对留桌
gentle-together = 合作
gentle-head-start = 让分
head-start-other = 谁坐那个座位，让的分就归谁。
head-start-for = 让的分归{ $name }。
head-start-to = 让分给{ $name }
head-start-amount = 让 { $amount }
head-start-of = { $name }开局先得 { $amount }。
head-start-of-seat = 坐 { $seat } 号座位的人开局先得 { $amount }。
seat-number = { $seat } 号座位
look-length = 看牌时间
allow-undo = 允许撤销
more-options = 更多选项
fewer-options = 收起选项
option-pairs = 对数
option-points = 分数
option-reveal = 亮牌时间
option-again-match = 配对后再翻一次
option-again-merge = 合并后再走一步
option-board = 棋盘
option-clock = 回合限时
choose-the-game = 选择游戏
choose-next-game = 选择下一局游戏
too-few-seats = { $game }只有 { $most } 个座位。
cards = 牌面
theme-animals = 动物
theme-food = 食物
theme-things = 物品
deck-out-of-reach = 无法访问的牌组
a-deck = 一个牌组
deck-gone-note = 该牌组已不存在，改用常用图片
decks-are-at-home = 想用自己的照片和词语，请到首页的“我的牌组”添加。
setup-computers = 电脑数量
match-none = 单局
match-length = 先赢{ $count }局

join-a-game = 加入游戏
join-the-game = 加入游戏
invitation = 邀请
link-or-code = 链接或代码
paste = 粘贴
clipboard-no-invitation = 剪贴板里没有文字，请先复制邀请。
you-are-invited = 你收到了邀请
invited-by = { $name }邀请你一起玩。
name-is-seen = 房间 { $room } 里的其他人会看到这个名字。可以就用它，也可以自己起一个。
asking-for-seat = 正在申请座位…
asking-for-seat-detail = 请在有该座位的设备上同意。如果那台设备已离线，可由其他玩家同意，最多需要 15 秒。
looking-for-opponent = 正在寻找对手…
looking-for-opponent-detail = 一有人也想玩这个，游戏就开始。
computer-instead = 改和电脑玩
entering-challenge = 正在进入挑战…
setting-up-room = 正在创建房间…
joining-room = 正在加入 { $room }…
waiting-for-server = 正在等待 { $url } 响应。
quick-match = 快速匹配
open-rooms = 公开房间
no-open-rooms = 暂时没有公开房间。新房间会自动显示在这里。
watch = 观战
full = 已满
seats-taken = { $players }/{ $seats }
listed-room = { $action }：{ $name }的房间。{ $detail }
fetching-rooms = 正在加载公开房间…
fetching-games = 正在加载你的对局…
fetching-game = 正在加载对局…
fetching-decks = 正在加载你的牌组…
fetching-deck = 正在加载牌组…
fetching-challenge = 正在加载挑战…
server-ended = 服务器断开了连接。

invite-a-friend = 邀请朋友
room-code = 房间代码 { $code }
getting-link = 正在获取链接…
trying-again = 正在重试…
show-qr = 显示二维码
scan-to-join = 扫码加入
point-camera = 用手机相机扫一扫就能加入。
copy-link = 复制链接
share = 分享
share-title = 来和我一起玩 Flipshift 吧
invitation-copied = 邀请已复制
link-copied = 链接已复制
link-copied-computer = 链接已复制，仅限这台电脑使用。
link-copied-network = 链接已复制，可在同一网络内使用。
copy-failed = 此设备无法复制链接
reach-soon = 稍等片刻，拿到链接的人就都能打开了。
reach-computer = 此链接只能在这台电脑上打开。
reach-network = 同一网络内的朋友可以打开此链接。
reach-anyone = 拿到此链接的人都能打开。
through-relay = 它经由 { $relay } 中继。
through-router = 它经由你的路由器连接，在自己家里可能打不开。
opens-in-app = 它会在 Flipshift 应用中打开。
stop-sharing = 停止共享
sharing-stopped = 已停止共享
other-ways = 其他方式
friend-elsewhere = 朋友在异地？
choose-address = 选择地址
address-in-link = 链接中的地址
several-addresses = 这台电脑有多个地址。如果身边的朋友打不开链接，就换一个试试。
relay-pitch = 借助中继，链接在哪里都能打开，无需账号。
relay-notice-public = { $relay } 是由一位志愿者运营的免费中继。它能看到这台电脑的地址，也有可能读取对局和聊天内容，或占用座位。据其声明，它不记录传输内容，地址只保留一天。
relay-notice = 中继 { $relay } 的运营者能看到这台电脑的地址，也有可能读取对局和聊天内容，或占用座位。
relay-guests = 访客只能访问你发给他们的房间和回放。以后的游戏也会保持共享，直到你停止为止。
agree-and-share = 同意并共享
ask-router = 通过路由器
ask-router-detail = 不经过第三方，但不是所有路由器都支持。链接会显示你家的网络地址，而且不加密。
use-router = 使用路由器
use-shared-server = 使用共享服务器
use-shared-server-detail = 任何人都能在互联网上运行 flipshift-server。打开它的网页，或在“设置”中填入它的地址，你的链接就在哪里都能用了。
forward-port = 端口转发
forward-port-detail = 通过路由器或你自己的隧道，把 TCP 端口 { $port } 转发到这台电脑。
forward-some-port-detail = 通过路由器或你自己的隧道，把它的 TCP 端口转发到这台电脑。
public-address-caption = 邀请中使用的公网地址
use-this-address = 使用此地址
ask-host = 请房主帮忙
ask-host-detail = 房主在 Flipshift 应用中选择“朋友在异地？”，就能得到在哪里都能打开的链接。flipshift-server 则可使用 --share。

waiting-room = 等候室
leave-the-room = 离开房间
room-options = 房间选项
change-the-game = 更换游戏
seats = 座位
players = 玩家
same-device = 同一设备
add-player-here = 在此设备上添加玩家
another-player-here = 添加同屏玩家
add-a-bot = 加机器人
host = 房主
on-this-device = 在此设备上
offline = 离线
ready = 已准备
remove-player = 移出{ $name }
on-the-way = 有人正在加入…
waiting-for-player = 等待玩家加入…
start-alone = 单人开始
start-with = { $count } 人开始
waiting-for-host = 等待{ $name }开始游戏。
starts-when-full = 座位坐满后，游戏就开始。
option-watching = 允许观战
option-chat = 允许聊天
option-listed = 在大厅公开
removed = 已移出
let-back-in = 允许回来
let-player-back-in = 允许{ $name }回来
take-a-seat = 入座
watchers = { $count } 人观战
key-for-rooms = 创建房间的密钥
key-caption = 服务器管理员提供的密钥
use-the-key = 使用密钥

menu = 菜单
mute = 静音
unmute = 打开声音
your-turn = 轮到你了
turn-of = 轮到{ $name }了
slide-the-cards = 请滑动卡牌
slides = { $name }来滑动
look-now = 仔细看，记住哦！
turns-and-par = { turns } · 标准 { $par }
turns-and-best = { turns } · 最佳 { $best }
new-game = 新游戏
undo = 撤销
undo-allowed = 可撤销
finish = 结束
see-result = 查看结果
back-to-game = 返回游戏
finish-later = 稍后再玩
give-up = 放弃
stop-watching = 退出观战
resign = 认输
leave = 离开
stay = 留下
time-runs-on = 从第一步开始计时，离开时也不会暂停。
panel-label = { $name }：{ $score }。{ $state }
bot-stands-in = 机器人托管
not-here-yet = 还没来
seconds-left = 剩 { $count } 秒
best-score = 最佳 { $score }
out-of-time = 已超时
left = 已离开
resigned = 已认输
pairs-of = { $name }配好的牌
the-card = 这张牌
picture-number = 图片 { $number }
pair-number = 第 { $number } 对
place = 第 { $row } 行第 { $column } 列
card-at = { $card }，{ $place }
face-down = 未翻开
card-face-down = { $card }，未翻开
card-found = { $card }，已配对
missed-pair-at = 错过的配对：{ $card }，{ $place }
points-at = { $name }指着{ $place }
tile-row = 第 { $row } 行：{ $tiles }
empty-cell = 空
slide-towards = { $direction ->
    [left] 向左滑
    [right] 向右滑
    [up] 向上滑
   *[down] 向下滑
  }
board-is-full = 牌桌还是满的，没配上也暂时不用滑动。
no-gaps-yet = 还没有空位，不用滑动
deck-was-removed = 本局的牌组已被删除，改用其他图片代替
joined = { $name }加入了
has-left = { $name }离开了
reached-you = 你合出了 { $points }！游戏继续。
reached = { $name }合出了 { $points }！游戏继续。
exit-you = { $how ->
    [timed_out] 你超时了
    [removed] 你被移出了
   *[resigned] 你认输了
  }
exit = { $how ->
    [timed_out] { $name }超时了
    [removed] { $name }被移出了
   *[resigned] { $name }认输了
  }
missed-turn = { $name }超时，跳过一回合
missed-turn-you = 你超时了，跳过一回合
called-at-table = “{ $asked }”在这一桌叫“{ $given }”
has-no-seat = { $name }没有座位。
lost-seat = { $name }已没有座位
game-is-over = 游戏已结束

say-begins = { $game }开始了。
say-pair-you = 你找到了一对。
say-pair = { $name }找到了一对。
say-no-match = 没配上。
say-no-match-full = 没配上。牌桌是满的，滑不动。
say-blocked = { $direction ->
    [left] 向左滑不动。
    [right] 向右滑不动。
    [up] 向上滑不动。
   *[down] 向下滑不动。
  }
say-slid-you = { $direction ->
    [left] 你向左滑了。
    [right] 你向右滑了。
    [up] 你向上滑了。
   *[down] 你向下滑了。
  }
say-slid = { $direction ->
    [left] { $name }向左滑了。
    [right] { $name }向右滑了。
    [up] { $name }向上滑了。
   *[down] { $name }向下滑了。
  }
say-made = 合出了 { $points }。
say-new-tile = 新方块 { $points }，{ $place }。
say-undone = 撤销了一步。
say-turn-you = { $step ->
    [slide] 轮到你滑动了。
   *[flip] 轮到你翻牌了。
  }
say-turn = { $step ->
    [slide] 轮到{ $name }滑动了。
   *[flip] 轮到{ $name }翻牌了。
  }
say-on-the-way = 有人正在加入。
say-your-turn-in-new-game = 新的一局轮到你了。

new-game-begun = 你的房间开始了新的一局。
go-to-game = 进入游戏
host-gone-after-game = 房主关闭了 Flipshift 或停止了服务器。本局结果会保留，但暂时不能再来一局或聊天。正在重连…
server-stopped = 房主的服务器已停止，进度还在。正在重连…
reconnecting = 连接已断开，进度还在。正在重连…
retrying-move = 服务器暂时无法处理操作。正在重试…
seat-moves = { $name }的座位将在几秒后转到另一台设备。
seat-asked-for = { $asker }想从另一台设备接管{ $name }的座位。
allow = 允许
decline = 拒绝
friends-cut-off = 异地朋友掉线了，进度还在。正在重连…
sharing-failed = 共享失败，异地朋友掉线了。进度还在。
remove = 移出
remove-from-game = 将{ $name }移出游戏
bot-plays = 机器人托管
is-away = { $name }暂时不在。这局可以等，等上几天也没关系。

chat = 聊天
chat-unread = 聊天，有未读消息
mute-chat = 屏蔽聊天
message = 消息
say-something = 说点什么吧
send = 发送
chat-muted = 已屏蔽聊天。
chat-empty = 还没有人说话。
chat-not-sent = 你的消息未发出。
line-not-sent = 未发送
line-on-its-way = 发送中
send-again = 重新发送
spectator = { $name }（观战）
chat-on-you = 你开启了聊天
chat-off-you = 你关闭了聊天
chat-on-host = 房主开启了聊天
chat-off-host = 房主关闭了聊天
reaction-thumbs-up = 点赞
reaction-laugh = 大笑
reaction-wow = 哇
reaction-sad = 难过
reaction-clap = 鼓掌
reaction-thinking = 思考

i-am-sure = 我确定
quit-title = 关闭 Flipshift？
quit-unsaved = 有个牌组的修改还没保存，可在“我的牌组”中找到。
quit-hosting = 房间在你的电脑上运行，关闭会暂停所有人的游戏。进度不会丢失，再次打开 Flipshift 就能接着玩。
quit-challenge = 你有一场挑战正在进行。这里的 Flipshift 关闭期间，谁都玩不了，但数据不会丢失。
quit-guests = 还有人连着这台电脑。关闭后，他们仍能看到当前的结果，但不能再来一局、聊天或打开回放链接。
close-anyway = 仍要关闭
pause-and-close = 暂停并关闭
give-up-title = 要放弃吗？
give-up-detail = 放弃后没有名次，也没有第二次机会。
resign-title = 要认输吗？
resign-detail = 你将退出本局，座位会留到下一局。
new-game-title = 要开始新游戏吗？
new-game-detail = 本局（{ points }）将被放弃，不计入最佳成绩。
start-again = 重新开始
who-resigns = 谁要认输？
who-resigns-detail = 认输的人将退出本局，座位会留到下一局。
player-resigns = { $name }认输
leave-game-title = 要离开游戏吗？
leave-room-title = 要离开房间吗？
leave-game-detail = 离开就算认输，并会让出你的座位。
leave-game-several = 离开后，{ $names }都算认输，并会让出座位。
leave-room-detail = 你的座位会空出来给别人。
leave-room-several = { $names }的座位会空出来给别人。
leave-hosting = 房间在这台电脑上运行，只有这里的 Flipshift 开着，其他人才能留下。
only-player-leaves = 只让{ $name }离开

verdict-called-off = 本局已取消
verdict-time-up = 时间到
verdict-closed = 挑战已结束
verdict-longest = 本局已达长度上限
verdict-given-up = 已放弃
verdict-over = 游戏结束
verdict-cleared = 全部配对成功！
verdict-locked = 走不动了
verdict-you-win = 你赢了！
verdict-wins = { $name }赢了！
verdict-tie = 打成平局！
verdict-together = 你们一起做到了！
called-off-detail = 有位玩家一直没看到这一局，所以不计成绩。
too-long-detail = 本局已达长度上限，按得分定胜负。
share-win-you = { $count ->
    [1] 你和{ $names }并列第一。
   *[other] 你、{ $names }并列第一。
  }
share-win = { $names }并列第一。
effort-points = 走了 { moves }，得了 { points }。
effort-moves = 共 { moves }，用时 { $time }。
effort-turns = 共 { turns }，用时 { $time }。
your-best-is = 你的最佳成绩是 { $score }。
your-best-yet = 刷新纪录啦！
team-best-is = 你们的最佳成绩是 { turns }。
at-par = 正好达到标准。
under-par = 比标准少 { $count } 回合。
over-par = 比标准多 { $count } 回合。
see-board = 查看终局
wants-rematch = 想再来一局
new-at-table = 新入座：{ $names }
standing-label = { $name }：得分 { $score }。{ $state }
play-again = 再玩一次
invite-someone-new = 邀请其他人
rematch = 再来一局
waiting-for = 等待{ $names }…
change-game = 换个游戏
fair-deal = 牌局公平：开局前就已确定。
fair-deal-cards = 牌局公平：已核验 { $count } 张牌，都在开局前就已确定。
fair-deal-tiles = 本局公平：已核验 { $count } 个方块，都在开局前就已确定。
unfair-deal = 本局未通过公平核验。

replay = 回放
review = 复盘
close-replay = 关闭回放
close-review = 关闭复盘
copy-replay-link = 复制回放链接
pause = 暂停
play-replay = 播放
step-back = 上一步
step-forward = 下一步
step-of = 第 { $step }/{ $steps } 步
show-all-faces = 显示所有牌面
score-by-turn = 得分走势
could-have-known = 本可以记起的配对
none-missed = 一对也没错过。
recall = 记起 { $recalled }/{ $chances } · 错过 { $missed } · 蒙对 { $lucky }
chart-top = 最多 { pairs }
chart-label = 各玩家在 { turns }中的配对数图表
turn-of-number = 第 { $turn } 回合：{ $name }
missed-in-turn = 第 { $turn } 回合：{ $name }错过了“{ $pair }”这一对
deal-is-fair = 发牌公平
deal-is-unfair = 校验未通过

tab-games = 对局
tab-friends = 朋友
tab-best = 单人最佳
played-on = 所在服务器
next-server = 下一个服务器
no-games = 玩完的对局会显示在这里，随时可以回放。
no-friends = 和朋友玩完一局，就有战绩了。
no-bests = 自己玩完一局，就有最佳成绩了。
replay-label = 回放：{ $title }。{ $detail }
record-against = { $won } 胜 · { $lost } 负 · { $tied } 平
best-turns = { turns }，用时 { $time }
headline-points-alone = 单人 { points }
headline-turns-alone = 单人 { turns }
headline-points-stopped = { $how ->
    [timed_out] 得 { points }后超时
    [closed] 得 { points }后挑战结束
   *[given_up] 得 { points }后放弃
  }
headline-turns-stopped = { $how ->
    [timed_out] { turns }后超时
    [closed] { turns }后挑战结束
   *[given_up] { turns }后放弃
  }
headline-together = 与{ $names }合作，共 { turns }
headline-together-given-up = 与{ $names }合作，中途放弃
headline-exit = { $how ->
    [timed_out] 对战{ $names }时，你超时了
    [removed] 对战{ $names }时，你被移出了
   *[resigned] 对战{ $names }时，你认输了
  }
headline-won-by-exit = 获胜：{ $exits }
headline-scores = { $result ->
    [won] { $scores } 战胜{ $names }
    [tied] { $scores } 战平{ $names }
   *[lost] { $scores } 不敌{ $names }
  }
headline = { $result ->
    [won] 战胜{ $names }
    [tied] 战平{ $names }
   *[lost] 不敌{ $names }
  }

needs-link = 这个代码需要完整链接
needs-link-detail = 这台电脑已知的服务器上都没有房间 { $room }。请核对代码，或向朋友要完整链接，里面有房间的地址。
enter-link = 输入链接
no-connection = 无法连接
cannot-enter = 无法进入
no-such-room = 房间不存在
no-such-room-detail = 此服务器上没有房间 { $room }。可能是代码输错了，或房间已关闭。请向朋友要一个新链接。
check-invitation = 核对邀请
ask-for-seat = 申请{ $name }的座位
room-full = 房间已满
room-full-detail = 房间 { $room } 没有空座位了。
room-full-watch = 不过你可以观战。
room-full-wait = 请房主在本局结束后加个座位，再试一次。
room-full-claim = 如果你之前在别的设备上玩，可以在这里申请取回座位。
room-full-move = 要从别的设备换过来，请在那边保持游戏打开，在这里选择你的座位，再到那边同意。
move-seat-here = 把{ $name }的座位移到这里
move-both-seats = 把两个座位都移到这里
seat-has-moved = 你的座位已转移
been-here = 你是第一次来这个房间吗？
been-here-detail = 在房间里但已离线：{ $names }。如果那是你的另一台设备，请申请取回座位；否则以{ $name }的名字加入。
other-window = 已在其他窗口游戏
other-window-detail = 你的座位已在别处打开，所以这个窗口已退出。
play-here = 在本机玩
seat-gone = 你的座位没有了
seat-gone-detail = 你在房间 { $room } 已没有座位。它已被让出、移除或转到了其他设备。
join-again = 重新加入
you-were-removed = 你被移出了
barred-detail = 房主已将你移出房间 { $room }，只有房主能让你回去。
removed-detail = 你在房间 { $room } 已没有座位。
name-refused = 这个名字不能用
needs-key = 此服务器需要密钥
enter-key = 输入密钥
did-not-work = 没能成功
watching-ended = 观战已结束
watching-ended-detail = 房间 { $room } 不再开放观战。
change-the-server = 更换服务器
forget-game = 不再保留这局
own-server-failed = 无法使用游戏自带的服务器：{ $cause }。
site-unreachable = 无法连接本网站：{ $cause }。可能是网站故障，或你已离线。你的对局不会丢失。
you-are-offline = 你已离线。请检查 Wi-Fi 或移动数据后重试。你的对局不会丢失。
unreachable = 无法连接 { $url }：{ $cause }。
advice-computer = 这个地址只能在房主自己的电脑上使用，而且 Flipshift 必须开着。
advice-network = 请确认房主开着 Flipshift，且你们在同一网络。最常见的原因是房主的防火墙没有放行 Flipshift。
advice-anyone = 请检查网络，并确认房主开着 Flipshift 且仍在共享。
cause-silent = 没有响应
cause-stopping = 服务器正在关闭
cause-slow = 等待超时
cause-ended = 连接已断开
cause-closed = 对方关闭了连接
cause-failed = 连接失败
cause-offline = 本设备已离线
cause-nothing-listening = 该地址上没有服务在运行
cause-no-route = 网络不可达
cause-insecure = 安全连接失败（{ $detail }）
cause-busy = 服务器繁忙或已停机（{ $status }）
cause-not-flipshift = 这不是 Flipshift 服务器（{ $status }）
cause-browser-refused = 浏览器拒绝访问该地址
cause-folder = 这是一个文件夹
cause-folder-or-moved = 这是一个文件夹，或文件已被移走
cause-no-file-made = 浏览器未能生成文件
server-busy = 服务器繁忙或已停机（{ $status }）。
answer-unreadable = 无法读取服务器的响应：{ $cause }。
proxy-too-large = 此服务器的前置代理不接受这么大的文件。
picture-damaged = 有一张图片已损坏。
not-saved = 无法保存：{ $cause }
refused-in-english = 服务器拒绝了请求，只给出了英文原因：{ $message }

deck = 牌组
decks-pitch = 用自己的照片或想学的词语来玩。只有收到你的链接或邀请的人才能看到牌组。
new-deck = 新建牌组
edit-deck = 编辑牌组
finish-unsaved-deck = 继续编辑未保存的牌组
no-new-decks = 此服务器上不能新建牌组。
editor-pitch = 每张照片生成一对牌。列表每行生成一对，比如“dog, 狗”。也支持 Excel、Quizlet、Anki 和 H5P 的文件。
editor-drop = 可以直接拖到这里。
editor-one-pair = 现有 1 对，牌组至少需要两对。
editor-pairs = 共 { pairs }。点选一对即可修改。
untitled-photos = 照片
file-kind-photos = 照片文件
untitled-words = 词语
spoken-in = { $side ->
    [b] 第二张牌的朗读语言
   *[a] 第一张牌的朗读语言
  }
own-language = 玩家各自的语言
discard = 放弃
discard-title = 要放弃修改吗？
discard-detail = 上次保存后添加或修改的内容都会丢失。
saving = 正在保存…
adding = 正在添加…
adding-of = 正在添加 { $number }/{ $count }…
adding-picture = 正在添加图片…
add-photos = 添加照片
add-files = 添加文件
take-one = 拍照
take-a-photo = 拍张照片
paste-a-list = 粘贴列表
add-a-file = 添加文件
type-a-pair = 输入一对
more-notes = 还有 { $count } 条
dismiss-all = 全部忽略
servers-key = 此服务器的密钥
use-it = 使用
the-list = 列表
list-example =
    dog, 狗
    cat, 猫
list-help = 每行一对，中间用制表符、英文逗号或短横线隔开。只写一个词，就和它自己配对。
add-the-list = 添加列表
pasted-list = 粘贴的列表
open-decks-first = 想把文件做成卡牌，请先打开“我的牌组”
file-over = 文件超过了 { $most } MiB。
file-not-read = 无法读取：{ $cause }。
file-no-picture = 这不是图片。
picture-on-card = 图片已放到牌上。
deck-holds-pairs = 每个牌组最多 1000 对。
deck-holds-pictures = 每个牌组最多 100 对带图片的牌。
pairs-added = 已添加 { pairs }。
pair-added = 已添加第 { $number } 对。
first-card = 第一张牌
second-card = 第二张牌
first-row-header = 第一行是表头
add-pairs = 添加 { pairs }
change-the-pair = 修改这一对
add-the-pair = 添加这一对
remove-the-pair = 删除这一对
describe-picture = 描述一下图片
word-or-question = 一个词或一个问题
its-match = 配对内容（相同可不填）
no-picture = 不用图片
use-a-picture = 使用图片
card-no-picture = { $card }：不用图片
card-use-picture = { $card }：使用图片
pair-twice = 第 { $number } 对：两张都是{ $first }
pair-of-two = 第 { $number } 对：{ $first }和{ $second }
deck-unplayable = 共 { pairs }。至少要有两对看起来不同的牌才能玩。
deck-look-alike = 共 { pairs }。有些看起来一样，所以每局最多 { $most } 对。
edit = 编辑
rename = 重命名
delete = 删除
export = 导出
make-it-mine = 存为我的牌组
deck-at-friends = 这个牌组在朋友的电脑上。想用它玩，请朋友发个邀请吧。
computer = 电脑
alone = 单人
challenge = 挑战
challenge-with-deck = 发起挑战
no-link-made = 无法生成链接：{ $cause }
save-or-discard-first = 请先保存或放弃当前牌组
opening-deck = 正在打开牌组…
exported = 已导出。把该文件添加到新牌组即可恢复。
saved = 已保存。
renamed = 已重命名。
deleted = 已删除。
rename-title = 重命名牌组
decks-title = 牌组标题
type-a-title = 请输入标题。
draft-waits = “我的牌组”里有一个未保存的牌组
draft-in-other-tab = 另一个标签页修改、保存或放弃了这份草稿。这里的内容现在是一份单独的副本。
draft-not-kept = 此设备无法保留草稿：{ $cause }。请在关闭游戏前保存。
cause-no-storage = 浏览器的存储空间已满或被禁用
file-not-kept = 游戏关闭时设备未能保留它，请重新添加。
file-cancelled = 你取消了添加。
deck-held-up = { $doing }正在等待服务器。
unfinished-pair = 尚未完成
unfinished-list = 尚未添加
list-is-waiting = 正在等待服务器
pair-without-words = 没有文字的一对
discard-this = 放弃：{ $what }
unfinished-title = 不含其余内容，仍要保存？
unfinished-detail = 以下内容还不在牌组中，现在保存会跳过它们：{ $names }。
more-unfinished = 另外 { $count } 项
go-on-editing = 先不保存
save-the-rest = 保存已有内容
conflict-title = 牌组已有变动
conflict-detail = 你开始这份草稿后，它又被保存或重命名过。可以保留为两个牌组，或用你的草稿替换那个版本。
keep-both = 两个都保留
replace-with-mine = 替换
use-suggestion = 使用“{ $words }”
file-names-offer = 要用文件名（如“{ $words }”）描述照片吗？它们会被朗读，拿到牌组的人都能看到。
use-file-names = 使用文件名
skip-file-names = 不用了
renaming = 正在重命名…
deleting = 正在删除…
not-renamed = 牌组未能重命名。
not-deleted = 牌组未能删除。
deck-uses-asking = 正在查询这个牌组的使用情况…
deck-uses-unknown = 服务器未告知哪些房间或挑战在使用它。{ $cause }
deck-uses = 以下地方正在使用它，将改用其他图片：
deck-use-room = 房间 { $code }
deck-use-room-with = 房间 { $code }（{ $names }）
deck-use-challenge = 挑战“{ $title }”（{ $code }）
deck-use-other-rooms = 其他人的房间：{ $count } 个
deck-use-other-challenges = 其他人的挑战：{ $count } 个
keep = 保留
reading-list = 正在读取列表…
list-waits = 列表已保留，稍后会自动重试。
which-is-right = 哪一组牌是对的？
swap-sides = 两边互换
read-differently = 更多选项
sheet = 工作表
between-sides = 两边之间
between-pairs = 每对之间
mark-line-break = 换行
mark-empty-line = 空行
any-text = 或任意文字（\n 表示换行）
any-text-for = { $what }：任意文字
join-lines = 一张牌可以有多行
delete-title = 要删除这个牌组吗？
delete-detail = 它的图片和文字会从服务器上永久删除，链接也会失效。回放将改用其他图片。

challenge-pitch = 打开链接的人各自玩同一个牌局，随时都能玩，每人一次机会。
make-the-link = 生成链接
title-example = 标题，比如“四年级二班”
challenge-of = { $name }的挑战
deal-of = { $date }的牌局
time-to-play = 游戏限时
start-together = 所有人同时开始
closes-after = 开放时长
your-challenges = 你的挑战
show-all = 显示全部
made-by-you = 由你发起
entered = 已参加
open = 进行中
closed = 已结束
par = 标准 { $par }
has-closed = 挑战已结束。
next-deal-in = { $unit ->
    [day] 新牌局将在 { days }后开放。
    [hour] 新牌局将在 { hours }后开放。
   *[minute] 新牌局将在 { minutes }后开放。
  }
closes-in = { $unit ->
    [day] { days }后结束。
    [hour] { hours }后结束。
   *[minute] { minutes }后结束。
  }
starts-together = 所有人同时开始。
nobody-has-come = 还没有人来
have-come = 已有 { $count } 人到场
finished-of = { $finished }/{ $count } 人已完成
struck-out = 已作废
gave-up = 已放弃
did-not-play = 未参赛
pairs-found = { $found }/{ $pairs } 对
entrant-number = 玩家 { $number }
entry-struck-out = 你的成绩已被作废。
first-to-finish = 你是第一个完成的。
place-so-far = 目前在 { $count } 人中排第 { $rank } 名。
final-place = 在 { $count } 人中排第 { $rank } 名。
streak = 已连续 { days }。
boast-daily = Flipshift，{ $date }：{ turns }（标准 { $par }），用时 { $time }。
boast-turns-open = 我玩{ $game }用了 { turns }（标准 { $par }），快来超过我！
boast-points-open = 我玩{ $game }得了 { points }，快来超过我！
boast-turns = 我玩{ $game }用了 { turns }（标准 { $par }）。
boast-points = 我玩{ $game }得了 { points }。
beat-turns = { $name }用了 { turns }，你能更少吗？
beat-points = { $name }得了 { points }，你能更高吗？
aim-cards = 用尽量少的回合找出所有配对。
aim-tiles = 在限时内尽量多得分。
one-attempt = 你只有一次机会，运气和大家完全一样。
own-result = 你：{ $result }。
continue-your-attempt = 继续挑战
your-game = 你的对局
play-it-yourself = 自己也来玩
i-am-here = 我来了
play-challenge = 开始
share-result = 分享成绩
copied = 已复制：{ $text }
closed-before-play = 你还没来得及玩，挑战就结束了。
get-ready = 请准备
you-are-in = { $name }，你已加入
begins-when-started = 等发起人一声令下，大家就一起开始。
standings = 排行榜
time-left = 剩余 { $time }
start-everyone = 全体开始
close-now = 立即结束
close-challenge = 结束挑战
close-challenge-title = 要结束挑战吗？
close-challenge-detail = 结束后谁都不能再参加，也无法重新开放。
cuts-short-cards = 还在玩的 { $count } 人会被中止，且没有名次。
cuts-short-tiles = 还在玩的 { $count } 人会被中止，已得分数有效。
close-it = 结束
projector = 投影
spreadsheet = 成绩表
results-saved = 成绩已保存
results-date = 日期
results-rank = 名次
results-name = 名字
results-status = 状态
results-turns = 回合数
results-pairs = 对数
results-points = 得分
results-seconds = 秒数
results-finished = 已完成
results-playing = 进行中
results-gave-up = 已放弃
results-cut-off = 因挑战结束而中断
results-not-started = 未开始
go-to-challenge = 前往挑战
someone-s-attempt = 别人的挑战对局
change-challenge = 修改挑战
go-to-todays-deal = 前往今日牌局
another-days-deal = 这是另一天的牌局。
starts-in = { $count } 秒后开始…
has-started = 挑战已开始。
play-later = 稍后再玩
missed-most = 最常错过
missed-most-detail = 两张牌都见过，却没有配上。
missed-by = { $count } 人中有 { $missed } 人错过 · 共 { $times } 次
hosted-here = 挑战在这台电脑上运行，只有这里的 Flipshift 开着，其他人才能玩。
connection-lost = 连接已断开。正在重连…
leave-projector = 退出投影模式
final-standings = 最终排名
qr-of-link = 链接的二维码
choose-join = 选择“加入”，然后输入
code = 代码 { $code }
and-more = 还有 { $count } 人
choose-a-row = 点选一行，可以作废成绩或隐藏名字。
entrant = 参赛者
hide-name = 隐藏名字
strike-entry = 作废成绩
strike-detail = 作废的成绩不会出现在排行榜和成绩表中。这两项操作都可以撤销。
device-name = { $system } 上的 { $program }
animal-otter = 水獭
animal-seal = 海豹
animal-gecko = 壁虎
animal-llama = 羊驼
loan-ended = { $name }在这台借用设备上的时间已到
signed-out-toast = 有服务器不再识别这台设备上的{ $name }
signed-out-title = 已退出登录
signed-out-detail = 服务器不再识别这台设备上的{ $name }。可能是设备被移除、数据被清除，或服务器被重置。在这里无法再看到以前的游戏和朋友。
signed-out-go-on = 以{ $name }重新开始
signed-out-pair = 用代码登录
signed-out-someone-else = 换一个人玩
signed-out-remove = 移除{ $name }
signed-out-remove-detail = 此人在这台设备上的设置、最佳成绩和未保存的牌组都会被删除。
signed-out-remove-verb = 移除
who-is-playing = 谁来玩？
people-here = 此设备上的玩家
person-add = 添加玩家
person-has-played = 已玩过
person-from-elsewhere = 我在另一台设备上玩过
person-page-title = 我的主页
person-page-detail = 名字、头像和设备
person-page-label = { $name }的主页：{ $detail }
person-edit = 更改名字或头像
person-edit-title = 名字和头像
picture-title = 选择你的动物
picture-change = 更改头像：{ $animal }
person-use-elsewhere = 在另一台设备上使用
person-devices = 设备和数据
person-borrowed-until = 借用到 { $time }
person-borrowed-detail = 到时此设备会自动退出登录。你的游戏、牌组和挑战都会保留。
person-sign-out = 退出登录
person-sign-out-title = 让{ $name }退出登录？
person-sign-out-detail = 已保存的内容仍在你自己的设备上。再回到这里需要新的代码。
person-remove = 从此设备移除
person-remove-title = 移除{ $name }？
person-remove-loss = 如果这是此人唯一的设备，又没有恢复密钥，其游戏、牌组、挑战和朋友将永远无法找回。
person-remove-kept = 服务器上的数据不会被清除，如需清除，请先前往“设备和数据”。
switch-title = 要换人吗？
switch-unsaved = { $name }的牌组有尚未保存的更改，可能会丢失。
switch-anyway = 换人
settings-of = { $name }的设置
settings-of-device = 所有人通用
next-player = 下一位玩家
who-is-next = 下一位是谁？
show-owner-controls = 以{ $name }的身份管理
erase-entry = 清除成绩…
erase-entry-title = 清除这条成绩？
erase-entry-detail = 名字、成绩和对局将从服务器及该玩家的战绩中清除，且无法撤销。
erase-entry-again = 之后此人可以重新参加。
erase-entry-verb = 清除

games-played = 共玩了 { $count } 局
games-as-team = 合作 { $count } 局
fetching-score = 正在获取战绩…
streak-you = 你已连胜 { $count } 局
streak-of = { $name }已连胜 { $count } 局
score-by-game = 各游戏战绩
last-games = 最近几局
shared-outcome = { $outcome ->
    [won] 胜
    [lost] 负
    [tied] 平
    [together] 合作
   *[neither] 两人都没赢
  }
hide-friend = 隐藏{ $name }
hide-detail = 隐藏后，{ $name }不再出现在你的列表里，也不能通过“再玩一次”找你。战绩会保留，随时可以恢复。
hidden-detail = { $name }已隐藏，不能通过“再玩一次”找你。可以在这里恢复，也可以以后到朋友列表里恢复。
friend-is-hidden = 你已隐藏{ $name }。
show-hidden = 显示已隐藏的人（{ $count }）
bring-back = 恢复
bring-friend-back = 恢复{ $name }

table-seen-on-home = { $name }在首页能看到你在等。对方点你的头像，游戏就开始。
table-friend-is-here = { $name }已在桌旁，对方同意后就开始。
table-not-listed = { $name }已不在你的朋友列表里，只能通过链接来这里。
table-send-link = 或者把链接发给{ $name }
table-invite-by-link = 用链接邀请
table-unreachable = 从这里联系不到{ $name }
table-unreachable-detail = 你们的桌子现在不可用。你仍可以新建房间并发送链接。
table-closed = 你们的桌子已关闭
table-closed-detail = 战绩还在，点一下就能开新桌。
table-closed-for-guest = 你是这台电脑的访客，不能开新桌。请{ $name }点你的头像或发来链接。战绩还在。
table-server-off = 连不上你和{ $name }的桌子
match-progress = { $count }/{ $goal } 胜
match-opens = 先赢 { $goal } 局者赢得比赛。
match-you-lead = 你以 { $score } 领先。
match-leads = { $name }以 { $score } 领先。
match-level = 比赛战成 { $score } 平。
match-ended = 比赛以 { $score } 结束。
verdict-you-win-match = 你赢得了比赛！
verdict-wins-match = { $name }赢得了比赛！
match-next-game = 下一局
match-again = 新的比赛

reason-name_blank = 名字至少要有一个可见字符。
reason-name_too_long = 名字最多 { $most } 个字符。
reason-name_control = 名字不能包含控制字符或改变文字方向的字符。
reason-line_blank = 消息至少要有一个可见字符。
reason-line_too_long = 消息最多 { $most } 个字符。
reason-line_control = 消息只能有一行，且不能包含控制字符或改变文字方向的字符。
reason-title_too_long = 标题最多 { $most } 个字符。
reason-code_length = 房间代码由 6 位字母和数字组成，比如 K7QF2M。
reason-code_character = 房间代码里不会有“{ $character }”，请再核对一下。
reason-code_of_challenge = 这是挑战代码，不是房间代码。
reason-no_invitation = 请粘贴朋友发来的链接，或输入房间代码。
reason-link_without_room = 这个链接没有指明房间。邀请链接以代码结尾，比如 /r/K7QF2M。
reason-not_an_address = 这不是服务器地址。地址的格式类似 192.168.1.20:7420 或 https://example.org。
reason-address_scheme = 服务器地址应以 http、https、ws 或 wss 开头，而不是 { $scheme }。
reason-bad_setting = 此服务器不允许把“{ $setting }”设为这个值。

reason-no_seat = 你还没有座位，请先创建或加入房间。
reason-seat_gone = 你在那个房间已没有座位。
reason-barred = 房主已将你移出这个房间。
reason-too_many_changes = 你在房间里改动得太频繁了，请稍等。
reason-too_many_newcomers = 同时进入房间的人太多了，请稍等。
reason-replaced = 这个座位已在其他窗口打开。
reason-too_many_watchers = 已经有 { $count } 人在观战了。
reason-not_host = { $wish ->
    [start] 只有房主{ $name }才能开始游戏。
    [configure] 只有房主{ $name }才能更改设置。
    [add_bot] 只有房主{ $name }才能添加机器人。
    [remove] 只有房主{ $name }才能移出玩家。
    [readmit] 只有房主{ $name }才能允许别人回来。
   *[options] 只有房主{ $name }才能更改房间选项。
  }
reason-stale = 这一步走晚了。
reason-stale_undo = 这次撤销晚了。
reason-keys_lost = 连接中断，最后几步没有生效。
reason-unconfirmed = 连接中断，你最后的请求可能没有送达。
reason-earlier_round = 那是针对上一局的操作。
reason-seats_offline = 有玩家已离线。如果那是你的座位，请申请取回；否则作为新玩家加入。
reason-seat_moved = 你可以在另一台设备上继续玩。
reason-owner_decides = 座位在线时，只有该玩家本人能同意转移。
reason-match_only = 这个房间只用于创建它的那场快速匹配。
reason-no_game = 没有正在进行的游戏。
reason-not_your_turn = 现在轮到{ $name }。
reason-deck_gone = 此服务器上没有这个牌组。它可能已被修改或删除，请重新选择牌面。
reason-deck_too_small = 要让牌面不重复，这个牌组最多只能摆 { $most } 对。
reason-chat_outsider = 只有玩家和观众才能聊天。
reason-chat_off_in_room = 房主已关闭聊天。
reason-chat_off_on_server = 此服务器已关闭聊天。
reason-chat_too_fast = 你发言太快了，请稍等。
reason-spectators_chat_too_fast = 观众们发言太频繁了，请稍等。
reason-game_over = 游戏已结束。
reason-revealing = 请等这两张牌亮完。
reason-not_revealing = 现在没有亮着的牌。
reason-looking = 请等大家都看完牌。
reason-flip_wanted = 现在该翻牌了。
reason-shift_wanted = 现在该滑动牌桌了。
reason-no_card = 那里没有牌。
reason-already_up = 这张牌已经翻开了。
reason-nothing_moves = 这个方向滑不动。
reason-already_out = 这个座位的玩家已退出本局。
reason-undo_off = 本局没有开启撤销。
reason-nothing_to_undo = 没有可以撤销的步骤。
reason-not_locked = 还有方块可以移动。
reason-started = 游戏已经开始了。
reason-seats_taken = 座位都坐满了。
reason-rematch_wanted = 大家都选了“再来一局”后，下一局就会开始。
reason-nothing_to_rematch = 玩完一局后才能再来一局。
reason-asked_already = 你已经选过“再来一局”了。
reason-settings_in_use = 游戏进行中不能更改设置。
reason-seat_in_use = 这样{ $name }就没有座位了。
reason-still_playing = 游戏进行中，只能移出不在场的玩家。
reason-own_seat = 想让出自己的座位，请离开房间。
reason-free_seat = 这个座位没有人。
reason-not_absent = 机器人只能替不在场的玩家托管。
reason-stood_in_for = 已经有机器人在替{ $name }玩了。
reason-seated_already = 你在这个房间已有座位，直接加入吧。
reason-no_claim = 没有人在申请这个座位。
reason-agreed_already = 房间里已有人同意，座位马上就会转交。
reason-not_barred = 没有叫这个名字的人被禁止进入房间。
reason-watching_off = 房主已关闭观战。
reason-no_lobby = 此服务器没有大厅和快速匹配。
reason-private_attempt = 这是别人的挑战对局，其他人不能加入或观战。
reason-one_attempt = 挑战只能按既定设置独自玩一次。
reason-owner_online = 这个座位的玩家还在线。
reason-nobody_to_agree = 房间里没有人能同意。等其他玩家回来再申请吧。
reason-claim_contested = 已经有人在申请这个座位了。
reason-not_agreed = 房间里的玩家没有同意。
reason-owner_back = 这个座位的玩家回来了。
reason-seat_given_up = 这个座位已经让出了。
reason-asked_elsewhere = 你已在其他窗口重新申请。

reason-wrong_seed = 随机种子与承诺值不符。
reason-commitment_changed = 承诺值在游戏过程中变了。
reason-wrong_card = 发在第 { $cell } 格的牌与随机种子不符。
reason-wrong_opening = 开局的方块与随机种子不符。
reason-wrong_tile = 本局第 { $number } 个方块与随机种子不符。

reason-unsupported_protocol = 此服务器适用于其他版本的 Flipshift。
reason-no_such_room = 此服务器上没有房间 { $room }。请核对代码；房间也可能已过期。
reason-storage = 服务器暂时无法使用存储。数据没有丢失，请重试。
reason-room_moving = 房间正在迁往另一台服务器。数据没有丢失，请重试。
reason-no_free_code = 没有找到可用的房间代码，请重试。
reason-too_many_rooms = 此服务器的房间数已达上限，请稍后再试。
reason-too_many_messages = 慢一点：每秒最多 { $most } 条消息。
reason-quota_spent = { $quota ->
    [players] 来自你的网络地址的新玩家太多了，请一分钟后再试。
    [rooms] 你的网络地址新建的房间太多了，请一分钟后再试。
    [codes] 你的网络地址输错房间代码或密钥的次数太多了，请一分钟后再试。
    [records] 你的网络地址请求记录的次数太多了，请一分钟后再试。
    [files] 你的网络地址上传的牌组文件太多了，请一分钟后再试。
   *[games] 你的网络地址新开的对局太多了，请一分钟后再试。
  }
reason-nobody_waiting = 没有人在等这个游戏。
reason-searching = 你正在快速匹配，请先取消。
reason-not_searching = 你没有在等待匹配。
reason-searching_elsewhere = 你已改在其他窗口匹配。
reason-server_too_old = 此服务器的 Flipshift 版本太旧。请让管理员更新。
reason-key_needed = 在此服务器上创建房间、牌组或挑战需要密钥，请向管理员索取。
reason-wrong_key = 这不是此服务器的密钥。
reason-unknown_token = 此服务器还不认识你。请回到首页再试一次。
reason-guest_starts_no_game = 这是别人的电脑，只有主人才能开局。请对方发个邀请吧。
reason-guest_makes_no_deck = 这是别人的电脑，只有主人才能创建牌组。
reason-no_such_game = 此服务器上没有这个编号的已结束对局，请核对链接。
reason-game_sealed = 这一局所属的挑战还在进行，挑战结束后才能回放。
reason-too_many_steps = 这一局超过了 { $most } 步，太长了，无法回放。
reason-record_too_long = 这一局太长，无法在这里回放。对局记录见 /api/games/{ $game }。
reason-records_busy = 服务器正在发送的长记录太多，内存已满。请一分钟后再试。
reason-record_unreadable = 服务器无法回放这一局，原因见服务器日志。
reason-no_such_challenge = 此服务器上没有这个代码的挑战。请核对链接；挑战也可能已过期。
reason-not_challenge_owner = 只有挑战的发起人才能这样做。
reason-challenge_closed = 这场挑战已结束。
reason-not_that_date = 现在没有任何地方是这个日期。请检查此设备的时钟。
reason-challenge_full = 这场挑战已满员，最多 { $most } 人参加。
reason-no_such_entrant = 这场挑战没有这个编号的参赛者。
reason-attempt_gone = 你已经挑战过了，对应的房间也已过期。你的成绩在排行榜里。
reason-decks_off = 此服务器已关闭牌组功能。
reason-decks_busy = 服务器正在传输的牌组太多，内存已满。请一分钟后再试。
reason-share_used = 你或你所在的网络已达到此服务器的同时使用上限。请一分钟后再试。
reason-upload_too_slow = 上传中断或速度太慢。请在网络较好时重试。
reason-no_such_deck = 此服务器上没有这个牌组。它可能已被删除，请核对链接。
reason-not_deck_owner = 只有牌组的主人才能修改或删除它。
reason-too_many_decks = 你已有 { $count } 个牌组，达到了此服务器的每人上限。请先删除一个。
reason-deck_space_used_up = 此服务器的 { $most } MiB 牌组空间已用完，请告知管理员。
reason-player_deck_space = 此服务器为每位玩家最多保存 { $most } MiB 的牌组。请先删除一个。
reason-address_deck_space = 此服务器为同一网络最多保存 { $most } MiB 的牌组。请删除一个，或告知管理员。
reason-deck_changed = 开始这次修改后，此牌组已在别处保存过。

reason-in_file = { $file }：{ $cause }
reason-left_out = 已跳过 { $file }。{ $cause }
reason-no_pairs = 里面一对牌也没有。{ $cause }
reason-add_something = 请添加一些词语或图片。
reason-more_notes = 另有 { $count } 条提示未显示。
reason-file_unreadable = 服务器无法读取这个文件，原因见服务器日志。
reason-file_empty = 文件是空的。
reason-file_heic = 这是 HEIC 照片。请用 Safari 添加（会自动转换），或先另存为 JPEG。把 iPhone 的相机格式设为“兼容性最佳”，就能直接拍出 JPEG。
reason-file_document = 这是文档、旧格式的工作簿或带密码的工作簿。请去掉密码并另存为 .xlsx 或 .ods，或复制词语后粘贴。
reason-file_anki_package = 这是 Anki 牌组包。请在 Anki 中导出为“纯文本格式的笔记”。
reason-file_other_archive = 这是 ZIP 文件，但不是 H5P Memory Game。请先解压，再添加里面的文件。
reason-file_other_h5p = 这是 { $kind } 类型的 H5P 文件，目前只能读取 Memory Game 类型。
reason-file_unknown = 这不是 JPEG、PNG、WebP 或 GIF 图片，也不是纯文本列表、工作簿、H5P Memory Game 或导出的牌组。
reason-file_other_picture = 这是 { $format } 格式的图片，无法读取。请先另存为 JPEG 或 PNG。
reason-picture_damaged = 图片已损坏，或格式无法读取（{ $detail }）。
reason-archive_damaged = 压缩包已损坏（{ $detail }）。
reason-export_damaged = 无法读取牌组文件（{ $detail }）。
reason-not_utf8 = 第 { $line } 行不是 UTF-8 文本。请直接添加工作簿（.xlsx 或 .ods），或把列表另存为 CSV UTF-8，或复制单元格后粘贴。
reason-no_such_column = 没有第 { $column } 列：列表只有 { $count } 列。
reason-no_such_sheet = 没有第 { $sheet } 个工作表：工作簿只有 { $count } 个。
reason-too_many_pixels = 图片为 { $width } × { $height } 像素，上限是 5000 万像素。请先缩小。
reason-too_much_memory = 读取它需要超过 { $most } MiB 内存。请先缩小。
reason-too_many_pixels_together = 其中的图片合计超过 { $most } 百万像素。请先缩小。
reason-unpacks_too_large = 解压后超过 { $most } MiB。
reason-too_many_entries = 里面的文件超过了 { $most } 个。
reason-file_too_large = 文件超过了此类文件 { $most } MiB 的上限。
reason-too_many_rows = 行数或条目数远超每个牌组 1000 对的上限。请拆成几个牌组。
reason-too_many_pairs = 这样共有 { $count } 对，而每个牌组最多 1000 对。请拆成几个牌组。
reason-too_many_picture_pairs = 这样共有 { $count } 对带图片的牌，而每个牌组最多 100 对。请拆成几个牌组。
reason-pair_bad_picture = 第 { $number } 对的图片有问题，已跳过。{ $cause }
reason-pair_empty_side = 第 { $number } 对有一边是空的，已跳过。
reason-pair_too_long = 第 { $number } 对有一边超过 500 个字符，已跳过。
reason-card_without_picture = 第 { $number } 张牌没有图片，已跳过。
reason-sounds_left_out = 卡牌的声音没有导入。
reason-media_left_out = 列表中的图片和声音没有导入。
reason-row_title = 第 { $number } 行（“{ $text }”）被视为标题，已跳过。
reason-row_header = 第 { $number } 行（“{ $text }”）被视为表头，已跳过。
reason-row_maybe_header = 第 { $number } 行（“{ $text }”）已保留为一对，但它可能是表头。
reason-row_maybe_pair = 第 { $number } 行（“{ $text }”）看起来像表头，但也可能是一对。
reason-row_open_quote = 第 { $number } 行（“{ $text }”）的引号不成对，已跳过。
reason-row_empty = 第 { $number } 行（“{ $text }”）的所选列是空的，已跳过。
reason-row_too_long = 第 { $number } 行（“{ $text }”）有一边超过 500 个字符，已跳过。
reason-row_lacks_column = 第 { $number } 行（“{ $text }”）的第 { $column } 列是空的，已跳过。
reason-which_columns = 这些列中任意两列都可以做成卡牌：{ $columns }。
reason-which_reading = 这个列表有不止一种读法。
reason-which_sheet = 工作簿有多个工作表，已读取“{ $sheet }”。
reason-columns_unused = 这些列不会单独做成卡牌：{ $columns }。
reason-row_split_once = 第 { $number } 行（“{ $text }”）有不止一个{ $separator }，第一个之后的内容都算作第二张牌。
reason-row_extra_separator = 第 { $number } 行（“{ $text }”）比其他行多一个{ $separator }，已跳过。
reason-which_separator = 已按{ $used }分隔，也可以改按{ $other }分隔。
reason-separator = { $name ->
    [tab] 制表符
    [semicolon] 分号
    [comma] 逗号
    [bar] 竖线
    [equals] 等号
    [dash] 短横线
    [colon] 冒号
    [mixed] 各行不同的符号
    [other] 分隔符
   *[none] 无
  }

reason-relay_unreachable = 无法连接中继 { $relay }：{ $detail }。
reason-relay_not_found = 找不到中继 { $relay }。这台电脑可能没有联网。
reason-relay_slow = 中继 { $relay } 响应超时。
reason-relay_garbled = 中继 { $relay } 的 SSH 通信异常：{ $detail }。
reason-relay_lost = 与中继 { $relay } 的连接已断开。
reason-relay_wrong_key = 中继 { $relay } 出示的密钥不对，可能有人冒充。应为 { $expected }，实际为 { $key }。
reason-relay_unknown_key = 中继 { $relay } 出示了密钥 { $key }。如果这确实是它的密钥，请用 --relay-key 指定。
reason-relay_login_refused = 中继 { $relay } 拒绝了 { $user } 的登录。请把“{ $key }”加入它的授权密钥。
reason-relay_port_refused = 中继 { $relay } 拒绝转发端口 { $port }。端口可能已被占用，或密钥“{ $key }”没有权限。
reason-relay_no_address = 中继 { $relay } 没有提供可用的地址。如果你知道地址，请用 --public-url 指定。
reason-relay_odd_address = 中继 { $relay } 没有提供可用的地址，只回复了“{ $detail }”。如果你知道地址，请用 --public-url 指定。
reason-relay_leads_elsewhere = 中继 { $relay } 已连接，但 { $url } 没有指向这里：{ $detail }。
reason-relay_key_file = 无法使用中继的密钥文件 { $file }：{ $detail }。
reason-no_router = 这台电脑所在的网络没有路由器。
reason-router_silent = 路由器没有响应 UPnP、NAT-PMP 或 PCP。这些功能可能在路由器设置中被关闭了。
reason-router_refused = 路由器拒绝开放端口：{ $detail }。
reason-router_not_public = 路由器没有公网地址，无法从互联网访问它的端口。可以改用中继。
reason-router_private_address = 路由器没有公网地址（当前为 { $address }），无法从互联网访问它的端口。可以改用中继。
reason-router_moved = 路由器的公网地址变了，链接也随之改变。
reason-cannot_listen_for_router = 这台电脑无法监听来自路由器的连接：{ $detail }。

face-fox = 狐狸
face-turtle = 乌龟
face-butterfly = 蝴蝶
face-octopus = 章鱼
face-owl = 猫头鹰
face-elephant = 大象
face-bee = 蜜蜂
face-whale = 鲸鱼
face-giraffe = 长颈鹿
face-frog = 青蛙
face-crab = 螃蟹
face-penguin = 企鹅
face-snail = 蜗牛
face-lion = 狮子
face-flamingo = 火烈鸟
face-fish = 小鱼
face-hedgehog = 刺猬
face-panda = 熊猫
face-snake = 蛇
face-rooster = 公鸡
face-camel = 骆驼
face-ladybird = 瓢虫
face-unicorn = 独角兽
face-crocodile = 鳄鱼
face-rabbit = 兔子
face-parrot = 鹦鹉
face-bat = 蝙蝠
face-pig = 小猪
face-dinosaur = 恐龙
face-dolphin = 海豚
face-zebra = 斑马
face-peacock = 孔雀
face-monkey = 猴子
face-lobster = 龙虾
face-sheep = 绵羊
face-duck = 鸭子
face-cat = 小猫
face-kangaroo = 袋鼠
face-caterpillar = 毛毛虫
face-shark = 鲨鱼
face-cow = 奶牛
face-sloth = 树懒
face-swan = 天鹅
face-horse = 小马
face-dog = 小狗
face-squid = 鱿鱼
face-skunk = 臭鼬
face-koala = 考拉
face-squirrel = 松鼠
face-rhino = 犀牛
face-apple = 苹果
face-banana = 香蕉
face-grapes = 葡萄
face-pizza = 披萨
face-carrot = 胡萝卜
face-doughnut = 甜甜圈
face-broccoli = 西兰花
face-ice-cream = 冰淇淋
face-watermelon = 西瓜
face-pretzel = 面包结
face-pineapple = 菠萝
face-burger = 汉堡包
face-cherries = 樱桃
face-cheese = 奶酪
face-avocado = 牛油果
face-cupcake = 纸杯蛋糕
face-corn = 玉米
face-sushi = 寿司
face-strawberry = 草莓
face-croissant = 牛角包
face-aubergine = 茄子
face-popcorn = 爆米花
face-kiwi = 猕猴桃
face-taco = 卷饼
face-lollipop = 棒棒糖
face-mushroom = 蘑菇
face-lemon = 柠檬
face-fried-egg = 煎蛋
face-chilli = 辣椒
face-cake = 蛋糕
face-coconut = 椰子
face-fries = 薯条
face-pear = 梨
face-chocolate = 巧克力
face-baguette = 长棍面包
face-coffee = 咖啡
face-shrimp = 大虾
face-pancakes = 松饼
face-peanuts = 花生
face-sweet = 糖果
face-noodles = 面条
face-hot-dog = 热狗
face-honey = 蜂蜜
face-cucumber = 黄瓜
face-cookie = 饼干
face-juice = 果汁
face-drumstick = 鸡腿
face-onion = 洋葱
face-rice-ball = 饭团
face-bacon = 培根
face-rocket = 火箭
face-guitar = 吉他
face-football = 足球
face-rainbow = 彩虹
face-key = 钥匙
face-sailing-boat = 帆船
face-balloon = 气球
face-crown = 王冠
face-bicycle = 自行车
face-cactus = 仙人掌
face-alarm-clock = 闹钟
face-present = 礼物
face-helicopter = 直升机
face-diamond = 钻石
face-sunflower = 向日葵
face-drum = 小鼓
face-anchor = 船锚
face-castle = 城堡
face-light-bulb = 灯泡
face-train = 火车
face-palette = 调色盘
face-umbrella = 雨伞
face-teddy-bear = 玩具熊
face-telescope = 望远镜
face-tractor = 拖拉机
face-star = 星星
face-trumpet = 小号
face-magnet = 磁铁
face-tent = 帐篷
face-camera = 照相机
face-kite = 风筝
face-bell = 铃铛
face-fire-engine = 消防车
face-moon = 月亮
face-die = 骰子
face-scissors = 剪刀
face-volcano = 火山
face-glasses = 眼镜
face-flying-saucer = 飞碟
face-clover = 四叶草
face-top-hat = 礼帽
face-pencil = 铅笔
face-big-wheel = 摩天轮
face-puzzle-piece = 拼图
face-fire = 火焰
face-aeroplane = 飞机
face-hourglass = 沙漏
face-palm-tree = 椰子树
face-hammer = 锤子
face-robot = 机器人
reason-borrowed = 这是借用的设备，不能执行此操作。请使用你自己的设备。
reason-no_pair_request = 没有设备在等待答复。
reason-too_many_devices = 每位玩家最多可有 { $most } 台设备。请先移除一台。
reason-signed_out = 此设备已不能在这里以该玩家的身份游戏。
reason-secret_mistyped = 应为 { $length } 位字母和数字。请再检查一遍。
reason-pair_refused = 代码有误、已用过或已过期，或者另一台设备拒绝了。请在那台设备上获取新代码。
reason-wrong_recovery_key = 此服务器不认识这个恢复密钥。请检查密钥和服务器地址。
reason-no_such_device = 该设备已被移除。
reason-no_such_friend = 无法从这里联系到该玩家。请改为发送链接。
