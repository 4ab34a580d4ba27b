//! The pause menu, which also holds Practice's tools.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    play::chosen_while,
    practice::{self, QueueDraft, clipboard},
    review::Reviewing,
    settings::SettingsPage,
};
use crate::{
    controls::Nav,
    play::{Game, Resume, Status, Tool},
    playfield::{Position, Terms},
    shell::{Frame, Screen},
    widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = chosen_while(Status::Paused).and_then(not(resource_exists::<QueueDraft>));
    app.add_systems(Update, choose.after(Frame::Choose).before(Frame::Advance).run_if(is_open));
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Resume,
    Gravity,
    Drill,
    Queue,
    Clear,
    Copy,
    Paste,
    Restart,
    Settings,
    Review,
    Leave,
}

#[derive(SystemParam)]
pub(super) struct PauseMenu<'w> {
    game: Res<'w, Game>,
    terms: Res<'w, Terms>,
    draft: Option<Res<'w, QueueDraft>>,
    /// The review that this game plays on from.
    review: Option<Res<'w, Reviewing>>,
}

impl PauseMenu<'_> {
    fn entries(&self) -> Vec<Entry> {
        use Entry::*;
        let tools: &[_] =
            if self.game.is_practice() { &[Gravity, Drill, Queue, Clear, Copy, Paste] } else { &[] };
        let review = self.review.as_ref().map(|_| Review);
        [&[Resume], tools, &[Restart, Settings], review.as_slice(), &[Leave]].concat()
    }

    /// What going back does.
    pub(super) fn way_back(&self) -> &'static str {
        if self.draft.is_some() { "Back" } else { "Resume" }
    }

    pub(super) fn widget(&self, stage: &Stage, menu: &mut Menu) -> Widget {
        // Practice's tools stand beside the board that they change, where there is room.
        let aside = if self.game.is_practice() && !stage.is_tall { 604.0 } else { 0.0 };
        let room = Rect { max: stage.room().max - Vec2::X * aside, ..stage.room() };
        if let Some(draft) = &self.draft {
            return draft.widget(room, menu);
        }
        let entries = self.entries();
        menu.set_rows(entries.len());
        let rows = entries.iter().enumerate().map(|(row, entry)| {
            let (name, switch) = match entry {
                Entry::Resume => ("Resume", None),
                Entry::Gravity => ("Gravity", Some(self.terms.gravity)),
                Entry::Drill => ("Finesse drill", Some(self.game.drills_finesse)),
                Entry::Queue => ("Set the queue", None),
                Entry::Clear => ("Clear the board", None),
                Entry::Copy => ("Copy as fumen", None),
                Entry::Paste => ("Paste a fumen", None),
                Entry::Restart => ("Restart", None),
                Entry::Settings => ("Settings", None),
                Entry::Review => ("Back to the review", None),
                Entry::Leave => ("Main menu", None),
            };
            menu_row(
                row,
                menu.focus,
                name,
                18.0,
                switch.map(|on| stepper(row, if on { "On" } else { "Off" }, row == menu.focus)),
            )
        });
        dialog(
            room,
            if self.game.is_practice() { 300.0 } else { 270.0 },
            [title("Paused"), Widget::column(2.0, rows)],
        )
    }
}

fn choose(
    pause: PauseMenu,
    choice: Res<Choice>,
    mut menu: ResMut<Menu>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
) {
    let entry = match (choice.in_list(), pause.entries().get(menu.focus)) {
        (Some(Nav::Back), _) => Entry::Resume,
        (Some(Nav::Confirm), Some(&entry))
        | (Some(Nav::Left | Nav::Right), Some(&entry @ (Entry::Gravity | Entry::Drill))) => entry,
        _ => return,
    };
    match entry {
        Entry::Resume => {
            commands.write_message(Resume);
        }
        Entry::Gravity => {
            commands.write_message(Tool::Gravity(!pause.terms.gravity));
        }
        Entry::Drill => {
            commands.queue(|world: &mut World| world.resource_mut::<Game>().drills_finesse ^= true)
        }
        Entry::Queue => {
            commands.init_resource::<QueueDraft>();
            menu.focus = 0;
        }
        Entry::Clear => commands.queue(|world: &mut World| {
            world.write_message(Tool::Edit(Box::new(Position {
                board: Vec::new(),
                ..practice::position(world)
            })));
        }),
        Entry::Copy => commands.queue(clipboard::copy),
        Entry::Paste => commands.queue(clipboard::paste),
        Entry::Restart => {
            commands.write_message(pause.game.request.clone());
        }
        Entry::Settings => {
            commands.insert_resource(SettingsPage::opened_from(Screen::Play));
            screen.set(Screen::Settings);
        }
        Entry::Review => screen.set(Screen::Review),
        Entry::Leave => screen.set(Screen::Menu),
    }
}
