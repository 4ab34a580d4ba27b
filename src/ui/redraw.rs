//! When the page is drawn afresh: whenever anything that it depends on changes.

use bevy::prelude::*;

use super::style::style_changed;
use crate::{
    assets::{mode_files_changed, rule_files_changed},
    input::{Device, InputContext, Keycaps, MenuInput},
    shell::{Activity, Frame, Screen},
    storage::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>();
    let page_is_stale = style_changed()
        .or_eager(rule_files_changed())
        .or_eager(mode_files_changed())
        .or_eager(state_changed::<Screen>)
        .or_eager(resource_changed::<InputContext>)
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Device>)
        .or_eager(resource_changed::<Keycaps>)
        .or_eager(|input: MenuInput| input.action().is_some());
    app.add_systems(
        Update,
        (
            Redraw::request_now.after(Frame::ChangeStates).before(Frame::Draw).run_if(page_is_stale),
            finish_redraw.in_set(Frame::Sync),
        ),
    );
}

/// Whether the page is to be drawn again in this frame.
#[derive(Resource, Default)]
pub(crate) struct Redraw(bool);

impl Redraw {
    pub(crate) fn request(&mut self) {
        self.0 = true;
    }

    /// [`Redraw::request`] as a system, to be given a run condition.
    pub(crate) fn request_now(mut redraw: ResMut<Self>) {
        redraw.request();
    }
}

/// A run condition for the system that draws `screen`.
pub(crate) fn redrawing(screen: Screen) -> impl Fn(Res<State<Screen>>, Res<Redraw>) -> bool {
    move |state, redraw| redraw.0 && *state == screen
}

fn finish_redraw(mut redraw: ResMut<Redraw>, mut activity: ResMut<Activity>) {
    if redraw.0 {
        redraw.0 = false;
        activity.keep_awake();
    }
}
