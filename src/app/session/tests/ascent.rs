//! An Ascent in the window, from a floor to its pick, and to either end.

use bevy::prelude::*;

use crate::Bot;
use crate::app::session::{Playback, SuggestedCharm};
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{Running, cases, millis};
use crate::rules::{Action, Charm, Mode, Status, Timeline};
use crate::store::{Save, Unranked};
use crate::test_positions::{dealt, played_on, summit, swap};

/// Two prisms have cleared the first floor, and the scythe, the bullseye and the ladder are on offer.
fn at_first_pick() -> Running {
    let mut game = Running::playing(&cases::named("ascent-floor-and-pick").opening());
    game.set(|settings| settings.tutorial_done = true);
    game.play(swap("d4-e4"));
    game
}

impl Running {
    /// Makes the undone moves and picks of `timeline`, by clicks.
    fn act_out(&mut self, mut timeline: Timeline) {
        while let Some(action) = timeline.next_action() {
            match action {
                Action::Move(swap) => self.rush([swap]),
                Action::Pick(charm) => self.pick(charm),
            }
            timeline.redo();
            if self.screen() == Screen::Play {
                assert_eq!(self.board().0, timeline.position());
                self.assert_picture_is_the_grid();
            }
        }
    }

    fn picked(&self) -> Vec<Charm> {
        self.session().save.timeline.picked()
    }
}

fn from_move(mut timeline: Timeline, moves: usize) -> (Running, Timeline) {
    timeline.seek(moves);
    let mut start = timeline.clone();
    start.forget_undone();
    (Running::with_save(Save::new(start, [])), timeline)
}

#[test]
fn a_cleared_floor_leads_to_the_offers_and_a_charm_explains_its_points() {
    let mut game = at_first_pick();
    assert_eq!((game.screen(), game.stage()), (Screen::Charms, Stage::Pick));
    game.assert_says("1,200 points · 26 moves (14 saved)");
    game.assert_says("Gems in the middle 4×4 score double.");
    game.take_trace();
    game.press("Bullseye");
    assert_eq!((game.screen(), game.take_stages().as_str()), (Screen::Play, "climb select"));
    game.play(swap("d5-d4"));
    game.assert_says("\nBullseye ×2\n");
    game.assert_says("\n+30\n");
    game.assert_says("\n= 60\n");
    game.assert_says("60 / 1,200 points");
}

#[test]
fn a_kill_at_the_offers_or_just_after_the_pick_loses_nothing() {
    let mut game = at_first_pick().relaunch();
    game.press("Continue");
    assert_eq!(game.screen(), Screen::Charms);
    game.pad(GamepadButton::DPadRight);
    game.pad(GamepadButton::South);
    game.settle();
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!((game.screen(), game.picked()), (Screen::Play, vec![Charm::Ladder]));
    assert!(game.session().save.is_ranked());
}

#[test]
fn undo_and_redo_pass_through_the_pick() {
    let mut game = at_first_pick();
    game.press("Scythe");
    game.press_and_agree("Undo");
    assert_eq!((game.screen(), game.picked()), (Screen::Charms, vec![]));
    game.press("Undo");
    assert_eq!((game.screen(), game.played()), (Screen::Play, vec![]));
    game.assert_picture_is_the_grid();
    ["Redo", "Redo"].into_iter().for_each(|label| game.press(label));
    assert_eq!((game.screen(), game.picked()), (Screen::Play, vec![Charm::Scythe]));
}

#[test]
fn the_coach_names_a_charm_at_the_cost_of_the_rank() {
    let mut game = at_first_pick();
    ["The coach's pick", "Best move"].into_iter().for_each(|label| game.press(label));
    let advised = Bot::Search.choose_charm(game.board(), 0);
    assert_eq!(game.resource::<SuggestedCharm>().0, advised);
    game.tap(KeyCode::Enter);
    assert_eq!(game.picked(), advised.as_slice());
    assert_eq!(game.session().save.unranked, [Unranked::BestMove].into());
}

#[test]
fn a_run_can_be_paused_and_ended_at_the_offers() {
    let mut game = at_first_pick();
    ["Pause", "Resume"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.screen(), Screen::Charms);
    game.finish();
    assert_eq!((game.screen(), game.record().floors), (Screen::Results, 1));
    game.press("Keep playing");
    assert_eq!(game.screen(), Screen::Charms);
}

#[test]
fn a_twist_is_told_before_its_pick_and_its_floor_plays_as_the_rules_say() {
    let mut timeline = summit().timeline().clone();
    let moves_below =
        |floors| timeline.turns().take_while(|it| it.before.floors_cleared() < floors).count();
    let (before_twist, after_twist) = (moves_below(4), moves_below(5));
    timeline.cut(after_twist);
    let (mut game, mut rest) = from_move(timeline, before_twist - 1);
    game.rush(rest.undone().first().copied());
    game.assert_says("Twist: ");
    rest.redo();
    game.act_out(rest);
    assert_eq!(game.picked().len(), 5);
}

#[test]
fn the_top_floor_ends_in_a_finale_and_a_badge() {
    let timeline = summit().timeline().clone();
    let (mut game, rest) = from_move(timeline.clone(), timeline.played().len() - 1);
    game.act_out(rest);
    game.assert_says("The summit!");
    let record = game.record();
    assert_eq!(
        (record.floors, record.score, record.is_ranked()),
        (20, summit().game().score(), true)
    );
    assert!(crate::profile::Badge::Summit.grade(&game.storage().earned).is_some());
}

#[test]
fn a_lost_run_is_recorded_and_can_be_watched_with_its_picks() {
    let timeline = played_on(dealt(Mode::Ascent, 2), Bot::Random, 1000);
    let end = timeline.position();
    assert!(end.status() == Status::Lost && end.floors_cleared() > 0);
    let (mut game, rest) = from_move(timeline.clone(), timeline.played().len() - 1);
    game.act_out(rest);
    assert_eq!(
        (game.record().floors, game.record().charms),
        (end.floors_cleared(), timeline.picked())
    );

    game.set_frame_length(millis(250));
    ["More", "Watch"].into_iter().for_each(|label| game.press(label));
    game.step_until(|game| !game.resource::<Playback>().running);
    game.settle();
    assert_eq!((game.screen(), &game.board().0), (Screen::Play, &end));
}
