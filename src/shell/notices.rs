//! Messages for the player, shown over any screen.

use std::time::Duration;

use bevy::prelude::*;

use super::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire_notices.in_set(Frame::Read));
}

/// What the player is being told now.
#[derive(Resource, Debug, Default)]
pub struct Notices(Vec<Notice>);

#[derive(Debug)]
struct Notice {
    text: String,
    is_problem: bool,
    stays: Stay,
}

#[derive(Debug, PartialEq)]
enum Stay {
    For(Duration),
    /// Until the file of this name is mended.
    UntilMended(String),
}

impl Notices {
    /// The texts, oldest first.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(text, _)| text)
    }

    /// Each text, and whether it reports a problem.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.iter().map(|notice| (notice.text.as_str(), notice.is_problem))
    }

    /// Confirms something briefly, in place of any earlier confirmation.
    pub(crate) fn tell(&mut self, text: impl ToString) {
        self.0.retain(|notice| notice.is_problem);
        self.add(text.to_string(), false, Stay::For(Duration::from_secs(3)));
    }

    /// Reports a problem, for long enough to read it.
    pub(crate) fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true, Stay::For(Duration::from_secs(10)));
    }

    /// Reports what is wrong with a file, until [`Notices::mended`] is called for it.
    pub(crate) fn broken(&mut self, file: &str, text: impl ToString) {
        self.mended(file);
        self.add(text.to_string(), true, Stay::UntilMended(file.into()));
    }

    pub(crate) fn mended(&mut self, file: &str) {
        self.0.retain(|notice| notice.stays != Stay::UntilMended(file.into()));
    }

    fn add(&mut self, text: String, is_problem: bool, stays: Stay) {
        if is_problem {
            warn!("{text}");
        }
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, is_problem, stays });
    }
}

fn expire_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    let list = &mut notices.bypass_change_detection().0;
    let before = list.len();
    list.retain_mut(|notice| match &mut notice.stays {
        Stay::For(left) => {
            *left = left.saturating_sub(time.delta());
            !left.is_zero()
        }
        Stay::UntilMended(_) => true,
    });
    if list.len() != before {
        notices.set_changed();
    }
}
