use gridwright::engines::fill::codeword::Unfit;
use gridwright::grid::Position;
use gridwright::kinds::{Kind, Puzzle, link};
use gridwright::session::play::{self, Move, Player, Scope};
use gridwright::session::records::decode;
use gridwright::session::word_table::{TableEdit, WordTable};
use gridwright::session::{Event, Session, Tool};
use gridwright::tools::codeword::{Action, CodewordTool, Work};

use super::Bench;
use crate::codeword::sample;
use crate::support::project_file;

fn shown(tool: &CodewordTool) -> gridwright::kinds::codeword::Codeword {
    let Some(Puzzle::Codeword(codeword)) = tool.view.puzzle.as_deref() else { unreachable!() };
    codeword.clone()
}

#[test]
fn only_its_size_and_words_make_another_grid_and_undo_brings_back_the_last() {
    let mut bench = Bench::<CodewordTool>::new();
    assert!(bench.tool.session.job.is_none());
    let first = shown(bench.act(Action::Start(WordTable::default(), Vec::new())));
    assert_eq!((first.size().rows, first.given.len()), (13, 3));
    bench.act(Action::Table(TableEdit::Title("Monday".into())));
    let easier = shown(bench.act(Action::Starters(6)));
    assert_eq!(
        (&easier.codes, easier.given.len(), &*easier.info.title),
        (&first.codes, 6, "Monday")
    );
    assert_ne!(shown(bench.act(Action::Reroll)).codes, first.codes);
    assert_eq!(shown(bench.undo()), easier);

    bench.tool.apply(Event::Act(Action::Resize(11)));
    let stopped = bench.act(Action::Stop);
    assert!(!stopped.view.is_current && shown(stopped) == easier);
    let listed = bench.act(Action::Paste("zebra\nhippopotamus".into(), Vec::new()));
    assert!(listed.view.is_current && shown(listed).words().contains(&"ZEBRA".into()));
    assert_eq!(listed.view.left_out, [("HIPPOPOTAMUS".into(), Unfit::TooLong)]);
}

#[test]
fn the_first_version_of_its_record_opens_as_it_was() {
    let record = project_file("tests/core/readers/samples/records/codeword.txt");
    let work = decode::<Work>(record.split_once('\n').unwrap().1).unwrap().value;
    let mut tool = CodewordTool::new(Session::new(Some(("id".into(), work)), 1));
    tool.settle();
    assert_eq!((shown(&tool), tool.session.job), (sample(), None));
}

#[test]
fn a_letter_goes_into_every_cell_of_its_code_and_counts_once() {
    let codeword = sample();
    let mut player =
        Player::open(&link::write(&Puzzle::Codeword(codeword.clone())).unwrap()).unwrap();
    let cells =
        |code| Vec::from_iter(codeword.codes.iter().filter(|it| *it.1 == code).map(|it| it.0));
    let open: Vec<_> = (1..=26).filter(|code| !codeword.given.contains(code)).collect();
    let code = *open.iter().max_by_key(|&&code| cells(code).len()).unwrap();
    let mut play = |at: Position, step: Move| {
        [Move::Tap(at), step].into_iter().for_each(|it| player.apply(play::Action::Move(it)));
        let solver = player.solver.as_ref().unwrap();
        let entries =
            cells(codeword.codes[at]).into_iter().map(|at| solver.entry(&player.played, at));
        (entries.collect::<String>(), solver.remark.clone(), solver.is_solved(&player.played))
    };
    let all = |letter: char, code| letter.to_string().repeat(cells(code).len());
    let (first, last) = (cells(code)[0], *cells(code).last().unwrap());
    assert_eq!(play(first, Move::Type("q".into())).0, all('Q', code));
    assert_eq!(play(last, Move::Type("7".into())).0, all('Q', code));
    assert_eq!(play(last, Move::Check(Scope::All)).1, "1 wrong letter struck through.");
    assert_eq!(play(last, Move::Backspace).0, "");
    assert_eq!(
        play(last, Move::Reveal(Scope::Letter)).0,
        all(codeword.letter(code).unwrap(), code)
    );
    let given = codeword.given[0];
    assert_eq!(
        play(cells(given)[0], Move::Type("q".into())).0,
        all(codeword.letter(given).unwrap(), given)
    );

    let rest = open.iter().filter(|&&it| it != code);
    let solved =
        rest.map(|&it| play(cells(it)[0], Move::Type(codeword.letter(it).unwrap().into())).2);
    assert_eq!(solved.collect::<Vec<_>>(), [vec![false; 21], vec![true]].concat());
}
