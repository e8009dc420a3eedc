//! Shortcuts for talking to a server, whether it runs in this process or as the real binary.

use std::net::SocketAddr;

use flipshift_protocol::GameId;
use serde_json::Value;

use crate::{
    Client, Reply, Upload,
    client::{both_see, mover_first},
    messages::{flip, quick_memory},
    request,
};

#[expect(async_fn_in_trait, reason = "no test needs to name these futures as `Send`")]
pub trait Endpoint {
    fn address(&self) -> SocketAddr;

    /// A socket that has not said hello.
    async fn connect(&self) -> Client {
        Client::connect(self.address()).await
    }

    /// A new player.
    async fn player(&self, name: &str) -> Client {
        Client::named(self.address(), name).await
    }

    async fn players<const N: usize>(&self, names: [&str; N]) -> [Client; N] {
        let mut players = Vec::new();
        for name in names {
            players.push(self.player(name).await);
        }
        players.try_into().ok().expect("there is one for each name")
    }

    /// A known player on a new socket, in no room.
    async fn log_in(&self, name: &str, token: &str) -> Client {
        let mut client = self.connect().await;
        assert_eq!(client.hello(name, Some(token)).await["token"], token);
        client
    }

    /// Ada, who has just created a room for [`quick_memory`].
    async fn host(&self, seats: usize) -> Client {
        self.host_game(quick_memory(), seats).await
    }

    async fn host_game(&self, game: Value, seats: usize) -> Client {
        let mut ada = self.player("Ada").await;
        ada.create(game, seats).await;
        ada
    }

    /// Ada and Bo in a game that has just started.
    async fn game(&self, settings: Value) -> [Client; 2] {
        Client::pair(self.address(), settings).await
    }

    async fn quick_game(&self) -> [Client; 2] {
        self.game(quick_memory()).await
    }

    /// The players of a quick game whose first card has been flipped. The one who flipped it comes first.
    async fn game_with_a_move(&self) -> [Client; 2] {
        let [mut mover, mut other] = mover_first(self.quick_game().await);
        both_see(&mut mover, &mut other, flip(0)).await;
        [mover, other]
    }

    /// A new player who has entered the challenge.
    async fn entrant(&self, name: &str, challenge: &str) -> Client {
        Client::entrant(self.address(), name, challenge).await
    }

    async fn entrants<const N: usize>(&self, names: [&str; N], challenge: &str) -> [Client; N] {
        let mut entrants = self.players(names).await;
        for entrant in &mut entrants {
            assert_eq!(entrant.enter(challenge).await["type"], "snapshot");
        }
        entrants
    }

    /// Cy, and the code of the challenge that Cy has made from the fields of `create_challenge`.
    async fn challenge(&self, fields: Value) -> (Client, String) {
        let mut owner = self.player("Cy").await;
        let code = owner.challenge(fields).await;
        (owner, code)
    }

    /// Ada, and the deck that she has made from `upload`.
    async fn deck(&self, upload: Upload) -> (Client, Value) {
        let ada = self.player("Ada").await;
        let deck = upload.make(self.address(), &ada).await;
        (ada, deck)
    }

    async fn status(&self, path: &str) -> u16 {
        self.get(path).await.status
    }

    async fn get(&self, path: &str) -> Reply {
        request(self.address(), "GET", path, &[], "").await
    }

    /// A request that carries the player's token.
    async fn signed(&self, method: &str, path: &str, player: &Client) -> Reply {
        request(self.address(), method, path, &[&player.authorization()], "").await
    }

    /// Fetches a game's record by HTTP.
    async fn record(&self, game: GameId) -> Reply {
        self.get(&format!("/api/games/{game}")).await
    }
}

impl Endpoint for SocketAddr {
    fn address(&self) -> SocketAddr {
        *self
    }
}
