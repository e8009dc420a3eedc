//! Shows the code that brings the current person to another device, and asks about the device that sends it.

use std::time::Duration;

use flipshift_link::PairingState;
use flipshift_protocol::{BORROWED_LIFETIME, PairingCode, Reach, pairing_link};

use super::{code_text, device_name, offline, servers, well};
use crate::{
    net::Pairing,
    platform::{ShareMethod, ShareStatus},
    screens::prelude::*,
};

const QR_SIDE: f32 = 184.0;
/// From this width on, the QR code stands beside the words, and the answers side by side.
const WIDE: f32 = 600.0;
const LOAN_HOURS: u64 = BORROWED_LIFETIME.as_secs() / 3600;

/// The last yes was for a borrowed device.
#[derive(Resource, Default)]
struct WasBorrowed(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<WasBorrowed>()
        .add_systems(
            Update,
            (follow, ask_again_once_back)
                .chain()
                .in_set(FrameStep::React)
                .distributive_run_if(resource_exists::<UseOnAnotherDevice>),
        )
        .screen::<UseOnAnotherDevice>()
        .view(view)
        .on_enter(ask_for_code)
        .on_exit(|mut commands: Commands| commands.remove_resource::<Pairing>());
}

fn ask_for_code(mut screen: ResMut<UseOnAnotherDevice>, prefs: Res<Prefs>, mut commands: Commands) {
    screen.place = servers::known(&prefs, &screen.place);
    commands.run(Pairing::show_code(screen.place.clone()));
}

fn minutes_left(until: Duration) -> u64 {
    (until.saturating_sub(now()).as_secs_f64() / 60.0).ceil().max(1.0) as u64
}

fn follow(pairing: If<Res<Pairing>>, mut prefs: ResMut<Prefs>, mut pacer: ResMut<FramePacer>) {
    if let PairingState::Showing { until, .. } = pairing.state {
        pacer.draw_at(until.saturating_sub(Duration::from_secs(60 * (minutes_left(until) - 1))));
    }
    let has_added =
        matches!(pairing.state, PairingState::Added | PairingState::Lost { may_have_added: true, .. });
    prefs.me.hosts_own_devices |= has_added && net::is_embedded(&pairing.place);
}

/// Whether the pairing has got nowhere, so that beginning again loses nothing.
fn is_fruitless(pairing: &Pairing) -> bool {
    matches!(pairing.state, PairingState::Lost { may_have_added: false, .. })
}

fn ask_again_once_back(
    pairing: If<Res<Pairing>>,
    reach: Res<net::Reach>,
    mut was_offline: Local<bool>,
    mut commands: Commands,
) {
    if reach.is_offline(&pairing.place) {
        *was_offline = true;
    } else if (is_fruitless(&pairing) || pairing.has_reached_server())
        && std::mem::take(&mut *was_offline)
        && is_fruitless(&pairing)
    {
        commands.run(route::reload());
    }
}

#[derive(SystemParam)]
struct Offer<'w> {
    screen: Res<'w, UseOnAnotherDevice>,
    pairing: Res<'w, Pairing>,
    was_borrowed: Res<'w, WasBorrowed>,
    prefs: Res<'w, Prefs>,
    hosting: Hosting<'w>,
    reach: Res<'w, net::Reach>,
    viewport: Res<'w, Viewport>,
}

fn view(offer: Offer) -> El {
    let Offer { screen, pairing, prefs, viewport, .. } = &offer;
    let is_wide = viewport.size.x >= WIDE
        && matches!(pairing.state, PairingState::Showing { .. } | PairingState::Asked { .. });
    let width = frame::page_width(viewport, if is_wide { 760.0 } else { frame::NARROW });
    let from = screen.from.clone();
    let open = move |place| route::to(UseOnAnotherDevice { place, from: from.clone() });
    let is_asking = matches!(pairing.state, PairingState::Asked { .. } | PairingState::Answering { .. });
    let content = column(10.0)
        .child(frame::title_bar(t!("offer-title"), t!("back"), route::back()))
        .child(servers::chooser(prefs, &screen.place, width, open).filter(|_| !is_asking))
        .child(offer.body(width - frame::PANEL_PADDING, is_wide));
    frame::page(viewport, width, Some(route::back()), content)
}

impl Offer<'_> {
    fn body(&self, width: f32, is_wide: bool) -> El {
        let waiting = |words: String| panel().child(text(words, BODY).muted().centered());
        let new_code = || (t!("new-code"), route::reload());
        let has_nothing = is_fruitless(&self.pairing) || !self.pairing.has_reached_server();
        if let Some(notice) = offline::notice(&self.reach, &self.screen.place).filter(|_| has_nothing) {
            return panel().child(notice);
        }
        match &self.pairing.state {
            PairingState::Showing { code, until } if let Some(address) = self.address() => {
                self.code(&address, *code, *until, width, is_wide)
            }
            PairingState::Asked { device } => self.question(device, width, is_wide),
            PairingState::Answering { .. } => waiting(t!("sending-answer")),
            PairingState::Added => {
                let name = &self.prefs.me.name;
                let detail = match self.was_borrowed.0 {
                    true => t!("offer-borrowed-detail", name = name, count = LOAN_HOURS),
                    false => t!("offer-added-detail", name = name),
                };
                self.outcome(t!("offer-added"), detail, (t!("done"), route::home()))
            }
            PairingState::Declined => {
                self.outcome(t!("offer-declined"), t!("offer-declined-detail"), new_code())
            }
            PairingState::Expired => {
                self.outcome(t!("offer-expired"), t!("offer-expired-detail"), new_code())
            }
            PairingState::Refused(refusal) => self.outcome(t!("did-not-work"), refused(refusal), new_code()),
            PairingState::Lost { cause, may_have_added } => {
                let cause = words::unreachable(&self.screen.place, cause);
                let detail = sentences([may_have_added.then(|| t!("offer-maybe-added")), Some(cause)]);
                self.outcome(t!("no-connection"), detail, new_code())
            }
            _ => waiting(t!("getting-code")),
        }
    }

    fn is_hosting(&self) -> bool {
        net::is_embedded(&self.screen.place)
    }

    fn sharing(&self) -> ShareStatus {
        if self.is_hosting() { self.hosting.server.sharing() } else { ShareStatus::Off }
    }

    /// There is none while a better one is on its way.
    fn address(&self) -> Option<ServerUrl> {
        self.hosting
            .pairing_address(&self.pairing)
            .filter(|_| !matches!(self.sharing(), ShareStatus::Opening))
    }

    fn code(&self, address: &ServerUrl, code: PairingCode, until: Duration, width: f32, is_wide: bool) -> El {
        let link = pairing_link(address, code);
        let half = if is_wide { (width - 16.0) / 2.0 } else { width };
        let scan = column(8.0)
            .centered()
            .width(half)
            .child(text(t!("offer-scan"), BODY).centered().width(half))
            .child(
                picture(Picture::Qr(link.clone()), Vec2::splat(QR_SIDE)).means(Role::Text, t!("offer-qr")),
            );
        // The address has to be typed whole, so it may wrap and shrink, and is never cut short.
        let to_type = well()
            .child(text(address.as_str(), BODY).bold().centered().fit_in(Vec2::new(half - 24.0, 60.0)))
            .child(code_text(code.to_token().expose(), 32.0));
        let copy =
            button(Tone::Plain, Some(icons::COPY), t!("copy-link"), Toast::new(t!("offer-copied")).show());
        let typed = column(8.0)
            .width(half)
            .child(text(t!("offer-type"), BODY).centered().width(half))
            .child(to_type)
            .child(note(t!("offer-time-left", count = minutes_left(until))).centered().width(half))
            .child(copy.role(Role::System(SystemAction::Copy(link))));
        let ways = if is_wide { row(16.0) } else { column(10.0) };
        panel()
            .gap(10.0)
            .child(ways.child(scan).child(typed))
            .child(self.reach(address).map(|words| note(words).width(width)))
            .child((self.is_hosting() && address.reach() == Reach::ThisNetwork).then(|| self.network(width)))
    }

    /// What limits the link. A public server's needs no word.
    fn reach(&self, address: &ServerUrl) -> Option<String> {
        let (server, is_hosting) = (&self.hosting.server, self.is_hosting());
        let who = match address.reach() {
            Reach::ThisComputer => t!("offer-reach-computer"),
            Reach::ThisNetwork => t!("offer-reach-network"),
            Reach::Anyone if is_hosting => t!("offer-reach-anyone"),
            Reach::Anyone => return None,
        };
        let how = match self.sharing() {
            ShareStatus::Open(ShareMethod::Relay, _) => {
                Some(t!("through-relay", relay = server.relay().name))
            }
            ShareStatus::Open(ShareMethod::Router, _) => Some(t!("through-router")),
            _ => None,
        };
        let app_only = (is_hosting && !server.serves_browsers()).then(|| t!("opens-in-app"));
        Some(sentences([Some(who), how, app_only, is_hosting.then(|| t!("offer-hosting"))]))
    }

    /// This window's server takes any other device for a guest, even one of the same person.
    fn network(&self, width: f32) -> El {
        let toggle = edit(|prefs: &mut Prefs| prefs.network_may_create ^= true);
        let allow = switch(t!("network-may-create"), self.prefs.network_may_create, toggle);
        column(0.0).child(allow).child(note(t!("offer-guest")).width(width))
    }

    fn question(&self, device: &str, width: f32, is_wide: bool) -> El {
        let answer = |accept, borrowed| {
            action(move |mut pairing: ResMut<Pairing>, mut was_borrowed: ResMut<WasBorrowed>| {
                was_borrowed.0 = borrowed;
                pairing.answer(accept, borrowed);
            })
        };
        let each = if is_wide { ((width - 24.0) / 3.0).floor() } else { width };
        let explained = |button: El, detail: String| {
            column(4.0).width(each).child(button).child(note(detail).width(each))
        };
        let mine = button(Tone::Primary, Some(icons::PHONE), t!("answer-mine"), answer(true, false));
        let borrow = t!("answer-borrow", count = LOAN_HOURS);
        let borrow = button(Tone::Plain, Some(icons::CLOCK), borrow, answer(true, true));
        let no = button(Tone::Plain, Some(icons::CLOSE), t!("answer-no"), answer(false, false));
        let device = text(device_name(device), 21.0).bold().centered().fit_in(Vec2::new(width - 24.0, 80.0));
        let answers =
            if is_wide { row(12.0).style(|node| node.align_items = AlignItems::Start) } else { column(12.0) };
        let answers = answers
            .child(explained(mine, t!("answer-mine-detail")))
            .child(explained(borrow, t!("answer-borrow-detail")))
            .child(explained(no, t!("answer-no-detail")));
        panel()
            .key("question")
            .delay_input()
            .child(heading(t!("offer-question", name = &self.prefs.me.name), 21.0).width(width))
            .child(well().child(device.color(palette::accent())))
            .child(answers)
    }

    fn outcome(&self, title: String, detail: String, (label, next): (String, Action)) -> El {
        let UseOnAnotherDevice { place, from } = self.screen.clone();
        // Back from the list leads past this screen, which would show another code.
        let from = from.get::<DevicesPage>().map_or(from.clone(), |page| page.from.clone());
        let list = plain_button(t!("see-devices"), route::to(DevicesPage { place, from }));
        panel()
            .key("outcome")
            .delay_input()
            .child(heading(title, 21.0))
            .child(text(detail, BODY))
            .child(button(Tone::Primary, None, label, next).preferred())
            .child((!self.prefs.me.is_borrowed()).then_some(list))
    }
}
