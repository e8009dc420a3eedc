//! A deck's link, its QR code and its code to type.

use flipshift_page_messages::UploadState;
use flipshift_protocol::{DeckCode, Reach};

use super::{GAP, Sources, Subject, plain};
use crate::{
    net::DeckSource,
    platform::{Clipboard, OwnServer},
    screens::{prelude::*, setup},
    ui::CopyFailed,
    words::link_copied,
};

const QR_SIDE: f32 = 120.0;

/// The code of the deck that is shown.
#[derive(Resource, Default)]
pub struct Code {
    of: Option<DeckLink>,
    asking: Option<Request<DeckCode>>,
    answer: Option<Result<DeckCode, ErrorCode>>,
}

impl Code {
    fn text(&self, link: DeckLink) -> Option<String> {
        Some(self.answer.filter(|_| self.of == Some(link))?.ok()?.to_token().expose().to_owned())
    }
}

pub fn find_code(
    page: Option<Res<DeckPage>>,
    query: Option<Res<ServerQuery>>,
    cache: Res<DeckCache>,
    mut code: ResMut<Code>,
    mut http: Http,
) {
    let Some((page, link)) = page.as_ref().and_then(|page| Some((page, page.link()?))) else {
        return *code = default();
    };
    let source = DeckSource::for_person(&http.prefs, &page.place);
    let own = cache.find(&source, link).filter(|it| it.is_own()).map(|it| it.summary.link);
    let is_welcomed = query.is_some_and(|query| query.status().features.is_some());
    if let Some(its_link) = own {
        *code = Code { of: Some(link), asking: None, answer: Some(Ok(DeckCode::of(its_link))) };
    } else if code.of != Some(link)
        && is_welcomed
        && cache.loaded(link).is_some()
        && source.server().is_some()
    {
        // Someone else's deck may be known here by a version's id, which does not give the code.
        let asking = Request::new(&page.place, move |api| async move { api.deck_code(link).await });
        *code = Code { of: Some(link), asking: Some(asking), answer: None };
    }
    if let Some(answer) = code.asking.as_mut().and_then(|asking| asking.poll(&mut http)) {
        (code.asking, code.answer) = (None, Some(answer.map_err(|refusal| refusal.code)));
    }
}

/// It is `None` for a deck that the server does not have, and will not get.
pub fn view(sources: &Sources, &Subject { link, listed, .. }: &Subject, width: f32) -> Option<El> {
    let Sources { page, hosting, viewport, .. } = sources;
    let copy = |act: Option<Action>| plain(Some(icons::LINK), t!("copy-link"), act);
    let is_unknown =
        sources.code.of == Some(link) && matches!(sources.code.answer, Some(Err(ErrorCode::NoSuchDeck)));
    match listed.and_then(|it| it.copy).map(|copy| &copy.state) {
        _ if platform::is_static_site() || is_unknown => return None,
        Some(UploadState::Kept) => return None,
        Some(UploadState::Pending | UploadState::Refused(_)) => {
            return Some(row(GAP).child(copy(Some(setup::cards::explain_unsent(link.into())))));
        }
        Some(UploadState::Sent) | None => {}
    }
    let is_embedded = net::is_embedded(&page.place);
    let server = hosting.query_address().filter(|_| !is_embedded || hosting.server.port().is_some());
    let (copy, show) = match &server {
        _ if is_embedded => (copy(Some(host_then(copy_link))), Some(host_then(show_large))),
        Some(server) => {
            let copy = copy(Some(Toast::new(link_copied(server.reach())).show()));
            (
                copy.role(Role::System(SystemAction::Copy(server.deck(link)))),
                Some(show_large(server.clone(), link)),
            )
        }
        None => (copy(None), None),
    };
    let code = sources.code.text(link);
    let label = tags([Some(t!("show-qr")), code.as_ref().map(|code| t!("code", code = code))]);
    let code = code.unwrap_or_else(|| "····-····-····".into());
    if viewport.is_short() || !super::panes(viewport).is_split {
        let (fill, ink) = Tone::Plain.colors(show.is_some());
        let width = (0.56 * width).floor();
        let entry = row(4.0).centered().size(Vec2::new(width, CONTROL)).round(12.0).embossed(fill);
        let entry =
            entry.child(icon(icons::QR, 20.0, ink)).child(code_text(&code, BODY, width - 32.0).color(ink));
        return Some(row(GAP).child(entry.means(Role::Button, label).on(show)).child(copy));
    }
    let qr = match &server {
        Some(server) => picture(Picture::Qr(server.deck(link)), Vec2::splat(QR_SIDE)),
        None => {
            let empty = row(0.0).centered().size(Vec2::splat(QR_SIDE)).round(10.0).fill(palette::well());
            empty.child(icon(icons::QR, 56.0, palette::muted()))
        }
    };
    let width = width - QR_SIDE - 12.0;
    let beside = column(6.0)
        .width(width)
        .child(note(t!("choose-join")).fit_in(Vec2::new(width, TWO_NOTES)))
        .child(code_text(&code, 28.0, width))
        .child(row(0.0).child(copy));
    Some(row(12.0).child(qr.means(Role::Button, label).on(show)).child(beside))
}

/// The code on one line, as large as `width` allows.
fn code_text(code: &str, most: f32, width: f32) -> El {
    let size = most.min((width - 2.0) / fonts::width(code, Weight::Bold, 1.0)).floor();
    text(code, size).bold().color(palette::accent()).one_line()
}

/// Fills the window with the ways in, for the back of a room.
fn show_large(server: ServerUrl, link: DeckLink) -> Action {
    dialog::open(move |code: Res<Code>, cache: Res<DeckCache>, viewport: Res<Viewport>| {
        let (title, code) = (cache.loaded(link)?.title.clone(), code.text(link));
        let width = frame::page_width(&viewport, viewport.size.x) - frame::PANEL_PADDING;
        let room = Vec2::new(width, viewport.size.y - 110.0);
        let (is_wide, code_size) = (room.x > room.y, (room.y * 0.2).floor());
        let (side, width) = match is_wide {
            true => {
                let side = (room.y - 1.4 * code_size - GAP).min(room.x * 0.45).floor();
                (side, room.x - side - 3.0 * GAP)
            }
            false => (room.x.min(room.y - 210.0).floor(), room.x),
        };
        let scale = if is_wide { (side / 200.0).max(1.0) } else { 1.0 };
        let line = |words: El| words.centered().fit_in(Vec2::new(width, 48.0 * scale));
        let site = server.as_str().split_once("://").map_or("", |(_, site)| site);
        let reach = match server.reach() {
            Reach::ThisComputer => Some(t!("reach-computer")),
            Reach::ThisNetwork => Some(t!("reach-network")),
            Reach::Anyone => None,
        };
        let steps = column(GAP)
            .centered()
            .width(width)
            .child(reach.map(|it| line(text(it, (12.0 * scale).floor().max(SMALL)).muted())))
            .child(line(text(site, (26.0 * scale).floor()).bold()))
            .child(code.is_some().then(|| line(text(t!("choose-join"), (18.0 * scale).floor()).muted())));
        let qr =
            picture(Picture::Qr(server.deck(link)), Vec2::splat(side)).means(Role::Text, t!("qr-of-link"));
        let ways = if is_wide { row(3.0 * GAP) } else { column(GAP) }.centered().child(qr).child(steps);
        let code = code.map(|code| code_text(&code, code_size, room.x).spoken_as(t!("code", code = code)));
        let content = column(GAP).centered().child(ways).child(code);
        Some(frame::dialog_of_width(&viewport, viewport.size.x, title, dialog::close(), content, None))
    })
}

fn copy_link(server: ServerUrl, link: DeckLink) -> Action {
    action(move |mut clipboard: ResMut<Clipboard>, mut commands: Commands| {
        match platform::copy(&mut clipboard, &server.deck(link)) {
            true => commands.toast(link_copied(server.reach())),
            false => _ = commands.write_message(CopyFailed),
        }
    })
}

/// A link to this computer leads nowhere until its server is open to friends, as it is for a game.
fn host_then(share: fn(ServerUrl, DeckLink) -> Action) -> Action {
    action(move |page: Res<DeckPage>, server: Res<OwnServer>, tasks: Res<Tasks>| {
        let (Some(link), server) = (page.link(), server.clone()) else { return };
        let then = move |In(dialled): In<Result<ServerUrl, String>>,
                         hosting: Hosting,
                         mut commands: Commands| match dialled {
            Ok(dialled) => commands.run(share(hosting.own_address().unwrap_or(dialled), link)),
            Err(cause) => commands.toast(t!("no-link-made", cause = cause)),
        };
        tasks.run(async move { server.address(true).await }, then);
    })
}
