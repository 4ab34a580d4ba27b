//! What is written on the two fields of a match.

use crate::{
    assets::Palette,
    input::Seat,
    playfield::{Ending, Snapshot},
    storage::Rival,
    text::{Phrase, say},
    view::Notes,
};

pub(crate) fn rival_name(rival: Rival) -> Phrase {
    match rival {
        Rival::Bot(level) => say!("match-bot", level = level),
        Rival::Person => say!("match-friend"),
    }
}

/// One side's name and banner. `other` is the side that it faces.
pub(crate) fn side_notes(seat: Seat, rival: Rival, side: &Snapshot, other: &Snapshot) -> Notes {
    let name = match (seat, rival) {
        (Seat::First, Rival::Bot(_)) => say!("match-you"),
        (Seat::First, Rival::Person) => say!("match-player-1"),
        (Seat::Second, Rival::Bot(_)) => rival_name(rival),
        (Seat::Second, Rival::Person) => say!("match-player-2"),
    };
    let colour = if seat == Seat::First { Palette::Player } else { Palette::Rival };
    let is_decided = side.stats.rounds_won.max(other.stats.rounds_won) >= side.rounds_to_win();
    // Against the bot, the round is told from the player's side alone.
    let banner = match (side.phase.ending(), seat, rival) {
        (None, ..) | (_, Seat::Second, Rival::Bot(_)) | (Some(Ending::ToppedOut), _, Rival::Person) => None,
        (Some(Ending::Completed), ..) if is_decided => Some((say!("match-won"), Palette::Good)),
        (Some(Ending::Completed), ..) => Some((say!("match-round-won"), Palette::Good)),
        (Some(Ending::ToppedOut), ..) if is_decided => Some((say!("match-lost"), Palette::Danger)),
        (Some(Ending::ToppedOut), ..) => Some((say!("match-round-lost"), Palette::Danger)),
    };
    Notes { name: Some((name, colour)), banner, ..Notes::default() }
}
