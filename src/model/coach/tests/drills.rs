//! The drills that the coach finds.

use strum::VariantArray;

use crate::model::coach::drills::{Difficulty, Drill, Skill};
use crate::model::coach::{Coach, Level};

#[test]
fn a_drill_of_each_kind_is_found_and_good_play_passes_it_as_often_as_it_says() {
    let mut expert = Coach::new(Level::Quick);
    for &skill in Skill::VARIANTS {
        let drill = Drill::find(skill, Difficulty::Medium, 1).unwrap();
        let fresh = drill.rate(9000..9200, |board| drill.good_move(board, &mut expert));
        assert_eq!(drill.outcome(&drill.board, 0), None, "{drill:?}");
        assert!(fresh > 0.5 && (fresh - drill.success).abs() < 0.15, "{fresh} {drill:?}");
    }
}
