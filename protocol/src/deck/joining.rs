//! Puts pictures and clips on the sides that their files are named after.

use std::collections::HashMap;

use super::normal_form::decomposed;
use crate::{MediaKind, Pair, Side, tidy};

/// A picture or a clip that came as a file of its own. `M` is how it is held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMedia<M> {
    /// The file's name, with its ending and any folders.
    pub name: String,
    pub kind: MediaKind,
    pub media: M,
}

/// Puts each file on every side whose text is the file's name and that has none of its kind yet. Says for each file
/// whether it has found one.
///
/// Names that are spelled exactly come first, so `A.wav` and `a.wav` each find their own letter. Of two files with
/// the same name, the first is taken.
pub fn join_by_name<M: Clone>(pairs: &mut [Pair<M>], files: &[NamedMedia<M>]) -> Vec<bool> {
    let mut has_joined = vec![false; files.len()];
    for spelling in [exact, loose] {
        let mut waiting = HashMap::new();
        for (index, file) in files.iter().enumerate().filter(|(index, _)| !has_joined[*index]) {
            waiting.entry((file.kind, spelling(file_stem(&file.name)))).or_insert(index);
        }
        for pair in pairs.iter_mut().filter(|_| !waiting.is_empty()) {
            for side in Side::BOTH {
                let card = pair.side_mut(side);
                let text = spelling(&card.text);
                for kind in MediaKind::BOTH {
                    if let slot @ None = card.slot(kind)
                        && let Some(&index) = waiting.get(&(kind, text.clone())).filter(|_| !text.is_empty())
                    {
                        (*slot, has_joined[index]) = (Some(files[index].media.clone()), true);
                    }
                }
            }
        }
    }
    has_joined
}

/// A file's name without its folders and its ending.
pub fn file_stem(name: &str) -> &str {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// macOS stores an accent apart from its letter, and a keyboard types the two as one.
fn exact(text: &str) -> String {
    decomposed(&tidy(text))
}

/// Also forgives letter case, the kind of apostrophe, and the signs that a file's name cannot have or leaves out.
fn loose(text: &str) -> String {
    // Going by way of capitals makes ß equal to ss.
    let folded = text.to_uppercase().to_lowercase().replace('’', "'");
    let spaced = folded.replace(|c| r#"_/\:*?"<>|¿¡？"#.contains(c), " ");
    exact(spaced.trim_end_matches([' ', '\u{A0}', '\u{202F}', '.', '!', '。', '！']))
}
