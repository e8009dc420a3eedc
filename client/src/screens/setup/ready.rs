//! Choosing one of the ready decks: first what to learn, and then a level.

use flipshift_protocol::{DeckSummary, ReadyLevel};

use crate::{language, screens::prelude::*};

const GAP: f32 = 6.0;

/// How far the player has got. It is kept, so that the next level is one tap away.
#[derive(Resource, Default)]
pub struct ReadyChoice {
    group: Option<String>,
    /// The language to learn, if that is not the player's own.
    language: Option<&'static str>,
}

impl ReadyChoice {
    /// Only words and letters are worth learning in another language.
    fn offers_languages(&self) -> bool {
        matches!(self.group.as_deref(), Some("words" | "letters"))
    }

    pub fn language(&self) -> String {
        self.language.filter(|_| self.offers_languages()).map_or_else(language::tag, str::to_owned)
    }
}

/// It is `None` until the decks have been listed, and where there are none.
pub fn view(
    state: &ReadyChoice,
    cache: &DeckCache,
    width: f32,
    chosen: Option<DeckId>,
    pick: &dyn Fn(&DeckSummary) -> Action,
) -> Option<El> {
    let listed =
        |language| cache.ready(language).iter().filter_map(|deck| Some((deck.ready.as_ref()?, deck)));
    let is_open = |level: &ReadyLevel| state.group.as_ref() == Some(&level.group);
    let firsts = listed(language::tag()).filter(|(level, _)| level.level == 1);
    let groups: Vec<El> = firsts.map(|(level, _)| group(level, is_open(level))).collect();
    let level = |(level, deck): (&ReadyLevel, &DeckSummary)| {
        short_choice(level.label.clone(), chosen == Some(deck.id), pick(deck))
            .spoken_as(&deck.title)
            .key(deck.id)
    };
    let levels: Vec<El> = listed(state.language()).filter(|(level, _)| is_open(level)).map(level).collect();
    let language = |&(tag, name): &(&'static str, &str)| {
        let choose = edit(move |state: &mut ReadyChoice| state.language = Some(tag));
        short_choice(name.to_owned(), state.language() == tag, choose)
    };
    let languages =
        state.offers_languages().then(|| grid(language::OFFERED.iter().map(language).collect(), 96.0, width));
    let narrowest_level = if levels.len() > 4 { 70.0 } else { 96.0 };
    (!groups.is_empty()).then(|| {
        column(GAP)
            .child(heading(t!("ready-decks"), 18.0))
            .child(grid(groups, 92.0, width))
            .child(languages.map(|it| column(GAP).child(note(t!("ready-language"))).child(it)))
            .child(state.group.as_ref().map(|_| {
                column(GAP).child(note(t!("ready-level"))).child(grid(levels, narrowest_level, width))
            }))
    })
}

fn group(level: &ReadyLevel, is_open: bool) -> El {
    let symbol = |symbol: &str| text(symbol, 22.0).bold().one_line().color(palette::accent());
    let sign = match &*level.group {
        "counting" => symbol("1 2 3"),
        "sums" => symbol("+"),
        "differences" => icon(icons::MINUS, 20.0, palette::accent()),
        "times" => symbol("×"),
        "letters" => symbol("Aa"),
        "clock" => icon(icons::CLOCK, 26.0, palette::accent()),
        _ => icon(icons::CARDS, 26.0, palette::accent()),
    };
    let group = (!is_open).then(|| level.group.clone());
    choice(&level.group_title, is_open, edit(move |state: &mut ReadyChoice| state.group.clone_from(&group)))
        .pad(2.0, 4.0)
        .child(row(0.0).centered().height(28.0).child(sign))
        .child(frame::choice_label(&level.group_title, 13.0, 1.5 * TWO_NOTES))
}

/// Equal cells, as many to a row as fit.
fn grid(cells: Vec<El>, narrowest: f32, width: f32) -> El {
    let across = (((width + GAP) / (narrowest + GAP)) as usize).clamp(1, cells.len().max(1));
    let (rows, mut cells) = (cells.len().div_ceil(across), cells.into_iter());
    let mut cell = |_| cells.next().unwrap_or_else(|| El::default().grow().pad(2.0, 0.0));
    column(GAP).children((0..rows).map(|_| choices((0..across).map(&mut cell)).gap(GAP)))
}
