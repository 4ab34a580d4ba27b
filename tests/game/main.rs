//! Every test of the game as a whole. It is one binary, because each binary links the engine again.

mod classic;
mod command_line;
mod keyboard;
mod menus;
mod modern;
mod modes;
mod pads;
mod properties;
mod reloading;
mod scenarios;
mod settings;
mod sprites;
mod support;
mod tictactoe;
mod window;
