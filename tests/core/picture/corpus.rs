//! Other people's photographs and screenshots, which are not ours to copy. `GRIDWRIGHT_CORPUS` has
//! them under `pictures/`, each beside a model-labelled text: the grid, a blank line and the words.

use std::path::PathBuf;

use gridwright::job::{self, PictureKind, ReadOptions, ReadReport};
use unicode_normalization::UnicodeNormalization;

struct Trial {
    name: String,
    grid: Vec<String>,
    words: Vec<String>,
    report: Option<ReadReport>,
}

fn trials(kind: &str) -> Vec<Trial> {
    let folder = PathBuf::from(std::env::var_os("GRIDWRIGHT_CORPUS").expect("a corpus is named"));
    let paths = folder.join("pictures").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let trials: Vec<_> = paths
        .filter_map(|path| {
            let name = path
                .file_name()?
                .to_str()
                .filter(|it| it.starts_with(kind) && !it.ends_with(".txt"))?;
            let label = std::fs::read_to_string(path.with_extension("txt")).unwrap();
            let mut lines = label.lines().map(String::from);
            Some(Trial {
                name: name.into(),
                grid: lines.by_ref().take_while(|line| !line.is_empty()).collect(),
                words: lines.map(|word| plain(&word)).filter(|word| !word.is_empty()).collect(),
                report: job::read(&std::fs::read(&path).unwrap(), &ReadOptions::default()).ok(),
            })
        })
        .collect();
    assert!(!trials.is_empty());
    trials
}

/// Without accents, which the labels of grids leave out.
fn plain(text: &str) -> String {
    text.to_uppercase().nfd().filter(|c| c.is_alphanumeric()).collect()
}

#[test]
#[ignore = "needs GRIDWRIGHT_CORPUS"]
fn every_crossword_pattern_is_exactly_right() {
    for Trial { name, grid, report, .. } in trials("crossword") {
        assert_eq!(report.map(|report| report.grid), Some(grid), "{name}");
    }
}

#[test]
#[ignore = "needs GRIDWRIGHT_CORPUS"]
fn word_searches_are_read_well_enough() {
    let trials = trials("search");
    let (mut shaped, mut cells, mut marked, mut wrong, mut wrong_and_marked) = (0, 0, 0, 0, 0);
    let mut words_read = 0;
    for Trial { grid, words, report, .. } in &trials {
        let Some(report) = report.as_ref().filter(|it| it.kind == PictureKind::Search) else {
            continue;
        };
        words_read +=
            words.iter().filter(|&word| report.words.iter().any(|it| plain(it) == *word)).count();
        let [truth, read] =
            [grid, &report.grid].map(|rows| rows.iter().map(|row| plain(row)).collect::<Vec<_>>());
        if !truth
            .iter()
            .map(|row| row.chars().count())
            .eq(read.iter().map(|row| row.chars().count()))
        {
            continue;
        }
        shaped += 1;
        marked += report.doubtful.len();
        for (row, (truth, read)) in truth.iter().zip(&read).enumerate() {
            cells += truth.chars().count();
            for (col, _) in truth.chars().zip(read.chars()).enumerate().filter(|(_, (a, b))| a != b)
            {
                wrong += 1;
                wrong_and_marked +=
                    report.doubtful.iter().filter(|at| (at.row, at.col) == (row, col)).count();
            }
        }
    }
    let words = trials.iter().map(|trial| trial.words.len()).sum();
    for (measure, part, whole, per_thousand) in [
        ("grids with the right shape", shaped, trials.len(), 950),
        ("letters right", cells - wrong, cells, 995),
        ("wrong letters marked", wrong_and_marked, wrong, 900),
        ("cells unmarked", cells - marked, cells, 950),
        ("listed words read", words_read, words, 900),
    ] {
        println!("{part} of {whole} {measure}");
        assert!(1000 * part >= per_thousand * whole, "{part} of {whole} {measure}");
    }
}
