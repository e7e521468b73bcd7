//! The drills that the coach finds.

use strum::VariantArray;

use crate::model::coach::drills::{Drill, Skill};
use crate::model::coach::shape::Corner;
use crate::model::coach::{Coach, Level};

#[test]
fn a_drill_of_each_kind_is_found_at_the_bottom_left_and_its_hints_mostly_pass_it() {
    let coach = &mut Coach::new(Level::Hint);
    for &skill in Skill::VARIANTS {
        let drill = Drill::find(skill, 1).unwrap();
        assert_eq!(Corner::home(&drill.board), Corner::BottomLeft);
        assert_eq!(drill.outcome(&drill.board, 0), None, "{drill:?}");
        let fresh = drill.rate_with_hints(9000..9060, coach);
        assert!(fresh > 0.5, "{fresh} {drill:?}");
    }
}
