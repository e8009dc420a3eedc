//! Makes an error or a relay's words into the detail of a message for whoever hosts.

/// The innermost cause, which is the one that says something, as the end of a sentence.
pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    if let Some(source) = error.source() {
        return root_cause(source);
    }
    let words = one_short_line(&error.to_string());
    words.split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_owned()
}

/// Makes a stranger's words fit for a terminal or a label.
pub fn one_short_line(text: &str) -> String {
    const MAX_CHARACTERS: usize = 160;

    text.trim().chars().filter(|it| it.is_ascii_graphic() || *it == ' ').take(MAX_CHARACTERS).collect()
}
