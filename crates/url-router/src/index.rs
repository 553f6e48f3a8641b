//! A hash table that numbers its items.
//!
//! `alloc` has none. Only a table's owner adds items, so no request can make the chains long.

use alloc::vec;
use alloc::vec::Vec;
use core::{iter, mem, ops};

/// The number of an item. They count from 1.
pub(crate) type Id = u32;

/// The number of no item.
pub(crate) const NONE: Id = 0;

#[derive(Clone)]
pub(crate) struct Index<T> {
    /// The first item of each chain. A hash's top bits choose the slot.
    slots: Vec<Id>,
    /// How many bits of a hash are left over.
    shift: u32,
    links: Vec<Link<T>>,
}

#[derive(Clone)]
struct Link<T> {
    item: T,
    hash: u32,
    next: Id,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self { slots: vec![NONE; 64], shift: 64 - 6, links: Vec::new() }
    }
}

impl<T> Index<T> {
    /// Adds an item and gives its number.
    pub(crate) fn push(&mut self, hash: u64, item: T) -> Id {
        let id = self.end();
        self.links.push(Link { item, hash: (hash >> 32) as u32, next: NONE });
        if 2 * self.links.len() <= self.slots.len() {
            self.link(id);
        } else {
            (self.slots, self.shift) = (vec![NONE; 2 * self.slots.len()], self.shift - 1);
            (1..=id).for_each(|id| self.link(id));
        }
        id
    }

    fn link(&mut self, id: Id) {
        let link = &mut self.links[id as usize - 1];
        let slot = (u64::from(link.hash) << 32 >> self.shift) as usize;
        link.next = mem::replace(&mut self.slots[slot], id);
    }

    /// One more than the highest number.
    pub(crate) fn end(&self) -> Id {
        self.links.len() as Id + 1
    }

    /// The items with this hash.
    #[inline]
    pub(crate) fn candidates(&self, hash: u64) -> impl Iterator<Item = Id> {
        let some = |id| Some(id).filter(|&id| id != NONE);
        let first = some(self.slots[(hash >> self.shift) as usize]);
        iter::successors(first, move |&id| some(self.links[id as usize - 1].next))
            .filter(move |&id| self.links[id as usize - 1].hash == (hash >> 32) as u32)
    }

    /// The items, by number.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.links.iter().map(|link| &link.item)
    }
}

impl<T> ops::Index<Id> for Index<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        &self.links[id as usize - 1].item
    }
}

impl<T> ops::IndexMut<Id> for Index<T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.links[id as usize - 1].item
    }
}

/// 2^64 over the golden ratio, which as a factor spreads consecutive numbers most evenly.
pub(crate) const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// Takes `word` into `hash`. Each bit of the two bears on the result's top bits.
#[inline(always)]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(26) ^ word).wrapping_mul(SPREAD)
}
