//! The real window on a virtual display, with real clicks and software Vulkan.
//!
//! These need Xvfb, xdotool and ImageMagick, so only `scripts/test` runs them.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use gemfall::{Cell, GameFile, Move};
use serde_json::{Value, json};

use crate::errors::assert_fails;
use crate::{Sandbox, text};

const SCREEN_WIDTH: usize = 1280;
const SCREEN_HEIGHT: usize = 960;
/// Far more than any wait needs. It turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);
const GEM_COLORS: [(&str, Rgb); 5] = [
    ("R", [0xe7, 0x4c, 0x3c]),
    ("B", [0x34, 0x98, 0xdb]),
    ("G", [0x2e, 0xcc, 0x71]),
    ("Y", [0xf1, 0xc4, 0x0f]),
    ("P", [0x9b, 0x59, 0xb6]),
];

type Rgb = [u8; 3];

/// A process that ends with the test, pass or fail.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Process,
}

impl Display {
    fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        xvfb.arg(format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"));
        let mut server = Process(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        Self { name: format!(":{}", number.unwrap().unwrap()), _server: server }
    }

    fn run(&self, program: &str, args: &str) -> Vec<u8> {
        let mut command = Command::new(program);
        let output = command.args(args.split(' ')).env("DISPLAY", &self.name).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        assert!(output.status.success(), "{program} {args}: {}", text(output.stderr));
        output.stdout
    }
}

struct Window<'a> {
    display: &'a Display,
    process: Process,
    trace: Receiver<Value>,
    /// The latest line of each of these events.
    layout: Value,
    screen: Value,
}

impl<'a> Window<'a> {
    fn open(display: &'a Display, mut command: Command) -> Self {
        command.env("DISPLAY", &display.name).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, trace) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map(|line| line.parse().unwrap()).try_for_each(|it| sender.send(it))
        });
        Self { display, process, trace, layout: Value::Null, screen: Value::Null }
    }

    /// The trace's next lines, up to the first whose `key` is `value`.
    fn read_until(&mut self, key: &str, value: &str) -> Vec<Value> {
        let mut lines = Vec::<Value>::new();
        while lines.last().is_none_or(|line| line[key] != value) {
            let line = self.trace.recv_timeout(PATIENCE);
            let line =
                line.unwrap_or_else(|_| panic!("no {value} after {lines:?}: {}", self.kill()));
            match line["event"].as_str() {
                Some("layout") => self.layout = line.clone(),
                Some("screen") => self.screen = line.clone(),
                _ => {}
            }
            lines.push(line);
        }
        lines
    }

    /// With no window manager, the window's corner is the screen's.
    fn middle_of(&self, cell: Cell) -> [usize; 2] {
        let figure = |key| self.layout[key].as_u64().unwrap() as usize;
        [("x", cell.column()), ("y", cell.row())]
            .map(|(axis, index)| figure(axis) + figure("cell") * (2 * usize::from(index) + 1) / 2)
    }

    fn click_move(&self, swap: Move) {
        for [x, y] in [swap.from(), swap.to()].map(|cell| self.middle_of(cell)) {
            self.display.run("xdotool", &format!("mousemove {x} {y} click 1"));
        }
    }

    /// Waits for the screen or dialog called `screen` to offer a button whose label begins with
    /// `label`, and clicks that.
    fn press(&mut self, screen: &str, label: &str) {
        let named = |button: &&Value| button["label"].as_str().unwrap().starts_with(label);
        let button = loop {
            let buttons =
                self.screen["buttons"].as_array().filter(|_| self.screen["screen"] == screen);
            match buttons.and_then(|buttons| buttons.iter().find(named)) {
                Some(button) => break button,
                None => _ = self.read_until("event", "screen"),
            }
        };
        self.display.run("xdotool", &format!("mousemove {} {} click 1", button["x"], button["y"]));
    }

    /// The board as its pixels show it.
    fn look(&self) -> Value {
        let screenshot = self.display.run("import", "-silent -window root -depth 8 rgb:-");
        let gem = |cell| {
            let [x, y] = self.middle_of(cell);
            let pixel: Rgb = screenshot.as_chunks().0[y * SCREEN_WIDTH + x];
            let distance = |color: &Rgb| -> u32 {
                color
                    .iter()
                    .zip(pixel)
                    .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
                    .sum()
            };
            let (token, color) = GEM_COLORS.iter().min_by_key(|(_, it)| distance(it)).unwrap();
            if distance(color) < 110 * 110 { token } else { "?" }
        };
        let row =
            |row| Vec::from_iter((0..8).filter_map(|it| Cell::new(it, row)).map(gem)).join(" ");
        (0..8).map(row).collect()
    }

    /// Fails if the game keeps using the processor.
    fn wait_until_asleep(&self) {
        const GLANCE: Duration = Duration::from_millis(250);
        let ticks_used = || {
            let stat =
                std::fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
            let user_and_system = stat.split(' ').skip(13).take(2);
            user_and_system.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
        };
        let is_asleep = || {
            let before = ticks_used();
            std::thread::sleep(GLANCE);
            ticks_used() - before <= 2
        };
        let glances = PATIENCE.as_millis() / GLANCE.as_millis();
        assert!((0..glances).any(|_| is_asleep()), "it never sleeps");
    }

    /// Returns all that it wrote on standard error.
    fn kill(&mut self) -> String {
        _ = self.process.0.kill();
        let mut errors = String::new();
        self.process.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        errors
    }

    /// Waits for a rest, and checks its line and its pixels. Returns the lines before it.
    fn assert_rests_as(&mut self, game: &gemfall::Game) -> Vec<Value> {
        let mut lines = self.read_until("event", "rest");
        let board: Value = game.to_string().lines().collect();
        let legal_moves: Value = game.legal_moves().map(|swap| swap.to_string()).collect();
        let rest = json!({
            "event": "rest", "board": board, "score": game.score(), "legal_moves": legal_moves,
        });
        assert_eq!(lines.pop(), Some(rest));
        // Floating points, shards and light pass in front of the gems.
        let started = std::time::Instant::now();
        while self.look() != board && started.elapsed() < PATIENCE {}
        assert!(started.elapsed() < PATIENCE, "{} is not {board}", self.look());
        lines
    }
}

#[test]
#[ignore = "it needs Xvfb, xdotool and ImageMagick"]
fn ten_clicked_moves_show_in_the_trace_and_the_pixels_and_outlast_a_kill() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let mut game = "seed = 7".parse::<GameFile>().unwrap().game();
    let mut window = Window::open(&display, sandbox.command("play --trace --seed 7"));
    window.assert_rests_as(&game);
    display.run("xdotool", "search --name ^Gemfall$ windowfocus --sync");

    for _ in 0..10 {
        let swap = game.legal_moves().last().unwrap();
        window.click_move(swap);
        game.play(swap).unwrap();
        let lines = window.assert_rests_as(&game);
        assert_eq!(lines[0], json!({ "event": "select", "cell": swap.from().to_string() }));
        let stages = Vec::from_iter(lines.iter().filter_map(|line| line["stage"].as_str()));
        assert_eq!(stages[..6], ["swap", "match", "clear", "gravity", "refill", "score"]);
    }

    display.run("xdotool", "key Escape");
    window.wait_until_asleep();
    display.run("xdotool", "key Escape");
    window.assert_rests_as(&game);

    let swap = game.legal_moves().last().unwrap();
    window.click_move(swap);
    game.play(swap).unwrap();
    window.read_until("stage", "refill");
    assert_eq!(window.kill(), "", "a normal run prints no warnings");
    Window::open(&display, sandbox.command("play --trace")).assert_rests_as(&game);
}

#[test]
#[ignore = "it needs Xvfb and xdotool"]
fn a_script_plays_from_the_title_to_the_records_by_the_buttons_labels() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let mut window = Window::open(&display, sandbox.command("--trace"));
    window.press("title", "Settings");
    // The middle of a slider is half its range.
    for label in ["Effects volume", "Reduced motion", "Fast", "Back"] {
        window.press("settings", label);
    }
    for mode in ["Start", "Zen"] {
        window.press("title", mode);
        let rest = window.read_until("event", "rest").pop().unwrap();
        window.click_move(rest["legal_moves"][0].as_str().unwrap().parse().unwrap());
        window.read_until("stage", "score");
        window.press("play", "Pause");
        window.press("pause", "Main menu");
    }
    window.press("title", "Saved (2)");
    window.press("saved", "End it: Zen");
    window.press("end-game", "End it");
    window.press("saved", "Back");
    window.press("title", "Profile");
    window.press("records", "History");
    window.press("records", "Zen · ");
    window.press("results", "Back");
    window.press("records", "Back");
    window.press("title", "Quit");

    assert!(window.process.0.wait().unwrap().success());
    assert_eq!(window.kill(), "");
    let settings = std::fs::read_to_string(sandbox.0.path().join("data/settings.toml")).unwrap();
    for line in ["effects = 50", "reduced_motion = true", r#"speed = "fast""#] {
        assert!(settings.contains(line), "{settings}");
    }
}

#[test]
#[ignore = "it needs Xvfb and ImageMagick"]
fn it_starts_on_a_chinese_system_that_has_no_fonts() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let no_fonts = sandbox.0.path().join("fonts.conf");
    std::fs::write(&no_fonts, "<fontconfig/>").unwrap();
    let mut command = sandbox.command("play --trace --seed 0");
    command.env("FONTCONFIG_FILE", no_fonts).env("LANGUAGE", "zh_CN");
    let mut window = Window::open(&display, command);
    window.assert_rests_as(&"".parse::<GameFile>().unwrap().game());
    assert_eq!(window.kill(), "");
}

fn without_vulkan(mut command: Command) -> Command {
    command.env("VK_DRIVER_FILES", "none").env("VK_ICD_FILENAMES", "none");
    command
}

/// F9 destroys the graphics device, in a debug build alone.
#[cfg(debug_assertions)]
#[test]
#[ignore = "it needs Xvfb, xdotool and ImageMagick"]
fn it_draws_with_vulkan_or_else_opengl_and_draws_the_same_after_losing_the_device() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let play = || sandbox.command("play --trace --seed 7");
    for command in [play(), without_vulkan(play())] {
        let mut game = "seed = 7".parse::<GameFile>().unwrap().game();
        let mut window = Window::open(&display, command);
        window.assert_rests_as(&game);
        display.run("xdotool", "search --name ^Gemfall$ windowfocus --sync key F9");
        let swap = game.legal_moves().last().unwrap();
        window.click_move(swap);
        game.play(swap).unwrap();
        window.assert_rests_as(&game);
        assert!(window.kill().contains("DeviceLost"));
    }
}

#[test]
#[ignore = "it needs Xvfb, xdotool and ImageMagick"]
fn a_size_from_a_larger_monitor_is_made_to_fit_and_is_not_forgotten() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let settings = sandbox.0.path().join("data/settings.toml");
    std::fs::create_dir(settings.parent().unwrap()).unwrap();
    std::fs::write(&settings, "format = 1\nwindow = { width = 2500, height = 1400 }").unwrap();
    let mut command = sandbox.command("play --trace --seed 0");
    command.env("WINIT_X11_SCALE_FACTOR", "1.25");
    let mut window = Window::open(&display, command);
    window.assert_rests_as(&"".parse::<GameFile>().unwrap().game());
    window.press("play", "OK");
    window.press("play", "Pause");
    window.press("pause", "Quit");
    assert!(window.process.0.wait().unwrap().success());
    assert!(std::fs::read_to_string(settings).unwrap().contains("width = 2500"));
}

#[test]
#[ignore = "it needs Xvfb and xdotool"]
fn caps_lock_works_as_the_key_that_the_layout_makes_it() {
    const CAPS_LOCK: u8 = 66;
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let mut window = Window::open(&display, sandbox.command("play --trace --seed 7"));
    let start = window.read_until("event", "rest").pop().unwrap();
    window.click_move(start["legal_moves"][0].as_str().unwrap().parse().unwrap());
    window.read_until("event", "rest");
    display.run("xdotool", "search --name ^Gemfall$ windowfocus --sync key x");

    display.run("setxkbmap", "us -option caps:ctrl_modifier");
    display.run("xdotool", &format!("keydown {CAPS_LOCK} key z keyup {CAPS_LOCK}"));
    assert_eq!(window.read_until("event", "rest").pop(), Some(start));
    display.run("setxkbmap", "us -option -option caps:escape");
    display.run("xdotool", &format!("key {CAPS_LOCK}"));
    window.read_until("screen", "pause");
}

#[test]
#[ignore = "it needs Xvfb"]
fn with_no_graphics_driver_it_says_what_to_install() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let mut command = without_vulkan(sandbox.command(""));
    command.env("DISPLAY", &display.name).env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    assert_fails(command.output().unwrap(), 1, &["mesa-vulkan-drivers", "crash.log"]);
    let log = std::fs::read_to_string(sandbox.0.path().join("data/crash.log")).unwrap();
    assert!(log.contains("adapter") && log.contains("gemfall::app::platform"), "{log}");
}
