//! The player's time zone, with the days on which its clocks changed.
//!
//! A table of all zones would be half of the download, and a browser only tells the offset at one
//! moment. So the changes are searched for, and written in the format of a zone's file (RFC 8536).

use std::cell::LazyCell;

use jiff::tz::TimeZone;
use js_sys::Date;

/// The start of 2020, in seconds since 1970. No game is older.
const FIRST: i64 = 1_577_836_800;
/// No zone changes its clocks and changes them back within a week.
const WEEK: i64 = 7 * 24 * 60 * 60;

/// From this second on, the clocks are so many seconds ahead of UTC.
struct Period {
    start: i64,
    offset: i32,
}

thread_local! {
    static LOCAL: LazyCell<TimeZone> = LazyCell::new(|| {
        TimeZone::tzif("local", &zone_file(&periods())).unwrap_or(TimeZone::UTC)
    });
}

/// The zone that the browser shows its times in.
pub fn local() -> TimeZone {
    LOCAL.with(|zone| TimeZone::clone(zone))
}

fn offset_at(second: i64) -> i32 {
    let minutes_behind = Date::new(&(second as f64 * 1000.0).into()).get_timezone_offset();
    (minutes_behind * -60.0) as i32
}

/// The periods up to a year from now, as a page may stay open for long.
fn periods() -> Vec<Period> {
    let last = (Date::now() / 1000.0) as i64 + 52 * WEEK;
    let mut offset = offset_at(FIRST);
    let mut periods = vec![Period { start: FIRST, offset }];
    for week in (FIRST..last).step_by(WEEK as usize) {
        let next = offset_at(week + WEEK);
        if next != offset {
            offset = next;
            periods.push(Period { start: first_second_with(offset, week), offset });
        }
    }
    // The file counts its kinds of period in one byte.
    periods.truncate(u8::MAX.into());
    periods
}

/// The second at which `offset` begins, within the week from `week` on.
fn first_second_with(offset: i32, week: i64) -> i64 {
    let mut before = week;
    let mut after = week + WEEK;
    while after - before > 1 {
        let middle = before.midpoint(after);
        if offset_at(middle) == offset {
            after = middle;
        } else {
            before = middle;
        }
    }
    after
}

fn zone_file(periods: &[Period]) -> Vec<u8> {
    // The first block is for old readers, and holds the least that it may.
    let mut file = block(&[], &periods[..1]);
    file.extend(block(periods, periods));
    // No rule follows the last change.
    file.extend(b"\n\n");
    file
}

/// A header, the times of the `changes`, and the `kinds` of period that they lead to, in order.
fn block(changes: &[Period], kinds: &[Period]) -> Vec<u8> {
    let abbreviation = b"LOC\0";
    let mut bytes = b"TZif2".to_vec();
    bytes.extend([0; 15]);
    for count in [0, 0, 0, changes.len(), kinds.len(), abbreviation.len()] {
        bytes.extend((count as u32).to_be_bytes());
    }
    for change in changes {
        bytes.extend(change.start.to_be_bytes());
    }
    bytes.extend(0..changes.len() as u8);
    for kind in kinds {
        bytes.extend(kind.offset.to_be_bytes());
        // Nothing asks whether it is summer time, or what it is called.
        bytes.extend([0, 0]);
    }
    bytes.extend(abbreviation);
    bytes
}
