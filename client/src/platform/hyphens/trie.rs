//! Reads one of `hypher`'s pattern files, which that crate can only embed.
//!
//! The file is a trie over a word's bytes. A node weighs the gaps in the letters that lead to it, the greatest
//! weight of each gap counts, and an odd one allows a hyphen.

/// The byte offsets at which the patterns in `trie` allow a hyphen in `word`.
pub fn syllable_starts(trie: &[u8], word: &str) -> Vec<usize> {
    let marked = format!(".{}.", word.to_lowercase());
    let root = trie.first_chunk().map(|&address| u32::from_be_bytes(address) as usize);
    // A few capitals, such as Turkish İ, change their length, and the offsets would then be wrong.
    let Some(root) = root.filter(|_| marked.len() == word.len() + 2) else { return Vec::new() };
    let mut weights = vec![0; marked.len() + 1];
    for (start, _) in marked.char_indices() {
        let mut node = Node::at(trie, root);
        for byte in marked[start..].bytes() {
            node = node.and_then(|node| node.next(trie, byte));
            let Some(Node { gaps, .. }) = node else { break };
            let mut at = start;
            // The tens are the distance from the last gap, and the ones are the weight.
            for gap in gaps {
                at += usize::from(gap / 10);
                if let Some(weight) = weights.get_mut(at) {
                    *weight = (gap % 10).max(*weight);
                }
            }
        }
    }
    (1..word.len()).filter(|at| weights[at + 1] % 2 == 1).collect()
}

#[derive(Clone, Copy)]
struct Node<'a> {
    address: usize,
    gaps: &'a [u8],
    /// The bytes that lead on from here.
    edges: &'a [u8],
    /// For each edge, the distance to its node in `width` bytes.
    distances: &'a [u8],
    width: usize,
}

impl<'a> Node<'a> {
    fn at(trie: &'a [u8], address: usize) -> Option<Self> {
        let mut rest = trie.get(address..)?;
        let mut byte = || rest.split_off_first().map(|&it| usize::from(it));
        let head = byte()?;
        let count = if head & 31 == 31 { byte()? } else { head & 31 };
        let span = if head >= 128 { byte()? << 8 | byte()? } else { 0 };
        let (edges, distances) = rest.split_at_checked(count)?;
        let gaps = trie.get(span >> 4..)?.get(..span & 15)?;
        Some(Self { address, gaps, edges, distances, width: head >> 5 & 3 })
    }

    fn next(self, trie: &'a [u8], byte: u8) -> Option<Self> {
        let edge = self.edges.iter().position(|&it| it == byte)?;
        let distance = match *self.distances.get(edge * self.width..)?.get(..self.width)? {
            [only] => i32::from(only.cast_signed()),
            [high, low] => i16::from_be_bytes([high, low]).into(),
            [high, middle, low] => i32::from_be_bytes([0, high, middle, low]) - (1 << 23),
            _ => return None,
        };
        Self::at(trie, self.address.checked_add_signed(distance as isize)?)
    }
}
