//! Which world the player is in: the menus', a chapter's, a floor's, or that of an endless game's stage.

use bevy::prelude::*;

use super::{Editing, Session};
use crate::app::art::Scenery;
use crate::app::redraw::Redraw;
use crate::app::stages::{Board, BoardReplaced, Stage};
use crate::app::state::{CurrentSettings, FrameSystems, MapChapter, Screen};
use crate::awards::ScoreStage;
use crate::puzzles::Idea;
use crate::rules::{Floor, Game, Mode, Setup, Weapon};
use crate::store::Settings;

/// The board rests this long under a full bar, so that the move's points and praise are seen first.
const SECONDS_BEFORE_STAGE: f32 = 0.65;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentScenery>()
        .init_resource::<CurrentStage>()
        .add_observer(follow_new_board)
        .add_systems(
            Update,
            (
                notice_new_stage.run_if(in_state(Screen::Play).and_then(in_state(Stage::Select))),
                choose_scenery,
            )
                .chain()
                .in_set(FrameSystems::Screens),
        );
}

/// The backdrop, the board's frame and the music all follow it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct CurrentScenery(pub Scenery);

/// The stage of Classic or Zen. It moves on once the board has settled, to have a moment of its
/// own.
#[derive(Resource, Default)]
pub(crate) struct CurrentStage(pub Option<ScoreStage>);

/// A move has filled the bar of Classic or Zen.
#[derive(Event)]
pub(crate) struct StageReached(pub ScoreStage);

impl ScoreStage {
    /// The world that the player has chosen, or else the stage's own.
    pub fn scenery(self, settings: &Settings) -> Scenery {
        let own = Scenery::nth(((self.number - 1) % Scenery::ALL.len() as u64) as usize);
        settings.world.unwrap_or(own)
    }
}

impl Floor {
    /// From the bottom of the sea up to the stars.
    fn scenery(self) -> Scenery {
        use Scenery::*;
        const WAY_UP: [Scenery; 5] = [Depths, Meadow, Canyon, Glacier, Citadel];
        WAY_UP[usize::from(self.number() - 1) * WAY_UP.len() / Self::COUNT]
    }
}

/// A player's own level is set where its guardian lives, or else the latest of its obstacles.
fn home_of_obstacles(setup: &Setup) -> Option<Scenery> {
    use Scenery::*;
    let grid = &setup.board.grid;
    let of_guardian = match setup.weapon() {
        Weapon::Moss => Grove,
        Weapon::Fuses => Harbor,
        Weapon::Shackles => Engine,
    };
    let homes = [
        (grid.guardian, of_guardian),
        (grid.conveyors.cells(), Engine),
        (grid.fuses.cells(), Harbor),
        (grid.moss, Grove),
        (grid.keys(), Citadel),
        (grid.shackled, Depths),
        (grid.stones(), Canyon),
        (grid.frost, Glacier),
    ];
    homes.into_iter().find(|(cells, _)| !cells.is_empty()).map(|(_, home)| home)
}

fn scenery_of(setup: &Setup, game: Option<&Game>, of_stage: Option<Scenery>) -> Scenery {
    let scenery = match setup.mode {
        Mode::Classic | Mode::Zen => of_stage,
        Mode::Ascent => game.and_then(Game::run).map(|run| run.floor().scenery()),
        // Its last seconds are red, which this world is not.
        Mode::Timed => Some(Scenery::Citadel),
        Mode::Daily => Some(Scenery::nth((setup.seed % Scenery::ALL.len() as u64) as usize)),
        Mode::Puzzle => {
            let number = setup.puzzle.as_ref().and_then(|puzzle| puzzle.number);
            let day = (setup.seed % Scenery::ALL.len() as u64) as usize;
            Some(Scenery::nth(number.map_or(day, |it| Idea::of(it) as usize)))
        }
        Mode::Journey => {
            let shipped = setup.level.as_ref().and_then(|it| it.number);
            shipped.map(|it| Scenery::nth(it.chapter())).or_else(|| home_of_obstacles(setup))
        }
    };
    scenery.unwrap_or_default()
}

pub(crate) fn choose_scenery(
    mut current: ResMut<CurrentScenery>,
    screen: Res<State<Screen>>,
    map_chapter: Res<MapChapter>,
    session: Option<Res<Session>>,
    board: Option<Res<Board>>,
    stage: Res<CurrentStage>,
    settings: Res<CurrentSettings>,
    editing: Option<Res<Editing>>,
) {
    let of_game = |session: Res<Session>| {
        let ended = session.outcome.as_ref().filter(|_| board.is_none());
        let stage = ended.map_or(stage.0, |it| ScoreStage::at(it.game.mode(), it.game.score()));
        let game = board.as_ref().map(|it| &it.0).or(ended.map(|it| &it.game));
        scenery_of(session.setup(), game, stage.map(|it| it.scenery(&settings)))
    };
    current.set_if_neq(CurrentScenery(match **screen {
        Screen::Journey | Screen::ChapterEnd => Scenery::nth(map_chapter.0),
        Screen::Editor => {
            editing.map(|it| scenery_of(it.draft.setup(), None, None)).unwrap_or_default()
        }
        _ => session.map(of_game).unwrap_or_default(),
    }));
}

fn follow_new_board(
    _: On<BoardReplaced>,
    board: If<Res<Board>>,
    mut current: ResMut<CurrentStage>,
) {
    current.0 = ScoreStage::at(board.mode(), board.score());
}

fn notice_new_stage(
    mut commands: Commands,
    board: If<Res<Board>>,
    mut current: ResMut<CurrentStage>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time>,
    mut rested: Local<f32>,
) {
    let reached = ScoreStage::at(board.mode(), board.score());
    let Some(stage) = reached.filter(|_| reached != current.0) else {
        *rested = 0.0;
        return;
    };
    *rested += time.delta_secs();
    redraw.request();
    if *rested >= SECONDS_BEFORE_STAGE {
        current.0 = reached;
        commands.trigger(StageReached(stage));
    }
}
