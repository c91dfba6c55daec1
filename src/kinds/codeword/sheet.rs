//! The sheets of a codeword.

use super::figure::CodewordFigure;
use super::{Codeword, INSTRUCTION};
use crate::kinds::Kind;
use crate::print::Options;
use crate::print::layout::sheet::{Printable, Sheet, bank};

impl Printable for Codeword {
    fn worksheet<'a>(&'a self, options: &'a Options) -> Sheet<'a> {
        Sheet { instruction: INSTRUCTION, ..sheet(self, options, false) }
    }

    fn key<'a>(&'a self, options: &'a Options) -> Option<Sheet<'a>> {
        self.has_answers().then(|| sheet(self, options, true))
    }
}

fn sheet<'a>(codeword: &'a Codeword, options: &'a Options, is_key: bool) -> Sheet<'a> {
    let figure = Box::new(CodewordFigure { codeword, options, is_key });
    Sheet { is_key, ..Sheet::new(&codeword.info, Codeword::NAME, figure, bank(Vec::new())) }
}
