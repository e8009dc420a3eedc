//! Starts a run, and takes in its outcome. Only one job is under way at a time.

use std::{mem, time::Duration};

use bevy::prelude::*;
use flipshift_link::{PlayerSlot, ServerRef};
use flipshift_page_messages::{Handover, SyncPerson, SyncReport, SyncRequest};
use flipshift_protocol::{ErrorCode, GameId, Token};

use super::DeviceSync;
use crate::{
    net::{Reach, Tasks, api::authorization},
    platform::{DeviceHost, FramePacer, HttpRequest, OwnServer, now, today},
    prefs::Prefs,
};

const FIRST_WAIT: Duration = Duration::from_secs(3);
const LONGEST_WAIT: Duration = Duration::from_secs(5 * 60);

struct Outcome {
    report: SyncReport,
    slots: Vec<PlayerSlot>,
    /// How many of the waiting answers the run has passed on.
    answers: usize,
    handovers: Vec<(GameId, Handover)>,
}

/// A key that is `tried` in vain stays in the profile for the next launch.
pub(super) fn erase_people(
    mut tried: Local<Vec<Token>>,
    mut sync: ResMut<DeviceSync>,
    prefs: Res<Prefs>,
    tasks: Res<Tasks>,
) {
    let Some(key) = prefs.keys_to_erase.iter().find(|key| !sync.is_running && !tried.contains(key)) else {
        return;
    };
    tried.push(key.clone());
    sync.is_running = true;
    let finish = |In(erased): In<Option<Token>>, mut sync: ResMut<DeviceSync>, mut prefs: ResMut<Prefs>| {
        sync.is_running = false;
        prefs.keys_to_erase.retain(|key| Some(key) != erased.as_ref());
    };
    tasks.run(erase(key.clone()), finish);
}

/// Gives the key back once the erasure is stored.
async fn erase(key: Token) -> Option<Token> {
    let headers = vec![authorization(&key)];
    let request = HttpRequest { method: "DELETE", url: "api/me".into(), headers, body: Vec::new() };
    let reply = DeviceHost::exchange(request).await.ok()?;
    (reply.status == 204 && DeviceHost::storage().trouble.is_none()).then_some(key)
}

pub(super) fn start(
    mut sync: ResMut<DeviceSync>,
    prefs: Res<Prefs>,
    server: Res<OwnServer>,
    reach: Res<Reach>,
    tasks: Res<Tasks>,
    mut pacer: ResMut<FramePacer>,
) {
    // The server's return asks for a run by itself.
    let retry_at = sync.retry.map(|(at, _)| at).filter(|_| !reach.is_offline(&ServerRef::Own));
    if sync.is_running {
        return;
    } else if !mem::take(&mut sync.is_requested) && retry_at.is_none_or(|at| at > now()) {
        return retry_at.into_iter().for_each(|at| pacer.draw_at(at));
    }
    let people = prefs.people().filter_map(|it| {
        let token = |place| prefs.identities.token(&place, it.slot);
        let (device_key, played_decks) = (token(ServerRef::Device)?, it.played_decks.clone());
        let agrees = sync.answers.iter().rfind(|(slot, _)| *slot == it.slot).map(|&(_, agrees)| agrees);
        let homework = it.practice.to_do(today()).filter(|(place, _)| *place == ServerRef::Own);
        let (token, homework_decks) = (token(ServerRef::Own), homework.map(|(_, it)| it.deck).collect());
        Some((it.slot, SyncPerson { device_key, token, played_decks, homework_decks, agrees }))
    });
    let (slots, people): (Vec<_>, _) = people.unzip();
    let awaited: Vec<_> = prefs.people().flat_map(|it| &it.awaited_games).map(|it| it.id).collect();
    let (server, key) = (server.clone(), prefs.create_key(&ServerRef::Own).cloned());
    let (is_thorough, answers) = (mem::take(&mut sync.is_thorough), sync.answers.len());
    sync.is_running = true;
    let work = async move {
        let server = server.address(false).await.ok()?;
        let report = DeviceHost::sync(&SyncRequest { server, key, people, is_thorough }).await.ok()?;
        let handovers = DeviceHost::handovers(&awaited).await.unwrap_or_default();
        Some(Outcome { report, slots, answers, handovers: awaited.into_iter().zip(handovers).collect() })
    };
    tasks.run(work, finish);
}

fn finish(
    In(outcome): In<Option<Outcome>>,
    mut sync: ResMut<DeviceSync>,
    mut prefs: ResMut<Prefs>,
    mut reach: ResMut<Reach>,
) {
    let stopped =
        outcome.as_ref().map_or(Some(ErrorCode::Unavailable), |it| Some(it.report.stopped.as_ref()?.code));
    let wait = sync.retry.map_or(FIRST_WAIT, |(_, wait)| LONGEST_WAIT.min(wait * 2));
    sync.retry = stopped.filter(|code| code.is_temporary()).map(|_| (now() + wait, wait));
    (sync.is_running, sync.runs) = (false, sync.runs + 1);
    if stopped == Some(ErrorCode::Unavailable) {
        reach.doubt(&ServerRef::Own);
    }
    let Some(Outcome { report, slots, answers, handovers }) = outcome else { return };
    sync.answers.drain(..answers);
    sync.games_sent += report.games_sent;
    sync.refusals.clear();
    for (id, handover) in handovers {
        match handover {
            Handover::Pending => {}
            Handover::Refused(refusal) => sync.refusals.push((id, refusal)),
            Handover::Sent(_) | Handover::Kept => prefs.stop_awaiting(id),
        }
    }
    for (&slot, left) in slots.iter().zip(&report.people) {
        let Some(person) = prefs.person_mut(slot) else { continue };
        let decks = left.pending_decks.len() + left.refused_decks.len() + left.held_decks;
        let games = left.pending_games + left.held_games + person.awaited_games.len();
        // A deck's deletion is in no count, so only a whole run shows that nothing is left.
        let has_answers = !left.has_sent_answers || left.held_practice > 0;
        person.has_unsent = decks + games > 0 || has_answers || stopped.is_some() && !person.is_new;
    }
    sync.last = Some((report, slots));
}
