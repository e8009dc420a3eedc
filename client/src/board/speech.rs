//! Decides what is heard of cards, turns and the result, for those who cannot read them or are learning their words.

use flipshift_protocol::{Event, Face, SeatIndex, Side};

use super::{
    faces::Spoken,
    prelude::*,
    speaker::{Speaker, decode_clip},
};
use crate::{
    language,
    platform::{self, Utterance, Voices},
};

/// The player has tapped a card that is up.
#[derive(Message, Clone)]
pub struct SayAgain(pub Face, pub Option<Side>);

/// The player has tapped a pair that was won.
#[derive(Message, Clone)]
pub struct SayPair(pub Face);

/// A card that should have been heard was not, for the reason that this gives.
#[derive(Message)]
pub struct Unheard(pub String);

#[derive(Default)]
pub(super) struct Progress {
    last_mover: Option<SeatIndex>,
    /// A card that was turned before its clip had come. It is heard if that comes while the card is up.
    awaited: Option<(Face, Option<Side>)>,
}

struct Reader<'a> {
    faces: CardFaces<'a>,
    prefs: &'a Prefs,
    voices: &'a Voices,
    speaker: &'a mut Speaker,
    /// Turns, results and all cards are said. Otherwise, only the sides that name a language are.
    says_all: bool,
    clip_length: Option<std::time::Duration>,
    trouble: Option<String>,
}

impl Reader<'_> {
    fn announce(&mut self, words: String) {
        if self.says_all {
            let utterance = Utterance { words, language: language::tag(), interrupts: false };
            _ = self.speaker.say(utterance, self.voices, self.prefs);
        }
    }

    /// `stops` ends the clip before it. Returns false if the card's own has yet to come.
    fn card(&mut self, (face, side): (Face, Option<Side>), stops: bool, interrupts: bool) -> bool {
        let is_said = |is_named: bool| self.says_all || is_named && self.prefs.me.speaks_decks();
        match self.faces.spoken(face, side) {
            Spoken::Loading => return false,
            Spoken::Clip(file) if let Some(clip) = decode_clip(file) => {
                self.make_way(stops);
                self.clip_length = Some(clip.duration());
                self.speaker.play(clip);
                if platform::needs_gesture() {
                    self.trouble = Some(t!("tap-to-hear"));
                }
            }
            Spoken::Words(words, named) if is_said(named.is_some()) => {
                self.make_way(stops);
                let language = named.map_or_else(language::tag, |tag| tag.as_str().to_owned());
                let said =
                    self.speaker.say(Utterance { words, language, interrupts }, self.voices, self.prefs);
                if named.is_some() {
                    self.trouble = said.err().or(platform::needs_gesture().then(|| t!("tap-to-hear")));
                }
            }
            _ => {}
        }
        true
    }

    fn make_way(&mut self, stops: bool) {
        if stops && self.speaker.has_clip() {
            self.speaker.stop();
        }
    }
}

pub(super) fn speak(
    (mut shown, mut cards, mut pairs): (
        MessageReader<BoardEvent>,
        MessageReader<SayAgain>,
        MessageReader<SayPair>,
    ),
    (prefs, cache, voices): (Res<Prefs>, Res<DeckCache>, Res<Voices>),
    (mut animator, mut speaker): (ResMut<BoardAnimator>, ResMut<Speaker>),
    mut progress: Local<Progress>,
    mut unheard: MessageWriter<Unheard>,
) {
    let (shown, card, pair) = (shown.read().collect::<Vec<_>>(), cards.read().last(), pairs.read().last());
    let Progress { last_mover, awaited } = &mut *progress;
    if prefs.me.muted {
        *awaited = None;
        return;
    }
    let view = animator.view();
    let (faces, says_all) = (CardFaces::new(&prefs, &cache, view), prefs.me.speaks_in(Some(&view.game)));
    let (prefs, voices, speaker) = (&*prefs, &*voices, &mut *speaker);
    let mut reader = Reader { faces, prefs, voices, speaker, says_all, clip_length: None, trouble: None };
    let mut pass_to = |reader: &mut Reader, seat: Option<SeatIndex>| {
        let is_news = std::mem::replace(last_mover, seat) != seat && view.seated().count() > 1;
        seat.filter(|_| is_news).into_iter().for_each(|seat| reader.announce(animator.whose_turn(seat)));
    };
    for (index, item) in shown.iter().enumerate() {
        match **item {
            BoardEvent::Deal => {
                *awaited = None;
                pass_to(&mut reader, None);
                pass_to(&mut reader, view.turn);
                view.looking.into_iter().for_each(|_| reader.announce(t!("look-now")));
            }
            BoardEvent::Event(Event::Flipped { face, .. }) => {
                // A turn's first card cuts off what is left of the last turn's words, so that the voice keeps up.
                let card = (face, BoardEvent::side_after(&shown, index));
                *awaited = (!reader.card(card, true, view.turn.is_some())).then_some(card);
            }
            BoardEvent::Event(Event::Matched { .. } | Event::Missed { .. }) => *awaited = None,
            BoardEvent::Event(Event::Turn { seat, .. }) => pass_to(&mut reader, Some(seat)),
            BoardEvent::Event(Event::Finished { .. }) => reader.announce(animator.outcome().spoken()),
            _ => {}
        }
    }
    awaited.take_if(|card| reader.card(*card, true, true));
    let of_flip = reader.clip_length;
    if let Some(&SayAgain(face, side)) = card {
        reader.card((face, side), true, true);
    }
    if let Some(&SayPair(face)) = pair {
        let [mut first, mut second] = Side::BOTH.map(|side| (face, Some(side)));
        let [of_first, of_second] = [first, second].map(|(face, side)| faces.spoken(face, side));
        // Only a clip's end is known, so words go after it.
        if !matches!(of_first, Spoken::Clip(_)) && matches!(of_second, Spoken::Clip(_)) {
            (first, second) = (second, first);
        }
        reader.make_way(true);
        reader.card(first, false, true);
        if of_first != of_second {
            reader.card(second, false, false);
        }
    }
    unheard.write_batch(reader.trouble.map(Unheard));
    of_flip.into_iter().for_each(|length| animator.leave_time_for_clip(length));
}
