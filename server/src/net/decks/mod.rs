//! The routes under `/api/decks`.

mod budget;
mod form;
mod making;
mod owning;
mod showing;
mod space;
mod workshop;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

pub use workshop::Workshop;

use super::Hub;

pub fn routes() -> Router<Arc<Hub>> {
    Router::new()
        .route("/api/decks", get(showing::list).post(making::create))
        .route("/api/decks/preview", post(making::preview))
        .route("/api/decks/{id}", get(showing::deck).delete(owning::delete))
        .route("/api/decks/{id}/uses", get(owning::uses))
        .route("/api/decks/{id}/export", get(showing::export))
        .route("/api/decks/{id}/pictures/{picture}", get(showing::picture))
}
