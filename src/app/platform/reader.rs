//! The system's screen reader: it gets our tree, and its arrival and its actions wake the loop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::a11y::{
    AccessibilityRequested, AccessibilitySystems, ActionRequest, ManageAccessibilityUpdates,
};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::{
    ACCESS_KIT_ADAPTERS, WinitActionRequestHandler, WinitActionRequestHandlers,
};

use crate::app::redraw::Redraw;
use crate::app::speech::{Listeners, ReaderTree, SpeechSystems};
use crate::app::workarounds::FrameWaker;

/// Bevy takes both in silence, so a thread has to look for them. A look runs no frame.
const LOOK_FOR_READER: Duration = Duration::from_secs(1);
const LOOK_FOR_ACTIONS: Duration = Duration::from_millis(25);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<Reader>()
        .add_systems(First, watch.run_if(resource_changed::<WinitActionRequestHandlers>))
        .add_systems(PostUpdate, notice_arrival.before(SpeechSystems::Board))
        .add_systems(PostUpdate, send_tree.after(SpeechSystems::Tree))
        .add_systems(PostUpdate, follow_actions.after(AccessibilitySystems::Update));
}

#[derive(Resource, Clone, Default)]
struct Reader {
    /// It has asked for the tree, and has not been sent one yet.
    is_new: bool,
    /// Shared with the thread that looks.
    is_there: Arc<AtomicBool>,
}

/// It starts the thread, once there is a window.
fn watch(world: &mut World, mut is_started: Local<bool>) {
    let actions = world.resource::<WinitActionRequestHandlers>().values().next().cloned();
    let Some(actions) = actions.filter(|_| !std::mem::replace(&mut *is_started, true)) else {
        return;
    };
    let (reader, asked) =
        (world.resource::<Reader>().clone(), world.resource::<AccessibilityRequested>().clone());
    let waker = FrameWaker::from_world(world);
    // It blocks for the program's whole life, so it takes no thread from a task pool.
    std::thread::spawn(move || look(&reader, &asked, &actions, &waker));
}

fn look(
    reader: &Reader,
    asked: &AccessibilityRequested,
    actions: &Mutex<WinitActionRequestHandler>,
    waker: &FrameWaker,
) {
    loop {
        if asked.get() || actions.lock().is_ok_and(|waiting| !waiting.is_empty()) {
            waker.wake();
        }
        let is_there = reader.is_there.load(Ordering::Relaxed);
        std::thread::sleep(if is_there { LOOK_FOR_ACTIONS } else { LOOK_FOR_READER });
    }
}

/// Bevy's flag is set each time that a reader asks for the tree, and never cleared.
fn notice_arrival(
    asked: Res<AccessibilityRequested>,
    mut reader: ResMut<Reader>,
    mut listeners: ResMut<Listeners>,
) {
    if asked.get() {
        asked.set(false);
        (reader.is_new, listeners.reader) = (true, true);
    }
}

fn send_tree(
    tree: Res<ReaderTree>,
    mut reader: ResMut<Reader>,
    mut listeners: ResMut<Listeners>,
    _on_the_main_thread: NonSendMarker,
) {
    let is_due = std::mem::take(&mut reader.is_new) || tree.is_changed();
    let Some(update) = tree.0.as_ref().filter(|_| is_due) else { return };
    // An adapter asks for the update only while it has a reader.
    listeners.reader = false;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for adapter in adapters.values_mut() {
            adapter.update_if_active(|| {
                listeners.reader = true;
                update.clone()
            });
        }
    });
    reader.is_there.store(listeners.reader, Ordering::Relaxed);
}

/// Bevy passes actions on at the end of a frame, so they need another.
fn follow_actions(mut actions: MessageReader<ActionRequest>, mut redraw: ResMut<Redraw>) {
    if actions.read().count() > 0 {
        redraw.request();
    }
}
