//! A line of text that is checked when it is submitted, and the dialog's form for one.

use std::{str::FromStr, sync::Arc};

use bevy::prelude::*;
use flipshift_protocol::{Problem, ServerUrl};

use super::dialog;
use crate::{
    ui::{self, Action, El, OnDemand, column, edit_with, widgets::*},
    words::why,
};

/// What has been typed, and what is wrong with it. As a resource, it is the state of the open dialog.
#[derive(Resource, Clone, Default)]
pub struct Form {
    pub text: String,
    pub problem: Option<String>,
}

impl Form {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), problem: None }
    }

    pub fn of_address(url: &Option<ServerUrl>) -> Self {
        Self::new(url.as_ref().map_or("", ServerUrl::as_str))
    }

    /// The error is in the player's language.
    pub fn parse<T: FromStr<Err = Problem>>(&self) -> Result<T, String> {
        self.text.parse().map_err(|problem| why(&problem))
    }

    /// `None` if nothing has been typed.
    pub fn address(&self) -> Result<Option<ServerUrl>, String> {
        let typed = Self::new(self.text.trim());
        (!typed.text.is_empty()).then(|| typed.parse()).transpose()
    }

    /// `submit` reads `Res<Form>`. The dialog closes if it succeeds, and otherwise shows its error.
    pub fn view<M>(
        &self,
        [caption, placeholder, verb]: [String; 3],
        submit: impl OnDemand<M, Result<(), String>>,
    ) -> El {
        let submit = ui::shared(submit);
        let submit: Action = Arc::new(move |world| match submit(world) {
            Some(Ok(())) => dialog::close_now(world),
            Some(Err(problem)) => world.resource_mut::<Self>().problem = Some(problem),
            None => {}
        });
        let on_change = edit_with(|form: &mut Self, text| *form = Self::new(text));
        let entry = field(&caption, &self.text, placeholder, on_change);
        column(10.0)
            .child(captioned(caption, entry.on(submit.clone()).preferred()))
            .child(self.problem.as_ref().map(problem))
            .child(button(Tone::Primary, None, verb, submit))
    }
}
