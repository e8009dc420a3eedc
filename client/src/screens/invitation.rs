//! The invitation, with an honest word on who can open it.

use bevy::prelude::*;
use flipshift_protocol::{Reach, RoomCode, ServerUrl};

use super::{
    dialog::{self, Dialog},
    route::Screen,
    toast::Toast,
};
use crate::{
    language,
    net::{Inquiry, Session, is_hosting, outreach, sharing},
    platform::{self, OwnServer, Sharing, Step, Way},
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{Action, El, Page, Role, Viewport, action, column, picture, row, text, widgets::*},
    words::sentences,
};

const QR_SIDE: f32 = 104.0;

/// Set by Play a friend and by sharing, so that one click ends with the invitation on the clipboard.
#[derive(Resource)]
pub struct CopyWhenReady;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy_when_ready.in_set(Step::React).run_if(resource_exists::<CopyWhenReady>));
}

fn copy_when_ready(world: &mut World) {
    let link = link(world);
    let is_coming = world.contains_resource::<Session>() || matches!(world.resource(), Screen::Challenge(_));
    if link.is_some() || !is_coming {
        world.remove_resource::<CopyWhenReady>();
    }
    // It would be sent to someone who cannot open it.
    let falls_short = matches!(sharing(world), Sharing::Down { .. });
    if !falls_short && link.is_some_and(|link| platform::copy(world, &link)) {
        world.insert_resource(Toast::new(t!("invitation-copied")));
    }
}

/// There is none while a better one is on its way.
pub fn address(world: &World) -> Option<ServerUrl> {
    let is_opening = matches!(sharing(world), Sharing::Opening);
    let address = match world.get_resource::<Session>() {
        Some(session) => session.address_for_friends(world),
        None => world.get_resource::<Inquiry>()?.address_for_friends(world),
    };
    address.filter(|_| !is_opening)
}

/// To the room, or outside one, to the challenge that is shown.
fn link(world: &World) -> Option<String> {
    Some(match world.get_resource::<Session>() {
        Some(session) => address(world)?.invitation(session.view()?.room),
        None => address(world)?.challenge(world.get_resource::<Inquiry>()?.challenge()?.code),
    })
}

pub fn card(world: &World, room: RoomCode, width: f32) -> El {
    let (link, sharing) = (link(world), sharing(world));
    let code = text(room.as_str(), 36.0).bold().color(palette::ACCENT).one_line();
    let spelled: Vec<String> = room.as_str().chars().map(String::from).collect();
    let code = column(0.0)
        .grow()
        .child(heading(t!("invite-a-friend"), BODY).muted().snug(20.0))
        .child(code.called(t!("room-code", code = spelled.join(" "))));
    let shown = match &link {
        Some(link) => text(link, BODY).within(width - 24.0),
        None => text(t!("getting-link"), BODY).muted().one_line(),
    };
    let shown = row(0.0).pad(12.0, 10.0).round(10.0).fill(palette::WELL).child(shown);
    // With no width of their own, they can be measured at a letter a line, which stretches the card.
    let full_width = |words: El| words.style(|node| node.width = px(width));
    let trouble = match &sharing {
        Sharing::Down { cause, retrying, .. } => {
            Some(problem(sentences([language::explain(cause), retrying.then(|| t!("trying-again"))])))
        }
        _ => None,
    };
    panel()
        .style(|node| node.row_gap = px(10))
        .child(row(8.0).child(code).child(small_qr(world, link.as_deref())))
        .child(shown)
        .child(ways_to_send(link))
        .child(full_width(note(who_can_open(world, &sharing))))
        .child(trouble.map(full_width))
        .child(ways_to_reach(world, &sharing))
}

fn small_qr(world: &World, link: Option<&str>) -> El {
    let enlarge = dialog::open(Dialog::Qr);
    match link {
        _ if world.resource::<Viewport>().size.y < 680.0 => {
            icon_button(Tone::Plain, icons::QR, t!("show-qr"), link.map(|_| enlarge))
        }
        Some(link) => picture(Picture::Qr(link.into()), Vec2::splat(QR_SIDE))
            .means(Role::Button, t!("show-qr"))
            .on(enlarge),
        None => El::default().size(Vec2::splat(QR_SIDE)).round(10.0).fill(palette::WELL),
    }
}

fn ways_to_send(link: Option<String>) -> El {
    let copy = |act: Option<Action>| button(Tone::Primary, Some(icons::COPY), t!("copy-link"), act).grow();
    let Some(link) = link else { return row(8.0).child(copy(None)) };
    let copied = action(|world| world.insert_resource(Toast::new(t!("invitation-copied"))));
    let share = button(Tone::Plain, Some(icons::SHARE), t!("share"), action(|_| ()))
        .role(Role::Page(Page::Share(link.clone())));
    row(8.0)
        .child(copy(Some(copied)).role(Role::Page(Page::Copy(link))).preferred())
        .child(platform::can_share().then(|| share.grow()))
}

fn who_can_open(world: &World, sharing: &Sharing) -> String {
    let server = world.resource::<OwnServer>();
    let who = match address(world).map(|address| address.reach()) {
        None => return t!("reach-soon"),
        Some(Reach::ThisComputer) => t!("reach-computer"),
        Some(Reach::ThisNetwork) => t!("reach-network"),
        Some(Reach::Anyone) => t!("reach-anyone"),
    };
    let how = match sharing {
        Sharing::Open(Way::Relay, _) => Some(t!("through-relay", relay = server.relay().name)),
        Sharing::Open(Way::Router, _) => Some(t!("through-router")),
        _ => None,
    };
    let desktop_only = is_hosting(world) && !server.serves_browsers();
    sentences([Some(who), how, desktop_only.then(|| t!("opens-in-app"))])
}

fn ways_to_reach(world: &World, sharing: &Sharing) -> Option<El> {
    let plain = |label: String, act: Action| button(Tone::Plain, None, label, act).grow();
    let stop = plain(t!("stop-sharing"), stop_sharing());
    Some(match *sharing {
        Sharing::Opening | Sharing::Open(..) => row(0.0).child(stop),
        Sharing::Down { way, retrying, .. } => {
            let other = if way == Way::Relay { Dialog::OtherWays } else { Dialog::Elsewhere };
            let again = (!retrying).then(|| button(Tone::Plain, None, t!("try-again"), share_by(way)));
            column(8.0)
                .child(again)
                .child(row(8.0).child(plain(t!("other-ways"), dialog::open(other))).child(stop))
        }
        Sharing::Off => {
            let (address, is_hosting) = (address(world)?, is_hosting(world));
            if address.reach() == Reach::Anyone && !is_hosting {
                return None;
            }
            let local = world.resource::<OwnServer>().local_urls();
            let has_choice = is_hosting && local.len() > 1 && local.contains(&address);
            let elsewhere = button(
                Tone::Plain,
                Some(icons::GLOBE),
                t!("friend-elsewhere"),
                dialog::open(Dialog::Elsewhere),
            );
            let choose =
                icon_button(Tone::Plain, icons::LINK, t!("choose-address"), dialog::open(Dialog::Addresses));
            row(8.0).child(elsewhere.grow()).child(has_choice.then_some(choose))
        }
    })
}

pub fn share_by(way: Way) -> Action {
    action(move |world| {
        dialog::close(world);
        outreach::share(world, Some(way));
        // It would be about the old link.
        world.remove_resource::<Toast>();
        world.insert_resource(CopyWhenReady);
    })
}

pub fn stop_sharing() -> Action {
    action(|world| {
        outreach::share(world, None);
        world.remove_resource::<CopyWhenReady>();
        world.insert_resource(Toast::new(t!("sharing-stopped")));
    })
}

pub fn qr(world: &World) -> El {
    let side = (world.resource::<Viewport>().size.min_element() - 150.0).min(350.0);
    let code = link(world).map(|link| picture(Picture::Qr(link), Vec2::splat(side)));
    column(10.0).centered().child(code).child(note(t!("point-camera")).centered())
}

pub fn addresses(world: &World, width: f32) -> El {
    let current = address(world);
    let each = world.resource::<OwnServer>().local_urls().into_iter().map(|url| {
        let (words, chosen) = (url.as_str().to_owned(), current.as_ref() == Some(&url));
        let choose = action(move |world| {
            world.resource_mut::<Prefs>().local_address = Some(url.clone());
            dialog::close(world);
        });
        let shown = text(&words, BODY).bold().within(width - 16.0);
        choices([choice(words, chosen, choose).style(|node| node.min_height = px(CONTROL)).child(shown)])
    });
    column(8.0).child(note(t!("several-addresses"))).children(each)
}
