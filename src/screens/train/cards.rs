//! The cards beside the map: puzzles, the player's own mistakes, and openers.

use bevy::{prelude::*, text::LineHeight, ui_widgets::Activate};
use jiff::{SignedDuration, Timestamp};

use super::{
    openers::first_bag,
    puzzles::shares,
    state::{Starts, TrainPage},
};
use crate::{
    assets::{Palette, Scenery},
    exercise::Opener,
    rules::ShapeKind,
    screens::common::progress::rating_change,
    text::{Phrase, say},
    training::{Drill, OPENER_LEARNT, Progress},
    ui::*,
};

const A_WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
const PICTURE_ROWS: u8 = 12;
const RATINGS_CHARTED: usize = 30;
const GRADIENT_BANDS: u8 = 18;
/// The scenery shows through a little.
const CARD_OPACITY: f32 = 0.93;

/// By its place, from the top.
#[derive(Component)]
pub(super) struct Card(pub usize);

struct Summary {
    name: Phrase,
    figure: Phrase,
    /// The number among the figure's words, which is larger than they are. A figure with no words is gilded.
    number: Option<Phrase>,
    colour: Palette,
    words: Phrase,
    picture: BlockPicture,
    chart: Vec<u32>,
}

pub(super) fn spawn_cards(column: &mut ChildSpawnerCommands, progress: &Progress, openers: &[&Opener]) {
    let open = |page: TrainPage| move |_: On<Activate>, mut commands: Commands| commands.set_state(page);
    spawn_card(column, Card(0), puzzles(progress)).observe(open(TrainPage::Puzzles));
    spawn_card(column, Card(1), mistakes(progress)).insert(Starts(Drill::Mistakes));
    spawn_card(column, Card(2), learnt_openers(progress, openers)).observe(open(TrainPage::Openers));
}

fn picture(rows: &[&str]) -> BlockPicture {
    let mut picture = BlockPicture::of_rows(rows);
    picture.cells.y = PICTURE_ROWS.into();
    picture
}

fn puzzles(progress: &Progress) -> Summary {
    let rating = progress.rating();
    let week_ago = progress.rating_at(Timestamp::now() - A_WEEK);
    let empty = "..........";
    Summary {
        name: say!("train-puzzles"),
        figure: rating.into(),
        number: None,
        colour: Palette::Accent,
        words: if progress.ratings.is_empty() {
            say!("train-puzzles-new")
        } else {
            say!("train-this-week", change = rating_change(week_ago, rating))
        },
        picture: picture(&[
            "....T.....",
            "...TTT....",
            empty,
            empty,
            empty,
            empty,
            empty,
            "OOS.....ZJ",
            "OOSS...ZZJ",
            "IIII...ZJJ",
            "####.#####",
        ]),
        chart: progress.all_ratings().rchunks(RATINGS_CHARTED).next().unwrap_or_default().into(),
    }
}

fn mistakes(progress: &Progress) -> Summary {
    let due = progress.mistakes_due();
    let next = due.first().and_then(|(_, mistake)| mistake.exercise());
    Summary {
        name: say!("train-mistakes"),
        figure: say!("train-due", due = due.len()),
        number: Some(due.len().into()),
        colour: Palette::Rival,
        words: match progress.mistakes_kept() {
            0 => say!("train-mistakes-none"),
            kept if due.is_empty() => say!("train-mistakes-later", kept = kept),
            _ => say!("train-mistakes-due"),
        },
        picture: next.map_or_else(
            || picture(&["...LLL....", "J..L.....I", "J.....SS.I", "JJOO.SSZZI", "TTOO.####I", "####.#####"]),
            |exercise| {
                let board = BlockPicture::of_board(&exercise.board, PICTURE_ROWS);
                exercise.queue.first().map_or(board.clone(), |&kind| board.under(kind))
            },
        ),
        chart: Vec::new(),
    }
}

fn learnt_openers(progress: &Progress, openers: &[&Opener]) -> Summary {
    let is_learnt = |opener: &Opener| progress.opener_level(&opener.id) == OPENER_LEARNT;
    let next = openers.iter().find(|opener| !is_learnt(opener));
    let learnt = openers.iter().filter(|opener| is_learnt(opener)).count();
    Summary {
        name: say!("chapter-openers"),
        figure: say!("train-learnt", learnt = learnt, all = openers.len()),
        number: Some(learnt.into()),
        colour: Palette::Player,
        words: next.map_or(say!("train-openers-all"), |opener| {
            say!("train-openers-next", name = Phrase::name(&opener.name))
        }),
        picture: next
            .or(openers.first())
            .map(|opener| first_bag(opener, PICTURE_ROWS).under(ShapeKind::T))
            .unwrap_or_default(),
        chart: Vec::new(),
    }
}

fn spawn_card<'a>(column: &'a mut ChildSpawnerCommands, card: Card, summary: Summary) -> EntityCommands<'a> {
    let hints = KeyHints(vec![KeyHint::choose(), KeyHint::confirm(say!("hint-open"))]);
    let mut card = column.spawn((
        widget::bare_row(Node { padding: UiRect::all(px(3)), ..widget::column(0.0) }),
        card,
        hints,
    ));
    let padded = Node { padding: UiRect::axes(px(18), px(16)), ..widget::rounded(14.0, widget::column(8.0)) };
    let name = Lettering::new(Face::Heading, 19.0).within(250.0);
    card.with_child((widget::thick_rim(17.0, 3.0, Paint::faint(Palette::Text, 0.0)), FocusMark::Ring));
    card.with_children(|card| {
        card.spawn((padded, Paint::faint(Palette::Shade(Scenery::DIG), CARD_OPACITY)))
            .with_child(widget::rim(14.0, Paint::faint(summary.colour, 0.4)))
            .with_child(widget::lettered(summary.name.clone(), name, Palette::Text))
            .with_children(|panel| {
                let mut row = panel.spawn(Node { align_items: AlignItems::Stretch, ..widget::row(14.0) });
                row.with_children(|row| spawn_figure(row, &summary));
                row.with_child(framed(summary.picture));
            });
    });
    card
}

/// With the words and any chart under it.
fn spawn_figure(row: &mut ChildSpawnerCommands, summary: &Summary) {
    let lettered = |size, width| {
        widget::lettered(
            summary.figure.clone(),
            Lettering::new(Face::Figure, size).within(width),
            summary.colour,
        )
    };
    row.spawn(widget::filling(widget::column(2.0))).with_children(|column| {
        if let Some(number) = &summary.number {
            column.spawn((lettered(27.0, 100.0), Stress::number(number.clone(), summary.colour)));
        } else {
            column.spawn(Node { align_self: AlignSelf::Start, ..default() }).with_children(|figure| {
                let text = figure.spawn(lettered(47.0, 140.0)).id();
                gild(figure, text, GRADIENT_BANDS);
            });
        }
        if summary.chart.len() > 1 {
            column.spawn(widget::text(summary.words.clone(), Face::Label, 14.0, Palette::Good));
            let heights = shares(&summary.chart).1;
            let latest = Vec2::new(1.0, heights[heights.len() - 1]);
            column.spawn((
                Plot::new(heights, Palette::Good),
                Node {
                    margin: UiRect { top: px(10), right: px(4), ..default() },
                    ..widget::filling(default())
                },
                children![widget::chart_dot(latest, 8.0, Palette::Text)],
            ));
        } else {
            column.spawn((
                widget::text(summary.words.clone(), Face::Body, 14.0, Palette::Dim),
                LineHeight::RelativeToFont(1.4),
            ));
        }
    });
}

fn framed(picture: BlockPicture) -> impl Bundle {
    let frame = Node {
        padding: UiRect::all(px(4)),
        flex_shrink: 0.0,
        align_self: AlignSelf::Start,
        ..widget::rounded(6.0, default())
    };
    (
        frame,
        Paint::solid(Palette::Well),
        children![picture.sized(10.0), widget::rim(6.0, Paint::faint(Palette::Dim, 0.3))],
    )
}
