//! The page of openers: a bag, and the list, with those marked that the bag allows.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::ControlOrientation};
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::state::{Starts, TrainPage};
use crate::{
    assets::{Openers, Palette, Scenery, exercises_changed},
    exercise::{Exercise, Opener},
    input::{MenuAction, MenuInput},
    rules::{ShapeKind, from_bag},
    shell::Frame,
    text::{Phrase, say},
    training::{Drill, OPENER_LEARNT, Progress},
    ui::{figures::dotted, widget::Tone, *},
};

const PICTURE_ROWS: u8 = 6;

pub(super) fn plugin(app: &mut App) {
    let needs_page = state_changed::<TrainPage>.or_eager(exercises_changed());
    let needs_bag = |input: MenuInput, new: Query<(), Added<BagRow>>| {
        input.action() == Some(MenuAction::Switch) || !new.is_empty()
    };
    app.add_systems(
        Update,
        (spawn_page.run_if(needs_page), deal_bag.run_if(needs_bag))
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(TrainPage::Openers)),
    );
}

#[derive(Component)]
struct BagRow;

#[derive(Component)]
struct Count;

/// A row's word that the bag allows its opener.
#[derive(Component)]
struct Allowed(Opener);

/// The lowest rows of what its first bag builds.
pub(super) fn first_bag(opener: &Opener, rows: u8) -> BlockPicture {
    let mut board = Exercise::empty_board();
    for drawn in &opener.bags[0].shapes {
        for cell in drawn.cells {
            board.set(cell, Some(drawn.shape.into()));
        }
    }
    BlockPicture::of_board(&board, rows)
}

fn spawn_page(openers: Openers, progress: Res<Progress>, mut commands: Commands) {
    let hints = KeyHints(vec![KeyHint::choose(), KeyHint::confirm(say!("train-start")), KeyHint::back()]);
    let openers = openers.all();
    let next =
        openers.iter().position(|opener| progress.opener_level(&opener.id) < OPENER_LEARNT).unwrap_or(0);
    commands
        .spawn((widget::page(TrainPage::Openers, Scenery::DIG), FocusGroup::default(), hints))
        .with_children(|page| {
            let room = Placed(|stage| stage.centred(Vec2::new(960.0, 1200.0)));
            page.spawn((room, widget::column(8.0), Entrance::from(32.0, 0.0))).with_children(|column| {
                column.spawn(widget::header(say!("chapter-openers")));
                column.spawn((
                    widget::panel(Node {
                        justify_content: JustifyContent::SpaceBetween,
                        ..widget::wrapping_row(16.0, 8.0)
                    }),
                    children![
                        (
                            widget::column(8.0),
                            children![
                                (widget::caption(Phrase::default()), Count),
                                (BagRow, widget::row(10.0))
                            ]
                        ),
                        widget::shortcut_button(
                            Tone::Dark,
                            say!("train-new-bag"),
                            Shortcut::Action(MenuAction::Switch)
                        ),
                    ],
                ));
                column.spawn(widget::panel(widget::filling(widget::column(0.0)))).with_children(|panel| {
                    panel
                        .spawn(widget::scrolling(
                            ControlOrientation::Vertical,
                            widget::filling(widget::column(0.0)),
                        ))
                        .with_children(|list| {
                            for (index, opener) in openers.iter().enumerate() {
                                list.spawn(row(opener, progress.opener_level(&opener.id)))
                                    .insert_if(AutoFocus, || index == next);
                            }
                        });
                });
            });
        });
}

fn row(opener: &Opener, level: u8) -> impl Bundle + use<> {
    let pay = opener.bags.iter().flat_map(|layout| layout.pay()).reduce(dotted).unwrap_or_default();
    let frame = Node { padding: UiRect::all(px(3)), flex_shrink: 0.0, ..widget::rounded(6.0, default()) };
    (
        widget::bare_row(Node { padding: UiRect::axes(px(20), px(6)), ..widget::row(14.0) }),
        Name::new("Opener"),
        children![
            widget::focus_mark(FocusMark::Plate),
            (
                frame,
                Paint::solid(Palette::Well),
                Backdrop,
                children![first_bag(opener, PICTURE_ROWS).sized(8.0)]
            ),
            (
                widget::filling(widget::wrapping_row(14.0, 2.0)),
                children![
                    (
                        Node { flex_basis: px(200), ..widget::filling(widget::column(0.0)) },
                        children![
                            widget::text(Phrase::name(&opener.name), Face::Label, 19.0, Palette::Text),
                            widget::text(pay, Face::Body, 14.0, Palette::Dim),
                        ],
                    ),
                    (
                        widget::text(Phrase::default(), Face::Strong, 15.0, Palette::Good),
                        Allowed(opener.clone())
                    ),
                    widget::stars(level, OPENER_LEARNT, 16.0),
                ],
            ),
        ],
    )
}

fn deal_bag(
    bag: Single<Entity, With<BagRow>>,
    mut count: Single<&mut Localized, (With<Count>, Without<Allowed>)>,
    mut marks: Query<(Entity, &Allowed, &mut Localized)>,
    parents: Query<&ChildOf>,
    rows: Query<(), With<Focusable>>,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
    mut commands: Commands,
) {
    let seed = rng.next_u64();
    commands.entity(*bag).despawn_related::<Children>().with_children(|row| {
        for index in 0..ShapeKind::ALL.len() as u32 {
            row.spawn(BlockPicture::of_shape(from_bag(seed, index)).sized(13.0));
        }
    });
    let mut allowed = 0usize;
    for (entity, Allowed(opener), mut text) in &mut marks {
        let is_allowed = opener.is_allowed_by_seed(seed);
        allowed += usize::from(is_allowed);
        text.0 = if is_allowed { say!("train-allowed") } else { Phrase::default() };
        if let Some(row) = parents.iter_ancestors(entity).find(|&parent| rows.contains(parent)) {
            commands.entity(row).insert(Starts(Drill::Opener { id: opener.id.clone(), seed: Some(seed) }));
        }
    }
    count.0 = say!("train-bag-allows", allowed = allowed, all = marks.iter().len());
}
