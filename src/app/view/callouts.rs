//! The words of a cascade: each match's points, and clear of them a combination's name or the
//! praise that rises with the chain.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::animator::{Animator, Layer};
use super::lights::light_frame;
use crate::app::animation::{Animation, Progress};
use crate::app::art::{Ink, Lettering, Picture, Shape, palette};
use crate::app::choreography::{Award, Step};
use crate::app::layout::{MIDDLE, center};
use crate::app::particles::{firework, sparks};
use crate::app::session::Session;
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::Timing;
use crate::rules::{Mode, Pairing, SIDE};

const POINTS_SECONDS: f32 = 0.7;
const POINTS_RISE: f32 = 0.3;
/// A combination's one figure is this much larger than a match's.
const EMPHASIS: f32 = 1.5;
/// An Ascent's figures are long, and more than this would run into each other.
const MOST_CHARMED_FIGURES: usize = 4;
const PRAISE_SECONDS: f32 = 1.1;
/// Points keep this far from the middle of a lane with words in it.
const CLEAR_OF_LANE: f32 = 1.6;
/// Points stay this far inside the middles of the edge cells, for each cell of their size.
const INSET: Vec2 = Vec2::new(0.9, 0.4);
/// Points that are nearer than this to others, and come about as soon, move aside.
const ELBOW_ROOM: Vec2 = Vec2::new(2.1, 0.72);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(call_out).add_systems(Update, add_up.in_set(FrameSystems::View));
}

/// A part of the praise that is showing, and where. The next takes its place.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Praise {
    /// For the sum of a volley or a finale.
    Top,
    Bottom,
    /// Small, on the frame's lower edge, where words hide no gem from a blast or a hurried player.
    Rim,
}

impl Praise {
    pub fn place(self) -> Vec2 {
        MIDDLE.with_y(match self {
            Self::Top => -0.1,
            Self::Bottom => -6.4,
            Self::Rim => -7.5,
        })
    }
}

#[derive(SystemParam)]
pub(super) struct ShownPraise<'w, 's>(Query<'w, 's, (Entity, &'static Praise)>);

impl ShownPraise<'_, '_> {
    pub fn remove(&self, animator: &mut Animator) {
        self.0.iter().for_each(|(part, _)| animator.commands.entity(part).try_despawn());
    }

    fn lane(&self) -> Option<Praise> {
        self.0.iter().next().map(|(_, &lane)| lane)
    }
}

#[derive(Component)]
struct Points;

/// A volley's points as one figure, which grows with each blast. A dozen small ones would hide them.
#[derive(Component)]
struct RunningSum {
    awards: Vec<Award>,
    shown: Timing,
}

/// Words that fit across the board.
pub(super) fn words(phrase: impl Into<Phrase>, ink: Ink, size: f32) -> Lettering {
    Lettering { phrase: phrase.into(), ink, size, widest: f32::from(SIDE) - 0.4 }
}

fn call_out(
    step: On<Step>,
    mut animator: Animator,
    praise: ShownPraise,
    points: Query<Entity, With<Points>>,
    session: Res<Session>,
) {
    // In a finale, the running sum is praise enough.
    let tier = step.praise().filter(|_| step.before.finale_bonus().is_none());
    // A cascade climbs, and so does all that flies to the panel, so words are clearest low down.
    let lane = match step.combination.map(|it| it.pairing) {
        // They leave the board empty.
        Some(Pairing::TwoPrisms) => Some(Praise::Bottom),
        Some(_) => Some(Praise::Rim),
        None if session.save.is_timed() => tier.and(Some(Praise::Rim)),
        None => tier.and(Some(Praise::Bottom)),
    };
    // In a fast cascade, the last step's words would still be in the way.
    points.iter().for_each(|earlier| animator.commands.entity(earlier).try_despawn());
    let is_crowded = step.before.run().is_some() && step.awards.len() > MOST_CHARMED_FIGURES;
    if !is_crowded && !step.combination.is_some_and(|it| it.pairing.is_volley()) {
        show_points(&mut animator, &step, lane.or(praise.lane()));
    } else if !step.before.tally().is_in_finale() && !session.save.is_puzzle() {
        show_running_sum(&mut animator, &step);
    }
    let Some(lane) = lane else { return };
    praise.remove(&mut animator);
    match tier {
        Some(tier) => show_praise(&mut animator, lane, tier, &step),
        None => name_combination(&mut animator, lane, &step),
    }
}

fn name_combination(animator: &mut Animator, lane: Praise, step: &Step) {
    let Some((pair, opening)) = step.combination.zip(step.shots.first()) else { return };
    let ink = match pair.pairing {
        Pairing::TwoPrisms => Ink::Rainbow,
        Pairing::Cross => Ink::Silver,
        Pairing::WideCross | Pairing::PrismBlaster => Ink::Gold,
        Pairing::TwoBombs | Pairing::PrismBomb => Ink::Flame,
        Pairing::PrismGem => opening.color.map_or(Ink::Gold, Ink::Gem),
    };
    let (size, comes_at) = if lane == Praise::Rim { (0.8, 0.0) } else { (1.3, opening.fires_at()) };
    let lasts = (step.last_break() - comes_at).max(PRAISE_SECONDS);
    let name = words(pair.pairing.name(), ink, size);
    animator
        .write(name, Layer::Lettering, lane.place(), 0.0, Timing::after(comes_at, lasts))
        .insert(lane);
}

fn show_points(animator: &mut Animator, step: &Step, taken: Option<Praise>) {
    // A special that is being made keeps its place clear, as other points do.
    let made = |cell| Award { points: 0, color: None, place: center(cell), at: 0.0 };
    let mut placed = Vec::from_iter(step.made.iter().map(made));
    let emphasis =
        if step.combination.is_some() && step.awards.len() == 1 { EMPHASIS } else { 1.0 };
    let rung = (step.chain().min(7) - 1) as f32;
    for &award @ Award { points, color, place, at } in &step.awards {
        let size = (figure_size(points) + 0.035 * rung) * emphasis;
        let reach = MIDDLE.abs() - INSET * size;
        let (mut lowest, mut topmost) = (MIDDLE - reach, MIDDLE + reach);
        match taken {
            Some(lane @ Praise::Top) => topmost.y = lane.place().y - CLEAR_OF_LANE,
            Some(lane) => lowest.y = lane.place().y + CLEAR_OF_LANE / 2.0,
            None => {}
        }
        let near =
            |steps: [f32; 2]| (place + Vec2::from(steps) * ELBOW_ROOM).clamp(lowest, topmost);
        let is_free = |spot: &Vec2| {
            let mut rivals = placed.iter().filter(|it| (it.at - at).abs() < POINTS_SECONDS);
            rivals.all(|it| (it.place - *spot).abs().cmpge(ELBOW_ROOM * 0.99).any())
        };
        let steps =
            [0.0, 1.4, -1.4, 2.4, -2.4].map(|up| [0.0, -1.0, 1.0].map(|across| [across, up]));
        let spot = steps.into_iter().flatten().map(near).find(is_free).unwrap_or(near([0.0; 2]));
        placed.push(Award { place: spot, ..award });

        let figure = words(Phrase::gain(points), color.map_or(Ink::Gold, Ink::Gem), size);
        // Points count for nothing in a puzzle.
        if step.before.mode() != Mode::Puzzle {
            animator
                .write(figure, Layer::Points, spot, POINTS_RISE, Timing::after(at, POINTS_SECONDS))
                .insert(Points);
        }
        if let Some(color) = color.filter(|_| at == 0.0) {
            light_match(animator, place, color.light(), rung);
        }
    }
}

/// In cells. From 30 points to 3,000, the figures about double in size.
fn figure_size(points: u64) -> f32 {
    0.13 + 0.11 * (points as f32).ln().min(8.0)
}

impl RunningSum {
    /// The figure at `progress`, from 0 to 1.
    fn figure(&self, progress: f32) -> Lettering {
        let now = self.shown.delay + progress * self.shown.length;
        let points = self.awards.iter().filter(|it| it.at <= now).map(|it| it.points).sum();
        words(Phrase::gain(points), Ink::Gold, figure_size(points) * EMPHASIS)
    }
}

fn show_running_sum(animator: &mut Animator, step: &Step) {
    let Some(first) = step.awards.iter().map(|it| it.at).reduce(f32::min) else { return };
    let shown = Timing::after(first, step.last_break() - first + PRAISE_SECONDS);
    let sum = RunningSum { awards: step.awards.clone(), shown };
    animator
        .write(sum.figure(0.0), Layer::Points, Praise::Top.place(), 0.0, shown)
        .insert((Points, sum));
}

fn add_up(mut sums: Query<(&RunningSum, &Progress, &mut Lettering)>) {
    for (sum, progress, mut figure) in &mut sums {
        figure.set_if_neq(sum.figure(progress.0.unwrap_or(0.0)));
    }
}

/// A match's pool of light, star and glints grow with each `rung` of the chain, from 0.
fn light_match(animator: &mut Animator, place: Vec2, tint: Color, rung: f32) {
    animator.light(place, Vec2::splat(3.45 + 0.22 * rung), tint, Timing::now(0.35));
    let (bright, timing) = (tint.lighter(0.15), Timing::after(0.04, 0.36));
    let star = Animation::new(place, timing).tinted(bright).with_opacity(0.75).spinning(0.6);
    let star = star.growing(3.4 + 0.45 * rung, 1.6, EaseFunction::QuadraticIn);
    animator.effect(Shape::Flare, Layer::Effect, star);
    let (count, reach) = (8 + 2 * rung as usize, 1.6 + 0.2 * rung);
    animator.scatter(sparks(place, bright, count, reach, Timing { length: 0.55, ..timing }));
}

fn show_praise(animator: &mut Animator, lane: Praise, tier: u8, step: &Step) {
    let (grandeur, timing) = (f32::from(tier), Timing::now(PRAISE_SECONDS));
    let ink = match tier {
        1 => Ink::Silver,
        2 | 3 => Ink::Gold,
        4 => Ink::Flame,
        _ => Ink::Rainbow,
    };
    let size = if lane == Praise::Rim { 0.55 + 0.04 * grandeur } else { 0.72 + 0.11 * grandeur };
    let praise = words(Phrase::new(format!("praise-{tier}")), ink, size);
    animator.write(praise, Layer::Lettering, lane.place(), 0.0, timing).insert(lane);
    if lane != Praise::Rim {
        // A shade parts the words from the gems.
        let shade = Animation::new(lane.place() - Vec2::Y * 0.4, timing)
            .tinted(palette::SHADE.with_alpha(0.88));
        let shade = shade.sized(Vec2::new(SIDE.into(), 2.0)).fading(0.0, 0.2);
        animator.show(Picture::Shape(Shape::Band), Layer::Shine, shade).insert(lane);
        let under = lane.place() - Vec2::Y * (0.36 + 0.36 * size);
        let chain = words(Phrase::new("chain").with("chain", step.chain()), Ink::Silver, 0.54);
        animator.write(chain, Layer::Lettering, under, 0.0, timing).insert(lane);
    }
    if step.new_praise().is_none() {
        return;
    }

    let (count, reach) = (5 * usize::from(tier), 1.5 + 0.5 * grandeur);
    animator.scatter(sparks(lane.place(), palette::GOLD, count, reach, Timing::now(0.7)));
    if tier >= 2 {
        let glow = palette::GOLD.with_alpha((0.22 * grandeur).min(1.0));
        // The frame lights up with the match or a blast, so that it is no flash of its own.
        let mut lights = std::iter::once(0.0).chain(step.shots.iter().map(|it| it.fires_at()));
        if let Some(delay) = lights.find(|&it| animator.may_flash(it)) {
            light_frame(animator, &step.before, glow, Timing { delay, ..timing });
        }
        let size = Vec2::new(5.0 + 1.5 * grandeur, 1.0 + 0.4 * grandeur);
        let streak = Animation::new(lane.place(), Timing::now(0.5)).tinted(palette::GOLD);
        animator.effect(
            Shape::Flare,
            Layer::Overlay,
            streak.stretching(size / 3.0, size, EaseFunction::CubicOut),
        );
    }
    if tier >= 3 {
        let rays =
            Animation::new(lane.place(), Timing::now(0.9)).tinted(palette::SUNLIGHT).spinning(0.8);
        animator.effect(
            Shape::Rays,
            Layer::Overlay,
            rays.fading(0.3, 0.5).growing(2.0, 1.0 + grandeur, EaseFunction::CubicOut),
        );
    }
    if tier >= 4 {
        animator.shake(0.02 * grandeur, 0.0);
        for side in [-1.0, 1.0] {
            animator.scatter(firework(lane.place() + Vec2::X * 3.4 * side, 0.15 + 0.1 * side));
        }
    }
}
