//! Three-way merges: what two tabs each changed since the version that they both had.
//!
//! Only the common version tells a thing that one side removed from a thing that the other added.
//! Where both changed the same thing, ours wins.

use std::collections::BTreeMap;

pub fn value<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs } else { ours }.clone()
}

/// Items that are told apart by `key`: theirs in their order, and then those that only we have.
pub fn keyed<T: Clone + PartialEq, K: PartialEq + ?Sized>(
    [base, ours, theirs]: [&[T]; 3],
    key: fn(&T) -> &K,
) -> Vec<T> {
    let find = |items: &[T], like: &T| items.iter().find(|it| key(it) == key(like)).cloned();
    let only_ours = ours.iter().filter(|it| find(theirs, it).is_none());
    let merged = |it| value(&find(base, it), &find(ours, it), &find(theirs, it));
    theirs.iter().chain(only_ours).filter_map(merged).collect()
}

pub fn set<T: Clone + PartialEq>(base: &[T], ours: &[T], theirs: &[T]) -> Vec<T> {
    keyed([base, ours, theirs], |item| item)
}

pub fn map<K: Clone + Ord, V: Clone + PartialEq>(
    base: &BTreeMap<K, V>,
    ours: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) -> BTreeMap<K, V> {
    let mut both = theirs.clone();
    for key in base.keys().chain(ours.keys()).filter(|key| ours.get(key) != base.get(key)) {
        match ours.get(key) {
            Some(value) => both.insert(key.clone(), value.clone()),
            None => both.remove(key),
        };
    }
    both
}
