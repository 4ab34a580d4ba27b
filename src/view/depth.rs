//! How far towards the viewer each part of a field is. Blocks are in front of all that could hide them.

pub(crate) const SCENERY: f32 = -10.0;
pub(super) const WASH: f32 = -2.0;
pub(super) const RIM_LIGHT: f32 = -1.0;
pub(super) const BEHIND_WELL: f32 = -0.5;
pub(super) const BORDER: f32 = 0.0;
pub(super) const RIM_TINT: f32 = 0.5;
pub(super) const PANEL: f32 = 1.0;
pub(super) const GRID: f32 = 2.0;
pub(super) const SHAPE_LIGHT: f32 = 2.1;
pub(super) const BEAM_GLOW: f32 = 2.2;
pub(super) const CLEARED: f32 = 2.4;
pub(super) const BEAM: f32 = 2.6;
pub(super) const BEAM_CORE: f32 = 2.8;
pub(super) const EFFECT: f32 = 3.0;
pub(super) const TEXT_PLATE: f32 = 3.2;
pub(super) const SHEEN: f32 = 3.3;
pub(super) const TEXT: f32 = 3.5;
pub(super) const ATTACK: f32 = 3.65;
pub(super) const MARK_FILL: f32 = 3.8;
pub(super) const GHOST: f32 = 4.0;
pub(super) const BLOCK: f32 = 5.0;
/// Above the block whose child it is.
pub(super) const SHINE: f32 = 0.5;
pub(super) const TAGGED: f32 = 5.8;
pub(super) const MARK: f32 = 6.0;
pub(super) const PIN: f32 = 6.5;
/// For the countdown and the end of a round, when nothing is being played.
pub(super) const BANNER: f32 = 8.0;
pub(super) const BANNER_PLATE: f32 = 7.0;
