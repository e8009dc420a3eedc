//! Finds where a list's pairs begin, below any title and any header.

use flipshift_protocol::Reason;

use super::table::{Row, Table};
use crate::Note;

/// How many rows a title, a date and the like may take.
pub const MOST_ROWS_ABOVE: usize = 4;

/// What people call a column of cards.
const SIDES: &str = "front back term definition question answer word meaning translation expression phrase \
    vocabulary vocab side card column pair match text prompt response solution problem result source target \
    first second left right reading kanji kana romaji pinyin hanzi character country capital example name \
    description item symbol language \
    vorderseite rückseite begriff frage antwort wort bedeutung übersetzung vokabel \
    recto verso terme définition réponse mot traduction sens \
    anverso reverso término definición pregunta respuesta palabra significado traducción \
    frente termo definição pergunta resposta palavra tradução parola traduzione woord vertaling \
    слово перевод термин определение вопрос ответ 単語 意味 表 裏 单词 意思 翻译 단어 뜻";
const LANGUAGES: &str = "english french german spanish italian portuguese dutch russian polish swedish turkish \
    greek latin chinese mandarin japanese korean arabic hebrew hindi thai ukrainian finnish danish norwegian \
    deutsch englisch französisch spanisch italienisch latein français anglais allemand espagnol \
    español inglés francés alemán italiano inglese português inglês nederlands engels русский английский \
    日本語 英語 中文 英文 한국어 영어 العربية עברית";
/// What they call a column that is not meant for cards.
const BOOKKEEPING: &str =
    "tags tag id guid # no nr number notes note comment comments level lesson chapter category";

pub struct Top<'a> {
    /// How many rows hold no pairs.
    pub rows: usize,
    pub header: Option<&'a Row>,
    pub title: String,
    pub notes: Vec<Note>,
    pub doubt: Option<Note>,
}

fn is_among(names: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    // "Word (French):", "Side A" and "Term 1" go by their first word.
    let mut words = cell.split([' ', '_', '(', ')', ':', '.']).filter(|word| !word.is_empty());
    let is_known = |names: &str, word: &str| {
        names.split(' ').any(|name| name == word || word.strip_suffix('s') == Some(name))
    };
    let is_qualifier = |word: &str| word.len() == 1 || is_known(SIDES, word) || is_known(LANGUAGES, word);
    words.next().is_some_and(|first| is_known(names, first)) && words.all(is_qualifier)
}

pub fn is_bookkeeping(cell: &str) -> bool {
    is_among(BOOKKEEPING, cell)
}

fn names_a_side(cell: &str) -> bool {
    is_among(SIDES, cell) || is_among(LANGUAGES, cell)
}

fn is_header(row: &Row, is_one_column: bool) -> bool {
    let known = row.filled().filter(|cell| names_a_side(cell) || is_bookkeeping(cell)).count();
    known >= if is_one_column { 1 } else { 2 } && row.filled().any(|cell| names_a_side(cell))
}

/// A word over a column of numbers, as in "Sum, Total" over "7 × 8, 56".
fn heads_numbers(first: &Row, others: &[Row]) -> bool {
    let is_number =
        |cell: &str| cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic);
    let is_word = |cell: &String| cell.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let over_numbers = |column| others.iter().all(|row| is_number(row.cell(column)));
    others.len() >= 3 && first.filled().all(is_word) && (0..first.cells.len()).any(over_numbers)
}

pub fn find(table: &Table, said: Option<bool>) -> Top<'_> {
    let rows = &table.rows[..];
    let is_one_column = 2 * rows.iter().filter(|row| row.filled().count() > 1).count()
        < rows.len().saturating_sub(MOST_ROWS_ABOVE).max(1);
    let titles = if is_one_column {
        // Only an empty row tells a title from a word, and only if the words have none between them.
        let gaps: Vec<_> = (1..rows.len()).filter(|&at| rows[at].number > rows[at - 1].number + 1).collect();
        usize::from(gaps == [1] && rows.len() > 2)
    } else {
        rows.iter().take(MOST_ROWS_ABOVE).take_while(|row| row.filled().count() < 2).count()
    };
    // Below the titles there may be one more that has a comma in it. A list of languages has many such rows.
    let lowest = if is_one_column { titles } else { MOST_ROWS_ABOVE };
    let looks_so = |at: usize| rows.get(at).is_some_and(|row| is_header(row, is_one_column));
    let named = (titles..=lowest).find(|&at| looks_so(at)).filter(|&at| !looks_so(at + 1));
    let first = rows.get(titles).map(|first| (first, &rows[titles + 1..]));
    let header = match said {
        Some(false) => None,
        Some(true) => named.or(first.map(|_| titles)),
        None => named.or(first.filter(|(first, others)| heads_numbers(first, others)).map(|_| titles)),
    };
    let above = &rows[..header.unwrap_or(titles)];
    let mut notes: Vec<_> = above
        .iter()
        .map(|row| row.note(Reason::of("row_title"), "was taken as a title, and left out."))
        .collect();
    let unasked = header.filter(|_| said.is_none());
    notes.extend(
        unasked.map(|at| rows[at].note(Reason::of("row_header"), "was taken as a header, and left out.")),
    );
    let doubt = first
        .filter(|(row, _)| said.is_none() && header.is_none() && row.filled().any(|it| names_a_side(it)));
    Top {
        rows: header.map_or(titles, |at| at + 1),
        header: header.map(|at| &rows[at]),
        title: above.first().and_then(|row| row.filled().next()).cloned().unwrap_or_default(),
        notes,
        doubt: doubt.map(|(row, _)| {
            row.note(Reason::of("row_maybe_header"), "was kept as a pair, though it may be a header.")
        }),
    }
}
