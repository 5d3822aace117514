//! The engine-free rules.

mod chance;
mod classic;
mod mechanics;
mod properties;
mod specials;
mod timeline;
