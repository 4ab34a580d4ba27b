//! Messages for the player, shown over any screen.

use std::time::Duration;

use bevy::prelude::*;

use super::Frame;
use crate::text::Phrase;

const CONFIRMATION_TIME: Duration = Duration::from_secs(3);
const WARNING_TIME: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, expire_notices.in_set(Frame::Read));
}

/// What the player is being told now.
#[derive(Resource, Debug, Default)]
pub struct Notices(Vec<Notice>);

#[derive(Debug, PartialEq)]
pub(crate) struct Notice {
    pub phrase: Phrase,
    /// In the built-in words.
    text: String,
    pub is_problem: bool,
    stays: Stay,
}

impl Notice {
    fn new(phrase: Phrase, is_problem: bool, stays: Stay) -> Self {
        Self { text: phrase.to_string(), phrase, is_problem, stays }
    }
}

#[derive(Debug, PartialEq)]
enum Stay {
    For(Duration),
    /// Until the thing of this name is mended.
    UntilMended(String),
}

impl Notices {
    /// The texts, oldest first.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|notice| notice.text.as_str())
    }

    /// Oldest first.
    pub(crate) fn all(&self) -> &[Notice] {
        &self.0
    }

    /// Confirms something briefly, in place of any earlier confirmation.
    pub(crate) fn tell(&mut self, phrase: impl Into<Phrase>) {
        self.0.retain(|notice| notice.is_problem);
        self.add(Notice::new(phrase.into(), false, Stay::For(CONFIRMATION_TIME)));
    }

    /// Reports a problem, for long enough to read it.
    pub(crate) fn warn(&mut self, phrase: impl Into<Phrase>) {
        self.add(Notice::new(phrase.into(), true, Stay::For(WARNING_TIME)));
    }

    /// Reports what is wrong with a file or a device, until [`Notices::mended`] is called for it.
    pub(crate) fn broken(&mut self, name: &str, phrase: impl Into<Phrase>) {
        let notice = Notice::new(phrase.into(), true, Stay::UntilMended(name.into()));
        if !self.0.contains(&notice) {
            self.mended(name);
            self.add(notice);
        }
    }

    pub(crate) fn mended(&mut self, name: &str) {
        self.0.retain(|notice| notice.stays != Stay::UntilMended(name.into()));
    }

    fn add(&mut self, notice: Notice) {
        if notice.is_problem {
            warn!("{}", notice.text);
        }
        self.0.retain(|earlier| earlier.text != notice.text);
        self.0.push(notice);
    }
}

fn expire_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    // Time running out is no change to what is on screen, until a notice goes.
    for notice in &mut notices.bypass_change_detection().0 {
        if let Stay::For(time_left) = &mut notice.stays {
            *time_left = time_left.saturating_sub(time.delta());
        }
    }
    let has_expired = |notice: &Notice| notice.stays == Stay::For(Duration::ZERO);
    if notices.0.iter().any(has_expired) {
        notices.0.retain(|notice| !has_expired(notice));
    }
}
