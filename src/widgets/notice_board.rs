//! Shows the notices in the window's top-right corner.

use bevy::prelude::*;

use super::{Layer, Page, Weight, Widget};
use crate::{
    shell::{Activity, Frame, Notices},
    tuning::Ink,
};

const MOST_SHOWN: usize = 3;
const MOST_CHARACTERS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_notices.in_set(Frame::Sync));
}

fn draw_notices(notices: Res<Notices>, mut page: Page, mut activity: ResMut<Activity>) {
    if !notices.is_changed() && !page.look.is_changed() {
        return;
    }
    let card = |(text, is_problem): (&str, bool)| {
        let text: String = text.chars().take(MOST_CHARACTERS).collect();
        Widget::column(0.0, [Widget::text(text, 14.0, Weight::Regular, Ink::Text)])
            .fill(Ink::Panel)
            .outline(if is_problem { Ink::Danger } else { Ink::Accent })
            .rounded(8.0)
            .padding(12.0, 8.0)
    };
    let hidden = notices.iter().count().saturating_sub(MOST_SHOWN);
    let more = (hidden > 0).then(|| card((&format!("And {hidden} more."), true)));
    let cards = notices.iter().skip(hidden).map(card).chain(more);
    // They stay clear of the well, where the window is wide enough.
    let size = page.look.stage.size;
    let width = (size.x / 2.0 - 175.0).clamp(300.0, 440.0);
    page.show(
        Layer::Notices,
        [Widget::column(6.0, cards).at(Rect::new(size.x - width - 12.0, 12.0, size.x - 12.0, size.y))],
    );
    activity.keep_awake();
}
