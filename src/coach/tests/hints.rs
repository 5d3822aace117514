//! Which move a hint offers first.

use crate::coach::{Power, hints};
use crate::rules::Pairing;
use crate::test_positions::*;

#[test]
fn a_lessons_hint_is_the_move_that_it_teaches_in_every_deal() {
    use Power::*;
    for (level, power) in [
        (3, Blaster),
        (5, Bomb),
        (6, Prism),
        (7, Combination),
        (9, Combination),
        (10, PrismCombination),
    ] {
        for seed in 0..30 {
            let level = file(&format!("level = {level}\nseed = {seed}"));
            let game = level.game();
            assert_eq!(
                Power::of_move(&game, hints(&game, level.setup())[0]),
                Some(power),
                "\n{game}"
            );
        }
    }
}

#[test]
fn hints_lead_to_the_two_prisms_meeting() {
    let meets = |&seed: &u64| {
        let level = file(&format!("level = 12\nseed = {seed}"));
        let mut game = level.game();
        game.play(hints(&game, level.setup())[0]).unwrap();
        hints(&game, level.setup())
            .first()
            .is_some_and(|&it| game.pairing_of(it) == Some(Pairing::TwoPrisms))
    };
    assert!((0..30).filter(meets).count() >= 24);
}

#[test]
fn a_hint_serves_the_goals_before_the_points_and_offers_every_move_in_the_end() {
    let level = level("a8:R~ b8:R d8:R h4:~  a1:W b1:W d1:W c2:W", 9, "frost = true");
    let hints = hints(&level.game(), level.setup());
    assert_eq!((hints[0], hints.len()), (swap("c8-d8"), level.game().legal_moves().count()));
}

#[test]
fn outside_a_level_a_hint_does_not_play_for_the_score() {
    let zen = zen("a1:W b1:W d1:W  b6:R c6:R e6:R f6:R d5:R");
    assert_eq!(hints(&zen.game(), zen.setup()), Vec::from_iter(zen.game().legal_moves()));
}
