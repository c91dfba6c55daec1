//! A word table, as it is edited by rows and as text in turn.

use gridwright::session::word_table::{TableEdit, WordTable};
use gridwright::text::Entry;
use gridwright::tools::crossword::CrosswordTool;
use gridwright::tools::make_search::MakeTool;
use gridwright::tools::{crossword, make_search};

use super::Bench;

const ANIMALS: &str = "Word,Clue\npolar bear,Arctic\nsea lion,Barker\nblue whale,Giant";

fn edited(text: &str) -> WordTable {
    let mut table = WordTable::of_text(text.into()).unwrap();
    table.apply(TableEdit::Clue(0, "Icy".into()));
    table
}

fn words(table: &WordTable) -> Vec<&str> {
    table.rows.iter().map(|row| row.entry.word.as_str()).collect()
}

#[test]
fn typing_in_the_text_changes_only_the_line_typed_in() {
    let mut table = edited(ANIMALS);
    for (word, clue) in
        [("Washington, D.C.", ""), ("run (v.)", "\"Go!\""), ("1. FC Köln", "Club (1,2,4)")]
    {
        table.apply(TableEdit::Add(Entry::new(word, clue)));
    }
    let mut rows = table.rows.clone();
    table.apply(TableEdit::Text(table.text().replace("Barker", "Barkers")));
    rows[1].entry.clue.push('s');
    assert_eq!(table.rows, rows);

    for key in "grey seal, Diver".chars() {
        table.apply(TableEdit::Text(format!("{}{key}", table.text())));
        assert_eq!(table.rows[..rows.len()], rows);
    }
    assert_eq!(table.rows[rows.len()].entry, Entry::new("grey seal", "Diver"));
}

#[test]
fn taking_the_header_away_does_not_turn_the_list_round() {
    let mut table = WordTable::of_text(ANIMALS.into()).unwrap();
    table.apply(TableEdit::Text(ANIMALS.replace("Word,Clue\n", "")));
    assert_eq!(words(&table), ["polar bear", "sea lion", "blue whale"]);
}

#[test]
fn another_list_put_over_the_text_is_read_afresh() {
    let mut table = edited(ANIMALS);
    table.apply(TableEdit::Text("Clue;Word\nIt purrs;cat\nIt barks;dog".into()));
    assert_eq!(words(&table), ["cat", "dog"]);
}

#[test]
fn added_lines_go_the_way_of_the_rest_unless_their_header_says_otherwise() {
    for (list, more) in [
        (ANIMALS, "grey seal,Diver\nsea otter,Floater"),
        (ANIMALS, "Clue,Word\nDiver,grey seal\nFloater,sea otter"),
        (
            "Clue,Word\nArctic,polar bear\nBarker,sea lion\nGiant,blue whale",
            "Diver,grey seal\nFloater,sea otter",
        ),
    ] {
        let mut table = edited(list);
        table.apply(TableEdit::Append(more.into()));
        assert_eq!(words(&table)[3..], ["grey seal", "sea otter"], "{more}");
    }
}

#[test]
fn a_grid_is_not_current_while_its_list_cannot_be_read() {
    let unreadable = || TableEdit::Text(format!("{ANIMALS}\n{}", "a,".repeat(20_000) + "z"));
    let mut maker = Bench::<MakeTool>::new();
    assert!(maker.act(make_search::Action::Load(ANIMALS.into(), vec![])).is_current());
    assert!(!maker.act(make_search::Action::Table(unreadable())).is_current());
    assert!(maker.act(make_search::Action::Table(TableEdit::Text(ANIMALS.into()))).is_current());
    for direction in maker.tool.session.work.directions.clone() {
        maker.act(make_search::Action::Direction(direction, false));
    }
    assert!(maker.tool.view.puzzle.is_some() && !maker.tool.is_current());

    let mut builder = Bench::<CrosswordTool>::new();
    assert!(builder.act(crossword::Action::Load(ANIMALS.into(), vec![])).is_current());
    assert!(!builder.act(crossword::Action::Table(unreadable())).is_current());
}
