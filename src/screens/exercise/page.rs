//! The exercise's page, and keeping its card up to date.

use bevy::{prelude::*, ui_widgets::ControlOrientation};
use strum::VariantArray;

use super::{
    card::{Card, CurrentExercise, Presses},
    choosing::Choice,
};
use crate::{
    assets::{Art, Palette, Scenery},
    bot::Hold,
    playfield::Action,
    shell::{Frame, Screen},
    storage::Control,
    text::{Phrase, say},
    training::{Attempt, ExerciseState, MOST_STARS, Press, Session},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Exercise), spawn_page);
    let is_up = resource_exists::<Attempt>
        .and_then(resource_exists::<Session>)
        .and_then(state_exists::<ExerciseState>);
    app.add_systems(Update, (show_card, show_choices).in_set(Frame::Draw).run_if(is_up));
}

pub(super) struct Layout {
    head: Rect,
    pub field: Rect,
    card: Rect,
}

impl Layout {
    pub(super) fn new(stage: &Stage) -> Self {
        let room = stage.centred(Vec2::new(1080.0, 1400.0));
        let (mut field, mut card) = (stage.room(), room);
        if stage.is_tall {
            field.min.y += 56.0;
            field.max.y = room.max.y - 330.0;
            card.min.y = field.max.y + 4.0;
            return Self { head: Rect { max: room.max.with_y(room.min.y + 48.0), ..room }, field, card };
        }
        field.min.x = room.min.x - 24.0;
        field.max.x = room.min.x.lerp(room.max.x, 0.52);
        card.min = Vec2::new(field.max.x + 12.0, room.min.y + 64.0);
        Self { head: Rect::new(card.min.x, room.min.y, room.max.x, room.min.y + 48.0), field, card }
    }
}

#[derive(Component, Clone, Copy)]
enum Readout {
    Title,
    Caption,
    Heading,
    Words,
    Remark,
}

/// This, [`Presses`] and [`Stars`] each hold what they show.
#[derive(Component, Default, PartialEq)]
struct Checklist(Vec<(Phrase, bool)>);

#[derive(Component, Default, PartialEq)]
struct Stars(Option<u8>);

fn spawn_page(mut commands: Commands) {
    let readout =
        |readout, face, size, colour| (widget::text(Phrase::default(), face, size, colour), readout);
    let panel = |gap: f32, padding: f32| Node {
        max_height: percent(100),
        padding: UiRect::all(px(padding)),
        flex_shrink: 1.0,
        ..widget::rounded(16.0, widget::column(gap))
    };
    let keys = (KeyHints::default(), CountsPresses::default());
    commands.spawn((widget::page(Screen::Exercise, Scenery::DIG), keys)).with_children(|page| {
        page.spawn((Placed(|stage| Layout::new(stage).head), widget::row(2.0))).with_children(|head| {
            head.spawn(widget::icon_button(Art::Chevron, true, Shortcut::Control(Control::Pause)));
            head.spawn((
                Node { height: px(widget::TOUCH), padding: UiRect::horizontal(px(22)), ..widget::row(0.0) },
                children![widget::plate(), (widget::title(Phrase::default()), Readout::Title)],
            ));
        });
        page.spawn((Placed(|stage| Layout::new(stage).card), widget::column(0.0), Entrance::from(32.0, 0.0)))
            .with_children(|room| {
                let mut card = room.spawn(widget::panel(default()));
                card.insert(Layouts { wide: panel(18.0, 24.0), tall: panel(8.0, 12.0) }).with_children(
                    |card| {
                        let list = |gap| Node {
                            flex_shrink: 1.0,
                            min_height: px(0),
                            overflow: Overflow::scroll_y(),
                            ..widget::column(gap)
                        };
                        card.spawn((
                            widget::scrolling(ControlOrientation::Vertical, default()),
                            Layouts { wide: list(12.0), tall: list(4.0) },
                            children![
                                readout(Readout::Caption, Face::Caption, 13.0, Palette::Good),
                                readout(Readout::Heading, Face::Heading, 40.0, Palette::Text),
                                (Stars::default(), widget::row(8.0)),
                                readout(Readout::Words, Face::Body, 20.0, Palette::Text),
                                (Checklist::default(), widget::column(4.0)),
                                (Presses::default(), Name::new("Presses"), widget::wrapping_row(6.0, 6.0)),
                                readout(Readout::Remark, Face::Label, 16.0, Palette::Dim),
                            ],
                        ));
                        card.spawn(widget::wrapping_row(2.0, 6.0)).with_children(|buttons| {
                            for &choice in Choice::VARIANTS {
                                let (tone, label, shortcut) = choice.button();
                                buttons
                                    .spawn((widget::shortcut_button(tone, label, shortcut), choice))
                                    .entry::<Node>()
                                    .and_modify(|mut node| node.display = Display::None);
                            }
                        });
                    },
                );
            });
    });
}

fn show_card(
    current: CurrentExercise,
    stage: Res<Stage>,
    mut readouts: Query<(&Readout, &mut Localized, &mut Paint, &mut Lettering, &mut Node)>,
    checklist: Single<
        (Entity, &mut Checklist, &mut Node),
        (Without<Readout>, Without<Presses>, Without<Stars>),
    >,
    presses: Single<(Entity, &mut Presses, &mut Node), (Without<Readout>, Without<Stars>)>,
    stars: Single<(Entity, &mut Stars, &mut Node), Without<Readout>>,
    mut commands: Commands,
) {
    let Some(card) = current.card() else { return };
    show_readouts(&card, &stage, &mut readouts);

    let (entity, mut shown, mut node) = checklist.into_inner();
    set_shown(&mut node, !card.checklist.is_empty());
    if shown.set_if_neq(Checklist(card.checklist)) {
        commands
            .entity(entity)
            .despawn_related::<Children>()
            .with_children(|list| spawn_checklist(list, &shown.0));
    }
    let (entity, mut shown, mut node) = presses.into_inner();
    set_shown(&mut node, !card.presses.all.is_empty());
    if shown.set_if_neq(card.presses) {
        commands
            .entity(entity)
            .despawn_related::<Children>()
            .with_children(|row| spawn_presses(row, &shown.all, shown.made));
    }
    let (entity, mut shown, mut node) = stars.into_inner();
    set_shown(&mut node, card.stars.is_some());
    if shown.set_if_neq(Stars(card.stars)) {
        let earned = card.stars.unwrap_or(0);
        let row = (
            widget::stars(earned, MOST_STARS, 48.0),
            Entrance::from(0.0, -24.0),
            Name::new(format!("{earned} stars")),
        );
        commands.entity(entity).despawn_related::<Children>().with_child(row);
    }
}

fn show_readouts(
    card: &Card,
    stage: &Stage,
    readouts: &mut Query<(&Readout, &mut Localized, &mut Paint, &mut Lettering, &mut Node)>,
) {
    let width = Layout::new(stage).card.width() - 48.0;
    for (readout, mut text, mut paint, mut lettering, mut node) in readouts {
        let (phrase, size) = match readout {
            Readout::Title => (Some(&card.title), 28.0),
            Readout::Caption => (Some(&card.caption), 13.0),
            Readout::Heading => {
                paint.set_if_neq(Paint::solid(card.heading_colour));
                (Some(&card.heading), if stage.is_tall { 26.0 } else { 40.0 })
            }
            Readout::Words => (Some(&card.words), if stage.is_tall { 16.0 } else { 20.0 }),
            Readout::Remark => (card.remark.as_ref(), if stage.is_tall { 14.0 } else { 16.0 }),
        };
        let most_width = match readout {
            Readout::Title => width - 60.0,
            Readout::Caption | Readout::Heading => width,
            Readout::Words | Readout::Remark => f32::INFINITY,
        };
        let face = lettering.face;
        lettering.set_if_neq(Lettering::new(face, size).within(most_width));
        set_shown(&mut node, phrase.is_some());
        text.set_if_neq(Localized(phrase.cloned().unwrap_or_default()));
    }
}

fn spawn_checklist(list: &mut ChildSpawnerCommands, items: &[(Phrase, bool)]) {
    for (words, is_done) in items {
        let (art, colour) =
            if *is_done { (Art::Diamond, Palette::Good) } else { (Art::DiamondOutline, Palette::Accent) };
        list.spawn((
            widget::row(10.0),
            children![
                widget::icon(art, colour, 16.0),
                (
                    widget::filling(widget::column(0.0)),
                    children![widget::text(words.clone(), Face::Label, 17.0, colour)]
                ),
            ],
        ));
    }
}

/// A press that is repeated gets one chip. The chip of the press last made is lit.
fn spawn_presses(row: &mut ChildSpawnerCommands, presses: &[Press], made: usize) {
    let mut before = 0;
    for run in presses.chunk_by(|a, b| a == b) {
        let is_lit = (before + 1..=before + run.len()).contains(&made);
        before += run.len();
        let (control, mut words) = name_of(run[0]);
        if run.len() > 1 {
            words = say!("press-times", press = words, times = run.len());
        }
        let (background, colour) = if is_lit {
            (Paint::solid(Palette::Accent), Palette::Well)
        } else {
            (Paint::faint(Palette::Dim, 0.14), Palette::Text)
        };
        row.spawn((
            Node {
                height: px(36),
                padding: UiRect::horizontal(px(8)),
                ..widget::rounded(9.0, widget::row(7.0))
            },
            background,
            children![
                widget::key_cap(Some(Shortcut::Control(control)), colour),
                widget::text(words, Face::Strong, 15.0, colour)
            ],
        ));
    }
}

fn name_of(press: Press) -> (Control, Phrase) {
    match press.action {
        Action::Left if press.is_long => (Control::Left, say!("press-to-wall")),
        Action::Right if press.is_long => (Control::Right, say!("press-to-wall")),
        Action::Left => (Control::Left, say!("press-left")),
        Action::Right => (Control::Right, say!("press-right")),
        Action::Soft => (Control::SoftDrop, say!("press-down")),
        Action::Drop => (Control::HardDrop, say!("hint-drop")),
        Action::Cw => (Control::TurnClockwise, say!("press-clockwise")),
        Action::Ccw => (Control::TurnAnticlockwise, say!("press-anticlockwise")),
        Action::Flip => (Control::HalfTurn, say!("control-half_turn")),
        Action::Hold => (Control::Hold, say!("hint-hold")),
    }
}

fn show_choices(
    current: CurrentExercise,
    mut buttons: Query<(&Choice, &mut Node)>,
    mut shown_hints: Single<&mut KeyHints, With<Page>>,
    mut counts_presses: Single<&mut CountsPresses>,
) {
    if **current.state == ExerciseState::Preparing {
        return;
    }
    let offered = Choice::offered(**current.state, &current.session, Some(&current.attempt));
    for (choice, mut node) in &mut buttons {
        set_shown(&mut node, offered.contains(choice));
    }
    let mut hints = Vec::new();
    if **current.state == ExerciseState::Trying {
        hints.extend(KeyHint::steering());
        if current.attempt.trial.exercise.hold != Hold::Off {
            hints.push(KeyHint::controls(&[Control::Hold], say!("hint-hold")));
        }
        hints.push(KeyHint::controls(&[Control::Pause], say!("hint-back")));
    } else {
        hints.extend(offered.first().map(|choice| KeyHint::confirm(choice.button().1)));
        hints.push(KeyHint::back());
    }
    shown_hints.set_if_neq(KeyHints(hints));
    counts_presses.set_if_neq(CountsPresses(current.attempt.counts_presses()));
}
