//! Published bee lists, which are not ours to copy. `GRIDWRIGHT_CORPUS` names a folder that has
//! them as `target/bee.tsv`, with letters, centre and answers on each line after the first.

use std::path::PathBuf;

use gridwright::job::{self, TargetOptions};

#[test]
#[ignore = "needs GRIDWRIGHT_CORPUS"]
fn a_bee_agrees_with_the_published_lists() {
    let folder = PathBuf::from(std::env::var_os("GRIDWRIGHT_CORPUS").expect("a corpus is named"));
    let table = std::fs::read_to_string(folder.join("target/bee.tsv")).unwrap().to_uppercase();
    let [mut published, mut ours, mut shared] = [0; 3];
    for row in table.lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let mut options = TargetOptions::default();
        (options.rules, options.centre) = (Some("bee".into()), Some(row[1].into()));
        let words = job::target(row[0], &options).unwrap().words;
        published += row[2].split(' ').count();
        shared += row[2].split(' ').filter(|&word| words.iter().any(|it| it == word)).count();
        ours += words.len();
    }
    println!("Of {published} published answers, {shared} are among our {ours}.");
    assert!(published > 0 && 100 * shared >= 87 * published && 100 * shared >= 89 * ours);
}
