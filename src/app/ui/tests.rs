//! Each kind of widget, on the screen that uses it, by mouse, keyboard and gamepad.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::ui::Checked;
use bevy::ui_widgets::{Scrollbar, ScrollbarThumb};
use tempfile::TempDir;

use crate::app::headless::Headless;
use crate::app::redraw::Redraw;
use crate::app::state::Screen;
use crate::app::tests::{Running, tour};
use crate::rules::Mode;
use crate::store::{AnimationSpeed, GameId, Record, Records};
use crate::test_positions::save_after;

use GamepadButton::{DPadDown, DPadLeft, DPadRight, East, RightTrigger, South};
use KeyCode::{ArrowDown, ArrowRight, ArrowUp, Enter, Escape, PageDown, Tab};

impl Running {
    fn push(&mut self, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|&button| self.pad(button));
        self.settle();
    }

    fn is_checked(&mut self, label: &str) -> bool {
        let widget = self.widget(label).entity;
        self.app.world().entity(widget).contains::<Checked>()
    }

    fn type_key(&mut self, key_code: KeyCode, logical_key: Key) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        for state in [Pressed, Released] {
            let (logical_key, text, window) = (logical_key.clone(), text.clone(), self.window);
            self.send_key(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
        }
    }

    fn type_text(&mut self, text: &str) {
        // The place of the M key, whose shortcut must not fire.
        text.chars()
            .for_each(|it| self.type_key(KeyCode::KeyM, Key::Character(it.to_string().into())));
        self.settle();
    }

    /// The names of the records' rows that are in view, from the top.
    fn rows(&mut self) -> Vec<String> {
        let mut rows = self.widgets();
        rows.retain(|it| it.in_view && it.label.starts_with("Timed · "));
        rows.sort_by_key(|it| it.area.min.y as i32);
        rows.into_iter().map(|it| it.label).collect()
    }
}

fn on_settings() -> Running {
    let mut game = Running::on_title();
    game.press("Settings");
    game
}

/// On the list of all games, of which the latest scored `count` points and the first 1.
fn on_many_records(count: u64) -> Running {
    let (folder, save) = (TempDir::new().unwrap(), save_after(Mode::Timed, 1, 1));
    let mut records = Records::default();
    let model = Record::of(&save, &save.game(), Headless::TODAY);
    (1..=count)
        .for_each(|score| records.add(Record { id: GameId::random(), score, ..model.clone() }));
    std::fs::write(folder.path().join("records.toml"), toml::to_string(&records).unwrap()).unwrap();
    let mut game = Running::open(folder, None);
    game.press("Profile");
    game.press("History");
    game
}

#[test]
fn a_slider_jumps_to_a_click_and_follows_a_drag_at_any_scale() {
    for (size, scale) in [((960, 720), 1.0), ((1920, 1500), 1.5)] {
        let mut game = on_settings();
        game.resize(size.into(), scale);
        game.settle();
        let track = game.widget("Effects volume").area;
        game.point(track.center());
        game.mouse(Pressed);
        game.settle();
        assert_eq!(game.storage().settings.effects.percent(), 50);
        game.point(track.center() - Vec2::X * track.width() / 4.0);
        game.settle();
        assert!((20..=24).contains(&game.storage().settings.effects.percent()));
        game.point(track.max + 300.0);
        game.mouse(Released);
        game.settle();
        game.assert_says("100%");
    }
}

#[test]
fn a_gamepad_works_a_slider_a_switch_and_a_choice() {
    let mut game = on_settings();
    game.push(&[DPadRight, DPadDown, DPadLeft, DPadLeft, DPadDown, South]);
    game.push(&[DPadDown, DPadRight, DPadRight, South]);
    let settings = game.storage().settings.clone();
    assert_eq!((settings.effects.percent(), settings.music.percent()), (90, 30));
    assert_eq!((settings.muted, settings.speed), (true, AnimationSpeed::Fast));
    assert_eq!(["Slow", "Normal", "Fast"].map(|it| game.is_checked(it)), [false, false, true]);
}

#[test]
fn the_arrows_pass_every_setting_and_change_none() {
    let mut game = on_settings();
    let before = game.storage().settings.clone();
    (0..9).for_each(|_| game.tap(ArrowDown));
    assert_eq!((game.focused().as_str(), &game.storage().settings), ("Back", &before));
}

#[test]
fn a_switch_follows_its_setting_however_that_changes() {
    let mut game = on_settings();
    game.tap(KeyCode::KeyM);
    assert!(game.is_checked("Mute"));
    game.press("Mute");
    assert!(!game.is_checked("Mute") && !game.storage().settings.muted);
}

#[test]
fn a_long_list_holds_few_rows_and_scrolls_by_wheel_keys_and_gamepad() {
    // A row counts once, though it has a Delete button too.
    let held = |game: &mut Running| {
        game.widgets().iter().filter(|it| !it.label.starts_with("Delete: ")).count()
    };
    let mut game = on_many_records(2000);
    assert!(held(&mut game) < 40);
    assert_eq!(game.rows().len(), 8);

    let (middle, window) = (game.widget("Timed · 1,995").area.center(), game.window);
    game.point(middle);
    game.step();
    game.send(MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y: -4100.0,
        window,
        phase: TouchPhase::Moved,
    });
    game.settle();
    assert!(game.rows()[0].starts_with("Timed · 1,900 points"), "{:?}", game.rows());

    (0..3).for_each(|_| game.tap(ArrowDown));
    let first = game.rows()[0].clone();
    assert_eq!(game.focused(), first);
    game.tap(PageDown);
    game.push(&[RightTrigger, DPadDown]);
    assert!(game.focused().starts_with("Timed · 1,883 points"), "{}", game.focused());
    let focused = game.focused();
    assert_eq!(game.rows().last(), Some(&focused));
    (0..2).for_each(|_| game.tap(Tab));
    assert!(game.focused().starts_with("Timed · 1,882 points"), "{}", game.focused());
    assert!(held(&mut game) < 50);
}

#[test]
fn a_lists_thumb_shows_the_share_of_its_rows_that_is_in_view() {
    let mut game = on_many_records(16);
    let world = game.app.world_mut();
    let track =
        world.query_filtered::<&ComputedNode, With<Scrollbar>>().single(world).unwrap().size;
    let mut thumbs = world.query_filtered::<&ComputedNode, With<ScrollbarThumb>>();
    let share = thumbs.single(world).unwrap().size.y / track.y;
    assert!((0.49..0.51).contains(&share), "{share}");
}

#[test]
fn past_the_end_of_a_list_the_focus_moves_on() {
    let mut game = on_many_records(12);
    (0..15).for_each(|_| game.tap(ArrowDown));
    assert!(game.focused().starts_with("Timed · 1 points"), "{}", game.focused());
    (0..12).for_each(|_| game.tap(ArrowUp));
    assert!(game.focused().starts_with("Search"), "{}", game.focused());
}

#[test]
fn a_text_field_filters_as_it_is_typed_in_and_takes_the_letters_of_shortcuts() {
    let mut game = on_many_records(2000);
    game.press("Search");
    game.type_text("TIMED 1,234");
    assert_eq!(game.rows(), [format!("Timed · 1,234 points · 1 move · {}", Headless::TODAY)]);
    assert!(!game.storage().settings.muted);
    game.type_text("{x}");
    game.assert_says("No game matches");

    (0..3).for_each(|_| game.type_key(KeyCode::Backspace, Key::Backspace));
    game.settle();
    game.type_key(ArrowDown, Key::ArrowDown);
    game.settle();
    assert!(game.focused().starts_with("Timed · 1,234"));
    game.tap(ArrowUp);
    game.type_key(Escape, Key::Escape);
    game.settle();
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn a_dialog_keeps_clicks_keys_and_the_focus_to_itself_and_gives_the_focus_back() {
    let mut game = tour::well_played();
    game.press("Saved");
    let (back, opener) = (game.widget("Back").area.center(), game.widget("End it: "));
    game.press("End it: ");
    let mut seen = vec![game.focused()];
    for key in [Tab, Tab, ArrowRight, ArrowDown, ArrowUp, ArrowRight] {
        game.tap(key);
        seen.push(game.focused());
    }
    assert_eq!(seen, ["Cancel", "End it", "Cancel", "End it", "End it", "End it", "End it"]);
    game.click_at(back);
    game.push(&[East]);
    assert_eq!(
        (game.screen(), game.focused(), game.storage().saves.len()),
        (Screen::Saved, opener.label, 9)
    );

    [Enter, ArrowRight, Enter].into_iter().for_each(|key| game.tap(key));
    assert_eq!(game.storage().saves.len(), 8);
    assert!(!game.offers("Cancel"));
}

#[test]
fn a_double_click_on_end_it_ends_nothing() {
    let mut game = tour::well_played();
    game.press("Saved");
    (0..2).for_each(|_| game.click_button("End it: "));
    game.settle();
    assert_eq!((game.offers("Cancel"), game.storage().saves.len()), (true, 9));
}

#[test]
fn a_brief_notice_stays_while_the_loop_sleeps_and_then_fades_away() {
    let mut game = Running::on_title();
    game.tap(KeyCode::KeyM);
    game.assert_says("Sound is off");
    let stay = game.resource::<Redraw>().alarm().unwrap();
    assert!(stay > Duration::from_secs(2));

    game.wait(stay);
    game.steps(5);
    let mut texts = game.app.world_mut().query::<(&Text, &TextColor)>();
    let (_, color) =
        texts.iter(game.app.world()).find(|(text, _)| text.starts_with("Sound")).unwrap();
    assert!((0.1..0.9).contains(&color.alpha()));
    game.settle();
    assert!(!game.words().contains("Sound is off"));
}
