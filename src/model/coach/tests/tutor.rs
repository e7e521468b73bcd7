//! When the tutor speaks.

use super::{RULE, hint};
use crate::dev::testing::players::played;
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::reasons::Reason;
use crate::model::coach::tutor::Tutor;
use crate::model::coach::verdict::Verdict;
use crate::model::rules::Direction::Up;
use crate::model::rules::tests::board;

const CORNERED: &str = "0 0 0 0/2 0 0 0/16 8 4 0/1024 256 64 32";
const RISKY: &str = "2 4 8 2/4 16 32 4/8 64 128 0/1024 512 256 16";

#[test]
fn a_fault_that_the_player_insists_on_is_let_pass_for_a_while() {
    let verdict = hint(&board(CORNERED)).verdict;
    let mut tutor = Tutor::default();
    assert_eq!(tutor.stop(&verdict, Up), Some(Reason::Corner(10)));
    assert_eq!(tutor.stop(&verdict, Up), None);
    tutor.note_move(&verdict, Up);
    let mut passed = 0;
    while tutor.stop(&verdict, Up).is_none() {
        tutor.note_move(&verdict, Up);
        passed += 1;
    }
    assert_eq!(passed, 50);
}

#[test]
fn a_large_risk_of_ending_the_game_is_stopped_every_time() {
    let verdict = hint(&board(RISKY)).verdict;
    let (risky, _) = verdict.warn().next().unwrap();
    let mut tutor = Tutor::default();
    for _ in 0..3 {
        assert!(tutor.stop(&verdict, risky).is_some_and(Reason::risks_the_game));
        tutor.note_move(&verdict, risky);
    }
}

#[test]
fn a_player_who_follows_the_advice_is_never_stopped_and_now_and_then_praised() {
    let judge = &mut Judge::new(Measure::Auto);
    let mut tutor = Tutor::default();
    let mut praises = 0;
    played(1, 1500, |board, _| {
        let verdict = Verdict::of(board, RULE, judge);
        let advice = verdict.advice?;
        assert_eq!(tutor.stop(&verdict, advice), None);
        praises += usize::from(tutor.note_move(&verdict, advice));
        Some(advice)
    });
    assert!((1..=15).contains(&praises), "{praises}");
}
