//! A seed in a line of chat. The words around it never choose a size or a rule.

use crate::media::language::{Text, text};
use crate::model::rules::{Rule, Size, rank_of};

/// A seed, with the size and the rule if the game's own wording gave them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed(pub u64, pub Option<Size>, pub Option<Rule>);

/// The seed that `text` is or names, or why that is in doubt. `None` if it speaks of none.
pub fn find(text: &str) -> Option<Result<Seed, Text>> {
    if is_number(text.trim()) && !text.trim().contains([',', '.', '-']) {
        return Some(number(text.trim()).map(|seed| Seed(seed, None, None)));
    }
    let (text, mut own, mut told) = (text.to_lowercase(), Vec::new(), Vec::new());
    let words = words(&text);
    for place in (0..words.len()).filter(|&place| words[place] == "seed") {
        let (before, after) = (&words[..place], &words[place + 1..]);
        own.extend(in_own_wording(before, after));
        told.extend(in_chat(after));
    }
    if let [first, ..] = own[..]
        && own.iter().all(|seed| *seed == first)
    {
        return Some(Ok(first));
    }
    told.dedup();
    match told[..] {
        [] => None,
        [(digits, true)] => Some(number(digits).map(|seed| Seed(seed, None, None))),
        _ => {
            let numbers: Vec<_> = told
                .iter()
                .take(3)
                .map(|(digits, _)| digits.chars().take(20).collect::<String>())
                .collect();
            Some(Err(text!(WhichSeed, numbers = numbers.join(" / "))))
        }
    }
}

/// The score of a result as Share writes it: in any language, the line under the game's own has
/// the score, the top tile and the moves.
pub fn shared_score(text: &str) -> Option<u64> {
    let is_own = |line: &str| {
        line.contains("pixel2048 ") && matches!(find(line), Some(Ok(Seed(_, Some(_), _))))
    };
    let line = text
        .lines()
        .skip_while(|line| !is_own(line))
        .skip(1)
        .find(|line| !line.trim().is_empty())?;
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let [score, tile, moves] =
        numbers.map(|digits| digits.parse().ok()).collect::<Option<Vec<u64>>>()?[..]
    else {
        return None;
    };
    let is_possible =
        rank_of(tile).is_some() && score >= tile && moves > 0 && score.is_multiple_of(4);
    is_possible.then_some(score)
}

/// The words and numbers of a text, and its colons and line ends. A number keeps its signs.
fn words(text: &str) -> Vec<&str> {
    let (bytes, mut words, mut start) = (text.as_bytes(), Vec::new(), 0);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    for (at, sign) in text.char_indices().chain([(text.len(), ' ')]) {
        let is_inside = match sign {
            ',' | '.' | '_' | '\'' => at > 0 && is_digit(at - 1) && is_digit(at + 1),
            '-' => is_digit(at + 1) && (at == start || is_digit(at - 1)),
            _ => sign.is_ascii_alphanumeric(),
        };
        if !is_inside {
            words.extend(Some(&text[start..at]).filter(|word| !word.is_empty()));
            words.extend(
                matches!(sign, ':' | '=' | '：').then_some(":").or((sign == '\n').then_some("\n")),
            );
            start = at + sign.len_utf8();
        }
    }
    words
}

fn is_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || ",._'-".contains(c))
}

/// Thousands may be set apart. Anything else in it makes it no seed.
fn number(word: &str) -> Result<u64, Text> {
    let groups: Vec<_> = word.split([',', '.', '_', '\'']).collect();
    let is_grouped =
        groups.len() == 1 || groups[0].len() <= 3 && groups[1..].iter().all(|it| it.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped).ok_or(text!(SeedTooLarge))
}

/// As Share, the play screen and `show` write it.
fn in_own_wording(before: &[&str], after: &[&str]) -> Option<Seed> {
    let whole = |seed, side, name| {
        Some(Seed(number(seed).ok()?, Some(Size::from_name(side)?), Some(Rule::from_name(name)?)))
    };
    match (before, after) {
        ([.., side, name], [seed, ..]) if let found @ Some(_) = whole(seed, side, name) => found,
        (_, [seed, side, name, ..]) if let found @ Some(_) = whole(seed, side, name) => found,
        ([.., "rule", ":", name], [":", seed, ..]) => {
            Some(Seed(number(seed).ok()?, None, Some(Rule::from_name(name)?)))
        }
        _ => None,
    }
}

/// The numbers that the word "seed" may speak of, each with whether it plainly does.
fn in_chat<'a>(after: &[&'a str]) -> Vec<(&'a str, bool)> {
    const LEADS_ON: [&str; 6] = [":", "is", "was", "no", "number", "\n"];
    let first = after.iter().position(|word| !LEADS_ON.contains(word)).unwrap_or(0);
    let line: Vec<_> =
        after[first..].iter().copied().take_while(|word| !["\n", "seed"].contains(word)).collect();
    match line[..] {
        [one, other, ..] | [one, "or" | "and", other, ..] if is_number(one) && is_number(other) => {
            vec![(one, false), (other, false)]
        }
        [one, ..] if is_number(one) => vec![(one, true)],
        _ => {
            let numbers = line.windows(2).filter(|pair| is_number(pair[1]));
            let all: Vec<_> = numbers.map(|pair| (pair[1], LEADS_ON.contains(&pair[0]))).collect();
            let led: Vec<_> = all.iter().copied().filter(|(_, is_led)| *is_led).collect();
            if led.is_empty() { all } else { led }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_games_own_wording_sets_a_size_or_a_rule() {
        for (text, seed) in [
            ("try seed 9, it ended my streak", 9),
            ("A classic! seed 9", 9),
            ("way harder than 5x5! seed 9", 9),
            ("seed 123,456,789", 123_456_789),
            ("the seed from 2 days ago: 777", 777),
            ("Seed:\n42.", 42),
            ("种子 seed：42。", 42),
        ] {
            assert_eq!(find(text), Some(Ok(Seed(seed, None, None))), "{text}");
        }
        for text in [
            "way harder than 4x4!\npixel2048 5x5 streak, seed 9\nscore 20",
            "seed 9   5x5 streak   move 3",
        ] {
            assert_eq!(find(text), Some(Ok(Seed(9, Size::new(5), Some(Rule::Streak)))), "{text}");
        }
    }

    #[test]
    fn a_number_in_doubt_is_never_taken() {
        for text in [
            "seed 7 or 8",
            "seed 123 456",
            "my seed 7 beat your seed 8",
            "the seed from 2 days ago",
        ] {
            assert!(find(text).unwrap().unwrap_err().to_string().contains("which"), "{text}");
        }
        for text in
            ["seed: -5", "seed 1.5", "seed 12,34", "seed 2026-12-25", "99999999999999999999999"]
        {
            assert_eq!(find(text), Some(Err(text!(SeedTooLarge))), "{text}");
        }
        assert_eq!(find("no seed here"), None);
    }
}
