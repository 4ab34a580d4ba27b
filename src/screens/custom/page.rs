//! The custom game's page.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
    text::{EditableText, EditableTextFilter},
    ui_widgets::{Activate, ControlOrientation, observe},
};
use strum::VariantArray;

use super::{
    draft::{Draft, Row},
    saving::save,
};
use crate::{
    assets::{CurrentTheme, Palette, RuleFiles, Scenery, Words, rule_files_changed},
    input::{InputContext, InputContextAppExt},
    platform,
    play::StartGame,
    rules::{Mode, ModeFile, ModeValues},
    screens::common::{back_to, mode_words::plain_description},
    shell::{Frame, Notices, Screen},
    text::{Phrase, say},
    ui::{widget::Tone, *},
};

/// Room is kept for a number that tells a name from another mode's.
const LONGEST_NAME: usize = ModeValues::LONGEST_NAME - 4;

pub(super) fn plugin(app: &mut App) {
    app.set_input_context(Screen::Custom, InputContext::Typing);
    app.add_systems(OnEnter(Screen::Custom), spawn_page);
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Draft>).or_eager(rule_files_changed());
    app.add_systems(
        Update,
        (
            (back_to(Screen::Menu), read_name).in_set(Frame::Choose),
            (show_draft.run_if(is_stale), outline_name.run_if(resource_changed::<InputFocus>))
                .in_set(Frame::Draw),
        )
            .distributive_run_if(in_state(Screen::Custom)),
    );
}

#[derive(Component)]
struct Description;

#[derive(Component)]
struct NameField;

fn spawn_page(draft: Res<Draft>, mut commands: Commands) {
    let hints = KeyHints(vec![KeyHint::choose(), KeyHint::back()]);
    commands
        .spawn((widget::page(Screen::Custom, Scenery::STUDY), FocusGroup::default(), hints))
        .with_children(|page| {
            let place = Placed(|stage| stage.centred(Vec2::new(560.0, 760.0)));
            page.spawn((place, widget::column(8.0), Entrance::from(32.0, 0.0))).with_children(|column| {
                column.spawn(widget::header(say!("menu-custom")));
                column.spawn(widget::panel(widget::filling(widget::column(6.0)))).with_children(|panel| {
                    panel.spawn((widget::note(Phrase::default()), Description));
                    panel
                        .spawn(widget::scrolling(
                            ControlOrientation::Vertical,
                            widget::filling(widget::column(0.0)),
                        ))
                        .with_children(|list| {
                            for &row in Row::VARIANTS {
                                list.spawn((
                                    widget::stepper_row(row.name(), 140.0),
                                    row,
                                    KeyHints(vec![KeyHint::change()]),
                                ))
                                .observe(step);
                            }
                            list.spawn(name_row(&draft.name));
                        });
                });
                column.spawn((
                    FocusRow,
                    Node { justify_content: JustifyContent::End, ..widget::row(8.0) },
                    KeyHints(vec![KeyHint::confirm(say!("hint-select"))]),
                    children![
                        (
                            widget::button(Tone::Gold, say!("hint-play"), None),
                            Focusable,
                            AutoFocus,
                            observe(play)
                        ),
                        (widget::button(Tone::Dark, say!("custom-save"), None), Focusable, observe(save)),
                    ],
                ));
            });
        });
}

#[derive(Component)]
struct NameBox;

fn outline_name(
    focus: Res<InputFocus>,
    theme: CurrentTheme,
    name_box: Single<(Entity, &Children), With<NameBox>>,
    mut commands: Commands,
) {
    let (entity, children) = *name_box;
    let colour = if focus.get() == Some(children[0]) { theme.colour(Palette::Text) } else { Color::NONE };
    commands.entity(entity).insert(Outline::new(px(2), px(0), colour));
}

fn name_row(name: &str) -> impl Bundle {
    let typing = KeyHint { shortcuts: vec![Shortcut::Named(say!("key-letters"))], word: say!("hint-type") };
    (
        widget::row_node(),
        KeyHints(vec![typing]),
        children![
            widget::row_label(say!("custom-name")),
            (
                Node { width: px(230), ..widget::rounded(8.0, widget::row(0.0)) },
                Paint::solid(Palette::Line),
                NameBox,
                observe(ask_for_name),
                children![(
                    widget::text_field(name, LONGEST_NAME),
                    EditableTextFilter::new(|letter| !letter.is_control()),
                    NameField
                )],
            ),
        ],
    )
}

fn step(nudge: On<Nudge>, rows: Query<&Row>, rule_files: RuleFiles, mut draft: ResMut<Draft>) {
    if let Ok(&row) = rows.get(nudge.entity) {
        draft.step(row, nudge.step, &rule_files);
    }
}

fn ask_for_name(
    click: On<Pointer<Click>>,
    words: Words,
    mut field: Single<&mut EditableText, With<NameField>>,
) {
    if click.pointer_id.is_touch()
        && let Some(name) =
            platform::ask_for_text(&words.say(&say!("custom-name")), &field.value().to_string())
    {
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        field.editor_mut().set_text(&name);
    }
}

fn read_name(field: Single<&EditableText, With<NameField>>, mut draft: ResMut<Draft>) {
    let typed = field.value().to_string();
    if draft.name != typed {
        draft.name = typed;
    }
}

fn play(
    _: On<Activate>,
    draft: Res<Draft>,
    mut notices: ResMut<Notices>,
    mut starts: MessageWriter<StartGame>,
) {
    match ModeFile::new(Mode::Custom.id(), ModeValues { name: Mode::Custom.to_string(), ..draft.clone() }) {
        Ok(mode) => {
            starts.write(StartGame::unsaved(mode));
        }
        Err(bad) => notices.warn(say!("notice-cannot-start", cause = bad.to_string())),
    }
}

fn show_draft(
    draft: Res<Draft>,
    rule_files: RuleFiles,
    mut rows: Query<(&Row, &mut RowValue)>,
    mut text: Single<&mut Localized, With<Description>>,
) {
    let rules = draft.rules(&rule_files);
    text.set_if_neq(Localized(plain_description(&draft, &rules)));
    for (&row, mut value) in &mut rows {
        value.set_if_neq(RowValue(draft.value(row, &rules)));
    }
}
