//! Tests of the rules, the files, the bots and the window's systems. None needs a display.

mod bots;
mod files;
mod fuzz;
mod levels;
mod positions;
mod records;
mod rules;
mod scanner;
mod store;
#[cfg(feature = "gui")]
mod window;
