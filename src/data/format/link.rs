//! Links to the web page: `#seed=7&size=4&rule=classic`, `#board=CODE` and `#game=CODE`.

use percent_encoding::percent_decode_str;

use super::pasted::{Pasted, Seed};
use super::{Opened, code, positions};
use crate::data::error::FileError;
use crate::media::language::{Text, text};
use crate::model::game::{Game, Setup};
use crate::model::rules::{Rule, Size};

const MOST_BYTES: usize = 1_000_000;
/// What a link can open. Of several, the first here counts.
const KINDS: [&str; 3] = ["game", "board", "seed"];

/// A link that deals a game's tiles, with its score to beat. `None` unless it was dealt.
pub fn to_seed(address: &str, game: &Game) -> Option<String> {
    let (start, Setup::Dealt(size)) = (game.start(), game.start().setup) else { return None };
    let score = if game.score() > 0 { format!("&score={}", game.score()) } else { String::new() };
    Some(format!(
        "{address}#seed={}&size={}&rule={}{score}",
        start.seed,
        size.short_name(),
        start.rule.name()
    ))
}

/// A link to the whole game. Chat programs would drop a code's last full stop, so it has none.
pub fn to_game(address: &str, game: &Game) -> Result<String, FileError> {
    let code = code::encode(game);
    let link = format!("{address}#game={}", code.trim_end_matches('.'));
    Some(link).filter(|_| code.len() < MOST_BYTES - 5).ok_or(FileError::TooLarge("1 MB".into()))
}

/// Reads the first link in `text`. `None` if there is none.
pub fn read(text: &str) -> Option<Pasted> {
    let mut fragments =
        text.split('#').skip(1).filter_map(|rest| rest.split(char::is_whitespace).next());
    let (fragment, kind) = fragments.find_map(|fragment| {
        Some((fragment, KINDS.into_iter().find(|kind| raw(fragment, kind).is_some())?))
    })?;
    Some(opened(fragment, kind).unwrap_or_else(|cause| Pasted {
        seed: None,
        to_beat: None,
        opened: Some(Err(cause)),
    }))
}

fn raw<'a>(fragment: &'a str, key: &str) -> Option<&'a str> {
    fragment.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

/// The value of `key` if there is one, and an error if `parse` refuses it.
fn value<T>(
    fragment: &str,
    key: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, FileError> {
    let read = |raw| {
        // The signs of a sentence may have run into its end.
        let value = percent_decode_str(raw).decode_utf8_lossy();
        let value = value.trim_end_matches(['.', ',', '!', '?', ')', '>', '"', '\'', ';']);
        let shown: Text = format!("{key}={}", value.chars().take(24).collect::<String>()).into();
        parse(value).ok_or(FileError::Damaged(text!(WrongLink, part = shown)))
    };
    raw(fragment, key).map(read).transpose()
}

fn opened(fragment: &str, kind: &str) -> Result<Pasted, FileError> {
    if fragment.len() > MOST_BYTES {
        return Err(FileError::TooLarge("1 MB".into()));
    }
    let number = |digits: &str| digits.parse::<u64>().ok();
    let size = value(fragment, "size", Size::from_short_name)?;
    let opened = match kind {
        "game" => {
            let code = |value: &str| code::decode(&format!("{}{value}", code::START));
            value(fragment, kind, code)?.transpose()?.map(|game| Opened::Game(game.into()))
        }
        "board" => {
            let board = |word: &str| {
                positions::board_code_of(word, size.or(Size::new(word.len().isqrt()))?)
            };
            value(fragment, kind, board)?.map(|board| Opened::Text(board, None))
        }
        _ => {
            let rule = value(fragment, "rule", Rule::from_name)?;
            let seed = value(fragment, kind, number)?.map(|seed| Seed(seed, size, rule));
            return Ok(Pasted { seed, to_beat: value(fragment, "score", number)?, opened: None });
        }
    };
    Ok(Pasted { seed: None, to_beat: None, opened: opened.map(Ok) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::tests::played;

    const PAGE: &str = "https://example.org/2048/";

    fn paste(text: &str) -> Pasted {
        Pasted::read(Ok(text.into()))
    }

    #[test]
    fn links_read_back_among_words_and_as_browsers_escape_them() {
        let game = played(5, 7, 300);
        let seeded = paste(&format!("seed 3 was dull, try ({}).", to_seed(PAGE, &game).unwrap()));
        assert_eq!(
            (seeded.seed, seeded.to_beat),
            (Some(Seed(7, Size::new(5), Some(Rule::Classic))), Some(game.score()))
        );
        let link = to_game(PAGE, &game).unwrap();
        for text in [
            format!("#1! {link} ok"),
            link.replace("PX2048:", "PX2048%3A").replace('+', "%2B"),
            link.replace("PX2048:", ""),
        ] {
            assert!(
                matches!(paste(&text).opened, Some(Ok(Opened::Game(read))) if read.line() == game.line()),
                "{text}"
            );
        }
        let Some(Ok(Opened::Text(board, _))) = paste("#board=120000ab&size=2x4").opened else {
            panic!()
        };
        assert_eq!(board.rows(), [[2, 4, 0, 0], [0, 0, 1024, 2048]]);
    }

    #[test]
    fn a_wrong_link_is_refused_by_the_part_that_is_wrong() {
        let (huge, cut) = (
            format!("#game={}", "A".repeat(MOST_BYTES)),
            to_game(PAGE, &played(4, 1, 90)).unwrap(),
        );
        for (link, cause) in [
            ("#seed=-5", "seed=-5"),
            ("#seed=7&size=9", "size=9"),
            ("#seed=7&rule=%3Cb%3Ebold", "rule=<b>bold"),
            ("#board=120000ab", "board=120000ab"),
            (&cut[..cut.len() - 9], "cut short"),
            (&huge, "1 MB"),
        ] {
            assert!(
                paste(link).opened.unwrap().unwrap_err().to_string().contains(cause),
                "{cause}"
            );
        }
    }
}
