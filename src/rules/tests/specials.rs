//! Making, firing and combining specials.

use crate::test_positions::*;

#[test]
fn a_special_appears_where_the_moved_gem_landed() {
    for (changes, name, special) in [
        ("b4:R c4:R e4:R d3:R", "d3-d4", "R|"),
        ("b4:R d4:R e4:R c3:R", "c3-c4", "R|"),
        ("d2:R d3:R d5:R c4:R", "c4-d4", "R-"),
        ("d2:R d3:R e4:R f4:R c4:R", "c4-d4", "R*"),
        ("b4:R c4:R e4:R f4:R d3:R", "d3-d4", "@"),
        ("b4:R c4:R e4:R f4:R d3:R d5:R d6:R", "d3-d4", "@"),
    ] {
        for swap in [swap(name), swap(name).reversed()] {
            let (game, clearing) = first_step(&zen(changes), &swap.to_string());
            let landed = &name[3..];
            assert_eq!(listed(clearing.made), cells(landed), "{changes}");
            assert_eq!(token(&game, landed), special);
        }
    }
}

#[test]
fn a_cascade_makes_its_special_in_the_middle_of_the_run() {
    let (mut game, _) = first_step(&zen("b8:R c8:R a7:R  b7..c7:W d8..e8:W"), "a7-a8");
    let clearing = next_clear(&mut game);
    assert_eq!(listed(clearing.matched), cells("b8..e8"));
    assert_eq!(token(&game, "d8"), "W|");
}

#[test]
fn each_special_clears_its_area() {
    for (special, area) in [("R-", "a4..h4"), ("R|", "b4..d4 c1..c8"), ("R*", "b3..d5")] {
        let (_, clearing) = first_step(&zen(&format!("b4:R c4:{special} e4:R")), "e4-d4");
        assert_eq!(listed(clearing.damage.cleared), cells(area));
    }
}

#[test]
fn specials_that_hit_each_other_fire_once_each_and_play_goes_on() {
    let mut game = zen("b4:R c4:R- e4:R  h4:W- g4:W|  g8:W-").game();
    game.choose(swap("e4-d4")).unwrap();
    game.step();
    game.step();
    let mut origins = Vec::new();
    let clearing = game.clear(|blast| origins.push(blast.origin));
    origins.sort();
    assert_eq!(origins, Vec::from_iter(cells("c4 g4 h4 g8")));
    assert_eq!(listed(clearing.damage.cleared), cells("a4..h4 g1..g8 a8..h8"));
    game.settle();
    assert!(game.legal_moves().next().is_some());
}

#[test]
fn a_run_formed_after_a_blast_clears_with_no_input() {
    let (mut game, _) = first_step(&zen("b4:R c4:R- e4:R  h2:W h3:W h5:W"), "e4-d4");
    let clearing = next_clear(&mut game);
    assert_eq!((game.chain(), listed(clearing.matched)), (2, cells("h3..h5")));
}

#[test]
fn a_new_special_is_not_hit_in_the_step_that_makes_it() {
    let (game, _) = first_step(&zen("b4:R- c4:R e4:R d3:R"), "d3-d4");
    assert_eq!(game.grid().rows()[3], "_ _ _ R| _ _ _ _");
}

#[test]
fn combinations_clear_what_the_table_says() {
    for (pair, area) in [
        ("c4:R- d4:W-", "a4..h4 d1..d8"),
        ("c4:R| d4:W*", "a3..h5 c1..e8"),
        ("c4:R* d4:W*", "b2..f6"),
        ("c4:@ d4:R  a1:R h8:R", "c4 d4 a1 h8"),
        ("c4:@ d4:R-  a1:R h7:R", "a4..h4 a1..h1 h1..h8"),
        ("c4:@ d4:R*  a1:R h8:R", "b3..d5 a1..b2 g7..h8"),
        ("c4:@ d4:@", "a1..h8"),
    ] {
        let (_, clearing) = first_step(&zen(pair), "c4-d4");
        assert_eq!(listed(clearing.damage.cleared), cells(area), "{pair}");
    }
}

#[test]
fn a_combination_centres_on_the_second_cell() {
    let (_, clearing) = first_step(&zen("c4:R- d4:W-"), "d4-c4");
    assert_eq!(listed(clearing.damage.cleared), cells("a4..h4 c1..c8"));
}
