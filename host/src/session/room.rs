//! Requests to the room that the client is in.

use flipshift_engine::room::{Command, SeatRequest};
use flipshift_protocol::{Level, Problem, RoomMessage};

use super::{Session, bad_message};
use crate::limits::Quota;

impl Session {
    pub(super) async fn answer_room(&mut self, message: RoomMessage) -> Result<(), Problem> {
        let request = match message {
            RoomMessage::Configure(setup) => {
                SeatRequest::Configure(self.host.services.fit_to_deck(setup).await?)
            }
            RoomMessage::Options(options) => SeatRequest::Options(options),
            RoomMessage::AddBot { level } => SeatRequest::AddBot(known(level)?),
            RoomMessage::StandIn { seat, level } => SeatRequest::StandIn { seat, level: known(level)? },
            RoomMessage::Start => SeatRequest::Start,
            RoomMessage::Remove { seat } => SeatRequest::Remove(seat),
            RoomMessage::Readmit { name } => SeatRequest::Readmit(name),
            RoomMessage::AnswerClaim { seat, accept } => SeatRequest::AnswerClaim { seat, accept },
            RoomMessage::Rematch => SeatRequest::Rematch,
            RoomMessage::Resign => SeatRequest::Resign,
            RoomMessage::Sync => return self.tell_room(Command::Sync).await,
            RoomMessage::Leave => {
                return self.tell_room(Command::Leave).await.map(|()| (self.room, self.feed) = (None, None));
            }
        };
        let may_start_game =
            matches!(request, SeatRequest::Start | SeatRequest::Rematch | SeatRequest::AddBot(_));
        if may_start_game && self.is_spent(Quota::Game) {
            return Err(Quota::Game.into());
        }
        self.tell_room(Command::Seated(request)).await?;
        // Only what the room has granted counts, so that one pupil's denied requests cost the class nothing.
        if may_start_game {
            self.spend(Quota::Game).ok();
        }
        Ok(())
    }
}

fn known(level: Level) -> Result<Level, Problem> {
    let unknown = || bad_message(r#"level must be "easy", "medium", "hard" or "expert"."#);
    Level::ALL.contains(&level).then_some(level).ok_or_else(unknown)
}
