//! Small numbers for slots and cells, and bits for letters.

use std::ops::{Index, IndexMut};

pub(super) use crate::lexicon::scored::ones;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(u16);

        impl $name {
            pub fn new(index: usize) -> Self {
                Self(index as u16)
            }
        }

        impl<T> Index<$name> for Vec<T> {
            type Output = T;

            #[inline]
            fn index(&self, id: $name) -> &T {
                &self[usize::from(id.0)]
            }
        }

        impl<T> IndexMut<$name> for Vec<T> {
            #[inline]
            fn index_mut(&mut self, id: $name) -> &mut T {
                &mut self[usize::from(id.0)]
            }
        }
    };
}

id! {
    /// A slot's place in the order of numbering.
    SlotId
}

id! {
    /// A cell's place in reading order.
    CellId
}

/// A set of letters, one bit for each code.
pub type Mask = u64;

/// Whether a mask that is not empty has just one letter.
#[inline]
pub fn is_fixed(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}
