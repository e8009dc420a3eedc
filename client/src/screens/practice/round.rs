//! A round's screen, and the frame around each of its stages.

use std::sync::Arc;

use flipshift_protocol::{PairIndex, Question};

use super::progress::stacked_bar;
use crate::{prefs::RoundInPlay, screens::prelude::*};

pub const GAP: f32 = 10.0;
const MARGIN: f32 = 12.0;
const LARGEST: Vec2 = Vec2::new(900.0, 760.0);

/// It shows the round that the profile has.
#[derive(Resource, Clone)]
pub struct RoundScreen(pub PracticePage);

impl Screen for RoundScreen {
    fn back(&self) -> Route {
        self.0.clone().into()
    }
}

/// The round's deck, once it has come with its pictures and clips.
#[derive(Resource)]
pub struct RoundDeck(pub Arc<Deck>);

#[derive(SystemParam)]
pub struct RoundView<'w> {
    pub deck: Res<'w, RoundDeck>,
    pub prefs: Res<'w, Prefs>,
    pub cache: Res<'w, DeckCache>,
    pub viewport: Res<'w, Viewport>,
}

impl RoundView<'_> {
    pub fn art(&self, pair: PairIndex, side: Side) -> CardArt {
        let (deck, index) = (&self.deck.0, usize::from(pair));
        self.cache.art(deck.pairs[index].side(side), index + 1).in_language(deck.languages.of(side))
    }

    /// The largest card that fits `room`, and is no more oblong than suits what is on it.
    pub fn card(&self, art: &CardArt, room: Vec2) -> El {
        let widest = if art.image.is_some() { 1.2 } else { 2.4 };
        let size = room.min(room.yx() * Vec2::new(widest, 1.1)).floor();
        art.card(&self.viewport, size).round(14.0).border(1.0, palette::muted().with_alpha(0.4))
    }

    fn size(&self) -> Vec2 {
        (self.viewport.size - 2.0 * self.margin()).min(LARGEST)
    }

    fn margin(&self) -> f32 {
        if self.viewport.is_short() { MARGIN / 2.0 } else { MARGIN }
    }

    pub fn footer_height(&self) -> f32 {
        if self.viewport.is_short() { CONTROL } else { 56.0 }
    }

    /// What the frame leaves for the cards.
    pub fn room(&self) -> Vec2 {
        self.size() - Vec2::Y * (CONTROL + self.footer_height() + 2.0 * self.margin())
    }

    /// `done` of `steps` fill the bar.
    pub fn frame(&self, title: String, [done, steps]: [usize; 2], body: El, footer: El) -> El {
        let (size, leave) = (self.size(), route::back());
        let words = heading(title, 19.0).fit_in(Vec2::new(size.x - CONTROL - GAP, 28.0));
        let top = row(GAP)
            .height(CONTROL)
            .child(icon_button(Tone::Plain, icons::CLOSE, t!("pause-round"), leave.clone()))
            .child(column(4.0).grow().child(words).child(stacked_bar(
                &[(done, palette::accent())],
                steps,
                8.0,
            )));
        let sheet = column(self.margin())
            .size(size)
            .child(top)
            .child(column(0.0).centered().size(self.room()).child(body))
            .child(footer.height(self.footer_height()));
        column(0.0).cover().centered().layer(Layer { on_escape: Some(leave), ..default() }).child(sheet)
    }

    pub fn next_button(&self, label: String, act: Action) -> El {
        let scale = self.footer_height() / CONTROL;
        scaled_button(Tone::Primary, Some(icons::FORWARD), label, Some(act), scale).preferred()
    }
}

/// A round from an earlier day is dropped, since other pairs may be due by now.
pub fn unfinished<'a>(prefs: &'a Prefs, place: &ServerRef, link: DeckLink) -> Option<&'a RoundInPlay> {
    prefs
        .me
        .practice
        .round
        .as_ref()
        .filter(|it| it.place == *place && it.link == link && it.day == platform::today())
}

pub fn edit_round(change: impl Fn(&mut RoundInPlay) + Send + Sync + 'static) -> Action {
    edit(move |prefs: &mut Prefs| prefs.me.practice.round.iter_mut().for_each(&change))
}

/// The question that is being asked, once the new pairs and the board are over.
pub fn question(round: &RoundInPlay) -> Option<&Question> {
    let index =
        round.order.get(round.asked).filter(|_| round.met >= round.round.new.len() && !round.has_board)?;
    round.round.questions.get(*index)
}
