//! The tool for Target and its cousins. Solving is instant, so it happens here and needs no worker.

mod cousins;
mod downloads;
mod grid;
mod mending;
mod own_words;
#[cfg(feature = "app")]
mod page;
mod play;
mod saved;
mod setting;

use std::rc::Rc;

pub use downloads::Download;
pub use saved::{Game, TargetGrid, TargetWords};

use self::mending::LastPlayed;
use crate::engines::target::{self, Answer, Difficulty, Refusal, Slip, Solution};
use crate::formats::own_words::WordFile;
use crate::grid::Direction;
use crate::kinds::Puzzle;
use crate::kinds::target::{Rules, Target, TargetPuzzle, Targets, Variant};
use crate::lexicon::clues::ClueSource;
use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::rulings::Rulings;
use crate::session::collections::Collection;
use crate::session::records::{ONLY, Saved, Stored, adopt};
use crate::session::{Messages, Session, Tool, session_field};

const OUT_OF_ORDER: &str =
    "The ratings must rise, from Good to Very good to Excellent. They were not changed.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted(Answer),
    AlreadyFound(String),
    Refused(String, Refusal),
    /// Only the whole dictionary can rule on it.
    Waiting(String),
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(String),
    Paste(String),
    Backspace,
    Move(Direction),
    Tap(usize),
    /// The same puzzle, with other letters, another centre or other pins.
    Mend(TargetGrid),
    Clear,
    /// The same letters as another variant.
    Choose(Variant),
    /// The letters typed so far are all that there are.
    PlayAs(Variant),
    /// A new puzzle of letters that were offered as a word.
    Start(String),
    Shuffle(u64),
    Correct(Slip),
    Open(TargetGrid),
    OpenCopy(Box<TargetPuzzle>),
    Make(Difficulty, u64),
    Daily(Variant, u64),
    FromWord(String, u64),
    /// The same for a word that the dictionary lacks, which joins it.
    FromNewWord(String, u64),
    SetRules(Rules),
    Guess(String),
    Submit,
    /// The next step of a hint: for a word of all the letters if `true`.
    Hint(bool, Rc<ClueSource>),
    ShowAnswers(bool),
    PaperFigures(Option<Targets>),
    StartAgain,
    AddWord(String),
    StrikeWord(String),
    ForgetWord(String),
    LoadWords(String, WordFile),
    /// Whether the loaded dictionary gives way to the built-in one.
    UseBuiltIn(bool),
    /// The whole built-in dictionary, in place of the one of common words that loads first.
    BuiltIn(Rc<Dictionary>),
    DownloadFailed,
    /// The same with the words of ten letters or more, or `None` if they could not be fetched.
    EveryLength(Option<Rc<Dictionary>>),
    Rulings(Rc<Rulings>),
    /// The game as its record now is, or `None` if that was deleted.
    ReplaceGame(Option<Game>),
    StoredGame(Stored<Game>),
    StoredWords(Stored<TargetWords>),
}

#[derive(Debug)]
pub struct Solved {
    pub target: Target,
    pub solution: Solution,
    /// Only when no word uses all the letters.
    pub slips: Vec<Slip>,
    pub puzzle: Rc<Puzzle>,
}

impl Solved {
    pub fn game_id(&self) -> String {
        Game::id_of(&self.target, self.solution.variant)
    }

    pub fn has_full_word(&self) -> bool {
        self.solution.full().next().is_some()
    }
}

#[derive(Clone, Debug)]
pub struct TargetTool {
    pub session: Session<TargetGrid>,
    /// The id of the game's record, once the grid is full.
    pub game_id: Option<String>,
    pub game: Rc<Game>,
    pub words: Rc<TargetWords>,
    pub dictionary: Rc<Dictionary>,
    pub solved: Option<Rc<Solved>>,
    /// The cell that typing goes to until the grid is full, and after that the one that Space taps.
    pub cursor: Option<usize>,
    pub guess: String,
    pub verdict: Option<Verdict>,
    /// The last puzzle that was being played, in case its letters were typed over by mistake.
    pub previous: Option<Rc<TargetGrid>>,
    /// Whether the session's error is about letters that were to take the place of the grid.
    pub has_refused_letters: bool,
    /// A word that could not be jumbled, because the dictionary lacks it.
    pub unknown_word: Option<String>,
    /// How many hints have been asked for, and whether the last was the count of the words left.
    pub last_hint: Option<(usize, bool)>,
    pub download: Download,
    long_download: Download,
    /// The words that were offered and are still to be ruled on.
    waiting: Vec<String>,
    last_played: Option<LastPlayed>,
    /// Whether the last thing typed was the grid's last letter.
    was_just_finished: bool,
    built_in: Rc<Dictionary>,
    rulings: Rc<Rulings>,
}

impl Tool for TargetTool {
    type Work = TargetGrid;
    type Action = Action;

    /// It knows no words until it is given a dictionary.
    fn new(session: Session<TargetGrid>) -> Self {
        Self::with(Rc::default(), TargetGrid::clone(&session.work), TargetWords::default())
    }

    fn collections() -> Vec<Collection> {
        vec![
            Collection::of::<TargetGrid>(),
            Collection::of::<TargetWords>(),
            Collection::of_puzzles::<Game>(false),
        ]
    }

    session_field!();

    fn puzzle(&self) -> Option<Rc<Puzzle>> {
        self.solved.as_ref().map(|solved| Rc::clone(&solved.puzzle))
    }

    fn act(&mut self, action: Action) {
        let (grid, game, words) =
            (self.session.work.clone(), self.game.clone(), self.words.clone());
        let is_news = matches!(
            action,
            Action::BuiltIn(_)
                | Action::DownloadFailed
                | Action::EveryLength(_)
                | Action::Rulings(_)
                | Action::StoredGame(_)
                | Action::StoredWords(_)
        );
        if !is_news {
            (self.session.messages, self.has_refused_letters, self.unknown_word) =
                Default::default();
        }
        let game_id = self.game_id.clone();
        self.change(action);
        let has_new_words = !Rc::ptr_eq(&words, &self.words);
        if has_new_words {
            self.personalise();
        }
        if grid != self.session.work || has_new_words || game.paper != self.game.paper {
            self.solve();
        }
        let is_same_game = game_id == self.game_id;
        let was_played = match is_same_game {
            true => game != self.game || grid.cells != self.session.work.cells,
            false => self.last_played.is_none(),
        };
        self.keep_history(&grid, is_same_game);
        if let Some(solved) = self.solved.clone().filter(|_| was_played) {
            self.last_played = Some(LastPlayed { solved, game: Rc::clone(&self.game) });
        }
        if !is_same_game && !game.is_blank() {
            self.previous = Some(grid);
        }
    }

    /// The rules are the game's, and an earlier grid gets back the words that its mending ruled out.
    fn reset(&mut self) {
        let grid = self.session.amend();
        let rules = self.game.rules.filter(|it| it.variant == grid.rules.variant);
        (grid.rules, grid.shows_answers) = (rules.unwrap_or(grid.rules), false);
        self.solve();
        let is_this = |last: &&LastPlayed| Some(last.solved.game_id()) == self.game_id;
        if let Some(game) = self.last_played.as_ref().filter(is_this).map(|it| Rc::clone(&it.game))
        {
            self.game = game;
            self.solve();
        }
        self.cursor = self.session.work.cells.iter().position(Option::is_none);
    }

    fn settle(&mut self) {
        let solved = self.solved.as_ref().map(|it| (it.target, it.solution.variant));
        if solved != self.session.work.target().zip(Some(self.variant())) {
            self.solve();
        }
    }
}

impl TargetTool {
    pub fn with(built_in: Rc<Dictionary>, grid: TargetGrid, words: TargetWords) -> Self {
        let mut tool = Self {
            cursor: grid.cells.iter().position(Option::is_none),
            session: Session::new(Some((ONLY.into(), grid.clone())), 0),
            game_id: None,
            game: Rc::default(),
            words: Rc::new(words),
            dictionary: Rc::clone(&built_in),
            solved: None,
            guess: String::new(),
            verdict: None,
            previous: None,
            has_refused_letters: false,
            unknown_word: None,
            last_hint: None,
            download: Download::Done,
            long_download: Download::Pending,
            waiting: Vec::new(),
            last_played: None,
            was_just_finished: false,
            built_in,
            rulings: Rc::default(),
        };
        tool.personalise();
        tool.solve();
        tool.session.work = Rc::new(grid);
        tool
    }

    /// The found words that count under the rules in force.
    pub fn counted(&self) -> Vec<&str> {
        let counts =
            |word: &&str| self.solved.as_ref().is_some_and(|it| it.solution.get(word).is_some());
        self.game.found.iter().map(String::as_str).filter(counts).collect()
    }

    /// Undo goes back through one puzzle's full grids, and never to another puzzle.
    fn keep_history(&mut self, before: &Rc<TargetGrid>, is_same_game: bool) {
        let now = &self.session.work;
        let is_this_puzzle =
            |target: Target| self.last_played.as_ref().is_some_and(|it| it.is_like(&target));
        if !is_same_game && now.target().is_some_and(|target| !is_this_puzzle(target)) {
            self.session.forget_history();
        } else if before.target().is_some()
            && (&now.cells, now.centre, &now.pinned, now.rules.variant)
                != (&before.cells, before.centre, &before.pinned, before.rules.variant)
        {
            self.session.record(Rc::clone(before));
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }

    fn change(&mut self, action: Action) {
        let rules = self.session.work.rules;
        match action {
            Action::Type(text) => self.type_letters(&text),
            Action::Paste(text) => self.paste(&text),
            Action::Backspace => self.backspace(),
            Action::Move(direction) => self.move_cursor(direction),
            Action::Tap(cell) => self.tap_cell(cell),
            Action::Mend(grid) => (self.session.work, self.cursor) = (Rc::new(grid), None),
            Action::Clear => self.clear(),
            Action::Choose(variant) => self.choose(variant),
            Action::PlayAs(variant) => self.play_as(variant),
            Action::Start(letters) => self.start(&letters),
            Action::Shuffle(seed) => self.shuffle(seed),
            Action::Correct(slip) => self.session.amend().cells[slip.cell] = Some(slip.meant),
            Action::Open(grid) => self.open(grid),
            Action::OpenCopy(puzzle) => self.open_copy(&puzzle),
            Action::Make(difficulty, seed) => self
                .open_made(target::make(&self.dictionary, rules.variant, difficulty, seed), rules),
            Action::Daily(variant, day) => {
                self.open_made(target::daily(&self.built_in, variant, day), Rules::of(variant))
            }
            Action::FromWord(word, seed) => self.jumble(&word, seed),
            Action::FromNewWord(word, seed) => {
                self.add_word(&word);
                self.personalise();
                self.jumble(&word, seed);
            }
            Action::SetRules(rules) => self.session.amend().rules = rules,
            Action::Guess(guess) => {
                (self.guess, self.cursor, self.was_just_finished) = (guess, None, false)
            }
            Action::Submit => self.submit(),
            Action::Hint(is_full, source) => self.hint(is_full, &source),
            Action::ShowAnswers(shows) => self.session.amend().shows_answers = shows,
            Action::PaperFigures(Some(it))
                if it.good > it.very_good || it.very_good > it.excellent =>
            {
                self.session.messages = Messages::error(OUT_OF_ORDER);
            }
            Action::PaperFigures(figures) => self.game_mut().paper = figures,
            Action::StartAgain => {
                let game = self.game_mut();
                (game.found, game.hints, game.shows_counts) = Default::default();
                self.waiting.clear();
                (self.verdict, self.session.amend().shows_answers) = (None, false);
            }
            Action::AddWord(word) => self.add_word(&word),
            Action::StrikeWord(word) => {
                if let Some(word) = self.plain(&word) {
                    Rc::make_mut(&mut self.words).corrections.strike(&word);
                }
            }
            Action::ForgetWord(word) => Rc::make_mut(&mut self.words).corrections.forget(&word),
            Action::LoadWords(name, file) => self.load_words(name, file),
            Action::UseBuiltIn(is_built_in) => {
                Rc::make_mut(&mut self.words).is_set_aside = is_built_in
            }
            Action::ReplaceGame(game) => {
                let blank = || self.session.work.target().map(|it| Game::of(&it, rules));
                self.resume(game.or_else(blank).unwrap_or_default());
            }
            Action::BuiltIn(dictionary) => self.take_built_in(dictionary),
            Action::DownloadFailed => self.download.fail(),
            Action::EveryLength(Some(dictionary)) => self.take(dictionary, Download::Done),
            Action::EveryLength(None) => self.long_download.fail(),
            Action::Rulings(rulings) => self.rulings = rulings,
            Action::StoredGame(Stored::Adopted { id, value })
                if self.game_id.as_ref() == Some(&id) =>
            {
                self.resume(adopt(&*self.game, *value));
            }
            Action::StoredWords(Stored::Adopted { value, .. }) => {
                self.words = Rc::new(adopt(&*self.words, *value));
            }
            Action::StoredGame(_) | Action::StoredWords(_) => {}
        }
    }

    /// Takes up a saved game of these letters, by its own rules.
    fn resume(&mut self, mut game: Game) {
        let in_force = self.session.work.rules;
        let rules = game.rules.filter(|it| it.variant == in_force.variant).unwrap_or(in_force);
        game.rules = Some(rules);
        if rules != in_force {
            self.session.amend().rules = rules;
        }
        self.game = Rc::new(game);
    }

    fn refuse_letters(&mut self, error: impl ToString) {
        (self.session.messages, self.has_refused_letters) = (Messages::error(error), true);
    }

    fn personalise(&mut self) {
        self.dictionary = self.words.applied_to(&self.built_in);
    }

    fn solve(&mut self) {
        let (target, rules) = (self.session.work.target(), self.session.work.rules);
        let game_id = target.map(|it| Game::id_of(&it, rules.variant));
        if game_id != self.game_id {
            let carried = |target| self.last_played.as_ref()?.carried_to(target, rules);
            let game = target.as_ref().map(|it| carried(it).unwrap_or_else(|| Game::of(it, rules)));
            (self.game_id, self.game) = (game_id, Rc::new(game.unwrap_or_default()));
            (self.guess, self.verdict, self.waiting) = Default::default();
            self.session.amend().shows_answers = false;
        }
        if target.is_some() && self.game.rules != Some(rules) {
            self.game_mut().rules = Some(rules);
        }
        let dictionary =
            if self.lacks_words() { Rc::default() } else { Rc::clone(&self.dictionary) };
        self.solved = target.map(|target| {
            let solution = target::solve(&dictionary, &target, rules);
            let lacks_full = solution.full().next().is_none();
            let slips = lacks_full.then(|| target::likely_slips(&dictionary, &target, rules));
            let mut puzzle = solution.puzzle(&target, rules);
            puzzle.targets = self.game.paper.unwrap_or(puzzle.targets);
            let puzzle = Rc::new(Puzzle::Target(puzzle));
            Rc::new(Solved { target, solution, slips: slips.unwrap_or_default(), puzzle })
        });
    }
}
