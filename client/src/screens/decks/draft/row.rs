//! A pair as the editor holds it.

use flipshift_protocol::{Card, MediaId, Pair, Side, tidy};
use serde::{Deserialize, Serialize};

/// Names a row, a list or a file within its draft.
pub type Serial = u64;

/// One card of one row.
pub type RowSide = (Serial, Side);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(default = "new_serial")]
    pub serial: Serial,
    /// A blank side stands for a copy of the other.
    #[serde(flatten)]
    pub pair: Pair<MediaId>,
}

pub fn new_serial() -> Serial {
    fastrand::u64(..)
}

fn blank() -> Card<MediaId> {
    Card::new(None, String::new())
}

impl Row {
    pub fn new(pair: Pair<MediaId>) -> Self {
        let pair = if pair.a == pair.b { Pair { b: blank(), ..pair } } else { pair };
        Self { serial: new_serial(), pair }
    }

    pub fn empty() -> Self {
        Self::new(Pair::twins(blank()))
    }

    pub fn is_blank(&self) -> bool {
        self.pair.a.is_blank() && self.pair.b.is_blank()
    }

    /// The card that this side will be.
    pub fn shown(&self, side: Side) -> &Card<MediaId> {
        let Pair { a, b } = &self.pair;
        let (own, other) = if side == Side::A { (a, b) } else { (b, a) };
        if own.is_blank() { other } else { own }
    }

    /// What it adds to the deck, unless that is nothing yet.
    pub fn finished(&self) -> Option<Pair<MediaId>> {
        let [a, b] = Side::BOTH.map(|it| Card { text: tidy(&self.shown(it).text), ..self.shown(it).clone() });
        (!a.is_blank() && !b.is_blank()).then_some(Pair { a, b })
    }

    pub fn title(&self) -> String {
        let words = [&self.pair.a.text, &self.pair.b.text].map(|text| tidy(text));
        let words: Vec<_> = words.into_iter().filter(|text| !text.is_empty()).collect();
        if words.is_empty() { t!("pair-without-words") } else { words.join(" – ") }
    }
}
