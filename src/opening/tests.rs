use jiff::civil::date;

use super::Unranked::{ChosenSeed, FromFile, LockedLevel, Retry, SecondTry, Undo};
use super::*;
use crate::store::{Record, Seen};
use crate::test_positions::{colors, save_after};

const TODAY: u64 = 20_260_309;
const FRESH: u64 = 77;

fn try_open(player: &PlayerData, choice: GameChoice) -> Result<Save, OpenError> {
    Opener { player, today: date(2026, 3, 9), fresh_seed: FRESH }.open(choice)?.into_save()
}

fn open(player: &PlayerData, choice: GameChoice) -> Save {
    try_open(player, choice).unwrap()
}

fn flags(flags: Flags) -> GameChoice {
    GameChoice::Described { file: None, flags }
}

fn mode_flag(mode: Mode) -> Flags {
    Flags { mode: Some(mode), ..Flags::default() }
}

fn again(save: &Save, how: Again) -> Save {
    open(&PlayerData::default(), GameChoice::Again(Box::new(save.clone()), how))
}

#[test]
fn a_modes_flag_opens_just_what_its_button_does() {
    let mut player = PlayerData::default();
    player.settings.colors = colors(7);
    for mode in Mode::ALL {
        let [button, flag] =
            [GameChoice::Mode(mode), flags(mode_flag(mode))].map(|choice| open(&player, choice));
        assert_eq!(flag.timeline.setup(), button.timeline.setup());
        assert_eq!((flag.unranked, button.unranked), ([].into(), [].into()), "{mode}");
    }
    assert_eq!(open(&player, flags(mode_flag(Mode::Zen))).timeline.setup().colors, colors(7));
}

#[test]
fn a_chosen_seed_gives_the_same_gems_whatever_the_settings_and_is_unranked() {
    let mut player = PlayerData::default();
    player.settings.colors = colors(7);
    let save = open(&player, flags(Flags { seed: Some(3), ..mode_flag(Mode::Zen) }));
    assert_eq!(save.timeline.setup(), &Setup::new(Mode::Zen, colors(5), 3));
    assert_eq!(save.unranked, [ChosenSeed].into());
}

#[test]
fn todays_daily_is_resumed_while_under_way_and_a_retry_once_finished() {
    let daily = save_after(Mode::Daily, TODAY, 3);
    for choice in [GameChoice::Mode(Mode::Daily), flags(mode_flag(Mode::Daily))] {
        let mut player = PlayerData { saves: vec![daily.clone()], ..PlayerData::default() };
        assert_eq!(open(&player, choice.clone()).id, daily.id);

        player.saves.clear();
        player.records.add(Record::of(&daily, &daily.game(), date(2026, 3, 9)));
        let retry = open(&player, choice);
        assert_eq!((retry.timeline.setup().seed, retry.unranked), (TODAY, [Retry].into()));
    }
}

#[test]
fn a_level_that_the_journey_has_not_reached_counts_for_nothing_however_it_is_opened() {
    let (player, level) = (PlayerData::default(), LevelNumber::LAST);
    let flag = flags(Flags { level: Some(level), ..Flags::default() });
    for choice in [GameChoice::Level(level), flag] {
        let save = open(&player, choice);
        assert_eq!(save.unranked, [LockedLevel].into());
        assert_eq!(again(&save, Again::NewGems).unranked, [LockedLevel].into());
    }
}

#[test]
fn with_no_arguments_the_latest_game_is_resumed_or_a_classic_one_begun() {
    let mut player = PlayerData::default();
    let fresh = open(&player, flags(Flags::default()));
    assert_eq!(fresh.timeline.setup(), &Setup::new(Mode::Classic, colors(5), FRESH));
    player.saves = vec![save_after(Mode::Zen, 1, 2), save_after(Mode::Zen, 2, 2)];
    assert_eq!(open(&player, flags(Flags::default())).id, player.saves[0].id);
    assert!(matches!(try_open(&player, GameChoice::Saved(fresh.id)), Err(OpenError::NotSaved)));
}

#[test]
fn another_game_keeps_its_origin_only_with_the_same_gems() {
    let picked = Save { unranked: [FromFile, Undo].into(), ..save_after(Mode::Zen, 1, 4) };
    let dealt = Save { unranked: [Undo].into(), ..picked.clone() };
    for (before, how, seed, moves, unranked) in [
        (&picked, Again::Restart, 1, 0, vec![FromFile]),
        (&picked, Again::SameGems, 1, 0, vec![FromFile]),
        (&picked, Again::NewGems, FRESH, 0, vec![]),
        (&dealt, Again::Restart, FRESH, 0, vec![]),
        (&dealt, Again::FromMove { moves_before: 2 }, 1, 2, vec![SecondTry]),
    ] {
        let Save { timeline, unranked: reasons, .. } = again(before, how);
        let opened = (timeline.setup().seed, timeline.played().len(), Vec::from_iter(reasons));
        assert_eq!(opened, (seed, moves, unranked), "{how:?}");
    }
}

#[test]
fn flags_that_contradict_each_other_are_refused() {
    let choice = flags(Flags { colors: Some(colors(4)), ..mode_flag(Mode::Daily) });
    let error = try_open(&PlayerData::default(), choice).unwrap_err();
    assert!(error.to_string().contains("always has 6 colours"), "{error}");
}

#[test]
fn the_daily_resumes_the_first_try_and_neither_a_retry_nor_a_friends_file() {
    let [first, retry, file] = [vec![], vec![Retry], vec![FromFile]]
        .map(|unranked| Save::new(save_after(Mode::Daily, TODAY, 3).timeline, unranked));
    let player = PlayerData { saves: vec![file, retry, first.clone()], ..PlayerData::default() };
    let yesterdays = Box::new(save_after(Mode::Daily, TODAY - 1, 30));
    for choice in [flags(mode_flag(Mode::Daily)), GameChoice::Again(yesterdays, Again::NewGems)] {
        assert_eq!(open(&player, choice).id, first.id);
    }
}

#[test]
fn a_file_that_is_opened_again_is_the_same_entry_until_it_is_played_on() {
    let path = tempfile::NamedTempFile::new().unwrap();
    let open_file = |player: &PlayerData, file: GameFile| {
        std::fs::write(&path, file.to_string()).unwrap();
        open(
            player,
            GameChoice::Described { file: Some(path.path().into()), flags: Flags::default() },
        )
    };
    let zen = |moves, finished| GameFile::of(save_after(Mode::Zen, 1, moves).timeline, finished);
    let mut player = PlayerData::default();
    player.saves.push(open_file(&player, zen(3, false)));
    assert_eq!(open_file(&player, zen(3, false)).id, player.saves[0].id);
    assert_ne!(open_file(&player, zen(2, false)).id, player.saves[0].id);

    let lost = crate::test_positions::level("c3:R d3:R e4:R", 1, "score = 9000").timeline().clone();
    let lost = GameFile::of(crate::test_positions::played_on(lost, crate::Bot::Random, 1), false);
    for file in [zen(5, true), lost] {
        let first = open_file(&player, file.clone());
        player.records.add(Record::of(&first, &file.game(), date(2026, 1, 1)));
        assert_eq!(open_file(&player, file).id, first.id);
    }
}

#[test]
fn only_gems_that_could_still_be_ranked_can_be_spoiled() {
    let today = date(2026, 3, 9);
    let player = PlayerData { saves: vec![save_after(Mode::Zen, 5, 2)], ..PlayerData::default() };
    let spoiled = |mode, seed, seen| {
        let file = Save::new(save_after(mode, seed, 1).timeline, [FromFile]);
        spoils(&file, &player, today, seen)
    };
    let nothing = Seen::default();
    assert_eq!(spoiled(Mode::Daily, TODAY, nothing), Some(Spoiled::Daily(today)));
    assert_eq!(spoiled(Mode::Daily, TODAY + 1, nothing), Some(Spoiled::Daily(date(2026, 3, 10))));
    assert_eq!(spoiled(Mode::Timed, 5, nothing), Some(Spoiled::SavedGame));
    assert_eq!(spoiled(Mode::Daily, TODAY - 1, nothing), None);
    assert_eq!(spoiled(Mode::Daily, TODAY, Seen::coached()), None);
    assert_eq!(spoiled(Mode::Zen, TODAY, nothing), None, "five colours are other gems");
}

#[test]
fn a_past_day_is_ranked_but_late_and_stays_that_day_and_a_future_one_is_todays() {
    let player = PlayerData::default();
    let past = open(&player, GameChoice::Daily(date(2026, 3, 1)));
    assert_eq!((past.timeline.setup().seed, past.late, past.is_ranked()), (20_260_301, true, true));
    for how in [Again::NewGems, Again::Restart, Again::SameGems] {
        let next = again(&past, how);
        assert_eq!((next.timeline.setup().seed, next.late), (20_260_301, true), "{how:?}");
    }
    let future = open(&player, GameChoice::Daily(date(2026, 3, 10)));
    assert_eq!((future.timeline.setup().seed, future.late), (TODAY, false));
}
