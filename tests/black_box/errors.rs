//! Exit statuses and messages when it does not go well.

use std::io::Read;
use std::process::{Output, Stdio};

use crate::{Sandbox, text};

/// It prints nothing on standard output, and a short message that holds all of `words`.
#[track_caller]
pub fn assert_fails(Output { status, stdout, stderr }: Output, code: i32, words: &[&str]) {
    let message = text(stderr);
    assert_eq!((status.code(), text(stdout).as_str()), (Some(code), ""), "{message}");
    assert!(words.iter().all(|word| message.contains(word)), "{words:?}: {message}");
    assert!(message.lines().count() <= 7 && !message.contains("panicked"), "{message}");
}

#[test]
fn every_command_refuses_a_bad_file_with_its_name_place_and_cause() {
    let sandbox = Sandbox::with_file("seed = 1\ncolours = 5");
    for command in ["play", "replay", "simulate", "review", "solve", "streams"] {
        if command != "play" || cfg!(feature = "gui") {
            let run = |file| sandbox.run(&format!("{command} {file}"));
            assert_fails(run("game.toml"), 2, &["game.toml", "line 2", "colours"]);
            assert_fails(run("missing.toml"), 2, &["missing.toml"]);
            assert_fails(run("."), 2, &["gemfall: .:"]);
        }
    }
}

#[test]
fn no_message_passes_on_what_a_terminal_would_obey() {
    let assert_escaped = |output: Output| {
        let message = text(output.stderr);
        assert!(message.chars().all(|c| matches!(c, '\n' | ' '..='~')), "{message:?}");
        assert!(message.to_lowercase().contains("202e"), "{message}");
    };
    let odd = "\u{202e}\u{9b}";
    for line in ["'?' = 1", "seed = '?'", "seed = ?", "mode = '?'", "moves = ['?']", "'?'=1\n'?'=2"]
    {
        assert_escaped(Sandbox::with_file(&line.replace('?', odd)).run("replay game.toml"));
    }
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.0.path().join(odd), "seed = 1").unwrap();
    for args in ["solve ?", "review ?.toml", "replay a ?", "simulate --bot ?", "replay --?", "?"] {
        assert_escaped(sandbox.run(&args.replace('?', odd)));
    }
}

#[test]
fn a_bad_last_move_prints_none_of_the_good_ones() {
    let sandbox = Sandbox::with_file("moves = ['a1-a2', 'a1-b2']");
    assert_fails(sandbox.run("replay game.toml --json"), 2, &["move 2", "not neighbours"]);
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    let sandbox = Sandbox::with_file("seed = 1");
    for (args, word) in [
        ("simulate --colors 3", "4 to 7"),
        ("simulate --mode chess", "classic"),
        ("simulate --seed -1", "2^63"),
        ("simulate --games 0", "--games"),
        ("simulate --games 99999999999", "--games"),
        ("simulate --games 100000000 --moves 1000000", "lower --games"),
        ("simulate game.toml --seed 2", "contradicts"),
        ("solve --level 97", "1 to 96"),
        ("solve game.toml", "no goals"),
    ] {
        assert_fails(sandbox.run(args), 2, &[word]);
    }
}

#[test]
fn a_level_with_no_win_exits_with_1() {
    let sandbox = Sandbox::with_file("move_limit = 1\ngoals = { score = 900000 }");
    assert_fails(sandbox.run("solve game.toml"), 1, &["no win"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("streams --count 10000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let Output { status, stderr, .. } = child.wait_with_output().unwrap();
    assert_eq!((status.code(), text(stderr).as_str()), (Some(0), ""));
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn with_no_display_it_says_what_it_needs() {
    for args in ["", "play --seed 1"] {
        assert_fails(Sandbox::new().run(args), 1, &["DISPLAY", "apt install"]);
    }
}
