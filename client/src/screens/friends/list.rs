//! Everyone whom the person has played with, and those whom they have hidden.

use flipshift_protocol::{Friend, PeopleMessage};

use super::score;
use crate::{net::NetNotice, screens::prelude::*};

const PICTURE: f32 = 44.0;
const ROW: f32 = 64.0;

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
    mut live: LiveList,
    viewport: Res<Viewport>,
) -> El {
    lists.want();
    let (friends, width) = (lists.friends(&prefs), Panes::new(&viewport, 0.5).width());
    let shown =
        entries(&prefs, &Vec::from_iter(friends.iter().map(|it| (&it.place, &it.friend))), &mut live, width);
    let top = frame::title_bar(t!("home-all-friends"), t!("back"), route::home());
    let hidden = hidden_people(&hidden, &prefs, &live.in_sight, width);
    let content =
        column(10.0).child((!friends.is_empty() || hidden.is_none()).then_some(shown)).child(hidden);
    Pane::new(content).page(&viewport, width, route::home(), top)
}

/// A tile for each friend, which leads to their page and has a button to play again.
pub fn entries(prefs: &Prefs, friends: &[(&ServerRef, &Friend)], live: &mut LiveList, width: f32) -> El {
    if friends.is_empty() {
        return rows::empty(icons::FRIENDS, t!("no-friends"), width);
    }
    let list = live.list("friends", friends.len(), Vec2::new(width, ROW)).grid(420.0, 8.0);
    list.view(&mut |index| {
        let (place, friend) = friends[index];
        let name = words::player(&friend.name);
        let (tone, label) = match friend.waiting {
            true => (Tone::Primary, t!("home-play-waiting", name = name)),
            false => (Tone::Plain, t!("home-play-again", name = name)),
        };
        let play = icon_button(tone, icons::REPEAT, label, super::play_again(prefs, place, friend));
        let link = link_to_page(place, friend, &friends[list.near()], list.cell.x - CONTROL - 6.0);
        let is_steady = live.is_steady(&list, index, friend.id);
        row(6.0).key(friend.id).children([link, play].map(|it| it.when(!is_steady, |it| it.on(None))))
    })
}

fn link_to_page(place: &ServerRef, friend: &Friend, others: &[(&ServerRef, &Friend)], width: f32) -> El {
    let (name, record) = (words::player(&friend.name), score::record(friend.tally));
    let waiting = friend.waiting.then(|| t!("home-waiting"));
    let room = width - PICTURE - 52.0;
    let detail = match &waiting {
        Some(words) => note(words).bold().color(palette::good()),
        None => note(&record),
    };
    let (place, id) = (place.clone(), friend.id);
    let shown = text(&name, BODY).bold().fit_name(Vec2::new(room, 20.0), others.iter().map(|it| &it.1.name));
    rows::tile()
        .grow()
        .gap(8.0)
        .height(ROW)
        .child(avatar(friend, if friend.waiting { palette::good() } else { palette::raised() }, PICTURE))
        .child(stacked(shown, detail.fit_in(Vec2::new(room, TWO_NOTES))))
        .child(icon(icons::FORWARD, 16.0, palette::muted()))
        .means(Role::Button, labelled(name, tags([Some(record), waiting])))
        .on(route::from_here(move |from| FriendPage { place: place.clone(), id, from }.into()))
}

/// Their names stay out of sight until they are asked for.
fn hidden_people(hidden: &Hidden, prefs: &Prefs, in_sight: &InSight, width: f32) -> Option<El> {
    let lists = hidden.lists.iter().enumerate();
    let all: Vec<_> =
        lists.flat_map(|(index, (_, friends))| friends.iter().map(move |it| (index, it))).collect();
    let list = List::new(in_sight, "hidden", all.len(), Vec2::new(width, ROW)).grid(420.0, 8.0);
    let mut each = |at: usize| {
        let (index, friend) = all[at];
        let request = PeopleMessage::Hide { id: friend.id.to_string(), hidden: false };
        let send = action(move |hidden: Res<Hidden>| {
            hidden.lists.get(index).into_iter().for_each(|(query, _)| query.request(request.clone().into()))
        });
        let (name, room) = (words::player(&friend.name), Vec2::new(list.cell.x - PICTURE - 162.0, 40.0));
        let shown = text(&name, BODY).bold().fit_name(room, all[list.near()].iter().map(|it| &it.1.name));
        let bring_back = plain_button(t!("bring-back"), (!prefs.me.is_borrowed()).then_some(send));
        // The next person moves up when one is brought back, and must not take a double tap's second half.
        rows::tile()
            .key((friend.id, at))
            .delay_input()
            .child(avatar(friend, palette::raised(), PICTURE))
            .child(row(0.0).grow().child(shown))
            .child(bring_back.spoken_as(t!("bring-friend-back", name = name)).max_width(120.0))
    };
    let flip = edit(|hidden: &mut Hidden| hidden.is_shown ^= true);
    let toggle = switch(t!("show-hidden", count = all.len()), hidden.is_shown, flip).max_width(list.cell.x);
    (!all.is_empty()).then(|| column(8.0).child(toggle).child(hidden.is_shown.then(|| list.view(&mut each))))
}
