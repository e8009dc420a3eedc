//! Choosing who plays on this device: others of its people, someone new, and computers.

use flipshift_protocol::Level;

use super::{Occupant, Seating};
use crate::{
    screens::{people, prelude::*},
    theme::{Portrait, avatars},
};

const GAP: f32 = 6.0;
const MOST_IN_A_ROW: usize = 5;
/// More people are behind a button, so that a class does not push the game off the screen.
const LISTED: usize = 6;

/// Whether all of the device's people are shown.
#[derive(Resource, Default)]
pub struct ShowsAll(pub bool);

/// The current person, with the company that they last chose.
pub fn seating(prefs: &Prefs) -> Seating {
    let people = prefs.me.company.iter().filter_map(|&slot| prefs.person(slot));
    let people = people.map(|person| Occupant::Here(person.slot, person.name.clone()));
    Seating::me_with(prefs, people.chain(std::iter::repeat_n(Occupant::Bot, prefs.me.computers)))
}

fn free_seats(prefs: &Prefs) -> usize {
    prefs.me.game.rules.seats().end().saturating_sub(seating(prefs).seats.len())
}

pub fn view(prefs: &Prefs, shows_all: bool, width: f32) -> El {
    let (me, has_room) = (&prefs.me, free_seats(prefs) > 0);
    let others: Vec<_> = prefs.people().filter(|it| it.slot != me.slot).collect();
    let lists_all = shows_all || others.len() <= LISTED + 1;
    let is_listed = |index, slot| lists_all || index < LISTED || me.company.contains(&slot);
    let listed: Vec<_> = others.iter().enumerate().filter(|(index, it)| is_listed(*index, it.slot)).collect();
    let count = listed.len() + 3 + usize::from(!lists_all);
    let per_row = count.div_ceil(count.div_ceil(MOST_IN_A_ROW));
    let each = ((width + GAP) / per_row as f32 - GAP - 0.1).max(CONTROL);

    let tile = |label: String, art: El, is_chosen: bool, act: Option<Action>| {
        let ink = if is_chosen { palette::text() } else { palette::muted() };
        let names = prefs.people().map(|it| &it.name);
        let words =
            text(&label, 13.0).bold().color(ink).centered().fit_name(Vec2::new(each - 4.0, 28.0), names);
        let tile = column(2.0).centered().size(Vec2::new(each, 78.0)).round(12.0);
        let fill = if is_chosen { palette::raised() } else { palette::slot() };
        tile.embossed(fill).child(art).child(words).means(Role::Switch(is_chosen), label).on(act)
    };
    // A player has the colour that their seat will have.
    let player = |name: String, portrait: Portrait, seat: Option<SeatIndex>, act: Option<Action>| {
        let tick =
            row(0.0).centered().at(Rect::new(28.0, -2.0, 46.0, 16.0)).round(9.0).fill(palette::accent());
        let art = row(0.0)
            .child(avatar(portrait, seat.map_or(palette::slot(), palette::seat), 40.0))
            .child(seat.map(|_| tick.child(icon(icons::CHECK, 13.0, palette::on_accent()))));
        let may_play = has_room || seat.is_some();
        let dimmer = El::default().cover().round(20.0).fill(palette::slot().with_alpha(0.65));
        tile(name, art.child((!may_play).then_some(dimmer)), seat.is_some(), act.filter(|_| may_play))
    };
    let opener = |label: String, symbol, act: Option<Action>| {
        let color = if act.is_some() { palette::accent() } else { palette::muted() };
        let ring = row(0.0).centered().size(Vec2::splat(40.0)).round(20.0).border(2.0, palette::raised());
        tile(label, ring.child(icon(symbol, 22.0, color)), false, act).role(Role::Button)
    };
    let people = listed.into_iter().map(|(index, &person)| {
        let (slot, place) = (person.slot, me.company.iter().position(|&it| it == person.slot));
        let toggle = edit(move |prefs: &mut Prefs| match place {
            Some(_) => prefs.me.company.retain(|&it| it != slot),
            None => invite(prefs, slot),
        });
        let has_namesake = prefs.people().any(|it| it.slot != slot && it.name == person.name);
        player(person.name.clone(), person.into(), place.map(|it| it + 1), Some(toggle))
            .spoken_as(tags([Some(person.name.clone()), has_namesake.then(|| avatars::name(person.picture))]))
            .key(slot)
            // One of these takes the place of "Show all", under a finger that may tap twice.
            .when(shows_all && index >= LISTED, El::delay_input)
    });
    let toggle = edit(|prefs: &mut Prefs| prefs.me.computers = usize::from(prefs.me.computers == 0));
    let seat = (me.computers > 0).then_some(me.company.len() + 1);
    let add = people::add(|slot| edit(move |prefs: &mut Prefs| invite(prefs, slot)));
    let show_all = edit(|all: &mut ShowsAll| all.0 = true);
    let tiles = row(GAP)
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .child(player(me.name.clone(), me.into(), Some(0), None).role(Role::Text))
        .children(people)
        .child((!lists_all).then(|| opener(t!("show-all"), icons::FRIENDS, Some(show_all))))
        .child(player(t!("computer"), Portrait::Bot, seat, Some(toggle)).key("computer"))
        .child(opener(t!("person-add"), icons::PLUS, has_room.then_some(add)).key("add"));
    column(GAP).child(tiles).child((me.computers > 0).then(|| computers(prefs, width)))
}

fn invite(prefs: &mut Prefs, slot: PlayerSlot) {
    if !prefs.me.company.contains(&slot) {
        prefs.me.company.push(slot);
    }
}

/// Their level, and how many of them play.
fn computers(prefs: &Prefs, width: f32) -> El {
    let (count, label) = (prefs.me.computers, t!("setup-computers"));
    let set = |count| edit(move |prefs: &mut Prefs| prefs.me.computers = count);
    let (less, more) = ((count > 1).then(|| set(count - 1)), (free_seats(prefs) > 0).then(|| set(count + 1)));
    let shown =
        text(format!("× {count}"), BODY).bold().one_line().spoken_as(labelled(&label, count.to_string()));
    let about = text(about(prefs.me.level), 13.0).muted().fit_in(Vec2::new(width - 134.0, CONTROL));
    let number = row(2.0)
        .child(row(0.0).grow().child(about))
        .child(icon_button(Tone::Plain, icons::MINUS, t!("step-less", label = &*label), less))
        .child(row(0.0).centered().width(36.0).child(shown))
        .child(icon_button(Tone::Plain, icons::PLUS, t!("step-more", label = &*label), more));
    column(GAP).child(levels(prefs)).child(number)
}

pub fn bot_levels(prefs: &Prefs) -> El {
    column(8.0).child(levels(prefs)).child(note(about(prefs.me.level)))
}

fn levels(prefs: &Prefs) -> El {
    let all = Level::ALL.map(|level| {
        let choose = edit(move |prefs: &mut Prefs| prefs.me.level = level);
        short_choice(games::level(level), prefs.me.level == level, choose)
    });
    choices(all).gap(GAP)
}

fn about(level: Level) -> String {
    match level {
        Level::Easy => t!("about-easy"),
        Level::Medium => t!("about-medium"),
        Level::Hard => t!("about-hard"),
        _ => t!("about-expert"),
    }
}
