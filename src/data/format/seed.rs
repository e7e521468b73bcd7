//! A seed in a line of chat. The words around it never choose a size or a rule.

use crate::media::language::{Text, text};
use crate::model::rules::{Rule, Size, rank_of};

/// A seed, with the size and the rule if the game's own wording gave them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed(pub u64, pub Option<Size>, pub Option<Rule>);

/// The words that may stand between "seed" and its number.
const LEADS_ON: [&str; 6] = [":", "is", "was", "no", "number", "\n"];
/// The signs that people put between thousands.
const GROUPING: [char; 4] = [',', '.', '_', '\''];
/// A question about a seed names this many numbers, each by this many characters.
const NUMBERS_SHOWN: usize = 3;
const DIGITS_SHOWN: usize = 20;

/// A number that the word "seed" may speak of.
#[derive(Clone, Copy, PartialEq)]
struct Mention<'a> {
    digits: &'a str,
    /// Whether the sentence leaves no doubt that it does.
    is_plain: bool,
}

/// The seed that `text` is or names, or why that is in doubt. `None` if it speaks of none.
pub fn find(text: &str) -> Option<Result<Seed, Text>> {
    let trimmed = text.trim();
    if is_number(trimmed) && !trimmed.contains([',', '.', '-']) {
        return Some(bare_seed(trimmed));
    }
    let text = text.to_lowercase();
    let words = words(&text);
    let mut in_full = Vec::new();
    let mut mentions = Vec::new();
    for place in (0..words.len()).filter(|&place| words[place] == "seed") {
        let after = &words[place + 1..];
        if let Some(seed) = in_own_wording(&words[..place], after) {
            in_full.push(seed);
        }
        mentions.extend(in_chat(after));
    }
    in_full.dedup();
    if let [only] = in_full[..] {
        return Some(Ok(only));
    }
    mentions.dedup();
    match mentions[..] {
        [] => None,
        [Mention { digits, is_plain: true }] => Some(bare_seed(digits)),
        _ => Some(Err(ask_which(&mentions))),
    }
}

fn bare_seed(digits: &str) -> Result<Seed, Text> {
    Ok(Seed(number(digits)?, None, None))
}

fn ask_which(mentions: &[Mention]) -> Text {
    let shortened = |mention: &Mention| mention.digits.chars().take(DIGITS_SHOWN).collect();
    let numbers: Vec<String> = mentions.iter().take(NUMBERS_SHOWN).map(shortened).collect();
    text!(WhichSeed, numbers = numbers.join(" / "))
}

/// The score of a result as Share writes it. In any language, the line under the one that names
/// the game has the score, the top tile and the moves.
pub fn shared_score(text: &str) -> Option<u64> {
    let names_the_game = |line: &str| {
        line.contains("pixel2048 ") && matches!(find(line), Some(Ok(Seed(_, Some(_), _))))
    };
    let mut below = text.lines().skip_while(|line| !names_the_game(line)).skip(1);
    let line = below.find(|line| !line.trim().is_empty())?;
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u64> = numbers.map(str::parse).collect::<Result<_, _>>().ok()?;
    let [score, tile, moves] = numbers[..] else { return None };
    let is_possible =
        rank_of(tile).is_some() && score >= tile && moves > 0 && score.is_multiple_of(4);
    is_possible.then_some(score)
}

/// The words and numbers of a text, and its colons and line ends. A number keeps its signs.
fn words(text: &str) -> Vec<&str> {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let mut words = Vec::new();
    let mut start = 0;
    for (at, sign) in text.char_indices() {
        let is_inside_a_word = match sign {
            '-' => is_digit(at + 1) && (at == start || is_digit(at - 1)),
            _ if GROUPING.contains(&sign) => at > 0 && is_digit(at - 1) && is_digit(at + 1),
            _ => sign.is_ascii_alphanumeric(),
        };
        if is_inside_a_word {
            continue;
        }
        if start < at {
            words.push(&text[start..at]);
        }
        match sign {
            ':' | '=' | '：' => words.push(":"),
            '\n' => words.push("\n"),
            _ => {}
        }
        start = at + sign.len_utf8();
    }
    if start < text.len() {
        words.push(&text[start..]);
    }
    words
}

fn is_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_digit() || c == '-' || GROUPING.contains(&c))
}

/// Reads a whole number, whose thousands may be set apart.
fn number(word: &str) -> Result<u64, Text> {
    let groups: Vec<_> = word.split(GROUPING).collect();
    let is_in_thousands = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !is_in_thousands {
        return Err(text!(SeedTooLarge));
    }
    groups.concat().parse().map_err(|_| text!(SeedTooLarge))
}

/// The seed as Share, the play screen or `show` writes it, from the words around "seed".
fn in_own_wording(before: &[&str], after: &[&str]) -> Option<Seed> {
    if let ([.., size, rule], [seed, ..]) = (before, after)
        && let Some(found) = with_size_and_rule(seed, size, rule)
    {
        return Some(found);
    }
    if let [seed, size, rule, ..] = after
        && let Some(found) = with_size_and_rule(seed, size, rule)
    {
        return Some(found);
    }
    if let ([.., "rule", ":", rule], [":", seed, ..]) = (before, after) {
        return Some(Seed(number(seed).ok()?, None, Some(Rule::from_name(rule)?)));
    }
    None
}

fn with_size_and_rule(seed: &str, size: &str, rule: &str) -> Option<Seed> {
    Some(Seed(number(seed).ok()?, Some(Size::from_name(size)?), Some(Rule::from_name(rule)?)))
}

/// The numbers that the word "seed" may speak of, from the words after it.
fn in_chat<'a>(after: &[&'a str]) -> Vec<Mention<'a>> {
    let first = after.iter().position(|word| !LEADS_ON.contains(word)).unwrap_or(0);
    let line: Vec<_> =
        after[first..].iter().copied().take_while(|word| !["\n", "seed"].contains(word)).collect();
    match line[..] {
        [one, other, ..] | [one, "or" | "and", other, ..] if is_number(one) && is_number(other) => {
            [one, other].map(|digits| Mention { digits, is_plain: false }).into()
        }
        [digits, ..] if is_number(digits) => vec![Mention { digits, is_plain: true }],
        _ => further_on(&line),
    }
}

/// The numbers later in a line. Those that a word such as "is" leads to go before the rest.
fn further_on<'a>(line: &[&'a str]) -> Vec<Mention<'a>> {
    let mut mentions = Vec::new();
    for &[before, digits] in line.array_windows() {
        if is_number(digits) {
            mentions.push(Mention { digits, is_plain: LEADS_ON.contains(&before) });
        }
    }
    if mentions.iter().any(|mention| mention.is_plain) {
        mentions.retain(|mention| mention.is_plain);
    }
    mentions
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
