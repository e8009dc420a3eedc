//! The invitation to a room, a challenge or homework, with a note on who can open it.

pub mod remote;

use flipshift_protocol::Reach;

use crate::{
    language,
    platform::{OwnServer, ShareMethod, ShareStatus},
    screens::prelude::*,
};

const QR_SIDE: f32 = 104.0;

/// While it exists, the invitation is copied to the clipboard as soon as there is one.
#[derive(Resource)]
pub struct CopyWhenReady;

pub fn plugin(app: &mut App) {
    let copy = copy_when_ready.run_if(resource_exists::<CopyWhenReady>);
    app.add_systems(Update, copy.in_set(FrameStep::React));
}

fn copy_when_ready(invite: InviteLink, challenge: Option<Res<ChallengePage>>, mut commands: Commands) {
    let link = invite.link();
    if link.is_some() || invite.hosting.session.is_none() && challenge.is_none() && invite.homework.is_none()
    {
        commands.remove_resource::<CopyWhenReady>();
    }
    // While sharing is down, the link would be sent to someone who cannot open it.
    if let Some(link) = link.filter(|_| !matches!(invite.hosting.share_status(), ShareStatus::Down { .. })) {
        commands.queue(move |world: &mut World| {
            if platform::copy(&mut world.resource_mut(), &link) {
                world.insert_resource(Toast::new(t!("invitation-copied")));
            }
        });
    }
}

/// The link to the session's room or, outside a room, to the challenge or the homework that is shown.
#[derive(SystemParam)]
pub struct InviteLink<'w> {
    hosting: Hosting<'w>,
    homework: Option<Res<'w, HomeworkPage>>,
    viewport: Res<'w, Viewport>,
}

impl InviteLink<'_> {
    /// The server's address for friends. There is none while a better one is on its way.
    pub fn address(&self) -> Option<ServerUrl> {
        let is_opening = matches!(self.hosting.share_status(), ShareStatus::Opening);
        let address = match &self.hosting.session {
            Some(_) => self.hosting.session_address(),
            None => self.hosting.query_address(),
        };
        address.filter(|_| !is_opening)
    }

    fn link(&self) -> Option<String> {
        Some(match &self.hosting.session {
            Some(session) => self.address()?.invitation(session.view()?.room),
            None if let Some(page) = &self.homework => self.address()?.homework(page.code),
            None => self.address()?.challenge(self.hosting.query.as_ref()?.challenge()?.code),
        })
    }

    pub fn card(&self, room: RoomCode, width: f32) -> El {
        let link = self.link();
        let code = text(room.as_str(), 36.0).bold().color(palette::accent()).one_line();
        let spelled: Vec<String> = room.as_str().chars().map(String::from).collect();
        let title = if self.homework.is_some() { t!("link-for-pupils") } else { t!("invite-a-friend") };
        let code = column(0.0)
            .grow()
            .child(heading(title, BODY).muted().fit_height(20.0))
            .child(code.spoken_as(t!("room-code", code = spelled.join(" "))));
        let shown = match &link {
            Some(link) => text(link, BODY).fit_width(width - 24.0),
            None => text(t!("getting-link"), BODY).muted().one_line(),
        };
        let shown = row(0.0).pad(12.0, 10.0).round(10.0).fill(palette::well()).child(shown);
        let top = row(8.0).child(code).child(self.small_qr(link.as_deref()));
        panel().gap(10.0).child(top).child(shown).child(self.sending(width))
    }

    /// The invitation for someone who knows the room already, and so needs no code.
    pub fn reminder(&self, title: String, width: f32) -> El {
        panel().gap(8.0).child(heading(title, BODY).muted().fit_height(20.0)).child(self.sending(width))
    }

    /// The ways to send the link, and who can open it.
    fn sending(&self, width: f32) -> El {
        let sharing = self.hosting.share_status();
        // With no width of its own, a note can be measured at a letter a line, which stretches the card.
        let full_width = |words: El| words.width(width);
        let failure = match &sharing {
            ShareStatus::Down { cause, retrying, .. } => {
                Some(problem(sentences([language::explain(cause), retrying.then(|| t!("trying-again"))])))
            }
            _ => None,
        };
        column(10.0)
            .child(ways_to_send(self.link()))
            .child(full_width(note(self.who_can_open(&sharing))))
            .child(failure.map(full_width))
            .child(self.ways_to_reach(&sharing))
    }

    fn small_qr(&self, link: Option<&str>) -> El {
        let enlarge = dialog::open_for_phase(large_qr);
        match link {
            _ if self.viewport.size.y < 680.0 => {
                icon_button(Tone::Plain, icons::QR, t!("show-qr"), link.map(|_| enlarge))
            }
            Some(link) => picture(Picture::Qr(link.into()), Vec2::splat(QR_SIDE))
                .means(Role::Button, t!("show-qr"))
                .on(enlarge),
            None => El::default().size(Vec2::splat(QR_SIDE)).round(10.0).fill(palette::well()),
        }
    }

    fn who_can_open(&self, sharing: &ShareStatus) -> String {
        let server = &self.hosting.server;
        let who = match self.address().map(|address| address.reach()) {
            None => return t!("reach-soon"),
            Some(Reach::ThisComputer) => t!("reach-computer"),
            Some(Reach::ThisNetwork) => t!("reach-network"),
            Some(Reach::Anyone) => t!("reach-anyone"),
        };
        let how = match sharing {
            ShareStatus::Open(ShareMethod::Relay, _) => {
                Some(t!("through-relay", relay = server.relay().name))
            }
            ShareStatus::Open(ShareMethod::Router, _) => Some(t!("through-router")),
            _ => None,
        };
        let desktop_only = self.hosting.is_hosting() && !server.serves_browsers();
        sentences([Some(who), how, desktop_only.then(|| t!("opens-in-app"))])
    }

    fn ways_to_reach(&self, sharing: &ShareStatus) -> Option<El> {
        let stop = plain_button(t!("stop-sharing"), action(stop)).grow();
        let remote = dialog::open_for_phase(remote::view);
        Some(match *sharing {
            ShareStatus::Opening | ShareStatus::Open(..) => row(0.0).child(stop),
            ShareStatus::Down { way, retrying, .. } => {
                let other = if way == ShareMethod::Relay { remote::open_other_ways() } else { remote };
                let other = plain_button(t!("other-ways"), other).grow();
                let again = (!retrying).then(|| plain_button(t!("try-again"), start(way)));
                column(8.0).child(again).child(row(8.0).child(other).child(stop))
            }
            ShareStatus::Off => {
                let (address, is_hosting) = (self.address()?, self.hosting.is_hosting());
                if address.reach() == Reach::Anyone && !is_hosting {
                    return None;
                }
                let local = self.hosting.server.local_urls();
                let has_choice = is_hosting && local.len() > 1 && local.contains(&address);
                let choose = dialog::open_for_phase(choose_address);
                let elsewhere = button(Tone::Plain, Some(icons::GLOBE), t!("friend-elsewhere"), remote);
                let choose = icon_button(Tone::Plain, icons::LINK, t!("choose-address"), choose);
                row(8.0).child(elsewhere.grow()).child(has_choice.then_some(choose))
            }
        })
    }
}

fn ways_to_send(link: Option<String>) -> El {
    let copy = |act: Option<Action>| button(Tone::Primary, Some(icons::COPY), t!("copy-link"), act).grow();
    let Some(link) = link else { return row(8.0).child(copy(None)) };
    let copied = Toast::new(t!("invitation-copied")).show();
    let share = button(Tone::Plain, Some(icons::SHARE), t!("share"), action(|| ()))
        .role(Role::System(SystemAction::Share(link.clone())));
    row(8.0)
        .child(copy(Some(copied)).role(Role::System(SystemAction::Copy(link))).preferred())
        .child(platform::can_share().then(|| share.grow()))
}

fn start(way: ShareMethod) -> Action {
    action(move |server: Res<OwnServer>, mut prefs: ResMut<Prefs>, mut commands: Commands| {
        net::share(&server, &mut prefs, Some(way));
        commands.run(dialog::close());
        // A toast would be about the old link.
        commands.remove_resource::<Toast>();
        commands.insert_resource(CopyWhenReady);
    })
}

pub fn stop(server: Res<OwnServer>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    net::share(&server, &mut prefs, None);
    commands.remove_resource::<CopyWhenReady>();
    commands.toast(t!("sharing-stopped"));
}

fn large_qr(invite: InviteLink) -> (String, El) {
    let side = (invite.viewport.size.min_element() - 150.0).min(350.0);
    let code = invite.link().map(|link| picture(Picture::Qr(link), Vec2::splat(side)));
    (t!("scan-to-join"), column(10.0).centered().child(code).child(note(t!("point-camera")).centered()))
}

fn choose_address(invite: InviteLink) -> (String, El) {
    let (current, width) = (invite.address(), frame::panel_width(&invite.viewport));
    let each = invite.hosting.server.local_urls().into_iter().map(|url| {
        let (words, chosen) = (url.as_str().to_owned(), current.as_ref() == Some(&url));
        let choose =
            both(edit(move |prefs: &mut Prefs| prefs.local_address = Some(url.clone())), dialog::close());
        let shown = text(&words, BODY).bold().fit_width(width - 16.0);
        choices([choice(words, chosen, choose).min_height(CONTROL).child(shown)])
    });
    (t!("address-in-link"), column(8.0).child(note(t!("several-addresses"))).children(each))
}
