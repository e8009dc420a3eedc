//! Turns the HTML in a card into text that means the same.

use std::{collections::HashSet, ops::Range};

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// The tags that leave a gap between words.
const BLOCKS: &str =
    "br hr div p li ul ol dl dt dd table thead tbody tr td th h1 h2 h3 h4 h5 h6 blockquote pre img";
/// These tags count only where they are closed, since `<s>` could be a key.
const INLINE: &str = "a b i u s em strong span font small big mark code tt kbd var strike del ins abbr center \
    sup sub ruby rb";
/// What is inside these tags is no part of the card's words.
const HIDDEN: &str = "rt rp style script";
/// A longer cell is too long for a card in any case, and its tags would take much memory.
const MAX_BYTES: usize = 256 << 10;

/// Text above or below the line.
#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Super,
    Sub,
}

impl Script {
    /// Writes the text in Unicode's own characters, or else as people type it: `x^(a/b)`.
    pub fn spell(self, text: &str) -> String {
        let (plain, small, sign) = match self {
            Self::Super => (
                "0123456789+-−=()abcdefghijklmnoprstuvwxyz",
                "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
                '^',
            ),
            Self::Sub => ("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", '_'),
        };
        let letter = |c: char| {
            let small = plain.chars().zip(small.chars()).find(|(plain, _)| *plain == c);
            small.map(|(_, small)| small).or((c.is_whitespace() || "®™°".contains(c)).then_some(c))
        };
        text.chars().map(letter).collect::<Option<_>>().unwrap_or_else(|| match text.chars().count() {
            1 => format!("{sign}{text}"),
            _ => format!("{sign}({text})"),
        })
    }
}

struct Tag {
    /// It is empty for a comment.
    name: String,
    is_end: bool,
    range: Range<usize>,
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

/// Finds the real tags. `<Esc>` and `a<b and c>d` only look like tags.
fn tags(html: &str) -> Vec<Tag> {
    if html.len() > MAX_BYTES || !html.contains('<') {
        return Vec::new();
    }
    let tokens = Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span());
    let tag = |token| {
        let (name, is_end, span) = match token {
            Token::StartTag(tag) => {
                let has_values =
                    tag.attributes.is_empty() || html.get(tag.span.start..tag.span.end)?.contains('=');
                has_values.then_some((tag.name, false, tag.span))?
            }
            Token::EndTag(tag) => (tag.name, true, tag.span),
            Token::Comment(it) if html.get(it.span.start..)?.starts_with("<!--") => {
                (Default::default(), false, it.span)
            }
            _ => return None,
        };
        let range = span.start..span.end;
        html.get(range.clone()).map(|_| Tag { name: String::from_utf8_lossy(&name).into(), is_end, range })
    };
    let mut tags: Vec<Tag> = tokens.flatten().filter_map(tag).collect();
    let closed: HashSet<String> = tags.iter().filter(|tag| tag.is_end).map(|tag| tag.name.clone()).collect();
    tags.retain(|Tag { name, .. }| {
        let is_paired = (is_among(INLINE, name) || is_among(HIDDEN, name)) && closed.contains(name);
        name.is_empty() || is_among(BLOCKS, name) || is_paired || name == "rt" && closed.contains("ruby")
    });
    tags
}

/// Whether a cell is written in HTML. One that is only `<br>` or `&amp;` is about HTML.
pub fn is_in(cell: &str) -> bool {
    let (tags, cell) = (tags(cell), cell.trim());
    let has_words = || text_of(cell).contains(char::is_alphanumeric);
    let is_amid_words =
        |tag: &Tag| tag.range.start > 0 && !cell.contains(" <") || tag.range.len() > 6 + tag.name.len();
    let has_entity = cell.contains(';') && cell.contains('&') && htmlize::unescape(cell) != cell;
    tags.iter().any(|tag| tag.name == "img" && is_amid_words(tag))
        || (has_entity || tags.iter().any(|tag| tag.is_end || is_amid_words(tag))) && has_words()
}

/// The text of a little HTML, as Anki writes into a field.
pub fn text_of(html: &str) -> String {
    let (mut text, mut done) = (String::new(), 0);
    // The element whose content is still to be changed, and where in `text` that begins.
    let mut open: Option<(String, usize)> = None;
    for Tag { name, is_end, range } in tags(html) {
        text += &htmlize::unescape(html.get(done..range.start).unwrap_or_default());
        done = range.end;
        let closed = open.take_if(|(element, _)| is_end && (*element == name || name == "ruby"));
        if let Some((element, start)) = closed {
            let content = text.split_off(start);
            match &*element {
                "sup" => text += &Script::Super.spell(&content),
                "sub" => text += &Script::Sub.spell(&content),
                _ => {}
            }
        } else if is_among(BLOCKS, &name) {
            text.push(' ');
        } else if !is_end && (name == "sup" || name == "sub" || is_among(HIDDEN, &name)) {
            match open {
                None => open = Some((name, text.len())),
                Some(_) if name == "sup" => text.push('^'),
                Some(_) if name == "sub" => text.push('_'),
                Some(_) => {}
            }
        }
    }
    text + &htmlize::unescape(&html[done..])
}

/// Removes the recordings that Anki names in a card's text.
pub fn without_sounds(cell: &str) -> String {
    let mut pieces = cell.split("[sound:");
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
    first.into_iter().chain(rest).collect()
}
