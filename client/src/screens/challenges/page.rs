//! A challenge's page, for its owner, an entrant, or someone who has just opened its link.

use flipshift_link::End;

use super::{PageView, daily, entry, next_player::HandedOver, owner, standings};
use crate::{
    screens::{join, pending, prelude::*, share},
    words::challenges,
};

pub(super) fn view(
    view: PageView,
    today: Option<Res<daily::TodaysDeal>>,
    mut lists: LiveList,
    invite: share::InviteLink,
) -> Option<El> {
    let (challenge, width) = (view.query.challenge()?, view.width());
    let for_pupils =
        view.handed_over.hides_controls(&view.prefs, challenge).then(|| as_others_see(challenge));
    let challenge = for_pupils.as_ref().unwrap_or(challenge);
    let is_of_another_day = daily::is_of_another_day(challenge, today.as_deref());
    let (title, state) = match challenge.daily {
        None => (challenges::title(&challenge.title), challenges::state(challenge, platform::unix_time())),
        Some(_) if is_of_another_day => (challenges::title(&challenge.title), t!("another-days-deal")),
        Some(_) => (t!("todays-deal"), challenges::next_deal(platform::local_day().ends_in)),
    };
    let terms = text(challenges::terms(&challenge.game, challenge.par), BODY).bold();
    let state = note(state).fit_in(Vec2::new(width - 70.0, TWO_NOTES));
    let words = stacked(terms.fit_in(Vec2::new(width - 70.0, 40.0)), state);
    let is_hosted = challenge.yours && challenge.open && net::is_embedded(&view.page.place);
    let is_offline = view.reach.is_offline(&view.page.place);
    let about = panel()
        .gap(10.0)
        .child(row(12.0).child(frame::emblem(&challenge.game.rules)).child(words))
        .child(challenge.yours.then(|| owner::controls(&view, challenge)))
        .child(entry::view(&view, challenge, is_of_another_day).filter(|_| !is_offline))
        .child((view.page.place == ServerRef::Device).then(|| note(challenges::on_trust())))
        .child(is_hosted.then(|| note(t!("hosted-here"))));
    let invitation = (challenge.yours && challenge.open).then(|| invite.card(challenge.code, width));
    let (panes, mut missed) = (view.panes(), owner::missed(&view, challenge, width));
    let first = column(panes::GAP)
        .child(is_offline.then(challenges::needs_server).or(lost_connection(&view.query)).map(problem))
        .child(about)
        .child(invitation)
        .child(for_pupils.is_some().then(|| take_back(&view.prefs)))
        .child(missed.take_if(|_| panes.is_split));
    let table = column(panes::GAP).child(standings::table(challenge, &mut lists, panes.second)).child(missed);
    let table = Pane::new(table).head(standings::head(challenge, panes.second));
    let top = frame::title_bar(title, t!("back"), route::home());
    Some(panes.page(&view.viewport, route::home(), top, [Pane::new(first), table]))
}

/// The owner's challenge, without what only they may see.
fn as_others_see(challenge: &Challenge) -> Challenge {
    let mut seen = challenge.clone();
    (seen.yours, seen.missed) = (false, Vec::new());
    seen.standings.retain(|it| !it.struck);
    seen.standings.iter_mut().for_each(|it| it.you = false);
    seen
}

fn take_back(prefs: &Prefs) -> El {
    let label = t!("show-owner-controls", name = frame::short_name(&prefs.me.name));
    button(Tone::Quiet, None, label, edit(|handed: &mut HandedOver| handed.0 = Some(false)))
}

pub fn lost_connection(query: &ServerQuery) -> Option<String> {
    (query.status().health != Health::Healthy).then(|| t!("connection-lost"))
}

/// Repeats a question that the server was out of reach for.
pub fn ask_again_once_back(
    page: If<Res<ChallengePage>>,
    query: If<Res<ServerQuery>>,
    reach: Res<net::Reach>,
    mut was_offline: Local<bool>,
    mut commands: Commands,
) {
    if reach.is_offline(&page.place) {
        *was_offline = true;
    } else if let Some(answer) = &query.answer
        && std::mem::take(&mut *was_offline)
        && matches!(answer, Err(End::Unreachable(_)))
    {
        commands.run(route::reload());
    }
}

pub fn loading(
    page: Res<ChallengePage>,
    query: Option<Res<ServerQuery>>,
    reach: Res<net::Reach>,
    viewport: Res<Viewport>,
) -> El {
    use ErrorCode::{BadSettings, KeyNeeded, NoSuchChallenge, NotAllowed, UnsupportedProtocol};
    let refusal = query.as_deref().and_then(ServerQuery::refusal).and_then(|refusal| {
        let (label, next) = match refusal.code {
            KeyNeeded => (t!("enter-key"), join::ask_for_key(page.place.clone(), route::reload())),
            BadSettings if matches!(page.topic, Topic::New(..)) => (t!("change-challenge"), route::back()),
            BadSettings | NoSuchChallenge | NotAllowed | UnsupportedProtocol => (t!("home"), route::home()),
            _ => return None,
        };
        let next = button(Tone::Primary, None, label, next).preferred();
        Some(panel().child(text(refused(refusal), BODY)).child(next))
    });
    let offline =
        reach.is_offline(&page.place).then(|| panel().child(text(challenges::needs_server(), BODY)));
    let body =
        refusal.or(offline).unwrap_or_else(|| pending::view(query.as_deref(), t!("fetching-challenge")));
    let title = if page.is_today() { t!("todays-deal") } else { t!("challenge") };
    let top = frame::title_bar(title, t!("back"), route::back());
    Pane::new(body).page(&viewport, Panes::new(&viewport, 0.5).width(), route::back(), top)
}
