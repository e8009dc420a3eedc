//! The settings dialog, and the form for the server.

pub mod language;
mod look;

pub use language::plugin;

use crate::{
    board::Speaker,
    language::{name_of, tag},
    platform::{ShareMethod, Voices},
    screens::{people, prelude::*, setup, share},
};

/// The width of the dialog where it has two columns.
const WIDE: f32 = 860.0;
const BETWEEN_COLUMNS: f32 = 24.0;

pub fn view(
    prefs: Res<Prefs>,
    session: Option<Res<RoomSession>>,
    hosting: Hosting,
    speech: Speech,
    viewport: Res<Viewport>,
) -> El {
    let is_split = viewport.is_landscape();
    let width = match is_split {
        true => (frame::page_width(&viewport, WIDE) - frame::PANEL_PADDING - BETWEEN_COLUMNS) / 2.0,
        false => frame::panel_width(&viewport),
    };
    let words = |title: String, value: &str| {
        stacked(note(title), text(value, BODY).bold().fit_in(Vec2::new(width - 130.0, 40.0)))
    };
    let entry = |[title, verb]: [String; 2], value: &str, open: Action| {
        let change = plain_button(t!("change"), open);
        row(8.0).child(words(title, value)).child(change.spoken_as(verb))
    };
    let sharing = hosting.agreed_method().map(|way| {
        let through = match way {
            ShareMethod::Relay => hosting.server.relay().name,
            ShareMethod::Router => t!("your-router"),
        };
        let stop = plain_button(t!("stop"), action(share::stop)).spoken_as(t!("stop-sharing"));
        row(8.0).child(words(t!("friends-come-through"), &through)).child(stop)
    });
    // Going to the person's page would take them out of their room.
    let person = match session {
        Some(_) => entry([t!("name"), t!("change-name")], &prefs.me.name, change_name(&prefs)),
        None => {
            let slot = prefs.me.slot;
            people::summary(&prefs.me, width, route::from_here(move |from| PersonPage { slot, from }.into()))
        }
    };
    // During a game no invitation is on screen, so sharing can also be started here.
    let sharing = sharing.or_else(|| {
        session.filter(|session| session.is_hosting() && session.plan().hosted)?;
        let labels = [t!("friends-elsewhere"), t!("change-friends-elsewhere")];
        Some(entry(labels, &t!("cannot-come-in"), dialog::open_for_phase(share::remote::view)))
    });
    let server = prefs.server.as_ref().map_or_else(|| t!("this-computer"), ServerUrl::to_string);
    let toggle_motion = edit(|prefs: &mut Prefs| prefs.me.reduced_motion ^= true);
    let appearance = column(10.0)
        .child(person)
        .child(entry([t!("language"), t!("change-language")], name_of(&tag()), dialog::open(language::view)))
        .child(captioned(t!("look-title"), look::choices_of(prefs.me.look, width)))
        .child(captioned(t!("pictures-title"), setup::cards::themes(|set| prefs.me.faces == set, None)));
    let behaviour = column(if is_split { 4.0 } else { 10.0 })
        .child(switch(t!("sound"), !prefs.me.muted, edit(|prefs: &mut Prefs| prefs.me.muted ^= true)))
        .child(platform::can_vibrate().then(|| {
            let is_on = prefs.me.vibrates();
            switch(t!("vibration"), is_on, edit(move |prefs: &mut Prefs| prefs.me.vibration = Some(!is_on)))
        }))
        .child(speech.view())
        .child(switch(t!("reduce-motion"), prefs.me.reduced_motion, toggle_motion))
        .child(switch(t!("show-hands"), prefs.me.hands, edit(|prefs: &mut Prefs| prefs.me.hands ^= true)))
        .child((!platform::IN_BROWSER && prefs.is_shared()).then(|| heading(t!("settings-of-device"), BODY)))
        .child((!platform::IN_BROWSER).then(|| {
            entry([t!("server-for-rooms"), t!("change-server-for-rooms")], &server, change_server(&prefs))
        }))
        .child((!platform::IN_BROWSER).then(|| network(&prefs)))
        .child(sharing)
        .child(text(t!("credits"), 12.0).muted());
    let name = frame::short_name(&prefs.me.name);
    let title = if prefs.is_shared() { t!("settings-of", name = name) } else { t!("settings") };
    let both = [appearance, behaviour].map(|part| part.width(width));
    let (whole, content) = match is_split {
        true => (WIDE, row(BETWEEN_COLUMNS).style(|node| node.align_items = AlignItems::Start)),
        false => (frame::NARROW, column(10.0)),
    };
    frame::dialog_of_width(&viewport, whole, title, dialog::close(), content.children(both), None)
}

#[derive(SystemParam)]
pub struct Speech<'w> {
    prefs: Res<'w, Prefs>,
    voices: Res<'w, Voices>,
    speaker: Res<'w, Speaker>,
    cache: Res<'w, DeckCache>,
    animator: Option<Res<'w, BoardAnimator>>,
}

impl Speech<'_> {
    /// The switch for speech, with a warning for each language of the player or the deck that has no voice.
    fn view(&self) -> El {
        let Self { prefs, voices, speaker, cache, animator } = self;
        let game = animator.as_ref().map(|animator| &animator.view().game);
        let says_all = prefs.me.speaks_in(game);
        let deck = game.and_then(|game| cache.of_game(game));
        let of_deck =
            Side::BOTH.into_iter().filter_map(|side| Some(deck?.languages.of(side)?.as_str().to_owned()));
        let wanted: std::collections::BTreeSet<String> = of_deck.chain(says_all.then(tag)).collect();
        let is_on = prefs.me.speaks_decks() && !wanted.is_empty();
        let found: Vec<_> =
            wanted.iter().filter(|_| is_on).filter_map(|tag| Some((tag, voices.best(tag)?))).collect();
        let may_go_online = prefs.me.uses_online_voices();
        let has_online = speaker.lacks_consent
            || found.iter().any(|(_, voice)| voice.as_ref().is_some_and(|it| it.is_online));
        let toggle = edit(move |prefs: &mut Prefs| prefs.me.online_voices = Some(!may_go_online));
        let online = switch(t!("online-voices"), may_go_online, toggle);
        let lacking =
            found.iter().filter(|(_, voice)| voice.as_ref().is_none_or(|it| it.is_online && !may_go_online));
        column(0.0)
            .child(switch(t!("speak"), is_on, edit(move |prefs: &mut Prefs| prefs.me.speech = Some(!is_on))))
            .children(lacking.map(|(tag, _)| problem(t!("no-voice", language = name_of(tag)))))
            .child(has_online.then(|| column(0.0).child(online).child(note(t!("online-voices-note")))))
    }
}

/// The switch that lets others on the network make rooms on this window's server.
fn network(prefs: &Prefs) -> El {
    let toggle = edit(|prefs: &mut Prefs| prefs.network_may_create ^= true);
    let allow = switch(t!("network-may-create"), prefs.network_may_create, toggle);
    column(0.0).child(allow).child(note(t!("network-may-create-note")))
}

pub fn change_name(prefs: &Prefs) -> Action {
    people::edit_person(&prefs.me)
}

pub fn change_server(prefs: &Prefs) -> Action {
    let save = |form: Res<Form>, mut prefs: ResMut<Prefs>| form.address().map(|url| prefs.server = url);
    let words = || [t!("server-caption"), "https://example.org".into(), t!("save")];
    let view = move |form: Res<Form>| (t!("server-for-rooms"), form.view(words(), save));
    Dialog::new(view).with(Form::of_address(&prefs.server)).open()
}
