//! The few widgets that all screens are made of, and the focus.
//!
//! A screen spawns its page once, from the bundles in [`widget`]. They say what is meant, such as a
//! [`Localized`] phrase or the role of a [`Paint`], and the systems here turn that into text, fonts and colours.

mod animator;
mod block_picture;
pub(crate) mod figures;
mod focus;
mod footer;
mod gilding;
mod highlight;
mod joins;
mod key_bar;
mod key_cap;
mod key_hint;
mod layout;
mod lettering;
mod page;
mod paint;
mod plot;
mod pointing;
mod progress_ring;
mod row_value;
mod scrollbar;
mod skin;
mod stage;
mod stress;
mod touch_bar;
mod typeface;
pub(crate) mod widget;

use bevy::{
    input_focus::{InputFocusPlugin, directional_navigation::DirectionalNavigationPlugin},
    prelude::*,
    ui_widgets::{
        ButtonPlugin, CheckboxPlugin, ScrollArea, ScrollAreaPlugin, ScrollbarPlugin, SliderPlugin,
        SliderValue,
    },
};

pub(crate) use animator::Animator;
pub(crate) use block_picture::BlockPicture;
pub(crate) use focus::{FocusGroup, FocusRow, Focusable, Nudge, Step, give_focus};
pub(crate) use gilding::gild;
pub(crate) use highlight::{Backdrop, FocusMark, OpenMark};
pub(crate) use joins::{Joins, guess_joins};
pub(crate) use key_bar::CountsPresses;
pub(crate) use key_cap::{KeyCap, Shortcut};
pub(crate) use key_hint::{KeyHint, KeyHints};
pub(crate) use layout::{ForFingers, Layouts, Placed, set_shown};
pub(crate) use lettering::{Lettering, Localized};
pub(crate) use page::{Entrance, Page};
pub(crate) use paint::{PANEL_OPACITY, Paint, WASH};
pub(crate) use plot::{Plot, smoothed};
pub(crate) use pointing::SelectsFirst;
pub(crate) use progress_ring::ProgressRing;
pub(crate) use row_value::RowValue;
pub(crate) use skin::{Layer, Skin};
pub(crate) use stage::Stage;
pub(crate) use stress::Stress;
pub(crate) use typeface::Face;

use crate::{assets::theme_changed, shell::Frame};

pub(crate) fn plugin(app: &mut App) {
    add_if_missing(app, InputFocusPlugin);
    add_if_missing(app, DirectionalNavigationPlugin);
    add_if_missing(app, ButtonPlugin);
    add_if_missing(app, CheckboxPlugin);
    add_if_missing(app, SliderPlugin);
    add_if_missing(app, ScrollAreaPlugin);
    add_if_missing(app, ScrollbarPlugin);
    app.add_plugins((stage::plugin, typeface::plugin, skin::plugin, focus::plugin, pointing::plugin));
    app.add_plugins((
        page::plugin,
        footer::plugin,
        key_cap::plugin,
        touch_bar::plugin,
        paint::plugin,
        lettering::plugin,
    ));
    app.add_systems(
        Update,
        (
            (
                focus::find_focus.run_if(any_with_component::<FocusGroup>),
                key_bar::show_hints,
                (
                    block_picture::size_pictures.run_if(
                        resource_changed::<Stage>.or_eager(any_match_filter::<Changed<BlockPicture>>),
                    ),
                    block_picture::spawn_blocks,
                    plot::draw_plots,
                    progress_ring::fill_rings
                        .run_if(theme_changed().or_eager(any_match_filter::<Changed<ProgressRing>>)),
                )
                    .run_if(has_pictures),
            ),
            (
                key_cap::name_key_caps,
                (
                    row_value::show_values,
                    row_value::move_thumbs,
                    row_value::flip_switches,
                    scrollbar::keep_scrollbars,
                )
                    .run_if(has_list_widgets),
            ),
            (highlight::mark_focus, highlight::mark_open_tabs, highlight::invert_paint, highlight::glide)
                .chain(),
            paint::tint_shades,
            (
                layout::choose_layouts,
                layout::place_nodes,
                layout::show_finger_buttons,
                paint::apply_paint,
                lettering::write_texts,
            ),
            (stress::split_texts, gilding::copy_into_bands),
        )
            .chain()
            .in_set(Frame::Style),
    );
}

fn has_pictures(pictures: Query<(), Or<(With<BlockPicture>, With<Plot>, With<ProgressRing>)>>) -> bool {
    !pictures.is_empty()
}

fn has_list_widgets(
    widgets: Query<(), Or<(With<RowValue>, With<SliderValue>, With<row_value::Switch>, With<ScrollArea>)>>,
) -> bool {
    !widgets.is_empty()
}

/// An app with `DefaultPlugins` has it already, and one with `MinimalPlugins` does not.
fn add_if_missing<P: Plugin>(app: &mut App, plugin: P) {
    if !app.is_plugin_added::<P>() {
        app.add_plugins(plugin);
    }
}
