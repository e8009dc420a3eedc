//! Joins pictures and clips to their words by the names of their files, whichever came first.
//!
//! A file makes a pair of its own, and gives that up once a side has its name as its text.

use flipshift_protocol::{Card, MediaId, NamedMedia, Pair, file_stem, join_by_name};

use super::{content::Content, row::Row};

impl Content {
    fn file_name(&self, id: MediaId) -> Option<&String> {
        self.file_names.iter().rfind(|(it, _)| *it == id).map(|(_, name)| name)
    }

    /// The files of the rows that hold nothing else, each with its row's index.
    fn loose_files(&self) -> (Vec<usize>, Vec<NamedMedia<MediaId>>) {
        let is_loose = |Row { serial, pair: Pair { a, b } }: &Row| {
            let is_untouched = b.is_blank() && a.text.is_empty() && !self.is_awaited(*serial);
            is_untouched && a.media().all(|(_, &id)| self.file_name(id).is_some())
        };
        let mut files = Vec::new();
        for (index, row) in self.rows.iter().enumerate().filter(|(_, row)| is_loose(row)) {
            for (kind, &media) in row.pair.a.media() {
                let names = self.file_names.iter().filter(|(id, _)| *id == media);
                files.extend(names.map(|(_, name)| (index, NamedMedia { name: name.clone(), kind, media })));
            }
        }
        files.into_iter().unzip()
    }

    /// Returns how many files have joined a side.
    pub fn join_files(&mut self) -> usize {
        let (origins, files) = self.loose_files();
        if files.is_empty() {
            return 0;
        }
        let mut pairs: Vec<_> = self.rows.iter().map(|row| row.pair.clone()).collect();
        let has_joined = join_by_name(&mut pairs, &files);
        self.rows.iter_mut().zip(pairs).for_each(|(row, pair)| row.pair = pair);
        // A clip that only joins a picture keeps its name, by which both may yet join a word.
        for (file, _) in files.iter().zip(&has_joined).filter(|(_, joined)| **joined) {
            self.file_names.retain(|(id, name)| (*id, name) != (file.media, &file.name));
        }
        self.take_joined(&origins, &files, &has_joined) + self.join_clips_to_pictures()
    }

    /// A picture and a clip of the same name make one card, even before it has words.
    fn join_clips_to_pictures(&mut self) -> usize {
        let (origins, files) = self.loose_files();
        let loose =
            origins.into_iter().zip(files).map(|(index, file)| (index, &self.rows[index].pair.a, file));
        let (mut rows, mut pictures, mut origins, mut clips) = (vec![], vec![], vec![], vec![]);
        for (index, card, file) in loose {
            if card.picture.is_none() {
                origins.push(index);
                clips.push(file);
            } else if card.sound.is_none() {
                rows.push(index);
                pictures.push(Pair::twins(Card::new(None, file_stem(&file.name).to_owned())));
            }
        }
        let has_joined = join_by_name(&mut pictures, &clips);
        for (index, named) in rows.into_iter().zip(pictures) {
            let card = &mut self.rows[index].pair.a;
            card.sound = card.sound.or(named.a.sound);
        }
        self.take_joined(&origins, &clips, &has_joined)
    }

    /// Takes each file that has joined out of its own row, and drops the rows that this empties.
    fn take_joined(
        &mut self,
        origins: &[usize],
        files: &[NamedMedia<MediaId>],
        has_joined: &[bool],
    ) -> usize {
        let mut emptied = Vec::new();
        for ((&index, file), _) in origins.iter().zip(files).zip(has_joined).filter(|(_, joined)| **joined) {
            *self.rows[index].pair.a.slot(file.kind) = None;
            emptied.push(self.rows[index].serial);
        }
        self.rows.retain(|row| !row.is_blank() || !emptied.contains(&row.serial));
        emptied.len()
    }
}

#[cfg(test)]
mod tests {
    use flipshift_protocol::MediaKind::{Picture, Sound};

    use super::{super::content::tests::with_words, *};

    #[test]
    fn files_and_words_give_the_same_pairs_in_any_order() {
        let files = [("chien.jpg", Picture), ("Chien.mp3", Sound), ("Oma.m4a", Sound), ("Oma.png", Picture)];
        let id = |number: usize| Some(MediaId([number as u8; 16]));
        for seed in 0..100 {
            let (mut content, mut order) = (with_words(&[]), [0, 1, 2, 3, 4]);
            fastrand::Rng::with_seed(seed).shuffle(&mut order);
            for next in order {
                let pair = match files.get(next).zip(id(next)) {
                    Some((&(name, kind), id)) => {
                        content.file_names.push((id, name.into()));
                        Pair::twins(Card::of_media(kind, id))
                    }
                    None => Pair { a: Card::new(None, "chien".into()), b: Card::new(None, "dog".into()) },
                };
                content.rows.push(Row::new(pair));
                content.join_files();
            }
            let mut pairs: Vec<_> = content.rows.iter().filter_map(Row::finished).collect();
            pairs.sort_by_key(|pair| pair.a.text.len());
            let oma = Pair::twins(Card { picture: id(3), text: String::new(), sound: id(2) });
            let a = Card { picture: id(0), text: "chien".into(), sound: id(1) };
            assert_eq!(pairs, [oma, Pair { a, b: Card::new(None, "dog".into()) }], "{order:?}");
            assert_eq!(content.rows.len(), 2);
        }
    }
}
