//! A room's last lines of chat, for whoever comes back. They are never stored.

use std::collections::VecDeque;

use flipshift_protocol::Said;

const MOST_LINES: usize = 50;
const MOST_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, Default)]
pub struct Talk {
    lines: VecDeque<Said>,
    /// How many lines there have been, kept or not.
    pub said: u64,
}

impl Talk {
    pub fn add(&mut self, line: Said) {
        self.lines.push_back(line);
        self.said += 1;
        let bytes =
            |lines: &VecDeque<Said>| lines.iter().map(|it| it.name.len() + it.text.len()).sum::<usize>();
        while self.lines.len() > MOST_LINES || bytes(&self.lines) > MOST_BYTES {
            self.lines.pop_front();
        }
    }

    /// Those that followed the first `said` lines.
    pub fn after(&self, said: u64) -> Vec<Said> {
        let older = self.lines.len().saturating_sub((self.said - said) as usize);
        self.lines.iter().skip(older).cloned().collect()
    }

    pub fn forget(&mut self) {
        self.lines.clear();
    }
}
