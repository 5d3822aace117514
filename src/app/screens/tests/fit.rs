//! Every screen fits its window, and keeps its widgets whatever changes.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::CalculatedClip;

use crate::Bot;
use crate::app::headless::Widget;
use crate::app::input::BoardNode;
use crate::app::layout::Layout;
use crate::app::session::Session;
use crate::app::state::{AwaitsAnswer, CurrentSettings};
use crate::app::tests::{PLAIN, Running, language, millis, tour};
use crate::app::text::Localization;
use crate::app::ui::{Floating, Laid, LocalizedText, Pan, Plate};
use crate::puzzles::Idea;
use crate::rules::LevelNumber;
use crate::store::{Language, TextSize};
use crate::test_positions::{file, played_on, quiet_board};

/// Glyph boxes may round outward, and a line's box is taller than its letters.
const SLACK_IN_UNITS: f32 = 3.0;
/// Words shrink by a step each frame.
const FRAMES_TO_FIT: u32 = 6;

fn area(world: &World, entity: Entity) -> Rect {
    let middle = world.get::<UiGlobalTransform>(entity).unwrap().translation;
    Rect::from_center_size(middle, world.get::<ComputedNode>(entity).unwrap().size())
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.min) && outer.contains(inner.max)
}

/// A text that is shown, or a widget.
struct Placed {
    words: String,
    area: Rect,
    root: Entity,
}

impl Running {
    /// Each text that leaves its button, its card or the window, or has a word broken in two, and
    /// each two texts or buttons that overlap.
    fn faults(&mut self) -> Vec<String> {
        let mut texts = self.app.world_mut().query::<(Entity, Laid, &LocalizedText)>();
        let buttons = Vec::from_iter(self.widgets().into_iter().filter(|it| it.in_view));
        let (front_root, _) = self.front().unwrap();
        let (world, layout) = (self.app.world(), self.resource::<Layout>());
        let is_dialog = world.entity(front_root).contains::<AwaitsAnswer>();
        let lineage = |entity| {
            std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.parent()))
        };
        let floats = |it: &Entity| world.entity(*it).contains::<Floating>();
        // An enlarged screen scrolls through the window, and under the banner.
        let window = Rect::from_corners(Vec2::ZERO, layout.window.as_vec2());
        let bounds = |root| match world.get::<Pan>(root) {
            Some(pan) => Rect::from_corners(
                -pan.offset * layout.unit - 1.0,
                window.max + (pan.range - pan.offset + 1.0) * layout.unit,
            ),
            None => window,
        };
        let meet = |one: &Placed, other: &Placed| {
            (one.root == other.root || !layout.is_enlarged())
                && !one.area.intersect(other.area).is_empty()
        };

        let (mut faults, mut seen) = (Vec::new(), Vec::new());
        for (entity, laid, phrase) in texts.iter(world).filter(|it| !it.1.text.is_empty()) {
            let is_left_out =
                lineage(entity).any(|it| world.get::<Node>(it).unwrap().display == Display::None);
            let root = lineage(entity).last().unwrap();
            let ink = laid.area();
            let inked =
                Rect::from_center_size(area(world, entity).center() + ink.center(), ink.size());
            let own = inked.inflate(-SLACK_IN_UNITS * layout.unit);
            let is_scrolled_away = world
                .get::<CalculatedClip>(entity)
                .is_some_and(|it| !it.clip.contains(own.center()));
            if is_left_out || is_dialog && root != front_root || is_scrolled_away {
                continue;
            }
            let words = format!("`{}` ({})", laid.text.0, phrase.0.id());
            assert!(!inked.is_empty(), "{words} was not laid out");
            if laid.breaks_a_word() {
                faults.push(format!("{words} has a broken word"));
            }
            // What floats has only its own card to keep to, and covers what is under it.
            let floating = lineage(entity).position(|it| floats(&it));
            let surfaces =
                lineage(entity).take(floating.map_or(usize::MAX, |it| it + 1)).filter(|&it| {
                    world.entity(it).contains::<Plate>()
                        || world.get::<BackgroundColor>(it).is_some_and(|fill| fill.0.alpha() > 0.0)
                });
            if !surfaces.map(|it| area(world, it)).chain([bounds(root)]).all(|it| holds(it, own)) {
                faults.push(format!("{words} leaves its place"));
            }
            seen.extend(floating.is_none().then_some(Placed { words, area: own, root }));
        }
        let has_card = buttons.iter().any(|it| lineage(it.entity).any(|it| floats(&it)));
        let mut pressable = Vec::new();
        for Widget { entity, label, area, .. } in buttons {
            let root = lineage(entity).last().unwrap();
            if label.is_empty() || !holds(bounds(root), area) {
                faults.push(format!("the widget `{label}` has no name or leaves the window"));
            }
            // A card can lie over the board, and an enlarged one over all that is around it.
            let is_on_card = lineage(entity).any(|it| floats(&it));
            let root = if is_on_card { entity } else { root };
            let is_covered = world.entity(entity).contains::<BoardNode>() && has_card;
            pressable.extend((!is_covered).then(|| Placed {
                words: format!("the widget `{label}`"),
                area: area.inflate(-1.0),
                root,
            }));
        }
        for all in [seen, pressable] {
            for (index, one) in all.iter().enumerate() {
                let others = all[..index].iter().filter(|other| meet(one, other));
                faults.extend(others.map(|other| format!("{} meets {}", one.words, other.words)));
            }
        }
        let language = self.resource::<Localization>().language();
        let place = format!("{language} on {:?} at {}", self.screen(), layout.window);
        faults.into_iter().map(|fault| format!("{place}: {fault}")).collect()
    }

    #[track_caller]
    fn assert_nothing_clips(&mut self) {
        assert_none(self.faults());
    }

    /// The faults of this screen in each language. It is left in English.
    fn faults_in_every_language(&mut self) -> Vec<String> {
        // So short that no game goes on meanwhile, and no card leaves.
        let usual = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.set_frame_length(Duration::ZERO);
        let others = Language::all().filter(|&it| it != Language::ENGLISH);
        let faults = Vec::from_iter(others.chain([Language::ENGLISH]).flat_map(|language| {
            self.app.world_mut().resource_mut::<CurrentSettings>().language = Some(language);
            self.steps(FRAMES_TO_FIT);
            assert_eq!(self.resource::<Localization>().language(), language, "it has no font");
            self.faults()
        }));
        self.app.insert_resource(usual);
        faults
    }
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(BTreeSet::from_iter(faults));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn assert_every_screen_fits(
    size: [u32; 2],
    text_size: TextSize,
    find: fn(&mut Running) -> Vec<String>,
) {
    let (mut game, mut faults) = (tour::well_played(), Vec::new());
    game.resize(size.into(), 1.0);
    game.set(|settings| settings.text_size = text_size);
    game.tour(|game| faults.extend(find(game)));
    assert_none(faults);
}

#[test]
fn every_screen_fits_the_smallest_window_in_every_language() {
    assert_every_screen_fits([480, 480], TextSize::USUAL, Running::faults_in_every_language);
}

#[test]
fn every_screen_fits_a_wide_window_in_every_language() {
    assert_every_screen_fits([1280, 720], TextSize::USUAL, Running::faults_in_every_language);
}

#[test]
fn every_screen_fits_a_tall_window_in_every_language() {
    assert_every_screen_fits([540, 960], TextSize::USUAL, Running::faults_in_every_language);
}

#[test]
fn every_screen_fits_a_window_that_is_not_quite_tall() {
    assert_every_screen_fits([640, 799], TextSize::USUAL, Running::faults);
}

#[test]
fn every_screen_fits_at_twice_the_text_size_and_the_board_stays_whole_in_view() {
    for size in [[480, 480], [1280, 720], [540, 960]] {
        assert_every_screen_fits(size, TextSize::LARGEST, |game| {
            let board = game.widgets().into_iter().find(|it| it.label == "Board");
            let mut faults = game.faults();
            if let Some(board) = board.filter(|_| game.screen().shows_board()) {
                let area = game.bring_into_view(board.entity);
                let layout = game.resource::<Layout>();
                let is_whole = layout.shows(area.min) && layout.shows(area.max);
                faults.extend((!is_whole).then(|| format!("{:?} hides {area:?}", game.screen())));
            }
            faults
        });
    }
}

#[test]
fn twice_the_text_size_is_twice_as_large_and_the_keys_and_the_wheel_reach_all_of_it() {
    let mut game = Running::on_title();
    game.press("Settings");
    let height_of_words = |game: &mut Running| {
        let mut texts = game.app.world_mut().query::<Laid>();
        texts.iter(game.app.world()).find(|it| it.text.0 == "Back").unwrap().area().height()
    };
    let usual = height_of_words(&mut game);
    (0..5).for_each(|_| game.chord(&[KeyCode::ControlLeft, KeyCode::Equal]));
    game.settle();
    assert!((height_of_words(&mut game) / usual - 2.0).abs() < 0.05);
    for _ in game.widgets() {
        game.tap(KeyCode::Tab);
        let name = game.focused();
        let middle = game.widget(&name).area.center();
        assert!(game.resource::<Layout>().shows(middle), "{name}");
    }
    for (turn, is_back_shown) in [(99.0, false), (-99.0, true)] {
        let (window, phase) = (game.window, TouchPhase::Moved);
        game.point(Vec2::splat(300.0));
        game.settle();
        game.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y: turn, window, phase });
        game.settle();
        let middle = game.widget("Back").area.center();
        assert_eq!(game.resource::<Layout>().shows(middle), is_back_shown);
    }
}

#[test]
fn widgets_and_the_focus_outlive_a_resize_and_a_change_of_language_or_contrast() {
    tour::well_played().tour(|game| {
        let state = |game: &mut Running| {
            let widgets = BTreeSet::from_iter(game.widgets().iter().map(|it| it.entity));
            (widgets, game.resource::<InputFocus>().get())
        };
        let before = state(game);
        for (size, language) in [((540, 960), language("zh-CN")), ((960, 720), Language::ENGLISH)] {
            game.resize(size.into(), 1.0);
            game.set(|it| (it.language, it.high_contrast) = (Some(language), !it.high_contrast));
            assert_eq!(state(game), before, "on {:?}", game.screen());
            game.assert_nothing_clips();
        }
    });
}

#[test]
fn every_levels_name_lesson_and_goals_fit_the_smallest_window_in_every_language() {
    let (mut game, mut faults) = (Running::on_title(), Vec::new());
    game.resize(UVec2::splat(480), 1.0);
    for number in LevelNumber::all() {
        game.begin(file(&format!("level = {number}")).timeline().clone());
        let name = game.resource::<Session>().level().unwrap().name.clone().unwrap();
        game.assert_says(&name);
        faults.extend(game.faults_in_every_language());
        game.assert_picture_is_the_grid();
    }
    assert_none(faults);
}

#[test]
fn every_page_of_a_review_and_every_set_of_puzzles_fits() {
    let mut game = Running::on_title();
    game.set_frame_length(millis(250));
    for size in [[480, 480], [960, 720], [540, 960], [640, 800]] {
        game.resize(size.into(), 1.0);
        for text in ["mode = 'daily'", "level = 60"] {
            game.begin(played_on(file(text).timeline().clone(), Bot::Greedy, 99));
            game.press("Review");
            for _ in 0..game.record().moves {
                game.press("Next move");
                game.assert_nothing_clips();
            }
        }
        ["Back", "Map", "Back", "Puzzles", "Order"].into_iter().for_each(|label| game.press(label));
        for _ in Idea::ALL {
            game.assert_nothing_clips();
            game.press("Next set");
        }
    }
}

#[test]
fn a_players_own_level_fits_at_every_limit() {
    let (name, lesson) = ("Wide Name ".repeat(3), "A long lesson, ".repeat(7));
    let all_colors = "R = 999, B = 999, G = 999, Y = 999, P = 999, O = 999, W = 999";
    let mut game = Running::on_title();
    for goals in [
        "score = 9999999, collect = { R = 9999 }".into(),
        "score = 999999, collect = { R = 999, B = 999, G = 999 }".into(),
        format!(
            "score = 99999, frost = true, stones = true, chains = true, keys = 99, collect = {{ {all_colors} }}"
        ),
    ] {
        let board = quiet_board(&format!(
            "{PLAIN} h8:S g8:~ f8:&{}",
            if goals.contains("keys") { " a1:K" } else { "" }
        ));
        let level = file(&format!(
            "name = '{name}'\nlesson = '{lesson}'\nmove_limit = 200\nstars = [1, 2]\ngoals = {{ {goals} }}\n{board}"
        ));
        for size in [UVec2::splat(480), UVec2::new(480, 800)] {
            game.resize(size, 1.0);
            game.begin(level.timeline().clone());
            game.assert_nothing_clips();
            game.finish();
            game.assert_nothing_clips();
        }
    }
}

#[test]
fn a_window_of_no_size_comes_back_whole() {
    let mut game = Running::plain();
    for side in [1, 0, 720] {
        game.resize(UVec2::splat(side), 1.0);
        game.settle();
    }
    game.assert_nothing_clips();
    game.press("Hint");
    game.assert_picture_is_the_grid();
}

#[test]
fn an_enlarged_screen_comes_to_rest_in_a_window_of_no_size() {
    let mut game = Running::plain();
    game.set(|settings| settings.text_size = TextSize::LARGEST);
    for (size, scale) in [([961, 7], 1.0), ([480, 0], 1.5)] {
        game.resize(size.into(), scale);
        game.settle();
    }
    game.tap(KeyCode::Escape);
    game.steps(9);
    assert!(game.can_sleep());
}
