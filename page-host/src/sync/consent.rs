//! Holds back what a person made under an earlier token. They may have had the server erase them.

use std::mem;

use flipshift_engine::record::{PlayerId, people_among};
use flipshift_host::store::{Result, TokenHash, key};
use flipshift_page_messages::SyncPerson;
use flipshift_protocol::{AnswerLog, DeckSummary};

use super::{
    games::unsent_games,
    ledger::{DeckState, PersonState},
};
use crate::store::{View, answers};

/// Notes a person's token, and their answer if they have given one.
pub fn note(view: &mut View, player: PlayerId, said: &SyncPerson) -> Result<()> {
    let before = PersonState::read(view.rows, player)?;
    let (mut state, token) = (before.clone(), said.token.as_ref().map(|token| TokenHash::of(token).0));
    if token.is_some() && state.token.is_some_and(|earlier| Some(earlier) != token) {
        for (deck, all) in answers::read_all(view.rows, player) {
            let last = all.iter().filter(|it| before.may_send_answer(deck, it)).map(|it| it.at).max();
            state.held_answers.extend(last.map(|last| (deck, last)));
        }
        let unsent = unsent_games(view.rows)?.into_iter();
        let memory = view.load(key::RUNNING_GAMES).load(key::DECKS).memory()?;
        let running = memory.game_records().into_iter().map(|game| (game.id, people_among(&game.players)));
        let games = unsent.chain(running).filter(|(_, people)| people.contains(&player)).map(|(id, _)| id);
        state.held_games.extend(games.filter(|id| !before.private_games.contains(id)));
        let decks = memory.all_decks().into_iter().filter(|deck| deck.owner == player).map(|deck| deck.link);
        state.held_decks.extend(decks.filter(|link| !before.private_decks.contains(link)));
    }
    state.token = token.or(state.token);
    match said.agrees {
        Some(true) => {
            state.held_games.clear();
            state.held_answers.clear();
            for link in mem::take(&mut state.held_decks) {
                if view.rows.get(&key::deck(link)).is_some() {
                    let has_server_link = DeckState::read(view.rows, player, link)?.has_server_link;
                    DeckState { link, has_server_link, ..DeckState::default() }.write(view.rows, player);
                }
            }
        }
        Some(false) => {
            state.private_games.append(&mut state.held_games);
            state.private_decks.append(&mut state.held_decks);
            state.private_answers.append(&mut state.held_answers);
        }
        None => {}
    }
    if state != before {
        state.write(view.rows, player);
    }
    Ok(())
}

/// Lets go of the decks and the practice that the server lists for the new token, which is then the same player's.
pub fn release_listed(
    view: &mut View,
    player: PlayerId,
    listed: &[DeckSummary],
    logs: &[AnswerLog],
) -> Result<()> {
    let mut state = PersonState::read(view.rows, player)?;
    let decks = listed.iter().filter(|deck| state.held_decks.remove(&deck.link)).count();
    // Answers that were given under the new token are listed too, and say nothing of the earlier ones.
    let has_earlier =
        |log: &&AnswerLog| state.held_answers.get(&log.deck).is_some_and(|&last| log.last_at <= last);
    let practised = Vec::from_iter(logs.iter().filter(has_earlier).map(|log| log.deck));
    state.held_answers.retain(|deck, _| !practised.contains(deck));
    if decks + practised.len() > 0 {
        state.write(view.rows, player);
    }
    Ok(())
}
