//! Whose news the page hears when several workers search at once.

use gridwright::engines::fill::{Impossible, Progress};
use gridwright::job::race::{Call, Race, workers_for};
use gridwright::job::worker::{FillNews, Outcome, Reply};

use super::drawn;

fn reply(outcome: Outcome, elapsed_ms: f64, is_final: bool) -> Reply {
    Reply { id: 1, outcome, is_final, elapsed_ms, steps: 0 }
}

fn searching(elapsed_ms: f64, is_final: bool) -> Reply {
    let progress = Progress { grid: drawn("../.."), best_share: 0.5, trouble: None };
    reply(Outcome::Fill(FillNews::Searching(progress)), elapsed_ms, is_final)
}

fn verdict() -> Reply {
    reply(Outcome::Fill(FillNews::Impossible(Impossible::TooLarge)), 500.0, true)
}

fn open_race() -> Race {
    let mut race = Race::default();
    assert_eq!(race.hear(0, &searching(20.0, false)), Some(Call::CarryOn));
    assert_eq!(race.hear(0, &searching(120.0, false)), Some(Call::StartRivals));
    assert_eq!(race.hear(0, &searching(220.0, false)), Some(Call::CarryOn));
    race
}

#[test]
fn the_first_verdict_wins_and_later_ones_are_not_heard() {
    let mut race = open_race();
    assert_eq!(race.hear(2, &verdict()), Some(Call::StopAllBut(2)));
    assert_eq!([0, 1, 2].map(|it| race.hear(it, &verdict())), [None, None, Some(Call::CarryOn)]);
}

#[test]
fn a_rival_that_dies_or_runs_out_of_time_ends_nothing() {
    let mut race = open_race();
    assert_eq!(race.hear(1, &reply(Outcome::Refused("died".into()), 0.0, true)), None);
    assert_eq!(race.hear(2, &searching(900.0, true)), None);
    assert_eq!(race.hear(0, &searching(900.0, true)), Some(Call::StopAllBut(0)));
    assert_eq!(race.hear(3, &verdict()), None);
}

#[test]
fn only_a_fill_that_is_still_being_sought_gets_rivals() {
    let other = reply(Outcome::Remedies(Vec::new()), 900.0, false);
    for news in [verdict(), searching(900.0, true), other] {
        assert_eq!(Race::default().hear(0, &news), Some(Call::CarryOn));
    }
    assert_eq!([0, 1, 2, 4, 16].map(workers_for), [1, 1, 2, 3, 4]);
}
