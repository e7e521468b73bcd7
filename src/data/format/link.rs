//! Links to the web page: `#seed=7&size=4&rule=classic`, `#board=CODE` and `#game=CODE`.
//!
//! A size, rule, seed or score in a link is either used, or the link is refused for it.

use percent_encoding::percent_decode_str;

use super::pasted::{Pasted, Seed};
use super::{Opened, code, positions};
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::game::{Game, Setup, Start};
use crate::model::rules::{Rule, Size};

const MOST_BYTES: usize = 1_000_000;
/// Every key that a link can have. Others are passed over, as sites add their own.
const KEYS: [&str; 6] = ["game", "board", "seed", "size", "rule", "score"];
/// iMessage is reported to cut a link at an unbroken run of about 300 base64 characters, so a
/// link has a dash after this many.
const LONGEST_RUN: usize = 250;
/// How web pages and some chat programs write the `&` in a link.
const ESCAPED_AMPERSANDS: [&str; 3] = ["&amp;", "&#38;", "&#x26;"];
/// The signs of a sentence that may have run into a link's end.
const SENTENCE_SIGNS: [char; 9] = ['.', ',', '!', '?', ')', '>', '"', '\'', ';'];
/// How many characters of a wrong value a refusal repeats.
const SHOWN: usize = 24;

/// A link that deals a game's tiles, with its score to beat. `None` unless it was dealt.
pub fn to_seed(address: &str, game: &Game) -> Option<String> {
    let Start { setup: Setup::Dealt(size), rule, seed } = *game.start() else { return None };
    let mut link = format!("{address}#seed={seed}&size={}&rule={}", size.short_name(), rule.name());
    if game.score() > 0 {
        link += &format!("&score={}", game.score());
    }
    Some(link)
}

/// A link to the whole game. Chat programs would drop a code's last full stop, so it has none.
pub fn to_game(address: &str, game: &Game) -> Result<String, FileError> {
    let code = code::encode(game);
    let runs = code.trim_end_matches('.').as_bytes().chunks(LONGEST_RUN);
    let runs: Vec<_> = runs.map(String::from_utf8_lossy).collect();
    let fragment = format!("game={}", runs.join("-"));
    if fragment.len() > MOST_BYTES {
        return Err(too_large());
    }
    Ok(format!("{address}#{fragment}"))
}

/// Reads the first link in `text`. `None` if there is none.
pub fn read(text: &str) -> Option<Pasted> {
    let fragment = Fragment::find(text)?;
    Some(fragment.read().unwrap_or_else(|cause| Pasted::without_seed(Err(cause))))
}

/// Reads the first link in `text`, if that is a link to a board.
pub(super) fn board_in(text: &str) -> Option<Result<Opened, FileError>> {
    let fragment = Fragment::find(text)?;
    fragment.has("board").then(|| fragment.board())
}

fn too_large() -> FileError {
    FileError::TooLarge("1 MB".into())
}

/// The part of a link after its `#`.
struct Fragment {
    parts: Vec<Part>,
    length: usize,
}

/// One `key=value`.
struct Part {
    key: &'static str,
    value: String,
}

impl Part {
    /// `None` for a key that is not ours.
    fn read(pair: &str) -> Option<Part> {
        // A link that was escaped twice still has one `amp;` here.
        let (key, value) = pair.trim_start_matches("amp;").split_once('=')?;
        let key = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key))?;
        let value = percent_decode_str(value).decode_utf8_lossy();
        Some(Part { key, value: value.trim_end_matches(SENTENCE_SIGNS).into() })
    }

    fn refusal(&self) -> FileError {
        let value: String = self.value.chars().take(SHOWN).collect();
        FileError::Damaged(text!(WrongLink, part = format!("{}={value}", self.key)))
    }
}

impl Fragment {
    /// The first one in `text` that has a key of ours.
    fn find(text: &str) -> Option<Fragment> {
        let mut text = text.to_owned();
        for escaped in ESCAPED_AMPERSANDS {
            text = text.replace(escaped, "&");
        }
        for rest in text.split('#').skip(1) {
            let word = rest.split(char::is_whitespace).next().unwrap_or_default();
            let parts: Vec<Part> = word.split('&').filter_map(Part::read).collect();
            if !parts.is_empty() {
                return Some(Fragment { parts, length: word.len() });
            }
        }
        None
    }

    fn has(&self, key: &str) -> bool {
        self.parts.iter().any(|part| part.key == key)
    }

    /// The value of `key`, if there is one. It is an error if `parse` refuses it, or if the key
    /// comes again with another value.
    fn value<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, FileError> {
        let mut parts = self.parts.iter().filter(|part| part.key == key);
        let Some(first) = parts.next() else { return Ok(None) };
        if let Some(other) = parts.find(|part| part.value != first.value) {
            return Err(other.refusal());
        }
        match parse(&first.value) {
            Some(value) => Ok(Some(value)),
            None => Err(first.refusal()),
        }
    }

    /// Refuses the link if it gives `key` a value other than `actual`.
    fn check<T: PartialEq>(
        &self,
        key: &str,
        parse: fn(&str) -> Option<T>,
        actual: T,
    ) -> Result<(), FileError> {
        self.value(key, |value| parse(value).filter(|stated| *stated == actual))?;
        Ok(())
    }

    /// The refusal of a link that names nothing to open.
    fn refusal(&self) -> FileError {
        self.parts[0].refusal()
    }

    fn read(&self) -> Result<Pasted, FileError> {
        if self.length > MOST_BYTES {
            Err(too_large())
        } else if self.has("game") {
            self.game()
        } else if self.has("board") {
            Ok(Pasted::without_seed(self.board()))
        } else {
            self.seed()
        }
    }

    fn game(&self) -> Result<Pasted, FileError> {
        let decode = |value: &str| code::decode(&format!("{}{value}", code::START));
        let game = self.value("game", decode)?.ok_or_else(|| self.refusal())??;
        let Start { rule, seed, .. } = *game.start();
        self.check("size", Size::from_short_name, game.size())?;
        self.check("rule", Rule::from_name, rule)?;
        self.check("seed", number, seed)?;
        self.check("score", number, game.score())?;
        if game.is_worth_keeping() {
            return Ok(Pasted::without_seed(Ok(Opened::Game(Box::new(game)))));
        }
        // A game that was shared before its first move is a new game of its seed.
        let seed = Seed(seed, Some(game.size()), Some(rule));
        Ok(Pasted { seed: Some(seed), to_beat: None, opened: None })
    }

    fn board(&self) -> Result<Opened, FileError> {
        let size = self.value("size", Size::from_short_name)?;
        let decode = |word: &str| match size {
            Some(size) => positions::board_code_of(word, size),
            None => positions::board_code(word),
        };
        let board = self.value("board", decode)?.ok_or_else(|| self.refusal())?;
        let rule = self.value("rule", Rule::from_name)?;
        let seed = self.value("seed", number)?;
        self.check("score", number, 0)?;
        if rule.is_none() && seed.is_none() {
            return Ok(Opened::Text(board, None));
        }
        Ok(Opened::Start(Start {
            setup: Setup::Typed(board),
            rule: rule.unwrap_or_default(),
            seed: seed.unwrap_or(0),
        }))
    }

    fn seed(&self) -> Result<Pasted, FileError> {
        let size = self.value("size", Size::from_short_name)?;
        let rule = self.value("rule", Rule::from_name)?;
        let seed = self.value("seed", number)?.ok_or_else(|| self.refusal())?;
        let to_beat = self.value("score", number)?;
        Ok(Pasted { seed: Some(Seed(seed, size, rule)), to_beat, opened: None })
    }
}

fn number(digits: &str) -> Option<u64> {
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::format::decode;
    use crate::model::game::Kind;
    use crate::model::game::tests::played;

    const PAGE: &str = "https://example.org/2048/";

    fn paste(text: &str) -> Pasted {
        Pasted::read(Ok(text.into()))
    }

    fn game_in(text: &str) -> Game {
        paste(text).opened.unwrap().unwrap().for_window(Rule::Classic, 0).0
    }

    #[test]
    fn links_read_back_among_words_and_as_browsers_escape_them() {
        let game = played(5, 7, 300);
        let seeded = paste(&format!("seed 3 was dull, try ({}).", to_seed(PAGE, &game).unwrap()));
        assert_eq!(seeded.seed, Some(Seed(7, Size::new(5), Some(Rule::Classic))));
        assert_eq!(seeded.to_beat, Some(game.score()));

        let link = to_game(PAGE, &game).unwrap();
        for text in [
            format!("#1! {link} ok"),
            link.replace("PX2048:", "PX2048%3A").replace('+', "%2B"),
            link.replace("PX2048:", ""),
            format!("{}\n{}", &link[..72], &link[72..]),
        ] {
            assert_eq!(game_in(&text).line(), game.line(), "{text}");
        }
        let oblong = game_in("#board=120000ab&size=2x4");
        assert_eq!(oblong.board().rows(), [[2, 4, 0, 0], [0, 0, 1024, 2048]]);
    }

    #[test]
    fn a_long_link_is_broken_by_dashes_and_reads_with_and_without_them() {
        let game = played(8, 1, 3000);
        let link = to_game(PAGE, &game).unwrap();
        let (_, code) = link.split_once('=').unwrap();
        assert_eq!(code.split('-').map(str::len).max(), Some(250));
        assert_eq!(code.matches('-').count(), 4);
        for text in [link.clone(), link.replace('-', ""), code.to_owned()] {
            assert_eq!(game_in(&text).line(), game.line());
        }
    }

    #[test]
    fn a_size_or_a_rule_is_used_however_the_link_was_escaped() {
        for joint in ["&", "&amp;", "&amp;amp;", "&#38;", "&#x26;", "&utm=chat&"] {
            let pasted = paste(&format!("#seed=16{joint}Size=5{joint}rule=streak"));
            assert_eq!(pasted.seed, Some(Seed(16, Size::new(5), Some(Rule::Streak))), "{joint}");
        }
        let link = format!("{PAGE}#board=1000200031004201&rule=streak&seed=9");
        let from_a_file = decode(link.as_bytes()).unwrap().for_window(Rule::Classic, 0).0;
        for game in [game_in(&link), from_a_file] {
            assert_eq!(game.start().rule, Rule::Streak);
            assert_eq!(game.start().seed, 9);
            assert_eq!(game.kind(), Kind::SetUp);
        }
    }

    #[test]
    fn a_game_that_was_shared_before_its_first_move_is_a_new_game_of_its_seed() {
        let dealt = Game::new(Size::of(3, 4), Rule::Streak, 7);
        let pasted = paste(&to_game(PAGE, &dealt).unwrap());
        assert_eq!(pasted.seed, Some(Seed(7, Some(dealt.size()), Some(Rule::Streak))));
        assert_eq!(pasted.opened, None);

        let from_its_code = game_in(&code::encode(&dealt));
        assert_eq!(from_its_code, dealt);
        assert!(from_its_code.counts());
    }

    #[test]
    fn a_wrong_link_is_refused_by_the_part_that_is_wrong() {
        let huge = format!("#game={}", "A".repeat(MOST_BYTES));
        let whole = to_game(PAGE, &played(4, 1, 90)).unwrap();
        for (link, cause) in [
            ("#seed=-5", "seed=-5"),
            ("#seed=7&size=9", "size=9"),
            ("#seed=7&size=4&size=5", "size=5"),
            ("#seed=7&rule=%3Cb%3Ebold", "rule=<b>bold"),
            ("#size=5", "size=5"),
            ("#board=120000ab", "board=120000ab"),
            ("#board=120000000&rule=mine", "rule=mine"),
            ("#board=120000000&score=500", "score=500"),
            (&format!("{whole}&rule=streak"), "rule=streak"),
            (&whole[..whole.len() - 9], "cut short"),
            (&huge, "1 MB"),
        ] {
            let refusal = paste(link).opened.unwrap().unwrap_err().to_string();
            assert!(refusal.contains(cause), "{cause}: {refusal}");
        }
    }
}
