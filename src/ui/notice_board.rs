//! Shows the notices in the window's top-right corner.

use bevy::prelude::*;

use super::{Layer, Page, Weight, Widget, style_changed};
use crate::{
    assets::Palette,
    shell::{Activity, Frame, Notices},
};

const MOST_SHOWN: usize = 3;
const MOST_CHARACTERS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Notices>.or_eager(style_changed());
    app.add_systems(Update, draw_notices.in_set(Frame::Sync).run_if(is_stale));
}

fn draw_notices(notices: Res<Notices>, mut page: Page, mut activity: ResMut<Activity>) {
    let hidden = notices.all().len().saturating_sub(MOST_SHOWN);
    let mut cards = Vec::new();
    for notice in &notices.all()[hidden..] {
        cards.push(card(&notice.text, if notice.is_problem { Palette::Danger } else { Palette::Accent }));
    }
    if hidden > 0 {
        cards.push(card(&format!("And {hidden} more."), Palette::Danger));
    }
    // They stay clear of the well, where the window is wide enough.
    let window = page.style.stage.size;
    let width = (window.x / 2.0 - 175.0).clamp(300.0, 440.0);
    let corner = Rect::new(window.x - width - 12.0, 12.0, window.x - 12.0, window.y);
    page.show(Layer::Notices, [Widget::column(6.0, cards).at(corner)]);
    activity.keep_awake();
}

fn card(text: &str, outline: Palette) -> Widget {
    let text: String = text.chars().take(MOST_CHARACTERS).collect();
    Widget::column(0.0, [Widget::text(text, 14.0, Weight::Regular, Palette::Text)])
        .fill(Palette::Panel)
        .outline(outline)
        .rounded(8.0)
        .padding(12.0, 8.0)
}
