//! What the parts of the practice page are drawn from.

use super::{PracticeStatus, answers::AnswerQueue};
use crate::{
    net::{DeviceSync, Reach},
    screens::prelude::*,
};

#[derive(SystemParam)]
pub struct PageView<'w> {
    pub page: Res<'w, PracticePage>,
    pub status: Res<'w, PracticeStatus>,
    pub queue: Res<'w, AnswerQueue>,
    pub prefs: Res<'w, Prefs>,
    pub sync: Res<'w, DeviceSync>,
    pub reach: Res<'w, Reach>,
    pub query: Option<Res<'w, ServerQuery>>,
    pub viewport: Res<'w, Viewport>,
}
