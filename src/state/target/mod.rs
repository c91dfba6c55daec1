//! The Target tool. Solving is instant, so it happens here and needs no worker.

pub mod grid;
mod mending;
mod own_words;
mod play;
mod saved;
mod setting;

use std::rc::Rc;

pub use saved::{Board, Game, TargetWords};

use self::mending::LastPlayed;
use super::desk::Messages;
use super::records::{Saved, Stored, adopt};
use crate::formats::own_words::WordFile;
use crate::grid::Direction;
use crate::lexicon::clues::ClueSource;
use crate::lexicon::dictionary::Dictionary;
use crate::lexicon::rulings::Rulings;
use crate::puzzle::{Puzzle, Target, TargetPuzzle, Targets};
use crate::target::{self, Answer, Difficulty, Refusal, Rules, Slip, Solution};
use crate::text::{Accents, letters, spell};

/// What a tap on a letter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Spell,
    Change,
    Centre,
    Pin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted(Answer),
    AlreadyFound(String),
    Refused(String, Refusal),
    /// Only the whole dictionary can rule on it.
    Waiting(String),
}

/// How it stands with the whole built-in dictionary, which follows one without the obscure words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    Pending,
    Failed,
    Done,
}

#[derive(Clone, Debug)]
pub enum Action {
    Type(String),
    Paste(String),
    Backspace,
    Move(Direction),
    Tap(usize),
    SetTap(Tap),
    Clear,
    Shuffle(u64),
    Correct(Slip),
    Open(Board),
    OpenCopy(Box<TargetPuzzle>),
    Make(Difficulty, u64),
    Daily(u64),
    FromWord(String, u64),
    SetRules(Rules),
    Guess(String),
    Submit,
    /// The next step of a hint: for the nine-letter word if `true`.
    Hint(bool, Rc<ClueSource>),
    ShowAnswers(bool),
    PaperFigures(Option<Targets>),
    StartAgain,
    AddWord(String),
    StrikeWord(String),
    ForgetWord(String),
    LoadWords(String, WordFile),
    UseBuiltIn,
    /// The whole built-in dictionary, in place of the one without obscure words that loads first.
    BuiltIn(Rc<Dictionary>),
    DownloadFailed,
    Rulings(Rc<Rulings>),
    Tell(Messages),
    /// The game as its record now is, or `None` if that was deleted.
    ReplaceGame(Option<Game>),
    StoredGame(Stored<Game>),
    StoredWords(Stored<TargetWords>),
}

#[derive(Debug)]
pub struct Solved {
    pub target: Target,
    pub solution: Solution,
    /// Only when no word uses all nine letters.
    pub slips: Vec<Slip>,
    pub puzzle: Rc<Puzzle>,
}

impl Solved {
    pub fn has_full_word(&self) -> bool {
        self.solution.full().next().is_some()
    }
}

#[derive(Clone, Debug)]
pub struct TargetTool {
    pub board: Rc<Board>,
    /// The id of the game's record, once there are nine letters.
    pub game_id: Option<String>,
    pub game: Rc<Game>,
    pub words: Rc<TargetWords>,
    pub dictionary: Rc<Dictionary>,
    pub solved: Option<Rc<Solved>>,
    /// The cell that typing goes to. With none, it goes to the guess.
    pub cursor: Option<usize>,
    pub tap: Tap,
    pub guess: String,
    pub verdict: Option<Verdict>,
    /// The last puzzle that was being played, in case its letters were typed over by mistake.
    pub previous: Option<Rc<Board>>,
    pub messages: Messages,
    /// Whether the error in `messages` is about letters that were to take the place of the grid.
    pub has_refused_letters: bool,
    pub download: Download,
    /// The words that were offered and are still to be ruled on.
    waiting: Vec<String>,
    last_played: Option<LastPlayed>,
    /// Whether the last thing typed was the ninth letter.
    was_just_finished: bool,
    built_in: Rc<Dictionary>,
    rulings: Rc<Rulings>,
}

impl TargetTool {
    pub fn new(built_in: Rc<Dictionary>, board: Board, words: TargetWords) -> Self {
        let mut tool = Self {
            tap: if board.target().is_some() { Tap::Spell } else { Tap::Change },
            cursor: Some(board.cells.iter().position(Option::is_none).unwrap_or(0)),
            board: Rc::new(board.clone()),
            game_id: None,
            game: Rc::default(),
            words: Rc::new(words),
            dictionary: Rc::clone(&built_in),
            solved: None,
            guess: String::new(),
            verdict: None,
            previous: None,
            messages: Messages::default(),
            has_refused_letters: false,
            download: Download::Done,
            waiting: Vec::new(),
            last_played: None,
            was_just_finished: false,
            built_in,
            rulings: Rc::default(),
        };
        tool.personalise();
        tool.solve();
        tool.board = Rc::new(board);
        tool
    }

    pub fn apply(&mut self, action: Action) {
        let (board, game, words) = (self.board.clone(), self.game.clone(), self.words.clone());
        let is_news = matches!(
            action,
            Action::BuiltIn(_)
                | Action::DownloadFailed
                | Action::Rulings(_)
                | Action::StoredGame(_)
                | Action::StoredWords(_)
        );
        if !is_news {
            (self.messages, self.has_refused_letters) = Default::default();
        }
        let (game_id, had_record) = (self.game_id.clone(), self.record_id().is_some());
        self.act(action);
        let has_new_words = !Rc::ptr_eq(&words, &self.words);
        if has_new_words {
            self.personalise();
        }
        if board != self.board || has_new_words || game.paper != self.game.paper {
            self.solve();
        }
        let is_same_game = game_id == self.game_id;
        let was_played = match is_same_game {
            true => game != self.game || board.cells != self.board.cells,
            false => self.last_played.is_none(),
        };
        if let Some(solved) = self.solved.clone().filter(|_| was_played) {
            self.last_played = Some(LastPlayed { solved, game: Rc::clone(&self.game) });
        }
        if !is_same_game && had_record && !game.is_blank() {
            self.previous = Some(board);
        }
    }

    /// Where the game is saved. The grids that arise as one puzzle is typed over another are not.
    pub fn record_id(&self) -> Option<String> {
        let is_passing = |(last, solved): (&LastPlayed, &Rc<Solved>)| {
            self.tap == Tap::Change && self.cursor.is_some() && last.may_be_typed_over_by(solved)
        };
        let grids = self.last_played.as_ref().zip(self.solved.as_ref());
        self.game_id.clone().filter(|_| !grids.is_some_and(is_passing))
    }

    /// The found words that count under the rules in force.
    pub fn score(&self) -> usize {
        let counts =
            |word: &&String| self.solved.as_ref().is_some_and(|it| it.solution.get(word).is_some());
        self.game.found.iter().filter(counts).count()
    }

    fn board_mut(&mut self) -> &mut Board {
        Rc::make_mut(&mut self.board)
    }

    fn game_mut(&mut self) -> &mut Game {
        Rc::make_mut(&mut self.game)
    }

    fn act(&mut self, action: Action) {
        let rules = self.board.rules;
        match action {
            Action::Type(text) => self.type_letters(&text),
            Action::Paste(text) => self.paste(&text),
            Action::Backspace => self.backspace(),
            Action::Move(direction) => self.move_cursor(direction),
            Action::Tap(cell) => self.tap_cell(cell),
            Action::SetTap(tap) => {
                (self.tap, self.cursor) = (tap, (tap == Tap::Change).then_some(0))
            }
            Action::Clear => self.clear(),
            Action::Shuffle(seed) => self.shuffle(seed),
            Action::Correct(slip) => self.board_mut().cells[slip.cell] = Some(slip.meant),
            Action::Open(board) => self.open(board),
            Action::OpenCopy(puzzle) => self.open_copy(&puzzle),
            Action::Make(difficulty, seed) => {
                self.open_made(target::make(&self.dictionary, difficulty, seed), rules)
            }
            Action::Daily(day) => self.open_made(target::daily(&self.built_in, day), Rules::TARGET),
            Action::FromWord(word, seed) => self.jumble(&word, seed),
            Action::SetRules(rules) => self.board_mut().rules = rules,
            Action::Guess(guess) => {
                (self.guess, self.cursor, self.was_just_finished) = (guess, None, false)
            }
            Action::Submit => self.submit(),
            Action::Hint(is_full, source) => self.hint(is_full, &source),
            Action::ShowAnswers(shows) => self.board_mut().shows_answers = shows,
            Action::PaperFigures(figures) => self.game_mut().paper = figures,
            Action::StartAgain => {
                let game = self.game_mut();
                (game.found, game.hints, game.shows_counts) = Default::default();
                self.waiting.clear();
                (self.verdict, self.board_mut().shows_answers) = (None, false);
            }
            Action::AddWord(word) => self.add_word(&word),
            Action::StrikeWord(word) => {
                if let Some(word) = self.plain(&word) {
                    Rc::make_mut(&mut self.words).corrections.strike(&word);
                }
            }
            Action::ForgetWord(word) => Rc::make_mut(&mut self.words).corrections.forget(&word),
            Action::LoadWords(name, file) => self.load_words(name, file),
            Action::UseBuiltIn => {
                let corrections = self.words.corrections.clone();
                self.words = Rc::new(TargetWords { corrections, ..TargetWords::default() });
            }
            Action::ReplaceGame(game) => {
                let blank = || self.board.target().as_ref().map(Game::of);
                self.resume(game.or_else(blank).unwrap_or_default());
            }
            Action::BuiltIn(dictionary) => {
                if !Rc::ptr_eq(&dictionary, &self.built_in) {
                    self.built_in = dictionary;
                    self.personalise();
                    self.solve();
                }
                self.download = Download::Done;
                self.rule_on_waiting();
            }
            Action::DownloadFailed if self.download == Download::Done => {}
            Action::DownloadFailed => self.download = Download::Failed,
            Action::Rulings(rulings) => self.rulings = rulings,
            Action::Tell(messages) => self.messages = messages,
            Action::StoredGame(Stored::Adopted { id, value })
                if self.game_id.as_ref() == Some(&id) =>
            {
                self.resume(adopt(&*self.game, *value));
                // A player who comes back types words, not a new grid.
                self.cursor.take_if(|cell| *cell == 0 && self.tap == Tap::Spell);
            }
            Action::StoredWords(Stored::Adopted { value, .. }) => {
                self.words = Rc::new(adopt(&*self.words, *value));
            }
            Action::StoredGame(_) | Action::StoredWords(_) => {}
        }
    }

    /// Takes up a saved game of these letters, by its own rules.
    fn resume(&mut self, mut game: Game) {
        let rules = *game.rules.get_or_insert(self.board.rules);
        if rules != self.board.rules {
            self.board_mut().rules = rules;
        }
        self.game = Rc::new(game);
    }

    fn refuse_letters(&mut self, error: impl ToString) {
        (self.messages, self.has_refused_letters) = (Messages::error(error), true);
    }

    fn personalise(&mut self) {
        let TargetWords { corrections, dictionary, .. } = &*self.words;
        self.dictionary = match self.words.is_blank() {
            true => Rc::clone(&self.built_in),
            false => Rc::new(self.built_in.personalised(dictionary, corrections)),
        };
    }

    fn solve(&mut self) {
        let (target, rules) = (self.board.target(), self.board.rules);
        let game_id = target.as_ref().map(Game::id_of);
        if game_id != self.game_id {
            let carried = |target| self.last_played.as_ref()?.carried_to(target);
            let game = target.as_ref().map(|it| carried(it).unwrap_or_else(|| Game::of(it)));
            (self.game_id, self.game) = (game_id, Rc::new(game.unwrap_or_default()));
            (self.guess, self.verdict, self.waiting) = Default::default();
            self.board_mut().shows_answers = false;
        }
        if target.is_some() && self.game.rules != Some(rules) {
            self.game_mut().rules = Some(rules);
        }
        self.solved = target.map(|target| {
            let solution = target::solve(&self.dictionary, &target, rules);
            let lacks_full = solution.full().next().is_none();
            let slips = lacks_full.then(|| target::likely_slips(&self.dictionary, &target, rules));
            let mut puzzle = solution.puzzle(&target, rules);
            puzzle.targets = self.game.paper.unwrap_or(puzzle.targets);
            let puzzle = Rc::new(Puzzle::Target(puzzle));
            Rc::new(Solved { target, solution, slips: slips.unwrap_or_default(), puzzle })
        });
    }
}

/// In capitals and without accents, but with any punctuation, for which a word is refused.
pub fn as_played(typed: &str) -> String {
    let typed = typed.trim();
    let is_one_word =
        !typed.contains(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’');
    if is_one_word { spell(&letters(typed, Accents::Ignore)) } else { typed.to_uppercase() }
}
