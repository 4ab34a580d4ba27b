//! The settings screen's page: the tabs, the list of the open one, and a line of help.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollIntoView},
};

use super::{
    binding_rows::binding_row,
    layout::Layout,
    rebinding::Rebinding,
    tabs::{Row, SettingsPage, SettingsState, TABS, Tab},
    value_rows::spawn_value_row,
};
use crate::{
    assets::{Palette, RuleFiles, Scenery},
    input::MenuAction,
    play::Game,
    shell::Screen,
    storage::Control,
    text::{Phrase, say},
    ui::{widget::Tone, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), spawn_page);
}

#[derive(Component)]
pub(super) struct ListPanel;

/// It holds the tab whose rows it has.
#[derive(Component, Default)]
pub(super) struct List(Option<Tab>);

#[derive(Component)]
pub(super) enum Help {
    Row,
    FixedHandling,
}

fn spawn_page(open: Res<SettingsPage>, mut commands: Commands) {
    let is_welcome = open.tab == Tab::Welcome;
    commands
        .spawn((widget::page(Screen::Settings, Scenery::HOME), FocusGroup::default(), KeyHints::default()))
        .with_children(|page| {
            page.spawn((Placed(|stage| Layout::new(stage).head), widget::column(6.0))).with_children(
                |head| {
                    head.spawn(widget::header(if is_welcome {
                        open.tab.name()
                    } else {
                        say!("menu-settings")
                    }));
                    if is_welcome {
                        let words = say!("help-welcome");
                        let node = Node {
                            height: px(48),
                            max_width: percent(100),
                            align_self: AlignSelf::Start,
                            padding: UiRect::horizontal(px(22)),
                            ..widget::row(0.0)
                        };
                        head.spawn((node, children![widget::plate(), widget::note(words)]));
                        return;
                    }
                    let hints = KeyHints(vec![KeyHint::confirm(say!("hint-open"))]);
                    head.spawn((
                        FocusRow,
                        hints,
                        widget::scrolling(ControlOrientation::Horizontal, widget::row(0.0)),
                    ))
                    .with_children(|tabs| {
                        for tab in TABS {
                            tabs.spawn((widget::tab(tab.name()), Focusable, tab));
                        }
                    });
                },
            );
            let help = |help| (widget::text(Phrase::default(), Face::Body, 14.0, Palette::Dim), help);
            page.spawn((
                ListPanel,
                widget::panel(widget::column(5.0)),
                Entrance::from(24.0, 0.0),
                children![
                    (
                        List::default(),
                        widget::scrolling(ControlOrientation::Vertical, widget::filling(widget::column(0.0)))
                    ),
                    (Node { height: px(1), flex_shrink: 0.0, ..default() }, Paint::solid(Palette::Line)),
                    (
                        Node {
                            min_height: px(36),
                            padding: UiRect::horizontal(px(18)),
                            ..widget::column(2.0)
                        },
                        children![help(Help::Row), help(Help::FixedHandling)],
                    ),
                ],
            ));
        });
}

pub(super) fn fill_list(
    open: Res<SettingsPage>,
    tabs: Query<(Entity, &Tab)>,
    list: Single<(Entity, &mut List, &mut ScrollPosition)>,
    panel: Single<(Entity, &mut Entrance), With<ListPanel>>,
    mut commands: Commands,
) {
    let (list_entity, mut list, mut scroll) = list.into_inner();
    if list.0 == Some(open.tab) {
        return;
    }
    list.0 = Some(open.tab);
    scroll.y = 0.0;
    for (entity, &tab) in &tabs {
        widget::set_checked(&mut commands, entity, tab == open.tab);
        if tab == open.tab {
            commands.trigger(ScrollIntoView { entity });
        }
    }
    let (panel_entity, mut entrance) = panel.into_inner();
    entrance.restart();
    commands.entity(panel_entity).insert(if open.tab.has_live_field() {
        Placed(|stage| Layout::new(stage).list)
    } else {
        Placed(|stage| Layout::new(stage).whole_list)
    });
    commands.entity(list_entity).despawn_related::<Children>().with_children(|list| {
        let confirm = |word| KeyHints(vec![KeyHint::confirm(word)]);
        for (index, row) in open.tab.rows().into_iter().enumerate() {
            let mut entity = match row {
                Row::Preset => list.spawn(widget::stepper_row(say!("setting-preset"), 120.0)),
                Row::Look(part) => list.spawn(widget::stepper_row(Phrase::one_of("look", part), 130.0)),
                Row::Value(setting) => spawn_value_row(list, setting),
                Row::Binding(set, control) => list.spawn(binding_row(set, control)),
                Row::Language => list.spawn(widget::stepper_row(say!("setting-language"), 130.0)),
                Row::ExportData => list
                    .spawn((widget::menu_row(say!("setting-export"), 18.0), confirm(say!("records-export")))),
                Row::ImportData => list
                    .spawn((widget::menu_row(say!("setting-import"), 18.0), confirm(say!("records-import")))),
                Row::TryOut => {
                    list.spawn((widget::menu_row(say!("setting-try"), 18.0), confirm(say!("hint-try"))))
                }
                Row::Reset => {
                    list.spawn((widget::menu_row(say!("setting-reset"), 18.0), confirm(say!("hint-reset"))))
                }
                Row::FirstLesson => {
                    list.spawn((widget::menu_row(say!("setting-learn"), 18.0), confirm(say!("train-start"))))
                }
                Row::Done => list.spawn((
                    widget::button(Tone::Gold, say!("setting-done"), None),
                    Focusable,
                    confirm(say!("setting-done")),
                )),
            };
            entity.insert(row).insert_if_new(KeyHints(vec![KeyHint::change()])).insert_if(AutoFocus, || {
                if open.tab == Tab::Welcome { row == Row::Done } else { index == 0 }
            });
        }
    });
}

pub(super) fn show_help(
    open: Res<SettingsPage>,
    focus: Res<InputFocus>,
    rows: Query<&Row>,
    rule_files: RuleFiles,
    game: Option<Res<Game>>,
    mut texts: Query<(&Help, &mut Localized, &mut Paint, &mut Node)>,
) {
    let focused = focus.get().and_then(|entity| rows.get(entity).ok());
    let waiting_game = game.as_deref().filter(|_| open.back_to == Screen::Play);
    for (help, mut text, mut paint, mut node) in &mut texts {
        let said = match help {
            Help::Row => focused.map(|&row| (help_for(row), Palette::Dim)),
            Help::FixedHandling if open.tab == Tab::Handling => {
                fixed_handling_note(waiting_game, &rule_files)
            }
            Help::FixedHandling => None,
        };
        set_shown(&mut node, said.is_some());
        let (phrase, colour) = said.unwrap_or((Phrase::default(), Palette::Dim));
        text.set_if_neq(Localized(phrase));
        paint.set_if_neq(Paint::solid(colour));
    }
}

fn help_for(row: Row) -> Phrase {
    match row {
        Row::Preset => say!("help-preset"),
        Row::Value(setting) => setting.help(),
        Row::Look(part) => Phrase::one_of("help", part),
        Row::Binding(..) => say!("help-binding"),
        Row::Language => say!("help-language"),
        Row::ExportData => say!("help-export"),
        Row::ImportData => say!("help-import"),
        Row::TryOut => say!("help-try"),
        Row::Reset => say!("help-reset"),
        Row::FirstLesson => say!("help-learn"),
        Row::Done => say!("help-done"),
    }
}

/// Says which rules have a handling of their own, if any have.
fn fixed_handling_note(waiting_game: Option<&Game>, rule_files: &RuleFiles) -> Option<(Phrase, Palette)> {
    if let Some(game) = waiting_game.filter(|game| game.setup().rules.frames.is_some()) {
        let note = say!("help-fixed-now", rules = game.rule_file.clone());
        return Some((note, Palette::Caution));
    }
    let fixed: Vec<_> =
        rule_files.all().filter(|(_, rules)| rules.frames.is_some()).map(|(name, _)| name).collect();
    let note = say!("help-fixed", rules = fixed.join(", "));
    (!fixed.is_empty()).then_some((note, Palette::Dim))
}

pub(super) fn show_hints(
    open: Res<SettingsPage>,
    state: Res<State<SettingsState>>,
    rebinding: Option<Res<Rebinding>>,
    mut hints: Single<&mut KeyHints, With<Page>>,
) {
    hints.set_if_neq(KeyHints(match rebinding {
        Some(rebinding) if rebinding.is_cancelled_by_escape() => {
            vec![KeyHint { shortcuts: vec![Shortcut::Named(say!("key-escape"))], word: say!("hint-cancel") }]
        }
        Some(_) => Vec::new(),
        None if *state == SettingsState::TryingOut => {
            let mut hints = KeyHint::steering();
            hints.push(KeyHint::controls(&[Control::Restart], say!("hint-restart")));
            hints.push(KeyHint::controls(&[Control::Pause], say!("hint-to-settings")));
            hints
        }
        None if open.tab == Tab::Welcome => {
            vec![KeyHint::choose(), KeyHint::actions(&[MenuAction::Back], say!("hint-skip"))]
        }
        None => vec![
            KeyHint::choose(),
            KeyHint::actions(&[MenuAction::Switch], say!("hint-next-page")),
            KeyHint::back(),
        ],
    }));
}
