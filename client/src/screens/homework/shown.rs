//! The homework that is on the screen.

use flipshift_protocol::{Homework, Token};

use crate::{net::Fetched, screens::prelude::*};

/// It depends on the reader's token, and for a teacher on the time.
#[derive(Resource, Default)]
pub struct ShownHomework(pub Fetched<(Token, u64), Homework>);

/// The action that shows what a change has led to, or says why it was refused.
pub fn show(outcome: net::Answer<Option<Homework>>) -> Action {
    match outcome {
        Ok(homework) => {
            edit(move |shown: &mut ShownHomework| homework.clone().into_iter().for_each(|it| shown.0.set(it)))
        }
        Err(refusal) => Toast::new(refused(&refusal)).important().show(),
    }
}
