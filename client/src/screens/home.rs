//! The first screen.

use bevy::prelude::*;

use super::{
    dialog::{self, Dialog},
    frame, history, invitation, languages,
    offered::{Offer, offer, takes_decks},
    picker,
    route::{self, ChallengePage, DeckPage, DeckPart, Screen, Topic, begin},
};
use crate::{
    net::plans,
    prefs::{Prefs, SavedGame},
    theme::{
        icons::{self, Icon},
        palette,
    },
    ui::{Action, El, Role, Viewport, action, column, picture, row, text, widgets::*},
    words::{challenges, games, listed},
};

const MENU_WIDTH: f32 = 380.0;
const GAP: f32 = 56.0;
const NAME: &str = "Flipshift";

pub fn view(world: &World) -> El {
    let (viewport, prefs) = (world.resource::<Viewport>(), world.resource::<Prefs>());
    if viewport.is_wide() {
        let width = frame::page_width(world, 2.0 * MENU_WIDTH + GAP + 40.0);
        let menu_width = MENU_WIDTH.min(width * 0.5);
        let menu = menu(world, menu_width).style(|node| node.width = px(menu_width));
        let card = if viewport.is_short() { 80.0 } else { 120.0 };
        let both =
            row(if viewport.is_short() { 16.0 } else { GAP }).child(logo(prefs, card).grow()).child(menu);
        frame::page(world, width, None, both)
    } else {
        let width = frame::page_width(world, MENU_WIDTH);
        // The fan leaves the corner to the language's button.
        let card =
            ((width - 2.0 * CONTROL) / 3.4).min(if viewport.size.y < 720.0 { 80.0 } else { 90.0 }).floor();
        frame::page(world, width, None, column(20.0).child(logo(prefs, card)).child(menu(world, width)))
    }
}

/// A fanned hand with a pair in it, over the name.
fn logo(prefs: &Prefs, card_width: f32) -> El {
    column(4.0)
        .centered()
        .child(picture(prefs.faces.faces()[0].in_hand(), Vec2::new(3.4, 1.7) * card_width))
        .child(heading(NAME, (card_width * 0.36 + 18.0).round()).one_line())
        .child(text(t!("tagline"), BODY).muted().centered())
        .child(languages::opener().at(Rect::new(0.0, 0.0, CONTROL, CONTROL)))
}

fn menu(world: &World, width: f32) -> El {
    let (prefs, short) = (world.resource::<Prefs>(), world.resource::<Viewport>().size.y < 700.0);
    let has_lobby = offer(world) == Some(Offer::Lobby);
    let big = |tone, symbol, label: String, act: Action| {
        button(tone, Some(symbol), label, act)
            .when(!short, |button| button.style(|node| node.min_height = px(54)))
    };
    let host = action(|world| {
        let prefs = world.resource::<Prefs>();
        route::connect(
            world,
            plans::with_a_friend(prefs, &picker::shareable(prefs.game_at(&prefs.place_for_rooms()))),
        );
        world.insert_resource(invitation::CopyWhenReady);
    });
    let caption = note(t!("playing-as")).fitted(Vec2::new(84.0, TWO_NOTES));
    let you = text(&prefs.name, BODY).bold().within(width - 216.0);
    let you =
        row(8.0).pad(10.0, 0.0).round(12.0).style(|node| node.height = px(CONTROL)).child(caption).child(you);
    let settings = row(8.0)
        .child(
            you.grow()
                .means(Role::Button, t!("playing-as-label", name = &prefs.name))
                .on(dialog::open(Dialog::Name)),
        )
        .child(icon_button(Tone::Plain, icons::CLOCK, t!("history"), route::to(history::first_page(prefs))))
        .child(icon_button(Tone::Plain, icons::SETTINGS, t!("settings"), dialog::open(Dialog::Settings)));
    let saved = column(8.0)
        .child(heading(t!("continue"), BODY).muted())
        .children(prefs.unfinished.iter().map(|game| saved_game(game, width)));
    // Word of a lobby comes late, so its button shares a row and pushes no other down.
    let ways_in = row(10.0)
        .child(big(Tone::Plain, icons::LINK, t!("join"), route::to(Screen::Join)).grow())
        .child(has_lobby.then(|| {
            big(Tone::Plain, icons::GLOBE, t!("find-a-game"), route::to(Screen::Lobby { page: 0 }))
                .grow()
                .style(|node| node.flex_grow = 1.6)
        }));
    // Two to a row, each as wide as its words need.
    let shared = |symbol: Option<Icon>, label: String, screen| {
        let button = button(Tone::Plain, symbol, label, route::to(screen)).pad(7.0, 0.0);
        button.style(|node| (node.flex_grow, node.min_height) = (1.0, px(if short { CONTROL } else { 54.0 })))
    };
    let half = |symbol, label, screen| shared((width >= 330.0).then_some(symbol), label, screen);
    // These two labels fill a phone's row, and leave no room for icons there.
    let fitted = |symbol, label, screen| shared((width >= 370.0).then_some(symbol), label, screen);
    let decks = DeckPage { place: prefs.place_for_rooms(), part: DeckPart::List };
    let ways = match offer(world) {
        Some(Offer::Invitations) => column(10.0)
            .child(text(t!("only-invited"), BODY).centered())
            .child(big(Tone::Primary, icons::LINK, t!("join"), route::to(Screen::Join)).preferred()),
        _ => column(10.0)
            .child(big(Tone::Primary, icons::FRIENDS, t!("play-a-friend"), host).preferred())
            .child(ways_in)
            .child(row(10.0).child(half(icons::BOT, t!("play-the-computer"), Screen::Computer)).child(half(
                icons::PERSON,
                t!("play-alone"),
                Screen::Alone,
            )))
            .child(
                row(10.0).child(half(icons::PHONE, t!("two-on-one-device"), Screen::Together)).child(
                    takes_decks(world).then(|| half(icons::CARDS, t!("my-decks"), Screen::Decks(decks))),
                ),
            )
            .child(
                row(10.0).child(fitted(icons::FLAG, t!("challenge-a-friend"), Screen::NewChallenge)).child(
                    fitted(
                        icons::CALENDAR,
                        t!("todays-deal"),
                        ChallengePage::at(prefs.place_for_rooms(), Topic::Today),
                    ),
                ),
            ),
    };
    ways.child(settings).child((!prefs.unfinished.is_empty()).then_some(saved))
}

fn saved_game(game: &SavedGame, width: f32) -> El {
    let company = match &game.others[..] {
        [] if game.attempt => t!("continue-attempt"),
        [] => t!("continue-room", room = game.room.as_str()),
        others => t!("continue-with", names = listed(others.iter().map(String::as_str))),
    };
    let title = if game.attempt { challenges::title(&game.title) } else { games::title_for(&game.title) };
    let words = column(0.0)
        .grow()
        .child(text(&title, BODY).bold().within(width - 64.0))
        .child(note(&company).fitted(Vec2::new(width - 64.0, TWO_NOTES)));
    row(8.0)
        .key((game.room, &game.title))
        .pad(14.0, 8.0)
        .round(12.0)
        .fill(palette::SURFACE)
        .child(words)
        .child(icon(icons::PLAY, 22.0, palette::ACCENT))
        .means(Role::Button, t!("continue-label", game = title, company = company))
        .on(begin(plans::resume(game)))
}
