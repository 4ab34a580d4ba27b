//! How far towards the viewer each part of a field is.

pub(super) const BORDER: f32 = 0.0;
pub(super) const PANEL: f32 = 1.0;
pub(super) const GRID: f32 = 2.0;
pub(super) const TRAIL: f32 = 3.0;
pub(super) const GHOST: f32 = 4.0;
pub(super) const BLOCK: f32 = 5.0;
pub(super) const MARK: f32 = 6.0;
pub(super) const EFFECT: f32 = 7.0;
pub(super) const TEXT: f32 = 8.0;
