//! Every test of the game as a whole. It is one binary, because each binary links the engine again.

mod bot;
mod classic;
mod coach;
mod command_line;
mod endurance;
mod example;
mod history;
mod keyboard;
mod menus;
mod modern;
mod modes;
mod pads;
mod practice;
mod properties;
mod reloading;
mod replays;
mod scenarios;
mod settings;
mod spelling;
mod sprites;
mod support;
mod tictactoe;
mod versus;
mod window;
