//! The whole game with no window, graphics or devices, and with time that is stepped by hand.
//!
//! Input goes in as the very events that a window would send.

#![cfg_attr(not(test), allow(dead_code, reason = "the benchmarks need less than the tests"))]

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::render::extract_plugin::ExtractPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::{
    RequestRedraw, WindowEvent, WindowFocused, WindowResized, WindowScaleFactorChanged,
};
use jiff::civil::{Date, date};
use serde_json::Value;

use super::input::PressGuard;
use super::layout::{Layout, ScreenPan};
use super::redraw::Redraw;
use super::session::CoachEffort;
use super::stages::{Board, Stage};
use super::state::Screen;
use super::tasks::Tasks;
use super::ui::Controls;
use super::workarounds::{KeyModifiers, Modifiers, NAMED_KEYS};
use super::{FirstScreen, Launch, add_game, platform};
use crate::bots::Effort;
use crate::rules::{Cell, Move};
use crate::store::{DataFolder, Language, Save, Writer};

/// Far more than any wait needs. It turns a hang into a failure.
const PATIENCE_IN_FRAMES: u32 = 100_000;
const PATIENCE_FOR_TASKS: Duration = Duration::from_secs(600);

pub(crate) struct Headless {
    pub app: App,
    pub window: Entity,
    /// Those that the system counts as held.
    pub modifiers: Modifiers,
    render_world: SubApp,
    trace: Receiver<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub entity: Entity,
    /// Its accessible name.
    pub label: String,
    /// In physical pixels.
    pub area: Rect,
    pub in_view: bool,
}

struct TracePipe(Sender<Vec<u8>>);

impl Write for TracePipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        _ = self.0.send(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Headless {
    pub const USUAL_FRAME: Duration = Duration::from_millis(20);
    /// The calendar stands still, so the Daily has the same gems on every run.
    pub const TODAY: Date = date(2026, 3, 9);

    /// Opens on `game`, or on the title screen.
    pub fn open(data_folder: &Path, game: Option<Save>) -> Self {
        let mut writer = Writer::new(DataFolder::at(data_folder.into()));
        let mut player = writer.load();
        player.settings.language.get_or_insert(Language::ENGLISH);
        let no_graphics = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin {
                    primary_window: Some(Window { resolution: (960, 720).into(), ..default() }),
                    close_when_requested: false,
                    ..default()
                })
                .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
                .disable::<bevy::winit::WinitPlugin>()
                .disable::<bevy::log::LogPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>()
                .disable::<bevy::app::TerminalCtrlCHandlerPlugin>(),
        );
        // Sprites queue up for a render world, so one that draws nothing empties the queue. It is
        // kept apart, or the engine's plugins would look for a graphics card in it.
        app.add_plugins(ExtractPlugin::default());
        let render_world = app.remove_sub_app(RenderApp).expect("it was just added");
        let (pipe, trace) = mpsc::channel();
        add_game(
            &mut app,
            Launch {
                player,
                writer,
                first_screen: game.map_or(FirstScreen::Title, FirstScreen::Play),
                trace: Some(Box::new(TracePipe(pipe))),
                calendar: || Self::TODAY.at(12, 0, 0, 0),
                seed: 0,
            },
        );
        app.insert_resource(CoachEffort(Effort::SLIGHT));
        app.add_systems(Last, platform::decide_on_sleep);
        app.finish();
        app.cleanup();
        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows.single(app.world()).expect("the app has one window");
        let mut game = Self { app, window, modifiers: default(), render_world, trace };
        game.set_frame_length(Self::USUAL_FRAME);
        game.step();
        game.settle();
        game
    }

    pub fn set_frame_length(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
    }

    pub fn step(&mut self) {
        self.app.update();
        self.render_world.extract(self.app.world_mut());
        self.render_world.world_mut().clear_trackers();
    }

    pub fn steps(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.step());
    }

    pub fn step_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..PATIENCE_IN_FRAMES {
            if done(self) {
                return;
            }
            self.step();
        }
        panic!("stuck on the {:?} screen, in the {:?} stage", self.screen(), self.stage());
    }

    /// Lets `time` pass in one frame, as it does while the window sleeps.
    pub fn wait(&mut self, time: Duration) {
        let usual = self.app.world_mut().remove_resource::<TimeUpdateStrategy>();
        self.set_frame_length(time);
        self.step();
        self.app.insert_resource(usual.unwrap_or_default());
    }

    /// Steps until a real window would go to sleep, takes input, and has no background work.
    pub fn settle(&mut self) {
        let mut started_before = None;
        self.step_until(|game| {
            game.wait_for_tasks();
            // A task that the last frame started needs one more frame for its result to be taken
            // in.
            let started = game.resource::<Tasks>().started();
            let is_still = started_before.replace(started) == Some(started) && game.can_sleep();
            let is_guarded = game.resource::<PressGuard>().is_raised();
            if is_still && is_guarded {
                game.wait(game.resource::<Redraw>().alarm().unwrap_or_default());
            }
            is_still && !is_guarded
        });
    }

    /// Background work takes real time, during which no frame passes.
    pub fn wait_for_tasks(&self) {
        let started = Instant::now();
        while !self.resource::<Tasks>().are_done() {
            assert!(started.elapsed() < PATIENCE_FOR_TASKS, "a background task never ended");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Whether the last frame asked for no other.
    pub fn can_sleep(&self) -> bool {
        self.resource::<Messages<RequestRedraw>>().is_empty()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn board(&self) -> &Board {
        self.resource()
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn stage(&self) -> Stage {
        **self.resource::<State<Stage>>()
    }

    /// The trace's lines since this was last called.
    pub fn take_trace(&mut self) -> Vec<Value> {
        let bytes: Vec<u8> = self.trace.try_iter().flatten().collect();
        serde_json::Deserializer::from_slice(&bytes)
            .into_iter()
            .map(|line| line.expect("it is JSON"))
            .collect()
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Moves the mouse to a position in physical pixels.
    pub fn point(&mut self, position: Vec2) {
        let position = position / self.resource::<Layout>().scale_factor;
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn hover(&mut self, cell: Cell) {
        self.point(self.middle_of(cell));
    }

    pub fn leave_window(&mut self) {
        self.send(CursorLeft { window: self.window });
    }

    pub fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.point(position);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
    }

    pub fn middle_of(&self, cell: Cell) -> Vec2 {
        self.resource::<Layout>().cell_area(cell).center() - self.resource::<ScreenPan>().0
    }

    pub fn click(&mut self, cell: Cell) {
        self.click_at(self.middle_of(cell));
    }

    /// Both clicks of a move, within one frame.
    pub fn click_move(&mut self, swap: Move) {
        self.click(swap.from());
        self.click(swap.to());
    }

    pub fn play(&mut self, swap: Move) {
        self.click_move(swap);
        self.settle();
    }

    /// Each widget that takes input now, enabled or not, with any that a list has scrolled away.
    pub fn widgets(&mut self) -> Vec<Widget> {
        let list = |controls: Controls, labels: Query<&AccessibleLabel>| {
            Vec::from_iter(controls.iter().map(|it| Widget {
                entity: it.entity,
                label: labels.get(it.entity).map(|label| label.0.clone()).unwrap_or_default(),
                area: it.area,
                in_view: it.is_in_view(),
            }))
        };
        self.app.world_mut().run_system_once(list).expect("it only reads")
    }

    pub fn offers(&mut self, label: &str) -> bool {
        self.widgets().iter().any(|widget| widget.label == label)
    }

    /// The widget in view that is called `label`, or else the topmost whose name begins so.
    #[track_caller]
    pub fn widget(&mut self, label: &str) -> Widget {
        let all = self.widgets();
        let named = all.iter().filter(|it| it.in_view && it.label.starts_with(label));
        let best = named.min_by_key(|it| (it.label != label, it.area.min.y as i32));
        best.cloned()
            .unwrap_or_else(|| panic!("no `{label}` on {:?}, among {all:#?}", self.screen()))
    }

    #[track_caller]
    pub fn click_button(&mut self, label: &str) {
        let widget = self.widget(label);
        let is_enlarged = self.resource::<Layout>().is_enlarged();
        let area = if is_enlarged { self.bring_into_view(widget.entity) } else { widget.area };
        self.click_at(area.center());
    }

    /// Gives `widget` the focus as a key would, and returns where it then is.
    pub fn bring_into_view(&mut self, widget: Entity) -> Rect {
        let world = self.app.world_mut();
        world.resource_mut::<InputFocus>().set(widget, FocusCause::Navigated);
        world.resource_mut::<InputFocusVisible>().0 = true;
        self.settle();
        self.widgets()
            .into_iter()
            .find(|it| it.entity == widget)
            .map(|it| it.area)
            .unwrap_or_default()
    }

    /// The root and the name of the open dialog, or else of the screen.
    pub fn front(&mut self) -> Option<(Entity, &'static str)> {
        let front = |controls: Controls| controls.front_screen();
        self.app.world_mut().run_system_cached(front).expect("it only reads")
    }

    /// Clicks a button, and waits for all that follows.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.click_button(label);
        self.settle();
    }

    /// On a US keyboard.
    pub fn key_event(&mut self, key_code: KeyCode, state: ButtonState) {
        let modifier = match key_code {
            KeyCode::ShiftLeft => Modifiers::SHIFT,
            KeyCode::ControlLeft => Modifiers::CONTROL,
            KeyCode::AltLeft => Modifiers::ALT,
            KeyCode::SuperLeft => Modifiers::SUPER,
            _ => Modifiers::empty(),
        };
        self.modifiers.set(modifier, state.is_pressed());
        let named = NAMED_KEYS.into_iter().find(|&(_, place)| place == key_code);
        let letter = match key_code {
            KeyCode::Equal => Some("=".into()),
            KeyCode::Minus => Some("-".into()),
            _ => format!("{key_code:?}").strip_prefix("Key").map(str::to_lowercase),
        };
        let logical_key =
            named.map(|(name, _)| name).or(letter.map(|it| Key::Character(it.into())));
        let logical_key = logical_key.unwrap_or(Key::Unidentified(NativeKey::Unidentified));
        self.send_key(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// A window sends each key twice: by itself, and among its other events.
    pub fn send_key(&mut self, key: KeyboardInput) {
        let held = key.state.is_pressed().then_some(self.modifiers);
        self.app.world_mut().resource_mut::<KeyModifiers>().reported.extend(held);
        self.app.world_mut().write_message(key.clone());
        self.send(key);
    }

    /// Holds the keys down in order, and lets them go.
    pub fn chord(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.key_event(key, ButtonState::Pressed));
        keys.iter().rev().for_each(|&key| self.key_event(key, ButtonState::Released));
    }

    pub fn set_focused(&mut self, focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).expect("it is open").focused = focused;
        let change = WindowFocused { window: self.window, focused };
        self.app.world_mut().write_message(change.clone());
        self.send(change);
    }

    /// `size` is in physical pixels.
    pub fn resize(&mut self, size: UVec2, scale_factor: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let resolution = &mut world
            .get_mut::<Window>(window)
            .expect("the window is open")
            .into_inner()
            .resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set_physical_resolution(size.x, size.y);
        let resized =
            WindowResized { window, width: resolution.width(), height: resolution.height() };
        world.write_message(resized);
        world.write_message(WindowScaleFactorChanged { window, scale_factor: scale_factor.into() });
    }
}
