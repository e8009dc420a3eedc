//! All of a deck's pairs in a grid, and one of them enlarged and played.

use std::time::Duration;

use flipshift_protocol::{Clip, MediaFile};

use super::{GAP, Sources, Subject, panes};
use crate::{
    net::DeckSource,
    platform::Voices,
    screens::{decks::recorder, practice::progress, prelude::*},
};

const PADDING: f32 = 4.0;
/// The height of the line with a pair's number.
const FOOT: f32 = 18.0;
const PAUSE: Duration = Duration::from_millis(400);
/// No voice tells when it has ended, so its time is guessed from the length of its words.
const SPEECH_PER_CHARACTER: Duration = Duration::from_millis(90);

/// The pair in the dialog.
#[derive(Resource, Clone)]
pub struct Enlarged {
    index: usize,
    /// Names the side that was last asked for, so that one which arrives late stays silent.
    playing: u64,
}

fn grid(deck: &Deck, link: DeckLink, in_sight: &InSight, viewport: &Viewport) -> List {
    let width = panes(viewport).second;
    let narrowest = if width > 500.0 { 180.0 } else { 135.0 };
    let mut list =
        List::new(in_sight, ("pairs", link), deck.pairs.len(), Vec2::splat(width)).grid(narrowest, GAP);
    list.cell.y = card_size(list.cell.x).y + PADDING + FOOT;
    list
}

fn card_size(pair_width: f32) -> Vec2 {
    (Vec2::new(1.0, 1.15) * (pair_width - 3.0 * PADDING) / 2.0).floor()
}

/// Wants the photos that are near the view.
pub fn fetch(
    page: If<Res<DeckPage>>,
    (prefs, in_sight, viewport): (Res<Prefs>, Res<InSight>, Res<Viewport>),
    enlarged: Option<Res<Enlarged>>,
    mut cache: ResMut<DeckCache>,
) {
    let Some(link) = page.link() else { return };
    let source = DeckSource::for_person(&prefs, &page.place);
    let Some(deck) = cache.want_deck(&source, link) else { return };
    let wanted =
        enlarged.map(|it| it.index).into_iter().chain(grid(&deck, link, &in_sight, &viewport).near());
    cache.want_photos(&source, wanted.filter_map(|index| deck.pairs.get(index)).flat_map(Pair::pictures));
}

fn art(cache: &DeckCache, deck: &Deck, index: usize, side: Side) -> CardArt {
    cache.art(deck.pairs[index].side(side), index + 1).in_language(deck.languages.of(side))
}

pub fn view(sources: &Sources, &Subject { link, deck, .. }: &Subject) -> El {
    let Sources { cache, in_sight, viewport, .. } = sources;
    let list = grid(deck, link, in_sight, viewport);
    let boxes =
        sources.status.practice().filter(|it| it.round.deck == deck.id).map_or(&[][..], |it| &it.boxes);
    list.view(&mut |index| {
        let (mark, standing) = boxes.get(index).copied().flatten().map(|it| progress::mark(it, 14.0)).unzip();
        let (number, sides) = (index + 1, Side::BOTH.map(|side| art(cache, deck, index, side)));
        let label = match sides.each_ref().map(|art| &art.name) {
            [a, b] if a == b => t!("pair-twice", number = number, first = a),
            [a, b] => t!("pair-of-two", number = number, first = a, second = b),
        };
        let cards = sides.iter().map(|art| art.card(viewport, card_size(list.cell.x)));
        let has_clip = deck.pairs[index].sounds().next().is_some();
        let foot = row(4.0)
            .height(FOOT)
            .child(text(number.to_string(), 12.0).muted().one_line().decorative())
            .child(has_clip.then(|| icon(icons::SOUND, 14.0, palette::muted())))
            .child(mark);
        column(0.0)
            .key(index)
            .round(12.0)
            .fill(palette::slot())
            .style(|node| (node.align_items, node.padding.top) = (AlignItems::Center, px(PADDING)))
            .child(row(PADDING).children(cards))
            .child(foot)
            .means(Role::Button, tags([Some(label), standing]))
            .on(enlarge(index))
    })
}

fn enlarge(index: usize) -> Action {
    action(move |prefs: Res<Prefs>, mut commands: Commands| {
        commands.run(Dialog::new(enlarged).with(Enlarged { index, playing: 0 }).open());
        if !prefs.me.muted {
            commands.run(play(Side::A, Duration::ZERO, true));
        }
    })
}

fn enlarged(
    page: Res<DeckPage>,
    shown: Res<Enlarged>,
    cache: Res<DeckCache>,
    viewport: Res<Viewport>,
) -> Option<El> {
    const WIDEST: f32 = 820.0;
    let (deck, index) = (cache.loaded(page.link()?)?, shown.index);
    deck.pairs.get(index)?;
    let width = frame::page_width(&viewport, WIDEST) - frame::PANEL_PADDING;
    let room = Vec2::new(width, viewport.size.y - 170.0);
    let is_stacked = room.y > room.x;
    let shares = if is_stacked { Vec2::new(1.0, 2.0) } else { Vec2::new(2.0, 1.0) };
    let most = (room + GAP) / shares - GAP;
    let size = most.min(1.3 * most.yx()).floor();
    let cards = Side::BOTH.map(|side| {
        let (art, is_heard) = (art(&cache, deck, index, side), is_heard(deck, index, side));
        let disc = row(0.0).centered().at(Rect::from_corners(size - 36.0, size - 4.0)).round(16.0);
        let disc = disc.fill(palette::accent()).child(icon(icons::SOUND, 20.0, palette::on_accent()));
        // In a light look, a card has the dialog's own colour.
        let card = art.card(&viewport, size).border(1.0, palette::muted().with_alpha(0.4));
        let card = card.child(is_heard.then_some(disc));
        match is_heard {
            true => card.means(Role::Button, t!("deck-hear-side", card = art.name)).on(play(
                side,
                Duration::ZERO,
                false,
            )),
            false => card.means(Role::Text, art.name),
        }
    });
    let cards = if is_stacked { column(GAP) } else { row(GAP) }.centered().children(cards);
    let turn = |to: Option<usize>| to.filter(|&to| to < deck.pairs.len()).map(enlarge);
    let steps = row(GAP)
        .child(row_button(Some(icons::BACK), t!("deck-previous-pair"), turn(index.checked_sub(1))))
        .child(row_button(Some(icons::FORWARD), t!("deck-next-pair"), turn(Some(index + 1))));
    let title = t!("pair-number", number = index + 1);
    Some(frame::dialog_of_width(&viewport, WIDEST, title, dialog::close(), cards, Some(steps)))
}

/// The words that a voice says for a side. A ready deck's picture has the answer as its description.
fn spoken(deck: &Deck, index: usize, side: Side) -> &str {
    let card = deck.pairs[index].side(side);
    let is_silent = deck.languages.of(side).is_none() || deck.id.is_ready() && card.picture.is_some();
    if is_silent { "" } else { &card.text }
}

fn is_heard(deck: &Deck, index: usize, side: Side) -> bool {
    deck.pairs[index].side(side).sound.is_some() || !spoken(deck, index, side).is_empty()
}

/// Plays a side of the enlarged pair after `delay`. If that `is_automatic`, a missing voice goes unmentioned, and the
/// second side follows the first unless they are alike.
fn play(side: Side, delay: Duration, is_automatic: bool) -> Action {
    action(move |page: Res<DeckPage>, cache: Res<DeckCache>, mut shown: ResMut<Enlarged>, http: Http| {
        let (index, playing) = (shown.index, fastrand::u64(..));
        let deck = page.link().and_then(|link| cache.loaded(link));
        let Some(deck) = deck.filter(|deck| index < deck.pairs.len()).cloned() else { return };
        shown.playing = playing;
        let api = DeckSource::for_person(&http.prefs, &page.place).api(&http);
        let path = deck.pairs[index].side(side).sound.clone();
        let fetch = async move {
            platform::sleep(delay).await;
            let Some(path) = path else { return Ok(None) };
            api.media(&path).await.map(|bytes| Some(MediaFile::new(bytes)))
        };
        let begin = move |In(clip): In<Result<Option<MediaFile>, Refusal>>,
                          shown: Res<Enlarged>,
                          voices: Res<Voices>,
                          mut commands: Commands| {
            let clip = match clip {
                _ if shown.playing != playing => return,
                Ok(clip) => clip,
                Err(refusal) => return commands.toast(refused(&refusal)),
            };
            let (words, language) = (spoken(&deck, index, side), deck.languages.of(side));
            let has_voice =
                language.is_some_and(|tag| voices.best(tag.as_str()).is_none_or(|voice| voice.is_some()));
            let mut lasts = Duration::ZERO;
            if clip.is_some() || !words.is_empty() && (has_voice || !is_automatic) {
                let recorded = clip.as_ref().and_then(|file| Some(Clip::parse(file.bytes())?.duration()));
                lasts =
                    PAUSE + recorded.unwrap_or(PAUSE + SPEECH_PER_CHARACTER * words.chars().count() as u32);
                commands.run(recorder::play(clip, words, language));
            }
            let Pair { a, b } = &deck.pairs[index];
            if is_automatic && side == Side::A && (a != b || lasts.is_zero()) {
                commands.run(play(Side::B, lasts, true));
            }
        };
        http.tasks.run(fetch, begin);
    })
}
