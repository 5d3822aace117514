//! How a game ended, and what to do next.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy_tweening::lens::UiTransformScaleLens;

use super::page::{screen_root, way_back};
use super::records::merit;
use super::status::GoalFit;
use super::streak::streak_line;
use crate::app::art::{Picture, palette};
use crate::app::input::Shortcut;
use crate::app::session::requests::{LookBack, PlayAgain, ShowWin, TakeBackEnd};
use crate::app::session::{Ending, OpenGame, Outcome, Par, Session};
use crate::app::state::{CurrentSettings, FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::{Phrase, grouped};
use crate::app::tweens::{PlayTween, Timing};
use crate::app::ui::{
    Card, LocalizedText, Look, NodeExt, Shortcuts, TextStyle, asks, button, card_node, column,
    on_press, picture, row, star_icons, text,
};
use crate::opening::{Again, GameChoice};
use crate::rules::{Game, Mode, Status};
use crate::store::{LevelResult, Record, Unranked};

const SECONDS_PER_STAR: f32 = 0.3;
const LARGE_PICTURE: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Results), spawn_results).add_systems(
        Update,
        (show_par, pop_stars_in).in_set(FrameSystems::Screens).run_if(in_state(Screen::Results)),
    );
}

/// The Daily's par, which may still be being worked out.
#[derive(Component)]
struct ParLine;

/// A star that was won, counted from 0.
#[derive(Component)]
struct WonStar(u8);

fn spawn_results(mut commands: Commands, session: Res<Session>, storage: Res<Storage>) {
    let Some(outcome) = &session.outcome else { return };
    let root = commands.spawn(screen_root(Screen::Results)).id();
    commands.spawn((column().width(580.0).gap(10.0), ChildOf(root))).with_children(|page| {
        page.spawn((Card::default(), card_node().gap(6.0).padding(18.0, 18.0)))
            .with_children(|card| fill_card(card, &session, outcome, &storage));
        page.spawn(Node { align_items: AlignItems::Stretch, ..row().height(54.0) })
            .with_children(|row| offer_next_game(row, &session, outcome, &storage));
        let (label, exit) = match outcome.record.level {
            _ if outcome.ending == Ending::Revisited => ("back", Screen::Records),
            Some(_) => ("map", Screen::Journey),
            None => ("main-menu", Screen::Title),
        };
        page.spawn((
            row(),
            children![
                (button("review"), asks(LookBack::Review)),
                (button("watch"), asks(LookBack::Watch)),
                (button("export"), asks(LookBack::Export)),
                (way_back(label, exit), Look::Quiet),
            ],
        ));
    });
}

fn fill_card(
    card: &mut ChildSpawnerCommands,
    session: &Session,
    outcome: &Outcome,
    player: &Storage,
) {
    let Outcome { game, record, .. } = outcome;
    let name =
        session.level().and_then(Phrase::level_name).unwrap_or(Phrase::colors(record.colors));
    card.spawn(text(Phrase::heading(session.setup()).beside(name), TextStyle::CAPTION));
    let title = match game.status() {
        Status::Won => "callout-won",
        Status::Lost if game.moves_left() == Some(0) => "callout-out-of-moves",
        Status::Lost => "callout-stuck",
        _ if session.level().is_some() => "level-given-up",
        _ => "callout-finished",
    };
    card.spawn(text(title, TextStyle::TITLE));
    match session.level() {
        Some(level) if game.status() == Status::Won => {
            card.spawn(stars(level.stars_for(game.score()), !session.save.is_ranked()))
        }
        Some(_) => card.spawn(goals_left(game)),
        None => card.spawn(picture(Picture::Mode(record.mode), LARGE_PICTURE)),
    };
    card.spawn(text(Phrase::number(game.score()), TextStyle::HUGE.in_color(palette::GOLD)));

    let table = player.records.top_ten(record.mode, record.colors, record.level);
    if let Some(standing) = standing(session, outcome, &table) {
        card.spawn(text(standing, TextStyle::BODY));
    }
    let tally = game.tally();
    card.spawn((
        Node { margin: UiRect::top(px(10)), ..row() },
        children![
            figure(Phrase::number(tally.moves), "moves".into()),
            figure(Phrase::verbatim(format!("×{}", tally.longest_chain)), "longest-chain".into()),
            figure(Phrase::number(tally.specials_made), "specials-made".into()),
        ],
    ));
    card.spawn(Node { margin: UiRect::top(px(6)), ..row().gap(24.0) }).with_children(|notes| {
        let best = table.first().map_or("none-yet".into(), |best| merit(best));
        notes.spawn(text(Phrase::new("personal-best").with("best", best), TextStyle::SMALL));
        if record.mode == Mode::Daily {
            notes.spawn((ParLine, text("par", TextStyle::SMALL)));
            notes.spawn(streak_line(player, TextStyle::SMALL));
        }
    });
    if record.mode == Mode::Daily && record.fell_short {
        card.spawn(text("streak-needs-every-move", TextStyle::SMALL));
    }
}

/// A value over its caption.
pub(super) fn figure(value: Phrase, caption: Phrase) -> impl Bundle {
    (
        column().share(1.0).gap(0.0),
        children![text(value, TextStyle::HEADING), text(caption, TextStyle::SMALL)],
    )
}

fn show_par(mut line: Single<&mut LocalizedText, With<ParLine>>, par: Res<Par>) {
    let score = par.score.map_or("…".into(), grouped);
    line.set_if_neq(LocalizedText(Phrase::new("par-is").with("score", score)));
}

fn stars(won: u8, assisted: bool) -> impl Bundle {
    let spawn_stars = move |row: &mut ChildSpawner| {
        for (place, icon) in (0..).zip(star_icons(won, if assisted { 0 } else { won })) {
            let mut star = row.spawn(picture(icon, LARGE_PICTURE));
            if place < won {
                star.insert(WonStar(place));
            }
        }
    };
    (row(), Children::spawn(SpawnWith(spawn_stars)))
}

fn pop_stars_in(
    mut commands: Commands,
    stars: Query<(Entity, &WonStar), Added<WonStar>>,
    settings: Res<CurrentSettings>,
) {
    for (star, place) in stars.iter().filter(|_| !settings.reduced_motion) {
        let timing =
            Timing { delay: f32::from(place.0) * SECONDS_PER_STAR, length: SECONDS_PER_STAR };
        let grow = UiTransformScaleLens { start: Vec2::ZERO, end: Vec2::ONE };
        (commands.entity(star).insert(UiTransform::from_scale(Vec2::ZERO)))
            .play(timing.tween(EaseFunction::BackOut, grow));
    }
}

fn goals_left(game: &Game) -> impl Bundle + use<> {
    let (side, style) = match GoalFit::of(game) {
        GoalFit::Large | GoalFit::Pairs => (44.0, TextStyle::HEADING),
        GoalFit::Packed => (24.0, TextStyle::LABEL),
    };
    let left = game.goals().filter(|&goal| game.remaining(goal) > 0).map(|goal| {
        (
            Node { align_items: AlignItems::Center, ..Node::default().gap(4.0) },
            children![
                picture(Picture::of_goal(goal), side),
                text(Phrase::number(game.remaining(goal)), style)
            ],
        )
    });
    (
        Node { flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row().height(64.0) },
        Children::spawn((
            Spawn(text("still-needed", TextStyle::SMALL)),
            SpawnIter(Vec::from_iter(left).into_iter()),
        )),
    )
}

/// Where the game stands in the records, or why it is not in them.
fn standing(
    session: &Session,
    Outcome { game, record, .. }: &Outcome,
    table: &[&Record],
) -> Option<Phrase> {
    if session.level().is_some() && LevelResult::of(&session.save, game).is_some() {
        let next_star = session
            .level()?
            .stars
            .iter()
            .flat_map(|at| [at.two, at.three])
            .find(|&at| at > game.score());
        let next_star =
            next_star.map(|score| Phrase::new("next-star").with("score", grouped(score)));
        return match record.unranked.first() {
            None => next_star,
            Some(Unranked::Retry) => Some("stars-rehearsed".into()),
            Some(Unranked::ChosenSeed) => Some("stars-chosen-seed".into()),
            Some(_) => Some("stars-assisted".into()),
        };
    }
    if session.level().is_some() && game.status() != Status::Won {
        return session.save.earns_stars().then(|| "stars-after-loss".into());
    }
    if let Some(why) = record.unranked.first() {
        return Some(Phrase::new(match why {
            Unranked::FromFile => "unranked-file",
            Unranked::ChosenSeed => "unranked-seed",
            Unranked::LockedLevel => "unranked-locked",
            Unranked::Retry => "unranked-retry",
            Unranked::SecondTry => "unranked-second-try",
            Unranked::Undo => "unranked-undo",
            Unranked::BestMove => "unranked-best-move",
            Unranked::Rebuilt => "unranked-rebuilt",
        }));
    }
    if record.is_too_short() {
        return Some(Phrase::new("unranked-short").with("moves", Record::FEWEST_ENDLESS_MOVES));
    }
    let place = table.iter().position(|listed| listed.id == record.id)? + 1;
    Some(
        Phrase::new(if place == 1 { "place-first" } else { "place" })
            .with("place", place)
            .with("merit", merit(record)),
    )
}

fn offer_next_game(
    row: &mut ChildSpawnerCommands,
    session: &Session,
    outcome: &Outcome,
    player: &Storage,
) {
    let next_level = outcome.record.level.and_then(|level| level.next());
    let new_gems = |label: &'static str| {
        (button(label), asks(PlayAgain(Again::NewGems)), Shortcuts(&[Shortcut::NewGame]))
    };
    let first = (Look::Primary, AutoFocus);
    match (outcome.game.status(), next_level) {
        (Status::Won, Some(next)) if player.progress.is_open(next) => {
            row.spawn((button("next-level"), on_press(OpenGame(GameChoice::Level(next))), first));
            row.spawn(new_gems("play-again"));
        }
        (Status::Lost | Status::Finished, _) if session.level().is_some() => {
            row.spawn((new_gems("new-gems"), first));
            row.spawn((button("same-gems"), asks(PlayAgain(Again::SameGems))));
            row.spawn((button("show-me"), asks(ShowWin)));
        }
        _ => _ = row.spawn((new_gems("play-again"), first)),
    }
    if outcome.can_be_taken_back() {
        let label = if outcome.is_loss() { "undo" } else { "keep-playing" };
        row.spawn((button(label), asks(TakeBackEnd), Shortcuts(&[Shortcut::Undo])));
    }
}
