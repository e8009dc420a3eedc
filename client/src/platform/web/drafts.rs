//! Drafts in IndexedDB, which all tabs share.
//!
//! A page on plain HTTP has no Web Locks. So a tab writes only if the document is still the one that it last
//! saw, which it checks in the same transaction.

use std::{collections::HashSet, sync::Once};

use bevy::prelude::*;
use idb::{Database, KeyRange, ObjectStore, Query, Transaction};
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::{page, storage};
use crate::platform::{Attachment, StoredDraft};

/// This store is keyed by the draft's name.
const DOCUMENTS: &str = "documents";
/// This store is keyed by the draft's name, a slash and the attachment's id.
const ATTACHMENTS: &str = "attachments";

#[derive(Resource, Clone)]
pub struct DraftStore;

impl DraftStore {
    /// Returns each draft's name and document.
    pub async fn list(&self) -> Result<Vec<(String, String)>, String> {
        in_transaction("readonly", async |documents, _| {
            let names = documents.get_all_keys(None, None)?.await?;
            let both = names.into_iter().zip(documents.get_all(None, None)?.await?);
            Ok(both.filter_map(|(name, document)| name.as_string().zip(document.as_string())).collect())
        })
        .await
    }

    pub async fn read(&self, name: String) -> Result<Option<StoredDraft>, String> {
        in_transaction("readonly", async |documents, attachments| {
            let Some(document) = document(documents, &name).await? else { return Ok(None) };
            let files = attachments.get_all(Some(belonging_to(&name)?), None)?.await?;
            let attachments = files.iter().map(|file| Attachment::new(Uint8Array::new(file).to_vec()));
            Ok(Some(StoredDraft { document, attachments: attachments.collect() }))
        })
        .await
    }

    /// Stores `new`, or removes the draft, only if its document is still `expected`. Returns whether it was.
    pub async fn replace(
        &self,
        name: String,
        expected: Option<String>,
        new: Option<StoredDraft>,
    ) -> Result<bool, String> {
        ask_to_persist();
        in_transaction("readwrite", async |documents, attachments| {
            if document(documents, &name).await? != expected {
                return Ok(false);
            }
            let keys = attachments.get_all_keys(Some(belonging_to(&name)?), None)?.await?;
            let mut unused: HashSet<String> = keys.iter().filter_map(JsValue::as_string).collect();
            for attachment in new.iter().flat_map(|draft| &draft.attachments) {
                let key = format!("{name}/{}", attachment.id());
                if !unused.remove(&key) {
                    // This is an array because Safari refuses to store a blob in a private window.
                    attachments.put(&Uint8Array::from(attachment.bytes()), Some(&key.into()))?;
                }
            }
            for key in unused {
                attachments.delete(JsValue::from(key))?;
            }
            let key = JsValue::from(&name);
            match &new {
                Some(draft) => _ = documents.put(&JsValue::from(&draft.document), Some(&key))?,
                None => _ = documents.delete(key)?,
            }
            Ok(true)
        })
        .await
    }
}

async fn document(documents: &ObjectStore, name: &str) -> Result<Option<String>, idb::Error> {
    Ok(documents.get(JsValue::from(name))?.await?.and_then(|document| document.as_string()))
}

fn belonging_to(name: &str) -> Result<Query, idb::Error> {
    KeyRange::bound(&format!("{name}/").into(), &format!("{name}/~").into(), None, None).map(Into::into)
}

/// Each transaction opens its own connection, because Safari drops those of a hidden tab.
async fn in_transaction<T>(
    mode: &str,
    work: impl AsyncFnOnce(&ObjectStore, &ObjectStore) -> Result<T, idb::Error>,
) -> Result<T, String> {
    let attempt = async {
        let database = Database::builder(&format!("{} drafts", storage::key()))
            .version(1)
            .add_object_store(ObjectStore::builder(DOCUMENTS))
            .add_object_store(ObjectStore::builder(ATTACHMENTS));
        let transaction = begin(database.build().await?, mode)?;
        // Closing takes effect once the transaction has ended.
        transaction.database().close();
        let done =
            work(&transaction.object_store(DOCUMENTS)?, &transaction.object_store(ATTACHMENTS)?).await?;
        Ok::<_, idb::Error>(transaction.await?.is_committed().then_some(done))
    };
    attempt.await.inspect_err(|cause| warn!("{cause}")).ok().flatten().ok_or_else(|| t!("cause-no-storage"))
}

/// Only a strict transaction is synced to the disk, and `idb` cannot ask for one.
fn begin(database: Database, mode: &str) -> Result<Transaction, idb::Error> {
    let (stores, options) = (Array::of2(&DOCUMENTS.into(), &ATTACHMENTS.into()), Object::new());
    _ = Reflect::set(&options, &"durability".into(), &"strict".into());
    let begun = call(&database.into(), "transaction", &Array::of3(&stores, &mode.into(), &options));
    begun.map_err(idb::Error::TransactionOpenFailed)?.try_into()
}

/// Asks the browser not to clear the storage when the disk is full. A page on plain HTTP cannot ask.
fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        let manager = Reflect::get(&page::window().navigator(), &"storage".into());
        if let Ok(answer) = manager.and_then(|manager| call(&manager, "persist", &Array::new())) {
            super::spawn(async move { _ = JsFuture::from(Promise::resolve(&answer)).await });
        }
    });
}

fn call(object: &JsValue, method: &str, arguments: &Array) -> Result<JsValue, JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.apply(object, arguments)
}
