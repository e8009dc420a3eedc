//! Plays and says a round's cards, so that a child who cannot read can do it by ear.

use flipshift_protocol::{Card, PairIndex};

use super::round::{RoundDeck, RoundView, question};
use crate::{
    board::{Speaker, decode_clip},
    language,
    platform::{Utterance, Voices},
    screens::prelude::*,
};

/// How many pairs had been met and asked, and whether an answer was shown, when cards were last said unasked.
#[derive(Resource, Default)]
pub struct Said(Option<(usize, usize, bool)>);

#[derive(SystemParam)]
pub struct Voice<'w> {
    view: RoundView<'w>,
    speaker: ResMut<'w, Speaker>,
    voices: Res<'w, Voices>,
}

fn card(RoundDeck(deck): &RoundDeck, pair: PairIndex, side: Side) -> &Card<String> {
    deck.pairs[usize::from(pair)].side(side)
}

/// A picture's description could be the answer, so it is never said.
fn has_words(card: &Card<String>) -> bool {
    card.picture.is_none() && !card.text.is_empty()
}

/// Whether the card is heard without being asked for.
fn speaks(RoundView { deck, prefs, .. }: &RoundView, pair: PairIndex, side: Side) -> bool {
    let (card, has_language) = (card(deck, pair, side), deck.0.languages.of(side).is_some());
    card.sound.is_some() || has_words(card) && prefs.me.speech.unwrap_or(has_language)
}

impl Voice<'_> {
    fn say(&mut self, pair: PairIndex, side: Side, interrupts: bool) -> Result<(), String> {
        let RoundView { deck, prefs, cache, .. } = &self.view;
        let card = card(deck, pair, side);
        if interrupts {
            self.speaker.stop();
        }
        if let Some(clip) = card.sound.as_ref().and_then(|path| decode_clip(cache.clip(path)?.as_ref().ok()?))
        {
            self.speaker.play(clip);
        } else if has_words(card) {
            let language =
                deck.0.languages.of(side).map_or_else(language::tag, |tag| tag.as_str().to_owned());
            self.speaker.say(
                Utterance { words: card.text.clone(), language, interrupts },
                &self.voices,
                prefs,
            )?;
        }
        Ok(())
    }
}

/// Says both sides of a new pair, the side that is asked about, and then the right answer.
pub fn follow(mut voice: If<Voice>, mut said: ResMut<Said>, mut commands: Commands) {
    let Some(round) = &voice.view.prefs.me.practice.round else { return };
    let moment = (round.met, round.asked, round.chosen.is_some());
    if said.0.replace(moment) == Some(moment) {
        return;
    }
    let mut cards = match (round.round.new.get(round.met), question(round)) {
        (Some(&pair), _) => Side::BOTH.map(|side| (pair, side)).into(),
        (_, Some(it)) if round.chosen.is_some() => vec![(it.pair, it.shown.other())],
        (_, Some(it)) => vec![(it.pair, it.shown)],
        _ => Vec::new(),
    };
    let names = cards.iter().map(|&(pair, side)| voice.view.art(pair, side).name);
    let verdict = round.chosen.map(|chosen| match cards.first().is_some_and(|it| it.0 == chosen) {
        true => t!("recall-right"),
        false => t!("recall-wrong"),
    });
    commands.write_message(Announcement(tags([verdict].into_iter().chain(names.map(Some)))));
    cards.retain(|&(pair, side)| !voice.view.prefs.me.muted && speaks(&voice.view, pair, side));
    cards.dedup_by_key(|(pair, side)| card(&voice.view.deck, *pair, *side).clone());
    for (place, (pair, side)) in cards.into_iter().enumerate() {
        // A missing voice is mentioned only to someone who asks to hear a card.
        voice.say(pair, side, place == 0).ok();
    }
}

pub fn hush(mut speaker: ResMut<Speaker>, mut said: ResMut<Said>, voices: Res<Voices>) {
    speaker.stop();
    voices.hush();
    said.0 = None;
}

/// It was asked for, so it is heard even when the game is muted.
fn hear(pair: PairIndex, side: Side) -> Action {
    action(move |mut voice: Voice, mut commands: Commands| {
        voice.say(pair, side, true).err().into_iter().for_each(|why| commands.toast(why));
    })
}

/// A card that is heard when it is tapped, if it has anything to say.
pub fn audible_card(view: &RoundView, pair: PairIndex, side: Side, room: Vec2) -> El {
    let (art, content) = (view.art(pair, side), card(&view.deck, pair, side));
    let shown = view.card(&art, room);
    if content.sound.is_none() && !has_words(content) {
        return shown.means(Role::Text, art.name);
    }
    let corner = |node: &mut Node| {
        (node.position_type, node.right, node.bottom) = (PositionType::Absolute, px(4), px(4))
    };
    let disc = row(0.0).centered().size(Vec2::splat(30.0)).round(15.0).fill(palette::accent()).style(corner);
    let shown = shown.child(disc.child(icon(icons::SOUND, 18.0, palette::on_accent())));
    shown.means(Role::Button, t!("deck-hear-side", card = art.name)).on(hear(pair, side))
}

/// Lets a choice be heard without choosing it.
pub fn listen_button(view: &RoundView, pair: PairIndex, side: Side) -> Option<El> {
    let label = || t!("deck-hear-side", card = view.art(pair, side).name);
    speaks(view, pair, side).then(|| icon_button(Tone::Quiet, icons::SOUND, label(), hear(pair, side)))
}
