//! The numbers that an effect comes in, such as the steps of a chain.

/// A run of `COUNT` numbers. Any other number counts as the nearest of them.
#[derive(Clone, Copy)]
pub struct Steps<const COUNT: usize> {
    pub first: u8,
}

impl<const COUNT: usize> Steps<COUNT> {
    pub fn map<T>(self, make: fn(u8) -> T) -> impl Iterator<Item = T> {
        (self.first..).take(COUNT).map(make)
    }

    /// The choice that goes with `number`.
    pub fn pick<T: Copy>(self, number: u8, choices: [T; COUNT]) -> T {
        choices[self.index(number)]
    }

    /// How far along `number` is, from 0 to 1.
    pub fn share(self, number: u8) -> f32 {
        self.index(number) as f32 / (COUNT - 1) as f32
    }

    pub fn index(self, number: u8) -> usize {
        usize::from(number.saturating_sub(self.first)).min(COUNT - 1)
    }
}

pub fn between(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
