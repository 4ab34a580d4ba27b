//! What is written on the two fields of a match.

use crate::{
    assets::Palette,
    input::Seat,
    playfield::{Ending, Snapshot},
    storage::Rival,
    view::Notes,
};

/// One side's name and banner. `other` is the side that it faces.
pub(crate) fn side_notes(seat: Seat, rival: Rival, side: &Snapshot, other: &Snapshot) -> Notes {
    let name = match (seat, rival) {
        (Seat::First, Rival::Bot(_)) => "You".into(),
        (Seat::First, Rival::Person) => "Player 1".into(),
        (Seat::Second, Rival::Bot(level)) => format!("Bot {level}"),
        (Seat::Second, Rival::Person) => "Player 2".into(),
    };
    let colour = if seat == Seat::First { Palette::Accent } else { Palette::Warning };
    let is_decided = side.stats.rounds_won.max(other.stats.rounds_won) >= side.rounds_to_win();
    // Against the bot, the round is told from the player's side alone.
    let banner = match (side.phase.ending(), seat, rival) {
        (None, ..) | (_, Seat::Second, Rival::Bot(_)) | (Some(Ending::ToppedOut), _, Rival::Person) => None,
        (Some(Ending::Completed), ..) => {
            Some((if is_decided { "Match won" } else { "Round won" }, Palette::Good))
        }
        (Some(Ending::ToppedOut), ..) => {
            Some((if is_decided { "Match lost" } else { "Round lost" }, Palette::Danger))
        }
    };
    Notes { name: Some((name, colour)), banner, ..Notes::default() }
}
