//! A player who has the keyboard, the tree and the announcements, and nothing else.

use accesskit::Role;
use bevy::prelude::KeyCode::{self, *};

use crate::app::tests::Running;

/// A move, as the key for the next one tells of it.
struct Offer {
    words: String,
    arrow: KeyCode,
    points: u32,
}

impl Running {
    /// Presses Tab until the reader says `name`, and then Enter.
    fn choose_by_ear(&mut self, name: &str) {
        for _ in 0..40 {
            if self.focused_node().name() == name {
                return self.tap(Enter);
            }
            self.tap(Tab);
        }
        panic!("`{name}` was never said");
    }

    /// "Swap c3 right: it clears 3 red gems for 30 points."
    fn next_offer(&mut self) -> Offer {
        let words = self.answer(&[KeyJ]);
        let parts = Vec::from_iter(words.split([' ', ':']));
        assert!(
            self.focused_node().name().ends_with(parts[1]),
            "the cursor is not on {}",
            parts[1]
        );
        let arrows =
            [("up", ArrowUp), ("down", ArrowDown), ("left", ArrowLeft), ("right", ArrowRight)];
        let arrow = arrows.into_iter().find(|it| it.0 == parts[2]).unwrap().1;
        // What makes or fires a special has no figure, and is worth more than what has.
        let points = parts.iter().rev().find_map(|it| it.parse().ok()).unwrap_or(u32::MAX);
        Offer { words, arrow, points }
    }

    /// Hears every move, goes round again to the best, and plays it. Returns what is then said.
    fn play_by_ear(&mut self) -> String {
        let mut offers = vec![self.next_offer()];
        loop {
            match self.next_offer() {
                again if again.words == offers[0].words => break,
                offer => offers.push(offer),
            }
        }
        let best = (0..offers.len()).max_by_key(|&place| offers[place].points).unwrap();
        (0..best).for_each(|_| _ = self.next_offer());
        self.answer(&[ShiftLeft, offers[best].arrow])
    }
}

#[test]
fn level_one_is_won_from_the_title_by_ear() {
    let mut game = Running::on_title().with_reader();
    game.choose_by_ear("Journey");
    game.said();
    game.choose_by_ear("Level 1");
    if game.focused_node().role() != Role::GridCell {
        game.choose_by_ear("Play");
    }
    let opening = game.said().join(" ");
    for part in ["Level 1, First Light.", "points to go.", "moves left.", "J finds a move"] {
        assert!(opening.contains(part), "{opening}");
    }
    let ending = loop {
        let summary = game.play_by_ear();
        if game.focused_node().role() != Role::GridCell {
            break summary;
        }
        assert!(summary.contains(" points. ") && summary.contains(" left."), "{summary}");
    };
    assert!(ending.contains("Level complete!") && ending.contains(" star"), "{ending}");
    assert_eq!(game.focused_node().name(), "Next level");
}
