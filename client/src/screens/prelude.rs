//! What most screens import: the commonest protocol types, the shell, the routes, and the layers below.

pub(super) use bevy::{ecs::system::SystemParam, prelude::*};
pub(super) use flipshift_link::{Goal, Health, Plan, PlayerSlot, ServerRef};
pub(super) use flipshift_protocol::{
    CardRules, Challenge, ChallengeMessage, ClientMessage, Deck, DeckId, DeckLink, ErrorCode, ListChoices,
    Pair, Phase, Preview, Refusal, RoomCode, RoomMessage, Rules, SeatIndex, ServerMessage, ServerUrl,
    Settings, Side, Snapshot,
};

pub(super) use super::{
    routes::*,
    shell::{
        AddScreen, Dialog, Form, Home, OpenDialog, Route, Screen, ShowToast, Toast, confirm, dialog,
        frame::{self, plain_button, row_button},
        list::{List, LiveList},
        panes::{self, Pane, Panes},
        route,
        rows::{self, Sign},
    },
};
pub(super) use crate::{
    board::{BoardAnimator, CardFaces, Replay},
    net::{self, DeckCache, Hosting, Http, Request, RoomSession, ServerLists, ServerQuery, Tasks, plans},
    platform::{self, FramePacer, FrameStep, now},
    prefs::Prefs,
    theme::{
        Picture, Sound,
        fonts::{self, Weight},
        icons, palette,
    },
    ui::{
        Action, Announcement, CardArt, El, InSight, Layer, Role, RunAction, SystemAction, Viewport, action,
        both, column, edit, edit_with, picture, row, send, text, widgets::*,
    },
    words::{self, games, labelled, listed, refused, sentences, tags, why},
};
