//! Hands each answer to its host. The profile keeps it until the host has confirmed it.

use flipshift_protocol::PracticeAnswer;

use crate::{net::DeviceSync, prefs::UnsentAnswer, screens::prelude::*};

#[derive(Resource, Default)]
pub struct AnswerQueue {
    under_way: Vec<Batch>,
    /// How many batches have been settled, after each of which progress is asked for again.
    pub settled: u64,
}

/// Each host has one at a time, so that a server which is out of reach holds up no other.
struct Batch {
    host: ServerRef,
    ids: Vec<u64>,
    request: Request<()>,
}

impl AnswerQueue {
    pub fn last_error(&self, host: &ServerRef) -> Option<&String> {
        self.under_way.iter().find(|it| it.host == *host)?.request.last_error.as_ref()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<AnswerQueue>()
        .on_switch(|mut queue: ResMut<AnswerQueue>| queue.under_way.clear())
        .add_systems(Update, send.in_set(FrameStep::Route));
}

fn send(mut queue: ResMut<AnswerQueue>, mut http: Http, mut commands: Commands) {
    let unsent = &http.prefs.me.practice.unsent;
    for UnsentAnswer { host, deck, .. } in unsent {
        if queue.under_way.iter().all(|it| it.host != *host) {
            let (deck, alike) = (*deck, unsent.iter().filter(|it| it.host == *host && it.deck == *deck));
            let answers: Vec<_> = alike.map(|it| it.answer).take(PracticeAnswer::MAX_AT_ONCE).collect();
            let ids = answers.iter().map(|it| it.id).collect();
            let request = Request::new(host, move |api| {
                let answers = answers.clone();
                async move { api.add_answers(deck, answers).await }
            });
            queue.under_way.push(Batch { host: host.clone(), ids, request });
        }
    }
    let (slot, before) = (http.prefs.me.slot, queue.under_way.len());
    queue.under_way.retain_mut(|Batch { host, ids, request }| {
        let Some(answer) = request.poll(&mut http) else { return true };
        if let Err(refusal) = answer {
            commands
                .insert_resource(Toast::new(t!("answers-not-kept", cause = refused(&refusal))).important());
        }
        commands.run(settle(slot, host.clone(), std::mem::take(ids)));
        false
    });
    queue.settled += (before - queue.under_way.len()) as u64;
}

fn settle(slot: PlayerSlot, host: ServerRef, ids: Vec<u64>) -> Action {
    action(move |mut prefs: ResMut<Prefs>, mut sync: ResMut<DeviceSync>, mut pacer: ResMut<FramePacer>| {
        let Some(person) = prefs.person_mut(slot) else { return };
        person.practice.unsent.retain(|it| !ids.contains(&it.answer.id));
        if host == ServerRef::Device && !platform::is_static_site() {
            person.has_unsent = true;
            sync.request();
        }
        pacer.draw_again();
    })
}
