//! Sends the server the decks that have been made, changed or deleted on the device.

use flipshift_engine::record::PlayerId;
use flipshift_host::{
    limits::Requester,
    store::{StoredDeck, key},
};
use flipshift_protocol::{Deck, DeckId, DeckLink, DeckList, DeckSummary, ErrorCode, Refusal};

use super::{
    copies::Copy,
    job::Job,
    ledger::{DeckState, PersonState},
    server::{Answer, Server, is_passing, parse},
};
use crate::device::random_name;

impl Job<'_> {
    /// Says whether it has sent any. `place` is the owner's among the people of the request.
    pub(super) async fn upload_decks(
        &mut self,
        server: Server<'_>,
        place: usize,
        owner: PlayerId,
    ) -> Answer<bool> {
        let (person, mut has_sent) = (self.with(|view| PersonState::read(view.rows, owner)).await?, false);
        for (deck, state) in self.decks_of(owner).await? {
            let was_refused = state.refused.as_ref().is_some_and(|(version, _)| *version == deck.summary.id);
            let is_due = !state.is_in_step(deck.summary.id) && (self.request.is_thorough || !was_refused);
            if is_due && person.may_send(deck.link) {
                self.upload(server, place, deck, state).await?;
                has_sent = true;
            }
        }
        Ok(has_sent)
    }

    async fn upload(
        &mut self,
        server: Server<'_>,
        place: usize,
        deck: StoredDeck,
        mut state: DeckState,
    ) -> Answer<()> {
        let (owner, version) = (deck.owner, deck.summary.id);
        self.hold_lease().await?;
        let draft = state.draft.get_or_insert_with(|| random_name(self.device.entropy())).clone();
        self.note(owner, &state).await?;
        let Ok((_, file)) = self.device.host.decks.export(Requester::Server, &version.to_string()).await
        else {
            return Ok(());
        };
        // An export is of the latest version, which must still be the one that is being noted as sent.
        if self.decks_of(owner).await?.iter().all(|(it, _)| it.summary.id != version) {
            return Ok(());
        }
        let mut saved = self.post(server, &file, &draft, state.on_server).await;
        // The other version stays as it is, and this one becomes a deck of its own.
        let is_conflict =
            |refusal: &Refusal| refusal.code == ErrorCode::Conflict || refusal.has_reason("not_deck_owner");
        if saved.as_ref().is_err_and(is_conflict) {
            (state.on_server, state.draft) = (None, Some(random_name(self.device.entropy())));
            self.note(owner, &state).await?;
            self.report.people[place].conflicts.push(deck.summary.title.clone());
            saved = self.post(server, &file, state.draft.as_deref().unwrap_or_default(), None).await;
        }
        let saved = match saved {
            Ok(saved) => saved,
            Err(refusal) if is_passing(&refusal) => return Err(refusal),
            Err(refusal) => {
                return self.note(owner, &DeckState { refused: Some((version, refusal)), ..state }).await;
            }
        };
        let DeckList { decks } = server.get("api/decks").await?;
        let Some(link) = decks.iter().find(|it| it.id == saved.id).map(|it| it.link) else { return Ok(()) };
        // The draft is kept until the copy is stored, so that sending the same again makes no further version.
        (state.on_server, state.refused) = (Some((link, saved.id)), None);
        state.ids.push((version, saved.id));
        self.note(owner, &state).await?;
        if self.store_copy(Copy { deck: saved, link, owner, earlier: Some(deck) }).await? {
            let state = self.with(|view| DeckState::read(view.rows, owner, link)).await?;
            self.note(owner, &DeckState { draft: None, ..state }).await?;
        }
        Ok(())
    }

    async fn post(
        &self,
        server: Server<'_>,
        file: &str,
        draft: &str,
        base: Option<(DeckLink, DeckId)>,
    ) -> Answer<Deck> {
        let boundary = random_name(self.device.entropy());
        let part = |name: &str, value: &str| {
            format!("--{boundary}\r\ncontent-disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
        };
        let mut form = part("draft", draft);
        form.extend(self.request.key.as_ref().map(|key| part("key", key.expose())));
        form.extend(
            base.map(|(link, id)| part("replaces", &link.to_string()) + &part("base", &id.to_string())),
        );
        form += &(part("file", file) + &format!("--{boundary}--\r\n"));
        let body = (format!("multipart/form-data; boundary={boundary}"), form.into());
        parse(&server.call("POST", "api/decks", Some(body)).await?)
    }

    /// Nothing is noted of someone who has been erased meanwhile.
    async fn note(&self, owner: PlayerId, state: &DeckState) -> Answer<()> {
        self.with(|view| {
            if PersonState::read(view.rows, owner)?.token.is_some() {
                state.write(view.rows, owner);
            }
            Ok(())
        })
        .await
    }

    /// Deletes on the server what has been deleted here, unless it has changed there since. Takes those out of `listed`.
    pub(super) async fn delete_decks(
        &self,
        server: Server<'_>,
        owner: PlayerId,
        listed: &mut Vec<DeckSummary>,
    ) -> Answer<()> {
        let deleted = self.with(|view| {
            let states = DeckState::read_all(view.rows, owner)?;
            Ok(Vec::from_iter(states.into_iter().filter(|it| view.rows.get(&key::deck(it.link)).is_none())))
        });
        for state in deleted.await? {
            if let Some(place) = listed.iter().position(|it| state.on_server == Some((it.link, it.id))) {
                self.hold_lease().await?;
                match server.call("DELETE", &format!("api/decks/{}", listed[place].link), None).await {
                    Ok(_) => _ = listed.remove(place),
                    Err(refusal) if is_passing(&refusal) => return Err(refusal),
                    Err(_) => {}
                }
            }
            self.with(|view| {
                // That may have made room for the decks that were refused.
                for other in DeckState::read_all(view.rows, owner)? {
                    if other.refused.is_some() {
                        DeckState { refused: None, ..other }.write(view.rows, owner);
                    }
                }
                view.rows.remove(&DeckState::key(owner, state.link));
                Ok(())
            })
            .await?;
        }
        Ok(())
    }
}
