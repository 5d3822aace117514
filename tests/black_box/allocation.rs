//! Playing allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gemfall::{Bot, GameFile};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_move_allocates_in_any_mode_or_for_any_bot() {
    for text in ["", "colors = 7", "mode = 'zen'", "level = 1", "level = 60"] {
        for (bot, moves) in [(Bot::Random, 20_000), (Bot::Greedy, 2000), (Bot::Search, 5)] {
            let at_first = ALLOCATIONS.get();
            let mut game = text.parse::<GameFile>().unwrap().game();
            let before = ALLOCATIONS.get();
            assert!(before > at_first, "the counter does not count");
            for _ in 0..moves {
                let Some(swap) = bot.choose(&game, 0) else { break };
                game.play(swap).unwrap();
            }
            assert_eq!(ALLOCATIONS.get(), before, "{bot:?} on `{text}`");
        }
    }
}
