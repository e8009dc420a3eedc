//! The dialog over the screen. A dialog is known by its view, and closes once that has nothing to show.

use std::{any::TypeId, sync::Arc};

use bevy::prelude::*;

use super::frame;
use crate::{
    board::BoardAnimator,
    net::ServerQuery,
    ui::{self, Action, El, OnDemand, RunAction, SharedSystem, Viewport, action},
};

/// What a dialog's view gives: a title and its content, or an `El` that has a frame of its own.
pub trait DialogContent: 'static {
    fn framed(self, viewport: &Viewport) -> Option<El>;
}

impl DialogContent for (String, El) {
    fn framed(self, viewport: &Viewport) -> Option<El> {
        Some(frame::dialog(viewport, self.0, close(), self.1, None))
    }
}

/// The last part is a footer, which stays in sight while the content scrolls.
impl DialogContent for (String, El, El) {
    fn framed(self, viewport: &Viewport) -> Option<El> {
        Some(frame::dialog(viewport, self.0, close(), self.1, Some(self.2)))
    }
}

impl DialogContent for El {
    fn framed(self, _: &Viewport) -> Option<El> {
        Some(self)
    }
}

impl<T: DialogContent> DialogContent for Option<T> {
    fn framed(self, viewport: &Viewport) -> Option<El> {
        self?.framed(viewport)
    }
}

#[derive(Clone)]
pub struct Dialog {
    id: TypeId,
    view: SharedSystem<El>,
    condition: Option<SharedSystem<bool>>,
    /// Inserts its state, and removes it again.
    state: Option<(Action, fn(&mut World))>,
}

impl Dialog {
    pub fn new<M, Out: DialogContent, V: OnDemand<M, Out>>(view: V) -> Self {
        let view = ui::shared(view);
        let view: SharedSystem<El> = Arc::new(move |world| view(world)?.framed(world.resource()));
        Self { id: TypeId::of::<V>(), view, condition: None, state: None }
    }

    /// Gives it a resource that exists while it is open.
    pub fn with<R: Resource + Clone>(self, state: R) -> Self {
        let insert: Action = Arc::new(move |world| world.insert_resource(state.clone()));
        Self { state: Some((insert, |world| _ = world.remove_resource::<R>())), ..self }
    }

    /// Closes it once `condition` no longer holds.
    pub fn only_while<M>(self, condition: impl OnDemand<M, bool>) -> Self {
        Self { condition: Some(ui::shared(condition)), ..self }
    }

    /// The action that opens it, in place of any other.
    pub fn open(self) -> Action {
        Arc::new(move |world| {
            close_now(world);
            self.state.iter().for_each(|(insert, _)| insert(world));
            world.insert_resource(OpenDialog(self.clone()));
        })
    }
}

/// Exists while a dialog is open.
#[derive(Resource)]
pub struct OpenDialog(Dialog);

impl OpenDialog {
    /// Whether it is the dialog that the function `view` draws.
    pub fn is<V: 'static>(&self, _view: V) -> bool {
        self.0.id == TypeId::of::<V>()
    }
}

/// Opens a dialog that has no state.
pub fn open<M, Out: DialogContent>(view: impl OnDemand<M, Out>) -> Action {
    Dialog::new(view).open()
}

pub fn close() -> Action {
    Arc::new(close_now)
}

pub(super) fn close_now(world: &mut World) {
    if let Some(OpenDialog(Dialog { state: Some((_, remove)), .. })) = world.remove_resource() {
        remove(world);
    }
}

pub(super) fn draw(world: &mut World) -> Option<El> {
    let Dialog { id, view, condition, .. } = world.get_resource::<OpenDialog>()?.0.clone();
    let is_current = condition.is_none_or(|holds| holds(world) == Some(true));
    let drawn = is_current.then(|| view(world)).flatten();
    if drawn.is_none() {
        close_now(world);
    }
    Some(drawn?.key(id))
}

/// Opens `dialog` until the room's round or phase changes. Outside a room, it lasts until a challenge goes.
pub fn for_this_phase(dialog: Dialog) -> Action {
    let phase_of = |animator: Res<BoardAnimator>| (animator.view().round, animator.view().phase);
    let subject = move |animator: Option<Res<BoardAnimator>>, query: Option<Res<ServerQuery>>| {
        let has_challenge = animator.is_none() && query.is_some_and(|query| query.challenge().is_some());
        (animator.map(phase_of), has_challenge)
    };
    action(
        move |animator: Option<Res<BoardAnimator>>,
              query: Option<Res<ServerQuery>>,
              mut commands: Commands| {
            let opened_for = subject(animator, query);
            let lasts = move |animator: Option<Res<BoardAnimator>>, query: Option<Res<ServerQuery>>| {
                subject(animator, query) == opened_for
            };
            commands.run(dialog.clone().only_while(lasts).open());
        },
    )
}

/// Opens a dialog that has no state, with [`for_this_phase`].
pub fn open_for_phase<M, Out: DialogContent>(view: impl OnDemand<M, Out>) -> Action {
    for_this_phase(Dialog::new(view))
}
