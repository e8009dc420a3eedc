//! A room's last lines of chat, for whoever comes back. They are never stored.

use std::collections::VecDeque;

use flipshift_protocol::ChatEntry;

const MAX_LINES: usize = 50;
const MAX_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, Default)]
pub struct ChatLog {
    lines: VecDeque<ChatEntry>,
    /// How many lines there have been, kept or not.
    total: u64,
}

impl ChatLog {
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn add(&mut self, line: ChatEntry) {
        self.lines.push_back(line);
        self.total += 1;
        let bytes =
            |lines: &VecDeque<ChatEntry>| lines.iter().map(|it| it.name.len() + it.text.len()).sum::<usize>();
        while self.lines.len() > MAX_LINES || bytes(&self.lines) > MAX_BYTES {
            self.lines.pop_front();
        }
    }

    /// The lines that followed the first `skipped`.
    pub fn after(&self, skipped: u64) -> Vec<ChatEntry> {
        let older = self.lines.len().saturating_sub((self.total - skipped) as usize);
        self.lines.iter().skip(older).cloned().collect()
    }

    pub fn clear(&mut self) {
        self.lines.clear();
    }
}
