//! A value that counts how often it may have changed, so that the page can follow each owner alone.

use std::ops::{Deref, DerefMut};

pub struct Watched<T> {
    value: T,
    changes: u32,
}

impl<T> Watched<T> {
    pub(super) fn new(value: T) -> Self {
        Self { value, changes: 0 }
    }

    /// Differs from its last value if the value has been borrowed for a change since.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Makes a change that most often changes nothing, and is then not counted.
    pub(super) fn revise(&mut self, change: impl FnOnce(&mut T))
    where
        T: Clone + PartialEq,
    {
        let mut value = self.value.clone();
        change(&mut value);
        if value != self.value {
            **self = value;
        }
    }
}

impl<T> Deref for Watched<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Watched<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.changes = self.changes.wrapping_add(1);
        &mut self.value
    }
}
