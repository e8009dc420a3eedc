//! The first screen.

mod server_features;

use server_features::{Offer, ServerFeatures};

use crate::{
    prefs::SavedGame,
    screens::{history, prelude::*, settings, setup, share},
    theme::icons::Icon,
};

const MENU_WIDTH: f32 = 380.0;
const GAP: f32 = 56.0;
const NAME: &str = "Flipshift";

pub fn plugin(app: &mut App) {
    app.add_plugins(server_features::plugin).screen::<Home>().view(view);
    app.add_systems(Update, want_lists.in_set(FrameStep::Arrange).run_if(resource_exists::<Home>));
}

fn want_lists(mut lists: ResMut<ServerLists>) {
    lists.want();
}

fn view(viewport: Res<Viewport>, prefs: Res<Prefs>, features: Res<ServerFeatures>) -> El {
    let menu = |width| menu(&prefs, &features, &viewport, width);
    if viewport.is_wide() {
        let width = frame::page_width(&viewport, 2.0 * MENU_WIDTH + GAP + 40.0);
        let menu_width = MENU_WIDTH.min(width * 0.5);
        let menu = menu(menu_width).width(menu_width);
        let (card, gap) = if viewport.is_short() { (80.0, 16.0) } else { (120.0, GAP) };
        frame::page(&viewport, width, None, row(gap).child(logo(&prefs, card).grow()).child(menu))
    } else {
        let width = frame::page_width(&viewport, MENU_WIDTH);
        // The fan leaves the corner to the language's button.
        let card =
            ((width - 2.0 * CONTROL) / 3.4).min(if viewport.size.y < 720.0 { 80.0 } else { 90.0 }).floor();
        frame::page(&viewport, width, None, column(20.0).child(logo(&prefs, card)).child(menu(width)))
    }
}

/// A fan of cards over the game's name.
fn logo(prefs: &Prefs, card_width: f32) -> El {
    column(4.0)
        .centered()
        .child(picture(prefs.me.faces.faces()[0].in_hand(), Vec2::new(3.4, 1.7) * card_width))
        .child(heading(NAME, (card_width * 0.36 + 18.0).round()).one_line())
        .child(text(t!("tagline"), BODY).muted().centered())
        .child(settings::language::opener().at(Rect::new(0.0, 0.0, CONTROL, CONTROL)))
}

fn menu(prefs: &Prefs, features: &ServerFeatures, viewport: &Viewport, width: f32) -> El {
    let short = viewport.size.y < 700.0;
    let has_lobby = features.offer(prefs) == Some(Offer::Lobby);
    let big = |tone, symbol, label: String, act: Action| {
        button(tone, Some(symbol), label, act).when(!short, |button| button.min_height(54.0))
    };

    let caption = note(t!("playing-as")).fit_in(Vec2::new(84.0, TWO_NOTES));
    let you = text(&prefs.me.name, BODY).bold().fit_width(width - 216.0);
    let you = row(8.0).pad(10.0, 0.0).round(12.0).height(CONTROL).child(caption).child(you);
    let you = you.grow().means(Role::Button, t!("playing-as-label", name = &prefs.me.name));
    let history = route::to(history::HistoryPage::first(prefs));
    let settings = row(8.0)
        .child(you.on(settings::change_name(prefs)))
        .child(icon_button(Tone::Plain, icons::CLOCK, t!("history"), history))
        .child(icon_button(Tone::Plain, icons::SETTINGS, t!("settings"), dialog::open(settings::view)));
    let saved = column(8.0)
        .child(heading(t!("continue"), BODY).muted())
        .children(prefs.me.unfinished.iter().map(|game| saved_game(prefs, game, width)));
    // The server's features arrive late, so the lobby's button shares a row and pushes no other down.
    let lobby =
        has_lobby.then(|| big(Tone::Plain, icons::GLOBE, t!("find-a-game"), route::to(Lobby { page: 0 })));
    let ways_in = row(10.0)
        .child(big(Tone::Plain, icons::LINK, t!("join"), route::to(JoinByLink)).grow())
        .child(lobby.map(|lobby| lobby.grow().style(|node| node.flex_grow = 1.6)));
    // These buttons stand two to a row, each as wide as its words need.
    let shared = |symbol: Option<Icon>, label: String, screen: Route| {
        let button = button(Tone::Plain, symbol, label, route::to(screen)).pad(7.0, 0.0);
        button.style(|node| (node.flex_grow, node.min_height) = (1.0, px(if short { CONTROL } else { 54.0 })))
    };
    let half = |symbol, label, screen| shared((width >= 330.0).then_some(symbol), label, screen);
    // These two labels fill a phone's row, and leave no room for icons there.
    let fitted = |symbol, label, screen| shared((width >= 370.0).then_some(symbol), label, screen);
    let decks = DeckPage { place: prefs.place_for_rooms(), part: DeckPart::List };
    let today = ChallengePage::at(prefs.place_for_rooms(), Topic::Today);
    let computer = half(icons::BOT, t!("play-the-computer"), AgainstComputer.into());
    let decks = features.takes_decks(prefs).then(|| half(icons::CARDS, t!("my-decks"), decks.into()));
    let challenge = fitted(icons::FLAG, t!("challenge-a-friend"), ChallengeSetup.into());
    let alone = half(icons::PERSON, t!("play-alone"), Alone.into());
    let same_device = half(icons::PHONE, t!("two-on-one-device"), SameDevice.into());
    let today = fitted(icons::CALENDAR, t!("todays-deal"), today.into());
    let ways = match features.offer(prefs) {
        Some(Offer::Invitations) => column(10.0)
            .child(text(t!("only-invited"), BODY).centered())
            .child(big(Tone::Primary, icons::LINK, t!("join"), route::to(JoinByLink)).preferred()),
        _ => column(10.0)
            .child(big(Tone::Primary, icons::FRIENDS, t!("play-a-friend"), action(play_a_friend)).preferred())
            .child(ways_in)
            .child(row(10.0).child(computer).child(alone))
            .child(row(10.0).child(same_device).child(decks))
            .child(row(10.0).child(challenge).child(today)),
    };
    ways.child(settings).child((!prefs.me.unfinished.is_empty()).then_some(saved))
}

fn play_a_friend(prefs: Res<Prefs>, mut commands: Commands) {
    let game = setup::shareable(prefs.game_at(&prefs.place_for_rooms()));
    commands.run(connect(plans::with_a_friend(&prefs, &game)));
    commands.insert_resource(share::CopyWhenReady);
}

fn saved_game(prefs: &Prefs, game: &SavedGame, width: f32) -> El {
    let with = match &game.others[..] {
        [] if game.attempt => t!("continue-attempt"),
        [] => t!("continue-room", room = game.room.as_str()),
        others => t!("continue-with", names = listed(others.iter().map(String::as_str))),
    };
    let title =
        if game.attempt { words::challenges::title(&game.title) } else { games::title_for(&game.title) };

    row(8.0)
        .key((game.room, &game.title))
        .pad(14.0, 8.0)
        .round(12.0)
        .fill(palette::SURFACE)
        .child(name_and_note(&title, &with, width - 64.0))
        .child(icon(icons::PLAY, 22.0, palette::ACCENT))
        .means(Role::Button, t!("continue-label", game = title, company = with))
        .on(connect(plans::resume(prefs, game)))
}
