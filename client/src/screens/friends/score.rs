//! The score between two people, as a picture and in words.

use flipshift_protocol::Tally;
use twemoji_assets::svg_twemoji_asset;

use crate::{screens::prelude::*, theme::Portrait};

/// One of the two people.
pub struct Opponent<'a> {
    pub name: &'a str,
    pub portrait: Portrait,
    pub ring: Color,
}

/// Both pictures, with the games that each has won between them. The current person is on the left.
pub fn versus(two: [Opponent; 2], tally: Option<Tally>, width: f32) -> El {
    let (third, side) = ((width / 3.0).floor(), (width / 4.4).clamp(64.0, 112.0).floor());
    let names = [two[0].name, two[1].name];
    let label = t!("list-end", first = two[0].name, second = words::player(two[1].name));
    let [ours, theirs] = two.map(|it| {
        let name =
            text(words::player(it.name), BODY).bold().centered().fit_name(Vec2::new(third, 40.0), names);
        column(4.0).centered().width(third).child(avatar(it.portrait, it.ring, side)).child(name)
    });
    let middle = match tally.filter(has_contests) {
        Some(Tally { won, lost, .. }) => {
            text(format!("{won} : {lost}"), (side * 0.54).floor()).bold().fit_width(third)
        }
        None => picture(Picture::emoji(svg_twemoji_asset!("🤝")), Vec2::splat((side * 0.62).floor())),
    };
    let pictures = row(0.0)
        .centered()
        .style(|node| node.align_items = AlignItems::Start)
        .child(ours)
        .child(row(0.0).centered().size(Vec2::new(third, side)).child(middle))
        .child(theirs);
    pictures.means(Role::Text, tally.into_iter().map(record).fold(label, labelled))
}

/// Such as "3 won · 2 lost · 0 tied". Two who have only been a team have no wins or losses to tell.
pub fn record(tally: Tally) -> String {
    let Tally { won, lost, tied, together } = tally;
    let against = t!("record-against", won = won, lost = lost, tied = tied);
    tags([(has_contests(&tally) || together == 0).then_some(against), as_team(tally)])
}

/// How many games the two have played, and those of them that [`versus`] does not show.
pub fn games_played(tally: Tally) -> String {
    let all: u64 = [tally.won, tally.lost, tally.tied, tally.together].map(u64::from).iter().sum();
    let ties = (tally.tied > 0).then(|| t!("ties", ties = tally.tied));
    tags([Some(t!("games-played", count = all)), ties, as_team(tally)])
}

fn as_team(tally: Tally) -> Option<String> {
    (tally.together > 0).then(|| t!("games-as-team", count = tally.together))
}

fn has_contests(tally: &Tally) -> bool {
    [tally.won, tally.lost, tally.tied] != [0; 3]
}
