use std::collections::BTreeSet;

use super::*;
use crate::media::gfx::Font;

/// Each phrase's name and its words, with six digits for each value and the longest form of each word.
pub fn wordings(language: &Language) -> impl Iterator<Item = (&str, String)> {
    let filled = |wording: &'static str| {
        let value = |place: &'static str| {
            place.split('|').skip(1).max_by_key(|form| form.len()).unwrap_or("000000")
        };
        wording
            .split(['{', '}'])
            .enumerate()
            .map(|(n, part)| if n % 2 == 0 { part } else { value(part) })
            .collect()
    };
    language.entries().map(move |(name, wording)| (name, filled(wording)))
}

/// What stands between braces.
fn places(wording: &str) -> impl Iterator<Item = &str> {
    wording.split('{').skip(1).map(|part| part.split_once('}').expect(wording).0)
}

#[test]
fn every_catalogue_has_every_phrase_with_the_same_values_and_all_plural_forms() {
    let names =
        |wording| places(wording).map(|place| place.split('|').next()).collect::<BTreeSet<_>>();
    for language in &LANGUAGES {
        assert_eq!(
            language.entries().map(|(name, _)| name).collect::<Vec<_>>(),
            NAMES,
            "{}",
            language.code
        );
        let forms = (0..200).map(language.plural).max().unwrap() + 1;
        for ((name, wording), (_, english)) in language.entries().zip(ENGLISH.entries()) {
            assert_eq!(names(wording), names(english), "{name} in {}", language.code);
            for place in places(wording).filter(|place| place.contains('|')) {
                assert_eq!(place.matches('|').count(), forms, "{name} in {}", language.code);
                assert!(
                    places(english)
                        .any(|own| own.split_once('|').map(|(name, _)| name)
                            == place.split('|').next()),
                    "{name} has no count"
                );
            }
        }
    }
}

#[test]
fn the_fonts_have_every_character_of_every_phrase() {
    for language in &LANGUAGES {
        let words = language.entries().map(|(_, wording)| wording).chain([language.title, "…←↑→↓"]);
        for character in words.flat_map(str::chars).chain(' '..='~') {
            assert!(
                [Font::BODY, Font::SMALL]
                    .iter()
                    .all(|font| font.with(&language.script).has(character)),
                "{character}: run scripts/fonts.py"
            );
        }
    }
    assert!(!Font::BODY.has('龘'));
}

#[test]
fn a_count_chooses_its_words_form_and_a_value_is_never_read_as_a_phrase() {
    let said = |code, moves: u64| {
        text!(MoveCount, moves)
            .say(LANGUAGES.iter().find(|language| language.code == code).unwrap())
    };
    assert_eq!([said("en", 1), said("en", 0), said("fr", 0)], ["1 move", "0 moves", "0 coup"]);
    assert_eq!(
        [21, 22, 11, 12].map(|moves| said("ru", moves)),
        ["21 ход", "22 хода", "11 ходов", "12 ходов"]
    );
    assert_eq!(text!(Named, name = "{cause}", cause = "x").to_string(), "{cause}: x");
}

#[test]
fn the_language_follows_the_locale() {
    let cases = [
        ("zh-CN", "zh"),
        ("zh_TW.UTF-8", "zh-TW"),
        ("zh-Hant", "zh-TW"),
        ("zh-Hans-HK", "zh"),
        ("xx:pt-BR:de", "pt"),
        ("en-US:ru", "en"),
        ("zha", "en"),
        ("", "en"),
    ];
    for (locales, code) in cases {
        assert_eq!(
            Language::for_locales(&locales.split(':').map(String::from).collect::<Vec<_>>()).code,
            code
        );
    }
}

#[test]
fn no_moves_are_plural_in_portugal_and_singular_in_brazil() {
    let said =
        |locale: &str| text!(MoveCount, moves = 0_u64).say(Language::for_locales(&[locale.into()]));
    assert_eq!(["pt_PT.UTF-8", "pt-BR"].map(said), ["0 jogadas", "0 jogada"]);
}
