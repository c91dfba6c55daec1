//! WordNet's groups of synonyms, as a tree of what is a kind of what.
//!
//! A line is one character whose distance from `0` is the group's depth, and then its members as
//! they are written, with commas between. Its parent is the last line before it that is shallower.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group<'a> {
    pub depth: usize,
    members: &'a str,
}

impl<'a> Group<'a> {
    pub fn members(self) -> impl Iterator<Item = &'a str> {
        self.members.split(',')
    }
}

pub fn groups(text: &str) -> impl Iterator<Item = Group<'_>> {
    // The mark of a comment comes before `0`, and so is no depth.
    text.lines().filter_map(|line| {
        let depth = line.bytes().next()?.checked_sub(b'0')?.into();
        Some(Group { depth, members: line.get(1..)? })
    })
}
