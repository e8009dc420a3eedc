//! Every reason why something is refused, left out or not working.

mod english;
mod reason;
#[cfg(test)]
mod tests;

use serde::{Serialize, Serializer};

pub use english::ENGLISH_REASONS;
pub use reason::Reason;

use crate::{CellIndex, DeckId, EntrantNumber, ErrorCode, GameId, HeldSeat, Refusal, RoomCode, Separator};

/// Declares [`Problem`] with its variants grouped by their [`ErrorCode`].
macro_rules! problems {
    ($($code:ident { $($(#[$attribute:meta])* $variant:ident $({ $($fields:tt)* })?,)* })*) => {
        /// Why something is refused, left out or not working.
        ///
        /// A variant's name in snake case is its key, and its fields are its values. Its `Display` is the message
        /// `reason-KEY` of `protocol/en.ftl`. A value whose name begins with `en-` is used in English, and not sent.
        ///
        /// ```
        /// use flipshift_protocol::{ErrorCode, Problem, Refusal};
        ///
        /// let refusal = Refusal::from(Problem::NotYourTurn { name: "Ada".into() });
        /// assert_eq!(refusal.code, ErrorCode::NotYourTurn);
        /// assert_eq!(refusal.message, "It is Ada's turn.");
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
        #[cfg_attr(test, derive(strum::EnumIter))]
        #[serde(tag = "reason", content = "values", rename_all = "snake_case")]
        pub enum Problem {
            $($($(#[$attribute])* $variant $({ $($fields)* })?,)*)*
            /// Names the file that `cause` is about, and has the code of `cause`.
            InFile { file: String, #[serde(serialize_with = "as_reason")] cause: Box<Problem> },
            /// Only a program's own mistake leads to this, so its text is not translated.
            #[cfg_attr(test, strum(disabled))]
            BadRequest {
                #[serde(skip)]
                code: ErrorCode,
                #[serde(skip)]
                text: String,
            },
            /// No seat is to be had. It has the key and the words of its `cause`.
            #[serde(skip)]
            #[cfg_attr(test, strum(disabled))]
            RoomFull { cause: Box<Problem>, offline: Vec<HeldSeat>, online: Vec<HeldSeat>, can_watch: bool },
            /// Another node of the cluster has already made the refusal.
            #[serde(skip)]
            #[cfg_attr(test, strum(disabled))]
            Relayed(Box<Refusal>),
        }

        impl Problem {
            /// The code of the `error` message that reports it.
            pub fn code(&self) -> ErrorCode {
                match self {
                    Self::InFile { cause, .. } => cause.code(),
                    $($(Self::$variant { .. })|* => ErrorCode::$code,)*
                    Self::BadRequest { code, .. } => *code,
                    Self::RoomFull { .. } => ErrorCode::RoomFull,
                    Self::Relayed(refusal) => refusal.code,
                }
            }
        }
    };
}

problems! {
    UnsupportedProtocol {
        UnsupportedProtocol { #[serde(rename = "en-spoken")] spoken: u64, #[serde(rename = "en-wanted")] wanted: i64 },
        ServerTooOld,
    }
    BadName {
        NameBlank,
        NameTooLong { most: usize, #[serde(rename = "en-bytes")] bytes: usize },
        NameControl,
    }
    BadSettings {
        /// `rule` is a sentence for programmers, which says what the setting may be.
        BadSetting { setting: &'static str, #[serde(rename = "en-rule")] rule: String },
        TitleTooLong { most: usize },
        DeckGone,
        DeckTooSmall { most: u8 },
        SidesAlike,
        DeckTooSmallToPractise,
        HomeworkDate { most: i64 },
        #[serde(rename = "decks_off")]
        DeckSettingOff,
    }
    NoSuchRoom {
        NoSuchRoom { room: RoomCode },
        CodeLength,
        CodeCharacter { character: char },
        CodeOfChallenge,
        CodeOfHomework,
        NoInvitation,
        LinkWithoutRoom,
        NotAnAddress { #[serde(rename = "en-detail")] detail: String },
        AddressScheme { scheme: String },
    }
    RoomFull {
        TooManyWatchers { count: usize },
        ChallengeFull { most: EntrantNumber },
        HomeworkFull { most: usize },
    }
    NotHost {
        NotHost { name: String, #[serde(rename = "wish")] action: HostAction },
        NotChallengeOwner,
        NotTeacher,
    }
    NotPlaying {
        NoSeat,
        SeatGone,
        SeatMoved,
        #[serde(rename = "no_game")]
        NoGameToMoveIn,
    }
    Stale {
        Stale { ply: u64 },
        StaleUndo { #[serde(rename = "en-turns")] turns: u64 },
        KeysLost,
    }
    NotYourTurn {
        NotYourTurn { name: String },
    }
    IllegalMove {
        GameOver,
        Revealing,
        NotRevealing,
        Looking,
        FlipWanted,
        ShiftWanted,
        NoCard,
        #[serde(rename = "no_card")]
        OffTheBoard,
        AlreadyUp,
        SameSide,
        NothingMoves,
        UndoOff,
        NothingToUndo,
        NotLocked,
    }
    NotAllowed {
        // Rooms
        NoGame,
        Started,
        SeatsTaken,
        SeatsOffline,
        MatchOnly,
        EarlierRound,
        OwnerDecides,
        AlreadyOut,
        RematchWanted,
        NothingToRematch,
        AskedAlready,
        SettingsInUse,
        SeatInUse { name: String },
        StillPlaying,
        OwnSeat,
        FreeSeat,
        NotAbsent,
        StoodInFor { name: String },
        SeatedAlready,
        NoClaim,
        AgreedAlready,
        NotBarred,
        WatchingOff,
        #[serde(rename = "no_free_code")]
        CodeInUse,
        GuestStartsNoGame,
        // The lobby
        NoLobby,
        NobodyWaiting,
        Searching,
        NotSearching,
        // Challenges and homework
        PrivateAttempt { challenge: RoomCode },
        OneAttempt,
        ChallengeClosed,
        NoSuchEntrant,
        AttemptGone,
        NotThatDate { #[serde(rename = "en-first")] first: String, #[serde(rename = "en-last")] last: String },
        HomeworkClosed,
        // Devices
        Borrowed,
        NoPairRequest,
        TooManyDevices { most: usize },
        // Decks
        DecksOff,
        GuestMakesNoDeck,
        NotDeckOwner,
        // A deal that does not follow from its seed. A client finds these, so no server sends them.
        WrongSeed,
        CommitmentChanged,
        WrongCard { cell: CellIndex },
        WrongOpening,
        WrongTile { number: u64 },
    }
    ClaimRefused {
        #[serde(rename = "free_seat")]
        ClaimOfFreeSeat,
        OwnerOnline,
        NobodyToAgree,
        ClaimContested,
        NotAgreed,
        OwnerBack,
        SeatGivenUp,
        AskedElsewhere,
    }
    ChatRefused {
        LineBlank,
        LineTooLong { most: usize, #[serde(rename = "en-bytes")] bytes: usize },
        LineControl,
        ChatOutsider,
        ChatOffInRoom,
        ChatOffOnServer,
        ChatTooFast,
        SpectatorsChatTooFast,
        #[serde(rename = "unconfirmed")]
        ChatUnconfirmed,
    }
    KeyNeeded {
        KeyNeeded,
        WrongKey,
    }
    NoSuchGame {
        /// This is also the answer for a running game, which must look like one that never was.
        NoSuchGame,
        GameSealed { challenge: RoomCode, #[serde(skip)] may_review: bool },
    }
    TooLarge {
        // Records
        TooManySteps { most: u64 },
        RecordTooLong { game: GameId },
        /// It is in MiB.
        GameTooLarge { most: usize },
        TooMuchPractice,
        // The space for decks, in MiB
        TooManyDecks { count: usize },
        PlayerDeckSpace { most: u64 },
        AddressDeckSpace { most: u64 },
        DeckSpaceUsedUp { most: u64 },
        // Files for decks
        TooManyPixels { width: u32, height: u32 },
        TooMuchMemory { most: u64 },
        TooManyPixelsTogether { most: u64 },
        UnpacksTooLarge { most: u64 },
        TooManyEntries { most: usize },
        FileTooLarge { most: usize },
        TooManyRows,
        TooManyPairs { count: usize },
        TooManyPicturePairs { count: usize },
        TooManySoundPairs { count: usize },
        /// It is in seconds.
        SoundTooLong { most: u32 },
        SoundTooLarge { most: usize },
        /// It is in minutes.
        TooMuchSound { most: u32 },
    }
    RateLimited {
        TooManyChanges,
        TooManyNewcomers,
        TooManyMessages { most: u32 },
        QuotaSpent { quota: QuotaKind },
        ShareUsed,
        TooManyAnswers,
    }
    Replaced {
        Replaced,
        SearchingElsewhere,
    }
    Unavailable {
        Unconfirmed,
        Storage,
        RoomMoving,
        NoFreeCode,
        TooManyRooms,
        RecordsBusy,
        RecordUnreadable,
        DecksBusy,
        UploadTooSlow,
        // Sharing. Only whoever hosts is told of these.
        RelayUnreachable { relay: String, detail: String },
        RelayNotFound { relay: String },
        RelaySlow { relay: String },
        RelayGarbled { relay: String, detail: String },
        RelayLost { relay: String },
        RelayWrongKey { relay: String, expected: String, key: String },
        RelayUnknownKey { relay: String, key: String },
        RelayLoginRefused { relay: String, user: String, key: String },
        /// The port is a text, so that no language groups its digits.
        RelayPortRefused { relay: String, port: String, key: String },
        RelayNoAddress { relay: String },
        RelayOddAddress { relay: String, detail: String },
        RelayLeadsElsewhere { relay: String, url: String, detail: String },
        RelayKeyFile { file: String, detail: String },
        NoRouter,
        RouterSilent,
        RouterRefused { detail: String },
        RouterNotPublic,
        RouterPrivateAddress { address: String },
        RouterMoved,
        CannotListenForRouter { detail: String },
    }
    Removed {
        Barred,
    }
    UnknownToken {
        UnknownToken,
        /// The token of an open connection was revoked or has expired, or its player was erased.
        SignedOut,
    }
    PairRefused {
        SecretMistyped { length: usize },
        PairRefused,
    }
    NotFound {
        WrongRecoveryKey,
        NoSuchDevice,
        /// This is also the answer for someone who has hidden the sender, or has been erased.
        NoSuchFriend,
        NoSuchHomework,
    }
    BadDeck {
        // Why a file makes no cards
        NoPairs { #[serde(serialize_with = "as_reason")] cause: Box<Problem> },
        AddSomething,
        #[serde(rename = "add_something")]
        NoFiles,
        FileUnreadable,
        FileEmpty,
        FileHeic,
        FileDocument,
        FileAnkiPackage,
        FileOtherArchive,
        FileOtherH5p { kind: String },
        FileOtherPicture { format: String },
        FileOtherSound { format: String },
        FileUnknown,
        NotSound,
        NotMedia,
        SoundCutShort,
        SoundSilent,
        SoundDamaged { detail: String },
        PictureDamaged { detail: String },
        ArchiveDamaged { detail: String },
        ExportDamaged { detail: String },
        NotUtf8 { line: usize },
        NoSuchColumn { column: usize, count: usize },
        NoSuchSheet { sheet: usize, count: usize },
        #[serde(rename = "which_columns")]
        ColumnsNeeded { columns: String },
        // Notes on a deck that was made. Rows, columns, pairs and cards count from 1.
        LeftOut { file: String, #[serde(serialize_with = "as_reason")] cause: Box<Problem> },
        MoreNotes { count: usize },
        PairBadPicture { number: usize, #[serde(serialize_with = "as_reason")] cause: Box<Problem> },
        #[serde(rename = "pair_bad_picture")]
        CardBadPicture { number: usize, #[serde(serialize_with = "as_reason")] cause: Box<Problem> },
        PairEmptySide { number: usize },
        PairTooLong { number: usize },
        CardWithoutPicture { number: usize },
        SoundLeftOut { number: usize, #[serde(serialize_with = "as_reason")] cause: Box<Problem> },
        NoSideForFile,
        MediaLeftOut,
        RowTitle { number: usize, text: String },
        RowHeader { number: usize, text: String },
        RowMaybeHeader { number: usize, text: String },
        RowMaybePair { number: usize, text: String },
        RowOpenQuote { number: usize, text: String },
        RowEmpty { number: usize, text: String },
        RowTooLong { number: usize, text: String },
        RowLacksColumn { number: usize, text: String, column: usize },
        RowSplitOnce { number: usize, text: String, #[serde(serialize_with = "by_name")] separator: Separator },
        RowExtraSeparator { number: usize, text: String, #[serde(serialize_with = "by_name")] separator: Separator },
        ColumnsUnused { columns: String },
        WhichColumns { columns: String },
        WhichReading,
        WhichSheet { sheet: String },
        WhichSeparator {
            #[serde(serialize_with = "by_name")] used: Separator,
            #[serde(serialize_with = "by_name")] other: Separator,
        },
        /// It gives only the name of a separator, for use inside another reason.
        Separator { name: Separator },
    }
    BadRecord {
        /// Actions count from 0.
        BadAction { number: usize },
        GameUnfinished,
        GameInFuture,
        GameOfChallenge,
        UnknownRules { version: u32 },
    }
    NoSuchDeck {
        NoSuchDeck,
        NoSuchDeckCode,
        /// The server had it. Only this tells a device to drop its copy.
        DeckDeleted,
    }
    NoSuchChallenge {
        NoSuchChallenge,
    }
    Conflict {
        DeckChanged { latest: DeckId, title: String },
        DealUsed,
        GameErased,
    }
}

/// What only a room's host may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HostAction {
    Start,
    Configure,
    Options,
    AddBot,
    Remove,
    Readmit,
}

/// What an address has asked for too often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum QuotaKind {
    Players,
    Rooms,
    Games,
    Codes,
    Records,
    Files,
}

impl Problem {
    pub fn bad_request(code: ErrorCode, text: impl Into<String>) -> Self {
        Self::BadRequest { code, text: text.into() }
    }

    /// The key and the values that are sent, from which a client words it in the player's language.
    pub fn reason(&self) -> Reason {
        match self {
            Self::RoomFull { cause, .. } => cause.reason(),
            Self::Relayed(refusal) if let Some(reason) = &refusal.reason => (**reason).clone(),
            Self::Relayed(refusal) => Self::bad_request(refusal.code, "").reason(),
            _ => {
                let mut reason = self.with_english_values();
                reason.values.retain(|name, _| !name.starts_with("en-"));
                reason
            }
        }
    }

    fn with_english_values(&self) -> Reason {
        let reason = serde_json::to_value(self).and_then(serde_json::from_value);
        reason.expect("a problem has the shape of a reason")
    }
}

impl std::error::Error for Problem {}

fn as_reason<S: Serializer>(cause: &Problem, out: S) -> Result<S::Ok, S::Error> {
    cause.reason().serialize(out)
}

fn by_name<S: Serializer>(&name: &Separator, out: S) -> Result<S::Ok, S::Error> {
    Problem::Separator { name }.serialize(out)
}
