//! What a room keeps from one game to the next, and how it sets up the next.

use flipshift_protocol::{CardRules, DeckId, GameId, PairIndex, SeatIndex, Seed, Settings};

use super::team_bests;
use crate::{
    games::{Lookalikes, RulesVersion, require_deck_fits},
    record::{ChallengeRecord, GameRecord, RoomRecord, TeamBest},
    room::{
        outcome::{Call, PendingOutcome, Result},
        seats::Seats,
    },
};

/// Friends can ask each other to move. Strangers who have set no clock get this one.
const STRANGERS_TURN_SECONDS: u16 = 30;

pub struct Series {
    settings: Settings,
    /// How many games have started.
    pub round: u32,
    /// The moves of the games before the current one.
    pub earlier_moves: u64,
    first_mover: Option<SeatIndex>,
    pub team_bests: Vec<TeamBest>,
    /// The room's own deck, and the one that was last asked for. Each is kept under the id that
    /// settings name it by, with the id and the lookalikes of its latest version.
    decks: Vec<(DeckId, (DeckId, Lookalikes))>,
}

impl Series {
    pub fn load(record: &RoomRecord) -> Self {
        let RoomRecord { round, earlier_moves, first_mover, .. } = *record;
        let (settings, team_bests) = (record.settings.clone(), record.team_bests.clone());
        Self { settings, round, earlier_moves, first_mover, team_bests, decks: Vec::new() }
    }

    pub fn to_record(&self) -> RoomRecord {
        let Self { round, earlier_moves, first_mover, .. } = *self;
        let (settings, team_bests) = (self.settings.clone(), self.team_bests.clone());
        RoomRecord { settings, round, earlier_moves, first_mover, team_bests, ..RoomRecord::default() }
    }

    /// The settings of the current game, or of the next.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set_settings(&mut self, settings: Settings, out: &mut PendingOutcome) {
        self.settings = settings;
        out.store_room();
    }

    pub fn drop_head_start(&mut self, is_lost: impl FnOnce(SeatIndex) -> bool, out: &mut PendingOutcome) {
        self.settings.head_start.take_if(|it| is_lost(it.seat));
        out.store_room();
    }

    /// Takes in the latest version of the deck `named`, and forgets all others but the room's own.
    pub fn update_deck(&mut self, named: DeckId, latest: Option<(DeckId, Lookalikes)>) {
        self.decks.retain(|&(id, _)| Some(id) == self.settings.deck() && id != named);
        self.decks.extend(latest.map(|latest| (named, latest)));
    }

    fn latest_deck(&self, settings: &Settings) -> Option<&(DeckId, Lookalikes)> {
        self.decks.iter().find(|(id, _)| Some(*id) == settings.deck()).map(|(_, latest)| latest)
    }

    pub fn require_deck(&self, settings: &Settings) -> Result {
        require_deck_fits(settings, self.latest_deck(settings).map(|(_, lookalikes)| lookalikes))
    }

    /// Counts a game as it is cleared away, so that its result was shown with the team's best from before it.
    pub fn add_game(&mut self, game: &GameRecord, moves: u64, out: &mut PendingOutcome) {
        team_bests::add(&mut self.team_bests, game);
        self.earlier_moves += moves;
        out.store_room();
    }

    /// Sets up a game for everyone seated. The first move goes round the seats from game to game.
    pub fn next_game(
        &mut self,
        preset: Option<&ChallengeRecord>,
        seats: &Seats,
        call: &mut Call,
    ) -> GameRecord {
        if seats.has_strangers() {
            self.settings.turn_seconds.get_or_insert(STRANGERS_TURN_SECONDS);
        }
        let seated: Vec<SeatIndex> = seats.occupants().map(|(seat, _)| seat).collect();
        // The settings must not promise a head start that nobody gets.
        self.drop_head_start(|seat| seated.len() < 2 || !seated.contains(&seat), &mut call.out);
        self.round += 1;
        self.first_mover = match self.first_mover {
            Some(last) => seated.iter().find(|&&seat| seat > last).or(seated.first()).copied(),
            None => call.cx.entropy.pick(&seated),
        };
        let id = GameId(call.cx.entropy.number().to_be_bytes());
        let (faces, seed, rules_version) = match preset {
            Some(it) => (it.terms.faces.clone(), it.seed.clone(), it.terms.rules_version),
            None => {
                let seed = call.cx.entropy.seed();
                (self.draw_faces(&seed), seed, RulesVersion::NEWEST.number())
            }
        };
        GameRecord {
            id,
            faces,
            rules_version,
            challenge: preset.map(|challenge| challenge.code),
            settings: self.settings.clone(),
            players: (0..seats.count()).map(|seat| Some(seats.get(seat)?.player.clone())).collect(),
            first_mover: self.first_mover.expect("a game starts at the request of someone seated"),
            seed,
            result: None,
        }
    }

    /// Draws from the deck's latest version. If that is gone or fills no board, the room goes on
    /// with the pictures that every client has.
    fn draw_faces(&mut self, seed: &Seed) -> Vec<PairIndex> {
        let latest = self.latest_deck(&self.settings).cloned();
        let drawn = latest.as_ref().and_then(|latest| {
            let settings = with_latest_deck(self.settings.clone(), latest);
            Some((latest.1.draw(seed, settings.rules.cards()?)?, settings))
        });
        let faces;
        (faces, self.settings) = drawn.unwrap_or_else(|| (Vec::new(), self.settings.clone().without_deck()));
        if let Some((id, _)) = latest {
            self.update_deck(id, latest);
        }
        faces
    }
}

/// Makes `settings` name their deck's `latest` version. A board that was chosen for an earlier one is made to fit.
pub fn with_latest_deck(mut settings: Settings, (latest, lookalikes): &(DeckId, Lookalikes)) -> Settings {
    if let Some(cards) = settings.rules.cards_mut().filter(|cards| cards.deck != Some(*latest)) {
        cards.deck = Some(*latest);
        cards.pairs = cards.pairs.min(lookalikes.max_pairs()).max(*CardRules::PAIRS.start());
        cards.split &= lookalikes.can_split();
        return settings.with_whole_deck().for_seats(usize::MAX);
    }
    settings
}
