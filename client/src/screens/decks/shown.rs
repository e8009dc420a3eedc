//! One deck, for its owner or for someone with its link: a look at it, and what can be done with it.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{CardRules, Deck, DeckLink, Pair, Reach, Refusal, Rules, Settings, Side};

use super::{
    changes,
    content::new_deck,
    draft::{Draft, may_upload},
    kept, pairs,
};
use crate::{
    net::{Api, DeckCache, DeckSave, ServerQuery, Tasks, plans, sharing},
    platform::{self, OwnServer},
    prefs::Prefs,
    screens::{
        card_choice,
        dialog::{self, Dialog},
        frame, invitation,
        route::{self, Screen, go_home},
        toast::Toast,
    },
    theme::icons,
    ui::{Action, CopyFailed, El, Role, SystemAction, action, column, row, text, widgets::*},
    words::{link_copied, refused},
};

const SAMPLES: usize = 6;

pub fn fetch(world: &mut World, place: &ServerRef, link: DeckLink) {
    DeckCache::want_deck(world, place, link.to_string());
    if let Some(Ok(deck)) = world.resource::<DeckCache>().deck(link).cloned() {
        deck.pairs
            .iter()
            .take(SAMPLES)
            .flat_map(Pair::pictures)
            .for_each(|path| DeckCache::want_photo(world, place, path));
    }
}

pub fn view(world: &World, place: &ServerRef, link: DeckLink) -> El {
    let cache = world.resource::<DeckCache>();
    let is_own = cache.own(place).iter().any(|deck| deck.link == link);
    let back = if is_own { action(route::back) } else { go_home() };
    let width = frame::page_width(world, frame::NARROW);
    let (title, body) = match cache.deck(link) {
        Some(Ok(deck)) => (deck.title.clone(), about(world, place, link, deck, is_own)),
        Some(Err(refusal)) => (
            t!("deck"),
            panel().child(text(refused(refusal), BODY)).child(button(
                Tone::Primary,
                None,
                t!("home"),
                go_home(),
            )),
        ),
        None => (t!("deck"), panel().child(text(t!("fetching-deck"), BODY).muted().centered())),
    };
    let top = row(10.0)
        .child(icon_button(Tone::Plain, icons::BACK, t!("back"), back.clone()))
        .child(heading(title, 24.0).fit_in(Vec2::new(width - CONTROL - 10.0, CONTROL)));
    frame::reading_page(world, back, top, body)
}

fn about(world: &World, place: &ServerRef, link: DeckLink, deck: &Deck, is_own: bool) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let (count, most) = (deck.pairs.len(), usize::from(deck.most_pairs));
    let size = match most {
        ..2 => t!("deck-unplayable", pairs = count),
        _ if most < count.min((*CardRules::PAIRS.end()).into()) => {
            t!("deck-look-alike", pairs = count, most = most)
        }
        _ => t!("pairs", pairs = count),
    };
    let samples = (1..).zip(&deck.pairs).take(SAMPLES).map(|(number, pair)| pairs::Shown {
        number,
        sides: Side::BOTH.map(|side| world.resource::<DeckCache>().art(pair.side(side), number)),
        change: None,
    });
    let plain =
        |label: String, act: Option<Action>| button(Tone::Plain, None, label, act).pad(4.0, 0.0).grow();
    let can_edit = may_upload(world).then(|| edit(place, link, is_own));
    let rename = action({
        let title = deck.title.clone();
        move |world| changes::ask_for_title(world, title.clone(), None)
    });
    let pending = changes::pending(world, link);
    let is_saving = |draft: &Draft| draft.content.is_saving && draft.content.save.link == Some(link);
    let changes = match is_own {
        // A deck takes one change at a time, so they arrive in their order.
        _ if pending.is_some() => row(8.0),
        true if world.get_resource().is_some_and(is_saving) => row(8.0).child(plain(t!("edit"), can_edit)),
        true => row(8.0)
            .child(plain(t!("edit"), can_edit))
            .child(plain(t!("rename"), may_upload(world).then_some(rename)))
            .child(plain(t!("delete"), Some(dialog::open(Dialog::DeleteDeck)))),
        false => row(8.0).child(can_edit.map(|copy| plain(t!("make-it-mine"), Some(copy)))),
    };
    let is_guest = world.get_resource::<ServerQuery>().is_some_and(|query| query.status().invited_only);
    panel()
        .style(|node| node.row_gap = px(8))
        .child(pending.map(changes::Change::view))
        .child((most >= 2 && !is_guest).then(|| ways_to_play(place, deck)))
        .child(is_guest.then(|| note(t!("deck-at-friends"))))
        .child(note(size))
        .child(pairs::grid(world, width, samples))
        .child(
            row(8.0)
                .child(share(world, place, link).grow())
                .child(plain(t!("export"), Some(export(place, link)))),
        )
        .child(changes)
}

fn ways_to_play(place: &ServerRef, deck: &Deck) -> El {
    let (id, most_pairs, has_words) = (deck.id, deck.most_pairs, deck.has_words());
    let play = |then: fn(&mut World, ServerRef)| {
        let place = place.clone();
        action(move |world| {
            let mut prefs = world.resource_mut::<Prefs>();
            let last = Some(prefs.game.clone()).filter(|game| game.rules.cards().is_some());
            let mut game = last.unwrap_or(Settings::new(Rules::Memory(default())));
            game.rules
                .cards_mut()
                .into_iter()
                .for_each(|cards| card_choice::take_up(cards, id, most_pairs, has_words));
            prefs.choose_game(game, &place);
            then(world, place.clone());
        })
    };
    let friend = play(|world, place| {
        let prefs = world.resource::<Prefs>();
        route::connect(world, plans::for_friends(prefs, place, plans::setup(&prefs.game, 2)));
        world.insert_resource(invitation::CopyWhenReady);
    });
    let other =
        |symbol, label: String, act| button(Tone::Plain, Some(symbol), label, act).pad(4.0, 0.0).grow();
    let others = row(8.0)
        .child(
            other(icons::BOT, t!("computer"), play(|world, _| route::go(world, Screen::Computer)))
                .spoken_as(t!("play-the-computer")),
        )
        .child(
            other(icons::PERSON, t!("alone"), play(|world, _| route::go(world, Screen::Alone)))
                .spoken_as(t!("play-alone")),
        );
    column(8.0)
        .child(
            row(8.0)
                .child(
                    button(Tone::Primary, Some(icons::FRIENDS), t!("play-a-friend"), friend)
                        .pad(4.0, 0.0)
                        .grow()
                        .preferred(),
                )
                .child(other(
                    icons::FLAG,
                    t!("challenge-with-deck"),
                    play(|world, _| route::go(world, Screen::NewChallenge)),
                )),
        )
        .child(others)
}

fn copied(reach: Reach) -> Toast {
    Toast::new(link_copied(reach))
}

fn share(world: &World, place: &ServerRef, link: DeckLink) -> El {
    let button =
        |act: Option<Action>| button(Tone::Plain, Some(icons::LINK), t!("copy-link"), act).pad(4.0, 0.0);
    if *place == ServerRef::Own && !platform::IN_BROWSER {
        return button(Some(action(move |world| open_and_copy(world, link))));
    }
    let Some(server) = world.get_resource::<ServerQuery>().and_then(|it| it.address_for_friends(world))
    else {
        return button(None);
    };
    let reach = server.reach();
    button(Some(action(move |world| world.insert_resource(copied(reach)))))
        .role(Role::System(SystemAction::Copy(server.deck(link))))
}

/// A link to this computer leads nowhere until it is open to friends, as it is for a game.
fn open_and_copy(world: &mut World, link: DeckLink) {
    let server = world.resource::<OwnServer>().clone();
    Tasks::run(world, async move { server.address(true).await }, move |world, dialled| {
        match dialled.map(|dialled| sharing::own_address(world).unwrap_or(dialled)) {
            Ok(server) if platform::copy(world, &server.deck(link)) => {
                world.insert_resource(copied(server.reach()))
            }
            Ok(_) => _ = world.write_message(CopyFailed),
            Err(cause) => world.insert_resource(Toast::new(t!("no-link-made", cause = cause))),
        }
    });
}

fn edit(place: &ServerRef, link: DeckLink, is_own: bool) -> Action {
    let place = place.clone();
    action(move |world| {
        if let Some(begun) = kept::all(world).into_iter().find(|it| it.replaces == Some(link)) {
            return kept::open(world, begun.name);
        }
        let (api, place) = (Api::of(world, &place), place.clone());
        world.insert_resource(Toast::new(t!("opening-deck")));
        // In this order, a save in between makes a needless question, and is never overwritten.
        let fetch = async move { Ok((api.deck(&link.to_string()).await?.id, api.export(link).await?)) };
        Tasks::run(world, fetch, move |world, answer: Result<_, Refusal>| match answer {
            // They may have gone on to something else meanwhile.
            _ if changes::page(world).is_none_or(|(_, shown)| shown != link) => {}
            Ok(_) if !kept::make_way(world) => {}
            Ok((base, deck)) => {
                let save =
                    DeckSave { link: is_own.then_some(link), base: is_own.then_some(base), ..new_deck() };
                world.remove_resource::<Toast>();
                Draft::open(world, place, save, deck);
            }
            Err(refusal) => world.insert_resource(Toast::new(refused(&refusal))),
        });
    })
}

fn export(place: &ServerRef, link: DeckLink) -> Action {
    let place = place.clone();
    action(move |world| {
        let api = Api::of(world, &place);
        let save = async move {
            let deck = api.export(link).await.map_err(|refusal| refused(&refusal))?;
            let saved = platform::save_file(deck.file_name(), deck.to_json().into_bytes()).await;
            saved.map_err(|cause| t!("not-saved", cause = cause))
        };
        Tasks::run(world, save, |world, saved: Result<bool, String>| match saved {
            Ok(true) => world.insert_resource(Toast::new(t!("exported"))),
            Ok(false) => {}
            Err(why) => world.insert_resource(Toast::new(why)),
        });
    })
}
