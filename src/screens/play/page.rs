//! The page of a running game: its name, the pause button, a match's score, and the card beside the field.

use bevy::prelude::*;

use super::layout;
use crate::{
    assets::{Art, Palette, Scenery},
    coach::ShorterWay,
    input::MenuAction,
    play::{Finesse, FumenPages, Game, PerfectChance, RivalSide},
    playfield::{CurrentPlayfield, Stats},
    rules::{RuleSet, ToolKind},
    shell::{Frame, PlayState},
    storage::{BindingSet, Control, Rival},
    text::{Phrase, say},
    ui::{
        figures::{dotted, time},
        *,
    },
};

const LONGEST_COMMENT: usize = 240;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Running), spawn_page.run_if(resource_exists::<Game>));
    app.add_systems(
        Update,
        (show_card, show_score, show_clock, show_hints.run_if(resource_changed::<RuleSet>))
            .in_set(Frame::Draw)
            .run_if(in_state(PlayState::Running)),
    );
}

#[derive(Component)]
enum CardPart {
    Panel,
    Caption,
    Words,
    Paging,
}

#[derive(Component)]
struct MatchClock;

#[derive(Component)]
enum RoundsWon {
    Player,
    Rival,
}

fn spawn_page(
    game: Res<Game>,
    rules: Res<RuleSet>,
    finesse: Res<Finesse>,
    rival: Option<Res<RivalSide>>,
    mut commands: Commands,
) {
    let pinned = || Node { position_type: PositionType::Absolute, ..default() };
    let keys = (KeyHints(hints(&game, &rules)), CountsPresses(finesse.is_drilling));
    commands.spawn((widget::page(PlayState::Running, Scenery::HOME), keys)).with_children(|page| {
        let name = game_name(&game, &finesse);
        // In a match the name is under the clock, and in a tall window the field gives it.
        if rival.is_none() {
            page.spawn((
                Layouts::only_wide(Node { top: px(16), left: px(20), ..pinned() }),
                widget::lettered(
                    name.clone(),
                    Lettering::new(Face::Caption, 14.0).within(300.0),
                    Palette::Dim,
                ),
            ));
        }
        let pause = Node { right: px(18), top: px(if rival.is_some() { 10 } else { 28 }), ..pinned() };
        page.spawn((pause, ForFingers))
            .with_child(widget::round_button(Art::Pause, Shortcut::Control(Control::Pause)));
        if rival.is_some() {
            let score = |colour| widget::text(Phrase::default(), Face::Figure, 50.0, colour);
            let wide = Node {
                position_type: PositionType::Absolute,
                width: percent(100),
                justify_content: JustifyContent::Center,
                ..widget::row(15.0)
            };
            let clock = widget::text(Phrase::default(), Face::Figure, 28.0, Palette::Text);
            let rounds = game.mode.rounds_to_win(&game.setup().rules);
            let terms = dotted(name, say!("match-length", rounds = rounds));
            let terms =
                widget::lettered(terms, Lettering::new(Face::Caption, 12.0).within(210.0), Palette::Dim);
            page.spawn((
                Layouts {
                    wide: Node { bottom: px(12), flex_direction: FlexDirection::Column, ..wide.clone() },
                    tall: Node { top: px(4), ..wide.clone() },
                },
                Pickable::IGNORE,
                children![(clock, MatchClock), terms],
            ));
            page.spawn((
                Layouts::only_wide(Node { top: px(11), ..wide }),
                Pickable::IGNORE,
                children![
                    (score(Palette::Player), RoundsWon::Player),
                    widget::text(Phrase::verbatim('–'), Face::Figure, 36.0, Palette::Dim),
                    (score(Palette::Rival), RoundsWon::Rival),
                ],
            ));
        }
        if game.has_tools() {
            page.spawn((Placed(layout::card), widget::column(0.0), children![card()]));
        }
    });
}

fn card() -> impl Bundle {
    let paging = |is_back, action| {
        (widget::icon_button(Art::Chevron, is_back, Shortcut::Action(action)), CardPart::Paging)
    };
    let node = Node {
        max_height: percent(100),
        overflow: Overflow::clip(),
        padding: UiRect::axes(px(14), px(8)),
        ..widget::rounded(12.0, widget::wrapping_row(2.0, 4.0))
    };
    (
        node,
        Paint::faint(Palette::Panel, PANEL_OPACITY),
        CardPart::Panel,
        children![
            (
                Node { flex_basis: px(230), ..widget::filling(widget::column(2.0)) },
                children![
                    (widget::caption(Phrase::default()), CardPart::Caption),
                    (widget::text(Phrase::default(), Face::Body, 15.0, Palette::Text), CardPart::Words),
                ],
            ),
            (
                widget::row(2.0),
                children![paging(true, MenuAction::PreviousPage), paging(false, MenuAction::NextPage)]
            ),
        ],
    )
}

pub(super) fn game_name(game: &Game, finesse: &Finesse) -> Phrase {
    let mode = game.mode.title();
    if finesse.is_drilling {
        dotted(mode, say!("pause-drill"))
    } else if game.rule_file == game.mode.rules {
        mode
    } else {
        dotted(mode, game.rule_file.clone())
    }
}

/// A rule file that is saved during play may take a control away.
fn show_hints(game: Res<Game>, rules: Res<RuleSet>, mut shown: Single<&mut KeyHints, With<Page>>) {
    shown.set_if_neq(KeyHints(hints(&game, &rules)));
}

fn hints(game: &Game, rules: &RuleSet) -> Vec<KeyHint> {
    use Control::{HardDrop, Hint, Hold, Left, Pause, Redo, Restart, Right, SoftDrop, TurnClockwise, Undo};
    let pause =
        KeyHint::controls(&[Pause], if game.has_tools() { say!("hint-tools") } else { say!("hint-pause") });
    if game.request.rival == Some(Rival::Person) {
        let hand = |set, word| {
            let controls = [Left, Right, SoftDrop, TurnClockwise, HardDrop, Hold];
            KeyHint { shortcuts: controls.map(|control| Shortcut::InSet(set, control)).into(), word }
        };
        return vec![
            hand(BindingSet::LeftHand, say!("match-player-1")),
            hand(BindingSet::RightHand, say!("match-player-2")),
            pause,
        ];
    }
    let mut hints = KeyHint::steering();
    if !rules.moves.hard_drop {
        hints.retain(|hint| hint.shortcuts != [Shortcut::Control(HardDrop)]);
    }
    if rules.deal.hold {
        hints.push(KeyHint::controls(&[Hold], say!("hint-hold")));
    }
    if game.allows(ToolKind::Undo) {
        hints.extend([
            KeyHint::controls(&[Undo], say!("hint-undo")),
            KeyHint::controls(&[Redo], say!("hint-redo")),
        ]);
    }
    if game.allows(ToolKind::Hint) {
        hints.push(KeyHint::controls(&[Hint], say!("hint-hint")));
    }
    if game.allows(ToolKind::Edit) {
        hints.push(KeyHint { shortcuts: vec![Shortcut::Named(say!("key-mouse"))], word: say!("hint-paint") });
    }
    if !game.mode.is_match() {
        hints.push(KeyHint::controls(&[Restart], say!("hint-restart")));
    }
    hints.push(pause);
    hints
}

fn show_score(stats: Res<Stats>, rival: If<Res<RivalSide>>, mut texts: Query<(&RoundsWon, &mut Localized)>) {
    for (side, mut text) in &mut texts {
        let rounds = match side {
            RoundsWon::Player => stats.rounds_won,
            RoundsWon::Rival => rival.stats().rounds_won,
        };
        text.set_if_neq(Localized(rounds.into()));
    }
}

fn show_clock(playfield: CurrentPlayfield, mut text: Single<&mut Localized, With<MatchClock>>) {
    text.set_if_neq(Localized(time(playfield.clock.ms, 0)));
}

fn show_card(
    finesse: Res<Finesse>,
    chance: Res<PerfectChance>,
    pages: Option<Res<FumenPages>>,
    mut parts: Query<(&CardPart, &mut Node, Option<&mut Localized>)>,
) {
    let has_pages = pages.as_ref().is_some_and(|pages| pages.count() > 1);
    let (caption, words) = match (finesse.shorter_way(), &chance.prospect, &pages) {
        (Some(way), ..) => (Some(say!("drill-too-many")), Some(way_in_words(way))),
        (None, Some(prospect), _) => (Some(say!("pause-chance")), Some(prospect.in_words())),
        (None, None, Some(pages)) => (
            has_pages.then(|| say!("drill-page", page = pages.index + 1, pages = pages.count())),
            Some(&pages.current().comment)
                .filter(|comment| !comment.is_empty())
                .map(|comment| Phrase::verbatim(comment).cut_to(LONGEST_COMMENT)),
        ),
        (None, None, None) => (None, None),
    };
    for (part, mut node, text) in &mut parts {
        let (is_shown, phrase) = match part {
            CardPart::Panel => (caption.is_some() || words.is_some(), None),
            CardPart::Caption => (caption.is_some(), caption.clone()),
            CardPart::Words => (words.is_some(), words.clone()),
            CardPart::Paging => (has_pages, None),
        };
        set_shown(&mut node, is_shown);
        if let Some(mut text) = text {
            text.set_if_neq(Localized(phrase.unwrap_or_default()));
        }
    }
}

/// The right presses for the shape that was taken back.
fn way_in_words(way: &ShorterWay) -> Phrase {
    let presses =
        way.strokes.iter().map(|stroke| Phrase::one_of("stroke", stroke)).chain([say!("hint-drop")]);
    say!("drill-takes-only", presses = presses.reduce(dotted).unwrap_or_default())
}
