//! Finds the marks in a line, and cuts the line at one of them.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

/// The marks of CSV, whose cells can be in quotation marks.
pub const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];
/// What belongs to the words beside it, and the delimiters that sentences have too.
const PUNCTUATION: &str = "()[]{}（）「」【】\"'‘’“”„«».?!¿¡…。？！,;";
/// More dots than a sentence ends with.
const LEADER: &str = "....";
const BRACKETS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['（', '）'], ['<', '>']];

/// Symbols in a row, such as `=>`, with words before them and no brackets around them.
pub struct SymbolRun {
    pub range: Range<usize>,
    /// The symbols, spelled alike for a hyphen and a dash, and for any three or more of one symbol.
    pub key: String,
    /// How well it stands out: one for a space on either side, and one for a form that no word has.
    pub spacing: usize,
}

fn is_symbol(c: char) -> bool {
    let is_in_word = c.is_alphanumeric() || is_combining_mark(c) || flipshift_protocol::is_ignorable(c);
    !is_in_word && !c.is_whitespace() && !PUNCTUATION.contains(c)
}

fn key(symbols: &str) -> String {
    let mut key = String::new();
    for c in symbols.chars() {
        let c = match c {
            '–' | '—' => '-',
            '：' => ':',
            '＝' => '=',
            c => c,
        };
        if key.chars().rev().take(3).filter(|&last| last == c).count() < 3 {
            key.push(c);
        }
    }
    key
}

/// The outermost stretches between brackets or in a tag, in order.
fn bracketed(line: &str) -> Vec<Range<usize>> {
    let (mut open, mut closed) = (Vec::new(), Vec::<Range<usize>>::new());
    for (at, c) in line.char_indices() {
        let is_tag = || line[at + 1..].starts_with(|c: char| c == '/' || c.is_ascii_alphabetic());
        if let Some([_, end]) = BRACKETS.iter().find(|[start, _]| c == *start && (c != '<' || is_tag())) {
            open.push((at, *end));
        } else if let Some((start, _)) = open.pop_if(|(_, end)| *end == c) {
            while closed.pop_if(|inner| inner.start > start).is_some() {}
            closed.push(start..at + c.len_utf8());
        }
    }
    closed
}

pub fn runs(line: &str) -> Vec<SymbolRun> {
    let mut brackets = bracketed(line).into_iter().peekable();
    let mut ranges = Vec::<Range<usize>>::new();
    for (at, c) in line.char_indices() {
        while brackets.next_if(|range| range.end <= at).is_some() {}
        let goes_on = ranges.last().is_some_and(|last| last.end == at);
        let is_leader = line[at..].starts_with(LEADER) || c == '.' && goes_on && line[..at].ends_with('.');
        match ranges.last_mut() {
            _ if !(is_symbol(c) || is_leader) => {}
            _ if brackets.peek().is_some_and(|range| range.contains(&at)) => {}
            Some(last) if goes_on => last.end += c.len_utf8(),
            _ => ranges.push(at..at + c.len_utf8()),
        }
    }
    let indent = line.len() - line.trim_start().len();
    let run = |range: Range<usize>| {
        let (before, own, after) = (&line[..range.start], &line[range.clone()], &line[range.end..]);
        let signs =
            [before.ends_with(char::is_whitespace), after.starts_with(char::is_whitespace), !own.is_ascii()];
        SymbolRun { key: key(own), spacing: signs.into_iter().filter(|&sign| sign).count(), range }
    };
    ranges.into_iter().filter(|range| range.start > indent).map(run).collect()
}

/// The parts of `line` between each `mark`. A mark with a space beside it does not cut "see-saw".
pub fn cut<'a>(line: &'a str, mark: &str) -> Vec<&'a str> {
    let core = mark.trim_matches(' ');
    if BRACKETS.iter().any(|[start, _]| core.chars().eq([*start]) && *start != '<') {
        return cut_at_brackets(line, core);
    }
    if core.is_empty() || core.starts_with('\n') {
        return line.split(mark).filter(|part| !part.trim().is_empty()).collect();
    }
    if DELIMITERS.contains(&core) || !(core.chars().all(is_symbol) || core.starts_with(LEADER)) {
        return line.split(mark).collect();
    }
    let (wanted, least) = (key(core), usize::from(core != mark));
    let mut runs = runs(line);
    runs.retain(|run| run.key == wanted && run.spacing >= least);
    let Some(best) = runs.iter().map(|run| run.spacing).max() else {
        // The mark may touch a word's own symbols, as in "C++: a language" and "x=-1".
        let halves = line.split_once(mark.trim_start());
        let halves = halves.filter(|(before, _)| before.ends_with(|c: char| !c.is_whitespace()));
        return halves.map_or(vec![line], |(before, after)| vec![before, after]);
    };
    let mut start = 0;
    let ends = runs.into_iter().filter(|run| run.spacing == best).map(|run| run.range);
    let ends = ends.chain(std::iter::once(line.len()..line.len()));
    ends.map(|range| &line[std::mem::replace(&mut start, range.end)..range.start]).collect()
}

/// Cuts "la luna (moon)" into "la luna" and "moon".
fn cut_at_brackets<'a>(line: &'a str, opening: &str) -> Vec<&'a str> {
    let last = bracketed(line).pop().filter(|last| last.end == line.trim_end().len());
    let Some(last) = last.filter(|last| line[last.start..].starts_with(opening)) else { return vec![line] };
    let inside = &line[last.start + opening.len()..line.floor_char_boundary(last.end - 1)];
    vec![&line[..last.start], inside]
}

/// Cuts a line once, at the plainest mark that it has, for a list that keeps to none.
pub fn cut_at_any(line: &str) -> Vec<&str> {
    let stands_out =
        |run: &SymbolRun| run.spacing > 0 || run.key.len() > 1 || run.key == "=" || run.key == ":";
    let run = runs(line).into_iter().filter(stands_out).rev().max_by_key(|run| (run.key == "=", run.spacing));
    let halves = line
        .split_once('\t')
        .or(run.map(|run| (&line[..run.range.start], &line[run.range.end..])))
        .or_else(|| line.split_once([';', ',', '|']))
        .or_else(|| change_of_script(line).map(|at| line.split_at(at)));
    halves.map_or(vec![line], |(before, after)| vec![before, after])
}

pub fn is_latin(letter: char) -> bool {
    letter < '\u{370}' || ('\u{1E00}'..='\u{1EFF}').contains(&letter)
}

/// Where the second part of "ice cream 冰淇淋" begins.
fn change_of_script(line: &str) -> Option<usize> {
    let mut letters = line.char_indices().filter(|(_, c)| c.is_alphabetic());
    let begins_in_latin = is_latin(letters.next()?.1);
    let (change, _) = letters.find(|(_, c)| is_latin(*c) != begins_in_latin)?;
    let start = line[..change].trim_end_matches(|c: char| !c.is_alphabetic() && !c.is_whitespace());
    Some(if start.ends_with(char::is_whitespace) { start.len() } else { change })
}
