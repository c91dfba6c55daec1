//! Choosing between a Target and its cousins, and starting one from some letters.

use std::rc::Rc;

use super::{TargetGrid, TargetTool};
use crate::formats::target_letters::{LettersError, read_target};
use crate::kinds::target::{Rules, Target, Variant};
use crate::session::Messages;

impl TargetTool {
    pub fn variant(&self) -> Variant {
        self.session.work.rules.variant
    }

    /// What the letters of an unfinished grid could be played as, if they are all there are.
    pub fn offers(&self) -> Vec<Variant> {
        let letters = self.session.work.without_gaps().unwrap_or_default();
        let is_offered = |it: &Variant| {
            (self.variant() == Variant::Target || self.variant() == *it)
                && it.takes(letters.as_bytes())
        };
        [Variant::Bee, Variant::Wheel, Variant::Polygon].into_iter().filter(is_offered).collect()
    }

    /// The same letters under another variant's rules. A full grid keeps its centre letter.
    pub(super) fn choose(&mut self, variant: Variant) {
        let grid = Rc::clone(&self.session.work);
        if variant == self.variant() {
            return;
        }
        if grid.target().is_none() {
            self.retype(variant, &grid.text());
            return;
        }
        match grid.mended(&grid.text(), variant, grid.centre, &grid.pinned) {
            Ok(grid) => self.session.work = Rc::new(grid),
            Err(error) => self.session.messages = Messages::error(error),
        }
    }

    /// Ends the typing of a grid. Its first letter is the centre.
    pub(super) fn play_as(&mut self, variant: Variant) {
        let Some(letters) = self.session.work.without_gaps() else {
            return self.session.messages = Messages::error("Fill the empty cell first.");
        };
        match read_target(&letters, variant, None) {
            Ok(target) => {
                let rules = self.session.work.rules.for_variant(variant);
                let grid = TargetGrid { centre: variant.hub(), ..TargetGrid::of(&target, rules) };
                (self.session.work, self.cursor) = (Rc::new(grid), None);
                self.was_just_finished = false;
            }
            Err(_) if !self.offers().is_empty() => self.tell_of_offers(),
            Err(error) => self.session.messages = Messages::error(error),
        }
    }

    fn tell_of_offers(&mut self) {
        let count = LettersError::WrongCount(self.variant(), self.session.work.text().len());
        let advice = format!("{count} Type the rest, or choose what to play these as.");
        self.session.messages = Messages::notices(vec![advice]);
    }

    /// Starts a puzzle of the kind in hand, or of the likeliest that has room for the letters.
    pub(super) fn start(&mut self, letters: &str) {
        let (chosen, count) = (self.variant(), letters.len());
        let is_same_size = self.session.work.cells.len() == count;
        let variant = match count {
            _ if !self.is_full() && count <= *chosen.sizes().end() => chosen,
            Target::CELLS if is_same_size => chosen,
            ..=Target::CELLS => Variant::Target,
            _ if chosen.has_any_size() => chosen,
            _ => Variant::Wheel,
        };
        if !self.retype(variant, letters) {
            return;
        }
        if !self.is_full() {
            self.play_as(variant);
        }
        if variant != chosen && variant == Variant::Wheel {
            let advice = format!("Those {count} letters are a Wheel. For a Polygon, see Rules.");
            self.session.messages.notices.push(advice);
        }
    }

    /// Types letters into an empty grid, and says whether it could take them.
    fn retype(&mut self, variant: Variant, letters: &str) -> bool {
        let refusal = match variant.repeated(letters.as_bytes()) {
            _ if letters.len() > *variant.sizes().end() => {
                LettersError::WrongCount(variant, letters.len())
            }
            Some(letter) => LettersError::Repeated(letter.into()),
            None => {
                self.empty(self.session.work.rules.for_variant(variant));
                self.type_letters(letters);
                return true;
            }
        };
        self.refuse_letters(refusal);
        false
    }

    /// A new puzzle starts as a Target, so that nine letters can always be typed and played.
    pub(super) fn clear(&mut self) {
        let variant = if self.is_full() { Variant::Target } else { self.variant() };
        self.empty(self.session.work.rules.for_variant(variant));
    }

    fn empty(&mut self, rules: Rules) {
        (self.session.work, self.cursor) = (Rc::new(TargetGrid::empty(rules)), Some(0));
    }
}
