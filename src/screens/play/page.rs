//! Draws what lies over the fields: the heading, the bar of keys, and any menu.

use bevy::prelude::*;

use super::{pause::PauseMenu, queue::QueueDraft, result::ResultCard};
use crate::{
    assets::Palette,
    coach::Lesson,
    input::MenuAction,
    play::{Finesse, FumenPages, Game},
    playfield::ShapeLanded,
    rules::ToolKind,
    shell::{Frame, PlayState, SceneCut, Screen},
    storage::{BindingSet, Control, Rival},
    ui::*,
};

const LONGEST_COMMENT: usize = 240;

pub(super) fn plugin(app: &mut App) {
    let lesson_may_differ = on_message::<ShapeLanded>.and_then(|finesse: Res<Finesse>| finesse.is_drilling);
    let is_stale = state_changed::<PlayState>.or_eager(on_message::<SceneCut>).or_eager(lesson_may_differ);
    app.add_systems(
        Update,
        (Redraw::request_now.run_if(is_stale), draw.run_if(redrawing(Screen::Play)))
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Game>)),
    );
}

fn draw(
    game: Res<Game>,
    finesse: Res<Finesse>,
    pages: Option<Res<FumenPages>>,
    pause: PauseMenu,
    draft: Option<Res<QueueDraft>>,
    result: ResultCard,
    bar: KeyBar,
    mut focus: ResMut<MenuFocus>,
    mut page: Page,
) {
    let stage = *page.style.stage;
    let mut widgets = vec![heading(name(&game, &finesse))];
    match (game.status(), draft) {
        (PlayState::Running, _) => {
            focus.set_rows(0);
            widgets.push(bar.widget(play_hints(&game, &stage)));
            if let Some(pages) = pages {
                widgets.push(page_card(&pages, &bar, &stage));
            }
            if let Some(lesson) = finesse.lesson() {
                widgets.push(lesson_card(lesson, stage.room()));
            }
        }
        (PlayState::Paused, Some(draft)) => {
            widgets.push(bar.widget(menu_hints("Back")));
            widgets.push(draft.widget(pause.room(&stage), &mut focus));
        }
        (PlayState::Paused, None) => {
            widgets.push(bar.widget(menu_hints("Resume")));
            widgets.push(pause.widget(&stage, &mut focus));
        }
        (PlayState::Over, _) => {
            let mut hints = menu_hints("Menu");
            if result.can_be_reviewed() {
                hints.push(KeyHint::Actions(&[MenuAction::Review], "Review"));
            }
            widgets.push(bar.widget(hints));
            widgets.push(result.widget(stage.room(), &mut focus));
        }
    }
    page.show(Layer::Page, widgets);
}

fn name(game: &Game, finesse: &Finesse) -> String {
    if finesse.is_drilling {
        format!("{} · finesse drill", game.mode.name)
    } else if game.rule_file == game.mode.rules {
        game.mode.name.clone()
    } else {
        format!("{} · {}", game.mode.name, game.rule_file)
    }
}

fn menu_hints(way_back: &'static str) -> Vec<KeyHint> {
    vec![
        KeyHint::CHOOSE,
        KeyHint::Actions(&[MenuAction::Confirm], "Select"),
        KeyHint::Actions(&[MenuAction::Back], way_back),
    ]
}

fn play_hints(game: &Game, stage: &Stage) -> Vec<KeyHint> {
    use Control::{HardDrop, Hint, Hold, Left, Pause, Redo, Restart, Right, SoftDrop, TurnClockwise, Undo};
    if game.request.rival == Some(Rival::Person) {
        const HAND: &[Control] = &[Left, Right, SoftDrop, TurnClockwise, HardDrop, Hold];
        return vec![
            KeyHint::Hand(BindingSet::LeftHand, HAND, "Player 1"),
            KeyHint::Hand(BindingSet::RightHand, HAND, "Player 2"),
            KeyHint::Controls(&[Pause], "Pause"),
        ];
    }
    let mut hints = KeyHint::steering();
    if !game.setup().rules.moves.hard_drop {
        hints.retain(|hint| !matches!(hint, KeyHint::Controls([HardDrop], _)));
    }
    if game.setup().rules.deal.hold {
        hints.push(KeyHint::Controls(&[Hold], "Hold"));
    }
    // A narrow bar has room for only the last of them beside the tools.
    if game.has_tools() && !stage.is_tall && stage.size.x < 1260.0 {
        hints.drain(..3);
    }
    if game.allows(ToolKind::Undo) {
        hints.extend([KeyHint::Controls(&[Undo], "Undo"), KeyHint::Controls(&[Redo], "Redo")]);
    }
    if game.allows(ToolKind::Hint) {
        hints.push(KeyHint::Controls(&[Hint], "Hint"));
    }
    if game.allows(ToolKind::Edit) {
        hints.push(KeyHint::Other("Mouse", "Paint"));
    }
    hints.push(KeyHint::Controls(&[Restart], "Restart"));
    hints.push(KeyHint::Controls(&[Pause], if game.has_tools() { "Tools" } else { "Pause" }));
    hints
}

/// The number and the comment of a fumen's page, clear of the field.
fn page_card(pages: &FumenPages, bar: &KeyBar, stage: &Stage) -> Widget {
    let mut parts = Vec::new();
    if pages.count() > 1 {
        parts.push(caption(&format!("Page {} of {}", pages.index + 1, pages.count())));
        parts.extend(bar.item(KeyHint::Actions(&[MenuAction::PreviousPage, MenuAction::NextPage], "")));
    }
    let comment: String = pages.current().comment.chars().take(LONGEST_COMMENT).collect();
    parts.push(Widget::text(comment, 15.0, Weight::Regular, Palette::Text));
    if stage.is_tall {
        Widget::row(12.0, parts).wrapping(4.0).at(Rect::new(28.0, 46.0, stage.size.x - 28.0, 130.0))
    } else {
        Widget::column(8.0, parts).at(Rect::new(28.0, 56.0, stage.size.x / 2.0 - 310.0, stage.room().max.y))
    }
}

/// In the finesse drill, the right presses for the shape that was taken back.
fn lesson_card(lesson: &Lesson, room: Rect) -> Widget {
    let presses = lesson.strokes.iter().map(ToString::to_string).chain(["Drop".into()]);
    let card = panel(6.0, [caption("Too many presses"), note("The outline takes only:")])
        .with(presses.map(|press| Widget::text(press, 17.0, Weight::Medium, Palette::Caution)))
        .padding(16.0, 12.0);
    Widget::column(0.0, [card]).at(Rect::from_center_size(room.center() - Vec2::Y * 80.0, Vec2::splat(220.0)))
}
