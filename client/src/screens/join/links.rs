//! Follows links, whether they are typed, opened from outside the window, or a browser's address.

use flipshift_protocol::{
    DeckCode, DeckSummary, GameId, Invitation, PairingCode, find_challenge_link, find_deal_link,
    find_deck_code, find_deck_link, find_homework_link, find_pairing_link, find_replay_link, pairing_link,
};

use super::TypedLink;
use crate::{
    net::Api,
    platform::{Navigation, OwnServer, ServerLocation},
    prefs::PrefsStore,
    screens::prelude::*,
};

pub fn follow_visits(mut visits: ResMut<Messages<Navigation>>, mut links: Links) {
    for visit in visits.drain() {
        match visit {
            Navigation::Text(text) => links.arrive(&text),
            Navigation::Address { home, path } => links.open_address(&home, path),
            Navigation::Back => links.commands.run(action(close_or_go_back)),
        }
    }
}

fn close_or_go_back(open: Option<Res<OpenDialog>>, mut commands: Commands) {
    commands.run(if open.is_some() { dialog::close() } else { route::back() });
}

#[derive(SystemParam)]
pub struct Links<'w, 's> {
    prefs: Res<'w, Prefs>,
    server: Res<'w, OwnServer>,
    saver: Res<'w, PrefsStore>,
    tasks: Res<'w, Tasks>,
    commands: Commands<'w, 's>,
}

impl Links<'_, '_> {
    /// Follows what the player has typed or pasted.
    pub(super) fn join(&mut self, text: &str) {
        if bare_pairing_code(text).is_some() && platform::is_static_site() {
            self.commands.run(route::to(NeedsServer));
        } else if let Some(code) = bare_pairing_code(text) {
            let place = self.prefs.place_for_rooms();
            self.commands.run(route::to(PairWithCode { place, code: Some(code), from: JoinByLink.into() }));
        } else if let Some(plan) = self.open(text) {
            self.commands.run(connect(plan));
        }
        // The box is shared by all who use this device, and a code works only once.
        if is_for_pairing(text) {
            self.commands.insert_resource(TypedLink::default());
        }
    }

    /// Follows a link from outside. Its reader has not passed Home, so a newcomer is first shown their name,
    /// and a shared device asks who is playing.
    fn arrive(&mut self, text: &str) {
        let Some(plan) = self.open(text) else { return };
        let is_new = matches!(plan.goal, Goal::JoinUnlessOffline(_));
        let has_no_name = !self.prefs.me.name_confirmed && self.prefs.me.has_suggested_name();
        let needs_name = is_new && (has_no_name || self.prefs.is_shared());
        let next = if needs_name { route::to(NamePrompt { plan, typed: None }) } else { connect(plan) };
        self.commands.run(next);
    }

    fn open_address(&mut self, home: &str, path: String) {
        let (address, hash) = (format!("{home}{path}"), path.split_once('#').map_or("", |(_, hash)| hash));
        if let Some((_, deal)) = path.split_once("#deal=") {
            self.commands.run(route::to(DealLink(deal.to_owned())));
        } else if let Some(plan) = hash.strip_prefix("play=").and_then(|it| plans::shortcut(&self.prefs, it))
        {
            self.commands.run(both(route::home(), connect(plan)));
        } else if let Some(deck) = path.split_once(PRACTISE).and_then(|(_, deck)| deck.parse().ok()) {
            self.commands.run(route::to(PracticePage::new(self.prefs.place_for_rooms(), deck)));
        } else if path == SHEET && !platform::is_static_site() {
            self.commands.run(SheetPage::open(&ServerRef::Own));
        } else if let Some(open) = self.on_device(hash) {
            self.commands.run(open);
        } else if hash.starts_with("pair=") && platform::is_static_site() {
            self.commands.run(route::to(NeedsServer));
        } else if let Some((_, code)) = path.split_once("#pair=") {
            // A link that was cut short leads to the box for a code.
            self.commands.run(route::to(PairWithCode {
                place: ServerRef::Own,
                code: code.parse().ok(),
                from: Home.into(),
            }));
        } else if let Some((_, game)) = find_replay_link(&address) {
            self.commands.run(self.record(ServerRef::Own, game, &path));
        } else if let Some(rest) = path.strip_prefix("r/") {
            // Even a mistyped code goes to the Join box, which says what is wrong with it.
            self.arrive(&address.parse::<Invitation>().map_or(rest.to_owned(), |it| it.room.to_string()));
        } else if ["g/", "d/", "c/", "h/"].iter().any(|folder| path.starts_with(folder)) {
            self.arrive(&address);
            let projected = path.ends_with(PROJECTOR);
            self.commands.run(edit(move |page: &mut ChallengePage| page.projected = projected));
        } else {
            self.commands.insert_resource(OtherAddress(path));
        }
    }

    /// Opens what only this device has, whose address comes after the `#`.
    fn on_device(&self, path: &str) -> Option<Action> {
        let ((folder, name), place) = (path.trim_end_matches(REVIEW).split_once('/')?, ServerRef::Device);
        Some(match folder {
            // A room that is not the current person's is none to join, as after a tab's address was copied.
            "r" => {
                let room =
                    name.parse().ok().filter(|&it| !self.prefs.me.players_in(&place, it).is_empty())?;
                connect(plans::follow_link(&self.prefs, place, room))
            }
            "g" => self.record(place, name.parse().ok()?, path),
            "d" => {
                let part = DeckPart::Details(name.parse().ok()?);
                route::to(DeckPage { place: self.prefs.place_for_rooms(), part })
            }
            _ => return None,
        })
    }

    fn record(&self, place: ServerRef, game: GameId, path: &str) -> Action {
        // After a reload, closing the replay leads back to the result that it was opened from.
        let visit = self.prefs.me.visited.iter().find(|visit| visit.game == Some(game));
        let plan = visit.map(|visit| plans::follow_link(&self.prefs, visit.place.clone(), visit.room));
        let from = plan.map_or(Home.into(), |plan| Connecting { plan, from: Home.into() }.into());
        let part = if path.ends_with(REVIEW) { RecordPart::Review } else { RecordPart::Replay };
        route::to(RecordPage::new(place, game, part, from))
    }

    /// Opens a link to a pairing, a replay, a deck, a challenge or homework. Any other text goes into the Join box, and if it
    /// is an invitation, this gives the plan that joins its room.
    fn open(&mut self, text: &str) -> Option<Plan> {
        let page: Route = if let Some(deal) = find_deal_link(text) {
            DealLink(deal.to_owned()).into()
        } else if let Some((server, code)) = find_pairing_link(text) {
            let place = place_of(&server, &pairing_link(&server, code))?;
            PairWithCode { place, code: Some(code), from: Home.into() }.into()
        } else if let Some((server, game)) = find_replay_link(text) {
            RecordPage::new(place_of(&server, &server.replay(game))?, game, RecordPart::Replay, Home.into())
                .into()
        } else if let Some((server, link)) = find_deck_link(text) {
            DeckPage { place: place_of(&server, &server.deck(link))?, part: DeckPart::Details(link) }.into()
        } else if let Some((server, code)) = find_challenge_link(text) {
            ChallengePage::at(place_of(&server, &server.challenge(code))?, Topic::Code(code)).into()
        } else if let Some((server, code)) = find_homework_link(text) {
            HomeworkPage::from_link(&self.prefs, place_of(&server, &server.homework(code))?, code).into()
        } else if let Some(code) = find_deck_code(text) {
            self.look_up_deck(code, text)
        } else {
            return self.open_invitation(text);
        };
        self.commands.run(route::to(page));
        None
    }

    /// Gives the screen on which to wait for the deck. The box keeps the code, so that a typo can be corrected.
    fn look_up_deck(&mut self, code: DeckCode, text: &str) -> Route {
        if platform::is_static_site() {
            return NeedsServer.into();
        }
        let (place, text) =
            (self.prefs.place_for_rooms(), text.split_whitespace().collect::<Vec<_>>().join(" "));
        let api = Api::new(&self.prefs, &self.server, &place);
        self.commands.insert_resource(TypedLink(Form::new(&text)));
        self.commands.toast(t!("opening-deck"));
        let open = move |In(found): In<Result<DeckSummary, Refusal>>,
                         _still_here: Res<JoinByLink>,
                         mut typed: ResMut<TypedLink>,
                         mut commands: Commands| {
            commands.remove_resource::<Toast>();
            match found {
                _ if typed.0.text != text => {}
                Ok(deck) => {
                    *typed = default();
                    commands.run(route::to(DeckPage {
                        place: place.clone(),
                        part: DeckPart::Details(deck.link),
                    }));
                }
                Err(refusal) => typed.0.problem = Some(refused(&refusal)),
            }
        };
        self.tasks.run(async move { api.deck_with_code(code).await }, open);
        JoinByLink.into()
    }

    fn open_invitation(&mut self, text: &str) -> Option<Plan> {
        let invitation = text.parse::<Invitation>();
        let problem = invitation.as_ref().err().map(why);
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.commands.insert_resource(TypedLink(Form { text, problem }));
        self.commands.run(route::to(JoinByLink));
        let Invitation { server, room } = invitation.ok()?;
        let Some(server) = server else {
            let neighbours = self.server.neighbours(self.saver.neighbours_ports());
            return Some(plans::bare_code(&self.prefs, room, neighbours));
        };
        Some(plans::follow_link(&self.prefs, place_of(&server, &server.invitation(room))?, room))
    }
}

/// A room's code with a short word before it is as long as a code for pairing, and comes first.
fn bare_pairing_code(text: &str) -> Option<PairingCode> {
    text.parse().ok().filter(|_| text.parse::<Invitation>().is_err())
}

pub(super) fn is_for_pairing(text: &str) -> bool {
    bare_pairing_code(text).is_some() || find_pairing_link(text).is_some()
}

/// Gives `None` if the browser is leaving for `link`, because that is on another server.
pub fn place_of(server: &ServerUrl, link: &str) -> Option<ServerRef> {
    match platform::locate(server, link) {
        ServerLocation::Own => Some(ServerRef::Own),
        ServerLocation::Remote => Some(ServerRef::Remote(server.clone())),
        ServerLocation::Elsewhere => None,
    }
}
