//! Hands a deck to `client/web/print.js`, which sets it for paper.

use flipshift_protocol::{DeckFile, LanguageTag};
use serde::Serialize;

use crate::{
    language,
    net::DeckSource,
    platform::{hyphens, print},
    screens::prelude::*,
};

/// A shorter word fits a card whole.
const LONG_WORD: usize = 13;

/// Exists while a sheet is being prepared, and in a page also while it is shown, so that Back closes it.
#[derive(Resource, Clone)]
pub struct Printing {
    attempt: u64,
    problem: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Job {
    deck: DeckFile,
    has_two_backs: bool,
    language: String,
    words: Vec<(&'static str, String)>,
}

pub fn begin(page: Res<DeckPage>, http: Http, mut commands: Commands) {
    let Some(link) = page.link() else { return };
    let (api, attempt) = (DeckSource::for_person(&http.prefs, &page.place).api(&http), fastrand::u64(..));
    commands.run(Dialog::new(view).with(Printing { attempt, problem: None }).open());
    let prepare = async move {
        let deck = api.export(link).await.map_err(|refusal| refused(&refusal))?;
        Ok(job(deck, DeckId::from(link).is_ready()).await)
    };
    let end =
        move |In(shown): In<Result<(), String>>, mut printing: ResMut<Printing>, mut commands: Commands| {
            match shown {
                _ if printing.attempt != attempt => {}
                Ok(()) if platform::IN_BROWSER => commands.run(dialog::close()),
                Ok(()) => commands.run(both(dialog::close(), Toast::new(t!("print-in-browser")).show())),
                Err(why) => printing.problem = Some(why),
            }
        };
    let show = move |In(job): In<Result<String, String>>, printing: Res<Printing>, tasks: Res<Tasks>| {
        if printing.attempt == attempt {
            let show =
                async move { print::show(job?).await.map_err(|cause| t!("print-failed", cause = cause)) };
            tasks.run(show, end);
        }
    };
    http.tasks.run(prepare, show);
}

fn view(printing: Res<Printing>) -> (String, El) {
    let body = match &printing.problem {
        Some(why) => {
            let again = button(Tone::Primary, None, t!("try-again"), action(begin));
            column(10.0).child(text(why, BODY)).child(again.preferred())
        }
        None => column(0.0).child(text(t!("print-preparing"), BODY).muted()),
    };
    (t!("print"), body)
}

pub fn follow_dialog(printing: Option<Res<Printing>>, mut was_open: Local<bool>) {
    if std::mem::replace(&mut *was_open, printing.is_some()) && printing.is_none() {
        print::close();
    }
}

async fn job(mut deck: DeckFile, is_ready: bool) -> String {
    let has_two_backs = deck.pairs.iter().all(Pair::sides_differ);
    for side in Side::BOTH {
        let has_long_word = deck.pairs.iter().any(|pair| words(&pair.side(side).text).any(is_long));
        let language = deck.languages.of(side).filter(|_| has_long_word).map(LanguageTag::as_str);
        if let Some(tag) = language {
            print::fetch_hyphens(tag).await;
        }
        for card in deck.pairs.iter_mut().map(|pair| pair.side_mut(side)) {
            card.sound = None;
            // A ready deck's picture has the answer as its description.
            if is_ready && card.picture.is_some() {
                card.text.clear();
            } else if let Some(tag) = language {
                card.text = with_soft_hyphens(&card.text, tag);
            }
        }
    }
    let labels = vec![
        ("print", t!("print")),
        ("close", t!("close")),
        ("what", t!("print-what")),
        ("cards", t!("print-cards")),
        ("list", t!("print-list")),
        ("paper", t!("print-paper")),
        ("size", t!("print-size")),
        ("large", t!("print-large")),
        ("small", t!("print-small")),
        ("sides", t!("print-sides")),
        ("both", t!("print-both")),
        ("fronts", t!("print-fronts")),
        ("both-hint", t!("print-both-hint")),
        ("fronts-hint", t!("print-fronts-hint")),
    ];
    let job = Job { deck, has_two_backs, language: language::tag(), words: labels };
    serde_json::to_string(&job).expect("its keys are strings")
}

/// Each run of letters, and each character between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split_inclusive(|c: char| !c.is_alphabetic());
    pieces.flat_map(|piece| {
        <[_; 2]>::from(piece.split_at(piece.trim_end_matches(|c: char| !c.is_alphabetic()).len()))
    })
}

fn is_long(word: &str) -> bool {
    word.chars().count() >= LONG_WORD
}

/// Many browsers have no rules of their own for where a word may be broken.
fn with_soft_hyphens(text: &str, tag: &str) -> String {
    let mark = |word: &str| {
        let mut marked = word.to_owned();
        let starts = if is_long(word) { hyphens::syllable_starts(word, tag) } else { Vec::new() };
        starts.into_iter().rev().for_each(|at| marked.insert(at, '\u{AD}'));
        marked
    };
    words(text).map(mark).collect()
}
