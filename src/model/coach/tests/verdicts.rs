//! The advice, the grades and the hints.

use super::{RULE, hint, real_boards};
use crate::dev::testing::games::typed;
use crate::dev::testing::players::played;
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::purpose::Purpose;
use crate::model::coach::reasons::Reason;
use crate::model::coach::slides::largest_made;
use crate::model::coach::verdict::{Grade, Verdict, is_lift};
use crate::model::coach::{Coach, Level};
use crate::model::game::{Setup, Start};
use crate::model::rules::Direction::{Down, Left, Right, Up};
use crate::model::rules::tests::{board, random_board};
use crate::model::rules::{Dice, Size};

#[test]
fn the_advice_keeps_the_corner_that_the_lessons_teach() {
    for text in ["0 2 0 4/0 0 0 2/2 32 2 32/512 128 8 128", "0 0 0 0/2 4 0 0/16 0 2 0/64 16 4 2"] {
        let verdict = hint(&board(text)).verdict;
        assert!(!is_lift(&verdict.board, verdict.advice.unwrap()), "{text}");
        assert!(!verdict.rating(Up).unwrap().is_fine(), "{text}");
    }
}

#[test]
fn in_the_opening_the_lessons_choose_and_nothing_is_blamed() {
    let faced = board("2 0 0 0/0 0 0 0/2 2 0 0/8 4 0 0");
    let verdict = hint(&faced).verdict;
    assert!(matches!(verdict.advice, Some(Left | Down)));
    assert!(verdict.open().all(|(_, rating)| rating.is_fine()));
    assert!(matches!(hint(&faced.mirrored()).advice(), Some(Right | Down)));
}

#[test]
fn the_marked_pair_is_the_one_that_the_arrow_merges() {
    let faced = board("2 4 8 4/0 0 16 4/0 4 16 4/2 0 0 2");
    let hint = hint(&faced);
    assert_eq!(largest_made(&faced, hint.advice().unwrap()), 5);
    assert_eq!(hint.cells.list(), [6, 10]);
}

#[test]
fn a_needless_risk_of_ending_the_game_is_a_blunder_that_a_tutor_stops() {
    let verdict = hint(&board("2 4 8 2/4 16 32 4/8 64 128 0/1024 512 256 16")).verdict;
    let warned: Vec<_> = verdict.warn().collect();
    assert!(
        matches!(warned[..], [(Up, Reason::Stuck(_)), (Right, Reason::Stuck(_))]),
        "{warned:?}"
    );
}

#[test]
fn only_the_advice_is_best_and_all_blame_and_every_exception_has_a_reason() {
    let judge = &mut Judge::new(Measure::Auto);
    for faced in real_boards().into_iter().step_by(5) {
        let hint = Hint::of(&faced, RULE, Leaning::on_board(&faced), judge);
        let advice = hint.advice().unwrap();
        for (way, rating) in hint.verdict.open() {
            assert_eq!(rating.grade == Grade::Best, way == advice, "{faced:?}");
            if rating.grade >= Grade::Mistake {
                let reason = rating.reason.expect("a reason");
                assert!(faced.top_rank() >= 6 || reason.risks_the_game(), "{faced:?}");
            }
        }
        let could_keep = hint.verdict.open().any(|(way, _)| !is_lift(&faced, way));
        assert_eq!(hint.exception.is_some(), could_keep && is_lift(&faced, advice), "{faced:?}");
    }
}

#[test]
fn a_preview_comes_true_whatever_the_new_tiles() {
    let mut steps_played = 0;
    for (seed, faced) in (0..).zip(real_boards().into_iter().step_by(5)) {
        let hint = hint(&faced);
        let mut now = Start { setup: Setup::Typed(faced), rule: RULE, seed }.position();
        now.play(hint.advice().unwrap()).unwrap();
        if let Purpose::Merges { tile, .. } = hint.purpose {
            assert_eq!(largest_made(&faced, hint.advice().unwrap()), tile, "{faced:?}");
        }
        for step in hint.preview.steps() {
            assert!(largest_made(&now.board, step.way) >= step.tile, "{faced:?}");
            now.play(step.way).unwrap();
            steps_played += 1;
        }
    }
    assert!(steps_played > 100, "{steps_played}");
}

#[test]
fn a_hint_warns_only_against_a_move_that_the_player_makes() {
    let faced = *typed("0 0 0 0/2 0 0 0/0 8 4 0/1024 256 64 32").board();
    let judge = &mut Judge::new(Measure::Auto);
    let mut warned_against = |keys: &[_]| {
        let game = played(1, 40, |_, key| Some(keys[key % keys.len()]));
        Hint::of(&faced, RULE, Leaning::in_game(&game), judge).caution.map(|caution| caution.way)
    };
    assert_eq!(warned_against(&[Left, Down, Right, Up]), Some(Up));
    assert_ne!(warned_against(&[Left, Down, Right]), Some(Up));
}

#[test]
fn the_setting_expert_gives_the_experts_move() {
    let judge = &mut Judge::new(Measure::Expert);
    let mut expert = Coach::new(Level::Normal);
    for faced in real_boards().into_iter().step_by(100) {
        assert_eq!(Verdict::of(&faced, RULE, judge).advice, expert.choose(&faced, RULE));
    }
}

#[test]
fn a_hint_rates_exactly_the_open_moves_on_any_size_with_any_tiles() {
    let mut dice = Dice::new(3);
    // 2x4 is solved whole, which takes seconds, and has a test of its own.
    let mut sizes: Vec<_> = Size::all().filter(|size| size.cells() != 8).collect();
    sizes.extend([Size::default(); 200]);
    for size in sizes {
        let mut faced = random_board(size, &mut dice);
        let raise = [0, 8, 11, 44][dice.below(4)];
        for cell in 0..size.cells() {
            if dice.below(3) > 0 {
                faced.put(cell, faced.ranks()[cell] + raise);
            }
        }
        let verdict = hint(&faced).verdict;
        for way in [Left, Up, Right, Down] {
            assert_eq!(verdict.rating(way).is_some(), faced.slide(way).is_some(), "{faced:?}");
        }
    }
}
