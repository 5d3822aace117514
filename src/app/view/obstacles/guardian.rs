//! The guardian, with its bar of hits and the moves until it strikes. It winces, hurls and falls.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_tweening::lens::{TransformPositionLens, TransformScaleLens};

use super::{Breathes, Fixture, standing_at};
use crate::app::animation::Animation;
use crate::app::art::{Art, Blocker, Icon, Ink, Lettering, Picture, Shape, Temper, palette};
use crate::app::choreography::{BLOW_LANDS, Step};
use crate::app::layout::center;
use crate::app::particles::{shards, sparks};
use crate::app::stages::{Acted, Board, HoldsStage, Stage};
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing, Tweens};
use crate::app::view::animator::{Animator, Layer, fade, resize};
use crate::app::view::callouts::words;
use crate::rules::{Game, Guardian, Weapon};

// In cells, from its middle.
const SIDE: f32 = 2.0;
const BAR: Vec2 = Vec2::new(1.7, 0.13);
const BAR_PLACE: Vec2 = Vec2::new(0.0, -0.84);
const DIAL_PLACE: Vec2 = Vec2::new(0.73, 0.73);
const DIAL: f32 = 0.54;

const WINCE_SECONDS: f32 = 0.36;
const FALL_SECONDS: f32 = 0.75;
/// It rears for so long before it lets fly.
const REARING_SECONDS: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_hits).add_observer(strike).add_systems(
        Update,
        show_temper.in_set(FrameSystems::View).run_if(resource_exists::<Board>),
    );
}

/// Its bar and dial are its children.
#[derive(Component)]
struct Body;

/// On an animation with nothing to see. The guardian looks hurt for as long as it plays.
#[derive(Component)]
struct Wincing;

#[derive(Component)]
struct HitsLeft;

#[derive(Component)]
struct Countdown;

fn middle(game: &Game) -> Vec2 {
    game.grid().guardian.iter().map(center).sum::<Vec2>() / 4.0
}

/// The scale of the bar's filled part.
fn bar_scale(game: &Game, guardian: Guardian) -> Vec3 {
    Vec3::new(f32::from(game.grid().guardian_hits) / f32::from(guardian.hits), 1.0, 1.0)
}

fn countdown(game: &Game) -> Lettering {
    words(Phrase::number(game.guardian_strikes_in().unwrap_or(0)), Ink::Silver, 0.4)
}

pub(super) fn spawn(animator: &mut Animator, game: &Game) {
    let Some(guardian) = game.guardian() else { return };
    let at = |place: Vec2, depth| Transform::from_translation(place.extend(depth));
    let dial = Sprite { custom_size: Some(Vec2::splat(DIAL)), ..default() };
    let filled = at(BAR_PLACE - Vec2::X * BAR.x / 2.0, 0.3).with_scale(bar_scale(game, guardian));
    let art = Art::new(Picture::Guardian(guardian.weapon, Temper::Calm), SIDE);
    animator.sprite(art, Color::WHITE, standing_at(middle(game))).insert((
        (Body, Fixture, HoldsStage, Breathes { swell: 0.03, seconds: 2.6 }),
        children![
            (Sprite::from_color(palette::BRASS, BAR + 0.09), at(BAR_PLACE, 0.1)),
            (Sprite::from_color(palette::SHADE, BAR + 0.04), at(BAR_PLACE, 0.2)),
            (HitsLeft, Sprite::from_color(palette::GAUGE_URGENT, BAR), Anchor::CENTER_LEFT, filled),
            (Art::new(Picture::Blocker(Blocker::Dial), DIAL), dial, at(DIAL_PLACE, 0.1)),
            (Countdown, countdown(game), Sprite::default(), at(DIAL_PLACE, 0.2)),
        ],
    ));
}

/// The rules count a move as it begins, so the dial waits for the board's rest.
fn show_temper(
    mut body: Single<&mut Art, With<Body>>,
    mut dial: Single<&mut Lettering, With<Countdown>>,
    wincing: Query<&Visibility, With<Wincing>>,
    board: Res<Board>,
    stage: Res<State<Stage>>,
    mut is_angry: Local<bool>,
) {
    if **stage == Stage::Select {
        dial.set_if_neq(countdown(&board));
        *is_angry = board.guardian_strikes_in() == Some(1);
    }
    let temper = match () {
        () if wincing.iter().any(|it| it != Visibility::Hidden) => Temper::Hurt,
        () if *is_angry => Temper::Angry,
        () => Temper::Calm,
    };
    body.set_if_neq(Art::new(Picture::Guardian(board.weapon(), temper), SIDE));
}

fn take_hits(
    step: On<Step>,
    mut animator: Animator,
    board: Res<Board>,
    body: Single<Entity, With<Body>>,
    bar: Single<Entity, With<HitsLeft>>,
) {
    let struck = step.damage.struck_guardian;
    let Some((guardian, at)) = step.before.guardian().zip(step.first_break_in(struck)) else {
        return;
    };
    let (place, wince) = (middle(&step.before), Timing::after(at, WINCE_SECONDS));
    let shrink = TransformScaleLens {
        start: bar_scale(&step.before, guardian),
        end: bar_scale(&board, guardian),
    };
    animator.commands.entity(*bar).play(wince.tween(EaseFunction::QuadraticOut, shrink));
    for cell in struck.iter() {
        animator.scatter(sparks(
            center(cell),
            palette::GOLD,
            5,
            1.0,
            Timing::after(step.breaks_at(cell), 0.4),
        ));
    }
    let lost = step.before.grid().guardian_hits - board.grid().guardian_hits;
    let figure = words(Phrase::verbatim(format!("-{lost}")), Ink::Flame, 0.7);
    animator.write(figure, Layer::Points, place + Vec2::Y * 0.6, 0.6, Timing::after(at, 0.8));
    let unseen = Animation::new(place, Timing::after(at, 2.0 * WINCE_SECONDS)).tinted(Color::NONE);
    animator.spawn((Wincing, Sprite::default(), unseen));

    let start = standing_at(place).translation;
    let shudder =
        TransformPositionLens { start, end: start + Vec3::X * 0.08 * animator.flourish() };
    let mut body = animator.commands.entity(*body);
    body.despawn_related::<Tweens>().play(wince.there_and_back(
        3,
        EaseFunction::SineInOut,
        shudder,
    ));
    if board.guardian().is_none() {
        let body = body.id();
        fall(&mut animator, body, place, wince.end());
    }
}

fn fall(animator: &mut Animator, body: Entity, place: Vec2, at: f32) {
    let going = Timing::after(at, FALL_SECONDS / 2.0);
    let collapse = resize(1.0, 1.0 - animator.flourish());
    (animator.commands.entity(body).insert(DespawnAfterTweens))
        .play(going.tween(EaseFunction::BackIn, collapse))
        .play(going.tween(EaseFunction::QuinticIn, fade(Color::WHITE, 1.0, 0.0)));
    let burst =
        Animation::new(place, Timing::after(at + 0.1, FALL_SECONDS)).tinted(palette::SUNLIGHT);
    animator.effect(
        Shape::Rays,
        Layer::Effect,
        burst.growing(2.0, 7.0, EaseFunction::CubicOut).spinning(1.0),
    );
    animator.effect(
        Shape::Shockwave,
        Layer::Effect,
        burst.growing(2.0, 9.0, EaseFunction::CubicOut),
    );
    animator.scatter(shards(place, palette::BRASS, 18, Vec2::Y, at + 0.1));
    animator.scatter(sparks(place, palette::GOLD, 20, 3.2, Timing::after(at + 0.1, FALL_SECONDS)));
    animator.shake(0.18, at + 0.1);
}

fn strike(acted: On<Acted>, mut animator: Animator, body: Single<Entity, With<Body>>) {
    if acted.aimed.is_empty() {
        return;
    }
    let rear = resize(1.0, 1.0 + 0.22 * animator.flourish());
    let whole = Timing::now(BLOW_LANDS);
    animator.commands.entity(*body).play(whole.there_and_back(1, EaseFunction::QuadraticOut, rear));
    let (thrown, tint) = match acted.before.weapon() {
        Weapon::Moss => (Picture::Blocker(Blocker::Moss1), palette::LEAF),
        Weapon::Fuses => (Picture::Shape(Shape::Fireball), palette::EMBER),
        Weapon::Shackles => (Picture::Icon(Icon::Shackle), palette::SILVER),
    };
    for place in acted.aimed.iter().map(center) {
        let aim = Animation::new(place, whole).fading(0.0, 0.0);
        animator.show(Picture::Blocker(Blocker::Target), Layer::Shine, aim);
        let flight = Timing::after(REARING_SECONDS, BLOW_LANDS - REARING_SECONDS);
        let throw = Animation::new(middle(&acted.before), flight)
            .moving_to(place, EaseFunction::Linear)
            .bowed(Vec2::Y * 0.9)
            .growing(0.4, 0.9, EaseFunction::Linear)
            .spinning(5.0)
            .fading(0.1, 0.0);
        if !animator.is_calm() {
            animator.show(thrown, Layer::Overlay, throw);
        }
        let ring = Animation::new(place, Timing::after(BLOW_LANDS, 0.35)).tinted(tint);
        animator.effect(
            Shape::Shockwave,
            Layer::Effect,
            ring.growing(0.8, 2.4, EaseFunction::CubicOut),
        );
    }
    animator.shake(0.07, BLOW_LANDS);
}
