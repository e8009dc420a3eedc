//! One room: two players who flip when the schedule says so, and check what they are told.

use std::{cell::RefCell, collections::HashMap, net::SocketAddr, rc::Rc};

use flipshift_link::{Goal, LinkTiming, Output, Play};
use flipshift_load::LoadClient;
use flipshift_protocol::{
    CellIndex, Event, Face, HistoryMessage, Phase, Piece, RoomMessage, ServerMessage, Setup, Snapshot, Token,
};
use tokio::{sync::mpsc::UnboundedReceiver, time::Instant};

use crate::{Fallible, stats::Stats};

/// A room's two players, who keep their identities from one room to the next.
pub type Tokens = [Option<Token>; 2];

pub enum Task {
    /// A flip's delay counts from this moment, however late it can be sent.
    Flip(Instant),
    History,
    Resign,
}

enum Pending {
    Flip { due: Instant, ply: u64, cell: CellIndex },
    History { asked: Instant },
    End,
}

pub struct LoadRoom {
    players: [LoadClient; 2],
    /// The highest `ply` that each player has been told of.
    told: [u64; 2],
    away: [bool; 2],
    /// The faces that have been shown, by round and cell.
    faces: HashMap<(u32, CellIndex), Face>,
    awaited: Option<Pending>,
    stats: Rc<RefCell<Stats>>,
}

impl LoadRoom {
    /// Gives a room whose game has started. The host uses the first server, and the guest the next.
    pub async fn open(
        setup: Setup,
        [host, guest]: Tokens,
        mut servers: Vec<SocketAddr>,
        stats: Rc<RefCell<Stats>>,
    ) -> Fallible<Self> {
        let host = seat(Goal::Create(setup), host, servers.clone()).await?;
        let room = host.view().expect("the host is seated").room;
        servers.rotate_left(1);
        let asked = Instant::now();
        let guest = seat(Goal::Join(room), guest, servers).await?;
        stats.borrow_mut().joins.add(asked.elapsed());
        let (players, faces) = ([host, guest], HashMap::new());
        Ok(Self { players, told: [0; 2], away: [false; 2], faces, awaited: None, stats })
    }

    /// Follows the tasks until they end or it has resigned.
    pub async fn play(mut self, mut tasks: UnboundedReceiver<Task>) -> Tokens {
        loop {
            self.catch_up().await;
            if matches!(self.awaited, Some(Pending::End)) && self.agree_on(Phase::Finished).is_some() {
                break;
            }
            let ready = self.awaited.is_none() && self.agree_on(Phase::Playing).is_some();
            let [host, guest] = &mut self.players;
            tokio::select! {
                () = host.listen() => {}
                () = guest.listen() => {}
                task = tasks.recv(), if ready => match task {
                    Some(task) => self.awaited = Some(self.begin(task)),
                    None => break,
                },
            }
        }
        self.players.map(|player| player.token)
    }

    fn begin(&mut self, task: Task) -> Pending {
        match task {
            Task::Flip(due) => {
                let view = self.agree_on(Phase::Playing).expect("a task waits for a game");
                let pieces = view.board.iter().flat_map(|board| board.pieces());
                let hidden: Vec<_> = pieces.filter(|&(_, piece)| piece == Piece::FaceDown).collect();
                let (cell, _) = fastrand::choice(hidden).expect("a running game has a card face down");
                let (ply, mover) = (view.ply, view.turn.expect("a reveal takes no time"));
                let now = self.players[mover].now();
                self.players[mover].link.play(Play::Flip(cell), now);
                Pending::Flip { due, ply, cell }
            }
            Task::History => {
                self.players[0].request(HistoryMessage::History { page: 0 });
                Pending::History { asked: Instant::now() }
            }
            Task::Resign => {
                self.players[0].request(RoomMessage::Resign);
                Pending::End
            }
        }
    }

    /// The view, if both players have the same moment of this phase.
    fn agree_on(&self, phase: Phase) -> Option<&Snapshot> {
        let moment = |view: &Snapshot| (view.round, view.ply, view.phase);
        let (host, guest) = (self.players[0].view()?, self.players[1].view()?);
        (moment(host) == moment(guest) && host.phase == phase).then_some(host)
    }

    async fn catch_up(&mut self) {
        for seat in 0..2 {
            while let Some(output) = self.players[seat].next_event().await {
                self.check(seat, output);
            }
            self.stats.borrow_mut().refusals += std::mem::take(&mut self.players[seat].refusals);
            let away = !self.players[seat].link.is_seated();
            if std::mem::replace(&mut self.away[seat], away) != away {
                self.stats.borrow_mut().note_presence(!away);
            }
        }
        if let Some(Pending::Flip { due, ply, .. }) = self.awaited
            && self.told.iter().all(|&told| told > ply)
        {
            self.awaited = None;
            self.stats.borrow_mut().note_flip(due.elapsed());
            let views = self.players.each_ref().map(|it| it.link.view().expect("the player has been seated"));
            let same_board = views[0].round != views[1].round || views[0].board == views[1].board;
            if self.told != [ply + 1; 2] || !same_board {
                self.stats.borrow_mut().fault("the two players were told different things");
            }
        }
    }

    fn check(&mut self, seat: usize, output: Output) {
        let mut stats = self.stats.borrow_mut();
        let view = self.players[seat].link.view().expect("the player has been seated");
        if view.ply < std::mem::replace(&mut self.told[seat], view.ply) {
            stats.fault("a move that had been told was lost");
        }
        // A snapshot may follow a reconnect, before which a request was lost.
        let is_ending = |event: &Event| matches!(event, Event::Finished { .. });
        let ended = match &output {
            Output::Events(events) => events.iter().any(is_ending),
            Output::Snapshot(view) => {
                view.phase == Phase::Finished && view.seat(seat).is_some_and(|it| !it.rematch)
            }
            _ => false,
        };
        match (output, &self.awaited) {
            (Output::Events(events), awaited) => {
                for event in events {
                    let Event::Flipped { cell, face, .. } = event else { continue };
                    if !matches!(awaited, Some(Pending::Flip { cell: sent, .. }) if *sent == cell) {
                        stats.fault("a card was flipped that nobody chose");
                    }
                    if *self.faces.entry((view.round, cell)).or_insert(face) != face {
                        stats.fault("a card changed its face");
                    }
                }
            }
            (Output::Snapshot(view), _) => self.faces.retain(|&(round, _), _| round == view.round),
            (Output::Message(ServerMessage::History(_)), Some(Pending::History { asked })) => {
                stats.histories.add(asked.elapsed());
                self.awaited = None;
            }
            (Output::Ended(end), _) => stats.fault(&format!("a player lost their seat: {end:?}")),
            _ => {}
        }
        if ended && !matches!(self.awaited, Some(Pending::End)) {
            self.players[seat].request(RoomMessage::Rematch);
        }
    }
}

async fn seat(goal: Goal, token: Option<Token>, servers: Vec<SocketAddr>) -> Fallible<LoadClient> {
    let seated = LoadClient::new(goal, token, servers, LinkTiming::default()).seated().await;
    Ok(seated.map_err(|end| format!("a player got no seat: {end:?}"))?)
}
