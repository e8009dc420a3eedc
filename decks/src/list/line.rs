//! Tells the lines that give a list its shape: rules, headings and lines with a label.

pub fn is_rule(line: &str) -> bool {
    let stroke = |c: char| "-=*_─".contains(c);
    line.chars().all(|c| stroke(c) || "|:+ ".contains(c))
        && (line.matches(stroke).count() > 2 || line.contains('|') && line.matches('-').count() > 1)
}

/// The words of a heading or a comment. "#1" and "# - hash" are neither.
pub fn heading(line: &str) -> Option<&str> {
    let words = line.trim().strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')?;
    (words.starts_with(char::is_alphanumeric) && !words.contains('\n')).then_some(words)
}

/// Splits "Q1: Why?" into "Q" and "Why?".
pub fn label(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once([':', '：'])?;
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_word = (1..=12).contains(&label.chars().count()) && label.chars().all(char::is_alphabetic);
    is_word.then(|| (label, rest.trim_start()))
}
