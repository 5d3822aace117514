//! How a game ended, and what to do next.

mod ascent;
mod ceremony;
mod daily;
mod next_steps;
mod puzzle;
mod shortfall;
mod verdict;

use bevy::prelude::*;

use self::ceremony::{AfterCount, Backstage, BigStar, Ceremony, CountedScore, Emblem, RecordStamp};
use self::verdict::Verdict;
use super::dancer::dancer;
use super::merit::merit;
use super::page::{enlarging, growing, screen_root};
use super::ribbon::ribbon;
use super::star_bar::star_bar;
use crate::app::art::{Ink, Lettering, Picture, Ribbon, palette};
use crate::app::session::{Outcome, Session};
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, Bobs, Gauge, NodeExt, Plate, Responsive, TextStyle, centred, column, covering,
    gauge_node, lettering, picture, rays, row, star_icon, text, unread, unseen,
};
use crate::awards::{Medals, ScoreStage};
use crate::rules::{Game, Level, Mode, Stars};
use crate::store::daily_date;

const WIDTH: f32 = 580.0;
/// The last row of buttons needs all that the narrowest window has.
const PAGE_WIDTH: f32 = 632.0;
const CARD_WIDTH: f32 = 520.0;
const INNER_WIDTH: f32 = CARD_WIDTH - 60.0;
const SCORE: TextStyle = TextStyle { size: 52.0, ..TextStyle::HUGE }.in_color(palette::GOLD);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((ceremony::plugin, daily::plugin, shortfall::plugin))
        .add_systems(OnEnter(Screen::Results), spawn_results);
}

fn spawn_results(mut commands: Commands, session: Res<Session>, storage: Res<Storage>) {
    let Some(outcome) = &session.outcome else { return };
    if session.save.is_puzzle() {
        return puzzle::spawn(&mut commands, &session, outcome, &storage.solved);
    }
    let verdict = Verdict::of(&session, outcome, &storage.records);
    let root = commands
        .spawn((screen_root(Screen::Results), Ceremony::new(&session, outcome, &verdict)))
        .id();
    commands.spawn((Backstage, centred(Vec2::ZERO), ChildOf(root)));
    commands.spawn((column().width(PAGE_WIDTH).gap(0.0), ChildOf(root))).with_children(|page| {
        if verdict.ribbon != Ribbon::Slate {
            page.spawn(rays(1000.0, palette::SUNLIGHT.with_alpha(0.6)));
        }
        page.spawn(ribbon(verdict.ribbon, verdict.opening.clone(), WIDTH));
        let padding = UiRect::new(px(30), px(30), px(44), px(16));
        let card =
            Node { padding, align_self: AlignSelf::Center, ..column().width(CARD_WIDTH).gap(3.0) };
        page.spawn((Plate, growing(card, 366.0, 0.6)))
            .with_children(|card| fill_card(card, &session, outcome, &verdict, &storage));
        next_steps::spawn(page, &session, outcome, &storage.progress);
    });
}

fn fill_card(
    card: &mut ChildSpawnerCommands,
    session: &Session,
    outcome: &Outcome,
    verdict: &Verdict,
    player: &Storage,
) {
    let Outcome { game, record, .. } = outcome;
    let name = match (daily_date(record.seed), game.run()) {
        (Some(date), _) if record.mode == Mode::Daily => Phrase::date(date),
        (_, Some(_)) => Phrase::floors(record.floors),
        _ => session.level().and_then(Phrase::level_name).unwrap_or(Phrase::colors(record.colors)),
    };
    let caption = Phrase::heading(session.setup()).beside(name);
    let stage = ScoreStage::at(game.mode(), game.score());
    let caption = match stage {
        Some(stage) => caption.beside(Phrase::stage(stage.number)),
        // A loss has no large score.
        None if verdict.closeness.is_some() => caption.beside(Phrase::points(game.score())),
        None => caption,
    };
    // The ribbon says as much.
    if game.run().is_none() || verdict.is_record && !game.goals_met() {
        card.spawn(text(caption, TextStyle::CAPTION));
    }
    match (session.level(), verdict.closeness) {
        (_, Some(closeness)) => return shortfall::spawn(card, game, closeness),
        (Some(level), None) => spawn_stars(card, level, game.score(), verdict),
        (None, None) if let Some(run) = game.run() => {
            ascent::spawn_scene(card, game, run, INNER_WIDTH);
            spawn_score(card, verdict);
            ascent::spawn_charms(card, run, INNER_WIDTH);
        }
        (None, None) if record.mode == Mode::Daily => {
            card.spawn(row().gap(0.0)).with_children(|row| {
                daily::spawn_streak(row, record, player);
                let side = if verdict.standing.is_some() { 116.0 } else { 136.0 };
                row.spawn(emblem(Picture::Mode(Mode::Daily), side, 1.25));
                daily::spawn_moves(row, &session.save.timeline);
            });
            spawn_score(card, verdict);
        }
        (None, None) => {
            let relic = |stage: ScoreStage| Picture::Relic(stage.scenery(&player.settings));
            let shown = stage.map_or(Picture::Mode(record.mode), relic);
            // The way to a medal needs some of its room.
            let side = if session.medals.is_some() { 98.0 } else { 132.0 };
            card.spawn(emblem(shown, side, 1.6));
            spawn_score(card, verdict);
        }
    }
    if let Some(medal) = record.medal.filter(|it| verdict.headline.id() != it.name()) {
        card.spawn(unseen(Phrase::new(medal.name())));
    }
    if let Some(way) = session.medals.and_then(|it| way_to_medal(it, game.score())) {
        card.spawn((AfterCount, way));
    }
    if let Some(standing) = verdict.standing.clone() {
        card.spawn((AfterCount, text(standing, TextStyle::DETAIL)));
    }
    card.spawn((AfterCount, Node { margin: UiRect::top(px(4)), ..row() }))
        .with_children(|row| spawn_figures(row, game));
    let table = player.records.top_ten(record.mode, record.colors, record.level);
    // Each Daily has other gems, and an Ascent's card has room for one line only.
    let has_room =
        record.mode != Mode::Daily && (game.run().is_none() || verdict.standing.is_none());
    if let Some(best) = table.first().filter(|best| best.id != record.id && has_room) {
        let words = Phrase::new("personal-best").with("best", merit(best));
        card.spawn((AfterCount, text(words, TextStyle::SMALL)));
    }
}

/// It is `side` across, and up to `most` times that in a tall window.
fn emblem(picture: Picture, side: f32, most: f32) -> impl Bundle {
    (enlarging(side, most), children![(Emblem, covering(picture, default()), Bobs(4.0))])
}

/// A bar that `score` has filled toward the next medal, if there is one.
fn way_to_medal(medals: Medals, score: u64) -> Option<impl Bundle> {
    let medal = medals.next(score)?;
    let mark = medals.mark(medal);
    let bar = (
        Gauge { share: medals.way_to(medal, score), color: palette::GAUGE },
        Node {
            justify_content: JustifyContent::Center,
            align_self: AlignSelf::Center,
            ..gauge_node(24.0).share(1.0)
        },
        children![text(Phrase::new("next-medal").with("score", mark), TextStyle::SMALL_LABEL)],
    );
    Some((row().gap(4.0), children![bar, picture(Picture::Medal(medal), 32.0)]))
}

fn spawn_stars(card: &mut ChildSpawnerCommands, level: &Level, score: u64, verdict: &Verdict) {
    let name =
        AccessibleName(Phrase::new("stars-count").with("stars", u32::from(level.stars_for(score))));
    card.spawn((Node { align_items: AlignItems::End, ..row().gap(2.0) }, name)).with_children(
        |row| {
            for place in 0..Stars::MOST {
                // The middle one is larger.
                row.spawn((
                    enlarging(if place == 1 { 124.0 } else { 98.0 }, 1.3),
                    children![(BigStar(place), covering(star_icon(false, false), default())),],
                ));
            }
        },
    );
    let stamp = Lettering { phrase: "new-best".into(), ink: Ink::Flame, size: 26.0, widest: 120.0 };
    let beside = Node { position_type: PositionType::Absolute, right: px(-8), ..default() };
    let stamp = (RecordStamp, beside, Visibility::Hidden, children![lettering(stamp)]);
    spawn_score(card, verdict).with_child(stamp);
    if let Some(stars) = level.stars {
        card.spawn((
            (star_bar(stars), unread()),
            Node { margin: UiRect::axes(px(10), px(3)), ..gauge_node(22.0) },
        ));
    }
}

fn spawn_score<'a>(card: &'a mut ChildSpawnerCommands, verdict: &Verdict) -> EntityCommands<'a> {
    let mut line = card.spawn((
        row(),
        ZIndex(1),
        children![unseen("score".into()), (CountedScore, text(Phrase::number(0u8), SCORE))],
    ));
    if verdict.is_danced {
        line.with_child((dancers_place(), children![dancer()]));
    }
    line
}

/// From the score's line: on the ground beside the card where the window has room, and otherwise
/// within the card.
fn dancers_place() -> impl Bundle {
    Responsive::new(|layout| {
        let beside = ((layout.size().x - CARD_WIDTH) / 2.0 - 10.0).min(270.0);
        let (side, left, bottom) = match () {
            () if beside >= 140.0 => (beside, -beside - 36.0, -300.0),
            () if layout.portrait => (104.0, -10.0, -8.0),
            () => (88.0, -16.0, -8.0),
        };
        let (position_type, left, bottom) = (PositionType::Absolute, px(left), px(bottom));
        Node { position_type, left, bottom, ..column().width(side).height(side) }
    })
}

fn spawn_figures(row: &mut ChildSpawnerCommands, game: &Game) {
    let tally = game.tally();
    // It is what these modes are ranked by.
    if game.mode().is_endless() {
        let pace = game.score() as f64 / f64::from(tally.moves.max(1));
        row.spawn(figure(Phrase::decimal(pace), "points-a-move".into()));
    }
    if game.mode() == Mode::Daily {
        row.spawn((
            column().share(1.0).gap(0.0),
            children![daily::par_figure(), text("coachs-score", TextStyle::SMALL)],
        ));
    } else {
        row.spawn(figure(Phrase::number(tally.moves), "moves-played".into()));
    }
    row.spawn(figure(
        Phrase::verbatim(format!("×{}", tally.feats.longest_chain)),
        "longest-chain".into(),
    ));
    if tally.feats.specials_made() > 0 {
        row.spawn(figure(Phrase::number(tally.feats.specials_made()), "specials-made".into()));
    }
}

/// A value over its caption.
fn figure(value: Phrase, caption: Phrase) -> impl Bundle {
    (
        (column().share(1.0).gap(0.0), AccessibleName(value.clone().named(caption.clone()))),
        children![text(value, TextStyle::HEADING), text(caption, TextStyle::SMALL)],
    )
}
