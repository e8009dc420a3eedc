//! Challenges on this device's own host, which travel in links: opening one, and making the link to one.

use flipshift_page_messages::{Deal, DealResult};
use flipshift_protocol::{
    BadDeal, NewChallenge, RevealedSeed, SharedDeal, SharedResult, Standing, deal_address, deal_link,
};

use crate::{
    platform::{DeviceHost, OwnServer},
    screens::prelude::*,
    words::challenges,
};

/// Why the link that is shown has not opened.
#[derive(Resource)]
struct Unopened {
    cause: String,
    may_pass: bool,
}

/// What a link needs of the device's challenge that is shown, beyond what its standings say.
#[derive(Resource, Default)]
pub struct LinkParts {
    asked_for: Option<RoomCode>,
    found: Option<(ServerUrl, RevealedSeed)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LinkParts>()
        .add_systems(Update, fetch_parts.in_set(FrameStep::React))
        .screen::<DealLink>()
        .view(view)
        .on_enter(open)
        .on_exit(|mut commands: Commands| commands.remove_resource::<Unopened>())
        .address(|link: Res<DealLink>| deal_address(&link.0));
}

/// The action that makes a new deal. Its maker opens it as a friend would, so both get the same challenge.
pub fn make(game: Settings, title: String) -> Action {
    let deal = SharedDeal { seed: fastrand::u64(..), game, title, result: None };
    route::to(DealLink(deal.to_string()))
}

fn read(text: &str) -> Result<SharedDeal, String> {
    let deal = text.parse().map_err(|bad| match bad {
        BadDeal::Damaged => t!("deal-link-damaged"),
        BadDeal::Newer => t!("deal-link-newer"),
        BadDeal::Impossible => t!("deal-link-impossible"),
    })?;
    if platform::IN_BROWSER { Ok(deal) } else { Err(t!("deal-link-needs-browser")) }
}

fn open(link: Res<DealLink>, prefs: Res<Prefs>, tasks: Res<Tasks>, mut commands: Commands) {
    if link.0.starts_with(SharedDeal::TODAY) {
        return commands.run(route::to(ChallengePage::at(prefs.place_for_rooms(), Topic::Today)));
    }
    let deal = match read(&link.0) {
        Ok(shared) => for_the_host(shared),
        Err(cause) => return commands.insert_resource(Unopened { cause, may_pass: false }),
    };
    let text = link.0.clone();
    tasks.run(async move { (text, DeviceHost::open_deal(&deal).await, deal) }, arrive);
}

fn for_the_host(shared: SharedDeal) -> Deal {
    let (seed, SharedDeal { game, title, result, .. }) = (shared.full_seed(), shared);
    let results = Vec::from_iter(result.map(|SharedResult { name, picture, turns, score, duration_ms }| {
        DealResult { name: name.into(), picture: Some(picture), turns, score, duration_ms }
    }));
    let title = if title.is_empty() { untitled(results.first().map(|it| &*it.name)) } else { title };
    Deal { seed, game, title, results }
}

/// The title of a deal that has none. It is left out of links, so each reader has it in their own language.
fn untitled(sender: Option<&str>) -> String {
    let named = sender.map(|name| t!("deal-from", name = name));
    named.filter(|it| it.chars().count() <= NewChallenge::MAX_TITLE_CHARACTERS).unwrap_or(t!("deal-untitled"))
}

fn arrive(
    In((text, answer, deal)): In<(String, Result<RoomCode, Refusal>, Deal)>,
    link: Res<DealLink>,
    prefs: Res<Prefs>,
    mut commands: Commands,
) {
    let place = ServerRef::Device;
    let code = match answer {
        _ if link.0 != text => return,
        Ok(code) => code,
        Err(refusal) => {
            let is_down = refusal.code == ErrorCode::Unavailable && refusal.reason.is_none();
            let cause = if is_down { words::unreachable(&place, "") } else { refused(&refusal) };
            return commands.insert_resource(Unopened { cause, may_pass: true });
        }
    };
    commands.run(ChallengePage::open(&place, code));
    // Someone who has yet to play is told on the page what there is to beat.
    if let Some(sent) = deal.results.first().filter(|_| prefs.me.has_played(&place, code)) {
        let row = Standing { turns: sent.turns, score: sent.score, ..default() };
        commands.toast(t!("deal-answered", name = &sent.name, result = challenges::result(&deal.game, &row)));
    }
}

fn view(unopened: Option<Res<Unopened>>, viewport: Res<Viewport>) -> El {
    let body = match unopened.as_deref() {
        None => panel().child(text(t!("deal-opening"), BODY).muted().centered()),
        Some(Unopened { cause, may_pass }) => {
            let (label, next) =
                if *may_pass { (t!("try-again"), route::reload()) } else { (t!("home"), route::home()) };
            panel().child(text(cause, BODY)).child(button(Tone::Primary, None, label, next).preferred())
        }
    };
    frame::titled_page(&viewport, untitled(None), route::home(), body)
}

fn fetch_parts(
    query: Option<Res<ServerQuery>>,
    server: Res<OwnServer>,
    tasks: Res<Tasks>,
    mut parts: ResMut<LinkParts>,
) {
    let on_device = query.as_deref().filter(|query| query.place == ServerRef::Device);
    let Some(code) = on_device.and_then(ServerQuery::challenge).map(|it| it.code) else {
        // A try that has failed is made again on the next screen.
        parts.asked_for = parts.asked_for.filter(|_| parts.found.is_some());
        return;
    };
    if parts.asked_for == Some(code) {
        return;
    }
    *parts = LinkParts { asked_for: Some(code), found: None };
    let server = server.clone();
    let fetch = async move { server.address(false).await.ok().zip(DeviceHost::deal_of(code).await.ok()) };
    tasks.run(fetch, move |In(found): In<Option<(ServerUrl, Deal)>>, mut parts: ResMut<LinkParts>| {
        if parts.asked_for == Some(code) {
            parts.found = found.map(|(site, deal)| (site, deal.seed));
        }
    });
}

impl LinkParts {
    /// The link that sends the reader's result.
    pub fn link(&self, challenge: &Challenge) -> Option<String> {
        let own @ &Standing { turns, score, .. } = challenge.own()?;
        let (name, picture, duration_ms) = (own.name.parse().ok()?, own.picture?, own.duration_ms?);
        let result = SharedResult { name, picture, turns, score, duration_ms };
        Some(deal_link(&self.found.as_ref()?.0, self.deal(challenge, Some(result))?))
    }

    /// What the address bar shows of a challenge. A static site has no page for its code.
    pub fn address(&self, query: &ServerQuery, code: RoomCode) -> Option<String> {
        match query.place {
            ServerRef::Device => self.deal(query.challenge()?, None).map(deal_address),
            _ => Some(format!("c/{code}")),
        }
    }

    fn deal(&self, challenge: &Challenge, result: Option<SharedResult>) -> Option<String> {
        let (_, seed) = self.found.as_ref().filter(|_| self.asked_for == Some(challenge.code))?;
        if challenge.daily.is_some() {
            return Some(SharedDeal::TODAY.into());
        }
        let senders = challenge.standings.iter().map(|it| Some(&*it.name)).chain([None]);
        let is_untitled = senders.map(untitled).any(|it| it == challenge.title);
        let title = if is_untitled { String::new() } else { challenge.title.clone() };
        let (seed, game) = (SharedDeal::short_seed(*seed)?, challenge.game.clone());
        Some(SharedDeal { seed, game, title, result }.to_string())
    }
}
