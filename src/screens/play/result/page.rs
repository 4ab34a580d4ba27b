//! The result's page. The field has a moment to show the game's end before the page takes its place.

use std::time::Duration;

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui_widgets::{Activate, ControlOrientation},
};

use super::{
    outcome::{Comparison, Outcome},
    story::{moments, spawn_chart, spawn_moments},
};
use crate::{
    assets::{Art, Cue, CurrentTheme, Palette, Scenery, Sound},
    input::{MenuAction, MenuGuard, MenuInput},
    play::{Game, Restart, Splits, Story},
    screens::requests::OpenReplay,
    shell::{Activity, Frame, PlayState, Screen},
    storage::Control,
    text::say,
    ui::{widget::Tone, *},
};

const LINGERING: Duration = Duration::from_millis(700);
const COUNT_UP_MS: u16 = 500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Over), spawn_page.run_if(resource_exists::<Game>));
    app.add_systems(
        Update,
        (
            read_shortcuts.in_set(Frame::Choose),
            (reveal, count_up).chain().after(Frame::ChangeStates).before(Frame::Draw),
        )
            .run_if(in_state(PlayState::Over)),
    );
}

#[derive(Component)]
pub(crate) struct ResultPage {
    shown_at: Duration,
    pub is_shown: bool,
    is_record: bool,
}

/// The main figure, and how far it has counted up.
#[derive(Component)]
struct MainFigure(f32);

#[derive(Component, Clone, Copy, PartialEq)]
enum Choice {
    Retry,
    Review,
    Watch,
    Leave,
}

fn spawn_page(
    outcome: Outcome,
    story: Res<Story>,
    splits: Res<Splits>,
    guard: Res<MenuGuard>,
    time: Res<Time<Real>>,
    theme: CurrentTheme,
    mut commands: Commands,
) {
    let has_just_ended = guard.is_raised(time.elapsed());
    let comparison = outcome.comparison();
    let is_record = matches!(comparison, Some(Comparison::FirstRecord | Comparison::NewBest(..)));
    let shown_at = time.elapsed() + if has_just_ended { LINGERING } else { Duration::ZERO };
    let hints = vec![KeyHint::sideways(say!("hint-choose")), KeyHint::confirm(say!("hint-select"))];
    let mut page = commands.spawn((
        widget::page(PlayState::Over, Scenery::HOME),
        ResultPage { shown_at, is_shown: false, is_record: is_record && has_just_ended },
        // Space is the drop key, which a player may still be tapping.
        FocusGroup { ignores_space: true },
        KeyHints(hints),
        Visibility::Hidden,
    ));
    page.with_children(|page| {
        page.spawn((
            widget::edge_wash(360.0),
            Layouts {
                wide: Node { right: percent(66), bottom: percent(70), ..widget::beyond() },
                tall: widget::beyond(),
            },
        ));
        page.spawn((widget::edge_wash(130.0), Node { top: percent(52), ..widget::beyond() }));
        if is_record && theme.has_scenery() {
            let confetti = Layouts {
                wide: Node { left: px(720), ..widget::cover() },
                tall: Node { display: Display::None, ..default() },
            };
            page.spawn((confetti, Entrance::from(0.0, -80.0))).with_children(spawn_confetti);
        }
        page.spawn((
            Placed(|stage| stage.centred(Vec2::new(1170.0, 900.0))),
            widget::column(18.0),
            Entrance::from(0.0, 28.0),
        ))
        .with_children(|column| {
            let body = Node {
                justify_content: JustifyContent::SpaceBetween,
                ..widget::filling(widget::column(12.0))
            };
            let (large_figures, small_figures) = outcome.figures();
            column.spawn(widget::scrolling(ControlOrientation::Vertical, body)).with_children(|body| {
                body.spawn(widget::column(0.0)).with_children(|head| spawn_head(head, &outcome, comparison));
                body.spawn(widget::column(12.0)).with_children(|middle| {
                    spawn_story(middle, &story, &splits, &outcome);
                    middle.spawn(widget::wrapping_row(18.0, 0.0)).with_children(|line| {
                        for (name, value) in small_figures {
                            line.spawn((
                                widget::row(6.0),
                                children![
                                    widget::text(name, Face::Strong, 14.0, Palette::Dim),
                                    widget::text(value, Face::Figure, 15.0, Palette::Text)
                                ],
                            ));
                        }
                    });
                });
            });
            column
                .spawn(Node {
                    justify_content: JustifyContent::SpaceBetween,
                    ..widget::wrapping_row(20.0, 10.0)
                })
                .with_children(|foot| {
                    foot.spawn(widget::row(30.0)).with_children(|figures| {
                        for (name, value) in large_figures {
                            figures.spawn(widget::figure(name, value, 33.0));
                        }
                    });
                    foot.spawn((
                        FocusRow,
                        // A row that is exactly as wide as its buttons may wrap when its width is rounded.
                        Node {
                            max_width: percent(100),
                            flex_grow: 1.0,
                            justify_content: JustifyContent::End,
                            ..widget::wrapping_row(2.0, 6.0)
                        },
                    ))
                    .with_children(|row| spawn_buttons(row, &outcome));
                });
        });
    });
}

fn spawn_head(head: &mut ChildSpawnerCommands, outcome: &Outcome, comparison: Option<Comparison>) {
    let (verdict, colour) = outcome.verdict();
    head.spawn((
        Node { margin: UiRect::top(px(8)), ..widget::wrapping_row(16.0, 0.0) },
        children![
            widget::title(outcome.game.mode.name.clone()),
            widget::text(verdict, Face::Caption, 15.0, colour)
        ],
    ));
    let is_record = matches!(comparison, Some(Comparison::FirstRecord | Comparison::NewBest(..)));
    let colour = if is_record { Palette::Accent } else { Palette::Text };
    head.spawn((
        widget::text(outcome.main_figure(1.0), Face::Figure, 1.0, colour),
        MainFigure(1.0),
        Node { margin: UiRect::top(px(-12)), ..default() },
    ));
    head.spawn(Node { min_height: px(40), margin: UiRect::top(px(-8)), ..widget::wrapping_row(2.0, 4.0) })
        .with_children(|line| {
            let badge = |words| {
                (
                    Node { height: px(40), padding: UiRect::horizontal(px(18)), ..widget::row(8.0) },
                    children![
                        widget::slant(Art::Slant, Paint::solid(Palette::Accent)),
                        widget::icon(Art::Star, Palette::Well, 20.0),
                        widget::text(words, Face::Heading, 20.0, Palette::Well),
                    ],
                )
            };
            let on_plate = || {
                (
                    Node { height: px(40), padding: UiRect::horizontal(px(18)), ..widget::row(14.0) },
                    children![widget::plate()],
                )
            };
            match comparison {
                Some(Comparison::FirstRecord) => {
                    line.spawn(badge(say!("result-first-record")));
                }
                Some(Comparison::NewBest(lead, old_best)) => {
                    line.spawn(badge(say!("result-new-best")));
                    let old_best = say!("result-old-best", best = old_best);
                    line.spawn(on_plate())
                        .with_child(widget::text(lead, Face::Figure, 27.0, Palette::Good))
                        .with_child(widget::text(old_best, Face::Strong, 16.0, Palette::Text));
                }
                Some(Comparison::Remark(remark)) => {
                    line.spawn(on_plate()).with_child(widget::lettered(
                        remark,
                        Lettering::new(Face::Strong, 17.0).within(360.0),
                        Palette::Text,
                    ));
                }
                None => {}
            }
        });
}

fn spawn_story(middle: &mut ChildSpawnerCommands, story: &Story, splits: &[u32], outcome: &Outcome) {
    if story.landings.len() < 2 {
        return;
    }
    let moments = moments(story, outcome);
    let halves = Layouts {
        wide: Node { align_items: AlignItems::Stretch, ..widget::row(56.0) },
        tall: widget::column(4.0),
    };
    middle.spawn(halves).with_children(|halves| {
        let chart = Layouts {
            wide: Node { height: px(190), flex_grow: 1.25, ..widget::filling(widget::column(8.0)) },
            tall: Node { height: px(150), ..widget::column(8.0) },
        };
        halves.spawn(chart).with_children(|column| spawn_chart(column, story, splits, outcome, &moments));
        let list = Layouts { wide: widget::filling(widget::column(5.0)), tall: widget::column(3.0) };
        halves.spawn(list).with_children(|column| spawn_moments(column, &moments));
    });
}

fn spawn_buttons(row: &mut ChildSpawnerCommands, outcome: &Outcome) {
    let mut spawn = |choice, tone, label, shortcut| {
        row.spawn((widget::button(tone, label, shortcut), Focusable, choice))
            .insert_if(AutoFocus, || choice == Choice::Retry)
            .observe(choose)
            .entry::<Node>()
            .and_modify(move |mut node| {
                node.height = px(60);
                node.min_width = px(if tone == Tone::Gold { 190 } else { 0 });
            });
    };
    spawn(Choice::Retry, Tone::Gold, say!("result-retry"), Some(Shortcut::Control(Control::Restart)));
    if outcome.can_be_reviewed() {
        spawn(Choice::Review, Tone::Dark, say!("hint-review"), Some(Shortcut::Action(MenuAction::Review)));
    }
    if outcome.is_saved() {
        spawn(Choice::Watch, Tone::Dark, say!("hint-watch"), None);
    }
    spawn(Choice::Leave, Tone::Dark, say!("hint-menu"), Some(Shortcut::Action(MenuAction::Back)));
}

fn spawn_confetti(sky: &mut ChildSpawnerCommands) {
    let shapes: [&[&str]; 6] =
        [&[".T.", "TTT"], &[".SS", "SS."], &["IIII"], &["..L", "LLL"], &["ZZ.", ".ZZ"], &["OO", "OO"]];
    for index in 0..24u8 {
        // Steps that share no factor scatter them evenly, and the same way every time.
        let scatter = |step: f32| (0.5 + f32::from(index) * step).fract();
        let place = widget::pinned(Vec2::new(0.04 + 0.9 * scatter(0.755), 0.64 + 0.33 * scatter(0.57)), 0.0);
        let turn = UiTransform::from_rotation(Rot2::degrees(360.0 * scatter(0.27)));
        match shapes.get(usize::from(index)) {
            Some(rows) => sky.spawn(place).with_child((BlockPicture::of_rows(rows).sized(13.0), turn)),
            None => sky.spawn(place).with_child(widget::icon(
                Art::Spark,
                Palette::Text,
                8.0 + 16.0 * scatter(0.43),
            )),
        };
    }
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

fn count_up(
    outcome: Outcome,
    stage: Res<Stage>,
    figure: Single<(&mut MainFigure, &mut Localized, &mut Lettering)>,
    mut animator: Animator,
) {
    let (mut figure, mut text, mut lettering) = figure.into_inner();
    text.set_if_neq(Localized(outcome.main_figure(animator.advance(&mut figure.0, COUNT_UP_MS))));
    let wanted = if stage.is_tall {
        Lettering::new(Face::Figure, 84.0).within(380.0)
    } else {
        Lettering::new(Face::Figure, 156.0).within(640.0)
    };
    lettering.set_if_neq(wanted);
}

fn read_shortcuts(input: MenuInput, buttons: Query<(Entity, &Choice)>, mut commands: Commands) {
    let wanted =
        match input.chosen(&[MenuAction::Confirm, MenuAction::Back, MenuAction::Review, MenuAction::Restart])
        {
            Some(MenuAction::Back) => Choice::Leave,
            Some(MenuAction::Review) => Choice::Review,
            Some(MenuAction::Restart) => Choice::Retry,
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
        Ok(Choice::Watch) => {
            commands.write_message(OpenReplay::watch(replay, Screen::Play));
        }
        Ok(Choice::Leave) => commands.set_state(Screen::Menu),
        Err(_) => {}
    }
}
