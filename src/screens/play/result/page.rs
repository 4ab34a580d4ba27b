//! The result's page. The field has a moment to show the game's end before the page takes its place.

use std::time::Duration;

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui_widgets::{Activate, ControlOrientation},
};

use super::{
    advising::StoryNode,
    head::{
        HEAD_WIDTH, MainFigure, ONE_ROW_FOOT, SpareFigure, count_up, show_spare_figure, spawn_confetti,
        spawn_head, switch_more_figures,
    },
    outcome::{Comparison, Outcome},
    story::spawn_story,
};
use crate::{
    assets::{Cue, CurrentTheme, Scenery, Sound},
    input::{MenuAction, MenuGuard, MenuInput},
    play::{Game, Restart, Splits, Story},
    screens::requests::OpenReplay,
    shell::{Activity, Frame, PlayState, Screen},
    storage::{BindingSet, Button, Control, Settings},
    text::say,
    ui::{widget::Tone, *},
};

const LINGERING: Duration = Duration::from_millis(700);
const MOST_ROOM: Vec2 = Vec2::new(1170.0, 900.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Over), spawn_page.run_if(resource_exists::<Game>));
    app.add_systems(
        Update,
        (
            (read_shortcuts, switch_more_figures).in_set(Frame::Choose),
            (reveal, count_up).chain().after(Frame::ChangeStates).before(Frame::Draw),
            show_spare_figure.in_set(Frame::Draw),
        )
            .distributive_run_if(in_state(PlayState::Over)),
    );
}

#[derive(Component)]
pub(crate) struct ResultPage {
    shown_at: Duration,
    pub is_shown: bool,
    is_record: bool,
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Retry,
    Review,
    Leave,
}

fn spawn_page(
    outcome: Outcome,
    story: Res<Story>,
    splits: Res<Splits>,
    guard: Res<MenuGuard>,
    time: Res<Time<Real>>,
    theme: CurrentTheme,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let has_just_ended = guard.is_raised(time.elapsed());
    let comparison = outcome.comparison();
    let is_record = comparison.as_ref().is_some_and(Comparison::is_record);
    let shown_at = time.elapsed() + if has_just_ended { LINGERING } else { Duration::ZERO };
    let mut hints = vec![
        KeyHint::sideways(say!("hint-choose")),
        KeyHint::confirm(say!("hint-select")),
        KeyHint::actions(&[MenuAction::Switch], say!("result-figures")),
    ];
    if outcome.is_saved() && !restart_has_watchs_button(&settings) {
        hints.push(KeyHint::actions(&[MenuAction::Watch], say!("hint-watch")));
    }
    let mut page = commands.spawn((
        widget::page(PlayState::Over, Scenery::HOME),
        ResultPage { shown_at, is_shown: false, is_record: is_record && has_just_ended },
        // Space is the drop key, which a player may still be tapping.
        FocusGroup { ignores_space: true },
        KeyHints(hints),
        Visibility::Hidden,
    ));
    page.with_children(|page| {
        let under_head = Node { right: percent(56), bottom: percent(50), ..widget::beyond() };
        page.spawn((widget::light_edge_wash(360.0), Layouts::only_wide(under_head)));
        page.spawn(widget::heading_shade());
        page.spawn((widget::edge_wash(130.0), Placed(under_story)));
        if is_record && theme.has_scenery() {
            page.spawn((Placed(beside_head), Entrance::from(0.0, -80.0))).with_children(|sky| {
                sky.spawn(Layouts::only_wide(widget::cover())).with_children(spawn_confetti);
            });
        }
        page.spawn((
            Placed(|stage| stage.centred(MOST_ROOM)),
            widget::column(18.0),
            Entrance::from(0.0, 28.0),
        ))
        .with_children(|column| {
            let body = Node {
                justify_content: JustifyContent::SpaceBetween,
                padding: UiRect::right(px(10)),
                ..widget::filling(widget::column(12.0))
            };
            let (large_figures, _) = outcome.figures();
            column.spawn(widget::scrolling(ControlOrientation::Vertical, body)).with_children(|body| {
                body.spawn(widget::column(0.0)).with_children(|head| spawn_head(head, &outcome, comparison));
                if story.landings.len() > 1 {
                    let halves = Layouts {
                        wide: Node {
                            align_items: AlignItems::Stretch,
                            margin: UiRect::bottom(px(22)),
                            ..widget::row(64.0)
                        },
                        tall: widget::column(12.0),
                    };
                    body.spawn((StoryNode, halves))
                        .with_children(|halves| spawn_story(halves, &story, &splits, &outcome, &[]));
                }
            });
            column
                .spawn(Node {
                    justify_content: JustifyContent::SpaceBetween,
                    margin: UiRect { bottom: px(12), right: px(6), ..default() },
                    ..widget::wrapping_row(20.0, 10.0)
                })
                .with_children(|foot| {
                    foot.spawn(Layouts { wide: widget::row(46.0), tall: widget::row(26.0) }).with_children(
                        |figures| {
                            for (name, value) in large_figures {
                                figures.spawn(widget::figure(name, value, 40.0));
                            }
                            if let Some((name, value)) = outcome.spare_figure() {
                                figures.spawn((widget::figure(name, value, 40.0), SpareFigure));
                            }
                        },
                    );
                    foot.spawn((
                        FocusRow,
                        // A row that is exactly as wide as its buttons may wrap when its width is rounded.
                        Node {
                            max_width: percent(100),
                            flex_grow: 1.0,
                            justify_content: JustifyContent::End,
                            ..widget::wrapping_row(10.0, 6.0)
                        },
                    ))
                    .with_children(|row| spawn_buttons(row, &outcome));
                });
        });
    });
}

/// If so, the button restarts, and the game can be watched from the list of replays.
fn restart_has_watchs_button(settings: &Settings) -> bool {
    let restarts = |set, button| settings.bindings.buttons(set, Control::Restart).contains(&button);
    MenuAction::Watch.keys().iter().any(|&key| restarts(BindingSet::Keys, Button::Key(key)))
        || MenuAction::Watch.pad_button().is_some_and(|button| restarts(BindingSet::Pad, Button::Pad(button)))
}

fn beside_head(stage: &Stage) -> Rect {
    let room = stage.room();
    Rect { min: room.min.with_x(room.max.x.min(stage.centred(MOST_ROOM).min.x + HEAD_WIDTH)), ..room }
}

/// From where the chart and the advice begin, to beyond the window.
fn under_story(stage: &Stage) -> Rect {
    let share = match stage.is_tall {
        true => 0.21,
        false if stage.size.x < ONE_ROW_FOOT => 0.38,
        false => 0.52,
    };
    let room = stage.room();
    let beyond = room.inflate(500.0);
    Rect { min: beyond.min.with_y(room.height() * share), ..beyond }
}

fn spawn_buttons(row: &mut ChildSpawnerCommands, outcome: &Outcome) {
    let mut spawn = |choice, tone, label, shortcut| {
        let tall = Node { flex_grow: 1.0, ..widget::button_node(tone) };
        let wide = match tone {
            Tone::Gold => Node { height: px(66), max_width: px(208), ..tall.clone() },
            Tone::Dark => Node { height: px(60), ..widget::button_node(tone) },
        };
        row.spawn((widget::button(tone, label, Some(shortcut)), Layouts { wide, tall }, Focusable, choice))
            .insert_if(AutoFocus, || choice == Choice::Retry)
            .observe(choose);
    };
    spawn(Choice::Retry, Tone::Gold, say!("result-retry"), Shortcut::Control(Control::Restart));
    if outcome.can_be_reviewed() {
        spawn(Choice::Review, Tone::Dark, say!("hint-review"), Shortcut::Action(MenuAction::Review));
    }
    spawn(Choice::Leave, Tone::Dark, say!("hint-menu"), Shortcut::Action(MenuAction::Back));
}

fn reveal(
    time: Res<Time<Real>>,
    page: Single<(&mut ResultPage, &mut Visibility)>,
    mut entrances: Query<&mut Entrance>,
    mut figure: Single<&mut MainFigure>,
    mut cues: MessageWriter<Cue>,
    mut activity: ResMut<Activity>,
) {
    let (mut page, mut visibility) = page.into_inner();
    if page.is_shown {
        return;
    }
    activity.keep_awake();
    if time.elapsed() >= page.shown_at {
        page.is_shown = true;
        *visibility = Visibility::Inherited;
        figure.0 = 0.0;
        for mut entrance in &mut entrances {
            entrance.restart();
        }
        if page.is_record {
            cues.write(Sound::Record.into());
        }
    }
}

fn read_shortcuts(
    input: MenuInput,
    buttons: Query<(Entity, &Choice)>,
    outcome: Outcome,
    mut commands: Commands,
) {
    use MenuAction::{Back, Confirm, Restart, Review, Watch};
    let wanted = match input.chosen(&[Confirm, Back, Review, Restart, Watch]) {
        Some(Back) => Choice::Leave,
        Some(Review) => Choice::Review,
        Some(Restart) => Choice::Retry,
        Some(Watch) if outcome.is_saved() => {
            commands.write_message(OpenReplay::watch(outcome.recording.replay.clone(), Screen::Play));
            return;
        }
        _ => return,
    };
    if let Some((entity, _)) = buttons.iter().find(|&(_, &choice)| choice == wanted) {
        commands.trigger(Activate { entity });
    }
}

fn choose(activated: On<Activate>, choices: Query<&Choice>, outcome: Outcome, mut commands: Commands) {
    let replay = outcome.recording.replay.clone();
    match choices.get(activated.entity) {
        Ok(Choice::Retry) => commands.trigger(Restart),
        Ok(Choice::Review) => {
            commands.write_message(OpenReplay::review(replay, Screen::Play));
        }
        Ok(Choice::Leave) => commands.set_state(Screen::Menu),
        Err(_) => {}
    }
}
