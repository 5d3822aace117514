//! What each command prints when all goes well.

use serde_json::{Value, json};

use crate::{Sandbox, cases_folder, json_lines};

/// `actual` has all that `expected` has. Lists of cells or moves may be in any order.
#[track_caller]
fn assert_covers(actual: &Value, expected: &Value, place: &str) {
    for (key, wanted) in expected.as_object().unwrap() {
        let (got, place) = (&actual[key], format!("{place}, {key}"));
        let sorted = |list: &Value| {
            let mut items = list.as_array().unwrap().clone();
            items.sort_by_key(Value::to_string);
            items
        };
        match key.as_str() {
            "cleared" | "legal_moves" => assert_eq!(sorted(got), sorted(wanted), "{place}"),
            "steps" => {
                assert_all_covered(got.as_array().unwrap(), wanted.as_array().unwrap(), &place)
            }
            _ => assert_eq!(got, wanted, "{place}"),
        }
    }
}

#[track_caller]
fn assert_all_covered(actual: &[Value], expected: &[Value], place: &str) {
    assert_eq!(actual.len(), expected.len(), "{place}");
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert_covers(actual, expected, &format!("{place} {index}"));
    }
}

#[test]
fn replay_prints_every_worked_case() {
    let paths = cases_folder().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let cases = Vec::from_iter(paths.filter(|path| path.extension() == Some("toml".as_ref())));
    assert!(!cases.is_empty());
    for path in cases {
        let read = |path| std::fs::read_to_string(path).unwrap();
        let actual = Sandbox::with_file(&read(path.clone())).json("replay game.toml");
        let expected = json_lines(&read(path.with_extension("jsonl")));
        assert_all_covered(&actual, &expected, &path.display().to_string());
    }
}

#[test]
fn replay_tells_people_the_same() {
    let case = cases_folder().join("classic-chain-of-three.toml");
    let sandbox = Sandbox::with_file(&std::fs::read_to_string(case).unwrap());
    let (lines, prose) = (sandbox.json("replay game.toml"), sandbox.output("replay game.toml"));
    assert!(prose.contains(&format!("chain 3: {} points", lines[1]["steps"][2]["points"])));
    assert!(prose.contains(&format!("Score {}", lines[1]["score"])));
}

#[test]
fn simulate_depends_on_its_arguments_and_not_on_its_threads() {
    let figures = |args: &str| {
        let mut figures = Sandbox::new().json(&format!("simulate {args}")).remove(0);
        assert!(figures["seconds"].take().is_f64());
        figures
    };
    let usual = figures("");
    assert_covers(&usual, &json!({ "games": 1000, "moves": 30_000, "win_rate": null }), "usual");
    let score = ["p10", "median", "p90"].map(|key| usual["score"][key].as_u64().unwrap());
    assert!(score.is_sorted() && usual["score"]["mean"].as_f64() > Some(score[0] as f64));
    assert_eq!(figures("--threads 1"), usual);
    assert_eq!(figures("--threads 5"), usual);
    assert_ne!(figures("--seed 1"), usual);

    let stuck = figures("--until-stuck --colors 7 --games 20")["moves"].as_u64().unwrap();
    assert!((20..20 * 10_000).contains(&stuck));
    assert!(figures("--level 1 --bot greedy --games 50")["win_rate"].as_f64() > Some(0.5));
}

#[test]
fn simulate_gives_an_ascents_floors_and_its_share_of_summits() {
    let figures = Sandbox::new().json("simulate --mode ascent --bot greedy --games 40").remove(0);
    let floors = ["p10", "median", "p90"].map(|key| figures["floor"][key].as_u64().unwrap());
    assert!(floors.is_sorted() && floors[2] <= 20 && figures["floor"]["mean"].as_f64() > Some(4.0));
    assert!(figures["win_rate"].as_f64().is_some_and(|rate| rate < 0.2));
    assert!(Sandbox::new().json("simulate --games 1")[0].get("floor").is_none());
}

#[test]
fn simulate_shows_people_a_table_and_a_histogram() {
    let prose = Sandbox::new().output("simulate --mode zen");
    assert!(prose.contains("median") && prose.contains('█'), "{prose}");
}

#[test]
fn what_solve_prints_replays_to_a_win_and_can_be_reviewed() {
    let sandbox = Sandbox::with_file(&Sandbox::new().output("solve --level 14 --seed 3"));
    let replay = sandbox.json("replay game.toml");
    assert_eq!(replay.last().unwrap()["status"], "won");

    let review = sandbox.json("review game.toml");
    assert_eq!(review, sandbox.json("review game.toml"));
    assert_eq!(review.len(), replay.len() - 1);
    for (verdict, pair) in review.iter().zip(replay.windows(2)) {
        let [before, after] = [0, 1].map(|index| pair[index]["score"].as_u64().unwrap());
        assert_covers(verdict, &json!({ "move": pair[1]["move"], "points": after - before }), "");
        assert!(verdict["best"].is_string() && verdict["grade"].is_string());
        let chances = ["win_chance", "best_win_chance"].map(|key| verdict[key].as_f64().unwrap());
        assert!([0.0, chances[0], chances[1], 1.0].is_sorted());
        assert!(
            verdict["best_expected"].as_f64().unwrap() >= verdict["expected"].as_f64().unwrap()
        );
    }
    assert!(sandbox.output("review game.toml").contains("Accuracy"));
}

#[test]
fn solve_wins_a_puzzle_in_par_or_says_that_none_can() {
    let replay =
        Sandbox::with_file(&Sandbox::new().output("solve --puzzle 100")).json("replay game.toml");
    assert_eq!((replay.len() - 1, &replay[10]["status"]), (10, &json!("won")));

    let lost = Sandbox::with_file(
        &std::fs::read_to_string(cases_folder().join("puzzle-dead-end.toml")).unwrap(),
    );
    for (args, status, cause) in
        [("solve game.toml", 1, "proven"), ("review game.toml", 2, "no review")]
    {
        let output = lost.run(args);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0));
        assert!(crate::text(output.stderr).contains(cause));
    }
}

#[test]
fn solve_escapes_what_a_terminal_would_obey_and_its_file_keeps_the_text() {
    // With quotes or a backslash in the text, TOML's writer turns to other kinds of string.
    for lesson in ["a\u{9b}31m", "\u{1b}[2J\u{7f}", "\"\u{202e}\" \\", "'\u{2066}' \"冷\u{80}\""] {
        let escaped = lesson.chars().map(|c| format!("\\u{:04X}", u32::from(c)));
        let escaped = String::from_iter(escaped);
        let level = format!("level = 1\nname = \"{escaped}\"\nlesson = \"{escaped}\"");
        let printed = Sandbox::with_file(&level).output("solve game.toml");
        assert!(printed.chars().all(|c| matches!(c, '\n' | ' '..='~' | '冷')), "{printed:?}");
        let reread: toml::Table = printed.parse().unwrap();
        assert_eq!([reread["name"].as_str(), reread["lesson"].as_str()], [Some(lesson); 2]);
        assert_eq!(Sandbox::with_file(&printed).output("solve game.toml"), printed);
    }
}

#[test]
fn streams_foretells_the_gems_that_fall() {
    let start = Sandbox::with_file("seed = 9").json("replay game.toml").remove(0);
    let sandbox = Sandbox::with_file(&format!("seed = 9\nmoves = [{}]", start["legal_moves"][0]));
    let step = &sandbox.json("replay game.toml")[1]["steps"][0];
    let rows = Vec::from_iter(step["board"].as_array().unwrap().iter().filter_map(Value::as_str));
    for (column, line) in sandbox.output("streams --seed 9").lines().enumerate() {
        let (name, stream) = line.split_once(' ').unwrap();
        let cleared = step["cleared"].as_array().unwrap().iter().filter_map(Value::as_str);
        let count = cleared.filter(|cell| cell.starts_with(name)).count();
        let fallen = rows[..count].iter().rev().filter_map(|row| row.split(' ').nth(column));
        assert_eq!(String::from_iter(fallen), stream[..count], "column {name}");
    }
}

#[test]
fn levels_has_a_row_for_each_level() {
    let rows = Sandbox::new().json("levels --games 2 --search-games 1");
    assert_eq!(
        Vec::from_iter(rows.iter().filter_map(|row| row["level"].as_u64())),
        Vec::from_iter(1..=96)
    );
}

#[test]
fn the_manual_and_the_completions_know_the_flags() {
    for form in ["man", "bash", "zsh", "fish"] {
        assert!(Sandbox::new().output(&format!("manual {form}")).contains("stuck"), "{form}");
    }
}

#[test]
fn every_command_takes_a_code_in_place_of_its_file_and_refuses_one_that_is_cut() {
    let level = Sandbox::with_file("level = 94");
    let won = Sandbox::with_file(&level.output("solve game.toml"));
    for (sandbox, commands) in
        [(&level, ["solve", "streams", "share"]), (&won, ["replay", "streams", "share"])]
    {
        let code = sandbox.output("share game.toml");
        assert!(code.starts_with("GF1-") && code.lines().count() == 1);
        for command in commands {
            assert_eq!(
                sandbox.output(&format!("{command} {code}")),
                sandbox.output(&format!("{command} game.toml"))
            );
            let refused = sandbox.run(&format!("{command} {}", &code[..50]));
            assert_eq!((refused.status.code(), refused.stdout.len()), (Some(2), 0));
            assert!(crate::text(refused.stderr).contains("cut short"));
        }
    }
}

#[test]
fn simulate_tells_how_many_moves_a_levels_wins_took() {
    let median = |bot| {
        let figures =
            &Sandbox::new().json(&format!("simulate --level 61 --games 12 --bot {bot}"))[0];
        figures["moves_to_win"]["median"].as_u64().unwrap()
    };
    assert!(median("search") < median("greedy"));
}
