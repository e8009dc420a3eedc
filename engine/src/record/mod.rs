//! What is kept of a room and of a game, and the one way to play a game again.

mod challenge;
mod credits;
mod device_game;
pub(crate) mod names;
mod people;
mod playback;
mod publish;
mod stored;
mod verify;
mod write;

pub use challenge::{ChallengeRecord, ChallengeTerms, Entry, EntryStage, Progress, ProgressReport};
pub use credits::{Credit, HeadToHead, Meeting, PersonalBest, credits, personal_best};
pub use device_game::{DeviceGame, DeviceSeat, GameReceipt};
pub use people::{forget_among, people_among};
pub use playback::{BadRecord, Playback};
pub use publish::publish;
pub use stored::{
    Absences, FinishedGame, FormerPlayer, GameRecord, GameResult, GameTerms, Occupant, Player, PlayerId,
    RoomRecord, StoredGame, StoredRoom, TeamBest,
};
pub use verify::{VerifyError, verify};
pub use write::{Append, RoomWrite};
