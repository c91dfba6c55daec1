//! Sorting for code that the page's first screen has to download.
//!
//! The standard sort is compiled afresh, at about 8 kB, for each type and key, and so is the one
//! inside `collect` for a `BTreeMap`. Together they came to a tenth of the page's code.

use std::cmp::Ordering;

pub trait OrderBy<T> {
    /// A stable sort, all of whose uses share one copy of the algorithm.
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> OrderBy<T> for Vec<T> {
    fn order_by<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let mut order = sorted_indexes(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        for index in 0..order.len() {
            // What belongs here may have been swapped away already, along this chain.
            let mut source = order[index];
            while source < index {
                source = order[source];
            }
            order[index] = source;
            self.swap(index, source);
        }
    }
}

fn sorted_indexes(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<_> = (0..count).collect();
    indexes.sort_by(|&a, &b| compare(a, b));
    indexes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut ours: Vec<_> = (0..200).map(|number| number * 73 % 101).collect();
        let mut standard = ours.clone();
        ours.order_by(|number| number % 7);
        standard.sort_by_key(|number| number % 7);
        assert_eq!(ours, standard);
    }
}
