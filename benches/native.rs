//! The native side of `scripts/bench`. It prints JSON, a value to a line.
//!
//! `worker` is the engine worker: each line of input is a message and the path of its bytes.
//! `target` times the Target solver beside a plain scan of the same dictionary.
//! `bee` gives the answers to each line of input, which is a bee's letters and then its centre.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use gridwright::engines::seeded;
use gridwright::engines::target::solve;
use gridwright::formats::target_letters::read_target;
use gridwright::job::worker::{EngineWorker, Message};
use gridwright::kinds::target::{Rules, Target, Variant};
use gridwright::lexicon::dictionary::Dictionary;
use rand::seq::IndexedRandom;
use serde_json::json;

const TARGETS: usize = 500;
const DICTIONARY: &str = include_str!("../static/words/dictionary.txt");
const LONG_WORDS: &str = include_str!("../static/words/long-words.txt");

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("worker") => serve(),
        Some("target") => time_targets(),
        Some("bee") => solve_bees(),
        _ => {
            eprintln!("Run the benchmarks with scripts/bench.");
            Ok(())
        }
    }
}

fn serve() -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    let clock = || started.elapsed().as_secs_f64() * 1e3;
    let mut worker = EngineWorker::default();
    for line in std::io::stdin().lines() {
        let (message, path): (Message, Option<String>) = serde_json::from_str(&line?)?;
        let bytes = path.map(std::fs::read).transpose()?.unwrap_or_default();
        let mut reply = worker.receive(message, &bytes, &clock);
        while worker.is_busy() {
            reply = worker.work(&clock);
        }
        if let Some(reply) = reply {
            println!("{}", serde_json::to_string(&reply)?);
        }
    }
    Ok(())
}

fn solve_bees() -> Result<(), Box<dyn Error>> {
    let long_words = Dictionary::from_front_coded(LONG_WORDS)?;
    let dictionary = Dictionary::from_front_coded(DICTIONARY)?.joined(&long_words);
    for line in std::io::stdin().lines() {
        let line = line?;
        let (letters, centre) = line.split_once(' ').ok_or("A line lacks its centre.")?;
        let bee = read_target(letters, Variant::Bee, Some(centre))?;
        let solution = solve(&dictionary, &bee, Rules::of(Variant::Bee));
        println!("{}", json!(Vec::from_iter(solution.main().map(|answer| answer.word.as_str()))));
    }
    Ok(())
}

fn time_targets() -> Result<(), Box<dyn Error>> {
    let dictionary = Dictionary::from_front_coded(DICTIONARY)?;
    let nines = dictionary.common_words().filter(|word| word.len() == Target::CELLS);
    let nines: Vec<_> =
        nines.filter_map(|letters| Target::new(letters.as_bytes(), Target::MIDDLE)).collect();
    let targets: Vec<_> = nines.sample(&mut seeded(1), TARGETS).collect();

    let started = Instant::now();
    let solved: Vec<_> =
        targets.iter().map(|target| solve(black_box(&dictionary), target, Rules::TARGET)).collect();
    let solver = TARGETS as f64 / started.elapsed().as_secs_f64();
    let started = Instant::now();
    let scanned: Vec<_> =
        targets.iter().map(|target| scan(black_box(&dictionary), target)).collect();
    let plain = TARGETS as f64 / started.elapsed().as_secs_f64();

    for ((solution, words), target) in solved.iter().zip(scanned).zip(targets) {
        if !solution.answers.iter().map(|answer| answer.word.as_str()).eq(words) {
            return Err(format!("The solver and the scan differ on {}.", target.text()).into());
        }
    }
    let words = dictionary.words().len();
    println!("{}", json!({ "targets": TARGETS, "words": words, "solver": solver, "scan": plain }));
    Ok(())
}

/// Spells each word in turn, and gives it up at the first letter that is not to hand.
fn scan<'a>(dictionary: &'a Dictionary, target: &Target) -> Vec<&'a str> {
    let mut counts = [0_i8; 26];
    target.letters().iter().for_each(|letter| counts[usize::from(letter - b'A')] += 1);
    let can_spell = |text: &str| {
        let mut left = counts;
        text.bytes().all(|letter| {
            let count = &mut left[usize::from(letter - b'A')];
            *count -= 1;
            *count >= 0
        })
    };
    let words =
        dictionary.words().filter(|&word| can_spell(word.text) && Rules::TARGET.allow(word));
    let mut words: Vec<_> = words.map(|word| word.text).collect();
    words.retain(|word| word.as_bytes().contains(&target.centre_letter()));
    words.sort_unstable();
    words
}
