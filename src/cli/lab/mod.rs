//! `minofall lab`: tunes the bot, and measures it, the coach and the window for the docs.

mod command;
mod frames;
mod grades;
mod ladder;
mod openers;
mod solo;
mod tune;

pub(super) use command::Command;
