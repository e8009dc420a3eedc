//! Everyone whom the person has played with, and those whom they have hidden.

use flipshift_protocol::{Friend, PeopleMessage};

use super::score;
use crate::{net::NetNotice, screens::prelude::*};

const PICTURE: f32 = 40.0;

/// It exists while [`AllFriends`] is shown. The device keeps nothing about hidden people, so each server is asked.
#[derive(Resource)]
struct Hidden {
    lists: Vec<(ServerQuery, Vec<Friend>)>,
    is_shown: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive_hidden.in_set(FrameStep::React).run_if(resource_exists::<Hidden>))
        .screen::<AllFriends>()
        .view(view)
        .on_enter(|mut commands: Commands| commands.queue(ask_for_hidden))
        .on_exit(|mut commands: Commands| commands.remove_resource::<Hidden>());
}

fn ask_for_hidden(world: &mut World) {
    let prefs = world.resource::<Prefs>();
    let places = prefs.listed_places().into_iter().filter(|place| prefs.token(place).is_some());
    let ask = |place| ServerQuery::open(world, place, PeopleMessage::People { hidden: true }.into());
    let lists = places.map(|place| (ask(place), Vec::new())).collect();
    world.insert_resource(Hidden { lists, is_shown: false });
}

fn receive_hidden(
    mut hidden: ResMut<Hidden>,
    mut prefs: ResMut<Prefs>,
    mut notices: MessageWriter<NetNotice>,
) {
    for (query, friends) in &mut hidden.lists {
        notices.write_batch(query.poll(&mut prefs));
        match query.answer.take() {
            Some(Ok(ServerMessage::People { people })) => *friends = people,
            _ => friends.retain(|it| prefs.friends().all(|known| known.friend.id != it.id)),
        }
    }
}

fn view(
    mut lists: ResMut<ServerLists>,
    hidden: Res<Hidden>,
    prefs: Res<Prefs>,
    viewport: Res<Viewport>,
) -> El {
    lists.want();
    let (friends, width) = (lists.friends(&prefs), frame::panel_width(&viewport));
    let shown = entries(&prefs, friends.iter().map(|it| (&it.place, &it.friend)), width);
    let top = frame::title_bar(t!("home-all-friends"), t!("back"), route::home());
    let hidden = hidden_people(&hidden, &prefs, width);
    let content =
        column(10.0).child((!friends.is_empty() || hidden.is_none()).then_some(shown)).child(hidden);
    frame::reading_page(&viewport, route::home(), top, content)
}

/// A panel with a row for each friend, which leads to their page and has a button to play again.
pub fn entries<'a>(
    prefs: &Prefs,
    friends: impl Iterator<Item = (&'a ServerRef, &'a Friend)>,
    width: f32,
) -> El {
    let each = |(place, friend): (&ServerRef, &Friend)| {
        let name = words::player(&friend.name);
        let (tone, label) = match friend.waiting {
            true => (Tone::Primary, t!("home-play-waiting", name = name)),
            false => (Tone::Plain, t!("home-play-again", name = name)),
        };
        let play = icon_button(tone, icons::REPEAT, label, super::play_again(prefs, place, friend));
        row(6.0).key(friend.id).child(link_to_page(place, friend, width - CONTROL - 6.0)).child(play)
    };
    let rows: Vec<_> = friends.map(each).collect();
    panel().gap(6.0).child(rows.is_empty().then(|| note(t!("no-friends")).centered())).children(rows)
}

fn link_to_page(place: &ServerRef, friend: &Friend, width: f32) -> El {
    let (name, record) = (words::player(&friend.name), score::record(friend.tally));
    let waiting = friend.waiting.then(|| t!("home-waiting"));
    let room = width - PICTURE - 52.0;
    let detail = match &waiting {
        Some(words) => note(words).bold().color(palette::good()),
        None => note(&record),
    };
    let (place, id) = (place.clone(), friend.id);
    entry()
        .grow()
        .gap(8.0)
        .pad(10.0, 6.0)
        .child(avatar(friend, if friend.waiting { palette::good() } else { palette::raised() }, PICTURE))
        .child(stacked(text(&name, BODY).bold().fit_width(room), detail.fit_in(Vec2::new(room, TWO_NOTES))))
        .child(icon(icons::FORWARD, 16.0, palette::muted()))
        .means(Role::Button, labelled(name, tags([Some(record), waiting])))
        .on(route::from_here(move |from| FriendPage { place: place.clone(), id, from }.into()))
}

/// Their names stay out of sight until they are asked for.
fn hidden_people(hidden: &Hidden, prefs: &Prefs, width: f32) -> Option<El> {
    let each = |index: usize, friend: &Friend| {
        let request = PeopleMessage::Hide { id: friend.id.to_string(), hidden: false };
        let send = action(move |hidden: Res<Hidden>| {
            hidden.lists.get(index).into_iter().for_each(|(query, _)| query.request(request.clone().into()))
        });
        let name = words::player(&friend.name);
        let bring_back = plain_button(t!("bring-back"), (!prefs.me.is_borrowed()).then_some(send));
        row(8.0)
            .key(friend.id)
            .child(avatar(friend, palette::raised(), PICTURE))
            .child(column(0.0).grow().child(text(&name, BODY).bold().fit_width(width - PICTURE - 146.0)))
            .child(bring_back.spoken_as(t!("bring-friend-back", name = name)).max_width(130.0))
    };
    let mut rows = Vec::new();
    for (index, (_, friends)) in hidden.lists.iter().enumerate() {
        rows.extend(friends.iter().map(|friend| each(index, friend)));
    }
    let flip = edit(|hidden: &mut Hidden| hidden.is_shown ^= true);
    let toggle = switch(t!("show-hidden", count = rows.len()), hidden.is_shown, flip);
    let panel = panel().gap(6.0).pad(16.0, 8.0).child(toggle);
    (!rows.is_empty()).then(|| panel.when(hidden.is_shown, |panel| panel.children(rows)))
}
