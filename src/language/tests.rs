use std::collections::BTreeSet;

use super::*;
use crate::gfx::Font;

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
        let words =
            language.entries().map(|(_, wording)| wording).chain([language.title, "…□←↑→↓"]);
        for character in words.flat_map(str::chars).chain(' '..='~') {
            assert!(
                Font::BODY.has(character) && Font::SMALL.has(character),
                "{character}: run scripts/fonts.py"
            );
        }
    }
    assert!(!Font::BODY.has('龘'));
}

#[test]
fn a_count_chooses_its_words_form_and_a_value_is_never_read_as_a_phrase() {
    let moves = |moves: u64| text!(MovesAndSeed, moves, seed = "{moves}").to_string();
    assert_eq!([moves(1), moves(2)], ["1 move, seed {moves}", "2 moves, seed {moves}"]);
}

#[test]
fn the_language_follows_the_locale() {
    let codes = ["zh-CN", "zh_TW.UTF-8", "zh", "en-US", "zha", ""]
        .map(|locale| Language::for_locale(locale).code);
    assert_eq!(codes, ["zh", "zh", "zh", "en", "en", "en"]);
}
