//! The engine-free rules.

mod chance;
mod classic;
mod foresight;
mod mechanics;
mod obstacles;
mod properties;
mod puzzle;
mod scanner;
mod specials;
mod timeline;
