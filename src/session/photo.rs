//! A picture that a puzzle is read from. It is held in memory, and is never saved.

use std::rc::Rc;

use crate::grid::Size;
use crate::job::scanning::{Hints, Scanned};

#[derive(Debug)]
pub struct Photo {
    /// Where the page can show it from.
    pub address: String,
    /// In pixels.
    pub size: Size,
    /// The date and time, in words.
    pub opened: String,
    /// Frees what is at an address.
    pub release: fn(&str),
}

impl Drop for Photo {
    fn drop(&mut self) {
        (self.release)(&self.address);
    }
}

/// One reading of a photo.
#[derive(Debug)]
pub struct Scan {
    pub photo: Rc<Photo>,
    pub hints: Hints,
    pub read: Scanned,
}

/// The scan that some work came from. It is part of the work so that Undo brings it back, and is
/// left out of records and comparisons.
#[derive(Clone, Debug, Default)]
pub struct Source(pub Option<Rc<Scan>>);

impl PartialEq for Source {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A tool's latest scan with the id of its record, for when that is read again from storage.
#[derive(Clone, Debug, Default)]
pub struct LatestScan(Option<(String, Rc<Scan>)>);

impl LatestScan {
    pub fn note(&mut self, id: &str, source: &Source) {
        if let Some(scan) = &source.0 {
            self.0 = Some((id.into(), Rc::clone(scan)));
        }
    }

    pub fn of(&self, id: &str) -> Option<&Rc<Scan>> {
        self.0.as_ref().filter(|it| it.0 == id).map(|it| &it.1)
    }

    pub fn is_of(&self, id: &str, photo: &Rc<Photo>) -> bool {
        self.of(id).is_some_and(|scan| Rc::ptr_eq(&scan.photo, photo))
    }
}
