//! A device's session, with a link for each of its players.

use flipshift_link::{
    CloseCause, DeviceSession, DriverCommand, End, Health, Identity, IdentityUpdate, LocalDevice,
    LocalPlayer, Plan, Play, ServerRef, SessionEvent, SocketId, TableFriend,
};
use flipshift_protocol::{Avatar, ErrorCode, FriendId, Level, Persona, Setup};

use crate::*;

const JOIN: &str = r#"{"type":"join","room":"K7QF2M"}"#;
const GAME: &str = "8f14e45fceea167a5a36dedd4bea2543";

fn snapshot(you: &str) -> String {
    crate::snapshot(you, 0)
}

fn player(slot: usize, name: &str) -> LocalPlayer {
    LocalPlayer { slot, persona: Persona::named(name) }
}

fn plan(goal: Goal) -> Plan {
    Plan::new(player(0, "Ada"), ServerRef::Own, goal)
}

fn returning_plan() -> Plan {
    Plan { returning: true, ..plan(Goal::Join(room())) }
}

fn ada_and_cy() -> Plan {
    let mut plan = returning_plan();
    plan.players.push(player(1, "Cy"));
    plan
}

fn ada(token: &str) -> Identity {
    Identity { place: ServerRef::Own, slot: 0, token: Token::new(token) }
}

/// A phone on which Ada has this token.
fn knowing(token: &str) -> LocalDevice {
    let mut device = LocalDevice { name: "Phone".into(), ..LocalDevice::default() };
    device.keyring.keep(ada(token));
    device
}

struct Device {
    session: DeviceSession,
    now: Duration,
}

impl Device {
    fn new(plan: Plan) -> Self {
        Self::on(LocalDevice::default(), plan)
    }

    fn on(device: LocalDevice, plan: Plan) -> Self {
        Self { session: DeviceSession::new(plan, device, LinkTiming::default(), 1, START), now: START }
    }

    /// Ada and Cy, back in their seats.
    fn shared() -> (Self, [SocketId; 2]) {
        let mut device = Self::new(ada_and_cy());
        let sockets = ["0", "1"].map(|seat| device.answer(RETURN, &snapshot(seat)));
        device.events();
        (device, sockets)
    }

    fn commands(&mut self) -> Vec<DriverCommand> {
        std::iter::from_fn(|| self.session.next_command()).collect()
    }

    fn events(&mut self) -> Vec<SessionEvent> {
        std::iter::from_fn(|| self.session.next_event()).collect()
    }

    fn sent(&mut self) -> Vec<(SocketId, String)> {
        let text = |command| match command {
            DriverCommand::Send(socket, it) => Some((socket, it.message.to_json())),
            _ => None,
        };
        self.commands().into_iter().filter_map(text).collect()
    }

    /// Lets time pass until the session dials.
    fn dialled(&mut self) -> (SocketId, ServerRef) {
        loop {
            while let Some(command) = self.session.next_command() {
                if let DriverCommand::Dial { socket, place, .. } = command {
                    return (socket, place);
                }
            }
            self.now = self.session.deadline().expect("the session goes on");
            self.session.tick(self.now);
        }
    }

    /// Takes the next call, which must make `request`.
    fn answer(&mut self, request: &str, answer: &str) -> SocketId {
        let (socket, _) = self.dialled();
        self.session.opened(socket, self.now);
        self.hear(socket, WELCOME);
        assert_eq!(self.sent().last(), Some(&(socket, request.to_owned())));
        self.hear(socket, answer);
        socket
    }

    fn hear(&mut self, socket: SocketId, text: &str) {
        self.session.received(socket, text, self.now);
    }

    fn cut(&mut self, socket: SocketId) {
        self.session.closed(socket, &CloseCause::Failed("reset".into()), self.now);
    }

    fn names(&self) -> Vec<String> {
        self.session.status().plan.players.into_iter().map(|player| player.persona.name).collect()
    }
}

#[test]
fn a_new_token_is_handed_over_to_be_stored_before_anything_is_asked_with_it() {
    let mut device = Device::new(plan(Goal::Join(room())));
    let (socket, _) = device.dialled();
    device.session.opened(socket, device.now);
    device.commands();
    device.hear(socket, WELCOME);
    let (identity, persona) = (ada("secret"), Persona::named("Ada"));
    assert_eq!(
        device.session.next_identity_update(),
        Some(IdentityUpdate::Welcomed { identity, persona, borrowed_seconds: None })
    );
    assert_eq!(device.sent(), [(socket, JOIN.to_owned())]);
}

#[test]
fn each_player_of_a_shared_device_moves_on_their_own_socket_and_only_at_the_ply_that_they_saw() {
    let (mut device, [_, cy]) = Device::shared();
    assert_eq!(device.session.status().seats, [0, 1]);
    assert!(!device.session.play(1, Play::Flip(3), 5, device.now));
    assert!(!device.session.play(2, Play::Flip(3), 0, device.now));
    assert!(device.session.play(1, Play::Flip(3), 0, device.now));
    assert_eq!(device.sent(), [(cy, FLIP.to_owned())]);
}

#[test]
fn a_failed_dial_keeps_both_players_in_the_plan() {
    let mut device = Device::new(ada_and_cy());
    let (socket, _) = device.dialled();
    device.cut(socket);
    assert_eq!(device.events(), [SessionEvent::Ended(End::Unreachable("reset".into()))]);
    assert_eq!((device.session.status().plan, device.session.deadline()), (ada_and_cy(), None));
}

#[test]
fn the_second_player_keeps_dialling_once_the_first_is_back() {
    let mut device = Device::new(ada_and_cy());
    device.answer(RETURN, &snapshot("0"));
    let (cy, _) = device.dialled();
    assert_eq!(device.session.health(), Health::Healthy);
    device.cut(cy);
    assert_eq!(device.session.health(), Health::Reconnecting);
    device.answer(RETURN, &snapshot("1"));
    assert_eq!((device.session.status().seats, device.session.health()), (vec![0, 1], Health::Healthy));
}

#[test]
fn both_step_aside_for_another_window_and_both_can_come_back() {
    let (mut device, [ada, cy]) = Device::shared();
    device.commands();
    device.hear(ada, &error("replaced"));
    assert_eq!(device.commands(), [DriverCommand::HangUp(ada), DriverCommand::HangUp(cy)]);
    let [SessionEvent::Ended(End::Refused(refusal))] = &device.events()[..] else { panic!() };
    assert_eq!(refusal.code, ErrorCode::Replaced);
    assert_eq!(device.session.status().plan, ada_and_cy());
}

#[test]
fn when_the_leader_is_removed_the_next_player_leads() {
    let (mut device, [ada, _]) = Device::shared();
    device.hear(ada, r#"{"type":"left","reason":"removed"}"#);
    let events = device.events();
    assert!(matches!(&events[0], SessionEvent::Snapshot(view) if view.you == Some(1)));
    assert_eq!(events[1..], [SessionEvent::Lost { name: "Ada".into(), end: End::Removed }]);
    assert_eq!(device.names(), ["Cy"]);
}

#[test]
fn the_second_player_returns_though_the_first_has_lost_their_seat() {
    let mut device = Device::new(ada_and_cy());
    device.answer(RETURN, &error("not_playing"));
    device.answer(RETURN, &snapshot("1"));
    assert_eq!((device.session.status().seats, device.names()), (vec![1], vec!["Cy".to_owned()]));
}

#[test]
fn an_added_player_is_in_the_plan_until_refused_or_dismissed() {
    let (mut device, [_, cy]) = Device::shared();
    device.session.add_player(player(2, "Di"), None, device.now);
    assert_eq!(device.names(), ["Ada", "Cy", "Di"]);
    device.answer(JOIN, &error("room_full"));
    assert!(matches!(&device.events()[..], [SessionEvent::Lost { name, .. }] if name == "Di"));
    device.session.dismiss(1, device.now);
    assert_eq!((device.sent(), device.names()), (vec![(cy, LEAVE.to_owned())], vec!["Ada".to_owned()]));
}

#[test]
fn leaving_lasts_until_each_seat_is_given_up_and_takes_none_again() {
    let (mut device, [ada, cy]) = Device::shared();
    device.session.leave(device.now);
    assert_eq!(device.sent(), [(ada, LEAVE.to_owned()), (cy, LEAVE.to_owned())]);
    device.hear(ada, LEFT);
    device.cut(cy);
    assert_eq!(device.session.status().departing, ada_and_cy().players[1..]);
    device.answer(RETURN_TO_LEAVE, &error("not_playing"));
    assert_eq!(device.session.status().departing, []);
    assert_eq!((device.sent(), device.session.deadline()), (Vec::new(), None));
    assert_eq!(device.events(), [SessionEvent::Ended(End::Left)]);
}

#[test]
fn leaving_a_server_that_stays_away_is_left_to_a_later_session() {
    let (mut device, _) = Device::shared();
    device.session.leave(device.now);
    while let Some(deadline) = device.session.deadline() {
        assert!(deadline <= Duration::from_secs(60));
        device.session.tick(deadline);
    }
    assert_eq!(device.session.status().departing, ada_and_cy().players);

    device.session = DeviceSession::to_leave(
        returning_plan(),
        LocalDevice::default(),
        LinkTiming::default(),
        1,
        device.now,
    );
    assert_eq!(device.session.status().departing, [], "with no token, there is no seat");
    device.session =
        DeviceSession::to_leave(returning_plan(), knowing("secret"), LinkTiming::default(), 1, device.now);
    device.answer(RETURN_TO_LEAVE, LEFT);
    assert_eq!((device.session.status().departing, device.session.deadline()), (Vec::new(), None));
}

#[test]
fn a_bare_code_goes_on_to_the_next_place_until_one_has_the_room() {
    let [second, third] = ["a.example", "b.example"].map(|url| ServerRef::Remote(url.parse().unwrap()));
    let guesses = [second, third.clone()].map(|place| Plan { place, ..plan(Goal::Join(room())) });
    let mut device = Device::new(Plan { guesses: Some(guesses.into()), ..plan(Goal::Join(room())) });
    let (socket, _) = device.dialled();
    device.cut(socket);
    device.answer(JOIN, &error("no_such_room"));
    device.answer(JOIN, &snapshot("0"));
    assert_eq!(device.session.status().plan, Plan { place: third, ..returning_plan() });
    assert!(matches!(device.events()[..], [SessionEvent::Snapshot(_)]));
}

#[test]
fn the_players_sit_down_in_order_and_each_bot_is_asked_for_once() {
    let create = Goal::Create(Setup::for_mode("memory"));
    let players = ada_and_cy().players;
    let mut device = Device::new(Plan { bots: vec![Level::Easy; 2], players, ..plan(create) });
    let socket = device.answer(r#"{"type":"create","game":{"mode":"memory"}}"#, &snapshot("0"));
    device.answer(JOIN, &snapshot("1"));
    for _ in 0..2 {
        let asked = [r#"{"type":"add_bot","level":"easy"}"#, PING];
        assert_eq!(device.sent(), asked.map(|it| (socket, it.to_owned())));
        device.hear(socket, PONG);
    }
    device.cut(socket);
    device.answer(RETURN, &snapshot("0"));
    assert_eq!(device.sent(), []);
}

#[test]
fn a_spectator_who_takes_a_seat_comes_back_to_it() {
    let mut device = Device::new(plan(Goal::Watch(room())));
    let socket = device.answer(WATCH, &snapshot("null"));
    assert_eq!(device.session.status().plan.goal, Goal::Watch(room()));
    device.session.take_seat(device.now);
    assert_eq!(device.sent(), [JOIN, PING].map(|it| (socket, it.to_owned())));
    device.hear(socket, &snapshot("0"));
    assert_eq!(device.session.status().plan, returning_plan());
}

#[test]
fn a_name_that_differs_from_the_one_asked_for_is_reported() {
    let mut device = Device::new(plan(Goal::Join(room())));
    device.answer(JOIN, &snapshot("1").replace("Cy", "Ada 2"));
    assert_eq!(device.events()[0], SessionEvent::Called { asked: "Ada".into(), given: "Ada 2".into() });
}

#[test]
fn a_claimed_seat_keeps_its_name_through_a_reconnection() {
    let mut device = Device::new(plan(Goal::Claim(room(), 2)));
    let socket = device.answer(r#"{"type":"take_over","room":"K7QF2M","seat":2}"#, &snapshot("2"));
    assert_eq!(device.events()[0], SessionEvent::Claimed("Bo".into()));
    device.cut(socket);
    device.dialled();
    device.session.opened(socket, device.now);
    assert!(device.sent()[0].1.contains(r#""name":"Bo""#));
}

#[test]
fn a_server_that_said_it_was_stopping_is_told_apart_until_it_is_back() {
    let mut device = Device::new(plan(Goal::Join(room())));
    let socket = device.answer(JOIN, &snapshot("0"));
    device.session.closed(socket, &CloseCause::Stopping, device.now);
    device.dialled();
    device.cut(socket);
    assert_eq!(device.session.health(), Health::ServerStopped);
    device.answer(RETURN, &snapshot("0"));
    device.cut(socket);
    assert_eq!(device.session.health(), Health::Reconnecting);
}

#[test]
fn the_record_of_a_game_with_others_is_asked_for_until_answered_and_its_refusal_is_not_reported() {
    let ended = snapshot("0").replace(r#""playing""#, &format!(r#""finished","game_id":"{GAME}""#));
    let mut device = Device::new(plan(Goal::Join(room())));
    let socket = device.answer(JOIN, &ended);
    let asked = [(socket, format!(r#"{{"type":"record","id":"{GAME}"}}"#)), (socket, PING.to_owned())];
    assert_eq!(device.sent(), asked);
    device.cut(socket);
    device.answer(RETURN, &ended);
    let DriverCommand::Send(_, again) = device.commands().remove(0) else { panic!("it is not asked for") };
    assert_eq!(again.message.to_json(), asked[0].1);
    device.events();
    device.hear(socket, &refusal("too_large", &again));
    assert_eq!(device.events(), []);
    device.hear(socket, &ended);
    assert_eq!(device.sent(), []);
}

#[test]
fn two_who_shared_another_device_move_over_one_after_the_other() {
    let take_over = |seat| format!(r#"{{"type":"take_over","room":"K7QF2M","seat":{seat}}}"#);
    let plan = Plan { goal: Goal::Claim(room(), 0), returning: false, other_claims: vec![1], ..ada_and_cy() };
    let mut device = Device::new(plan);
    device.answer(&take_over(0), &snapshot("0"));
    device.answer(&take_over(1), &snapshot("1"));
    assert_eq!((device.session.status().seats, device.session.status().plan), (vec![0, 1], ada_and_cy()));
}

#[test]
fn the_persona_that_was_chosen_last_is_in_every_later_hello() {
    let chosen = |name: &str, at| LocalPlayer {
        slot: 0,
        persona: Persona { name: name.into(), picture: Some(Avatar(3)), chosen_at: Some(at) },
    };
    let mut device =
        Device::on(knowing("secret"), Plan { players: vec![chosen("Old", 5)], ..returning_plan() });
    let hello_with_welcome_of = |device: &mut Device, at: u64| {
        let (socket, _) = device.dialled();
        device.session.opened(socket, device.now);
        let hello = device.sent().remove(0).1;
        device.hear(socket, &WELCOME.replace('}', &format!(r#","picture":3,"chosen_at":{at}}}"#)));
        device.hear(socket, &snapshot("0"));
        (socket, hello)
    };
    let (socket, hello) = hello_with_welcome_of(&mut device, 9);
    assert!(hello.contains(r#""name":"Old","picture":3,"chosen_at":5,"token":"secret","device":"Phone""#));
    assert!(matches!(device.events()[..], [SessionEvent::Snapshot(_)]), "the table's name is no surprise");
    device.cut(socket);
    let (socket, hello) = hello_with_welcome_of(&mut device, 9);
    assert!(hello.contains(r#""name":"Ada","picture":3,"chosen_at":9"#));

    device.session.rename(&chosen("Zoë", 10), device.now);
    assert_eq!(device.sent()[0].1, r#"{"type":"rename","name":"Zoë","picture":3,"chosen_at":10}"#);
    device.cut(socket);
    assert!(hello_with_welcome_of(&mut device, 9).1.contains("Zoë"));
    assert_eq!(device.names(), ["Zoë"]);
}

#[test]
fn a_welcome_with_another_token_ends_the_session() {
    let mut device = Device::on(knowing("revoked"), returning_plan());
    let (socket, _) = device.dialled();
    device.session.opened(socket, device.now);
    device.hear(socket, WELCOME);
    let update =
        IdentityUpdate::SignedOut { identity: ada("revoked"), new_token: Some(Token::new("secret")) };
    assert_eq!(device.session.next_identity_update(), Some(update));
    assert!(matches!(&device.events()[..], [SessionEvent::Ended(end)] if end.is_signed_out()));
    assert_eq!((device.session.next_identity_update(), device.session.deadline()), (None, None));
}

#[test]
fn a_player_who_is_signed_out_in_a_game_is_lost_and_the_other_plays_on() {
    let (mut device, [socket, _]) = Device::shared();
    device.hear(socket, &error("unknown_token"));
    let last = std::iter::from_fn(|| device.session.next_identity_update()).last();
    assert_eq!(last, Some(IdentityUpdate::SignedOut { identity: ada("secret"), new_token: None }));
    let status = device.session.status();
    assert_eq!((status.seat_of(0), status.seat_of(1), status.slot_at(1)), (None, Some(1), Some(1)));
}

#[test]
fn the_shared_table_is_asked_for_once_and_then_returned_to_as_any_room() {
    let (with, key) = (FriendId([0x11; 16]), Some(Token::new("sesame")));
    let mut device = Device::new(plan(Goal::PlayAgain { with, key }));
    let socket =
        device.answer(&format!(r#"{{"type":"play_again","with":"{with}","key":"sesame"}}"#), &snapshot("0"));
    device.cut(socket);
    device.answer(RETURN, &snapshot("0"));
}

#[test]
fn whoever_waits_for_a_friend_offers_the_rematch_again_but_only_in_that_round_and_not_to_a_bot() {
    let result = |round: u32, has_asked: bool, stand_in: &str| {
        format!(
            r#"{{"type":"snapshot","room":"K7QF2M","seq":7,"phase":"finished","you":0,"host":0,"ply":4,
            "round":{round},"game":{{"mode":"memory"}},"seats":[
            {{"name":"Ada","online":true,"score":2,"rematch":{has_asked}}},
            {{"name":"Bo","online":false,"score":0,"stand_in":{stand_in}}}]}}"#
        )
    };
    let offers = |device: &mut Device| device.sent().iter().any(|(_, it)| it == r#"{"type":"rematch"}"#);
    let with = FriendId([0x11; 16]);
    let friend = Some(TableFriend { id: with, name: "Bo".into(), picture: None, awaited_in: None });
    let mut device = Device::new(Plan { friend, ..plan(Goal::PlayAgain { with, key: None }) });
    let socket =
        device.answer(&format!(r#"{{"type":"play_again","with":"{with}"}}"#), &result(1, true, "null"));
    assert!(!offers(&mut device));
    let kept = device.session.status().plan;
    device.cut(socket);
    device.answer(RETURN, &result(1, false, "null"));
    assert!(offers(&mut device));

    for (round, stand_in, is_offered) in [(1, "null", true), (2, "null", false), (1, r#""easy""#, false)] {
        let mut reloaded = Device::new(kept.clone());
        reloaded.answer(RETURN, &result(round, false, stand_in));
        assert_eq!(offers(&mut reloaded), is_offered, "round {round}, stand-in {stand_in}");
    }
}
