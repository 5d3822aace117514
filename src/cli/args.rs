//! The commands and flags. Scripts rely on these names.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::bots::Bot;
use crate::files::{FileError, Flags, GameFile, printable};
use crate::rules::{ColorCount, LevelNumber, MAX_MOVES, Mode, PuzzleNumber};

const MAX_GAMES: i64 = 100_000_000;
const MAX_THREADS: i64 = 1024;

/// A fair, offline match-3 game. With no command, opens the window on the title screen.
#[derive(Parser)]
#[command(name = "gemfall", version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Keep saves, records and settings here instead of in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print the window's screens, buttons and game as JSON lines
    #[arg(long)]
    pub trace: bool,
}

impl Cli {
    /// Reads this process's arguments, or prints why not and exits.
    pub fn parse() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // The message quotes the argument, which may be any file's name.
            let safe = std::env::args_os().map(|arg| printable(&arg.to_string_lossy()));
            Self::try_parse_from(safe).err().unwrap_or(error).exit()
        })
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Go straight to the board: the game described, or else the last unfinished one
    Play(Play),
    /// Print a game file's moves, step by step
    Replay(OneFile),
    /// Let a bot play many games, and print its figures
    Simulate(Simulate),
    /// Compare a game file's moves with the coach's
    Review(OneFile),
    /// Print a game file whose moves win a level, or a puzzle in par
    Solve(Solve),
    /// Print a game file as one line, which every command takes in place of the file
    Share {
        /// A game file
        file: PathBuf,
    },
    /// Print each bot's win rate and moves to win on every level
    Levels(Levels),
    /// Print what each of the Ascent's charms is worth
    Charms(Charms),
    /// Print the gems that will fall into each column, to check that a game was fair
    Streams(Streams),
    /// Print the man page or a shell's completions
    Manual {
        #[arg(default_value = "man")]
        form: ManualForm,
    },
}

#[derive(Args, Default)]
pub(super) struct WhichGame {
    /// A game file, or its code
    pub file: Option<PathBuf>,
    /// classic, zen, timed, daily, journey, ascent or puzzle
    #[arg(long, value_name = "M")]
    pub mode: Option<Mode>,
    /// A Journey level, 1 to 96
    #[arg(long, value_name = "N", value_parser = number::<LevelNumber>)]
    pub level: Option<LevelNumber>,
    /// A shipped puzzle, 1 to 100
    #[arg(long, value_name = "N", value_parser = number::<PuzzleNumber>)]
    pub puzzle: Option<PuzzleNumber>,
    /// 0 to 2^63 - 1
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// 4 to 7
    #[arg(long, value_name = "N", value_parser = number::<ColorCount>)]
    pub colors: Option<ColorCount>,
}

impl WhichGame {
    pub fn open(&self) -> Result<GameFile, FileError> {
        GameFile::open_with(self.file.as_deref(), self.flags())
    }

    pub fn flags(&self) -> Flags {
        let Self { mode, level, puzzle, seed, colors, .. } = *self;
        Flags { mode, level, puzzle, seed, colors }
    }
}

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    pub game: WhichGame,
    /// Print the window's screens, buttons and game as JSON lines
    #[arg(long)]
    pub trace: bool,
}

#[derive(Args)]
pub(super) struct OneFile {
    /// A game file, or its code
    pub file: PathBuf,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Simulate {
    #[command(flatten)]
    pub game: WhichGame,
    /// Who plays
    #[arg(long, default_value = "random", ignore_case = true)]
    pub bot: Bot,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    pub games: u32,
    /// The most moves a game in an endless or timed mode [default: 30, or 10000 until stuck]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_MOVES as i64))]
    pub moves: Option<u32>,
    /// End each game at its first dead board
    #[arg(long)]
    pub until_stuck: bool,
    /// How many threads to use [default: one per core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    pub threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(group = ArgGroup::new("which").required(true).args(["file", "level", "puzzle"]))]
pub(super) struct Solve {
    /// A level or puzzle file, or its code
    pub file: Option<PathBuf>,
    /// A Journey level, 1 to 96
    #[arg(long, value_name = "N", value_parser = number::<LevelNumber>)]
    pub level: Option<LevelNumber>,
    /// A shipped puzzle, 1 to 100
    #[arg(long, value_name = "N", value_parser = number::<PuzzleNumber>)]
    pub puzzle: Option<PuzzleNumber>,
    /// The first seed to try
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<i64>,
}

#[derive(Args)]
pub(super) struct Levels {
    /// Deals a level for the random and greedy bots
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Deals a level for the search bot
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=10_000))]
    pub search_games: u32,
    /// Print one JSON object a level
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Charms {
    /// How many runs the search bot plays
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=50_000))]
    pub games: u32,
    /// The seed from which each run's is derived
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = seed, allow_negative_numbers = true)]
    pub seed: i64,
    /// Print one JSON object a charm
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Streams {
    #[command(flatten)]
    pub game: WhichGame,
    /// How many gems to print for each column
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..=100_000_000))]
    pub count: u32,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum ManualForm {
    Man,
    Bash,
    Zsh,
    Fish,
}

impl ValueEnum for Bot {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

fn number<T: TryFrom<i64, Error = String>>(text: &str) -> Result<T, String> {
    text.parse::<i64>().map_err(|_| "it must be a whole number")?.try_into()
}

fn seed(text: &str) -> Result<i64, &'static str> {
    text.parse().ok().filter(|&seed| seed >= 0).ok_or("a seed is a whole number from 0 to 2^63 - 1")
}
