//! The plan for each way into a room, from what this device remembers.

use flipshift_link::{Goal, Plan, PlayerSlot, ServerRef, TableFriend};
use flipshift_protocol::{
    Friend, HeadStart, Level, PlayerResult, RoomCode, SeatIndex, ServerUrl, Settings, Setup,
};

use crate::{
    platform,
    prefs::{Prefs, SavedGame, usual_game},
};

pub fn new(prefs: &Prefs, place: ServerRef, goal: Goal) -> Plan {
    Plan::new(prefs.me.player(), place, goal)
}

/// The game last chosen may have rules that this many seats cannot.
pub fn setup(game: &Settings, seats: usize) -> Setup {
    Setup::new(&game.clone().for_seats(seats), seats)
}

/// Where a game runs that needs no second device. On the desktop that is the server at `place`, which has its deck.
fn local(place: ServerRef) -> ServerRef {
    if platform::IN_BROWSER { ServerRef::Device } else { place }
}

pub fn alone(prefs: &Prefs) -> Plan {
    here(prefs, &prefs.me.game, &[], Vec::new())
}

/// Continues the current person's game alone with a mode's usual settings, or else starts one.
pub fn shortcut(prefs: &Prefs, mode: &str) -> Option<Plan> {
    let game = usual_game(mode)?;
    let is_it = |it: &&SavedGame| it.is_usual && !it.attempt && it.title == game.rules.title();
    let begun = prefs.me.unfinished.iter().filter(|it| it.place == super::here()).find(is_it);
    Some(begun.map_or_else(|| here(prefs, &game, &[], Vec::new()), |saved| resume(prefs, saved)))
}

/// Whether the plan has a part for someone on another device.
pub fn needs_server(plan: &Plan) -> bool {
    match &plan.goal {
        _ if plan.place != ServerRef::Device => true,
        goal if goal.challenge().is_some() => false,
        Goal::Create(setup) => {
            setup.check().is_ok_and(|(_, seats)| seats > plan.players.len() + plan.bots.len())
        }
        goal => matches!(goal, Goal::PlayAgain { .. } | Goal::QuickMatch(_)),
    }
}

/// A game on this device alone: the current person, then `company`, then `bots`.
pub fn here(prefs: &Prefs, game: &Settings, company: &[PlayerSlot], bots: Vec<Level>) -> Plan {
    let players = prefs.players(prefs.me.leading(company.iter().copied()));
    let place = local(game.deck().map_or(ServerRef::Own, |_| prefs.me.deck_place.clone()));
    let plan = new(prefs, place, Goal::Create(setup(game, players.len() + bots.len())));
    Plan { players, bots, ..plan }
}

pub fn against_computer(prefs: &Prefs, game: &Settings) -> Plan {
    here(prefs, game, &[], vec![prefs.me.level])
}

/// Sits down at the table that the current person shares with a friend.
pub fn play_again(prefs: &Prefs, place: ServerRef, friend: &Friend) -> Plan {
    let Friend { id, name, picture, .. } = friend.clone();
    to_table(prefs, place, TableFriend { id, name, picture, awaited_in: None })
}

pub fn to_table(prefs: &Prefs, place: ServerRef, friend: TableFriend) -> Plan {
    let (hosted, goal) = (place == ServerRef::Own, Goal::PlayAgain { with: friend.id, key: None });
    Plan { hosted, friend: Some(friend), ..new(prefs, place, goal) }
}

/// A finished game once more, in the same company: its bots, those who shared this device, and seats for the rest.
/// `you` is the seat that the current person had.
pub fn rematch(
    prefs: &Prefs,
    place: ServerRef,
    game: &Settings,
    players: &[PlayerResult],
    you: SeatIndex,
) -> Plan {
    let others = || players.iter().filter(|player| player.seat != you);
    let people = others().filter(|player| player.bot.is_none());
    let (seats, here): (Vec<_>, Vec<_>) = people
        .filter_map(|it| Some((it.seat, prefs.companion_at(&place, &it.name, it.picture)?.player())))
        .unzip();
    let mut game = game.clone();
    // They sit down in another order. A free seat may go to anyone, so a friend's head start does not wait there.
    game.head_start = game.head_start.and_then(|it| {
        let seat = [you].iter().chain(&seats).position(|&seat| seat == it.seat)?;
        Some(HeadStart { seat, ..it })
    });
    let bots: Vec<_> = others().filter_map(|player| player.bot).collect();
    let setup = setup(&game, players.len().max(1));
    let mut plan = match here.len() + bots.len() < others().count() {
        true if place == ServerRef::Device => for_friends(prefs, prefs.place_for_rooms(), setup),
        true => for_friends(prefs, place, setup),
        false => new(prefs, local(place), Goal::Create(setup)),
    };
    plan.players.extend(here);
    Plan { bots, ..plan }
}

pub fn with_a_friend(prefs: &Prefs, game: &Settings) -> Plan {
    for_friends(prefs, prefs.place_for_rooms(), setup(game, 2))
}

pub fn for_friends(prefs: &Prefs, place: ServerRef, setup: Setup) -> Plan {
    Plan { hosted: place == ServerRef::Own, ..new(prefs, place, Goal::Create(setup)) }
}

/// Goes back into a room as the current person last was in it, or else asks for a seat.
pub fn follow_link(prefs: &Prefs, place: ServerRef, room: RoomCode) -> Plan {
    match (prefs.me.saved_game(&place, room), prefs.me.visit(&place, room)) {
        (Some(game), _) => resume(prefs, game),
        (None, Some(visit)) => {
            let goal = if visit.watching { Goal::Watch(room) } else { Goal::Join(room) };
            let (players, friend) = (prefs.players(visit.players.clone()), visit.friend.clone());
            Plan { players, friend, returning: !visit.watching, ..new(prefs, place, goal) }
        }
        (None, None) => new(prefs, place, Goal::JoinUnlessOffline(room)),
    }
}

/// Asks for a seat, with everyone who sat there from this device before.
pub fn join(prefs: &Prefs, place: ServerRef, room: RoomCode) -> Plan {
    Plan { goal: Goal::Join(room), returning: false, ..follow_link(prefs, place, room) }
}

pub fn resume(prefs: &Prefs, game: &SavedGame) -> Plan {
    let plan = new(prefs, game.place.clone(), Goal::Join(game.room));
    let (players, friend) = (prefs.players(game.players.clone()), game.friend.clone());
    Plan { returning: true, players, hosted: game.hosted, friend, ..plan }
}

/// A bare code tries the remembered servers, then those `nearby` on this computer, then our own.
pub fn bare_code(prefs: &Prefs, room: RoomCode, nearby: Vec<ServerUrl>) -> Plan {
    let known = prefs.me.unfinished.iter().filter(|game| game.room == room).map(|game| game.place.clone());
    let remembered = [&prefs.server, &prefs.last_joined].into_iter().flatten().cloned();
    let mut guesses: Vec<Plan> = Vec::new();
    for place in known.chain(remembered.chain(nearby).map(ServerRef::Remote)).chain([ServerRef::Own]) {
        if guesses.iter().all(|guess| guess.place != place) {
            guesses.push(follow_link(prefs, place, room));
        }
    }
    let first = guesses.remove(0);
    Plan { guesses: Some(guesses), ..first }
}

/// A plan that failed, on the server that is now chosen if it was for a new room there.
pub fn retry(prefs: &Prefs, failed: &Plan) -> Plan {
    let follows_setting =
        failed.room().is_none() && (failed.hosted || matches!(failed.place, ServerRef::Remote(_)));
    match &failed.goal {
        // Made anew, so that one server's key never goes to another.
        Goal::Create(setup) if follows_setting => match setup.check() {
            Ok((game, seats)) if game.deck().is_none() => {
                let plan = for_friends(prefs, prefs.place_for_rooms(), self::setup(&game, seats));
                Plan { players: failed.players.clone(), bots: failed.bots.clone(), ..plan }
            }
            // A deck is on one server only.
            _ => failed.clone(),
        },
        Goal::PlayAgain { .. } => failed.clone(),
        goal if goal.challenge().is_some() => failed.clone(),
        goal if follows_setting => new(prefs, prefs.place_for_rooms(), goal.clone()),
        _ => failed.clone(),
    }
}

/// Adds what may have changed since the plan was made: who is playing, how they appear, and the server's key.
pub(super) fn completed(prefs: &Prefs, mut plan: Plan) -> Plan {
    // A plan that outlasts a switch is for the new person, and not for the seats of the last.
    let is_mine = plan.slots().any(|slot| slot == prefs.me.slot);
    plan.players = if is_mine { prefs.players(plan.slots()) } else { vec![prefs.me.player()] };
    plan.guesses = plan.guesses.map(|all| all.into_iter().map(|guess| completed(prefs, guess)).collect());
    match (&mut plan.goal, prefs.create_key(&plan.place)) {
        (Goal::Create(setup), Some(key)) => *setup = setup.clone().with_key(key.expose().to_owned()),
        (Goal::PlayAgain { key, .. }, kept) => *key = kept.cloned(),
        _ => {}
    }
    plan
}

#[cfg(test)]
mod tests {
    use flipshift_link::Identity;
    use flipshift_protocol::Token;

    use super::*;

    fn remote(url: &str) -> ServerRef {
        ServerRef::Remote(url.parse().unwrap())
    }

    #[test]
    fn a_bare_code_tries_the_remembered_server_then_this_computer() {
        let server = "example.org".parse().ok();
        let mut prefs = Prefs::new();
        (prefs.last_joined, prefs.server) = (Option::clone(&server), server);
        let first = bare_code(&prefs, "k7qf2m".parse().unwrap(), vec!["localhost:7421".parse().unwrap()]);
        let places = std::iter::successors(Some(first), Plan::next_guess).map(|it| it.place);
        assert_eq!(Vec::from_iter(places), [remote("example.org"), remote("localhost:7421"), ServerRef::Own]);
    }

    #[test]
    fn a_game_is_played_again_in_the_same_company_and_with_the_same_player_s_head_start() {
        let mut prefs = Prefs::new();
        let slot = prefs.add_person("Kid".into(), None);
        let kid = prefs.person(slot).unwrap().player();
        prefs.identities.keep(Identity { place: ServerRef::Own, slot: kid.slot, token: Token::new("t") });
        let again = |company: &[(&str, Option<Level>)], you, ahead| {
            let player = |(seat, &(name, bot))| PlayerResult {
                seat,
                name: String::from(name),
                picture: None,
                score: 0,
                bot,
            };
            let players: Vec<_> = company.iter().enumerate().map(player).collect();
            let mut game = prefs.me.game.clone();
            game.head_start = Some(HeadStart { seat: ahead, score: 2 });
            let plan = rematch(&prefs, ServerRef::Own, &game, &players, you);
            let Goal::Create(setup) = &plan.goal else { panic!("no new room") };
            let (game, seats) = setup.check().unwrap();
            (seats, plan.players[1..].to_vec(), plan.bots, plan.hosted, game.head_start.map(|it| it.seat))
        };
        let (easy, hard) = (Level::Easy, Level::Hard);
        let bots = again(&[("Ada", None), ("Bit", Some(easy)), ("Bop", Some(hard))], 0, 0);
        assert_eq!(bots, (3, vec![], vec![easy, hard], false, Some(0)));
        assert_eq!(again(&[("Kid", None), ("Ada", None)], 1, 0), (2, vec![kid], vec![], false, Some(1)));
        assert_eq!(again(&[("Dad", None), ("Ada", None)], 1, 1), (2, vec![], vec![], true, Some(0)));
        assert_eq!(again(&[("Ada", None), ("Bo", None)], 0, 1), (2, vec![], vec![], true, None));
    }

    #[test]
    fn only_a_new_room_for_friends_follows_a_change_of_server() {
        let mut prefs = Prefs::new();
        prefs.server = "old.example".parse().ok();
        prefs.create_keys.push((remote("old.example"), Token::new("open sesame")));
        let create = completed(&prefs, with_a_friend(&prefs, &prefs.me.game));
        let again = completed(&prefs, play_again(&prefs, remote("old.example"), &Friend::default()));
        assert!(
            matches!(&again.goal, Goal::PlayAgain { key: Some(key), .. } if key.expose() == "open sesame")
        );
        let others =
            [again, alone(&prefs), follow_link(&prefs, remote("old.example"), "K7QF2M".parse().unwrap())];
        for server in ["new.example".parse().ok(), None] {
            prefs.server = server;
            assert_eq!(retry(&prefs, &create), with_a_friend(&prefs, &prefs.me.game));
            others.iter().for_each(|plan| assert_eq!(&retry(&prefs, plan), plan));
        }
    }
}
