//! The window fits its monitor.

use bevy::prelude::*;

use crate::app::platform::size::fit;

#[test]
fn a_window_shrinks_and_moves_only_as_far_as_it_must() {
    let (laptop, on_the_left) = (IRect::new(0, 0, 1366, 768), IRect::new(-1920, 0, 0, 1080));
    for (window, monitor, scale_factor, expected) in [
        ([0, 0, 1200, 900], laptop, 1.25, [0, 0, 1200, 658]),
        ([300, 200, 2860, 1640], laptop, 1.0, [0, 0, 1350, 680]),
        ([900, 500, 1500, 1000], laptop, 1.0, [750, 180, 1350, 680]),
        ([-1500, 100, -540, 820], on_the_left, 1.0, [-1500, 100, -540, 820]),
        ([0, 0, 960, 720], IRect::new(0, 0, 0, 0), 1.0, [0, 0, 360, 360]),
    ] {
        let area = |[left, top, right, bottom]: [i32; 4]| IRect::new(left, top, right, bottom);
        assert_eq!(fit(area(window), monitor, scale_factor), area(expected));
    }
}
