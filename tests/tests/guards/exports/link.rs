//! All that `flipshift-link` exported at its first release.

use std::fmt::Debug;
use std::time::Duration;

use flipshift_link::{End, Goal, Link, Output, Play, Timing};
use flipshift_protocol::{
    CellIndex, ClientMessage, Direction, Event, Refusal, RoomCode, SeatIndex, ServerMessage, Setup, Snapshot,
    Token, Welcome,
};

fn link() {
    implements!(Link: Send + Sync);
    let _: fn(String, Option<Token>, Goal, Timing, u64, Duration) -> Link = Link::new;
    let _: fn(&mut Link) -> Option<Output> = Link::next_output;
    let _: fn(&Link) -> Option<&Snapshot> = Link::view;
    let _: fn(&Link) -> bool = Link::is_seated;
    let _: fn(&Link) -> bool = Link::has_ended;
    let _: fn(&Link) -> Option<Play> = Link::in_flight;
    let _: fn(&Link) -> bool = Link::is_retrying_move;
    let _: fn(&mut Link, Play, Duration) -> bool = Link::play;
    let _: fn(&mut Link, ClientMessage) = Link::request;
    let _: fn(&mut Link, String, Duration) = Link::rename;
    let _: fn(&mut Link, Duration) = Link::leave;
    let _: fn(&Link) -> Option<Duration> = Link::deadline;
    let _: fn(&mut Link, Duration) = Link::tick;
    let _: fn(&mut Link, Duration) = Link::opened;
    let _: fn(&mut Link, &str, Duration) = Link::closed;
    let _: fn(&mut Link, &str, Duration) = Link::received;
}

fn end() {
    implements!(End: Send + Sync + Clone + Debug + PartialEq);
    let _: fn(String) -> End = End::Unreachable;
    let _: fn(Refusal) -> End = End::Refused;
    let _ = [End::Left, End::Removed];
    let _ = |(End::Unreachable(..) | End::Refused(..) | End::Left | End::Removed): End| ();
}

fn goal() {
    implements!(Goal: Send + Sync + Clone + Debug + PartialEq);
    let _: fn(Setup) -> Goal = Goal::Create;
    let _: fn(RoomCode) -> Goal = Goal::Join;
    let _: fn(RoomCode, SeatIndex) -> Goal = Goal::Claim;
    let _: fn(RoomCode) -> Goal = Goal::Watch;
    let _: fn(String) -> Goal = Goal::QuickMatch;
    let _: fn(ClientMessage) -> Goal = Goal::Ask;
    let _ = |(Goal::Create(..)
             | Goal::Join(..)
             | Goal::Claim(..)
             | Goal::Watch(..)
             | Goal::QuickMatch(..)
             | Goal::Ask(..)): Goal| ();
}

fn output() {
    implements!(Output: Send + Sync + Clone + Debug + PartialEq);
    let _: fn(ClientMessage) -> Output = Output::Send;
    let _: fn(Welcome) -> Output = Output::Welcomed;
    let _: fn(Box<Snapshot>) -> Output = Output::Snapshot;
    let _: fn(Vec<Event>) -> Output = Output::Events;
    let _: fn(ServerMessage) -> Output = Output::Message;
    let _: fn(Refusal) -> Output = Output::Refused;
    let _: fn(End) -> Output = Output::Ended;
    let _ = [Output::Connect, Output::Disconnect];
    let _ = |(Output::Connect
             | Output::Send(..)
             | Output::Disconnect
             | Output::Welcomed(..)
             | Output::Snapshot(..)
             | Output::Events(..)
             | Output::Message(..)
             | Output::Refused(..)
             | Output::Ended(..)): Output| ();
}

fn play() {
    implements!(Play: Send + Sync + Copy + Debug + Eq);
    let _: fn(CellIndex) -> Play = Play::Flip;
    let _: fn(Direction) -> Play = Play::Shift;
    let _ = |(Play::Flip(..) | Play::Shift(..)): Play| ();
}

fn timing() {
    implements!(Timing: Send + Sync + Copy + Debug + Default);
    made_of!(
        Timing =
            Timing { quiet: Duration, patience: Duration, first_retry: Duration, longest_retry: Duration }
    );
}
