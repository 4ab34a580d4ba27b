//! An opener as it is being built, and the search for an order in which a queue builds the rest.

use super::{Drawn, Exercise, Objective, Opener, layout::Built};
use crate::{
    bot::{Placement, Situation, solver::Problem},
    rules::{Clear, ShapeKind},
    tasks,
};

/// How many seeds are tried for one whose bags allow a whole opener.
const MOST_DEALS: u64 = 20_000;

#[derive(Clone)]
pub(crate) struct Opening {
    opener: Opener,
    /// How many bags have been built.
    pub(super) bag: usize,
    built: Built,
    /// In this bag.
    shapes_placed: usize,
}

impl Opening {
    pub(crate) fn both_ways(opener: &Opener) -> [Self; 2] {
        [opener.clone(), opener.mirrored()].map(|opener| Self {
            opener,
            bag: 0,
            built: Built::default(),
            shapes_placed: 0,
        })
    }

    pub(super) fn is_finished(&self) -> bool {
        self.bag == self.opener.bags.len()
    }

    pub(super) fn is_between_bags(&self) -> bool {
        self.bag > 0 && self.shapes_placed == 0
    }

    pub(super) fn shapes_left_in_bag(&self) -> usize {
        self.opener
            .bags
            .get(self.bag)
            .map_or(0, |layout| layout.shapes.len().saturating_sub(self.shapes_placed))
    }

    pub(super) fn is_at_perfect_clear(&self) -> bool {
        self.opener.bags.get(self.bag).is_some_and(|layout| layout.is_perfect)
    }

    /// There is none if the shape is no part of the opener. On the way to a perfect clear, any shape may be.
    pub(super) fn after(&self, placement: &Placement, clear: &Clear) -> Option<Self> {
        if self.is_at_perfect_clear() {
            Some(self.moved_on(self.built, clear.perfect))
        } else {
            self.after_drawn(placement, clear)
        }
    }

    /// There is none unless the shape is where the opener's picture has it.
    pub(crate) fn after_drawn(&self, placement: &Placement, clear: &Clear) -> Option<Self> {
        let layout = self.opener.bags.get(self.bag)?;
        let cells = placement.cells();
        let is_placed = |(_, drawn): &(usize, Drawn)| drawn.cells.iter().all(|cell| cells.contains(cell));
        let (index, _) = self.built.open_shapes(layout).into_iter().find(is_placed)?;
        let built = self.built.after(layout, index, clear);
        Some(self.moved_on(built, built.is_whole(layout)))
    }

    fn moved_on(&self, built: Built, ends_bag: bool) -> Self {
        if ends_bag {
            Self { bag: self.bag + 1, built: Built::default(), shapes_placed: 0, ..self.clone() }
        } else {
            Self { built, shapes_placed: self.shapes_placed + 1, ..self.clone() }
        }
    }

    /// How many more bags the queue can build of the opening that gets furthest, and their placements.
    pub(super) async fn furthest(openings: &[Self], now: &Situation) -> (usize, Vec<Placement>) {
        let mut furthest = (0, Vec::new());
        for opening in openings {
            let way = opening.go_on(now).await;
            if way.0 > furthest.0 {
                furthest = way;
            }
        }
        furthest
    }

    async fn go_on(&self, now: &Situation) -> (usize, Vec<Placement>) {
        let mut opening = self.clone();
        let mut now = now.clone();
        let mut all = Vec::new();
        while let Some(placements) = opening.finish_bag(&now).await {
            for placement in placements {
                let clear = now.play(&placement).unwrap_or_default();
                let Some(after) = opening.after(&placement, &clear) else { return (0, Vec::new()) };
                opening = after;
                all.push(placement);
            }
        }
        (opening.bag - self.bag, all)
    }

    async fn finish_bag(&self, now: &Situation) -> Option<Vec<Placement>> {
        let layout = self.opener.bags.get(self.bag)?;
        if !layout.is_perfect {
            return self.built.finish(layout, now, |_, _| {}, &mut Vec::new());
        }
        now.perfect_clear(&Problem::all_within(now.stack, self.shapes_left_in_bag())).await
    }
}

impl Opener {
    /// Whether a queue builds the first bag as it is drawn, and whether it builds its mirror image.
    pub(crate) fn is_allowed_by(&self, queue: &[ShapeKind]) -> [bool; 2] {
        let start = Situation::new(queue.into());
        let builds = |opener: &Self| {
            Built::default().finish(&opener.bags[0], &start, |_, _| {}, &mut Vec::new()).is_some()
        };
        [builds(self), builds(&self.mirrored())]
    }

    /// Whether the first bag of a seed can build it either way round.
    pub(crate) fn is_allowed_by_seed(&self, seed: u64) -> bool {
        self.is_allowed_by(&Exercise::bags(seed)).contains(&true)
    }

    /// From the bags of a seed. Its answer goes as far as they allow.
    pub(crate) async fn exercise(&self, seed: u64) -> Exercise {
        let objective = Objective::Build { opener: self.clone(), seed };
        let mut exercise = Exercise::new(Exercise::empty_board(), Exercise::bags(seed), objective);
        let (_, answer) = Opening::furthest(&Opening::both_ways(self), &exercise.situation()).await;
        exercise.answer = answer;
        exercise
    }

    /// The first seed from this one on whose bags allow all of it, or failing that its first bag.
    pub(crate) async fn deal(&self, first_seed: u64) -> Option<u64> {
        let openings = Opening::both_ways(self);
        let mut allows_a_start = None;
        for seed in (0..MOST_DEALS).map(|deal| first_seed.wrapping_add(deal)) {
            match Opening::furthest(&openings, &Situation::new(Exercise::bags(seed))).await {
                (bags, _) if bags == self.bags.len() => return Some(seed),
                (0, _) => {}
                _ => allows_a_start = Some(seed),
            }
            tasks::end_slice().await;
        }
        allows_a_start
    }
}
