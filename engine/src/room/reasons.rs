//! The key and the values of each denial.

use flipshift_protocol::{Explained, Reason, Refusal};

use super::{ChatDenial, ClaimDenial, Denial, Full, Privilege, Unfit};
use crate::games::Illegal;

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Self {
        let mut refusal = Self::of(denial.code(), &denial);
        if let Denial::Full(Full { why, offline, online, can_watch }) = denial {
            (refusal.offline, refusal.online) = (offline, online);
            (refusal.can_sit, refusal.can_watch) = (why == Unfit::SeatsOffline, can_watch);
        }
        refusal
    }
}

impl Explained for Denial {
    fn reason(&self) -> Reason {
        match self {
            Self::NoSeat => Reason::of("no_seat"),
            Self::NoSeatToReturnTo => Reason::of("seat_gone"),
            Self::Barred => Reason::of("barred"),
            Self::TooManyChanges => Reason::of("too_many_changes"),
            Self::TooManyNewcomers => Reason::of("too_many_newcomers"),
            Self::Replaced => Reason::of("replaced"),
            Self::Full(full) => of_unfit(&full.why),
            Self::TooManyWatchers(count) => Reason::of("too_many_watchers").with("count", count),
            Self::NotHost(host, wish) => {
                Reason::of("not_host").with("name", host).with("wish", name_of(*wish))
            }
            Self::Stale(ply) => Reason::of("stale").with("ply", ply),
            Self::StaleUndo(_) => Reason::of("stale_undo"),
            Self::NoGameToMoveIn => Reason::of("no_game"),
            Self::NotYourTurn(mover) => Reason::of("not_your_turn").with("name", mover),
            Self::IllegalMove(why) => of_illegal(*why),
            Self::BadSettings(why) => why.reason(),
            Self::NoSuchDeck => Reason::of("deck_gone"),
            Self::DeckTooSmall(most) => Reason::of("deck_too_small").with("most", most),
            Self::Unfit(why) => of_unfit(why),
            Self::Claim(why) => of_claim(*why),
            Self::Chat(ChatDenial::Outsider) => Reason::of("chat_outsider"),
            Self::Chat(ChatDenial::Off) => Reason::of("chat_off_in_room"),
            Self::Chat(ChatDenial::InDoubt) => Reason::of("unconfirmed"),
            Self::Chat(ChatDenial::TooFast) => Reason::of("chat_too_fast"),
            Self::Chat(ChatDenial::SpectatorsTooFast) => Reason::of("spectators_chat_too_fast"),
        }
    }
}

fn name_of(wish: Privilege) -> &'static str {
    match wish {
        Privilege::Start => "start",
        Privilege::Configure => "configure",
        Privilege::SetOptions => "options",
        Privilege::AddBot => "add_bot",
        Privilege::Remove => "remove",
        Privilege::Readmit => "readmit",
    }
}

fn of_illegal(why: Illegal) -> Reason {
    match why {
        Illegal::Over => Reason::of("game_over"),
        Illegal::Revealing => Reason::of("revealing"),
        Illegal::NotRevealing => Reason::of("not_revealing"),
        Illegal::Looking => Reason::of("looking"),
        Illegal::FlipWanted => Reason::of("flip_wanted"),
        Illegal::ShiftWanted => Reason::of("shift_wanted"),
        Illegal::OffTheBoard | Illegal::EmptyCell => Reason::of("no_card"),
        Illegal::AlreadyUp => Reason::of("already_up"),
        Illegal::NothingMoves => Reason::of("nothing_moves"),
        Illegal::AlreadyOut => Reason::of("already_out"),
        Illegal::UndoOff => Reason::of("undo_off"),
        Illegal::NothingToUndo => Reason::of("nothing_to_undo"),
        Illegal::NotLocked => Reason::of("not_locked"),
    }
}

fn of_unfit(why: &Unfit) -> Reason {
    match why {
        Unfit::NoGame => Reason::of("no_game"),
        Unfit::Started => Reason::of("started"),
        Unfit::SeatsTaken => Reason::of("seats_taken"),
        Unfit::SeatsOffline => Reason::of("seats_offline"),
        Unfit::MatchOnly => Reason::of("match_only"),
        Unfit::EarlierRound => Reason::of("earlier_round"),
        Unfit::OwnerDecides => Reason::of("owner_decides"),
        Unfit::Illegal(why) => of_illegal(*why),
        Unfit::RematchWanted => Reason::of("rematch_wanted"),
        Unfit::NothingToRematch => Reason::of("nothing_to_rematch"),
        Unfit::AskedAlready => Reason::of("asked_already"),
        Unfit::SettingsInUse => Reason::of("settings_in_use"),
        Unfit::SeatInUse(owner) => Reason::of("seat_in_use").with("name", owner),
        Unfit::StillPlaying => Reason::of("still_playing"),
        Unfit::OwnSeat => Reason::of("own_seat"),
        Unfit::FreeSeat => Reason::of("free_seat"),
        Unfit::NotAbsent => Reason::of("not_absent"),
        Unfit::StoodInFor(owner) => Reason::of("stood_in_for").with("name", owner),
        Unfit::SeatedAlready => Reason::of("seated_already"),
        Unfit::NoClaim => Reason::of("no_claim"),
        Unfit::AgreedAlready => Reason::of("agreed_already"),
        Unfit::NotBarred => Reason::of("not_barred"),
        Unfit::WatchingOff => Reason::of("watching_off"),
        Unfit::NoLobby => Reason::of("no_lobby"),
        Unfit::PrivateAttempt(challenge) => Reason::of("private_attempt").with("challenge", challenge),
        Unfit::OneAttempt => Reason::of("one_attempt"),
    }
}

fn of_claim(why: ClaimDenial) -> Reason {
    match why {
        ClaimDenial::FreeSeat => Reason::of("free_seat"),
        ClaimDenial::Online => Reason::of("owner_online"),
        ClaimDenial::NobodyToAgree => Reason::of("nobody_to_agree"),
        ClaimDenial::Contested => Reason::of("claim_contested"),
        ClaimDenial::NotAgreed => Reason::of("not_agreed"),
        ClaimDenial::OwnerBack => Reason::of("owner_back"),
        ClaimDenial::GivenUp => Reason::of("seat_given_up"),
        ClaimDenial::AskedAgain => Reason::of("asked_elsewhere"),
    }
}
