//! The engine-free rules.

mod chance;
mod classic;
mod mechanics;
mod properties;
mod scanner;
mod specials;
mod timeline;
