//! The picture on each card.

use bevy::prelude::*;

use super::{
    entries::{Entry, ModeCard},
    glimpse::Glimpse,
};
use crate::{
    assets::{Art, Look, Palette, Scenery},
    rules::{Collapse, Goal, Ranking},
    screens::common::unfinished::Unfinished,
    ui::*,
    view::crop,
};

const HEIGHT: f32 = 146.0;
/// The part of the scenery that a card shows, in shares of it. The card has a small sun of its own.
const QUIET_PART: Rect = Rect { min: Vec2::new(0.0, 0.1), max: Vec2::new(0.29, 0.75) };
const CELL: f32 = 17.0;

/// A small piece of some scenery.
#[derive(Component)]
pub(super) struct Thumbnail(Scenery);

pub(super) fn spawn_picture(
    face: &mut ChildSpawnerCommands,
    entry: &Entry,
    mode: Option<&ModeCard>,
    glimpse: &Glimpse,
    waiting: Option<Unfinished>,
    scenery: Scenery,
) {
    let top_corners = BorderRadius::top(px(12));
    let frame = |height: f32| Node {
        height: px(height),
        padding: UiRect::bottom(px(2)),
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        border_radius: top_corners,
        overflow: Overflow::clip(),
        ..default()
    };
    face.spawn((Layouts { wide: frame(HEIGHT), tall: frame(HEIGHT - 8.0) }, Paint::solid(Palette::Well)))
        .with_children(|picture| {
            picture.spawn((
                Thumbnail(scenery),
                ImageNode::solid_color(Color::NONE).with_mode(NodeImageMode::Stretch),
                Node { border_radius: top_corners, ..widget::cover() },
                children![sun(scenery)],
            ));
            // A race against the clock is not to be studied while it waits.
            let may_be_studied =
                waiting.is_some_and(|game| matches!(game.ranking, Ranking::Score | Ranking::None));
            match (entry, &glimpse.game) {
                (Entry::TicTacToe, _) => {
                    picture.spawn(widget::cover()).with_children(spawn_tictactoe);
                }
                (Entry::Continue, Some(game)) if may_be_studied => {
                    picture.spawn(BlockPicture::of_board(&game.board, 11).sized(11.0));
                }
                _ => {
                    picture.spawn(BlockPicture::of_rows(rows_for(entry, mode)).sized(CELL));
                }
            }
        });
}

fn sun(scenery: Scenery) -> impl Bundle {
    // Each is clear of the shapes on the cards that have its scenery.
    let place = match scenery {
        Scenery::HOME => Vec2::new(0.4, 0.74),
        Scenery::MATCH => Vec2::new(0.82, 0.83),
        Scenery::DIG => Vec2::new(0.28, 0.76),
        Scenery::OLD_RULES => Vec2::new(0.24, 0.78),
        _ => Vec2::new(0.17, 0.85),
    };
    let disc = |paint| (widget::rounded(20.0, widget::cover()), paint);
    (
        widget::pinned(place, 23.0),
        Pickable::IGNORE,
        children![
            widget::glow(Paint::faint(Palette::Rim(scenery), 0.6), 26.0),
            disc(Paint::solid(Palette::Rim(scenery))),
            disc(Paint::faint(Palette::Text, 0.65)),
        ],
    )
}

/// By what the mode does.
fn rows_for(entry: &Entry, mode: Option<&ModeCard>) -> &'static [&'static str] {
    let Some(ModeCard { head: mode, rules, .. }) = mode else {
        return match entry {
            Entry::Train => &["..TTT.", "...T..", "......", "LL....", "LtttOO", "L.t.OO"],
            Entry::Records => &[".....I", "...L.I", "OO.L.I", "OO.LLI"],
            Entry::Settings => &["IIII..", "......", "..OO..", "..OO..", "......", "..TTT.", "...T.."],
            _ => &["..jjj.", "....j.", "......", "ll..oo", "l.ssoo", "lss..."],
        };
    };
    match mode.goal_under(rules) {
        Goal::Rounds(_) => &[".TTT..", "..T...", "......", "LtttOO", "L.t.OO", "LL.###", "###.##"],
        Goal::Milliseconds(_) => &[".TTT..", "..T...", "......", "JJ....", "JtttOO", "J.t.OO"],
        Goal::GarbageRows(_) => {
            &["...LL.", "....L.", "....L.", "......", "...ll.", "####l#", "####l#", "#.####"]
        }
        _ if mode.is_sprint() => &["..LLL.", "..L...", "......", "I.....", "I....J", "I.lllJ", "I.l.JJ"],
        _ if mode.has_garbage() => &["..ZZ..", "...ZZ.", "......", "J.zz..", "JJJzz.", "#.####"],
        _ if !mode.tools.is_empty() => &["...ZZ.", "....ZZ", "......", "L.....", "L..zz.", "LL..zz"],
        _ if rules.lines.collapse == Collapse::Blocks => {
            &["...66.", "...66.", "......", "3....5", "334oo5", "344oo5"]
        }
        _ if rules.grades.is_some() => &["...T..", "..TTT.", "......", "JJ..LL", "J.SS.L", "JSS..L"],
        _ if rules.frames.is_some() => {
            &["...JJJ", ".....J", "......", "OO....", "OO.jjj", "LZZ..j", "LLZZ.."]
        }
        _ => &[".....I", ".....I", ".....I", ".....I", "S....i", "SS.L.i", "JS.L.i", "JJJLLi"],
    }
}

fn spawn_tictactoe(board: &mut ChildSpawnerCommands) {
    let grid = Node { width: px(108), align_content: AlignContent::Center, ..widget::wrapping_row(3.0, 3.0) };
    board.spawn(grid).with_children(|tiles| {
        for symbol in "XO..XOO.X".chars() {
            let node = Node { width: px(34), height: px(34), ..widget::rounded(7.0, default()) };
            let mut tile = tiles.spawn((node, Paint::faint(Palette::Panel, PANEL_OPACITY)));
            match symbol {
                'X' => tile.with_child(widget::icon(Art::Cross, Palette::Cross, 34.0)),
                'O' => tile.with_child(widget::icon(Art::Nought, Palette::Nought, 34.0)),
                _ => continue,
            };
        }
    });
}

pub(super) fn show_thumbnails(
    look: Res<Look>,
    images: Res<Assets<Image>>,
    mut thumbnails: Query<(&Thumbnail, &ComputedNode, &mut ImageNode, &mut Visibility)>,
) {
    for (Thumbnail(scenery), node, mut thumbnail, mut visibility) in &mut thumbnails {
        let loaded = scenery.among(&look.scenery).and_then(|handle| Some((handle, images.get(handle)?)));
        visibility.set_if_neq(if loaded.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((handle, image)) = loaded else { continue };
        let aspect = if node.is_empty() { 1.0 } else { node.size().x / node.size().y };
        let part = crop(QUIET_PART.size() * image.size_f32(), aspect, Vec2::splat(0.5));
        let rect = Some(part.translate(QUIET_PART.min * image.size_f32()));
        if thumbnail.image != *handle || thumbnail.rect != rect {
            // A little dimmed, so that the blocks stand out.
            let color = Color::srgb(0.84, 0.84, 0.9);
            *thumbnail = ImageNode { image: handle.clone(), rect, color, ..thumbnail.clone() };
        }
    }
}
