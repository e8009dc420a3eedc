//! The invitation, with an honest word on who can open it.

use bevy::prelude::*;
use flipshift_protocol::{Reach, Snapshot};

use super::{
    dialog::{self, Dialog},
    toast::Toast,
};
use crate::{
    net::Session,
    platform::{self, OwnServer, Step},
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{El, Page, Role, Viewport, action, column, picture, row, text, widgets::*},
};

/// Set by Play a friend, so that one click ends with the invitation on the clipboard.
#[derive(Resource)]
pub struct CopyOnArrival;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy_on_arrival.in_set(Step::React).run_if(resource_exists::<CopyOnArrival>));
}

fn copy_on_arrival(world: &mut World) {
    let link = link(world);
    if link.is_some() || !world.contains_resource::<Session>() {
        world.remove_resource::<CopyOnArrival>();
    }
    if link.is_some_and(|link| platform::copy(world, &link)) {
        world.insert_resource(Toast::new("Invitation copied"));
    }
}

fn link(world: &World) -> Option<String> {
    let session = world.get_resource::<Session>()?;
    Some(session.address_for_friends(world.resource())?.invitation(session.view()?.room))
}

pub fn card(world: &World, view: &Snapshot, width: f32) -> Option<El> {
    let session = world.resource::<Session>();
    let (link, address) = (link(world)?, session.address_for_friends(world.resource())?);
    let roomy = world.resource::<Viewport>().size.y >= 680.0;
    let reach = match address.reach() {
        Reach::ThisComputer => "This link works on this computer only.",
        Reach::ThisNetwork => "This link works for friends on this network.",
        Reach::Anyone => "This link works for anyone who has it.",
    };
    let code = text(view.room.as_str(), 36.0).bold().color(palette::ACCENT).one_line();
    let spelled: Vec<String> = view.room.as_str().chars().map(String::from).collect();
    let code = column(0.0)
        .grow()
        .child(heading("Invite a friend", BODY).muted().one_line())
        .child(code.called(format!("Room code {}", spelled.join(" "))));
    let enlarge = dialog::open(Dialog::Qr);
    let qr = match roomy {
        true => picture(Picture::Qr(link.clone()), Vec2::splat(104.0))
            .means(Role::Button, "Show the QR code")
            .on(enlarge),
        false => icon_button(Tone::Plain, icons::QR, "Show the QR code", enlarge),
    };
    let copied = action(|world| world.insert_resource(Toast::new("Invitation copied")));
    let copy = button(Tone::Primary, Some(icons::COPY), "Copy link", copied)
        .role(Role::Page(Page::Copy(link.clone())));
    let share = button(Tone::Plain, Some(icons::SHARE), "Share", action(|_| ()))
        .role(Role::Page(Page::Share(link.clone())));
    let shown = row(0.0)
        .pad(12.0, 10.0)
        .round(10.0)
        .fill(palette::WELL)
        .child(text(&link, BODY).within(width - 24.0));
    let elsewhere =
        button(Tone::Quiet, Some(icons::GLOBE), "Friend elsewhere?", dialog::open(Dialog::Elsewhere));
    let own_server = session.is_hosting();
    let desktop_only = own_server && !world.resource::<OwnServer>().serves_browsers();
    let reach = if desktop_only { format!("{reach} It opens in the Flipshift app.") } else { reach.into() };
    // With no width of its own, it can be measured at a letter a line, which stretches the card.
    let reach = note(reach).style(|node| node.width = px(width));
    Some(
        panel()
            .style(|node| node.row_gap = px(10))
            .child(row(8.0).child(code).child(qr))
            .child(shown)
            .child(row(8.0).child(copy.grow().preferred()).child(platform::can_share().then(|| share.grow())))
            .child(reach)
            .child((address.reach() != Reach::Anyone || own_server).then_some(elsewhere)),
    )
}

pub fn qr(world: &World) -> El {
    let side = (world.resource::<Viewport>().size.min_element() - 150.0).min(350.0);
    let code = link(world).map(|link| picture(Picture::Qr(link), Vec2::splat(side)));
    column(10.0).centered().child(code).child(note("Point a phone's camera at it to join.").centered())
}

pub fn elsewhere(world: &World) -> El {
    let hosting = world.get_resource::<Session>().is_some_and(|session| session.plan().hosted);
    let port = world.resource::<Prefs>().host_port.filter(|_| hosting);
    let port = port.map_or("the server's TCP port".to_owned(), |port| format!("TCP port {port}"));
    let way = |title: &str, how: String| column(2.0).child(heading(title, BODY)).child(note(how));
    column(12.0)
        .child(way("Use a shared server", "Anyone can run flipshift-server on the internet. Open its page, or name it in Settings, and your links work everywhere.".into()))
        .child(way("Forward a port", format!("In your router, forward {port} to the hosting computer.")))
        .child(way("Open a tunnel", format!("A tool such as Tailscale or cloudflared can give {port} an address, with no change to the router.")))
}
