//! Tests of opening puzzle files.

mod corpus;
mod damage;

use gridwright::formats::export::{self, Format};
use gridwright::formats::import::{Contents, open, open_puzzle};
use gridwright::grid::Position;
use gridwright::puzzle::{Cell, Crossword, Puzzle};

use crate::export::puzzles::{arctic, clued_search, every_feature, light};
use crate::support::archive;

const JPZ: &str = r#"<crossword-compiler><rectangular-puzzle>
<metadata><title>Tom&nbsp;&amp; Jerry</title></metadata><crossword><grid width="2" height="2">
<cell x="1" y="1" solution="a" number="1" background-shape="circle"/><cell x="2" y="1" solution="T"/>
<cell x="1" y="2" solution="S"/><cell x="2" y="2" type="block"/></grid>
<word id="1" x="1-2" y="1"/><word id="2"><cells x="1" y="1"/><cells x="1" y="2"/></word>
<clues><clue word="1">Near</clue><clue word="2" format="2"><i>Like</i> so</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>"#;

fn crossword_in(bytes: &[u8]) -> (Crossword, Vec<String>) {
    match open_puzzle("file", bytes).unwrap() {
        (Puzzle::Crossword(crossword), notices) => (crossword, notices),
        (other, _) => panic!("a {} was opened", other.kind()),
    }
}

fn written(crossword: &Crossword, format: Format) -> Vec<u8> {
    export::write(&Puzzle::Crossword(crossword.clone()), format).unwrap().0
}

/// `every_feature` less the bars, which only .ipuz holds.
fn unbarred() -> Crossword {
    let mut crossword = every_feature();
    light(&mut crossword, 0, 3).bar_below = false;
    light(&mut crossword, 1, 1).bar_right = false;
    crossword
}

fn clue_texts(crossword: &Crossword) -> Vec<&str> {
    crossword.clues.iter().map(|clue| clue.text.as_str()).collect()
}

#[test]
fn ipuz_brings_back_everything() {
    assert_eq!(crossword_in(&written(&every_feature(), Format::Ipuz)), (every_feature(), vec![]));
}

#[test]
fn puz_and_xd_bring_back_what_they_hold() {
    let clues = ["Arctic hunter (5,4)", "& 3 Down: Night bird (3,3)", "See 2 Down"];
    let mut original = unbarred();
    let (puz, notices) = crossword_in(&written(&original, Format::Puz));
    let blocked = original.grid.map(|cell| cell.light().cloned().map_or(Cell::Block, Cell::Light));
    assert_eq!((&puz.info, &puz.grid, notices), (&original.info, &blocked, vec![]));
    assert_eq!(clue_texts(&puz), clues);

    let (xd, notices) = crossword_in(&written(&original, Format::Xd));
    light(&mut original, 0, 2).given = false;
    original.info.notes = original.info.notes.replace('\n', " ");
    assert_eq!((&xd.info, &xd.grid, notices), (&original.info, &original.grid, vec![]));
    assert_eq!(clue_texts(&xd), clues);
}

#[test]
fn text_brings_back_the_letters_and_clues() {
    let (text, _) = crossword_in(&written(&arctic(), Format::Text));
    assert_eq!((text.pattern(), clue_texts(&text)), (arctic().pattern(), clue_texts(&arctic())));
    assert_eq!(text.clues[0].enumeration, "5,4");
}

#[test]
fn an_unfilled_grid_comes_back_without_invented_letters() {
    let Puzzle::Crossword(blank) = Puzzle::Crossword(arctic()).without_answers() else {
        unreachable!()
    };
    for format in [Format::Ipuz, Format::Puz, Format::Xd, Format::Text] {
        assert_eq!(crossword_in(&written(&blank, format)).0.pattern(), blank.pattern(), "{format}");
    }
}

#[test]
fn a_word_search_comes_back_from_ipuz_and_text() {
    let original = clued_search();
    for format in [Format::Ipuz, Format::Text] {
        let (bytes, _) = export::write(&Puzzle::WordSearch(original.clone()), format).unwrap();
        let (Puzzle::WordSearch(search), _) = open_puzzle("file", &bytes).unwrap() else {
            panic!("{format}")
        };
        assert_eq!((&search.grid, &search.words[1]), (&original.grid, &original.words[1]));
    }
}

#[test]
fn jpz_opens_plain_or_zipped() {
    let (crossword, notices) = crossword_in(JPZ.as_bytes());
    assert_eq!(crossword.pattern().lines(), ["AT", "S#"]);
    assert_eq!(
        (&*crossword.info.title, clue_texts(&crossword)),
        ("Tom & Jerry", vec!["Near", "Like so"])
    );
    assert!(crossword.grid[Position::new(0, 0)].light().unwrap().circled);
    assert!(notices[0].contains("formatting"));
    assert_eq!(crossword_in(&archive(&[("puzzle.xml", JPZ)])), (crossword, notices));
}

#[test]
fn wrappers_and_preambles_are_passed_over() {
    for (format, before, after) in [
        (Format::Puz, "preamble", "\r\n"),
        (Format::Ipuz, "\u{FEFF}ipuz(", ");\n"),
        (Format::Ipuz, "```json\n", "```\n"),
    ] {
        let bare = written(&arctic(), format);
        assert_eq!(
            crossword_in(&[before.as_bytes(), &bare, after.as_bytes()].concat()),
            crossword_in(&bare)
        );
    }
}

#[test]
fn a_letter_that_looks_like_a_block_stays_a_letter() {
    let mut hashtag = unbarred();
    light(&mut hashtag, 0, 0).solution = "#".into();
    light(&mut hashtag, 0, 1).solution = "##".into();
    for format in [Format::Ipuz, Format::Puz] {
        assert_eq!(crossword_in(&written(&hashtag, format)).0.pattern(), hashtag.pattern());
    }
}

#[test]
fn spaces_in_a_word_search_cell_are_dropped() {
    let file = r#"{"kind": ["http://ipuz.org/wordsearch"], "puzzle": [["a ", "t"], [" ", "o"]]}"#;
    let (puzzle, _) = open_puzzle("file", file.as_bytes()).unwrap();
    assert!(export::text(&puzzle).starts_with("A T\n O\n"));
}

#[test]
fn a_label_that_is_no_clue_number_is_passed_over() {
    for label in ["0", "18446744073709551615"] {
        let file = JPZ.replace("number=\"1\"", &format!("number=\"{label}\""));
        assert_eq!(crossword_in(file.as_bytes()), crossword_in(JPZ.as_bytes()));
    }
}

#[test]
fn a_scrambled_solution_is_never_shown() {
    let mut file = written(&arctic(), Format::Puz);
    file[0x32] = 4;
    let (crossword, notices) = crossword_in(&file);
    assert!(crossword.lights().all(|(_, light)| light.solution.is_empty()));
    assert!(notices[0].contains("locked"));
}

#[test]
fn a_list_is_handed_on_as_text() {
    assert_eq!(open("file", b"cat\r\ndog"), Ok((Contents::Text("cat\ndog".into()), vec![])));
}
