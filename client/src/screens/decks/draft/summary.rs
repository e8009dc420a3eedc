//! What the editor says about a whole draft. It is worked out once for each change, and not in each frame.

use std::collections::HashMap;

use flipshift_protocol::{CardLook, Deck, MediaKind, Side};

use super::{
    content::Content,
    row::Row,
    stock::{Stock, StockPicture},
};

#[derive(Default)]
pub struct Summary {
    /// How many rows make a pair.
    pub pairs: usize,
    pub has_text: bool,
    /// For each row, the index of another with a card that looks like one of its own.
    lookalikes: Vec<Option<usize>>,
    /// The indexes of the rows that have a look-alike.
    pub alike: Vec<usize>,
    /// For each row with no picture, one that its words name.
    pictures: Vec<Option<StockPicture>>,
    /// Those of the pictures for which the deck has room, each with its row's index.
    pub offered_pictures: Vec<(usize, StockPicture)>,
    /// The first file's name that could be a card's words.
    pub offered_name: Option<(MediaKind, String)>,
}

impl Summary {
    pub fn of(content: &Content, stock: &Stock) -> Self {
        let rows = &content.rows;
        let looks = |row: &Row| row.finished().map(|pair| [pair.a.look(), pair.b.look()]);
        let looks: Vec<_> = rows.iter().map(looks).collect();
        let mut owners: HashMap<&CardLook, Vec<usize>> = HashMap::new();
        for (index, sides) in looks.iter().enumerate() {
            sides.iter().flatten().for_each(|look| owners.entry(look).or_default().push(index));
        }
        let other = |index: usize| {
            looks[index].iter().flatten().flat_map(|look| &owners[look]).copied().find(|&it| it != index)
        };
        let lookalikes: Vec<_> = (0..rows.len()).map(other).collect();

        let pictures: Vec<_> = rows.iter().map(|row| picture_for(content, stock, row)).collect();
        let taken = rows.iter().filter(|row| row.pair.pictures().next().is_some()).count();
        let coming = content.waiting.iter().filter(|it| it.stock.is_some()).count();
        let offered = pictures.iter().enumerate().filter_map(|(index, it)| Some((index, (*it)?)));

        let cards = || rows.iter().flat_map(|row| [&row.pair.a, &row.pair.b]);
        let name = |kind| cards().find_map(|card| Some((kind, content.suggestion(card, kind)?.clone())));
        Self {
            pairs: looks.iter().flatten().count(),
            has_text: cards().any(|card| !card.text.is_empty()),
            alike: (0..rows.len()).filter(|&index| lookalikes[index].is_some()).collect(),
            lookalikes,
            offered_pictures: offered.take(Deck::MAX_PICTURE_PAIRS.saturating_sub(taken + coming)).collect(),
            pictures,
            offered_name: MediaKind::BOTH.into_iter().find_map(name),
        }
    }

    pub fn lookalike(&self, index: usize) -> Option<usize> {
        *self.lookalikes.get(index)?
    }

    pub fn picture(&self, index: usize) -> Option<StockPicture> {
        *self.pictures.get(index)?
    }
}

/// The picture that either side's words name, unless the row has one or is about to.
pub fn picture_for(content: &Content, stock: &Stock, row: &Row) -> Option<StockPicture> {
    let of_side = |side| stock.of_words(&row.pair.side(side).text, content.languages.of(side));
    let is_wanted = row.pair.pictures().next().is_none() && !content.is_awaited(row.serial);
    Side::BOTH.into_iter().filter(|_| is_wanted).find_map(of_side)
}

#[cfg(test)]
mod tests {
    use super::{super::content::tests::with_words, *};

    #[test]
    fn cards_that_look_alike_name_each_other_and_twins_and_empty_rows_do_not() {
        let mut content = with_words(&["big", "tall", "small", "", "", "Straße", "STRASSE "]);
        (content.rows[0].pair.b.text, content.rows[1].pair.b.text) = ("groß".into(), "Groß".into());
        let summary = Summary::of(&content, &Stock::default());
        assert_eq!(summary.lookalikes, [Some(1), Some(0), None, None, None, Some(6), Some(5)]);
        assert_eq!(summary.pairs, 5);
    }
}
