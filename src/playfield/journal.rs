//! Copies each tick's messages into one ordered list, for the view, the recorder and `simulate`.

use bevy::prelude::*;

use super::{Clock, Input, messages::*};

/// What has happened since the journal was last emptied, in order.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut)]
pub struct Journal(pub Vec<Entry>);

impl Journal {
    /// The entries from this tick on.
    pub(crate) fn since(&self, tick: u32) -> &[Entry] {
        &self[self.partition_point(|entry| entry.tick < tick)..]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub tick: u32,
    pub what: Happening,
}

/// Declares the journal's messages, in the order in which a tick sends them.
macro_rules! journalled {
    ($($reader:ident: $message:ident,)*) => {
        /// An input that was taken, or a message that was sent.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Happening {
            Input(Input),
            $($message($message),)*
        }

        impl Happening {
            /// The message's name. An input has none.
            pub fn name(&self) -> Option<&'static str> {
                match self {
                    Self::Input(_) => None,
                    $(Self::$message(_) => Some(stringify!($message)),)*
                }
            }
        }

        pub(super) fn plugin(app: &mut App) {
            app$(.add_message::<$message>())*;
        }

        pub(super) fn write_journal(
            mut inputs: MessageReader<InputTaken>,
            $(mut $reader: MessageReader<$message>,)*
            clock: Res<Clock>,
            mut journal: ResMut<Journal>,
        ) {
            let tick = clock.tick;
            for taken in inputs.read() {
                journal.push(Entry { tick, what: Happening::Input(taken.0.clone()) });
            }
            $(for message in $reader.read() {
                journal.push(Entry { tick, what: Happening::$message(message.clone()) });
            })*
        }
    };
}

journalled! {
    held: ShapeHeld,
    moved: ShapeMoved,
    dropped: ShapeDropped,
    landed: ShapeLanded,
    removed: LinesRemoved,
    scored: ClearScored,
    level_ups: LevelUp,
    sent: AttackSent,
    risen: GarbageRose,
    began: GameBegan,
    spawned: ShapeSpawned,
    ended: GameEnded,
}
