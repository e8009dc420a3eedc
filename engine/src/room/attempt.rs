//! A room as one entrant's attempt at a challenge: one seat, one game, and nobody else.

use std::time::Duration;

use flipshift_protocol::{self as protocol, EndReason, Event, RoomCode, RoomOptions, ServerMessage};

use super::{
    ChallengeState, Command, ConnectionId, Context, Denial, Moment, Outcome, ReplayedRoom, Room, SeatRequest,
    Unfit, sitting::Sitting,
};
use crate::{
    games::Action,
    record::{EntryStage, PlayerId, Progress, ProgressReport},
};

pub struct Attempt {
    pub contest: ChallengeState,
}

impl ReplayedRoom {
    /// The challenge that it must [`attach_challenge`](Self::attach_challenge) before it wakes, and its entrant.
    pub fn entry(&self) -> Option<(RoomCode, PlayerId)> {
        Some((self.record.challenge?, self.record.seats.first()?.as_ref()?.player.id))
    }

    /// `run` is how long servers have been running since the attempt's first move.
    pub fn attach_challenge(&mut self, contest: ChallengeState, run: Duration, now: Moment) {
        self.sitting.iter_mut().for_each(|sitting| sitting.resume(run, now));
        self.attempt = Some(Box::new(Attempt { contest }));
    }
}

impl Room {
    /// A room for one entrant. It is stored when they have sat down.
    pub fn for_attempt(code: RoomCode, contest: ChallengeState) -> Self {
        let mut room = Self::new(code, contest.record.terms.settings.clone(), 1);
        room.record.challenge = Some(contest.record.code);
        room.record.options = RoomOptions { chat: false, watching: false, listed: false };
        room.attempt = Some(Box::new(Attempt { contest }));
        room
    }

    /// Takes in that its challenge has been started or closed.
    pub fn handle_challenge(&mut self, contest: ChallengeState, cx: Context) -> Outcome {
        let was_sealed = self.is_sealed();
        if let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.contest != contest) {
            attempt.contest = contest;
            let ended =
                self.sitting.as_ref().filter(|it| was_sealed && !it.is_running()).map(Sitting::record);
            self.draft
                .events
                .extend(ended.map(|game| Event::Revealed { game: game.id, seed: game.seed.reveal() }));
            self.draft.snapshot_for_all = true;
            self.keep_up_with_contest(cx);
        }
        self.conclude(cx)
    }

    pub(super) fn contest(&self) -> Option<&ChallengeState> {
        self.attempt.as_ref().map(|attempt| &attempt.contest)
    }

    /// Whether others may still have to play with this room's seed. Not knowing counts as yes.
    pub(super) fn is_sealed(&self) -> bool {
        self.record.challenge.is_some() && self.contest().is_none_or(ChallengeState::is_open)
    }

    /// An entrant can change their name until their first move, or until the close.
    pub(super) fn is_name_fixed(&self) -> bool {
        let has_begun = |sitting: &Sitting| sitting.game().moves() > 0 || !sitting.is_running();
        self.contest()
            .is_some_and(|contest| !contest.is_open() || self.sitting.as_ref().is_some_and(has_begun))
    }

    pub(super) fn require_fit_for_attempt(&self, command: &Command) -> Result<(), Denial> {
        let Some(challenge) = self.record.challenge else { return Ok(()) };
        match command {
            Command::Join(it) if it.returning_only || self.seat_of_player(it.player.id).is_some() => Ok(()),
            Command::Join(_) | Command::Claim { .. } | Command::Knock => {
                Err(Unfit::PrivateAttempt(challenge).into())
            }
            Command::Seated(SeatRequest::Move { .. }) if !self.is_sealed() => Err(Denial::NoGameToMoveIn),
            Command::Seated(SeatRequest::Resign) if !self.is_sealed() => Err(Unfit::NoGame.into()),
            Command::Seated(SeatRequest::Move { .. } | SeatRequest::Resign) => Ok(()),
            Command::Seated(_) => Err(Unfit::OneAttempt.into()),
            _ => Ok(()),
        }
    }

    /// Gives the game up. The seat stays, so that entering again shows the result.
    pub(super) fn leave_attempt(&mut self, from: ConnectionId, cx: Context) -> Result<(), Denial> {
        let seat = self.attendance.seat_of(from).ok_or(Denial::NoSeat)?;
        self.end_if_closed(cx);
        // Refused, and rightly so, if no game is running.
        self.resign(seat, cx).ok();
        self.draft.tell(from, ServerMessage::Left { reason: None });
        self.disconnect(from, cx);
        Ok(())
    }

    /// When the game must begin or end because of its challenge.
    pub(super) fn contest_deadline(&self) -> Option<Moment> {
        let contest = self.contest()?;
        match self.sitting {
            None => contest.starts_at.filter(|_| contest.is_open() && self.attendance.has_players()),
            Some(_) => (self.is_running() && !contest.is_open()).then_some(Moment::START),
        }
    }

    pub(super) fn keep_up_with_contest(&mut self, cx: Context) {
        if self.attempt.is_none() {
            return;
        }
        self.end_if_closed(cx);
        self.run_out_clock(cx);
        if self.contest_deadline().is_some_and(|at| at <= cx.now) {
            self.start_game(cx);
        }
    }

    /// Ends the game as it stood at the close, which is how the standings have it, however late the room hears of that.
    fn end_if_closed(&mut self, cx: Context) {
        let closed_at = self.contest().and_then(|contest| contest.closed_at);
        let Some((sitting, at)) = self.sitting.as_ref().filter(|it| it.is_running()).zip(closed_at) else {
            return;
        };
        let now = at.min(cx.now);
        let is_time_up = Some(sitting.played_by(now)) == sitting.record().settings.time_allowed();
        let end = if is_time_up { Action::TimeUp } else { Action::Close };
        self.play(end, Context { now, ..cx }).expect("a running game can be ended");
    }

    pub(super) fn attempt_view(&self, now: Moment) -> Option<Box<protocol::Attempt>> {
        let contest = self.contest()?;
        let (challenge, title) = (&contest.record, contest.record.terms.title.clone());
        let mut view = protocol::Attempt::new(challenge.code, title, challenge.par(), contest.is_open());
        let timed = self.sitting.as_ref().filter(|it| it.is_running() && it.game().moves() > 0);
        view.played_ms = timed.map(|sitting| sitting.played_by(now).as_millis() as u64);
        (view.game, view.starts_in_ms) = (self.record.game, contest.starts_in_ms(now));
        Some(Box::new(view))
    }

    /// For every write until the standings are final, so that the store can refuse whatever comes after the close.
    pub(super) fn take_report(&self) -> Option<Box<ProgressReport>> {
        let challenge = self.record.challenge.filter(|_| self.is_sealed())?;
        let player = &self.occupant(0)?.player;
        let progress = self.sitting.as_ref().map(progress).unwrap_or_default();
        let (player, progress) = (player.id, Progress { name: player.name.clone(), ..progress });
        Some(Box::new(ProgressReport { challenge, player, progress }))
    }
}

fn progress(sitting: &Sitting) -> Progress {
    let (game, result) = (sitting.game(), sitting.record().result.as_ref());
    let stage = match result.map(|result| result.reason) {
        None if game.moves() == 0 => EntryStage::Entered,
        None => EntryStage::Playing,
        Some(EndReason::Resigned | EndReason::Closed | EndReason::CalledOff) => EntryStage::GaveUp,
        // Cards that reach the limit on length are not all found.
        Some(EndReason::TooLong) if sitting.misses.is_some() => EntryStage::GaveUp,
        Some(_) => EntryStage::Finished,
    };
    Progress {
        name: String::new(),
        stage,
        turns: game.turns(),
        score: game.standing(0).map_or(0, |standing| standing.score),
        duration_ms: result.map(|result| result.duration_ms),
        // Before the first move only the name can change, and the store takes any change for that.
        missed: sitting
            .misses
            .iter()
            .filter(|_| game.moves() > 0)
            .flat_map(|it| it.by_face.clone())
            .collect(),
    }
}
