//! The game's story: a chart of its pace, and a few moments that are marked on it.

use bevy::prelude::*;

use super::outcome::Outcome;
use crate::{
    assets::{Art, Palette},
    coach::{Advice, Habit},
    play::Story,
    text::{Phrase, say},
    ui::{
        figures::{dotted, seconds, time, time_on_axis},
        *,
    },
    view::{lines_name, paid_part_of, spin_name},
};

const SPEED_SAMPLES: u32 = 60;
/// Along the line that stands for the old best.
const DASHES: u8 = 72;
/// In lines. They go several at a time, which makes a saw of the lead.
const SMOOTHING_REACH: usize = 2;
const QUARTERS: [f32; 4] = [0.25, 0.5, 0.75, 1.0];

/// The chart reaches this much further than its values.
const HEADROOM: f32 = 1.04;
const MARK: f32 = 26.0;
/// The room that a mark takes, in shares of the chart.
const MARK_SHARES: Vec2 = Vec2::new(0.062, 0.22);
/// The share of the chart's width at each end where a mark would touch a label or the star.
const MARGIN: f32 = 0.05;

const MOST_MOMENTS: usize = 3;
/// Speed this close to a top-out is panic, and earns no praise.
const PANIC_MS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Its figure is the time that it would gain.
    Advice,
    /// Something that stood out.
    Highlight,
}

struct Moment {
    kind: Kind,
    ms: u32,
    title: Phrase,
    detail: Phrase,
    figure: Phrase,
    colour: Palette,
}

pub(super) fn spawn_story(
    halves: &mut ChildSpawnerCommands,
    story: &Story,
    splits: &[u32],
    outcome: &Outcome,
    advice: &[Advice],
) {
    let moments = moments(story, outcome, advice);
    let chart = Layouts {
        wide: Node { height: px(204), flex_grow: 1.08, ..widget::filling(widget::column(8.0)) },
        tall: Node { height: px(150), ..widget::column(8.0) },
    };
    halves.spawn(chart).with_children(|column| spawn_chart(column, story, splits, outcome, &moments));
    let list = Layouts { wide: widget::filling(widget::column(8.0)), tall: widget::column(3.0) };
    halves.spawn(list).with_children(|column| spawn_moments(column, &moments));
}

/// The coach's advice, and after it what went best.
fn moments(story: &Story, outcome: &Outcome, advice: &[Advice]) -> Vec<Moment> {
    let at = |ms| say!("story-at", time = time(ms, 0));
    let mut moments = Vec::new();
    for (advice, colour) in advice.iter().zip([Palette::Accent, Palette::Player, Palette::Warning]) {
        moments.push(Moment {
            kind: Kind::Advice,
            ms: advice.worst_at_ms,
            title: Phrase::one_of("advice", advice.habit),
            detail: what_happened(advice),
            figure: seconds(advice.gain_ms),
            colour,
        });
    }
    if let Some(best) = &story.best_clear {
        let clear = paid_part_of(&outcome.playfield.snapshot(), &best.clear);
        let title = match spin_name(clear.spin, best.kind) {
            _ if clear.perfect => say!("clear-perfect"),
            Some(spin) => say!("story-spin-clear", spin = spin, lines = lines_name(clear.lines)),
            None => lines_name(clear.lines),
        };
        let figure = say!("unit-more", amount = clear.points);
        let words = say!("story-best-clear");
        moments.push(Moment {
            kind: Kind::Highlight,
            ms: best.ms,
            title,
            detail: if advice.is_empty() { dotted(at(best.ms), words) } else { words.capitalized() },
            figure,
            colour: if advice.is_empty() { Palette::Pale(best.kind.into()) } else { Palette::Good },
        });
    }
    let last_landing = story.landings.last().copied().unwrap_or(0);
    let calm = story.landings.iter().filter(|&&ms| !outcome.topped_out() || ms + PANIC_MS < last_landing);
    let fastest = calm.map(|&ms| (ms, story.speed_at(ms))).max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((combo, ms)) =
        story.longest_combo.filter(|&(combo, _)| combo >= 3 && outcome.playfield.rules.clears.is_some())
    {
        let figure = say!("unit-times", factor = combo);
        moments.push(Moment {
            kind: Kind::Highlight,
            ms,
            title: say!("story-combo"),
            detail: at(ms),
            figure,
            colour: Palette::Good,
        });
    } else if let Some((ms, speed)) = fastest.filter(|&(_, speed)| speed > 0.0) {
        let figure = say!("records-speed", speed = format!("{speed:.2}"));
        moments.push(Moment {
            kind: Kind::Highlight,
            ms,
            title: say!("story-fastest"),
            detail: at(ms),
            figure,
            colour: Palette::Good,
        });
    }
    if let Some((from, wait)) = story.longest_pause().filter(|_| advice.is_empty()) {
        moments.push(Moment {
            kind: Kind::Highlight,
            ms: from + wait / 2,
            title: say!("story-pause"),
            detail: at(from),
            figure: seconds(wait),
            colour: Palette::Warning,
        });
    }
    moments.truncate(MOST_MOMENTS);
    moments
}

fn what_happened(advice: &Advice) -> Phrase {
    let time = time(advice.worst_at_ms, 0);
    match advice.habit {
        Habit::Pausing => say!("story-pauses", count = advice.count, time = time),
        Habit::Finesse => say!("story-presses", count = advice.count),
        Habit::WastedHolds => say!("story-holds", count = advice.count),
        _ => say!("story-slowing", time = time),
    }
}

fn spawn_moments(column: &mut ChildSpawnerCommands, moments: &[Moment]) {
    let (Some(first), Some(last)) = (moments.first(), moments.last()) else { return };
    let caption = match (first.kind, last.kind) {
        (Kind::Highlight, _) => say!("story-moments"),
        (Kind::Advice, Kind::Highlight) => say!("story-advice"),
        (Kind::Advice, Kind::Advice) => say!("story-only-advice"),
    };
    let mut heading = column.spawn(Node {
        justify_content: JustifyContent::SpaceBetween,
        margin: UiRect::bottom(px(9)),
        ..widget::wrapping_row(8.0, 0.0)
    });
    heading.with_child(widget::text(caption, Face::Caption, 13.0, Palette::Text));
    if first.kind == Kind::Advice {
        heading.with_child(widget::text(say!("story-gain"), Face::Caption, 12.0, Palette::Text));
    }
    for (index, moment) in moments.iter().enumerate() {
        // Under the heading for time to gain, another figure would mislead.
        let (detail, figure, size) = if moment.kind == first.kind {
            (moment.detail.clone(), moment.figure.clone(), 26.0)
        } else {
            (dotted(moment.detail.clone(), moment.figure.clone()), say!("story-keep"), 17.0)
        };
        if index > 0 {
            let divider = Node { height: px(1), margin: UiRect::left(px(52)), flex_shrink: 0.0, ..default() };
            column.spawn((divider, Paint::faint(Palette::Dim, 0.16)));
        }
        column.spawn((
            widget::row(14.0),
            children![
                widget::diamond(mark(moments, index), moment.colour, 38.0, default()),
                (
                    widget::filling(widget::column(2.0)),
                    children![
                        widget::lettered(
                            moment.title.clone(),
                            Lettering::new(Face::Figure, 21.0).within(270.0),
                            Palette::Text
                        ),
                        widget::text(detail, Face::Body, 15.0, Palette::Dim),
                    ],
                ),
                widget::text(figure, Face::Figure, size, moment.colour),
            ],
        ));
    }
}

/// After advice, what went well has a tick in place of its number.
fn mark(moments: &[Moment], index: usize) -> Phrase {
    if moments[index].kind == moments[0].kind { (index + 1).into() } else { Phrase::verbatim('✓') }
}

/// Values along a game, and how to label them.
struct Pace {
    caption: Phrase,
    is_against_best: bool,
    values: Vec<f32>,
    /// The time at which each value stood.
    times: Vec<u32>,
    label: fn(f32) -> Phrase,
    /// Labels along the bottom, each with its share of the width.
    ticks: Vec<(f32, Phrase)>,
}

/// Against the old best line by line, where both games have splits, and otherwise the player's speed.
fn pace(story: &Story, splits: &[u32], outcome: &Outcome) -> Pace {
    let length = outcome.playfield.clock.ms;
    let old_splits = outcome.old_best().map_or(&[][..], |(best, _)| &best.result.splits);
    if splits.len().min(old_splits.len()) < 2 {
        let times: Vec<u32> = (0..=SPEED_SAMPLES)
            .map(|sample| (u64::from(length) * u64::from(sample) / u64::from(SPEED_SAMPLES)) as u32)
            .collect();
        return Pace {
            caption: say!("story-speed"),
            is_against_best: false,
            values: times.iter().map(|&ms| story.speed_at(ms)).collect(),
            times,
            label: |speed| Phrase::verbatim(speed),
            ticks: QUARTERS.map(|share| (share, time_on_axis((length as f32 * share) as u32, length))).into(),
        };
    }
    let countdown = outcome.playfield.clock.tick.saturating_sub(length);
    let lead = |(&own, &old): (&u32, &u32)| (old as f32 - own as f32) / 1000.0;
    let leads: Vec<f32> = [0.0].into_iter().chain(splits.iter().zip(old_splits).map(lead)).collect();
    let values = smoothed(&leads, SMOOTHING_REACH);
    let lines = values.len() as u32 - 1;
    let mut ticks = vec![(1.0, figures::lines(lines))];
    for line in (lines.div_ceil(4)..lines * 4 / 5).step_by(lines.div_ceil(4) as usize) {
        ticks.push((line as f32 / lines as f32, line.into()));
    }
    Pace {
        caption: say!("story-lead"),
        is_against_best: true,
        times: [0]
            .into_iter()
            .chain(splits.iter().map(|tick| tick.saturating_sub(countdown)))
            .take(values.len())
            .collect(),
        ticks,
        values,
        label: |seconds| say!("unit-seconds", seconds = seconds.to_string()),
    }
}

fn spawn_chart(
    column: &mut ChildSpawnerCommands,
    story: &Story,
    splits: &[u32],
    outcome: &Outcome,
    moments: &[Moment],
) {
    let Pace { caption, is_against_best, values, times, label, ticks } = pace(story, splits, outcome);
    let low = values.iter().copied().fold(0.0, f32::min) * HEADROOM;
    let high = (values.iter().copied().fold(0.0, f32::max) * HEADROOM).max(low + 1.0);
    let share = |value: f32| f32::inverse_lerp(low, high, value);
    column.spawn(widget::text(caption, Face::Caption, 13.0, Palette::Text));
    let mut area = widget::chart_area();
    area.margin.bottom = px(28);
    area.margin.top = px(14);
    column.spawn(area).with_children(|area| {
        let step = round_step(low, high);
        for line in (low / step).ceil() as i32..=(high / step).floor() as i32 {
            let value = line as f32 * step;
            area.spawn(widget::chart_line(share(value), label(value)));
        }
        let plot = Plot {
            values: values.iter().copied().map(share).collect(),
            baseline: share(0.0),
            above: Palette::Good,
            below: Palette::Danger,
        };
        area.spawn((plot, widget::cover()));
        if is_against_best {
            for dash in 0..=DASHES {
                let place = Vec2::new(f32::from(dash) / f32::from(DASHES), share(0.0));
                area.spawn(widget::chart_dot(place, 2.0, Palette::Dim));
            }
            area.spawn((
                widget::text(say!("story-old-best"), Face::Strong, 13.0, Palette::Text),
                Node {
                    position_type: PositionType::Absolute,
                    right: px(10),
                    bottom: percent(100.0 * share(0.0) + 3.0),
                    ..default()
                },
            ));
        }
        for (share, label) in ticks {
            area.spawn(widget::chart_tick(share, label));
        }
        if let Some(&last) = values.last().filter(|&&lead| is_against_best && lead > 0.0) {
            area.spawn((
                widget::pinned(Vec2::new(1.0, share(last)), 24.0),
                children![
                    widget::glow(Paint::faint(Palette::Accent, 0.6), 16.0),
                    widget::icon(Art::Star, Palette::Accent, 24.0)
                ],
            ));
        }
        let last = (values.len() - 1) as f32;
        let mut places = Vec::new();
        for moment in moments {
            let along =
                (times.partition_point(|&ms| ms < moment.ms) as f32 / last).clamp(MARGIN, 1.0 - MARGIN);
            places.push(Vec2::new(along, share(values[(along * last).round() as usize])));
        }
        let on_line = places.clone();
        widget::part_marks(&mut places, MARK_SHARES);
        for (index, place) in places.into_iter().enumerate() {
            if place != on_line[index] {
                area.spawn(stem(on_line[index], place.y, moments[index].colour));
            }
            let node = widget::pinned(place, MARK);
            area.spawn(widget::diamond(mark(moments, index), moments[index].colour, MARK, node));
        }
    });
}

/// From a point on the line to the height of a mark that had to leave it.
fn stem(foot: Vec2, height: f32, colour: Palette) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * foot.x),
        bottom: percent(100.0 * foot.y.min(height)),
        width: px(2),
        height: percent(100.0 * (foot.y - height).abs()),
        margin: UiRect::left(px(-1)),
        ..default()
    };
    (node, Paint::solid(colour))
}

/// The largest round number that gives an axis at least two lines besides that of zero.
fn round_step(low: f32, high: f32) -> f32 {
    let mut steps =
        [5000.0, 2000.0, 1000.0, 500.0, 200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 2.0, 1.0].into_iter();
    steps.find(|step: &f32| (high / step).floor() + (-low / step).floor() >= 2.0).unwrap_or(0.5)
}
