//! Finds the letters that must be given for a codeword to have one solution.
//!
//! A *rival* is another fill of the grid in which cells are alike just where they are in the
//! answer. The filler's network is searched to the end for one: each decision is a word, whose
//! letters go into every cell that shares a code with it. While there is a rival, a letter that it
//! gets wrong is given. Then each given letter is withheld again if the others do without it.

use std::rc::Rc;

use crate::engines::fill::Options;
use crate::engines::fill::ids::{CellId, SlotId, is_fixed};
use crate::engines::fill::problem::FillProblem;
use crate::engines::fill::propagate::{Network, Propagation};
use crate::engines::fill::structure::Structure;
use crate::engines::fill::trail::Decision;
use crate::grid::{Pattern, Square};
use crate::lexicon::scored::{ScoredList, WordId};

const ALPHABET: usize = 26;

/// By the answer's letter, the letter that a solver has put in its cells. Both count from A.
type Reading = [Option<u8>; ALPHABET];

pub struct Proof {
    pub grid: Pattern,
    structure: Rc<Structure>,
    /// By cell, the answer's letter.
    answer: Vec<u8>,
    /// By the answer's letter.
    cells: Vec<Vec<CellId>>,
    given: Vec<u8>,
    /// Once no rival is left, how many of those are known to be needed.
    confirmed: Option<usize>,
}

impl Proof {
    /// Every entry of the grid must be listed, in an alphabet of A to Z.
    pub fn new(list: Rc<ScoredList>, grid: Pattern) -> Self {
        let empty = grid.map(|it| if *it == Square::Block { Square::Block } else { Square::Empty });
        let problem =
            FillProblem::new(list, &empty, &Options { min_score: 0, ..Options::default() });
        let structure = Rc::new(Structure::new(&problem).expect("the grid is a fill"));
        let (mut answer, mut cells) = (vec![0; grid.size().area()], vec![Vec::new(); ALPHABET]);
        for (index, square) in grid.cells().iter().enumerate() {
            if let Some(code) = square.letter().and_then(|it| problem.list.alphabet().code(it)) {
                answer[index] = code as u8;
                cells[code].push(CellId::new(index));
            }
        }
        Self { grid, structure, answer, cells, given: Vec::new(), confirmed: None }
    }

    /// Makes one search, and gives the needed letters if that was the last.
    pub fn advance(&mut self) -> Option<Vec<char>> {
        match self.confirmed {
            None => match self.rival(&self.given) {
                Some(rival) => {
                    let wrong = (0..).zip(rival).filter(|&(letter, read)| read != Some(letter));
                    let commonest = wrong.max_by_key(|&(it, _)| self.cells[usize::from(it)].len());
                    self.given.extend(commonest.map(|(letter, _)| letter));
                }
                None => self.confirmed = Some(0),
            },
            Some(count) if count < self.given.len() => {
                let mut others = self.given.clone();
                others.remove(count);
                match self.rival(&others) {
                    Some(_) => self.confirmed = Some(count + 1),
                    None => self.given = others,
                }
            }
            Some(_) => return Some(self.given.iter().map(|it| char::from(b'A' + it)).collect()),
        }
        None
    }

    fn rival(&self, given: &[u8]) -> Option<Reading> {
        let Structure { open, masks, typed_words, .. } = &*self.structure;
        let (mut masks, mut reading) = (masks.clone(), [None; ALPHABET]);
        for &letter in given {
            reading[usize::from(letter)] = Some(letter);
            self.cells[usize::from(letter)].iter().for_each(|&cell| masks[cell] = 1 << letter);
        }
        let mut network =
            Network::new(Rc::clone(&self.structure), open.clone(), masks, typed_words);
        self.search(&mut network, reading)
    }

    fn search(&self, network: &mut Network, reading: Reading) -> Option<Reading> {
        loop {
            match network.propagate_next() {
                Propagation::Continuing => {}
                Propagation::Settled => break,
                Propagation::Failed(_) => return None,
            }
        }
        let Some(choices) = self.fewest_choices(network, &reading) else {
            let is_answer = (0..).zip(reading).all(|(letter, read)| read == Some(letter));
            return (!is_answer).then_some(reading);
        };
        let depth = network.depth();
        choices.into_iter().find_map(|choice| {
            let is_written = self.write(network, &reading, &choice);
            let rival = is_written.then(|| self.search(network, choice)).flatten();
            network.undo(depth);
            rival
        })
    }

    /// The ways to finish the unfinished slot that has fewest. `None` if every slot is finished.
    fn fewest_choices(&self, network: &Network, reading: &Reading) -> Option<Vec<Reading>> {
        let is_unread = |&cell: &CellId| reading[usize::from(self.answer[cell])].is_none();
        let mut slots = self.structure.open.clone();
        slots.retain(|&slot| self.structure.cells[slot].iter().any(is_unread));
        slots.sort_by_key(|&slot| network.domains.get(slot).size);
        let mut fewest: Option<Vec<_>> = None;
        for slot in slots {
            let words =
                network.domains.ranks(slot).map(|it| WordId::new(self.structure.length(slot), it));
            let most = fewest.as_ref().map_or(usize::MAX, Vec::len);
            let choices = words.filter_map(|word| self.with_word(*reading, slot, word));
            let choices: Vec<_> = choices.take(most).collect();
            if choices.len() < most {
                fewest = Some(choices);
            }
        }
        fewest
    }

    /// `None` if the word would give a code two letters, or a letter two codes.
    fn with_word(&self, mut reading: Reading, slot: SlotId, word: WordId) -> Option<Reading> {
        for (&cell, &letter) in
            self.structure.cells[slot].iter().zip(self.structure.list.codes(word))
        {
            let code = usize::from(self.answer[cell]);
            if reading[code] != Some(letter) {
                (reading[code].is_none() && !reading.contains(&Some(letter))).then_some(())?;
                reading[code] = Some(letter);
            }
        }
        Some(reading)
    }

    /// Decides the cells of each newly read code, and says whether they could all take its letter.
    fn write(&self, network: &mut Network, before: &Reading, after: &Reading) -> bool {
        let is_new = |&code: &usize| before[code].is_none();
        let new = (0..ALPHABET).filter(is_new).filter_map(|code| Some((code, after[code]?)));
        for (code, letter) in new {
            for &cell in &self.cells[code] {
                if network.masks[cell] >> letter & 1 == 0 {
                    return false;
                }
                // A slot that is revised once it has claimed its word would lose that to itself.
                if !is_fixed(network.masks[cell]) {
                    network.decide(Decision { cell, letter: 1 << letter });
                }
            }
        }
        true
    }
}
