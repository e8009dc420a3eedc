//! All that `flipshift-protocol` exported at its first release.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use flipshift_protocol::{
    Best, Board, CardRules, CellIndex, ChatLine, ChatLineError, ClientMessage, Commitment, DEFAULT_PORT,
    DealCheck, DealMismatch, Direction, EndReason, ErrorCode, Event, Expects, Face, Features, GameId,
    GameSummary, Grid, HexError, History, Invitation, InvitationError, LeftReason, Level, ListedRoom,
    LobbyPage, MAX_CHAT_CHARACTERS, MAX_MESSAGE_BYTES, MAX_RECORD_BYTES, Merge, MissedPair, Move, Name,
    NameError, NewTile, OfflineSeat, OutOfStep, PROTOCOL, Phase, Piece, PlayerResult, PlayerReview, Points,
    Reach, Reaction, Record, Refusal, ReplayLink, ReplayLinkError, RevealedSeed, Review, Rival, RoomCode,
    RoomCodeError, RoomOptions, Rules, Seat, SeatIndex, Seed, ServerMessage, ServerUrl, ServerUrlError,
    Settings, Setup, SetupError, Slide, Snapshot, Step, TileRules, Token, Welcome,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn board() {
    implements!(Board: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    let _: fn(Grid) -> Board = Board::empty;
    let _: fn(&Board) -> Grid = Board::grid;
    let _: fn(&Board) -> &[Option<Piece>] = Board::cells;
    let _: fn(&mut Board) -> &mut [Option<Piece>] = Board::cells_mut;
    let _: fn(&Board, CellIndex) -> Option<Piece> = Board::piece;
    fn pieces(it: &Board) -> impl Iterator<Item = (CellIndex, Piece)> {
        Board::pieces(it)
    }
    let _: fn(&Board, Direction) -> Slide = Board::preview;
}

fn piece() {
    implements!(Piece: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    let _: fn(Face) -> Piece = Piece::FaceUp;
    let _: fn(Points) -> Piece = Piece::Tile;
    let _ = [Piece::FaceDown];
}

fn chat_line() {
    implements!(ChatLine: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned + FromStr<Err = ChatLineError> + TryFrom<String, Error = ChatLineError>);
    implements!(String: From<ChatLine>);
}

fn chat_line_error() {
    implements!(ChatLineError: Send + Sync + Copy + Eq + Error);
    numbered!(ChatLineError: Blank, TooLong, Control);
}

fn reaction() {
    implements!(Reaction: Send + Sync + Copy + Debug + Eq + Hash + Serialize + DeserializeOwned);
    numbered!(Reaction: ThumbsUp, Laugh, Wow, Sad, Clap, Thinking, Unknown);
    let _: [Reaction; 6] = Reaction::ALL;
}

fn client_message() {
    implements!(ClientMessage: Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    made_of!(ClientMessage = ClientMessage::Hello { protocol: u64, name: String, token: Option<Token> });
    let _: fn(Setup) -> ClientMessage = ClientMessage::Create;
    made_of!(ClientMessage = ClientMessage::Join { room: String, watch: Option<bool> });
    made_of!(ClientMessage = ClientMessage::Flip { cell: CellIndex, ply: Option<u64> });
    made_of!(ClientMessage = ClientMessage::Shift { dir: Direction, ply: Option<u64> });
    let _: fn(Setup) -> ClientMessage = ClientMessage::Configure;
    let _: fn(RoomOptions) -> ClientMessage = ClientMessage::Options;
    made_of!(ClientMessage = ClientMessage::AddBot { level: Level });
    made_of!(ClientMessage = ClientMessage::StandIn { seat: SeatIndex, level: Level });
    made_of!(ClientMessage = ClientMessage::Remove { seat: SeatIndex });
    made_of!(ClientMessage = ClientMessage::Claim { room: String, seat: SeatIndex });
    made_of!(ClientMessage = ClientMessage::AnswerClaim { seat: SeatIndex, accept: bool });
    made_of!(ClientMessage = ClientMessage::Chat { text: String });
    made_of!(ClientMessage = ClientMessage::React { reaction: Reaction });
    made_of!(ClientMessage = ClientMessage::Lobby { page: usize });
    made_of!(ClientMessage = ClientMessage::QuickMatch { mode: String });
    made_of!(ClientMessage = ClientMessage::History { page: usize });
    made_of!(ClientMessage = ClientMessage::Record { id: GameId });
    let _ = [
        ClientMessage::Start,
        ClientMessage::CancelMatch,
        ClientMessage::Sync,
        ClientMessage::Rematch,
        ClientMessage::Resign,
        ClientMessage::Leave,
        ClientMessage::Ping,
    ];
    let _: fn(&str) -> Result<ClientMessage, Refusal> = ClientMessage::parse;
    let _: fn(&ClientMessage) -> String = ClientMessage::to_json;
}

fn deal_check() {
    implements!(DealCheck: Send + Sync + Clone + Debug + Default);
    let _: fn(&Record) -> DealCheck = DealCheck::of;
    let _: fn(&mut DealCheck, &Snapshot) = DealCheck::see_snapshot;
    let _: fn(&mut DealCheck, &Event) = DealCheck::see_event;
    let _: fn(&DealCheck) -> Option<Result<usize, DealMismatch>> = DealCheck::verdict;
}

fn deal_mismatch() {
    implements!(DealMismatch: Send + Sync + Copy + Eq + Error);
    made_of!(DealMismatch = DealMismatch::Card { cell: CellIndex });
    made_of!(DealMismatch = DealMismatch::Tile { number: u64 });
    let _ = [DealMismatch::Commitment, DealMismatch::CommitmentChanged, DealMismatch::OpeningTiles];
}

fn end_reason() {
    implements!(EndReason: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    numbered!(EndReason: Cleared, Locked, Resigned, Unknown);
}

fn event() {
    implements!(Event: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Event = Event::Flipped { seat: SeatIndex, cell: CellIndex, face: Face });
    made_of!(Event = Event::Matched { seat: SeatIndex, cells: [CellIndex; 2] });
    made_of!(Event = Event::Missed { seat: SeatIndex, cells: [CellIndex; 2] });
    made_of!(Event = Event::Shifted { seat: SeatIndex, dir: Direction, moves: Vec<Move>, merges: Vec<Merge> });
    made_of!(Event = Event::Spawned { cell: CellIndex, points: Points });
    made_of!(Event = Event::Scored { seat: SeatIndex, score: Points });
    made_of!(Event = Event::Reached { seat: SeatIndex, points: Points });
    made_of!(Event = Event::Presence { seat: SeatIndex, online: bool });
    made_of!(Event = Event::Absent { seat: SeatIndex });
    made_of!(Event = Event::Claim { seat: SeatIndex, name: Option<String> });
    made_of!(Event = Event::StandIn { seat: SeatIndex, level: Option<Level> });
    made_of!(Event = Event::Watchers { count: usize });
    made_of!(Event = Event::Rematch { seat: SeatIndex });
    made_of!(Event = Event::TimedOut { seat: SeatIndex });
    made_of!(Event = Event::Resigned { seat: SeatIndex });
    made_of!(Event = Event::Turn { seat: SeatIndex, expects: Expects });
    made_of!(Event = Event::Finished { winners: Vec<SeatIndex>, reason: EndReason, duration_ms: u64 });
    made_of!(Event = Event::Revealed { game: GameId, seed: RevealedSeed });
    let _ = [Event::Unknown];
}

fn merge() {
    implements!(Merge: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Merge = Merge { cell: CellIndex, points: Points });
}

fn direction() {
    implements!(Direction: Send + Sync + Copy + Debug + Eq + Hash + Serialize + DeserializeOwned);
    numbered!(Direction: Left, Right, Up, Down);
    let _ = |(Direction::Left | Direction::Right | Direction::Up | Direction::Down): Direction| ();
    let _: [Direction; 4] = Direction::ALL;
}

fn grid() {
    implements!(Grid: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Grid = Grid { cols: u8, rows: u8 });
    let _: fn(u8) -> Grid = Grid::square;
    let _: fn(u8) -> Grid = Grid::for_pairs;
    let _: fn(Grid) -> usize = Grid::cell_count;
    fn slide<T>(it: Grid, cells: &[Option<T>], dir: Direction, merges: impl Fn(&T, &T) -> bool) -> Slide {
        Grid::slide(it, cells, dir, merges)
    }
}

fn a_move() {
    implements!(Move: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Move = Move { from: CellIndex, to: CellIndex });
}

fn slide() {
    implements!(Slide: Send + Sync + Clone + Debug + Default + Eq);
    has_fields!(Slide { moves: Vec<Move>, merged: Vec<CellIndex> });
}

fn commitment() {
    implements!(Commitment: Send + Sync + Copy + Hash + Ord + Serialize + DeserializeOwned + FromStr<Err = HexError> + TryFrom<String, Error = HexError> + Display + Debug);
    let _: fn([u8; 32]) -> Commitment = Commitment;
    implements!(String: From<Commitment>);
}

fn game_id() {
    implements!(GameId: Send + Sync + Copy + Hash + Ord + Serialize + DeserializeOwned + FromStr<Err = HexError> + TryFrom<String, Error = HexError> + Display + Debug);
    let _: fn([u8; 16]) -> GameId = GameId;
    implements!(String: From<GameId>);
}

fn hex_error() {
    implements!(HexError: Send + Sync + Copy + Eq + Error);
}

fn revealed_seed() {
    implements!(RevealedSeed: Send + Sync + Copy + Hash + Ord + Serialize + DeserializeOwned + FromStr<Err = HexError> + TryFrom<String, Error = HexError> + Display + Debug);
    let _: fn([u8; 32]) -> RevealedSeed = RevealedSeed;
    implements!(String: From<RevealedSeed>);
    implements!(Seed: From<RevealedSeed>);
}

fn best() {
    implements!(Best: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Best = Best { game: Settings, id: GameId, score: Points, turns: u64, duration_ms: u64 });
}

fn game_summary() {
    implements!(GameSummary: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(GameSummary = GameSummary { id: GameId, game: Settings, ended_at: u64, players: Vec<PlayerResult>, you: SeatIndex, winners: Vec<SeatIndex>, turns: u64, duration_ms: u64 });
}

fn history() {
    implements!(History: Send + Sync + Clone + Debug + Default + Eq + Serialize + DeserializeOwned);
    made_of!(History = History { page: usize, pages: usize, games: Vec<GameSummary>, rivals: Vec<Rival>, bests: Vec<Best> });
}

fn player_result() {
    implements!(PlayerResult: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(PlayerResult = PlayerResult { seat: SeatIndex, name: String, score: Points, bot: Option<Level> });
}

fn rival() {
    implements!(Rival: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Rival = Rival { name: String, won: u32, lost: u32, tied: u32 });
}

fn invitation() {
    implements!(Invitation: Send + Sync + Clone + Debug + Eq + FromStr<Err = InvitationError>);
    made_of!(Invitation = Invitation { server: Option<ServerUrl>, room: RoomCode });
}

fn invitation_error() {
    implements!(InvitationError: Send + Sync + Clone + Eq + Error + From<RoomCodeError> + From<ServerUrlError>);
    let _: fn(RoomCodeError) -> InvitationError = InvitationError::Code;
    let _: fn(ServerUrlError) -> InvitationError = InvitationError::Server;
    let _ = [InvitationError::Missing, InvitationError::NoRoom];
}

fn replay_link() {
    implements!(ReplayLink: Send + Sync + Clone + Debug + Eq + FromStr<Err = ReplayLinkError>);
    made_of!(ReplayLink = ReplayLink { server: ServerUrl, game: GameId });
}

fn replay_link_error() {
    implements!(ReplayLinkError: Send + Sync + Copy + Eq + Error);
}

fn level() {
    implements!(Level: Send + Sync + Copy + Debug + Eq + Hash + Serialize + DeserializeOwned);
    numbered!(Level: Easy, Medium, Hard, Expert, Unknown);
    let _: [Level; 4] = Level::ALL;
    let _: fn(Level) -> &'static str = Level::title;
}

fn listed_room() {
    implements!(ListedRoom: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(
        ListedRoom = ListedRoom {
            room: RoomCode,
            host: String,
            game: Settings,
            players: usize,
            seats: usize,
            phase: Phase,
            watching: bool
        }
    );
}

fn lobby_page() {
    implements!(LobbyPage: Send + Sync + Clone + Debug + Default + Eq + Serialize + DeserializeOwned);
    made_of!(LobbyPage = LobbyPage { page: usize, pages: usize, rooms: Vec<ListedRoom> });
}

fn name() {
    implements!(Name: Send + Sync + Clone + Debug + Eq + FromStr<Err = NameError> + Display);
    let _: usize = Name::MAX_CHARACTERS;
    let _: fn(&Name) -> &str = Name::as_str;
    implements!(String: From<Name>);
}

fn name_error() {
    implements!(NameError: Send + Sync + Copy + Eq + Error);
    numbered!(NameError: Blank, TooLong, Control);
}

fn record() {
    implements!(Record: Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    made_of!(Record = Record { id: GameId, rules_version: u32, commitment: Commitment, seed: RevealedSeed, ended_at: u64, players: Vec<PlayerResult>, winners: Vec<SeatIndex>, opening: Snapshot, steps: Vec<Step> });
}

fn step() {
    implements!(Step: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(Step = Step { at_ms: u64, events: Vec<Event> });
}

fn out_of_step() {
    implements!(OutOfStep: Send + Sync + Copy + Eq + Error);
    let _: OutOfStep = OutOfStep;
}

fn error_code() {
    implements!(ErrorCode: Send + Sync + Copy + Debug + Eq + Hash + Serialize + DeserializeOwned);
    numbered!(ErrorCode: BadMessage, UnsupportedProtocol, BadName, BadSettings, NoSuchRoom, RoomFull, NotHost, NotPlaying, Stale, NotYourTurn, IllegalMove, NotAllowed, ClaimRefused, ChatRefused, KeyNeeded, NoSuchGame, TooLarge, RateLimited, Replaced, Unavailable, Unknown);
}

fn offline_seat() {
    implements!(OfflineSeat: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    made_of!(OfflineSeat = OfflineSeat { seat: SeatIndex, name: String });
}

fn refusal() {
    implements!(Refusal: Send + Sync + Clone + Eq + Serialize + DeserializeOwned + Error);
    has_fields!(Refusal { code: ErrorCode, message: String, offline: Vec<OfflineSeat>, can_watch: bool });
    fn new(code: ErrorCode, message: impl Into<String>) -> Refusal {
        Refusal::new(code, message)
    }
}

fn missed_pair() {
    implements!(MissedPair: Send + Sync + Copy + Debug + Eq);
    made_of!(MissedPair = MissedPair { seat: SeatIndex, face: Face, turn: u64, step: usize });
}

fn player_review() {
    implements!(PlayerReview: Send + Sync + Copy + Debug + Default + Eq);
    made_of!(PlayerReview = PlayerReview { seat: SeatIndex, recalled: u32, chances: u32, lucky: u32 });
}

fn review() {
    implements!(Review: Send + Sync + Clone + Debug + Eq);
    made_of!(Review = Review { players: Vec<PlayerReview>, missed: Vec<MissedPair>, scores: Vec<Vec<Points>> });
    let _: fn(&Record) -> Option<Review> = Review::of;
}

fn room_code() {
    implements!(RoomCode: Send + Sync + Copy + Hash + Ord + Serialize + DeserializeOwned + FromStr<Err = RoomCodeError> + TryFrom<String, Error = RoomCodeError> + Display + Debug);
    let _: fn(u64) -> RoomCode = RoomCode::from_random;
    let _: fn(&RoomCode) -> &str = RoomCode::as_str;
    implements!(String: From<RoomCode>);
}

fn room_code_error() {
    implements!(RoomCodeError: Send + Sync + Copy + Eq + Error);
    let _: fn(char) -> RoomCodeError = RoomCodeError::Character;
    let _ = [RoomCodeError::Length];
    implements!(InvitationError: From<RoomCodeError>);
}

fn new_tile() {
    implements!(NewTile: Send + Sync + Copy + Debug + Eq);
    made_of!(NewTile = NewTile { place: usize, points: Points });
}

fn seed() {
    implements!(Seed: Send + Sync + Clone + Eq + From<RevealedSeed> + Debug);
    let _: fn([u8; 32]) -> Seed = Seed::new;
    let _: fn(&Seed) -> &[u8; 32] = Seed::expose;
    let _: fn(&Seed) -> Commitment = Seed::commitment;
    let _: fn(&Seed) -> RevealedSeed = Seed::reveal;
    let _: fn(&Seed, u8) -> Vec<Face> = Seed::deal;
    let _: fn(&Seed, u64, usize) -> Option<NewTile> = Seed::tile;
}

fn features() {
    implements!(Features: Send + Sync + Copy + Debug + Default + Eq + Serialize + DeserializeOwned);
    made_of!(Features = Features { lobby: bool, chat: bool, create_key: bool });
}

fn left_reason() {
    implements!(LeftReason: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    numbered!(LeftReason: Removed, Unknown);
}

fn server_message() {
    implements!(ServerMessage: Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    let _: fn(Welcome) -> ServerMessage = ServerMessage::Welcome;
    let _: fn(Box<Snapshot>) -> ServerMessage = ServerMessage::Snapshot;
    made_of!(ServerMessage = ServerMessage::Events { seq: u64, events: Vec<Event> });
    let _: fn(Refusal) -> ServerMessage = ServerMessage::Error;
    made_of!(ServerMessage = ServerMessage::Left { reason: Option<LeftReason> });
    made_of!(ServerMessage = ServerMessage::Claiming { room: RoomCode, seat: SeatIndex });
    made_of!(ServerMessage = ServerMessage::Chat { seat: Option<SeatIndex>, name: String, text: String });
    made_of!(ServerMessage = ServerMessage::Reaction { seat: Option<SeatIndex>, name: String, reaction: Reaction });
    let _: fn(LobbyPage) -> ServerMessage = ServerMessage::Lobby;
    let _: fn(History) -> ServerMessage = ServerMessage::History;
    let _: fn(Box<Record>) -> ServerMessage = ServerMessage::Record;
    let _ = [ServerMessage::Searching, ServerMessage::Pong, ServerMessage::Unknown];
    let _: fn(&str) -> serde_json::Result<ServerMessage> = ServerMessage::parse;
    let _: fn(&ServerMessage) -> String = ServerMessage::to_json;
}

fn welcome() {
    implements!(Welcome: Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    has_fields!(Welcome { protocol: u64, token: Token, name: String, public_url: Option<ServerUrl>, features: Features, ping_after_ms: Option<u32> });
    let _: fn(Token, String, Option<ServerUrl>) -> Welcome = Welcome::new;
}

fn reach() {
    implements!(Reach: Send + Sync + Copy + Debug + Ord);
    numbered!(Reach: ThisComputer, ThisNetwork, Anyone);
    let _ = |(Reach::ThisComputer | Reach::ThisNetwork | Reach::Anyone): Reach| ();
}

fn server_url() {
    implements!(ServerUrl: Send + Sync + Clone + Hash + Ord + Serialize + DeserializeOwned + FromStr<Err = ServerUrlError> + From<SocketAddr> + TryFrom<String, Error = ServerUrlError> + Display + Debug);
    let _: fn(&ServerUrl) -> String = ServerUrl::socket;
    let _: fn(&ServerUrl, RoomCode) -> String = ServerUrl::invitation;
    let _: fn(&ServerUrl, GameId) -> String = ServerUrl::replay;
    let _: fn(&ServerUrl) -> Reach = ServerUrl::reach;
    let _: fn(&ServerUrl) -> &str = ServerUrl::as_str;
    implements!(String: From<ServerUrl>);
}

fn server_url_error() {
    implements!(ServerUrlError: Send + Sync + Clone + Eq + Error);
    let _: fn(String) -> ServerUrlError = ServerUrlError::Malformed;
    let _: fn(String) -> ServerUrlError = ServerUrlError::Scheme;
    implements!(InvitationError: From<ServerUrlError>);
}

fn card_rules() {
    implements!(CardRules: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned + Default);
    has_fields!(CardRules { pairs: u8, reveal_ms: u16, again_on_match: bool });
    let _: RangeInclusive<u8> = CardRules::PAIRS;
    let _: RangeInclusive<u16> = CardRules::REVEAL_MS;
}

fn rules() {
    implements!(Rules: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    let _: fn(CardRules) -> Rules = Rules::Memory;
    let _: fn(CardRules) -> Rules = Rules::Shift;
    let _: fn(TileRules) -> Rules = Rules::Twenty48;
    let _ = [Rules::Unknown];
    let _: fn(&Rules) -> &'static str = Rules::mode;
    let _: fn(&Rules) -> &'static str = Rules::title;
    let _: fn(&Rules) -> RangeInclusive<usize> = Rules::seats;
}

fn settings() {
    implements!(Settings: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    has_fields!(Settings { rules: Rules, turn_seconds: Option<u16> });
    let _: RangeInclusive<u16> = Settings::TURN_SECONDS;
    let _: fn(Rules) -> Settings = Settings::new;
}

fn tile_rules() {
    implements!(TileRules: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned + Default);
    has_fields!(TileRules { size: u8, again_on_merge: bool, start: Option<Vec<Points>> });
    let _: RangeInclusive<u8> = TileRules::SIZE;
    let _: u64 = TileRules::OPENING_TILES;
    let _: RangeInclusive<Points> = TileRules::START_POINTS;
}

fn setup() {
    implements!(Setup: Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    let _: fn(&Settings, usize) -> Setup = Setup::new;
    let _: fn(&str) -> Setup = Setup::for_mode;
    let _: fn(Setup, String) -> Setup = Setup::with_key;
    let _: fn(&Setup) -> Option<&str> = Setup::key;
    let _: fn(&Setup) -> Result<(Settings, usize), SetupError> = Setup::check;
}

fn setup_error() {
    implements!(SetupError: Send + Sync + Clone + Eq + Error);
}

fn expects() {
    implements!(Expects: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    numbered!(Expects: Flip, Shift, Unknown);
}

fn phase() {
    implements!(Phase: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned);
    numbered!(Phase: Waiting, Playing, Finished);
    let _ = |(Phase::Waiting | Phase::Playing | Phase::Finished): Phase| ();
}

fn room_options() {
    implements!(RoomOptions: Send + Sync + Copy + Debug + Eq + Serialize + DeserializeOwned + Default);
    made_of!(RoomOptions = RoomOptions { chat: bool, watching: bool, listed: bool });
}

fn seat() {
    implements!(Seat: Send + Sync + Clone + Debug + Eq + Serialize + DeserializeOwned);
    has_fields!(Seat { name: String, online: bool, score: Points, wins: u32, won: Vec<Face>, resigned: bool, rematch: bool, absent: bool, claim: Option<String>, bot: Option<Level>, stand_in: Option<Level> });
    let _: fn(String) -> Seat = Seat::new;
}

fn snapshot() {
    implements!(Snapshot: Send + Sync + Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    has_fields!(Snapshot { room: RoomCode, seq: u64, phase: Phase, you: Option<SeatIndex>, host: SeatIndex, game: Settings, seats: Vec<Option<Seat>>, turn: Option<SeatIndex>, expects: Option<Expects>, ply: u64, winners: Option<Vec<SeatIndex>>, board: Option<Board>, round: u32, turns: u64, revealing: Option<SeatIndex>, time_left_ms: Option<u64>, reason: Option<EndReason>, duration_ms: Option<u64>, options: RoomOptions, watchers: usize, commitment: Option<Commitment>, game_id: Option<GameId>, seed: Option<RevealedSeed> });
    let _: fn(&mut Snapshot, u64, &[Event]) -> Result<(), OutOfStep> = Snapshot::apply;
    let _: fn(&mut Snapshot, &Event) -> Result<(), OutOfStep> = Snapshot::apply_event;
    let _: fn(RoomCode, Settings, usize) -> Snapshot = Snapshot::new;
    let _: fn(&Snapshot, SeatIndex) -> Option<&Seat> = Snapshot::seat;
    fn seated(it: &Snapshot) -> impl Iterator<Item = (SeatIndex, &Seat)> {
        Snapshot::seated(it)
    }
}

fn token() {
    implements!(Token: Send + Sync + Clone + Eq + Serialize + DeserializeOwned + Debug);
    fn new(secret: impl Into<String>) -> Token {
        Token::new(secret)
    }
    let _: fn(&Token) -> &str = Token::expose;
}

fn other_items() {
    let _: fn(CellIndex) -> usize = |it| it;
    let _: fn(Face) -> u8 = |it| it;
    let _: fn(Points) -> u64 = |it| it;
    let _: usize = MAX_CHAT_CHARACTERS;
    let _: fn(SeatIndex) -> usize = |it| it;
    let _: u64 = PROTOCOL;
    let _: u16 = DEFAULT_PORT;
    let _: usize = MAX_MESSAGE_BYTES;
    let _: usize = MAX_RECORD_BYTES;
}
