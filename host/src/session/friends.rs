//! The people whom the player has played with, and the table that they share with each.

use std::slice;

use flipshift_engine::{
    record::{FormerPlayer, Occupant, PlayerId, RoomRecord},
    room::{Command, JoinRequest},
};
use flipshift_protocol::{
    ErrorCode, HeadStart, PeopleMessage, Problem, ServerMessage, Settings, Setup, Tally, Token,
};

use super::Session;
use crate::{limits::Quota, rooms::SharedTable, store::StoredFriend};

/// A try fails only if the table is gone, or by losing a race for the next one.
const TRIES: usize = 8;

impl Session {
    pub(super) async fn answer_people(&self, message: PeopleMessage) -> Result<(), Problem> {
        let (players, caller) = (&self.host.players, self.caller()?);
        let answer = match message {
            PeopleMessage::People { hidden } => {
                let mut friends = players.friends(caller, hidden).await?;
                self.mark_waiting(&mut friends).await?;
                ServerMessage::People { people: friends.into_iter().map(|it| it.friend).collect() }
            }
            PeopleMessage::Rivalry { with } => self.rivalry(players.friend(caller, &with).await?).await?,
            PeopleMessage::Hide { id, hidden } => {
                self.rivalry(players.hide(caller, &id, hidden).await?).await?
            }
            PeopleMessage::Overview => ServerMessage::Overview(players.overview(caller).await?),
        };
        self.outbox().send_long(&[answer.to_json().into()]).await;
        Ok(())
    }

    async fn rivalry(&self, mut with: StoredFriend) -> Result<ServerMessage, Problem> {
        self.mark_waiting(slice::from_mut(&mut with)).await?;
        Ok(ServerMessage::Rivalry(Box::new(self.host.players.rivalry(self.caller()?, with).await?)))
    }

    /// Only a room that is awake can say who is at it, so nothing of this is stored, and nothing can go stale.
    async fn mark_waiting(&self, friends: &mut [StoredFriend]) -> Result<(), Problem> {
        let player = self.player()?.id;
        let table = |it: &StoredFriend| {
            let room = it.table.filter(|_| !it.has_hidden && !it.friend.hidden)?;
            Some(SharedTable { room, player, friend: it.friend.id.into() })
        };
        let tables: Vec<_> = friends.iter().filter_map(table).collect();
        let waiting = match self.transport.router().filter(|_| !tables.is_empty()) {
            Some(router) => router.waiting(tables).await?,
            None => self.host.rooms.waiting(tables).await,
        };
        friends.iter_mut().for_each(|it| it.friend.waiting = waiting.contains(&it.friend.id.into()));
        Ok(())
    }

    /// A new table is stored first, and then joined like any other. So two who ask at once end up at the same one.
    pub(super) async fn play_again(&mut self, with: &str, key: Option<Token>) -> Result<(), Problem> {
        self.require_no_search()?;
        let (caller, returning_only) = (self.caller()?, self.is_spent(Quota::Game));
        let (mut join, mut made) = (JoinRequest { returning_only, ..self.join_request()? }, None);
        for _ in 0..TRIES {
            let stored = self.host.players.friend(caller, with).await?;
            if stored.has_hidden {
                return Err(Problem::NoSuchFriend);
            }
            if let Some(table) = stored.table {
                if made == Some(table) {
                    self.spend(Quota::NewRoom).ok();
                }
                join.friend = Some(stored.friend.id.into());
                match self.move_to(table, Command::Join(join.clone())).await {
                    Ok(()) => return self.spend(Quota::Game).or(Ok(())),
                    Err(problem) if problem.code() == ErrorCode::NoSuchRoom => {}
                    Err(problem) if problem.code() == ErrorCode::NotPlaying => return Err(Quota::Game.into()),
                    Err(problem) => return Err(problem),
                }
            }
            self.require_leave_to_create(key.as_ref())?;
            let (code, room) = (self.host.rooms.random_code(), self.new_table(&stored).await?);
            self.host.services.store.friends().open_table(stored.table, code, room).await?;
            made = Some(code);
        }
        Err(Problem::NoFreeCode)
    }

    fn require_leave_to_create(&self, key: Option<&Token>) -> Result<(), Problem> {
        self.require_full_access()?;
        self.host.services.check_create_key(self.address, key.map(Token::expose))?;
        let spent = [Quota::NewRoom, Quota::Game].into_iter().find(|&quota| self.is_spent(quota));
        spent.map_or(Ok(()), |quota| Err(quota.into()))
    }

    /// A room in which the player has the first seat, and the two have the score of all their games.
    async fn new_table(&self, with: &StoredFriend) -> Result<RoomRecord, Problem> {
        let (player, friend) = (self.player()?, PlayerId::from(with.friend.id));
        let Tally { won, lost, tied, .. } = with.friend.tally;
        let seat = Occupant { wins: won + tied, ties: tied, ..Occupant::new(player.clone()) };
        Ok(RoomRecord {
            settings: self.last_settings([player.id, friend]).await?,
            seats: vec![Some(seat), None],
            former: vec![FormerPlayer(friend, lost + tied, tied)],
            pair: Some([player.id.min(friend), player.id.max(friend)]),
            ..RoomRecord::default()
        })
    }

    /// The settings of the last game of the two who will have these seats, as far as they still work.
    async fn last_settings(&self, seated: [PlayerId; 2]) -> Result<Settings, Problem> {
        let services = &self.host.services;
        let (mut settings, players) =
            services.store.friends().last_game(seated[0], seated[1]).await?.unwrap_or_default();
        // A head start stays with its player.
        settings.head_start = settings.head_start.and_then(|start| {
            let owner = players.get(start.seat)?.as_ref()?.id;
            Some(HeadStart { seat: seated.iter().position(|&id| id == owner)?, ..start })
        });
        let (settings, deck) = services.with_latest_deck(settings).await?;
        let has_deck = services.config.decks && deck.is_some_and(|(_, it)| it.max_pairs() >= 2);
        let settings = if has_deck { settings } else { settings.without_deck() }.for_seats(seated.len());
        let checked =
            Setup::new(&settings, seated.len()).check().or_else(|_| Setup::for_mode("memory").check());
        Ok(checked?.0)
    }
}
