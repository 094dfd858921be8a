//! A tree of minimums, which finds the cheapest of any number of slots in a byte for each.
//!
//! A bit in a slot says that it is in the tree. Its *entry* is a word of its cost and its own index. Each
//! leaf is the cheapest entry of a group of slots, and each node above is the lesser of its two children.
//!
//! ```text
//!          root
//!      0          1          A node's sibling is `node ^ 1`, and its parent is `node / 2 - 1`.
//!   2     3    4     5       The last nodes are the leaves, one for each group.
//! ```

use core::ops::Range;

use super::store::Store;
use super::word::{Node, Word};

/// The root. The other nodes are in the store.
#[derive(Clone, Copy)]
pub(super) struct Tree<W>(W);

impl<W: Word> Tree<W> {
    pub(super) const ZERO: Self = Self(W::ZERO);
    /// It goes with a store that has every bit set.
    pub(super) const EMPTY: Self = Self(W::UNREACHED);
    /// The slots for each leaf. The tree has two words for each, which makes it a byte a slot.
    const GROUP: usize = 2 * size_of::<W>();

    /// The cheapest entry, or [`Bits::UNREACHED`] if there is none.
    pub(super) fn least(self) -> W {
        self.0
    }

    /// Clears the nodes in the store, when no slot outside `slots` is in the tree.
    pub(super) fn clear(self, store: &mut impl Store<Word = W>, slots: Range<usize>) {
        if self.0 == W::UNREACHED {
            return;
        }
        let first = Self::leaf(store.slots(), slots.start);
        let last = Self::leaf(store.slots(), slots.end.wrapping_sub(1));
        let nodes = store.tree();
        for mut node in first..last.wrapping_add(1) {
            while let Some(least) = nodes.get_mut(node)
                && least.get() != W::UNREACHED
            {
                *least = Node::new(W::UNREACHED);
                node = parent(node);
            }
        }
    }

    /// Notes that the slot at `index` is in the tree at `cost`, which is less than it was before.
    pub(super) fn lower(&mut self, store: &mut impl Store<Word = W>, index: usize, cost: u32) {
        let entry: W = store.format().word_in_tree(cost, index);
        let mut node = Self::leaf(store.slots(), index);
        while let Some(least) = store.tree().get_mut(node)
            && entry < least.get()
        {
            *least = Node::new(entry);
            node = parent(node);
        }
        self.0 = self.0.min(entry);
    }

    /// Takes the cheapest slot out of the tree, and gives its index. An empty tree's root names no slot that
    /// is in it.
    pub(super) fn take(&mut self, store: &mut impl Store<Word = W>) -> Option<usize> {
        let format = store.format();
        let taken = format.index(self.0);
        let slot = store.slots_mut().get_mut(taken).filter(|slot| format.is_in_tree(**slot))?;
        *slot = format.word(format.cost(*slot), format.index(*slot));

        let first = taken & !Self::GROUP.wrapping_sub(1);
        let mut least = W::UNREACHED;
        for index in (0..Self::GROUP).map(|offset| first | offset) {
            if let Some(&slot) = store.slots().get(index)
                && format.is_in_tree(slot)
            {
                least = least.min(format.word_in_tree(format.cost(slot), index));
            }
        }

        let mut node = Self::leaf(store.slots(), taken);
        let nodes = store.tree();
        while let Some(&sibling) = nodes.get(node ^ 1) {
            *nodes.get_mut(node)? = Node::new(least);
            least = least.min(sibling.get());
            node = parent(node);
        }
        self.0 = least;
        Some(taken)
    }

    /// The leaf for the slot at `index`. With only one group, that is the root.
    #[inline]
    fn leaf(slots: &[W], index: usize) -> usize {
        let first_leaf = slots.len().div_ceil(Self::GROUP).wrapping_sub(2);
        first_leaf.wrapping_add(index >> Self::GROUP.trailing_zeros())
    }
}

/// The root's number is `usize::MAX`, so a climb ends there.
const fn parent(node: usize) -> usize {
    (node / 2).wrapping_sub(1)
}
