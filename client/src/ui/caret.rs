//! The caret of a tall field on the desktop. The field draws it itself for scripts that Bevy's editor lacks.

use bevy::prelude::*;

use super::Field;

/// The caret's offset in characters, while a tall field has the focus.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Caret(pub Option<usize>);

impl Caret {
    /// Returns the visible lines, with a bar for the caret.
    pub(super) fn lines_around(self, text: &str) -> Vec<String> {
        /// This many characters of a long line are shown on each side of the caret.
        const REACH: usize = 32;
        let (mut lines, mut start, mut current) = (Vec::new(), 0, 0);
        for line in text.split('\n') {
            let length = line.chars().count();
            let column = self.0.and_then(|at| at.checked_sub(start)).filter(|&column| column <= length);
            current = column.map_or(current, |_| lines.len());
            lines.push((line, column));
            start += length + 1;
        }
        let spell = |(line, column): (&str, Option<usize>)| {
            let at = column.unwrap_or(0);
            let before = line.chars().take(at).skip(at.saturating_sub(REACH));
            let shown = before.chain(column.map(|_| '|')).chain(line.chars().skip(at).take(2 * REACH));
            shown.collect::<String>().replace('\t', "    ")
        };
        let first = (current + 1).saturating_sub(Field::TALL_LINES);
        lines.into_iter().skip(first).take(Field::TALL_LINES).map(spell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_with_the_caret_is_in_sight() {
        let text = "一\n二\n三\n四\n五\n六\tsix\n";
        assert_eq!(Caret(None).lines_around(text), ["一", "二", "三", "四", "五"]);
        assert_eq!(Caret(Some(11)).lines_around(text), ["二", "三", "四", "五", "六|    six"]);
        assert_eq!(Caret(Some(16)).lines_around(text).last().unwrap(), "|");
    }
}
