//! A comment of the form `#Q=[hold](current)next`, which gives a page its shapes.

use std::collections::VecDeque;

use crate::rules::ShapeKind;

pub(super) struct Quiz {
    pub hold: Option<ShapeKind>,
    pub queue: VecDeque<ShapeKind>,
    /// What follows the shapes: words, or after a `;` the next quiz.
    pub rest: String,
}

impl Quiz {
    /// A comment that is not of the form is only a comment.
    pub(super) fn parse(comment: &str) -> Option<Self> {
        let (hold, rest) =
            comment.trim_start().strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
        let (current, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        let mut queue = VecDeque::from(shapes(current.trim())?);

        // The letters straight after the bracket are shapes. After a space, only a word of capitals is.
        let first_run = rest.find(|letter| ShapeKind::from_letter(letter).is_err()).unwrap_or(rest.len());
        queue.extend(shapes(&rest[..first_run])?);
        let mut rest = rest[first_run..].trim_start();
        loop {
            let word = rest.split([' ', ';']).next().unwrap_or_default();
            match shapes(word) {
                Some(more) if !more.is_empty() && word == word.to_ascii_uppercase() => queue.extend(more),
                _ => break,
            }
            rest = rest[word.len()..].trim_start();
        }
        Some(Self {
            hold: shapes(hold.trim())?.pop(),
            queue,
            rest: rest.trim_start_matches(';').trim().into(),
        })
    }

    /// The quiz for the page after one that placed `kind`.
    pub(super) fn after_placing(mut self, kind: ShapeKind) -> Self {
        if self.queue.front() == Some(&kind) {
            self.queue.pop_front();
        } else if self.hold == Some(kind) {
            self.hold = self.queue.pop_front();
        } else if self.hold.is_none() && self.queue.get(1) == Some(&kind) {
            self.hold = self.queue.pop_front();
            self.queue.pop_front();
        }
        if self.queue.is_empty()
            && let Some(held) = self.hold.take()
        {
            self.queue.push_back(held);
        }
        if self.queue.is_empty() { Self::parse(&self.rest).unwrap_or(self) } else { self }
    }

    /// Its words for the reader.
    pub(super) fn words(&self) -> &str {
        if self.rest.starts_with("#Q=") { "" } else { &self.rest }
    }
}

fn shapes(letters: &str) -> Option<Vec<ShapeKind>> {
    letters.chars().map(|letter| ShapeKind::from_letter(letter).ok()).collect()
}
